//! Ways to move, mirror, repeat, bend and fold a shape, by changing the point that it is given.
//!
//! Each is named for what happens to the shape. When they are nested, the outermost happens to the
//! shape first: `sdBox(opRotateY(opTranslate(p, v), a), halfSize)` turns a box and then moves it.
//!
//! Plain repetition looks at one copy only, so it is exact only for a shape that fits in its cell
//! and is symmetric about the cell's middle. The `Neighbor` forms need no symmetry. The `Cell`
//! functions give the index of a copy, to vary its size or its colour by. Copies that differ are no
//! longer exact: `repeatNeighborCell` shows how to keep them a bound.
//!
//! The `opTile` functions give the point within a tile in `xy`, and the tile's index in `zw`.

/// The distance of `p` from the origin, and then its angle from the x axis, from -`PI` to `PI`.
vec2 toPolar(vec2 p) {
    float r = length(p);
    return vec2(r, atan(p.y, r > 0.0 ? p.x : 1.0));
}

/// The point that is `polar.x` from the origin, at the angle `polar.y` from the x axis.
vec2 fromPolar(vec2 polar) {
    return polar.x * libHeading(polar.y);
}

/// The distance of `p` from the origin, its angle from the y axis, from 0 to `PI`, and its angle
/// about that axis, from -`PI` to `PI`, which is 0 at +z and grows towards +x.
vec3 toSpherical(vec3 p) {
    vec2 around = toPolar(p.zx);
    return vec3(toPolar(vec2(p.y, around.x)), around.y);
}

/// The point that `toSpherical` describes as `spherical`.
vec3 fromSpherical(vec3 spherical) {
    vec2 profile = fromPolar(spherical.xy);
    return vec3(fromPolar(vec2(profile.y, spherical.z)), profile.x).yzx;
}

/// Moves a shape by `offset`.
/// Distance: exact
/// Example: sdSphere(opTranslate(p, vec3(0.0, 0.4, 0.0)), 0.5)
vec3 opTranslate(vec3 p, vec3 offset) {
    return p - offset;
}

/// Moves a flat shape by `offset`.
/// Distance: exact
/// Example: sdCircle(opTranslate2D(p, vec2(0.4, 0.2)), 0.5)
vec2 opTranslate2D(vec2 p, vec2 offset) {
    return p - offset;
}

/// Turns a flat shape anticlockwise by `angle`.
/// Distance: exact
/// Example: sdBox2D(opRotate2D(p, 0.5), vec2(0.7, 0.3))
vec2 opRotate2D(vec2 p, float angle) {
    return libTurnedAxes(p, libFromUp(-angle));
}

/// Turns a flat shape anticlockwise by 45 degrees, with no trigonometry.
/// Distance: exact
/// Example: sdBox2D(opRotate45(p), vec2(0.7, 0.3))
vec2 opRotate45(vec2 p) {
    return vec2(p.y + p.x, p.y - p.x) * sqrt(0.5);
}

/// Turns a shape about the x axis by `angle`, from +y towards +z.
/// Distance: exact
/// Example: sdBox(opRotateX(p, 0.5), vec3(0.7, 0.2, 0.5))
vec3 opRotateX(vec3 p, float angle) {
    return vec3(p.x, opRotate2D(p.yz, angle));
}

/// Turns a shape about the y axis by `angle`, from +z towards +x.
/// Distance: exact
/// Example: sdBox(opRotateY(p, 0.5), vec3(0.7, 0.2, 0.5))
vec3 opRotateY(vec3 p, float angle) {
    return vec3(opRotate2D(p.zx, angle), p.y).yzx;
}

/// Turns a shape about the z axis by `angle`, from +x towards +y.
/// Distance: exact
/// Example: sdBox(opRotateZ(p, 0.5), vec3(0.7, 0.2, 0.5))
vec3 opRotateZ(vec3 p, float angle) {
    return vec3(opRotate2D(p.xy, angle), p.z);
}

/// Turns a shape by `angle` about `axis`, which may have any length. The turn is anticlockwise as
/// seen from the tip of the axis.
/// Distance: exact
/// Example: sdBox(opRotateAxis(p, vec3(1.0, 1.0, 0.0), 0.8), vec3(0.7, 0.2, 0.5))
vec3 opRotateAxis(vec3 p, vec3 axis, float angle) {
    vec3 unit = libUnitOr(axis, vec3(0.0, 1.0, 0.0));
    vec3 along = dot(p, unit) * unit;
    return along + cos(angle) * (p - along) + sin(angle) * cross(p, unit);
}

