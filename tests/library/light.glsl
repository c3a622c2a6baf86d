// Surfaces face +z. Most cases take the light from p.xy and the eye from p.z.
const vec3 UP = vec3(0, 0, 1);
vec3 lightFrom(vec3 p) { return normalize(vec3(p.xy, 1)); }
vec3 eyeFrom(vec3 p) { return normalize(vec3(p.z, 0, 1)); }
vec3 halfwayFrom(vec3 p) { return normalize(lightFrom(p) + eyeFrom(p)); }

bool near(float a, float b, float tolerance) { return abs(a - b) <= tolerance * max(abs(b), 1.0); }
bool near(float a, float b) { return near(a, b, 1e-3); }
bool near(vec3 a, vec3 b) { return distance(a, b) <= 1e-3 * max(length(b), 1.0); }

// Directions that are evenly spread over the half of the sphere towards +z.
const int SAMPLES = 1024;
vec3 spread(int i) {
    float z = (float(i) + 0.5) / float(SAMPLES);
    return vec3(sqrt(1.0 - z * z) * onCircle(TAU * fract(0.618034 * float(i))), z);
}

// Declares the integral of `term` over those directions `l`, divided by PI. For a lighting term,
// that is the share of a white sky's light that reaches the eye.
#define INTEGRATE(name, term) \
    float name = 0.0; \
    for (int i = 0; i < SAMPLES; i++) { \
        vec3 l = spread(i); \
        name += 2.0 * (term) / float(SAMPLES); \
    }

// For a TERM(toLight, toEye): they can change places, and a light behind the surface gives nothing.
#define IS_RECIPROCAL(p) ( \
    near(TERM(lightFrom(p), eyeFrom(p)) / lightFrom(p).z, \
        TERM(eyeFrom(p), lightFrom(p)) / eyeFrom(p).z) \
    && TERM(-lightFrom(p), eyeFrom(p)) == 0.0 && TERM(-UP, UP) == 0.0)

float tanSquared(vec3 v) { return dot(v.xy, v.xy) / (v.z * v.z); }

// Fresnel's sine and tangent laws, as amplitudes.
vec2 amplitudes(float angle, float ior) {
    if (sin(angle) >= ior) return vec2(1);
    float bent = asin(sin(angle) / ior);
    return vec2(sin(angle - bent) / sin(angle + bent), tan(angle - bent) / tan(angle + bent));
}

//! paintSurface(p, 0.3).color
bool holds(vec3 p, vec3 value) { return paintSurface(p, 0.3) == Surface(p, 0.3, 0.0, vec3(0)); }

//! metalSurface(p, 0.3).color
bool holds(vec3 p, vec3 value) { return metalSurface(p, 0.3) == Surface(p, 0.3, 1.0, vec3(0)); }

//! mixSurfaces(paintSurface(p, 0.0), Surface(vec3(0.0), 0.8, 1.0, p), 0.25).emission
vec3 expected(vec3 p) { return 0.25 * p; }
bool holds(vec3 p, vec3 value) {
    Surface mixed = mixSurfaces(paintSurface(p, 0.0), Surface(vec3(0), 0.8, 1.0, p), 0.25);
    return near(mixed.color, 0.75 * p) && near(mixed.roughness, 0.2) && near(mixed.metalness, 0.25);
}

//! directionalLight(p, vec3(2.0)).toLight
vec3 expected(vec3 p) { return normalize(p); }
bool holds(vec3 p, vec3 value) {
    return directionalLight(UP, p).color == p && directionalLight(p, p).far > 1e6;
}

//! pointLight(p, vec3(0.5), vec3(2.0)).color
bool holds(vec3 p, vec3 value) {
    // The same light passes through every sphere around the bulb.
    Light bulb = pointLight(p, vec3(0.5), vec3(2));
    return near(p + bulb.far * bulb.toLight, vec3(0.5))
        && near(value * bulb.far * bulb.far, vec3(2));
}

