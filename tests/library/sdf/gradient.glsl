// A shape takes `inside` from its `sd` twin, which has cases of its own.

vec2 gradientOf(vec3 value) { return value.yz; }
vec3 gradientOf(vec4 value) { return value.yzw; }

// A piece and a place on it that is clear of its ends, picked by `p`.
#define ANY_PIECE (int(999.0 * abs(p.y)) % PIECES)
float anyPlace(vec2 p) { return 0.05 + 0.9 * fract(37.0 * p.x); }
vec2 anyPlace(vec3 p) { return 0.05 + 0.9 * fract(37.0 * p.xz); }

// The body of a `holds`, for a shape and its twin as expressions of `at`. Their distances are the
// same, and on the surface itself, where no random point lands, the gradient leads straight out.
#define AGREES(T, SHAPE, TWIN) \
    T at = p; \
    if (abs(value.x - TWIN) > 1e-4 || abs(length(gradientOf(value)) - 1.0) > 1e-3) return false; \
    at = surface(ANY_PIECE, anyPlace(p)); \
    at += 2e-3 * gradientOf(SHAPE); \
    return abs(TWIN - 2e-3) < 5e-5;

vec2 arc(vec2 center, float r, float start, float end, float t) {
    return center + r * fromUp(mix(start, end, t));
}
vec2 sided(int piece, vec2 point) { return piece % 2 == 0 ? point : vec2(-point.x, point.y); }

// Lays a point of an upright solid along the line from A to B, which are 1.4 apart.
const vec3 A = vec3(-0.1, -0.3, -0.5);
const vec3 B = vec3(0.3, 0.3, 0.7);
vec3 laid(vec3 point) {
    return 0.5 * (A + B) + mat3(3, -6, 2, 2, 3, 6, 6, 2, -3) * point / 7.0;
}

//! sdgCircle(p, 0.7)
const int PIECES = 1;
bool inside(vec2 p) { return sdCircle(p, 0.7) < 0.0; }
vec2 surface(int piece, float t) { return 0.7 * onCircle(TAU * t); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgCircle(at, 0.7), sdCircle(at, 0.7))
}

//! sdgSegment2D(p, vec2(-0.6, -0.4), vec2(0.6, 0.5))
const int PIECES = 1;
vec2 surface(int piece, float t) { return mix(vec2(-0.6, -0.4), vec2(0.6, 0.5), t); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgSegment2D(at, vec2(-0.6, -0.4), vec2(0.6, 0.5)),
        sdSegment2D(at, vec2(-0.6, -0.4), vec2(0.6, 0.5)))
}

//! sdgSegment2D(p, vec2(0.0), vec2(0.0))
vec3 expected(vec2 p) { return vec3(length(p), normalize(p)); }

//! sdgBox2D(p, vec2(0.7, 0.4))
const vec2 CORNERS[4] = vec2[](vec2(0.7, 0.4), vec2(-0.7, 0.4), vec2(-0.7, -0.4), vec2(0.7, -0.4));
const int PIECES = 4;
bool inside(vec2 p) { return sdBox2D(p, vec2(0.7, 0.4)) < 0.0; }
vec2 surface(int piece, float t) { return mix(CORNERS[piece], CORNERS[(piece + 1) % 4], t); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgBox2D(at, vec2(0.7, 0.4)), sdBox2D(at, vec2(0.7, 0.4)))
}

//! sdgQuad2D(p, vec2(-0.7, -0.5), vec2(0.5, -0.7), vec2(0.8, 0.6), vec2(-0.4, 0.4))
const vec2 CORNERS[4] = vec2[](vec2(-0.7, -0.5), vec2(0.5, -0.7), vec2(0.8, 0.6), vec2(-0.4, 0.4));
const int PIECES = 4;
bool inside(vec2 p) {
    return sdQuad2D(p, vec2(-0.7, -0.5), vec2(0.5, -0.7), vec2(0.8, 0.6), vec2(-0.4, 0.4)) < 0.0;
}
vec2 surface(int piece, float t) { return mix(CORNERS[piece], CORNERS[(piece + 1) % 4], t); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgQuad2D(at, vec2(-0.7, -0.5), vec2(0.5, -0.7), vec2(0.8, 0.6), vec2(-0.4, 0.4)),
        sdQuad2D(at, vec2(-0.7, -0.5), vec2(0.5, -0.7), vec2(0.8, 0.6), vec2(-0.4, 0.4)))
}

