// The ends of the shapes that lie between two points.
const vec3 FROM = vec3(-0.5, -0.3, 0.3);
const vec3 TO = vec3(0.5, 0.4, -0.2);
const float HALF_SPAN = 0.5 * distance(FROM, TO);

// A rotation that takes +y to `axis`.
mat3 around(vec3 axis) {
    vec3 side = normalize(cross(axis, vec3(0.3, 0.1, 1.0)));
    return mat3(side, normalize(axis), cross(side, normalize(axis)));
}

vec3 laid(vec3 upright) { return 0.5 * (FROM + TO) + around(TO - FROM) * upright; }
vec3 stood(vec3 p) { return (p - 0.5 * (FROM + TO)) * around(TO - FROM); }

vec3 onSphere(float r, vec2 uv) { return turned(r * fromUp(PI * uv.x), uv.y); }
vec3 onTriangle(vec3 a, vec3 b, vec3 c, vec2 uv) { return mix(a, mix(b, c, uv.x), uv.y); }

// A tube of radius `r` around the point `middle` of a curve that runs along `tangent`.
vec3 onTube(vec3 middle, vec3 tangent, float r, float fraction) {
    return middle + around(tangent) * turned(vec2(r, 0.0), fraction);
}

// The half sphere that closes such a tube.
vec3 onCap(vec3 middle, vec3 outward, float r, vec2 uv) {
    return middle + around(outward) * onSphere(r, vec2(0.5 * uv.x, uv.y));
}

// The bottom, side and top of a cone or a cylinder.
vec3 onFrustum(int piece, vec2 uv, float bottom, float top, float halfHeight) {
    return turned(frustum(piece, uv.x, bottom, top, halfHeight), uv.y);
}

// The hull of two spheres on the y axis: the top one, the bottom one and the cone between them.
vec3 onHull(int piece, vec2 uv, float bottom, float top, float halfLength) {
    return turned(roundCone(piece, uv.x, bottom, top, halfLength), uv.y);
}

bool inHull(vec3 p, float bottom, float top, float halfLength) {
    for (float t = 0.0; t <= 1.0; t += 1.0 / 256.0) {
        if (distance(p, vec3(0.0, halfLength * (2.0 * t - 1.0), 0.0)) < mix(bottom, top, t)) {
            return true;
        }
    }
    return false;
}

// The wall, top and bottom of a prism, through the point `rim` of its outline.
vec3 extruded(int part, vec2 rim, float t, float halfHeight) {
    if (part == 0) return vec3(rim, mix(-halfHeight, halfHeight, t)).xzy;
    return vec3(t * rim, part == 1 ? halfHeight : -halfHeight).xzy;
}

vec3 onPrism(int piece, vec2 uv, float r, float halfHeight, int sides) {
    vec2 ends = TAU * vec2(piece, piece + 1) / float(sides);
    vec2 rim = mix(r * fromUp(ends.x), r * fromUp(ends.y), uv.x);
    return extruded(piece / sides, rim, uv.y, halfHeight);
}

bool inPrism(vec3 p, float r, float halfHeight, int sides) {
    for (int i = 0; i < sides; i++) {
        vec2 middle = onPrism(i, vec2(0.5), r, halfHeight, sides).xz;
        if (dot(p.xz - middle, middle) > 0.0) return false;
    }
    return abs(p.y) < halfHeight;
}

// A curve in the xy plane that leaves the origin along +y and turns towards +x.
vec3 onBend(float along, float curvature) {
    return vec3(1.0 - cos(along * curvature), sin(along * curvature), 0.0) / curvature;
}

// The distance to a helix, by trying points all along it and then more around the best.
float searchHelix(vec3 p, float r, float pitch, float halfHeight) {
    float nearest = 1e9;
    float best = 0.0;
    for (float reach = halfHeight; reach > 1e-3 * halfHeight; reach /= 500.0) {
        float middle = best;
        for (int i = -1000; i <= 1000; i++) {
            float y = clamp(middle + reach * float(i) / 1000.0, -halfHeight, halfHeight);
            float d = distance(p, vec3(r * onCircle(TAU * y / pitch), y).yzx);
            if (d < nearest) {
                nearest = d;
                best = y;
            }
        }
    }
    return nearest;
}

// A regular polygon that faces away from the origin.
struct Face {
    vec3 center;
    vec3 corner;
    int sides;
};

vec3 onFace(Face face, vec2 uv) {
    vec3 spoke = face.corner - face.center;
    mat2x3 plane = mat2x3(spoke, cross(normalize(face.center), spoke));
    float side = floor(uv.x * float(face.sides));
    float angle = TAU / float(face.sides);
    vec2 rim = mix(onCircle(side * angle), onCircle((side + 1.0) * angle),
        uv.x * float(face.sides) - side);
    return face.center + uv.y * (plane * rim);
}

// Whether `p` is behind the `PIECES` faces that the case gives as `face(index)`.
#define BEHIND_FACES(p) \
    for (int i = 0; i < PIECES; i++) { \
        if (dot(p - face(i).center, face(i).center) > 0.0) return false; \
    } \
    return true;

// The regular solids with `order` triangles at each corner, a corner at `TOP`, and a radius of 1.
const vec3 TOP = vec3(0.0, 1.0, 0.0);

