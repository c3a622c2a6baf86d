//! Flat shapes, negative inside. Lines and curves have no inside: subtract a half thickness from
//! their distance to draw them. Build any polygon with `sdPolygonEdge`.
//!
//! Shapes are centred on the origin and point to +y unless they say otherwise. Sizes are radii and
//! half sizes.

// Folds `count` sectors, each its own mirror image, onto the right half of the one around +y.
vec2 libFoldSectors(vec2 p, int count) {
    float sector = libRingStep(count);
    vec2 local = libTurnedAxes(p, libFromUp(sector * floor(libAngleFromUp(p) / sector + 0.5)));
    return vec2(abs(local.x), local.y);
}

// `p` as seen from halfway between `a` and `b`, with +y towards `b`.
vec2 libBetween2D(vec2 p, vec2 a, vec2 b) {
    float span = distance(a, b);
    return libTurnedAxes(p - 0.5 * (a + b), span > 0.0 ? (b - a) / span : vec2(0.0, 1.0));
}

// The distance to the arc about the origin that runs from +y, through x > 0, to the point `end`.
// `p.x` must not be negative.
float libArcTo(vec2 p, vec2 end) {
    return libCross2(end, p) > 0.0 ? abs(length(p) - length(end)) : distance(p, end);
}

// The signed distance to a circle that passes through the origin with +x as its normal, and bends
// towards -x. It keeps its precision as the curvature goes through zero.
float libBentLine(vec2 p, float curvature) {
    return (curvature * dot(p, p) + 2.0 * p.x) / (length(curvature * p + vec2(1.0, 0.0)) + 1.0);
}

// The curvature of an arc that strays `reach.x` from its tangent over `reach.y` along it.
float libArcCurvature(vec2 reach) {
    return 2.0 * reach.x / max(dot(reach, reach), 1e-20);
}

// The normal at the far end of that arc, whose normal at the near end is +x.
vec2 libArcEndNormal(vec2 reach) {
    return vec2(1.0, 0.0) + libArcCurvature(reach) * vec2(-reach.x, reach.y);
}

/// A disc of radius `r`.
/// Distance: exact
/// Example: sdCircle(p, 0.7)
float sdCircle(vec2 p, float r) {
    return length(p) - r;
}

/// Everything behind a line that faces along the unit vector `normal`, and lies `offset` from the
/// origin in that direction.
/// Distance: exact
/// Example: sdHalfPlane(p, vec2(0.6, 0.8), 0.2)
float sdHalfPlane(vec2 p, vec2 normal, float offset) {
    return dot(p, normal) - offset;
}

/// An endless strip that reaches `halfHeight` above and below the x axis.
/// Distance: exact
/// Example: sdSlab2D(p, 0.4)
float sdSlab2D(vec2 p, float halfHeight) {
    return abs(p.y) - halfHeight;
}

/// The endless quarter of the plane in which x and y are both negative.
/// Distance: exact
/// Example: sdCorner(p)
float sdCorner(vec2 p) {
    return length(max(p, 0.0)) + min(max(p.x, p.y), 0.0);
}

/// A rectangle that reaches `halfSize` from its centre.
/// Distance: exact
/// Example: sdBox2D(p, vec2(0.7, 0.4))
float sdBox2D(vec2 p, vec2 halfSize) {
    return sdCorner(abs(p) - halfSize);
}

/// A cheaper rectangle that reaches `halfSize` from its centre. It is exact except beyond the
/// corners, which stay sharp when the shape is grown.
/// Distance: bound
/// Example: sdBoxBound2D(p, vec2(0.7, 0.4))
float sdBoxBound2D(vec2 p, vec2 halfSize) {
    vec2 beyond = abs(p) - halfSize;
    return max(beyond.x, beyond.y);
}

/// A rectangle that reaches `halfSize` from its centre, with corners of radius `rounding`, which is
/// limited to the smaller half size.
/// Distance: exact
/// Example: sdRoundBox2D(p, vec2(0.7, 0.5), 0.2)
float sdRoundBox2D(vec2 p, vec2 halfSize, float rounding) {
    float r = min(rounding, min(halfSize.x, halfSize.y));
    return sdBox2D(p, halfSize - r) - r;
}

/// Like `sdRoundBox2D`, with a radius in `roundings` for each corner: top right, top left, bottom
/// left and bottom right.
/// Distance: exact
/// Example: sdUnevenRoundBox2D(p, vec2(0.7, 0.5), vec4(0.5, 0.1, 0.3, 0.0))
float sdUnevenRoundBox2D(vec2 p, vec2 halfSize, vec4 roundings) {
    vec2 rightAndLeft = p.y > 0.0 ? roundings.xy : roundings.wz;
    return sdRoundBox2D(p, halfSize, p.x > 0.0 ? rightAndLeft.x : rightAndLeft.y);
}

/// A rectangle that runs from `a` to `b` and reaches `halfWidth` to each side.
/// Distance: exact
/// Example: sdBoxBetween2D(p, vec2(-0.6, -0.4), vec2(0.6, 0.5), 0.25)
float sdBoxBetween2D(vec2 p, vec2 a, vec2 b, float halfWidth) {
    return sdBox2D(libBetween2D(p, a, b), vec2(halfWidth, 0.5 * distance(a, b)));
}

/// The straight line from `a` to `b`.
/// Distance: exact
/// Example: sdSegment2D(p, vec2(-0.6, -0.4), vec2(0.6, 0.5))
float sdSegment2D(vec2 p, vec2 a, vec2 b) {
    vec2 edge = b - a;
    float along = clamp(dot(p - a, edge) / max(dot(edge, edge), 1e-30), 0.0, 1.0);
    return length(p - a - along * edge);
}

