//! Solid shapes, and a few curves and sheets that become solid when a thickness is subtracted.
//!
//! Shapes are centred on the origin and stand along the y axis unless they say otherwise. Sizes are
//! radii and half sizes. A shape whose name ends in `Between` runs from one point to another, and
//! one whose name ends in `Bound` is a cheaper form that falls short of the true distance.

// The direction from `a` to `b`, or +y if they coincide.
vec3 libAxisBetween(vec3 a, vec3 b) {
    float span = distance(a, b);
    return span > libLeastSize ? (b - a) / span : vec3(0.0, 1.0, 0.0);
}

// Where `p` is for an upright solid of revolution that has been laid from `a` to `b`.
vec3 libUpright(vec3 p, vec3 a, vec3 b) {
    vec3 axis = libAxisBetween(a, b);
    vec3 offset = p - 0.5 * (a + b);
    return vec3(length(cross(offset, axis)), dot(offset, axis), 0.0);
}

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

/// A box that reaches `halfSize` from its centre, measured to the planes of its faces. It is exact
/// except off the edges and corners, which stay sharp when a thickness is subtracted.
/// Distance: bound
/// Example: sdBoxBound(p, vec3(0.8, 0.5, 0.6))
float sdBoxBound(vec3 p, vec3 halfSize) {
    vec3 beyond = abs(p) - halfSize;
    return max(beyond.x, max(beyond.y, beyond.z));
}

/// A box that reaches `halfSize` from its centre, with edges of radius `rounding`, which is limited
/// to the least half size.
/// Distance: exact
/// Example: sdRoundBox(p, vec3(0.8, 0.5, 0.6), 0.2)
float sdRoundBox(vec3 p, vec3 halfSize, float rounding) {
    float r = libBoxRounding(halfSize, rounding);
    return sdBox(p, halfSize - r) - r;
}

/// The twelve edges of a box that reaches `halfSize` from its centre, as square bars within it.
/// A bar reaches `halfThickness` from its own middle, which is less than half of any half size.
/// Distance: exact
/// Example: sdBoxFrame(p, vec3(0.8, 0.55, 0.6), 0.07)
float sdBoxFrame(vec3 p, vec3 halfSize, float halfThickness) {
    // Inside, the nearest air is around the box or in one of the three tunnels through it.
    vec3 opening = halfSize - 2.0 * halfThickness;
    float tunnels = min(sdBox2D(p.xy, opening.xy),
        min(sdBox2D(p.yz, opening.yz), sdBox2D(p.zx, opening.zx)));
    float carved = max(sdBoxBound(p, halfSize), -tunnels);
    if (carved < 0.0) return carved;

    vec3 along = max(abs(p) - halfSize, 0.0);
    vec3 across = max(along, opening - abs(p));
    return min(length(vec3(along.x, across.yz)),
        min(length(vec3(along.y, across.zx)), length(vec3(along.z, across.xy))));
}

/// Everything below a plane that faces along the unit vector `normal`, and lies `offset` from the
/// origin in that direction.
/// Distance: exact
/// Example: sdPlane(p, vec3(0.0, 1.0, 0.0), -0.3)
float sdPlane(vec3 p, vec3 normal, float offset) {
    return dot(p, normal) - offset;
}

/// An endless plate that reaches `halfHeight` above and below the xz plane.
/// Distance: exact
/// Example: sdSlab(p, 0.2)
float sdSlab(vec3 p, float halfHeight) {
    return sdSlab2D(p.xy, halfHeight);
}

/// The straight line from `a` to `b`. It has no inside.
/// Distance: exact
/// Example: sdSegment(p, vec3(-0.7, -0.5, 0.3), vec3(0.7, 0.6, -0.2)) - 0.02
float sdSegment(vec3 p, vec3 a, vec3 b) {
    vec3 span = b - a;
    float fraction = dot(p - a, span) / max(dot(span, span), libLeastSize * libLeastSize);
    return distance(p, a + clamp(fraction, 0.0, 1.0) * span);
}

/// The line of a circle of radius `r` around the y axis. It has no inside.
/// Distance: exact
/// Example: sdHoop(p, 0.8) - 0.02
float sdHoop(vec3 p, float r) {
    return distance(libProfile(p), vec2(r, 0.0));
}

