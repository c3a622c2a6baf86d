// Remainders are exact and truncate; odd constants are no error.
void mainImage(out vec4 colour, vec2 p) {
    int one = int(iResolution.z);
    uint big = 4000000001u * uint(one);
    if (one == 0) one = (one / 0) << 40;
    bool ok = ivec2(2000000001, 7) * one % 4 == ivec2(1, 3) && -7 * one % 3 == -1
        && big % 10u == 1u && -big == 294967295u;
    colour = vec4(!ok, ok, 0, 1);
}
