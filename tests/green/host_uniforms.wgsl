// WGSL has the same names.
fn mainImage(p: vec2f) -> vec4f {
    let ok = all(iResolution == vec3f(16, 8, 1)) && iTime == 3 && iFrame == 3 && iTimeDelta == 1
        && all(iDate == vec4f(2024, 0, 15, 43203)) && all(iMouse == vec4f()) && iChannelTime[0] == 0
        && all(textureSample(iChannel2, iChannel2Sampler, p) == vec4f(0, 0, 0, 1));
    return vec4f(f32(!ok), f32(ok), 0, 1);
}
