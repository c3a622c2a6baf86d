//! Ways to change one shape, and to go between flat shapes and solid ones.
//!
//! Those that take a distance `d` wrap around a shape: `opOnion(sdBox(p, halfSize), 0.1)`. Those
//! that give a point go inside it: `sdCircle(opRevolve(p, 0.7), 0.2)`.

/// Grows (dilates) the shape `d` by `r`, which rounds its edges. To keep its size, make the shape
/// smaller by `r` first. It is exact outside, and inside too if the shape is convex.
/// Distance: bound
/// Example: opRound(sdBox(p, vec3(0.6, 0.3, 0.4)), 0.2)
float opRound(float d, float r) {
    return d - r;
}

/// Shrinks the shape `d` by `depth` on every side. It is exact inside.
/// Distance: bound
/// Example: opErode(sdTorus(p, vec2(0.7, 0.3)), 0.2)
float opErode(float d, float depth) {
    return d + depth;
}

/// A hollow shell that reaches `halfThickness` to each side of the surface of `d`. Apply it again
/// for more layers. It is exact outside the shell's wall.
/// Distance: bound
/// Example: opIntersection(opOnion(sdSphere(p, 0.8), 0.08), p.y)
float opOnion(float d, float halfThickness) {
    return abs(d) - halfThickness;
}

/// Everything but the shape `d`: a solid becomes a room.
/// Distance: exact
float opNegate(float d) {
    return -d;
}

/// Raises the surface of `d` by `height`, which may differ from point to point. `slope` is the most
/// that `height` changes in a unit of distance, such as `a * f` for `a * sin(f * p.x)`. With less
/// than that the surface is the same, but the result is only an estimate.
/// Distance: bound
/// Example: opDisplace(sdSphere(p, 0.8), 0.05 * sin(16.0 * p.y), 0.8)
float opDisplace(float d, float height, float slope) {
    return (d - height) / (1.0 + abs(slope));
}

/// Cuts a shape along the planes of the axes, moves the parts `reach` away from each plane, and
/// fills the gaps with the cross sections. It is exact outside a convex shape that is symmetric in
/// those planes.
/// Distance: bound
/// Example: sdTorus(opElongate(p, vec3(0.4, 0.15, 0.0)), vec2(0.4, 0.12))
vec3 opElongate(vec3 p, vec3 reach) {
    return p - clamp(p, -reach, reach);
}

/// `opElongate` for a flat shape.
/// Distance: bound
/// Example: sdCircle(opElongate2D(p, vec2(0.5, 0.2)), 0.3)
vec2 opElongate2D(vec2 p, vec2 reach) {
    return p - clamp(p, -reach, reach);
}

/// `opElongate`, and then the depth that it loses in the middle, to add to the distance: with the
/// result in `e`, use `sdSphere(e.xyz, r) + e.w`. The shape must contain the origin. A ball is then
/// exact inside too, and other shapes are a closer bound.
/// Distance: exact
vec4 opElongateExact(vec3 p, vec3 reach) {
    return vec4(opElongate(p, reach), min(sdBox(p, reach), 0.0));
}

/// `opElongateExact` for a flat shape: with the result in `e`, use `sdCircle(e.xy, r) + e.z`.
/// Distance: exact
vec3 opElongateExact2D(vec2 p, vec2 reach) {
    return vec3(opElongate2D(p, reach), min(sdBox2D(p, reach), 0.0));
}

/// A prism that reaches `halfHeight` along the y axis. `d` is a flat shape's distance at `p.xz`.
/// Distance: exact
/// Example: opExtrude(p, opOnion(sdCircle(p.xz, 0.7), 0.15), 0.4)
float opExtrude(vec3 p, float d, float halfHeight) {
    return sdCorner(vec2(d, abs(p.y) - halfHeight));
}

/// `opExtrude` with the rims rounded to radius `r`. It is exact if the flat shape has no corner
/// tighter than `r`.
/// Distance: bound
/// Example: opExtrudeRounded(p, opOnion(sdCircle(p.xz, 0.7), 0.2), 0.4, 0.15)
float opExtrudeRounded(vec3 p, float d, float halfHeight, float r) {
    return opRoundIntersection(d, abs(p.y) - halfHeight, r);
}

/// A solid that turns from the flat shape `bottom`, at y = `-halfHeight`, into `top`, at
/// `halfHeight`. Both are distances at `p.xz`. It overestimates more, the more the sides lean.
/// Distance: estimate
/// Example: opLoft(p, sdBox2D(p.xz, vec2(0.7)), sdCircle(p.xz, 0.4), 0.6)
float opLoft(vec3 p, float bottom, float top, float halfHeight) {
    return opExtrude(p, mix(bottom, top, libProgress(p.y, -halfHeight, halfHeight)), halfHeight);
}

/// The point for a flat shape that is spun about the y axis like work on a lathe, with its own
/// origin `r` from that axis. It is exact if the shape stays clear of the axis or is symmetric
/// about it, and a bound otherwise.
/// Distance: exact
/// Example: sdBox2D(opRevolve(p, 0.7), vec2(0.15, 0.3))
vec2 opRevolve(vec3 p, float r) {
    return libProfile(p) - vec2(r, 0.0);
}

/// The point for a solid shape that gives its flat cross section at y = `height`. This undoes
/// `opExtrude`: the flat x and y are the solid's x and z.
/// Distance: bound
/// Example: sdTorus(opSlice(p, 0.15), vec2(0.6, 0.25))
vec3 opSlice(vec2 p, float height) {
    return vec3(p.x, height, p.y);
}

/// The p-norm of `p`, to use in the place of `length`, which is a `power` of 2. Higher powers make
/// round shapes squarer. Lower ones make them pointed, and are only an estimate.
/// Distance: bound
/// Example: pNorm(p, 4.0) - 0.7
float pNorm(vec3 p, float power) {
    // Powers of ratios cannot overflow.
    vec3 sizes = max(abs(p), 1e-20);
    float largest = max(sizes.x, max(sizes.y, sizes.z));
    float exponent = max(power, 0.1);
    vec3 terms = pow(sizes / largest, vec3(exponent));
    return largest * pow(terms.x + terms.y + terms.z, 1.0 / exponent);
}

/// `pNorm` in the plane.
/// Distance: bound
/// Example: pNorm2D(p, 4.0) - 0.7
float pNorm2D(vec2 p, float power) {
    return pNorm(vec3(p, 0.0), power);
}
