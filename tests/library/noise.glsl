// A different place for each `i`, far from `p` and from the others, on both sides of the origin.
vec3 scattered(vec3 p, int i) {
    vec3 station = vec3(i % 8, i / 8 % 8, i / 64) - vec3(3.5, 3.5, 1.5);
    return p + 7.0 * station + fract(float(i) * vec3(0.8191725, 0.6710436, 0.5497005));
}
vec2 scattered(vec2 p, int i) {
    return p + 7.0 * (vec2(i % 16, i / 16) - 7.5) + fract(float(i) * vec2(0.7548777, 0.5698403));
}

vec3 along(vec3 p, int axis) { return vec3(equal(ivec3(0, 1, 2), ivec3(axis))); }
vec2 along(vec2 p, int axis) { return vec2(equal(ivec2(0, 1), ivec2(axis))); }

// These are statements for `holds`, where they fail the case. SAMPLE is an expression of `at`, a
// point of the type T. The bounds on statistics are about five standard errors wide. A deviation
// of noise is as measured over 32,768 points; one of a hash is that of a uniform distribution.
#define STATISTICS(T, SAMPLE, LOW, HIGH, MEAN, DEVIATION) { \
    vec2 sums = vec2(0.0); \
    for (int i = 0; i < 256; i++) { \
        T at = scattered(p, i); \
        float one = SAMPLE; \
        if (one < LOW || one > HIGH) return false; \
        sums += vec2(one - MEAN, (one - MEAN) * (one - MEAN)) / 256.0; \
    } \
    if (abs(sums.x) > 0.32 * DEVIATION) return false; \
    if (abs(sqrt(sums.y) / DEVIATION - 1.0) > 0.25) return false; \
}

// Walks one unit from `p`, which crosses the borders of cells.
#define CONTINUOUS(T, SAMPLE, SLOPE) { \
    float last = 0.0; \
    for (int i = 0; i <= 128; i++) { \
        T at = p + T(vec3(0.64, 0.6, 0.48)) * float(i) / 128.0; \
        float one = SAMPLE; \
        if (i > 0 && abs(one - last) > SLOPE / 128.0) return false; \
        last = one; \
    } \
}

// Sets `slopes[axis]` to the central difference along each axis.
#define DIFFERENCES(T, SAMPLE) \
    for (int i = 0; i < 2 * p.length(); i++) { \
        float reach = i % 2 == 0 ? 1e-3 : -1e-3; \
        T at = p + reach * along(p, i / 2); \
        slopes[i / 2] += SAMPLE / (2.0 * reach); \
    }

// One of four whole numbers from -2 to 1, as an index. Tables for it were computed in Python.
int column(vec3 p) { return int(floor(p.x)) + 2; }

// The two nearest Voronoi sites in a block nine cells wide, and the distance to the nearest border.
// SITE is an expression of `cell`, and `point` is `p` as a vec3.
#define SEARCH(CELLS, SITE) \
    vec3 site = vec3(99.0); \
    vec3 runnerUp = site; \
    float edge = 99.0; \
    for (int i = 0; i < 2 * CELLS; i++) { \
        vec3 cell = floor(point) + vec3(i % 9, i / 9 % 9, i % CELLS / 81) - 4.0; \
        vec3 other = SITE; \
        if (i >= CELLS) { \
            if (distance(other, site) < 1e-5) continue; \
            if (distance(point, other) < distance(point, runnerUp)) runnerUp = other; \
            edge = min(edge, abs(dot(point - 0.5 * (site + other), normalize(other - site)))); \
        } else if (distance(point, other) < distance(point, site)) { \
            site = other; \
        } \
    }
#define SEARCH_2D(HASH, JITTER) \
    vec3 point = vec3(p, 0.0); \
    SEARCH(81, vec3(cell.xy + 0.5 + JITTER * (HASH(cell.xy) - 0.5), 0.0))
#define SEARCH_3D(HASH, JITTER) \
    vec3 point = p; \
    SEARCH(729, cell + 0.5 + JITTER * (HASH(cell) - 0.5))

//! hashUint: float(hashUint(uint(int(floor(p.x)))) % 1000u)
bool holds(vec3 p, float value) {
    const uint KNOWN[4] = uint[](0xf1814b7fu, 0x36deb503u, 0x92ca2f0eu, 0x96a0f96bu);
    // Any one bit of the input flips any one bit of the hash half of the time.
    uint bit = 1u << uint(8.0 * p.y + 16.0);
    uint flips = 0u;
    for (uint i = 0u; i < 1024u; i++) {
        uint n = i * 7919u;
        uint changed = hashUint(n) ^ hashUint(n ^ bit);
        flips += changed >> uint(8.0 * p.z + 16.0) & 1u;
    }
    if (abs(float(flips) - 512.0) > 100.0) return false;
    return hashUint(uint(int(floor(p.x)))) == KNOWN[column(p)];
}

