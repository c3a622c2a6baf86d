// An index past either end takes the nearest element.
void mainImage(out vec4 colour, vec2 p) {
    int k = int(iResolution.z), list[] = int[](1, 2, 3);
    bool ok = list[-5 * k] == 1 && list[9 * k] == 3 && iResolution[-k] == 16. && (2. * iResolution)[-k] == 32.;
    colour = vec4(!ok, ok, 0, 1);
}
