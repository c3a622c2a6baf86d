// Names that only other versions of GLSL reserve.
struct sample { float length, shared; };
float buffer = 2., texture2D = 3.;
float patch(sample sampler) { return sampler.length * sampler.shared; };

void mainImage(out vec4 colour, vec2 p) {
    bool ok = patch(sample(buffer, texture2D)) == length(vec2(6, 0));
    colour = vec4(!ok, ok, 0, 1);
}
