// The direction that the cases give a ray from `p`: towards a scattered point near the origin.
vec3 aim(vec3 p) { return 1.8 * fract(16.0 * p.yzx) - 0.9 - p; }

// The body of a `holds` that steps along the ray, where INSIDE is an expression of the point `q`.
// Up to the end of the span, or all the way after a miss, just the span's points must be inside.
#define STEP_THROUGH(ORIGIN, DIRECTION, INSIDE) \
    vec3 heading = normalize(DIRECTION); \
    bool missed = value == vec2(1e30, -1e30); \
    if (!missed && (value.x > value.y || value.y < 0.0)) return false; \
    vec2 span = missed ? vec2(99.0) : clamp(value, -1e4, 1e4) * length(DIRECTION); \
    for (int i = -4; i < 1200; i++) { \
        float t = float(i) * 0.005; \
        if (i < 0) t = span[i & 1] + (i < -2 ? 1.1e-3 : -1.1e-3); \
        if (i < 0 ? missed || abs(t) > 50.0 : t > span.y) continue; \
        if (min(abs(t - span.x), abs(t - span.y)) < 1e-3) continue; \
        vec3 q = ORIGIN + t * heading; \
        if ((INSIDE) != (t > span.x && t < span.y)) return false; \
    } \
    return true;

// How far along the segment from `a` to `b` the point `q` is, and how far from its line.
vec2 beside(vec3 q, vec3 a, vec3 b) {
    return vec2(dot(q - a, b - a) / dot(b - a, b - a), length(cross(q - a, normalize(b - a))));
}

bool inTube(vec3 q, vec3 a, vec3 b, float r) {
    vec2 place = beside(q, a, b);
    return place.x > 0.0 && place.x < 1.0 && place.y < r;
}

// Solves p + t aim(p) = corner + u U + v V for u, v and t.
vec3 crossing(vec3 p, vec3 corner, vec3 U, vec3 V) {
    return inverse(mat3(U, V, -aim(p))) * (p - corner);
}

vec2 flatSpan(bool isWithin, float t) { return isWithin && t >= 0.0 ? vec2(t) : vec2(1e30, -1e30); }

// The body of a `holds` that compares BOUNDS with the extremes of POINT, an expression of `t`.
#define ENCLOSES(T, BOUNDS, POINT) \
    T low = T(99.0); \
    T high = T(-99.0); \
    for (int i = 0; i <= 1200; i++) { \
        float t = float(i) / 1200.0; \
        low = min(low, POINT); \
        high = max(high, POINT); \
    } \
    return distance(BOUNDS.low, low) < 1e-3 && distance(BOUNDS.high, high) < 1e-3;

// A circle of radius `r` around `center`, at right angles to `normal`.
vec3 rim(vec3 center, vec3 normal, float r, float t) {
    vec3 u = normalize(cross(normal, vec3(0.3, 0.5, 0.7)));
    return center + r * (cos(TAU * t) * u + sin(TAU * t) * normalize(cross(normal, u)));
}

// Circles about the three axes, twice over as `t` goes from 0 to 1.
vec3 ball(float t) {
    vec3 q = vec3(onCircle(6.0 * TAU * t), 0.0);
    return int(6.0 * t) % 3 == 0 ? q : int(6.0 * t) % 3 == 1 ? q.yzx : q.zxy;
}

#define AROUND(A, B, C) \
    (t < 0.25 ? mix(A, B, 4.0 * t) : t < 0.5 ? mix(B, C, 4.0 * t - 1.0) : mix(C, A, 2.0 * t - 1.0))
#define QUADRATIC(A, B, C) ((1.0 - t) * (1.0 - t) * A + 2.0 * t * (1.0 - t) * B + t * t * C)
#define CUBIC(A, B, C, D) ((1.0 - t) * QUADRATIC(A, B, C) + t * QUADRATIC(B, C, D))

//! isHit: float(isHit(p))
float expected(vec2 p) { return p.x > p.y || p.y < 0.0 ? 0.0 : 1.0; }

//! overlapSpans(intersectSphere(p, -p.yxz, 0.9), intersectBox(p, -p.yxz, vec3(2.0, 0.3, 2.0)))
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, -p.yxz, length(q) < 0.9 && abs(q.y) < 0.3)
}

//! intersectSphere(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, 0.9)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), dot(q, q) < 0.81)
}

//! intersectSphere(vec3(0.01 * p, 1000.0), vec3(0.0, 0.0, -1.0), 0.01)
// A small ball far away, where the textbook discriminant is all rounding error.
bool holds(vec2 p, vec2 value) {
    if (length(p) > 1.0) return value.x > value.y;
    return distance(value - 1000.0, vec2(-0.01, 0.01) * sqrt(1.0 - dot(p, p))) < 5e-4;
}

