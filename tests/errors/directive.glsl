#iUnifrom float a //~ iUnifrom | there is no directive `#iUnifrom` | did you mean `iUniform`?
void mainImage(out vec4 c, vec2 p) {

    c = vec4(1);
}
