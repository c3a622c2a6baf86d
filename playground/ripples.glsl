// Two sources of waves and the pattern where they meet. Drag to move one.
#include <camera>
#iUniform float wavelength = 0.12 in { 0.03, 0.4 }
#iUniform color3 crest = color3(1.0, 0.78, 0.45)

float wave(vec2 p, vec2 source) {
    float r = distance(p, source);
    return sin(6.2832 * r / wavelength - 4.0 * iTime) / (1.0 + r);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = centered(fragCoord);
    vec2 moved = iMouse.x > 0.0 ? centered(iMouse.xy) : vec2(0.35, 0.1);
    float height = 0.5 * (wave(p, vec2(-0.35, -0.1)) + wave(p, moved));
    fragColor = vec4(mix(vec3(0.03, 0.1, 0.2), crest, smoothstep(-0.2, 0.8, height)), 1.0);
}
