//! The library's pages under `docs/library` are made from its doc comments.
//! `UPDATE_DOCS=1 scripts/test manual` rewrites them and their pictures.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use fraglab::library::reference::{self, Function};
use fraglab::library::{self, Part};
use fraglab::render::{Frame, Size};

use crate::support::*;

tests![the_library_reference_is_current];

const FOLDER: &str = "docs/library";
const NOTICE: &str = "<!-- Made from the doc comments in shaders/. Edit those. -->";

fn page_name(part: &Part) -> String {
    format!("{}.md", part.name.replace('/', "-"))
}

fn functions_of(part: &Part) -> impl Iterator<Item = &'static Function> {
    reference::functions().iter().filter(|function| function.part == part.name)
}

fn picture_name(function: &Function) -> Option<String> {
    let is_drawn = function.example.is_some() && function.distance.is_some();
    is_drawn.then(|| format!("pictures/{}.png", function.name))
}

fn index() -> String {
    let mut text = format!(
        "{NOTICE}\n# Library reference\n\n{} functions. [The library](../library.md) says how to use them.\n\n| Include | Functions | About |\n|---|---|---|\n",
        reference::functions().len()
    );
    for part in library::parts() {
        let description = part.description();
        let about = description.split('.').next().unwrap().replace('\n', " ");
        let (page, count) = (page_name(part), functions_of(part).count());
        writeln!(text, "| [`<{}>`]({page}) | {count} | {about} |", part.name).unwrap();
    }
    text
}

fn page(part: &Part) -> String {
    let mut text = format!("{NOTICE}\n# `#include <{}>`\n\n{}\n\n", part.name, part.description());
    for function in functions_of(part) {
        if let Some(picture) = picture_name(function) {
            let (name, anchor) = (&function.name, function.name.to_lowercase());
            writeln!(text, "[![{name}]({picture} \"{name}\")](#{anchor})").unwrap();
        }
    }
    for definition in reference::definitions().iter().filter(|item| item.part == part.name) {
        writeln!(text, "\n{}\n\n```glsl\n{}\n```", definition.description, definition.glsl)
            .unwrap();
    }
    for function in functions_of(part) {
        let Function { name, glsl, wgsl, description, .. } = function;
        writeln!(text, "\n## {name}\n\n```glsl\n{glsl}\n{wgsl}\n```\n\n{description}").unwrap();
        if let Some(claim) = function.distance {
            writeln!(text, "\nDistance: **{claim}**").unwrap();
        }
        if let Some(example) = &function.example {
            let picture = picture_name(function).map(|picture| format!("![]({picture}) "));
            writeln!(text, "\n{}`{example}`", picture.unwrap_or_default()).unwrap();
        }
    }
    text
}

fn draw_example(function: &Function, to: &Path) {
    let example = function.example.as_ref().unwrap();
    let is_flat = function.is_flat() || example.contains("p.xy");
    let shader = format!(
        "#define EXAMPLE {example}\n#define FLAT {}\n#define POINT vec{}\n{}",
        u8::from(is_flat),
        if function.is_flat() { 2 } else { 3 },
        include_str!("manual.glsl")
    );
    let prepared = prepare(build(&Folder::new().write("example.glsl", shader)));
    let picture = draw(&prepared, &Frame::first(Size::new(96, 96).unwrap()), 0.0);
    image::DynamicImage::from(picture).into_rgb8().save(to).unwrap();
}

fn the_library_reference_is_current() {
    let folder = Path::new(FOLDER);
    let pages = library::parts().iter().map(|part| (folder.join(page_name(part)), page(part)));
    let pages: Vec<_> = pages.chain([(folder.join("README.md"), index())]).collect();
    let pictured = |function| Some((folder.join(picture_name(function)?), function));
    let pictures: Vec<_> = reference::functions().iter().filter_map(pictured).collect();

    if std::env::var_os("UPDATE_DOCS").is_some() {
        _ = std::fs::remove_dir_all(folder);
        std::fs::create_dir_all(folder.join("pictures")).unwrap();
        pages.iter().for_each(|(path, text)| std::fs::write(path, text).unwrap());
        pictures.iter().for_each(|(path, function)| draw_example(function, path));
    }

    let remedy = "run `UPDATE_DOCS=1 scripts/test manual`";
    for (path, text) in &pages {
        let is_current = std::fs::read_to_string(path).is_ok_and(|found| found == *text);
        assert!(is_current, "{} is out of date: {remedy}", path.display());
    }
    let wanted = pages.iter().map(|(path, _)| path).chain(pictures.iter().map(|(path, _)| path));
    let found = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let found: BTreeSet<PathBuf> = found.filter(|path| path.is_file()).collect();
    let odd = &found ^ &wanted.cloned().collect();
    assert!(odd.is_empty(), "{odd:?} are missing or left over: {remedy}");
}
