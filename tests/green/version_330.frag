// A whole program with its own output. With both entry points, `main` is the one.
#version 330 core
precision highp float;
uniform vec3 iResolution;
out vec4 colour;

void mainImage(out vec4 c, vec2 p) { c = vec4(__VERSION__ == 330 && iResolution.x == 16.0, 0, 0, 1); }

void main() {
    mainImage(colour, gl_FragCoord.xy);
    colour = colour.grba;
}
