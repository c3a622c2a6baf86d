fn mainImage(p: vec2f) -> vec4f {
    let a = p + iResolution; //~ p + iResolution | this operator cannot combine `vec2f` and `vec3f`
    return vec4f(1);
}
