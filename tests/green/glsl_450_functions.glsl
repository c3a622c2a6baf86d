// Functions that GLSL gained in version 450.
void mainImage(out vec4 colour, vec2 p) {
    ivec2 picked = mix(ivec2(1, 2), ivec2(3, 4), bvec2(p.x < 0.0, p.x > 0.0));
    bool ok = picked == ivec2(1, 4) && dFdxFine(p.x) == 1.0 && fwidthCoarse(p.y) == 1.0;
    colour = vec4(!ok, ok, 0, 1);
}