/// Adds the edge from `a` to `b` to a polygon whose distance so far is `d`. Start with a large
/// positive `d` and pass each result on to the next edge: once the outline is closed, the result is
/// the signed distance. Edges may come in any order and direction, and outlines may cross or nest,
/// with the even-odd rule deciding what is inside. For a polygon that is symmetric about the y
/// axis, take `abs` of `p.x` and give only the right half.
/// Distance: exact
/// Example: sdPolygonEdge(abs(p), vec2(0.8, 0.0), vec2(0.0, 0.6), 1.0e9)
float sdPolygonEdge(vec2 p, vec2 a, vec2 b, float d) {
    // The sign of `d` records whether a ray from `p` along +x has met an odd number of edges.
    bool endsAbove = b.y > p.y;
    bool spansRay = (a.y > p.y) != endsAbove;
    bool meetsRay = spansRay && (libCross2(b - a, p - a) > 0.0) == endsAbove;
    return libSigned(min(abs(d), sdSegment2D(p, a, b)), (d < 0.0) != meetsRay);
}

// An open outline from `a` through `b` and `c` to `d`, which mirroring or further edges close.
float libThreeEdges(vec2 p, vec2 a, vec2 b, vec2 c, vec2 d) {
    return sdPolygonEdge(p, c, d, sdPolygonEdge(p, b, c, sdPolygonEdge(p, a, b, 1e30)));
}

/// The triangle with corners `a`, `b` and `c`, in either order.
/// Distance: exact
/// Example: sdTriangle2D(p, vec2(-0.7, -0.5), vec2(0.8, -0.2), vec2(-0.1, 0.7))
float sdTriangle2D(vec2 p, vec2 a, vec2 b, vec2 c) {
    return libThreeEdges(p, a, b, c, a);
}

/// The quadrilateral with corners `a`, `b`, `c` and `d` in turn. It need not be convex.
/// Distance: exact
/// Example: sdQuad2D(p, vec2(-0.7, -0.5), vec2(0.5, -0.7), vec2(0.8, 0.6), vec2(-0.4, 0.4))
float sdQuad2D(vec2 p, vec2 a, vec2 b, vec2 c, vec2 d) {
    return sdPolygonEdge(p, d, a, libThreeEdges(p, a, b, c, d));
}

/// A rectangle that reaches `halfSize` from its centre, with `chamfer` cut from both sides of each
/// corner. The chamfer is limited to the smaller half size.
/// Distance: exact
/// Example: sdChamferBox2D(p, vec2(0.7, 0.5), 0.2)
float sdChamferBox2D(vec2 p, vec2 halfSize, float chamfer) {
    vec2 cut = halfSize - min(chamfer, min(halfSize.x, halfSize.y));
    return libThreeEdges(abs(p), vec2(halfSize.x, 0.0), vec2(halfSize.x, cut.y),
                         vec2(cut.x, halfSize.y), vec2(0.0, halfSize.y));
}

/// A diamond whose corners lie on the axes, `halfSize` from its centre.
/// Distance: exact
/// Example: sdRhombus2D(p, vec2(0.8, 0.5))
float sdRhombus2D(vec2 p, vec2 halfSize) {
    return sdPolygonEdge(abs(p), vec2(halfSize.x, 0.0), vec2(0.0, halfSize.y), 1e30);
}

/// A symmetric trapezoid with the given half widths at `halfHeight` below and above its centre.
/// Distance: exact
/// Example: sdTrapezoid(p, 0.8, 0.4, 0.5)
float sdTrapezoid(vec2 p, float bottomHalfWidth, float topHalfWidth, float halfHeight) {
    return libThreeEdges(vec2(abs(p.x), p.y), vec2(0.0, -halfHeight),
                         vec2(bottomHalfWidth, -halfHeight), vec2(topHalfWidth, halfHeight),
                         vec2(0.0, halfHeight));
}

/// A rectangle of `halfSize` whose top is slid along x by `skew`, and its bottom by `-skew`.
/// Distance: exact
/// Example: sdParallelogram(p, vec2(0.6, 0.4), 0.25)
float sdParallelogram(vec2 p, vec2 halfSize, float skew) {
    vec2 topRight = vec2(skew + halfSize.x, halfSize.y);
    vec2 topLeft = vec2(skew - halfSize.x, halfSize.y);
    return sdQuad2D(p, topRight, topLeft, -topRight, -topLeft);
}

/// A triangle that points up and fills a box of `halfSize`.
/// Distance: exact
/// Example: sdIsoscelesTriangle(p, vec2(0.5, 0.7))
float sdIsoscelesTriangle(vec2 p, vec2 halfSize) {
    return sdTrapezoid(p, halfSize.x, 0.0, halfSize.y);
}

/// A star with 2 or more `points`, one of them up. Its tips are at radius `r`, and the notches
/// between them at `innerRadius`.
/// Distance: exact
/// Example: sdStar(p, 0.8, 0.4, 7)
float sdStar(vec2 p, float r, float innerRadius, int points) {
    int count = max(points, 2);
    vec2 folded = libFoldSectors(p, count);
    vec2 tip = vec2(0.0, r);
    vec2 notch = innerRadius * libFromUp(PI / float(count));
    return libSigned(sdSegment2D(folded, tip, notch), libCross2(notch - tip, folded - tip) < 0.0);
}

/// A regular polygon with 3 or more `sides`. Its corners are at radius `r`, one of them up.
/// Distance: exact
/// Example: sdRegularPolygon(p, 0.8, 7)
float sdRegularPolygon(vec2 p, float r, int sides) {
    int count = max(sides, 3);
    return sdStar(p, r, r * cos(PI / float(count)), count);
}

/// An equilateral triangle with its corners at radius `r`, one of them up.
/// Distance: exact
/// Example: sdEquilateralTriangle(p, 0.8)
float sdEquilateralTriangle(vec2 p, float r) {
    return sdRegularPolygon(p, r, 3);
}

