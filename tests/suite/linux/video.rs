//! What `render` writes through ffmpeg, and what it leaves when it is stopped.

use std::process::Command;

use crate::film::{assert_near, names, render};
use crate::support::*;

tests![
    a_video_without_ffmpeg_is_refused_before_any_work,
    videos_have_the_right_colours_and_odd_sizes_work,
    a_signal_or_a_failure_harms_nothing
];

fn a_video_without_ffmpeg_is_refused_before_any_work() {
    let ran = finish(Folder::new().fraglab("render none.glsl -o a.mp4").env("PATH", ""));
    assert_eq!(ran.status, 1);
    assert_has(&ran.err, "need ffmpeg, which was not found");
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
