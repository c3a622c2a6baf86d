// Every 2D shape of the library, with the contours of its distance. The number on a tile is its
// case below. Raise `grow` to round them all, or `hollow` to keep only their outlines.
#include <sdf>
#iUniform float grow = 0.0 in { -0.1, 0.25 }
#iUniform bool hollow = false
#iUniform float hue = 0.0 in { 0.0, 1.0 }

const vec2 grid = vec2(10.0, 6.0);
const float pen = 0.045; // A line has no inside until it is given a width.

float shape(vec2 p, int index) {
    switch (index) {
    case 0: return sdCircle(p, 0.7);
    case 1: return sdHalfPlane(p, vec2(0.6, 0.8), 0.2);
    case 2: return sdSlab2D(p, 0.4);
    case 3: return sdCorner(p);
    case 4: return sdBox2D(p, vec2(0.7, 0.4));
    case 5: return sdBoxBound2D(p, vec2(0.7, 0.4));
    case 6: return sdRoundBox2D(p, vec2(0.7, 0.5), 0.2);
    case 7: return sdUnevenRoundBox2D(p, vec2(0.7, 0.5), vec4(0.5, 0.1, 0.3, 0.0));
    case 8: return sdBoxBetween2D(p, vec2(-0.6, -0.4), vec2(0.6, 0.5), 0.25);
    case 9: return sdSegment2D(p, vec2(-0.6, -0.4), vec2(0.6, 0.5)) - pen;
    case 10: return sdPolygonEdge(abs(p), vec2(0.8, 0.0), vec2(0.0, 0.6), 1.0e9);
    case 11: return sdTriangle2D(p, vec2(-0.7, -0.5), vec2(0.8, -0.2), vec2(-0.1, 0.7));
    case 12: return sdQuad2D(p, vec2(-0.6), vec2(0.5, -0.7), vec2(0.7), vec2(-0.4, 0.4));
    case 13: return sdChamferBox2D(p, vec2(0.7, 0.5), 0.2);
    case 14: return sdRhombus2D(p, vec2(0.8, 0.5));
    case 15: return sdTrapezoid(p, 0.8, 0.4, 0.5);
    case 16: return sdParallelogram(p, vec2(0.6, 0.4), 0.25);
    case 17: return sdIsoscelesTriangle(p, vec2(0.5, 0.7));
    case 18: return sdStar(p, 0.8, 0.4, 7);
    case 19: return sdRegularPolygon(p, 0.8, 7);
    case 20: return sdEquilateralTriangle(p, 0.8);
    case 21: return sdPentagon(p, 0.8);
    case 22: return sdHexagon(p, 0.8);
    case 23: return sdOctagon(p, 0.8);
    case 24: return sdPentagram(p, 0.8);
    case 25: return sdHexagram(p, 0.8);
    case 26: return sdCross(p, 0.8, 0.25, 0.08);
    case 27: return sdRoundedX(p, 0.9, 0.18);
    case 28: return sdStairs(p, vec2(0.8, 0.6), 5);
    case 29: return sdCoolS(p, 0.9);
    case 30: return sdCapsuleBetween2D(p, vec2(-0.5, -0.3), vec2(0.5, 0.4), 0.25);
    case 31: return sdUnevenCapsule(p, 0.45, 0.2, 0.45);
    case 32: return sdPie(p, 0.8, 1.0);
    case 33: return sdCutDisk(p, 0.8, -0.3);
    case 34: return sdArc(p, 0.7, 2.0, 0.12);
    case 35: return sdHorseshoe(p, 0.55, 1.9, 0.15, 0.55);
    case 36: return sdRing(p, 0.7, 2.2, 0.15);
    case 37: return sdVesica2D(p, vec2(0.4, 0.8));
    case 38: return sdVesicaBetween2D(p, vec2(-0.7, -0.5), vec2(0.7, 0.6), 0.3);
    case 39: return sdMoon(p, 0.8, 0.65, 0.4);
    case 40: return sdRoundedCross(p, vec2(0.7, 0.9), 0.08);
    case 41: return sdEgg(p, vec2(0.6, 0.8), 0.3);
    case 42: return sdHeart(p, 0.8);
    case 43: return sdTunnel(p, vec2(0.55, 0.75));
    case 44: return sdCircleWave(p, 0.25, 2.0);
    case 45: return sdFlower(p, 0.85, 0.45, 5);
    case 46: return sdGear(p, 0.85, 0.65, 10);
    case 47: return sdRays(p, 0.85, 0.35, 12) - pen;
    case 48: return sdEllipse(p, vec2(0.85, 0.45));
    case 49: return sdParabola(p, 1.5);
    case 50: return sdParabolaSegment(p, vec2(0.7, 0.6)) - pen;
    case 51: return sdBlobbyCross(p, 0.9, 0.42, 0.12);
    case 52: return sdQuadraticCircle(p, 0.75);
    case 53: return sdHyperbola(p, vec2(0.25, 0.35));
    case 54: return sdQuadraticBezier(p, vec2(-0.7), vec2(0.1, 1.9), vec2(0.7, -0.6)) - pen;
    case 55: return sdCubicBezier(p, vec2(-0.7), vec2(-0.4, 2), vec2(0.4, -2), vec2(0.7)) - pen;
    case 56: return sdSpiral(p, 0.9, 3.0) - pen;
    case 57: return sdSupershape(p, 0.85, 5.0, vec3(0.6, 1.0, 1.0));
    case 58: return sdKoch(p, 0.9, 3);
    case 59: return sdJulia(1.5 * p, vec2(-0.8, 0.156), 200) / 1.5;
    }
    return 1.0;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    // Each pixel finds its tile, and measures only the shape that is on it.
    vec2 tileSize = vec2(2.75, 2.55);
    vec2 board = (aspectFit(fragCoord, 1.8) - 0.5) * 1.04 + 0.5;
    vec2 cell = clamp(floor(board * grid), vec2(0.0), grid - 1.0);
    vec2 p = (board * grid - cell - 0.5) * tileSize;
    float pixel = dFdx(board.x) * grid.x * tileSize.x;
    int index = int(cell.x + grid.x * (grid.y - 1.0 - cell.y));

    float sway = 0.12 * sin(0.8 * iTime) * cos(0.5 * (cell.x + cell.y));
    float d = opRound(shape(opRotate2D(p, sway), index), grow);
    if (hollow) d = opOnion(d, pen);

    // Oklch keeps every hue equally light.
    float turn = hue + 0.22 - 0.052 * cell.x - 0.04 * (grid.y - 1.0 - cell.y);
    vec3 ink = max(oklchToLinear(vec3(0.79 + 0.06 * p.y, 0.15, turn + 0.025 * p.y)), 0.0);
    float contours = drawIsolines(d - 0.05 * iTime, 0.16, 0.012, pixel);
    vec3 color = vec3(0.008, 0.009, 0.02) + ink * exp(-3.5 * max(d, 0.0)) * (0.07 + 0.3 * contours);
    color = mix(color, ink, drawFill(d, pixel));
    color = mix(color, vec3(0.3), drawNumber(p - vec2(-1.17, 0.9), float(index), 0, 0.2, pixel));

    float tile = drawFill(sdRoundBox2D(p, 0.5 * tileSize - 0.06, 0.2), pixel);
    fragColor = vec4(linearToSrgb(mix(vec3(0.002, 0.002, 0.005), color, tile)), 1.0);
}