//! sdgQuad2D(p, vec2(-0.9, -0.8), vec2(0.0, 0.9), vec2(0.9, -0.8), vec2(0.1, -0.2))
const vec2 CORNERS[4] = vec2[](vec2(-0.9, -0.8), vec2(0.0, 0.9), vec2(0.9, -0.8), vec2(0.1, -0.2));
const int PIECES = 4;
bool inside(vec2 p) {
    return sdQuad2D(p, vec2(-0.9, -0.8), vec2(0.0, 0.9), vec2(0.9, -0.8), vec2(0.1, -0.2)) < 0.0;
}
vec2 surface(int piece, float t) { return mix(CORNERS[piece], CORNERS[(piece + 1) % 4], t); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgQuad2D(at, vec2(-0.9, -0.8), vec2(0.0, 0.9), vec2(0.9, -0.8), vec2(0.1, -0.2)),
        sdQuad2D(at, vec2(-0.9, -0.8), vec2(0.0, 0.9), vec2(0.9, -0.8), vec2(0.1, -0.2)))
}

//! sdgTriangle2D(p, vec2(-0.7, -0.5), vec2(0.8, -0.2), vec2(-0.1, 0.7))
const vec2 CORNERS[3] = vec2[](vec2(-0.7, -0.5), vec2(0.8, -0.2), vec2(-0.1, 0.7));
const int PIECES = 3;
bool inside(vec2 p) {
    return sdTriangle2D(p, vec2(-0.7, -0.5), vec2(0.8, -0.2), vec2(-0.1, 0.7)) < 0.0;
}
vec2 surface(int piece, float t) { return mix(CORNERS[piece], CORNERS[(piece + 1) % 3], t); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgTriangle2D(at, vec2(-0.7, -0.5), vec2(0.8, -0.2), vec2(-0.1, 0.7)),
        sdTriangle2D(at, vec2(-0.7, -0.5), vec2(0.8, -0.2), vec2(-0.1, 0.7)))
}

//! sdgTriangle2D(p, vec2(-0.7, -0.5), vec2(-0.1, 0.7), vec2(0.8, -0.2))
const vec2 CORNERS[3] = vec2[](vec2(-0.7, -0.5), vec2(-0.1, 0.7), vec2(0.8, -0.2));
const int PIECES = 3;
bool inside(vec2 p) {
    return sdTriangle2D(p, vec2(-0.7, -0.5), vec2(-0.1, 0.7), vec2(0.8, -0.2)) < 0.0;
}
vec2 surface(int piece, float t) { return mix(CORNERS[piece], CORNERS[(piece + 1) % 3], t); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgTriangle2D(at, vec2(-0.7, -0.5), vec2(-0.1, 0.7), vec2(0.8, -0.2)),
        sdTriangle2D(at, vec2(-0.7, -0.5), vec2(-0.1, 0.7), vec2(0.8, -0.2)))
}

//! sdgTriangle2D(p, vec2(-0.7, -0.35), vec2(0.2, 0.1), vec2(0.8, 0.4))
const vec2 CORNERS[3] = vec2[](vec2(-0.7, -0.35), vec2(0.2, 0.1), vec2(0.8, 0.4));
const int PIECES = 3;
vec2 surface(int piece, float t) { return mix(CORNERS[piece], CORNERS[(piece + 1) % 3], t); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgTriangle2D(at, vec2(-0.7, -0.35), vec2(0.2, 0.1), vec2(0.8, 0.4)),
        sdTriangle2D(at, vec2(-0.7, -0.35), vec2(0.2, 0.1), vec2(0.8, 0.4)))
}

//! sdgTrapezoid(p, 0.8, 0.4, 0.5)
const vec2 CORNERS[4] = vec2[](vec2(0.8, -0.5), vec2(0.4, 0.5), vec2(-0.4, 0.5), vec2(-0.8, -0.5));
const int PIECES = 4;
bool inside(vec2 p) { return sdTrapezoid(p, 0.8, 0.4, 0.5) < 0.0; }
vec2 surface(int piece, float t) { return mix(CORNERS[piece], CORNERS[(piece + 1) % 4], t); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgTrapezoid(at, 0.8, 0.4, 0.5), sdTrapezoid(at, 0.8, 0.4, 0.5))
}

//! sdgTrapezoid(p, 0.0, 0.9, 0.5)
const vec2 CORNERS[3] = vec2[](vec2(0.0, -0.5), vec2(0.9, 0.5), vec2(-0.9, 0.5));
const int PIECES = 3;
bool inside(vec2 p) { return sdTrapezoid(p, 0.0, 0.9, 0.5) < 0.0; }
vec2 surface(int piece, float t) { return mix(CORNERS[piece], CORNERS[(piece + 1) % 3], t); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgTrapezoid(at, 0.0, 0.9, 0.5), sdTrapezoid(at, 0.0, 0.9, 0.5))
}

