//! Hashes, noise and water waves. The hashes use integer arithmetic, so a pattern is the same on
//! every GPU and as good at negative coordinates as at positive ones.
//!
//! The digits in a name such as `hash21` count what goes in and then what comes out: it makes one
//! number of two. Noise has features about one unit wide, so multiply `p` to make them smaller.

/// Scrambles the bits of `n`, with the finalizer of Austin Appleby's MurmurHash3. No two numbers
/// have the same hash. For a stream of random bits, feed each result back in.
uint hashUint(uint n) {
    // Without an offset, zero would be its own hash.
    uint bits = n + 0x9e3779b9u;
    bits = (bits ^ (bits >> 16u)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13u)) * 0xc2b2ae35u;
    return bits ^ (bits >> 16u);
}

/// 32 random bits for the two numbers in `n`, such as a pixel's coordinates.
uint hashUint2(uvec2 n) {
    return hashUint(hashUint(n.x) + n.y);
}

/// 32 random bits for the three numbers in `n`, such as a pixel's coordinates and a frame.
uint hashUint3(uvec3 n) {
    return hashUint(hashUint2(n.xy) + n.z);
}

// The bits of `x`, but zero for -0 and for subnormal numbers, which GPUs need not preserve.
uint libHashKey(float x) {
    uint bits = floatBitsToUint(x);
    return (bits & 0x7f800000u) == 0u ? 0u : bits;
}

uint libHashBits1(float x) {
    return hashUint(libHashKey(x));
}

uint libHashBits2(vec2 p) {
    return hashUint2(uvec2(libHashKey(p.x), libHashKey(p.y)));
}

uint libHashBits3(vec3 p) {
    return hashUint3(uvec3(libHashKey(p.x), libHashKey(p.y), libHashKey(p.z)));
}

// A float holds 24 bits without rounding, so this never reaches 1.
float libHashFraction(uint bits) {
    return float(bits >> 8u) * (1.0 / 16777216.0);
}

vec2 libHashFractions2(uint bits) {
    return vec2(libHashFraction(bits), libHashFraction(hashUint(bits)));
}

vec3 libHashFractions3(uint bits) {
    return vec3(libHashFraction(bits), libHashFractions2(hashUint(bits)));
}

/// A random number from 0 up to, but not including, 1. Every bit of `x` counts, so pass `floor(x)`
/// for one number to each cell.
/// Example: hash11(floor(8.0 * p.x))
float hash11(float x) {
    return libHashFraction(libHashBits1(x));
}

/// Two random numbers from 0 to 1 for `x`.
vec2 hash12(float x) {
    return libHashFractions2(libHashBits1(x));
}

/// Three random numbers from 0 to 1 for `x`, such as a color for an index.
vec3 hash13(float x) {
    return libHashFractions3(libHashBits1(x));
}

/// A random number from 0 to 1 for the point `p`.
/// Example: hash21(floor(8.0 * p))
float hash21(vec2 p) {
    return libHashFraction(libHashBits2(p));
}

/// Two random numbers from 0 to 1 for the point `p`.
vec2 hash22(vec2 p) {
    return libHashFractions2(libHashBits2(p));
}

/// Three random numbers from 0 to 1 for the point `p`.
vec3 hash23(vec2 p) {
    return libHashFractions3(libHashBits2(p));
}

/// A random number from 0 to 1 for the point `p`.
/// Example: hash31(floor(8.0 * p))
float hash31(vec3 p) {
    return libHashFraction(libHashBits3(p));
}

/// Two random numbers from 0 to 1 for the point `p`.
vec2 hash32(vec3 p) {
    return libHashFractions2(libHashBits3(p));
}

/// Three random numbers from 0 to 1 for the point `p`.
vec3 hash33(vec3 p) {
    return libHashFractions3(libHashBits3(p));
}

/// A random number from -1 to 1 for `x`.
float signedHash11(float x) {
    return 2.0 * hash11(x) - 1.0;
}

/// A random number from -1 to 1 for the point `p`.
float signedHash21(vec2 p) {
    return 2.0 * hash21(p) - 1.0;
}

