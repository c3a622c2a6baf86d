//! What `render` writes.

use image::AnimationDecoder;

use crate::support::*;

tests![
    parts_of_a_sequence_equal_the_whole_with_feedback,
    stills_keep_their_colours_and_exr_its_floats,
    samples_smooth_an_edge_and_shift_nothing,
    tiles_and_strips_have_no_seams,
    a_gif_lasts_as_long_as_was_asked,
    wrong_requests_are_refused_before_any_work,
];

pub fn names(folder: &Folder, below: &str) -> Vec<String> {
    let entries = std::fs::read_dir(folder.path(below)).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[track_caller]
pub fn render(shader: &str, all_arguments: &[&str]) -> Folder {
    let folder = Folder::new();
    folder.write("a.glsl", shader);
    for arguments in all_arguments {
        let ran = folder.run(&format!("render a.glsl {arguments}"));
        assert_eq!((ran.status, &*ran.err), (0, ""), "{arguments}");
    }
    folder
}

fn parts_of_a_sequence_equal_the_whole_with_feedback() {
    let shader = format!(
        "#iChannel0 \"self\"\n{}",
        painting("texelFetch(iChannel0, ivec2(p), 0).r + 1. / 255., iTime / 51., fract(p.x / 9.)")
    );
    let common = "--size 9x5 --fps 5 --samples 3";
    let runs = [
        ("whole", "--duration 4"),
        ("parts", "--frames 17..20"),
        ("parts", "--time 0.2 --duration 3.2"),
        ("parts", "--frames 0..1"),
    ];
    let runs = runs.map(|(to, frames)| format!("{common} {frames} -o {to}/%03d.png"));
    let folder = render(&shader, &runs.each_ref().map(String::as_str));
    assert_eq!(
        (names(&folder, "whole").len(), names(&folder, "whole")),
        (20, names(&folder, "parts"))
    );
    for name in names(&folder, "whole") {
        let [whole, part] =
            ["whole", "parts"].map(|it| std::fs::read(folder.path(it).join(&name)).unwrap());
        assert_eq!(whole, part, "{name}");
    }
    assert_eq!(pixel(&folder.open_picture("whole/019.png"), 0, 0)[..2], [20, 19]);
}

fn stills_keep_their_colours_and_exr_its_floats() {
    let folder = render(
        &painting("p.y > 16. ? vec3(40, -.5, .4) : vec3(.2, .6, 1e-3)"),
        &["--size 32x32 -o a.JPG", "--size 32x32 -o a.exr"],
    );
    let exr = image::open(folder.path("a.exr")).unwrap().into_rgba32f();
    assert_eq!(
        [0, 31].map(|y| exr.get_pixel(0, y).0),
        [[40.0, -0.5, 0.4, 1.0], [0.2, 0.6, 1e-3, 1.0]]
    );
    assert_near(pixel(&folder.open_picture("a.JPG"), 0, 0), [255, 0, 102], 2);
}

#[track_caller]
pub fn assert_near(found: Rgb, wanted: Rgb, tolerance: u8) {
    assert!(
        found.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) <= tolerance),
        "{found:?} is not {wanted:?}"
    );
}

fn samples_smooth_an_edge_and_shift_nothing() {
    let folder = render(
        &painting("p.x < 2.25, 9. * float(p.y < .5), p.y / 2."),
        &["--size 4x1 --samples 8 -o a.png", "--size 4x1 --samples 5 -o a.exr"],
    );
    assert_eq!(
        [1, 2, 3].map(|x| pixel(&folder.open_picture("a.png"), x, 0)),
        [255, 64, 0].map(|red| [red, 128, 64])
    );
    let exr = image::open(folder.path("a.exr")).unwrap().into_rgba32f();
    assert!((exr.get_pixel(0, 0)[2] - 0.25).abs() < 1e-6);
}

/// It is wider than any device's textures.
fn tiles_and_strips_have_no_seams() {
    let shader =
        painting("vec3(ivec2(p) % 251, dFdx(p.x) + dFdy(p.y) + iResolution.x - 33000.) / 255.");
    let folder = render(&shader, &["--size 33001x131 -o a.png"]);
    for (x, y, found) in folder.open_picture("a.png").enumerate_pixels() {
        assert_eq!(found.0[..3], [(x % 251) as u8, 130 - y as u8, 3], "{x},{y}");
    }
}

fn a_gif_lasts_as_long_as_was_asked() {
    let folder = render(
        &painting("iTime > .45, 0, 1"),
        &["--size 8x8 --duration 1 --fps 30 -o 30.gif", "--size 8x8 --duration 1 -o 60.gif"],
    );
    for (name, count) in [("30.gif", 30), ("60.gif", 50)] {
        let file = std::io::BufReader::new(std::fs::File::open(folder.path(name)).unwrap());
        let frames = image::codecs::gif::GifDecoder::new(file)
            .unwrap()
            .into_frames()
            .collect_frames()
            .unwrap();
        let millis: u32 = frames.iter().map(|frame| frame.delay().numer_denom_ms().0).sum();
        assert_eq!((frames.len(), millis), (count, 1000));
        assert_eq!([0, count - 1].map(|at| colour(frames[at].buffer())), [BLUE, [255, 0, 255]]);
    }
}

fn wrong_requests_are_refused_before_any_work() {
    let folder = Folder::new();
    // There is no such shader, so any work would fail otherwise.
    for (arguments, status, cause) in [
        ("-o a.png --size 70000x1", 1, "past the limit of 65535"),
        ("-o a.gif --size 20000x20000", 1, "past the limit of 16384x16384"),
        ("-o a.png --duration 1", 2, "one picture cannot hold 60 frames"),
        ("-o %d.png --frames 5..5", 2, "as in 0..60"),
        ("-o a.bmp", 2, "must end in .png, .jpg"),
    ] {
        let ran = folder.run(&format!("render a.glsl {arguments}"));
        assert_eq!(ran.status, status, "{arguments}");
        assert_has(&ran.err, cause);
    }
}