/// Turns a shape by the shortest way, so that what pointed along `before` points along `after`.
/// They may have any length. If they are opposite, it makes half a turn about some axis across.
/// Distance: exact
/// Example: sdBox(opRotateTo(p, vec3(1.0, 0.0, 0.0), vec3(1.0, 1.0, 0.0)), vec3(0.8, 0.2, 0.3))
vec3 opRotateTo(vec3 p, vec3 before, vec3 after) {
    vec3 start = libUnitOr(before, vec3(0.0, 1.0, 0.0));
    vec3 end = libUnitOr(after, vec3(0.0, 1.0, 0.0));
    vec3 halfway = start + end;
    if (length(halfway) < 2e-4) {
        halfway = abs(start.x) > 0.5 ? vec3(-start.y, start.x, 0.0) : vec3(0.0, -start.z, start.y);
    }
    // Two mirrors make a turn by twice the angle between them.
    return reflect(reflect(p, normalize(halfway)), start);
}

/// Tilts a shape so that its y axis points along `direction`, which may have any length. Straight
/// down is half a turn about the x axis.
/// Distance: exact
/// Example: sdTorus(opOrient(p, vec3(1.0, 1.0, 0.0)), vec2(0.7, 0.2))
vec3 opOrient(vec3 p, vec3 direction) {
    return opRotateTo(p, vec3(0.0, 1.0, 0.0), direction);
}

/// Makes a shape `factor` times as large. Multiply its distance by `factor`, which is positive.
/// Distance: exact
/// Example: sdTorus(opScale(p, 0.5), vec2(1.4, 0.4)) * 0.5
vec3 opScale(vec3 p, float factor) {
    return p / max(factor, 1e-10);
}

/// Makes a flat shape `factor` times as large. Multiply its distance by `factor`, which is
/// positive.
/// Distance: exact
/// Example: sdBox2D(opScale2D(p, 0.5), vec2(1.4, 0.8)) * 0.5
vec2 opScale2D(vec2 p, float factor) {
    return p / max(factor, 1e-10);
}

/// Scales a shape by its own positive factor on each axis. Multiply its distance by the least of
/// the `factors`.
/// Distance: bound
/// Example: sdSphere(opStretch(p, vec3(1.0, 0.4, 0.6)), 1.0) * 0.4
vec3 opStretch(vec3 p, vec3 factors) {
    return p / max(factors, 1e-10);
}

/// `opStretch` for a flat shape.
/// Distance: bound
/// Example: sdCircle(opStretch2D(p, vec2(0.9, 0.5)), 1.0) * 0.5
vec2 opStretch2D(vec2 p, vec2 factors) {
    return p / max(factors, 1e-10);
}

/// Mirrors the positive side of a shape onto the negative side, on each axis where `axes` is 1 and
/// not 0. It is exact if the shape does not cross a mirror, and a bound if it does.
/// Distance: exact
/// Example: sdSphere(opMirror(p, vec3(1.0, 0.0, 1.0)) - vec3(0.5, 0.0, 0.5), 0.35)
vec3 opMirror(vec3 p, vec3 axes) {
    return mix(p, abs(p), axes);
}

/// `opMirror` for a flat shape.
/// Distance: exact
/// Example: sdCircle(opMirror2D(p, vec2(1.0, 0.0)) - vec2(0.5, 0.2), 0.35)
vec2 opMirror2D(vec2 p, vec2 axes) {
    return mix(p, abs(p), axes);
}

/// Mirrors the part of a flat shape where 0 <= x <= y into all eight octants, which gives it the
/// symmetry of a square. It is exact if the shape stays in that part, and a bound if not.
/// Distance: exact
/// Example: sdCircle(opMirrorOctant(p) - vec2(0.28, 0.7), 0.2)
vec2 opMirrorOctant(vec2 p) {
    vec2 sizes = abs(p);
    return vec2(min(sizes.x, sizes.y), max(sizes.x, sizes.y));
}

/// Mirrors what is in front of a plane to behind it. The plane faces along `normal`, which may have
/// any length, and is `offset` from the origin that way. It is exact if the shape does not cross
/// the plane, and a bound if it does.
/// Distance: exact
/// Example: sdBox(opReflectPlane(p, vec3(2.0, 0.0, -1.0), 0.0) - vec3(0.55, 0.0, 0.0), vec3(0.3))
vec3 opReflectPlane(vec3 p, vec3 normal, float offset) {
    vec3 unit = libUnitOr(normal, vec3(0.0, 1.0, 0.0));
    float behind = max(offset - dot(p, unit), 0.0);
    return p + 2.0 * behind * unit;
}