/// Two random numbers from -1 to 1 for the point `p`.
vec2 signedHash22(vec2 p) {
    return 2.0 * hash22(p) - 1.0;
}

/// A random number from -1 to 1 for the point `p`.
float signedHash31(vec3 p) {
    return 2.0 * hash31(p) - 1.0;
}

/// Three random numbers from -1 to 1 for the point `p`.
vec3 signedHash33(vec3 p) {
    return 2.0 * hash33(p) - 1.0;
}

// Maps the square from -1 to 1 onto the unit sphere, keeping areas in proportion.
vec3 libNoiseOnSphere(vec2 square) {
    vec2 around = sqrt(max(1.0 - square.y * square.y, 0.0)) * libHeading(PI * square.x);
    return vec3(around.x, square.y, around.y);
}

/// A random unit vector for the point `p`. All directions are equally likely.
vec2 hashDirection2D(vec2 p) {
    return libHeading(PI * signedHash21(p));
}

/// A random unit vector for the point `p`. All directions are equally likely.
vec3 hashDirection(vec3 p) {
    return libNoiseOnSphere(2.0 * hash32(p) - 1.0);
}

// Wraps a multiple of a half into one period, on each axis whose period is not 0. The quarter keeps
// the quotient clear of whole numbers, where a GPU's inexact division could fall on either side.
vec3 libNoiseWrap(vec3 node, vec3 period) {
    return node - period * floor((node + 0.25) / max(period, vec3(1.0)));
}

vec2 libNoiseWrap2D(vec2 node, vec2 period) {
    return libNoiseWrap(vec3(node, 0.0), vec3(period, 0.0)).xy;
}

// The share that a corner of a cell has at `offset` from it, and then the gradient of that share.
// Ken Perlin's quintic has neither slope nor curvature at its ends, which hides the cell's borders.
vec4 libNoiseShare(vec3 offset) {
    vec3 t = 1.0 - abs(offset);
    vec3 fade = t * t * t * (10.0 + t * (6.0 * t - 15.0));
    vec3 slope = -30.0 * t * t * offset * abs(offset);
    return vec4(fade.x * fade.y * fade.z, slope * fade.yzx * fade.zxy);
}

vec3 libNoiseShare2D(vec2 offset) {
    return libNoiseShare(vec3(offset, 0.0)).xyz;
}

/// `valueNoise2D` at `p`, and then its derivatives along x and y.
vec3 valueNoiseWithDerivative2D(vec2 p) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 node = floor(p) + libCubeCorner(i).xy;
        sum += hash21(node) * libNoiseShare2D(p - node);
    }
    return sum;
}

/// `valueNoise` at `p`, and then its derivatives along x, y and z.
vec4 valueNoiseWithDerivative(vec3 p) {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 8; i++) {
        vec3 node = floor(p) + libCubeCorner(i);
        sum += hash31(node) * libNoiseShare(p - node);
    }
    return sum;
}

/// Smooth noise from 0 to 1 that equals `hash21` where the coordinates of `p` are whole numbers.
/// It is the cheapest kind, and the one whose grid shows most.
/// Example: valueNoise2D(4.0 * p)
float valueNoise2D(vec2 p) {
    return valueNoiseWithDerivative2D(p).x;
}

/// Smooth noise from 0 to 1 that equals `hash31` where the coordinates of `p` are whole numbers.
/// Example: valueNoise(4.0 * p)
float valueNoise(vec3 p) {
    return valueNoiseWithDerivative(p).x;
}

// Gradient noise and its derivative. The sum is greatest in the middle of a cell whose slopes all
// point there, where it is half the cell's diagonal.
vec3 libGradientNoise2D(vec2 p, vec2 period) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 node = floor(p) + libCubeCorner(i).xy;
        vec2 slope = hashDirection2D(libNoiseWrap2D(node, period));
        vec3 share = libNoiseShare2D(p - node);
        sum += dot(slope, p - node) * share + vec3(0.0, share.x * slope);
    }
    return sum * (2.0 / sqrt(2.0));
}

