// Most cases join two overlapping discs, whose distances meet at every angle somewhere.
const vec2 CENTERS = vec2(-0.3, 0.4);
const vec2 RADII = vec2(0.7, 0.6);

vec2 toDiscs(vec2 p) {
    return vec2(distance(p, vec2(CENTERS.x, 0)), distance(p, vec2(CENTERS.y, 0))) - RADII;
}
bool inA(vec2 p) { return toDiscs(p).x < 0.0; }
bool inB(vec2 p) { return toDiscs(p).y < 0.0; }

// The part of a disc's outline that the other disc covers, or the part that it does not.
vec2 discArc(int disc, bool isCovered, float t) {
    float gap = CENTERS.y - CENTERS.x, own = RADII[disc], other = RADII[1 - disc];
    float covered = acos((gap * gap + own * own - other * other) / (2.0 * gap * own));
    float angle = mix(covered, isCovered ? -covered : TAU - covered, t);
    return vec2(CENTERS[disc], 0) + own * onCircle(angle + PI * float(disc));
}

// A polynomial smooth minimum is the mean of the sharp one, as the distances slide up to `k` apart.
// The weights are a box for degree 2, a triangle for degree 3, and a parabola for degree 4.
float blurredMin(vec2 d, float k, int degree) {
    vec2 sum = vec2(0);
    for (int i = 0; i < 200; i++) {
        float t = (float(i) + 0.5) / 100.0 - 1.0;
        float weight = degree == 2 ? 1.0 : degree == 3 ? 1.0 - abs(t) : 1.0 - t * t;
        sum += weight * vec2(min(d.x - 0.5 * k * t, d.y + 0.5 * k * t), 1);
    }
    return sum.x / sum.y;
}

// Cross sections of the joins, with a size of 0.4, in the crease between x < 0 and y < 0.
bool inCrease(vec2 d) { return d.x < 0.0 || d.y < 0.0; }
bool inFillet(vec2 d) {
    return inCrease(d) || (d.x < 0.4 && d.y < 0.4 && distance(d, vec2(0.4)) > 0.4);
}
bool inChamfer(vec2 d) { return inCrease(d) || d.x + d.y < 0.4; }
bool inColumns(vec2 d, int count) {
    bool found = inChamfer(d);
    for (int i = 0; i < count; i++) {
        vec2 center = mix(vec2(0.4, 0), vec2(0, 0.4), (float(i) + 0.5) / float(count));
        found = found || distance(d, center) < 0.5 * length(vec2(0.4)) / float(count);
    }
    return found;
}
bool inStairs(vec2 d, int count) {
    bool found = inCrease(d);
    for (int i = 0; i < count; i++) {
        found = found || all(lessThan(d, 0.4 * vec2(i + 1, count - i) / float(count)));
    }
    return found;
}

// The outline of that crease with a fillet, in three pieces.
vec2 filletOutline(int piece, float t) {
    if (piece == 0) return 0.4 - 0.4 * onCircle(0.5 * PI * t);
    return (0.4 + 3.0 * t) * (piece == 1 ? vec2(1, 0) : vec2(0, 1));
}

// The fillet of a smooth minimum is its own offset, so its value is the shift that lands on it.
float shiftToFillet(vec2 d) {
    vec2 range = vec2(-4, 4);
    for (int i = 0; i < 24; i++) {
        float middle = 0.5 * (range.x + range.y);
        range = inFillet(d - middle) ? vec2(range.x, middle) : vec2(middle, range.y);
    }
    return range.x;
}

//! opUnion(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6))
const int PIECES = 2;
bool inside(vec2 p) { return inA(p) || inB(p); }
vec2 surface(int piece, float t) { return discArc(piece, false, t); }
bool holds(vec2 p, float d) { return d < 0.0 || isNear(d, nearestSurface(p)); }

//! opIntersection(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6))
const int PIECES = 2;
bool inside(vec2 p) { return inA(p) && inB(p); }
vec2 surface(int piece, float t) { return discArc(piece, true, t); }
bool holds(vec2 p, float d) { return d > 0.0 || isNear(-d, nearestSurface(p)); }

//! opDifference(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6))
const int PIECES = 2;
bool inside(vec2 p) { return inA(p) && !inB(p); }
vec2 surface(int piece, float t) { return discArc(piece, piece == 1, t); }
bool holds(vec2 p, float d) { return d > 0.0 || isNear(-d, nearestSurface(p)); }

