void mainImage(vec2 p) {} //~ mainImage | `mainImage` has the wrong parameters | declare it as `void mainImage(out vec4 fragColor, in vec2 fragCoord)`
