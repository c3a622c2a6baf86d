#define SCALED(x) ((x) * scael) //~ scael | unknown name `scael` | did you mean `scale`?
struct Hit { vec3 normal; };
float scale = 2.;
float twice(float x) { return SCALED(x); }
void mainImage(out vec4 c, vec2 p) {
    float a = lenght(p); //~ lenght | unknown function `lenght` | did you mean `length`?
	/* 漢字 */ a = itime; //~ itime | unknown name `itime` | did you mean `iTime`?
    a = itime + p;
    a = lerp(0., 1., a); //~ lerp | unknown function `lerp` | in GLSL, write `mix`
    a = sdCircle(p, 1.); //~ sdCircle | unknown function `sdCircle` | the library has it: add `#include <sdf/shapes2d>`
    a = Hit(vec3(0)).normals.x; //~ normals | this value has no `.normals` | did you mean `normal`?
    { float inner; }
    a = inner; //~ inner | `inner` is not in scope here
    a = later(); //~ later | `later` is used before it is declared | move the declaration above its first use
    float a; //~ a | `a` is already declared
}
float later() { return 1.; }