/// A regular pentagon with its corners at radius `r`, one of them up.
/// Distance: exact
/// Example: sdPentagon(p, 0.8)
float sdPentagon(vec2 p, float r) {
    return sdRegularPolygon(p, r, 5);
}

/// A regular hexagon with its corners at radius `r`, one of them up.
/// Distance: exact
/// Example: sdHexagon(p, 0.8)
float sdHexagon(vec2 p, float r) {
    return sdRegularPolygon(p, r, 6);
}

/// A regular octagon with its corners at radius `r`, one of them up.
/// Distance: exact
/// Example: sdOctagon(p, 0.8)
float sdOctagon(vec2 p, float r) {
    return sdRegularPolygon(p, r, 8);
}

/// The filled star of a pentagon's diagonals, with its five tips at radius `r`, one of them up.
/// Distance: exact
/// Example: sdPentagram(p, 0.8)
float sdPentagram(vec2 p, float r) {
    return sdStar(p, r, r * cos(TAU / 5.0) / cos(PI / 5.0), 5);
}

/// The filled star of two equilateral triangles, with its six tips at radius `r`, one of them up.
/// Distance: exact
/// Example: sdHexagram(p, 0.8)
float sdHexagram(vec2 p, float r) {
    return sdStar(p, r, r / sqrt(3.0), 6);
}

/// A plus sign whose arms reach `r` from its centre and `halfThickness`, at most `r`, to each side.
/// The outer corners have radius `rounding`, as far as the arms have room for it.
/// Distance: exact
/// Example: sdCross(p, 0.8, 0.25, 0.08)
float sdCross(vec2 p, float r, float halfThickness, float rounding) {
    vec2 folded = abs(abs(p.x) > abs(p.y) ? p.yx : p);
    if (folded.y < halfThickness) {
        // Where the arms overlap, their sides are not part of the outline.
        return -min(distance(folded, vec2(halfThickness)), r - folded.y);
    }
    return sdRoundBox2D(folded, vec2(halfThickness, r), min(rounding, r - halfThickness));
}

// `p` in axes that are turned by an eighth of a turn, so that the diagonal x = y becomes +y.
vec2 libDiagonalAxes(vec2 p) {
    return libTurnedAxes(p, vec2(sqrt(0.5)));
}

/// A diagonal cross of two strokes with round ends, which reach `r` from its centre and
/// `halfThickness` to each side.
/// Distance: exact
/// Example: sdRoundedX(p, 0.9, 0.18)
float sdRoundedX(vec2 p, float r, float halfThickness) {
    return sdCross(libDiagonalAxes(p), r, halfThickness, halfThickness);
}

/// A solid flight of `steps` that fills a box of `halfSize`, rising towards +x.
/// Distance: exact
/// Example: sdStairs(p, vec2(0.8, 0.6), 5)
float sdStairs(vec2 p, vec2 halfSize, int steps) {
    float count = float(max(steps, 1));
    vec2 size = 2.0 * halfSize;
    vec2 stride = max(size / count, 1e-10);
    vec2 fromFoot = p + halfSize;
    vec2 heel = vec2(size.x, 0.0);
    float gap = min(sdSegment2D(fromFoot, vec2(0.0), heel), sdSegment2D(fromFoot, heel, size));

    // The nearest point of the steps is within half a stride of `p`, measured along the slope.
    float first = floor(dot(fromFoot, stride) / dot(stride, stride) - 0.5);
    for (int i = 0; i < 2; i++) {
        vec2 local = fromFoot - stride * clamp(first + float(i), 0.0, count - 1.0);
        vec2 nose = vec2(0.0, stride.y);
        gap = min(gap, min(sdSegment2D(local, vec2(0.0), nose), sdSegment2D(local, nose, stride)));
    }
    bool isUnderTread = fromFoot.y < stride.y * ceil(fromFoot.x / stride.x);
    return libSigned(gap, isUnderTread && sdBoxBound2D(p, halfSize) < 0.0);
}

/// The pointed S of school notebooks, which reaches `halfHeight` up and down and 0.4 of that to the
/// sides. The distance is also zero along the two strokes inside it.
/// Distance: exact
/// Example: sdCoolS(p, 0.9)
float sdCoolS(vec2 p, float halfHeight) {
    float unit = halfHeight / 5.0;
    vec2 waist = unit * vec2(1.0, 0.0);
    float outline = libThreeEdges(abs(p), waist, unit * vec2(2.0, 1.0), unit * vec2(2.0, 3.0),
                                  vec2(0.0, halfHeight));
    vec2 bend = vec2(0.0, unit);
    float upright = sdSegment2D(abs(p), bend, 3.0 * bend);
    float slanted = min(sdSegment2D(p, bend, waist), sdSegment2D(-p, bend, waist));
    return libSigned(min(abs(outline), min(upright, slanted)), outline < 0.0);
}

/// Everything within `r` of the line from `a` to `b`: the flat form of `sdCapsuleBetween`.
/// Distance: exact
/// Example: sdCapsuleBetween2D(p, vec2(-0.5, -0.3), vec2(0.5, 0.4), 0.25)
float sdCapsuleBetween2D(vec2 p, vec2 a, vec2 b, float r) {
    return sdSegment2D(p, a, b) - r;
}

// The normal of the line that touches two discs on their right. Their centres are `halfHeight`
// below and above the origin, and the lower radius is greater by `taper`.
vec2 libTaperNormal(float taper, float halfHeight) {
    float lean = taper / (2.0 * halfHeight);
    return vec2(sqrt(max(1.0 - lean * lean, 0.0)), lean);
}

