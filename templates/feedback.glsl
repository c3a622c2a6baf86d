// iChannel0 is this shader's own previous frame. R clears it.
#iChannel0 "self"
#iChannel0::WrapMode "Clamp"
#iUniform float fade = 0.985 in { 0.9, 1.0 }

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = fragCoord / iResolution.xy;
    vec3 trail = fade * texture(iChannel0, 0.5 + 0.995 * (uv - 0.5)).rgb;

    // The brush follows the mouse while its button is held.
    vec2 wander = iResolution.xy * (0.5 + 0.3 * sin(vec2(2.0, 3.1) * iTime));
    vec2 brush = iMouse.z > 0.0 ? iMouse.xy : wander;
    float ink = 1.0 - smoothstep(0.02, 0.04, distance(fragCoord, brush) / iResolution.y);
    vec3 hue = 0.6 + 0.4 * cos(iTime + vec3(0.0, 2.0, 4.0));
    fragColor = vec4(mix(trail, hue, ink), 1.0);
}
