//! Rays from pixels.
//!
//! `centered` turns a pixel into a `uv`, and `cameraRay` turns that into a direction in the world.
//! The lenses give directions for a camera that looks along -z with y up, and `lookAt` aims them:
//! `lookAt(eye, focus) * fisheyeRay(uv, PI)`.

/// A pixel's position with 0 in the middle of the picture, and y from -1 to 1.
vec2 centered(vec2 fragCoord) {
    return (2.0 * fragCoord - iResolution.xy) / iResolution.y;
}

/// The width of one pixel in the units of `centered`.
float pixelSize() {
    return 2.0 / iResolution.y;
}

/// A pixel's position from 0 to 1 across the largest frame that fits in the middle of the picture.
/// `aspect` is the frame's width over its height.
vec2 aspectFit(vec2 fragCoord, float aspect) {
    float height = min(iResolution.y, iResolution.x / aspect);
    return 0.5 + (fragCoord - 0.5 * iResolution.xy) / (height * vec2(aspect, 1.0));
}

/// Like `aspectFit`, for the smallest frame that covers the picture.
vec2 aspectCover(vec2 fragCoord, float aspect) {
    float height = max(iResolution.y, iResolution.x / aspect);
    return 0.5 + (fragCoord - 0.5 * iResolution.xy) / (height * vec2(aspect, 1.0));
}

/// What to add to `fragCoord` for sample `index` of `count`, to smooth edges by averaging. The
/// offsets are within half a pixel, and no two share a row or a column.
vec2 subpixel(int index, int count) {
    float goldenSection = 0.618034;
    float across = (float(index) + 0.5) / float(max(count, 1));
    return vec2(across, fract(0.5 + goldenSection * float(index))) - 0.5;
}

/// The axes of an upright camera at `eye` that faces `focus`: its right, its up and its back.
mat3 lookAt(vec3 eye, vec3 focus) {
    vec3 back = libUnitOr(eye - focus, vec3(0.0, 0.0, 1.0));
    vec3 right = libUnitOr(vec3(back.z, 0.0, -back.x), vec3(1.0, 0.0, 0.0));
    return mat3(right, cross(back, right), back);
}

/// A right-handed frame of unit vectors whose third column is the unit vector `normal`.
mat3 tangentFrame(vec3 normal) {
    return lookAt(normal, vec3(0.0));
}

/// A place for an eye, `radius` from `focus`. It starts towards +z, rises by the angle `pitch`, and
/// goes round the y axis by `yaw`, from +z towards +x.
vec3 orbit(vec3 focus, float radius, float yaw, float pitch) {
    return focus + radius * vec3(sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch));
}

/// Like `orbit`, but dragging the mouse adds to `yaw` and `pitch`, and its wheel scales `radius`. An
/// eye that starts above `focus` stays above it, and so out of the ground.
vec3 mouseOrbit(vec3 focus, float radius, float yaw, float pitch) {
    float lowest = pitch > 0.0 ? min(pitch, 0.05) : -1.57;
    return orbit(focus, radius * iOrbit.z, yaw + iOrbit.x, clamp(pitch + iOrbit.y, lowest, 1.57));
}

/// `focus`, moved by dragging with the right button. Give it the `radius` and the `yaw` that
/// `mouseOrbit` gets.
vec3 mousePan(vec3 focus, float radius, float yaw) {
    return focus + radius * opRotateY(iPan, -yaw);
}

/// The direction through `uv` for a pinhole lens, which keeps lines straight. `fov` is its
/// whole angle from bottom to top, less than `PI`.
vec3 perspectiveRay(vec2 uv, float fov) {
    return normalize(vec3(tan(0.5 * fov) * uv, -1.0));
}

/// The direction through `uv` for a fisheye lens, whose angle from the axis grows evenly with the
/// distance from the middle. `fov` is its whole angle from bottom to top, up to `TAU`.
vec3 fisheyeRay(vec2 uv, float fov) {
    float angle = 0.5 * fov * length(uv);
    return vec3(sin(angle) * uv / max(length(uv), 1e-12), -cos(angle));
}

/// The direction through `uv` for a panorama of longitude and latitude. The whole sphere takes x
/// from -2 to 2 and y from -1 to 1, which is a picture twice as wide as it is high.
vec3 equirectangularRay(vec2 uv) {
    return orbit(vec3(0.0), 1.0, PI - 0.5 * PI * uv.x, 0.5 * PI * uv.y);
}

/// Where `direction` lies in a panorama, from 0 to 1 on both axes, for reading one from a texture.
vec2 equirectangularCoord(vec3 direction) {
    float level = length(direction.xz);
    if (level < 1e-12) return vec2(0.5, 0.5 + 0.5 * sign(direction.y));
    return 0.5 + vec2(atan(direction.x, -direction.z) / TAU, atan(direction.y, level) / PI);
}

/// The direction through `uv`, from `centered`, for an upright camera at `eye` that faces `focus`.
/// `fov` is its whole angle from bottom to top.
vec3 cameraRay(vec2 uv, vec3 eye, vec3 focus, float fov) {
    return lookAt(eye, focus) * perspectiveRay(uv, fov);
}

/// Where the camera of `cameraRay` sees the point `p`: its `uv`, and then its depth, which is
/// negative behind the eye.
vec3 cameraProject(vec3 p, vec3 eye, vec3 focus, float fov) {
    vec3 seen = (p - eye) * lookAt(eye, focus);
    return vec3(seen.xy / max(abs(seen.z) * tan(0.5 * fov), 1e-6), -seen.z);
}

/// Where the ray through `uv` starts for a camera without perspective, which shows `halfHeight`
/// above and below `focus`. Every ray has the direction `normalize(focus - eye)`.
vec3 orthographicOrigin(vec2 uv, vec3 eye, vec3 focus, float halfHeight) {
    return eye + lookAt(eye, focus) * vec3(halfHeight * uv, 0.0);
}
