//! sdSphere(p, 0.9)
const int PIECES = 1;
bool inside(vec3 p) { return dot(p, p) < 0.81; }
vec3 surface(int piece, vec2 uv) { return turned(0.9 * onCircle(PI * (uv.x - 0.5)), uv.y); }

//! sdBox(p, vec3(0.8, 0.5, 0.6))
const vec3 HALF = vec3(0.8, 0.5, 0.6);
const int PIECES = 6;
bool inside(vec3 p) { return all(lessThan(abs(p), HALF)); }
vec3 surface(int piece, vec2 uv) { return boxFace(piece, uv, HALF); }
