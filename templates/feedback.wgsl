// iChannel0 is this shader's own previous frame. R clears it.
#iChannel0 "self"
#iChannel0::WrapMode "Clamp"
#iUniform float fade = 0.985 in { 0.9, 1.0 }

fn mainImage(fragCoord: vec2f) -> vec4f {
    let uv = fragCoord / iResolution.xy;
    let trail = fade * textureSample(iChannel0, iChannel0Sampler, 0.5 + 0.995 * (uv - 0.5)).rgb;

    // The brush follows the mouse while its button is held.
    let wander = iResolution.xy * (0.5 + 0.3 * sin(vec2f(2.0, 3.1) * iTime));
    let brush = select(wander, iMouse.xy, iMouse.z > 0.0);
    let ink = 1.0 - smoothstep(0.02, 0.04, distance(fragCoord, brush) / iResolution.y);
    let hue = 0.6 + 0.4 * cos(iTime + vec3f(0.0, 2.0, 4.0));
    return vec4f(mix(trail, hue, ink), 1.0);
}
