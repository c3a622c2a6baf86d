// The oracles place copies of a shape where they should be, and measure to all of them.

// The distance to a copy of a small box that has no symmetry about the origin, given where that
// copy's own axes point. Only the right motion, and no mirror image of it, gives this.
float toMarker(vec3 p, mat3 axes) {
    return sdBox(inverse(axes) * p - vec3(0.5, 0.3, 0.2), vec3(0.4, 0.3, 0.2));
}

mat3 spunAxes(vec3 axis, float angle) {
    mat3 axes = mat3(1);
    for (int i = 0; i < 3; i++) axes[i] = spun(axes[i], normalize(axis), angle);
    return axes;
}

// The distance to the nearest of the points `origin + spacing * index`, for the indices from
// `first` to `last`, and then that index.
vec4 searchGrid(vec3 p, vec3 origin, vec3 spacing, ivec3 first, ivec3 last) {
    vec4 best = vec4(1e9);
    for (int x = first.x; x <= last.x; x++) {
        for (int y = first.y; y <= last.y; y++) {
            for (int z = first.z; z <= last.z; z++) {
                float d = distance(p, origin + spacing * vec3(x, y, z));
                if (d < best.x) best = vec4(d, x, y, z);
            }
        }
    }
    return best;
}

vec3 searchGrid(vec2 p, vec2 origin, vec2 spacing, ivec2 first, ivec2 last) {
    ivec3 low = ivec3(first, 0), high = ivec3(last, 0);
    return searchGrid(vec3(p, 0), vec3(origin, 0), vec3(spacing, 0), low, high).xyz;
}

vec4 searchGrid(vec3 p, vec3 origin, vec3 spacing) {
    ivec3 reach = 4 * ivec3(notEqual(spacing, vec3(0)));
    return searchGrid(p, origin, spacing, -reach, reach);
}

vec3 searchGrid(vec2 p, vec2 origin, vec2 spacing) {
    return searchGrid(vec3(p, 0), vec3(origin, 0), vec3(spacing, 0)).xyz;
}

// One of the eight ways to choose a sign for each axis.
vec3 signs(int index) { return 1.0 - 2.0 * vec3(index & 1, (index >> 1) & 1, (index >> 2) & 1); }

// The distance to the nearest image of `point` in mirrors that are `spacing` apart.
float toMirroredGrid(vec3 p, vec3 point, vec3 spacing) {
    float nearest = 1e9;
    for (int i = 0; i < 8; i++) {
        vec3 isMirrored = step(signs(i), vec3(0)) * sign(spacing);
        vec3 image = mix(point, spacing - point, isMirrored);
        nearest = min(nearest, searchGrid(p, image, 2.0 * spacing).x);
    }
    return nearest;
}

float toMirroredGrid(vec2 p, vec2 point, vec2 spacing) {
    return toMirroredGrid(vec3(p, 0), vec3(point, 0), vec3(spacing, 0));
}

// The distance to the nearest of `count` copies of `point` about the origin, and then its index.
vec2 searchRing(vec2 p, vec2 point, int count) {
    vec2 best = vec2(1e9);
    for (int i = 0; i < count; i++) {
        float d = distance(p, spun(point, TAU * float(i) / float(count)));
        if (d < best.x) best = vec2(d, i);
    }
    return best;
}

vec2 searchRing(vec3 p, vec3 point, int count) {
    vec2 best = searchRing(p.zx, point.zx, count);
    return vec2(length(vec2(best.x, p.y - point.y)), best.y);
}

// The distance to the nearest of the 24 images of `point` under rotations of its coordinates and
// changes of their signs, or of the 12 that change signs in pairs.
float toCycled(vec3 p, vec3 point, bool inPairs) {
    float nearest = 1e9;
    for (int i = 0; i < 24; i++) {
        vec3 flip = signs(i);
        vec3 cycled = i < 8 ? point : i < 16 ? point.yzx : point.zxy;
        if (inPairs && flip.x * flip.y * flip.z < 0.0) continue;
        nearest = min(nearest, distance(p, flip * cycled));
    }
    return nearest;
}

// The centre of a triangle of side 0.9 in a tiling, from its three corners.
vec2 triangleCenter(int place, int row) {
    vec2 right = vec2(0.9, 0), up = 0.9 * onCircle(PI / 3.0);
    vec2 corner = float(place >> 1) * right + float(row) * up - (right + up) / 3.0;
    vec2 third = (place & 1) == 0 ? corner : corner + right + up;
    return ((corner + right) + (corner + up) + third) / 3.0;
}

// Where a point goes when the x axis is bent, at its own length, around (0, 1 / curvature).
vec2 bent(vec2 point, float curvature) {
    vec2 center = vec2(0, 1.0 / curvature);
    return center + spun(vec2(0, point.y) - center, curvature * point.x);
}

// Hermite's curve from 0 to 1.
float eased(float t) { return t < 0.0 ? 0.0 : t > 1.0 ? 1.0 : 3.0 * t * t - 2.0 * t * t * t; }

//! toPolar(p)
bool holds(vec2 p, vec2 d) {
    return d.x > 0.0 && abs(d.y) <= PI && distance(d.x * onCircle(d.y), p) < 1e-3;
}

