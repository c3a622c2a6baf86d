// Bonzomatic: silent spectra, and integer images that are written on one frame and read on the next.
#version 420 core
uniform float fGlobalTime;
uniform vec2 v2Resolution;
uniform sampler1D texFFT;
layout(r32ui) uniform coherent uimage2D[3] computeTex;
layout(r32ui) uniform coherent uimage2D[3] computeTexBack;
in vec2 out_texcoord;
layout(location = 1) out vec4 other;
layout(location = 0) out vec4 out_color;

void main(void) {
    imageAtomicAdd(computeTex[2], ivec2(3, 4), 1);
    imageAtomicAdd(computeTex[1], ivec2(3, 12), 1);
    imageStore(computeTex[0], ivec2(gl_FragCoord.xy), uvec4(fGlobalTime));
    bool ok = imageLoad(computeTexBack[2], ivec2(3, 4)).x == uint(v2Resolution.x * v2Resolution.y)
        && imageLoad(computeTexBack[0], ivec2(0)).x == 2u && textureSize(texFFT, 0) == 1024
        && texture(texFFT, out_texcoord.x).r + texelFetch(texFFT, 5, 0).r == 0.0;
    other = vec4(1);
    out_color = vec4(!ok, ok, 0, 1);
}