vec3 besideTop(int order, int index) {
    float height = order == 3 ? -1.0 / 3.0 : order == 4 ? 0.0 : 1.0 / sqrt(5.0);
    return turned(vec2(sqrt(1.0 - height * height), height), 0.75 + float(index) / float(order));
}

mat3 triangleOf(int order, int index) {
    int upper = order == 5 ? 10 : 4;
    int i = index % upper;
    vec3 apex = i < order ? TOP : order == 3 ? besideTop(3, i + 2) : -besideTop(5, i + 3);
    return (index < upper ? 1.0 : -1.0) * mat3(apex, besideTop(order, i), besideTop(order, i + 1));
}

vec3 middleOf(mat3 triangle) { return triangle * vec3(1.0 / 3.0); }

// What is left of a triangle when `cut` of each edge is taken from both ends: 0, 1/3 or 1/2. The
// solid is then scaled to a radius of `r`.
Face cutTriangle(int order, int index, float cut, float r) {
    mat3 triangle = triangleOf(order, index);
    vec3 corner = mix(triangle[0], triangle[1], cut);
    int sides = cut == 0.0 || cut == 0.5 ? 3 : 6;
    return Face(middleOf(triangle) * r / length(corner), r * normalize(corner), sides);
}

// The face around a corner that passes through the point `weights` of a triangle there.
Face cutCorner(int order, int index, vec3 weights, float r) {
    int i = index % (order + 1);
    mat3 triangle = i == 0 ? triangleOf(order, 0)
        : mat3(besideTop(order, i), TOP, besideTop(order, i + 1));
    if (index > order) triangle = -triangle;
    vec3 corner = r * normalize(triangle * weights);
    return Face(dot(corner, triangle[0]) * triangle[0], corner, order);
}

//! sdSphere(p, 0.9)
const int PIECES = 1;
bool inside(vec3 p) { return dot(p, p) < 0.81; }
vec3 surface(int piece, vec2 uv) { return turned(0.9 * onCircle(PI * (uv.x - 0.5)), uv.y); }

//! sdBox(p, vec3(0.8, 0.5, 0.6))
const vec3 HALF = vec3(0.8, 0.5, 0.6);
const int PIECES = 6;
bool inside(vec3 p) { return all(lessThan(abs(p), HALF)); }
vec3 surface(int piece, vec2 uv) { return boxFace(piece, uv, HALF); }

//! sdBoxBound(p, vec3(0.8, 0.5, 0.6))
const vec3 HALF = vec3(0.8, 0.5, 0.6);
const int PIECES = 6;
bool inside(vec3 p) { return all(lessThan(abs(p), HALF)); }
vec3 surface(int piece, vec2 uv) { return boxFace(piece, uv, HALF); }
bool holds(vec3 p, float d) { return abs(sdBox(p, HALF + d)) < 1e-4; }

//! sdRoundBox(p, vec3(0.8, 0.5, 0.6), 0.2)
const vec3 CORE = vec3(0.6, 0.3, 0.4);
const int PIECES = 6;
bool inside(vec3 p) { return distance(p, clamp(p, -CORE, CORE)) < 0.2; }
vec3 surface(int piece, vec2 uv) {
    vec3 outer = boxFace(piece, uv, CORE + 0.2);
    vec3 inner = clamp(outer, -CORE, CORE);
    return inner + 0.2 * normalize(outer - inner);
}

//! sdRoundBox(p, vec3(0.4, 0.9, 0.4), 1.0)
float expected(vec3 p) { return sdCapsule(p, 0.4, 0.5); }

//! sdBoxFrame(p, vec3(1.0, 0.7, 0.8), 0.2)
// The planes of the bars cut space into 125 cells, each of which is all frame or all air.
const vec3 WALLS[6] = vec3[](vec3(-9.0), -vec3(1.0, 0.7, 0.8), -vec3(0.6, 0.3, 0.4),
    vec3(0.6, 0.3, 0.4), vec3(1.0, 0.7, 0.8), vec3(9.0));
float expected(vec3 p) {
    float toFrame = 9.0;
    float toAir = 9.0;
    for (int i = 0; i < 125; i++) {
        ivec3 cell = ivec3(i, i / 5, i / 25) % 5;
        vec3 low = vec3(WALLS[cell.x].x, WALLS[cell.y].y, WALLS[cell.z].z);
        vec3 high = vec3(WALLS[cell.x + 1].x, WALLS[cell.y + 1].y, WALLS[cell.z + 1].z);
        float d = distance(p, clamp(p, low, high));
        ivec3 ring = abs(cell - 2);
        bool isBar = all(lessThan(ring, ivec3(2))) && ring.x + ring.y + ring.z >= 2;
        if (isBar) toFrame = min(toFrame, d);
        else toAir = min(toAir, d);
    }
    return toFrame - toAir;
}

//! sdPlane(p, vec3(0.48, 0.8, -0.36), 0.3)
const int PIECES = 1;
const mat3 TILT = mat3(0.6, 0.0, 0.8, 0.48, 0.8, -0.36, -0.64, 0.6, 0.48);
bool inside(vec3 p) { return (inverse(TILT) * p).y < 0.3; }
vec3 surface(int piece, vec2 uv) { return TILT * vec3(8.0 * uv - 4.0, 0.3).xzy; }

//! sdSlab(p, 0.3)
const int PIECES = 6;
const vec3 HALF = vec3(4.0, 0.3, 4.0);
bool inside(vec3 p) { return all(lessThan(abs(p), HALF)); }
vec3 surface(int piece, vec2 uv) { return boxFace(piece, uv, HALF); }

