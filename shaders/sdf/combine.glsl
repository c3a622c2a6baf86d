//! Ways to combine two shapes.
//!
//! `a` and `b` are the distances of two shapes, flat or solid, and a difference is `a` minus `b`.
//! A `k` of 0 gives the sharp operation. Fillets, chamfers, columns and stairs have the shape that
//! their names say where the surfaces meet at a right angle, and are skewed with them elsewhere.
//!
//! Any smooth minimum gives an intersection as `-opSmoothMinCubic(-a, -b, k)`, and a difference as
//! `-opSmoothMinCubic(-a, b, k)`.
//!
//! The `Material` forms take and give `vec2(distance, material id)`. They never mix two ids: use
//! `opSmoothMinBlend` to fade from one material to another.

// The least size of a blend, so that it can be divided by.
const float libLeastBlend = 1e-10;

/// Both shapes. It is exact outside them.
/// Distance: bound
/// Example: opUnion(sdBox(p, vec3(0.8, 0.3, 0.8)), sdSphere(p, 0.65))
float opUnion(float a, float b) {
    return min(a, b);
}

/// What the shapes have in common. It is exact inside that.
/// Distance: bound
/// Example: opIntersection(sdBox(p, vec3(0.7)), sdSphere(p, 0.9))
float opIntersection(float a, float b) {
    return max(a, b);
}

/// Subtracts the shape `b` from the shape `a`. It is exact inside what is left.
/// Distance: bound
/// Example: opDifference(sdBox(p, vec3(0.7)), sdSphere(p, 0.9))
float opDifference(float a, float b) {
    return max(a, -b);
}

/// What is in one of the shapes but not in both. Where their surfaces coincide, a film is left.
/// Distance: exact
/// Example: opIntersection(opXor(sdSphere(p + 0.2, 0.7), sdSphere(p - 0.2, 0.7)), p.y)
float opXor(float a, float b) {
    return opDifference(opUnion(a, b), opIntersection(a, b));
}

// 1 where the distances are equal, falling to 0 where they are `k` apart.
float libCloseness(float a, float b, float k) {
    return max(k - abs(a - b), 0.0) / max(k, libLeastBlend);
}

/// Both shapes, with a fillet where their distances are within `k` of each other. It is `k / 4`
/// less than they are where they are equal. hg_sdf calls this the soft union.
/// Distance: bound
/// Example: opSmoothUnion(sdBox(p, vec3(0.9, 0.2, 0.9)), sdSphere(p, 0.6), 0.3)
float opSmoothUnion(float a, float b, float k) {
    float closeness = libCloseness(a, b, k);
    return min(a, b) - 0.25 * k * closeness * closeness;
}

/// What the shapes have in common, with the edge smoothed where their distances are within `k`.
/// Distance: bound
/// Example: opSmoothIntersection(sdBox(p, vec3(0.7)), sdSphere(p, 0.9), 0.15)
float opSmoothIntersection(float a, float b, float k) {
    return -opSmoothUnion(-a, -b, k);
}

/// Subtracts `b` from `a`, and smooths the edge of the cut over a width of `k`.
/// Distance: bound
/// Example: opSmoothDifference(sdBox(p, vec3(0.7)), sdSphere(p, 0.85), 0.15)
float opSmoothDifference(float a, float b, float k) {
    return -opSmoothUnion(-a, b, k);
}

/// The smooth minimum that `opSmoothUnion` is: a parabola where `a` and `b` are within `k`. Its
/// slope is continuous, but its curvature is not.
/// Distance: bound
float opSmoothMinQuadratic(float a, float b, float k) {
    return opSmoothUnion(a, b, k);
}

/// A smooth minimum whose curvature is continuous too, so that reflections show no seam. It acts
/// where `a` and `b` are within `k`, and takes off at most `k / 6`.
/// Distance: bound
float opSmoothMinCubic(float a, float b, float k) {
    float closeness = libCloseness(a, b, k);
    return min(a, b) - k * closeness * closeness * closeness / 6.0;
}

/// A smooth minimum with continuous curvature that is fuller than the cubic one. It acts where `a`
/// and `b` are within `k`, and takes off at most `3 * k / 16`.
/// Distance: bound
float opSmoothMinQuartic(float a, float b, float k) {
    float closeness = libCloseness(a, b, k);
    return min(a, b) - k * closeness * closeness * closeness * (4.0 - closeness) / 16.0;
}