/// `opReflectPlane` for a flat shape, whose mirror is a line.
/// Distance: exact
/// Example: sdBox2D(opReflectPlane2D(p, vec2(2.0, 1.0), 0.0) - vec2(0.55, 0.0), vec2(0.3))
vec2 opReflectPlane2D(vec2 p, vec2 normal, float offset) {
    return opReflectPlane(vec3(p, 0.0), vec3(normal, 0.0), offset).xy;
}

// `p` in units of cells, and 0 on each axis that has no spacing.
vec3 libInCells(vec3 p, vec3 spacing) {
    return p * sign(spacing) / max(abs(spacing), 1e-10);
}

/// The index of the copy that `opRepeat` finds with this `spacing`: whole numbers, which are 0 at
/// the origin. Clamp it to get the index for `opRepeatInterval` or `opRepeatHalfLine`.
vec3 repeatCell(vec3 p, vec3 spacing) {
    return floor(libInCells(p, spacing) + 0.5);
}

/// `repeatCell` for `opRepeat2D`.
vec2 repeatCell2D(vec2 p, vec2 spacing) {
    return repeatCell(vec3(p, 0.0), vec3(spacing, 0.0)).xy;
}

/// Repeats a shape without end, at every `spacing` on each axis where that is not 0. It is exact if
/// the shape fits in its cell and is symmetric on those axes. For any other, which this would cut
/// or march through, use `opRepeatNeighbor`.
/// Distance: exact
/// Example: sdSphere(opRepeat(p, vec3(0.7, 0.0, 0.7)), 0.25)
vec3 opRepeat(vec3 p, vec3 spacing) {
    return p - spacing * repeatCell(p, spacing);
}

/// `opRepeat` for a flat shape.
/// Distance: exact
/// Example: sdCircle(opRepeat2D(p, vec2(0.7, 0.5)), 0.2)
vec2 opRepeat2D(vec2 p, vec2 spacing) {
    return p - spacing * repeatCell2D(p, spacing);
}

/// `opRepeat` with only the copies whose index is from `first` to `last` on each axis.
/// Distance: exact
/// Example: sdSphere(opRepeatInterval(p, vec3(0.6), vec3(-1.0), vec3(1.0, 0.0, 0.0)), 0.2)
vec3 opRepeatInterval(vec3 p, vec3 spacing, vec3 first, vec3 last) {
    return p - spacing * min(max(repeatCell(p, spacing), first), last);
}

/// `opRepeatInterval` for a flat shape.
/// Distance: exact
/// Example: sdCircle(opRepeatInterval2D(p, vec2(0.6), vec2(-1.0, 0.0), vec2(1.0)), 0.2)
vec2 opRepeatInterval2D(vec2 p, vec2 spacing, vec2 first, vec2 last) {
    return p - spacing * min(max(repeatCell2D(p, spacing), first), last);
}

/// `opRepeat` in one direction only: the copies start at the origin, and go the way of the sign of
/// `spacing` on each axis.
/// Distance: exact
/// Example: sdSphere(opRepeatHalfLine(p, vec3(-0.6, 0.0, 0.0)), 0.25)
vec3 opRepeatHalfLine(vec3 p, vec3 spacing) {
    return p - spacing * max(repeatCell(p, spacing), 0.0);
}

/// `opRepeatHalfLine` for a flat shape.
/// Distance: exact
/// Example: sdCircle(opRepeatHalfLine2D(p, vec2(0.5, 0.0)), 0.2)
vec2 opRepeatHalfLine2D(vec2 p, vec2 spacing) {
    return p - spacing * max(repeatCell2D(p, spacing), 0.0);
}

// The index of the last of `count` copies.
vec3 libLastCell(vec3 count) {
    return max(floor(count) - 1.0, 0.0);
}

// `p` as seen from the first of `count` copies that are centred on the origin.
vec3 libFromFirstCell(vec3 p, vec3 spacing, vec3 count) {
    return p + 0.5 * spacing * libLastCell(count);
}

