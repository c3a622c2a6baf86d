// glslViewer's passes: one file compiled once for each macro, the buffers in order and first.
uniform vec2 u_resolution;
uniform sampler2D u_buffer0; // 4x2
uniform sampler2D u_buffer1; // 0.5
uniform sampler2D u_doubleBuffer0;
uniform vec2 u_buffer1Resolution;

void main() {
    vec2 middle = vec2(0.5);
#if defined( BUFFER_0 )
    gl_FragColor = vec4(u_resolution, 0.0, 0.0);
#elif defined(BUFFER_1)
    gl_FragColor = vec4(texture2D(u_buffer0, middle).xy, u_resolution);
#elif defined(DOUBLE_BUFFER_0)
    gl_FragColor = texture2D(u_doubleBuffer0, middle) + texture2D(u_buffer1, middle);
#else
    bool ok = texture2D(u_doubleBuffer0, middle) == 4.0 * vec4(4, 2, 8, 4) && u_buffer1Resolution == vec2(8, 4);
    gl_FragColor = vec4(!ok, ok, 0.0, 1.0);
#endif
}
