// What any GLSL shader may use without declaring it. Only what it does use is compiled.

uniform vec3 iResolution;
uniform float iTime;
uniform float iGlobalTime;
uniform float iTimeDelta;
uniform float iFrameRate;
uniform int iFrame;
uniform int iGlobalFrame;
uniform vec4 iMouse;
uniform vec4 iMouseButton;
uniform vec3 iOrbit;
uniform vec3 iPan;
uniform vec4 iDate;
uniform float iSampleRate;
uniform mat4 iViewMatrix;
uniform mat3 fraglab_cubeFace;

// Shadertoy paints a pixel whose assertion fails red, green, blue or yellow.
vec3 fraglab_assertion;
void st_assert(bool holds, int colour) {
    if (!holds && fraglab_assertion == vec3(0)) {
        fraglab_assertion = vec3(colour == 0 || colour == 3, colour == 1 || colour == 3, colour == 2);
    }
}
void st_assert(bool holds) { st_assert(holds, 0); }

// The texture functions of GLSL before 1.30 and ES 3.00.
vec4 texture1D(sampler1D s, float p) { return texture(s, p); }
vec4 texture2D(sampler2D s, vec2 p) { return texture(s, p); }
vec4 texture2D(sampler2D s, vec2 p, float bias) { return texture(s, p, bias); }
vec4 texture2DProj(sampler2D s, vec3 p) { return textureProj(s, p); }
vec4 texture2DProj(sampler2D s, vec4 p) { return textureProj(s, p); }
vec4 texture2DLod(sampler2D s, vec2 p, float lod) { return textureLod(s, p, lod); }
vec4 texture2DLodEXT(sampler2D s, vec2 p, float lod) { return textureLod(s, p, lod); }
vec4 texture2DGradEXT(sampler2D s, vec2 p, vec2 dx, vec2 dy) { return textureGrad(s, p, dx, dy); }
vec4 texture3D(sampler3D s, vec3 p) { return texture(s, p); }
vec4 textureCube(samplerCube s, vec3 p) { return texture(s, p); }
vec4 textureCube(samplerCube s, vec3 p, float bias) { return texture(s, p, bias); }
vec4 textureCubeLod(samplerCube s, vec3 p, float lod) { return textureLod(s, p, lod); }
vec4 textureCubeLodEXT(samplerCube s, vec3 p, float lod) { return textureLod(s, p, lod); }
