// Browsers zero a variable each time that it is declared, and an `out` parameter on entry.
struct Pair { vec2 a; int b[2]; };
float global;
void add(out float total, out Pair pair) { total += 1.; pair.b[1]++; }

void mainImage(out vec4 colour, vec2 p) {
    float sum = global;
    for (int i; i < 3; i++) {
        float fresh, list[2], given = 1.;
        Pair pair;
        for (int j; j < 2; j++) fresh += given;
        sum += fresh + list[1]++ + float(pair.b[0]++);
        add(given, pair);
        sum += given + float(pair.b[1]);
    }
    bool ok = sum == 12.;
    colour = vec4(!ok, ok, 0, 1);
}
