use std::path::Path;

use super::outline::{self, Role};
use super::*;
use crate::source::SourceFile;

fn run(text: &str, language: Language) -> (Result<Unit, Diagnostic>, Sources) {
    let mut sources = Sources::default();
    let main = sources.add(SourceFile::new(Path::new("main"), text));
    let defines = ["GIVEN 7".to_owned(), "TWICE(x) x x".to_owned()];
    let settings = Settings {
        language,
        include_folders: &[],
        library_modules: &["sdf"],
        defines: &defines,
        epilogue: "",
    };
    (preprocess(&mut sources, &[], main, &settings), sources)
}

fn expand(text: &str) -> String {
    let tokens = run(text, Language::Glsl).0.unwrap().tokens;
    tokens.iter().map(|token| token.text.as_str()).collect::<Vec<_>>().join(" ")
}

/// The message, and the text that it underlines.
fn refusal(text: &str) -> (String, String) {
    let (result, sources) = run(text, Language::Glsl);
    let error = result.unwrap_err();
    (error.message, sources.text(error.span).to_owned())
}

fn declared(text: &str, language: Language) -> Vec<(Role, String, bool)> {
    let tokens = run(text, language).0.unwrap().tokens;
    let found = outline::declarations(&tokens, language).into_iter();
    found.map(|d| (d.role, tokens[d.name].text.to_string(), d.is_global)).collect()
}

#[test]
fn macros_expand_by_the_rules_of_c() {
    assert_eq!(expand("GIVEN TWICE(a)"), "7 a a");
    assert_eq!(expand("#define A A B\n#define B A\nA"), "A A");
    assert_eq!(expand("#define f(x) x+1\nf(f(2)) f"), "2 + 1 + 1 f");
    assert_eq!(expand("#define f (x)\nf"), "( x )");
    assert_eq!(expand("#define f(a,b) [a|b]\n#define g f\ng((1,2),\n)"), "[ ( 1 , 2 ) | ]");
    assert_eq!(expand("#define f(a) a*g\n#define g(a) f(a)\nf(2)(9)"), "2 * 9 * g");
    assert_eq!(expand("#define HALF.5\nHALF __LINE__"), ".5 2");
    assert_eq!(expand("#define A 1 \\\r\n 2 /* \n */ 3\nA"), "1 2 3");
}

#[test]
fn pasting_takes_arguments_as_written() {
    assert_eq!(
        expand("#define j(a,b) a##b\nj(vec,3) j(GIVEN,x) j(1,.5) x j(,y) j(GI,VEN)"),
        "vec3 GIVENx 1.5 x y 7"
    );
}

#[test]
fn conditionals_take_one_branch() {
    assert_eq!(
        expand("#if GIVEN > 7\na\n#elif defined( GIVEN ) && !NOTHING\nb\n#else\nc\n#endif"),
        "b"
    );
    assert_eq!(expand("#if 0\n#if 1/0\n#error no\n#else\nit's $\n#endif\n#endif\nz"), "z");
    assert_eq!(expand("#if 1 || 1/0\n#if (1 << 2) + 010 * 0x2 == 20\na\n#endif\n#endif"), "a");
}

#[test]
fn a_token_from_a_macro_knows_its_definition_and_its_use() {
    let (unit, sources) =
        run("#define INNER 1.5\n#define OUTER(x) INNER x\nOUTER(y)", Language::Glsl);
    let tokens = unit.unwrap().tokens;
    assert_eq!((sources.text(tokens[0].span), sources.text(tokens[0].site())), ("1.5", "OUTER"));
    assert_eq!((sources.text(tokens[1].span), tokens[1].origin), ("y", Origin::Written));
}

#[test]
fn broken_directives_are_named() {
    assert_eq!(refusal("#if 1\na"), ("this has no `#endif`".into(), "#if 1".into()));
    assert_eq!(refusal("#endif").0, "this `#endif` has no `#if` before it");
    assert_eq!(
        refusal("#if 1.5\n#endif"),
        ("`#if` works on whole numbers only".into(), "1.5".into())
    );
    assert_eq!(refusal("TWICE(a, b)").0, "the macro `TWICE` takes 1 argument, not 2");
    assert_eq!(refusal("#include <sfd>").0, "the library has no part called `sfd`");
    assert_eq!(refusal("a /* b").0, "this comment is never closed");
}

#[test]
fn runaway_macros_are_refused() {
    let doubling: String = (1..40).map(|n| format!("#define M{n} M{0} M{0}\n", n - 1)).collect();
    assert!(refusal(&format!("#define M0\n{doubling}M39")).0.contains("past the limit"));
    assert!(
        refusal(&format!("{}{}", "TWICE(".repeat(300), ")".repeat(300))).0.contains("nest deeper")
    );
}

#[test]
fn a_missing_brace_is_blamed_on_the_block_that_lost_it() {
    let text = "void f() {\n  if (a) {\n    b;\n  c;\n}\nvoid g() {\n}";
    let (result, sources) = run(text, Language::Glsl);
    let span = result.unwrap_err().span;
    assert_eq!(sources[span.file].position(span.range().start).line, 2);
}

#[test]
fn the_outline_finds_glsl_names() {
    let text =
        "struct S { float m, n; } s; uniform float a[2], b = f(1, c); float[2] g(in S p, out vec2);
        uniform Block { float t; }; void h(void) { for (int i, j;;) return x; y = z; else w; }";
    let expected = [
        (Role::Type, "S", true),
        (Role::Member, "m", false),
        (Role::Member, "n", false),
        (Role::Variable, "s", true),
        (Role::Variable, "a", true),
        (Role::Variable, "b", true),
        (Role::Prototype, "g", true),
        (Role::Parameter, "p", false),
        (Role::Member, "t", true),
        (Role::Function, "h", true),
        (Role::Variable, "i", false),
        (Role::Variable, "j", false),
    ];
    assert_eq!(declared(text, Language::Glsl), expected.map(|(r, n, g)| (r, n.to_owned(), g)));
}

#[test]
fn the_outline_finds_wgsl_names() {
    let text = "struct S { m: f32 } @group(0) var<uniform> u: S; fn f(p: f32) { let v: f32 = p; switch 1 { default: {} } }";
    let expected = [
        (Role::Type, "S", true),
        (Role::Member, "m", false),
        (Role::Variable, "u", true),
        (Role::Function, "f", true),
        (Role::Parameter, "p", false),
        (Role::Variable, "v", false),
    ];
    assert_eq!(declared(text, Language::Wgsl), expected.map(|(r, n, g)| (r, n.to_owned(), g)));
}