//! spotLight(p, vec3(0.0, 0.0, 1.0), vec3(0.0), 0.4, 0.9, vec3(1.0)).color.x
bool holds(vec3 p, float value) {
    float angle = atan(length(p.xy), 1.0 - p.z), share = value * dot(p - UP, p - UP);
    float hard = spotLight(p, UP, vec3(0), 0.6, 0.6, vec3(1)).color.x;
    return (hard > 0.0) == (angle < 0.6) && near(share, clamp(share, 0.0, 1.0))
        && (angle > 0.4 || near(share, 1.0)) && (share > 0.0) == (angle < 0.9)
        && (angle < 0.45 || share < 0.999);
}

//! attenuation(abs(p.x), 1.5)
bool holds(vec2 p, float value) {
    float d = abs(p.x);
    return (value > 0.0) == (d < 1.5) && attenuation(d + 0.01, 1.5) <= value
        && attenuation(1.499, 1.5) < 0.002 && near(attenuation(d + 0.1, 100.0), pow(d + 0.1, -2.0));
}

//! hemisphereLight(normalize(vec3(p.xy, 1.0)), vec3(1.0), vec3(0.2)).x
bool holds(vec3 p, float value) {
    mat3 frame = tangentFrame(lightFrom(p));
    // The horizon is a jump, so each direction is also tried in three mirror images.
#define SKY(l) ((frame * (l)).y > 0.0 ? 1.0 : 0.2)
    INTEGRATE(lit, 0.25 * l.z
        * (SKY(l) + SKY(l.yxz) + SKY(l * vec3(-1, -1, 1)) + SKY(l * vec3(1, -1, 1))))
    return near(value, lit, 0.005);
}

//! sphericalHarmonic(int(9.0 * fract(p.z)), normalize(vec3(p.xy, 1.0)))
bool holds(vec3 p, float value) {
    int a = int(9.0 * fract(p.z)), b = int(9.0 * fract(p.x));
    INTEGRATE(product, sphericalHarmonic(a, l) * sphericalHarmonic(b, l)
        + sphericalHarmonic(a, -l) * sphericalHarmonic(b, -l))
    vec3 d = lightFrom(p);
    float tabulated[9] = float[9](0.282095, 0.488603 * d.y, 0.488603 * d.z, 0.488603 * d.x,
        1.092548 * d.x * d.y, 1.092548 * d.y * d.z, 0.315392 * (3.0 * d.z * d.z - 1.0),
        1.092548 * d.x * d.z, 0.546274 * (d.x * d.x - d.y * d.y));
    return near(PI * product, float(a == b), 0.005) && near(value, tabulated[a]);
}

//! harmonicLight(int(9.0 * fract(p.z)), normalize(vec3(p.xy, 1.0)))
float expected(vec3 p) {
    mat3 frame = tangentFrame(lightFrom(p));
    INTEGRATE(lit, l.z * sphericalHarmonic(int(9.0 * fract(p.z)), frame * l))
    return lit;
}

//! fresnelSchlick(fract(p.x), vec3(0.04, 0.5, 1.0))
vec3 expected(vec2 p) {
    return vec3(0.04, 0.5, 1) + vec3(0.96, 0.5, 0) * pow(1.0 - fract(p.x), 5.0);
}
bool holds(vec2 p, vec3 value) { return near(value.x, fresnelDielectric(fract(p.x), 1.5), 0.04); }

//! fresnelDielectric(cos(0.75 * p.x), exp2(0.5 * p.y))
float expected(vec2 p) {
    vec2 amplitude = amplitudes(0.75 * abs(p.x) + 1e-6, exp2(0.5 * p.y));
    return 0.5 * dot(amplitude, amplitude);
}
bool holds(vec2 p, float value) {
    return near(fresnelDielectric(1.0, 1.5), 0.04) && near(fresnelDielectric(0.0, 1.5), 1.0);
}

//! iridescence(cos(0.6 * p.x), 400.0 * abs(p.y), 1.33)
// Adds up the waves that leave the film after each round trip in it.
float mirrored(float r, float delay) {
    vec2 wave = vec2(-r, 0);
    for (int trip = 1; trip < 12; trip++) {
        wave +=
            (1.0 - r * r) * r * pow(r * r + 1e-20, float(trip - 1)) * onCircle(float(trip) * delay);
    }
    return dot(wave, wave);
}
vec3 expected(vec2 p) {
    float angle = 0.6 * abs(p.x) + 1e-6;
    vec2 r = amplitudes(angle, 1.33);
    vec3 delay =
        2.0 * TAU * 1.33 * 400.0 * abs(p.y) * cos(asin(sin(angle) / 1.33)) / vec3(650, 532, 450);
    vec3 color;
    for (int i = 0; i < 3; i++) {
        color[i] = 0.5 * (mirrored(r.x, delay[i]) + mirrored(r.y, delay[i]));
    }
    return color;
}

