//! Marching rays through your own `scene`, and whole pictures of it.
//!
//! Define `scene`, and `toScreen(renderScene(eye, ray), fragCoord)` is a lit picture. To change its
//! look, define any of `sceneSurface`, `sceneLight`, `sceneSky`, `sceneFog`, `sceneGlass` and
//! `sceneDensity` too: yours takes the place of the one here.
//!
//! Directions are unit vectors and colours are linear. The defaults suit things that are about 1
//! across, and the `render` functions see as far as 100.

/// The distance from `p` to the nearest surface, negative inside. You define it.
float scene(vec3 p);

Surface sceneSurface(vec3 p);
Light sceneLight(vec3 p);
vec3 sceneSky(vec3 direction);
float sceneFog(vec3 origin, vec3 direction, float t);
float sceneGlass(vec3 p);
float sceneDensity(vec3 p);

/// What the surface at `p` is made of. Unless you define it, the ground at y = 0 is matte grey and
/// all else is glossy orange.
Surface sceneSurface(vec3 p) {
    if (abs(p.y) < 0.002) return paintSurface(vec3(0.27, 0.265, 0.24), 0.8);
    return paintSurface(vec3(0.7, 0.15, 0.03), 0.3);
}

/// The light that arrives at `p` if nothing is in its way. Unless you define it, perhaps with
/// `pointLight` or `spotLight`, it is a warm sun that is high towards -x and +z.
Light sceneLight(vec3 p) {
    return directionalLight(vec3(-0.6, 0.65, 0.45), vec3(1.7, 1.42, 1.05));
}

/// What a ray sees when it meets nothing, which also lights the scene and colours the fog. Unless
/// you define it, it is a blue sky with a pale horizon and a glow around `sceneLight`.
vec3 sceneSky(vec3 direction) {
    Light sun = sceneLight(vec3(0.0));
    vec3 horizon = vec3(0.56, 0.68, 0.86);
    vec3 above = mix(vec3(0.12, 0.24, 0.52), horizon, exp(-6.0 * max(direction.y, 0.0)));
    vec3 halo = 0.4 * sun.color * phaseHenyeyGreenstein(dot(direction, sun.toLight), 0.6);
    return mix(above + halo, vec3(0.25, 0.23, 0.2), smoothstep(0.0, 0.6, -direction.y));
}

/// How much of a surface that is `t` along a ray is hidden by the sky's colour, from 0 to 1. Unless
/// you define it, perhaps with `fogHeight`, it leaves near things clear and hides half at 30.
float sceneFog(vec3 origin, vec3 direction, float t) {
    return 1.0 - exp2(-t * t * t / 27000.0);
}

/// The index of refraction of the solid whose surface is at `p`, such as 1.5 for glass or 1.33 for
/// water, or 0 if it is opaque. `renderReflections` looks through glass, which has the colour of
/// `sceneSurface` at a thickness of 1 and casts a full shadow. Unless you define it, it is 0.
float sceneGlass(vec3 p) {
    return 0.0;
}

/// How thick the cloud or smoke is at `p`: a length of 1 at density 1 lets 1/e of the light
/// through. Unless you define it, it is a mist of density 1 up to y = 0, and `exp(-y)` above that.
float sceneDensity(vec3 p) {
    return exp(-max(p.y, 0.0));
}

// A zero that the compiler cannot see. A loop that starts from it is not unrolled, so the driver
// compiles `scene` once for the loop and not once for each turn.
int libOpaqueZero() {
    return int(min(iResolution.x, 0.0));
}

// The distance to the first hit, or -1, and the number of steps. A `side` of -1 marches in a solid.
vec2 libMarch(vec3 origin, vec3 direction, float near, float far, float side) {
    float t = near;
    int steps = 0;
    while (steps < 256 && t <= far) {
        float d = side * scene(origin + t * direction);
        steps++;
        // Far things need less care, since a pixel covers more of them.
        if (d < 0.0002 * (t + 0.1)) return vec2(max(t + d, near), float(steps));
        t += d;
    }
    return vec2(-1.0, float(steps));
}

/// How far a ray goes before it meets `scene`, or -1 if it does not within `far` or within 256
/// steps, as when it skims a surface. It is 0 for a ray that starts inside.
float march(vec3 origin, vec3 direction, float far) {
    return libMarch(origin, direction, 0.0, far, 1.0).x;
}

/// Like `march`, for only the stretch of the ray from `near` to `far`.
float marchBetween(vec3 origin, vec3 direction, float near, float far) {
    return libMarch(origin, direction, max(near, 0.0), far, 1.0).x;
}

