// A lava lamp: discs that melt into each other. `melt` is how far they reach for one another.
#include <sdf>
#iUniform float melt = 0.5 in { 0.0, 1.0 }
#iUniform float heat = 0.6 in { 0.0, 1.0 }

fn mainImage(fragCoord: vec2f) -> vec4f {
    let p = centered(fragCoord);
    // The `sdg` and `opg` functions give the distance, and then the direction in which it grows.
    var wax = vec3f(p.y + 0.9, 0.0, 1.0);
    for (var i = 1.0; i < 10.0; i += 1.0) {
        let phase = iTime * vec2f(0.02, 0.05) * (i + 2.0) + vec2f(2.4, 4.1) * i + 1.0;
        let disc = sdgCircle(p - vec2f(1.35, 0.65) * sin(phase), 0.1 + 0.02 * i);
        wax = opgSmoothUnion2D(wax, disc, melt);
    }

    // A rim that faces the pool below is hotter, and one that faces up has a sheen.
    let rim = exp(9.0 * min(wax.x, 0.0));
    let facing = rim * rim * wax.z;
    let warmth = heat * (1.0 - 0.85 * rim) - 0.15 * facing - 0.1 * p.y;
    var lava = vec3f(1.2, 0.13, 0.025) * exp2(warmth * vec3f(2.0, 4.4, 4.0));
    lava += 0.35 * drawGlow(abs(wax.x + 0.035), 0.008) * smoothstep(0.9, 1.4, wax.z - wax.y);

    let oil = mix(vec3f(0.04, 0.006, 0.02), vec3f(0.008, 0.004, 0.03), 0.5 + 0.5 * p.y);
    let glow = oil + vec3f(0.2, 0.02, 0.015) * drawGlow(wax.x, 0.12);
    return toScreen(mix(glow, lava, drawFill(wax.x, pixelSize())), fragCoord);
}
