// The end of every case's shader. It answers one question about the point at each pixel.

#if DIMENSIONS == 2
#define POINT vec2
#else
#define POINT vec3
#endif

vec4 padded(float v) { return vec4(v, 0, 0, 0); }
vec4 padded(vec2 v) { return vec4(v, 0, 0); }
vec4 padded(vec3 v) { return vec4(v, 0); }
vec4 padded(vec4 v) { return v; }
float components(float v) { return 1.; }
float components(vec2 v) { return 2.; }
float components(vec3 v) { return 3.; }
float components(vec4 v) { return 4.; }

#ifdef HAS_surface
// Searches a grid over each piece, and then ever finer grids around the best sample. The counts
// stay below the 65,535 iterations at which Mesa's software driver ends a shader's loops.
float nearestSurface(POINT p) {
    float nearest = 1e9;
    for (int piece = 0; piece < PIECES; piece++) {
        vec2 best = vec2(0.5);
        float bestDistance = 1e9;
        float reach = 0.5;
        for (int pass = 0; pass < 14; pass++) {
#if DIMENSIONS == 2
            ivec2 counts = ivec2(pass == 0 ? 257 : 5, 1);
#else
            ivec2 counts = ivec2(pass == 0 ? min(41, int(sqrt(40000. / float(PIECES) - 330.))) : 5);
#endif
            vec2 middle = best;
            for (int i = 0; i < counts.x * counts.y; i++) {
                // The middles of cells, since at a seam or a pole the edges' samples are all alike.
                vec2 cell = vec2(i % counts.x, i / counts.x) + 0.5;
                vec2 uv = clamp(middle + reach * (2. * cell / float(counts.x) - 1.), 0., 1.);
#if DIMENSIONS == 2
                float d = distance(p, surface(piece, uv.x));
#else
                float d = distance(p, surface(piece, uv));
#endif
                if (d < bestDistance) {
                    best = uv;
                    bestDistance = d;
                }
            }
            reach *= pass == 0 ? 4. / float(counts.x) : 0.55;
        }
        nearest = min(nearest, bestDistance);
    }
    return nearest;
}
#endif

void mainImage(out vec4 answer, vec2 at) {
    vec4 question = texelFetch(iChannel0, ivec2(at), 0);
    POINT p = POINT(question);
    answer = padded(CALL);
    if (question.w == 1.) {
        vec4 facts = vec4(0, 0, 0, components(CALL));
#ifdef HAS_inside
        facts.x = float(inside(p));
#endif
#ifdef HAS_surface
        facts.y = nearestSurface(p);
#endif
#ifdef HAS_holds
        facts.z = float(holds(p, CALL));
#endif
        answer = facts;
    }
#ifdef HAS_expected
    if (question.w == 2.) answer = padded(expected(p));
#endif
}
