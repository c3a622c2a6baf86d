//! Lights, and how surfaces and air answer them. Nothing here needs a `scene`.
//!
//! Colours are linear. `normal`, `toLight` and `toEye` are unit vectors that point away from the
//! surface, and `roughness` runs from 0 for a mirror to 1 for chalk.
//!
//! The `diffuse` and `specular` terms give the light that reaches the eye from a light of strength
//! 1, on a scale where white matte paint that faces the light gives 1. That is `PI` times the BRDF
//! times the cosine at the light, so multiply them by colours and by nothing else.

/// What a surface is made of. `color` is the share of light that it gives back, `roughness` runs
/// from 0 for polished to 1 for matte, `metalness` is 0 for paint and 1 for metal, and `emission`
/// is the light that it gives off by itself.
struct Surface {
    vec3 color;
    float roughness;
    float metalness;
    vec3 emission;
};

/// The light that arrives at a point. `toLight` is the unit vector towards its source, `color` is
/// how white matte paint that faces it would look, and `far` is the distance to the source.
struct Light {
    vec3 toLight;
    vec3 color;
    float far;
};

/// Paint, plastic or stone of a `color`, which is glossy if `roughness` is low.
Surface paintSurface(vec3 color, float roughness) {
    return Surface(color, roughness, 0.0, vec3(0.0));
}

/// Metal, whose reflections are tinted by `color` and are sharp if `roughness` is low.
Surface metalSurface(vec3 color, float roughness) {
    return Surface(color, roughness, 1.0, vec3(0.0));
}

/// The surface `a` where `t` is 0, `b` where it is 1, and a blend in between.
Surface mixSurfaces(Surface a, Surface b, float t) {
    return Surface(mix(a.color, b.color, t), mix(a.roughness, b.roughness, t),
        mix(a.metalness, b.metalness, t), mix(a.emission, b.emission, t));
}

/// A light of a `color` that is as far away as the sun, towards `toLight`, of any length.
Light directionalLight(vec3 toLight, vec3 color) {
    return Light(libUnitOr(toLight, vec3(0.0, 1.0, 0.0)), color, 1e9);
}

/// The light at `p` from a bulb at `position`. It has `color` at a distance of 1, and falls with
/// the square of the distance.
Light pointLight(vec3 p, vec3 position, vec3 color) {
    float far = distance(p, position);
    return Light(libUnitOr(position - p, vec3(0.0, 1.0, 0.0)), color / max(far * far, 1e-6), far);
}

/// Like `pointLight`, in a cone towards `focus`. It is full within the half angle `inner`, and
/// fades to nothing at `outer`.
Light spotLight(vec3 p, vec3 position, vec3 focus, float inner, float outer, vec3 color) {
    Light bulb = pointLight(p, position, color);
    float cosine = dot(bulb.toLight, libUnitOr(position - focus, vec3(0.0, 1.0, 0.0)));
    float beam = smoothstep(cos(outer), max(cos(inner), cos(outer) + 1e-5), cosine);
    return Light(bulb.toLight, beam * bulb.color, bulb.far);
}

/// The strength of a bulb at the distance `d`: the inverse square nearby, eased to 0 at `range`.
float attenuation(float d, float range) {
    float squared = max(d * d, 1e-6);
    float used = squared / max(range * range, 1e-12);
    return max(1.0 - used * used, 0.0) / squared;
}

/// The light on a surface from a `sky` of one colour over a `ground` of another.
vec3 hemisphereLight(vec3 normal, vec3 sky, vec3 ground) {
    return mix(ground, sky, 0.5 + 0.5 * normal.y);
}

/// Real spherical harmonic number `index`, from 0 to 8, at the unit vector `direction`. They are in
/// the order 1, y, z, x, xy, yz, 3z² - 1, xz, x² - y².
float sphericalHarmonic(int index, vec3 direction) {
    vec3 d = direction;
    float unit = 0.5 / sqrt(PI);
    if (index <= 0) return unit;
    if (index <= 3) return unit * sqrt(3.0) * d[index % 3];
    if (index == 4) return unit * sqrt(15.0) * d.x * d.y;
    if (index == 5) return unit * sqrt(15.0) * d.y * d.z;
    if (index == 6) return unit * sqrt(1.25) * (3.0 * d.z * d.z - 1.0);
    if (index == 7) return unit * sqrt(15.0) * d.x * d.z;
    return unit * sqrt(3.75) * (d.x * d.x - d.y * d.y);
}