//! hashUint2: float(hashUint2(uvec2(ivec2(int(floor(p.x)), 7))) % 1000u)
bool holds(vec3 p, float value) {
    const uint KNOWN[4] = uint[](0xe2b6906eu, 0x0877c0beu, 0xc0d781eau, 0x7143dee0u);
    // Any one bit of the input flips any one bit of the hash half of the time.
    uint bit = 1u << uint(8.0 * p.y + 16.0);
    uint flips = 0u;
    for (uint i = 0u; i < 1024u; i++) {
        uint n = i * 7919u;
        uint changed = hashUint2(uvec2(3u, n)) ^ hashUint2(uvec2(3u, n ^ bit));
        flips += changed >> uint(8.0 * p.z + 16.0) & 1u;
    }
    if (abs(float(flips) - 512.0) > 100.0) return false;
    return hashUint2(uvec2(ivec2(int(floor(p.x)), 7))) == KNOWN[column(p)];
}

//! hashUint3: float(hashUint3(uvec3(ivec3(5, int(floor(p.x)), -9))) % 1000u)
bool holds(vec3 p, float value) {
    const uint KNOWN[4] = uint[](0x07efa5c3u, 0xf03a27e8u, 0xee80bf86u, 0x18562d28u);
    // Any one bit of the input flips any one bit of the hash half of the time.
    uint bit = 1u << uint(8.0 * p.y + 16.0);
    uint flips = 0u;
    for (uint i = 0u; i < 1024u; i++) {
        uint n = i * 7919u;
        uint changed = hashUint3(uvec3(n, 0u, 1u)) ^ hashUint3(uvec3(n ^ bit, 0u, 1u));
        flips += changed >> uint(8.0 * p.z + 16.0) & 1u;
    }
    if (abs(float(flips) - 512.0) > 100.0) return false;
    return hashUint3(uvec3(ivec3(5, int(floor(p.x)), -9))) == KNOWN[column(p)];
}

//! hash11(floor(p.x))
bool holds(vec3 p, float value) {
    const float KNOWN[4] = float[](7268527.0, 11612167.0, 9620015.0, 14351555.0);
    STATISTICS(vec3, hash11(floor(dot(at, vec3(1, 64, 4096)))), 0.0, 1.0, 0.5, 0.289)
    float minusZero = uintBitsToFloat(floatBitsToUint(p.x) & 0x80000000u);
    if (hash11(minusZero) != hash11(0.0)) return false;
    return value * 16777216.0 == KNOWN[column(p)];
}

//! hash12(floor(p.x))
bool holds(vec3 p, vec2 value) {
    const vec2 KNOWN[4] = vec2[](
        vec2(7268527, 2194773), vec2(11612167, 644096),
        vec2(9620015, 13882015), vec2(14351555, 15520019));
    // This spread needs components that are independent.
    const vec2 MIX = vec2(1, -1);
    STATISTICS(vec3, dot(hash12(floor(dot(at, vec3(1, 64, 4096)))), MIX), -1.0, 1.0, 0.0, 0.408)
    return value * 16777216.0 == KNOWN[column(p)];
}

//! hash13(floor(p.x))
bool holds(vec3 p, vec3 value) {
    const vec3 KNOWN[4] = vec3[](
        vec3(7268527, 2194773, 16493226), vec3(11612167, 644096, 1099078),
        vec3(9620015, 13882015, 5557578), vec3(14351555, 15520019, 8563843));
    const vec3 MIX = vec3(1, -2, 1);
    STATISTICS(vec3, dot(hash13(floor(dot(at, vec3(1, 64, 4096)))), MIX), -2.0, 2.0, 0.0, 0.707)
    return value * 16777216.0 == KNOWN[column(p)];
}

//! hash21(vec2(floor(p.x), -0.375))
bool holds(vec3 p, float value) {
    const float KNOWN[4] = float[](10023420.0, 1297494.0, 4988207.0, 14382451.0);
    STATISTICS(vec3, hash21(floor(at.xy + 200.0 * floor(at.z))), 0.0, 1.0, 0.5, 0.289)
    float minusZero = uintBitsToFloat(floatBitsToUint(p.x) & 0x80000000u);
    if (hash21(vec2(minusZero)) != hash21(vec2(0.0))) return false;
    return value * 16777216.0 == KNOWN[column(p)];
}