//! intersectEllipsoid(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, vec3(0.9, 0.3, 0.6))
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), length(q / vec3(0.9, 0.3, 0.6)) < 1.0)
}

//! intersectBox(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, vec3(0.8, 0.5, 0.6))
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), all(lessThan(abs(q), vec3(0.8, 0.5, 0.6))))
}

//! intersectBox(p, vec3(0.0, 0.0, -2.0), vec3(0.8, 0.5, 0.6))
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, vec3(0.0, 0.0, -2.0), all(lessThan(abs(q), vec3(0.8, 0.5, 0.6))))
}

//! intersectRoundBox(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, vec3(0.8, 0.5, 0.6), 0.3)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), sdBox(q, vec3(0.5, 0.2, 0.3)) < 0.3)
}

//! intersectRoundBox(p, vec3(1.0, 0.0, 0.0), vec3(0.8, 0.5, 0.6), 0.3)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, vec3(1.0, 0.0, 0.0), sdBox(q, vec3(0.5, 0.2, 0.3)) < 0.3)
}

//! intersectRoundBox(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, vec3(0.8, 0.5, 0.6), 0.0)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), sdBox(q, vec3(0.8, 0.5, 0.6)) < 0.0)
}

//! intersectCapsuleBetween(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, vec3(-0.5, -0.3, 0.2), vec3(0.4, 0.6, -0.1), 0.4)
const vec3 A = vec3(-0.5, -0.3, 0.2);
const vec3 B = vec3(0.4, 0.6, -0.1);
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), inTube(q, A, B, 0.4) || min(distance(q, A), distance(q, B)) < 0.4)
}

//! intersectCapsuleBetween(p, vec3(0.9, 0.9, -0.3), vec3(-0.5, -0.3, 0.2), vec3(0.4, 0.6, -0.1), 0.4)
const vec3 A = vec3(-0.5, -0.3, 0.2);
const vec3 B = vec3(0.4, 0.6, -0.1);
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, vec3(0.9, 0.9, -0.3),
        inTube(q, A, B, 0.4) || min(distance(q, A), distance(q, B)) < 0.4)
}

//! intersectCapsuleBetween(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, vec3(0.1), vec3(0.1), 0.7)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), distance(q, vec3(0.1)) < 0.7)
}

//! intersectCapsule(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, 0.4, 0.5)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), length(vec3(q.xz, max(abs(q.y) - 0.5, 0.0))) < 0.4)
}

//! intersectCapsule(p, vec3(0.0, -1.0, 0.0), 0.4, 0.5)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, vec3(0.0, -1.0, 0.0), length(vec3(q.xz, max(abs(q.y) - 0.5, 0.0))) < 0.4)
}

//! intersectCappedConeBetween(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, vec3(-0.5, -0.3, 0.2), vec3(0.4, 0.6, -0.1), 0.7, 0.1)
const vec3 A = vec3(-0.5, -0.3, 0.2);
const vec3 B = vec3(0.4, 0.6, -0.1);
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), inTube(q, A, B, mix(0.7, 0.1, beside(q, A, B).x)))
}

//! intersectInfiniteCylinder(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, 0.6)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), length(q.xz) < 0.6)
}

//! intersectInfiniteCylinder(p, vec3(0.0, -1.0, 0.0), 0.6)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, vec3(0.0, -1.0, 0.0), length(q.xz) < 0.6)
}

//! intersectCylinder(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, 0.6, 0.4)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), inFrustum(q, 0.6, 0.6, 0.4))
}

//! intersectCylinder(p, vec3(0.0, -1.0, 0.0), 0.6, 0.4)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, vec3(0.0, -1.0, 0.0), inFrustum(q, 0.6, 0.6, 0.4))
}

//! intersectCylinder(p, vec3(1.0, 0.0, 0.0), 0.6, 0.4)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, vec3(1.0, 0.0, 0.0), inFrustum(q, 0.6, 0.6, 0.4))
}

//! intersectCylinderBetween(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, vec3(-0.5, -0.3, 0.2), vec3(0.4, 0.6, -0.1), 0.4)
const vec3 A = vec3(-0.5, -0.3, 0.2);
const vec3 B = vec3(0.4, 0.6, -0.1);
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), inTube(q, A, B, 0.4))
}