/// A flat disc of radius `r` around the y axis. It has no inside.
/// Distance: exact
/// Example: sdDisk(p, 0.8) - 0.02
float sdDisk(vec3 p, float r) {
    return length(vec2(max(length(p.xz) - r, 0.0), p.y));
}

/// The flat triangle with corners `a`, `b` and `c`, in either order. It has no inside.
/// Distance: exact
/// Example: sdTriangle(p, vec3(-0.8, -0.5, 0.4), vec3(0.8, -0.4, 0.0), vec3(0.0, 0.8, -0.3)) - 0.02
float sdTriangle(vec3 p, vec3 a, vec3 b, vec3 c) {
    vec3 normal = cross(b - a, c - a);
    float doubleArea = length(normal);
    // Corners in a line leave a normal that is only rounding error.
    bool hasArea = doubleArea > libLeastSize * distance(a, b) * distance(a, c);
    vec3 withinEdges = vec3(dot(cross(b - a, p - a), normal), dot(cross(c - b, p - b), normal),
        dot(cross(a - c, p - c), normal));
    if (hasArea && all(greaterThan(withinEdges, vec3(0.0)))) {
        return abs(dot(p - a, normal)) / doubleArea;
    }
    return min(sdSegment(p, a, b), min(sdSegment(p, b, c), sdSegment(p, c, a)));
}

/// The sheet with corners `a`, `b`, `c` and `d` in turn. It is two triangles that share the
/// diagonal from `a` to `c`, so it may be folded there. It has no inside.
/// Distance: exact
/// Example: sdQuad(p, vec3(-0.9, 0.0, 0.7), vec3(0.9, -0.6, 0.5), vec3(0.6), vec3(-0.6, 0.7, 0.0))
float sdQuad(vec3 p, vec3 a, vec3 b, vec3 c, vec3 d) {
    return min(sdTriangle(p, a, b, c), sdTriangle(p, a, c, d));
}

/// A ring around the y axis. `radii` is that of the ring, then the smaller one of its tube.
/// Distance: exact
/// Example: sdTorus(p, vec2(0.7, 0.25))
float sdTorus(vec3 p, vec2 radii) {
    return sdHoop(p, radii.x) - radii.y;
}

/// An arch with round ends in the xy plane: the part of a ring that is within `halfAngle` of +y.
/// `radii` is that of the ring, then that of its tube. If the ends overlap, the inside is only a
/// bound there.
/// Distance: exact
/// Example: sdCappedTorus(p, vec2(0.7, 0.2), 2.2)
float sdCappedTorus(vec3 p, vec2 radii, float halfAngle) {
    return sdCircle(vec2(sdArc(p.xy, radii.x, halfAngle, 0.0), p.z), radii.y);
}

/// A link of a chain in the xy plane: two half rings, joined by straight sides that reach
/// `halfLength` up and down. `radii` is that of the half rings, then that of the tube.
/// Distance: exact
/// Example: sdLink(p, vec2(0.4, 0.15), 0.35)
float sdLink(vec3 p, vec2 radii, float halfLength) {
    return sdTorus(vec3(p.x, p.z, max(abs(p.y) - halfLength, 0.0)), radii);
}

/// Everything within `r` of the y axis from `-halfLength` to `halfLength`: a cylinder of that half
/// height, with half a sphere added at each end.
/// Distance: exact
/// Example: sdCapsule(p, 0.4, 0.5)
float sdCapsule(vec3 p, float r, float halfLength) {
    return sdSphere(vec3(p.x, max(abs(p.y) - halfLength, 0.0), p.z), r);
}

/// Everything within `r` of the straight line from `a` to `b`.
/// Distance: exact
/// Example: sdCapsuleBetween(p, vec3(-0.5, -0.3, 0.3), vec3(0.5, 0.4, -0.2), 0.35)
float sdCapsuleBetween(vec3 p, vec3 a, vec3 b, float r) {
    return sdSegment(p, a, b) - r;
}

