//! Colour spaces, tone maps, palettes and the last touches to a picture.
//!
//! Light adds up in *linear* colour, which has sRGB's primaries and may exceed 1. The screen takes
//! *sRGB*, as do colour pickers and palettes. `toScreen` goes from the first to the second.
//!
//! Viridis, magma, inferno, plasma and turbo are fits to Matplotlib's tables. The first four are by
//! Stéfan van der Walt and Nathaniel Smith, with Eric Firing for viridis, and turbo is by Anton
//! Mikhailov. Cubehelix is Dave Green's, and the cosine palette is Inigo Quilez's.
//!
//! The tone maps are those of Erik Reinhard and others, Jodie, Krzysztof Narkowicz (a fit to ACES),
//! Jim Hejl and Richard Burgess-Dawson, John Hable, and Epic's Unreal Engine 3. `tonemapSoft` has
//! the shoulder of Khronos's PBR Neutral, with other constants.

/// The sRGB colour that the web writes as `#rrggbb`, from `0xrrggbb`.
vec3 hexColor(int code) {
    return vec3(float((code >> 16) & 255), float((code >> 8) & 255), float(code & 255)) / 255.0;
}

/// The linear form of an sRGB colour.
vec3 srgbToLinear(vec3 color) {
    vec3 curved = pow((max(color, vec3(0.0)) + 0.055) / 1.055, vec3(2.4));
    return mix(color / 12.92, curved, step(vec3(0.04045), color));
}

/// The sRGB form of a linear colour.
vec3 linearToSrgb(vec3 color) {
    vec3 curved = 1.055 * pow(max(color, vec3(1e-6)), vec3(1.0 / 2.4)) - 0.055;
    return mix(12.92 * color, curved, step(vec3(0.0031308), color));
}

// A colour's least and greatest channels.
vec2 libChannelRange(vec3 color) {
    return vec2(min(color.r, min(color.g, color.b)), max(color.r, max(color.g, color.b)));
}

// The place of a colour on the wheel, in turns from red. Grey is at 0.
float libHue(vec3 color) {
    vec2 range = libChannelRange(color);
    vec3 lean = (color.gbr - color.brg) / max(range.y - range.x, 1e-9);
    float sixths = color.r == range.y ? lean.r : color.g == range.y ? 2.0 + lean.g : 4.0 + lean.b;
    return fract(sixths / 6.0);
}

/// The fullest colour of a `hue`, in turns from red through green and blue, in sRGB.
vec3 hueToRgb(float hue) {
    vec3 turnsAway = abs(fract(hue - vec3(0.0, 1.0, 2.0) / 3.0 + 0.5) - 0.5);
    return clamp(2.0 - 6.0 * turnsAway, 0.0, 1.0);
}

/// The hue, saturation and value of an sRGB colour, each from 0 to 1.
vec3 rgbToHsv(vec3 color) {
    vec2 range = libChannelRange(color);
    return vec3(libHue(color), (range.y - range.x) / max(range.y, 1e-9), range.y);
}

/// The sRGB colour of a hue, saturation and value. The hue repeats after 1.
vec3 hsvToRgb(vec3 hsv) {
    return hsv.z * mix(vec3(1.0), hueToRgb(hsv.x), hsv.y);
}

/// The hue, saturation and lightness of an sRGB colour, each from 0 to 1.
vec3 rgbToHsl(vec3 color) {
    vec2 range = libChannelRange(color);
    float lightness = 0.5 * (range.x + range.y);
    float room = min(lightness, 1.0 - lightness);
    return vec3(libHue(color), (range.y - lightness) / max(room, 1e-9), lightness);
}

/// The sRGB colour of a hue, saturation and lightness. The hue repeats after 1.
vec3 hslToRgb(vec3 hsl) {
    return hsl.z + hsl.y * min(hsl.z, 1.0 - hsl.z) * (2.0 * hueToRgb(hsl.x) - 1.0);
}

/// How bright a linear colour looks, where white is 1.
float luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

/// The BT.709 luma, from 0 to 1, and blue and red differences, from -0.5 to 0.5, of an sRGB colour.
vec3 rgbToYcbcr(vec3 color) {
    float luma = luminance(color);
    return vec3(luma, (color.br - luma) / vec2(1.8556, 1.5748));
}

