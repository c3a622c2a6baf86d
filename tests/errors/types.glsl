float ball(vec3 p, float r) { return p; } //~ return p | `ball` is declared to return `float`, but this gives `vec3`
void mainImage(out vec4 c, vec2 p) {
    vec2 uv = p / iResolution; //~ / | `/` cannot combine `vec2` and `vec3`
    float d = ball(p, 1.); //~ ball(p, 1.) | `ball` cannot be called with `(vec2, float)`
    vec3 k = mix(c.rgb, p, .5); //~ mix(c.rgb, p, .5) | `mix` cannot be called with `(vec3, vec2, float)`
    k = vec3(p); //~ vec3(p) | too few components for `vec3`
    c = c.rgb; //~ = | expected `vec4`, but this gives `vec3` | add the missing components, as in `vec4(value, 1.0)`
    iTime = 1.; //~ = | this cannot be assigned to | a uniform is read-only; copy it to a variable first
    d = p.x % 2.; //~ % | `%` cannot combine `float` and `float` | for floats, use `mod(x, y)`
}