//! sdgTrapezoid(p, 0.8, 0.4, 0.0)
const int PIECES = 1;
vec2 surface(int piece, float t) { return vec2(1.6 * t - 0.8, 0.0); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgTrapezoid(at, 0.8, 0.4, 0.0), sdTrapezoid(at, 0.8, 0.4, 0.0))
}

//! sdgIsoscelesTriangle(p, vec2(0.5, 0.7))
const vec2 CORNERS[3] = vec2[](vec2(0.5, -0.7), vec2(0.0, 0.7), vec2(-0.5, -0.7));
const int PIECES = 3;
bool inside(vec2 p) { return sdIsoscelesTriangle(p, vec2(0.5, 0.7)) < 0.0; }
vec2 surface(int piece, float t) { return mix(CORNERS[piece], CORNERS[(piece + 1) % 3], t); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgIsoscelesTriangle(at, vec2(0.5, 0.7)), sdIsoscelesTriangle(at, vec2(0.5, 0.7)))
}

//! sdgRegularPolygon(p, 0.8, 3)
const int PIECES = 3;
bool inside(vec2 p) { return sdRegularPolygon(p, 0.8, 3) < 0.0; }
vec2 surface(int piece, float t) {
    return 0.8 * mix(fromUp(TAU * float(piece) / 3.0), fromUp(TAU * float(piece + 1) / 3.0), t);
}
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgRegularPolygon(at, 0.8, 3), sdRegularPolygon(at, 0.8, 3))
}

//! sdgPentagon(p, 0.8)
const int PIECES = 5;
bool inside(vec2 p) { return sdPentagon(p, 0.8) < 0.0; }
vec2 surface(int piece, float t) {
    return 0.8 * mix(fromUp(TAU * float(piece) / 5.0), fromUp(TAU * float(piece + 1) / 5.0), t);
}
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgPentagon(at, 0.8), sdPentagon(at, 0.8))
}

//! sdgHexagon(p, 0.8)
const int PIECES = 6;
bool inside(vec2 p) { return sdHexagon(p, 0.8) < 0.0; }
vec2 surface(int piece, float t) {
    return 0.8 * mix(fromUp(TAU * float(piece) / 6.0), fromUp(TAU * float(piece + 1) / 6.0), t);
}
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgHexagon(at, 0.8), sdHexagon(at, 0.8))
}

//! sdgCross(p, 0.8, 0.3, 0.1)
const int PIECES = 24;
bool inside(vec2 p) { return sdCross(p, 0.8, 0.3, 0.1) < 0.0; }
vec2 surface(int piece, float t) {
    vec2 point = vec2(0.2 * t, 0.8);
    if (piece / 8 == 1) point = arc(vec2(0.2, 0.7), 0.1, 0.0, 0.5 * PI, t);
    if (piece / 8 == 2) point = vec2(0.3, mix(0.3, 0.7, t));
    return sided(piece, sided(piece / 2, piece / 4 % 2 == 0 ? point : point.yx).yx);
}
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgCross(at, 0.8, 0.3, 0.1), sdCross(at, 0.8, 0.3, 0.1))
}

//! sdgCross(p, 0.7, 0.6, 0.0)
const int PIECES = 16;
bool inside(vec2 p) { return sdCross(p, 0.7, 0.6, 0.0) < 0.0; }
vec2 surface(int piece, float t) {
    vec2 point = piece < 8 ? vec2(0.6 * t, 0.7) : vec2(0.6, mix(0.6, 0.7, t));
    return sided(piece, sided(piece / 2, piece / 4 % 2 == 0 ? point : point.yx).yx);
}
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgCross(at, 0.7, 0.6, 0.0), sdCross(at, 0.7, 0.6, 0.0))
}

//! sdgPie(p, 0.8, 1.0)
const int PIECES = 4;
bool inside(vec2 p) { return sdPie(p, 0.8, 1.0) < 0.0; }
vec2 surface(int piece, float t) {
    return sided(piece, 0.8 * (piece < 2 ? fromUp(t) : t * fromUp(1.0)));
}
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgPie(at, 0.8, 1.0), sdPie(at, 0.8, 1.0))
}

//! sdgPie(p, 0.8, 2.4)
const int PIECES = 4;
bool inside(vec2 p) { return sdPie(p, 0.8, 2.4) < 0.0; }
vec2 surface(int piece, float t) {
    return sided(piece, 0.8 * (piece < 2 ? fromUp(2.4 * t) : t * fromUp(2.4)));
}
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgPie(at, 0.8, 2.4), sdPie(at, 0.8, 2.4))
}

