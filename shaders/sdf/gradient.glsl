//! Distances with their gradients, for normals without finite differences.
//!
//! `sdgName` takes the parameters of `sdName` and is the same shape. It gives the distance and then
//! its gradient: a `vec3` in 2D, and a `vec4` in 3D. The gradient of a shape is a unit vector, and
//! on the surface it is the outward normal. Where two points of the surface are equally near, as at
//! a centre, it is that of one of them.
//!
//! The `opg` operators carry gradients through. A shape that is sampled at a turned or mirrored
//! point has its gradient in those axes too.

/// `opRound` for a distance `d` with its gradient: the shape grown by `r`.
/// Distance: bound
/// Example: opgRound(sdgBox(p, vec3(0.6, 0.3, 0.4)), 0.2)
vec4 opgRound(vec4 d, float r) {
    return vec4(d.x - r, d.yzw);
}

/// `opOnion` for a distance `d` with its gradient: a shell of `halfThickness` around its surface.
/// Distance: bound
/// Example: opgOnion(sdgSphere(p, 0.8), 0.08)
vec4 opgOnion(vec4 d, float halfThickness) {
    return opgRound(d.x < 0.0 ? -d : d, halfThickness);
}

/// `opUnion` for distances `a` and `b` with their gradients: both shapes.
/// Distance: bound
/// Example: opgUnion(sdgBox(p, vec3(0.8, 0.3, 0.8)), sdgSphere(p, 0.65))
vec4 opgUnion(vec4 a, vec4 b) {
    return a.x <= b.x ? a : b;
}

/// `opSmoothUnion` for distances `a` and `b` with their gradients, and a fillet of `k`. In the
/// fillet the gradient is shorter than 1, so normalize it for a normal.
/// Distance: bound
/// Example: opgSmoothUnion(sdgBox(p, vec3(0.9, 0.2, 0.9)), sdgSphere(p, 0.6), 0.3)
vec4 opgSmoothUnion(vec4 a, vec4 b, float k) {
    vec3 gradient = mix(opgUnion(a, b).yzw, 0.5 * (a.yzw + b.yzw), libCloseness(a.x, b.x, k));
    return vec4(opSmoothUnion(a.x, b.x, k), gradient);
}

/// `opgRound` for a flat shape `d`, grown by `r`.
/// Distance: bound
/// Example: opgRound2D(sdgBox2D(p.xy, vec2(0.6, 0.3)), 0.2)
vec3 opgRound2D(vec3 d, float r) {
    return opgRound(vec4(d, 0.0), r).xyz;
}

/// `opgOnion` for a flat shape `d`: a stroke of `halfThickness` along its outline.
/// Distance: bound
/// Example: opgOnion2D(sdgCircle(p.xy, 0.7), 0.1)
vec3 opgOnion2D(vec3 d, float halfThickness) {
    return opgOnion(vec4(d, 0.0), halfThickness).xyz;
}

/// `opgUnion` for the flat shapes `a` and `b`.
/// Distance: bound
/// Example: opgUnion2D(sdgBox2D(p.xy, vec2(0.8, 0.3)), sdgCircle(p.xy, 0.6))
vec3 opgUnion2D(vec3 a, vec3 b) {
    return opgUnion(vec4(a, 0.0), vec4(b, 0.0)).xyz;
}

/// `opgSmoothUnion` for the flat shapes `a` and `b`, with a fillet of `k`.
/// Distance: bound
/// Example: opgSmoothUnion2D(sdgBox2D(p.xy, vec2(0.9, 0.2)), sdgCircle(p.xy, 0.6), 0.3)
vec3 opgSmoothUnion2D(vec3 a, vec3 b, float k) {
    return opgSmoothUnion(vec4(a, 0.0), vec4(b, 0.0), k).xyz;
}

// The length of `offset`, and its direction or else `fallback`.
vec3 libAwayFrom(vec2 offset, vec2 fallback) {
    return vec3(length(offset), libUnitOr(vec3(offset, 0.0), vec3(fallback, 0.0)).xy);
}

/// `sdCircle` and its gradient: a disc of radius `r`.
/// Distance: exact
/// Example: sdgCircle(p, 0.7)
vec3 sdgCircle(vec2 p, float r) {
    return opgRound2D(libAwayFrom(p, vec2(0.0, 1.0)), r);
}