/// The index of the copy that `opRepeatLimited` finds, from 0 to `count - 1` on each axis.
vec3 repeatLimitedCell(vec3 p, vec3 spacing, vec3 count) {
    vec3 cell = repeatCell(libFromFirstCell(p, spacing, count), spacing);
    return clamp(cell, vec3(0.0), libLastCell(count));
}

/// `repeatLimitedCell` for `opRepeatLimited2D`.
vec2 repeatLimitedCell2D(vec2 p, vec2 spacing, vec2 count) {
    return repeatLimitedCell(vec3(p, 0.0), vec3(spacing, 0.0), vec3(count, 1.0)).xy;
}

/// `opRepeat` with only `count` copies on each axis, in a block that is centred on the origin.
/// Distance: exact
/// Example: sdSphere(opRepeatLimited(p, vec3(0.5), vec3(4.0, 2.0, 3.0)), 0.2)
vec3 opRepeatLimited(vec3 p, vec3 spacing, vec3 count) {
    return libFromFirstCell(p, spacing, count) - spacing * repeatLimitedCell(p, spacing, count);
}

/// `opRepeatLimited` for a flat shape.
/// Distance: exact
/// Example: sdCircle(opRepeatLimited2D(p, vec2(0.45), vec2(4.0, 3.0)), 0.17)
vec2 opRepeatLimited2D(vec2 p, vec2 spacing, vec2 count) {
    return opRepeatLimited(vec3(p, 0.0), vec3(spacing, 0.0), vec3(count, 1.0)).xy;
}

/// Repeats a shape at every `spacing` on each axis where that is not 0, and mirrors every other
/// copy. It is exact for any shape that fits in its cell, and a bound for one that does not.
/// `repeatCell` gives the index.
/// Distance: exact
/// Example: sdSphere(opRepeatMirrored(p, vec3(0.7, 0.0, 0.7)) - vec3(0.15, 0.0, 0.15), 0.18)
vec3 opRepeatMirrored(vec3 p, vec3 spacing) {
    vec3 isOdd = mod(repeatCell(p, spacing), 2.0);
    return opRepeat(p, spacing) * (1.0 - 2.0 * isOdd);
}

/// `opRepeatMirrored` for a flat shape.
/// Distance: exact
/// Example: sdCircle(opRepeatMirrored2D(p, vec2(0.6)) - vec2(0.12), 0.15)
vec2 opRepeatMirrored2D(vec2 p, vec2 spacing) {
    return opRepeatMirrored(vec3(p, 0.0), vec3(spacing, 0.0)).xy;
}

/// Repeats a flat shape on a square grid of `spacing`, with `opMirrorOctant` in each cell. It is
/// exact if the shape stays where 0 <= x <= y <= `spacing / 2`, and a bound if not.
/// Distance: exact
/// Example: sdCircle(opRepeatGrid(p, 1.0) - vec2(0.14, 0.35), 0.1)
vec2 opRepeatGrid(vec2 p, float spacing) {
    return opMirrorOctant(opRepeat2D(p, vec2(spacing)));
}

/// The index of the copy that `opRepeatNeighbor` finds for `neighbor`, from 0 to 7. If the copies
/// differ, start that loop with `d` at half the least spacing: no other cell is nearer than that,
/// so the result is a bound.
vec3 repeatNeighborCell(vec3 p, vec3 spacing, int neighbor) {
    return floor(libInCells(p, spacing)) + libCubeCorner(neighbor) * abs(sign(spacing));
}

/// `repeatNeighborCell` for `opRepeatNeighbor2D`, with `neighbor` from 0 to 3.
vec2 repeatNeighborCell2D(vec2 p, vec2 spacing, int neighbor) {
    return repeatNeighborCell(vec3(p, 0.0), vec3(spacing, 0.0), neighbor).xy;
}

/// `opRepeat` for any shape that fits in its cell, symmetric or not. It gives the point for one of
/// the eight copies around `p`, so take the least distance over every `neighbor`, with
/// `for (int i = 0; i < 8; i++) d = min(d, shape(opRepeatNeighbor(p, spacing, i)));`.
/// Distance: exact
vec3 opRepeatNeighbor(vec3 p, vec3 spacing, int neighbor) {
    return p - spacing * repeatNeighborCell(p, spacing, neighbor);
}

/// `opRepeatNeighbor` for a flat shape, or for `p.xz`, which has four neighbours, as in
/// `for (int i = 0; i < 4; i++) d = min(d, shape(opRepeatNeighbor2D(p, spacing, i)));`.
/// Distance: exact
vec2 opRepeatNeighbor2D(vec2 p, vec2 spacing, int neighbor) {
    return p - spacing * repeatNeighborCell2D(p, spacing, neighbor);
}