//! sdgPie(500.0 * p, 400.0, 1.0) / vec3(500.0, 1.0, 1.0)
// At this size, rounding puts points of the outline measurably to either side of it.
const int PIECES = 4;
bool inside(vec2 p) { return sdPie(p, 0.8, 1.0) < 0.0; }
vec2 surface(int piece, float t) {
    return sided(piece, 0.8 * (piece < 2 ? fromUp(t) : t * fromUp(1.0)));
}
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgPie(500.0 * at, 400.0, 1.0), sdPie(at, 0.8, 1.0))
}

//! sdgPie(p, 0.8, 3.5)
vec3 expected(vec2 p) { return vec3(length(p) - 0.8, normalize(p)); }

//! sdgArc(p, 0.7, 2.0, 0.15)
const int PIECES = 6;
bool inside(vec2 p) { return sdArc(p, 0.7, 2.0, 0.15) < 0.0; }
vec2 surface(int piece, float t) {
    if (piece < 4) return sided(piece, (piece < 2 ? 0.55 : 0.85) * fromUp(2.0 * t));
    return sided(piece, arc(0.7 * fromUp(2.0), 0.15, 2.0, 2.0 + PI, t));
}
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgArc(at, 0.7, 2.0, 0.15), sdArc(at, 0.7, 2.0, 0.15))
}

//! sdgArc(p, 0.7, 3.5, 0.15)
const int PIECES = 2;
bool inside(vec2 p) { return sdArc(p, 0.7, 3.5, 0.15) < 0.0; }
vec2 surface(int piece, float t) { return (piece == 0 ? 0.55 : 0.85) * onCircle(TAU * t); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgArc(at, 0.7, 3.5, 0.15), sdArc(at, 0.7, 3.5, 0.15))
}

//! sdgVesica2D(p, vec2(0.4, 0.8))
const int PIECES = 2;
bool inside(vec2 p) { return sdVesica2D(p, vec2(0.4, 0.8)) < 0.0; }
vec2 surface(int piece, float t) {
    return sided(piece, vec2(-0.6, 0.0) + onCircle(asin(0.8) * (2.0 * t - 1.0)));
}
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgVesica2D(at, vec2(0.4, 0.8)), sdVesica2D(at, vec2(0.4, 0.8)))
}

//! sdgVesica2D(p, vec2(0.8, 0.4))
const int PIECES = 2;
bool inside(vec2 p) { return sdVesica2D(p, vec2(0.8, 0.4)) < 0.0; }
vec2 surface(int piece, float t) {
    return sided(piece, vec2(-0.6, 0.0) + onCircle(asin(0.8) * (2.0 * t - 1.0))).yx;
}
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgVesica2D(at, vec2(0.8, 0.4)), sdVesica2D(at, vec2(0.8, 0.4)))
}

//! sdgMoon(p, 1.0, 0.75, 0.35)
const int PIECES = 4;
bool inside(vec2 p) { return sdMoon(p, 1.0, 0.75, 0.35) < 0.0; }
vec2 surface(int piece, float t) {
    // The circles cross at (0.6, 0.8).
    vec2 point = piece < 2 ? fromUp(mix(acos(0.8), PI, t))
        : arc(vec2(0.0, 0.35), 0.75, acos(0.6), PI, t);
    return sided(piece, point);
}
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgMoon(at, 1.0, 0.75, 0.35), sdMoon(at, 1.0, 0.75, 0.35))
}

//! sdgMoon(p, 1.0, 0.75, -0.35)
const int PIECES = 4;
bool inside(vec2 p) { return sdMoon(p, 1.0, 0.75, -0.35) < 0.0; }
vec2 surface(int piece, float t) {
    // The circles cross at (0.6, -0.8).
    vec2 point = piece < 2 ? fromUp(mix(acos(0.8), PI, t))
        : arc(vec2(0.0, 0.35), 0.75, acos(0.6), PI, t);
    return sided(piece, point) * vec2(1.0, -1.0);
}
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgMoon(at, 1.0, 0.75, -0.35), sdMoon(at, 1.0, 0.75, -0.35))
}

//! sdgMoon(p, 0.9, 0.4, 0.2)
const int PIECES = 2;
bool inside(vec2 p) { return sdMoon(p, 0.9, 0.4, 0.2) < 0.0; }
vec2 surface(int piece, float t) {
    return piece == 0 ? 0.9 * fromUp(TAU * t) : arc(vec2(0.0, 0.2), 0.4, 0.0, TAU, t);
}
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgMoon(at, 0.9, 0.4, 0.2), sdMoon(at, 0.9, 0.4, 0.2))
}

