// `&&`, `||` and `?:` evaluate only what they must.
int count;
bool counted() { return ++count > 0; }

void mainImage(out vec4 colour, vec2 p) {
    bool never = p.x < 0.;
    bool ok = (!never || counted()) && !(never && counted()) && (never ? counted() : true) && count == 0;
    colour = vec4(!ok, ok, 0, 1);
}