/// The sRGB colour of a BT.709 luma and blue and red differences.
vec3 ycbcrToRgb(vec3 ycbcr) {
    vec3 offset = vec3(1.5748 * ycbcr.z, 0.0, 1.8556 * ycbcr.y);
    offset.g = -luminance(offset) / 0.7152;
    return ycbcr.x + offset;
}

/// The CIE 1931 XYZ coordinates of a linear colour. White is D65, with Y = 1.
vec3 linearToXyz(vec3 color) {
    return color * mat3(
        0.4123908, 0.3575843, 0.1804808,
        0.2126390, 0.7151687, 0.0721923,
        0.0193308, 0.1191948, 0.9505322);
}

/// The linear colour of CIE 1931 XYZ coordinates. One that sRGB cannot show has a negative channel.
vec3 xyzToLinear(vec3 xyz) {
    return xyz * mat3(
        3.2409699, -1.5373832, -0.4986108,
        -0.9692436, 1.8759675, 0.0415551,
        0.0556301, -0.2039770, 1.0569715);
}

// The cube root of each component, with its sign.
vec3 libCubeRoots(vec3 v) {
    return sign(v) * pow(max(abs(v), vec3(1e-30)), vec3(1.0 / 3.0));
}

/// The CIELAB coordinates of a linear colour, under D65. Lightness runs from 0 to 100.
vec3 linearToLab(vec3 color) {
    float knee = 6.0 / 29.0;
    vec3 relative = linearToXyz(color) / linearToXyz(vec3(1.0));
    vec3 root = libCubeRoots(relative);
    vec3 felt = mix(relative / (3.0 * knee * knee) + 4.0 / 29.0, root, step(vec3(knee), root));
    return vec3(116.0 * felt.y - 16.0, 500.0 * (felt.x - felt.y), 200.0 * (felt.y - felt.z));
}

/// The linear colour of CIELAB coordinates, under D65.
vec3 labToLinear(vec3 lab) {
    float knee = 6.0 / 29.0;
    vec3 felt = (lab.x + 16.0) / 116.0 + vec3(lab.y / 500.0, 0.0, -lab.z / 200.0);
    vec3 toe = 3.0 * knee * knee * (felt - 4.0 / 29.0);
    vec3 relative = mix(toe, felt * felt * felt, step(vec3(knee), felt));
    return xyzToLinear(relative * linearToXyz(vec3(1.0)));
}

/// A linear colour in Ottosson's Oklab, where equal steps look equal: its lightness from 0 to 1,
/// and how red rather than green and how yellow rather than blue it is.
vec3 linearToOklab(vec3 color) {
    vec3 cones = color * mat3(
        0.4122215, 0.5363325, 0.0514460,
        0.2119035, 0.6806996, 0.1073970,
        0.0883025, 0.2817188, 0.6299787);
    return libCubeRoots(cones) * mat3(
        0.2104543, 0.7936178, -0.0040720,
        1.9779985, -2.4285922, 0.4505937,
        0.0259040, 0.7827718, -0.8086758);
}

/// The linear colour of Oklab coordinates.
vec3 oklabToLinear(vec3 lab) {
    vec3 roots = lab * mat3(
        1.0, 0.3963378, 0.2158038,
        1.0, -0.1055613, -0.0638542,
        1.0, -0.0894842, -1.2914855);
    return (roots * roots * roots) * mat3(
        4.0767416, -3.3077115, 0.2309699,
        -1.2684380, 2.6097574, -0.3413194,
        -0.0041961, -0.7034186, 1.7076147);
}

/// The Oklab lightness, chroma and hue of a linear colour. The hue is in turns, and 0 for grey.
vec3 linearToOklch(vec3 color) {
    vec3 lab = linearToOklab(color);
    float chroma = length(lab.yz);
    return vec3(lab.x, chroma, chroma < 1e-5 ? 0.0 : fract(atan(lab.z, lab.y) / TAU));
}

/// The linear colour of an Oklab lightness, chroma (up to about 0.3) and hue in turns.
vec3 oklchToLinear(vec3 lch) {
    return oklabToLinear(vec3(lch.x, lch.y * libHeading(TAU * lch.z)));
}