/// `opRepeatLimited` for any shape that fits in its cell. Take the least distance over every
/// `neighbor` from 0 to 7, as with `opRepeatNeighbor`.
/// Distance: exact
vec3 opRepeatLimitedNeighbor(vec3 p, vec3 spacing, vec3 count, int neighbor) {
    vec3 fromFirst = libFromFirstCell(p, spacing, count);
    vec3 cell = repeatNeighborCell(fromFirst, spacing, neighbor);
    return fromFirst - spacing * clamp(cell, vec3(0.0), libLastCell(count));
}

/// `opRepeatLimitedNeighbor` for a flat shape, with `neighbor` from 0 to 3.
/// Distance: exact
vec2 opRepeatLimitedNeighbor2D(vec2 p, vec2 spacing, vec2 count, int neighbor) {
    return opRepeatLimitedNeighbor(vec3(p, 0.0), vec3(spacing, 0.0), vec3(count, 1.0), neighbor).xy;
}

// How many steps of a ring `p` is from +y, anticlockwise.
float libRingSteps(vec2 p, int count) {
    return toPolar(vec2(p.y, -p.x)).y / libRingStep(count);
}

/// The index of the copy that `opRepeatPolar2D` finds. It goes anticlockwise from 0, at +y, to
/// `count - 1`.
float repeatPolarCell2D(vec2 p, int count) {
    float cell = floor(libRingSteps(p, count) + 0.5);
    return cell < 0.0 ? cell + float(max(count, 1)) : min(cell, float(max(count - 1, 0)));
}

/// The index of the copy that `opRepeatPolar` finds. It goes from 0, at +z, by way of +x to
/// `count - 1`.
float repeatPolarCell(vec3 p, int count) {
    return repeatPolarCell2D(vec2(-p.x, p.z), count);
}

/// Makes a ring of `count` copies of a flat shape that lies towards +y. It is exact if the shape
/// fits in its sector and is symmetric about the y axis. For any other, use
/// `opRepeatPolarNeighbor2D`.
/// Distance: exact
/// Example: sdBox2D(opRepeatPolar2D(p, 7) - vec2(0.0, 0.65), vec2(0.1, 0.25))
vec2 opRepeatPolar2D(vec2 p, int count) {
    return opRotate2D(p, repeatPolarCell2D(p, count) * libRingStep(count));
}

/// Makes a ring about the y axis of `count` copies of a shape that lies towards +z. It is exact if
/// the shape fits in its sector and is symmetric in x. For any other, use `opRepeatPolarNeighbor`.
/// Distance: exact
/// Example: sdBox(opRepeatPolar(p, 7) - vec3(0.0, 0.0, 0.7), vec3(0.1, 0.3, 0.2))
vec3 opRepeatPolar(vec3 p, int count) {
    return opRotateY(p, repeatPolarCell(p, count) * libRingStep(count));
}

/// `opRepeatPolar2D` for any shape that fits in its sector. It gives the point for one of the two
/// copies beside `p`, so take the lesser distance of a `neighbor` of 0 and of 1.
/// Distance: exact
vec2 opRepeatPolarNeighbor2D(vec2 p, int count, int neighbor) {
    return opRotate2D(p, (floor(libRingSteps(p, count)) + float(neighbor)) * libRingStep(count));
}

/// `opRepeatPolar` for any shape that fits in its sector. It gives the point for one of the two
/// copies beside `p`, so take the lesser distance of a `neighbor` of 0 and of 1.
/// Distance: exact
vec3 opRepeatPolarNeighbor(vec3 p, int count, int neighbor) {
    return vec3(opRepeatPolarNeighbor2D(p.xz, count, neighbor), p.y).xzy;
}

/// Makes `count` mirrored pairs of what lies in the wedge that opens from +y towards +x by
/// `PI / count`. It is exact if the shape stays in the wedge, and a bound if not.
/// Distance: exact
/// Example: sdBox2D(opKaleidoscope2D(p, 5) - vec2(0.2, 0.7), vec2(0.1, 0.2))
vec2 opKaleidoscope2D(vec2 p, int count) {
    return opMirror2D(opRepeatPolar2D(p, count), vec2(1.0, 0.0));
}

