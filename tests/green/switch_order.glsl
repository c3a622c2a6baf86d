// `default` can stand anywhere, and be fallen into and out of.
int middle(int n) {
    int r = 0;
    switch (n) { case 0: r += 1; default: r += 10; case 1: r += 100; break; case 2: r += 1000; }
    return r;
}
int shared_label(int n) {
    switch (n) { case 5: default: return 1; case 6: return 2; }
}

void mainImage(out vec4 colour, vec2 p) {
    int zero = int(iMouse.x);
    bool ok = middle(zero) == 111 && middle(zero + 1) == 100 && middle(zero + 2) == 1000
        && middle(zero + 3) == 110 && shared_label(zero + 5) == 1 && shared_label(zero + 6) == 2;
    colour = vec4(!ok, ok, 0, 1);
}
