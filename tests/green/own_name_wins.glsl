// A shader's own function replaces the library's for the shader alone.
#include <sdf>
#define r 7.0
uniform vec2 iResolution;
float sdSphere(vec2 p) { return r; }

void mainImage(out vec4 colour, vec2 p) {
    bool ok = sdSphere(p) == 7. && sdCircle(vec2(3, 4), 1.) == 4. && centered(iResolution) == vec2(2, 1);
    colour = vec4(!ok, ok, 0, 1);
}