//! fromPolar(p)
bool holds(vec2 p, vec2 d) {
    return distance(d, spun(vec3(p.x, 0, 0), vec3(0, 0, 1), p.y).xy) < 1e-3;
}

//! toSpherical(p)
bool holds(vec3 p, vec3 d) {
    vec3 back = spun(spun(vec3(0, d.x, 0), vec3(1, 0, 0), d.y), vec3(0, 1, 0), d.z);
    return d.x > 0.0 && d.y >= 0.0 && d.y <= PI && abs(d.z) <= PI && distance(back, p) < 1e-3;
}

//! fromSpherical(p)
vec3 expected(vec3 p) {
    return spun(spun(vec3(0, p.x, 0), vec3(1, 0, 0), p.y), vec3(0, 1, 0), p.z);
}

//! opTranslate: sdSphere(opTranslate(p, vec3(0.3, -0.2, 0.5)), 0.6)
const int PIECES = 1;
bool inside(vec3 p) { return distance(p, vec3(0.3, -0.2, 0.5)) < 0.6; }
vec3 surface(int piece, vec2 uv) {
    return vec3(0.3, -0.2, 0.5) + turned(0.6 * onCircle(PI * (uv.x - 0.5)), uv.y);
}

//! opTranslate2D: sdCircle(opTranslate2D(p, vec2(0.3, -0.2)), 0.6)
const int PIECES = 1;
bool inside(vec2 p) { return distance(p, vec2(0.3, -0.2)) < 0.6; }
vec2 surface(int piece, float t) { return vec2(0.3, -0.2) + 0.6 * onCircle(TAU * t); }

//! opRotate2D: sdBox2D(opRotate2D(p, 0.7) - vec2(0.5, 0.3), vec2(0.4, 0.3))
float expected(vec2 p) { return sdBox2D(spun(p, -0.7) - vec2(0.5, 0.3), vec2(0.4, 0.3)); }

//! opRotate2D: sdCircle(opRotate2D(p, 1.5707963) - vec2(0.6, 0.2), 0.4)
const int PIECES = 1;
bool inside(vec2 p) { return distance(p, vec2(-0.2, 0.6)) < 0.4; }
vec2 surface(int piece, float t) { return vec2(-0.2, 0.6) + 0.4 * onCircle(TAU * t); }

//! opRotate45: sdCircle(opRotate45(p) - vec2(0.6, 0.2), 0.4)
const int PIECES = 1;
bool inside(vec2 p) { return distance(p, spun(vec2(0.6, 0.2), PI / 4.0)) < 0.4; }
vec2 surface(int piece, float t) {
    return spun(vec2(0.6, 0.2), PI / 4.0) + 0.4 * onCircle(TAU * t);
}

//! opRotateX: sdBox(opRotateX(p, 0.7) - vec3(0.5, 0.3, 0.2), vec3(0.4, 0.3, 0.2))
float expected(vec3 p) { return toMarker(p, spunAxes(vec3(1, 0, 0), 0.7)); }

//! opRotateY: sdBox(opRotateY(p, 0.7) - vec3(0.5, 0.3, 0.2), vec3(0.4, 0.3, 0.2))
float expected(vec3 p) { return toMarker(p, spunAxes(vec3(0, 1, 0), 0.7)); }

//! opRotateZ: sdBox(opRotateZ(p, 0.7) - vec3(0.5, 0.3, 0.2), vec3(0.4, 0.3, 0.2))
float expected(vec3 p) { return toMarker(p, spunAxes(vec3(0, 0, 1), 0.7)); }

//! opRotateAxis: sdBox(opRotateAxis(p, vec3(1.0, -2.0, 3.0), 0.7) - vec3(0.5, 0.3, 0.2), vec3(0.4, 0.3, 0.2))
float expected(vec3 p) { return toMarker(p, spunAxes(vec3(1, -2, 3), 0.7)); }

//! opRotateAxis: sdBox(opRotateAxis(p, vec3(1.0), 2.0943951) - vec3(0.5, 0.3, 0.2), vec3(0.4, 0.3, 0.2))
// A third of a turn about the diagonal takes x to y, y to z and z to x.
float expected(vec3 p) { return toMarker(p, mat3(0, 1, 0, 0, 0, 1, 1, 0, 0)); }

//! opRotateAxis: sdBox(opRotateAxis(p, vec3(0.0), 0.7) - vec3(0.5, 0.3, 0.2), vec3(0.4, 0.3, 0.2))
float expected(vec3 p) { return toMarker(p, spunAxes(vec3(0, 1, 0), 0.7)); }

//! opRotateTo: sdBox(opRotateTo(p, vec3(1.0, 2.0, 2.0), vec3(-4.0, 0.0, 3.0)) - vec3(0.5, 0.3, 0.2), vec3(0.4, 0.3, 0.2))
float expected(vec3 p) {
    return toMarker(p, spunAxes(cross(vec3(1, 2, 2), vec3(-4, 0, 3)), acos(2.0 / 15.0)));
}

