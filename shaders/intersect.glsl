//! Where a ray meets a shape, without marching, and the boxes that bound shapes. A shape is placed
//! and measured as its `sd` namesake is, so subtract its position from the ray's origin to move it.
//!
//! A ray is the points `origin + t * direction`. The direction need not be a unit vector, and `t`
//! is a distance only if it is. Each `intersect` function gives a span, `vec2(near, far)`: the `t`
//! at which the ray enters the shape, and that at which it leaves. `near` is negative if the ray
//! starts inside, and equals `far` for a flat shape.
//!
//! A ray that passes by, or points away, gives `RAY_MISS`. Test for it with `isHit`.

/// The `t` of the end of a span that has none.
const float RAY_ENDLESS = 1e30;

/// The span of a ray that hits nothing. Its `near` is beyond that of any hit, and its `far` is
/// negative.
const vec2 RAY_MISS = vec2(RAY_ENDLESS, -RAY_ENDLESS);

/// Whether any of `span` lies ahead of the ray's origin.
bool isHit(vec2 span) {
    return max(span.x, 0.0) <= span.y;
}

// Private spans are those of the whole line. This makes one the span of the ray.
vec2 libSpanAhead(vec2 span) {
    return isHit(span) ? span : RAY_MISS;
}

vec2 libSpanOverlap(vec2 a, vec2 b) {
    vec2 both = vec2(max(a.x, b.x), min(a.y, b.y));
    return both.x <= both.y ? both : RAY_MISS;
}

// The span of two parts of one convex shape.
vec2 libSpanHull(vec2 a, vec2 b) {
    return vec2(min(a.x, b.x), max(a.y, b.y));
}

/// The span of a ray in what two convex shapes share, from its spans `a` and `b` in each.
/// Example: overlapSpans(vec2(1.0, 3.0), vec2(2.0, 4.0))
vec2 overlapSpans(vec2 a, vec2 b) {
    return libSpanAhead(libSpanOverlap(a, b));
}

// Where `start + t * rate` is between `low` and `high`.
vec2 libSpanBetween(float start, float rate, float low, float high) {
    if (abs(rate) < 1e-20) return start >= low && start <= high ? RAY_MISS.yx : RAY_MISS;
    vec2 ends = (vec2(low, high) - start) / rate;
    return rate > 0.0 ? ends : ends.yx;
}

vec2 libSpanInBox(vec3 origin, vec3 direction, vec3 low, vec3 high) {
    vec2 x = libSpanBetween(origin.x, direction.x, low.x, high.x);
    vec2 y = libSpanBetween(origin.y, direction.y, low.y, high.y);
    vec2 z = libSpanBetween(origin.z, direction.z, low.z, high.z);
    return libSpanOverlap(libSpanOverlap(x, y), z);
}

// Where `origin + t * direction` is no longer than `r + t * growth`. That is a ball, or for vectors
// at right angles to an axis, a cylinder or a cone. The caller cuts off any negative radius.
vec2 libSpanWithin(vec3 origin, vec3 direction, float r, float growth) {
    // The coefficients of a t^2 + 2 b t + c, which is negative inside.
    float a = dot(direction, direction) - growth * growth;
    float b = dot(origin, direction) - r * growth;
    float c = dot(origin, origin) - r * r;
    // This equals b^2 - a c, but keeps its precision when a small shape is far away.
    vec3 width = r * direction - growth * origin;
    vec3 moment = cross(origin, direction);
    float discriminant = dot(width, width) - dot(moment, moment);
    if (a >= 0.0 && discriminant <= 0.0) return a < 1e-20 && c <= 0.0 ? RAY_MISS.yx : RAY_MISS;

    // Neither root subtracts numbers that are nearly equal, and one stays finite as `a` vanishes.
    float sum = (b < 0.0 ? 1.0 : -1.0) * max(abs(b) + sqrt(max(discriminant, 0.0)), 1e-20);
    vec2 roots = vec2(sum / (a < 0.0 ? min(a, -1e-20) : max(a, 1e-20)), c / sum);
    vec2 span = vec2(min(roots.x, roots.y), max(roots.x, roots.y));
    if (a >= 0.0) return span;
    // The line is steeper than the cone's side, so it stays in the half that it runs into.
    return growth > 0.0 ? vec2(span.y, RAY_ENDLESS) : vec2(-RAY_ENDLESS, span.x);
}

