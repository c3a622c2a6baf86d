// Textures pass through nested calls. An unbound one is opaque black.
vec4 inner(float scale, sampler2D a, sampler2D b) { return scale * texelFetch(a, ivec2(0), 0) + texture(b, vec2(0)); }
vec4 outer(sampler2D s) { return inner(2., s, iChannel1); }

void mainImage(out vec4 colour, vec2 p) {
    bool ok = outer(iChannel0) == vec4(0, 0, 0, 3);
    colour = vec4(!ok, ok, 0, 1);
}
