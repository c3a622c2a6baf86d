// A little planet with seas, mountains, a moon, and clouds that shade the ground. Drag to orbit.
#include "planet.wgsl"
#iUniform float cloudiness = 0.39 in { 0.0, 1.0 }

const CLOUD_RADIUS = 1.1;

fn fromMoon(p: vec3f) -> vec3f {
    return opRotateY(opRotateZ(p, 0.3), -0.12 * iTime) - vec3f(1.85, 0.0, 0.2);
}

fn moon(p: vec3f) -> f32 {
    let ball = sdSphere(p, 0.22);
    if ball > 0.05 { return ball; }
    let crater = worleyNoise(10.0 * p);
    return ball + 0.01 * smoothstep(0.2, 0.5, 0.7 - crater);
}

fn scene(p: vec3f) -> f32 {
    return min(planet(p), moon(fromMoon(p)));
}

fn sceneSurface(p: vec3f) -> Surface {
    if length(p) < 1.5 { return planetSurface(p); }
    return paintSurface(vec3f(0.36, 0.33, 0.31) * (1.0 + fbm(9.0 * fromMoon(p), 3)), 1.0);
}

// The clouds are one thin shell. This is how opaque it is where a ray crosses it at `p`.
fn cloudCover(p: vec3f) -> f32 {
    let drifted = opRotateY(spun(p), 0.03 * iTime) * vec3f(1.8, 3.0, 1.8);
    let swirled = drifted + 0.11 * curlNoise(0.8 * drifted + seed);
    let vapour = fractalNoise(swirled, 5, 2.2, 0.55) + 0.8 * cloudiness - 0.35;
    return 0.95 * smoothstep(0.0, 0.2, vapour);
}

fn mainImage(fragCoord: vec2f) -> vec4f {
    let eye = mouseOrbit(vec3f(0.0), 6.0, 0.1, 0.15);
    let ray = cameraRay(centered(fragCoord) + vec2f(0.25, 0.0), eye, vec3f(0.0), 0.42);
    let sun = sceneLight(eye);
    let t = marchInSphere(eye, ray, vec3f(0.0), 2.1);

    var color: vec3f;
    if t < 0.0 {
        color = stars(ray);
    } else {
        // The shadow on the ground is the cloud that lies towards the sun.
        let p = eye + t * ray;
        let overhead = intersectSphere(p, sun.toLight, CLOUD_RADIUS);
        var unclouded = 1.0;
        if isHit(overhead) { unclouded -= cloudCover(p + overhead.y * sun.toLight); }
        color = shadeInSpace(p, ray, sceneSurface(p), 0.06 + 0.94 * pow(unclouded, 3.0));
    }

    // The far side of the shell shows around the rim, and the near side goes over it.
    let shell = intersectSphere(eye, ray, CLOUD_RADIUS);
    for (var side = 1; side >= 0 && isHit(shell); side--) {
        if t >= 0.0 && t < shell[side] { continue; }
        let up = normalize(eye + shell[side] * ray);
        let day = smoothstep(-0.25, 0.9, dot(up, sun.toLight));
        let dusk = mix(vec3f(1.0, 0.4, 0.25), vec3f(0.85), smoothstep(0.0, 0.35, day));
        let cover = cloudCover(CLOUD_RADIUS * up) * smoothstep(0.0, 0.3, abs(dot(up, ray)));
        color = mix(color, day * dusk * sun.color + vec3f(0.03, 0.045, 0.09), cover);
    }
    return toScreen(color + air(eye, ray, t), fragCoord);
}
