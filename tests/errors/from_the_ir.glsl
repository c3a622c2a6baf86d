uniform sampler2DArray layers; //~ layers | fraglab has nothing to bind to `layers` | it provides uniforms, and 2D, cube and 3D textures of floats
void mainImage(out vec4 c, vec2 p) {
    c = texture(layers, p.xyx);
    c = vec4(1);
}
