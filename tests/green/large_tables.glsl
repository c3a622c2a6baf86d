// Large arrays that never change are read from a buffer. Those that do change are not.
#define SIX(x) x, x, x, x, x, x
#define MANY(x) SIX(SIX(SIX(x)))
struct Entry { float weight; vec3 place; mat3 turn; };
const Entry ENTRIES[] = Entry[](SIX(SIX(Entry(1., vec3(2), mat3(3)))), Entry(4., vec3(5, 6, 7), mat3(8)));
uint bits[] = uint[](MANY(0u), 0xffffffffu);
int counts[] = int[](MANY(-1));
int last(int values[216]) { return values[215]; }

void mainImage(out vec4 colour, vec2 p) {
    int k = int(iResolution.z);
    vec3 places[] = vec3[](MANY(vec3(0)), vec3(1, 2, 3));
    int late[216];
    if (k == 0) late = int[](MANY(9));
    counts[215 * k] = 5;
    Entry entry = ENTRIES[36 * k];
    bool ok = entry.place.z == 7. && entry.turn[2] == vec3(0, 0, 8) && ENTRIES[k].weight == 1.
        && bits[216 * k] == ~0u && places[216 * k].y == 2. && last(counts) == 5 && late[k] == 0;
    colour = vec4(!ok, ok, 0, 1);
}
