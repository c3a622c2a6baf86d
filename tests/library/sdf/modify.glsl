// The outline of all that is within `r` of a rectangle, in eight pieces.
vec2 grownOutline(int piece, float t, vec2 halfSize, float r) {
    float side = 0.5 * PI * float(piece / 2);
    vec2 corner = halfSize * sign(onCircle(side + 0.25 * PI));
    vec2 previous = halfSize * sign(onCircle(side - 0.25 * PI));
    if (piece % 2 == 0) return corner + r * onCircle(side + 0.5 * PI * t);
    return mix(previous, corner, t) + r * onCircle(side);
}

bool inGrown(vec2 p, vec2 halfSize, float r) {
    return distance(p, clamp(p, -halfSize, halfSize)) <= r;
}

// The distance to all that is within `r` of a box, by way of the nearest point of each face.
float toGrownBox(vec3 p, vec3 halfSize, float r) {
    float nearest = 1e9;
    for (int face = 0; face < 6; face++) {
        vec3 one = boxFace(face, vec2(0), halfSize), other = boxFace(face, vec2(1), halfSize);
        nearest = min(nearest, distance(p, clamp(p, min(one, other), max(one, other))));
    }
    return (all(lessThan(abs(p), halfSize)) ? -nearest : nearest) - r;
}

// A washer about the y axis, whose cross section is a grown rectangle 0.7 from it.
vec3 washer(int piece, vec2 uv, vec2 halfSize, float r) {
    return turned(vec2(0.7, 0) + grownOutline(piece, uv.x, halfSize, r), uv.y);
}

bool inWasher(vec3 p, vec2 halfSize, float r) {
    return inGrown(vec2(length(p.xz) - 0.7, p.y), halfSize, r);
}

//! opRound(sdBox2D(p, vec2(0.6, 0.3)), 0.2)
const int PIECES = 8;
bool inside(vec2 p) { return inGrown(p, vec2(0.6, 0.3), 0.2); }
vec2 surface(int piece, float t) { return grownOutline(piece, t, vec2(0.6, 0.3), 0.2); }
bool holds(vec2 p, float d) { return isNear(abs(d), nearestSurface(p)); }

//! opErode(sdBox2D(p, vec2(0.8, 0.5)), 0.2)
const int PIECES = 8;
bool inside(vec2 p) { return inGrown(p, vec2(0.6, 0.3), 0.0); }
vec2 surface(int piece, float t) { return grownOutline(piece, t, vec2(0.6, 0.3), 0.0); }
bool holds(vec2 p, float d) { return d > 0.0 || isNear(-d, nearestSurface(p)); }

//! opOnion(sdCircle(p, 0.7), 0.1)
const int PIECES = 2;
bool inside(vec2 p) { return length(p) > 0.6 && length(p) < 0.8; }
vec2 surface(int piece, float t) { return (piece == 0 ? 0.6 : 0.8) * onCircle(TAU * t); }
bool holds(vec2 p, float d) { return isNear(abs(d), nearestSurface(p)); }

//! opNegate(sdBox2D(p, vec2(0.6, 0.3)))
const int PIECES = 8;
bool inside(vec2 p) { return !inGrown(p, vec2(0.6, 0.3), 0.0); }
vec2 surface(int piece, float t) { return grownOutline(piece, t, vec2(0.6, 0.3), 0.0); }

//! opDisplace(p.y, 0.2 * sin(6.0 * p.x), 1.2)
const int PIECES = 1;
bool inside(vec2 p) { return p.y < 0.2 * sin(6.0 * p.x); }
vec2 surface(int piece, float t) { return vec2(6.0 * t - 3.0, 0.2 * sin(36.0 * t - 18.0)); }

//! opDisplace(sdCircle(p, 0.7), 0.1 * sin(9.0 * p.x), 0.9)
bool inside(vec2 p) { return length(p) < 0.7 + 0.1 * sin(9.0 * p.x); }

//! opElongate: sdSphere(opElongate(p, vec3(0.5, 0.2, 0.3)), 0.3)
float expected(vec3 p) { return max(toGrownBox(p, vec3(0.5, 0.2, 0.3), 0.3), -0.3); }

//! opElongate2D: sdCircle(opElongate2D(p, vec2(0.6, 0.3)), 0.2)
const int PIECES = 8;
bool inside(vec2 p) { return inGrown(p, vec2(0.6, 0.3), 0.2); }
vec2 surface(int piece, float t) { return grownOutline(piece, t, vec2(0.6, 0.3), 0.2); }
bool holds(vec2 p, float d) { return d < 0.0 || isNear(d, nearestSurface(p)); }