/// A joint: `sdCapsule(p, r, halfLength)` bent into an arc of the same length. Its middle stays at
/// the origin and its ends curl towards +x, until their directions differ by `angle`, from `-TAU`
/// to `TAU`. Where it is bent so far that it overlaps itself, the inside is only a bound.
/// Distance: exact
/// Example: sdJoint(p, 0.25, 0.85, 2.0)
float sdJoint(vec3 p, float r, float halfLength, float angle) {
    vec2 side = vec2(angle < 0.0 ? -p.x : p.x, abs(p.y));
    float turn = 0.5 * abs(angle);

    // The chord from the middle to an end turns half as far as the arc does.
    float lean = 0.5 * turn;
    float shortening = lean < 0.1 ? 1.0 - lean * lean / 6.0 : sin(lean) / lean;
    vec2 pastEnd = side - halfLength * shortening * libFromUp(lean);
    if (dot(pastEnd, libFromUp(turn)) >= 0.0) return sdSphere(vec3(pastEnd, p.z), r);

    float offArc = libBentLine(side, -turn / max(halfLength, libLeastSize));
    return sdCircle(vec2(offArc, p.z), r);
}

// The distance to the point of a helix that is `angle` round from `profile`. The helix has radius
// `r`, passes `profile` at height 0, and climbs `rise` in a radian.
float libHelixPoint(vec2 profile, float r, float rise, float angle) {
    return distance(vec3(profile, 0.0), vec3(r * cos(angle), rise * angle, r * sin(angle)));
}

// The angle, within half a turn, at which that distance has a minimum. The condition is Kepler's
// equation, which is concave, so Newton's method climbs to the root without passing it.
float libHelixAngle(vec2 profile, float r, float rise) {
    float pull = profile.x * r;
    float angle = 0.0;
    for (int i = 0; i < 6; i++) {
        float shortfall = rise * (abs(profile.y) - rise * angle) - pull * sin(angle);
        float slope = rise * rise + pull * cos(angle);
        angle = clamp(angle + shortfall / max(slope, libLeastSize * libLeastSize), 0.0, PI);
    }
    return sign(profile.y) * angle;
}

/// A coil spring around the y axis, with round ends. `radii` is that of the coil, then that of its
/// wire. The middle of the wire crosses the +z axis, climbs `pitch` in each turn, and ends at
/// `halfHeight` up and down. A negative `pitch` makes it left-handed. Where turns overlap, the
/// inside is only a bound.
/// Distance: exact
/// Example: sdHelix(p, vec2(0.55, 0.11), 0.45, 0.75)
float sdHelix(vec3 p, vec2 radii, float pitch, float halfHeight) {
    float spacing = max(abs(pitch), 1e-4);
    float rise = spacing / TAU;
    float bearing = libAngleFromUp(vec2(pitch < 0.0 ? -p.x : p.x, p.z));

    // The nearest point is on the turn that passes next below `p`, or the one above, or is an end.
    float reach = max(halfHeight - 0.5 * spacing, 0.0);
    float below = rise * bearing
        + spacing * floor((clamp(p.y, -reach, reach) - rise * bearing) / spacing);
    float nearest = 1e30;
    for (int i = 0; i < 2; i++) {
        float passing = below + float(i) * spacing;
        vec2 profile = libProfile(p) - vec2(0.0, passing);
        vec2 ends = (vec2(-halfHeight, halfHeight) - passing) / rise;
        float angle = clamp(libHelixAngle(profile, radii.x, rise), ends.x, ends.y);
        nearest = min(nearest, libHelixPoint(profile, radii.x, rise, angle));
        nearest = min(nearest, libHelixPoint(profile, radii.x, rise, i == 0 ? ends.x : ends.y));
    }
    return nearest - radii.y;
}

/// A cylinder of radius `r` that reaches `halfHeight` up and down.
/// Distance: exact
/// Example: sdCylinder(p, 0.6, 0.7)
float sdCylinder(vec3 p, float r, float halfHeight) {
    return sdBox2D(libProfile(p), vec2(r, halfHeight));
}

/// A cylinder of radius `r` whose flat ends are centred on `a` and `b`.
/// Distance: exact
/// Example: sdCylinderBetween(p, vec3(-0.6, -0.3, 0.3), vec3(0.6, 0.4, -0.2), 0.4)
float sdCylinderBetween(vec3 p, vec3 a, vec3 b, float r) {
    return sdCylinder(libUpright(p, a, b), r, 0.5 * distance(a, b));
}