/// Like `march`, for a scene that fits in the ball of radius `r` at `center`. A ray that misses the
/// ball costs nothing.
float marchInSphere(vec3 origin, vec3 direction, vec3 center, float r) {
    vec2 span = intersectSphere(origin - center, direction, r);
    return marchBetween(origin, direction, span.x, span.y);
}

/// Like `marchInSphere`, for a box that reaches `halfSize` from `center`.
float marchInBox(vec3 origin, vec3 direction, vec3 center, vec3 halfSize) {
    vec2 span = intersectBox(origin - center, direction, halfSize);
    return marchBetween(origin, direction, span.x, span.y);
}

/// How many times `march` calls `scene` for this ray, up to 256. Draw it to see what is slow.
float marchSteps(vec3 origin, vec3 direction, float far) {
    return libMarch(origin, direction, 0.0, far, 1.0).y;
}

// The normal at `p` and then the distance, both from the corners of a tetrahedron around it.
vec4 libProbeScene(vec3 p) {
    float reach = 0.0005 + 0.00001 * length(p);
    vec4 sum = vec4(0.0);
    for (int i = libOpaqueZero(); i < 4; i++) {
        vec2 signs = vec2(float(i & 1), float(i >> 1)) * 2.0 - 1.0;
        vec3 corner = vec3(signs, signs.x * signs.y);
        sum += vec4(corner, 0.25) * scene(p + reach * corner);
    }
    return vec4(libUnitOr(sum.xyz, vec3(0.0, 1.0, 0.0)), sum.w);
}

/// The direction in which `scene` grows fastest at `p`.
vec3 sceneNormal(vec3 p) {
    return libProbeScene(p).xyz;
}

/// Like `softShadow`, for a light that is only `far` away. Things beyond it cast no shadow.
float softShadowWithin(vec3 p, vec3 toLight, float softness, float far) {
    float clearance = 1.0;
    float t = 0.02;
    for (int i = libOpaqueZero(); i < 64; i++) {
        if (t > far || clearance < 0.01) break;
        float d = scene(p + t * toLight);
        clearance = min(clearance, d / max(softness * t, 1e-6));
        // Short steps find the closest approach, and longer ones see that the ray gets there.
        t += max(d * (0.5 + float(i) / 126.0), 0.01 + 0.01 * t);
    }
    return smoothstep(0.01, 1.0, clearance);
}

/// How much of a distant light reaches `p`, from 0 to 1. `softness` is the angle that the penumbra
/// spans, such as 0.1. Things more than 20 away cast no shadow.
float softShadow(vec3 p, vec3 toLight, float softness) {
    return softShadowWithin(p, toLight, softness, 20.0);
}

/// How open the surface at `p` is to the sky, from 0 in a crack to 1 on a plain. It looks as far as
/// `reach` along `normal`, for anything that is nearer than the surface itself.
float ambientOcclusion(vec3 p, vec3 normal, float reach) {
    float open = 0.0;
    for (int i = libOpaqueZero(); i < 5; i++) {
        float along = (float(i) + 1.0) / 5.0;
        float height = max(reach * along * along, 1e-4);
        open += clamp(scene(p + height * normal) / height, 0.0, 1.0);
    }
    return open / 5.0;
}

/// The light that `sceneSky` casts on a matte surface that faces along `normal`, from 12 samples.
/// That is exact for an even gradient, and misses small, bright patches.
vec3 skyLight(vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 12; i++) {
        // Four rings of three, at the heights and with the weights of Gauss's quadrature.
        vec2 ring = i < 6 ? vec2(0.339981, 0.652145) : vec2(0.861136, 0.347855);
        float y = (i & 1) == 0 ? ring.x : -ring.x;
        vec3 direction = orbit(vec3(0.0), 1.0, TAU * float(i) / 6.0, asin(y));
        // The cosine law, to the second order of spherical harmonics.
        float cosine = dot(normal, direction);
        float weight = 1.0 + 2.0 * cosine + 0.625 * (3.0 * cosine * cosine - 1.0);
        sum += ring.y * weight * sceneSky(direction);
    }
    return max(sum / 6.0, vec3(0.0));
}

/// Where a ray goes next: its `origin`, its `direction`, and the `share` of light that it keeps.
struct Bounce {
    vec3 origin;
    vec3 direction;
    float share;
};

// Carries a ray through the surface at `p`, whose `normal` faces the ray, or mirrors it if it is
// too shallow to pass. `ior` is the index beyond the surface over that before it.
Bounce libRefractAt(vec3 p, vec3 normal, vec3 direction, float ior) {
    float mirrored = fresnelDielectric(-dot(direction, normal), ior);
    if (mirrored >= 1.0) return Bounce(p + 0.002 * normal, reflect(direction, normal), 1.0);
    return Bounce(p - 0.002 * normal, refract(direction, normal, 1.0 / ior), 1.0 - mirrored);
}

