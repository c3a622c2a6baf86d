fn mainImage(p: vec2f) -> vec4f {
    let a = mix(p, iResolution, 0.5); //~ mix(p, iResolution, 0.5) | argument 2 of `mix` cannot be `vec3f` | here it can be `vec2f`
    return vec4f(1);
}
