// Shadertoy's uniforms need no declaration.
void mainImage(out vec4 colour, vec2 p) {
    bool ok = iResolution == vec3(16, 8, 1) && iTime == 3. && iGlobalTime == 3. && iFrame == 3
        && iTimeDelta == 1. && iFrameRate == 1. && iMouse == vec4(0) && iSampleRate == 44100.
        && iDate == vec4(2024, 0, 15, 43203) && iChannelTime[3] == 0.
        && iChannelResolution.length() == 4 && iChannelResolution[1] == vec3(0);
    colour = vec4(!ok, ok, 0, 1);
}
