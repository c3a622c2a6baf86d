#include <sdf>

// Negative inside the shape, positive outside.
float field(vec2 p) {
    float disc = sdCircle(p - vec2(0.7 * sin(iTime) + 0.4, 0.25), 0.35);
    float slab = sdBox2D(p + vec2(0.2, 0.2), vec2(0.6, 0.25));
    return opSmoothUnion(disc, slab, 0.3);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    float d = field(centered(fragCoord));
    float pixel = 2.0 / iResolution.y;

    vec3 color = d < 0.0 ? vec3(0.95, 0.55, 0.3) : vec3(0.16, 0.3, 0.48);
    color *= 0.88 + 0.12 * cos(d * 90.0);
    color = mix(vec3(1.0), color, smoothstep(pixel, 2.5 * pixel, abs(d)));
    fragColor = vec4(color, 1.0);
}