/// Two discs of `bottomRadius` and `topRadius`, and the space between them. Their centres are
/// `halfHeight` below and above the origin, so the shape reaches further than that.
/// Distance: exact
/// Example: sdUnevenCapsule(p, 0.45, 0.2, 0.45)
float sdUnevenCapsule(vec2 p, float bottomRadius, float topRadius, float halfHeight) {
    vec2 fromBottom = vec2(abs(p.x), p.y + halfHeight);
    vec2 fromTop = vec2(abs(p.x), p.y - halfHeight);
    float discs = min(sdCircle(fromBottom, bottomRadius), sdCircle(fromTop, topRadius));
    float taper = bottomRadius - topRadius;
    if (abs(taper) >= 2.0 * halfHeight) return discs;

    vec2 normal = libTaperNormal(taper, halfHeight);
    bool facesSide = libCross2(normal, fromBottom) > 0.0 && libCross2(normal, fromTop) < 0.0;
    return facesSide ? sdHalfPlane(fromBottom, normal, bottomRadius) : discs;
}

/// The slice of a disc of radius `r` that lies within `halfAngle` of +y. Its tip is at the origin.
/// Distance: exact
/// Example: sdPie(p, 0.8, 1.0)
float sdPie(vec2 p, float r, float halfAngle) {
    float rim = sdCircle(p, r);
    if (halfAngle >= PI) return rim;
    vec2 folded = vec2(abs(p.x), p.y);
    vec2 edge = libFromUp(halfAngle);
    float toEdge = sdSegment2D(folded, vec2(0.0), r * edge);
    return libCross2(edge, folded) > 0.0 ? max(rim, -toEdge) : toEdge;
}

/// The part of a disc of radius `r` about the origin that is above y = `cut`.
/// Distance: exact
/// Example: sdCutDisk(p, 0.8, -0.3)
float sdCutDisk(vec2 p, float r, float cut) {
    if (cut <= -r) return sdCircle(p, r);
    vec2 folded = vec2(abs(p.x), p.y);
    vec2 corner = vec2(sqrt(max(r * r - cut * cut, 0.0)), min(cut, r));
    float gap = min(libArcTo(folded, corner), sdSegment2D(folded, vec2(0.0, corner.y), corner));
    return libSigned(gap, length(p) < r && p.y > cut);
}

/// A stroke with round ends along the circle of radius `r`, within `halfAngle` of +y. It reaches
/// `halfThickness` to each side. If the ends overlap, the distance inside them is only a bound.
/// Distance: exact
/// Example: sdArc(p, 0.7, 2.0, 0.12)
float sdArc(vec2 p, float r, float halfAngle, float halfThickness) {
    if (halfAngle >= PI) return abs(sdCircle(p, r)) - halfThickness;
    return libArcTo(vec2(abs(p.x), p.y), r * libFromUp(halfAngle)) - halfThickness;
}

/// A band along the circle of radius `r`, within `halfAngle` of +y, that carries straight on for
/// `legLength` at both ends. It reaches `halfThickness` to each side. The legs must not cross.
/// Distance: exact
/// Example: sdHorseshoe(p, 0.55, 1.9, 0.15, 0.55)
float sdHorseshoe(vec2 p, float r, float halfAngle, float halfThickness, float legLength) {
    // In these axes the bend ends at (0, r) and the leg runs along +x.
    vec2 local = libTurnedAxes(vec2(abs(p.x), p.y), libFromUp(halfAngle));
    float toEnd = sdBox2D(local - vec2(legLength, r), vec2(0.0, halfThickness));
    if (local.x >= legLength) return toEnd;
    float band = abs((local.x > 0.0 ? local.y : length(p)) - r) - halfThickness;
    return max(band, -toEnd);
}

/// A band with square ends along the circle of radius `r`, within `halfAngle` of +y. It reaches
/// `halfThickness` to each side, and is a whole ring from a half angle of `PI`.
/// Distance: exact
/// Example: sdRing(p, 0.7, 2.2, 0.15)
float sdRing(vec2 p, float r, float halfAngle, float halfThickness) {
    if (halfAngle >= PI) return sdArc(p, r, halfAngle, halfThickness);
    return sdHorseshoe(p, r, halfAngle, halfThickness, 0.0);
}

/// A lens of two circular arcs that fills a box of `halfSize`, with its tips on the longer axis.
/// Distance: exact
/// Example: sdVesica2D(p, vec2(0.4, 0.8))
float sdVesica2D(vec2 p, vec2 halfSize) {
    bool isWide = halfSize.x > halfSize.y;
    vec2 folded = abs(isWide ? p.yx : p);
    vec2 reach = isWide ? halfSize.yx : halfSize;
    vec2 fromTip = folded - vec2(0.0, reach.y);
    if (libCross2(libArcEndNormal(reach), fromTip) > 0.0) return length(fromTip);
    return libBentLine(folded - vec2(reach.x, 0.0), libArcCurvature(reach));
}

/// A lens with its tips at `a` and `b`. It reaches `halfWidth` to each side, up to being a disc.
/// Distance: exact
/// Example: sdVesicaBetween2D(p, vec2(-0.7, -0.5), vec2(0.7, 0.6), 0.3)
float sdVesicaBetween2D(vec2 p, vec2 a, vec2 b, float halfWidth) {
    float halfLength = 0.5 * distance(a, b);
    return sdVesica2D(libBetween2D(p, a, b), vec2(min(halfWidth, halfLength), halfLength));
}

// Where, at x >= 0, a circle about the origin crosses a bite whose centre is `apart` below it.
vec2 libMoonHorn(float r, float biteRadius, float apart) {
    float y = (biteRadius * biteRadius - r * r - apart * apart) / (2.0 * apart);
    return vec2(sqrt(max(r * r - y * y, 0.0)), y);
}

