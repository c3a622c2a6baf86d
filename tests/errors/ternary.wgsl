fn mainImage(p: vec2f) -> vec4f {
    let a = p.x > 0 ? 1 : 2; //~ ? | WGSL has no `? :` | write `select(if_false, if_true, condition)`
    return vec4f(1);
}
