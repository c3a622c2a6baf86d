#include <sdf>
// The library calls these two by name: the distance to the nearest surface, and what it is made of.
fn scene(p: vec3f) -> f32 {
    let lattice = sdGyroid(opRotateY(p, 0.3 * iTime), 0.8, 0.03);
    let beads = sdSphere(opRepeatPolar(p, 10) - vec3f(0.0, -0.78, 1.5), 0.22);
    return min(opSmoothIntersection(lattice, sdSphere(p, 1.0), 0.06), min(beads, p.y + 1.0));
}

fn sceneSurface(p: vec3f) -> Surface {
    if p.y < -0.998 { return paintSurface(vec3f(0.02, 0.04, 0.06), 0.2); }
    if length(p) > 1.1 { return metalSurface(vec3f(1.0, 0.55, 0.22), 0.2); }
    return paintSurface(srgbToLinear(palettePlasma(0.55 + 0.35 * p.y)), 0.3);
}

fn mainImage(fragCoord: vec2f) -> vec4f {
    let focus = mousePan(vec3f(0.0, -0.3, 0.0), 6.0, 0.3); // Right drag to pan.
    let eye = mouseOrbit(focus, 6.0, 0.3, 0.27); // Drag to look around, and scroll to zoom.
    let ray = cameraRay(centered(fragCoord), eye, focus, 0.52);
    return toScreen(renderReflections(eye, ray, 2), fragCoord);
}