/// `opKaleidoscope2D` about the y axis, with a wedge that opens from +z towards +x.
/// Distance: exact
/// Example: sdBox(opKaleidoscope(p, 5) - vec3(0.2, 0.0, 0.7), vec3(0.1, 0.3, 0.2))
vec3 opKaleidoscope(vec3 p, int count) {
    return vec3(opKaleidoscope2D(p.xz, count), p.y).xzy;
}

/// Square tiles whose centres are `spacing` apart, with one at the origin. It is exact for a shape
/// that fits in a tile and is symmetric on both axes.
/// Distance: exact
/// Example: sdBox2D(opTileSquare(p, 0.5).xy, vec2(0.2))
vec4 opTileSquare(vec2 p, float spacing) {
    return vec4(opRepeat2D(p, vec2(spacing)), repeatCell2D(p, vec2(spacing)));
}

/// The colour of a checkerboard on the tiles of `opTileSquare`: 0 at the origin, and 1 beside it.
float tileChecker(vec2 p, float spacing) {
    vec2 cell = repeatCell2D(p, vec2(spacing));
    return mod(cell.x + cell.y, 2.0);
}

/// `opTileSquare` where each tile is the mirror image of those beside it. It is exact for any shape
/// that fits in a tile, and a bound for one that does not.
/// Distance: exact
/// Example: sdCircle(opTileMirror(p, 0.5).xy - vec2(0.1), 0.12)
vec4 opTileMirror(vec2 p, float spacing) {
    return vec4(opRepeatMirrored2D(p, vec2(spacing)), repeatCell2D(p, vec2(spacing)));
}

/// `opTileSquare` where the four tiles of each block are turned like the sails of a windmill, a
/// quarter turn each, about the upper right corner of the tile at the origin. The distance can jump
/// at the edges of tiles.
/// Distance: estimate
/// Example: sdBox2D(opTileWindmill(p, 0.5).xy - vec2(0.0, 0.1), vec2(0.2, 0.08))
vec4 opTileWindmill(vec2 p, float spacing) {
    vec4 tile = opTileMirror(p, spacing);
    // A mirror on one axis and then on the diagonal is a quarter turn.
    return tileChecker(p, spacing) > 0.5 ? tile.yxzw : tile;
}

/// Rows of bricks whose centres are `spacing` apart, with one at the origin. The odd rows are moved
/// half a brick towards +x. The distance can jump between rows.
/// Distance: estimate
/// Example: sdBox2D(opTileBrick(p, vec2(0.7, 0.3)).xy, vec2(0.31, 0.11))
vec4 opTileBrick(vec2 p, vec2 spacing) {
    float isOdd = mod(repeatCell2D(p, spacing).y, 2.0);
    vec2 aligned = p - vec2(0.5 * spacing.x * isOdd, 0.0);
    return vec4(opRepeat2D(aligned, spacing), repeatCell2D(aligned, spacing));
}

// The point that is `steps.x` of `spacing` along +x, and `steps.y` along the line at 60 degrees.
vec2 libFromSlanted(vec2 steps, float spacing) {
    return spacing * vec2(steps.x + 0.5 * steps.y, sqrt(0.75) * steps.y);
}

// The steps that `libFromSlanted` takes to `p`.
vec2 libToSlanted(vec2 p, float spacing) {
    float rows = p.y / sqrt(0.75);
    return vec2(p.x - 0.5 * rows, rows) / max(spacing, 1e-10);
}

/// A honeycomb of hexagons with a corner towards +y, whose centres are `spacing` apart, with one at
/// the origin. The index counts tiles along +x, and along the line at 60 degrees to it. It is exact
/// for a shape that fits in a tile and has the symmetry of one.
/// Distance: exact
/// Example: sdCircle(opTileHex(p, 0.5).xy, 0.2)
vec4 opTileHex(vec2 p, float spacing) {
    // Three steps that add up to 0. If they no longer do once rounded, the worst one gives way.
    vec2 steps = libToSlanted(p, spacing);
    vec3 unrounded = vec3(steps, -steps.x - steps.y);
    vec3 cell = floor(unrounded + 0.5);
    vec3 error = abs(cell - unrounded);
    if (error.x > max(error.y, error.z)) {
        cell.x = -cell.y - cell.z;
    } else if (error.y > error.z) {
        cell.y = -cell.x - cell.z;
    }
    return vec4(p - libFromSlanted(cell.xy, spacing), cell.xy);
}

