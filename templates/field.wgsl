#include <sdf>

// Negative inside the shape, positive outside.
fn field(p: vec2f) -> f32 {
    let disc = sdCircle(p - vec2f(0.7 * sin(iTime) + 0.4, 0.25), 0.35);
    let slab = sdBox2D(p + vec2f(0.2, 0.2), vec2f(0.6, 0.25));
    return opSmoothUnion(disc, slab, 0.3);
}

fn mainImage(fragCoord: vec2f) -> vec4f {
    let d = field(centered(fragCoord));
    let pixel = 2.0 / iResolution.y;

    var color = select(vec3f(0.16, 0.3, 0.48), vec3f(0.95, 0.55, 0.3), d < 0.0);
    color *= 0.88 + 0.12 * cos(d * 90.0);
    color = mix(vec3f(1.0), color, smoothstep(pixel, 2.5 * pixel, abs(d)));
    return vec4f(color, 1.0);
}