//! opRotateTo: sdBox(opRotateTo(p, vec3(1.0, 2.0, 2.0), vec3(2.0, 4.0, 4.0)) - vec3(0.5, 0.3, 0.2), vec3(0.4, 0.3, 0.2))
float expected(vec3 p) { return toMarker(p, mat3(1)); }

//! opRotateTo: sdSphere(opRotateTo(p, vec3(2.0, 1.0, 0.5), vec3(-2.0, -1.0, -0.5)) - vec3(0.8, 0.4, 0.2), 0.5)
float expected(vec3 p) { return distance(p, vec3(-0.8, -0.4, -0.2)) - 0.5; }

//! opOrient: sdBox(opOrient(p, vec3(3.0, 3.0, 0.0)) - vec3(0.5, 0.3, 0.2), vec3(0.4, 0.3, 0.2))
float expected(vec3 p) { return toMarker(p, spunAxes(vec3(0, 0, 1), -PI / 4.0)); }

//! opOrient: sdBox(opOrient(p, vec3(0.0, -1.0, 0.0)) - vec3(0.5, 0.3, 0.2), vec3(0.4, 0.3, 0.2))
float expected(vec3 p) { return toMarker(p, spunAxes(vec3(1, 0, 0), PI)); }

//! opScale: sdBox(opScale(p, 0.5), vec3(1.6, 1.0, 1.2)) * 0.5
const int PIECES = 6;
bool inside(vec3 p) { return all(lessThan(abs(p), vec3(0.8, 0.5, 0.6))); }
vec3 surface(int piece, vec2 uv) { return boxFace(piece, uv, vec3(0.8, 0.5, 0.6)); }

//! opScale2D: sdCircle(opScale2D(p, 2.0) - vec2(0.2, 0.1), 0.3) * 2.0
const int PIECES = 1;
bool inside(vec2 p) { return distance(p, vec2(0.4, 0.2)) < 0.6; }
vec2 surface(int piece, float t) { return vec2(0.4, 0.2) + 0.6 * onCircle(TAU * t); }

//! opStretch: sdBox(opStretch(p, vec3(1.2, 0.4, 0.7)), vec3(1.0)) * 0.4
const int PIECES = 6;
bool inside(vec3 p) { return all(lessThan(abs(p), vec3(1.2, 0.4, 0.7))); }
vec3 surface(int piece, vec2 uv) { return boxFace(piece, uv, vec3(1.2, 0.4, 0.7)); }

//! opStretch2D: sdCircle(opStretch2D(p, vec2(0.9, 0.5)), 1.0) * 0.5
const int PIECES = 1;
bool inside(vec2 p) { return p.x * p.x / 0.81 + p.y * p.y / 0.25 < 1.0; }
vec2 surface(int piece, float t) { return vec2(0.9, 0.5) * onCircle(TAU * t); }

//! opMirror: sdSphere(opMirror(p, vec3(1.0, 0.0, 1.0)) - vec3(0.5, 0.2, 0.4), 0.35)
float expected(vec3 p) {
    return searchGrid(p, vec3(0.5, 0.2, 0.4), vec3(-1, 0, -0.8), ivec3(0), ivec3(1)).x - 0.35;
}

//! opMirror2D: sdCircle(opMirror2D(p, vec2(0.0, 1.0)) - vec2(0.2, 0.5), 0.35)
float expected(vec2 p) {
    return min(distance(p, vec2(0.2, 0.5)), distance(p, vec2(0.2, -0.5))) - 0.35;
}

//! opMirrorOctant: sdCircle(opMirrorOctant(p) - vec2(0.28, 0.7), 0.2)
float expected(vec2 p) {
    float toImage = searchRing(p, vec2(-0.28, 0.7), 4).x;
    return min(searchRing(p, vec2(0.28, 0.7), 4).x, toImage) - 0.2;
}

//! opReflectPlane: sdSphere(opReflectPlane(p, vec3(2.0, 1.0, -2.0), 0.3) - vec3(0.6, 0.3, -0.6), 0.5)
float expected(vec3 p) {
    return min(distance(p, vec3(0.6, 0.3, -0.6)), distance(p, vec3(-0.2, -0.1, 0.2))) - 0.5;
}

//! opReflectPlane2D: sdCircle(opReflectPlane2D(p, vec2(3.0, -3.0), 0.0) - vec2(0.8, 0.1), 0.4)
float expected(vec2 p) {
    return min(distance(p, vec2(0.8, 0.1)), distance(p, vec2(0.1, 0.8))) - 0.4;
}

//! repeatCell(p, vec3(0.7, 0.9, 1.1))
vec3 expected(vec3 p) { return searchGrid(p, vec3(0), vec3(0.7, 0.9, 1.1)).yzw; }

//! repeatCell(p, vec3(-0.7, 0.0, 1.1))
vec3 expected(vec3 p) { return searchGrid(p, vec3(0), vec3(-0.7, 0.0, 1.1)).yzw; }

//! repeatCell2D(p, vec2(0.7, 0.9))
vec2 expected(vec2 p) { return searchGrid(p, vec2(0), vec2(0.7, 0.9)).yz; }