/// A cylinder of radius `r` that reaches `halfHeight` up and down, with rims of radius `rounding`,
/// which is limited to the smaller of those.
/// Distance: exact
/// Example: sdRoundCylinder(p, 0.8, 0.45, 0.2)
float sdRoundCylinder(vec3 p, float r, float halfHeight, float rounding) {
    return sdRoundBox2D(libProfile(p), vec2(r, halfHeight), rounding);
}

/// Everything within `r` of the y axis.
/// Distance: exact
/// Example: sdInfiniteCylinder(p, 0.5)
float sdInfiniteCylinder(vec3 p, float r) {
    return sdCircle(p.xz, r);
}

/// An endless cone with its tip at the origin, which opens `halfAngle` from +y, up to `PI`.
/// Distance: exact
/// Example: sdInfiniteCone(p, 0.5)
float sdInfiniteCone(vec3 p, float halfAngle) {
    vec2 slant = libFromUp(halfAngle);
    vec2 local = libTurnedAxes(libProfile(p), slant);
    return local.y > 0.0 ? local.x : libSigned(length(p), slant.y < 0.0);
}

/// A cone with its tip cut off, whose flat ends are `halfHeight` below and above the origin and
/// have `bottomRadius` and `topRadius`.
/// Distance: exact
/// Example: sdCappedCone(p, 0.75, 0.35, 0.6)
float sdCappedCone(vec3 p, float bottomRadius, float topRadius, float halfHeight) {
    return sdTrapezoid(libProfile(p), bottomRadius, topRadius, halfHeight);
}

/// A cone with its tip cut off, whose flat ends are centred on `a` and `b` and have `radiusA` and
/// `radiusB`. Either may be 0, for a whole cone.
/// Distance: exact
/// Example: sdCappedConeBetween(p, vec3(-0.5, -0.3, 0.3), vec3(0.6, 0.4, -0.2), 0.55, 0.2)
float sdCappedConeBetween(vec3 p, vec3 a, vec3 b, float radiusA, float radiusB) {
    return sdCappedCone(libUpright(p, a, b), radiusA, radiusB, 0.5 * distance(a, b));
}

/// A cone whose base has radius `r` and is `halfHeight` below the origin. The tip is as far above.
/// Distance: exact
/// Example: sdCone(p, 0.7, 0.75)
float sdCone(vec3 p, float r, float halfHeight) {
    return sdCappedCone(p, r, 0.0, halfHeight);
}

/// Two spheres of `bottomRadius` and `topRadius`, and the cone that joins them smoothly. Their
/// centres are `halfLength` below and above the origin.
/// Distance: exact
/// Example: sdRoundCone(p, 0.5, 0.22, 0.5)
float sdRoundCone(vec3 p, float bottomRadius, float topRadius, float halfLength) {
    return sdUnevenCapsule(libProfile(p), bottomRadius, topRadius, halfLength);
}

/// A sphere of `radiusA` around `a`, one of `radiusB` around `b`, and the cone that joins them
/// smoothly.
/// Distance: exact
/// Example: sdRoundConeBetween(p, vec3(-0.4, -0.25, 0.25), vec3(0.6, 0.4, -0.2), 0.5, 0.2)
float sdRoundConeBetween(vec3 p, vec3 a, vec3 b, float radiusA, float radiusB) {
    return sdRoundCone(libUpright(p, a, b), radiusA, radiusB, 0.5 * distance(a, b));
}

/// An arrow from its tail at `a` to its tip at `b`. The shaft has radius `r`. The head is a cone of
/// `headRadius` that takes up `headLength`, or the whole arrow if that is shorter.
/// Distance: exact
/// Example: sdArrow(p, vec3(-0.7, -0.5, 0.4), vec3(0.7, 0.6, -0.3), 0.12, 0.33, 0.65)
float sdArrow(vec3 p, vec3 a, vec3 b, float r, float headRadius, float headLength) {
    vec2 profile = libUpright(p, a, b).xy;
    float tip = 0.5 * distance(a, b);
    float neck = tip - headLength;
    if (neck <= -tip) return sdTrapezoid(profile, headRadius, 0.0, tip);

    vec2 barb = vec2(headRadius, neck);
    float shaft = libThreeEdges(profile, vec2(0.0, -tip), vec2(r, -tip), vec2(r, neck), barb);
    return sdPolygonEdge(profile, barb, vec2(0.0, tip), shaft);
}