/// Equilateral triangles whose corners are `spacing` apart, with one centred on the origin that
/// points to +y. The index is the place in a row, and then the row. The tiles at odd places point
/// down, and turn the shape by half a turn. It is exact for a shape that fits in a tile and has the
/// symmetry of one.
/// Distance: exact
/// Example: sdCircle(opTileTriangle(p, 0.7).xy, 0.17)
vec4 opTileTriangle(vec2 p, float spacing) {
    // Each rhombus of the slanted grid holds two triangles, centred at a third and at two thirds.
    vec2 steps = libToSlanted(p, spacing) + 1.0 / 3.0;
    vec2 rhombus = floor(steps);
    vec2 within = steps - rhombus;
    float pointsDown = step(1.0, within.x + within.y);
    vec2 fromCenter = p - libFromSlanted(rhombus + pointsDown / 3.0, spacing);
    return vec4(fromCenter * (1.0 - 2.0 * pointsDown), 2.0 * rhombus.x + pointsDown, rhombus.y);
}

/// Twists a shape about the y axis, from +z towards +x, by `rate` radians for each unit of height.
/// Within `r` of the axis, the distance divided by `1.0 + abs(rate) * r` is a bound.
/// Distance: estimate
/// Example: sdBox(opTwist(p, 1.5), vec3(0.5, 0.8, 0.2)) * 0.5
vec3 opTwist(vec3 p, float rate) {
    return opRotateY(p, rate * p.y);
}

/// Bends a flat shape so that its x axis becomes an arc of the same length, with a radius of
/// `1.0 / curvature`. The ends rise towards +y if that is positive. It overestimates on the inner
/// side of the bend.
/// Distance: estimate
/// Example: sdBox2D(opBend2D(p, 1.2), vec2(0.9, 0.15))
vec2 opBend2D(vec2 p, float curvature) {
    if (abs(curvature) < 1e-5) return p;
    vec2 aboutCenter = toPolar(vec2(1.0 - curvature * p.y, curvature * p.x));
    // This is (1 - aboutCenter.x) / curvature, in a form that stays precise for slight bends.
    float height = (2.0 * p.y - curvature * dot(p, p)) / (1.0 + aboutCenter.x);
    return vec2(aboutCenter.y / curvature, height);
}

/// `opBend2D` for a solid shape, which keeps its z.
/// Distance: estimate
/// Example: sdBox(opBend(p, 1.2), vec3(0.9, 0.1, 0.4))
vec3 opBend(vec3 p, float curvature) {
    return vec3(opBend2D(p.xy, curvature), p.z);
}

/// Bends a shape into an S: space moves by nothing at the point `start` and before it, and eases to
/// all of `offset` on the way to the point `end`.
/// Distance: estimate
/// Example: sdTorus(opBendLinear(p, vec3(-0.3), vec3(0.3), vec3(0.0, 0.3, 0.0)), vec2(0.7, 0.1))
vec3 opBendLinear(vec3 p, vec3 start, vec3 end, vec3 offset) {
    return p - offset * smoothstep(0.0, 1.0, libProgressAlong(p, start, end));
}

/// Bends a shape into a dish: it stays put within `inner` of the y axis, and eases up by `rise` on
/// the way to `outer`.
/// Distance: estimate
/// Example: sdBox(opBendRadial(p, 0.2, 0.8, 0.3), vec3(0.8, 0.05, 0.8))
vec3 opBendRadial(vec3 p, float inner, float outer, float rise) {
    float eased = smoothstep(0.0, 1.0, libProgress(length(p.xz), inner, outer));
    return p - vec3(0.0, rise * eased, 0.0);
}

/// Wraps a shape around the y axis like a label on a can of radius `r`. Its x axis goes once around
/// between `-halfLength` and `halfLength`, its z axis points outwards, and its origin lands at
/// (0, 0, `r`). A `halfLength` of `PI * r` keeps lengths.
/// Distance: estimate
/// Example: sdBox(opWrapAround(p, 0.7, 2.2), vec3(1.8, 0.3, 0.08))
vec3 opWrapAround(vec3 p, float r, float halfLength) {
    vec2 around = toPolar(p.zx);
    return vec3(halfLength * around.y / PI, p.y, around.x - r);
}