//! sdgMoon(p, 0.6, 0.3, 1.0)
vec3 expected(vec2 p) { return vec3(length(p) - 0.6, normalize(p)); }

//! sdgHeart(p, 0.8)
const int PIECES = 4;
bool inside(vec2 p) { return sdHeart(p, 0.8) < 0.0; }
vec2 surface(int piece, float t) {
    // A square with a side of twice this radius stands on the tip.
    float r = 0.8 / (1.0 + sqrt(0.5));
    vec2 tip = vec2(0.0, -0.4 - sqrt(0.5) * r);
    vec2 lobe = tip + sqrt(0.5) * r * vec2(1.0, 3.0);
    if (piece < 2) return sided(piece, tip + sqrt(2.0) * r * t);
    return sided(piece, arc(lobe, r, -0.25 * PI, 0.75 * PI, t));
}
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgHeart(at, 0.8), sdHeart(at, 0.8))
}

//! sdgEllipse(p, vec2(0.85, 0.45))
const int PIECES = 2;
bool inside(vec2 p) { return sdEllipse(p, vec2(0.85, 0.45)) < 0.0; }
vec2 surface(int piece, float t) { return sided(piece, vec2(0.85, 0.45) * fromUp(PI * t)); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgEllipse(at, vec2(0.85, 0.45)), sdEllipse(at, vec2(0.85, 0.45)))
}

//! sdgEllipse(p, vec2(0.15, 0.9))
const int PIECES = 2;
bool inside(vec2 p) { return sdEllipse(p, vec2(0.15, 0.9)) < 0.0; }
vec2 surface(int piece, float t) { return sided(piece, vec2(0.15, 0.9) * fromUp(PI * t)); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgEllipse(at, vec2(0.15, 0.9)), sdEllipse(at, vec2(0.15, 0.9)))
}

//! sdgEllipse(p, vec2(0.8, 0.0))
const int PIECES = 1;
vec2 surface(int piece, float t) { return vec2(1.6 * t - 0.8, 0.0); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgEllipse(at, vec2(0.8, 0.0)), sdEllipse(at, vec2(0.8, 0.0)))
}

//! sdgParabola(p, 1.5)
const int PIECES = 2;
bool inside(vec2 p) { return sdParabola(p, 1.5) < 0.0; }
vec2 surface(int piece, float t) { return sided(piece, vec2(2.5 * t, 1.5 * 6.25 * t * t)); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgParabola(at, 1.5), sdParabola(at, 1.5))
}

//! sdgParabola(p, -0.6)
const int PIECES = 2;
bool inside(vec2 p) { return sdParabola(p, -0.6) < 0.0; }
vec2 surface(int piece, float t) { return sided(piece, vec2(2.5 * t, -0.6 * 6.25 * t * t)); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgParabola(at, -0.6), sdParabola(at, -0.6))
}

//! sdgParabola(p, 0.0)
const int PIECES = 2;
bool inside(vec2 p) { return sdParabola(p, 0.0) < 0.0; }
vec2 surface(int piece, float t) { return sided(piece, vec2(2.5 * t, 0.0)); }
bool holds(vec2 p, vec3 value) {
    AGREES(vec2, sdgParabola(at, 0.0), sdParabola(at, 0.0))
}

//! sdgSphere(p, 0.9)
const int PIECES = 1;
bool inside(vec3 p) { return sdSphere(p, 0.9) < 0.0; }
vec3 surface(int piece, vec2 uv) { return turned(0.9 * fromUp(PI * uv.x), uv.y); }
bool holds(vec3 p, vec4 value) {
    AGREES(vec3, sdgSphere(at, 0.9), sdSphere(at, 0.9))
}

//! sdgBox(p, vec3(0.8, 0.5, 0.6))
const int PIECES = 6;
bool inside(vec3 p) { return sdBox(p, vec3(0.8, 0.5, 0.6)) < 0.0; }
vec3 surface(int piece, vec2 uv) { return boxFace(piece, uv, vec3(0.8, 0.5, 0.6)); }
bool holds(vec3 p, vec4 value) {
    AGREES(vec3, sdgBox(at, vec3(0.8, 0.5, 0.6)), sdBox(at, vec3(0.8, 0.5, 0.6)))
}

