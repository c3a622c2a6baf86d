float f(float x) { return f(x); } //~ f | `f` ends up calling itself, which GLSL does not allow
void main() { gl_FragColor = vec4(f(1.)); }
