// A shader's own function replaces the library's for the shader alone.
#include <sdf>
#define SEVEN 7.0
fn sdSphere(p: vec2f) -> f32 { return SEVEN; }

fn mainImage(p: vec2f) -> vec4f {
    let ok = sdSphere(p) == 7 && sdCircle(vec2f(3, 4), 1) == 4 && centered(iResolution.xy).x == 2;
    return vec4f(f32(!ok), f32(ok), 0, 1);
}
