#iVertex "file://a.glsl" //~ #iVertex "file://a.glsl" | fraglab does not support custom vertex shaders
void mainImage(out vec4 c, vec2 p) {

    c = vec4(1);
}
