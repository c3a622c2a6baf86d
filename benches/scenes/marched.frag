precision highp float;
uniform vec2 u_resolution;
uniform float u_time;

float scene(vec3 p) {
    vec3 cell = vec3(mod(p.x, 2.0) - 1.0, p.y - 0.5, mod(p.z, 2.0) - 1.0);
    return min(p.y, length(cell) - 0.4 - 0.1 * sin(u_time + p.x));
}

float march(vec3 origin, vec3 direction) {
    float t = 0.01;
    for (int i = 0; i < 80; i++) {
        float d = scene(origin + t * direction);
        if (d < 0.001 || t > 30.0) break;
        t += d;
    }
    return t;
}

void main() {
    vec3 eye = vec3(0.0, 2.5, 0.0);
    vec3 ray = normalize(vec3((2.0 * gl_FragCoord.xy - u_resolution) / u_resolution.y - vec2(0.0, 0.8), 2.0));
    vec3 p = eye + march(eye, ray) * ray;
    vec2 e = vec2(0.002, 0.0);
    vec3 normal = normalize(vec3(scene(p + e.xyy), scene(p + e.yxy), scene(p + e.yyx)) - scene(p));
    vec3 sun = normalize(vec3(0.6, 0.7, -0.4));
    float light = max(dot(normal, sun), 0.0) * step(30.0, march(p + 0.01 * normal, sun));
    gl_FragColor = vec4(vec3(0.1 + 0.8 * light), 1.0);
}
