// The sun and the stars, for every picture in this folder.
#include <sdf>
#iUniform float sunAngle = -1.0 in { -3.14, 3.14 }

fn sceneLight(p: vec3f) -> Light {
    return directionalLight(orbit(vec3f(0.0), 1.0, sunAngle, 0.45), vec3f(2.3, 2.05, 1.75));
}

fn stars(ray: vec3f) -> vec3f {
    let cell = floor(70.0 * ray);
    let random = hash33(cell);
    let center = cell + 0.35 + 0.3 * random;
    let away = distance(ray, normalize(center));
    // A star far from the sphere that the rays sample would be cut off by the sides of its cell.
    let whole = step(abs(length(center) - 70.0), 0.25);
    let star = whole * pow(hash31(cell + 7.0), 12.0) * exp(-2e6 * away * away);
    let galaxy = exp(-30.0 * pow(abs(dot(ray, vec3f(0.5, -0.85, 0.15))), 2.0));
    let dust = galaxy * smoothstep(-0.3, 0.6, fbm(6.0 * ray, 4));
    return vec3f(0.006, 0.008, 0.02) + dust * vec3f(0.03, 0.018, 0.055)
        + 2.0 * star * mix(vec3f(1.0, 0.7, 0.5), vec3f(0.6, 0.8, 1.0), random.x);
}

// In place of `shadeScene`: space has no sky to light things, only a faint blue fill.
fn shadeInSpace(p: vec3f, ray: vec3f, material: Surface, unclouded: f32) -> vec3f {
    let normal = sceneNormal(p);
    let sun = sceneLight(p);
    var color = shadePbr(material, normal, -ray, sun) * unclouded;
    if dot(normal, sun.toLight) > 0.0 {
        color *= softShadowWithin(p + 0.004 * normal, sun.toLight, 0.05, 1.0);
    }
    let fill = vec3f(0.06, 0.1, 0.22) * (0.7 - 0.5 * dot(normal, sun.toLight));
    return color + fill * material.color + material.emission;
}