//! opXor(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6))
const int PIECES = 4;
bool inside(vec2 p) { return inA(p) != inB(p); }
vec2 surface(int piece, float t) { return discArc(piece % 2, piece < 2, t); }

//! opSmoothUnion(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.4)
float expected(vec2 p) { return blurredMin(toDiscs(p), 0.4, 2); }

//! opSmoothUnion(p.x, p.y, 0.0)
float expected(vec2 p) { return min(p.x, p.y); }

//! opSmoothIntersection(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.4)
float expected(vec2 p) { return -blurredMin(-toDiscs(p), 0.4, 2); }

//! opSmoothDifference(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.4)
float expected(vec2 p) { return -blurredMin(toDiscs(p) * vec2(-1, 1), 0.4, 2); }

//! opSmoothMinQuadratic(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.6)
float expected(vec2 p) { return blurredMin(toDiscs(p), 0.6, 2); }

//! opSmoothMinCubic(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.6)
float expected(vec2 p) { return blurredMin(toDiscs(p), 0.6, 3); }

//! opSmoothMinCubic(p.x, p.y, 0.0)
float expected(vec2 p) { return min(p.x, p.y); }

//! opSmoothMinQuartic(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.6)
float expected(vec2 p) { return blurredMin(toDiscs(p), 0.6, 4); }

//! opSmoothMinQuartic(p.x, p.y, 0.0)
float expected(vec2 p) { return min(p.x, p.y); }

//! opSmoothMinCircular(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.4)
float expected(vec2 p) { return shiftToFillet(toDiscs(p)); }

//! opSmoothMinCircular(p.x, p.y, 0.0)
float expected(vec2 p) { return min(p.x, p.y); }

//! opSmoothMinExponential(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.4)
float expected(vec2 p) { return -0.1 * log2(dot(exp2(-toDiscs(p) / 0.1), vec2(1))); }
bool holds(vec2 p, float d) {
    vec2 discs = toDiscs(p);
    float lastTwo = opSmoothMinExponential(discs.y, p.y, 0.4);
    float inOrder = opSmoothMinExponential(d, p.y, 0.4);
    return isNear(inOrder, opSmoothMinExponential(discs.x, lastTwo, 0.4));
}

//! opSmoothMinExponential(p.x, p.y, 0.0)
float expected(vec2 p) { return min(p.x, p.y); }

//! opSmoothMinRoot(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.4)
bool inside(vec2 p) { return inA(p) || inB(p) || toDiscs(p).x * toDiscs(p).y < 0.01; }
bool holds(vec2 p, float d) { return abs((toDiscs(p).x - d) * (toDiscs(p).y - d) - 0.01) < 1e-5; }

//! opSmoothMinRoot(p.x, p.y, 0.0)
float expected(vec2 p) { return min(p.x, p.y); }

//! opSmoothMinSigmoid(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.8)
// The logarithmic mean of what it takes off the two distances is k / 4.
float expected(vec2 p) {
    vec2 d = toDiscs(p);
    float mean = 0.0;
    for (int i = 0; i < 200; i++) mean += exp((float(i) + 0.5) / 200.0 * (d.y - d.x) / 0.2) / 200.0;
    return d.x - 0.2 / mean;
}

//! opSmoothMinSigmoid(p.x, p.y, 0.0)
float expected(vec2 p) { return min(p.x, p.y); }

//! opSmoothMinBlend(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.4)
// The share of `b` is how fast the result follows it.
vec2 expected(vec2 p) {
    vec2 d = toDiscs(p);
    float followed = 0.0;
    for (int i = 0; i < 1000; i++) followed += float(d.y + 0.8 * (float(i) / 999.0 - 0.5) < d.x);
    return vec2(blurredMin(d, 0.4, 2), followed / 1000.0);
}

//! opSmoothMinBlend(p.x, p.y, 0.0)
vec2 expected(vec2 p) { return vec2(min(p.x, p.y), p.y < p.x); }

//! opRoundUnion(p.x, p.y, 0.4)
const int PIECES = 3;
bool inside(vec2 p) { return inFillet(p); }
vec2 surface(int piece, float t) { return filletOutline(piece, t); }
bool holds(vec2 p, float d) { return isNear(abs(d), nearestSurface(p)); }

//! opRoundUnion(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.4)
bool inside(vec2 p) { return inFillet(toDiscs(p)); }

