// Tabulated values are from the colour-science and Matplotlib packages.

bool near(vec3 a, vec3 b, float tolerance) { return all(lessThan(abs(a - b), vec3(tolerance))); }
bool near(vec3 a, vec3 b) { return near(a, b, 1e-3); }

// One of `count` choices.
float stop(vec3 p, int count) { return floor(float(count) * fract(p.x)); }

vec2 chromaticity(vec3 xyz) { return xyz.xy / (xyz.x + xyz.y + xyz.z); }

vec3 onHexagon(float hue) {
    const vec3 CORNERS[6] = vec3[6](
        vec3(1, 0, 0), vec3(1, 1, 0), vec3(0, 1, 0), vec3(0, 1, 1), vec3(0, 0, 1), vec3(1, 0, 1));
    float sixths = 6.0 * fract(hue);
    return mix(CORNERS[int(sixths)], CORNERS[(int(sixths) + 1) % 6], fract(sixths));
}

// Black stays black, a great light is white, and more light is never darker or out of range.
#define IS_TONE_MAP(map, color) ( \
    near(map(vec3(0)), vec3(0), 1e-5) && near(map(vec3(-1)), vec3(0), 1e-5) \
    && near(map(vec3(1e5)), vec3(1)) && near(map(color), clamp(map(color), 0.0, 1.0), 1e-6) \
    && all(greaterThanEqual(map(1.05 * color) + 1e-6, map(color))))

vec3 decoded(vec3 c) {
    return mix(pow((c + 0.055) / 1.055, vec3(2.4)), c / 12.92, lessThan(c, vec3(0.04045)));
}

// The curve as Hable published it.
vec3 hable(vec3 x) {
    float a = 0.15, b = 0.5, c = 0.1, d = 0.2, e = 0.02, f = 0.3;
    return (x * (a * x + c * b) + d * e) / (x * (a * x + b) + d * f) - e / f;
}

//! hexColor(0x3300ff + 256 * int(100.0 * abs(p.x)))
vec3 expected(vec3 p) { return vec3(0.2, floor(100.0 * abs(p.x)) / 255.0, 1); }

//! srgbToLinear(p)
bool holds(vec3 p, vec3 value) {
    return near(srgbToLinear(vec3(10, 128, 255) / 255.0), vec3(0.0030353, 0.2158605, 1), 1e-5)
        && near(linearToSrgb(value), p);
}

//! linearToSrgb(p)
bool holds(vec3 p, vec3 value) {
    return near(linearToSrgb(vec3(0.002, 0.18, 0.5)), vec3(0.02584, 0.461356, 0.735357), 1e-5)
        && near(srgbToLinear(value), p);
}

//! hueToRgb(p.x)
vec3 expected(vec3 p) { return onHexagon(p.x); }

//! rgbToHsv(fract(p))
bool holds(vec3 p, vec3 hsv) {
    return near(hsvToRgb(hsv), fract(p)) && hsv == clamp(hsv, 0.0, 1.0)
        && near(rgbToHsv(vec3(102, 51, 153) / 255.0), vec3(0.75, 0.6667, 0.6));
}

//! hsvToRgb(vec3(p.x, fract(p.yz)))
vec3 expected(vec3 p) {
    float chroma = fract(p.y) * fract(p.z);
    return chroma * onHexagon(p.x) + fract(p.z) - chroma;
}

//! rgbToHsl(min(abs(p), vec3(1.0)))
bool holds(vec3 p, vec3 hsl) {
    return near(hslToRgb(hsl), min(abs(p), 1.0)) && near(hsl, clamp(hsl, 0.0, 1.0))
        && near(rgbToHsl(vec3(102, 51, 153) / 255.0), vec3(0.75, 0.5, 0.4));
}

//! hslToRgb(vec3(p.x, fract(p.yz)))
vec3 expected(vec3 p) {
    vec3 midtone = mix(vec3(0.5), onHexagon(p.x), fract(p.y));
    return mix(midtone, vec3(step(0.5, fract(p.z))), abs(2.0 * fract(p.z) - 1.0));
}

//! luminance(p)
float expected(vec3 p) { return linearToXyz(p).y; }

//! rgbToYcbcr(p)
vec3 expected(vec3 p) {
    return p * mat3(0.2126, 0.7152, 0.0722, -0.1146, -0.3854, 0.5, 0.5, -0.4542, -0.0458);
}

//! ycbcrToRgb(p)
vec3 expected(vec3 p) { return p * mat3(1, 0, 1.5748, 1, -0.1873, -0.4681, 1, 1.8556, 0); }

