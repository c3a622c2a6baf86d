// A ball whose bumps make its field too steep.
#include <sdf>

float bumpy(vec3 p) {
    float ball = length(p) - 1.0;
    float bumps = 0.12 * sin(7.0 * p.x) * sin(7.0 * p.y) * smoothstep(0.0, 0.8, p.x);
    return ball + bumps;
}

void mainImage(out vec4 fragColor, vec2 fragCoord) {
    vec2 uv = (2.0 * fragCoord - iResolution.xy) / iResolution.y + vec2(.8, 0);
    vec3 eye = vec3(0, 0, 3), ray = normalize(vec3(uv, -2));
    float t = 0.0;
    for (int i = 0; i < 64 && t < 6.0; i++) {
        float d = bumpy(eye + t * ray);
        if (d < 0.001) break;
        t += 0.6 * d;
    }
    vec3 p = eye + t * ray;
    float light = clamp(bumpy(p + vec3(0.05)) / 0.09, 0.05, 1.0);
    vec3 color = t < 6.0 ? light * vec3(1, 0.5, 0.2) : vec3(0.02, 0.03, 0.06);
    fragColor = vec4(sqrt(color), 1);
}
