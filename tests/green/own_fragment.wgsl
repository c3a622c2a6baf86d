// An entry point of the shader's own gets `uv` from 0 to 1, and its vertex shader is left out.
struct Inputs { @builtin(position) at: vec4f, @location(0) uv: vec2f }

@vertex fn unused() -> Inputs { return Inputs(); }

@fragment fn paint(inputs: Inputs) -> @location(0) vec4f {
    let ok = distance(inputs.uv, inputs.at.xy / iResolution.xy) < 1e-6;
    return vec4f(f32(!ok), f32(ok), 0, 1);
}