//! opRepeat: sdSphere(opRepeat(p, vec3(0.7, 0.9, 1.1)), 0.3)
float expected(vec3 p) { return searchGrid(p, vec3(0), vec3(0.7, 0.9, 1.1)).x - 0.3; }

//! opRepeat: sdSphere(opRepeat(p, vec3(0.7, 0.0, 1.1)), 0.3)
float expected(vec3 p) { return searchGrid(p, vec3(0), vec3(0.7, 0.0, 1.1)).x - 0.3; }

//! opRepeat2D: sdCircle(opRepeat2D(p, vec2(0.7, 0.9)), 0.3)
float expected(vec2 p) { return searchGrid(p, vec2(0), vec2(0.7, 0.9)).x - 0.3; }

//! opRepeatInterval: sdSphere(opRepeatInterval(p, vec3(0.7, 0.9, 1.1), vec3(-1.0, 0.0, 1.0), vec3(2.0, 1.0, 1.0)), 0.3)
float expected(vec3 p) {
    return searchGrid(p, vec3(0), vec3(0.7, 0.9, 1.1), ivec3(-1, 0, 1), ivec3(2, 1, 1)).x - 0.3;
}

//! opRepeatInterval2D: sdCircle(opRepeatInterval2D(p, vec2(0.7, 0.9), vec2(-2.0, 0.0), vec2(1.0)), 0.3)
float expected(vec2 p) {
    return searchGrid(p, vec2(0), vec2(0.7, 0.9), ivec2(-2, 0), ivec2(1)).x - 0.3;
}

//! opRepeatHalfLine: sdSphere(opRepeatHalfLine(p, vec3(-0.7, 0.0, 1.1)), 0.3)
float expected(vec3 p) {
    return searchGrid(p, vec3(0), vec3(-0.7, 0, 1.1), ivec3(0), ivec3(4)).x - 0.3;
}

//! opRepeatHalfLine2D: sdCircle(opRepeatHalfLine2D(p, vec2(0.7, -0.9)), 0.3)
float expected(vec2 p) {
    return searchGrid(p, vec2(0), vec2(0.7, -0.9), ivec2(0), ivec2(4)).x - 0.3;
}

//! repeatLimitedCell(p, vec3(0.7, 0.9, 1.1), vec3(4.0, 1.0, 3.0))
vec3 expected(vec3 p) {
    return searchGrid(p, vec3(-1.05, 0, -1.1), vec3(0.7, 0.9, 1.1), ivec3(0), ivec3(3, 0, 2)).yzw;
}

//! repeatLimitedCell2D(p, vec2(0.7, 0.9), vec2(3.0, 2.0))
vec2 expected(vec2 p) {
    return searchGrid(p, vec2(-0.7, -0.45), vec2(0.7, 0.9), ivec2(0), ivec2(2, 1)).yz;
}

//! opRepeatLimited: sdSphere(opRepeatLimited(p, vec3(0.7, 0.9, 1.1), vec3(4.0, 1.0, 3.0)), 0.3)
float expected(vec3 p) {
    vec3 first = vec3(-1.05, 0, -1.1);
    return searchGrid(p, first, vec3(0.7, 0.9, 1.1), ivec3(0), ivec3(3, 0, 2)).x - 0.3;
}

//! opRepeatLimited: sdSphere(opRepeatLimited(p, vec3(0.0, 0.7, 0.7), vec3(3.0, 0.0, 1.0)), 0.3)
float expected(vec3 p) { return length(p) - 0.3; }

//! opRepeatLimited2D: sdCircle(opRepeatLimited2D(p, vec2(0.7, 0.9), vec2(3.0, 2.0)), 0.3)
float expected(vec2 p) {
    return searchGrid(p, vec2(-0.7, -0.45), vec2(0.7, 0.9), ivec2(0), ivec2(2, 1)).x - 0.3;
}

//! opRepeatMirrored: sdSphere(opRepeatMirrored(p, vec3(0.7, 0.0, 1.1)) - vec3(0.1, 0.2, 0.3), 0.2)
float expected(vec3 p) { return toMirroredGrid(p, vec3(0.1, 0.2, 0.3), vec3(0.7, 0.0, 1.1)) - 0.2; }

//! opRepeatMirrored2D: sdCircle(opRepeatMirrored2D(p, vec2(0.7, 0.9)) - vec2(0.1, 0.2), 0.2)
float expected(vec2 p) { return toMirroredGrid(p, vec2(0.1, 0.2), vec2(0.7, 0.9)) - 0.2; }

//! opRepeatGrid: sdCircle(opRepeatGrid(p, 1.0) - vec2(0.14, 0.35), 0.1)
float expected(vec2 p) {
    vec2 center = vec2(0.14, 0.35);
    float nearest = 1e9;
    for (int i = 0; i < 8; i++) {
        vec2 image = signs(i).xy * (i < 4 ? center : center.yx);
        nearest = min(nearest, searchGrid(p, image, vec2(1)).x);
    }
    return nearest - 0.1;
}