// An edge of an anticlockwise outline, with convex corners at its ends. Between them the gradient
// is the normal itself: the direction from the nearest point would be noise on the outline.
vec3 libEdgeGradient(vec2 p, vec2 a, vec2 b) {
    vec3 edge = libAwayFrom(b - a, vec2(-1.0, 0.0));
    vec2 normal = vec2(edge.z, -edge.y);
    float along = dot(p - a, edge.yz);
    if (along > 0.0 && along < edge.x) return vec3(dot(p - a, normal), normal);
    return libAwayFrom(p - (along > 0.0 ? b : a), normal);
}

// The arc of `libArcTo`, which is negative towards its centre and has a convex corner at `end`.
vec3 libArcGradient(vec2 p, vec2 end) {
    if (libCross2(end, p) > 0.0) return sdgCircle(p, length(end));
    return libAwayFrom(p - end, libAwayFrom(end, vec2(0.0, 1.0)).yz);
}

// The nearer of two parts of one outline.
vec3 libNearerPart(vec3 a, vec3 b) {
    return abs(a.x) <= abs(b.x) ? a : b;
}

// Corrects the sign at a hollow corner. On the outline `isInside` is only rounding error, which
// grows with the `size` of the shape's coordinates.
vec3 libOnSide(vec3 part, bool isInside, float size) {
    return abs(part.x) > 2e-6 * size && (part.x < 0.0) != isInside ? -part : part;
}

// Turns a result that was found at `abs(side)` into the one at `side`.
vec3 libUnmirror(vec3 found, vec2 side) {
    return vec3(found.x, libSigned(found.y, side.x < 0.0), libSigned(found.z, side.y < 0.0));
}

/// `sdSegment2D` and its gradient: the straight line from `a` to `b`.
/// Distance: exact
/// Example: sdgSegment2D(p, vec2(-0.6, -0.4), vec2(0.6, 0.5))
vec3 sdgSegment2D(vec2 p, vec2 a, vec2 b) {
    return opgOnion2D(libEdgeGradient(p, a, b), 0.0);
}

/// `sdBox2D` and its gradient: a rectangle that reaches `halfSize` from its centre.
/// Distance: exact
/// Example: sdgBox2D(p, vec2(0.7, 0.4))
vec3 sdgBox2D(vec2 p, vec2 halfSize) {
    vec2 beyond = abs(p) - halfSize;
    vec3 side = beyond.x > beyond.y ? vec3(beyond.x, 1.0, 0.0) : vec3(beyond.y, 0.0, 1.0);
    return libUnmirror(min(beyond.x, beyond.y) > 0.0 ? libAwayFrom(beyond, side.yz) : side, p);
}

/// `sdQuad2D` and its gradient: the quadrilateral with corners `a`, `b`, `c` and `d` in turn.
/// Distance: exact
/// Example: sdgQuad2D(p, vec2(-0.7, -0.5), vec2(0.5, -0.7), vec2(0.8, 0.6), vec2(-0.4, 0.4))
vec3 sdgQuad2D(vec2 p, vec2 a, vec2 b, vec2 c, vec2 d) {
    // Swapping `b` and `d` makes a clockwise outline run anticlockwise.
    vec4 beside = libCross2(c - a, d - b) < 0.0 ? vec4(d, b) : vec4(b, d);
    vec3 there = libNearerPart(libEdgeGradient(p, a, beside.xy), libEdgeGradient(p, beside.xy, c));
    vec3 back = libNearerPart(libEdgeGradient(p, c, beside.zw), libEdgeGradient(p, beside.zw, a));
    float size = length(vec4(a, c)) + length(beside);
    return libOnSide(libNearerPart(there, back), sdQuad2D(p, a, b, c, d) < 0.0, size);
}

/// `sdTriangle2D` and its gradient: the triangle with corners `a`, `b` and `c`, in either order.
/// Distance: exact
/// Example: sdgTriangle2D(p, vec2(-0.7, -0.5), vec2(0.8, -0.2), vec2(-0.1, 0.7))
vec3 sdgTriangle2D(vec2 p, vec2 a, vec2 b, vec2 c) {
    vec4 beside = libCross2(b - a, c - a) < 0.0 ? vec4(c, b) : vec4(b, c);
    vec3 first = libEdgeGradient(p, a, beside.xy);
    vec3 second = libEdgeGradient(p, beside.xy, beside.zw);
    vec3 third = libEdgeGradient(p, beside.zw, a);
    vec3 nearest = libNearerPart(libNearerPart(first, second), third);
    return libOnSide(nearest, sdTriangle2D(p, a, b, c) < 0.0, length(a) + length(beside));
}

