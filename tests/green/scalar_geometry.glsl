// The geometric functions take scalars too.
void mainImage(out vec4 colour, vec2 p) {
    float k = iResolution.z, whole;
    bool ok = normalize(-3. * k) == -1. && reflect(2. * k, 1.) == -2. && faceforward(k, 1., 1.) == -1.
        && refract(-k, 1., .5) == -1. && modf(2.25 * k, whole) == .25 && whole == 2.;
    colour = vec4(!ok, ok, 0, 1);
}
