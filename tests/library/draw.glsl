// The share of 2,000 places across a pixel at `center` whose `x` passes `test`.
#define COVERAGE(center, pixel, test) \
    float count = 0.0; \
    for (int i = 0; i < 2000; i++) { \
        float x = center + pixel * ((float(i) + 0.5) / 2000.0 - 0.5); \
        count += float(test); \
    } \
    float coverage = count / 2000.0;

bool isOnLine(float x, float spacing, float halfWidth) {
    return abs(x - spacing * round(x / spacing)) < halfWidth;
}

// The digits that light each segment, clockwise from the top and then the middle. 10 is the minus.
bool isLit(int segment, int digit) {
    switch (segment) {
        case 0: return digit != 1 && digit != 4 && digit != 10;
        case 1: return digit != 5 && digit != 6 && digit != 10;
        case 2: return digit != 2 && digit != 10;
        case 3: return digit != 1 && digit != 4 && digit != 7 && digit != 10;
        case 4: return digit == 0 || digit == 2 || digit == 6 || digit == 8;
        case 5: return digit == 0 || (digit >= 4 && digit != 7 && digit != 10);
    }
    return digit > 1 && digit != 7;
}

float toDigit(vec2 p, int digit, float halfHeight, float r) {
    const vec2 CORNERS[6] =
        vec2[6](vec2(-1, 2), vec2(1, 2), vec2(1, 0), vec2(1, -2), vec2(-1, -2), vec2(-1, 0));
    float nearest = 1e9;
    for (int segment = 0; segment < 7; segment++) {
        vec2 a = 0.5 * (halfHeight - r) * CORNERS[segment == 6 ? 2 : segment];
        vec2 b = 0.5 * (halfHeight - r) * CORNERS[segment == 6 ? 5 : (segment + 1) % 6];
        float along = clamp(dot(p - a, b - a) / dot(b - a, b - a), 0.0, 1.0);
        if (isLit(segment, digit)) nearest = min(nearest, distance(p, mix(a, b, along)));
    }
    return nearest - r;
}

// The coverage of text of height 1, spelled in hexadecimal with `a` for minus and `b` for a point.
float printed(vec2 p, uint text, int characters) {
    float nearest = 1e9;
    for (int i = characters - 1; i >= 0; i--) {
        int character = int((text >> (4 * i)) & 15u);
        bool isPoint = character == 11;
        float d = toDigit(p - vec2(0.4, 0.5), character, 0.5, 0.06);
        nearest = min(nearest, isPoint ? distance(p, vec2(0.1, 0.08)) - 0.08 : d);
        p.x -= isPoint ? 0.2 : 0.8;
    }
    return clamp(0.5 - nearest / 0.05, 0.0, 1.0);
}

//! drawFill(p.x, 0.8)
float expected(vec2 p) { COVERAGE(p.x, 0.8, x < 0.0) return coverage; }

//! drawFill(p.x, 0.0)
float expected(vec2 p) { return float(p.x < 0.0); }

//! drawStroke(p.x, abs(p.y), 0.8)
float expected(vec2 p) { COVERAGE(p.x, 0.8, abs(x) < abs(p.y)) return coverage; }

//! drawGlow(p.x, 0.3)
bool holds(vec2 p, float value) {
    bool falls = p.x > 0.0 ? drawGlow(p.x + 0.01, 0.3) < value : value == 1.0;
    return falls && abs(drawGlow(0.3, 0.3) - 0.5) < 1e-5
        && abs(drawGlow(30.0, 0.3) / drawGlow(60.0, 0.3) - 4.0) < 0.01;
}

//! drawIsolines(p.x, 0.5, 0.07, 0.05 + abs(p.y))
bool holds(vec2 p, float value) {
    COVERAGE(p.x, (0.05 + abs(p.y)), isOnLine(x, 0.5, 0.07))
    return abs(value - coverage) < 0.003 && abs(drawIsolines(p.x, 0.1, 0.2, 0.1) - 1.0) < 1e-4;
}

//! drawGrid(p, 0.5, 0.07, 0.2)
float clear(float center) { COVERAGE(center, 0.2, !isOnLine(x, 0.5, 0.07)) return coverage; }
float expected(vec2 p) { return 1.0 - clear(p.x) * clear(p.y); }

//! drawField(p.x, 0.004)
bool holds(vec2 p, vec3 color) {
    float line = 0.05 * round(p.x / 0.05);
    return color == clamp(color, 0.0, 1.0)
        && (abs(p.x) < 0.01 || (color.r > color.b) == (p.x < 0.0))
        && distance(drawField(0.0, 0.004), vec3(1)) < 1e-4
        && drawField(line, 0.004).b > drawField(line + 0.01, 0.004).b + 0.02;
}

//! sdDigit(p, 5, 1.2, 0.15)
float expected(vec2 p) { return toDigit(p, 5, 1.2, 0.15); }
bool holds(vec2 p, float value) {
    for (int digit = 0; digit <= 10; digit++) {
        if (abs(sdDigit(p, digit, 0.9, 0.1) - toDigit(p, digit, 0.9, 0.1)) > 1e-4) return false;
    }
    return true;
}

//! drawNumber(vec2(1.5, 0.3) * p + vec2(2.0, 0.5), -12.34, 2, 1.0, 0.05)
float expected(vec2 p) { return printed(vec2(1.5, 0.3) * p + vec2(2, 0.5), 0xa12b34u, 6); }
bool holds(vec2 p, float value) {
    vec2 at = vec2(2.5, 0.4) * p + vec2(3, 0.5);
    return abs(drawNumber(at, 99.996, 2, 1.0, 0.05) - printed(at, 0x100b00u, 6)) < 1e-3
        && abs(drawNumber(at, 0.007, 3, 1.0, 0.05) - printed(at, 0x0b007u, 5)) < 1e-3
        && abs(drawNumber(at, 0.0, 0, 1.0, 0.05) - printed(at, 0x0u, 1)) < 1e-3
        && abs(drawNumber(0.2 * at, 5678901.0, 0, 0.2, 0.01) - printed(at, 0x5678901u, 7)) < 1e-3;
}