/// `sdTrapezoid` and its gradient: the given half widths at `halfHeight` below and above the
/// centre.
/// Distance: exact
/// Example: sdgTrapezoid(p, 0.8, 0.4, 0.5)
vec3 sdgTrapezoid(vec2 p, float bottomHalfWidth, float topHalfWidth, float halfHeight) {
    vec2 folded = vec2(abs(p.x), p.y);
    vec2 bottom = vec2(bottomHalfWidth, -halfHeight);
    vec2 top = vec2(topHalfWidth, halfHeight);
    vec3 base = libEdgeGradient(folded, vec2(-bottom.x, bottom.y), bottom);
    vec3 lid = libEdgeGradient(folded, top, vec2(-top.x, top.y));
    vec3 nearest = libNearerPart(libEdgeGradient(folded, bottom, top), libNearerPart(base, lid));
    // With no height the base and the lid coincide, and either may seem to have `p` behind it.
    if (abs(p.y) >= halfHeight) nearest = libOnSide(nearest, false, length(vec4(bottom, top)));
    return libUnmirror(nearest, vec2(p.x, 1.0));
}

/// `sdIsoscelesTriangle` and its gradient: a triangle that points up and fills a box of `halfSize`.
/// Distance: exact
/// Example: sdgIsoscelesTriangle(p, vec2(0.5, 0.7))
vec3 sdgIsoscelesTriangle(vec2 p, vec2 halfSize) {
    return sdgTrapezoid(p, halfSize.x, 0.0, halfSize.y);
}

/// `sdRegularPolygon` and its gradient: 3 or more `sides`, with corners at radius `r`, one up.
/// Distance: exact
/// Example: sdgRegularPolygon(p, 0.8, 7)
vec3 sdgRegularPolygon(vec2 p, float r, int sides) {
    float sector = TAU / float(max(sides, 3));
    float start = sector * floor(libAngleFromUp(p) / sector);
    return libEdgeGradient(p, r * libFromUp(start + sector), r * libFromUp(start));
}

/// `sdPentagon` and its gradient: corners at radius `r`, one of them up.
/// Distance: exact
/// Example: sdgPentagon(p, 0.8)
vec3 sdgPentagon(vec2 p, float r) {
    return sdgRegularPolygon(p, r, 5);
}

/// `sdHexagon` and its gradient: corners at radius `r`, one of them up.
/// Distance: exact
/// Example: sdgHexagon(p, 0.8)
vec3 sdgHexagon(vec2 p, float r) {
    return sdgRegularPolygon(p, r, 6);
}

/// `sdCross` and its gradient: a plus sign whose arms reach `r` from its centre and `halfThickness`
/// to each side, with outer corners of radius `rounding`.
/// Distance: exact
/// Example: sdgCross(p, 0.8, 0.25, 0.08)
vec3 sdgCross(vec2 p, float r, float halfThickness, float rounding) {
    bool isSideways = abs(p.x) > abs(p.y);
    vec2 folded = abs(isSideways ? p.yx : p);
    float corner = min(rounding, min(halfThickness, r - halfThickness));
    vec3 found = opgRound2D(sdgBox2D(folded, vec2(halfThickness, r) - corner), corner);
    if (folded.y < halfThickness) {
        // Where the arms overlap, their sides are not part of the outline.
        vec3 armpit = -libAwayFrom(folded - halfThickness, vec2(-1.0, 0.0));
        found = libNearerPart(armpit, vec3(folded.y - r, 0.0, 1.0));
    }
    return libUnmirror(isSideways ? found.xzy : found, p);
}

/// `sdPie` and its gradient: the slice of a disc of radius `r` within `halfAngle` of +y.
/// Distance: exact
/// Example: sdgPie(p, 0.8, 1.0)
vec3 sdgPie(vec2 p, float r, float halfAngle) {
    if (halfAngle >= PI) return sdgCircle(p, r);
    vec2 folded = vec2(abs(p.x), p.y);
    vec2 end = r * libFromUp(halfAngle);
    vec3 nearest =
        libNearerPart(libArcGradient(folded, end), libEdgeGradient(folded, vec2(0.0), end));
    bool isInside = libCross2(end, folded) > 0.0 && length(p) < r;
    return libUnmirror(libOnSide(nearest, isInside, r), vec2(p.x, 1.0));
}