vec4 libGradientNoise(vec3 p, vec3 period) {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 8; i++) {
        vec3 node = floor(p) + libCubeCorner(i);
        vec3 slope = hashDirection(libNoiseWrap(node, period));
        vec4 share = libNoiseShare(p - node);
        sum += dot(slope, p - node) * share + vec4(0.0, share.x * slope);
    }
    return sum * (2.0 / sqrt(3.0));
}

/// Perlin noise, from -1 to 1. Where the coordinates of `p` are whole numbers it is zero, and rises
/// in a random direction.
/// Example: gradientNoise2D(4.0 * p)
float gradientNoise2D(vec2 p) {
    return libGradientNoise2D(p, vec2(0.0)).x;
}

/// Perlin noise, from -1 to 1. Where the coordinates of `p` are whole numbers it is zero, and rises
/// in a random direction.
/// Example: gradientNoise(4.0 * p)
float gradientNoise(vec3 p) {
    return libGradientNoise(p, vec3(0.0)).x;
}

/// `gradientNoise2D` at `p`, and then its derivatives along x and y.
vec3 gradientNoiseWithDerivative2D(vec2 p) {
    return libGradientNoise2D(p, vec2(0.0));
}

/// `gradientNoise` at `p`, and then its derivatives along x, y and z.
vec4 gradientNoiseWithDerivative(vec3 p) {
    return libGradientNoise(p, vec3(0.0));
}

/// Perlin noise, from -1 to 1, that tiles. `period` is a whole number for each axis, or 0 for an
/// axis along which it does not repeat.
/// Example: periodicNoise2D(4.0 * p, vec2(3.0, 3.0))
float periodicNoise2D(vec2 p, vec2 period) {
    return libGradientNoise2D(p, period).x;
}

/// Perlin noise, from -1 to 1, that tiles. `period` is a whole number for each axis, or 0 for an
/// axis along which it does not repeat. With time as one axis, it makes an animation that loops.
/// Example: periodicNoise(4.0 * p, vec3(3.0, 3.0, 0.0))
float periodicNoise(vec3 p, vec3 period) {
    return libGradientNoise(p, period).x;
}

// A ramp of `slope` through a corner of a simplex, faded out before the opposite side, and then its
// derivative. `reachSquared` is the square of the simplex's least height.
vec4 libSimplexRamp(vec3 offset, vec3 slope, float reachSquared) {
    float fade = max(1.0 - dot(offset, offset) / reachSquared, 0.0);
    float height = dot(slope, offset);
    vec3 derivative = fade * slope - (8.0 / reachSquared) * height * offset;
    return fade * fade * fade * vec4(fade * height, derivative);
}

/// Simplex noise, from -1 to 1, that tiles and swirls, and then its derivatives along x and y. It
/// follows the psrdnoise of Stefan Gustavson and Ian McEwan. `period` is a whole number for x and
/// an even one for y, or 0 for an axis along which it does not repeat. `angle` turns every slope:
/// raise it with time for a flow that loops after a whole turn.
/// Example: periodicSimplexNoise2D(3.0 * p, vec2(3.0, 2.0), 0.5).x
vec3 periodicSimplexNoise2D(vec2 p, vec2 period, float angle) {
    // The most that the three ramps can add up to, found numerically.
    const float PEAK = 0.2235;
    // The nodes lie in rows one unit apart, each shifted by a half. Shearing makes squares of them.
    vec2 sheared = vec2(p.x + 0.5 * p.y, p.y);
    vec2 cell = floor(sheared);
    vec2 within = sheared - cell;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 3; i++) {
        // From one end of the square's diagonal to the other, along the axis that `p` favors first.
        vec2 rank = within.x < within.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
        vec2 corner = cell + step(rank + 0.5, vec2(float(i)));
        vec2 node = vec2(corner.x - 0.5 * corner.y, corner.y);
        vec2 slope = libHeading(PI * signedHash21(libNoiseWrap2D(node, period)) + angle);
        sum += libSimplexRamp(vec3(p - node, 0.0), vec3(slope, 0.0), 0.8).xyz;
    }
    return sum / PEAK;
}