//! diffuseLambert(vec3(0.0, 0.0, 1.0), normalize(vec3(p.xy, 1.0)))
float expected(vec3 p) { return cos(atan(length(p.xy))); }
bool holds(vec3 p, float value) {
#define TERM(l, v) diffuseLambert(UP, l)
    INTEGRATE(albedo, TERM(l, UP))
    return IS_RECIPROCAL(p) && near(albedo, 1.0);
}

//! diffuseOrenNayar(vec3(0.0, 0.0, 1.0), normalize(vec3(p.xy, 1.0)), normalize(vec3(p.z, 0.0, 1.0)), 0.5)
float expected(vec3 p) {
    float a = atan(length(p.xy)), b = atan(abs(p.z)), azimuth = sign(p.z) * normalize(p.xy).x;
    return cos(a) * (0.78448 + 0.33088 * max(azimuth, 0.0) * sin(max(a, b)) * tan(min(a, b)));
}
bool holds(vec3 p, float value) {
#define TERM(l, v) diffuseOrenNayar(UP, l, v, 0.5)
    INTEGRATE(albedo, TERM(l, eyeFrom(p)))
    return IS_RECIPROCAL(p) && albedo < 1.0
        && near(diffuseOrenNayar(UP, lightFrom(p), eyeFrom(p), 0.0), lightFrom(p).z);
}

//! diffuseBurley(vec3(0.0, 0.0, 1.0), normalize(vec3(p.xy, 1.0)), normalize(vec3(p.z, 0.0, 1.0)), 0.9)
float expected(vec3 p) {
    float rim = 0.5 + 2.0 * 0.9 * pow(dot(halfwayFrom(p), lightFrom(p)), 2.0);
    vec2 factors = 1.0 + (rim - 1.0) * pow(1.000001 - vec2(lightFrom(p).z, eyeFrom(p).z), vec2(5));
    return lightFrom(p).z * factors.x * factors.y;
}
bool holds(vec3 p, float value) {
#define TERM(l, v) diffuseBurley(UP, l, v, 0.9)
    INTEGRATE(albedo, TERM(l, eyeFrom(p)))
    return IS_RECIPROCAL(p) && near(albedo, 1.0, 0.1);
}

//! specularPhong(vec3(0.0, 0.0, 1.0), normalize(vec3(p.xy, 1.0)), normalize(vec3(p.z, 0.0, 1.0)), 10.0)
bool holds(vec3 p, float value) {
#define TERM(l, v) specularPhong(UP, l, v, 10.0)
    INTEGRATE(albedo, TERM(l, eyeFrom(p)))
    INTEGRATE(headOn, TERM(l, UP))
    return IS_RECIPROCAL(p) && albedo < 1.005 && near(headOn, 1.0)
        && near(TERM(UP, vec3(0.6, 0, 0.8)) / TERM(UP, UP), pow(0.8, 10.0))
        && value / lightFrom(p).z <= TERM(eyeFrom(p) * vec3(-1, -1, 1), eyeFrom(p)) / eyeFrom(p).z;
}

//! specularBlinnPhong(vec3(0.0, 0.0, 1.0), normalize(vec3(p.xy, 1.0)), normalize(vec3(p.z, 0.0, 1.0)), 20.0)
bool holds(vec3 p, float value) {
#define TERM(l, v) specularBlinnPhong(UP, l, v, 20.0)
    INTEGRATE(albedo, TERM(l, eyeFrom(p)))
    INTEGRATE(headOn, specularBlinnPhong(UP, l, UP, 1.0 + 20.0 * abs(p.x)))
    return IS_RECIPROCAL(p) && albedo < 1.005 && near(headOn, 1.0)
        && near(value / TERM(UP, UP), lightFrom(p).z * pow(halfwayFrom(p).z, 20.0));
}

