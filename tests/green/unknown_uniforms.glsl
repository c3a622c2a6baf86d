// Any other uniform is a control, and starts from its initialiser.
#iUniform vec2 offset = vec2(1, -2) in { -4, 4 } step 0.5
#iUniform int steps in { 3, 9 }
struct Lamp { vec3 tint; bool on; };
uniform Lamp lamps[2];
uniform mat2 turn = mat2(1, 2, 3, 4);
uniform bool enabled = true;
layout(std140) uniform Block { float time; };

void mainImage(out vec4 colour, vec2 p) {
    bool ok = offset == vec2(1, -2) && steps == 3 && !lamps[1].on && turn[1].x == 3. && enabled && time == 3.;
    colour = vec4(!ok, ok, 0, 1);
}
