#include <sdf>
// The library calls these two by name: the distance to the nearest surface, and what it is made of.
float scene(vec3 p) {
    float lattice = sdGyroid(opRotateY(p, 0.3 * iTime), 0.8, 0.03);
    float beads = sdSphere(opRepeatPolar(p, 10) - vec3(0.0, -0.78, 1.5), 0.22);
    return min(opSmoothIntersection(lattice, sdSphere(p, 1.0), 0.06), min(beads, p.y + 1.0));
}

Surface sceneSurface(vec3 p) {
    if (p.y < -0.998) return paintSurface(vec3(0.02, 0.04, 0.06), 0.2);
    if (length(p) > 1.1) return metalSurface(vec3(1.0, 0.55, 0.22), 0.2);
    return paintSurface(srgbToLinear(palettePlasma(0.55 + 0.35 * p.y)), 0.3);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec3 focus = mousePan(vec3(0.0, -0.3, 0.0), 6.0, 0.3); // Right drag to pan.
    vec3 eye = mouseOrbit(focus, 6.0, 0.3, 0.27); // Drag to look around, and scroll to zoom.
    vec3 ray = cameraRay(centered(fragCoord), eye, focus, 0.52);
    fragColor = toScreen(renderReflections(eye, ray, 2), fragCoord);
}