//! sdSegment(p, vec3(-0.5, -0.3, 0.3), vec3(0.5, 0.4, -0.2))
const int PIECES = 1;
vec3 surface(int piece, vec2 uv) { return mix(FROM, TO, uv.x); }

//! sdSegment(p, vec3(0.5), vec3(0.5))
float expected(vec3 p) { return distance(p, vec3(0.5)); }

//! sdHoop(p, 0.8)
const int PIECES = 1;
vec3 surface(int piece, vec2 uv) { return turned(vec2(0.8, 0.0), uv.x); }

//! sdDisk(p, 0.8)
const int PIECES = 1;
vec3 surface(int piece, vec2 uv) { return turned(vec2(0.8 * uv.x, 0.0), uv.y); }

//! sdTriangle(p, vec3(0.0, 0.8, 0.3), vec3(-0.5, -0.3, 0.3), vec3(0.5, 0.4, -0.2))
const int PIECES = 3;
// Each corner has a turn as the pole, where the search is poor.
vec3 surface(int piece, vec2 uv) {
    mat3 corners = mat3(vec3(0.0, 0.8, 0.3), FROM, TO);
    return onTriangle(corners[piece], corners[(piece + 1) % 3], corners[(piece + 2) % 3], uv);
}

//! sdTriangle(p, vec3(-0.5, -0.3, 0.3), vec3(0.2, 0.19, -0.05), vec3(0.5, 0.4, -0.2))
const int PIECES = 1;
vec3 surface(int piece, vec2 uv) { return mix(FROM, TO, uv.x); }

//! sdTriangle(p, vec3(0.5), vec3(0.5), vec3(0.5))
float expected(vec3 p) { return distance(p, vec3(0.5)); }

//! sdQuad(p, vec3(-0.8, -0.4, 0.5), vec3(0.6, 0.3, 0.7), vec3(0.8, 0.4, -0.5), vec3(0.0))
const int PIECES = 1;
vec3 surface(int piece, vec2 uv) {
    return mix(mix(vec3(-0.8, -0.4, 0.5), vec3(0.6, 0.3, 0.7), uv.x),
        mix(vec3(0.0), vec3(0.8, 0.4, -0.5), uv.x), uv.y);
}

//! sdQuad(p, vec3(0.0, 0.0, 0.8), vec3(0.8, 0.5, 0.0), vec3(0.0, 0.0, -0.8), vec3(-0.8, 0.5, 0.0))
const int PIECES = 2;
vec3 surface(int piece, vec2 uv) {
    vec3 wing = vec3(piece == 0 ? 0.8 : -0.8, 0.5, 0.0);
    return onTriangle(wing, vec3(0.0, 0.0, 0.8), vec3(0.0, 0.0, -0.8), uv);
}

//! sdTorus(p, vec2(0.7, 0.25))
const int PIECES = 1;
bool inside(vec3 p) { return pow(dot(p, p) + 0.49 - 0.0625, 2.0) < 4.0 * 0.49 * dot(p.xz, p.xz); }
vec3 surface(int piece, vec2 uv) {
    return turned(vec2(0.7, 0.0) + 0.25 * onCircle(TAU * uv.x), uv.y);
}

//! sdCappedTorus(p, vec2(0.7, 0.25), 2.2)
float expected(vec3 p) {
    float nearest = 9.0;
    for (float t = -1.0; t <= 1.0; t += 1.0 / 2048.0) {
        nearest = min(nearest, distance(p, vec3(0.7 * fromUp(2.2 * t), 0.0)));
    }
    return nearest - 0.25;
}

//! sdLink(p, vec2(0.5, 0.2), 0.35)
float expected(vec3 p) {
    float nearest = 9.0;
    for (float t = 0.0; t <= 1.0; t += 1.0 / 2048.0) {
        vec3 bend = vec3(0.5 * onCircle(PI * t) + vec2(0.0, 0.35), 0.0);
        vec3 side = vec3(0.5, mix(-0.35, 0.35, t), 0.0);
        nearest = min(nearest, min(distance(p, bend), distance(p, -bend)));
        nearest = min(nearest, min(distance(p, side), distance(p, -side)));
    }
    return nearest - 0.2;
}

//! sdCapsule(p, 0.4, 0.5)
const int PIECES = 3;
bool inside(vec3 p) { return inHull(p, 0.4, 0.4, 0.5); }
vec3 surface(int piece, vec2 uv) { return onHull(piece, uv, 0.4, 0.4, 0.5); }

//! sdCapsuleBetween(p, vec3(-0.5, -0.3, 0.3), vec3(0.5, 0.4, -0.2), 0.35)
const int PIECES = 3;
bool inside(vec3 p) { return inHull(stood(p), 0.35, 0.35, HALF_SPAN); }
vec3 surface(int piece, vec2 uv) { return laid(onHull(piece, uv, 0.35, 0.35, HALF_SPAN)); }

