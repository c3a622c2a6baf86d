fn mainImage(p: vec2f) -> vec4f {
    let a = lenght(p); //~ lenght | unknown function `lenght` | did you mean `length`?
    return vec4f(1);
}