//! specularGaussian(vec3(0.0, 0.0, 1.0), normalize(vec3(p.xy, 1.0)), normalize(vec3(p.z, 0.0, 1.0)), 0.5)
bool holds(vec3 p, float value) {
#define TERM(l, v) specularGaussian(UP, l, v, 0.5)
    INTEGRATE(albedo, TERM(l, eyeFrom(p)))
    INTEGRATE(headOn, specularGaussian(UP, l, UP, 0.3))
    vec3 oneWidthOff = vec3(sin(0.5), 0, cos(0.5));
    return IS_RECIPROCAL(p) && albedo < 1.0 && near(headOn, 1.0, 0.04)
        && near(TERM(oneWidthOff, UP) / TERM(UP, UP), cos(0.5) * exp(-1.0));
}

//! specularBeckmann(vec3(0.0, 0.0, 1.0), normalize(vec3(p.xy, 1.0)), normalize(vec3(p.z, 0.0, 1.0)), 0.6)
float expected(vec3 p) {
    vec3 l = lightFrom(p), v = eyeFrom(p), h = halfwayFrom(p);
    float d = exp(-tanSquared(h) / 0.1296) / (PI * 0.1296 * pow(h.z, 4.0));
    float g = min(1.0, min(2.0 * h.z * v.z, 2.0 * h.z * l.z) / dot(v, h));
    return PI * l.z * d * g / (4.0 * l.z * v.z);
}
bool holds(vec3 p, float value) {
#define TERM(l, v) specularBeckmann(UP, l, v, 0.6)
    INTEGRATE(albedo, TERM(l, eyeFrom(p)))
    return IS_RECIPROCAL(p) && albedo < 1.005 && albedo > 0.8;
}

//! specularGgx(vec3(0.0, 0.0, 1.0), normalize(vec3(p.xy, 1.0)), normalize(vec3(p.z, 0.0, 1.0)), 0.6)
float smith(vec3 v) { return 0.5 * (sqrt(1.0 + 0.1296 * tanSquared(v)) - 1.0); }
float expected(vec3 p) {
    vec3 l = lightFrom(p), v = eyeFrom(p), h = halfwayFrom(p);
    float d = 0.1296 / (PI * pow(h.z, 4.0) * pow(0.1296 + tanSquared(h), 2.0));
    return PI * l.z * d / (1.0 + smith(l) + smith(v)) / (4.0 * l.z * v.z);
}
bool holds(vec3 p, float value) {
#define TERM(l, v) specularGgx(UP, l, v, 0.6)
    INTEGRATE(albedo, TERM(l, eyeFrom(p)))
    return IS_RECIPROCAL(p) && albedo < 1.0 && albedo > 0.75
        && near(specularGgx(UP, UP, UP, 0.0), 15625.0, 0.02);
}

//! specularWard(vec3(0.0, 0.0, 1.0), normalize(vec3(p.xy, 1.0)), normalize(vec3(p.z, 0.0, 1.0)), vec3(1.0, 0.0, 0.0), vec2(0.4, 0.6))
float expected(vec3 p) {
    vec3 l = lightFrom(p), h = halfwayFrom(p);
    vec2 azimuth = normalize(h.xy) / vec2(0.16, 0.36);
    return PI * l.z * exp(-tanSquared(h) * dot(azimuth, azimuth))
        / (4.0 * PI * 0.16 * 0.36 * sqrt(l.z * eyeFrom(p).z));
}
bool holds(vec3 p, float value) {
#define TERM(l, v) specularWard(UP, l, v, vec3(1, 0, 0), vec2(0.4, 0.6))
    INTEGRATE(albedo, TERM(l, eyeFrom(p)))
    return IS_RECIPROCAL(p) && albedo < 1.0;
}

//! sampleCosine(fract(p.xy), normalize(vec3(p.z, 0.0, 1.0)))
bool holds(vec3 p, vec3 value) {
    // Under a density of cosine / PI, the average direction is 2/3 of the normal.
    vec3 sum = vec3(0);
    for (int i = 0; i < 1024; i++) {
        sum += sampleCosine((vec2(i / 8, i % 8) + 0.5) / vec2(128, 8), eyeFrom(p));
    }
    return near(length(value), 1.0) && near(sum / 1024.0, eyeFrom(p) * 2.0 / 3.0);
}