/// The light on a matte surface from a sky that is `sphericalHarmonic` number `index`. Multiply
/// each by a sky's coefficient and add up the nine, as Ramamoorthi and Hanrahan do.
float harmonicLight(int index, vec3 normal) {
    float kept = index <= 0 ? 1.0 : index <= 3 ? 2.0 / 3.0 : 0.25;
    return kept * sphericalHarmonic(index, normal);
}

// How nearly a view with this cosine to the normal skims the surface, by Schlick's fifth power.
float libGrazing(float cosine) {
    float rest = clamp(1.0 - cosine, 0.0, 1.0);
    return rest * rest * rest * rest * rest;
}

/// The share of light that is mirrored, by Schlick's approximation. `cosine` is that of the angle
/// from the normal, and `headOn` is the share along it: 0.04 for glass, or a metal's colour.
vec3 fresnelSchlick(float cosine, vec3 headOn) {
    return mix(headOn, vec3(1.0), libGrazing(cosine));
}

// The cosine of a refracted ray's angle from the normal, or 0 if there is no such ray.
float libRefractedCosine(float cosine, float ior) {
    return sqrt(max(1.0 - (1.0 - cosine * cosine) / (ior * ior), 0.0));
}

// Fresnel's mirrored shares of light that is polarised across and along the plane of incidence.
vec2 libPolarizedReflectance(float cosine, float ior) {
    float refracted = libRefractedCosine(cosine, ior);
    if (refracted <= 0.0) return vec2(1.0);
    vec2 before = vec2(cosine, ior * cosine);
    vec2 after = vec2(ior * refracted, refracted);
    vec2 amplitude = (before - after) / (before + after);
    return amplitude * amplitude;
}

/// The exact share of light that glass or water mirrors. `cosine` is that of the angle from the
/// normal, and `ior` is the index of refraction beyond the surface over that before it.
float fresnelDielectric(float cosine, float ior) {
    return dot(libPolarizedReflectance(clamp(cosine, 0.0, 1.0), ior), vec2(0.5));
}

/// The share of red, green and blue light (650, 532 and 450 nm) that a soap film mirrors. `cosine`
/// is that of the angle from the normal, `thickness` is in nanometres, and `ior` is the film's
/// index of refraction. Colours are strongest from 200 to 600 nm.
vec3 iridescence(float cosine, float thickness, float ior) {
    float facing = clamp(cosine, 0.0, 1.0);
    float detour = 2.0 * ior * thickness * libRefractedCosine(facing, ior);
    vec3 wave = sin(PI * detour / vec3(650.0, 532.0, 450.0));
    // Airy's sum of the reflections between the two faces, for each polarisation.
    vec2 face = libPolarizedReflectance(facing, ior);
    vec2 finesse = 4.0 * face / max((1.0 - face) * (1.0 - face), vec2(1e-12));
    return 1.0 - 0.5 / (1.0 + finesse.x * wave * wave) - 0.5 / (1.0 + finesse.y * wave * wave);
}

/// Matte paint, which looks the same from every side.
float diffuseLambert(vec3 normal, vec3 toLight) {
    return max(dot(normal, toLight), 0.0);
}

/// Oren and Nayar's clay or moon dust, which looks flatter as `roughness` grows. That is the
/// spread of its facets' slopes, in radians.
float diffuseOrenNayar(vec3 normal, vec3 toLight, vec3 toEye, float roughness) {
    float lit = diffuseLambert(normal, toLight);
    float seen = max(dot(normal, toEye), 0.0);
    float variance = roughness * roughness;
    float even = 1.0 - 0.5 * variance / (variance + 0.33);
    float backward = 0.45 * variance / (variance + 0.09);
    float sameSide = max(dot(toLight, toEye) - lit * seen, 0.0);
    return lit * (even + backward * sameSide / max(max(lit, seen), 1e-6));
}

/// Burley's diffuse term, whose rim is darker on smooth surfaces and brighter on rough ones.
float diffuseBurley(vec3 normal, vec3 toLight, vec3 toEye, float roughness) {
    float lit = diffuseLambert(normal, toLight);
    float rim = 0.5 + roughness * (1.0 + dot(toLight, toEye));
    return lit * mix(1.0, rim, libGrazing(lit)) * mix(1.0, rim, libGrazing(dot(normal, toEye)));
}