/// Follows a ray that meets `scene` at `p` through the solid, as glass with the index of refraction
/// `ior`, and gives the ray that comes out. Its share is 0 if it is still in after 4 reflections.
Bounce refractThrough(vec3 p, vec3 direction, float ior) {
    Bounce ray = Bounce(p, direction, 1.0);
    float side = 1.0;
    for (int i = libOpaqueZero(); i < 6; i++) {
        vec4 probe = libProbeScene(ray.origin);
        vec3 hit = ray.origin - probe.w * probe.xyz;
        Bounce next = libRefractAt(hit, side * probe.xyz, ray.direction, pow(ior, side));
        ray = Bounce(next.origin, next.direction, ray.share * next.share);
        if (dot(ray.direction, probe.xyz) > 0.0) return ray;
        side = -1.0;
        float t = libMarch(ray.origin, ray.direction, 0.0, 100.0, side).x;
        if (t < 0.0) break;
        ray.origin += t * ray.direction;
    }
    return Bounce(ray.origin, ray.direction, 0.0);
}

// The share of light that passes along a ray, within a ball, from `count` samples of the density.
float libTransmittance(vec3 origin, vec3 direction, float far, vec3 center, float r, int count) {
    vec2 span = overlapSpans(intersectSphere(origin - center, direction, r), vec2(0.0, far));
    float stride = (span.y - span.x) / float(count);
    if (stride <= 0.0) return 1.0;
    float depth = 0.0;
    for (int i = libOpaqueZero(); i < count; i++) {
        depth += max(sceneDensity(origin + (span.x + (float(i) + 0.5) * stride) * direction), 0.0);
    }
    return exp(-depth * stride);
}

/// The share of light that passes through `sceneDensity` along the first `far` of a ray. Towards a
/// light, that is the cloud's shadow. Only what is in the ball of radius `r` at `center` counts.
float volumeTransmittance(vec3 origin, vec3 direction, float far, vec3 center, float r) {
    return libTransmittance(origin, direction, far, center, r, 24);
}

/// The white cloud of `sceneDensity` along the first `far` of a ray, lit by the sky and the light,
/// and shadowed by itself and by `scene`. It gives the cloud's light and then the share that
/// passes, so the picture is `cloud.rgb + cloud.a * behind`. Only what is in the ball of radius `r`
/// at `center` counts, and a tight ball gives finer steps.
vec4 marchVolume(vec3 origin, vec3 direction, float far, vec3 center, float r) {
    vec2 span = overlapSpans(intersectSphere(origin - center, direction, r), vec2(0.0, far));
    float stride = (span.y - span.x) / 48.0;
    vec4 cloud = vec4(0.0, 0.0, 0.0, 1.0);
    if (stride <= 0.0) return cloud;
    vec3 ambient = 0.5 * (skyLight(direction) + skyLight(-direction));
    for (int i = libOpaqueZero(); i < 48; i++) {
        vec3 p = origin + (span.x + (float(i) + 0.5) * stride) * direction;
        float stopped = fogUniform(stride, sceneDensity(p));
        if (stopped <= 0.0) continue;
        Light light = sceneLight(p);
        float lit = libTransmittance(p, light.toLight, light.far, center, r, 8)
            * softShadowWithin(p, light.toLight, 0.1, min(light.far, 20.0));
        // The even part stands for light that is scattered many times.
        float phase = 0.6 + phaseHenyeyGreenstein(dot(direction, light.toLight), 0.5);
        cloud.rgb += cloud.a * stopped * (ambient + lit * phase * light.color);
        cloud.a *= 1.0 - stopped;
        if (cloud.a < 0.005) return vec4(cloud.rgb, 0.0);
    }
    return cloud;
}

// How much of a reflection is sharp enough for one ray to stand for it.
float libPolish(Surface material) {
    return 1.0 - smoothstep(0.1, 0.6, material.roughness);
}

// Lights a surface. `traced` is 1 if the caller adds the sharp reflection, and 0 if the sky is to
// stand in for it.
vec3 libShadePoint(vec3 p, vec3 normal, vec3 ray, Surface material, Light light, float traced) {
    vec3 direct = vec3(0.0);
    if (dot(normal, light.toLight) > 0.0) {
        float lit = softShadowWithin(p + 0.002 * normal, light.toLight, 0.1, min(light.far, 20.0));
        direct = lit * shadePbr(material, normal, -ray, light);
    }
    vec3 mirror = reflect(ray, normal);
    vec3 reflected = mix(skyLight(mirror), (1.0 - traced) * sceneSky(mirror), libPolish(material));
    vec3 around = shadeEnvironment(material, normal, -ray, skyLight(normal), reflected);
    float open = ambientOcclusion(p, normal, 0.8);
    // Dimming the direct light a little keeps corners from taking on its colour.
    return material.emission + mix(0.5, 1.0, open) * direct + open * around;
}

