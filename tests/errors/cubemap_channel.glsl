void mainImage(out vec4 c, vec2 p) {
    c = texture(iChannel1, p.xyy); //~ texture(iChannel1, p.xyy) | `texture` cannot be called with `(sampler2D, vec3)` | if it is a cubemap, add `#iChannel1 "stock://sky.png"` and `#iChannel1::Type "CubeMap"`
}