// The cosine of the tilt of the facets that mirror the light into the eye.
float libFacetCosine(vec3 normal, vec3 toLight, vec3 toEye) {
    return clamp(dot(normal, libUnitOr(toLight + toEye, normal)), 1e-4, 1.0);
}

// The spread of the facets' slopes. Its floor keeps the highlight of a mirror finite.
float libFacetSlope(float roughness) {
    return max(roughness * roughness, 0.004);
}

float libFacetVariance(float roughness) {
    return libFacetSlope(roughness) * libFacetSlope(roughness);
}

/// Phong's highlight, which is smaller and brighter as `shininess` grows from 1 into the hundreds.
/// Seen head on, it gives back all of the light.
float specularPhong(vec3 normal, vec3 toLight, vec3 toEye, float shininess) {
    float aligned = max(dot(reflect(-toLight, normal), toEye), 1e-9);
    return 0.5 * (shininess + 2.0) * pow(aligned, shininess) * diffuseLambert(normal, toLight);
}

/// Blinn's form of `specularPhong`, which stretches at low angles as on a wet road. It takes four
/// times the `shininess` for a highlight of the same size.
float specularBlinnPhong(vec3 normal, vec3 toLight, vec3 toEye, float shininess) {
    float total = (shininess + exp2(-0.5 * shininess)) / ((shininess + 2.0) * (shininess + 4.0));
    float lobe = pow(libFacetCosine(normal, toLight, toEye), shininess);
    return lobe / (8.0 * total) * diffuseLambert(normal, toLight);
}

/// A highlight that is a bell curve of the angle between the normal and the halfway vector. It is
/// scaled to give back nearly all of the light when it is small and seen head on.
float specularGaussian(vec3 normal, vec3 toLight, vec3 toEye, float roughness) {
    float slope = libFacetSlope(roughness);
    float tilt = acos(libFacetCosine(normal, toLight, toEye)) / slope;
    return exp(-tilt * tilt) / (4.0 * slope * slope) * diffuseLambert(normal, toLight);
}

/// Cook and Torrance's highlight from facets with Beckmann's distribution, in V-shaped grooves.
/// Multiply it by a Fresnel term.
float specularBeckmann(vec3 normal, vec3 toLight, vec3 toEye, float roughness) {
    float lit = diffuseLambert(normal, toLight);
    float seen = max(dot(normal, toEye), 1e-4);
    float facet = libFacetCosine(normal, toLight, toEye);
    float squared = facet * facet;
    float variance = libFacetVariance(roughness);
    float density = exp((1.0 - 1.0 / squared) / variance) / (variance * squared * squared);
    float eyeOnFacet = max(0.5 * length(toLight + toEye), 1e-4);
    float unhidden = min(2.0 * facet * min(lit, seen) / eyeOnFacet, 1.0);
    return density * unhidden / (4.0 * seen);
}

/// The Cook-Torrance highlight of today's renderers: facets with the long-tailed GGX distribution,
/// which hide each other by Smith's model. Multiply it by a Fresnel term.
float specularGgx(vec3 normal, vec3 toLight, vec3 toEye, float roughness) {
    float lit = diffuseLambert(normal, toLight);
    float seen = max(dot(normal, toEye), 1e-4);
    float facet = libFacetCosine(normal, toLight, toEye);
    float variance = libFacetVariance(roughness);
    float spread = mix(1.0, variance, facet * facet);
    float hiding = lit * sqrt(mix(variance, 1.0, seen * seen))
        + seen * sqrt(mix(variance, 1.0, lit * lit));
    return variance / (spread * spread) * 0.5 * lit / hiding;
}

/// Ward's highlight for brushed metal. `roughness` is that along the unit vector `tangent`, which
/// lies in the surface, and then that across it.
float specularWard(vec3 normal, vec3 toLight, vec3 toEye, vec3 tangent, vec2 roughness) {
    vec2 slopes = vec2(libFacetSlope(roughness.x), libFacetSlope(roughness.y));
    vec3 halfway = (toLight + toEye) * mat3(tangent, cross(normal, tangent), normal);
    vec2 tilt = halfway.xy / (max(halfway.z, 1e-4) * slopes);
    float foreshortening = sqrt(diffuseLambert(normal, toLight) / max(dot(normal, toEye), 1e-4));
    return foreshortening * exp(-dot(tilt, tilt)) / (4.0 * slopes.x * slopes.y);
}