//! opRoundIntersection(p.x, p.y, 0.4)
const int PIECES = 3;
bool inside(vec2 p) { return !inFillet(-p); }
vec2 surface(int piece, float t) { return -filletOutline(piece, t); }
bool holds(vec2 p, float d) { return isNear(abs(d), nearestSurface(p)); }

//! opRoundDifference(p.x, p.y, 0.4)
const int PIECES = 3;
bool inside(vec2 p) { return !inFillet(vec2(-p.x, p.y)); }
vec2 surface(int piece, float t) { return vec2(-1, 1) * filletOutline(piece, t); }
bool holds(vec2 p, float d) { return isNear(abs(d), nearestSurface(p)); }

//! opSmoothMinCircularGeometric(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.4)
bool inside(vec2 p) { return inFillet(toDiscs(p)); }
bool holds(vec2 p, float d) {
    vec2 discs = toDiscs(p);
    return max(discs.x, discs.y) < 0.4 || isNear(d, min(discs.x, discs.y));
}

//! opChamferUnion(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.4)
bool inside(vec2 p) { return inChamfer(toDiscs(p)); }

//! opChamferIntersection(p.x, p.y, 0.4)
bool inside(vec2 p) { return !inChamfer(-p); }
bool holds(vec2 p, float d) { return abs(p.x - p.y) < 0.4 || isNear(d, max(p.x, p.y)); }

//! opChamferDifference(p.x, p.y, 0.4)
bool inside(vec2 p) { return !inChamfer(vec2(-p.x, p.y)); }
bool holds(vec2 p, float d) { return abs(p.x + p.y) < 0.4 || isNear(d, max(p.x, -p.y)); }

//! opColumnsUnion(p.x, p.y, 0.4, 2)
bool inside(vec2 p) { return inColumns(p, 2); }

//! opColumnsUnion(p.x, p.y, 0.0, 0)
float expected(vec2 p) { return min(p.x, p.y); }

//! opColumnsUnion(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.4, 3)
bool inside(vec2 p) { return inColumns(toDiscs(p), 3); }

//! opColumnsIntersection(p.x, p.y, 0.4, 3)
bool inside(vec2 p) { return !inColumns(-p, 3); }

//! opColumnsDifference(p.x, p.y, 0.4, 3)
bool inside(vec2 p) { return !inColumns(vec2(-p.x, p.y), 3); }

//! opStairsUnion(p.x, p.y, 0.4, 2)
bool inside(vec2 p) { return inStairs(p, 2); }
bool holds(vec2 p, float d) { return abs(p.x - p.y) < 0.4 || isNear(d, min(p.x, p.y)); }

//! opStairsUnion(p.x, p.y, 0.0, 0)
float expected(vec2 p) { return min(p.x, p.y); }

//! opStairsUnion(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.4, 3)
bool inside(vec2 p) { return inStairs(toDiscs(p), 3); }

//! opStairsIntersection(p.x, p.y, 0.4, 3)
bool inside(vec2 p) { return !inStairs(-p, 3); }
bool holds(vec2 p, float d) { return abs(p.x - p.y) < 0.4 || isNear(d, max(p.x, p.y)); }

//! opStairsDifference(p.x, p.y, 0.4, 3)
bool inside(vec2 p) { return !inStairs(vec2(-p.x, p.y), 3); }
bool holds(vec2 p, float d) { return abs(p.x + p.y) < 0.4 || isNear(d, max(p.x, -p.y)); }

//! opPipe(p.x, p.y - 0.2, 0.4)
const int PIECES = 1;
bool inside(vec2 p) { return distance(p, vec2(0, 0.2)) < 0.4; }
vec2 surface(int piece, float t) { return vec2(0, 0.2) + 0.4 * onCircle(TAU * t); }

//! opPipe(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.2)
bool inside(vec2 p) { return length(toDiscs(p)) < 0.2; }

//! opEngrave(p.y, p.x, 0.4)
bool inside(vec2 p) { return p.y < 0.0 && p.y < abs(p.x) - 0.4; }
bool holds(vec2 p, float d) { return abs(p.x) < 0.4 + abs(p.y) || isNear(d, p.y); }

//! opEngrave(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.4)
bool inside(vec2 p) { return inA(p) && toDiscs(p).x < abs(toDiscs(p).y) - 0.4; }