/// The part of a sphere of radius `r` about the origin that is within `halfAngle` of +y.
/// Distance: exact
/// Example: sdSolidAngle(p, 1.0, 0.7)
float sdSolidAngle(vec3 p, float r, float halfAngle) {
    return sdPie(libProfile(p), r, halfAngle);
}

/// The part of a sphere of radius `r` about the origin that is above y = `cut`.
/// Distance: exact
/// Example: sdCutSphere(p, 0.9, -0.15)
float sdCutSphere(vec3 p, float r, float cut) {
    return sdCutDisk(libProfile(p), r, cut);
}

/// A bowl with a round rim: everything within `halfThickness` of the part of a sphere's surface
/// that is below y = `cut`. The sphere has radius `r` about the origin. If the rim closes over, the
/// inside is only a bound there.
/// Distance: exact
/// Example: sdCutHollowSphere(p, 0.85, 0.25, 0.05)
float sdCutHollowSphere(vec3 p, float r, float cut, float halfThickness) {
    if (cut >= r) return abs(sdSphere(p, r)) - halfThickness;
    // Upside down, the bowl's profile is an arc from +y.
    vec2 rim = vec2(sqrt(max(r * r - cut * cut, 0.0)), min(-cut, r));
    return libArcTo(libProfile(-p), rim) - halfThickness;
}

/// A sphere of radius `r` about the origin, less one of `biteRadius` whose centre is `offset` above
/// it, or below it if that is negative.
/// Distance: exact
/// Example: sdDeathStar(p, 0.9, 0.65, 0.9)
float sdDeathStar(vec3 p, float r, float biteRadius, float offset) {
    return sdMoon(libProfile(p), r, biteRadius, offset);
}

/// A solid of circular arcs that has radius `r` and reaches `halfHeight` up and down. It is a
/// spindle with pointed tips if it is tall, and a lens with a sharp rim if it is wide.
/// Distance: exact
/// Example: sdVesica(p, 0.45, 0.95)
float sdVesica(vec3 p, float r, float halfHeight) {
    return sdVesica2D(libProfile(p), vec2(r, halfHeight));
}

/// A spindle of circular arcs with its tips at `a` and `b`. It has radius `r` in the middle, up to
/// being a sphere.
/// Distance: exact
/// Example: sdVesicaBetween(p, vec3(-0.7, -0.5, 0.4), vec3(0.7, 0.6, -0.3), 0.4)
float sdVesicaBetween(vec3 p, vec3 a, vec3 b, float r) {
    float halfLength = 0.5 * distance(a, b);
    return sdVesica(libUpright(p, a, b), min(r, halfLength), halfLength);
}

/// A regular prism with 3 or more `sides` that reaches `halfHeight` up and down. Its upright edges
/// are `r` from the y axis, one of them towards +z.
/// Distance: exact
/// Example: sdPrism(p, 0.8, 0.5, 5)
float sdPrism(vec3 p, float r, float halfHeight, int sides) {
    return opExtrude(p, sdRegularPolygon(p.xz, r, sides), halfHeight);
}

/// A triangular prism that reaches `halfHeight` up and down. Its upright edges are `r` from the y
/// axis, one of them towards +z.
/// Distance: exact
/// Example: sdTriPrism(p, 0.85, 0.5)
float sdTriPrism(vec3 p, float r, float halfHeight) {
    return sdPrism(p, r, halfHeight, 3);
}

/// A hexagonal prism that reaches `halfHeight` up and down. Its upright edges are `r` from the y
/// axis, one of them towards +z.
/// Distance: exact
/// Example: sdHexPrism(p, 0.8, 0.5)
float sdHexPrism(vec3 p, float r, float halfHeight) {
    return sdPrism(p, r, halfHeight, 6);
}

/// An octagonal prism that reaches `halfHeight` up and down. Its upright edges are `r` from the y
/// axis, one of them towards +z.
/// Distance: exact
/// Example: sdOctagonPrism(p, 0.8, 0.5)
float sdOctagonPrism(vec3 p, float r, float halfHeight) {
    return sdPrism(p, r, halfHeight, 8);
}

