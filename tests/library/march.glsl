// A hook that a case defines changes only its GLSL form. Such a case has a call that the hook does
// not affect, and tries the hook in `holds`.

const vec3 BALL = vec3(0, 1, 0);
const vec3 SUN = normalize(vec3(-0.6, 0.65, 0.45));
const vec3 DOWN = vec3(0, -1, 0);

bool near(float a, float b, float tolerance) { return abs(a - b) <= tolerance; }
bool near(vec3 a, vec3 b, float tolerance) { return distance(a, b) <= tolerance; }

// The two roots for a line and a sphere, or -1.
vec2 roots(vec3 origin, vec3 direction, vec3 center, float r) {
    float b = dot(origin - center, direction), c = dot(origin - center, origin - center) - r * r;
    return b * b > c ? -b + vec2(-1, 1) * sqrt(b * b - c) : vec2(-1);
}

// How far outside the ball a line passes.
float gapToBall(vec3 origin, vec3 direction) {
    return length(cross(BALL - origin, direction)) - 1.0;
}

// The first hit on the default scene, or -1.
float trace(vec3 origin, vec3 direction, float far) {
    float t = roots(origin, direction, BALL, 1.0).x;
    if (t < 0.0 && direction.y < 0.0) t = -origin.y / direction.y;
    return t < far ? t : -1.0;
}

// Whether `t` is that hit. A ray that skims the ball may stop there, and one near `far` either
// side.
bool isFirstHit(float t, vec3 origin, vec3 direction, float far) {
    float exact = trace(origin, direction, far);
    if (abs(gapToBall(origin, direction)) < 0.002 || near(max(t, exact), far, 0.01 * far)) {
        return true;
    }
    if (exact < 0.0) return t == -1.0;
    vec3 hit = origin + exact * direction;
    float slant = abs(dot(direction, hit.y < 1e-4 ? DOWN : hit - BALL));
    return near(t, exact, 3e-4 * (exact + 0.1) / slant);
}

// The integral of the default density along a ray, inside a ball.
float opticalDepth(vec3 origin, vec3 direction, float far, vec3 center, float r) {
    vec2 span = clamp(roots(origin, direction, center, r), 0.0, far);
    vec2 y = origin.y + span * direction.y;
    vec2 total = min(y, 0.0) - exp(-max(y, 0.0));
    return (total.y - total.x) / direction.y;
}

//! sceneSurface(vec3(p.x, max(p.y, 0.0), p.z)).color
vec3 expected(vec3 p) { return p.y < 0.002 ? vec3(0.27, 0.265, 0.24) : vec3(0.7, 0.15, 0.03); }

//! sceneLight(p).toLight
vec3 expected(vec3 p) { return SUN; }
bool holds(vec3 p, vec3 value) {
    return sceneLight(p).color.r > sceneLight(p).color.b && sceneLight(p).far > 1e6;
}

//! sceneSky(normalize(vec3(p.xy, 0.7)))
bool holds(vec3 p, vec3 value) {
    vec3 level = vec3(onCircle(2.0 * p.z), 0).xzy, zenith = sceneSky(-DOWN);
    return all(greaterThan(value, vec3(0))) && zenith.b > 2.0 * zenith.r
        && near(sceneSky(level + 0.001 * DOWN), sceneSky(level - 0.001 * DOWN), 0.01)
        && sceneSky(SUN).r > 2.0 * sceneSky(SUN * vec3(-1, 1, -1)).r;
}

//! sceneFog(p, vec3(1.0, 0.0, 0.0), 20.0 * abs(p.x))
bool holds(vec3 p, float value) {
    return sceneFog(p, DOWN, 20.0 * abs(p.x) + 1.0) > value && sceneFog(p, DOWN, 5.0) < 0.01
        && near(sceneFog(p, DOWN, 30.0), 0.5, 1e-4) && sceneFog(p, DOWN, 100.0) > 0.9999;
}

//! sceneGlass(p)
float expected(vec3 p) { return 0.0; }

//! sceneDensity(p)
float expected(vec3 p) { return min(exp(-p.y), 1.0); }

//! march(vec3(0.0, 2.0, 4.0), normalize(vec3(p.xy, -2.0)), 20.0)
bool holds(vec3 p, float t) {
    return isFirstHit(t, vec3(0, 2, 4), normalize(vec3(p.xy, -2)), 20.0)
        && march(BALL + 0.25 * p, DOWN, 20.0) == 0.0;
}

//! marchBetween(vec3(0.0, 1.5, 4.0), normalize(vec3(p.xy, -4.0)), 5.5, 12.0)
bool holds(vec2 p, float t) {
    // The stretch starts beyond the ball, perhaps under the ground.
    float ground = -1.5 / normalize(vec3(p, -4)).y;
    if (near(ground, 12.0, 0.03)) return true;
    return ground < 0.0 || ground > 12.0 ? t == -1.0 : near(t, max(ground, 5.5), 0.03);
}