//! sdJoint(p, 0.3, 1.0, 2.0)
const int PIECES = 3;
bool inside(vec3 p) {
    for (float s = -1.0; s <= 1.0; s += 1.0 / 256.0) {
        if (distance(p, onBend(s, 1.0)) < 0.3) return true;
    }
    return false;
}
vec3 surface(int piece, vec2 uv) {
    float s = piece == 0 ? 2.0 * uv.x - 1.0 : piece == 1 ? 1.0 : -1.0;
    vec3 tangent = vec3(sin(s), cos(s), 0.0);
    if (piece == 0) return onTube(onBend(s, 1.0), tangent, 0.3, uv.y);
    return onCap(onBend(s, 1.0), s * tangent, 0.3, uv);
}

//! sdJoint(p, 0.2, 1.25, -5.0)
float expected(vec3 p) {
    float nearest = 9.0;
    for (float s = -1.25; s <= 1.25; s += 1.0 / 1024.0) {
        nearest = min(nearest, distance(p, onBend(s, -2.0)));
    }
    return nearest - 0.2;
}

//! sdJoint(p, 0.4, 0.5, 0.0)
float expected(vec3 p) { return sdCapsule(p, 0.4, 0.5); }

//! sdJoint(p, 0.4, 0.5, 0.0001)
float expected(vec3 p) { return sdCapsule(p, 0.4, 0.5); }

//! sdJoint(p, 0.4, 0.0, 1.0)
float expected(vec3 p) { return sdSphere(p, 0.4); }

//! sdHelix(p, vec2(0.55, 0.15), 0.45, 0.75)
float expected(vec3 p) { return searchHelix(p, 0.55, 0.45, 0.75) - 0.15; }

//! sdHelix(p, vec2(0.4, 0.2), -2.5, 1.8)
float expected(vec3 p) { return searchHelix(p, 0.4, -2.5, 1.8) - 0.2; }

//! sdHelix(p, vec2(0.8, 0.2), 1.0, 0.3)
float expected(vec3 p) { return searchHelix(p, 0.8, 1.0, 0.3) - 0.2; }

//! sdHelix(p, vec2(0.8, 0.2), 0.0, 0.5)
// With no pitch, the turns merge into a pipe.
float expected(vec3 p) { return length(vec2(length(p.xz) - 0.8, max(abs(p.y) - 0.5, 0.0))) - 0.2; }

//! sdCylinder(p, 0.6, 0.7)
const int PIECES = 3;
bool inside(vec3 p) { return inFrustum(p, 0.6, 0.6, 0.7); }
vec3 surface(int piece, vec2 uv) { return onFrustum(piece, uv, 0.6, 0.6, 0.7); }

//! sdCylinderBetween(p, vec3(-0.5, -0.3, 0.3), vec3(0.5, 0.4, -0.2), 0.4)
const int PIECES = 3;
bool inside(vec3 p) { return inFrustum(stood(p), 0.4, 0.4, HALF_SPAN); }
vec3 surface(int piece, vec2 uv) { return laid(onFrustum(piece, uv, 0.4, 0.4, HALF_SPAN)); }

//! sdCylinderBetween(p, vec3(0.0), vec3(0.0), 0.4)
float expected(vec3 p) { return sdDisk(p, 0.4); }

//! sdRoundCylinder(p, 0.8, 0.45, 0.2)
const int PIECES = 5;
bool inside(vec3 p) {
    return inFrustum(p, 0.6, 0.6, 0.45) || inFrustum(p, 0.8, 0.8, 0.25)
        || distance(vec2(length(p.xz), abs(p.y)), vec2(0.6, 0.25)) < 0.2;
}
vec3 surface(int piece, vec2 uv) {
    if (piece == 1) return onFrustum(piece, uv, 0.8, 0.8, 0.25);
    if (piece < 3) return onFrustum(piece, uv, 0.6, 0.6, 0.45);
    vec3 rim = turned(vec2(0.6, 0.25) + 0.2 * fromUp(0.5 * PI * uv.x), uv.y);
    return piece == 3 ? rim : -rim;
}

//! sdInfiniteCylinder(p, 0.5)
const int PIECES = 1;
bool inside(vec3 p) { return inFrustum(p, 0.5, 0.5, 3.0); }
vec3 surface(int piece, vec2 uv) { return onFrustum(1, uv, 0.5, 0.5, 3.0); }

//! sdInfiniteCone(p, 0.5)
const int PIECES = 1;
bool inside(vec3 p) { return p.y > cos(0.5) * length(p); }
vec3 surface(int piece, vec2 uv) { return turned(4.0 * uv.x * fromUp(0.5), uv.y); }

//! sdInfiniteCone(p, 2.4)
const int PIECES = 1;
bool inside(vec3 p) { return p.y > cos(2.4) * length(p); }
vec3 surface(int piece, vec2 uv) { return turned(4.0 * uv.x * fromUp(2.4), uv.y); }

//! sdCappedCone(p, 0.75, 0.35, 0.6)
const int PIECES = 3;
bool inside(vec3 p) { return inFrustum(p, 0.75, 0.35, 0.6); }
vec3 surface(int piece, vec2 uv) { return onFrustum(piece, uv, 0.75, 0.35, 0.6); }

//! sdCappedConeBetween(p, vec3(-0.5, -0.3, 0.3), vec3(0.5, 0.4, -0.2), 0.2, 0.6)
const int PIECES = 3;
bool inside(vec3 p) { return inFrustum(stood(p), 0.2, 0.6, HALF_SPAN); }
vec3 surface(int piece, vec2 uv) { return laid(onFrustum(piece, uv, 0.2, 0.6, HALF_SPAN)); }