//! intersectCylinderBetween(p, vec3(0.9, 0.9, -0.3), vec3(-0.5, -0.3, 0.2), vec3(0.4, 0.6, -0.1), 0.4)
const vec3 A = vec3(-0.5, -0.3, 0.2);
const vec3 B = vec3(0.4, 0.6, -0.1);
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, vec3(0.9, 0.9, -0.3), inTube(q, A, B, 0.4))
}

//! intersectCappedCone(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, 0.8, 0.3, 0.5)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), inFrustum(q, 0.8, 0.3, 0.5))
}

//! intersectCappedCone(p, vec3(0.0, -1.0, 0.0), 0.8, 0.3, 0.5)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, vec3(0.0, -1.0, 0.0), inFrustum(q, 0.8, 0.3, 0.5))
}

//! intersectCappedCone(p, vec3(1.0, 0.0, 0.0), 0.8, 0.3, 0.5)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, vec3(1.0, 0.0, 0.0), inFrustum(q, 0.8, 0.3, 0.5))
}

//! intersectCappedCone(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, 0.0, 1.0, 0.5)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), inFrustum(q, 0.0, 1.0, 0.5))
}

//! intersectCappedCone(p, vec3(1.0, 1.0, 0.0), 0.0, 1.0, 0.5)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, vec3(1.0, 1.0, 0.0), inFrustum(q, 0.0, 1.0, 0.5))
}

//! intersectCappedCone(p, vec3(0.0, -1.0, 0.0), 0.6, 0.6, 0.5)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, vec3(0.0, -1.0, 0.0), inFrustum(q, 0.6, 0.6, 0.5))
}

//! intersectPlane(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, vec3(0.0, 0.6, 0.8), 0.3)
vec2 expected(vec3 p) {
    return flatSpan(true, crossing(p, vec3(0.0, 0.5, 0.0), vec3(1, 0, 0), vec3(0, 4, -3)).z);
}

//! intersectPlane(p, vec3(1.0, 0.0, 0.0), vec3(0.0, 1.0, 0.0), 0.0)
vec2 expected(vec3 p) { return flatSpan(false, 0.0); }

//! intersectDisk(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, 0.7)
vec2 expected(vec3 p) {
    vec3 at = crossing(p, vec3(0.0), vec3(1.0, 0.0, 0.0), vec3(0.0, 0.0, 1.0));
    return flatSpan(length(at.xy) < 0.7, at.z);
}

//! intersectTriangle(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, vec3(-0.9), vec3(0.9, 0.0, 0.1), vec3(0.0, 0.9, 0.5))
vec2 expected(vec3 p) {
    vec3 at = crossing(p, vec3(-0.9), vec3(1.8, 0.9, 1.0), vec3(0.9, 1.8, 1.4));
    return flatSpan(at.x > 0.0 && at.y > 0.0 && at.x + at.y < 1.0, at.z);
}

//! intersectTriangle(p, -p, vec3(0.5), vec3(0.5), vec3(0.5))
vec2 expected(vec3 p) { return flatSpan(false, 0.0); }

//! intersectTorus(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, vec2(0.7, 0.3))
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), sdTorus(q, vec2(0.7, 0.3)) < 0.0)
}

//! intersectTorus(p, vec3(1.0, 0.0, 0.0), vec2(0.7, 0.3))
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, vec3(1.0, 0.0, 0.0), sdTorus(q, vec2(0.7, 0.3)) < 0.0)
}

//! intersectTorus(p, vec3(0.0, -1.0, 0.0), vec2(0.7, 0.3))
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, vec3(0.0, -1.0, 0.0), sdTorus(q, vec2(0.7, 0.3)) < 0.0)
}

//! intersectTorus(p, -p, vec2(0.7, 0.3))
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, -p, sdTorus(q, vec2(0.7, 0.3)) < 0.0)
}

//! intersectTorus(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, vec2(0.8, 0.05))
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), sdTorus(q, vec2(0.8, 0.05)) < 0.0)
}

//! intersectBounds(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, boundsSegment(vec3(0.9), vec3(-0.3)))
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), all(lessThan(abs(q - 0.3), vec3(0.6))))
}

//! boundsUnion(boundsSegment(p, p.yzx), boundsSegment(-p, -p)).low
bool holds(vec3 p, vec3 value) {
    ENCLOSES(vec3, boundsUnion(boundsSegment(p, p.yzx), boundsSegment(-p, -p)),
        AROUND(p, p.yzx, -p))
}

//! boundsSegment(p, p.yzx).low
bool holds(vec3 p, vec3 value) {
    ENCLOSES(vec3, boundsSegment(p, p.yzx), mix(p, p.yzx, t))
}

