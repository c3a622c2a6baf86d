// Every case has a `surface`, so these may follow it.
vec2 surface(int piece, float t);

// The angle through which a piece of the outline turns, as seen from `p`.
float sweep(vec2 p, int piece) {
    float angle = 0.0;
    vec2 from = surface(piece, 0.0) - p;
    for (int i = 1; i <= 96; i++) {
        vec2 to = surface(piece, float(i) / 96.0) - p;
        angle += atan(from.x * to.y - from.y * to.x, dot(from, to));
        from = to;
    }
    return angle;
}

// Whether an outline whose pieces follow each other winds around `p`.
bool enclosed(vec2 p, int pieces) {
    float angle = 0.0;
    for (int piece = 0; piece < pieces; piece++) angle += sweep(p, piece);
    return abs(angle) > PI;
}

// The edges between the case's `CORNERS`.
#define POLYGON mix(CORNERS[piece], CORNERS[(piece + 1) % PIECES], t)

// Gives the odd pieces the mirror image of the even ones, run backwards.
#define MIRRORED(right) \
    (piece % 2 == 0 ? right(piece / 2, t) : vec2(-1.0, 1.0) * right(piece / 2, 1.0 - t))

// The point at `angle` anticlockwise from +y.
vec2 polar(float r, float angle) {
    return r * onCircle(0.5 * PI + angle);
}

// Along an arc about `center`, anticlockwise from `from` to the direction of `to`.
vec2 arc(vec2 center, vec2 from, vec2 to, float t) {
    vec2 a = from - center;
    vec2 b = to - center;
    return center + spun(a, t * mod(atan(a.x * b.y - a.y * b.x, dot(a, b)), TAU));
}

vec2 quadratic(vec2 a, vec2 b, vec2 c, float t) {
    return mix(mix(a, b, t), mix(b, c, t), t);
}

vec2 cubic(vec2 a, vec2 b, vec2 c, vec2 d, float t) {
    return mix(quadratic(a, b, c, t), quadratic(b, c, d, t), t);
}

// The two sides of each point of a star.
vec2 starEdge(int piece, float t, int points, float tip, float notch) {
    float angle = PI / float(points);
    vec2 radii = piece % 2 == 0 ? vec2(tip, notch) : vec2(notch, tip);
    return mix(polar(radii.x, float(piece) * angle), polar(radii.y, float(piece + 1) * angle), t);
}

vec2 polygonEdge(int piece, float t, int sides, float r) {
    float angle = TAU / float(sides);
    return mix(polar(r, float(piece) * angle), polar(r, float(piece + 1) * angle), t);
}

// Eight pieces: a corner and then a side, anticlockwise from the top right.
vec2 roundBox(int piece, float t, vec2 halfSize, vec4 roundings) {
    int corner = (piece + 1) / 2 % 4;
    int before = piece / 2;
    float angle = 0.5 * PI * float(before);
    vec2 center = sign(onCircle(angle + 0.25 * PI)) * (halfSize - roundings[before]);
    if (piece % 2 == 0) return center + roundings[before] * onCircle(angle + 0.5 * PI * t);
    vec2 next = sign(onCircle(angle + 0.75 * PI)) * (halfSize - roundings[corner]);
    vec2 outward = onCircle(angle + 0.5 * PI);
    return mix(center + roundings[before] * outward, next + roundings[corner] * outward, t);
}

// Four pieces for each arm: half of its end with a corner, a side, and their mirror images.
vec2 crossOutline(int piece, float t, float r, float side, float rounding) {
    vec2 center = vec2(r, side) - rounding;
    vec2 flip = vec2(1.0, piece % 4 < 2 ? 1.0 : -1.0);
    float along = piece % 4 < 2 ? t : 1.0 - t;
    vec2 point = mix(vec2(center.x, side), vec2(side), along);
    if (piece % 2 == 0) {
        point = along < 0.5 ? vec2(r, 2.0 * along * center.y)
                            : center + rounding * onCircle(PI * (along - 0.5));
    }
    return spun(flip * point, 0.5 * PI * float(piece / 4));
}

//! sdCircle(p, 0.7)
const int PIECES = 1;
vec2 surface(int piece, float t) { return 0.7 * onCircle(TAU * t); }
bool inside(vec2 p) { return length(p) < 0.7; }

//! sdHalfPlane(p, vec2(0.6, 0.8), 0.2)
const int PIECES = 1;
vec2 surface(int piece, float t) { return mix(vec2(-3.88, 3.16), vec2(4.12, -2.84), t); }
bool inside(vec2 p) { return p.y < 0.25 - 0.75 * p.x; }

//! sdSlab2D(p, 0.4)
const int PIECES = 2;
vec2 surface(int piece, float t) { return vec2(6.0 * t - 3.0, piece == 0 ? 0.4 : -0.4); }
bool inside(vec2 p) { return p.y > -0.4 && p.y < 0.4; }

//! sdCorner(p)
const int PIECES = 2;
vec2 surface(int piece, float t) { return piece == 0 ? vec2(-3.0 * t, 0.0) : vec2(0.0, -3.0 * t); }
bool inside(vec2 p) { return p.x < 0.0 && p.y < 0.0; }

//! sdBox2D(p, vec2(0.7, 0.4))
const int PIECES = 4;
const vec2 CORNERS[4] = vec2[4](
    vec2(0.7, 0.4), vec2(-0.7, 0.4), vec2(-0.7, -0.4), vec2(0.7, -0.4));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdBoxBound2D(p, vec2(0.7, 0.4))
const int PIECES = 4;
const vec2 CORNERS[4] = vec2[4](
    vec2(0.7, 0.4), vec2(-0.7, 0.4), vec2(-0.7, -0.4), vec2(0.7, -0.4));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdRoundBox2D(p, vec2(0.7, 0.5), 0.2)
