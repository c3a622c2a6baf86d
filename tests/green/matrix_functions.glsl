// These have no form of their own in Metal or Direct3D.
#define NEAR(a, b) (distance(a, b) < 1e-4)
const mat2 FLIP = inverse(mat2(0, 2, 4, 0));
const mat2 TWICE = FLIP * 2.;

void mainImage(out vec4 colour, vec2 p) {
    float k = iResolution.z;
    mat3 m = mat3(k, 2, 0, 3, 1, 4, 0, 5, 2);
    mat4 n = mat4(k, 2, 0, 1, 3, 1, 4, 0, 0, 5, 2, 2, 1, 0, 3, 7);
    vec4 v = vec4(1, 2, 3, 4);
    bool ok = NEAR(inverse(m) * (m * v.xyz), v.xyz) && NEAR(inverse(n) * (n * v), v)
        && TWICE == mat2(0, .5, 1, 0) && outerProduct(v.xy * k, v.yzw) == mat3x2(2, 4, 3, 6, 4, 8);
    colour = vec4(!ok, ok, 0, 1);
}