/// A smooth minimum whose fillet is a quarter circle of radius `k`. It acts where `a` and `b` are
/// within `k`.
/// Distance: bound
float opSmoothMinCircular(float a, float b, float k) {
    float apart = 1.0 - libCloseness(a, b, k);
    return min(a, b) - 0.5 * k * (2.0 - apart - sqrt(2.0 - apart * apart));
}

/// A smooth minimum that gives the same result in whatever order many shapes are joined. It acts
/// everywhere, and takes off `k / 4` where `a` and `b` are equal.
/// Distance: bound
float opSmoothMinExponential(float a, float b, float k) {
    float depth = 0.25 * max(k, libLeastBlend);
    return min(a, b) - depth * log2(1.0 + exp2(-abs(a - b) / depth));
}

/// A smooth minimum whose fillet is a hyperbola. It acts everywhere, fades the most slowly of all,
/// and takes off `k / 4` where `a` and `b` are equal.
/// Distance: bound
float opSmoothMinRoot(float a, float b, float k) {
    return 0.5 * (a + b - length(vec2(a - b, 0.5 * k)));
}

/// A smooth minimum that passes from one slope to the other along a sigmoid. It acts everywhere,
/// and takes off `k / 4` where `a` and `b` are equal.
/// Distance: bound
float opSmoothMinSigmoid(float a, float b, float k) {
    float depth = 0.25 * max(k, libLeastBlend);
    float apart = min(abs(a - b) / depth, 40.0);
    // The quotient tends to 0 / 0, so its series takes over.
    if (apart < 0.2) return min(a, b) - depth * (1.0 - apart / 2.0 + apart * apart / 12.0);
    return min(a, b) - depth * apart / (exp(apart) - 1.0);
}

/// `opSmoothUnion`, and then the blend factor: the share that `b` has in it, from 0 to 1. Use that
/// to `mix` the colours of the shapes.
/// Distance: bound
vec2 opSmoothMinBlend(float a, float b, float k) {
    float fartherShare = 0.5 * libCloseness(a, b, k);
    return vec2(opSmoothUnion(a, b, k), a <= b ? fartherShare : 1.0 - fartherShare);
}

/// What the shapes have in common, with the edge rounded to radius `r`. It can overestimate, by a
/// factor of up to 1.42, where the edge is blunter than a right angle.
/// Distance: estimate
/// Example: opRoundIntersection(sdBox(p, vec3(0.7)), sdSphere(p, 0.9), 0.15)
float opRoundIntersection(float a, float b, float r) {
    return sdCorner(vec2(a, b) + r) - r;
}

/// Both shapes, with a fillet of radius `r` that leaves the distance alone wherever either is
/// farther than `r`. It can overestimate, by a factor of up to 1.42, where the crease is more open
/// than a right angle.
/// Distance: estimate
/// Example: opRoundUnion(sdBox(p, vec3(0.9, 0.2, 0.9)), sdSphere(p, 0.6), 0.2)
float opRoundUnion(float a, float b, float r) {
    return -opRoundIntersection(-a, -b, r);
}

/// Subtracts `b` from `a`, and rounds the edge of the cut to radius `r`. It can overestimate as
/// `opRoundIntersection` does.
/// Distance: estimate
/// Example: opRoundDifference(sdBox(p, vec3(0.7)), sdSphere(p, 0.85), 0.1)
float opRoundDifference(float a, float b, float r) {
    return opRoundIntersection(a, -b, r);
}

/// The smooth minimum that `opRoundUnion` is, with a radius of `k`. It has the surface of
/// `opSmoothMinCircular`, but acts only within `k` of both shapes, and can overestimate.
/// Distance: estimate
float opSmoothMinCircularGeometric(float a, float b, float k) {
    return opRoundUnion(a, b, k);
}

/// Both shapes, with a flat bevel in the crease that reaches `k` along each.
/// Distance: bound
/// Example: opChamferUnion(sdBox(p, vec3(0.9, 0.2, 0.9)), sdSphere(p, 0.6), 0.2)
float opChamferUnion(float a, float b, float k) {
    // A mean of distances is a bound at whatever angle the surfaces meet.
    return min(min(a, b), 0.5 * (a + b - k));
}