// A random unit vector that `angle` turns about a random axis at right angles to it.
vec3 libSimplexSlope(vec3 node, float angle) {
    vec3 random = signedHash33(node);
    vec3 axis = libNoiseOnSphere(random.xy);
    vec2 meridian = libHeading(PI * random.x);
    vec3 east = vec3(-meridian.y, 0.0, meridian.x);
    vec2 turn = libHeading(PI * random.z + angle);
    return turn.x * east + turn.y * cross(axis, east);
}

/// Simplex noise, from -1 to 1, that tiles and swirls, and then its derivatives along x, y and z.
/// `period` is a whole number for each axis, or 0 for an axis along which it does not repeat.
/// `angle` turns every slope: raise it with time for a flow that loops after a whole turn.
/// Example: periodicSimplexNoise(3.0 * p, vec3(3.0, 2.0, 0.0), 0.5).x
vec4 periodicSimplexNoise(vec3 p, vec3 period, float angle) {
    // The most that the four ramps can add up to, found numerically.
    const float PEAK = 0.1487;
    // The nodes are the corners and the centres of unit cubes. Shearing makes one grid of both.
    vec3 sheared = p.yzx + p.zxy;
    vec3 cell = floor(sheared);
    vec3 within = sheared - cell;
    // How many coordinates are greater than each. Each pair is compared once, which settles ties.
    vec3 beaten = step(within.xxy, within.yzz);
    vec3 rank = vec3(beaten.x + beaten.y, 1.0 - beaten.x + beaten.z, 2.0 - beaten.y - beaten.z);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 corner = cell + step(rank + 0.5, vec3(float(i)));
        vec3 node = 0.5 * (corner.yzx + corner.zxy - corner);
        sum += libSimplexRamp(p - node, libSimplexSlope(libNoiseWrap(node, period), angle), 0.5);
    }
    return sum / PEAK;
}

/// `simplexNoise2D` at `p`, and then its derivatives along x and y.
vec3 simplexNoiseWithDerivative2D(vec2 p) {
    return periodicSimplexNoise2D(p, vec2(0.0), 0.0);
}

// Mirrors `v` so that planes along the axes cut a grid of cubes obliquely. It is its own inverse.
vec3 libSimplexTilt(vec3 v) {
    return v - (2.0 / 3.0) * (v.x + v.y + v.z);
}

/// `simplexNoise` at `p`, and then its derivatives along x, y and z.
vec4 simplexNoiseWithDerivative(vec3 p) {
    vec4 tilted = periodicSimplexNoise(libSimplexTilt(p), vec3(0.0), 0.0);
    return vec4(tilted.x, libSimplexTilt(tilted.yzw));
}

/// Ken Perlin's simplex noise at `p`, from -1 to 1. It is gradient noise on triangles, which show
/// less than squares.
/// Example: simplexNoise2D(3.0 * p)
float simplexNoise2D(vec2 p) {
    return simplexNoiseWithDerivative2D(p).x;
}

/// Ken Perlin's simplex noise at `p`, from -1 to 1. It is gradient noise on tetrahedra, which show
/// less than cubes.
/// Example: simplexNoise(3.0 * p)
float simplexNoise(vec3 p) {
    return simplexNoiseWithDerivative(p).x;
}

/// The velocity at `p` of a swirling flow with no sources or sinks: the curl of gradient noise.
/// Its speed is about 1.
/// Example: curlNoise2D(3.0 * p)
vec2 curlNoise2D(vec2 p) {
    vec2 slope = gradientNoiseWithDerivative2D(p).yz;
    return vec2(slope.y, -slope.x);
}

