// Metal, lacquer and stone at dusk, in two passes: scene.glsl draws the light, and this one adds
// what a lens would. Drag to look around, and arrange the scene with the controls.
#include <sdf>
#iChannel0 "file://scene.glsl"
#iChannel0::MinFilter "LinearMipMapLinear"
#iChannel0::WrapMode "Clamp"
#iUniform float bloom = 0.24 in { 0.0, 0.6 }
#iUniform float darkCorners = 0.3 in { 0.0, 0.8 }
#iUniform float exposure = 0.3 in { -2.0, 2.0 }

// Each mipmap is a blur twice as wide as the last. A ring of taps hides its square texels.
fn blurred(uv: vec2f, level: f32) -> vec3f {
    var sum = vec3f(0.0);
    for (var i = 0.0; i < 6.0; i += 1.0) {
        let offset = fromPolar(vec2f(exp2(level), TAU * i / 6.0 + level)) / iResolution.xy;
        sum += textureSampleLevel(iChannel0, iChannel0Sampler, uv + offset, level).rgb;
    }
    return sum / 6.0;
}

fn mainImage(fragCoord: vec2f) -> vec4f {
    let uv = fragCoord / iResolution.xy;
    let sharp = textureSampleLevel(iChannel0, iChannel0Sampler, uv, 0.0).rgb;

    // Counting down from the picture's size keeps the glow as wide in any window.
    var glow = vec3f(0.0);
    for (var i = 0.0; i < 4.0; i += 1.0) {
        glow += blurred(uv, max(log2(iResolution.y) - 3.5 - i, 0.0)) / 4.0;
    }
    let color = mix(sharp, glow, bloom) * vignette(centered(fragCoord), darkCorners);
    return toScreen(adjustExposure(color, exposure), fragCoord);
}
