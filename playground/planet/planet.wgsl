// The planet that main.wgsl and cross_section.wgsl share. Its sea has a radius of 1.
#include "space.wgsl"
#iUniform float seed = 3.0 in { 0.0, 20.0 } step 1.0
#iUniform float flood = 0.0 in { -0.1, 0.3 }
#iUniform float relief = 0.4 in { 0.05, 0.5 }

// From the world to the planet's own tilted, turning frame.
fn spun(p: vec3f) -> vec3f {
    return opRotateY(opRotateZ(p, -0.3), 0.08 * iTime);
}

// The height of the rock above the sea: gentle near the coasts and steep inland.
fn elevation(p: vec3f) -> f32 {
    let noise = fractalNoise(1.5 * spun(normalize(p)) + 7.3 * seed, 5, 2.1, 0.5) - flood;
    return relief * noise * (0.3 + 2.2 * clamp(noise, 0.0, 0.3));
}

fn planet(p: vec3f) -> f32 {
    let sea = sdSphere(p, 1.0);
    // Noise is slow, so from afar a ball around the highest peaks stands in for it.
    if sea > 0.7 * relief + 0.05 { return sea - 0.7 * relief; }
    return min(sea, opDisplace(sea, elevation(p), 0.3));
}

fn planetSurface(p: vec3f) -> Surface {
    let height = elevation(p) / relief;
    let patches = fbm(9.0 * spun(p), 3);
    let polar = abs(spun(p).y) + 0.15 * patches;
    if height < 0.0 && polar < 0.93 {
        let water = mix(vec3f(0.004, 0.04, 0.17), vec3f(0.02, 0.42, 0.45), exp(55.0 * height));
        return paintSurface(water + 0.4 * smoothstep(-0.003, 0.0, height), 0.28);
    }
    let forest = smoothstep(-0.3, 0.2, patches);
    let green = mix(vec3f(0.2, 0.32, 0.04), vec3f(0.02, 0.12, 0.03), forest);
    let level = height * (1.0 + patches);
    var color = mix(vec3f(0.7, 0.56, 0.3), green, smoothstep(0.003, 0.012, level));
    color = mix(color, vec3f(0.24, 0.16, 0.11), smoothstep(0.07, 0.15, level));
    color = mix(color, vec3f(0.85), smoothstep(0.22, 0.26, level + 1.5 * max(polar - 0.76, 0.0)));
    return paintSurface(color, 0.9);
}

// The glow of the air is strongest where a ray grazes the sea, on the side that has daylight.
fn air(eye: vec3f, ray: vec3f, t: f32) -> vec3f {
    let nearest = -dot(eye, ray);
    let lowest = eye + ray * select(min(t, nearest), nearest, t < 0.0);
    let up = normalize(lowest);
    let grazing = pow(saturate(1.0 - abs(dot(up, ray))), 2.5);
    let thickness = grazing * exp(-16.0 * max(length(lowest) - 1.0, 0.0));
    let day = smoothstep(-0.45, 0.6, dot(up, sceneLight(up).toLight));
    return thickness * (0.06 + day) * vec3f(0.14, 0.4, 1.0);
}