// A cone with flat ends, of radius `radii.x` at `a` and `radii.y` at `b`.
vec2 libSpanInFrustum(vec3 origin, vec3 direction, vec3 a, vec3 b, vec2 radii) {
    float height = distance(a, b);
    if (height < 1e-10) return RAY_MISS;
    vec3 axis = (b - a) / height;
    float start = dot(origin - a, axis);
    float rate = dot(direction, axis);
    float flare = (radii.y - radii.x) / height;
    vec2 side = libSpanWithin(
        origin - a - start * axis, direction - rate * axis, radii.x + flare * start, flare * rate);
    return libSpanOverlap(side, libSpanBetween(start, rate, 0.0, height));
}

vec2 libSpanInCapsule(vec3 origin, vec3 direction, vec3 a, vec3 b, float r) {
    vec2 aroundA = libSpanWithin(origin - a, direction, r, 0.0);
    vec2 aroundB = libSpanWithin(origin - b, direction, r, 0.0);
    vec2 between = libSpanInFrustum(origin, direction, a, b, vec2(r));
    return libSpanHull(libSpanHull(aroundA, aroundB), between);
}

/// The span of a ray in a ball of radius `r`.
/// Example: intersectSphere(p, vec3(0.0, 0.0, -1.0), 0.9)
vec2 intersectSphere(vec3 origin, vec3 direction, float r) {
    return libSpanAhead(libSpanWithin(origin, direction, r, 0.0));
}

/// The span of a ray in an ellipsoid that reaches `radii` along the axes.
vec2 intersectEllipsoid(vec3 origin, vec3 direction, vec3 radii) {
    vec3 scale = max(radii, vec3(1e-6));
    return intersectSphere(origin / scale, direction / scale, 1.0);
}

/// The span of a ray in a box that reaches `halfSize` from its centre.
/// Example: intersectBox(p, vec3(0.0, 0.0, -1.0), vec3(0.8, 0.5, 0.6))
vec2 intersectBox(vec3 origin, vec3 direction, vec3 halfSize) {
    return libSpanAhead(libSpanInBox(origin, direction, -halfSize, halfSize));
}

/// The span of a ray in a box that reaches `halfSize` from its centre, with its edges rounded to
/// the radius `rounding`, which is limited to the least half size.
vec2 intersectRoundBox(vec3 origin, vec3 direction, vec3 halfSize, float rounding) {
    if (!isHit(intersectBox(origin, direction, halfSize))) return RAY_MISS;
    rounding = libBoxRounding(halfSize, rounding);
    vec3 core = halfSize - rounding;
    vec2 span = RAY_MISS;
    // Along each axis, the core stretched out to two faces, and a capsule for each of four edges.
    vec3 axis = vec3(1.0, 0.0, 0.0);
    for (int i = 0; i < 3; i++) {
        vec3 reach = core + rounding * axis;
        span = libSpanHull(span, libSpanInBox(origin, direction, -reach, reach));
        for (int edge = 0; edge < 4; edge++) {
            vec3 side = (edge < 2 ? axis.yzx : -axis.yzx) + (edge % 2 == 0 ? axis.zxy : -axis.zxy);
            vec3 a = core * (side - axis);
            vec3 b = core * (side + axis);
            span = libSpanHull(span, libSpanInCapsule(origin, direction, a, b, rounding));
        }
        axis = axis.zxy;
    }
    return libSpanAhead(span);
}

/// The span of a ray in the points within `r` of the y axis from `-halfLength` to `halfLength`.
vec2 intersectCapsule(vec3 origin, vec3 direction, float r, float halfLength) {
    vec3 top = vec3(0.0, halfLength, 0.0);
    return libSpanAhead(libSpanInCapsule(origin, direction, -top, top, r));
}

/// The span of a ray in the points within `r` of the segment from `a` to `b`.
vec2 intersectCapsuleBetween(vec3 origin, vec3 direction, vec3 a, vec3 b, float r) {
    return libSpanAhead(libSpanInCapsule(origin, direction, a, b, r));
}

/// The span of a ray in an endless cylinder of radius `r` around the y axis.
vec2 intersectInfiniteCylinder(vec3 origin, vec3 direction, float r) {
    const vec3 FLATTEN = vec3(1.0, 0.0, 1.0);
    return intersectSphere(FLATTEN * origin, FLATTEN * direction, r);
}