// The unit vector whose angle from `normal` has this squared cosine, `turns` of the way round it.
vec3 libAroundNormal(vec3 normal, float squaredCosine, float turns) {
    float squared = clamp(squaredCosine, 0.0, 1.0);
    vec2 sideways = sqrt(1.0 - squared) * libHeading(TAU * turns);
    return tangentFrame(normal) * vec3(sideways, sqrt(squared));
}

/// A direction in which matte paint scatters light, for importance sampling. `random` is two
/// numbers from 0 to 1, and the density is the cosine to `normal` over `PI`.
vec3 sampleCosine(vec2 random, vec3 normal) {
    return libAroundNormal(normal, 1.0 - random.x, random.y);
}

/// The normal of a GGX facet, for importance sampling: reflect a ray in it. `random` is two numbers
/// from 0 to 1, and the density is the facets' distribution times their cosine to `normal`.
vec3 sampleGgx(vec2 random, vec3 normal, float roughness) {
    float variance = libFacetVariance(roughness);
    return libAroundNormal(normal, (1.0 - random.x) / mix(1.0, variance, random.x), random.y);
}

// The share of light that a surface mirrors along its normal.
vec3 libHeadOnReflectance(Surface material) {
    return mix(vec3(0.04), material.color, material.metalness);
}

/// The share of its surroundings that `material` mirrors. `cosine` is that of the angle between the
/// normal and the eye. Rough surfaces gain less at their rim than polished ones.
vec3 surfaceReflectance(Surface material, float cosine) {
    vec3 headOn = libHeadOnReflectance(material);
    return mix(headOn, max(headOn, vec3(1.0 - material.roughness)), libGrazing(cosine));
}

// The share of light that passes the gloss of paint, at an angle with this cosine.
float libThroughGloss(float roughness, float cosine) {
    return 1.0 - surfaceReflectance(paintSurface(vec3(0.0), roughness), cosine).x;
}

/// How `material` looks in one `light`, by the physically based model of colour, roughness and
/// metalness: a GGX highlight over Lambert's paint. It leaves out the emission.
vec3 shadePbr(Surface material, vec3 normal, vec3 toEye, Light light) {
    float eyeOnFacet = 0.5 * length(light.toLight + toEye);
    vec3 mirrored = fresnelSchlick(eyeOnFacet, libHeadOnReflectance(material));
    float highlight = specularGgx(normal, light.toLight, toEye, material.roughness);
    // Paint gets the light that passes its gloss both on the way in and on the way out.
    float lit = diffuseLambert(normal, light.toLight);
    float passed = (1.0 - material.metalness) * libThroughGloss(material.roughness, lit)
        * libThroughGloss(material.roughness, dot(normal, toEye));
    return light.color * (mirrored * highlight + passed * lit * material.color);
}

/// How `material` looks in the light of its surroundings, without its emission. `ambient` is their
/// average about the normal, and `reflected` is what lies in the mirror direction.
vec3 shadeEnvironment(Surface material, vec3 normal, vec3 toEye, vec3 ambient, vec3 reflected) {
    float cosine = dot(normal, toEye);
    float passed = (1.0 - material.metalness) * libThroughGloss(material.roughness, cosine);
    return surfaceReflectance(material, cosine) * reflected + passed * material.color * ambient;
}

/// Adds a layer of varnish with its own `roughness` to `base`, which is how the surface beneath
/// looks in the same `light`.
vec3 shadeClearCoat(vec3 base, vec3 normal, vec3 toEye, Light light, float roughness) {
    float passed = libThroughGloss(roughness, dot(normal, light.toLight))
        * libThroughGloss(roughness, dot(normal, toEye));
    return passed * base + shadePbr(paintSurface(vec3(0.0), roughness), normal, toEye, light);
}