/// `sdArc` and its gradient: a stroke along the circle of radius `r`, within `halfAngle` of +y,
/// that reaches `halfThickness` to each side. If the ends overlap, it is a bound inside them.
/// Distance: exact
/// Example: sdgArc(p, 0.7, 2.0, 0.12)
vec3 sdgArc(vec2 p, float r, float halfAngle, float halfThickness) {
    if (halfAngle >= PI) return opgOnion2D(sdgCircle(p, r), halfThickness);
    vec3 arc = libArcGradient(vec2(abs(p.x), p.y), r * libFromUp(halfAngle));
    return libUnmirror(opgOnion2D(arc, halfThickness), vec2(p.x, 1.0));
}

/// `sdVesica2D` and its gradient: a lens that fills a box of `halfSize`.
/// Distance: exact
/// Example: sdgVesica2D(p, vec2(0.4, 0.8))
vec3 sdgVesica2D(vec2 p, vec2 halfSize) {
    bool isWide = halfSize.x > halfSize.y;
    vec2 folded = abs(isWide ? p.yx : p);
    vec2 reach = isWide ? halfSize.yx : halfSize;
    float curvature = libArcCurvature(reach);
    vec2 fromTip = folded - vec2(0.0, reach.y);
    vec2 fromBelly = folded - vec2(reach.x, 0.0);
    vec2 normal = libAwayFrom(curvature * fromBelly + vec2(1.0, 0.0), vec2(1.0, 0.0)).yz;
    vec3 found = vec3(libBentLine(fromBelly, curvature), normal);
    bool isPastTip = libCross2(libArcEndNormal(reach), fromTip) > 0.0;
    if (isPastTip) found = libAwayFrom(fromTip, vec2(0.0, 1.0));
    return libUnmirror(isWide ? found.xzy : found, p);
}

/// `sdMoon` and its gradient: a disc of radius `r`, less one of `biteRadius` whose centre is
/// `offset` above it.
/// Distance: exact
/// Example: sdgMoon(p, 0.8, 0.65, 0.4)
vec3 sdgMoon(vec2 p, float r, float biteRadius, float offset) {
    float apart = abs(offset);
    vec3 disc = sdgCircle(p, r);
    if (apart >= r + biteRadius) return disc;
    vec3 bite = -sdgCircle(p - vec2(0.0, offset), biteRadius);
    vec3 difference = disc.x > bite.x ? disc : bite;
    if (apart <= abs(r - biteRadius)) return difference;

    // Mirrored so that the arcs which remain are centred on +y.
    vec2 side = vec2(p.x, offset < 0.0 ? 1.0 : -1.0);
    vec2 folded = vec2(abs(p.x), side.y * p.y);
    vec2 horn = libMoonHorn(r, biteRadius, apart);
    vec3 hollow = -libArcGradient(folded + vec2(0.0, apart), horn + vec2(0.0, apart));
    vec3 nearest = libNearerPart(libArcGradient(folded, horn), hollow);
    return libUnmirror(libOnSide(nearest, difference.x < 0.0, r + biteRadius), side);
}

/// `sdHeart` and its gradient: a heart that reaches `halfWidth` to each side.
/// Distance: exact
/// Example: sdgHeart(p, 0.8)
vec3 sdgHeart(vec2 p, float halfWidth) {
    const vec2 DIAGONAL = vec2(0.70710678);
    float r = halfWidth / (1.0 + DIAGONAL.x);
    vec2 tip = vec2(0.0, -0.5 * halfWidth - DIAGONAL.x * r);
    vec2 notch = tip + vec2(0.0, 4.0 * DIAGONAL.x * r);
    vec2 lobe = notch + r * vec2(DIAGONAL.x, -DIAGONAL.y);
    vec2 folded = vec2(abs(p.x), p.y);
    vec3 found = sdgCircle(folded - lobe, r);
    if (dot(folded - lobe, DIAGONAL) < 0.0) {
        // The edge is carried on past the lobe, so that its end is not taken for a corner.
        vec3 edge = libEdgeGradient(folded, tip, tip + 3.0 * r * DIAGONAL);
        found = libNearerPart(edge, -libAwayFrom(folded - notch, vec2(0.0, -1.0)));
    }
    return libUnmirror(found, vec2(p.x, 1.0));
}

/// `sdEllipse` and its gradient: an ellipse with `radii` along x and y.
/// Distance: exact
/// Example: sdgEllipse(p, vec2(0.85, 0.45))
vec3 sdgEllipse(vec2 p, vec2 radii) {
    if (min(radii.x, radii.y) < libLeastSize) return sdgSegment2D(p, -radii, radii);
    vec2 nearest = libNearestOnEllipse(p, radii);
    vec2 normal = normalize(nearest / (radii * radii));
    return vec3(dot(p - nearest, normal), normal);
}