/// The velocity at `p` of a swirling flow with no sources or sinks: the curl of three gradient
/// noises. Its speed is about 1.
/// Example: curlNoise(3.0 * p)
vec3 curlNoise(vec3 p) {
    const vec3 APART = vec3(17.3, -11.7, 23.4);
    vec3 ofX = gradientNoiseWithDerivative(p - APART).yzw;
    vec3 ofY = gradientNoiseWithDerivative(p).yzw;
    vec3 ofZ = gradientNoiseWithDerivative(p + APART).yzw;
    return vec3(ofZ.y - ofY.z, ofX.z - ofZ.x, ofY.x - ofX.y);
}

// Where the next octave is sampled. It is turned and moved, so that the grids never line up.
vec2 libNextOctave2D(vec2 p, float lacunarity) {
    return lacunarity * vec2(0.8 * p.x - 0.6 * p.y, 0.6 * p.x + 0.8 * p.y) + vec2(5.37, 2.71);
}

vec3 libNextOctave(vec3 p, float lacunarity) {
    return vec3(libNextOctave2D(p.yz, lacunarity), lacunarity * p.x + 3.19);
}

// The weighted means, over the octaves, of the noise, of its magnitude and of its ridges.
vec3 libOctaves2D(vec2 p, int octaves, float lacunarity, float gain) {
    vec2 at = p;
    float weight = 1.0;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < clamp(octaves, 1, 16); i++) {
        float value = gradientNoise2D(at);
        float ridge = 1.0 - abs(value);
        sum += vec4(weight * vec3(value, abs(value), ridge * ridge), abs(weight));
        at = libNextOctave2D(at, lacunarity);
        weight *= gain;
    }
    return sum.xyz / sum.w;
}

vec3 libOctaves(vec3 p, int octaves, float lacunarity, float gain) {
    vec3 at = p;
    float weight = 1.0;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < clamp(octaves, 1, 16); i++) {
        float value = gradientNoise(at);
        float ridge = 1.0 - abs(value);
        sum += vec4(weight * vec3(value, abs(value), ridge * ridge), abs(weight));
        at = libNextOctave(at, lacunarity);
        weight *= gain;
    }
    return sum.xyz / sum.w;
}

/// Fractal Brownian motion at `p`, from -1 to 1: between 1 and 16 `octaves` of gradient noise, each
/// twice as fine and half as strong as the one before.
/// Example: fbm2D(2.0 * p, 5)
float fbm2D(vec2 p, int octaves) {
    return libOctaves2D(p, octaves, 2.0, 0.5).x;
}

/// Fractal Brownian motion at `p`, from -1 to 1: between 1 and 16 `octaves` of gradient noise, each
/// twice as fine and half as strong as the one before.
/// Example: fbm(2.0 * p, 5)
float fbm(vec3 p, int octaves) {
    return libOctaves(p, octaves, 2.0, 0.5).x;
}

/// `fbm2D` with each octave `lacunarity` times as fine and `gain` times as strong as the last.
/// Example: fractalNoise2D(2.0 * p, 4, 2.5, 0.7)
float fractalNoise2D(vec2 p, int octaves, float lacunarity, float gain) {
    return libOctaves2D(p, octaves, lacunarity, gain).x;
}

/// `fbm` with each octave `lacunarity` times as fine and `gain` times as strong as the last.
/// Example: fractalNoise(2.0 * p, 4, 2.5, 0.7)
float fractalNoise(vec3 p, int octaves, float lacunarity, float gain) {
    return libOctaves(p, octaves, lacunarity, gain).x;
}

/// `fbm2D` of the magnitude of each octave, from 0 to 1: billows with creases between them.
/// Example: turbulence2D(2.0 * p, 5)
float turbulence2D(vec2 p, int octaves) {
    return libOctaves2D(p, octaves, 2.0, 0.5).y;
}

/// `fbm` of the magnitude of each octave, from 0 to 1: billows with creases between them.
/// Example: turbulence(2.0 * p, 5)
float turbulence(vec3 p, int octaves) {
    return libOctaves(p, octaves, 2.0, 0.5).y;
}

