// The rules of main.glsl. Two texels hold the state, as world.glsl lays out, and the rest is a map
// of the field: open this file to play on that.
#iChannel0 "self"
#iKeyboard
#include "world.glsl"
#iUniform float playerSpeed = 48.0 in { 20.0, 90.0 }

Game advance(Game game) {
    if (game.isCrushed) {
        if (!isKeyPressed(Key_Enter)) return game;
        game = Game(vec2(0.0), 0.0, game.best, false, false, 0.0);
    }
    // The cap keeps a slow frame from carrying anything through anything else.
    float delta = min(iTimeDelta, 1.0 / 30.0);
    game.time += delta;
    game.best = max(game.best, game.time);
    if (isKeyPressed(Key_Space)) game.isInverted = !game.isInverted;

    vec2 heading = vec2(isKeyDown(Key_RightArrow), isKeyDown(Key_UpArrow))
        - vec2(isKeyDown(Key_LeftArrow), isKeyDown(Key_DownArrow));
    game.player += playerSpeed * delta * heading / max(length(heading), 1.0);

    // The field says how deep the player is, and its gradient which way to push. Whoever is still
    // deep in after many pushes is caught between two solids.
    for (int pushes = 0; pushes <= 32; pushes++) {
        game.clearance = scene(game.player, game) - PLAYER_RADIUS;
        if (game.clearance > -0.01 || pushes == 32) break;
        game.player -= game.clearance * wayOut(game.player, game);
    }
    game.isCrushed = game.clearance < -1.5;
    return game;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    Game game = loadGame();
    if (fragCoord.x < 2.0 && fragCoord.y < 1.0) {
        fragColor = saveGame(advance(game), int(fragCoord.x));
        return;
    }
    vec2 p = onBoard(fragCoord);
    fragColor = vec4(0.0, 0.0, 0.0, 1.0);
    if (sdBox2D(p, vec2(64.0)) > 0.0) return;
    float pixel = 128.0 / min(iResolution.x, iResolution.y);
    vec3 map = drawField(scene(p, game) / 64.0, pixel / 64.0);
    float player = drawFill(sdCircle(p - game.player, PLAYER_RADIUS), pixel);
    fragColor.rgb = mix(map, game.isCrushed ? vec3(1.0, 0.1, 0.2) : vec3(1.0), player);
}