//! sdCone(p, 0.7, 0.75)
const int PIECES = 2;
bool inside(vec3 p) { return inFrustum(p, 0.7, 0.0, 0.75); }
vec3 surface(int piece, vec2 uv) { return onFrustum(piece, uv, 0.7, 0.0, 0.75); }

//! sdRoundCone(p, 0.5, 0.22, 0.5)
const int PIECES = 3;
bool inside(vec3 p) { return inHull(p, 0.5, 0.22, 0.5); }
vec3 surface(int piece, vec2 uv) { return onHull(piece, uv, 0.5, 0.22, 0.5); }

//! sdRoundConeBetween(p, vec3(-0.5, -0.3, 0.3), vec3(0.5, 0.4, -0.2), 0.2, 0.6)
const int PIECES = 3;
bool inside(vec3 p) { return inHull(stood(p), 0.2, 0.6, HALF_SPAN); }
vec3 surface(int piece, vec2 uv) { return laid(onHull(piece, uv, 0.2, 0.6, HALF_SPAN)); }

//! sdRoundConeBetween(p, vec3(0.5), vec3(0.5), 0.2, 0.6)
float expected(vec3 p) { return sdSphere(p - 0.5, 0.6); }

//! sdArrow(p, vec3(-0.5, -0.3, 0.3), vec3(0.5, 0.4, -0.2), 0.3, 0.7, 0.6)
const float NECK = HALF_SPAN - 0.6;
const vec2 OUTLINE[5] = vec2[](vec2(0.0, -HALF_SPAN), vec2(0.3, -HALF_SPAN), vec2(0.3, NECK),
    vec2(0.7, NECK), vec2(0.0, HALF_SPAN));
const int PIECES = 4;
bool inside(vec3 p) {
    return inFrustum(stood(p) + 0.3 * TOP, 0.3, 0.3, HALF_SPAN - 0.3)
        || inFrustum(stood(p) - (NECK + 0.3) * TOP, 0.7, 0.0, 0.3);
}
vec3 surface(int piece, vec2 uv) {
    return laid(turned(mix(OUTLINE[piece], OUTLINE[piece + 1], uv.x), uv.y));
}

//! sdArrow(p, vec3(-0.5, -0.3, 0.3), vec3(0.5, 0.4, -0.2), 0.3, 0.7, 2.0)
const int PIECES = 2;
bool inside(vec3 p) { return inFrustum(stood(p), 0.7, 0.0, HALF_SPAN); }
vec3 surface(int piece, vec2 uv) { return laid(onFrustum(piece, uv, 0.7, 0.0, HALF_SPAN)); }

//! sdSolidAngle(p, 1.0, 0.7)
const int PIECES = 2;
bool inside(vec3 p) { return length(p) < 1.0 && p.y > cos(0.7) * length(p); }
vec3 surface(int piece, vec2 uv) {
    return turned(piece == 0 ? fromUp(0.7 * uv.x) : uv.x * fromUp(0.7), uv.y);
}

//! sdCutSphere(p, 0.9, -0.3)
const float RIM = acos(-0.3 / 0.9);
const int PIECES = 2;
bool inside(vec3 p) { return length(p) < 0.9 && p.y > -0.3; }
vec3 surface(int piece, vec2 uv) {
    if (piece == 0) return turned(0.9 * fromUp(RIM * uv.x), uv.y);
    return turned(0.9 * fromUp(RIM) * vec2(uv.x, 1.0), uv.y);
}

//! sdCutHollowSphere(p, 0.85, 0.25, 0.1)
const float RIM = acos(0.25 / 0.85);
const int PIECES = 3;
bool inside(vec3 p) {
    return (abs(length(p) - 0.85) < 0.1 && p.y < cos(RIM) * length(p))
        || distance(vec2(length(p.xz), p.y), 0.85 * fromUp(RIM)) < 0.1;
}
vec3 surface(int piece, vec2 uv) {
    if (piece == 2) return turned(0.85 * fromUp(RIM) + 0.1 * fromUp(RIM - PI * uv.x), uv.y);
    return turned((piece == 0 ? 0.75 : 0.95) * fromUp(mix(RIM, PI, uv.x)), uv.y);
}

//! sdCutHollowSphere(p, 0.85, 1.0, 0.1)
const int PIECES = 2;
bool inside(vec3 p) { return length(p) > 0.75 && length(p) < 0.95; }
vec3 surface(int piece, vec2 uv) { return onSphere(piece == 0 ? 0.75 : 0.95, uv); }

//! sdDeathStar(p, 0.8, 0.6, 1.0)
// The centres and the rim make a right triangle with sides in the ratio 3 : 4 : 5.
const int PIECES = 2;
bool inside(vec3 p) { return length(p) < 0.8 && distance(p, TOP) > 0.6; }
vec3 surface(int piece, vec2 uv) {
    if (piece == 0) return turned(0.8 * fromUp(mix(acos(0.8), PI, uv.x)), uv.y);
    return TOP - turned(0.6 * fromUp(acos(0.6) * uv.x), uv.y);
}

//! sdVesica(p, 0.4, 0.8)
// The arcs have a radius of 1, and centres that are 0.6 from the origin.
const int PIECES = 1;
bool inside(vec3 p) { return length(vec2(length(p.xz) + 0.6, p.y)) < 1.0; }
vec3 surface(int piece, vec2 uv) {
    return turned(onCircle(acos(0.6) * (2.0 * uv.x - 1.0)) - vec2(0.6, 0.0), uv.y);
}

