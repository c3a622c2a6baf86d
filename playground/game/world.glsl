// The game's state and its one distance field, which drawing, outlines and collision all call.
// Lengths are in the pixels of a 128x128 board, with the origin in its middle.
#include <sdf>

const float PLAYER_RADIUS = 3.5;
const int PROJECTILES = 8;

// The state is the first two texels in the bottom row of state.glsl. All zeros is a new game.
//
//   Texel    Red               Green              Blue               Alpha
//   (0, 0)   player's x        player's y         seconds survived   best seconds
//   (1, 0)   crushed: 0 or 1   inverted: 0 or 1   clearance          1
//
// The clearance is the gap between the player and the nearest solid, negative if they overlap.
struct Game {
    vec2 player;
    float time;
    float best;
    bool isCrushed;
    bool isInverted;
    float clearance;
};

Game loadGame() {
    vec4 a = texelFetch(iChannel0, ivec2(0, 0), 0);
    vec4 b = texelFetch(iChannel0, ivec2(1, 0), 0);
    return Game(a.xy, a.z, a.w, b.x > 0.5, b.y > 0.5, b.z);
}

vec4 saveGame(Game game, int texel) {
    if (texel == 0) return vec4(game.player, game.time, game.best);
    return vec4(game.isCrushed, game.isInverted, game.clearance, 1.0);
}

// Projectiles need no state. Each shot follows from its number, and they come ever faster.
float projectile(vec2 p, int slot, float time) {
    float crossings = (time + time * time / 120.0) / 9.0 + 0.35 + float(slot) / float(PROJECTILES);
    float shot = float(slot) + float(PROJECTILES) * floor(crossings);
    float along = 200.0 * fract(crossings) - 100.0;
    float lane = 46.0 * sin(1.2 * shot + 0.06);
    // A disc lets you slip past it, but a bar pins you to the wall.
    if (slot % 4 == 3) {
        vec2 q = opRotate2D(p, 0.5 * PI * floor(0.3 * shot)) - vec2(along, lane);
        return sdRoundBox2D(q, vec2(6.0, 25.0), 4.0);
    }
    return sdCircle(opRotate2D(p, 2.4 * shot) - vec2(along, lane), 10.0 + 3.5 * sin(2.7 * shot));
}

// Inverted, the projectiles are the only holes in a solid board. The walls never change.
float scene(vec2 p, Game game) {
    float d = 1e3;
    for (int i = 0; i < PROJECTILES; i++) d = opSmoothUnion(d, projectile(p, i, game.time), 6.0);
    float walls = opNegate(sdRoundBox2D(p + vec2(0.0, 6.0), vec2(61.0, 55.0), 6.0));
    return opUnion(walls, game.isInverted ? opNegate(d) : d);
}

// The gradient of `scene` as a unit vector: the quickest way out of a solid.
vec2 wayOut(vec2 p, Game game) {
    vec2 slope = vec2(0.0, 1e-6);
    for (int i = 0; i < 3; i++) {
        vec2 direction = fromPolar(vec2(1.0, TAU * float(i) / 3.0));
        slope += direction * scene(p + 0.05 * direction, game);
    }
    return normalize(slope);
}

// Where a pixel of the window is on the board, which is scaled to fit.
vec2 onBoard(vec2 fragCoord) {
    return 128.0 * aspectFit(fragCoord, 1.0) - 64.0;
}
