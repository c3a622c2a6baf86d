// `?:` chooses between arrays, structs and matrices.
struct S { int a; vec2 b; };

void mainImage(out vec4 colour, vec2 p) {
    bool yes = p.x > 0.;
    bool ok = (yes ? int[](1, 2) : int[](3, 4))[1] == 2 && (yes ? mat2(2) : mat2(3))[1][1] == 2.
        && (!yes ? S(1, vec2(0)) : S(2, vec2(5))).b.y == 5.;
    colour = vec4(!ok, ok, 0, 1);
}