//! sdVesica(p, 0.8, 0.4)
const int PIECES = 2;
bool inside(vec3 p) { return max(distance(p, 0.6 * TOP), distance(p, -0.6 * TOP)) < 1.0; }
vec3 surface(int piece, vec2 uv) {
    return (piece == 0 ? 1.0 : -1.0) * (turned(fromUp(acos(0.6) * uv.x), uv.y) - 0.6 * TOP);
}

//! sdVesicaBetween(p, vec3(-0.5, -0.3, 0.3), vec3(0.5, 0.4, -0.2), 0.45)
const float ARC = (HALF_SPAN * HALF_SPAN + 0.45 * 0.45) / 0.9;
const int PIECES = 1;
bool inside(vec3 p) { return length(vec2(length(stood(p).xz) + ARC - 0.45, stood(p).y)) < ARC; }
vec3 surface(int piece, vec2 uv) {
    float angle = asin(HALF_SPAN / ARC) * (2.0 * uv.x - 1.0);
    return laid(turned(ARC * onCircle(angle) - vec2(ARC - 0.45, 0.0), uv.y));
}

//! sdVesicaBetween(p, vec3(0.0, 0.0, -0.5), vec3(0.0, 0.0, 0.5), 0.8)
float expected(vec3 p) { return sdSphere(p, 0.5); }

//! sdPrism(p, 0.8, 0.5, 5)
const int PIECES = 15;
bool inside(vec3 p) { return inPrism(p, 0.8, 0.5, 5); }
vec3 surface(int piece, vec2 uv) { return onPrism(piece, uv, 0.8, 0.5, 5); }

//! sdTriPrism(p, 0.8, 0.5)
const int PIECES = 9;
bool inside(vec3 p) { return inPrism(p, 0.8, 0.5, 3); }
vec3 surface(int piece, vec2 uv) { return onPrism(piece, uv, 0.8, 0.5, 3); }

//! sdHexPrism(p, 0.8, 0.5)
const int PIECES = 18;
bool inside(vec3 p) { return inPrism(p, 0.8, 0.5, 6); }
vec3 surface(int piece, vec2 uv) { return onPrism(piece, uv, 0.8, 0.5, 6); }

//! sdOctagonPrism(p, 0.8, 0.5)
const int PIECES = 24;
bool inside(vec3 p) { return inPrism(p, 0.8, 0.5, 8); }
vec3 surface(int piece, vec2 uv) { return onPrism(piece, uv, 0.8, 0.5, 8); }

//! sdRhombus(p, vec3(0.8, 0.5, 0.8), 0.0)
const int PIECES = 12;
bool inside(vec3 p) { return inPrism(p, 0.8, 0.5, 4); }
vec3 surface(int piece, vec2 uv) { return onPrism(piece, uv, 0.8, 0.5, 4); }

//! sdRhombus(p, vec3(1.2, 0.4, 0.9), 0.18)
// The sides face along (0.6, 0.8) and are 0.72 from the axis, so the rounded edges are centred
// three quarters of the way to the corners.
const int PIECES = 36;
bool inside(vec3 p) {
    vec2 plan = abs(p.xz);
    float along = dot(plan - vec2(0.9, 0.0), vec2(-0.8, 0.6));
    bool facesSide = along > 0.0 && along < 1.125;
    return abs(p.y) < 0.4 && (facesSide ? plan.x / 1.2 + plan.y / 0.9 < 1.0
        : min(distance(plan, vec2(0.9, 0.0)), distance(plan, vec2(0.0, 0.675))) < 0.18);
}
vec2 outline(int part, float t) {
    if (part == 0) return vec2(0.9, 0.0) + 0.18 * onCircle(acos(0.6) * t);
    if (part == 1) return vec2(0.0, 0.675) + 0.18 * fromUp(acos(0.8) * t);
    return mix(vec2(0.9, 0.0), vec2(0.0, 0.675), t) + 0.18 * vec2(0.6, 0.8);
}
vec3 surface(int piece, vec2 uv) {
    vec2 quadrant = vec2(piece % 2, piece / 2 % 2) * 2.0 - 1.0;
    return extruded(piece / 12, quadrant * outline(piece / 4 % 3, uv.x), uv.y, 0.4);
}

//! sdRhombus(p, vec3(1.2, 0.4, 0.9), 5.0)
float expected(vec3 p) { return sdCylinder(p, 0.72, 0.4); }

//! sdEllipsoid(p, vec3(0.95, 0.45, 0.6))
const vec3 RADII = vec3(0.95, 0.45, 0.6);
const int PIECES = 6;
bool inside(vec3 p) { return dot(p / RADII, p / RADII) < 1.0; }
vec3 surface(int piece, vec2 uv) { return RADII * normalize(boxFace(piece, uv, vec3(1.0))); }

//! sdEllipsoid(p, vec3(1.6, 1.2, 0.1))
const vec3 RADII = vec3(1.6, 1.2, 0.1);
const int PIECES = 6;
bool inside(vec3 p) { return dot(p / RADII, p / RADII) < 1.0; }
vec3 surface(int piece, vec2 uv) { return RADII * normalize(boxFace(piece, uv, vec3(1.0))); }

