//! What is exported opens again and draws the same picture.

use std::path::{Path, PathBuf};

use fraglab::dialect::Options;
use fraglab::export::{self, Form};
use fraglab::render::{Frame, Size};
use fraglab::{catalog, dialect};
use image::RgbaImage;
use libtest_mimic::Trial;
use naga::valid::{Capabilities, ValidationFlags, Validator};

use crate::support::*;

tests![
    one_file_keeps_comments_and_holds_only_what_is_used,
    what_browsers_refuse_is_translated_under_its_credit,
    what_a_form_cannot_hold_is_refused_with_those_that_can,
    an_export_lists_its_files_and_replaces_none_of_them,
];

/// For each example and template, and each fixture of a dialect.
pub fn round_trips() -> Vec<Trial> {
    let files = ["playground", "templates", "tests/green"]
        .into_iter()
        .flat_map(|it| catalog::candidates(it.as_ref()));
    let shaders = files.filter(|path| dialect::is_shader(path, &Options::default()));
    shaders
        .map(|path| trial(format!("sharing::{}", path.display()), move || draws_the_same(&path)))
        .collect()
}

/// The part of the pixels that differ by more than 8 of 255.
pub fn difference(a: &RgbaImage, b: &RgbaImage) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    let differs =
        |(a, b): &(&image::Rgba<u8>, &image::Rgba<u8>)| (0..3).any(|at| a[at].abs_diff(b[at]) > 8);
    a.pixels().zip(b.pixels()).filter(differs).count() as f64 / a.pixels().len() as f64
}

fn exported(path: &Path, form: Form) -> Result<String, String> {
    export::text(&build(path).program.unwrap(), form, "title", &mut Vec::new())
        .map_err(|error| error.message)
}

fn draws_the_same(path: &Path) {
    let (is_fixture, folder) = (path.starts_with("tests"), Folder::new());
    let frame =
        if is_fixture { small() } else { Frame { size: Size::new(48, 28).unwrap(), ..small() } };
    let original = prepare(build(path));
    let (picture, is_one_pass) = (
        draw(&original, &frame, 3.0),
        original.program.passes.len() == 1 && !original.program.has_feedback(),
    );
    // For one pass, a Shadertoy export holds the same text as the GLSL.
    let forms: &[_] = if is_one_pass {
        &[(Form::Glsl, "a.glsl"), (Form::Wgsl, "a.wgsl")]
    } else {
        &[(Form::Shadertoy, "a.json")]
    };
    for &(form, name) in forms {
        let text = match exported(path, form) {
            Ok(text) => text,
            Err(refusal) => {
                let expected =
                    REFUSED.iter().find(|(file, to, _)| path.ends_with(file) && *to == form);
                assert_has(&refusal, expected.unwrap_or_else(|| panic!("{form:?}: {refusal}")).2);
                continue;
            }
        };
        let copy: PathBuf = folder.write(name, &text);
        assert!(
            difference(&picture, &draw(&prepare(build(&copy)), &frame, 3.0)) <= 0.005,
            "{form:?}:\n{text}"
        );
        if form == Form::Wgsl && !is_fixture {
            let module = naga::front::wgsl::parse_str(&text).unwrap();
            Validator::new(ValidationFlags::all(), Capabilities::default())
                .validate(&module)
                .unwrap();
        }
    }
}

const REFUSED: [(&str, Form, &str); 4] = [
    ("bonzomatic.glsl", Form::Shadertoy, "it uses `computeTex`"),
    ("glsl_450_functions.glsl", Form::Glsl, "something that WebGL 2 lacks"),
    ("isf_passes.fs", Form::Shadertoy, "a buffer of another size"),
    ("viewer_buffers.frag", Form::Shadertoy, "a buffer of another size"),
];