const int PIECES = 8;
vec2 surface(int piece, float t) { return roundBox(piece, t, vec2(0.7, 0.5), vec4(0.2)); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdRoundBox2D(p, vec2(0.4, 0.8), 2.0)
const int PIECES = 8;
vec2 surface(int piece, float t) { return roundBox(piece, t, vec2(0.4, 0.8), vec4(0.4)); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdUnevenRoundBox2D(p, vec2(0.7, 0.5), vec4(0.5, 0.1, 0.3, 0.0))
const int PIECES = 8;
vec2 surface(int piece, float t) {
    return roundBox(piece, t, vec2(0.7, 0.5), vec4(0.5, 0.1, 0.3, 0.0));
}
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdBoxBetween2D(p, vec2(-0.3, -0.4), vec2(0.6, 0.8), 0.25)
const int PIECES = 4;
const vec2 CORNERS[4] = vec2[4](
    vec2(-0.1, -0.55), vec2(0.8, 0.65), vec2(0.4, 0.95), vec2(-0.5, -0.25));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdBoxBetween2D(p, vec2(0.5), vec2(0.5), 0.25)
const int PIECES = 1;
vec2 surface(int piece, float t) { return mix(vec2(0.25, 0.5), vec2(0.75, 0.5), t); }

//! sdSegment2D(p, vec2(-0.6, -0.4), vec2(0.6, 0.5))
const int PIECES = 1;
vec2 surface(int piece, float t) { return mix(vec2(-0.6, -0.4), vec2(0.6, 0.5), t); }

//! sdSegment2D(p, vec2(0.5), vec2(0.5))
const int PIECES = 1;
vec2 surface(int piece, float t) { return vec2(0.5); }

//! sdPolygonEdge(p, vec2(0.75, -0.5), vec2(0.0, 1.0), sdPolygonEdge(p, vec2(-1.0, -0.5), vec2(0.0, 0.0), sdPolygonEdge(p, vec2(0.75, -0.5), vec2(0.0, 0.0), sdPolygonEdge(p, vec2(0.0, 1.0), vec2(-1.0, -0.5), 1.0e9))))
// A dart with its corners level with the grid's points, and its edges out of order and direction.
const int PIECES = 4;
const vec2 CORNERS[4] = vec2[4](
    vec2(0.0, 1.0), vec2(-1.0, -0.5), vec2(0.0, 0.0), vec2(0.75, -0.5));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdTriangle2D(p, vec2(-0.7, -0.5), vec2(0.8, -0.2), vec2(-0.1, 0.7))
const int PIECES = 3;
const vec2 CORNERS[3] = vec2[3](
    vec2(-0.7, -0.5), vec2(0.8, -0.2), vec2(-0.1, 0.7));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdTriangle2D(p, vec2(-0.5, -0.5), vec2(0.0, 1.0), vec2(1.0, -0.5))
const int PIECES = 3;
const vec2 CORNERS[3] = vec2[3](
    vec2(-0.5, -0.5), vec2(0.0, 1.0), vec2(1.0, -0.5));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdTriangle2D(p, vec2(-0.5), vec2(-0.5), vec2(0.5))
const int PIECES = 1;
vec2 surface(int piece, float t) { return mix(vec2(-0.5), vec2(0.5), t); }

//! sdQuad2D(p, vec2(-0.7, -0.5), vec2(0.5, -0.7), vec2(0.8, 0.6), vec2(-0.4, 0.4))
const int PIECES = 4;
const vec2 CORNERS[4] = vec2[4](
    vec2(-0.7, -0.5), vec2(0.5, -0.7), vec2(0.8, 0.6), vec2(-0.4, 0.4));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdQuad2D(p, vec2(-0.8, -0.6), vec2(0.7, 0.8), vec2(0.9, -0.7), vec2(-0.6, 0.5))
const int PIECES = 4;
const vec2 CORNERS[4] = vec2[4](
    vec2(-0.8, -0.6), vec2(0.7, 0.8), vec2(0.9, -0.7), vec2(-0.6, 0.5));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdChamferBox2D(p, vec2(0.7, 0.5), 0.2)
const int PIECES = 8;
const vec2 CORNERS[8] = vec2[8](
    vec2(0.7, 0.3), vec2(0.5, 0.5), vec2(-0.5, 0.5), vec2(-0.7, 0.3), vec2(-0.7, -0.3),
    vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.7, -0.3));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdChamferBox2D(p, vec2(0.7, 0.4), 0.0)
const int PIECES = 4;
const vec2 CORNERS[4] = vec2[4](
    vec2(0.7, 0.4), vec2(-0.7, 0.4), vec2(-0.7, -0.4), vec2(0.7, -0.4));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdChamferBox2D(p, vec2(0.7, 0.4), 1.0)
const int PIECES = 6;
const vec2 CORNERS[6] = vec2[6](
    vec2(0.7, 0.0), vec2(0.3, 0.4), vec2(-0.3, 0.4), vec2(-0.7, 0.0), vec2(-0.3, -0.4),
    vec2(0.3, -0.4));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdRhombus2D(p, vec2(0.8, 0.5))
const int PIECES = 4;
const vec2 CORNERS[4] = vec2[4](
    vec2(0.8, 0.0), vec2(0.0, 0.5), vec2(-0.8, 0.0), vec2(0.0, -0.5));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdTrapezoid(p, 0.8, 0.4, 0.5)
const int PIECES = 4;
const vec2 CORNERS[4] = vec2[4](
    vec2(0.8, -0.5), vec2(0.4, 0.5), vec2(-0.4, 0.5), vec2(-0.8, -0.5));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdTrapezoid(p, 0.0, 0.6, 0.9)
const int PIECES = 3;
const vec2 CORNERS[3] = vec2[3](
    vec2(0.0, -0.9), vec2(0.6, 0.9), vec2(-0.6, 0.9));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdParallelogram(p, vec2(0.6, 0.4), 0.25)
const int PIECES = 4;
const vec2 CORNERS[4] = vec2[4](
    vec2(0.85, 0.4), vec2(-0.35, 0.4), vec2(-0.85, -0.4), vec2(0.35, -0.4));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdIsoscelesTriangle(p, vec2(0.5, 0.7))
const int PIECES = 3;
const vec2 CORNERS[3] = vec2[3](
    vec2(0.0, 0.7), vec2(-0.5, -0.7), vec2(0.5, -0.7));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdStar(p, 0.8, 0.4, 7)
const int PIECES = 14;
vec2 surface(int piece, float t) { return starEdge(piece, t, 7, 0.8, 0.4); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdStar(p, 0.3, 0.9, 2)
const int PIECES = 4;
vec2 surface(int piece, float t) { return starEdge(piece, t, 2, 0.3, 0.9); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdRegularPolygon(p, 0.8, 7)
const int PIECES = 7;
vec2 surface(int piece, float t) { return polygonEdge(piece, t, 7, 0.8); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdRegularPolygon(p, 0.8, 0)
const int PIECES = 3;
vec2 surface(int piece, float t) { return polygonEdge(piece, t, 3, 0.8); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdEquilateralTriangle(p, 0.8)
const int PIECES = 3;
vec2 surface(int piece, float t) { return polygonEdge(piece, t, 3, 0.8); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdPentagon(p, 0.8)
const int PIECES = 5;
vec2 surface(int piece, float t) { return polygonEdge(piece, t, 5, 0.8); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdHexagon(p, 0.8)
const int PIECES = 6;
vec2 surface(int piece, float t) { return polygonEdge(piece, t, 6, 0.8); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdOctagon(p, 0.8)
const int PIECES = 8;
vec2 surface(int piece, float t) { return polygonEdge(piece, t, 8, 0.8); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdPentagram(p, 0.8)
const int PIECES = 10;
vec2 surface(int piece, float t) {
    // Diagonals cut each other in the golden ratio.
    float tip = TAU / 5.0 * float(piece / 2);
    float other = tip + (piece % 2 == 0 ? 0.4 : -0.4) * TAU;
    return mix(polar(0.8, tip), polar(0.8, other), 0.381966 * (piece % 2 == 0 ? t : 1.0 - t));
}
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdHexagram(p, 0.8)
const int PIECES = 12;
vec2 surface(int piece, float t) {
    // The triangles cut each other's sides in thirds.
    float tip = TAU / 6.0 * float(piece / 2);
    float other = tip + (piece % 2 == 0 ? TAU : -TAU) / 3.0;
    return mix(polar(0.8, tip), polar(0.8, other), (piece % 2 == 0 ? t : 1.0 - t) / 3.0);
}
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdCross(p, 0.8, 0.25, 0.08)
const int PIECES = 16;
vec2 surface(int piece, float t) { return crossOutline(piece, t, 0.8, 0.25, 0.08); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdCross(p, 0.9, 0.7, 0.0)
const int PIECES = 16;
vec2 surface(int piece, float t) { return crossOutline(piece, t, 0.9, 0.7, 0.0); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdCross(p, 0.9, 0.6, 1.0)
const int PIECES = 16;
vec2 surface(int piece, float t) { return crossOutline(piece, t, 0.9, 0.6, 0.3); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdRoundedX(p, 0.9, 0.18)
const int PIECES = 16;
vec2 surface(int piece, float t) {
    return spun(crossOutline(piece, t, 0.9, 0.18, 0.18), 0.25 * PI);
}
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdStairs(p, vec2(0.8, 0.6), 4)
const int PIECES = 10;
const vec2 CORNERS[10] = vec2[10](
    vec2(-0.8, -0.6), vec2(-0.8, -0.3), vec2(-0.4, -0.3), vec2(-0.4, 0.0), vec2(0.0, 0.0),
    vec2(0.0, 0.3), vec2(0.4, 0.3), vec2(0.4, 0.6), vec2(0.8, 0.6), vec2(0.8, -0.6));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdStairs(p, vec2(0.3, 1.5), 3)
const int PIECES = 8;
const vec2 CORNERS[8] = vec2[8](
    vec2(-0.3, -1.5), vec2(-0.3, -0.5), vec2(-0.1, -0.5), vec2(-0.1, 0.5), vec2(0.1, 0.5),
    vec2(0.1, 1.5), vec2(0.3, 1.5), vec2(0.3, -1.5));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdStairs(p, vec2(0.7, 0.4), 1)
const int PIECES = 4;
const vec2 CORNERS[4] = vec2[4](
    vec2(0.7, 0.4), vec2(-0.7, 0.4), vec2(-0.7, -0.4), vec2(0.7, -0.4));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdCoolS(p, 1.0)
const int PIECES = 16;
const vec2 PATH[10] = vec2[10](
    vec2(0, 5), vec2(2, 3), vec2(2, 1), vec2(1, 0), vec2(2, -1), vec2(2, -3), vec2(0, -5),
    vec2(0, 3), vec2(0, 1), vec2(1, 0));
vec2 surface(int piece, float t) {
    // Half of the outline and one stroke, and then the same turned over.
    int from = piece % 8 < 6 ? piece % 8 : piece % 8 + 1;
    return (piece < 8 ? 0.2 : -0.2) * mix(PATH[from], PATH[from + 1], t);
}
bool inside(vec2 p) {
    float angle = 0.0;
    for (int piece = 0; piece < 6; piece++) angle += sweep(p, piece) + sweep(p, piece + 8);
    return abs(angle) > PI;
}

//! sdCapsuleBetween2D(p, vec2(-0.3, -0.4), vec2(0.6, 0.8), 0.25)
const int PIECES = 8;
vec2 surface(int piece, float t) {
    vec2 level = roundBox(piece, t, vec2(1.0, 0.25), vec4(0.25));
    return vec2(0.15, 0.2) + spun(level, atan(4.0, 3.0));
}
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdUnevenCapsule(p, 0.7, 0.1, 0.5)
const int PIECES = 6;
vec2 right(int piece, float t) {
    // The common tangent makes a 3-4-5 triangle with the line between the centres.
    vec2 bottom = vec2(0.56, -0.08);
    vec2 top = vec2(0.08, 0.56);
    if (piece == 0) return arc(vec2(0.0, -0.5), vec2(0.0, -1.2), bottom, t);
    return piece == 1 ? mix(bottom, top, t) : arc(vec2(0.0, 0.5), top, vec2(0.0, 0.6), t);
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdUnevenCapsule(p, 0.1, 0.8, 0.2)
const int PIECES = 1;
vec2 surface(int piece, float t) { return vec2(0.0, 0.2) + 0.8 * onCircle(TAU * t); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdUnevenCapsule(p, 0.5, 0.5, 0.0)
const int PIECES = 1;
vec2 surface(int piece, float t) { return 0.5 * onCircle(TAU * t); }
bool inside(vec2 p) { return length(p) < 0.5; }

//! sdPie(p, 0.8, 1.0)
const int PIECES = 4;
vec2 right(int piece, float t) {
    return piece == 0 ? polar(0.8 * t, -1.0) : polar(0.8, t - 1.0);
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdPie(p, 0.8, 2.5)
const int PIECES = 4;
vec2 right(int piece, float t) {
    return piece == 0 ? polar(0.8 * t, -2.5) : polar(0.8, 2.5 * (t - 1.0));
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdPie(p, 0.8, 3.2)
const int PIECES = 1;
vec2 surface(int piece, float t) { return 0.8 * onCircle(TAU * t); }
bool inside(vec2 p) { return length(p) < 0.8; }

//! sdCutDisk(p, 1.0, -0.6)
const int PIECES = 4;
vec2 right(int piece, float t) {
    vec2 corner = vec2(0.8, -0.6);
    return piece == 0 ? corner * vec2(t, 1.0) : arc(vec2(0.0), corner, vec2(0.0, 1.0), t);
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdCutDisk(p, 1.0, 0.6)
const int PIECES = 4;
vec2 right(int piece, float t) {
    vec2 corner = vec2(0.8, 0.6);
    return piece == 0 ? corner * vec2(t, 1.0) : arc(vec2(0.0), corner, vec2(0.0, 1.0), t);
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdCutDisk(p, 0.8, -1.0)
const int PIECES = 1;
vec2 surface(int piece, float t) { return 0.8 * onCircle(TAU * t); }
bool inside(vec2 p) { return length(p) < 0.8; }

//! sdCutDisk(p, 0.8, 1.0)
const int PIECES = 1;
vec2 surface(int piece, float t) { return vec2(0.0, 0.8); }

//! sdArc(p, 0.7, 2.0, 0.12)
const int PIECES = 6;
vec2 right(int piece, float t) {
    if (piece == 0) return polar(0.58, -2.0 * t);
    if (piece == 1) return polar(0.7, -2.0) - polar(0.12, PI * t - 2.0);
    return polar(0.82, 2.0 * (t - 1.0));
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdArc(p, 0.7, 4.0, 0.15)
const int PIECES = 2;
vec2 surface(int piece, float t) { return (piece == 0 ? 0.55 : 0.85) * onCircle(TAU * t); }
bool inside(vec2 p) { return length(p) > 0.55 && length(p) < 0.85; }

//! sdHorseshoe(p, 0.6, 1.9, 0.2, 0.55)
const int PIECES = 10;
vec2 right(int piece, float t) {
    vec2 inner = polar(0.4, -1.9);
    vec2 outer = polar(0.8, -1.9);
    vec2 leg = 0.55 * onCircle(-1.9);
    if (piece == 0) return polar(0.4, -1.9 * t);
    if (piece == 1) return inner + t * leg;
    if (piece == 2) return mix(inner, outer, t) + leg;
    return piece == 3 ? outer + (1.0 - t) * leg : polar(0.8, 1.9 * (t - 1.0));
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdHorseshoe(p, 0.6, 0.7, 0.2, 0.05)
const int PIECES = 10;
vec2 right(int piece, float t) {
    vec2 inner = polar(0.4, -0.7);
    vec2 outer = polar(0.8, -0.7);
    vec2 leg = 0.05 * onCircle(-0.7);
    if (piece == 0) return polar(0.4, -0.7 * t);
    if (piece == 1) return inner + t * leg;
    if (piece == 2) return mix(inner, outer, t) + leg;
    return piece == 3 ? outer + (1.0 - t) * leg : polar(0.8, 0.7 * (t - 1.0));
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdRing(p, 0.7, 0.9, 0.15)
const int PIECES = 6;
vec2 right(int piece, float t) {
    if (piece == 0) return polar(0.55, -0.9 * t);
    return piece == 1 ? polar(mix(0.55, 0.85, t), -0.9) : polar(0.85, 0.9 * (t - 1.0));
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdRing(p, 0.7, 3.0, 0.15)
const int PIECES = 6;
vec2 right(int piece, float t) {
    if (piece == 0) return polar(0.55, -3.0 * t);
    return piece == 1 ? polar(mix(0.55, 0.85, t), -3.0) : polar(0.85, 3.0 * (t - 1.0));
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdRing(p, 0.7, 3.2, 0.15)
const int PIECES = 2;
vec2 surface(int piece, float t) { return (piece == 0 ? 0.55 : 0.85) * onCircle(TAU * t); }
bool inside(vec2 p) { return length(p) > 0.55 && length(p) < 0.85; }

//! sdVesica2D(p, vec2(0.4, 0.8))
const int PIECES = 2;
vec2 right(int piece, float t) { return arc(vec2(-0.6, 0.0), vec2(0.0, -0.8), vec2(0.0, 0.8), t); }
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdVesica2D(p, vec2(0.8, 0.4))
const int PIECES = 2;
vec2 surface(int piece, float t) {
    vec2 side = arc(vec2(-0.6, 0.0), vec2(0.0, -0.8), vec2(0.0, 0.8), t);
    return piece == 0 ? side.yx : -side.yx;
}
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdVesica2D(p, vec2(0.7))
const int PIECES = 1;
vec2 surface(int piece, float t) { return 0.7 * onCircle(TAU * t); }
bool inside(vec2 p) { return length(p) < 0.7; }

//! sdVesica2D(p, vec2(0.0, 0.8))
const int PIECES = 1;
vec2 surface(int piece, float t) { return mix(vec2(0.0, -0.8), vec2(0.0, 0.8), t); }

//! sdVesicaBetween2D(p, vec2(-0.38, -0.44), vec2(0.58, 0.84), 0.4)
const int PIECES = 2;
vec2 surface(int piece, float t) {
    vec2 side = arc(vec2(-0.6, 0.0), vec2(0.0, -0.8), vec2(0.0, 0.8), t);
    return vec2(0.1, 0.2) + spun(side, PI * float(piece) - atan(0.75));
}
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdVesicaBetween2D(p, vec2(0.5), vec2(0.5), 0.3)
const int PIECES = 1;
vec2 surface(int piece, float t) { return vec2(0.5); }

//! sdMoon(p, 1.0, 0.8, 0.6)
const int PIECES = 4;
vec2 right(int piece, float t) {
    vec2 horn = vec2(0.8, 0.6);
    if (piece == 0) return arc(vec2(0.0), vec2(0.0, -1.0), horn, t);
    return arc(vec2(0.0, 0.6), vec2(0.0, -0.2), horn, t);
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return length(p) < 1.0 && distance(p, vec2(0.0, 0.6)) > 0.8; }

//! sdMoon(p, 0.75, 1.0, -1.25)
const int PIECES = 4;
vec2 right(int piece, float t) {
    vec2 horn = vec2(0.6, -0.45);
    if (piece == 0) return arc(vec2(0.0), horn, vec2(0.0, 0.75), t);
    return arc(vec2(0.0, -1.25), horn, vec2(0.0), t);
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return length(p) < 0.75 && distance(p, vec2(0.0, -1.25)) > 1.0; }

//! sdMoon(p, 0.85, 0.55, 0.0)
const int PIECES = 2;
vec2 surface(int piece, float t) { return (piece == 0 ? 0.55 : 0.85) * onCircle(TAU * t); }
bool inside(vec2 p) { return length(p) > 0.55 && length(p) < 0.85; }

//! sdMoon(p, 0.7, 0.3, 1.2)
const int PIECES = 1;
vec2 surface(int piece, float t) { return 0.7 * onCircle(TAU * t); }
bool inside(vec2 p) { return length(p) < 0.7; }

//! sdRoundedCross(p, vec2(0.5, 0.9), 0.1)
const int PIECES = 12;
vec2 surface(int piece, float t) {
    vec2 quadrant = sign(onCircle(0.5 * PI * (float(piece % 4) + 0.5)));
    vec2 center = vec2(1.0, 0.8);
    vec2 joint = vec2(0.46, 0.08);
    if (piece < 4) return quadrant * arc(center, vec2(0.1, 0.8), joint, t);
    if (piece < 8) return quadrant * arc(vec2(0.4, 0.0), vec2(0.5, 0.0), joint, t);
    return quadrant * (vec2(0.0, 0.8) + 0.1 * onCircle(0.5 * PI * t));
}
bool inside(vec2 p) {
    vec2 q = abs(p);
    bool isInTip = distance(q, vec2(0.4, 0.0)) < 0.1 || distance(q, vec2(0.0, 0.8)) < 0.1;
    return isInTip || (q.x < 0.46 && q.y < 0.8 && q.y > 4.0 / 3.0 * (q.x - 0.4)
                       && distance(q, vec2(1.0, 0.8)) > 0.9);
}

//! sdRoundedCross(p, vec2(1.6, 0.8), 0.0)
const int PIECES = 4;
vec2 surface(int piece, float t) {
    vec2 quadrant = sign(onCircle(0.5 * PI * (float(piece % 4) + 0.5)));
    return quadrant * arc(vec2(1.6, 2.0), vec2(0.0, 0.8), vec2(1.6, 0.0), t);
}
bool inside(vec2 p) {
    return abs(p.x) < 1.6 && abs(p.y) < 0.8 && distance(abs(p), vec2(1.6, 2.0)) > 2.0;
}

//! sdEgg(p, vec2(0.6, 0.8), 0.2)
const int PIECES = 6;
vec2 right(int piece, float t) {
    vec2 widest = vec2(0.6, -0.2);
    vec2 joint = vec2(0.12, 0.76);
    if (piece == 0) return arc(vec2(0.0, -0.2), vec2(0.0, -0.8), widest, t);
    if (piece == 1) return arc(vec2(-0.6, -0.2), widest, joint, t);
    return arc(vec2(0.0, 0.6), joint, vec2(0.0, 0.8), t);
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdEgg(p, vec2(0.7), 1.0)
const int PIECES = 1;
vec2 surface(int piece, float t) { return 0.7 * onCircle(TAU * t); }
bool inside(vec2 p) { return length(p) < 0.7; }

//! sdHeart(p, 1.207107)
const int PIECES = 4;
vec2 right(int piece, float t) {
    // The square's diagonals are 2 long, and its centre is lowered to centre the whole.
    vec2 point = piece == 0 ? vec2(t, t - 1.0) : arc(vec2(0.5), vec2(1.0, 0.0), vec2(0.0, 1.0), t);
    return point - vec2(0.0, 0.103553);
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdTunnel(p, vec2(0.55, 0.75))
const int PIECES = 6;
vec2 right(int piece, float t) {
    if (piece == 0) return vec2(0.55 * t, -0.75);
    if (piece == 1) return vec2(0.55, mix(-0.75, 0.2, t));
    return vec2(0.0, 0.2) + 0.55 * onCircle(0.5 * PI * t);
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdTunnel(p, vec2(1.0, 0.5))
const int PIECES = 4;
vec2 right(int piece, float t) {
    return piece == 0 ? vec2(t, -0.5) : vec2(0.0, -0.5) + onCircle(0.5 * PI * t);
}
vec2 surface(int piece, float t) { return MIRRORED(right); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdCircleWave(p, 0.4, 2.4)
const int PIECES = 13;
vec2 surface(int piece, float t) {
    // Each arc is the one before it, turned over about the point where they meet.
    vec2 first = polar(0.4, 2.4 * (1.0 - 2.0 * t)) - vec2(0.0, 0.4 * cos(2.4));
    float x = 2.0 * 0.4 * sin(2.4) * float(piece - 6) + first.x;
    return vec2(x, piece % 2 == 0 ? first.y : -first.y);
}
bool inside(vec2 p) {
    // The outline is closed far below.
    float angle = 0.0;
    for (int piece = 0; piece < PIECES; piece++) angle += sweep(p, piece);
    vec2 start = surface(0, 0.0) - p;
    vec2 end = surface(PIECES - 1, 1.0) - p;
    return abs(angle + atan(start.x, -start.y) - atan(end.x, -end.y)) > PI;
}

//! sdCircleWave(p, 0.5, 0.8)
const int PIECES = 13;
vec2 surface(int piece, float t) {
    // Each arc is the one before it, turned over about the point where they meet.
    vec2 first = polar(0.5, 0.8 * (1.0 - 2.0 * t)) - vec2(0.0, 0.5 * cos(0.8));
    float x = 2.0 * 0.5 * sin(0.8) * float(piece - 6) + first.x;
    return vec2(x, piece % 2 == 0 ? first.y : -first.y);
}
bool inside(vec2 p) {
    // The outline is closed far below.
    float angle = 0.0;
    for (int piece = 0; piece < PIECES; piece++) angle += sweep(p, piece);
    vec2 start = surface(0, 0.0) - p;
    vec2 end = surface(PIECES - 1, 1.0) - p;
    return abs(angle + atan(start.x, -start.y) - atan(end.x, -end.y)) > PI;
}

//! sdFlower(p, 0.9, 0.707107, 4)
const int PIECES = 4;
vec2 surface(int piece, float t) {
    vec2 petal = arc(vec2(0.0, 0.3875), vec2(0.5, 0.5), vec2(-0.5, 0.5), t);
    return spun(petal, 0.5 * PI * float(piece));
}
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdFlower(p, 0.9, 0.0, 6)
const int PIECES = 6;
vec2 surface(int piece, float t) {
    // Six circles around a seventh of the same size.
    vec2 touch = mix(polar(0.6, 0.0), polar(0.6, -TAU / 6.0), 0.5);
    vec2 petal = arc(vec2(0.0, 0.6), touch, vec2(-touch.x, touch.y), t);
    return spun(petal, TAU / 6.0 * float(piece));
}
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdFlower(p, 0.8, 0.8, 5)
const int PIECES = 1;
vec2 surface(int piece, float t) { return 0.8 * onCircle(TAU * t); }
bool inside(vec2 p) { return length(p) < 0.8; }

//! sdGear(p, 0.85, 0.55, 7)
const int PIECES = 28;
vec2 surface(int piece, float t) {
    float pitch = TAU / 7.0;
    vec2 point = polar(0.85, pitch * mix(-0.15, 0.15, t));
    if (piece % 4 == 1) point = mix(polar(0.85, 0.15 * pitch), polar(0.55, 0.3 * pitch), t);
    if (piece % 4 == 2) point = polar(0.55, pitch * mix(0.3, 0.7, t));
    if (piece % 4 == 3) point = mix(polar(0.55, 0.7 * pitch), polar(0.85, 0.85 * pitch), t);
    return spun(point, pitch * float(piece / 4));
}
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdGear(p, 0.85, 0.8, 3)
const int PIECES = 12;
vec2 surface(int piece, float t) {
    float pitch = TAU / 3.0;
    vec2 point = polar(0.85, pitch * mix(-0.15, 0.15, t));
    if (piece % 4 == 1) point = mix(polar(0.85, 0.15 * pitch), polar(0.8, 0.3 * pitch), t);
    if (piece % 4 == 2) point = polar(0.8, pitch * mix(0.3, 0.7, t));
    if (piece % 4 == 3) point = mix(polar(0.8, 0.7 * pitch), polar(0.85, 0.85 * pitch), t);
    return spun(point, pitch * float(piece / 4));
}
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdRays(p, 0.85, 0.35, 11)
const int PIECES = 11;
vec2 surface(int piece, float t) { return polar(mix(0.35, 0.85, t), TAU / 11.0 * float(piece)); }

//! sdRays(p, 0.85, 0.0, 1)
const int PIECES = 1;
vec2 surface(int piece, float t) { return mix(vec2(0.0), vec2(0.0, 0.85), t); }

//! sdEllipse(p, vec2(0.85, 0.45))
const int PIECES = 4;
vec2 surface(int piece, float t) {
    return vec2(0.85, 0.45) * onCircle(0.5 * PI * (float(piece) + t));
}
bool inside(vec2 p) { return length(p / vec2(0.85, 0.45)) < 1.0; }

//! sdEllipse(p, vec2(0.08, 1.5))
const int PIECES = 4;
vec2 surface(int piece, float t) {
    return vec2(0.08, 1.5) * onCircle(0.5 * PI * (float(piece) + t));
}
bool inside(vec2 p) { return length(p / vec2(0.08, 1.5)) < 1.0; }

//! sdEllipse(p, vec2(0.7, 0.7))
const int PIECES = 4;
vec2 surface(int piece, float t) {
    return vec2(0.7, 0.7) * onCircle(0.5 * PI * (float(piece) + t));
}
bool inside(vec2 p) { return length(p / vec2(0.7, 0.7)) < 1.0; }

//! sdEllipse(p, vec2(0.7, 0.7001))
const int PIECES = 4;
vec2 surface(int piece, float t) {
    return vec2(0.7, 0.7001) * onCircle(0.5 * PI * (float(piece) + t));
}
bool inside(vec2 p) { return length(p / vec2(0.7, 0.7001)) < 1.0; }

//! sdEllipse(p, vec2(0.8, 0.0))
const int PIECES = 1;
vec2 surface(int piece, float t) { return mix(vec2(-0.8, 0.0), vec2(0.8, 0.0), t); }

//! sdEllipse(p, vec2(0.0))
const int PIECES = 1;
vec2 surface(int piece, float t) { return vec2(0.0); }

//! sdParabola(p, 1.0)
const int PIECES = 2;
vec2 surface(int piece, float t) {
    float x = 2.0 * (float(piece) - t);
    return vec2(x, x * x);
}
bool inside(vec2 p) { return p.y > p.x * p.x; }

//! sdParabola(p, -20.0)
const int PIECES = 2;
vec2 surface(int piece, float t) {
    float x = 0.4 * (float(piece) - t);
    return vec2(x, -20.0 * x * x);
}
bool inside(vec2 p) { return p.y > -20.0 * p.x * p.x; }

//! sdParabola(p, 0.001)
const int PIECES = 2;
vec2 surface(int piece, float t) {
    float x = 3.0 * (float(piece) - t);
    return vec2(x, 0.001 * x * x);
}
bool inside(vec2 p) { return p.y > 0.001 * p.x * p.x; }

//! sdParabola(p, 0.0)
const int PIECES = 2;
vec2 surface(int piece, float t) {
    float x = 3.0 * (float(piece) - t);
    return vec2(x, 0.0);
}
bool inside(vec2 p) { return p.y > 0.0; }

//! sdParabolaSegment(p, vec2(0.7, 0.6))
const int PIECES = 2;
vec2 surface(int piece, float t) {
    return quadratic(vec2(-0.7, -0.6), vec2(0.0, 1.8), vec2(0.7, -0.6), 0.5 * (float(piece) + t));
}

//! sdParabolaSegment(p, vec2(0.0, 0.6))
const int PIECES = 1;
vec2 surface(int piece, float t) { return mix(vec2(0.0, -0.6), vec2(0.0, 0.6), t); }

//! sdParabolaSegment(p, vec2(0.7, 0.0))
const int PIECES = 1;
vec2 surface(int piece, float t) { return mix(vec2(-0.7, 0.0), vec2(0.7, 0.0), t); }

//! sdBlobbyCross(p, 1.1, 0.524264, 0.1)
const int PIECES = 8;
vec2 surface(int piece, float t) {
    // A Bézier curve from (1, 0) to (0, 1), moved out along its normal, and a cap on its start.
    vec2 control = vec2(0.1);
    vec2 tangent = normalize(mix(control - vec2(1.0, 0.0), vec2(0.0, 1.0) - control, t));
    vec2 point = quadratic(vec2(1.0, 0.0), control, vec2(0.0, 1.0), t)
               + 0.1 * vec2(tangent.y, -tangent.x);
    if (piece >= 4) point = arc(vec2(1.0, 0.0), vec2(1.0, 0.0) + 0.1 * normalize(vec2(0.1, -0.9)),
                                vec2(1.1, 0.9), t);
    return spun(point, 0.5 * PI * float(piece));
}
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdBlobbyCross(p, 1.0, 0.707107, 0.0)
const int PIECES = 4;
const vec2 CORNERS[4] = vec2[4](
    vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0));
vec2 surface(int piece, float t) { return POLYGON; }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdQuadraticCircle(p, 0.75)
const int PIECES = 4;
vec2 surface(int piece, float t) {
    vec2 first = quadratic(vec2(0.75, 0.0), vec2(0.75), vec2(0.0, 0.75), t);
    return spun(first, 0.5 * PI * float(piece));
}
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdHyperbola(p, vec2(0.25, 0.35))
const int PIECES = 4;
vec2 surface(int piece, float t) {
    vec2 quadrant = sign(onCircle(0.5 * PI * (float(piece % 4) + 0.5)));
    return quadrant * vec2(0.25 * cosh(3.0 * t), 0.35 * sinh(3.0 * t));
}
bool inside(vec2 p) { return p.x * p.x / (0.25 * 0.25) - p.y * p.y / (0.35 * 0.35) < 1.0; }

//! sdHyperbola(p, vec2(0.5, 0.1))
const int PIECES = 4;
vec2 surface(int piece, float t) {
    vec2 quadrant = sign(onCircle(0.5 * PI * (float(piece % 4) + 0.5)));
    return quadrant * vec2(0.5 * cosh(3.0 * t), 0.1 * sinh(3.0 * t));
}
bool inside(vec2 p) { return p.x * p.x / (0.5 * 0.5) - p.y * p.y / (0.1 * 0.1) < 1.0; }

//! sdHyperbola(p, vec2(0.0, 1.0))
const int PIECES = 1;
vec2 surface(int piece, float t) { return vec2(0.0, 6.0 * t - 3.0); }

//! sdQuadraticBezier(p, vec2(-0.8, -0.5), vec2(0.1, 1.5), vec2(0.7, -0.6))
const int PIECES = 8;
vec2 surface(int piece, float t) {
    float along = (float(piece) + t) / 8.0;
    return quadratic(vec2(-0.8, -0.5), vec2(0.1, 1.5), vec2(0.7, -0.6), along);
}

//! sdQuadraticBezier(p, vec2(-0.5, -0.5), vec2(0.0, 0.0), vec2(0.5, 0.5))
const int PIECES = 8;
vec2 surface(int piece, float t) {
    float along = (float(piece) + t) / 8.0;
    return quadratic(vec2(-0.5, -0.5), vec2(0.0, 0.0), vec2(0.5, 0.5), along);
}

//! sdQuadraticBezier(p, vec2(-0.5, 0.0), vec2(0.0, 0.001), vec2(0.5, 0.0))
const int PIECES = 8;
vec2 surface(int piece, float t) {
    float along = (float(piece) + t) / 8.0;
    return quadratic(vec2(-0.5, 0.0), vec2(0.0, 0.001), vec2(0.5, 0.0), along);
}

//! sdQuadraticBezier(p, vec2(-0.5, 0.0), vec2(1.5, 0.0), vec2(0.0, 0.0))
const int PIECES = 8;
vec2 surface(int piece, float t) {
    float along = (float(piece) + t) / 8.0;
    return quadratic(vec2(-0.5, 0.0), vec2(1.5, 0.0), vec2(0.0, 0.0), along);
}

//! sdQuadraticBezier(p, vec2(0.5), vec2(0.5), vec2(0.5))
const int PIECES = 8;
vec2 surface(int piece, float t) {
    float along = (float(piece) + t) / 8.0;
    return quadratic(vec2(0.5), vec2(0.5), vec2(0.5), along);
}

//! sdCubicBezier(p, vec2(-0.8, -0.5), vec2(-0.4, 1.8), vec2(0.4, -1.8), vec2(0.8, 0.5))
// An S.
const int PIECES = 8;
vec2 surface(int piece, float t) {
    float along = (float(piece) + t) / 8.0;
    return cubic(vec2(-0.8, -0.5), vec2(-0.4, 1.8), vec2(0.4, -1.8), vec2(0.8, 0.5), along);
}

//! sdCubicBezier(p, vec2(-0.8, -0.7), vec2(2.0, 1.2), vec2(-2.0, 1.2), vec2(0.8, -0.6))
// A loop.
const int PIECES = 8;
vec2 surface(int piece, float t) {
    float along = (float(piece) + t) / 8.0;
    return cubic(vec2(-0.8, -0.7), vec2(2.0, 1.2), vec2(-2.0, 1.2), vec2(0.8, -0.6), along);
}

//! sdCubicBezier(p, vec2(-1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0))
// A cusp.
const int PIECES = 8;
vec2 surface(int piece, float t) {
    float along = (float(piece) + t) / 8.0;
    return cubic(vec2(-1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), along);
}

//! sdCubicBezier(p, vec2(-0.75, 0.0), vec2(-0.25, 1.0), vec2(0.25, 1.0), vec2(0.75, 0.0))
// A parabola, with no cubic term.
const int PIECES = 8;
vec2 surface(int piece, float t) {
    float along = (float(piece) + t) / 8.0;
    return cubic(vec2(-0.75, 0.0), vec2(-0.25, 1.0), vec2(0.25, 1.0), vec2(0.75, 0.0), along);
}

//! sdCubicBezier(p, vec2(-0.75), vec2(-0.25), vec2(0.25), vec2(0.75))
// A straight line at an even pace.
const int PIECES = 8;
vec2 surface(int piece, float t) {
    float along = (float(piece) + t) / 8.0;
    return cubic(vec2(-0.75), vec2(-0.25), vec2(0.25), vec2(0.75), along);
}

//! sdCubicBezier(p, vec2(0.5), vec2(0.5), vec2(0.5), vec2(0.5))
// A point.
const int PIECES = 8;
vec2 surface(int piece, float t) {
    float along = (float(piece) + t) / 8.0;
    return cubic(vec2(0.5), vec2(0.5), vec2(0.5), vec2(0.5), along);
}

//! sdSpiral(p, 0.9, 3.0)
const int PIECES = 12;
vec2 surface(int piece, float t) {
    float along = (float(piece) + t) / 12.0;
    return polar(0.9 * along, 3.0 * TAU * along);
}

//! sdSpiral(p, 1.8, 1.3)
const int PIECES = 12;
vec2 surface(int piece, float t) {
    float along = (float(piece) + t) / 12.0;
    return polar(1.8 * along, 1.3 * TAU * along);
}

//! sdSpiral(p, 1.9, 0.3)
const int PIECES = 12;
vec2 surface(int piece, float t) {
    float along = (float(piece) + t) / 12.0;
    return polar(1.9 * along, 0.3 * TAU * along);
}

//! sdSpiral(p, 0.9, 0.0)
const int PIECES = 1;
vec2 surface(int piece, float t) { return mix(vec2(0.0), vec2(0.0, 0.9), t); }

//! sdSupershape(p, 0.9, 4.0, vec3(1.0))
// With these exponents it is a superellipse, and the ray from the origin meets it at a known place.
const int PIECES = 4;
vec2 surface(int piece, float t) { return polygonEdge(piece, t, 4, 0.9); }
bool inside(vec2 p) { return enclosed(p, PIECES); }
bool holds(vec2 p, float value) {
    vec2 hit = p - value * normalize(p);
    return abs(abs(hit.x) + abs(hit.y) - 0.9) < 1e-3;
}

//! sdSupershape(p, 0.85, 5.0, vec3(0.6, 1.0, 2.0))
const int PIECES = 10;
vec2 surface(int piece, float t) {
    float angle = PI * ((float(piece) + t) / 5.0 - 1.0);
    float sum = abs(cos(1.25 * angle)) + sin(1.25 * angle) * sin(1.25 * angle);
    return polar(0.85 * pow(sum, -1.0 / 0.6), angle);
}
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdKoch(p, 0.9, 0)
const int PIECES = 3;
vec2 surface(int piece, float t) { return polygonEdge(piece, t, 3, 0.9); }
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdKoch(p, 1.5, 2)
const int PIECES = 48;
// The ends of one of the four edges that replace an edge.
vec4 quarter(vec4 edge, int which) {
    vec2 first = mix(edge.xy, edge.zw, 1.0 / 3.0);
    vec2 second = mix(edge.xy, edge.zw, 2.0 / 3.0);
    vec2 spike = first + spun(second - first, -PI / 3.0);
    if (which < 2) return which == 0 ? vec4(edge.xy, first) : vec4(first, spike);
    return which == 2 ? vec4(spike, second) : vec4(second, edge.zw);
}
vec2 surface(int piece, float t) {
    vec4 side = vec4(polygonEdge(piece / 16, 0.0, 3, 1.5), polygonEdge(piece / 16, 1.0, 3, 1.5));
    vec4 edge = quarter(quarter(side, piece / 4 % 4), piece % 4);
    return mix(edge.xy, edge.zw, t);
}
bool inside(vec2 p) { return enclosed(p, PIECES); }

//! sdJulia(p, vec2(0.0), 100)
// The two Julia sets that are smooth: the unit disc, and the line from -2 to 2.
const int PIECES = 1;
vec2 surface(int piece, float t) { return onCircle(TAU * t); }
bool holds(vec2 p, float value) {
    float gap = max(length(p) - 1.0, 0.0);
    return value >= 0.49 * gap && value <= gap;
}

//! sdJulia(p, vec2(-2.0, 0.0), 100)
const int PIECES = 1;
vec2 surface(int piece, float t) { return vec2(4.0 * t - 2.0, 0.0); }
bool holds(vec2 p, float value) { return value > 0.45 * abs(p.y) && value < 1.1 * abs(p.y); }

//! sdJulia(p, vec2(-0.12, 0.75), 200)
// The outline has no closed form, so `holds` does the work. This is a fixed point on it.
const int PIECES = 1;
vec2 surface(int piece, float t) { return vec2(1.27662, -0.48286); }
bool holds(vec2 p, float value) {
    // Douady's rabbit. Orbits that linger near its edge may be judged either way.
    vec2 z = p;
    for (int i = 0; i < 400; i++) {
        if (length(z) > 2.0) return i > 20 || value > 0.0;
        z = mat2(z.x, z.y, -z.y, z.x) * z + vec2(-0.12, 0.75);
    }
    return value < 1e-4;
}
