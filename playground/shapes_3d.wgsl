// Every 3D primitive of the library. Click one to see it large, with the number of its case.
#include <sdf>
#iUniform float turn = 0.2 in { -3.14, 3.14 }
#iUniform float roughness = 0.3 in { 0.1, 1.0 }
#iUniform float metalness = 0.0 in { 0.0, 1.0 }
#iUniform int samples = 1 in { 1, 8 }

const grid = vec2f(10.0, 6.0);
var<private> shown: i32; // The one shape that this pixel marches.

fn scene(p: vec3f) -> f32 {
    let a = vec3f(-0.55, -0.4, 0.25);
    let b = vec3f(0.55, 0.45, -0.25);
    let c = vec3f(-0.55, 0.7, -0.3);
    let ball = sdSphere(p, 0.95); // Endless shapes are cut to this.
    switch shown {
        case 0: { return sdSphere(p, 0.9); }
        case 1: { return sdBox(p, vec3f(0.8, 0.5, 0.6)); }
        case 2: { return sdBoxBound(p, vec3f(0.8, 0.5, 0.6)); }
        case 3: { return sdRoundBox(p, vec3f(0.8, 0.5, 0.6), 0.2); }
        case 4: { return sdBoxFrame(p, vec3f(0.8, 0.55, 0.6), 0.07); }
        case 5: { return max(sdPlane(p, vec3f(0.0, 1.0, 0.0), 0.0), ball); }
        case 6: { return max(sdSlab(p, 0.2), ball); }
        case 7: { return sdSegment(p, a, b) - 0.04; }
        case 8: { return sdHoop(p, 0.8) - 0.04; }
        case 9: { return sdDisk(p, 0.8) - 0.04; }
        case 10: { return sdTriangle(p, a, b, c) - 0.04; }
        case 11: { return sdQuad(p, a, vec3f(0.6, -0.6, 0.2), b, c) - 0.04; }
        case 12: { return sdTorus(p, vec2f(0.7, 0.25)); }
        case 13: { return sdCappedTorus(p, vec2f(0.7, 0.2), 2.2); }
        case 14: { return sdLink(p, vec2f(0.4, 0.15), 0.35); }
        case 15: { return sdCapsule(p, 0.4, 0.5); }
        case 16: { return sdCapsuleBetween(p, a, b, 0.3); }
        case 17: { return sdJoint(p, 0.25, 0.85, 2.0); }
        case 18: { return sdHelix(p, vec2f(0.55, 0.11), 0.45, 0.75); }
        case 19: { return sdCylinder(p, 0.6, 0.7); }
        case 20: { return sdCylinderBetween(p, a, b, 0.35); }
        case 21: { return sdRoundCylinder(p, 0.8, 0.45, 0.2); }
        case 22: { return max(sdInfiniteCylinder(p, 0.5), ball); }
        case 23: { return max(sdInfiniteCone(p, 0.5), ball); }
        case 24: { return sdCappedCone(p, 0.75, 0.35, 0.6); }
        case 25: { return sdCappedConeBetween(p, a, b, 0.45, 0.2); }
        case 26: { return sdCone(p, 0.7, 0.75); }
        case 27: { return sdRoundCone(p, 0.5, 0.22, 0.5); }
        case 28: { return sdRoundConeBetween(p, a, b, 0.42, 0.18); }
        case 29: { return sdArrow(p, 1.3 * a, 1.3 * b, 0.12, 0.33, 0.65); }
        case 30: { return sdSolidAngle(p, 1.0, 0.7); }
        case 31: { return sdCutSphere(p, 0.9, -0.15); }
        case 32: { return sdCutHollowSphere(p, 0.85, 0.25, 0.05); }
        case 33: { return sdDeathStar(p, 0.9, 0.65, 0.9); }
        case 34: { return sdVesica(p, 0.45, 0.95); }
        case 35: { return sdVesicaBetween(p, 1.3 * a, 1.3 * b, 0.4); }
        case 36: { return sdPrism(p, 0.8, 0.5, 5); }
        case 37: { return sdTriPrism(p, 0.85, 0.5); }
        case 38: { return sdHexPrism(p, 0.8, 0.5); }
        case 39: { return sdOctagonPrism(p, 0.8, 0.5); }
        case 40: { return sdRhombus(p, vec3f(1.0, 0.25, 0.6), 0.08); }
        case 41: { return sdEllipsoid(p, vec3f(0.95, 0.45, 0.6)); }
        case 42: { return sdEllipsoidBound(p, vec3f(0.95, 0.45, 0.6)); }
        case 43: { return sdSuperellipsoid(p, vec3f(0.8, 0.6, 0.7), vec2f(4.0, 3.0)); }
        case 44: { return sdPyramid(p, 0.7, 0.6); }
        case 45: { return sdOctahedronBound(p, 0.95); }
        case 46: { return sdOctahedron(p, 0.95); }
        case 47: { return sdPolyhedron(p, 0.95, 5, vec3f(1.0, 0.0, 1.0)); }
        case 48: { return sdTetrahedron(p, 1.0); }
        case 49: { return sdDodecahedron(p, 0.95); }
        case 50: { return sdIcosahedron(p, 0.95); }
        case 51: { return sdTruncatedOctahedron(p, 0.95); }
        case 52: { return sdTruncatedIcosahedron(p, 0.95); }
        case 53: { return sdBlob(p, 0.95, 0.2); }
        case 54: { return max(sdGyroid(p, 1.1, 0.04), ball); }
        case 55: { return max(sdSchwarzP(p, 0.9, 0.03), ball); }
        default: { return ball; }
    }
}