//! marchInSphere(vec3(0.0, 2.0, 4.0), normalize(vec3(p.xy, -3.0)), vec3(0.0, 1.0, 0.0), 1.3)
bool holds(vec2 p, float t) {
    vec3 ray = normalize(vec3(p, -3));
    float far = roots(vec3(0, 2, 4), ray, BALL, 1.3).y;
    return isFirstHit(t, vec3(0, 2, 4), ray, far);
}

//! marchInBox(vec3(p.x, 4.0, p.y), vec3(0.0, -1.0, 0.0), vec3(0.2, 1.0, 0.0), vec3(1.3, 1.1, 1.2))
bool holds(vec2 p, float t) {
    bool isOverBox = abs(p.x - 0.2) < 1.3 && abs(p.y) < 1.2;
    return isOverBox ? isFirstHit(t, vec3(p.x, 4, p.y), DOWN, 9.0) : t == -1.0;
}

//! marchSteps(vec3(0.0, 0.1 + abs(p.x), 0.0), vec3(1.0, 0.0, 0.0), 19.99)
// scene: p.y
// Level with the ground, each step is as long as the ray is high.
float expected(vec2 p) { return ceil(19.99 / (0.1 + abs(p.x))); }
bool holds(vec2 p, float value) {
    return marchSteps(BALL, DOWN, 9.0) == 2.0
        && marchSteps(0.01 * BALL, vec3(1, 0, 0), 9.0) == 256.0;
}

//! sceneNormal(p)
// scene: length(p) - 1.0
bool holds(vec3 p, vec3 normal) { return near(normal, normalize(p), 0.001 + 0.001 / length(p)); }

//! sceneNormal(p)
// scene: 1.0
vec3 expected(vec3 p) { return -DOWN; }

//! softShadowWithin(vec3(0.25 * p.x, -4.0, 0.25 * p.y), vec3(0.0, 1.0, 0.0), 0.05, 2.0 + abs(p.z))
// scene: length(p) - 1.0
bool holds(vec3 p, float lit) {
    float toBall = 4.0 - sqrt(1.0 - dot(p.xy, p.xy) / 16.0) - 2.0 - abs(p.z);
    return toBall > 0.2 ? lit == 1.0 : toBall > -0.05 || lit == 0.0;
}

//! softShadow(vec3(p.x, -2.0, p.y), vec3(0.0, 1.0, 0.0), 0.2)
// scene: length(p) - 1.0
bool holds(vec2 p, float lit) {
    // The tangent of the angle by which the ray clears the ball.
    float clearance = tan(atan(length(p), 2.0) - asin(1.0 / length(vec3(p, 2))));
    return near(lit, smoothstep(0.01, 1.0, clearance / 0.2), 0.04)
        && (clearance > 0.0 || lit == 0.0);
}

//! softShadow(vec3(p.x, 0.0, 0.0), normalize(vec3(p.y, 0.4, 0.0)), 0.1)
// scene: p.y
float expected(vec2 p) { return 1.0; }

//! ambientOcclusion(vec3(abs(p.x), 0.0, p.y), vec3(0.0, 1.0, 0.0), 0.8)
// scene: min(p.x, p.y)
bool holds(vec2 p, float open) {
    float fromWall = abs(p.x);
    return (fromWall > 0.8 ? near(open, 1.0, 1e-5) : open < 1.0 && open >= fromWall / 0.8)
        && ambientOcclusion(vec3(fromWall + 0.01, 0, 0), -DOWN, 0.8) >= open
        && ambientOcclusion(vec3(0), -DOWN, 0.8) == 0.0;
}

//! skyLight(normalize(vec3(p.xy, 0.5)))
bool holds(vec2 p, vec3 value) {
    vec3 normal = normalize(vec3(p, 0.5)), sum = vec3(0);
    for (int i = 0; i < 256; i++) {
        sum += sceneSky(sampleCosine((vec2(i / 16, i % 16) + 0.5) / 16.0, normal));
    }
    return near(value, sum / 256.0, 0.2 * length(sum / 256.0));
}

//! skyLight: p * step(0.0, skyLight(vec3(0.0, 1.0, 0.0)).x)
vec3 sceneSky(vec3 direction) { return 1.0 + direction; }
bool holds(vec3 p, vec3 value) {
    return near(skyLight(normalize(p)), 1.0 + normalize(p) * 2.0 / 3.0, 0.001);
}

