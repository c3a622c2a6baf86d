//! Pictures from 2D distances, and numbers on the screen.
//!
//! Most of these give a coverage from 0 to 1, to paint with: `mix(color, ink, drawFill(d, pixel))`.
//! `pixel` is the width of a pixel in the units of the distance, which is `pixelSize()` for
//! positions from `centered`. A greater one blurs the edge.

/// How much of a pixel is inside the shape whose distance is `d`.
float drawFill(float d, float pixel) {
    return clamp(0.5 - d / max(pixel, 1e-12), 0.0, 1.0);
}

/// How much of a pixel is within `halfWidth` of the outline whose distance is `d`. A line that is
/// thinner than a pixel grows fainter and does not break up.
float drawStroke(float d, float halfWidth, float pixel) {
    return drawFill(d - halfWidth, pixel) - drawFill(d + halfWidth, pixel);
}

/// A halo to add to a colour. It is 1 inside the shape whose distance is `d`, a half at `radius`
/// outside it, and then falls with the square of the distance. Pass `abs(d)` for a neon tube.
float drawGlow(float d, float radius) {
    float away = max(d, 0.0) / max(radius, 1e-6);
    return 1.0 / (1.0 + away * away);
}

/// How much of a pixel is within `halfWidth` of a contour, with one at each multiple of `spacing`
/// in `d`. Lines that are closer than a pixel merge into an even tone.
float drawIsolines(float d, float spacing, float halfWidth, float pixel) {
    float period = max(spacing, 1e-6);
    float duty = min(2.0 * halfWidth / period, 1.0);
    float width = max(pixel / period, 1e-4);
    // The ink between two places is the difference of the running totals there.
    vec2 ends = fract((d + halfWidth) / period) + vec2(-0.5, 0.5) * width;
    vec2 total = floor(ends) * duty + min(fract(ends), vec2(duty));
    return (total.y - total.x) / width;
}

/// How much of the pixel at `p` is within `halfWidth` of a line of a square grid, whose lines are
/// `spacing` apart and include the axes.
float drawGrid(vec2 p, float spacing, float halfWidth, float pixel) {
    float upright = drawIsolines(p.x, spacing, halfWidth, pixel);
    return mix(upright, 1.0, drawIsolines(p.y, spacing, halfWidth, pixel));
}

/// A map of the distance `d`, in sRGB: orange inside and blue outside, with a white outline, a
/// contour every 0.05, and a stronger one every 0.25.
vec3 drawField(float d, float pixel) {
    float nearness = exp(-2.5 * abs(d));
    vec3 outer = mix(vec3(0.05, 0.08, 0.17), vec3(0.16, 0.42, 0.66), nearness);
    vec3 inner = mix(vec3(1.0, 0.88, 0.55), vec3(0.93, 0.4, 0.2), nearness);
    float contours = 0.2 * drawIsolines(d, 0.05, 0.5 * pixel, pixel)
        + 0.25 * drawIsolines(d, 0.25, 0.7 * pixel, pixel);
    vec3 color = mix(outer, inner, drawFill(d, pixel));
    color = mix(color, vec3(1.0), contours * (0.4 + 0.6 * nearness));
    return mix(color, vec3(1.0), drawStroke(d, 1.2 * pixel, pixel));
}

// The distance to the lit bars of a seven-segment display whose corners are at (±0.5, ±1). The bits
// of `bars`, from the lowest, are the bottom, middle and top, the lower left and right, and the
// upper left and right.
float libSevenSegments(vec2 p, int bars) {
    float nearest = 1e9;
    for (int i = 0; i < 7; i++) {
        if (((bars >> uint(i)) & 1) == 0) continue;
        vec2 upright = vec2(float((i + 1) & 1), float(i / 5)) - 0.5;
        vec2 middle = i < 3 ? vec2(0.0, float(i - 1)) : upright;
        vec2 halfSize = i < 3 ? vec2(0.5, 0.0) : vec2(0.0, 0.5);
        nearest = min(nearest, length(max(abs(p - middle) - halfSize, vec2(0.0))));
    }
    return nearest;
}

/// A `digit` from 0 to 9 as on a seven-segment display, or a minus sign for any other number. It
/// reaches `halfHeight` above and below the origin, and its strokes have the radius `r`. The
/// distance is exact outside.
/// Distance: bound
/// Example: sdDigit(p, 5, 0.8, 0.1)
float sdDigit(vec2 p, int digit, float halfHeight, float r) {
    int patterns[10] = int[10](0x7d, 0x50, 0x4f, 0x57, 0x72, 0x37, 0x3f, 0x54, 0x7f, 0x77);
    int bars = 0x02;
    if (digit >= 0 && digit <= 9) bars = patterns[digit];
    float scale = max(halfHeight - r, 1e-6);
    return libSevenSegments(p / scale, bars) * scale - r;
}

/// How much of the pixel at `p` is covered by `value`, printed with up to 6 `decimals`. The text
/// starts at the origin and runs towards +x. Each character is `height` high from y = 0 and takes
/// 0.8 of that in width, and the point takes 0.2. It prints no more than 999999999.
float drawNumber(vec2 p, float value, int decimals, float height, float pixel) {
    int places = clamp(decimals, 0, 6);
    int unit = 1;
    for (int i = 0; i < places; i++) unit *= 10;
    float size = min(abs(value), 1e9);
    int fraction = int(fract(size) * float(unit) + 0.5);
    int whole = min(int(size) + fraction / unit, 999999999);
    int first = value < 0.0 ? 1 : 0;
    int point = first + 1;
    for (int rest = whole; rest >= 10; rest /= 10) point++;

    vec2 text = p / max(height, 1e-6);
    vec2 pointCenter = vec2(0.8 * float(point) + 0.1, 0.08);
    float toPoint = places > 0 ? distance(text, pointCenter) - 0.08 : 1e9;
    text.x -= clamp(text.x - 0.8 * float(point), 0.0, 0.2);
    int column = int(clamp(floor(text.x / 0.8), 0.0, float(point + places - 1)));
    int digits = column < point ? whole : fraction;
    int last = column < point ? point - 1 : point + places - 1;
    for (int i = column; i < last; i++) digits /= 10;
    vec2 middle = vec2(0.8 * (float(column) + 0.5), 0.5);
    float d = sdDigit(text - middle, column < first ? -1 : digits % 10, 0.5, 0.06);
    return drawFill(min(d, toPoint) * height, pixel);
}
