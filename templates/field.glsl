#include <sdf>

// The distance to the nearest edge: negative inside the shape, positive outside.
float field(vec2 p) {
    float star = sdStar(opRotate2D(p + vec2(0.45, 0.05), 0.2 * iTime), 0.62, 0.3, 5) - 0.05;
    float ring = opOnion(sdCircle(p - vec2(0.6 + 0.4 * sin(iTime), 0.1), 0.38), 0.1);
    return opSmoothUnion(star, ring, 0.25);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = centered(fragCoord);
    float pixel = pixelSize();
    vec3 color = drawField(field(p), pixel);

    // Click to measure. No edge is inside a circle that has the distance as its radius.
    vec2 probe = iMouse.x > 0.0 ? centered(iMouse.xy) : vec2(-1.15, -0.45);
    float d = field(probe);
    float ink = drawStroke(sdCircle(p - probe, abs(d)), pixel, pixel);
    ink += drawFill(sdCircle(p - probe, 0.015), pixel);
    ink += drawNumber(p - probe - vec2(0.03, -0.03), d, 2, 0.06, pixel);
    fragColor = vec4(mix(color, vec3(1.0, 0.9, 0.4), min(ink, 1.0)), 1.0);
}
