// What the oracles of every part may use.

// The point at `angle` on the unit circle.
vec2 onCircle(float angle) {
    return vec2(cos(angle), sin(angle));
}

// Turns a point of a profile, given as its distance from the y axis and its height, about that axis.
vec3 turned(vec2 profile, float fraction) {
    return vec3(profile.x * onCircle(TAU * fraction), profile.y).xzy;
}

// One of the six faces of a box.
vec3 boxFace(int face, vec2 uv, vec3 halfSize) {
    vec3 corner = vec3(face < 3 ? 1.0 : -1.0, 2.0 * uv - 1.0);
    return halfSize * (face % 3 == 0 ? corner : face % 3 == 1 ? corner.zxy : corner.yzx);
}
