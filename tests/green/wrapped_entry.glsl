// A macro may wrap the entry point.
#define mainImage inner(out vec4 c, vec2 p); void mainImage(out vec4 c, vec2 p) { inner(c, p); c = c.grba; } void inner

void mainImage(out vec4 colour, vec2 p) {
    bool ok = false;
    colour = vec4(!ok, ok, 0, 1);
}
