fn mainImage(p: vec2f) -> vec4f {
    return p; //~ return p; | expected `vec4f`, but this gives `vec2f`
    return vec4f(1);
}
