//! Marching rays through your own `scene`.

float scene(vec3 p);

/// How far a ray goes before it meets `scene`, or -1 if it does not within `far`.
float march(vec3 origin, vec3 direction, float far) {
    float t = 0.0;
    for (int i = 0; i < 256; i++) {
        float d = scene(origin + t * direction);
        if (d < 0.0005 * t) return t;
        t += d;
        if (t > far) break;
    }
    return -1.0;
}

/// The direction in which `scene` grows fastest at `p`.
vec3 sceneNormal(vec3 p) {
    vec2 e = vec2(0.0005, -0.0005);
    return normalize(e.xyy * scene(p + e.xyy) + e.yxy * scene(p + e.yxy)
        + e.yyx * scene(p + e.yyx) + e.xxx * scene(p + e.xxx));
}

/// How much of a distant light reaches `p`, from 0 to 1. Greater `softness` widens the penumbra.
float softShadow(vec3 p, vec3 toLight, float softness) {
    float light = 1.0;
    float t = 0.02;
    for (int i = 0; i < 64; i++) {
        float d = scene(p + t * toLight);
        light = min(light, d / (softness * t));
        t += clamp(d, 0.02, 0.5);
        if (light < 0.001 || t > 20.0) break;
    }
    return smoothstep(0.0, 1.0, light);
}