//! repeatNeighborCell(p, vec3(0.7, 0.9, 1.1), 5)
// The eight are the corners of the cell of the grid that holds `p`.
bool holds(vec3 p, vec3 cell) {
    vec3 low = repeatNeighborCell(p, vec3(0.7, 0.9, 1.1), 0);
    vec3 within = p / vec3(0.7, 0.9, 1.1) - low;
    bool isRight = low == round(low) && within == clamp(within, 0.0, 1.0);
    for (int i = 0; i < 8; i++) {
        vec3 corner = low + step(signs(i), vec3(0));
        isRight = isRight && repeatNeighborCell(p, vec3(0.7, 0.9, 1.1), i) == corner;
    }
    return isRight && cell == low + vec3(1, 0, 1);
}

//! repeatNeighborCell2D(p, vec2(0.7, 0.0), 3)
bool holds(vec2 p, vec2 d) { return d == vec2(ceil(p.x / 0.7), 0); }

//! repeatNeighborCell2D(p, vec2(0.7, 0.9), 2)
bool holds(vec2 p, vec2 d) { return d == vec2(floor(p.x / 0.7), ceil(p.y / 0.9)); }

//! opRepeatNeighbor: min(min(min(scene(opRepeatNeighbor(p, vec3(0.9), 0)), scene(opRepeatNeighbor(p, vec3(0.9), 1))), min(scene(opRepeatNeighbor(p, vec3(0.9), 2)), scene(opRepeatNeighbor(p, vec3(0.9), 3)))), min(min(scene(opRepeatNeighbor(p, vec3(0.9), 4)), scene(opRepeatNeighbor(p, vec3(0.9), 5))), min(scene(opRepeatNeighbor(p, vec3(0.9), 6)), scene(opRepeatNeighbor(p, vec3(0.9), 7)))))
// scene: sdSphere(p - vec3(0.2, -0.25, 0.15), 0.2)
float expected(vec3 p) { return searchGrid(p, vec3(0.2, -0.25, 0.15), vec3(0.9)).x - 0.2; }

//! opRepeatNeighbor2D: min(min(sdCircle(opRepeatNeighbor2D(p, vec2(0.7, 0.9), 0) - 0.15, 0.2), sdCircle(opRepeatNeighbor2D(p, vec2(0.7, 0.9), 1) - 0.15, 0.2)), min(sdCircle(opRepeatNeighbor2D(p, vec2(0.7, 0.9), 2) - 0.15, 0.2), sdCircle(opRepeatNeighbor2D(p, vec2(0.7, 0.9), 3) - 0.15, 0.2)))
float expected(vec2 p) { return searchGrid(p, vec2(0.15), vec2(0.7, 0.9)).x - 0.2; }

//! opRepeatNeighbor2D: min(0.45, min(min(sdCircle(opRepeatNeighbor2D(p, vec2(0.9), 0), 0.25 + 0.2 * cos(dot(repeatNeighborCell2D(p, vec2(0.9), 0), vec2(2.0, 3.0)))), sdCircle(opRepeatNeighbor2D(p, vec2(0.9), 1), 0.25 + 0.2 * cos(dot(repeatNeighborCell2D(p, vec2(0.9), 1), vec2(2.0, 3.0))))), min(sdCircle(opRepeatNeighbor2D(p, vec2(0.9), 2), 0.25 + 0.2 * cos(dot(repeatNeighborCell2D(p, vec2(0.9), 2), vec2(2.0, 3.0)))), sdCircle(opRepeatNeighbor2D(p, vec2(0.9), 3), 0.25 + 0.2 * cos(dot(repeatNeighborCell2D(p, vec2(0.9), 3), vec2(2.0, 3.0)))))))
// Copies that differ, with the distance held to half the spacing.
float expected(vec2 p) {
    float nearest = 0.45;
    for (int i = 0; i < 81; i++) {
        vec2 cell = vec2(i % 9, i / 9) - 4.0;
        float r = 0.25 + 0.2 * cos(2.0 * cell.x + 3.0 * cell.y);
        nearest = min(nearest, distance(p, 0.9 * cell) - r);
    }
    return nearest;
}

//! opRepeatLimitedNeighbor: min(min(min(scene(opRepeatLimitedNeighbor(p, vec3(0.9), vec3(2.0), 0)), scene(opRepeatLimitedNeighbor(p, vec3(0.9), vec3(2.0), 1))), min(scene(opRepeatLimitedNeighbor(p, vec3(0.9), vec3(2.0), 2)), scene(opRepeatLimitedNeighbor(p, vec3(0.9), vec3(2.0), 3)))), min(min(scene(opRepeatLimitedNeighbor(p, vec3(0.9), vec3(2.0), 4)), scene(opRepeatLimitedNeighbor(p, vec3(0.9), vec3(2.0), 5))), min(scene(opRepeatLimitedNeighbor(p, vec3(0.9), vec3(2.0), 6)), scene(opRepeatLimitedNeighbor(p, vec3(0.9), vec3(2.0), 7)))))
// scene: sdSphere(p - vec3(0.2, -0.25, 0.15), 0.2)
float expected(vec3 p) {
    return searchGrid(p, vec3(-0.25, -0.7, -0.3), vec3(0.9), ivec3(0), ivec3(1)).x - 0.2;
}

