void mainImage(out vec4 c, vec2 p) {
    if (p.x > 0.) { //~ { | this `{` is never closed | a `}` is missing
    c = vec4(1);
}
