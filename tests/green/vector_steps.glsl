// A loop's step runs once for each iteration, though neighbouring pixels leave at other times.
void mainImage(out vec4 colour, vec2 p) {
    vec2 plain = vec2(0), skipping = vec2(0), again = vec2(0);
    for (; plain.x < floor(p.x); plain += 1.);
    for (; skipping.x < floor(p.x); skipping += 1.) if (skipping.x > p.y) continue; else colour += 1.;
    do if (again.x > p.y) continue; while ((again += 1.).x <= floor(p.x));
    bool ok = plain * .5 == floor(p.xx) * .5 && skipping * .5 == floor(p.xx) * .5;
    ok = ok && again * .5 == floor(p.xx) * .5 + .5;
    colour = vec4(!ok, ok, 0, 1);
}
