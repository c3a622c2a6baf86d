fn mainImage(p: vec2f) -> vec4f {
    iTime = 2; //~ iTime = 2 | this cannot be assigned to | a uniform is read-only; copy it to a variable first
    return vec4f(1);
}
