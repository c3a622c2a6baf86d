//! Flat shapes.

/// A disc of radius `r`.
/// Distance: exact
/// Example: sdCircle(p, 0.7)
float sdCircle(vec2 p, float r) {
    return length(p) - r;
}

/// A rectangle that reaches `halfSize` from its centre.
float sdBox2D(vec2 p, vec2 halfSize) {
    vec2 beyond = abs(p) - halfSize;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}