/// A blend from the linear colour `a` to `b` that looks even as `t` goes from 0 to 1.
vec3 mixOklab(vec3 a, vec3 b, float t) {
    return oklabToLinear(mix(linearToOklab(a), linearToOklab(b), t));
}

/// A linear colour of the same luminance that is grey if `amount` is 0, the same at 1, and more
/// vivid beyond.
vec3 adjustSaturation(vec3 color, float amount) {
    return mix(vec3(luminance(color)), color, amount);
}

/// A linear colour made brighter by a number of photographic `stops`, each of which doubles it.
vec3 adjustExposure(vec3 color, float stops) {
    return color * exp2(stops);
}

// A bell curve with one width below its peak and another above.
float libSpectralLobe(float nanometers, float peak, float below, float above) {
    float away = (nanometers - peak) / (nanometers < peak ? below : above);
    return exp(-0.5 * away * away);
}

/// The CIE 1931 XYZ response to light of one wavelength, by Wyman, Sloan and Shirley's fit.
vec3 wavelengthToXyz(float nanometers) {
    return vec3(
        1.056 * libSpectralLobe(nanometers, 599.8, 37.9, 31.0)
            + 0.362 * libSpectralLobe(nanometers, 442.0, 16.0, 26.7)
            - 0.065 * libSpectralLobe(nanometers, 501.1, 20.4, 26.2),
        0.821 * libSpectralLobe(nanometers, 568.8, 46.9, 40.5)
            + 0.286 * libSpectralLobe(nanometers, 530.9, 16.3, 31.1),
        1.217 * libSpectralLobe(nanometers, 437.0, 11.8, 36.0)
            + 0.681 * libSpectralLobe(nanometers, 459.0, 26.0, 13.8));
}

/// The linear colour of light of one wavelength, from about 400 nm for violet to 700 nm for red,
/// less the negative channels that no screen can show.
vec3 wavelengthToLinear(float nanometers) {
    return max(xyzToLinear(wavelengthToXyz(nanometers)), vec3(0.0));
}

/// The linear colour of a body that glows at a temperature in `kelvin`, scaled so that its greatest
/// channel is 1. A candle is about 1900, a bulb 2700 and daylight 6500. From 2000 to 10000,
/// its chromaticity is within 0.004 of the true one.
vec3 blackbody(float kelvin) {
    // Planck's second radiation constant over the temperature, in micrometres.
    float scale = 14387.77 / clamp(kelvin, 800.0, 1e6);
    vec3 xyz = vec3(0.0);
    for (int i = 0; i < 24; i++) {
        float microns = 0.385 + 0.015 * float(i);
        float radiance = pow(microns, -5.0) / (exp(scale / microns) - 1.0);
        xyz += radiance * wavelengthToXyz(1000.0 * microns);
    }
    vec3 color = max(xyzToLinear(xyz), vec3(0.0));
    return color / libChannelRange(color).y;
}

/// Reinhard's tone map, which takes each channel `x` to `x / (1 + x)`. Like every tone map here, it
/// takes a linear colour of any brightness and gives a linear one from 0 to 1.
vec3 tonemapReinhard(vec3 color) {
    vec3 x = max(color, vec3(0.0));
    return x / (1.0 + x);
}

/// Reinhard's tone map, stretched so that the brightness `white` comes out as 1.
vec3 tonemapReinhardWhite(vec3 color, float white) {
    vec3 stretch = 1.0 + max(color, vec3(0.0)) / max(white * white, 1e-6);
    return min(tonemapReinhard(color) * stretch, vec3(1.0));
}

/// Jodie's form of Reinhard's tone map, which keeps the saturation of darker colours.
vec3 tonemapReinhardJodie(vec3 color) {
    vec3 x = max(color, vec3(0.0));
    vec3 byChannel = tonemapReinhard(x);
    return min(mix(x / (1.0 + luminance(x)), byChannel, byChannel), vec3(1.0));
}

// The ratio of two quadratics, which is the form of most film curves. Each is given by its
// coefficients from the square down.
vec3 libFilmCurve(vec3 color, vec3 above, vec3 below) {
    vec3 x = clamp(color, 0.0, 1e6);
    return ((above.x * x + above.y) * x + above.z) / ((below.x * x + below.y) * x + below.z);
}

