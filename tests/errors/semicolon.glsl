void mainImage(out vec4 c, vec2 p) {
    float a = 1.0 //~  | expected `;` before `c`
    c = vec4(1);
}