//! hash22(vec2(floor(p.x), -0.375))
bool holds(vec3 p, vec2 value) {
    const vec2 KNOWN[4] = vec2[](
        vec2(10023420, 11384018), vec2(1297494, 10378692),
        vec2(4988207, 4014752), vec2(14382451, 9214616));
    const vec2 MIX = vec2(1, -1);
    STATISTICS(vec3, dot(hash22(floor(at.xy + 200.0 * floor(at.z))), MIX), -1.0, 1.0, 0.0, 0.408)
    return value * 16777216.0 == KNOWN[column(p)];
}

//! hash23(vec2(floor(p.x), -0.375))
bool holds(vec3 p, vec3 value) {
    const vec3 KNOWN[4] = vec3[](
        vec3(10023420, 11384018, 13945749), vec3(1297494, 10378692, 3245888),
        vec3(4988207, 4014752, 11435099), vec3(14382451, 9214616, 8031248));
    const vec3 MIX = vec3(1, -2, 1);
    STATISTICS(vec3, dot(hash23(floor(at.xy + 200.0 * floor(at.z))), MIX), -2.0, 2.0, 0.0, 0.707)
    return value * 16777216.0 == KNOWN[column(p)];
}

//! hash31(vec3(1000000.0, floor(p.x), -3.0))
bool holds(vec3 p, float value) {
    const float KNOWN[4] = float[](1517452.0, 14679773.0, 14674412.0, 2755901.0);
    STATISTICS(vec3, hash31(floor(at)), 0.0, 1.0, 0.5, 0.289)
    float minusZero = uintBitsToFloat(floatBitsToUint(p.x) & 0x80000000u);
    if (hash31(vec3(minusZero)) != hash31(vec3(0.0))) return false;
    return value * 16777216.0 == KNOWN[column(p)];
}

//! hash32(vec3(1000000.0, floor(p.x), -3.0))
bool holds(vec3 p, vec2 value) {
    const vec2 KNOWN[4] = vec2[](
        vec2(1517452, 15601766), vec2(14679773, 7481916),
        vec2(14674412, 9178886), vec2(2755901, 5166551));
    const vec2 MIX = vec2(1, -1);
    STATISTICS(vec3, dot(hash32(floor(at)), MIX), -1.0, 1.0, 0.0, 0.408)
    return value * 16777216.0 == KNOWN[column(p)];
}

//! hash33(vec3(1000000.0, floor(p.x), -3.0))
bool holds(vec3 p, vec3 value) {
    const vec3 KNOWN[4] = vec3[](
        vec3(1517452, 15601766, 11516571), vec3(14679773, 7481916, 13961599),
        vec3(14674412, 9178886, 14212203), vec3(2755901, 5166551, 7286741));
    const vec3 MIX = vec3(1, -2, 1);
    STATISTICS(vec3, dot(hash33(floor(at)), MIX), -2.0, 2.0, 0.0, 0.707)
    return value * 16777216.0 == KNOWN[column(p)];
}

//! signedHash11(p.x)
float expected(vec3 p) { return 2.0 * hash11(p.x) - 1.0; }
bool holds(vec3 p, float value) {
    STATISTICS(vec3, signedHash11(dot(at, vec3(1, 64, 4096))), -1.0, 1.0, 0.0, 0.577)
    return true;
}

//! signedHash21(p)
float expected(vec2 p) { return 2.0 * hash21(p) - 1.0; }
bool holds(vec2 p, float value) {
    STATISTICS(vec2, signedHash21(at), -1.0, 1.0, 0.0, 0.577)
    return true;
}

//! signedHash22(p)
vec2 expected(vec2 p) { return 2.0 * hash22(p) - 1.0; }
bool holds(vec2 p, vec2 value) {
    STATISTICS(vec2, signedHash22(at).y, -1.0, 1.0, 0.0, 0.577)
    return true;
}

//! signedHash31(p)
float expected(vec3 p) { return 2.0 * hash31(p) - 1.0; }
bool holds(vec3 p, float value) {
    STATISTICS(vec3, signedHash31(at), -1.0, 1.0, 0.0, 0.577)
    return true;
}

//! signedHash33(p)
vec3 expected(vec3 p) { return 2.0 * hash33(p) - 1.0; }
bool holds(vec3 p, vec3 value) {
    STATISTICS(vec3, signedHash33(at).z, -1.0, 1.0, 0.0, 0.577)
    return true;
}

