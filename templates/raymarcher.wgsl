#include <sdf>

// The library's marcher calls this by name.
fn scene(p: vec3f) -> f32 {
    let ball = sdSphere(p - vec3f(0.0, 1.1 + 0.3 * sin(iTime), 0.0), 0.5);
    let ring = sdTorus(p - vec3f(0.0, 0.45, 0.0), vec2f(0.7, 0.2));
    return min(opSmoothUnion(ball, ring, 0.5), p.y);
}

fn mainImage(fragCoord: vec2f) -> vec4f {
    let eye = vec3f(2.5, 2.0, 3.5);
    let ray = cameraRay(centered(fragCoord), eye, vec3f(0.0, 0.7, 0.0), 0.7);
    let sun = normalize(vec3f(-0.5, 0.8, 0.4));
    var color = vec3f(0.5, 0.62, 0.8);

    let t = march(eye, ray, 40.0);
    if t > 0.0 {
        let p = eye + t * ray;
        let normal = sceneNormal(p);
        let paint = select(vec3f(0.8, 0.25, 0.1), vec3f(0.4), p.y < 0.01);
        let sunlight = max(dot(normal, sun), 0.0) * softShadow(p, sun, 0.1);
        color = mix(color, paint * (sunlight + color * (0.3 + 0.2 * normal.y)), exp(-0.004 * t * t));
    }
    return vec4f(pow(color, vec3f(1.0 / 2.2)), 1.0);
}
