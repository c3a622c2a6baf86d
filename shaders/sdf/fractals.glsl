//! Solid fractals. The flat ones, `sdKoch` and `sdJulia`, are among the flat shapes.
//!
//! Each takes a number of `iterations`, and gains detail and cost with every one.

/// The Mandelbulb of White and Nylander, with its pole along y, scaled to fit within `r` of the
/// origin. `power` is from 2 to 16, and 8 is the classic. Up to 16 `iterations` count.
/// Distance: estimate
/// Example: sdMandelbulb(p, 1.0, 8.0, 3)
float sdMandelbulb(vec3 p, float r, float power, int iterations) {
    float exponent = clamp(power, 2.0, 16.0);
    // Every point further out than `extent` escapes.
    float extent = exp2(1.0 / (exponent - 1.0));
    float unit = max(r, libLeastSize) / extent;
    vec3 seed = p / unit;
    // From afar the estimate below would overshoot.
    if (length(seed) > extent + 1.0) return sdSphere(p, r);

    vec3 orbit = seed;
    float radius = length(orbit);
    float stretch = 1.0;
    int remaining = clamp(iterations, 0, 16);
    for (; remaining > 0 && radius < 4.0; remaining--) {
        // A power multiplies both angles, and raises the length.
        vec2 profile = libProfile(orbit);
        vec2 polar = libFromUp(exponent * libAngleFromUp(profile));
        vec2 azimuth = libFromUp(exponent * libAngleFromUp(orbit.xz));
        vec3 direction = vec3(polar.x * azimuth, polar.y).xzy;
        float growth = pow(max(radius, libLeastSize), exponent - 1.0);
        // Near the poles it also widens circles of latitude, which stretches space further.
        float widening = clamp(abs(polar.x) * radius / max(profile.x, libLeastSize), 1.0, exponent);
        stretch = exponent * growth * widening * stretch + 1.0;
        orbit = growth * radius * direction + seed;
        radius = length(orbit);
    }

    // The surface is where the last iteration lands on a radius of 2. An orbit that left early is
    // compared with the radius that the remaining iterations would have raised to 2.
    float limit = exp2(pow(exponent, -float(remaining)));
    float beyond = radius > limit ? radius * log(radius / limit) : radius - limit;
    return max(0.5 * unit * beyond / stretch, sdSphere(p, r));
}

/// Lowe's Mandelbox, scaled to fit a cube that reaches `halfSize` from the origin. `scale` is the
/// factor of each iteration, from 1.1 to 4 or as far below 0: 2 and -1.5 are the classics. Up to 24
/// `iterations` count.
/// Distance: estimate
/// Example: sdMandelbox(p, 0.65, 3.0, 4)
float sdMandelbox(vec3 p, float halfSize, float scale, int iterations) {
    float magnitude = clamp(abs(scale), 1.1, 4.0);
    float factor = scale < 0.0 ? -magnitude : magnitude;
    float extent = scale < 0.0 ? 2.0 : 2.0 * (magnitude + 1.0) / (magnitude - 1.0);
    float unit = max(halfSize, libLeastSize) / extent;
    vec3 seed = p / unit;

    vec3 orbit = seed;
    float stretch = 1.0;
    for (int i = 0; i < min(iterations, 24) && dot(orbit, orbit) < 1e8; i++) {
        // Reflect in a cube's faces, then invert in the unit sphere, enlarging at most 4 times.
        orbit = opFoldBox(orbit, vec3(1.0));
        float gain = factor / clamp(dot(orbit, orbit), 0.25, 1.0);
        orbit = gain * orbit + seed;
        stretch = abs(gain) * stretch + 1.0;
    }

    // A coordinate that is past `limit` grows in every iteration, so the orbit has escaped.
    float limit = (2.0 * magnitude + extent) / (magnitude - 1.0);
    float escaped = sdBox(orbit, vec3(limit)) / stretch;
    return max(unit * escaped, sdBox(p, vec3(halfSize)));
}

/// The Menger sponge: a cube that reaches `halfSize` from the origin, which loses the middle and
/// the middles of the faces of every remaining cube in each of up to 10 `iterations`.
/// Distance: exact
/// Example: sdMengerSponge(p, 0.65, 3)
float sdMengerSponge(vec3 p, float halfSize, int iterations) {
    // `local` is `p` as seen from the nearest remaining cube, which reaches `size`.
    vec3 local = p;
    float size = halfSize;
    float carved = sdBoxBound(p, vec3(halfSize));
    for (int i = 0; i < min(iterations, 10); i++) {
        size /= 3.0;
        // Sorting turns the nearest tunnel along x, and leaves one corner cube and one edge cube,
        // which mirror each other.
        local = libDescending(abs(local));
        carved = max(carved, -sdBox2D(local.yz, vec2(size)));
        local = vec3(local.xy - 2.0 * size, abs(local.z - size) - size);
    }
    // Cubes share faces, so from inside it is the tunnels that count.
    return carved < 0.0 ? carved : sdBox(local, vec3(size));
}

/// The Sierpinski tetrahedron: `sdTetrahedron(p, r)`, in which each of up to 16 `iterations`
/// replaces every tetrahedron with four of half the size at its corners.
/// Distance: exact
/// Example: sdSierpinskiTetrahedron(p, 1.0, 3)
float sdSierpinskiTetrahedron(vec3 p, float r, int iterations) {
    mat3 mirrors = libPolyhedronMirrors(3);
    vec3 local = p;
    float size = r;
    for (int i = 0; i < min(iterations, 16); i++) {
        // The fold brings the nearest corner to the top.
        size *= 0.5;
        local = libPolyhedronFold(local, mirrors, 3) - vec3(0.0, size, 0.0);
    }
    return sdTetrahedron(local, size);
}