//! hashDirection2D(p)
bool holds(vec2 p, vec2 value) {
    // Along any axis, the shadow of a random direction has the same spread.
    STATISTICS(vec2, dot(hashDirection2D(at), normalize(p)), -1.001, 1.001, 0.0, 0.707)
    return abs(length(value) - 1.0) < 1e-3;
}

//! hashDirection(p)
bool holds(vec3 p, vec3 value) {
    // Along any axis, the shadow of a random direction has the same spread.
    STATISTICS(vec3, dot(hashDirection(at), normalize(p)), -1.001, 1.001, 0.0, 0.577)
    return abs(length(value) - 1.0) < 1e-3;
}

//! valueNoise2D(3.0 * p)
bool holds(vec2 p, float value) {
    STATISTICS(vec2, valueNoise2D(at), 0.0, 1.0, 0.5, 0.23)
    CONTINUOUS(vec2, valueNoise2D(at), 2.5)
    vec2 node = floor(9.0 * p);
    return abs(valueNoise2D(node) - hash21(node)) < 1e-6;
}

//! gradientNoise2D(3.0 * p)
bool holds(vec2 p, float value) {
    STATISTICS(vec2, gradientNoise2D(at), -1.0, 1.0, 0.0, 0.31)
    CONTINUOUS(vec2, gradientNoise2D(at), 3.0)
    return abs(gradientNoise2D(floor(9.0 * p))) < 1e-6;
}

//! simplexNoise2D(3.0 * p)
bool holds(vec2 p, float value) {
    STATISTICS(vec2, simplexNoise2D(at), -1.0, 1.0, 0.0, 0.47)
    CONTINUOUS(vec2, simplexNoise2D(at), 8.0)
    return true;
}

//! valueNoiseWithDerivative2D(p)
bool holds(vec2 p, vec3 value) {
    if (abs(value.x - valueNoise2D(p)) > 1e-5) return false;
    vec2 slopes = vec2(0.0);
    DIFFERENCES(vec2, valueNoise2D(at))
    return distance(value.yz, slopes) < 0.01;
}

//! gradientNoiseWithDerivative2D(p)
bool holds(vec2 p, vec3 value) {
    if (abs(value.x - gradientNoise2D(p)) > 1e-5) return false;
    vec2 slopes = vec2(0.0);
    DIFFERENCES(vec2, gradientNoise2D(at))
    return distance(value.yz, slopes) < 0.01;
}

//! simplexNoiseWithDerivative2D(p)
bool holds(vec2 p, vec3 value) {
    if (abs(value.x - simplexNoise2D(p)) > 1e-5) return false;
    vec2 slopes = vec2(0.0);
    DIFFERENCES(vec2, simplexNoise2D(at))
    return distance(value.yz, slopes) < 0.01;
}

//! periodicNoise2D(p, vec2(3.0, 7.0))
bool holds(vec2 p, float value) {
    const vec2 PERIOD = vec2(3.0, 7.0);
    CONTINUOUS(vec2, periodicNoise2D(at, PERIOD), 3.0)
    if (abs(periodicNoise2D(p, vec2(0.0)) - gradientNoise2D(p)) > 1e-5) return false;
    if (abs(periodicNoise2D(abs(p), vec2(3.0)) - gradientNoise2D(abs(p))) > 1e-5) return false;
    return abs(periodicNoise2D(p + PERIOD * floor(4.0 * p.yx), PERIOD) - value) < 1e-4;
}

//! periodicSimplexNoise2D(p, vec2(3.0, 4.0), 0.7)
bool holds(vec2 p, vec3 value) {
    const vec2 PERIOD = vec2(3.0, 4.0);
    vec2 tile = PERIOD * floor(4.0 * p.yx);
    if (distance(periodicSimplexNoise2D(p + tile, PERIOD, 0.7), value) > 1e-3) return false;
    // Half a turn reverses every slope.
    if (distance(periodicSimplexNoise2D(p, PERIOD, 0.7 + PI), -value) > 1e-3) return false;
    CONTINUOUS(vec2, periodicSimplexNoise2D(at, PERIOD, 0.7).x, 8.0)
    STATISTICS(vec2, periodicSimplexNoise2D(at, vec2(0.0), 2.0).x, -1.0, 1.0, 0.0, 0.47)
    vec2 slopes = vec2(0.0);
    DIFFERENCES(vec2, periodicSimplexNoise2D(at, PERIOD, 0.7).x)
    return distance(value.yz, slopes) < 0.01;
}

