//! GLSL's own names, for suggestions and for showing how a function is called.

/// `T` is any one of float, vec2, vec3 and vec4.
const FUNCTIONS: &str = "radians(T); degrees(T); sin(T); cos(T); tan(T); asin(T); acos(T);
    atan(T); atan(T y, T x); sinh(T); cosh(T); tanh(T); asinh(T); acosh(T); atanh(T);
    pow(T x, T y); exp(T); log(T); exp2(T); log2(T); sqrt(T); inversesqrt(T); abs(T); sign(T);
    floor(T); trunc(T); round(T); roundEven(T); ceil(T); fract(T); mod(T, T); mod(T, float);
    modf(T, out T whole); min(T, T); min(T, float); max(T, T); max(T, float);
    clamp(T x, T low, T high); clamp(T x, float low, float high); mix(T a, T b, T t);
    mix(T a, T b, float t); step(T edge, T x); step(float edge, T x);
    smoothstep(T from, T to, T x); smoothstep(float from, float to, T x); isnan(T); isinf(T);
    floatBitsToInt(T); floatBitsToUint(T); intBitsToFloat(int); uintBitsToFloat(uint);
    packHalf2x16(vec2); unpackHalf2x16(uint); packSnorm2x16(vec2); unpackSnorm2x16(uint);
    packUnorm2x16(vec2); unpackUnorm2x16(uint); length(T); distance(T, T); dot(T, T);
    cross(vec3, vec3); normalize(T); faceforward(T n, T incident, T reference);
    reflect(T incident, T n); refract(T incident, T n, float ratio); matrixCompMult(mat, mat);
    outerProduct(vec, vec); transpose(mat); determinant(mat); inverse(mat); lessThan(vec, vec);
    lessThanEqual(vec, vec); greaterThan(vec, vec); greaterThanEqual(vec, vec); equal(vec, vec);
    notEqual(vec, vec); any(bvec); all(bvec); not(bvec); dFdx(T); dFdy(T); fwidth(T);
    texture(sampler2D, vec2); texture(samplerCube, vec3); texture(sampler3D, vec3);
    textureLod(sampler2D, vec2, float lod); textureLod(samplerCube, vec3, float lod);
    textureGrad(sampler2D, vec2, vec2 dx, vec2 dy); textureOffset(sampler2D, vec2, ivec2);
    textureProj(sampler2D, vec3); texelFetch(sampler2D, ivec2, int lod);
    textureSize(sampler2D, int lod)";

const WORDS: &str = "void float int uint bool vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4
    bvec2 bvec3 bvec4 mat2 mat3 mat4 sampler2D sampler3D samplerCube const uniform in out inout
    struct return break continue discard if else for while do switch case default true false
    gl_FragCoord gl_FragColor";

fn all_signatures() -> impl Iterator<Item = (&'static str, &'static str)> {
    FUNCTIONS
        .split(';')
        .map(str::trim)
        .filter_map(|signature| Some((signature.split_once('(')?.0, signature)))
}

pub fn signatures(function: &str) -> Vec<&'static str> {
    all_signatures().filter(|&(name, _)| name == function).map(|(_, signature)| signature).collect()
}

pub fn is_keyword(word: &str) -> bool {
    WORDS.split_whitespace().any(|keyword| keyword == word)
}

pub fn all() -> impl Iterator<Item = (&'static str, Option<&'static str>)> {
    let functions = all_signatures().map(|(name, signature)| (name, Some(signature)));
    WORDS.split_whitespace().map(|word| (word, None)).chain(functions)
}

pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    all().map(|(name, _)| name as &str)
}
