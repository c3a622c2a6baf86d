//! A test for each file in the folders that we ship, and in `tests/green` and `tests/errors`.

use std::path::{Path, PathBuf};

use fraglab::compile::Shader;
use fraglab::dialect::Options;
use fraglab::preprocess::Language;
use fraglab::{catalog, dialect, library};
use libtest_mimic::Trial;
use naga::back::{hlsl, msl, spv};
use naga::valid::{Capabilities, ValidationFlags, Validator};

use crate::support::*;

pub fn trials() -> Vec<Trial> {
    let kinds = [
        ("templates", is_portable_and_draws as fn(&Path)),
        ("playground", is_portable_and_draws),
        ("shaders", library_part_is_portable),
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

fn assert_translates(shader: &Shader) {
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

/// Calls every function of a part with zeros, from each language.
fn library_part_is_portable(path: &Path) {
    use fraglab::preprocess::outline::{self, Role};
    let part = library::parts()
        .iter()
        .find(|part| Path::new("shaders").join(part.name).with_extension("glsl") == path)
        .unwrap();
    let mut sources = fraglab::source::Sources::default();
    let file = sources.read(path).unwrap();
    let tokens = fraglab::preprocess::generate(
        part.text,
        Language::Glsl,
        fraglab::source::Span::start_of(file),
    );
    let declarations = outline::declarations(&tokens, Language::Glsl);
    let (mut glsl, mut wgsl) = (String::new(), String::new());
    for (index, function) in
        declarations.iter().enumerate().filter(|(_, declared)| declared.role == Role::Function)
    {
        let parameters = declarations[index + 1..]
            .iter()
            .take_while(|declared| declared.role == Role::Parameter);
        let types: Vec<_> =
            parameters.map(|parameter| tokens[parameter.specifiers.start].text.as_str()).collect();
        let name = &tokens[function.name].text;
        let variables: String =
            types.iter().enumerate().map(|(at, ty)| format!("{ty} a{at};")).collect();
        let arguments: Vec<_> = (0..types.len()).map(|at| format!("a{at}")).collect();
        glsl += &format!("{{ {variables} {name}({}); }}\n", arguments.join(", "));
        let zeros: Vec<_> = types.iter().map(|ty| format!("{}()", wgsl_type(ty))).collect();
        wgsl += &format!("_ = {name}({});\n", zeros.join(", "));
    }
    assert!(!glsl.is_empty());
    let (folder, include) = (Folder::new(), format!("#include <{}>\n", part.name));
    portable(&folder.write(
        "a.glsl",
        format!("{include}float scene(vec3 p) {{ return p.y; }} void main() {{ {glsl} }}"),
    ));
    portable(&folder.write("a.wgsl", format!("{include}fn scene(p: vec3f) -> f32 {{ return p.y; }} fn mainImage(p: vec2f) -> vec4f {{ {wgsl} return vec4f(); }}")));
}

fn wgsl_type(glsl: &str) -> String {
    match glsl.split_once("vec") {
        Some((prefix, size)) => {
            format!("vec{size}{}", if prefix.is_empty() { "f" } else { prefix })
        }
        None => match glsl {
            "float" => "f32".into(),
            "int" => "i32".into(),
            "uint" => "u32".into(),
            _ => glsl.strip_prefix("mat").map_or(glsl.into(), |size| format!("mat{size}x{size}f")),
        },
    }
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
