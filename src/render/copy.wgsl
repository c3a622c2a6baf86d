// The vertex shader of every pass, and fragment shaders that copy one texture to another.
// CUBE_FACES is put in front of this file.

struct Covered {
    @builtin(position) position: vec4f,
    // 0 at the target's first texel, 1 at its last.
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) layer: u32,
}

fn corner_at(corner: u32) -> vec4f {
    // OpenGL's gl_FragCoord.z is a half for a quad at z = 0.
    return vec4f(2 * f32(corner & 1) - 1, 1 - 2 * f32(corner >> 1), 0.5, 1);
}

// A driver may compile this again with each pass, so it does no more than it must.
@vertex
fn cover(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
    return corner_at(corner);
}

@vertex
fn cover_for_copy(@builtin(vertex_index) corner: u32, @builtin(instance_index) layer: u32) -> Covered {
    let position = corner_at(corner);
    return Covered(position, 0.5 + vec2f(0.5, -0.5) * position.xy, layer);
}

@group(0) @binding(0) var blend: sampler;
@group(0) @binding(1) var flat_source: texture_2d<f32>;
@group(0) @binding(1) var cube_source: texture_cube<f32>;
@group(0) @binding(1) var volume_source: texture_3d<f32>;

@fragment
fn halve_flat(at: Covered) -> @location(0) vec4f {
    return textureSampleLevel(flat_source, blend, at.uv, 0);
}

@fragment
fn halve_cube(at: Covered) -> @location(0) vec4f {
    return textureSampleLevel(cube_source, blend, CUBE_FACES[at.layer] * vec3f(2 * at.uv - 1, 1), 0);
}

@fragment
fn halve_volume(at: Covered) -> @location(0) vec4f {
    let depth = max(textureDimensions(volume_source).z / 2, 1);
    return textureSampleLevel(volume_source, blend, vec3f(at.uv, (f32(at.layer) + 0.5) / f32(depth)), 0);
}

// This is the only flip: passes draw bottom row first, and screens and files start at the top.
fn upright(at: Covered) -> vec4f {
    return textureSampleLevel(flat_source, blend, vec2f(at.uv.x, 1 - at.uv.y), 0);
}

@fragment
fn show_opaque(at: Covered) -> @location(0) vec4f {
    return vec4f(upright(at).rgb, 1);
}

@fragment
fn show_over_black(at: Covered) -> @location(0) vec4f {
    let colour = saturate(upright(at));
    return vec4f(colour.rgb * colour.a, 1);
}

@fragment
fn show_with_alpha(at: Covered) -> @location(0) vec4f {
    return upright(at);
}

// As a panorama.
@fragment
fn show_cube(at: Covered) -> @location(0) vec4f {
    let angle = radians(vec2f(360, -180) * (at.uv - 0.5));
    let direction = vec3f(cos(angle.y) * sin(angle.x), sin(angle.y), -cos(angle.y) * cos(angle.x));
    return vec4f(textureSampleLevel(cube_source, blend, direction, 0).rgb, 1);
}

// As 32 slices, in rows of eight.
@fragment
fn show_volume(at: Covered) -> @location(0) vec4f {
    let place = at.uv * vec2f(8, 4);
    let depth = (dot(floor(place), vec2f(1, 8)) + 0.5) / 32;
    return vec4f(textureSampleLevel(volume_source, blend, vec3f(fract(place), depth), 0).rgb, 1);
}
