// Positions and derivatives grow upwards, from pixel centres.
void mainImage(out vec4 colour, vec2 p) {
    bool ok = dFdy(p.y) == 1. && fract(p) == vec2(.5) && gl_FragCoord == vec4(p, .5, 1) && gl_FrontFacing;
    colour = vec4(!ok, ok, 0, 1);
}
