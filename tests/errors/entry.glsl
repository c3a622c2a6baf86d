void mainImag(out vec4 c, vec2 p) {} //~ mainImag | this shader has no entry point | did you mean `mainImage`?