//! opRepeatLimitedNeighbor2D: min(min(sdCircle(opRepeatLimitedNeighbor2D(p, vec2(0.7, 0.9), vec2(3.0, 2.0), 0) - 0.15, 0.2), sdCircle(opRepeatLimitedNeighbor2D(p, vec2(0.7, 0.9), vec2(3.0, 2.0), 1) - 0.15, 0.2)), min(sdCircle(opRepeatLimitedNeighbor2D(p, vec2(0.7, 0.9), vec2(3.0, 2.0), 2) - 0.15, 0.2), sdCircle(opRepeatLimitedNeighbor2D(p, vec2(0.7, 0.9), vec2(3.0, 2.0), 3) - 0.15, 0.2)))
float expected(vec2 p) {
    return searchGrid(p, vec2(-0.55, -0.3), vec2(0.7, 0.9), ivec2(0), ivec2(2, 1)).x - 0.2;
}

//! repeatPolarCell2D(p, 7)
float expected(vec2 p) { return searchRing(p, vec2(0, 1), 7).y; }

//! repeatPolarCell2D(p, 2)
float expected(vec2 p) { return searchRing(p, vec2(0, 1), 2).y; }

//! repeatPolarCell(p, 6)
float expected(vec3 p) { return searchRing(p, vec3(0, 0, 1), 6).y; }

//! opRepeatPolar2D: sdCircle(opRepeatPolar2D(p, 7) - vec2(0.0, 0.7), 0.25)
float expected(vec2 p) { return searchRing(p, vec2(0, 0.7), 7).x - 0.25; }

//! opRepeatPolar2D: sdCircle(opRepeatPolar2D(p, 0) - vec2(0.2, 0.7), 0.25)
float expected(vec2 p) { return distance(p, vec2(0.2, 0.7)) - 0.25; }

//! opRepeatPolar: sdSphere(opRepeatPolar(p, 5) - vec3(0.0, 0.2, 0.7), 0.3)
float expected(vec3 p) { return searchRing(p, vec3(0, 0.2, 0.7), 5).x - 0.3; }

//! opRepeatPolarNeighbor2D: min(sdCircle(opRepeatPolarNeighbor2D(p, 5, 0) - vec2(0.25, 0.8), 0.2), sdCircle(opRepeatPolarNeighbor2D(p, 5, 1) - vec2(0.25, 0.8), 0.2))
float expected(vec2 p) { return searchRing(p, vec2(0.25, 0.8), 5).x - 0.2; }

//! opRepeatPolarNeighbor: min(sdSphere(opRepeatPolarNeighbor(p, 5, 0) - vec3(0.25, 0.1, 0.8), 0.2), sdSphere(opRepeatPolarNeighbor(p, 5, 1) - vec3(0.25, 0.1, 0.8), 0.2))
float expected(vec3 p) { return searchRing(p, vec3(0.25, 0.1, 0.8), 5).x - 0.2; }

//! opKaleidoscope2D: sdCircle(opKaleidoscope2D(p, 5) - vec2(0.25, 0.8), 0.2)
float expected(vec2 p) {
    float toImage = searchRing(p, vec2(-0.25, 0.8), 5).x;
    return min(searchRing(p, vec2(0.25, 0.8), 5).x, toImage) - 0.2;
}

//! opKaleidoscope: sdSphere(opKaleidoscope(p, 5) - vec3(0.25, 0.1, 0.8), 0.2)
float expected(vec3 p) {
    float toImage = searchRing(p, vec3(-0.25, 0.1, 0.8), 5).x;
    return min(searchRing(p, vec3(0.25, 0.1, 0.8), 5).x, toImage) - 0.2;
}

//! opTileSquare: vec3(sdCircle(opTileSquare(p, 0.7).xy, 0.3), opTileSquare(p, 0.7).zw)
vec3 expected(vec2 p) { return searchGrid(p, vec2(0), vec2(0.7)) - vec3(0.3, 0, 0); }

//! tileChecker(p, 0.7)
float expected(vec2 p) { return float(cos(PI * p.x / 0.7) * cos(PI * p.y / 0.7) < 0.0); }

//! opTileMirror: vec3(sdCircle(opTileMirror(p, 0.7).xy - vec2(0.1, 0.05), 0.2), opTileMirror(p, 0.7).zw)
vec3 expected(vec2 p) {
    float d = toMirroredGrid(p, vec2(0.1, 0.05), vec2(0.7)) - 0.2;
    return vec3(d, searchGrid(p, vec2(0), vec2(0.7)).yz);
}

//! opTileWindmill: vec3(sdCircle(opTileWindmill(p, 0.7).xy - vec2(0.1, 0.05), 0.2), opTileWindmill(p, 0.7).zw)
bool inside(vec2 p) {
    bool found = false;
    for (int sail = 0; sail < 4; sail++) {
        vec2 center = 0.35 + spun(vec2(0.1, 0.05) - 0.35, 0.5 * PI * float(sail));
        found = found || searchGrid(p, center, vec2(1.4)).x < 0.2;
    }
    return found;
}
bool holds(vec2 p, vec3 d) { return d.yz == searchGrid(p, vec2(0), vec2(0.7)).yz; }