//! refractThrough(normalize(vec3(p.xy, 1.0)), vec3(0.0, 0.0, -1.0), 1.5).share
// scene: length(p) - 1.0
bool holds(vec2 p, float share) {
    // A ball turns a ray towards its axis by the same angle on the way in and on the way out.
    float angle = atan(length(p)), bent = asin(sin(angle) / 1.5), turn = 2.0 * (angle - bent);
    Bounce ray = refractThrough(normalize(vec3(p, 1)), vec3(0, 0, -1), 1.5);
    float exit = angle + PI - 2.0 * bent;
    return near(ray.direction, -vec3(sin(turn) * normalize(p), cos(turn)), 0.01)
        && near(ray.origin, vec3(sin(exit) * normalize(p), cos(exit)), 0.01)
        && near(share, pow(1.0 - fresnelDielectric(cos(angle), 1.5), 2.0), 0.01);
}

//! refractThrough(vec3(0.2 * p.x + 0.5, 1.0, 0.2 * p.y), vec3(0.0, -1.0, 0.0), 1.5).direction
// scene: max(max(p.y - 1.0, p.x - 1.0), -0.70710678 * (p.x + p.y - 1.0))
// The long face of a right-angled prism is a perfect mirror.
bool holds(vec2 p, vec3 direction) {
    Bounce ray = refractThrough(vec3(0.2 * p.x + 0.5, 1, 0.2 * p.y), DOWN, 1.5);
    return near(direction, vec3(1, 0, 0), 0.002) && near(ray.share, 0.96 * 0.96, 0.001);
}

//! volumeTransmittance(p - vec3(0.0, 5.0, 0.0), vec3(0.6, 0.0, 0.8), 2.0, vec3(0.0, -5.0, 0.0), 1.5)
// Under y = 0 the density is 1, so this is Beer and Lambert's law.
float expected(vec3 p) {
    vec2 span = clamp(roots(p, vec3(0.6, 0, 0.8), vec3(0), 1.5), 0.0, 2.0);
    return exp(span.x - span.y);
}

//! volumeTransmittance(p, vec3(0.6, 0.8, 0.0), 9.0, vec3(0.0, 0.5, 0.0), 1.5)
float expected(vec3 p) { return exp(-opticalDepth(p, vec3(0.6, 0.8, 0), 9.0, 0.5 * BALL, 1.5)); }

//! marchVolume(p, vec3(0.6, 0.8, 0.0), 2.5, vec3(0.0, 0.5, 0.0), 1.5)
// scene: 9.0
bool holds(vec3 p, vec4 cloud) {
    vec3 ray = vec3(0.6, 0.8, 0), ambient = 0.5 * (skyLight(ray) + skyLight(-ray));
    vec2 span = clamp(roots(p, ray, 0.5 * BALL, 1.5), 0.0, 2.5);
    float sunlit = 0.0, stride = (span.y - span.x) / 200.0;
    for (int i = 0; i < 200; i++) {
        float t = span.x + (float(i) + 0.5) * stride;
        float depth = opticalDepth(p, ray, t, 0.5 * BALL, 1.5)
            + opticalDepth(p + t * ray, SUN, 9.0, 0.5 * BALL, 1.5);
        sunlit += exp(-depth) * sceneDensity(p + t * ray) * stride;
    }
    vec3 sun = sceneLight(p).color * (0.6 + phaseHenyeyGreenstein(dot(ray, SUN), 0.5));
    return near(cloud.a, exp(-opticalDepth(p, ray, 2.5, 0.5 * BALL, 1.5)), 0.001)
        && near(cloud.rgb, (1.0 - cloud.a) * ambient + sunlit * sun, 0.005);
}

//! marchVolume(p, vec3(0.6, 0.8, 0.0), 2.5, vec3(0.0), 1.5)
// scene: 3.0 - p.y
// Under a roof, the sun does not reach it.
bool holds(vec3 p, vec4 cloud) {
    vec3 ray = vec3(0.6, 0.8, 0);
    return near(cloud.rgb, (1.0 - cloud.a) * 0.5 * (skyLight(ray) + skyLight(-ray)), 0.001);
}

//! shadeScene(vec3(2.0 * p.x, 0.0, 2.0 * p.y), vec3(0.0, 1.0, 0.0), vec3(0.0, -1.0, 0.0), paintSurface(vec3(0.5), 1.0))
bool holds(vec2 p, vec3 color) {
    vec3 at = vec3(2.0 * p.x, 0, 2.0 * p.y);
    vec3 sky = 0.52 * skyLight(-DOWN);
    vec3 sun = shadePbr(paintSurface(vec3(0.5), 1.0), -DOWN, -DOWN, sceneLight(at));
    vec3 glowing = shadeScene(at, -DOWN, DOWN, Surface(vec3(0.5), 1.0, 0.0, vec3(1, 2, 3)));
    bool isOpen = length(at) > 1.9;
    float gap = gapToBall(at, SUN);
    return near(glowing - color, vec3(1, 2, 3), 1e-4)
        && (gap > -0.01 || (isOpen ? near(color, sky, 0.001) : color.r < sky.r + 1e-4))
        && (gap < 0.5 || !isOpen || near(color, sky + sun, 0.001))
        && (length(at) > 0.5 || color.b < 0.5 * sky.b);
}