/// The span of a ray in a cylinder of radius `r` that reaches `halfHeight` along the y axis.
vec2 intersectCylinder(vec3 origin, vec3 direction, float r, float halfHeight) {
    vec2 level = libSpanBetween(origin.y, direction.y, -halfHeight, halfHeight);
    return overlapSpans(intersectInfiniteCylinder(origin, direction, r), level);
}

/// The span of a ray in a cylinder of radius `r` whose flat ends are centred on `a` and `b`.
vec2 intersectCylinderBetween(vec3 origin, vec3 direction, vec3 a, vec3 b, float r) {
    return libSpanAhead(libSpanInFrustum(origin, direction, a, b, vec2(r)));
}

/// The span of a ray in a cone with flat ends, of radius `radiusA` at `a` and `radiusB` at `b`.
vec2 intersectCappedConeBetween(
    vec3 origin, vec3 direction, vec3 a, vec3 b, float radiusA, float radiusB
) {
    return libSpanAhead(libSpanInFrustum(origin, direction, a, b, vec2(radiusA, radiusB)));
}

/// The span of a ray in a cone with flat ends that reaches `halfHeight` along the y axis. Either of
/// `bottomRadius` and `topRadius` may be 0.
vec2 intersectCappedCone(
    vec3 origin, vec3 direction, float bottomRadius, float topRadius, float halfHeight
) {
    vec3 top = vec3(0.0, halfHeight, 0.0);
    return intersectCappedConeBetween(origin, direction, -top, top, bottomRadius, topRadius);
}

/// Where a ray crosses, from either side, the plane of the points whose dot product with `normal`
/// is `offset`. A ray that is parallel to it misses.
/// Example: intersectPlane(p, vec3(0.0, -0.6, -0.8), vec3(0.0, 1.0, 0.0), 0.0)
vec2 intersectPlane(vec3 origin, vec3 direction, vec3 normal, float offset) {
    float rate = dot(direction, normal);
    if (abs(rate) < 1e-20) return RAY_MISS;
    return libSpanAhead(vec2((offset - dot(origin, normal)) / rate));
}

/// Where a ray crosses a disc of radius `r` around the y axis.
vec2 intersectDisk(vec3 origin, vec3 direction, float r) {
    vec2 crossing = intersectPlane(origin, direction, vec3(0.0, 1.0, 0.0), 0.0);
    return overlapSpans(crossing, intersectSphere(origin, direction, r));
}

/// Where a ray crosses, from either side, the triangle with the corners `a`, `b` and `c`.
vec2 intersectTriangle(vec3 origin, vec3 direction, vec3 a, vec3 b, vec3 c) {
    // The ray goes through if it passes all three edges on the same hand.
    vec3 hands = vec3(
        dot(direction, cross(a - origin, b - a)),
        dot(direction, cross(b - origin, c - b)),
        dot(direction, cross(c - origin, a - c)));
    if (any(lessThan(hands, vec3(0.0))) && any(greaterThan(hands, vec3(0.0)))) return RAY_MISS;
    return intersectPlane(origin - a, direction, cross(b - a, c - a), 0.0);
}

// `terms` are the coefficients of t^4, t^2, t and 1. There is none of t^3.
float libQuarticAt(vec4 terms, float t) {
    return ((terms.x * t * t + terms.y) * t + terms.z) * t + terms.w;
}

// Bisects a stretch over which a quartic, or else its slope, rises from `low` to `high`. It gives
// the zero, or the end that is nearest to being one.
float libQuarticZero(vec4 terms, bool ofSlope, float low, float high) {
    vec2 ends = vec2(low, high);
    for (int i = 0; i < 22; i++) {
        float t = 0.5 * (ends.x + ends.y);
        float slope = (4.0 * terms.x * t * t + 2.0 * terms.y) * t + terms.z;
        float value = ofSlope ? slope : libQuarticAt(terms, t);
        ends = value < 0.0 ? vec2(t, ends.y) : vec2(ends.x, t);
    }
    return 0.5 * (ends.x + ends.y);
}

