fn mainImage(p: vec2f) -> vec4f {
    oops
    return vec4f(p.x); //~ return | expected assignment or increment/decrement, found "return"
}
