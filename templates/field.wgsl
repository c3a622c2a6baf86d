#include <sdf>

// The distance to the nearest edge: negative inside the shape, positive outside.
fn field(p: vec2f) -> f32 {
    let star = sdStar(opRotate2D(p + vec2f(0.45, 0.05), 0.2 * iTime), 0.62, 0.3, 5) - 0.05;
    let ring = opOnion(sdCircle(p - vec2f(0.6 + 0.4 * sin(iTime), 0.1), 0.38), 0.1);
    return opSmoothUnion(star, ring, 0.25);
}

fn mainImage(fragCoord: vec2f) -> vec4f {
    let p = centered(fragCoord);
    let pixel = pixelSize();
    let color = drawField(field(p), pixel);

    // Click to measure. No edge is inside a circle that has the distance as its radius.
    let probe = select(vec2f(-1.15, -0.45), centered(iMouse.xy), iMouse.x > 0.0);
    let d = field(probe);
    var ink = drawStroke(sdCircle(p - probe, abs(d)), pixel, pixel);
    ink += drawFill(sdCircle(p - probe, 0.015), pixel);
    ink += drawNumber(p - probe - vec2f(0.03, -0.03), d, 2, 0.06, pixel);
    return vec4f(mix(color, vec3f(1.0, 0.9, 0.4), min(ink, 1.0)), 1.0);
}
