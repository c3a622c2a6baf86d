// glslsandbox: a surface that is one high, and the previous frame.
uniform vec2 resolution, surfaceSize;
uniform float time;
uniform sampler2D backbuffer;
varying vec2 surfacePosition;

void main() {
    float count = texture2D(backbuffer, gl_FragCoord.xy / resolution).a * 255.0;
    bool ok = distance(surfacePosition, (gl_FragCoord.xy / resolution - 0.5) * surfaceSize) < 1e-6
        && surfaceSize == vec2(2, 1) && abs(count - time) < 0.01;
    gl_FragColor = vec4(!ok, ok, 0.0, (count + 1.0) / 255.0);
}
