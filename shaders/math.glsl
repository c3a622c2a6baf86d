//! Constants.

/// Half a turn, in radians.
const float PI = 3.14159265358979;

/// A whole turn, in radians.
const float TAU = 6.28318530717959;