//! sdEllipsoid(p, vec3(0.7))
const int PIECES = 1;
bool inside(vec3 p) { return dot(p, p) < 0.49; }
vec3 surface(int piece, vec2 uv) { return onSphere(0.7, uv); }

//! sdEllipsoid(p, vec3(0.8, 0.0, 0.8))
float expected(vec3 p) { return sdDisk(p, 0.8); }

//! sdEllipsoidBound(p, vec3(0.95, 0.45, 0.6))
const vec3 RADII = vec3(0.95, 0.45, 0.6);
const int PIECES = 6;
bool inside(vec3 p) { return dot(p / RADII, p / RADII) < 1.0; }
vec3 surface(int piece, vec2 uv) { return RADII * normalize(boxFace(piece, uv, vec3(1.0))); }
bool holds(vec3 p, float d) { return abs(d) > abs(sdEllipsoid(p, RADII)) * 0.45 / 0.95 - 1e-4; }

//! sdSuperellipsoid(p, vec3(0.8, 0.6, 0.7), vec2(6.0, 3.0))
const vec3 RADII = vec3(0.8, 0.6, 0.7);
const int PIECES = 1;
bool inside(vec3 p) {
    vec3 powers = pow(abs(p / RADII), vec3(6.0, 3.0, 6.0));
    return sqrt(powers.x + powers.z) + powers.y < 1.0;
}
vec2 squared(vec2 v, float exponent) { return sign(v) * pow(abs(v), vec2(2.0 / exponent)); }
vec3 surface(int piece, vec2 uv) {
    vec2 side = squared(fromUp(PI * uv.x), 3.0);
    return RADII * vec3(side.x * squared(onCircle(TAU * uv.y), 6.0), side.y).xzy;
}

//! sdSuperellipsoid(p, vec3(0.9), vec2(1.0))
bool inside(vec3 p) { return abs(p.x) + abs(p.y) + abs(p.z) < 0.9; }

//! sdSuperellipsoid(p, vec3(0.8, 0.6, 0.7), vec2(1000.0))
bool inside(vec3 p) { return all(lessThan(abs(p), vec3(0.8, 0.6, 0.7))); }

//! sdPyramid(p, 0.7, 0.9)
const int PIECES = 5;
bool inside(vec3 p) { return p.y > -0.9 && max(abs(p.x), abs(p.z)) < 0.7 * (0.9 - p.y) / 1.8; }
vec3 surface(int piece, vec2 uv) {
    if (piece == 4) return boxFace(4, uv, vec3(0.7, 0.9, 0.7));
    vec2 rim = vec2(0.7 * sqrt(2.0), -0.9);
    float corner = 0.125 + 0.25 * float(piece);
    return onTriangle(0.9 * TOP, turned(rim, corner), turned(rim, corner + 0.25), uv);
}

//! sdPyramid(p, 1.2, 0.25)
const int PIECES = 5;
bool inside(vec3 p) { return p.y > -0.25 && max(abs(p.x), abs(p.z)) < 1.2 * (0.25 - p.y) / 0.5; }
vec3 surface(int piece, vec2 uv) {
    if (piece == 4) return boxFace(4, uv, vec3(1.2, 0.25, 1.2));
    vec2 rim = vec2(1.2 * sqrt(2.0), -0.25);
    float corner = 0.125 + 0.25 * float(piece);
    return onTriangle(0.25 * TOP, turned(rim, corner), turned(rim, corner + 0.25), uv);
}

//! sdPyramid(p, 0.0, 0.5)
float expected(vec3 p) { return sdCapsule(p, 0.0, 0.5); }

//! sdOctahedronBound(p, 0.95)
const int PIECES = 8;
Face face(int i) { return cutTriangle(4, i, 0.0, 0.95); }
bool inside(vec3 p) { BEHIND_FACES(p) }
vec3 surface(int piece, vec2 uv) { return onFace(face(piece), uv); }

//! sdOctahedron(p, 0.95)
const int PIECES = 8;
Face face(int i) { return cutTriangle(4, i, 0.0, 0.95); }
bool inside(vec3 p) { BEHIND_FACES(p) }
vec3 surface(int piece, vec2 uv) { return onFace(face(piece), uv); }

//! sdPolyhedron(p, 0.95, 5, vec3(0.0, 1.0, 0.0))
const int PIECES = 32;
Face face(int i) {
    if (i < 20) return cutTriangle(5, i, 0.5, 0.95);
    return cutCorner(5, i - 20, vec3(1.0, 1.0, 0.0), 0.95);
}
bool inside(vec3 p) { BEHIND_FACES(p) }
vec3 surface(int piece, vec2 uv) { return onFace(face(piece), uv); }

//! sdPolyhedron(p, 0.95, 3, vec3(0.0, 2.0, 2.0))
const int PIECES = 8;
Face face(int i) {
    if (i < 4) return cutTriangle(3, i, 1.0 / 3.0, 0.95);
    return cutCorner(3, i - 4, vec3(2.0, 1.0, 0.0), 0.95);
}
bool inside(vec3 p) { BEHIND_FACES(p) }
vec3 surface(int piece, vec2 uv) { return onFace(face(piece), uv); }

//! sdPolyhedron(p, 0.95, 4, vec3(1.0, 0.0, 0.0))
float expected(vec3 p) { return sdBox(p, vec3(0.95 / sqrt(3.0))); }

