//! Ways to make one distance of two.

/// Both shapes, with a fillet where their distances are within `k` of each other.
/// Distance: bound
float opSmoothUnion(float a, float b, float k) {
    float overlap = max(k - abs(a - b), 0.0);
    return min(a, b) - 0.25 * overlap * overlap / max(k, 1e-20);
}