/// How the surface at `p` looks to a ray that arrives along `direction`, if it is made of
/// `material`: `sceneLight` with its shadow, and `sceneSky` with occlusion. It has no fog.
vec3 shadeScene(vec3 p, vec3 normal, vec3 direction, Surface material) {
    return libShadePoint(p, normal, direction, material, sceneLight(p), 0.0);
}

// The colour of a ray that has met `scene` at `t`, or nothing if that is negative. `unclouded` is
// the share of the light that gets there.
vec3 libShadeRay(vec3 eye, vec3 ray, float t, float unclouded) {
    if (t < 0.0) return sceneSky(ray);
    vec4 probe = libProbeScene(eye + t * ray);
    vec3 p = eye + t * ray - probe.w * probe.xyz;
    Light light = sceneLight(p);
    light.color *= unclouded;
    vec3 color = libShadePoint(p, probe.xyz, ray, sceneSurface(p), light, 0.0);
    return mix(color, sceneSky(ray), sceneFog(eye, ray, t));
}

/// What is seen from `eye` along `ray`: `scene` with light, soft shadows, occlusion, fog and sky.
/// Pass it to `toScreen`.
vec3 renderScene(vec3 eye, vec3 ray) {
    return libShadeRay(eye, ray, march(eye, ray, 100.0), 1.0);
}

/// Like `renderScene`, with the clouds of `sceneDensity` and the shadows that they cast. Only what
/// is in the ball of radius `r` at `center` counts, and a tight ball gives finer steps.
vec3 renderClouds(vec3 eye, vec3 ray, vec3 center, float r) {
    float t = march(eye, ray, 100.0);
    vec4 cloud = marchVolume(eye, ray, t < 0.0 ? 1e9 : t, center, r);
    Light light = sceneLight(eye + t * ray);
    float unclouded = 1.0;
    if (t >= 0.0) {
        unclouded = volumeTransmittance(eye + t * ray, light.toLight, light.far, center, r);
    }
    return cloud.rgb + cloud.a * libShadeRay(eye, ray, t, unclouded);
}

/// Like `renderScene`, but polished surfaces mirror each other, and `sceneGlass` is seen through.
/// The ray turns up to `bounces` times, at most 16. Two suit mirrors, and glass takes four.
vec3 renderReflections(vec3 eye, vec3 ray, int bounces) {
    vec3 origin = eye;
    vec3 direction = ray;
    vec3 color = vec3(0.0);
    vec3 share = vec3(1.0);
    float side = 1.0;
    for (int left = clamp(bounces, 0, 16) + libOpaqueZero(); left >= 0; left--) {
        float t = libMarch(origin, direction, 0.0, 100.0, side).x;
        float haze = t < 0.0 ? 1.0 : side > 0.0 ? sceneFog(origin, direction, t) : 0.0;
        color += share * haze * sceneSky(direction);
        share *= 1.0 - haze;
        if (t < 0.0) break;

        vec4 probe = libProbeScene(origin + t * direction);
        vec3 p = origin + t * direction - probe.w * probe.xyz;
        vec3 normal = side * probe.xyz;
        vec3 mirror = reflect(direction, normal);
        Surface material = sceneSurface(p);
        float ior = sceneGlass(p);
        Bounce next = Bounce(p + 0.002 * normal, mirror, 1.0);
        if (side < 0.0) share *= pow(max(material.color, vec3(1e-6)), vec3(t));
        if (ior > 0.0 && left > 0) {
            next = libRefractAt(p, normal, direction, pow(ior, side));
            // One ray cannot split, so what glass mirrors is the sky and the light.
            color += share * (1.0 - next.share) * sceneSky(mirror);
            if (side > 0.0) {
                Surface gloss = paintSurface(vec3(0.0), material.roughness);
                color += share * shadePbr(gloss, normal, -direction, sceneLight(p));
            }
            share *= next.share;
            side = dot(next.direction, probe.xyz) < 0.0 ? -1.0 : 1.0;
        } else {
            float traced = left > 0 ? 1.0 : 0.0;
            color += share * libShadePoint(p, normal, direction, material, sceneLight(p), traced);
            share *= libPolish(material) * surfaceReflectance(material, dot(normal, mirror));
        }
        if (libChannelRange(share).y < 0.004) break;
        origin = next.origin;
        direction = next.direction;
    }
    return color;
}