//! opTileBrick: vec3(sdCircle(opTileBrick(p, vec2(0.9, 0.6)).xy - 0.05, 0.2), opTileBrick(p, vec2(0.9, 0.6)).zw)
bool inside(vec2 p) {
    float toEven = searchGrid(p, vec2(0.05), vec2(0.9, 1.2)).x;
    return min(toEven, searchGrid(p, vec2(0.5, 0.65), vec2(0.9, 1.2)).x) < 0.2;
}
bool holds(vec2 p, vec3 d) {
    vec2 center = d.yz * vec2(0.9, 0.6) + vec2((int(d.z) & 1) == 1 ? 0.45 : 0.0, 0);
    return all(lessThanEqual(abs(p - center), vec2(0.45, 0.3)));
}

//! opTileHex: vec3(sdCircle(opTileHex(p, 0.7).xy, 0.2), opTileHex(p, 0.7).zw)
vec3 expected(vec2 p) {
    vec3 best = vec3(1e9);
    for (int row = -5; row <= 5; row++) {
        for (int place = -10; place <= 10; place++) {
            vec2 center = 0.7 * (vec2(place, 0) + float(row) * onCircle(PI / 3.0));
            if (distance(p, center) < best.x) best = vec3(distance(p, center), place, row);
        }
    }
    return best - vec3(0.2, 0, 0);
}

//! opTileTriangle: vec3(sdCircle(opTileTriangle(p, 0.9).xy, 0.2), opTileTriangle(p, 0.9).zw)
vec3 expected(vec2 p) {
    vec3 best = vec3(1e9);
    for (int row = -5; row <= 5; row++) {
        for (int place = -10; place <= 10; place++) {
            vec2 center = triangleCenter(place, row);
            if (distance(p, center) < best.x) best = vec3(distance(p, center), place, row);
        }
    }
    return best - vec3(0.2, 0, 0);
}
bool holds(vec2 p, vec3 d) {
    vec2 upright = spun(p - triangleCenter(int(d.y), int(d.z)), PI * d.y);
    return distance(opTileTriangle(p, 0.9).xy, upright) < 1e-3;
}

//! opTwist: sdCircle(opTwist(p, 1.5).xz - vec2(0.0, 0.5), 0.4)
// A rod towards +z becomes a helix that rises towards +x.
bool inside(vec3 p) { return distance(p.zx, 0.5 * onCircle(1.5 * p.y)) < 0.4; }
bool holds(vec3 p, float d) {
    vec3 other = 0.9 * p + vec3(0, 0.2, 0);
    float r = length(p.xz);
    return distance(opTwist(p, 1.5), opTwist(other, 1.5)) <= (1.0 + 1.5 * r) * distance(p, other);
}

//! opBend2D: sdBox2D(opBend2D(p, 1.25), vec2(1.2, 0.2))
bool inside(vec2 p) {
    vec2 fromCenter = p - vec2(0, 0.8);
    return abs(length(fromCenter) - 0.8) < 0.2 && -normalize(fromCenter).y > cos(1.2 / 0.8);
}
bool holds(vec2 p, float d) { return distance(bent(opBend2D(p, 1.25), 1.25), p) < 1e-3; }

//! opBend2D: opBend2D(p, -1.0).y
bool inside(vec2 p) { return distance(p, vec2(0, -1)) < 1.0; }
bool holds(vec2 p, float d) { return distance(bent(opBend2D(p, -1.0), -1.0), p) < 1e-3; }

//! opBend2D: opBend2D(p, 0.0)
vec2 expected(vec2 p) { return p; }

//! opBend2D: opBend2D(p, 0.00005)
vec2 expected(vec2 p) { return p; }

//! opBend: sdCircle(opBend(p, 1.0).yz, 0.3)
// A rod along x becomes a ring.
float expected(vec3 p) { return length(vec2(distance(p.xy, vec2(0, 1)) - 1.0, p.z)) - 0.3; }
bool holds(vec3 p, float d) { return distance(bent(opBend(p, 1.0).xy, 1.0), p.xy) < 1e-3; }

//! opBendLinear: sdCircle(opBendLinear(p, vec3(-0.5, 0.0, 0.0), vec3(1.0, 0.0, 0.0), vec3(0.0, 0.6, 0.2)).yz, 0.4)
bool inside(vec3 p) { return distance(p.yz, vec2(0.6, 0.2) * eased((p.x + 0.5) / 1.5)) < 0.4; }

//! opBendRadial: opBendRadial(p, 0.3, 1.1, 0.7).y
bool inside(vec3 p) { return p.y < 0.7 * eased((length(p.xz) - 0.3) / 0.8); }

//! opWrapAround: sdBox(opWrapAround(p, 0.7, 2.0) - vec3(0.5, 0.0, 0.1), vec3(0.5, 0.6, 0.3))
// A quarter of the way around, from +z to +x.
bool inside(vec3 p) {
    return p.x > 0.0 && p.z > 0.0 && abs(p.y) < 0.6 && length(p.xz) > 0.5 && length(p.xz) < 1.1;
}