/// A crescent with its horns up: a disc of radius `r` about the origin, less one of `biteRadius`
/// whose centre is `offset` above it, or below it if that is negative.
/// Distance: exact
/// Example: sdMoon(p, 0.8, 0.65, 0.4)
float sdMoon(vec2 p, float r, float biteRadius, float offset) {
    // Mirrored so that the arcs which remain are centred on +y.
    vec2 fromDisc = vec2(abs(p.x), offset < 0.0 ? p.y : -p.y);
    float apart = abs(offset);
    vec2 fromBite = fromDisc + vec2(0.0, apart);
    if (apart >= r + biteRadius) return sdCircle(p, r);
    float difference = max(sdCircle(p, r), -sdCircle(fromBite, biteRadius));
    if (apart <= abs(r - biteRadius)) return difference;

    vec2 horn = libMoonHorn(r, biteRadius, apart);
    float gap = min(libArcTo(fromDisc, horn), libArcTo(fromBite, horn + vec2(0.0, apart)));
    return libSigned(gap, difference < 0.0);
}

/// A four-pointed sparkle that fills a box of `halfSize`. Its sides are hollow circular arcs that
/// run out parallel to the longer axis, and its tips have radius `rounding`, at most half the
/// smaller half size.
/// Distance: exact
/// Example: sdRoundedCross(p, vec2(0.7, 0.9), 0.08)
float sdRoundedCross(vec2 p, vec2 halfSize, float rounding) {
    bool isWide = halfSize.x > halfSize.y;
    vec2 folded = abs(isWide ? p.yx : p);
    vec2 reach = (isWide ? halfSize.yx : halfSize) - rounding;
    vec2 fromTop = folded - vec2(0.0, reach.y);
    vec2 fromSide = folded - vec2(reach.x, 0.0);
    float arc = libBentLine(fromTop, -libArcCurvature(reach));
    bool facesArc = fromTop.y < 0.0 && libCross2(libArcEndNormal(reach), fromSide) > 0.0;
    return (facesArc ? arc : min(length(fromTop), length(fromSide))) - rounding;
}

/// An egg of circular arcs that fills a box of `halfSize`, no wider than it is tall. Its bottom is
/// half a disc, and its top has `tipRadius`, which is limited to the half width.
/// Distance: exact
/// Example: sdEgg(p, vec2(0.6, 0.8), 0.3)
float sdEgg(vec2 p, vec2 halfSize, float tipRadius) {
    vec2 fromBelly = vec2(p.x, p.y + halfSize.y - halfSize.x);
    if (fromBelly.y < 0.0) return sdCircle(fromBelly, halfSize.x);
    float r = min(tipRadius, halfSize.x);
    return sdVesica2D(fromBelly, vec2(halfSize.x, 2.0 * halfSize.y - halfSize.x) - r) - r;
}

/// A heart that reaches `halfWidth` to each side, and 0.91 of that up and down: a square on its
/// corner, with half a disc on each upper side.
/// Distance: exact
/// Example: sdHeart(p, 0.8)
float sdHeart(vec2 p, float halfWidth) {
    float r = halfWidth / (1.0 + sqrt(0.5));
    float halfHeight = 0.5 * (halfWidth + sqrt(2.0) * r);
    // In these axes the right lobe is the upper half of a disc, and the tip is at (r, -2r).
    vec2 local = libDiagonalAxes(vec2(abs(p.x), p.y + halfHeight)) + vec2(r, -2.0 * r);
    float lobe = libArcTo(vec2(abs(local.x), local.y), vec2(r, 0.0));
    float side = sdSegment2D(local, vec2(r, 0.0), vec2(r, -2.0 * r));
    return libSigned(min(lobe, side), local.y > 0.0 ? length(local) < r : local.x < r);
}

/// An arch that fills a box of `halfSize`: a rectangle under half a disc as wide as the box, which
/// must be tall enough to hold it.
/// Distance: exact
/// Example: sdTunnel(p, vec2(0.55, 0.75))
float sdTunnel(vec2 p, vec2 halfSize) {
    float aboveWalls = max(p.y - halfSize.y + halfSize.x, 0.0);
    return sdCorner(vec2(sdCircle(vec2(p.x, aboveWalls), halfSize.x), -halfSize.y - p.y));
}

/// Everything below an endless wave along the x axis, with a crest at x = 0. Crests and troughs are
/// arcs of radius `r` that span `halfAngle` to each side. Beyond 5/6 of `PI` they would cross.
/// Distance: exact
/// Example: sdCircleWave(p, 0.25, 2.0)
float sdCircleWave(vec2 p, float r, float halfAngle) {
    vec2 joint = r * libFromUp(halfAngle);
    float period = max(4.0 * joint.x, 1e-10);
    float x = period * abs(fract(p.x / period + 0.5) - 0.5);
    vec2 fromCrest = vec2(x, joint.y + p.y);
    vec2 fromTrough = vec2(0.5 * period - x, joint.y - p.y);
    float gap = min(libArcTo(fromCrest, joint), libArcTo(fromTrough, joint));
    return libSigned(gap, p.y > 0.0 ? length(fromCrest) < r : length(fromTrough) > r);
}

/// A flower with 3 or more round `petals`, one of them up. They reach radius `r` and meet at
/// `innerRadius`, or as near to the centre as circles that touch each other can.
/// Distance: exact
/// Example: sdFlower(p, 0.85, 0.45, 5)
float sdFlower(vec2 p, float r, float innerRadius, int petals) {
    int count = max(petals, 3);
    vec2 border = libFromUp(PI / float(count));
    float notchRadius = min(max(innerRadius, r * border.y / (1.0 + border.x)), r);
    vec2 notch = notchRadius * border;
    float petalRadius = 1.0 / max(libArcCurvature(vec2(r - notch.y, notch.x)), 1e-10);
    vec2 center = vec2(0.0, r - min(petalRadius, r));
    vec2 fromCenter = libFoldSectors(p, count) - center;
    bool isInPetal = length(fromCenter) < r - center.y;
    return libSigned(libArcTo(fromCenter, notch - center), isInPetal || length(p) < notchRadius);
}

