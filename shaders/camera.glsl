//! Rays from pixels.

/// A pixel's position with 0 in the middle of the picture, and y from -1 to 1.
vec2 centered(vec2 fragCoord) {
    return (2.0 * fragCoord - iResolution.xy) / iResolution.y;
}

/// The direction through `uv`, from `centered`, for an upright camera. `fov` is its vertical angle.
vec3 cameraRay(vec2 uv, vec3 eye, vec3 focus, float fov) {
    vec3 forward = normalize(focus - eye);
    vec3 right = normalize(vec3(-forward.z, 0.0, forward.x) + vec3(1e-12, 0.0, 0.0));
    return normalize(forward + tan(0.5 * fov) * (uv.x * right + uv.y * cross(right, forward)));
}