//! curlNoise2D(p)
bool holds(vec2 p, vec2 value) {
    STATISTICS(vec2, curlNoise2D(at).x, -6.0, 6.0, 0.0, 0.89)
    mat2 slopes = mat2(0.0);
    DIFFERENCES(vec2, curlNoise2D(at))
    float divergence = slopes[0][0] + slopes[1][1];
    return abs(divergence) < 0.03;
}

//! fbm2D(p, 5)
bool holds(vec2 p, float value) {
    STATISTICS(vec2, fbm2D(at, 3), -1.0, 1.0, 0.0, 0.20)
    CONTINUOUS(vec2, fbm2D(at, 3), 5.0)
    // The fifth octave is one part in 31, and too few octaves count as one.
    if (abs(31.0 * value - 30.0 * fbm2D(p, 4)) > 1.0) return false;
    return abs(fbm2D(p, 0) - gradientNoise2D(p)) < 1e-5;
}

//! fractalNoise2D(p, 4, 2.5, 0.7)
bool holds(vec2 p, float value) {
    // Four independent octaves of equal weight have half the spread of one.
    STATISTICS(vec2, fractalNoise2D(at, 4, 1.3, 1.0), -1.0, 1.0, 0.0, 0.15)
    if (abs(fractalNoise2D(p, 4, 2.5, 0.0) - gradientNoise2D(p)) > 1e-5) return false;
    // Doubling the lacunarity does to the second octave what doubling `p` does.
    float finer = 2.0 * fractalNoise2D(p, 2, 3.0, 1.0) - gradientNoise2D(p);
    float zoomed = 2.0 * fractalNoise2D(2.0 * p, 2, 1.5, 1.0) - gradientNoise2D(2.0 * p);
    if (abs(finer - zoomed) > 1e-4) return false;
    return abs(fractalNoise2D(p, 3, 2.0, 0.5) - fbm2D(p, 3)) < 1e-5;
}

//! turbulence2D(p, 4)
bool holds(vec2 p, float value) {
    STATISTICS(vec2, turbulence2D(at, 3), 0.0, 1.0, 0.25, 0.11)
    CONTINUOUS(vec2, turbulence2D(at, 3), 5.0)
    if (value < abs(fbm2D(p, 4)) - 1e-5) return false;
    return abs(turbulence2D(p, 1) - abs(gradientNoise2D(p))) < 1e-5;
}

//! ridgedFbm2D(p, 4)
bool holds(vec2 p, float value) {
    STATISTICS(vec2, ridgedFbm2D(at, 3), 0.0, 1.0, 0.59, 0.16)
    CONTINUOUS(vec2, ridgedFbm2D(at, 3), 10.0)
    return abs(ridgedFbm2D(floor(9.0 * p), 1) - 1.0) < 1e-5;
}

//! voronoi2D(20.0 * p, 1.0).second
bool holds(vec2 p, float value) {
    p *= 20.0;
    // At these points the second site is two cells away, along each axis in turn.
    const vec2 RARE[2] = vec2[](vec2(-33.98, -9.88), vec2(46.21, -22.00));
    if (p.x > 30.0) {
        p = RARE[int(p.x) % 2];
        value = voronoi2D(p, 1.0).second;
    }
    SEARCH_2D(hash22, 1.0)
    Voronoi2D region = voronoi2D(p, 1.0);
    if (abs(value - distance(point, runnerUp)) > 1e-4) return false;
    if (abs(region.nearest - distance(point, site)) > 1e-4) return false;
    return edge < 1e-4 || (distance(region.site, site.xy) < 1e-4 && region.cell == floor(site.xy));
}

//! voronoi2D(20.0 * p, 0.6).second
bool holds(vec2 p, float value) {
    p *= 20.0;
    SEARCH_2D(hash22, 0.6)
    Voronoi2D region = voronoi2D(p, 0.6);
    if (abs(value - distance(point, runnerUp)) > 1e-4) return false;
    if (abs(region.nearest - distance(point, site)) > 1e-4) return false;
    return edge < 1e-4 || (distance(region.site, site.xy) < 1e-4 && region.cell == floor(site.xy));
}

//! worleyNoise2D(20.0 * p)
float expected(vec2 p) {
    p *= 20.0;
    SEARCH_2D(hash22, 1.0)
    return distance(point, site);
}

//! voronoiEdge2D(20.0 * p, 1.0)
float expected(vec2 p) {
    p *= 20.0;
    SEARCH_2D(hash22, 1.0)
    return edge;
}

