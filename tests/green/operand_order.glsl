// A plain variable is read after the other operands have had their effects, as in browsers.
float raise(inout float a) { a = 8.; return 1.; }

void mainImage(out vec4 colour, vec2 p) {
    float a = 2., b = 2., c = 2., d = 2.;
    bool ok = a * raise(a) == 8. && max(b, raise(b)) == 8. && (c + 1.) * raise(c) == 3. && d++ * 2. == 4.;
    colour = vec4(!ok, ok, 0, 1);
}
