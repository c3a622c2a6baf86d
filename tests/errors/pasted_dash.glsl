void mainImage(out vec4 c, vec2 p) {
    float a = −1.; //~ − | the dash `−` (U+2212) cannot be used in code | write a plain `-`
    c = vec4(1);
}