/// `fbm2D` with a sharp ridge wherever an octave crosses zero, from 0 to 1, as for mountains.
/// Example: ridgedFbm2D(2.0 * p, 5)
float ridgedFbm2D(vec2 p, int octaves) {
    return libOctaves2D(p, octaves, 2.0, 0.5).z;
}

/// `fbm` with a sharp ridge wherever an octave crosses zero, from 0 to 1, as for veins.
/// Example: ridgedFbm(2.0 * p, 5)
float ridgedFbm(vec3 p, int octaves) {
    return libOctaves(p, octaves, 2.0, 0.5).z;
}

/// What `voronoi2D` finds. `site` is the nearest site, and `cell` the lowest corner of its unit
/// square, which names the region and suits a hash. `nearest` and `second` are the distances to the
/// two nearest sites.
struct Voronoi2D {
    vec2 cell;
    vec2 site;
    float nearest;
    float second;
};

/// What `voronoi` finds: the same as `Voronoi2D`, for sites in unit cubes.
struct Voronoi {
    vec3 cell;
    vec3 site;
    float nearest;
    float second;
};

// Lists the cells along one axis by their distance from `x`: its own, the nearer neighbor, the
// farther one, and so on. It gives the cell at `index` and the square of that distance, so a search
// can stop at the first that is too far. The usual block of three cells is not enough.
vec2 libCellOutward(float x, int index) {
    float side = (fract(x) < 0.5) == ((index & 1) == 1) ? -1.0 : 1.0;
    float cell = floor(x) + side * float((index + 1) >> 1);
    float gap = max(abs(cell + 0.5 - x) - 0.5, 0.0);
    return vec2(cell, gap * gap);
}

// From `p` to the site in `cell`.
vec2 libToSite2D(vec2 p, vec2 cell, float jitter) {
    return (cell - p) + mix(vec2(0.5), hash22(cell), clamp(jitter, 0.0, 1.0));
}

vec3 libToSite(vec3 p, vec3 cell, float jitter) {
    return (cell - p) + mix(vec3(0.5), hash33(cell), clamp(jitter, 0.0, 1.0));
}

/// The Voronoi region that holds `p`, among sites of which each unit square has one. As `jitter`
/// goes from 0 to 1, each moves from the middle of its square to `cell + hash22(cell)`.
/// Example: hash21(voronoi2D(4.0 * p, 1.0).cell)
Voronoi2D voronoi2D(vec2 p, float jitter) {
    vec2 best = vec2(0.0);
    // The squares of the two least distances. Neither distance reaches 2, which five cells cover.
    vec2 least = vec2(4.0);
    for (int i = 0; i < 5; i++) {
        vec2 x = libCellOutward(p.x, i);
        for (int j = 0; j < 5; j++) {
            vec2 y = libCellOutward(p.y, j);
            if (x.y + y.y >= least.y) break;
            vec2 cell = vec2(x.x, y.x);
            vec2 toSite = libToSite2D(p, cell, jitter);
            float squared = dot(toSite, toSite);
            if (squared < least.x) best = cell;
            least = vec2(min(squared, least.x), clamp(squared, least.x, least.y));
        }
    }
    return Voronoi2D(best, best + libToSite2D(best, best, jitter), sqrt(least.x), sqrt(least.y));
}

/// The Voronoi region that holds `p`, among sites of which each unit cube has one. As `jitter` goes
/// from 0 to 1, each moves from the middle of its cube to `cell + hash33(cell)`.
/// Example: hash31(voronoi(4.0 * p, 1.0).cell)
Voronoi voronoi(vec3 p, float jitter) {
    vec3 best = vec3(0.0);
    vec2 least = vec2(4.0);
    for (int i = 0; i < 5; i++) {
        vec2 x = libCellOutward(p.x, i);
        for (int j = 0; j < 5; j++) {
            vec2 y = libCellOutward(p.y, j);
            if (x.y + y.y >= least.y) break;
            for (int k = 0; k < 5; k++) {
                vec2 z = libCellOutward(p.z, k);
                if (x.y + y.y + z.y >= least.y) break;
                vec3 cell = vec3(x.x, y.x, z.x);
                vec3 toSite = libToSite(p, cell, jitter);
                float squared = dot(toSite, toSite);
                if (squared < least.x) best = cell;
                least = vec2(min(squared, least.x), clamp(squared, least.x, least.y));
            }
        }
    }
    return Voronoi(best, best + libToSite(best, best, jitter), sqrt(least.x), sqrt(least.y));
}