/// A diamond-shaped prism that reaches `halfSize` along the axes before its upright edges are
/// rounded. They have radius `rounding`, up to the point where it is a cylinder.
/// Distance: exact
/// Example: sdRhombus(p, vec3(1.0, 0.25, 0.6), 0.08)
float sdRhombus(vec3 p, vec3 halfSize, float rounding) {
    float inradius = halfSize.x * halfSize.z / max(length(halfSize.xz), libLeastSize);
    float r = min(rounding, inradius);
    vec2 core = halfSize.xz * (1.0 - r / max(inradius, libLeastSize));
    return opExtrude(p, sdRhombus2D(p.xz, core) - r, halfSize.y);
}

// The point of an ellipsoid that is nearest to `p`, as the unit vector that `axes` stretches to it.
vec3 libEllipsoidDirection(vec3 p, vec3 axes) {
    // On a plane of symmetry the nearest point may be either of two, so step off it.
    vec3 octant = max(abs(p), libLeastSize);
    float shortest = libDescending(axes).z;
    vec3 excess = (axes - shortest) * (axes + shortest);

    // A Lagrange multiplier puts the nearest point at `axes * direction`, for the one positive
    // `shift` that makes `direction` a unit vector. The reciprocal of its length is concave and
    // nearly straight, so Newton's method on that converges from below.
    vec3 scaled = axes * octant;
    float shift = libDescending(scaled - excess).x;
    vec3 direction = scaled / (excess + shift);
    for (int i = 0; i < 16; i++) {
        float error = length(direction) - 1.0;
        if (error < 1e-6) break;
        shift += error * dot(direction, direction) / dot(direction, direction / (excess + shift));
        direction = scaled / (excess + shift);
    }
    return normalize(direction) * (2.0 * step(vec3(0.0), p) - 1.0);
}

/// An ellipsoid that reaches `radii` along the axes. It finds the nearest point by iteration, and
/// `sdEllipsoidBound` is much cheaper.
/// Distance: exact
/// Example: sdEllipsoid(p, vec3(0.95, 0.45, 0.6))
float sdEllipsoid(vec3 p, vec3 radii) {
    vec3 axes = max(radii, libLeastSize);
    return libSigned(distance(p, axes * libEllipsoidDirection(p, axes)), length(p / axes) < 1.0);
}

/// An ellipsoid that reaches `radii` along the axes, as a stretched sphere. It falls short by at
/// most the ratio of the least radius to the greatest.
/// Distance: bound
/// Example: sdEllipsoidBound(p, vec3(0.95, 0.45, 0.6))
float sdEllipsoidBound(vec3 p, vec3 radii) {
    vec3 axes = max(radii, libLeastSize);
    return sdSphere(p / axes, 1.0) * libDescending(axes).z;
}

/// A superellipsoid that reaches `radii` along the axes. `exponents` shapes its outline from above,
/// then from the side: 1 is a diamond and the least allowed, 2 is an ellipse, and greater values
/// approach a rectangle.
/// Distance: bound
/// Example: sdSuperellipsoid(p, vec3(0.8, 0.6, 0.7), vec2(4.0, 3.0))
float sdSuperellipsoid(vec3 p, vec3 radii, vec2 exponents) {
    vec3 axes = max(radii, libLeastSize);
    vec2 powers = max(exponents, 1.0);
    vec3 unit = p / axes;
    float norm = pNorm2D(vec2(pNorm2D(unit.xz, powers.x), unit.y), powers.y);
    // Below an exponent of 2, a norm grows faster than length does along the diagonals.
    vec2 steepness = exp2(max(1.0 / powers - 0.5, 0.0));
    return (norm - 1.0) * libDescending(axes).z / (steepness.x * steepness.y);
}

/// A pyramid whose square base reaches `halfWidth` along x and z. The base is `halfHeight` below
/// the origin, and the tip is as far above.
/// Distance: exact
/// Example: sdPyramid(p, 0.7, 0.6)
float sdPyramid(vec3 p, float halfWidth, float halfHeight) {
    // By symmetry, only the base and the face towards +x matter.
    vec3 folded = vec3(max(abs(p.x), abs(p.z)), p.y, min(abs(p.x), abs(p.z)));
    vec3 corner = vec3(halfWidth, -halfHeight, halfWidth);
    vec3 tip = vec3(0.0, halfHeight, 0.0);
    float toBase = sdBox(folded + tip, vec3(halfWidth, 0.0, halfWidth));
    float toFace = sdTriangle(folded, tip, corner, vec3(corner.xy, -halfWidth));
    bool isInside = p.y > -halfHeight && p.y < halfHeight
        && 2.0 * halfHeight * folded.x < halfWidth * (halfHeight - p.y);
    return libSigned(min(toBase, toFace), isInside);
}