/// Narkowicz's fit to the ACES tone map, which has strong contrast.
vec3 tonemapAces(vec3 color) {
    return min(libFilmCurve(color, vec3(2.51, 0.03, 0.0), vec3(2.43, 0.59, 0.14)), vec3(1.0));
}

/// Hejl and Burgess-Dawson's filmic tone map, which has deep blacks. Its built-in gamma is undone.
vec3 tonemapFilmic(vec3 color) {
    return srgbToLinear(libFilmCurve(color - 0.004, vec3(6.2, 0.5, 0.0), vec3(6.2, 1.7, 0.06)));
}

/// Hable's filmic tone map, scaled so that the brightness `white` comes out as 1.
vec3 tonemapHable(vec3 color, float white) {
    // His six constants multiplied out, with the offset that takes black to 0 folded in.
    vec3 above = vec3(0.14, 0.05 / 3.0, 0.0);
    vec3 below = vec3(0.15, 0.5, 0.06);
    vec3 brightest = libFilmCurve(vec3(max(white, 1e-6)), above, below);
    return min(libFilmCurve(color, above, below) / brightest, vec3(1.0));
}

/// `tonemapHable` with the exposure and the white point that he gave for Uncharted 2.
vec3 tonemapUncharted2(vec3 color) {
    return tonemapHable(2.0 * color, 11.2);
}

/// The cheap tone map of Unreal Engine 3. Its built-in gamma is undone.
vec3 tonemapUnreal(vec3 color) {
    return srgbToLinear(min(1.019 * tonemapReinhard(color / 0.155), vec3(1.0)));
}

/// A tone map that leaves a colour as it is while no channel is over 0.6, and above that keeps its
/// hue as it eases it towards white.
vec3 tonemapSoft(vec3 color) {
    float knee = 0.6;
    vec3 x = max(color, vec3(0.0));
    float peak = libChannelRange(x).y;
    if (peak <= knee) return x;
    float excess = peak - knee;
    float eased = knee + (1.0 - knee) * excess / (excess + 1.0 - knee);
    float lost = peak - eased;
    return eased * mix(x / peak, vec3(1.0), lost / (lost + 4.0));
}

/// Quilez's palette of a cosine wave for each channel. Each swings by `amplitude` about `middle`,
/// makes `frequency` turns as `t` goes from 0 to 1, and starts `phase` turns past its peak.
vec3 paletteCosine(float t, vec3 middle, vec3 amplitude, vec3 frequency, vec3 phase) {
    return middle + amplitude * cos(TAU * (frequency * t + phase));
}

/// A smooth rainbow in sRGB, from red through green and blue, which repeats after `t` = 1.
vec3 paletteRainbow(float t) {
    return paletteCosine(t, vec3(0.5), vec3(0.5), vec3(1.0), vec3(0.0, 2.0, 1.0) / 3.0);
}

/// Green's cubehelix, in sRGB: from black to white through green and pink as `t` goes from 0 to 1.
/// Printed in grey, it is an even ramp.
vec3 paletteCubehelix(float t) {
    float level = clamp(t, 0.0, 1.0);
    float angle = TAU * (0.5 / 3.0 - 1.5 * level);
    vec3 tint = cos(angle) * vec3(-0.14861, -0.29227, 1.97294)
        + sin(angle) * vec3(1.78277, -0.90649, 0.0);
    return level + 0.5 * level * (1.0 - level) * tint;
}

// A polynomial of degree 8 in `2 t - 1`. The columns are its coefficients, from the constant up.
vec3 libPaletteCurve(float t, mat3 low, mat3 middle, mat3 high) {
    float x = 2.0 * clamp(t, 0.0, 1.0) - 1.0;
    float cube = x * x * x;
    vec3 powers = vec3(1.0, x, x * x);
    return clamp(low * powers + cube * (middle * powers + cube * (high * powers)), 0.0, 1.0);
}

/// From purple through teal to yellow as `t` goes from 0 to 1, in sRGB.
/// It is a fit to Matplotlib's viridis.
vec3 paletteViridis(float t) {
    return libPaletteCurve(t,
        mat3(0.124, 0.566, 0.550, -0.106, 0.464, -0.112, 0.689, -0.030, -0.300),
        mat3(1.238, 0.040, -0.116, 0.086, -0.062, -0.086, -1.365, -0.137, -0.301),
        mat3(-0.474, -0.103, -0.301, 0.601, 0.085, 0.440, 0.205, 0.085, 0.374));
}

