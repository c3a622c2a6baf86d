// Infinities and NaNs can be constants, and `!=` sees a NaN.
const vec2 RANGE = vec2(-1. / 0., 1e39);

void mainImage(out vec4 colour, vec2 p) {
    float nan = uintBitsToFloat(0x7fc00000u + uint(p.x));
    bool ok = clamp(p.x, RANGE.x, RANGE.y) == p.x && isinf(RANGE.y + p.x) && nan != p.x && isnan(nan);
    colour = vec4(!ok, ok, 0, 1);
}
