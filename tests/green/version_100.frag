// No #version: WebGL 1, as in the Book of Shaders.
#ifdef GL_ES
precision mediump float;
#endif
#extension GL_OES_standard_derivatives : enable
uniform vec2 u_resolution;
uniform vec3 u_mouse;
uniform float u_time;
uniform sampler2D texture;
varying vec2 v_texcoord;

mat2 transpose(const in mat2 m) { return m * 2.0; }
int round(float x) { float x2 = x; float x = 4.0; return int(x + x2); }

void main() {
    float smooth = distance(v_texcoord, gl_FragCoord.xy / u_resolution);
    bool ok = __VERSION__ == 100 && smooth < 1e-6 && u_time == 3.0 && u_mouse == vec3(0.0)
        && transpose(mat2(1.0))[0][0] == 2.0 && round(1.0) == 5 && texture2D(texture, v_texcoord).a == 1.0;
    gl_FragData[0] = vec4(!ok, ok, 0.0, 1.0);
}
