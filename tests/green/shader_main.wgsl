// wgpu-shadertoy's entry point and names.
fn shader_main(frag_coord: vec2f) -> vec4f {
    let ok = i_frame == 3u && i_time == 3 && i_resolution.y == 8
        && textureSample(i_channel0, sampler0, frag_coord).a == 1;
    return vec4f(f32(!ok), f32(ok), 0, 1);
}