//! linearToXyz(p)
bool holds(vec3 p, vec3 xyz) {
    return distance(chromaticity(linearToXyz(vec3(p.x, 0, 0))), vec2(0.64, 0.33)) < 1e-5
        && distance(chromaticity(linearToXyz(vec3(0, p.x, 0))), vec2(0.3, 0.6)) < 1e-5
        && distance(chromaticity(linearToXyz(vec3(0, 0, p.x))), vec2(0.15, 0.06)) < 1e-5
        && near(linearToXyz(vec3(1)), vec3(0.3127, 0.329, 0.3583) / 0.329, 1e-5)
        && near(xyz + linearToXyz(1.0 - p), linearToXyz(vec3(1)), 1e-5);
}

//! xyzToLinear(linearToXyz(p))
vec3 expected(vec3 p) { return p; }

//! linearToLab(abs(p)) / 100.0
bool holds(vec3 p, vec3 lab) {
    return near(linearToLab(vec3(1, 0, 0)), vec3(53.23, 80.11, 67.22), 0.03)
        && near(linearToLab(vec3(0, 0, 1)), vec3(32.30, 79.20, -107.85), 0.03)
        && near(linearToLab(vec3(0.2, 0.5, 0.1)), vec3(69.99, -38.21, 43.05), 0.03)
        && near(linearToLab(vec3(0.005)), vec3(903.3 * 0.005, 0, 0));
}

//! labToLinear(linearToLab(p))
vec3 expected(vec3 p) { return p; }

//! linearToOklab(abs(p))
bool holds(vec3 p, vec3 lab) {
    return near(linearToOklab(vec3(1, 0, 0)), vec3(0.6279, 0.2249, 0.1258))
        && near(linearToOklab(vec3(0, 1, 0)), vec3(0.8665, -0.2339, 0.1794))
        && near(linearToOklab(vec3(0, 0, 1)), vec3(0.4520, -0.0324, -0.3116))
        && near(linearToOklab(8.0 * abs(p)), 2.0 * lab);
}

//! oklabToLinear(linearToOklab(p))
vec3 expected(vec3 p) { return p; }

//! linearToOklch(abs(p))
bool holds(vec3 p, vec3 lch) {
    return near(vec3(lch.x, lch.y * onCircle(TAU * lch.z)), linearToOklab(abs(p)))
        && near(linearToOklch(vec3(0, 0, 1)), vec3(0.452, 0.313, 264.05 / 360.0));
}

//! oklchToLinear(linearToOklch(abs(p)))
vec3 expected(vec3 p) { return abs(p); }

//! mixOklab(abs(p), vec3(0.1, 0.2, 0.9), 0.25)
bool holds(vec3 p, vec3 value) {
    vec3 lab = linearToOklab(value);
    return near(3.0 * (lab - linearToOklab(abs(p))), linearToOklab(vec3(0.1, 0.2, 0.9)) - lab);
}

//! adjustSaturation(p, 1.5)
bool holds(vec3 p, vec3 value) {
    return abs(luminance(value - p)) < 1e-4 && near(value - value.gbr, 1.5 * (p - p.gbr));
}

//! adjustExposure(p, -3.0)
vec3 expected(vec3 p) { return p / 8.0; }

//! wavelengthToXyz(420.0 + 50.0 * floor(6.0 * fract(p.x)))
const vec3 TABLE[6] = vec3[6](
    vec3(0.1344, 0.0040, 0.6456), vec3(0.1954, 0.0910, 1.2876), vec3(0.0633, 0.7100, 0.0782),
    vec3(0.7621, 0.9520, 0.0021), vec3(0.8544, 0.3810, 0.0002), vec3(0.0874, 0.0320, 0.0000));
bool holds(vec3 p, vec3 xyz) { return near(xyz, TABLE[int(stop(p, 6))], 0.015); }

//! wavelengthToLinear(540.0 + 50.0 * p.x)
bool holds(vec3 p, vec3 color) {
    float nanometers = 540.0 + 50.0 * p.x;
    float strongest = max(color.r, max(color.g, color.b));
    return min(color.r, min(color.g, color.b)) == 0.0
        && (nanometers > 480.0 || color.b == strongest)
        && (nanometers < 580.0 || color.r == strongest)
        && (abs(nanometers - 530.0) > 30.0 || color.g == strongest);
}

//! blackbody(2000.0 + 2000.0 * floor(5.0 * fract(p.x)))
const vec2 LOCUS[5] = vec2[5](vec2(0.5267, 0.4133), vec2(0.3804, 0.3767), vec2(0.3221, 0.3318),
    vec2(0.2952, 0.3048), vec2(0.2806, 0.2883));