//! voronoiEdge2D(p, 0.0)
float expected(vec2 p) {
    vec2 gap = abs(p - round(p));
    return min(gap.x, gap.y);
}

//! voronoise2D(p, 1.0, 1.0)
bool holds(vec2 p, float value) {
    STATISTICS(vec2, voronoise2D(at, 1.0, 1.0), 0.0, 1.0, 0.5, 0.19)
    CONTINUOUS(vec2, voronoise2D(at, 1.0, 1.0), 2.5)
    return value >= 0.0 && value <= 1.0;
}

//! voronoise2D(3.0 * p, 0.8, 0.0)
bool holds(vec2 p, float value) {
    // Away from borders it is flat, with the value that it has at the region's site.
    Voronoi2D region = voronoi2D(3.0 * p, 0.8);
    if (region.second - region.nearest < 0.15) return true;
    return abs(voronoise2D(region.site, 0.8, 0.0) - value) < 1e-3;
}

//! waveletNoise2D(3.0 * p, 0.4)
bool holds(vec2 p, float value) {
    STATISTICS(vec2, waveletNoise2D(at, 0.4), -1.001, 1.001, 0.0, 0.55)
    CONTINUOUS(vec2, waveletNoise2D(at, 0.4), 10.0)
    // A node has one wavelet, whose wavelength of 1 makes its Laplacian -TAU^2 times itself.
    vec2 node = floor(9.0 * p);
    float middle = waveletNoise2D(node, 0.4);
    float laplacian = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 at = node + (i % 2 == 0 ? 1.0 : -1.0) / 256.0 * along(p, i / 2);
        laplacian += (waveletNoise2D(at, 0.4) - middle) * 65536.0;
    }
    if (abs(laplacian / (TAU * TAU) + middle) > 0.05) return false;
    return abs(waveletNoise2D(3.0 * p, 0.4 + PI) + value) < 1e-3;
}

//! valueNoise(3.0 * p)
bool holds(vec3 p, float value) {
    STATISTICS(vec3, valueNoise(at), 0.0, 1.0, 0.5, 0.20)
    CONTINUOUS(vec3, valueNoise(at), 2.5)
    vec3 node = floor(9.0 * p);
    return abs(valueNoise(node) - hash31(node)) < 1e-6;
}

//! gradientNoise(3.0 * p)
bool holds(vec3 p, float value) {
    STATISTICS(vec3, gradientNoise(at), -1.0, 1.0, 0.0, 0.22)
    CONTINUOUS(vec3, gradientNoise(at), 3.0)
    return abs(gradientNoise(floor(9.0 * p))) < 1e-6;
}

//! simplexNoise(3.0 * p)
bool holds(vec3 p, float value) {
    STATISTICS(vec3, simplexNoise(at), -1.0, 1.0, 0.0, 0.39)
    CONTINUOUS(vec3, simplexNoise(at), 8.0)
    return true;
}

//! valueNoiseWithDerivative(p)
bool holds(vec3 p, vec4 value) {
    if (abs(value.x - valueNoise(p)) > 1e-5) return false;
    vec3 slopes = vec3(0.0);
    DIFFERENCES(vec3, valueNoise(at))
    return distance(value.yzw, slopes) < 0.01;
}

//! gradientNoiseWithDerivative(p)
bool holds(vec3 p, vec4 value) {
    if (abs(value.x - gradientNoise(p)) > 1e-5) return false;
    vec3 slopes = vec3(0.0);
    DIFFERENCES(vec3, gradientNoise(at))
    return distance(value.yzw, slopes) < 0.01;
}

//! simplexNoiseWithDerivative(p)
bool holds(vec3 p, vec4 value) {
    if (abs(value.x - simplexNoise(p)) > 1e-5) return false;
    vec3 slopes = vec3(0.0);
    DIFFERENCES(vec3, simplexNoise(at))
    return distance(value.yzw, slopes) < 0.01;
}

//! periodicNoise(p, vec3(3.0, 7.0, 1.0))
bool holds(vec3 p, float value) {
    const vec3 PERIOD = vec3(3.0, 7.0, 1.0);
    CONTINUOUS(vec3, periodicNoise(at, PERIOD), 3.0)
    if (abs(periodicNoise(p, vec3(0.0)) - gradientNoise(p)) > 1e-5) return false;
    if (abs(periodicNoise(abs(p), vec3(3.0)) - gradientNoise(abs(p))) > 1e-5) return false;
    return abs(periodicNoise(p + PERIOD * floor(4.0 * p.yzx), PERIOD) - value) < 1e-4;
}

