// A pass reads its own previous frame as unclamped floats, which start at zero.
#iChannel0 "self"

void mainImage(out vec4 colour, vec2 p) {
    float count = texelFetch(iChannel0, ivec2(p), 0).a - 100.;
    colour = vec4(count != -400., count == -400., 0, count);
}
