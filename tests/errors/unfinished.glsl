void mainImage(out vec4 c, vec2 p) {}
float x //~ x | the file ends in the middle of a declaration
