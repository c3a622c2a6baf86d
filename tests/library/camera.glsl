const vec3 EYE = vec3(1.0, 2.0, 3.0);
const vec3 FOCUS = vec3(-0.5, 0.3, 0.0);

bool near(vec3 a, vec3 b) { return distance(a, b) < 5e-4; }
bool near(vec2 a, vec2 b) { return distance(a, b) < 5e-4; }
bool near(float a, float b) { return abs(a - b) < 5e-4; }

bool isRotation(mat3 m) {
    return near(length(m[0]), 1.0) && near(length(m[1]), 1.0) && near(dot(m[0], m[1]), 0.0)
        && near(cross(m[0], m[1]), m[2]);
}

// A direction as the camera at EYE has it: up is what is left of +y without its forward part.
vec3 fromCamera(vec3 v) {
    vec3 forward = normalize(FOCUS - EYE);
    vec3 up = normalize(vec3(0, 1, 0) - forward.y * forward);
    return v.x * cross(forward, up) + v.y * up - v.z * forward;
}

vec3 turnedAboutX(vec3 v, float a) { return spun(v, vec3(1, 0, 0), a); }
vec3 turnedAboutY(vec3 v, float a) { return spun(v, vec3(0, 1, 0), a); }

//! centered(0.5 * iResolution.xy + 0.5 * iResolution.y * p)
vec2 expected(vec2 p) { return p; }

//! pixelSize() * iResolution.y
float expected(vec2 p) { return 2.0; }
bool holds(vec2 p, float value) { return near(centered(p + 1.0) - centered(p), vec2(pixelSize())); }

//! aspectFit(0.5 * iResolution.xy + iResolution.y * vec2(1.5, 1.0) * p, 1.5)
// The picture is wider than this frame, and narrower than the next.
vec2 expected(vec2 p) { return p + 0.5; }

//! aspectFit(0.5 * iResolution.xy + iResolution.x * vec2(1.0, 0.02) * p, 50.0)
vec2 expected(vec2 p) { return p + 0.5; }

//! aspectCover(0.5 * iResolution.xy + iResolution.x * vec2(1.0, 0.5) * p, 2.0)
vec2 expected(vec2 p) { return p + 0.5; }

//! aspectCover(0.5 * iResolution.xy + iResolution.y * vec2(50.0, 1.0) * p, 50.0)
vec2 expected(vec2 p) { return p + 0.5; }

//! subpixel(int(4.0 * abs(p.x)), 9)
bool holds(vec2 p, vec2 value) {
    vec2 sum = vec2(0);
    for (int i = 0; i < 9; i++) {
        vec2 gap = abs(subpixel(i, 9) - value);
        if (i != int(4.0 * abs(p.x)) && min(gap.x, gap.y) < 0.05) return false;
        sum += subpixel(i, 9);
    }
    return all(lessThan(abs(value), vec2(0.5))) && length(sum / 9.0) < 0.05
        && subpixel(0, 1) == vec2(0);
}

//! lookAt(vec3(1.0, 2.0, 3.0), vec3(-0.5, 0.3, 0.0)) * p
vec3 expected(vec3 p) { return fromCamera(p); }

//! lookAt(p, vec3(0.0))[1]
bool holds(vec3 p, vec3 up) {
    return up.y >= 0.0 && isRotation(lookAt(p, vec3(0))) && isRotation(lookAt(p, p))
        && isRotation(lookAt(vec3(0, p.y, 0), vec3(0)));
}

//! tangentFrame(p / max(length(p), 0.001))[0]
bool holds(vec3 p, vec3 value) {
    mat3 frame = tangentFrame(normalize(p));
    return isRotation(frame) && near(frame[2], normalize(p))
        && isRotation(tangentFrame(vec3(0, sign(p.y), 0)));
}

//! orbit(vec3(1.0, 2.0, 3.0), 2.5, 2.0 * p.x, p.y)
vec3 expected(vec2 p) { return EYE + turnedAboutY(turnedAboutX(vec3(0, 0, 2.5), -p.y), 2.0 * p.x); }

//! mouseOrbit(vec3(1.0, 2.0, 3.0), 2.5, 2.0 * p.x, 0.7 * p.y)
vec3 expected(vec2 p) {
    return EYE + turnedAboutY(turnedAboutX(vec3(0, 0, 2.5), -0.7 * p.y), 2.0 * p.x);
}

//! mousePan(p, 2.5, 0.7)
// The window's tests move the camera.
vec3 expected(vec3 p) { return p; }

//! perspectiveRay(p, 1.2)
bool holds(vec2 p, vec3 ray) {
    vec3 top = perspectiveRay(vec2(0, 1), 1.2);
    return near(length(ray), 1.0) && near(acos(-top.z), 0.6)
        && near(ray / -ray.z, vec3(p * top.y / -top.z, -1));
}

//! fisheyeRay(p, 2.0)
bool holds(vec2 p, vec3 ray) {
    return near(length(ray), 1.0) && near(atan(length(ray.xy), -ray.z), length(p))
        && near(normalize(ray.xy), normalize(p));
}

//! equirectangularRay(p)
vec3 expected(vec2 p) {
    return turnedAboutY(turnedAboutX(vec3(0, 0, -1), p.y * radians(90.0)), -p.x * radians(90.0));
}

//! equirectangularCoord(p)
bool holds(vec3 p, vec2 value) {
    return near(equirectangularRay((value - 0.5) * vec2(4, 2)), normalize(p))
        && value == clamp(value, 0.0, 1.0) && equirectangularCoord(vec3(0, 1, 0)).y == 1.0;
}

//! cameraRay(p, vec3(1.0, 2.0, 3.0), vec3(-0.5, 0.3, 0.0), 0.5 * PI)
vec3 expected(vec2 p) { return normalize(fromCamera(vec3(p, -1))); }

//! cameraRay(p, vec3(0.0, 2.0, 0.0), vec3(0.0), 0.5 * PI)
vec3 expected(vec2 p) { return normalize(vec3(p.x, -1, -p.y)); }

//! cameraProject(0.5 * p, vec3(1.0, 2.0, 3.0), vec3(-0.5, 0.3, 0.0), 0.5 * PI)
bool holds(vec3 p, vec3 seen) {
    return near(EYE + seen.z * fromCamera(vec3(seen.xy, -1)), 0.5 * p)
        && near(cameraProject(EYE + cameraRay(p.xy, EYE, FOCUS, 0.7), EYE, FOCUS, 0.7).xy, p.xy);
}

//! orthographicOrigin(p, vec3(1.0, 2.0, 3.0), vec3(-0.5, 0.3, 0.0), 1.5)
vec3 expected(vec2 p) { return EYE + fromCamera(vec3(1.5 * p, 0)); }