bool holds(vec3 p, vec3 color) {
    return distance(chromaticity(linearToXyz(color)), LOCUS[int(stop(p, 5))]) < 0.004
        && abs(max(color.r, color.b) - 1.0) < 1e-5 && near(blackbody(0.0), vec3(1, 0, 0));
}

//! tonemapReinhard(exp2(4.0 * p))
bool holds(vec3 p, vec3 value) {
    return IS_TONE_MAP(tonemapReinhard, exp2(4.0 * p))
        && near(tonemapReinhard(vec3(0.25, 1, 3)), vec3(0.2, 0.5, 0.75));
}

//! tonemapReinhardWhite(exp2(4.0 * p), 4.0)
bool holds(vec3 p, vec3 value) {
#define MAP(color) tonemapReinhardWhite(color, 4.0)
    return IS_TONE_MAP(MAP, exp2(4.0 * p)) && near(MAP(vec3(1, 2, 4)), vec3(0.53125, 0.75, 1));
}

//! tonemapReinhardJodie(exp2(4.0 * p))
bool holds(vec3 p, vec3 value) {
    return IS_TONE_MAP(tonemapReinhardJodie, exp2(4.0 * p))
        && near(tonemapReinhardJodie(vec3(3)), vec3(0.75))
        && near(tonemapReinhardJodie(vec3(1, 0, 0)), vec3(0.6623, 0, 0));
}

//! tonemapAces(exp2(4.0 * p))
bool holds(vec3 p, vec3 value) {
    return IS_TONE_MAP(tonemapAces, exp2(4.0 * p))
        && near(tonemapAces(vec3(0.18, 1, 4)), vec3(0.2669, 0.8038, 0.9734));
}

//! tonemapFilmic(exp2(4.0 * p))
bool holds(vec3 p, vec3 value) {
    return IS_TONE_MAP(tonemapFilmic, exp2(4.0 * p))
        && near(tonemapFilmic(vec3(0.004, 0.18, 1)), decoded(vec3(0, 0.5080, 0.8412)));
}

//! tonemapHable(exp2(4.0 * p), 5.0)
vec3 expected(vec3 p) { return min(hable(exp2(4.0 * p)) / hable(vec3(5)), 1.0); }
bool holds(vec3 p, vec3 value) {
#define MAP(color) tonemapHable(color, 5.0)
    return IS_TONE_MAP(MAP, exp2(4.0 * p));
}

//! tonemapUncharted2(exp2(4.0 * p))
vec3 expected(vec3 p) { return min(hable(2.0 * exp2(4.0 * p)) / hable(vec3(11.2)), 1.0); }
bool holds(vec3 p, vec3 value) { return IS_TONE_MAP(tonemapUncharted2, exp2(4.0 * p)); }

//! tonemapUnreal(exp2(4.0 * p))
vec3 expected(vec3 p) { return decoded(min(exp2(4.0 * p) / (exp2(4.0 * p) + 0.155) * 1.019, 1.0)); }
bool holds(vec3 p, vec3 value) { return IS_TONE_MAP(tonemapUnreal, exp2(4.0 * p)); }

//! tonemapSoft(exp2(4.0 * p))
bool holds(vec3 p, vec3 value) {
    vec3 color = exp2(4.0 * p);
    return IS_TONE_MAP(tonemapSoft, color) && near(tonemapSoft(0.3 * abs(p)), 0.3 * abs(p))
        && near(onHexagon(rgbToHsv(value).x), onHexagon(rgbToHsv(color).x));
}

//! paletteCosine(p.x, vec3(0.5, 0.4, 0.3), vec3(0.3, 0.2, 0.1), vec3(1.0, 2.0, 0.5), vec3(0.0, 0.5, 0.75))
vec3 expected(vec3 p) {
    return vec3(0.5 + 0.3 * cos(TAU * p.x), 0.4 - 0.2 * cos(2.0 * TAU * p.x),
        0.3 + 0.1 * sin(PI * p.x));
}

//! paletteRainbow(p.x)
bool holds(vec3 p, vec3 color) {
    return near(paletteRainbow(0.0), vec3(1, 0.25, 0.25))
        && near(paletteRainbow(p.x + 1.0 / 3.0), color.brg)
        && abs(dot(color, vec3(1)) - 1.5) < 1e-3;
}

