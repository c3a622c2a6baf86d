precision highp float;
uniform vec2 u_resolution;
uniform float u_time;

void main() {
    vec2 place = gl_FragCoord.xy / u_resolution;
    gl_FragColor = vec4(0.6 + 0.4 * cos(u_time + place.xyx), 1.0);
}