// The first span that ends after `start` in which a quartic is negative, given that it is positive
// beyond `reach` on both sides. The closed form loses too many digits in single precision, so this
// brackets instead: inflections separate the turning points, and those separate the zeros.
vec2 libSpanOfQuartic(vec4 terms, float reach, float start) {
    float inflection = min(sqrt(max(-terms.y / (6.0 * terms.x), 0.0)), reach);
    float firstDip = libQuarticZero(terms, true, -reach, -inflection);
    float hump = libQuarticZero(terms, true, inflection, -inflection);
    float lastDip = libQuarticZero(terms, true, inflection, reach);
    if (libQuarticAt(terms, firstDip) < 0.0) {
        vec2 rise = libQuarticAt(terms, hump) < 0.0 ? vec2(lastDip, reach) : vec2(firstDip, hump);
        float far = libQuarticZero(terms, false, rise.x, rise.y);
        if (far >= start) return vec2(libQuarticZero(terms, false, firstDip, -reach), far);
    }
    if (libQuarticAt(terms, lastDip) >= 0.0) return RAY_MISS;
    float near = libQuarticZero(terms, false, lastDip, hump);
    return vec2(near, libQuarticZero(terms, false, lastDip, reach));
}

/// The span of a ray in a ring around the y axis. `radii` is that of the ring, then that of its
/// tube, which is the smaller. A ray may pass through twice, and then this is the first span that
/// ends ahead of it.
vec2 intersectTorus(vec3 origin, vec3 direction, vec2 radii) {
    float reach = radii.x + radii.y;
    float speed = length(direction);
    if (speed < 1e-10 || !isHit(intersectSphere(origin, direction, reach))) return RAY_MISS;
    // Measuring from the point nearest the centre keeps the terms small, and removes the cubic one.
    vec3 heading = direction / speed;
    float toMiddle = -dot(origin, heading);
    vec3 middle = origin + toMiddle * heading;
    // A point q is inside if (|q|^2 + ring^2 - tube^2)^2 is less than (2 ring |q.xz|)^2.
    float base = dot(middle, middle) + radii.x * radii.x - radii.y * radii.y;
    vec2 start = 2.0 * radii.x * middle.xz;
    vec2 rate = 2.0 * radii.x * heading.xz;
    vec4 terms = vec4(1.0, 2.0 * base - dot(rate, rate), -2.0 * dot(start, rate),
        base * base - dot(start, start));
    vec2 span = libSpanOfQuartic(terms, reach, -toMiddle);
    if (span.x > span.y) return RAY_MISS;
    return libSpanAhead((span + toMiddle) / speed);
}

/// A box along the axes, from the corner `low` to the corner `high`.
struct Bounds {
    vec3 low;
    vec3 high;
};

/// A rectangle along the axes, from the corner `low` to the corner `high`.
struct Bounds2D {
    vec2 low;
    vec2 high;
};

/// The span of a ray in the box `bounds`. March only that span to skip the space around a shape.
/// Example: intersectBounds(p, vec3(0.0, 0.0, -1.0), boundsSegment(vec3(0.0), vec3(1.0)))
vec2 intersectBounds(vec3 origin, vec3 direction, Bounds bounds) {
    return libSpanAhead(libSpanInBox(origin, direction, bounds.low, bounds.high));
}

/// The least box that holds both `a` and `b`.
Bounds boundsUnion(Bounds a, Bounds b) {
    return Bounds(min(a.low, b.low), max(a.high, b.high));
}

/// The least box around the segment from `a` to `b`.
Bounds boundsSegment(vec3 a, vec3 b) {
    return Bounds(min(a, b), max(a, b));
}

/// The least box around the triangle with the corners `a`, `b` and `c`.
Bounds boundsTriangle(vec3 a, vec3 b, vec3 c) {
    return boundsUnion(boundsSegment(a, b), Bounds(c, c));
}

/// The least box around the points within `r` of the segment from `a` to `b`.
Bounds boundsCapsuleBetween(vec3 a, vec3 b, float r) {
    return Bounds(min(a, b) - r, max(a, b) + r);
}

/// The least box around a disc of radius `r` at `center`, at right angles to `normal`.
Bounds boundsDisk(vec3 center, vec3 normal, float r) {
    // It reaches along an axis by the sine of the angle between that axis and the normal.
    vec3 squares = normal * normal;
    vec3 reach = r * sqrt((squares.yzx + squares.zxy) / max(dot(normal, normal), 1e-30));
    return Bounds(center - reach, center + reach);
}