/// A cog with 2 or more straight-sided `teeth`, one of them up, that rise from `rootRadius` to
/// radius `r`. A tooth takes 0.3 of the pitch at its top and 0.6 at its root.
/// Distance: exact
/// Example: sdGear(p, 0.85, 0.65, 10)
float sdGear(vec2 p, float r, float rootRadius, int teeth) {
    int count = max(teeth, 2);
    float halfPitch = PI / float(count);
    vec2 folded = libFoldSectors(p, count);
    vec2 shoulder = r * libFromUp(0.3 * halfPitch);
    vec2 foot = rootRadius * libFromUp(0.6 * halfPitch);
    bool isOverTop = libCross2(shoulder, folded) >= 0.0;
    bool isOverRoot = libCross2(foot, folded) < 0.0;

    float flank = sdSegment2D(folded, shoulder, foot);
    if (isOverTop || isOverRoot) {
        // The other circle's nearest point is an end of the flank.
        float rim = sdCircle(p, isOverTop ? r : rootRadius);
        return libSigned(min(abs(rim), flank), rim < 0.0);
    }
    return libSigned(flank, libCross2(foot - shoulder, folded - shoulder) < 0.0);
}

/// A sunburst of `count` lines, one of them up, that run from `innerRadius` out to radius `r`.
/// Distance: exact
/// Example: sdRays(p, 0.85, 0.35, 12)
float sdRays(vec2 p, float r, float innerRadius, int count) {
    return sdSegment2D(libFoldSectors(p, count), vec2(0.0, innerRadius), vec2(0.0, r));
}

// The point of an ellipse that is nearest to `p`.
vec2 libNearestOnEllipse(vec2 p, vec2 radii) {
    // The work is in the first quadrant, with a major radius of 1 along x.
    bool isTall = radii.y > radii.x;
    float major = max(max(radii.x, radii.y), 1e-10);
    vec2 axes = max((isTall ? radii.yx : radii) / major, 1e-6);
    vec2 scaled = axes * max(abs(isTall ? p.yx : p) / major, 1e-6);

    // By Lagrange's condition the point is `axes * direction`, for the multiplier that gives
    // `direction` a length of 1. The reciprocal of that length is concave and nearly straight, so
    // Newton's method climbs to it quickly from below, and never overshoots.
    vec2 shift = vec2(axes.x * axes.x - axes.y * axes.y, 0.0);
    float multiplier = max(scaled.x - shift.x, scaled.y);
    vec2 direction = scaled / (multiplier + shift);
    for (int i = 0; i < 10; i++) {
        float size = length(direction);
        float slope = dot(direction, direction / (multiplier + shift));
        multiplier += max(size - 1.0, 0.0) * size * size / slope;
        direction = scaled / (multiplier + shift);
    }
    direction = normalize(direction);
    vec2 nearest = radii * (isTall ? direction.yx : direction);
    return vec2(libSigned(nearest.x, p.x < 0.0), libSigned(nearest.y, p.y < 0.0));
}

/// An ellipse with `radii` along x and y.
/// Distance: exact
/// Example: sdEllipse(p, vec2(0.85, 0.45))
float sdEllipse(vec2 p, vec2 radii) {
    bool isInside = length(p * radii.yx) < radii.x * radii.y;
    return libSigned(distance(p, libNearestOnEllipse(p, radii)), isInside);
}

// The x of the point of y = k x^2 that is nearest to `p`. `p.x` must not be negative.
float libNearestOnParabola(vec2 p, float k) {
    // With t = |k| x, the normal meets `p` at the largest root of t^3 + 3 linear t = 2 constant.
    float linear = (0.5 - k * p.y) / 3.0;
    float constant = 0.25 * abs(k) * p.x;
    float discriminant = constant * constant + linear * linear * linear;
    if (discriminant < 0.0) {
        float angle = libAngleFromUp(vec2(sqrt(-discriminant), constant));
        return 2.0 * sqrt(-linear) * cos(angle / 3.0) / abs(k);
    }
    // Cardano's difference of cube roots, as a quotient in which nothing cancels and `k` drops out.
    float square = pow(max(constant + sqrt(discriminant), 1e-18), 2.0 / 3.0);
    return 0.5 * p.x / (square + linear + linear * linear / square);
}

// The distance to the part of y = k x^2 that is within `halfWidth` of the y axis.
float libParabolaWithin(vec2 p, float k, float halfWidth) {
    vec2 folded = vec2(abs(p.x), p.y);
    float x = min(libNearestOnParabola(folded, k), halfWidth);
    return distance(folded, vec2(x, k * x * x));
}

/// Everything above the endless parabola y = `k` x², whose vertex is at the origin.
/// Distance: exact
/// Example: sdParabola(p, 1.5)
float sdParabola(vec2 p, float k) {
    return libSigned(libParabolaWithin(p, k, 1e30), p.y > k * p.x * p.x);
}

/// A parabolic curve that arches over a box of `halfSize`, from one bottom corner to the other.
/// Distance: exact
/// Example: sdParabolaSegment(p, vec2(0.7, 0.6))
float sdParabolaSegment(vec2 p, vec2 halfSize) {
    float halfWidth = max(halfSize.x, max(1e-4 * abs(halfSize.y), 1e-10));
    float k = -2.0 * halfSize.y / (halfWidth * halfWidth);
    return libParabolaWithin(p - vec2(0.0, halfSize.y), k, halfWidth);
}