//! opEmboss(p.y, p.x, 0.4)
bool inside(vec2 p) { return p.y < 0.0 || p.y < 0.4 - abs(p.x); }
bool holds(vec2 p, float d) { return abs(p.x) < 0.4 + abs(p.y) || isNear(d, p.y); }

//! opGroove(p.y, p.x, 0.4, 0.2)
bool inside(vec2 p) { return p.y < (abs(p.x) < 0.2 ? -0.4 : 0.0); }
bool holds(vec2 p, float d) { return abs(p.x) < 0.4 + abs(p.y) || isNear(d, p.y); }

//! opTongue(p.y, p.x, 0.4, 0.2)
bool inside(vec2 p) { return p.y < (abs(p.x) < 0.2 ? 0.4 : 0.0); }
bool holds(vec2 p, float d) { return abs(p.x) < 0.4 + abs(p.y) || isNear(d, p.y); }

//! opUnionMaterial(vec2(p.x, 3.0), vec2(p.y, 7.0))
bool inside(vec2 p) { return p.x < 0.0 || p.y < 0.0; }
bool holds(vec2 p, vec2 d) { return d == (p.x < p.y ? vec2(p.x, 3) : vec2(p.y, 7)); }

//! opIntersectionMaterial(vec2(p.x, 3.0), vec2(p.y, 7.0))
bool inside(vec2 p) { return p.x < 0.0 && p.y < 0.0; }
bool holds(vec2 p, vec2 d) { return d == (p.x > p.y ? vec2(p.x, 3) : vec2(p.y, 7)); }

//! opDifferenceMaterial(vec2(p.x, 3.0), vec2(p.y, 7.0))
bool inside(vec2 p) { return p.x < 0.0 && p.y > 0.0; }
bool holds(vec2 p, vec2 d) { return d == (p.x > -p.y ? vec2(p.x, 3) : vec2(-p.y, 7)); }

//! opSmoothUnionMaterial(vec2(p.x, 3.0), vec2(p.y, 7.0), 0.4)
vec2 expected(vec2 p) { return vec2(blurredMin(p, 0.4, 2), p.x < p.y ? 3 : 7); }

//! opSmoothIntersectionMaterial(vec2(p.x, 3.0), vec2(p.y, 7.0), 0.4)
vec2 expected(vec2 p) { return vec2(-blurredMin(-p, 0.4, 2), p.x > p.y ? 3 : 7); }

//! opSmoothDifferenceMaterial(vec2(p.x, 3.0), vec2(p.y, 7.0), 0.4)
vec2 expected(vec2 p) { return vec2(-blurredMin(vec2(-p.x, p.y), 0.4, 2), p.x > -p.y ? 3 : 7); }

//! opMorph(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 0.5)
// Halfway between two discs is the ellipse whose foci are their centres.
const int PIECES = 1;
const vec2 AXES = vec2(0.65, sqrt(0.65 * 0.65 - 0.35 * 0.35));
bool inside(vec2 p) { return length((p - vec2(0.05, 0)) / AXES) < 1.0; }
vec2 surface(int piece, float t) { return vec2(0.05, 0) + AXES * onCircle(TAU * t); }

//! opMorph(sdCircle(p, 0.4), sdCircle(p, 0.8), 0.25)
float expected(vec2 p) { return length(p) - 0.5; }

//! opMorph(sdCircle(p + vec2(0.3, 0.0), 0.7), sdCircle(p - vec2(0.4, 0.0), 0.6), 1.5)
float expected(vec2 p) { return toDiscs(p).y; }

//! opTransitionLinear(p, length(p.xz) - 0.9, length(p.xz) - 0.3, vec3(0.0, -0.5, 0.0), vec3(0.0, 1.0, 0.0))
// Two rods that a cone joins.
bool inside(vec3 p) { return length(p.xz) < clamp(0.7 - 0.4 * p.y, 0.3, 0.9); }

//! opTransitionLinear(p, p.x, p.y, vec3(0.5), vec3(0.5))
float expected(vec3 p) { return p.x; }

//! opTransitionRadial(p, p.y - 0.5, p.y + 0.5, 0.4, 0.9)
// A mesa.
bool inside(vec3 p) { return p.y < clamp(1.3 - 2.0 * length(p.xz), -0.5, 0.5); }

//! opTransitionRadial(p, p.y - 0.5, p.y + 0.5, 0.6, 0.6)
bool inside(vec3 p) { return p.y < (length(p.xz) < 0.6 ? 0.5 : -0.5); }