/// Gooch's shading for technical drawings: `color` turns yellow towards the light and blue away
/// from it, and is never black.
vec3 shadeGooch(vec3 color, vec3 normal, vec3 toLight) {
    vec3 cool = vec3(0.0, 0.0, 0.4) + 0.2 * color;
    vec3 warm = vec3(0.4, 0.4, 0.0) + 0.6 * color;
    return mix(cool, warm, 0.5 + 0.5 * dot(normal, toLight));
}

/// How much of a thing at the distance `t` is hidden by even fog of a `density`, from 0 to 1.
float fogUniform(float t, float density) {
    return 1.0 - exp(-density * t);
}

/// Like `fogUniform`, along a ray through fog that has `density` at y = 0 and thins by a factor of
/// e with each `height` above that.
float fogHeight(vec3 origin, vec3 direction, float t, float density, float height) {
    float start = origin.y / height;
    float rise = t * direction.y / height;
    float densest = exp(min(-min(start, start + rise), 60.0));
    float span = abs(rise);
    float average = span < 0.01 ? 1.0 - 0.5 * span : (1.0 - exp(-span)) / span;
    return fogUniform(t, density * densest * average);
}

/// The share of light, per steradian, that clear air turns by an angle with this `cosine`.
float phaseRayleigh(float cosine) {
    return 3.0 * (1.0 + cosine * cosine) / (16.0 * PI);
}

/// The share of light, per steradian, that haze or cloud turns by an angle with this `cosine`.
/// `forward`, between -1 and 1, is the average cosine: 0 scatters evenly, and 0.8 mostly onward.
float phaseHenyeyGreenstein(float cosine, float forward) {
    float spread = max(1.0 + forward * forward - 2.0 * forward * cosine, 1e-6);
    return (1.0 - forward * forward) / (4.0 * PI * spread * sqrt(spread));
}

// In kilometres.
const float libEarthRadius = 6371.0;

// How many kilometres of sea-level air lie along a ray from `altitude` to space, for a gas that
// thins by e with each `height`. `rise` is the cosine from the zenith. The curve of the Earth
// keeps it finite at the horizon, where this meets Chapman's function, as it does overhead.
vec2 libAirColumn(float altitude, float rise, vec2 height) {
    vec2 level = sqrt(0.5 * PI * libEarthRadius / height);
    vec2 slant = level / (1.0 + (level - 1.0) * max(rise, 0.0));
    // Below the horizon, the Earth's shadow closes in over a few degrees.
    return height * exp(-altitude / height) * slant * exp(min(-40.0 * min(rise, 0.0), 20.0));
}

/// The Earth's sky in a `direction`, seen from the ground, with a sun of strength 1 towards
/// `toSun`. Light is scattered once, by air and by haze, which gives blue days and red sunsets.
/// A ray below the horizon passes through the horizon's air, and the sun's disc is left out.
vec3 atmosphere(vec3 direction, vec3 toSun) {
    // Lengths are in kilometres, and pairs are for air and then haze.
    vec2 height = vec2(8.0, 1.2);
    mat2x3 scattering = mat2x3(vec3(0.0058, 0.0135, 0.0331), vec3(0.004));
    float cosine = dot(direction, toSun);
    vec2 phase = vec2(phaseRayleigh(cosine), phaseHenyeyGreenstein(cosine, 0.76));

    vec3 raised = vec3(direction.x, max(direction.y, 0.0), direction.z);
    vec3 ray = libUnitOr(raised, vec3(1.0, 0.0, 0.0));
    float drop = libEarthRadius * ray.y;
    float far = sqrt(drop * drop + 2.0 * libEarthRadius * 60.0) - drop;
    vec3 gathered = vec3(0.0);
    vec3 visible = vec3(1.0);
    for (int i = 0; i < 16; i++) {
        // Steps lengthen as the air thins.
        float along = (float(i) + 0.5) / 16.0;
        vec3 p = vec3(0.0, libEarthRadius, 0.0) + far * along * along * ray;
        float altitude = length(p) - libEarthRadius;
        vec2 air = exp(-altitude / height) * 2.0 * along * far / 16.0;
        vec3 depth = scattering * air;
        vec2 airToSun = libAirColumn(altitude, dot(normalize(p), toSun), height);
        vec3 sunlight = exp(-(scattering * airToSun));
        vec3 passed = exp(-depth);
        gathered += visible * (1.0 - passed) * sunlight * (scattering * (air * phase)) / depth;
        visible *= passed;
    }
    return PI * gathered;
}