//! sampleGgx(fract(p.xy), vec3(0.0, 0.0, 1.0), 0.6)
bool holds(vec3 p, vec3 value) {
    // The share of the facets that tilt less than the sample is the random number that chose it.
    float share = 0.0, stride = atan(length(value.xy), value.z) / 256.0;
    for (int i = 0; i < 256; i++) {
        float tilt = (float(i) + 0.5) * stride;
        float d = 0.1296 / (PI * pow(cos(tilt), 4.0) * pow(0.1296 + tan(tilt) * tan(tilt), 2.0));
        share += d * cos(tilt) * TAU * sin(tilt) * stride;
    }
    return near(length(value), 1.0) && near(share, fract(p.x))
        && near(vec3(normalize(value.xy), 0), vec3(onCircle(TAU * p.y), 0));
}

//! surfaceReflectance(paintSurface(vec3(0.5), fract(p.y)), fract(p.x))
bool holds(vec3 p, vec3 value) {
    vec3 polished = surfaceReflectance(paintSurface(vec3(0.5), 0.0), fract(p.x));
    return near(polished.x, fresnelDielectric(fract(p.x), 1.5), 0.04) && value.x <= polished.x
        && near(surfaceReflectance(paintSurface(p, 1.0), fract(p.x)), vec3(0.04))
        && near(surfaceReflectance(metalSurface(fract(p), 0.3), 1.0), fract(p));
}

//! shadePbr(paintSurface(vec3(0.8, 0.4, 0.0), 0.5), vec3(0.0, 0.0, 1.0), normalize(vec3(p.z, 0.0, 1.0)), directionalLight(vec3(p.xy, 1.0), vec3(1.0)))
bool holds(vec3 p, vec3 value) {
    Surface white = Surface(vec3(1), 0.5 + 0.5 * fract(p.x), fract(p.y), vec3(0));
#define TERM(l, v) shadePbr(white, UP, v, Light(l, vec3(1), 1.0)).x
    INTEGRATE(albedo, TERM(l, eyeFrom(p)))
    // Head on, GGX gives 1 / (4 roughness⁴) of the share that is mirrored.
    Light above = Light(UP, vec3(2), 1.0);
    return IS_RECIPROCAL(p) && albedo < 1.0 && albedo > 0.3
        && near(shadePbr(metalSurface(fract(p), 0.5), UP, UP, above), 8.0 * fract(p))
        && near(shadePbr(paintSurface(fract(p), 0.5), UP, UP, above), 0.32 + 1.8432 * fract(p));
}

//! shadeEnvironment(Surface(vec3(1.0), 0.0, fract(p.x), p), vec3(0.0, 0.0, 1.0), normalize(vec3(p.z, 0.0, 0.3)), p, p)
// A white surface vanishes in surroundings of one colour.
vec3 expected(vec3 p) { return p; }
bool holds(vec3 p, vec3 value) {
    return near(shadeEnvironment(metalSurface(fract(p), 0.2), UP, UP, vec3(5), vec3(2)),
        2.0 * fract(p))
        && near(shadeEnvironment(paintSurface(fract(p), 0.2), UP, UP, vec3(5), vec3(2)),
            4.8 * fract(p) + 0.08);
}

//! shadeClearCoat(vec3(0.5), vec3(0.0, 0.0, 1.0), normalize(vec3(p.z, 0.0, 1.0)), directionalLight(vec3(p.xy, 1.0), vec3(1.0)), 0.5)
bool holds(vec3 p, vec3 value) {
#define TERM(l, v) shadeClearCoat(vec3(max((l).z, 0.0)), UP, v, Light(l, vec3(1), 1.0), 0.5).x
    INTEGRATE(albedo, TERM(l, eyeFrom(p)))
    return IS_RECIPROCAL(p) && albedo < 1.0 && albedo > 0.9 && near(TERM(UP, UP), 0.9216 + 0.16);
}

//! shadeGooch(vec3(1.0, 0.5, 0.0), vec3(0.0, 0.0, 1.0), vec3(sin(2.0 * p.x), 0.0, cos(2.0 * p.x)))
vec3 expected(vec2 p) { return mix(vec3(0.2, 0.1, 0.4), vec3(1, 0.7, 0), cos(p.x) * cos(p.x)); }