/// `sdParabola` and its gradient: everything above the parabola y = `k` x².
/// Distance: exact
/// Example: sdgParabola(p, 1.5)
vec3 sdgParabola(vec2 p, float k) {
    float x = libSigned(libNearestOnParabola(vec2(abs(p.x), p.y), k), p.x < 0.0);
    vec2 normal = normalize(vec2(2.0 * k * x, -1.0));
    return vec3(dot(p - vec2(x, k * x * x), normal), normal);
}

// Turns the result for a profile into that for its solid of revolution about the unit vector
// `axis`, at the point `offset` from its centre.
vec4 libRevolveGradient(vec3 profile, vec3 offset, vec3 axis) {
    vec3 anyWay = cross(axis, abs(axis.z) < 0.5 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0));
    vec3 outward = libUnitOr(cross(axis, cross(offset, axis)), normalize(anyWay));
    return vec4(profile.x, profile.y * outward + profile.z * axis);
}

vec4 libRevolveUpright(vec3 profile, vec3 p) {
    return libRevolveGradient(profile, p, vec3(0.0, 1.0, 0.0));
}

// Turns the result at `libUpright(p, a, b)`, where z is 0, into the one at `p`.
vec4 libLayGradient(vec4 upright, vec3 p, vec3 a, vec3 b) {
    return libRevolveGradient(upright.xyz, p - 0.5 * (a + b), libAxisBetween(a, b));
}

/// `sdSphere` and its gradient: a ball of radius `r`.
/// Distance: exact
/// Example: sdgSphere(p, 0.9)
vec4 sdgSphere(vec3 p, float r) {
    return vec4(sdSphere(p, r), libUnitOr(p, vec3(0.0, 1.0, 0.0)));
}

/// `sdBox` and its gradient: a box that reaches `halfSize` from its centre.
/// Distance: exact
/// Example: sdgBox(p, vec3(0.8, 0.5, 0.6))
vec4 sdgBox(vec3 p, vec3 halfSize) {
    // It is a rectangle extruded, and an extrusion is a corner of the section and the depth.
    vec3 section = sdgBox2D(p.xy, halfSize.xy);
    vec3 prism = sdgBox2D(vec2(0.0, p.z), vec2(-section.x, halfSize.z));
    return vec4(prism.x, prism.y * section.yz, prism.z);
}

/// `sdRoundBox` and its gradient: a box of `halfSize` with edges of radius `rounding`, which is
/// limited to the least half size.
/// Distance: exact
/// Example: sdgRoundBox(p, vec3(0.8, 0.5, 0.6), 0.2)
vec4 sdgRoundBox(vec3 p, vec3 halfSize, float rounding) {
    float r = libBoxRounding(halfSize, rounding);
    return opgRound(sdgBox(p, halfSize - r), r);
}

/// `sdTorus` and its gradient: a ring around the y axis, with the `radii` of the ring and its tube.
/// Distance: exact
/// Example: sdgTorus(p, vec2(0.7, 0.25))
vec4 sdgTorus(vec3 p, vec2 radii) {
    return libRevolveUpright(sdgCircle(libProfile(p) - vec2(radii.x, 0.0), radii.y), p);
}

/// `sdLink` and its gradient: two half rings of `radii`, joined by sides that reach `halfLength`.
/// Distance: exact
/// Example: sdgLink(p, vec2(0.4, 0.15), 0.35)
vec4 sdgLink(vec3 p, vec2 radii, float halfLength) {
    return sdgTorus(vec3(p.x, p.z, p.y - clamp(p.y, -halfLength, halfLength)), radii).xywz;
}

/// `sdCapsule` and its gradient: everything within `r` of the y axis, as far as `halfLength`.
/// Distance: exact
/// Example: sdgCapsule(p, 0.4, 0.5)
vec4 sdgCapsule(vec3 p, float r, float halfLength) {
    vec3 offset = vec3(p.x, p.y - clamp(p.y, -halfLength, halfLength), p.z);
    return vec4(sdSphere(offset, r), libUnitOr(offset, vec3(1.0, 0.0, 0.0)));
}

/// `sdCapsuleBetween` and its gradient: everything within `r` of the line from `a` to `b`.
/// Distance: exact
/// Example: sdgCapsuleBetween(p, vec3(-0.5, -0.3, 0.3), vec3(0.5, 0.4, -0.2), 0.35)
vec4 sdgCapsuleBetween(vec3 p, vec3 a, vec3 b, float r) {
    return libLayGradient(sdgCapsule(libUpright(p, a, b), r, 0.5 * distance(a, b)), p, a, b);
}

