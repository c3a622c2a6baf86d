//! What `render` writes.

use std::process::Command;

use image::AnimationDecoder;

use crate::support::*;

tests![
    parts_of_a_sequence_equal_the_whole_with_feedback,
    stills_keep_their_colours_and_exr_its_floats,
    samples_smooth_an_edge_and_shift_nothing,
    tiles_and_strips_have_no_seams,
    a_gif_lasts_as_long_as_was_asked,
    videos_have_the_right_colours_and_odd_sizes_work,
    wrong_requests_are_refused_before_any_work,
    a_signal_or_a_failure_harms_nothing,
];

fn names(folder: &Folder, below: &str) -> Vec<String> {
    let entries = std::fs::read_dir(folder.path(below)).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[track_caller]
fn render(shader: &str, all_arguments: &[&str]) -> Folder {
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
fn assert_near(found: Rgb, wanted: Rgb, tolerance: u8) {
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

fn videos_have_the_right_colours_and_odd_sizes_work() {
    let shader = painting("p.y > 24. ? vec3(.9, .2, .1) : vec3(.1, .7, .4)");
    for (name, size) in [("a.mp4", "66,50"), ("-a.webm", "65,49")] {
        let folder =
            render(&shader, &[&format!("--size 65x49 --duration 0.5 --fps 10 --output={name}")]);
        let run = |program, arguments: &str| {
            let mut command = Command::new(program);
            command
                .args(["-v", "error", "-i", &format!("./{name}")])
                .args(arguments.split(' '))
                .current_dir(folder.root());
            finish(&mut command).out
        };
        let facts = run(
            "ffprobe",
            "-count_frames -of csv=p=0 -show_entries stream=width,height,pix_fmt,color_space,nb_read_frames",
        );
        assert_eq!(facts.trim(), format!("{size},yuv420p,bt709,5"));
        run("ffmpeg", "-frames:v 1 -sws_flags accurate_rnd+full_chroma_int first.png");
        let first = folder.open_picture("first.png");
        assert_near(pixel(&first, 8, 4), [230, 51, 26], 3);
        assert_near(pixel(&first, 64, 48), [26, 179, 102], 3);
    }
}

fn wrong_requests_are_refused_before_any_work() {
    let folder = Folder::new();
    // There is no such shader, so any work would fail otherwise.
    for (arguments, status, cause) in [
        ("-o a.mp4", 1, "need ffmpeg, which was not found"),
        ("-o a.png --size 70000x1", 1, "past the limit of 65535"),
        ("-o a.gif --size 20000x20000", 1, "past the limit of 16384x16384"),
        ("-o a.png --duration 1", 2, "one picture cannot hold 60 frames"),
        ("-o %d.png --frames 5..5", 2, "as in 0..60"),
        ("-o a.bmp", 2, "must end in .png, .jpg"),
    ] {
        let ran = finish(folder.fraglab(&format!("render a.glsl {arguments}")).env("PATH", ""));
        assert_eq!(ran.status, status, "{arguments}");
        assert_has(&ran.err, cause);
    }
}

fn a_signal_or_a_failure_harms_nothing() {
    let folder = Folder::new();
    folder.write("a.glsl", "void mainImage(out vec4 c, vec2 p) { c = fract(sin(p.xyxy * p.yxxy) * 999.); while (iFrame == iMouse.x - 1.); }");
    let start = |name: &str, arguments: &str| {
        _ = std::fs::remove_dir_all(folder.path("out"));
        folder.write(&format!("out/{}", name.replace("%d", "1")), "old");
        folder.fraglab(&format!(
            "render a.glsl --size 64x64 --loop-budget 99 -o out/{name} {arguments}"
        ))
    };
    for name in ["a.mp4", "a.gif", "%d.png"] {
        let old = name.replace("%d", "1");
        let is_unharmed = |others: &[&str]| {
            assert_eq!(
                (names(&folder, "out"), folder.read(&format!("out/{old}"))),
                (
                    [others, &[&old]].concat().iter().map(|it| it.to_string()).collect(),
                    "old".to_owned()
                )
            );
        };
        assert_has(
            &finish(&mut start(name, "--frames 0..9 --mouse 6,0")).err,
            "this loop had not ended",
        );
        is_unharmed(&[]);

        // A limit on the size of files fails a write as a full disk does.
        let fraglab = start(name, "--frames 0..30");
        let mut limited = Command::new("sh");
        limited
            .args(["-c", "trap '' XFSZ; ulimit -f 8; exec \"$@\"", "sh"])
            .arg(fraglab.get_program())
            .args(fraglab.get_args());
        let ran =
            finish(limited.current_dir(folder.root()).env("MESA_SHADER_CACHE_DISABLE", "true"));
        assert_has(&ran.err, "cannot write out/");
        is_unharmed(&[]);

        let mut running = folder.start(&mut start(name, "--duration 99999"));
        wait_until("it has begun", || {
            names(&folder, "out").len() > if name == "%d.png" { 5 } else { 1 }
        });
        finish(Command::new("sh").args(["-c", &format!("kill -INT {}", running.0.id())]));
        assert_eq!(running.0.wait().unwrap().code(), Some(1));
        is_unharmed(if name == "%d.png" { &["0.png"] } else { &[] });
    }
}
