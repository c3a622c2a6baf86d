// Bonzomatic-Compute's integer images, as six planes of one storage buffer. WebGPU has neither
// arrays of images nor atomics on them that return a value.

uniform vec2 fraglab_RENDERSIZE;
uniform int fraglab_FRAMEINDEX;
layout(std430) buffer fraglab_Planes { uint words[]; } fraglab_planes;

struct fraglab_Plane { int number; };
const fraglab_Plane computeTex[3] = { { 0 }, { 1 }, { 2 } };
const fraglab_Plane computeTexBack[3] = { { 3 }, { 4 }, { 5 } };

ivec2 imageSize(fraglab_Plane plane) { return ivec2(fraglab_RENDERSIZE); }

// The halves of the buffer change places on each frame. -1 is outside the plane.
int fraglab_word(fraglab_Plane plane, ivec2 at) {
    ivec2 size = imageSize(plane);
    if (any(greaterThanEqual(uvec2(at), uvec2(size)))) return -1;
    return ((plane.number + 3 * (fraglab_FRAMEINDEX & 1)) % 6 * size.y + at.y) * size.x + at.x;
}

uvec4 imageLoad(fraglab_Plane plane, ivec2 at) {
    int word = fraglab_word(plane, at);
    return word < 0 ? uvec4(0) : uvec4(fraglab_planes.words[word], 0, 0, 1);
}

void imageStore(fraglab_Plane plane, ivec2 at, uvec4 value) {
    int word = fraglab_word(plane, at);
    if (word >= 0) fraglab_planes.words[word] = value.x;
}