/// `sdCylinder` and its gradient: a cylinder of radius `r` that reaches `halfHeight` up and down.
/// Distance: exact
/// Example: sdgCylinder(p, 0.6, 0.7)
vec4 sdgCylinder(vec3 p, float r, float halfHeight) {
    return libRevolveUpright(sdgBox2D(libProfile(p), vec2(r, halfHeight)), p);
}

/// `sdCylinderBetween` and its gradient: a cylinder of radius `r` from `a` to `b`.
/// Distance: exact
/// Example: sdgCylinderBetween(p, vec3(-0.6, -0.3, 0.3), vec3(0.6, 0.4, -0.2), 0.4)
vec4 sdgCylinderBetween(vec3 p, vec3 a, vec3 b, float r) {
    return libLayGradient(sdgCylinder(libUpright(p, a, b), r, 0.5 * distance(a, b)), p, a, b);
}

/// `sdCappedCone` and its gradient: flat ends of `bottomRadius` and `topRadius`, `halfHeight` below
/// and above the origin.
/// Distance: exact
/// Example: sdgCappedCone(p, 0.75, 0.35, 0.6)
vec4 sdgCappedCone(vec3 p, float bottomRadius, float topRadius, float halfHeight) {
    return libRevolveUpright(sdgTrapezoid(libProfile(p), bottomRadius, topRadius, halfHeight), p);
}

/// `sdCappedConeBetween` and its gradient: flat ends of `radiusA` at `a` and `radiusB` at `b`.
/// Distance: exact
/// Example: sdgCappedConeBetween(p, vec3(-0.5, -0.3, 0.3), vec3(0.6, 0.4, -0.2), 0.55, 0.2)
vec4 sdgCappedConeBetween(vec3 p, vec3 a, vec3 b, float radiusA, float radiusB) {
    vec4 upright = sdgCappedCone(libUpright(p, a, b), radiusA, radiusB, 0.5 * distance(a, b));
    return libLayGradient(upright, p, a, b);
}

/// `sdRoundCone` and its gradient: spheres of `bottomRadius` and `topRadius`, `halfLength` below
/// and above the origin, and the cone that joins them.
/// Distance: exact
/// Example: sdgRoundCone(p, 0.5, 0.22, 0.5)
vec4 sdgRoundCone(vec3 p, float bottomRadius, float topRadius, float halfLength) {
    vec2 fromBottom = libProfile(p) + vec2(0.0, halfLength);
    vec2 fromTop = libProfile(p) - vec2(0.0, halfLength);
    vec3 found = opgUnion2D(sdgCircle(fromBottom, bottomRadius), sdgCircle(fromTop, topRadius));
    float taper = bottomRadius - topRadius;
    if (abs(taper) < 2.0 * halfLength) {
        vec2 normal = libTaperNormal(taper, halfLength);
        if (libCross2(normal, fromBottom) >= 0.0 && libCross2(normal, fromTop) <= 0.0) {
            found = vec3(sdHalfPlane(fromBottom, normal, bottomRadius), normal);
        }
    }
    return libRevolveUpright(found, p);
}

/// `sdRoundConeBetween` and its gradient: spheres of `radiusA` at `a` and `radiusB` at `b`, and the
/// cone that joins them.
/// Distance: exact
/// Example: sdgRoundConeBetween(p, vec3(-0.4, -0.25, 0.25), vec3(0.6, 0.4, -0.2), 0.5, 0.2)
vec4 sdgRoundConeBetween(vec3 p, vec3 a, vec3 b, float radiusA, float radiusB) {
    vec4 upright = sdgRoundCone(libUpright(p, a, b), radiusA, radiusB, 0.5 * distance(a, b));
    return libLayGradient(upright, p, a, b);
}

/// `sdEllipsoid` and its gradient: an ellipsoid that reaches `radii` along the axes.
/// Distance: exact
/// Example: sdgEllipsoid(p, vec3(0.95, 0.45, 0.6))
vec4 sdgEllipsoid(vec3 p, vec3 radii) {
    vec3 axes = max(radii, libLeastSize);
    vec3 direction = libEllipsoidDirection(p, axes);
    vec3 normal = normalize(direction / axes);
    return vec4(dot(p - axes * direction, normal), normal);
}