/// Steven Worley's cellular noise: the distance from `p` to the nearest site of `voronoi2D` with a
/// jitter of 1. It seldom exceeds 1.
/// Example: worleyNoise2D(4.0 * p)
float worleyNoise2D(vec2 p) {
    return voronoi2D(p, 1.0).nearest;
}

/// Steven Worley's cellular noise: the distance from `p` to the nearest site of `voronoi` with a
/// jitter of 1. It seldom exceeds 1.
/// Example: worleyNoise(4.0 * p)
float worleyNoise(vec3 p) {
    return voronoi(p, 1.0).nearest;
}

// The distance from the origin to the plane halfway between two sites.
float libToBisector(vec3 own, vec3 other) {
    return 0.5 * dot(other + own, other - own) / max(distance(other, own), 1e-20);
}

/// The distance from `p` to the nearest border between the regions of `voronoi2D` with the same
/// `jitter`. Lines drawn with it have an even width, which those from `second - nearest` lack.
/// Example: voronoiEdge2D(4.0 * p, 1.0)
float voronoiEdge2D(vec2 p, float jitter) {
    Voronoi2D region = voronoi2D(p, jitter);
    vec3 own = vec3(libToSite2D(p, region.cell, jitter), 0.0);
    float edge = 2.0;
    for (int i = 0; i < 8; i++) {
        vec2 x = libCellOutward(p.x, i);
        for (int j = 0; j < 8; j++) {
            vec2 y = libCellOutward(p.y, j);
            // A border is at least half as far as its other site is farther than the nearest.
            float reach = region.nearest + 2.0 * edge;
            if (x.y + y.y >= reach * reach) break;
            vec2 cell = vec2(x.x, y.x);
            if (all(equal(cell, region.cell))) continue;
            edge = min(edge, libToBisector(own, vec3(libToSite2D(p, cell, jitter), 0.0)));
        }
    }
    return max(edge, 0.0);
}

/// The distance from `p` to the nearest wall between the regions of `voronoi` with the same
/// `jitter`.
/// Example: voronoiEdge(4.0 * p, 1.0)
float voronoiEdge(vec3 p, float jitter) {
    Voronoi region = voronoi(p, jitter);
    vec3 own = libToSite(p, region.cell, jitter);
    float edge = 2.0;
    for (int i = 0; i < 8; i++) {
        vec2 x = libCellOutward(p.x, i);
        for (int j = 0; j < 8; j++) {
            vec2 y = libCellOutward(p.y, j);
            for (int k = 0; k < 8; k++) {
                vec2 z = libCellOutward(p.z, k);
                float reach = region.nearest + 2.0 * edge;
                if (x.y + y.y + z.y >= reach * reach) break;
                vec3 cell = vec3(x.x, y.x, z.x);
                if (all(equal(cell, region.cell))) continue;
                edge = min(edge, libToBisector(own, libToSite(p, cell, jitter)));
            }
        }
    }
    return max(edge, 0.0);
}

// The weight of a site at the distance `away`, which ends at 2. It is relative to the weight of the
// nearest site, so that a high power cannot make all of them zero.
float libVoronoiseWeight(float away, float nearest, float blur) {
    float closeness = (4.0 - away * away) / (4.0 - nearest * nearest);
    return pow(clamp(closeness, 1e-10, 1.0), 10.0 / clamp(blur * blur, 0.005, 1.0));
}

