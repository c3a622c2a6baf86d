// A tumbling asteroid: two blended lumps, with noise and craters of three sizes. Drag to orbit.
#include "space.wgsl"
#iUniform float lumpiness = 0.3 in { 0.0, 0.5 }
#iUniform float craterDepth = 0.16 in { 0.0, 0.3 }

fn tumbled(p: vec3f) -> vec3f {
    return opRotateX(opRotateY(opRotateZ(p, 0.35), 0.1 * iTime - 0.2), 0.17 * iTime);
}

// A bowl with a raised rim in each unit cube. It ends inside its cube, so neighbours do not matter.
fn craters(p: vec3f) -> f32 {
    let random = hash33(floor(p));
    let radius = 0.25 + 0.25 * random.x;
    let center = 0.5 + (1.0 - 2.0 * radius) * (random.yzx - 0.5);
    let r = distance(fract(p), center) / radius;
    let rim = 0.6 * (1.0 - smoothstep(0.55, 1.0, r));
    return radius * opSmoothUnion(4.0 * r * r - 1.6, rim, 0.25 * rim + 1e-4);
}

fn scene(p: vec3f) -> f32 {
    var q = tumbled(p);
    let body = sdSphere(q + vec3f(0.42, 0.0, 0.0), 0.78);
    var d = opSmoothUnion(body, sdSphere(q - vec3f(0.72, 0.05, 0.0), 0.55), 0.3);
    // The detail is slow, and only matters close to the rock.
    if d > 0.25 { return d - 0.2; }
    d -= lumpiness * fractalNoise(1.3 * q, 4, 2.6, 0.36);
    for (var size = 1.0; size > 0.1; size *= 0.45) {
        q = opRotateAxis(q, vec3f(0.6, 0.48, 0.64), 1.0) + 0.3;
        d -= craterDepth * size * craters(q / size);
    }
    return 0.75 * d;
}

fn sceneSurface(p: vec3f) -> Surface {
    let dust = fractalNoise(2.0 * tumbled(p), 6, 2.3, 0.75);
    let color = mix(vec3f(0.13, 0.12, 0.125), vec3f(0.4, 0.29, 0.2), smoothstep(-0.25, 0.25, dust));
    return paintSurface(color, 1.0);
}

fn mainImage(fragCoord: vec2f) -> vec4f {
    let eye = mouseOrbit(vec3f(0.0), 6.0, 0.15, 0.1);
    let ray = cameraRay(centered(fragCoord), eye, vec3f(0.0), 0.38);
    let t = marchInSphere(eye, ray, vec3f(0.0), 1.5);
    if t < 0.0 { return toScreen(stars(ray), fragCoord); }
    let p = eye + t * ray;
    return toScreen(shadeInSpace(p, ray, sceneSurface(p), 1.0), fragCoord);
}
