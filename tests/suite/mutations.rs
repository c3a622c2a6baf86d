//! Half-typed code: real files, damaged at random, give errors in those files and never a panic.
//!
//! `PROPTEST_CASES` and `PROPTEST_RNG_SEED` turn these into long runs of fuzzing.

use std::path::{Path, PathBuf};

use fraglab::catalog;
use fraglab::dialect::Options;
use fraglab::export::unpack::Unpacked;
use fraglab::preprocess::{Language, lex};
use fraglab::source::{self, Sources};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::support::*;

tests![
    shaders_typed_so_far,
    damaged_shaders,
    damaged_directives_and_includes,
    damaged_exports,
    damaged_project_pictures
];

const STRANGERS: [&str; 24] = [
    "(",
    ")",
    "{",
    "}",
    "[",
    ";",
    ",",
    "\"",
    "#",
    "\\",
    "\n",
    "/*",
    "::",
    "<",
    "é",
    "\u{a0}",
    "\0",
    "-1",
    "1e99",
    "99999999999",
    "null",
    "#if",
    "#include",
    "",
];

/// Where, what to do there, and with what.
type Edit = (Index, u8, Index);

fn damage(text: &str, edits: &[Edit]) -> String {
    let mut text = text.to_owned();
    for (place, kind, other) in edits {
        let words: Vec<_> = lex(&text, Language::Glsl).map(|word| word.range).collect();
        let Some(word) = words.get(place.index(words.len().max(1))).cloned() else { break };
        let within = text.floor_char_boundary(word.start + other.index(word.len()));
        match kind {
            0 => text.replace_range(word, ""),
            1 => text.replace_range(word, &text.clone()[other.get(&words).clone()]),
            2 => text.replace_range(word, STRANGERS[other.index(STRANGERS.len())]),
            3 => text.insert_str(within, STRANGERS[place.index(STRANGERS.len())]),
            _ => text.truncate(within),
        }
    }
    text
}

fn run<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let mut config = Config { failure_persistence: None, ..Config::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        (config.cases, config.rng_seed) = (cases, RngSeed::Fixed(9));
    }
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    proptest::collection::vec((any::<Index>(), 0..5_u8, any::<Index>()), 1..4)
}

#[track_caller]
fn assert_sound(path: &Path) {
    let build = build(path);
    assert_eq!(build.program.is_none(), build.reports.iter().any(|it| it.is_error()));
    for report in &build.reports {
        let notes = report.notes.iter().filter_map(|note| note.location.as_ref());
        for place in notes.chain([&report.location]) {
            let bytes = std::fs::read(&place.path).unwrap();
            let text = source::decode(&bytes).replace("\r\n", "\n");
            let line = text.split(['\n', '\r']).nth(place.position.line - 1);
            assert!(
                line.is_some_and(|line| place.position.column <= line.chars().count() + 1),
                "{report}"
            );
        }
        assert!(!report.to_string().is_empty());
    }
}

fn shaders_typed_so_far() {
    let folder = Folder::new();
    let glsl = "struct S { float a[2]; }; const S s = S(float[](1., 2.));
        void mainImage(out vec4 c, vec2 p) { for (int i = 0; i < 2; i++) c += pow(s.a[i], 2.); }";
    let wgsl = "struct S { a: array<f32, 2> } fn f(p: ptr<function, f32>) { *p = 1; }
        fn mainImage(p: vec2f) -> vec4f { var x = p[0]; loop { f(&x); break; } return vec4(x); }";
    for (name, text) in [("a.glsl", glsl), ("a.wgsl", wgsl)] {
        for word in lex(text, Language::Glsl) {
            assert_sound(&folder.write(name, &text[..word.range.end]));
        }
    }
}

fn damaged_shaders() {
    let folder = Folder::new();
    let files: Vec<PathBuf> = ["templates", "tests/green"]
        .iter()
        .flat_map(|it| catalog::candidates(it.as_ref()))
        .collect();
    run(400, (any::<Index>(), edits()), |(file, edits)| {
        let file = file.get(&files);
        let text = damage(&std::fs::read_to_string(file).unwrap(), &edits);
        assert_sound(&folder.write(&format!("a.{}", source::extension(file)), text));
    });
}

const DIRECTIVES: &str = r#"#version 300 es
#include "b.glsl"
#include <sdf/shapes2d>
#define TWICE(x, y) x##y * (x + 1)
#if defined(A) && TWICE(1, 2) > 3 || !B
#iChannel0 "file://b.glsl"
#elif (4 % 3) << 2
#iChannel1 "self"
#else
#error no
#endif
#iChannel0::WrapMode "Clamp"
#iChannel2 "file://sky_{}.png"
#iChannel2::Type "CubeMap"
#iUniform vec2 at = vec2(1, -2 / 3) in { 0, 4 } step 0.5
#iPassOrder "b.glsl" "a.glsl"
#iKeyboard
"#;

fn damaged_directives_and_includes() {
    let folder = Folder::new();
    folder.write("b.glsl", "#include \"a.glsl\"\nfloat b;");
    run(1500, edits(), |edits| {
        assert_sound(&folder.write("a.glsl", damage(DIRECTIVES, &edits) + &solid(RED)))
    });
}

fn damaged_exports() {
    let folder = Folder::new();
    let program = build("playground/game/main.glsl".as_ref()).program.unwrap();
    let export =
        fraglab::export::text(&program, fraglab::export::Form::Shadertoy, "é", &mut Vec::new());
    let mut export: serde_json::Value = serde_json::from_str(&export.unwrap()).unwrap();
    for tab in export["Shader"]["renderpass"].as_array_mut().unwrap() {
        tab["code"] = format!("// \u{1f600}\t\"\n{}", solid(RED)).into();
    }
    run(1500, edits(), |edits| {
        let path = folder.write("a.json", damage(&export.to_string(), &edits));
        assert_sound(&path);
        _ = Unpacked::read(&path, &Options::default(), &mut Sources::default());
    });
}

fn damaged_project_pictures() {
    use fraglab::dialect::packed::Packed;
    let (folder, fixture) = (Folder::new(), Path::new("tests/formats/project-1.png"));
    let project = serde_json::to_string(&Packed::read(fixture).unwrap().unwrap())
        .unwrap()
        .replacen('{', "{\"version\":1,", 1);
    run(500, (edits(), any::<Option<Index>>()), |(edits, cut)| {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
        encoder.add_itxt_chunk("fraglab".to_owned(), damage(&project, &edits)).unwrap();
        encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
        bytes.truncate(cut.map_or(bytes.len(), |cut| cut.index(bytes.len())));
        let files = Packed::read(&folder.write("a.png", bytes))
            .ok()
            .flatten()
            .and_then(|it| it.files_within("root".as_ref()).ok());
        for (path, _) in files.unwrap_or_default() {
            assert!(path.starts_with("root") && path.iter().all(|part| part != ".."), "{path:?}");
        }
    });
}
