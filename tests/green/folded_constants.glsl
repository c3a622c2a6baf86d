// A constant expression comes out as the same expression would at run time.
#define PI 3.14159265359

void mainImage(out vec4 colour, vec2 p) {
    float k = iResolution.z;
    bool ok = 16777217. - 16777216. == 0. && .3 - .1 == .3 * k - .1 && PI - 3. == PI * k - 3.;
    colour = vec4(!ok, ok, 0, 1);
}