//! fogUniform(abs(p.x), abs(p.y))
float expected(vec2 p) {
    float visible = 1.0;
    for (int i = 0; i < 2000; i++) visible *= 1.0 - abs(p.x * p.y) / 2000.0;
    return 1.0 - visible;
}

//! fogHeight(vec3(0.0, p.x, 0.0), normalize(vec3(1.0, p.y, 0.0)), 2.0 * abs(p.z), 0.3, 0.8)
float expected(vec3 p) {
    float depth = 0.0, stride = 2.0 * abs(p.z) / 256.0;
    for (int i = 0; i < 256; i++) {
        depth += 0.3 * exp(-(p.x + sin(atan(p.y)) * (float(i) + 0.5) * stride) / 0.8) * stride;
    }
    return 1.0 - exp(-depth);
}
bool holds(vec3 p, float value) {
    return near(fogHeight(vec3(0, 500, 0), vec3(0, -1, 0), 500.0, 1.0, 1.0), 1.0 - exp(-1.0));
}

//! phaseRayleigh(0.5 * p.x)
bool holds(vec2 p, float value) {
    INTEGRATE(total, phaseRayleigh(l.z) + phaseRayleigh(-l.z))
    return near(PI * total, 1.0) && near(value / phaseRayleigh(0.0), 1.0 + 0.25 * p.x * p.x);
}

//! phaseHenyeyGreenstein(0.5 * p.x, 0.35 * p.y)
bool holds(vec2 p, float value) {
#define PHASE(cosine) phaseHenyeyGreenstein(cosine, 0.35 * p.y)
    INTEGRATE(total, PHASE(l.z) + PHASE(-l.z))
    INTEGRATE(average, l.z * (PHASE(l.z) - PHASE(-l.z)))
    // It is the one phase function whose Legendre moments are the powers of `forward`.
    INTEGRATE(second, (1.5 * l.z * l.z - 0.5) * (PHASE(l.z) + PHASE(-l.z)))
    INTEGRATE(third, (2.5 * l.z * l.z - 1.5) * l.z * (PHASE(l.z) - PHASE(-l.z)))
    float forward = 0.35 * p.y;
    return near(PI * total, 1.0) && near(PI * average, forward)
        && near(PI * second, forward * forward) && near(PI * third, forward * forward * forward);
}

//! atmosphere(normalize(vec3(p.x, p.y, 1.0)), normalize(vec3(0.6, p.z, 0.8)))
// Single scattering by brute force, along both the view and the way to the sun.
const mat2x3 SCATTERING = mat2x3(0.0058, 0.0135, 0.0331, 0.004, 0.004, 0.004);
vec2 airAt(vec3 at) { return exp((6371.0 - length(at + vec3(0, 6371, 0))) / vec2(8, 1.2)); }
vec3 scattered(vec3 view, vec3 toSun) {
    float cosine = dot(view, toSun);
    vec2 phase = vec2(phaseRayleigh(cosine), phaseHenyeyGreenstein(cosine, 0.76));
    vec2 passed = vec2(0);
    vec3 sum = vec3(0);
    for (float i = 0.5; i < 64.0; i++) {
        vec3 at = 0.15 * i * i * view;
        vec2 air = 0.3 * i * airAt(at), sunward = vec2(0);
        for (float j = 0.5; j < 32.0; j++) sunward += 0.4 * j * airAt(at + 0.2 * j * j * toSun);
        sum += exp(-SCATTERING * (passed + 0.5 * air + sunward)) * (SCATTERING * (air * phase));
        passed += air;
    }
    return PI * sum;
}
bool holds(vec3 p, vec3 value) {
    vec3 view = normalize(vec3(p.x, abs(p.y), 1));
    vec3 toSun = normalize(vec3(0.6, 0.3 + abs(p.z), 0.8));
    vec3 error = atmosphere(view, toSun) / scattered(view, toSun) - 1.0;
    vec3 day = atmosphere(vec3(0, 1, 0), vec3(0.8, 0.6, 0)), dusk = atmosphere(UP, UP);
    return all(lessThan(abs(error), vec3(0.1))) && day.b > 2.0 * day.r && dusk.r > 2.0 * dusk.b
        && length(atmosphere(view, -toSun)) < 1e-3;
}
