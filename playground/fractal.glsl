// The Mandelbulb, in gold and enamel. Try `power` and `iterations`, and drag to look around.
#include <sdf>
#iUniform float power = 8.0 in { 2.0, 12.0 }
#iUniform int iterations = 3 in { 1, 8 }
#iUniform float zoom = 1.0 in { 0.6, 3.0 }
#iUniform int samples = 2 in { 1, 8 }

float scene(vec3 p) {
    return sdMandelbulb(p, 1.0, power + 0.6 * sin(0.2 * iTime), iterations);
}

// Colour follows the distance from the centre: embers in the clefts, and gold at the tips.
Surface sceneSurface(vec3 p) {
    float height = length(p);
    vec3 enamel = mix(vec3(0.0, 0.01, 0.02), vec3(0.02, 0.4, 0.42), smoothstep(0.7, 0.82, height));
    Surface gold = Surface(vec3(1.0, 0.52, 0.14), 0.35, 0.55, vec3(0.0));
    Surface material = mixSurfaces(paintSurface(enamel, 0.3), gold, smoothstep(0.8, 0.88, height));
    material.emission = vec3(6.0, 0.9, 0.05) * (1.0 - smoothstep(0.6, 0.72, height));
    return material;
}

Light sceneLight(vec3 p) {
    return directionalLight(vec3(-0.65, 0.65, 0.45), vec3(2.8, 2.4, 1.9));
}

vec3 sceneSky(vec3 direction) {
    return hemisphereLight(direction, vec3(0.25, 0.35, 0.6), vec3(0.1, 0.04, 0.06));
}

vec3 look(vec2 uv) {
    vec3 eye = mouseOrbit(vec3(0.0), 3.0, 0.2 + 0.05 * iTime, 0.75);
    vec3 ray = cameraRay(uv, eye, vec3(0.0), 0.7 / zoom);
    vec3 color = vec3(0.006, 0.006, 0.015) + vec3(0.02, 0.06, 0.1) * drawGlow(length(uv), 0.9);

    // A ray that misses the ball around the fractal is never marched.
    float t = marchInSphere(eye, ray, vec3(0.0), 1.01);
    if (t >= 0.0) {
        vec3 p = eye + t * ray;
        vec3 normal = sceneNormal(p);
        Surface material = sceneSurface(p);
        color = shadeScene(p, normal, ray, material);
        // A cold light from behind parts the shadowed side from the background.
        vec3 behind = lookAt(eye, vec3(0.0)) * vec3(0.8, 0.0, -0.6);
        vec3 cold = vec3(0.6, 1.4, 3.0) * smoothstep(0.0, 0.6, dot(p, behind));
        color += shadePbr(material, normal, -ray, directionalLight(behind, cold));
    }
    return color;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < samples; i++) sum += look(centered(fragCoord + subpixel(i, samples)));
    fragColor = toScreen(sum / float(samples), fragCoord);
}