//! opElongateExact: sdSphere(opElongateExact(p, vec3(0.5, 0.2, 0.3)).xyz, 0.3) + opElongateExact(p, vec3(0.5, 0.2, 0.3)).w
float expected(vec3 p) { return toGrownBox(p, vec3(0.5, 0.2, 0.3), 0.3); }

//! opElongateExact2D: sdCircle(opElongateExact2D(p, vec2(0.6, 0.3)).xy, 0.2) + opElongateExact2D(p, vec2(0.6, 0.3)).z
const int PIECES = 8;
bool inside(vec2 p) { return inGrown(p, vec2(0.6, 0.3), 0.2); }
vec2 surface(int piece, float t) { return grownOutline(piece, t, vec2(0.6, 0.3), 0.2); }

//! opExtrude(p, abs(sdCircle(p.xz, 0.7)) - 0.25, 0.4)
const int PIECES = 8;
bool inside(vec3 p) { return inWasher(p, vec2(0.25, 0.4), 0.0); }
vec3 surface(int piece, vec2 uv) { return washer(piece, uv, vec2(0.25, 0.4), 0.0); }

//! opExtrudeRounded(p, abs(sdCircle(p.xz, 0.7)) - 0.25, 0.4, 0.15)
const int PIECES = 8;
bool inside(vec3 p) { return inWasher(p, vec2(0.1, 0.25), 0.15); }
vec3 surface(int piece, vec2 uv) { return washer(piece, uv, vec2(0.1, 0.25), 0.15); }
bool holds(vec3 p, float d) { return isNear(abs(d), nearestSurface(p)); }

//! opLoft(p, sdCircle(p.xz, 0.9), sdCircle(p.xz, 0.3), 0.6)
bool inside(vec3 p) { return abs(p.y) < 0.6 && length(p.xz) < 0.6 - 0.5 * p.y; }

//! opLoft(p, sdCircle(p.xz, 0.9), sdCircle(p.xz, 0.9), 0.0)
const int PIECES = 1;
vec3 surface(int piece, vec2 uv) { return turned(vec2(0.9 * uv.x, 0), uv.y); }
bool holds(vec3 p, float d) { return isNear(abs(d), nearestSurface(p)); }

//! opRevolve: sdBox2D(opRevolve(p, 0.7) - vec2(0.0, 0.2), vec2(0.25, 0.4))
const int PIECES = 8;
bool inside(vec3 p) { return inWasher(p - vec3(0, 0.2, 0), vec2(0.25, 0.4), 0.0); }
vec3 surface(int piece, vec2 uv) {
    return vec3(0, 0.2, 0) + washer(piece, uv, vec2(0.25, 0.4), 0.0);
}

//! opSlice: sdSphere(opSlice(p, 0.5) - vec3(0.1, -0.1, 0.3), 1.0)
const int PIECES = 1;
bool inside(vec2 p) { return distance(p, vec2(0.1, 0.3)) < 0.8; }
vec2 surface(int piece, float t) { return vec2(0.1, 0.3) + 0.8 * onCircle(TAU * t); }

//! pNorm(p, 4.0) - 0.7
bool inside(vec3 p) { return dot(p * p, p * p) < 0.7 * 0.7 * 0.7 * 0.7; }
bool holds(vec3 p, float d) { return isNear(pNorm(-3.0 * p, 4.0), 3.0 * (d + 0.7)); }

//! pNorm(p, 2.0) - 0.7
float expected(vec3 p) { return length(p) - 0.7; }

//! pNorm(p, 5000.0) - 0.7
float expected(vec3 p) { return max(abs(p.x), max(abs(p.y), abs(p.z))) - 0.7; }

//! pNorm2D(p, 4.0) - 0.7
const int PIECES = 1;
bool inside(vec2 p) { return dot(p * p, p * p) < 0.7 * 0.7 * 0.7 * 0.7; }
vec2 surface(int piece, float t) {
    vec2 ray = onCircle(TAU * t);
    return 0.7 * ray / sqrt(length(ray * ray));
}

//! pNorm2D(p, 1.0) * 0.7 - 0.5
float expected(vec2 p) { return (abs(p.x) + abs(p.y)) * 0.7 - 0.5; }