//! boundsTriangle(p, p.yzx, -p.zxy).low
bool holds(vec3 p, vec3 value) {
    ENCLOSES(vec3, boundsTriangle(p, p.yzx, -p.zxy), AROUND(p, p.yzx, -p.zxy))
}

//! boundsCapsuleBetween(p, p.yzx, 0.3).low
bool holds(vec3 p, vec3 value) {
    ENCLOSES(vec3, boundsCapsuleBetween(p, p.yzx, 0.3), (t < 0.5 ? p : p.yzx) + 0.3 * ball(t))
}

//! boundsDisk(p.yzx, p, 0.7).low
bool holds(vec3 p, vec3 value) {
    ENCLOSES(vec3, boundsDisk(p.yzx, p, 0.7), rim(p.yzx, p, 0.7, t))
}

//! boundsCappedConeBetween(p, -p.yzx, 0.9, 0.2).low
bool holds(vec3 p, vec3 value) {
    ENCLOSES(vec3, boundsCappedConeBetween(p, -p.yzx, 0.9, 0.2),
        t < 0.5 ? rim(p, p + p.yzx, 0.9, 2.0 * t) : rim(-p.yzx, p + p.yzx, 0.2, 2.0 * t))
}

//! boundsCylinderBetween(p, -p.yzx, 0.4).low
bool holds(vec3 p, vec3 value) {
    ENCLOSES(vec3, boundsCylinderBetween(p, -p.yzx, 0.4),
        rim(t < 0.5 ? p : -p.yzx, p + p.yzx, 0.4, 2.0 * t))
}

//! boundsQuadraticBezier(p, p.yzx, p.zxy).low
bool holds(vec3 p, vec3 value) {
    ENCLOSES(vec3, boundsQuadraticBezier(p, p.yzx, p.zxy), QUADRATIC(p, p.yzx, p.zxy))
}

//! boundsQuadraticBezier(p, vec3(0.0), -p).low
bool holds(vec3 p, vec3 value) {
    ENCLOSES(vec3, boundsQuadraticBezier(p, vec3(0.0), -p), mix(p, -p, t))
}

//! boundsCubicBezier(p, p.yzx, p.zxy, -p.yxz).low
bool holds(vec3 p, vec3 value) {
    ENCLOSES(vec3, boundsCubicBezier(p, p.yzx, p.zxy, -p.yxz), CUBIC(p, p.yzx, p.zxy, -p.yxz))
}

//! boundsCubicBezier(p, p.yzx, p.yzx, p).low
bool holds(vec3 p, vec3 value) {
    ENCLOSES(vec3, boundsCubicBezier(p, p.yzx, p.yzx, p), CUBIC(p, p.yzx, p.yzx, p))
}

//! boundsCapsuleBetween2D(p, p.yx, 0.3).low
bool holds(vec2 p, vec2 value) {
    ENCLOSES(vec2, boundsCapsuleBetween2D(p, p.yx, 0.3),
        (t < 0.5 ? p : p.yx) + 0.3 * onCircle(2.0 * TAU * t))
}

//! boundsSegment2D(p, -p.yx).low
bool holds(vec2 p, vec2 value) {
    ENCLOSES(vec2, boundsSegment2D(p, -p.yx), mix(p, -p.yx, t))
}

//! boundsTriangle2D(p, -p.yx, vec2(0.3)).low
bool holds(vec2 p, vec2 value) {
    ENCLOSES(vec2, boundsTriangle2D(p, -p.yx, vec2(0.3)), AROUND(p, -p.yx, vec2(0.3)))
}

//! boundsQuadraticBezier2D(p, -p.yx, vec2(0.3)).low
bool holds(vec2 p, vec2 value) {
    ENCLOSES(vec2, boundsQuadraticBezier2D(p, -p.yx, vec2(0.3)), QUADRATIC(p, -p.yx, vec2(0.3)))
}

//! boundsCubicBezier2D(p, -p.yx, p.yx, vec2(0.3)).low
bool holds(vec2 p, vec2 value) {
    ENCLOSES(vec2, boundsCubicBezier2D(p, -p.yx, p.yx, vec2(0.3)), CUBIC(p, -p.yx, p.yx, vec2(0.3)))
}

//! intersectRoundBox(p, 1.8 * fract(16.0 * p.yzx) - 0.9 - p, vec3(0.4, 0.9, 0.4), 1.0)
bool holds(vec3 p, vec2 value) {
    STEP_THROUGH(p, aim(p), sdCapsule(q, 0.4, 0.5) < 0.0)
}
