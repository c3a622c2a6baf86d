// Two sources of waves and the pattern where they meet. Drag to move one.
#include <sdf>
#iUniform float wavelength = 0.14 in { 0.03, 0.4 }
#iUniform color3 crest = color3(1.0, 0.78, 0.45)

// The water's slope along x and y, and then its height.
vec3 wave(vec2 p, vec2 source) {
    float r = distance(p, source);
    float phase = TAU * r / wavelength - 3.0 * iTime;
    return vec3(cos(phase) * (p - source) / (r + 0.02), sin(phase)) / (1.0 + 2.0 * r * r);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = centered(fragCoord);
    vec2 moved = iMouse.x > 0.0 ? centered(iMouse.xy) : vec2(0.45, 0.14);
    vec3 water = wave(p, vec2(-0.45, -0.14)) + wave(p, moved);

    // Slopes that face the low sun catch its colour.
    vec3 normal = normalize(vec3(-0.36 * water.xy, 1.0));
    float glint = pow(diffuseLambert(normal, normalize(vec3(-0.3, 0.5, 1.0))), 44.0);
    vec3 color = mixOklab(vec3(0.002, 0.012, 0.05), vec3(0.01, 0.2, 0.3), 0.5 + 0.25 * water.z);
    color += 2.0 * glint * srgbToLinear(crest);
    fragColor = toScreen(color * vignette(p, 0.4), fragCoord);
}