// The normal where a ray lands and then how far it went, or -1. `march` and `sceneNormal` would
// each compile all the shapes, so one loop marches and then takes three more turns for the slope.
fn trace(eye: vec3f, ray: vec3f) -> vec4f {
    let span = intersectSphere(eye, ray, 1.25);
    var t = span.x;
    var nudge = vec3f(0.0);
    var slope = vec3f(0.0);
    var landed = 0.0;
    for (var i = 0; i < 100 && t < span.y; i++) {
        let d = scene(eye + t * ray + 0.002 * nudge);
        if any(nudge > vec3f(0.0)) {
            slope += nudge * (d - landed);
            if nudge.z > 0.0 { return vec4f(normalize(slope), t); }
            nudge = nudge.zxy;
        } else if d < 0.001 {
            landed = d;
            nudge.x = 1.0;
        } else {
            t += d;
        }
    }
    return vec4f(-1.0);
}

// The column and the row, from the top, that `fragCoord` is in, and how far across them.
fn onBoard(fragCoord: vec2f) -> vec2f {
    return (0.5 + (aspectFit(fragCoord, 1.78) - 0.5) * vec2f(1.04, -1.04)) * grid;
}

fn cellAt(place: vec2f) -> vec2f { return clamp(floor(place), vec2f(0.0), grid - 1.0); }

fn isMiddle(cell: vec2f) -> bool { return all(abs(cell + 0.5 - 0.5 * grid) < vec2f(1.0)); }

fn look(fragCoord: vec2f) -> vec3f {
    let place = onBoard(fragCoord);
    var cell = cellAt(place);
    var uv = (place - cell - 0.5) * vec2f(2.14, -2.0);
    let large = isMiddle(cell);
    if large {
        uv = (place - 0.5 * grid) * vec2f(1.07, -1.0);
        cell = cellAt(onBoard(iMouse.xy));
        if iMouse.x <= 0.0 || isMiddle(cell) { cell = vec2f(8.0, 5.0); }
    }
    // The count skips the four cells in the middle.
    let slot = i32(cell.x + grid.x * cell.y);
    shown = slot - 2 * (i32(slot > 25) + i32(slot > 35));

    let hue = 0.22 - 0.052 * cell.x - 0.04 * cell.y;
    let paint = saturate(oklchToLinear(vec3f(0.72, 0.16, hue)));
    var color = vec3f(0.012, 0.014, 0.028) + 0.07 * paint * exp(-2.0 * dot(uv, uv));

    // The lights turn with the eye, so it is the shape that seems to sway.
    let eye = orbit(vec3f(0.0), 7.0, turn + 0.45 * cos(0.5 * iTime), 0.45);
    let view = lookAt(eye, vec3f(0.0));
    let ray = view * perspectiveRay(uv, 0.35);
    let hit = trace(eye, ray);
    if hit.w >= 0.0 {
        let normal = hit.xyz;
        let material = Surface(paint, roughness, metalness, vec3f(0.0));
        let key = directionalLight(view * vec3f(-0.65, 0.6, 0.5), vec3f(1.5, 1.35, 1.15));
        let rim = directionalLight(view * vec3f(0.9, 0.2, -0.5), vec3f(0.7, 0.9, 1.5));
        let fill = hemisphereLight(normal, vec3f(0.2, 0.22, 0.32), vec3f(0.05, 0.03, 0.05));
        color = shadePbr(material, normal, -ray, key) + shadePbr(material, normal, -ray, rim);
        color += shadeEnvironment(material, normal, -ray, fill, fill);
        // Dimming with depth stands in for occlusion, which would compile `scene` once more.
        color *= mix(1.0, 0.35, smoothstep(6.3, 7.6, hit.w));
    }
    if large { color += 0.4 * drawNumber(uv + vec2f(0.95, 0.9), f32(shown), 0, 0.12, 0.015); }
    return color;
}

fn mainImage(fragCoord: vec2f) -> vec4f {
    var sum = vec3f(0.0);
    for (var i = 0; i < samples; i++) { sum += look(fragCoord + subpixel(i, samples)); }
    return toScreen(sum / f32(samples), fragCoord);
}