/// What the shapes have in common, with a flat bevel that takes `k` off each side of the edge.
/// Distance: bound
/// Example: opChamferIntersection(sdBox(p, vec3(0.7)), sdSphere(p, 0.95), 0.12)
float opChamferIntersection(float a, float b, float k) {
    return -opChamferUnion(-a, -b, k);
}

/// Subtracts `b` from `a`, with a flat bevel that takes `k` off each side of the cut's edge.
/// Distance: bound
/// Example: opChamferDifference(sdBox(p, vec3(0.7)), sdSphere(p, 0.8), 0.12)
float opChamferDifference(float a, float b, float k) {
    return -opChamferUnion(-a, b, k);
}

// Divides a chamfer of size `k` into `count` parts. Gives how far `a - b` is from the middle of the
// nearest part, and how far that is from the part's ends.
vec2 libChamferPart(float a, float b, float k, int count) {
    float parts = float(max(count, 1));
    float halfWidth = max(k, libLeastBlend) / parts;
    float along = a - b + k;
    float part = clamp(floor(0.5 * along / halfWidth), 0.0, parts - 1.0);
    return vec2(abs(along - (2.0 * part + 1.0) * halfWidth), halfWidth);
}

/// Both shapes, with `count` half-round columns side by side on a chamfer of size `k`.
/// Distance: bound
/// Example: opColumnsUnion(sdBox(p, vec3(0.9, 0.2, 0.9)), sdSphere(p, 0.55), 0.25, 3)
float opColumnsUnion(float a, float b, float k, int count) {
    vec2 part = libChamferPart(a, b, k, count);
    float column = 0.5 * (length(vec2(part.x, a + b - k)) - part.y);
    return min(opChamferUnion(a, b, k), column);
}

/// What the shapes have in common, with `count` half-round flutes in a chamfer of size `k`.
/// Distance: bound
/// Example: opColumnsIntersection(abs(p.y) - 0.6, length(p.xz) - 0.9, 0.4, 3)
float opColumnsIntersection(float a, float b, float k, int count) {
    return -opColumnsUnion(-a, -b, k, count);
}

/// Subtracts `b` from `a`, with `count` half-round flutes in a chamfer of size `k` around the cut.
/// Distance: bound
/// Example: opColumnsDifference(sdBox(p, vec3(0.9, 0.4, 0.9)), length(p.xz) - 0.4, 0.3, 3)
float opColumnsDifference(float a, float b, float k, int count) {
    return -opColumnsUnion(-a, b, k, count);
}

/// Both shapes, with a flight of `count` steps in the crease that reaches `k` along each.
/// Distance: bound
/// Example: opStairsUnion(sdBox(p, vec3(0.9, 0.2, 0.9)), sdBox(p, vec3(0.3, 0.8, 0.3)), 0.4, 3)
float opStairsUnion(float a, float b, float k, int count) {
    // The steps are a chamfer that swells towards the middle of each part.
    vec2 part = libChamferPart(a, b, k, count);
    return opChamferUnion(a, b, k + part.y - part.x);
}

/// What the shapes have in common, with `count` steps that take `k` off each side of the edge.
/// Distance: bound
/// Example: opStairsIntersection(abs(p.y) - 0.6, length(p.xz) - 0.9, 0.4, 3)
float opStairsIntersection(float a, float b, float k, int count) {
    return -opStairsUnion(-a, -b, k, count);
}

/// Subtracts `b` from `a`, with `count` steps that take `k` off each side of the cut's edge.
/// Distance: bound
/// Example: opStairsDifference(sdBox(p, vec3(0.9, 0.4, 0.9)), length(p.xz) - 0.4, 0.3, 3)
float opStairsDifference(float a, float b, float k, int count) {
    return -opStairsUnion(-a, b, k, count);
}

/// Neither shape, but a pipe of radius `r` along the curve where their surfaces cross.
/// Distance: bound
/// Example: opPipe(sdBox(p, vec3(0.7)), sdSphere(p, 0.9), 0.08)
float opPipe(float a, float b, float r) {
    // Where the surfaces are parallel, both distances grow at once.
    return (length(vec2(a, b)) - r) * sqrt(0.5);
}