/// From black through purple and pink to cream as `t` goes from 0 to 1, in sRGB.
/// It is a fit to Matplotlib's magma.
vec3 paletteMagma(float t) {
    return libPaletteCurve(t,
        mat3(0.716, 0.218, 0.468, 0.817, 0.327, -0.289, -0.141, 0.140, -0.268),
        mat3(-0.736, 0.722, 0.605, -0.732, 1.158, 0.711, 0.799, -1.155, 0.741),
        mat3(1.067, -1.882, -1.065, -0.391, 0.610, -0.699, -0.417, 0.861, 0.536));
}

/// From black through purple and orange to pale yellow as `t` goes from 0 to 1, in sRGB.
/// It is a fit to Matplotlib's inferno.
vec3 paletteInferno(float t) {
    return libPaletteCurve(t,
        mat3(0.733, 0.222, 0.342, 0.713, 0.403, -0.370, -0.285, 0.219, -0.800),
        mat3(-0.278, 0.526, -0.848, 0.033, 0.655, 1.972, -0.038, -0.856, 3.600),
        mat3(-0.415, -0.953, -1.954, 0.093, 0.434, -2.080, 0.429, 0.356, 0.769));
}

/// From blue through magenta to yellow as `t` goes from 0 to 1, in sRGB.
/// It is a fit to Matplotlib's plasma.
vec3 palettePlasma(float t) {
    return libPaletteCurve(t,
        mat3(0.795, 0.283, 0.466, 0.461, 0.575, -0.466, -0.192, -0.185, 0.286),
        mat3(0.168, 0.047, 0.204, -0.320, 1.297, -1.872, -0.437, -0.470, 0.179),
        mat3(0.494, -1.437, 2.711, 0.251, 0.327, -0.110, -0.281, 0.544, -1.261));
}

/// From dark blue through green to dark red as `t` goes from 0 to 1, in sRGB.
/// It is a fit to Mikhailov's turbo.
vec3 paletteTurbo(float t) {
    return libPaletteCurve(t,
        mat3(0.629, 0.985, 0.259, 1.786, -0.256, -0.700, -1.155, -1.594, 2.555),
        mat3(-5.371, -0.040, -0.880, 5.030, 0.324, -7.473, 6.736, 0.570, 2.451),
        mat3(-7.494, 0.978, 8.120, -3.033, -0.308, -0.968, 3.326, -0.649, -3.347));
}

/// Bayer's threshold for a pixel, between 0 and 1. Each 8 by 8 tile has 64 evenly spaced values.
float bayerThreshold(vec2 fragCoord) {
    ivec2 cell = ivec2(floor(fragCoord));
    int rank = 0;
    // The finest bit of the position matters most, so that neighbours differ most.
    for (int i = 0; i < 3; i++) {
        rank = 4 * rank + 2 * ((cell.x ^ cell.y) & 1) + (cell.y & 1);
        cell = ivec2(cell.x >> 1, cell.y >> 1);
    }
    return (float(rank) + 0.5) / 64.0;
}

/// Rounds each channel to one of a number of `levels` from 0 to 1, up or down by the pixel's place,
/// so that areas keep their colour. 256 hides the bands of a screen, and 2 looks like newsprint.
vec3 dither(vec3 color, vec2 fragCoord, float levels) {
    float steps = max(levels - 1.0, 1.0);
    return floor(clamp(color, 0.0, 1.0) * steps + bayerThreshold(fragCoord)) / steps;
}

/// What to multiply a linear colour by to darken the corners as a lens does, at `uv` from
/// `centered`. `strength` is the tangent of the lens's angle at a distance of 1: try 0.3.
float vignette(vec2 uv, float strength) {
    float secantSquared = 1.0 + strength * strength * dot(uv, uv);
    return 1.0 / (secantSquared * secantSquared);
}

/// A linear colour of any brightness, ready for the screen: through `tonemapAces` at an exposure
/// of 0.8, in sRGB, dithered for the pixel at `fragCoord`, and opaque.
vec4 toScreen(vec3 color, vec2 fragCoord) {
    return vec4(dither(linearToSrgb(tonemapAces(0.8 * color)), fragCoord, 256.0), 1.0);
}
