/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Inputs, a persistent float target of a computed size, and one that is not kept.",
    "INPUTS": [
        { "NAME": "filter", "TYPE": "float", "DEFAULT": 4, "MIN": 1, "MAX": 8 },
        { "NAME": "mode", "TYPE": "long", "VALUES": [5, 6], "LABELS": ["five", "six"] },
        { "NAME": "on", "TYPE": "bool", "DEFAULT": 1 },
        { "NAME": "tint", "TYPE": "color", "DEFAULT": [0.5, 0, 0, 1] }
    ],
    "PASSES": [
        { "TARGET": "kept", "PERSISTENT": true, "FLOAT": true, "WIDTH": "floor($WIDTH / $filter)", "HEIGHT": 1 },
        { "TARGET": "fresh" },
        {}
    ]
}*/
void main() {
    if (PASSINDEX == 0) {
        gl_FragColor = IMG_THIS_PIXEL(kept) + vec4(RENDERSIZE, TIMEDELTA, 0.0);
    } else if (PASSINDEX == 1) {
        gl_FragColor = IMG_NORM_PIXEL(fresh, isf_FragNormCoord) + 0.2;
    } else {
        bool ok = IMG_PIXEL(kept, vec2(0.5)) == vec4(16, 4, 3, 0) && IMG_SIZE(kept) == vec2(4, 1)
            && abs(IMG_THIS_NORM_PIXEL(fresh).r - 0.2) < 0.01 && mode == 5 && on && tint.r == 0.5
            && filter == 4.0 && TIME == 3.0 && FRAMEINDEX == 3 && DATE.y == 1.0;
        gl_FragColor = vec4(!ok, ok, 0.0, 1.0);
    }
}
