fn mainImage(p: vec2f) -> f32 { return 1; } //~ mainImage | `mainImage` has the wrong signature | declare it as `fn mainImage(fragCoord: vec2f) -> vec4f`
