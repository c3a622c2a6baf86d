// What the oracles of every part may use.

// How far `p` is from the `surface` of the case, if it has one. The harness defines these.
float nearestSurface(vec2 p);
float nearestSurface(vec3 p);

// Whether two distances agree as closely as that search can tell.
bool isNear(float a, float b) { return abs(a - b) < 2e-3; }

// The point at `angle` on the unit circle.
vec2 onCircle(float angle) {
    return vec2(cos(angle), sin(angle));
}

// The point of the unit circle that leans from +y towards +x by `angle`.
vec2 fromUp(float angle) { return onCircle(angle).yx; }

// Turns `v` anticlockwise.
vec2 spun(vec2 v, float angle) { return v.x * onCircle(angle) + v.y * onCircle(angle + 0.5 * PI); }

// Turns `v` about a unit axis, by way of a quaternion.
vec3 spun(vec3 v, vec3 axis, float angle) {
    vec3 part = axis * sin(0.5 * angle);
    return v + 2.0 * cross(part, cross(part, v) + cos(0.5 * angle) * v);
}

// Turns a point of a profile (its distance from the y axis, and its height) about that axis.
vec3 turned(vec2 profile, float fraction) {
    return vec3(profile.x * onCircle(TAU * fraction), profile.y).xzy;
}

// One of the six faces of a box.
vec3 boxFace(int face, vec2 uv, vec3 halfSize) {
    vec3 corner = vec3(face < 3 ? 1.0 : -1.0, 2.0 * uv - 1.0);
    return halfSize * (face % 3 == 0 ? corner : face % 3 == 1 ? corner.zxy : corner.yzx);
}

// The profile of a cone with flat ends, in three pieces: the bottom, the side and the top.
vec2 frustum(int piece, float t, float bottom, float top, float halfHeight) {
    if (piece == 0) return vec2(t * bottom, -halfHeight);
    if (piece == 1) return mix(vec2(bottom, -halfHeight), vec2(top, halfHeight), t);
    return vec2(t * top, halfHeight);
}

bool inFrustum(vec3 p, float bottom, float top, float halfHeight) {
    return abs(p.y) < halfHeight && length(p.xz) < mix(bottom, top, 0.5 + 0.5 * p.y / halfHeight);
}

// The profile of the hull of two balls on the y axis: the top one, the bottom one and the side.
vec2 roundCone(int piece, float t, float bottom, float top, float halfLength) {
    float touch = acos(0.5 * (bottom - top) / halfLength);
    vec2 up = vec2(0.0, halfLength);
    if (piece == 0) return up + top * fromUp(touch * t);
    if (piece == 1) return bottom * fromUp(mix(touch, PI, t)) - up;
    return mix(up + top * fromUp(touch), bottom * fromUp(touch) - up, t);
}