//! opFoldBox: sdSphere(opFoldBox(p, vec3(0.4, 0.5, 0.6)) - vec3(0.1, 0.2, 0.3), 0.25)
float expected(vec3 p) {
    float nearest = 1e9;
    for (int i = 0; i < 27; i++) {
        vec3 side = vec3(i % 3, i / 3 % 3, i / 9) - 1.0;
        vec3 image = vec3(0.8, 1.0, 1.2) * side + vec3(0.1, 0.2, 0.3) * cos(PI * side);
        nearest = min(nearest, distance(p, image));
    }
    return nearest - 0.25;
}

//! opFoldBox2D: sdCircle(opFoldBox2D(p, vec2(0.4, 0.5)), 0.3)
float expected(vec2 p) {
    return searchGrid(p, vec2(0), vec2(0.8, 1.0), ivec2(-1), ivec2(1)).x - 0.3;
}

//! opFoldSphere: sdSphere(opFoldSphere(p, 0.5, 1.0).xyz, 1.25) / opFoldSphere(p, 0.5, 1.0).w
// The surface is at 1.25, at its inverse 0.8, and at a quarter of 1.25.
bool inside(vec3 p) { return length(p) < 0.3125 || (length(p) > 0.8 && length(p) < 1.25); }
bool holds(vec3 p, float d) {
    vec4 folded = opFoldSphere(p, 0.5, 1.0);
    float stretch = distance(opFoldSphere(1.001 * p, 0.5, 1.0).xyz, folded.xyz) / length(0.001 * p);
    bool isAtCrease = abs(length(p) - 0.5) < 0.002 || abs(length(p) - 1.0) < 0.002;
    bool isOnRay = distance(normalize(folded.xyz), normalize(p)) < 1e-3;
    return isOnRay && (isAtCrease || abs(stretch / folded.w - 1.0) < 0.01);
}

//! opFoldCircle: sdCircle(opFoldCircle(p, 0.5, 1.0).xy, 1.25) / opFoldCircle(p, 0.5, 1.0).z
// The surface is at 1.25, at its inverse 0.8, and at a quarter of 1.25.
bool inside(vec2 p) { return length(p) < 0.3125 || (length(p) > 0.8 && length(p) < 1.25); }
bool holds(vec2 p, float d) {
    vec3 folded = opFoldCircle(p, 0.5, 1.0);
    float stretch = distance(opFoldCircle(1.001 * p, 0.5, 1.0).xy, folded.xy) / length(0.001 * p);
    bool isAtCrease = abs(length(p) - 0.5) < 0.002 || abs(length(p) - 1.0) < 0.002;
    bool isOnRay = distance(normalize(folded.xy), normalize(p)) < 1e-3;
    return isOnRay && (isAtCrease || abs(stretch / folded.z - 1.0) < 0.01);
}

//! opFoldSphere: opFoldSphere(p, 0.0, 0.0)
vec4 expected(vec3 p) { return vec4(p, 1); }

//! opInvertSphere: (0.5 - opInvertSphere(p, 0.8).x) / opInvertSphere(p, 0.8).w
// What lies beyond a plane becomes a ball that touches the origin.
bool inside(vec3 p) { return distance(p, vec3(0.64, 0, 0)) < 0.64; }
bool holds(vec3 p, float d) {
    float away = distance(p, vec3(0.64, 0, 0)) - 0.64;
    return abs(away) > 0.05 || abs(d - away) < 0.003;
}

//! opInvertCircle: (0.5 - opInvertCircle(p, 0.8).x) / opInvertCircle(p, 0.8).z
// What lies beyond a line becomes a disc that touches the origin.
bool inside(vec2 p) { return distance(p, vec2(0.64, 0)) < 0.64; }
bool holds(vec2 p, float d) {
    float away = distance(p, vec2(0.64, 0)) - 0.64;
    return abs(away) > 0.05 || abs(d - away) < 0.003;
}

//! opFoldOctahedral: sdSphere(opFoldOctahedral(p) - vec3(0.9, 0.55, 0.2), 0.18)
float expected(vec3 p) {
    vec3 center = vec3(0.9, 0.55, 0.2);
    return min(toCycled(p, center, false), toCycled(p, center.yxz, false)) - 0.18;
}

//! opFoldTetrahedral: sdSphere(opFoldTetrahedral(p) - vec3(0.9, 0.55, 0.2), 0.2)
float expected(vec3 p) {
    vec3 center = vec3(0.9, 0.55, 0.2);
    return min(toCycled(p, center, true), toCycled(p, center.yxz, true)) - 0.2;
}

//! opFoldIcosahedral: sdSphere(opFoldIcosahedral(p) - vec3(0.14, 0.11, 1.0), 0.1)
float expected(vec3 p) {
    vec3 corner = normalize(vec3(2, 0, 1.0 + sqrt(5.0)));
    float nearest = 1e9;
    for (int i = 0; i < 5; i++) {
        vec3 image = spun(vec3(0.14, 0.11, 1), corner, TAU * float(i) / 5.0);
        nearest = min(nearest, toCycled(p, image, false));
    }
    return nearest - 0.1;
}