//! sdgRoundBox(p, vec3(0.8, 0.5, 0.6), 0.2)
const int PIECES = 6;
bool inside(vec3 p) { return sdRoundBox(p, vec3(0.8, 0.5, 0.6), 0.2) < 0.0; }
vec3 surface(int piece, vec2 uv) {
    // Each point of a larger box is drawn in to 0.2 from the core.
    const vec3 CORE = vec3(0.6, 0.3, 0.4);
    vec3 outer = boxFace(piece, uv, CORE + 0.2);
    vec3 inner = clamp(outer, -CORE, CORE);
    return inner + 0.2 * normalize(outer - inner);
}
bool holds(vec3 p, vec4 value) {
    AGREES(vec3, sdgRoundBox(at, vec3(0.8, 0.5, 0.6), 0.2),
        sdRoundBox(at, vec3(0.8, 0.5, 0.6), 0.2))
}

//! sdgTorus(p, vec2(0.7, 0.25))
const int PIECES = 1;
bool inside(vec3 p) { return sdTorus(p, vec2(0.7, 0.25)) < 0.0; }
vec3 surface(int piece, vec2 uv) {
    return turned(vec2(0.7, 0.0) + 0.25 * onCircle(TAU * uv.x), uv.y);
}
bool holds(vec3 p, vec4 value) {
    AGREES(vec3, sdgTorus(at, vec2(0.7, 0.25)), sdTorus(at, vec2(0.7, 0.25)))
}

//! sdgLink(p, vec2(0.45, 0.2), 0.35)
const int PIECES = 4;
bool inside(vec3 p) { return sdLink(p, vec2(0.45, 0.2), 0.35) < 0.0; }
vec3 surface(int piece, vec2 uv) {
    vec2 tube = vec2(0.45, 0.0) + 0.2 * onCircle(TAU * uv.y);
    vec2 point = vec2(tube.x, 0.7 * uv.x - 0.35);
    if (piece < 2) point = vec2(0.0, 0.35) + tube.x * onCircle(PI * uv.x);
    return vec3(piece % 2 == 0 ? point : -point, tube.y);
}
bool holds(vec3 p, vec4 value) {
    AGREES(vec3, sdgLink(at, vec2(0.45, 0.2), 0.35), sdLink(at, vec2(0.45, 0.2), 0.35))
}

//! sdgCapsule(p, 0.4, 0.7)
const int PIECES = 3;
bool inside(vec3 p) { return sdCapsule(p, 0.4, 0.7) < 0.0; }
vec3 surface(int piece, vec2 uv) { return turned(roundCone(piece, uv.x, 0.4, 0.4, 0.7), uv.y); }
bool holds(vec3 p, vec4 value) {
    AGREES(vec3, sdgCapsule(at, 0.4, 0.7), sdCapsule(at, 0.4, 0.7))
}

//! sdgCapsuleBetween(p, vec3(-0.1, -0.3, -0.5), vec3(0.3, 0.3, 0.7), 0.4)
const int PIECES = 3;
bool inside(vec3 p) {
    return sdCapsuleBetween(p, A, B, 0.4) < 0.0;
}
vec3 surface(int piece, vec2 uv) {
    return laid(turned(roundCone(piece, uv.x, 0.4, 0.4, 0.7), uv.y));
}
bool holds(vec3 p, vec4 value) {
    AGREES(vec3, sdgCapsuleBetween(at, A, B, 0.4),
        sdCapsuleBetween(at, A, B, 0.4))
}

//! sdgCapsuleBetween(p, vec3(0.0), vec3(0.0), 0.6)
vec4 expected(vec3 p) { return vec4(length(p) - 0.6, normalize(p)); }

//! sdgCylinder(p, 0.5, 0.7)
const int PIECES = 3;
bool inside(vec3 p) { return sdCylinder(p, 0.5, 0.7) < 0.0; }
vec3 surface(int piece, vec2 uv) { return turned(frustum(piece, uv.x, 0.5, 0.5, 0.7), uv.y); }
bool holds(vec3 p, vec4 value) {
    AGREES(vec3, sdgCylinder(at, 0.5, 0.7), sdCylinder(at, 0.5, 0.7))
}

//! sdgCylinderBetween(p, vec3(-0.1, -0.3, -0.5), vec3(0.3, 0.3, 0.7), 0.5)
const int PIECES = 3;
bool inside(vec3 p) {
    return sdCylinderBetween(p, A, B, 0.5) < 0.0;
}
vec3 surface(int piece, vec2 uv) { return laid(turned(frustum(piece, uv.x, 0.5, 0.5, 0.7), uv.y)); }
bool holds(vec3 p, vec4 value) {
    AGREES(vec3, sdgCylinderBetween(at, A, B, 0.5),
        sdCylinderBetween(at, A, B, 0.5))
}