//! paletteCubehelix(p.x)
bool holds(vec3 p, vec3 color) {
    return near(paletteCubehelix(0.25), vec3(0.0850, 0.3250, 0.2979))
        && near(paletteCubehelix(0.75), vec3(0.7798, 0.7015, 0.9287))
        && abs(dot(color, vec3(0.3, 0.59, 0.11)) - clamp(p.x, 0.0, 1.0)) < 1e-3;
}

//! paletteViridis(floor(6.0 * fract(p.x)) / 5.0)
const vec3 TABLE[6] = vec3[6](
    vec3(0.267, 0.005, 0.329), vec3(0.254, 0.265, 0.530), vec3(0.164, 0.471, 0.558),
    vec3(0.135, 0.659, 0.518), vec3(0.478, 0.821, 0.318), vec3(0.993, 0.906, 0.144));
bool holds(vec3 p, vec3 value) { return near(value, TABLE[int(stop(p, 6))], 0.01); }

//! paletteMagma(floor(6.0 * fract(p.x)) / 5.0)
const vec3 TABLE[6] = vec3[6](
    vec3(0.001, 0.000, 0.014), vec3(0.232, 0.060, 0.438), vec3(0.550, 0.161, 0.506),
    vec3(0.869, 0.288, 0.409), vec3(0.995, 0.624, 0.427), vec3(0.987, 0.991, 0.750));
bool holds(vec3 p, vec3 value) { return near(value, TABLE[int(stop(p, 6))], 0.015); }

//! paletteInferno(floor(6.0 * fract(p.x)) / 5.0)
const vec3 TABLE[6] = vec3[6](
    vec3(0.001, 0.000, 0.014), vec3(0.258, 0.039, 0.406), vec3(0.578, 0.148, 0.404),
    vec3(0.865, 0.317, 0.226), vec3(0.988, 0.645, 0.040), vec3(0.988, 0.998, 0.645));
bool holds(vec3 p, vec3 value) { return near(value, TABLE[int(stop(p, 6))], 0.02); }

//! palettePlasma(floor(6.0 * fract(p.x)) / 5.0)
const vec3 TABLE[6] = vec3[6](
    vec3(0.050, 0.030, 0.528), vec3(0.418, 0.001, 0.658), vec3(0.693, 0.165, 0.565),
    vec3(0.881, 0.393, 0.383), vec3(0.988, 0.652, 0.211), vec3(0.940, 0.975, 0.131));
bool holds(vec3 p, vec3 value) { return near(value, TABLE[int(stop(p, 6))], 0.01); }

//! paletteTurbo(floor(6.0 * fract(p.x)) / 5.0)
const vec3 TABLE[6] = vec3[6](
    vec3(0.190, 0.072, 0.232), vec3(0.244, 0.609, 0.997), vec3(0.276, 0.971, 0.517),
    vec3(0.883, 0.866, 0.217), vec3(0.941, 0.356, 0.070), vec3(0.480, 0.016, 0.011));
bool holds(vec3 p, vec3 value) { return near(value, TABLE[int(stop(p, 6))], 0.03); }

//! bayerThreshold(20.0 * p)
// Each matrix is four copies of the one before, at four times its values plus 0, 2, 3 and 1.
const int FOUR[16] = int[16](0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5);
float expected(vec2 p) {
    ivec2 cell = ivec2(mod(floor(20.0 * p), 8.0));
    int rank = 4 * FOUR[cell.x % 4 + 4 * (cell.y % 4)] + FOUR[cell.x / 4 + 4 * (cell.y / 4)] / 4;
    return (float(rank) + 0.5) / 64.0;
}

//! dither(fract(p), 20.0 * p.xy, 5.0)
bool holds(vec3 p, vec3 value) {
    vec3 sum = vec3(0);
    for (int i = 0; i < 64; i++) sum += dither(fract(p), vec2(i % 8, i / 8), 5.0);
    return near(4.0 * value, round(4.0 * value)) && near(value, fract(p), 0.25)
        && near(sum / 64.0, fract(p), 0.002);
}

//! vignette(p, 0.4)
float expected(vec2 p) { return pow(cos(atan(0.4 * length(p))), 4.0); }

//! toScreen(exp2(3.0 * p), 20.0 * p.xy)
bool holds(vec3 p, vec4 value) {
    vec3 sum = vec3(0);
    for (int i = 0; i < 64; i++) sum += toScreen(exp2(3.0 * p), vec2(i % 8, i / 8)).rgb;
    return value.a == 1.0 && near(255.0 * value.rgb, round(255.0 * value.rgb))
        && near(decoded(sum / 64.0), tonemapAces(0.8 * exp2(3.0 * p)), 2e-4)
        && toScreen(vec3(0), 20.0 * p.xy).rgb == vec3(0);
}
