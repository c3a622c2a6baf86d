#include <march>
fn mainImage(p: vec2f) -> vec4f {
    let n = sceneNormal(p.xyx); //~ sceneNormal | `sceneNormal` calls a function named `scene`, which this shader lacks | define `float scene(vec3 p)`, or the same in WGSL
    return vec4f(1);
}