/// Four parabolic sides between tips that reach `r` along the axes and have radius `rounding`. The
/// middles of the sides are `waist` from the centre: from 0.36 `r`, plus 0.65 of the rounding,
/// where the arms are thinnest, to `r`. The rounding must fit into the hollows of the sides.
/// Distance: exact
/// Example: sdBlobbyCross(p, 0.9, 0.42, 0.12)
float sdBlobbyCross(vec2 p, float r, float waist, float rounding) {
    float halfSide = max(sqrt(0.5) * (r - rounding), 1e-6);
    float vertex = waist - rounding;
    float k = (halfSide - vertex) / (halfSide * halfSide);
    vec2 local = libDiagonalAxes(abs(p)) - vec2(0.0, vertex);
    bool isInside = abs(local.x) < halfSide && local.y < k * local.x * local.x;
    return libSigned(libParabolaWithin(local, k, halfSide), isInside) - rounding;
}

/// A squarish circle that reaches `r` along the axes: four quadratic Bézier curves, whose control
/// points are the corners of the square around it.
/// Distance: exact
/// Example: sdQuadraticCircle(p, 0.75)
float sdQuadraticCircle(vec2 p, float r) {
    return sdBlobbyCross(p, r, 0.75 * sqrt(2.0) * r, 0.0);
}

/// The endless hourglass between the branches of a hyperbola. Its waist reaches `semiAxes.x` to
/// each side, and its asymptotes pass through `semiAxes`.
/// Distance: exact
/// Example: sdHyperbola(p, vec2(0.25, 0.35))
float sdHyperbola(vec2 p, vec2 semiAxes) {
    vec2 folded = abs(p);
    float waist = max(semiAxes.x, 1e-6);
    float spread = waist / max(semiAxes.y, 1e-6);
    float beside = folded.x - length(vec2(waist, spread * folded.y));

    // In one quadrant the distance along the curve has a single minimum. Bisect for its height.
    float low = 0.0;
    float high = folded.y + folded.x / max(spread, 1.0);
    vec2 point = vec2(0.0);
    for (int i = 0; i < 24; i++) {
        float y = 0.5 * (low + high);
        point = vec2(length(vec2(waist, spread * y)), y);
        vec2 tangent = vec2(spread * spread * y, point.x);
        if (dot(point - folded, tangent) < 0.0) low = y;
        else high = y;
    }
    return libSigned(distance(folded, point), beside < 0.0);
}

// The polynomial whose coefficients are `lower` for 1, t and t^2, and `upper` for t^3 to t^5.
float libQuintic(vec3 lower, vec3 upper, float t) {
    return lower.x + t * (lower.y + t * (lower.z + t * (upper.x + t * (upper.y + t * upper.z))));
}

// The root of a quintic that is monotonic from `low` to `high`. Without a root it gives `low` if
// the quintic is positive there, and otherwise `high`: the end at which its integral is least.
float libQuinticRoot(vec3 lower, vec3 upper, float low, float high) {
    // Each end of the bracket is a place and the value there.
    vec2 left = vec2(low, libQuintic(lower, upper, low));
    vec2 right = vec2(high, libQuintic(lower, upper, high));
    bool startsPositive = left.y > 0.0;
    if (startsPositive == (right.y > 0.0)) return startsPositive ? low : high;
    for (int i = 0; i < 12; i++) {
        float t = 0.5 * (left.x + right.x);
        vec2 middle = vec2(t, libQuintic(lower, upper, t));
        if ((middle.y > 0.0) == startsPositive) left = middle;
        else right = middle;
    }
    return mix(left.x, right.x, abs(left.y) / max(abs(left.y - right.y), 1e-30));
}

/// The quadratic Bézier curve from `a` to `c` with the control point `b`.
/// Distance: exact
/// Example: sdQuadraticBezier(p, vec2(-0.8, -0.5), vec2(0.1, 1.5), vec2(0.7, -0.6))
float sdQuadraticBezier(vec2 p, vec2 a, vec2 b, vec2 c) {
    // From `p`, the curve is c0 + c1 t + c2 t^2.
    vec2 c0 = a - p;
    vec2 c1 = 2.0 * (b - a);
    vec2 c2 = a - 2.0 * b + c;

    // Half the slope of the squared distance is a cubic. The minima are where that rises: before
    // its first turning point and after its second.
    vec3 lower = vec3(dot(c0, c1), dot(c1, c1) + 2.0 * dot(c0, c2), 3.0 * dot(c1, c2));
    vec3 upper = vec3(2.0 * dot(c2, c2), 0.0, 0.0);
    float spread = sqrt(max(lower.z * lower.z - 3.0 * upper.x * lower.y, 0.0));
    vec2 turns = clamp((vec2(-spread, spread) - lower.z) / max(3.0 * upper.x, 1e-30), 0.0, 1.0);
    float early = libQuinticRoot(lower, upper, 0.0, turns.x);
    float late = libQuinticRoot(lower, upper, turns.y, 1.0);
    return min(length(c0 + early * (c1 + early * c2)), length(c0 + late * (c1 + late * c2)));
}

