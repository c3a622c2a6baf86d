/// A disc of radius `r`.
float sdCircle(vec2 p, float r) {
    return length(p) - r;
}

/// A rectangle that reaches `halfSize` from its centre.
float sdRect(vec2 p, vec2 halfSize) {
    vec2 beyond = abs(p) - halfSize;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}