/// A regular octahedron with its corners on the axes, `r` from the centre, measured to the planes
/// of its faces. It is exact except off the edges and corners.
/// Distance: bound
/// Example: sdOctahedronBound(p, 0.95)
float sdOctahedronBound(vec3 p, float r) {
    return (dot(abs(p), vec3(1.0)) - r) / sqrt(3.0);
}

/// A regular octahedron with its corners on the axes, `r` from the centre.
/// Distance: exact
/// Example: sdOctahedron(p, 0.95)
float sdOctahedron(vec3 p, float r) {
    // The nearest point takes the same amount from each coordinate, stopping at 0, so that they sum
    // to `r`. One, two or three are left, for a corner, an edge or a face.
    vec3 sorted = libDescending(abs(p));
    vec3 sums = vec3(sorted.x, sorted.x + sorted.y, sorted.x + sorted.y + sorted.z);
    float taken = libDescending((sums - r) / vec3(1.0, 2.0, 3.0)).x;
    return taken > 0.0 ? length(min(sorted, taken)) : sdOctahedronBound(p, r);
}

// The inward normals of three mirrors that generate the symmetry of the regular polyhedron with
// `order` triangles at each corner. The first two meet along +y, which is one of those corners.
mat3 libPolyhedronMirrors(int order) {
    float wedge = PI / float(order);
    float tilt = 0.5 / sin(wedge);
    return mat3(vec3(1.0, 0.0, 0.0), vec3(-cos(wedge), 0.0, -sin(wedge)),
        vec3(0.0, sqrt(1.0 - tilt * tilt), tilt));
}

// The image of `p` that is in front of all three mirrors. No point needs over `order` rounds.
vec3 libPolyhedronFold(vec3 p, mat3 mirrors, int order) {
    vec3 folded = p;
    for (int i = 0; i < order; i++) {
        folded -= 2.0 * min(dot(folded, mirrors[0]), 0.0) * mirrors[0];
        folded -= 2.0 * min(dot(folded, mirrors[2]), 0.0) * mirrors[2];
        folded -= 2.0 * min(dot(folded, mirrors[1]), 0.0) * mirrors[1];
    }
    return folded;
}

/// Any polyhedron that Wythoff's construction makes by mirroring one corner, which is `r` from the
/// centre. `symmetry` is 3 for that of a tetrahedron, 4 for an octahedron and 5 for an icosahedron,
/// with that many turns about the y axis. `edges` gives the relative lengths of three kinds of
/// edge, none negative. Ones and zeros make the Platonic solids and all Archimedean ones but the
/// two snubs, and values between them morph: `(0, 0, 1)` is the solid that names the symmetry,
/// `(1, 0, 0)` its dual, `(0, 1, 1)` and `(1, 1, 0)` those truncated, and `(0, 1, 0)` half way.
/// Distance: exact
/// Example: sdPolyhedron(p, 0.95, 5, vec3(1.0, 0.0, 1.0))
float sdPolyhedron(vec3 p, float r, int symmetry, vec3 edges) {
    int order = clamp(symmetry, 3, 5);
    mat3 mirrors = libPolyhedronMirrors(order);
    // A face is centred on each line where two mirrors meet, and an edge crosses each mirror.
    mat3 faces = mat3(cross(mirrors[1], mirrors[2]), cross(mirrors[2], mirrors[0]),
        cross(mirrors[0], mirrors[1]));
    vec3 corner = r * normalize(faces * max(edges, libLeastSize));
    faces = mat3(normalize(faces[0]), normalize(faces[1]), normalize(faces[2]));

    // Between the mirrors, the solid is just the three faces and edges that meet at the corner.
    vec3 offset = libPolyhedronFold(p, mirrors, order) - corner;
    vec3 heights = offset * faces;
    float highest = libDescending(heights).x;
    if (highest <= 0.0) return highest;

    float nearest = 1e30;
    for (int i = 0; i < 3; i++) {
        // The foot on a face's plane is on the solid if it is above neither other face.
        vec3 footHeights = (offset - heights[i] * faces[i]) * faces;
        if (heights[i] > 0.0 && max(footHeights[(i + 1) % 3], footHeights[(i + 2) % 3]) <= 0.0) {
            return heights[i];
        }
        nearest = min(nearest, distance(offset, min(dot(offset, mirrors[i]), 0.0) * mirrors[i]));
    }
    return nearest;
}