/// The least box around a cone with flat ends, of radius `radiusA` at `a` and `radiusB` at `b`.
Bounds boundsCappedConeBetween(vec3 a, vec3 b, float radiusA, float radiusB) {
    return boundsUnion(boundsDisk(a, b - a, radiusA), boundsDisk(b, b - a, radiusB));
}

/// The least box around a cylinder of radius `r` whose flat ends are centred on `a` and `b`.
Bounds boundsCylinderBetween(vec3 a, vec3 b, float r) {
    return boundsCappedConeBetween(a, b, r, r);
}

// The quotient, held between 0 and 1. Any such value will do where the divisor is zero.
vec3 libBoundsFraction(vec3 dividend, vec3 divisor) {
    return clamp(dividend * sign(divisor) / max(abs(divisor), vec3(1e-20)), 0.0, 1.0);
}

// A quadratic Bezier curve, with a parameter of its own for each axis.
vec3 libBoundsBezierAt(vec3 a, vec3 b, vec3 c, vec3 t) {
    return mix(mix(a, b, t), mix(b, c, t), t);
}

/// The least box around the Bezier curve from `a` to `c` with the control point `b`.
Bounds boundsQuadraticBezier(vec3 a, vec3 b, vec3 c) {
    vec3 turn = libBoundsFraction(a - b, a - 2.0 * b + c);
    return boundsTriangle(a, c, libBoundsBezierAt(a, b, c, turn));
}

/// The least box around the Bezier curve from `a` to `d` with the control points `b` and `c`.
Bounds boundsCubicBezier(vec3 a, vec3 b, vec3 c, vec3 d) {
    // Each coordinate turns where square t^2 + 2 linear t + b - a is zero. If it never does, the
    // parameters are still those of points on the curve, and so do no harm.
    vec3 square = d - a + 3.0 * (b - c);
    vec3 linear = a - 2.0 * b + c;
    vec3 root = sqrt(max(linear * linear - square * (b - a), 0.0));
    vec3 sum = -linear - (2.0 * step(vec3(0.0), linear) - 1.0) * root;
    vec3 s = libBoundsFraction(sum, square);
    vec3 t = libBoundsFraction(b - a, sum);
    vec3 atS = mix(libBoundsBezierAt(a, b, c, s), libBoundsBezierAt(b, c, d, s), s);
    vec3 atT = mix(libBoundsBezierAt(a, b, c, t), libBoundsBezierAt(b, c, d, t), t);
    return boundsUnion(boundsSegment(a, d), boundsSegment(atS, atT));
}

Bounds2D libBoundsFlat(Bounds bounds) {
    return Bounds2D(bounds.low.xy, bounds.high.xy);
}

/// The least rectangle around the points within `r` of the segment from `a` to `b`.
Bounds2D boundsCapsuleBetween2D(vec2 a, vec2 b, float r) {
    return libBoundsFlat(boundsCapsuleBetween(vec3(a, 0.0), vec3(b, 0.0), r));
}

/// The least rectangle around the segment from `a` to `b`.
Bounds2D boundsSegment2D(vec2 a, vec2 b) {
    return boundsCapsuleBetween2D(a, b, 0.0);
}

/// The least rectangle around the triangle with the corners `a`, `b` and `c`.
Bounds2D boundsTriangle2D(vec2 a, vec2 b, vec2 c) {
    return libBoundsFlat(boundsTriangle(vec3(a, 0.0), vec3(b, 0.0), vec3(c, 0.0)));
}

/// The least rectangle around the Bezier curve from `a` to `c` with the control point `b`.
Bounds2D boundsQuadraticBezier2D(vec2 a, vec2 b, vec2 c) {
    return libBoundsFlat(boundsQuadraticBezier(vec3(a, 0.0), vec3(b, 0.0), vec3(c, 0.0)));
}

/// The least rectangle around the Bezier curve from `a` to `d` with the control points `b` and `c`.
Bounds2D boundsCubicBezier2D(vec2 a, vec2 b, vec2 c, vec2 d) {
    return libBoundsFlat(boundsCubicBezier(vec3(a, 0.0), vec3(b, 0.0), vec3(c, 0.0), vec3(d, 0.0)));
}