//! periodicSimplexNoise(p, vec3(3.0, 2.0, 5.0), 0.7)
bool holds(vec3 p, vec4 value) {
    const vec3 PERIOD = vec3(3.0, 2.0, 5.0);
    vec3 tile = PERIOD * floor(4.0 * p.yzx);
    if (distance(periodicSimplexNoise(p + tile, PERIOD, 0.7), value) > 1e-3) return false;
    // Half a turn reverses every slope.
    if (distance(periodicSimplexNoise(p, PERIOD, 0.7 + PI), -value) > 1e-3) return false;
    CONTINUOUS(vec3, periodicSimplexNoise(at, PERIOD, 0.7).x, 8.0)
    STATISTICS(vec3, periodicSimplexNoise(at, vec3(0.0), 2.0).x, -1.0, 1.0, 0.0, 0.39)
    vec3 slopes = vec3(0.0);
    DIFFERENCES(vec3, periodicSimplexNoise(at, PERIOD, 0.7).x)
    return distance(value.yzw, slopes) < 0.01;
}

//! curlNoise(p)
bool holds(vec3 p, vec3 value) {
    STATISTICS(vec3, curlNoise(at).x, -6.0, 6.0, 0.0, 0.81)
    mat3 slopes = mat3(0.0);
    DIFFERENCES(vec3, curlNoise(at))
    float divergence = slopes[0][0] + slopes[1][1] + slopes[2][2];
    return abs(divergence) < 0.03;
}

//! fbm(p, 5)
bool holds(vec3 p, float value) {
    STATISTICS(vec3, fbm(at, 3), -1.0, 1.0, 0.0, 0.14)
    CONTINUOUS(vec3, fbm(at, 3), 5.0)
    // The fifth octave is one part in 31, and too few octaves count as one.
    if (abs(31.0 * value - 30.0 * fbm(p, 4)) > 1.0) return false;
    return abs(fbm(p, 0) - gradientNoise(p)) < 1e-5;
}

//! fractalNoise(p, 4, 2.5, 0.7)
bool holds(vec3 p, float value) {
    // Four independent octaves of equal weight have half the spread of one.
    STATISTICS(vec3, fractalNoise(at, 4, 1.3, 1.0), -1.0, 1.0, 0.0, 0.11)
    if (abs(fractalNoise(p, 4, 2.5, 0.0) - gradientNoise(p)) > 1e-5) return false;
    // Doubling the lacunarity does to the second octave what doubling `p` does.
    float finer = 2.0 * fractalNoise(p, 2, 3.0, 1.0) - gradientNoise(p);
    float zoomed = 2.0 * fractalNoise(2.0 * p, 2, 1.5, 1.0) - gradientNoise(2.0 * p);
    if (abs(finer - zoomed) > 1e-4) return false;
    return abs(fractalNoise(p, 3, 2.0, 0.5) - fbm(p, 3)) < 1e-5;
}

//! turbulence(p, 4)
bool holds(vec3 p, float value) {
    STATISTICS(vec3, turbulence(at, 3), 0.0, 1.0, 0.18, 0.08)
    CONTINUOUS(vec3, turbulence(at, 3), 5.0)
    if (value < abs(fbm(p, 4)) - 1e-5) return false;
    return abs(turbulence(p, 1) - abs(gradientNoise(p))) < 1e-5;
}

//! ridgedFbm(p, 4)
bool holds(vec3 p, float value) {
    STATISTICS(vec3, ridgedFbm(at, 3), 0.0, 1.0, 0.69, 0.13)
    CONTINUOUS(vec3, ridgedFbm(at, 3), 10.0)
    return abs(ridgedFbm(floor(9.0 * p), 1) - 1.0) < 1e-5;
}

//! voronoi(20.0 * p, 1.0).second
bool holds(vec3 p, float value) {
    p *= 20.0;
    // At these points the second site is two cells away, along each axis in turn.
    const vec3 RARE[3] = vec3[](
        vec3(-28.99, 10.52, 59.08), vec3(42.27, -22.92, 42.35), vec3(4.33, -22.87, -31.00));
    if (p.x > 30.0) {
        p = RARE[int(p.x) % 3];
        value = voronoi(p, 1.0).second;
    }
    SEARCH_3D(hash33, 1.0)
    Voronoi region = voronoi(p, 1.0);
    if (abs(value - distance(point, runnerUp)) > 1e-4) return false;
    if (abs(region.nearest - distance(point, site)) > 1e-4) return false;
    return edge < 1e-4 || (distance(region.site, site) < 1e-4 && region.cell == floor(site));
}

