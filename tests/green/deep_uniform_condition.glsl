// A driver that followed each path from the condition back to the uniform would never finish.
float fold(float x) { return max(x, sin(x)); }
float ten(float x) { return fold(fold(fold(fold(fold(fold(fold(fold(fold(fold(x)))))))))); }

void mainImage(out vec4 c, vec2 p) {
    if (ten(ten(ten(ten(ten(iTime))))) < 2.) discard;
    for (float i = 0.; i < ten(ten(ten(ten(ten(iTime))))); i++) c.g = 1.;
}