/// The shape `a`, with a V-shaped notch of `depth` where the surface of `b` crosses it.
/// Distance: bound
/// Example: opEngrave(sdBox(p, vec3(0.7)), sdSphere(p, 0.85), 0.08)
float opEngrave(float a, float b, float depth) {
    return max(a, 0.5 * (a + depth - abs(b)));
}

/// The shape `a`, with a pointed ridge of `height` where the surface of `b` crosses it.
/// Distance: bound
/// Example: opEmboss(sdBox(p, vec3(0.7)), sdSphere(p, 0.85), 0.08)
float opEmboss(float a, float b, float height) {
    return -opEngrave(-a, b, height);
}

/// The shape `a`, with a flat-bottomed groove of `depth` within `halfWidth` of the surface of `b`.
/// Distance: bound
/// Example: opGroove(sdSphere(p, 0.9), p.y - 0.3, 0.15, 0.1)
float opGroove(float a, float b, float depth, float halfWidth) {
    return max(a, min(a + depth, halfWidth - abs(b)));
}

/// The shape `a`, with a flat-topped ridge of `height` within `halfWidth` of the surface of `b`.
/// Distance: bound
/// Example: opTongue(sdSphere(p, 0.75), p.y - 0.2, 0.15, 0.1)
float opTongue(float a, float b, float height, float halfWidth) {
    return -opGroove(-a, b, height, halfWidth);
}

/// `opUnion`, with the material of the nearer shape.
/// Distance: bound
vec2 opUnionMaterial(vec2 a, vec2 b) {
    return a.x <= b.x ? a : b;
}

/// `opIntersection`, where each face has the material of the shape that it comes from.
/// Distance: bound
vec2 opIntersectionMaterial(vec2 a, vec2 b) {
    return a.x >= b.x ? a : b;
}

/// `opDifference`, where the faces of the cut have the material of `b`.
/// Distance: bound
vec2 opDifferenceMaterial(vec2 a, vec2 b) {
    return opIntersectionMaterial(a, vec2(-b.x, b.y));
}

/// `opSmoothUnion` within `k`, where the material changes in the middle of the fillet.
/// Distance: bound
vec2 opSmoothUnionMaterial(vec2 a, vec2 b, float k) {
    return vec2(opSmoothUnion(a.x, b.x, k), opUnionMaterial(a, b).y);
}

/// `opSmoothIntersection` within `k`, where the material changes in the middle of the edge.
/// Distance: bound
vec2 opSmoothIntersectionMaterial(vec2 a, vec2 b, float k) {
    return vec2(opSmoothIntersection(a.x, b.x, k), opIntersectionMaterial(a, b).y);
}

/// `opSmoothDifference` within `k`, where the faces of the cut have the material of `b`.
/// Distance: bound
vec2 opSmoothDifferenceMaterial(vec2 a, vec2 b, float k) {
    return vec2(opSmoothDifference(a.x, b.x, k), opDifferenceMaterial(a, b).y);
}

/// A shape that turns from `a` into `b` as `t` goes from 0 to 1, and stops there. It is a bound as
/// long as `t` is the same at every point.
/// Distance: bound
/// Example: opMorph(sdBox(p, vec3(0.7)), sdSphere(p, 0.9), 0.5)
float opMorph(float a, float b, float t) {
    return mix(a, b, clamp(t, 0.0, 1.0));
}

/// The shape `a` at the point `start` and before it, which turns evenly into `b` on the way to the
/// point `end`. For another easing, give `opMorph` a `t` of your own.
/// Distance: estimate
/// Example: opTransitionLinear(p, sdBox(p, vec3(0.6)), sdSphere(p, 0.7), vec3(-0.6), vec3(0.6))
float opTransitionLinear(vec3 p, float a, float b, vec3 start, vec3 end) {
    return mix(a, b, libProgressAlong(p, start, end));
}

/// The shape `a` within `inner` of the y axis, which turns evenly into `b` on the way to `outer`.
/// Distance: estimate
/// Example: opTransitionRadial(p, sdSphere(p, 0.7), sdBox(p, vec3(0.9, 0.1, 0.9)), 0.2, 0.9)
float opTransitionRadial(vec3 p, float a, float b, float inner, float outer) {
    return mix(a, b, libProgress(length(p.xz), inner, outer));
}
