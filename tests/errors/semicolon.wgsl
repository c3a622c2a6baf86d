fn mainImage(p: vec2f) -> vec4f {
    let a = 1.0 //~  | expected `;` before `return`
    return vec4f(1);
}
