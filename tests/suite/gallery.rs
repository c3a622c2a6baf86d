//! Thumbnails, and shaders made from examples and templates.

use std::path::Path;

use fraglab::dialect::Options;
use fraglab::gallery::{Gallery, Thumbnail, Thumbnails};
use fraglab::preprocess::Language;

use crate::support::*;

tests![
    thumbnails_follow_their_files_and_are_cached,
    copies_and_templates_overwrite_nothing,
    a_dropped_picture_goes_to_a_texture_that_no_pass_feeds,
];

fn thumbnails(folder: &Folder, executable: &Path) -> Thumbnails {
    Thumbnails::start(executable.to_owned(), Options::default(), folder.path(".cache"), || {})
}

/// The examples are the project's own playground.
pub fn gallery(folder: &Folder) -> Gallery {
    Gallery::new(folder.root(), "playground".into(), thumbnails(folder, Path::new("no binary")))
}

fn thumbnails_follow_their_files_and_are_cached() {
    let folder = Folder::new();
    folder.write("ink.glsl", "#define INK 1, 0, 0");
    let still = folder.write("still.glsl", format!("#include \"ink.glsl\"\n{}", painting("INK")));
    let moving = folder.write("moving.glsl", painting("0, iTime > 2.5, 0"));
    let endless =
        folder.write("endless.glsl", "void mainImage(out vec4 c, vec2 p) { while (p.x > 0.); }");
    let shows = |all: &Thumbnails, path: &Path, frames: &[Rgb]| {
        wait_until(&format!("{} shows {frames:?}", path.display()), || {
            let Some(Thumbnail::Frames(strip)) = all.get(path) else { return false };
            let mut colours: Vec<_> = (36..strip.height())
                .step_by(72)
                .map(|y| pixel(&strip, 9, y).map(|it| it / 128 * 255))
                .collect();
            colours.dedup();
            colours == frames
        })
    };
    let first = thumbnails(&folder, &binary());
    first.want(vec![endless.clone(), still.clone(), moving.clone()]);
    shows(&first, &still, &[RED]);
    shows(&first, &moving, &[BLACK, GREEN]);
    assert_eq!(first.get(&endless), Some(Thumbnail::Failed));
    folder.write("ink.glsl", "#define INK 0, 0, 1.");
    shows(&first, &still, &[BLUE]);

    let second = thumbnails(&folder, Path::new("no binary"));
    second.want(vec![still.clone()]);
    shows(&second, &still, &[BLUE]);
}

fn copies_and_templates_overwrite_nothing() {
    let folder = Folder::new();
    let gallery = gallery(&folder);
    folder.write("lava.wgsl", "mine");
    let made = [
        gallery.copy_example("playground/lava.wgsl".as_ref()),
        gallery.copy_example("playground/game/main.glsl".as_ref()),
        gallery.copy_example("playground/game/main.glsl".as_ref()),
        gallery.create("feedback", Language::Wgsl),
        gallery.create("feedback", Language::Wgsl),
    ];
    let names =
        ["lava-2.wgsl", "game/main.glsl", "game-2/main.glsl", "feedback.wgsl", "feedback-2.wgsl"];
    for (path, name) in made.into_iter().map(Result::unwrap).zip(names) {
        assert_eq!((said(&build(&path)), path), (String::new(), folder.path(name)));
    }
    assert_eq!(folder.read("lava.wgsl"), "mine");
}

fn a_dropped_picture_goes_to_a_texture_that_no_pass_feeds() {
    let folder = Folder::new();
    folder.write_picture("a.png", &[&[RED]]);
    let chosen = |directives: &str, channels: &[u8]| {
        let reads: String =
            channels.iter().map(|it| format!(" + texture(iChannel{it}, p).rgb")).collect();
        let path = folder
            .write("a.glsl", format!("{directives}\n{}", painting(&format!("vec3(0){reads}"))));
        build(&path).program.unwrap().texture_for_picture().map(ToString::to_string)
    };
    let directives = "#iChannel0 \"self\"\n#iChannel1 \"a.png\"";
    assert_eq!(chosen(directives, &[0, 1, 2]).unwrap(), "iChannel2");
    assert_eq!(chosen(directives, &[0, 1]).unwrap(), "iChannel1");
    assert_eq!(chosen(directives, &[0]), None);
}
