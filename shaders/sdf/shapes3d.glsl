//! Solid shapes.

/// A ball of radius `r`.
/// Distance: exact
/// Example: sdSphere(p, 0.9)
float sdSphere(vec3 p, float r) {
    return length(p) - r;
}

/// A box that reaches `halfSize` from its centre.
/// Distance: exact
/// Example: sdBox(p, vec3(0.8, 0.5, 0.6))
float sdBox(vec3 p, vec3 halfSize) {
    vec3 beyond = abs(p) - halfSize;
    return length(max(beyond, 0.0)) + min(max(beyond.x, max(beyond.y, beyond.z)), 0.0);
}

/// A ring around the y axis. `radii` is that of the ring, then that of its tube.
float sdTorus(vec3 p, vec2 radii) {
    return length(vec2(length(p.xz) - radii.x, p.y)) - radii.y;
}