//! sdPolyhedron(p, 0.95, 4, vec3(1.0))
// The truncated cuboctahedron has its corners at the permutations of `CORNER`, with any signs.
const vec3 CORNER = vec3(1.0, 1.0 + sqrt(2.0), 1.0 + 2.0 * sqrt(2.0));
const int PIECES = 26;
Face face(int i) {
    int cell = i < 13 ? i : i + 1;
    vec3 normal = vec3(ivec3(cell, cell / 3, cell / 9) % 3 - 1);
    // The corner that is furthest along `normal` has its greatest coordinates where that has any.
    vec3 corner;
    int low = 0;
    int high = 2;
    for (int axis = 0; axis < 3; axis++) {
        if (normal[axis] == 0.0) corner[axis] = CORNER[low++];
        else corner[axis] = normal[axis] * CORNER[high--];
    }
    corner = 0.95 * normalize(corner);
    int sides = low == 2 ? 8 : low == 1 ? 4 : 6;
    return Face(normal * dot(corner, normal) / dot(normal, normal), corner, sides);
}
bool inside(vec3 p) { BEHIND_FACES(p) }
vec3 surface(int piece, vec2 uv) { return onFace(face(piece), uv); }

//! sdTetrahedron(p, 1.2)
// The faces are large, so each is searched in thirds.
const int PIECES = 12;
Face face(int i) { return cutTriangle(3, i / 3, 0.0, 1.2); }
bool inside(vec3 p) { BEHIND_FACES(p) }
vec3 surface(int piece, vec2 uv) {
    return onFace(face(piece), vec2((float(piece % 3) + uv.x) / 3.0, uv.y));
}

//! sdDodecahedron(p, 0.95)
const int PIECES = 12;
Face face(int i) { return cutCorner(5, i, vec3(1.0), 0.95); }
bool inside(vec3 p) { BEHIND_FACES(p) }
vec3 surface(int piece, vec2 uv) { return onFace(face(piece), uv); }

//! sdIcosahedron(p, 0.95)
const int PIECES = 20;
Face face(int i) { return cutTriangle(5, i, 0.0, 0.95); }
bool inside(vec3 p) { BEHIND_FACES(p) }
vec3 surface(int piece, vec2 uv) { return onFace(face(piece), uv); }

//! sdTruncatedOctahedron(p, 0.95)
const int PIECES = 14;
Face face(int i) {
    if (i < 8) return cutTriangle(4, i, 1.0 / 3.0, 0.95);
    return cutCorner(4, i - 8, vec3(2.0, 1.0, 0.0), 0.95);
}
bool inside(vec3 p) { BEHIND_FACES(p) }
vec3 surface(int piece, vec2 uv) { return onFace(face(piece), uv); }

//! sdTruncatedIcosahedron(p, 0.95)
const int PIECES = 32;
Face face(int i) {
    if (i < 20) return cutTriangle(5, i, 1.0 / 3.0, 0.95);
    return cutCorner(5, i - 20, vec3(2.0, 1.0, 0.0), 0.95);
}
bool inside(vec3 p) { BEHIND_FACES(p) }
vec3 surface(int piece, vec2 uv) { return onFace(face(piece), uv); }

//! sdBlob(p, 0.95, 0.2)
vec3 tip(int i) { return normalize(cutCorner(5, i, vec3(1.0), 1.0).center); }
bool inside(vec3 p) {
    float width = 0.75 * 0.5 * distance(tip(0), tip(1));
    float radius = 0.75;
    for (int i = 0; i < 12; i++) {
        if (dot(p, tip(i)) < 0.0) continue;
        radius += 0.2 * (1.0 - smoothstep(0.0, width, length(cross(p, tip(i)))));
    }
    return length(p) < radius;
}
bool holds(vec3 p, float d) {
    int i = int(100.0 * abs(p.x));
    vec3 valley = normalize(middleOf(triangleOf(5, i % 20)));
    return abs(sdBlob(0.95 * tip(i % 12), 0.95, 0.2)) < 1e-3
        && abs(sdBlob(0.75 * valley, 0.95, 0.2)) < 1e-3;
}

//! sdGyroid(p, 1.5, 0.05)
float level(vec3 p) {
    vec3 a = p * TAU / 1.5;
    return sin(a.x) * cos(a.y) + sin(a.y) * cos(a.z) + sin(a.z) * cos(a.x);
}
// The wall is thinnest at the origin, where it faces along the diagonal.
bool inside(vec3 p) { return abs(level(p)) < level(vec3(0.05 / sqrt(3.0))); }
bool holds(vec3 p, float d) {
    // It repeats on a body-centred lattice, and has a threefold axis.
    return abs(sdGyroid(p.yzx + 0.75, 1.5, 0.05) - d) < 1e-3;
}

//! sdSchwarzP(p, 1.5, 0.05)
float level(vec3 p) {
    vec3 a = p * TAU / 1.5;
    return cos(a.x) + cos(a.y) + cos(a.z);
}
// The wall is thinnest where it crosses the diagonal, a quarter of a period along each axis.
bool inside(vec3 p) { return abs(level(p)) < level(vec3(0.375 - 0.05 / sqrt(3.0))); }
bool holds(vec3 p, float d) {
    // Its two sides are alike, and it has the mirrors of a cube.
    return abs(sdSchwarzP(vec3(p.y, p.x, -p.z) + 0.75, 1.5, 0.05) - d) < 1e-3;
}
