// A rose window made of a few circles and lenses: it is space that is repeated and folded, so more
// glass costs no more time. Try `petals` and `folds`, and drag to move the mirrors.
#include <sdf>
#iUniform int petals = 12 in { 5, 24 }
#iUniform int folds = 2 in { 0, 5 }
#iUniform float spacing = 0.36 in { 0.15, 0.6 }

const vec3 panes[6] = vec3[](
    vec3(0.01, 0.06, 0.35), vec3(0.02, 0.35, 0.5), vec3(1.0, 0.45, 0.06),
    vec3(0.7, 0.04, 0.04), vec3(0.9, 0.7, 0.4), vec3(0.03, 0.16, 0.6));

// `glass` is the distance to the lead, and then the colour, which each pane shifts by its `tone`.
vec2 addPane(vec2 glass, float d, float tone) {
    return vec2(min(glass.x, abs(d)), d < 0.0 ? glass.y + tone : glass.y);
}

vec2 rose(vec2 p) {
    // Polar repetition: one petal and one roundel become rings of them.
    vec2 sector = opRepeatPolar2D(p, petals);
    vec2 between = opRepeatPolar2D(opRotate2D(p, PI / float(petals)), petals);
    float width = sin(PI / float(petals));
    vec2 glass = addPane(vec2(1.0, 0.0), sdCircle(p, 0.13), 2.0);
    glass = addPane(glass, sdVesica2D(sector - vec2(0.0, 0.47), vec2(0.42 * width, 0.34)), 2.0);
    glass = addPane(glass, sdCircle(between - vec2(0.0, 0.77), 0.42 * min(width, 0.28)), 3.0);

    // Folding: every mirror doubles the arcs that are drawn after it.
    vec2 drag = iMouse.x > 0.0 ? 0.2 * centered(iMouse.xy) : vec2(0.0);
    vec2 folded = opKaleidoscope2D(p, petals) - vec2(0.0, 0.5);
    float reach = 0.2;
    for (int i = 0; i < folds; i++) {
        folded = opMirror2D(folded, vec2(1.0)) - reach * (vec2(0.2, 1.0) + drag);
        folded = opRotate2D(folded, 0.5 + 0.3 * sin(0.25 * iTime));
        glass = addPane(glass, sdCircle(folded, 0.6 * reach), 1.0);
        reach *= 0.62;
    }
    return glass;
}

// Tiling: a honeycomb, with six mirrored pairs of one arc in every cell.
vec2 wall(vec2 p) {
    vec4 tile = opTileHex(p, spacing);
    vec2 wedge = opKaleidoscope2D(tile.xy, 6);
    vec2 glass = vec2(1.0, 0.0);
    glass = addPane(glass, sdCircle(wedge - spacing * vec2(0.0, 0.577), 0.289 * spacing), 1.0);
    return addPane(glass, sdStar(tile.xy, 0.289 * spacing, 0.15 * spacing, 6), 2.0);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = centered(fragCoord);
    float pixel = pixelSize();
    float frame = sdCircle(p, 0.92);
    vec2 glass = frame < 0.0 ? rose(opRotate2D(p, 0.03 * iTime)) : wall(p);

    // Light comes through the middle of each pane, and unevenly, as through old glass.
    vec3 tint = panes[int(glass.y) % 6];
    float light = (0.4 + smoothstep(0.0, 0.03, glass.x)) * (1.0 + 0.4 * gradientNoise2D(14.0 * p));
    light *= frame < 0.0 ? 0.6 + 2.5 * drawGlow(length(p), 0.3) : 0.35 * drawGlow(frame, 0.45);
    float lead = max(drawStroke(glass.x, 0.004, pixel), drawStroke(frame, 0.025, pixel));
    vec3 color = mix(light * tint, vec3(0.004), lead);
    color = mix(color, vec3(1.0, 0.55, 0.15), drawStroke(frame, 0.005, pixel));
    fragColor = toScreen(color, fragCoord);
}
