//! A test for each file in the folders that we ship, and in `tests/green` and `tests/errors`.

use std::path::{Path, PathBuf};

use fraglab::compile::Shader;
use fraglab::dialect::Options;
use fraglab::{catalog, dialect};
use libtest_mimic::Trial;
use naga::back::{hlsl, msl, spv};
use naga::valid::{Capabilities, ValidationFlags, Validator};

use crate::support::*;

pub fn trials() -> Vec<Trial> {
    let kinds = [
        ("templates", is_portable_and_draws as fn(&Path)),
        ("playground", is_portable_and_draws),
        ("tests/green", paints_green),
        ("tests/errors", reports_what_its_comments_say),
    ];
    let trials = kinds.into_iter().flat_map(|(folder, test)| {
        let files = catalog::candidates(Path::new(folder));
        assert!(!files.is_empty(), "{folder} is empty; run the tests from the project's root");
        files.into_iter().map(move |path| trial(path.display().to_string(), move || test(&path)))
    });
    trials.collect()
}

pub fn assert_translates(shader: &Shader) {
    let module = &shader.module;
    let info = Validator::new(
        ValidationFlags::all(),
        Capabilities::default() | Capabilities::SHADER_FLOAT16_IN_FLOAT32,
    )
    .validate(module)
    .unwrap();
    spv::write_vec(module, &info, &spv::Options::default(), None).expect("SPIR-V");
    let metal = msl::Options { lang_version: (2, 0), ..Default::default() };
    msl::write_string(module, &info, &metal, &Default::default()).expect("MSL");
    let (options, pipeline) = (hlsl::Options::default(), hlsl::PipelineOptions::default());
    hlsl::Writer::new(String::new(), &options, &pipeline).write(module, &info, None).expect("HLSL");
}

fn portable(path: &Path) -> fraglab::render::Prepared {
    let prepared = prepare(build(path));
    prepared.program.passes.iter().for_each(|pass| assert_translates(&pass.shader));
    prepared
}

fn is_portable_and_draws(path: &Path) {
    if !dialect::is_shader(path, &Options::default()) {
        let includes_it = |shader: &PathBuf| {
            build(shader)
                .wanted
                .iter()
                .any(|wanted| wanted.canonicalize().ok() == path.canonicalize().ok())
        };
        let shaders = catalog::candidates(Path::new("playground"))
            .into_iter()
            .filter(|other| dialect::is_shader(other, &Options::default()));
        return assert!(
            shaders.into_iter().any(|shader| includes_it(&shader)),
            "no example includes it"
        );
    }
    assert_eq!(said(&build(path)), "");
    let frame = fraglab::render::Frame::first(fraglab::render::Size::new(64, 36).unwrap());
    let picture = draw(&portable(path), &frame, 0.25);
    assert!(
        picture.pixels().any(|pixel| pixel != picture.get_pixel(0, 0)),
        "it is one flat colour"
    );
}

/// Each of these checks one rule, at frame 3 of a 16x8 picture at one frame a second.
fn paints_green(path: &Path) {
    assert_eq!(colour(&draw(&portable(path), &small(), 3.0)), GREEN);
}

/// A line that is wrong ends in `//~ UNDERLINED | MESSAGE`, and then `| HELP` if there is any.
fn reports_what_its_comments_say(path: &Path) {
    let text = std::fs::read_to_string(path).unwrap();
    let expected: Vec<_> = text
        .lines()
        .zip(1..)
        .filter_map(|(line, number)| Some(format!("{number}: {}", line.split_once("//~ ")?.1)))
        .collect();
    let build = build(path);
    let found = build.reports.iter().map(|report| {
        assert_eq!(Path::new(&report.location.path), path);
        let excerpt = &report.location.excerpt;
        let help = report.help.as_ref().map_or(String::new(), |help| format!(" | {help}"));
        format!(
            "{}: {} | {}{help}",
            excerpt.line,
            &excerpt.text[excerpt.underline.clone()].split("//~").next().unwrap().trim(),
            report.message
        )
    });
    assert_eq!(found.collect::<Vec<_>>().join("\n"), expected.join("\n"));
    assert!(build.program.is_none());
}
