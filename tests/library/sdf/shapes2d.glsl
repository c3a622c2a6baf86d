//! sdCircle(p, 0.7)
const int PIECES = 1;
bool inside(vec2 p) { return dot(p, p) < 0.49; }
vec2 surface(int piece, float t) { return 0.7 * onCircle(TAU * t); }