//! voronoi(20.0 * p, 0.6).second
bool holds(vec3 p, float value) {
    p *= 20.0;
    SEARCH_3D(hash33, 0.6)
    Voronoi region = voronoi(p, 0.6);
    if (abs(value - distance(point, runnerUp)) > 1e-4) return false;
    if (abs(region.nearest - distance(point, site)) > 1e-4) return false;
    return edge < 1e-4 || (distance(region.site, site) < 1e-4 && region.cell == floor(site));
}

//! worleyNoise(20.0 * p)
float expected(vec3 p) {
    p *= 20.0;
    SEARCH_3D(hash33, 1.0)
    return distance(point, site);
}

//! voronoiEdge(20.0 * p, 1.0)
float expected(vec3 p) {
    p *= 20.0;
    SEARCH_3D(hash33, 1.0)
    return edge;
}

//! voronoiEdge(p, 0.0)
float expected(vec3 p) {
    vec3 gap = abs(p - round(p));
    return min(gap.x, min(gap.y, gap.z));
}

//! voronoise(p, 1.0, 1.0)
bool holds(vec3 p, float value) {
    CONTINUOUS(vec3, voronoise(at, 1.0, 1.0), 2.5)
    return value >= 0.0 && value <= 1.0;
}

//! voronoise(3.0 * p, 0.8, 0.0)
bool holds(vec3 p, float value) {
    // Away from borders it is flat, with the value that it has at the region's site.
    Voronoi region = voronoi(3.0 * p, 0.8);
    if (region.second - region.nearest < 0.15) return true;
    return abs(voronoise(region.site, 0.8, 0.0) - value) < 1e-3;
}

//! waveletNoise(3.0 * p, 0.4)
bool holds(vec3 p, float value) {
    STATISTICS(vec3, waveletNoise(at, 0.4), -1.001, 1.001, 0.0, 0.49)
    CONTINUOUS(vec3, waveletNoise(at, 0.4), 10.0)
    // A node has one wavelet, whose wavelength of 1 makes its Laplacian -TAU^2 times itself.
    vec3 node = floor(9.0 * p);
    float middle = waveletNoise(node, 0.4);
    float laplacian = 0.0;
    for (int i = 0; i < 6; i++) {
        vec3 at = node + (i % 2 == 0 ? 1.0 : -1.0) / 256.0 * along(p, i / 2);
        laplacian += (waveletNoise(at, 0.4) - middle) * 65536.0;
    }
    if (abs(laplacian / (TAU * TAU) + middle) > 0.05) return false;
    return abs(waveletNoise(3.0 * p, 0.4 + PI) + value) < 1e-3;
}

//! gerstnerWave(p, vec2(0.8, 0.6), 1.5, 0.7, 0.3)
bool holds(vec2 p, vec3 value) {
    const vec2 DIRECTION = vec2(0.8, 0.6);
    // Waves of 1.5 m travel at 1.5304 m/s in deep water.
    vec3 later = gerstnerWave(p + 1.5304 * DIRECTION, DIRECTION, 1.5, 0.7, 1.3);
    vec3 beside = gerstnerWave(p + 1.5 * DIRECTION + vec2(-0.6, 0.8), DIRECTION, 1.5, 0.7, 0.3);
    // Water goes round an upright circle, forwards at the top.
    vec3 soon = gerstnerWave(p, DIRECTION, 1.5, 0.7, 0.31);
    vec3 axle = normalize(cross(value, soon));
    return distance(later, value) < 1e-3 && distance(beside, value) < 1e-4
        && abs(length(value) - 0.7 * 1.5 / TAU) < 1e-4 && distance(axle, vec3(0.6, 0, -0.8)) < 1e-2;
}

//! gerstnerNormal(p, vec2(0.8, 0.6), 1.5, 0.7, 0.3)
vec3 water(vec2 p) { return vec3(p.x, 0.0, p.y) + gerstnerWave(p, vec2(0.8, 0.6), 1.5, 0.7, 0.3); }
vec3 expected(vec2 p) {
    const vec2 STEP = vec2(2e-3, 0.0);
    vec3 alongX = water(p + STEP) - water(p - STEP);
    return normalize(cross(water(p + STEP.yx) - water(p - STEP.yx), alongX));
}

//! gerstnerNormal(p, vec2(1.0, 0.0), 1.0, 1.0, 0.0)
bool holds(vec2 p, vec3 value) { return abs(length(value) - 1.0) < 1e-4 && value.y > -1e-3; }