//! sdgCappedCone(p, 0.75, 0.35, 0.7)
const int PIECES = 3;
bool inside(vec3 p) { return sdCappedCone(p, 0.75, 0.35, 0.7) < 0.0; }
vec3 surface(int piece, vec2 uv) { return turned(frustum(piece, uv.x, 0.75, 0.35, 0.7), uv.y); }
bool holds(vec3 p, vec4 value) {
    AGREES(vec3, sdgCappedCone(at, 0.75, 0.35, 0.7), sdCappedCone(at, 0.75, 0.35, 0.7))
}

//! sdgCappedConeBetween(p, vec3(-0.1, -0.3, -0.5), vec3(0.3, 0.3, 0.7), 0.75, 0.35)
const int PIECES = 3;
bool inside(vec3 p) {
    return sdCappedConeBetween(p, A, B, 0.75, 0.35) < 0.0;
}
vec3 surface(int piece, vec2 uv) {
    return laid(turned(frustum(piece, uv.x, 0.75, 0.35, 0.7), uv.y));
}
bool holds(vec3 p, vec4 value) {
    AGREES(vec3, sdgCappedConeBetween(at, A, B, 0.75, 0.35),
        sdCappedConeBetween(at, A, B, 0.75, 0.35))
}

//! sdgCappedCone(p, 0.8, 0.0, 0.7)
const int PIECES = 2;
bool inside(vec3 p) { return sdCappedCone(p, 0.8, 0.0, 0.7) < 0.0; }
vec3 surface(int piece, vec2 uv) { return turned(frustum(piece, uv.x, 0.8, 0.0, 0.7), uv.y); }
bool holds(vec3 p, vec4 value) {
    AGREES(vec3, sdgCappedCone(at, 0.8, 0.0, 0.7), sdCappedCone(at, 0.8, 0.0, 0.7))
}

//! sdgRoundCone(p, 0.55, 0.2, 0.7)
const int PIECES = 3;
bool inside(vec3 p) { return sdRoundCone(p, 0.55, 0.2, 0.7) < 0.0; }
vec3 surface(int piece, vec2 uv) { return turned(roundCone(piece, uv.x, 0.55, 0.2, 0.7), uv.y); }
bool holds(vec3 p, vec4 value) {
    AGREES(vec3, sdgRoundCone(at, 0.55, 0.2, 0.7), sdRoundCone(at, 0.55, 0.2, 0.7))
}

//! sdgRoundConeBetween(p, vec3(-0.1, -0.3, -0.5), vec3(0.3, 0.3, 0.7), 0.55, 0.2)
const int PIECES = 3;
bool inside(vec3 p) {
    return sdRoundConeBetween(p, A, B, 0.55, 0.2) < 0.0;
}
vec3 surface(int piece, vec2 uv) {
    return laid(turned(roundCone(piece, uv.x, 0.55, 0.2, 0.7), uv.y));
}
bool holds(vec3 p, vec4 value) {
    AGREES(vec3, sdgRoundConeBetween(at, A, B, 0.55, 0.2),
        sdRoundConeBetween(at, A, B, 0.55, 0.2))
}

//! sdgRoundCone(p, 0.8, 0.2, 0.1)
vec4 expected(vec3 p) {
    return vec4(length(p + vec3(0.0, 0.1, 0.0)) - 0.8, normalize(p + vec3(0.0, 0.1, 0.0)));
}

//! sdgEllipsoid(p, vec3(0.95, 0.45, 0.6))
const int PIECES = 6;
bool inside(vec3 p) { return sdEllipsoid(p, vec3(0.95, 0.45, 0.6)) < 0.0; }
vec3 surface(int piece, vec2 uv) {
    return vec3(0.95, 0.45, 0.6) * normalize(boxFace(piece, uv, vec3(1.0)));
}
bool holds(vec3 p, vec4 value) {
    AGREES(vec3, sdgEllipsoid(at, vec3(0.95, 0.45, 0.6)), sdEllipsoid(at, vec3(0.95, 0.45, 0.6)))
}

//! sdgEllipsoid(p, vec3(0.7))
vec4 expected(vec3 p) { return vec4(length(p) - 0.7, normalize(p)); }

//! opgRound(sdgBox(p, vec3(0.8, 0.3, 0.6)), 0.2)
bool inside(vec3 p) { return opRound(sdBox(p, vec3(0.8, 0.3, 0.6)), 0.2) < 0.0; }
bool holds(vec3 p, vec4 value) {
    return abs(value.x - opRound(sdBox(p, vec3(0.8, 0.3, 0.6)), 0.2)) < 1e-5;
}