fn one_file_keeps_comments_and_holds_only_what_is_used() {
    let folder = Folder::new();
    for (form, main, include) in [
        (
            Form::Glsl,
            painting("ring(p), level, INK"),
            "float ring(vec2 p) { return sdCircle(p, 1.); }",
        ),
        (
            Form::Wgsl,
            "fn mainImage(p: vec2f) -> vec4f { return vec4f(ring(p), level, 0, 1); }".to_owned(),
            "fn ring(p: vec2f) -> f32 { return sdCircle(p, 1); }",
        ),
    ] {
        let extension = format!("{form:?}").to_lowercase();
        folder.write(
            &format!("ring.{extension}"),
            format!("#include <sdf>\r\n// Round.\r\n{include}"),
        );
        let includes = format!("#include \"ring.{extension}\"\n#include \"ring.{extension}\"");
        folder.write(&format!("a.{extension}"), format!("// By me.\n#iUniform float level = 1.0 // How much.\n{includes}\n/* Last. */ {main}"));
        let ran = folder.run(&format!(
            "export a.{extension} --to {extension} -o out --set level=0.25 -D INK=0. -D UNUSED"
        ));
        let text = folder.read("out");
        assert!(
            text.starts_with("// By me.\n") && !ran.err.contains("warning"),
            "{text}{}",
            ran.err
        );
        for kept in ["// How much.", "// Round.", "/* Last. */", include, " = 0.25;"] {
            assert_eq!(text.matches(kept).count(), 1, "{kept} in {text}");
        }
        for dropped in ["#include", "#iUniform", "sdBox", "UNUSED", "\r"] {
            assert!(!text.contains(dropped), "{dropped} in {text}");
        }
    }
}

fn what_browsers_refuse_is_translated_under_its_credit() {
    let folder = Folder::new();
    folder.write(
        "a.glsl",
        format!("#version 330\n/* Under CC0,\n by me. */\n{}", painting("p * 2, 0")),
    );
    let ran = folder.run("export a.glsl --to glsl -o out.glsl");
    assert_has(&ran.err, "browsers would refuse this as it is written");
    assert!(
        folder
            .read("out.glsl")
            .starts_with("// /* Under CC0,\n//  by me. */\n// Translated from GLSL")
    );
}

fn what_a_form_cannot_hold_is_refused_with_those_that_can() {
    let folder = Folder::new();
    let reads =
        |name: &str| format!("#iChannel0 \"{name}\"\n{}", painting("texture(iChannel0, p).rgb"));
    folder.write("0.glsl", solid(RED));
    (1..=5).for_each(|pass| {
        _ = folder.write(&format!("{pass}.glsl"), reads(&format!("{}.glsl", pass - 1)))
    });
    folder.write("bits.glsl", painting("bitCount(int(p.x)), 0, 0"));
    for (arguments, cause) in [
        ("1.glsl --to wgsl", "has 2 passes, which one file cannot hold"),
        ("1.glsl --to glsl", "`--to shadertoy`, `--to html` and `--to png` can hold it"),
        ("5.glsl --to shadertoy", "Shadertoy cannot have more than four buffers"),
        ("bits.glsl --to html", "bitCount"),
    ] {
        let ran = folder.run(&format!("export {arguments} -o out"));
        assert_eq!((ran.status, folder.path("out").exists()), (1, false), "{arguments}");
        assert_has(&ran.err, cause);
    }
    assert_eq!(folder.run("export 4.glsl --to shadertoy -o a.json").status, 0);
    assert_eq!(colour(&picture(&folder.path("a.json"), 0.0)), RED);
}

fn an_export_lists_its_files_and_replaces_none_of_them() {
    let folder = Folder::new();
    folder.write_picture("wood.png", &[&[RED], &[BLUE]]);
    folder.write("ink.glsl", "");
    let text = format!(
        "#include \"ink.glsl\"\n#iChannel1 \"wood.png\"\n{}",
        painting("texture(iChannel1, p / 8.).rgb")
    );
    let original = folder.write("a.glsl", &text);
    assert_eq!(
        folder.run("export a.glsl --to html -o a.html").err,
        "packed a.glsl\npacked ink.glsl\npacked wood.png\nwrote a.html\n"
    );
    let ran = folder.run("export a.glsl --to shadertoy -o a.json");
    assert!(ran.err.contains("keep wood.png beside it") && !ran.err.contains("packed wood.png"));
    assert_eq!(picture(&folder.path("a.json"), 0.0), picture(&original, 0.0));
    for arguments in ["--to glsl -o ./ink.glsl", "--to glsl -o a.glsl", "--to png -o wood.png"] {
        assert_has(&folder.run(&format!("export a.glsl {arguments}")).err, "is part of the shader");
    }
    assert_eq!(folder.read("a.glsl"), text);
}