/// A regular tetrahedron with its corners `r` from the centre: one on +y, and one below -z.
/// Distance: exact
/// Example: sdTetrahedron(p, 1.0)
float sdTetrahedron(vec3 p, float r) {
    return sdPolyhedron(p, r, 3, vec3(0.0, 0.0, 1.0));
}

/// A regular dodecahedron with its corners `r` from the centre, and a face towards +y.
/// Distance: exact
/// Example: sdDodecahedron(p, 0.95)
float sdDodecahedron(vec3 p, float r) {
    return sdPolyhedron(p, r, 5, vec3(1.0, 0.0, 0.0));
}

/// A regular icosahedron with its corners `r` from the centre: one on +y, and one above -z.
/// Distance: exact
/// Example: sdIcosahedron(p, 0.95)
float sdIcosahedron(vec3 p, float r) {
    return sdPolyhedron(p, r, 5, vec3(0.0, 0.0, 1.0));
}

/// Eight hexagons and six squares, which face along the axes. The corners are `r` from the centre.
/// Distance: exact
/// Example: sdTruncatedOctahedron(p, 0.95)
float sdTruncatedOctahedron(vec3 p, float r) {
    return sdPolyhedron(p, r, 4, vec3(0.0, 1.0, 1.0));
}

/// A football of twenty hexagons and twelve pentagons, one of which faces +y. The corners are `r`
/// from the centre.
/// Distance: exact
/// Example: sdTruncatedIcosahedron(p, 0.95)
float sdTruncatedIcosahedron(vec3 p, float r) {
    return sdPolyhedron(p, r, 5, vec3(0.0, 1.0, 1.0));
}

/// A sphere with twelve smooth bumps, placed as the corners of `sdIcosahedron`. Their tips are `r`
/// from the centre and `bumpHeight`, which is less than `r`, above the valleys.
/// Distance: bound
/// Example: sdBlob(p, 0.95, 0.2)
float sdBlob(vec3 p, float r, float bumpHeight) {
    // Neighbouring corners are `atan(2)` apart, and each bump levels out half way.
    float width = max((r - bumpHeight) * sin(0.5 * atan(2.0)), libLeastSize);
    float offTip = length(libPolyhedronFold(p, libPolyhedronMirrors(5), 5).xz);
    float drop = bumpHeight * smoothstep(0.0, width, offTip);
    float steepest = 1.0 + 1.5 * abs(bumpHeight) / width;
    return sdSphere(p, r - drop) / steepest;
}

// A wall around the zeros of a function whose `value` is of `TAU * p / period`, and whose slope in
// those units is at most the square root of 3.
float libPeriodicWall(float value, float period, float halfThickness) {
    return abs(value) * period / (TAU * sqrt(3.0)) - halfThickness;
}

/// An endless wall along Schoen's gyroid, in its usual approximation by sines. It passes through
/// the origin, repeats every `period` along each axis, and reaches about `halfThickness` to each
/// side where it is thinnest. Intersect it with a solid to fill that with a lattice.
/// Distance: bound
/// Example: max(sdGyroid(p, 0.8, 0.025), sdSphere(p, 0.95))
float sdGyroid(vec3 p, float period, float halfThickness) {
    vec3 phase = TAU * p / max(period, libLeastSize);
    return libPeriodicWall(dot(sin(phase), cos(phase.yzx)), period, halfThickness);
}

/// An endless wall along Schwarz's P surface, in its usual approximation by cosines: chambers that
/// are joined along the axes, with one around the origin. It repeats every `period`, and reaches
/// about `halfThickness` to each side where it is thinnest.
/// Distance: bound
/// Example: max(sdSchwarzP(p, 0.7, 0.015), sdBox(p, vec3(0.7)))
float sdSchwarzP(vec3 p, float period, float halfThickness) {
    vec3 phase = TAU * p / max(period, libLeastSize);
    return libPeriodicWall(dot(cos(phase), vec3(1.0)), period, halfThickness);
}
