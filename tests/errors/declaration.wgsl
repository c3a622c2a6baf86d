fn mainImage(p: vec2f) -> vec4f {
    float x = p.x; //~ float x | a WGSL declaration does not start with its type | write `let x = ...`, or `var x = ...` to change it later
    return vec4f(x);
}
