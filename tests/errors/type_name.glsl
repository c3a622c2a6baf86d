void mainImage(out vec4 c, vec2 p) {
    vce3 a; //~ vce3 | unknown type `vce3` | did you mean `vec3`?
    c = vec4(1);
}
