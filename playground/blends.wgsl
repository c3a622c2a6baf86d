// Ways to join a box and a ball. The rows are union, intersection and difference, and the columns
// are sharp, smooth, chamfer, stairs and columns. `size` is the blend's reach. Drag to turn them.
#include <sdf>
#iUniform float size = 0.22 in { 0.01, 0.4 }
#iUniform int steps = 3 in { 1, 6 }
#iUniform int samples = 3 in { 1, 8 }
#iUniform color3 boxColor = color3(0.1, 0.55, 0.62)
#iUniform color3 ballColor = color3(1.0, 0.55, 0.3)

const grid = vec2f(5.0, 3.0);
var<private> shown: i32; // The one blend that this pixel marches.

fn box(p: vec3f) -> f32 {
    return sdRoundBox(p + vec3f(0.0, 0.36, 0.0), vec3f(0.9, 0.42, 0.9), 0.03);
}

fn ball(p: vec3f) -> f32 {
    return sdSphere(p - vec3f(0.0, 0.1 + 0.08 * sin(iTime), 0.0), 0.56);
}

fn scene(p: vec3f) -> f32 {
    let a = box(p);
    let b = ball(p);
    switch shown {
        case 0: { return opUnion(a, b); }
        case 1: { return opSmoothUnion(a, b, 1.7 * size); }
        case 2: { return opChamferUnion(a, b, size); }
        case 3: { return opStairsUnion(a, b, size, steps); }
        case 4: { return opColumnsUnion(a, b, size, steps); }
        case 5: { return opIntersection(a, b); }
        case 6: { return opSmoothIntersection(a, b, 1.7 * size); }
        case 7: { return opChamferIntersection(a, b, size); }
        case 8: { return opStairsIntersection(a, b, size, steps); }
        case 9: { return opColumnsIntersection(a, b, size, steps); }
        case 10: { return opDifference(a, b); }
        case 11: { return opSmoothDifference(a, b, 1.7 * size); }
        case 12: { return opChamferDifference(a, b, size); }
        case 13: { return opStairsDifference(a, b, size, steps); }
        default: { return opColumnsDifference(a, b, size, steps); }
    }
}

// A point that is on neither shape was made by the blend, and is painted ivory.
fn sceneSurface(p: vec3f) -> Surface {
    let apart = abs(vec2f(box(p), ball(p)));
    let own = select(ballColor, boxColor, apart.x < apart.y);
    let blended = smoothstep(0.0, 0.012, min(apart.x, apart.y));
    return paintSurface(srgbToLinear(mix(own, vec3f(0.92, 0.87, 0.78), blended)), 0.3);
}

fn sceneSky(direction: vec3f) -> vec3f {
    return hemisphereLight(direction, vec3f(0.3, 0.36, 0.5), vec3f(0.06, 0.04, 0.05));
}

fn look(fragCoord: vec2f) -> vec3f {
    let place = (0.5 + (aspectFit(fragCoord, 1.78) - 0.5) * vec2f(1.04, -1.04)) * grid;
    let cell = clamp(floor(place), vec2f(0.0), grid - 1.0);
    let uv = (place - cell - 0.5) * vec2f(2.14, -2.0);
    shown = i32(cell.x + grid.x * cell.y);

    // An intersection is small, so its row is seen from nearer.
    let focus = vec3f(0.0, select(-0.28, -0.17, cell.y == 1.0), 0.0);
    let eye = mouseOrbit(focus, select(8.4, 4.8, cell.y == 1.0), 0.6, 0.5);
    let ray = cameraRay(uv, eye, focus, 0.31);
    var color = vec3f(0.028, 0.034, 0.06) * vignette(centered(fragCoord), 0.4);
    let t = marchInSphere(eye, ray, vec3f(0.0), 1.55);
    if t >= 0.0 {
        let p = eye + t * ray;
        color = shadeScene(p, sceneNormal(p), ray, sceneSurface(p));
    }
    return color;
}

fn mainImage(fragCoord: vec2f) -> vec4f {
    var sum = vec3f(0.0);
    for (var i = 0; i < samples; i++) { sum += look(fragCoord + subpixel(i, samples)); }
    return toScreen(sum / f32(samples), fragCoord);
}
