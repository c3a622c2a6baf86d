#include <sdf>

// The library's marcher calls this by name.
float scene(vec3 p) {
    float ball = sdSphere(p - vec3(0.0, 1.1 + 0.3 * sin(iTime), 0.0), 0.5);
    float ring = sdTorus(p - vec3(0.0, 0.45, 0.0), vec2(0.7, 0.2));
    return min(opSmoothUnion(ball, ring, 0.5), p.y);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec3 eye = vec3(2.5, 2.0, 3.5);
    vec3 ray = cameraRay(centered(fragCoord), eye, vec3(0.0, 0.7, 0.0), 0.7);
    vec3 sun = normalize(vec3(-0.5, 0.8, 0.4));
    vec3 color = vec3(0.5, 0.62, 0.8);

    float t = march(eye, ray, 40.0);
    if (t > 0.0) {
        vec3 p = eye + t * ray;
        vec3 normal = sceneNormal(p);
        vec3 paint = p.y < 0.01 ? vec3(0.4) : vec3(0.8, 0.25, 0.1);
        float sunlight = max(dot(normal, sun), 0.0) * softShadow(p, sun, 0.1);
        color = mix(color, paint * (sunlight + color * (0.3 + 0.2 * normal.y)), exp(-0.004 * t * t));
    }
    fragColor = vec4(pow(color, vec3(1.0 / 2.2)), 1.0);
}