//! opgOnion(sdgBox(p, vec3(0.8, 0.3, 0.6)), 0.1)
bool inside(vec3 p) { return opOnion(sdBox(p, vec3(0.8, 0.3, 0.6)), 0.1) < 0.0; }
bool holds(vec3 p, vec4 value) {
    return abs(value.x - opOnion(sdBox(p, vec3(0.8, 0.3, 0.6)), 0.1)) < 1e-5;
}

//! opgUnion(sdgBox(p, vec3(0.8, 0.3, 0.6)), sdgSphere(p, 0.6))
bool inside(vec3 p) { return opUnion(sdBox(p, vec3(0.8, 0.3, 0.6)), sdSphere(p, 0.6)) < 0.0; }
bool holds(vec3 p, vec4 value) {
    return abs(value.x - opUnion(sdBox(p, vec3(0.8, 0.3, 0.6)), sdSphere(p, 0.6))) < 1e-5;
}

//! opgSmoothUnion(sdgBox(p, vec3(0.8, 0.3, 0.6)), sdgSphere(p, 0.6), 0.4)
bool inside(vec3 p) {
    return opSmoothUnion(sdBox(p, vec3(0.8, 0.3, 0.6)), sdSphere(p, 0.6), 0.4) < 0.0;
}
bool holds(vec3 p, vec4 value) {
    float twin = opSmoothUnion(sdBox(p, vec3(0.8, 0.3, 0.6)), sdSphere(p, 0.6), 0.4);
    return abs(value.x - twin) < 1e-5;
}

//! opgSmoothUnion(sdgBox(p, vec3(0.8, 0.3, 0.6)), sdgSphere(p, 0.6), 0.0)
bool inside(vec3 p) {
    return opSmoothUnion(sdBox(p, vec3(0.8, 0.3, 0.6)), sdSphere(p, 0.6), 0.0) < 0.0;
}
bool holds(vec3 p, vec4 value) {
    float twin = opSmoothUnion(sdBox(p, vec3(0.8, 0.3, 0.6)), sdSphere(p, 0.6), 0.0);
    return abs(value.x - twin) < 1e-5;
}

//! opgRound2D(sdgBox2D(p, vec2(0.8, 0.3)), 0.2)
bool inside(vec2 p) { return opRound(sdBox2D(p, vec2(0.8, 0.3)), 0.2) < 0.0; }
bool holds(vec2 p, vec3 value) {
    return abs(value.x - opRound(sdBox2D(p, vec2(0.8, 0.3)), 0.2)) < 1e-5;
}

//! opgOnion2D(sdgBox2D(p, vec2(0.8, 0.3)), 0.1)
bool inside(vec2 p) { return opOnion(sdBox2D(p, vec2(0.8, 0.3)), 0.1) < 0.0; }
bool holds(vec2 p, vec3 value) {
    return abs(value.x - opOnion(sdBox2D(p, vec2(0.8, 0.3)), 0.1)) < 1e-5;
}

//! opgUnion2D(sdgBox2D(p, vec2(0.8, 0.3)), sdgCircle(p, 0.6))
bool inside(vec2 p) { return opUnion(sdBox2D(p, vec2(0.8, 0.3)), sdCircle(p, 0.6)) < 0.0; }
bool holds(vec2 p, vec3 value) {
    return abs(value.x - opUnion(sdBox2D(p, vec2(0.8, 0.3)), sdCircle(p, 0.6))) < 1e-5;
}

//! opgSmoothUnion2D(sdgBox2D(p, vec2(0.8, 0.3)), sdgCircle(p, 0.6), 0.4)
bool inside(vec2 p) {
    return opSmoothUnion(sdBox2D(p, vec2(0.8, 0.3)), sdCircle(p, 0.6), 0.4) < 0.0;
}
bool holds(vec2 p, vec3 value) {
    float twin = opSmoothUnion(sdBox2D(p, vec2(0.8, 0.3)), sdCircle(p, 0.6), 0.4);
    return abs(value.x - twin) < 1e-5;
}

//! opgSmoothUnion2D(sdgBox2D(p, vec2(0.8, 0.3)), sdgCircle(p, 0.6), 0.0)
bool inside(vec2 p) {
    return opSmoothUnion(sdBox2D(p, vec2(0.8, 0.3)), sdCircle(p, 0.6), 0.0) < 0.0;
}
bool holds(vec2 p, vec3 value) {
    float twin = opSmoothUnion(sdBox2D(p, vec2(0.8, 0.3)), sdCircle(p, 0.6), 0.0);
    return abs(value.x - twin) < 1e-5;
}

//! sdgRoundBox(p, vec3(0.4, 0.9, 0.4), 1.0)
vec4 expected(vec3 p) { return sdgCapsule(p, 0.4, 0.5); }
