// The planet of main.wgsl, cut open to its core. Drag to orbit.
#include "planet.wgsl"
#iUniform float opening = 0.95 in { 0.1, 1.57 }
#iUniform float coreRadius = 0.32 in { 0.1, 0.6 }

// A wedge out of the northern half.
fn wedge(p: vec3f) -> f32 {
    let q = opRotateY(opRotateZ(p, -0.3), -0.5);
    return opIntersection(sdPie(q.xz, 3.0, opening + 0.06 * sin(0.5 * iTime)), -q.y);
}

fn scene(p: vec3f) -> f32 {
    return min(opDifference(planet(p), wedge(p)), sdSphere(p, coreRadius));
}

fn glowing(heat: f32) -> Surface {
    let tint = srgbToLinear(paletteInferno(heat));
    return Surface(0.4 * tint, 1.0, 0.0, tint * (0.05 + 1.5 * heat * heat));
}

fn sceneSurface(p: vec3f) -> Surface {
    if planet(p) > -0.002 { return planetSurface(p); }
    let r = length(p);
    let churn = fbm(5.0 * p + 0.25 * curlNoise(3.0 * p + 0.05 * iTime), 3);
    if r < coreRadius + 0.002 { return glowing(0.8 + 0.25 * churn + 0.15 * p.y / coreRadius); }

    // Strata are contours of the depth, so they follow the land above.
    let depth = 1.0 + elevation(p) - r;
    if depth < 0.0 { return paintSurface(vec3f(0.02, 0.25, 0.55), 0.4); }
    if r > 0.84 + 0.05 * churn {
        let stratum = hash11(floor(depth / 0.022));
        return paintSurface(mix(vec3f(0.1, 0.05, 0.035), vec3f(0.42, 0.27, 0.15), stratum), 1.0);
    }
    let inward = (0.84 - r) / (0.84 - coreRadius);
    return glowing(0.35 + 0.25 * inward + 0.25 * churn + 0.05 * floor(3.0 * inward));
}

fn mainImage(fragCoord: vec2f) -> vec4f {
    let eye = mouseOrbit(vec3f(0.0), 6.0, -0.3, 0.45);
    let ray = cameraRay(centered(fragCoord), eye, vec3f(0.0), 0.43);
    let t = marchInSphere(eye, ray, vec3f(0.0), 1.3);
    if t < 0.0 { return toScreen(stars(ray) + air(eye, ray, t), fragCoord); }
    let p = eye + t * ray;
    let haze = air(eye, ray, t) * smoothstep(0.0, 0.02, wedge(p));
    return toScreen(shadeInSpace(p, ray, sceneSurface(p), 1.0) + haze, fragCoord);
}
