// Uniforms are bound by name, with or without attributes, and in structs.
#iUniform bool enabled = true
#iUniform color3 tint = color3(0.5)
struct Globals { resolution: vec2f, time: f32, other: f32 }
@group(2) @binding(7) var<uniform> globals: Globals;
var<uniform> u_time: f32;

fn mainImage(p: vec2f) -> vec4f {
    let ok = enabled && tint.b == 0.5 && globals.resolution.x == 16 && globals.time == u_time && globals.other == 0;
    return vec4f(f32(!ok), f32(ok), 0, 1);
}
