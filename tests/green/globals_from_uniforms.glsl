// Globals, even constants, may start from uniforms and from functions.
float twice(float x) { return 2. * x; }
float width = iResolution.x;
const float HEIGHT = twice(iResolution.y), MORE = HEIGHT + 1f;

void mainImage(out vec4 colour, vec2 p) {
    bool ok = width == 16. && MORE == 17.;
    colour = vec4(!ok, ok, 0, 1);
}
