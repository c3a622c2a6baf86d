// A game in which projectiles only push you, and it ends when you are crushed. Arrow keys move,
// Space inverts the field, which drops you into the nearest projectile, and Enter starts again.
#iChannel0 "state.glsl"
#include "world.glsl"
#iUniform color3 solidColor = color3(1.0, 0.42, 0.36)
#iUniform color3 invertedColor = color3(0.2, 0.68, 0.78)

const vec3 NIGHT = vec3(0.07, 0.06, 0.16);
const vec3 CREAM = vec3(1.0, 0.95, 0.8);

// Letters of 3x5 pixels, with an octal digit for each row. The words start at 0, 7 and 12.
const int LETTERS[16] = int[16](
    034443, 065655, 055557, 034216, 055755, 074647, 065556, // CRUSHED
    074647, 065555, 072222, 074647, 065655,                 // ENTER
    065656, 074647, 034216, 072222);                        // BEST

bool isInWord(vec2 p, int first, int count) {
    ivec2 at = ivec2(floor(p + vec2(2 * count, 0)));
    if (at.x < 0 || at.x >= 4 * count || at.x % 4 == 3 || at.y < 0 || at.y > 4) return false;
    return ((LETTERS[first + at.x / 4] >> (3 * at.y + 2 - at.x % 4)) & 1) == 1;
}

bool isInNumber(vec2 p, float seconds) {
    return drawNumber(floor(p), seconds, 1, 10.0, 1.0) > 0.6;
}

vec3 drawBoard(vec2 p, Game game) {
    vec3 tint = game.isInverted ? invertedColor : solidColor;
    float d = scene(p, game);
    float threshold = bayerThreshold(p);
    if (d > 0.0) {
        float glow = floor(3.0 * drawGlow(d, 3.0) + threshold - 0.3) / 3.0;
        float dots = float(all(lessThan(mod(p, 8.0), vec2(1.0))));
        return mix(NIGHT, tint * vec3(0.7, 0.4, 0.9), 0.35 * max(glow, 0.0) + 0.3 * dots);
    }
    if (d > -1.0) return mix(tint, CREAM, 0.7);
    // The gradient that pushes the player also lights the solids, in a few dithered tones.
    float light = 0.5 + 0.5 * dot(wayOut(p, game), vec2(-0.6, 0.8)) * smoothstep(-11.0, -1.0, d);
    float tone = floor(4.0 * light + threshold) / 4.0;
    return mix(tint * vec3(0.4, 0.25, 0.8), tint + vec3(0.0, 0.2, 0.05), tone);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    Game game = loadGame();
    vec2 p = floor(onBoard(fragCoord)) + 0.5;
    fragColor = vec4(0.5 * NIGHT, 1.0);
    if (sdBox2D(p, vec2(64.0)) > 0.0) return;
    vec3 color = p.y > 52.0 ? 0.5 * NIGHT : drawBoard(p, game);
    if (game.isCrushed) color = luminance(color) * vec3(0.6, 0.25, 0.35);

    vec2 face = p - floor(game.player) - 0.5;
    bool isEye = abs(face.x) == 1.0 && face.y >= 0.0 && face.y <= float(!game.isCrushed);
    if (length(face) < PLAYER_RADIUS) color = isEye ? NIGHT : vec3(1.0, 0.88, 0.3);

    if (isInNumber(p - vec2(-63.0, 53.0), game.time)) color = CREAM;
    if (isInNumber(p - vec2(28.0, 53.0), game.best) || isInWord(p - vec2(18.0, 56.0), 12, 4)) {
        color = vec3(0.5, 0.45, 0.7);
    }
    // The banner keeps to the half of the board that the player is not in.
    vec2 banner = p - vec2(0.0, game.player.y > -6.0 ? -28.0 : 16.0);
    if (game.isCrushed && abs(banner.y) < 17.0) {
        color = abs(banner.y) > 16.0 ? CREAM : vec3(0.72, 0.08, 0.2);
        if (isInWord((banner - vec2(1.0, -3.0)) / 3.0, 0, 7)) color = CREAM;
        if (isInWord(banner + vec2(0.0, 12.0), 7, 5) && fract(iTime) < 0.7) color = CREAM;
    }
    fragColor.rgb = color;
}