//! renderScene(vec3(0.0, 2.0, 4.0), normalize(vec3(p.xy, -2.0)))
bool holds(vec2 p, vec3 color) {
    vec3 eye = vec3(0, 2, 4), ray = normalize(vec3(p, -2));
    float t = trace(eye, ray, 100.0);
    if (abs(gapToBall(eye, ray)) < 0.01) return true;
    if (t < 0.0) return near(color, sceneSky(ray), 1e-4);
    vec3 hit = eye + t * ray;
    vec3 surface = shadeScene(hit, hit.y < 1e-4 ? -DOWN : hit - BALL, ray, sceneSurface(hit));
    return near(color, mix(surface, sceneSky(ray), sceneFog(eye, ray, t)),
        0.01 + 0.02 * length(color));
}

//! renderClouds(vec3(2.0 * p.x, 4.0, 2.0 * p.y), vec3(0.0, -1.0, 0.0), vec3(0.0, 1.0, 0.0), 1.0)
// scene: p.y
bool holds(vec2 p, vec3 color) {
    vec3 ground = vec3(2.0 * p.x, 0, 2.0 * p.y), eye = ground - 4.0 * DOWN;
    vec3 sun = shadePbr(sceneSurface(ground), -DOWN, -DOWN, sceneLight(ground));
    float shadow = 1.0 - exp(-opticalDepth(ground, SUN, 9.0, BALL, 1.0));
    vec4 cloud = marchVolume(eye, DOWN, 4.0, BALL, 1.0);
    return near(color, cloud.rgb + cloud.a * (renderScene(eye, DOWN) - shadow * sun), 0.003);
}

//! renderReflections(vec3(0.0, 2.0, 4.0), normalize(vec3(p.xy, -2.0)), 0)
vec3 expected(vec2 p) { return renderScene(vec3(0, 2, 4), normalize(vec3(p, -2))); }

//! renderReflections(vec3(0.0, 3.0, 0.0), normalize(vec3(p.x, 1.0, p.y)), 3)
// Perfect mirrors that glow, against rays that are traced exactly. Each hit adds its own colour.
Surface sceneSurface(vec3 p) {
    return Surface(vec3(1), 0.0, 1.0, p.y < 0.002 ? vec3(1, 0, 0) : vec3(0, 1, 0));
}
float sceneFog(vec3 origin, vec3 direction, float t) { return 0.0; }
bool holds(vec2 p, vec3 value) {
    vec3 eye = vec3(0, 2, 4), ray = normalize(vec3(0.5 * p.x, 0.5 * p.y - 1.5, -4));
    vec3 origin = eye, direction = ray, sum = vec3(0);
    for (int hits = 0; hits <= 4; hits++) {
        float t = trace(origin, direction, 100.0);
        if (abs(gapToBall(origin, direction)) < 0.05 || abs(direction.y) < 0.05) return true;
        if (t < 0.0) {
            // Near the sun, its highlight is seen too.
            return dot(direction, SUN) > 0.9
                || near(renderReflections(eye, ray, 4), sum + sceneSky(direction), 0.05);
        }
        origin += t * direction;
        vec3 normal = origin.y < 1e-4 ? -DOWN : origin - BALL;
        sum += sceneSurface(origin).emission;
        direction = reflect(direction, normal);
        origin += 0.002 * normal;
    }
    return all(greaterThan(renderReflections(eye, ray, 4).rg, sum.rg - 0.01));
}

//! renderReflections(vec3(0.0, 3.0, 0.0), normalize(vec3(p.x, 1.0, p.y)), 3)
// scene: abs(p.y) - 0.25
// A tinted pane leaves a ray's direction as it was, and dims it by Fresnel's and Beer's laws.
Surface sceneSurface(vec3 p) { return paintSurface(vec3(0.9, 0.5, 0.1), 0.0); }
float sceneGlass(vec3 p) { return 1.5; }
bool holds(vec2 p, vec3 value) {
    vec3 ray = normalize(vec3(p.x, 1, p.y)), mirror = sceneSky(reflect(ray, DOWN));
    float mirrored = fresnelDielectric(ray.y, 1.5);
    vec3 tint = pow(vec3(0.9, 0.5, 0.1), vec3(0.5 / refract(ray, DOWN, 1.0 / 1.5).y));
    vec3 beyond =
        mix(sceneSky(ray), sceneSky(reflect(refract(ray, DOWN, 1.0 / 1.5), DOWN)), mirrored);
    return near(renderReflections(DOWN, ray, 4), mix(tint * beyond, mirror, mirrored), 0.005);
}
