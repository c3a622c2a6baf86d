// A complex number of length 1 to a whole power.
vec2 raised(vec2 z, int power) {
    vec2 product = vec2(1.0, 0.0);
    for (int i = 0; i < power; i++) product = mat2(z.x, z.y, -z.y, z.x) * product;
    return product;
}

// Whether an orbit stays within 2, found without angles. One that starts where a power doubles
// the length never does for long.
bool inBulb(vec3 seed, int power, int iterations) {
    vec3 z = seed;
    for (int i = 0; i < iterations && length(z) < 2.0; i++) {
        vec2 polar = raised(normalize(vec2(z.y, length(z.xz)) + 1e-12), power);
        vec2 azimuth = raised(normalize(z.zx + 1e-12), power);
        z = seed + pow(length(z), float(power)) * vec3(polar.y * azimuth, polar.x).yzx;
    }
    return length(z) < 2.0 && pow(length(seed), float(power)) < 2.0 * length(seed) + 1e-9;
}

// Lowe's definition, with a fixed radius of 1 and a least radius of 0.5. Beyond `escape`, even
// the least helpful seed leaves `abs(scale) * (z - 2) + seed` greater than z.
bool inBox(vec3 seed, float extent, float escape, float scale, int iterations) {
    vec3 z = vec3(0.0);
    for (int i = 0; i <= iterations; i++) {
        for (int axis = 0; axis < 3; axis++) {
            if (z[axis] > 1.0) z[axis] = 2.0 - z[axis];
            else if (z[axis] < -1.0) z[axis] = -2.0 - z[axis];
        }
        if (length(z) < 0.5) z *= 4.0;
        else if (length(z) < 1.0) z /= dot(z, z);
        z = scale * z + seed;
    }
    return all(lessThan(abs(seed), vec3(extent))) && all(lessThan(abs(z), vec3(escape)));
}

// One of 64 directions that are spread over the sphere.
vec3 spread(int index) {
    float height = (float(index) + 0.5) / 32.0 - 1.0;
    return turned(vec2(sqrt(1.0 - height * height), height), 0.618034 * float(index));
}

// The distance to a sponge of `cells` cubes along each edge, by visiting every cube.
float searchSponge(vec3 p, float halfSize, int cells) {
    float toSolid = 9.0;
    float toAir = max(-sdBox(p, vec3(halfSize)), 0.0);
    float width = 2.0 * halfSize / float(cells);
    for (int i = 0; i < cells * cells * cells; i++) {
        ivec3 cell = ivec3(i, i / cells, i / (cells * cells)) % cells;
        // A cube is gone if two of its coordinates have a 1 in the same place in base 3.
        bool isGone = false;
        for (int place = 1; place < cells; place *= 3) {
            if (dot(vec3(equal(cell / place % 3, ivec3(1))), vec3(1.0)) > 1.5) isGone = true;
        }
        vec3 low = vec3(cell) * width - halfSize;
        float d = distance(p, clamp(p, low, low + width));
        if (isGone) toAir = min(toAir, d);
        else toSolid = min(toSolid, d);
    }
    return toSolid - toAir;
}

//! sdMandelbulb(p, 1.104089, 8.0, 4)
// The radius is the seventh root of 2, which leaves the fractal at its natural size.
bool inside(vec3 p) { return inBulb(p, 8, 4); }
bool holds(vec3 p, float d) {
    for (int i = 0; i < 64; i++) {
        if (d > 0.002 && inside(p + d * spread(i))) return false;
    }
    // Nor is it so timid that a march would stall.
    return d > length(p) - 1.105;
}

//! sdMandelbulb(p, 1.0, 3.0, 8)
bool inside(vec3 p) { return inBulb(sqrt(2.0) * p, 3, 8); }

//! sdMandelbulb(p, 1.5, 16.0, 100)
bool inside(vec3 p) { return inBulb(p * pow(2.0, 1.0 / 15.0) / 1.5, 16, 16); }

//! sdMandelbox(p, 1.0, -1.5, 5)
bool inside(vec3 p) { return inBox(2.0 * p, 2.0, 10.0, -1.5, 5); }
bool holds(vec3 p, float d) {
    for (int i = 0; i < 64; i++) {
        if (d > 0.002 && inside(p + 0.99 * d * spread(i))) return false;
    }
    return true;
}

//! sdMandelbox(p, 1.2, 2.0, 4)
bool inside(vec3 p) { return inBox(5.0 * p, 6.0, 10.0, 2.0, 4); }
bool holds(vec3 p, float d) {
    for (int i = 0; i < 64; i++) {
        if (d > 0.002 && inside(p + 0.99 * d * spread(i))) return false;
    }
    return true;
}

//! sdMengerSponge(p, 0.9, 0)
float expected(vec3 p) { return searchSponge(p, 0.9, 1); }

//! sdMengerSponge(p, 0.9, 2)
float expected(vec3 p) { return searchSponge(p, 0.9, 9); }

//! sdSierpinskiTetrahedron(p, 1.8, 3)
vec3 corner(int i) {
    if (i == 3) return vec3(0.0, 1.8, 0.0);
    return turned(0.6 * vec2(sqrt(8.0), -1.0), 0.75 + float(i) / 3.0);
}
// Each of the 64 tetrahedra is reached by going half way to a corner, three times.
float expected(vec3 p) {
    float nearest = 9.0;
    for (int i = 0; i < 64; i++) {
        vec3 center = corner(i % 4) / 2.0 + corner(i / 4 % 4) / 4.0 + corner(i / 16) / 8.0;
        nearest = min(nearest, sdTetrahedron(p - center, 1.8 / 8.0));
    }
    return nearest;
}
