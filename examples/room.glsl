// One definition of a scene, which is both drawn and collided with.
#include <sdf>

float room(vec3 p) {
    float pillar = sdBox(p - vec3(0, 1, 0), vec3(0.5, 1.0, 0.5));
    return min(p.y, opSmoothUnion(pillar, sdSphere(p - vec3(0.8, 0.4, 0), 0.6), 0.2));
}

float scene(vec3 p) {
    return room(p);
}

void mainImage(out vec4 fragColor, vec2 fragCoord) {
    vec2 uv = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    vec3 color = renderScene(vec3(0, 1.2, 5), normalize(vec3(uv, -2.5)));
    fragColor = vec4(sqrt(color), 1);
}