/// The cubic Bézier curve from `a` to `d` with the control points `b` and `c`. It may have a loop
/// or a cusp. It costs several times as much as `sdQuadraticBezier`.
/// Distance: exact
/// Example: sdCubicBezier(p, vec2(-0.8, -0.5), vec2(-0.4, 1.8), vec2(0.4, -1.8), vec2(0.8, 0.5))
float sdCubicBezier(vec2 p, vec2 a, vec2 b, vec2 c, vec2 d) {
    // From `p`, the curve is c0 + c1 t + c2 t^2 + c3 t^3.
    vec2 c0 = a - p;
    vec2 c1 = 3.0 * (b - a);
    vec2 c2 = 3.0 * (a - 2.0 * b + c);
    vec2 c3 = d - a + 3.0 * (b - c);

    // Half the slope of the squared distance is a quintic.
    vec3 lower = vec3(dot(c0, c1), dot(c1, c1) + 2.0 * dot(c0, c2),
                      3.0 * (dot(c0, c3) + dot(c1, c2)));
    vec3 upper = vec3(4.0 * dot(c1, c3) + 2.0 * dot(c2, c2), 5.0 * dot(c2, c3), 3.0 * dot(c3, c3));

    // A polynomial is monotonic between the roots of its derivative. So the roots of each
    // derivative, from the fourth down, bracket those of the next, and none can be missed.
    float roots[5] = float[5](1.0, 1.0, 1.0, 1.0, 1.0);
    for (int degree = 1; degree <= 5; degree++) {
        vec3 derivedLower = lower;
        vec3 derivedUpper = upper;
        for (int i = degree; i < 5; i++) {
            derivedLower = vec3(derivedLower.yz, derivedUpper.x) * vec3(1.0, 2.0, 3.0);
            derivedUpper = vec3(derivedUpper.yz, 0.0) * vec3(4.0, 5.0, 0.0);
        }
        float low = 0.0;
        for (int i = 0; i < degree; i++) {
            float high = roots[i];
            roots[i] = libQuinticRoot(derivedLower, derivedUpper, low, high);
            low = high;
        }
    }

    float gap = min(distance(p, a), distance(p, d));
    for (int i = 0; i < 5; i++) {
        float t = roots[i];
        gap = min(gap, length(c0 + t * (c1 + t * (c2 + t * c3))));
    }
    return gap;
}

/// An Archimedean spiral: a line that leaves the origin along +y and winds anticlockwise for
/// `turns` turns, evenly spaced, to end at radius `r`.
/// Distance: exact
/// Example: sdSpiral(p, 0.9, 3.0)
float sdSpiral(vec2 p, float r, float turns) {
    float sweep = max(TAU * turns, 1e-6);
    float growth = max(r / sweep, 1e-10);
    float bearing = -libAngleFromUp(p);

    // Only the windings just inside and outside `p` can be nearest, within a quarter turn of it.
    float quarter = 0.5 * PI;
    float inner = floor((min(length(p) / growth, sweep + quarter - TAU) - bearing) / TAU);
    float gap = length(p);
    for (int winding = 0; winding < 2; winding++) {
        float abreast = bearing + TAU * (inner + float(winding));
        float low = clamp(abreast - quarter, 0.0, sweep);
        float high = clamp(abreast + quarter, 0.0, sweep);
        vec2 point = vec2(0.0);
        for (int i = 0; i < 20; i++) {
            float angle = 0.5 * (low + high);
            vec2 outward = libFromUp(-angle);
            vec2 tangent = outward + angle * vec2(-outward.y, outward.x);
            point = growth * angle * outward;
            if (dot(point - p, tangent) < 0.0) low = angle;
            else high = angle;
        }
        gap = min(gap, distance(p, point));
    }
    return gap;
}

/// Johan Gielis's superformula, with radius `r` at +y. `symmetry` is its m, and `exponents` are its
/// positive n1, n2 and n3. If n2 and n3 are equal, the shape repeats `symmetry` times. The result
/// is measured along the ray from the origin, so it is too large beside steep flanks.
/// Distance: estimate
/// Example: sdSupershape(p, 0.85, 5.0, vec3(0.6, 1.0, 1.0))
float sdSupershape(vec2 p, float r, float symmetry, vec3 exponents) {
    vec2 phase = max(abs(libFromUp(0.25 * symmetry * libAngleFromUp(p))), 1e-20);
    float sum = max(pow(phase.y, exponents.y) + pow(phase.x, exponents.z), 1e-30);
    return length(p) - r * exp2(min(-log2(sum) / max(exponents.x, 1e-6), 60.0));
}

/// The Koch snowflake, with its outermost tips at radius `r`, one of them up. Each of the
/// `iterations`, at most 12, raises a spike on every edge of what starts as a triangle.
/// Distance: exact
/// Example: sdKoch(p, 0.9, 3)
float sdKoch(vec2 p, float r, int iterations) {
    // `local` is seen from the middle of the nearest edge, with +y pointing out of the shape.
    vec2 local = libFoldSectors(-p, 3) - vec2(0.0, 0.5 * r);
    float halfEdge = sqrt(0.75) * r;
    // The normal of the mirror at the foot of a spike, which lays its side onto the edge beside it.
    vec2 mirror = vec2(sqrt(0.75), -0.5);
    for (int i = 0; i < min(iterations, 12); i++) {
        halfEdge /= 3.0;
        vec2 fromFoot = vec2(abs(local.x) - halfEdge, local.y);
        local = fromFoot - 2.0 * min(dot(fromFoot, mirror), 0.0) * mirror - vec2(halfEdge, 0.0);
    }
    return libSigned(sdBox2D(local, vec2(halfEdge, 0.0)), local.y < 0.0);
}

/// The filled Julia set of z² + `c`, at its natural size, within 2 of the origin. The result is
/// zero, not negative, at points that have not escaped after `iterations`, at most 1024.
/// Distance: estimate
/// Example: sdJulia(1.5 * p, vec2(-0.8, 0.156), 200) / 1.5
float sdJulia(vec2 p, vec2 c, int iterations) {
    vec2 z = p;
    float stretch = 1.0;
    for (int i = 0; i < min(iterations, 1024); i++) {
        float size = length(z);
        // Half the potential of the set over its gradient, after Hubbard and Douady.
        if (size > 100.0) return 0.5 * size * log(size) / stretch;
        stretch = clamp(2.0 * size * stretch, 1e-20, 1e30);
        z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
    }
    return 0.0;
}
