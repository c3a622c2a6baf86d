fn first(v: vec3f) -> f32 { return v.x; }
fn mainImage(p: vec2f) -> vec4f {
    let a = first(p); //~ first(p) | argument 1 of `first` must be `vec3f`, but this gives `vec2f`
    return vec4f(1);
}
