// The scene of main.wgsl, in linear light: a ring of balls in six materials, around a
// lamp in a golden cage. The controls arrange them. Drag to look around.
#include <sdf>
#iUniform int balls = 9 in { 3, 12 }
#iUniform float ringRadius = 2.7 in { 2.0, 3.5 }
#iUniform float ballSize = 0.42 in { 0.15, 0.5 }
#iUniform float lift = 0.14 in { 0.05, 0.8 }
#iUniform float fog = 0.04 in { 0.0, 0.2 }
#iUniform int samples = 1 in { 1, 8 }
#iUniform color3 lampColor = color3(1.0, 0.52, 0.24)

const vec3 lampAt = vec3(0.0, 1.3, 0.0);

vec3 onRing(vec3 p) { return opRotateY(p, 1.74 + 0.06 * iTime); }

float ring(vec3 p) {
    vec3 q = opRepeatPolar(onRing(p), balls) - vec3(0.0, 0.0, ringRadius);
    float plinth = sdRoundCylinder(q, 0.85 * ballSize, lift, 0.02);
    return min(plinth, sdSphere(q - vec3(0.0, lift + ballSize, 0.0), ballSize));
}

float lantern(vec3 p) {
    vec3 q = p - lampAt;
    // From outside its bounding ball, the cage need not be worked out.
    float shell = sdSphere(q, 1.0);
    if (shell > 0.3) return shell - 0.1;
    float lattice = sdGyroid(opRotateY(q, -0.1 * iTime), 0.85, 0.035);
    return min(opSmoothIntersection(lattice, opOnion(shell, 0.05), 0.05), sdSphere(q, 0.62));
}

float scene(vec3 p) {
    float dais = sdRoundCylinder(p, 1.1, 0.14, 0.03);
    return min(min(p.y, dais), min(ring(p), lantern(p)));
}

Surface sceneSurface(vec3 p) {
    float fromLamp = distance(p, lampAt);
    vec3 glow = srgbToLinear(lampColor);
    if (fromLamp < 0.7) return Surface(vec3(0.0), 1.0, 0.0, 7.0 * glow);
    if (fromLamp < 1.06) return metalSurface(vec3(0.9, 0.58, 0.25), 0.3);

    // The library has one light, so the lamp's pool on the floor is painted on as emission.
    vec3 pool = 0.5 * glow / pow(fromLamp, 3.0);
    if (p.y < 0.002) {
        float joints = drawGrid(opRotate45(p.xz), 1.2, 0.008, 0.008 * fromLamp);
        return Surface(vec3(0.04, 0.06, 0.085) * (1.0 - 0.7 * joints), 0.14, 0.0, pool);
    }
    if (length(p.xz) < 1.2) return Surface(vec3(0.05), 0.2, 0.0, pool * step(0.135, p.y));
    if (p.y < lift + 0.002) return metalSurface(vec3(0.6, 0.4, 0.2), 0.35);

    switch (int(repeatPolarCell(onRing(p), balls)) % 6) {
    case 0: return metalSurface(vec3(0.9), 0.05); // Chrome
    case 1: return paintSurface(vec3(0.6, 0.015, 0.02), 0.1); // Lacquer
    case 2: return metalSurface(vec3(0.95, 0.45, 0.28), 0.3); // Copper
    case 3: return paintSurface(vec3(0.01, 0.3, 0.26), 0.15); // Jade
    case 4: return paintSurface(vec3(0.02, 0.08, 0.5), 0.7); // Chalk
    }
    float vein = abs(gradientNoise(3.0 * onRing(p))); // Marble
    return paintSurface(mix(vec3(0.2), vec3(0.8, 0.76, 0.7), smoothstep(0.0, 0.08, vein)), 0.15);
}

Light sceneLight(vec3 p) {
    return directionalLight(vec3(-0.8, 0.5, 0.2), vec3(2.4, 1.8, 1.3));
}

// Dusk. Polished things look only as good as what they mirror, so there is a bright window too.
vec3 sceneSky(vec3 direction) {
    float west = smoothstep(-0.7, 0.9, -direction.x);
    vec3 horizon = mix(vec3(0.02, 0.12, 0.22), vec3(1.1, 0.36, 0.14), pow(west, 3.0));
    vec3 sky = mix(vec3(0.015, 0.04, 0.1), horizon, exp(-5.0 * abs(direction.y)));
    return sky + 2.5 * smoothstep(0.9, 0.94, dot(direction, sceneLight(vec3(0.0)).toLight));
}

float sceneFog(vec3 origin, vec3 direction, float t) {
    return fogHeight(origin, direction, max(t - 6.0, 0.0), 2.0 * fog, 4.0);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec3 focus = vec3(0.0, 0.62, 0.0);
    vec3 eye = mouseOrbit(focus, 8.6, 0.0, 0.21);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < samples; i++) {
        vec3 ray = cameraRay(centered(fragCoord + subpixel(i, samples)), eye, focus, 0.49);
        sum += min(renderReflections(eye, ray, 2), 8.0); // A lone glint would flicker in the bloom.
    }
    fragColor = vec4(sum / float(samples), 1.0);
}
