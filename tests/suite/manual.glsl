// The picture of one EXAMPLE, whose `p` is a POINT. It is a field if it is FLAT, and else a solid.
#include <sdf>

float distanceOf(float d) { return d; }
float distanceOf(vec2 v) { return v.x; }
float distanceOf(vec3 v) { return v.x; }
float distanceOf(vec4 v) { return v.x; }

float example(POINT p) { return distanceOf(EXAMPLE); }

// The ball cuts off what never ends, and the thickness shows sheets and curves.
float scene(vec3 p) { return max(example(POINT(p)) - 0.004, sdSphere(p, 1.35)); }

vec3 colorAt(vec2 uv) {
#if FLAT
    return drawField(example(POINT(vec3(1.25 * uv, 0.0))), 1.25 * pixelSize());
#else
    vec3 eye = orbit(vec3(0.0), 6.0, 0.6, 0.45);
    vec3 ray = cameraRay(uv, eye, vec3(0.0), 0.43);
    float t = 4.5;
    // Half steps, because some examples are estimates.
    for (int i = 0; i < 400 && t < 7.5; i++) {
        vec3 p = eye + t * ray;
        float d = scene(p);
        if (d < 0.001) {
            Surface paint = paintSurface(vec3(0.9, 0.36, 0.1), 0.45);
            return toScreen(shadeScene(p, sceneNormal(p), ray, paint), vec2(0.0)).rgb;
        }
        t += 0.5 * d;
    }
    return vec3(0.11, 0.13, 0.17);
#endif
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    for (int i = libOpaqueZero(); i < 9; i++) {
        fragColor += vec4(colorAt(centered(fragCoord + subpixel(i, 9))), 1.0) / 9.0;
    }
}
