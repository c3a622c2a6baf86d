//! The constants `PI` and `TAU`. Angles are in radians, except that hues and the phases of palettes
//! are in turns.

/// Half a turn, in radians.
const float PI = 3.14159265358979;

/// A whole turn, in radians.
const float TAU = 6.28318530717959;

// The least length that is divided by.
const float libLeastSize = 1e-6;

// The distance `gap`, made negative inside.
float libSigned(float gap, bool isInside) {
    return isInside ? -gap : gap;
}

// Positive where `b` is anticlockwise of `a`.
float libCross2(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

// The direction of `v`, or `fallback` if it has none.
vec3 libUnitOr(vec3 v, vec3 fallback) {
    float size = length(v);
    return size > 1e-12 ? v / size : fallback;
}

// The components of `v` from the greatest to the least.
vec3 libDescending(vec3 v) {
    float low = min(v.x, v.y);
    float high = max(v.x, v.y);
    return vec3(max(high, v.z), clamp(v.z, low, high), min(low, v.z));
}

// The unit vector that is `angle` anticlockwise from +x.
vec2 libHeading(float angle) {
    return vec2(cos(angle), sin(angle));
}

// The unit vector that leans from +y towards +x by `angle`.
vec2 libFromUp(float angle) {
    return vec2(sin(angle), cos(angle));
}

// The angle by which `p` leans from +y towards +x, and 0 at the origin.
float libAngleFromUp(vec2 p) {
    if (p.x == 0.0) return p.y < 0.0 ? PI : 0.0;
    return atan(p.x, p.y);
}

// `p` in axes that are turned so that the unit vector `up` becomes +y.
vec2 libTurnedAxes(vec2 p, vec2 up) {
    return vec2(libCross2(p, up), dot(p, up));
}

// The distance of `p` from the y axis, and its height. A profile that is symmetric about that axis
// is as far from this point as its solid of revolution is from `p`.
vec2 libProfile(vec3 p) {
    return vec2(length(p.xz), p.y);
}

// One of the eight corners of the unit cube. The first four are those of the unit square.
vec3 libCubeCorner(int index) {
    return vec3(float(index & 1), float((index >> 1) & 1), float((index >> 2) & 1));
}

// How far `x` has come from `start` to `end`, from 0 to 1. It is a step if they are equal.
float libProgress(float x, float start, float end) {
    float span = end - start;
    return clamp((x - start) / (abs(span) < 1e-10 ? 1e-10 : span), 0.0, 1.0);
}

// The same for the place of `p` along a line.
float libProgressAlong(vec3 p, vec3 start, vec3 end) {
    vec3 line = end - start;
    return libProgress(dot(p - start, line), 0.0, dot(line, line));
}

// The radius that the edges of a box have room for.
float libBoxRounding(vec3 halfSize, float rounding) {
    return min(rounding, min(halfSize.x, min(halfSize.y, halfSize.z)));
}

// The angle from each of `count` copies in a ring to the next.
float libRingStep(int count) {
    return TAU / float(max(count, 1));
}