/// The box fold of the Mandelbox: what lies beyond `halfSize` on an axis is mirrored back in that
/// face of the box. It is exact if the shape stays inside the box, and a bound if not.
/// Distance: exact
/// Example: sdSphere(opFoldBox(p, vec3(0.35)), 0.25)
vec3 opFoldBox(vec3 p, vec3 halfSize) {
    return 2.0 * clamp(p, -halfSize, halfSize) - p;
}

/// `opFoldBox` for a flat shape.
/// Distance: exact
/// Example: sdCircle(opFoldBox2D(p, vec2(0.35)), 0.25)
vec2 opFoldBox2D(vec2 p, vec2 halfSize) {
    return opFoldBox(vec3(p, 0.0), vec3(halfSize, 0.0)).xy;
}

/// The sphere fold of the Mandelbox: it inverts the points within `outer` of the origin in that
/// sphere, but magnifies evenly within `inner`. Gives the point, and then the magnification, to
/// divide the distance by: with the result in `f`, use `shape(f.xyz) / f.w`.
/// Distance: estimate
vec4 opFoldSphere(vec3 p, float inner, float outer) {
    float magnification = max(outer * outer / max(dot(p, p), max(inner * inner, 1e-10)), 1.0);
    return vec4(p * magnification, magnification);
}

/// `opFoldSphere` for a flat shape: with the result in `f`, use `shape(f.xy) / f.z`.
/// Distance: estimate
vec3 opFoldCircle(vec2 p, float inner, float outer) {
    return opFoldSphere(vec3(p, 0.0), inner, outer).xyw;
}

/// Swaps the inside of a sphere of radius `r` with its outside, as Apollonian fractals do. Gives
/// the point, and then the magnification: with the result in `f`, use `shape(f.xyz) / f.w`.
/// Distance: estimate
vec4 opInvertSphere(vec3 p, float r) {
    float magnification = max(r * r, 1e-10) / max(dot(p, p), 1e-10);
    return vec4(p * magnification, magnification);
}

/// `opInvertSphere` for a flat shape: with the result in `f`, use `shape(f.xy) / f.z`.
/// Distance: estimate
vec3 opInvertCircle(vec2 p, float r) {
    return opInvertSphere(vec3(p, 0.0), r).xyw;
}

/// Gives a shape the 48 symmetries of a cube or an octahedron, by folding space into the wedge
/// where x >= y >= z >= 0. It is exact if the shape stays in the wedge, and a bound if not.
/// Distance: exact
/// Example: sdSphere(opFoldOctahedral(p) - vec3(0.7, 0.4, 0.14), 0.13)
vec3 opFoldOctahedral(vec3 p) {
    return libDescending(abs(p));
}

/// Gives a shape the 24 symmetries of a tetrahedron with a corner at (1, 1, 1), by folding space
/// into the wedge where x >= y >= abs(z). It is exact if the shape stays in the wedge, and a bound
/// if not. For a Sierpinski tetrahedron, do `p = 2.0 * opFoldTetrahedral(p) - 1.0` n times, and
/// divide the distance of a shape by 2 to the n. Unlike `sdTetrahedron`, it has no corner on +y,
/// so that the fold only sorts coordinates.
/// Distance: exact
/// Example: sdSphere(opFoldTetrahedral(p) - vec3(0.65, 0.42, 0.2), 0.15)
vec3 opFoldTetrahedral(vec3 p) {
    // These symmetries change signs only in pairs, so an odd one is left over.
    return opFoldOctahedral(p) * vec3(1.0, 1.0, sign(p.x) * sign(p.y) * sign(p.z));
}

/// Gives a shape the 120 symmetries of an icosahedron or a dodecahedron, by folding space into the
/// wedge between a corner of the icosahedron, towards (1, 0, 1.618), the middle of an edge, towards
/// +z, and that of a face, towards (0, 1, 2.618). It is exact if the shape stays in the wedge, and
/// a bound if not. Unlike `sdIcosahedron`, it has no corner on +y, so that the planes of the axes
/// are mirrors.
/// Distance: exact
/// Example: sdSphere(opFoldIcosahedral(p) - vec3(0.12, 0.09, 0.85), 0.08)
vec3 opFoldIcosahedral(vec3 p) {
    // It meets the mirror x = 0 at a third of a half turn, and y = 0 at a fifth.
    vec3 slantedMirror = vec3(-cos(PI / 3.0), -cos(PI / 5.0), cos(TAU / 5.0));
    return libPolyhedronFold(p, mat3(vec3(1.0, 0.0, 0.0), slantedMirror, vec3(0.0, 1.0, 0.0)), 5);
}
