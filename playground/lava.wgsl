// Discs that melt into each other.
#include <sdf>
#iUniform float melt = 0.5 in { 0.0, 1.0 }

fn mainImage(fragCoord: vec2f) -> vec4f {
    let p = centered(fragCoord);
    var d = 10.0;
    for (var i = 1.0; i < 8.0; i += 1.0) {
        let centre = vec2f(1.2, 0.65) * sin(iTime * vec2f(0.11, 0.07) * (i + 2.0) + vec2f(2.4, 4.1) * i);
        d = opSmoothUnion(d, sdCircle(p - centre, 0.12 + 0.02 * i), melt);
    }
    let glow = vec3f(0.5, 0.1, 0.2) * exp(-5.0 * max(d, 0.0)) + vec3f(0.06, 0.02, 0.1);
    let lava = mix(vec3f(1.0, 0.35, 0.1), vec3f(1.0, 0.85, 0.35), saturate(-3.5 * d));
    return vec4f(mix(lava, glow, smoothstep(0.0, 3.0 / iResolution.y, d)), 1.0);
}
