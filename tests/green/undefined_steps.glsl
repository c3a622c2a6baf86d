// GLSL leaves these open. They are what browsers give.
void mainImage(out vec4 colour, vec2 p) {
    float nan = sqrt(-p.x);
    bool ok = step(.5, nan) == 0. && step(nan, .5) == 0. && step(.5, vec2(nan, 1)) == vec2(0, 1);
    ok = ok && smoothstep(4., 4., p.x) == float(p.x > 4.) && smoothstep(p.y, p.y, 9.) == 1.;
    colour = vec4(!ok, ok, 0, 1);
}
