// A function may end without a return, on a path that is not taken.
float half_of(float x) { if (x > 0.) return x / 2.; }
int both(bool b) { if (b) return 1; else return 2; }
vec2 forever(vec2 v) { for (;;) { if (v.x > 4.) return v; v.x += 1.; } }

void mainImage(out vec4 colour, vec2 p) {
    bool ok = half_of(p.x) * 2. == p.x && both(p.x < 0.) == 2 && forever(p).x > 4.;
    colour = vec4(!ok, ok, 0, 1);
}