/// Inigo Quilez's voronoise at `p`, from 0 to 1: a random value for each region of `voronoi2D`.
/// `jitter`, from 0 to 1, turns squares into irregular regions, and `blur`, from 0 to 1, turns flat
/// patches into smooth noise.
/// Example: voronoise2D(4.0 * p, 1.0, 0.4)
float voronoise2D(vec2 p, float jitter, float blur) {
    float nearest = voronoi2D(p, jitter).nearest;
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 25; i++) {
        vec2 cell = floor(p) + vec2(float(i % 5), float(i / 5)) - 2.0;
        float weight = libVoronoiseWeight(length(libToSite2D(p, cell, jitter)), nearest, blur);
        sum += weight * vec2(hash23(cell).z, 1.0);
    }
    return sum.x / sum.y;
}

/// `voronoise2D` for the regions of `voronoi`. It weighs 125 sites, so it is costly.
/// Example: voronoise(4.0 * p, 1.0, 0.4)
float voronoise(vec3 p, float jitter, float blur) {
    float nearest = voronoi(p, jitter).nearest;
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 125; i++) {
        vec3 cell = floor(p) + vec3(float(i % 5), float(i / 5 % 5), float(i / 25)) - 2.0;
        float weight = libVoronoiseWeight(length(libToSite(p, cell, jitter)), nearest, blur);
        // `hash33(cell)` places the site, so the value needs another key.
        sum += weight * vec2(hash31(cell + 0.5), 1.0);
    }
    return sum.x / sum.y;
}

/// Ripples at `p`, from -1 to 1: overlapping wavelets, each with a wavelength of 1 and a random
/// direction. Raising `phase` makes them travel, by one wavelength in a whole turn.
/// Example: waveletNoise2D(4.0 * p, 0.0)
float waveletNoise2D(vec2 p, float phase) {
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 node = floor(p) + libCubeCorner(i).xy;
        float turns = dot(hashDirection2D(node), p - node) + hash22(node).y;
        sum += libNoiseShare2D(p - node).x * sin(TAU * turns - phase);
    }
    return sum;
}

/// Ripples at `p`, from -1 to 1: overlapping wavelets, each with a wavelength of 1 and a random
/// direction. Raising `phase` makes them travel, by one wavelength in a whole turn.
/// Example: waveletNoise(4.0 * p, 0.0)
float waveletNoise(vec3 p, float phase) {
    float sum = 0.0;
    for (int i = 0; i < 8; i++) {
        vec3 node = floor(p) + libCubeCorner(i);
        float turns = dot(hashDirection(node), p - node) + hash33(node).z;
        sum += libNoiseShare(p - node).x * sin(TAU * turns - phase);
    }
    return sum;
}

/// How far a Gerstner wave moves the water that rests at `p` on the xz plane. Add several for a
/// sea. The wave travels along the unit vector `direction` as fast as it would in deep water, with
/// `wavelength` in meters and `time` in seconds. At a `steepness` of 1 its crests are sharp.
/// Example: gerstnerWave(p, vec2(0.8, 0.6), 1.0, 0.7, 0.0)
vec3 gerstnerWave(vec2 p, vec2 direction, float wavelength, float steepness, float time) {
    const float GRAVITY = 9.81;
    float wavenumber = TAU / max(wavelength, 1e-6);
    float phase = wavenumber * dot(direction, p) - sqrt(GRAVITY * wavenumber) * time;
    vec2 sway = -sin(phase) * direction;
    return steepness / wavenumber * vec3(sway.x, cos(phase), sway.y);
}

/// The unit normal of the water that `gerstnerWave` moves, given the same arguments.
/// Example: gerstnerNormal(p, vec2(0.8, 0.6), 1.0, 0.7, 0.0)
vec3 gerstnerNormal(vec2 p, vec2 direction, float wavelength, float steepness, float time) {
    // As on any trochoid, the normal runs to where the circle that draws it touches the line it
    // rolls along, which is one radius above the water's resting place.
    float radius = max(wavelength, 1e-6) / TAU;
    vec3 moved = gerstnerWave(p, direction, wavelength, steepness, time);
    vec3 normal = vec3(0.0, 1.0, 0.0) - moved / radius;
    return length(normal) > 1e-6 ? normalize(normal) : vec3(0.0, 1.0, 0.0);
}
