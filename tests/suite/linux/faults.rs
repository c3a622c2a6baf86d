//! Limits and mishaps, each caused for real.

use std::process::Command;

use fraglab::compile::WORKER_COMMAND;
use fraglab::live::rehearsal;
use fraglab::render::{Preparer, Renderer};

use super::stuck::*;
use crate::support::*;

tests![
    each_limit_is_a_quick_refusal_under_a_cap_on_memory,
    pasted_characters_work_or_are_named_and_columns_count_characters,
    a_device_that_cannot_filter_floats_says_so,
    a_shader_that_ended_the_last_run_waits_to_be_asked,
    no_worker_outlives_a_kill,
    a_driver_that_hangs_is_a_diagnostic_and_a_save_overtakes_it,
    a_driver_that_crashes_is_a_diagnostic,
    a_driver_that_hangs_on_a_probe_is_a_diagnostic,
    a_heavy_shader_is_drawn_once_it_has_been_tried,
    a_long_chain_of_branches_overflows_no_stack,
];

fn each_limit_is_a_quick_refusal_under_a_cap_on_memory() {
    let folder = Folder::new();
    for number in 0..=2001 {
        folder.write(&format!("{number}.glsl"), format!("#include \"{}.glsl\"", number + 1));
    }
    for number in 0..=65 {
        folder.write(
            &format!("pass{number}.glsl"),
            format!("#iChannel0 \"pass{}.glsl\"\n{}", number + 1, solid(RED)),
        );
    }
    finish(Command::new("mkfifo").arg(folder.path("pipe.glsl")));
    folder.write("huge.png", "");
    let header =
        png::Encoder::new(std::fs::File::create(folder.path("huge.png")).unwrap(), 60_000, 60_000)
            .write_header();
    header.unwrap().write_chunk(png::chunk::IDAT, &[0; 9]).unwrap();

    let doubling: String =
        (0..40).map(|it| format!("#define M{} M{it} + M{it}\n", it + 1)).collect();
    let calls: String = (0..60)
        .map(|it| format!("float f{}(float x) {{ return f{it}(f{it}(x)); }}\n", it + 1))
        .collect();
    let nested = |open: &str, close: &str| {
        painting(&format!("vec3({}1.{})", open.repeat(100_000), close.repeat(100_000)))
    };
    for (text, cause) in [
        (" ".repeat(17 << 20), "larger than the limit of 16 MiB"),
        ("#include \"0.glsl\"".to_owned(), "limit of 2000 included files"),
        ("#include \"pipe.glsl\"".to_owned(), "a folder, a device or a pipe"),
        ("#include \"/dev/zero\"".to_owned(), "a folder, a device or a pipe"),
        (format!("#iChannel0 \"pass0.glsl\"\n{}", solid(RED)), "limit of 64 passes"),
        (format!("#iChannel0 \"huge.png\"\n{}", solid(RED)), "the limit is 16384 on each side"),
        (doubling + &painting("vec3(M40)"), "macros expand past the limit"),
        (format!("#define F(x) x\n{}", nested("F(", ")")), "limit of"),
        (
            format!("float f0(float x) {{ return x; }}{calls}{}", painting("vec3(f60(p.x))")),
            "limit of 4000000 operations",
        ),
        (with_array(100_000_000), "holds 100000000 numbers, and the limit is 500000"),
        (
            format!("void main() {{ {}; }}", "if (true) ".repeat(9000)),
            "nests deeper than the compiler's limit",
        ),
        (nested("(", ")"), "deeper than the limit"),
        (format!("#if {}1\n#endif", "!".repeat(100_000)), "limit of"),
    ] {
        folder.write("a.glsl", text);
        let mut capped = Command::new("sh");
        capped
            .args(["-c", "ulimit -v 4000000; ulimit -t 20; exec \"$0\" check a.glsl"])
            .arg(binary());
        let ran = finish(capped.current_dir(folder.root()));
        assert_eq!(ran.status, 1, "{cause}");
        assert_has(&ran.err, cause);
    }
}

fn pasted_characters_work_or_are_named_and_columns_count_characters() {
    let folder = Folder::new();
    assert_eq!(
        colour(&picture(&folder.write("a.glsl", solid(RED).replace(' ', "\u{a0}")), 0.0)),
        RED
    );
    for (text, place, name) in [
        ("#include “b.glsl”".to_owned(), "a.glsl:1:10", "“"),
        ("/*{\u{a0}\"INPUTS\": [] }*/".to_owned(), "a.glsl:1:4", "U+00A0"),
        ("/*{ \"CREDIT\": “me” }*/".to_owned(), "a.glsl:1:15", "“"),
        (format!("\t/* 漢字 */\t{}", painting("1, 0 − 1, 0")), "a.glsl:1:62", "−"),
    ] {
        let report = build(&folder.write("a.glsl", text)).reports.remove(0);
        assert!(
            report.location.to_string().ends_with(place) && report.message.contains(name),
            "{report}"
        );
    }
}

fn a_device_that_cannot_filter_floats_says_so() {
    let (folder, mut gpu) = (Folder::new(), gpu().clone());
    (gpu.device, gpu.queue) =
        pollster::block_on(gpu.adapter.request_device(&Default::default())).unwrap();
    folder.write("b.glsl", solid(GREEN));
    let path = folder.write(
        "a.glsl",
        format!("#iChannel0 \"b.glsl\"\n{}", painting("texture(iChannel0, p).rgb")),
    );
    let (program, mut renderer) = (build(&path).program.unwrap(), Renderer::new(&gpu));
    let found = fraglab::render::shortfalls(&gpu, &program);
    renderer.draw_at(&Preparer::new(&gpu).prepare(program).unwrap(), &small(), 0.0).unwrap();
    assert_eq!(colour(&renderer.picture().unwrap()), GREEN);
    assert_has(&found[0].to_string(), "cannot blend texels of 32-bit floats, so `iChannel0`");
}

/// Its standard error goes to `.log`.
fn preview(folder: &Folder) -> Running {
    folder.start(
        folder
            .fraglab("a.glsl --preview a.png --size 2048x2048")
            .env("MESA_SHADER_CACHE_DISABLE", "true"),
    )
}

fn a_shader_that_ended_the_last_run_waits_to_be_asked() {
    let folder = Folder::new();
    let slow = "void mainImage(out vec4 c, vec2 p) { for (int i = 0; i < 2000; i++) c = sin(c + p.xyxy); }";
    folder.write("a.glsl", slow);
    let first = preview(&folder);
    wait_until("it is being drawn", || folder.read(".log").contains("loaded"));
    drop(first);

    let _second = preview(&folder);
    wait_until("it is held back", || folder.read(".log").contains("ended the last run"));
    assert!(!folder.path("a.png").exists());
    folder.write("a.glsl", solid(RED));
    wait_until("a save is drawn", || folder.path("a.png").exists());
}

fn hanging(folder: &Folder, arguments: &str) -> Running {
    folder.write("a.glsl", with_array(20_000));
    folder.start(on_software_driver(&mut folder.fraglab(&format!("{arguments} --size 8x8"))))
}

fn no_worker_outlives_a_kill() {
    let folder = Folder::new();
    let fraglab = hanging(&folder, "a.glsl --preview a.png");
    let children = [WORKER_COMMAND, rehearsal::COMMAND].map(|command| child(&fraglab, command));
    drop(fraglab);
    children.iter().for_each(|id| wait_for_end(id));
}

fn a_driver_that_hangs_is_a_diagnostic_and_a_save_overtakes_it() {
    let folder = Folder::new();
    let mut render = hanging(&folder, "render a.glsl -o a.png --compile-timeout 1");
    assert_eq!(render.0.wait().unwrap().code(), Some(1));
    assert_has(
        &folder.read(".log"),
        "internal compiler error: the graphics driver had not compiled this shader after 1 s",
    );

    let live = hanging(&folder, "a.glsl --preview a.png");
    let stuck = child(&live, rehearsal::COMMAND);
    folder.write("a.glsl", solid(RED));
    wait_until("the save is drawn", || folder.path("a.png").exists());
    wait_for_end(&stuck);
}

fn a_driver_that_crashes_is_a_diagnostic() {
    let folder = Folder::new();
    let live = hanging(&folder, "a.glsl --preview a.png");
    finish(
        Command::new("sh")
            .args(["-c", &format!("kill -ABRT {}", child(&live, rehearsal::COMMAND))]),
    );
    wait_until("it is told of", || folder.read(".log").contains("the graphics driver crashed"));
    assert_has(&folder.read(".log"), "a.glsl:1:6");
    folder.write("a.glsl", solid(RED));
    wait_until("the next save is drawn", || folder.path("a.png").exists());
}

fn a_driver_that_hangs_on_a_probe_is_a_diagnostic() {
    let folder = Folder::new();
    folder.write("a.glsl", HANGS_A_PROBE);
    let mut probe = folder.fraglab("probe a.glsl --pixel 0,0 --compile-timeout 5");
    let ran = finish(on_software_driver(&mut probe));
    assert_eq!(ran.status, 1);
    assert_has(&ran.err, "had not compiled the inspector's form of this shader after 5 s");
}

/// A driver drops these calls at once.
fn a_heavy_shader_is_drawn_once_it_has_been_tried() {
    let folder = Folder::new();
    let save = |green: &str| {
        let idle = format!("float f(float x) {{ return x{}; }}", " + x".repeat(50));
        let text = idle + &painting(&format!("0, ({}{green}), 0", "f(p.x), ".repeat(300)));
        folder.write("a.glsl", text);
    };
    let shows = |green| {
        folder.path("a.png").exists() && colour(&folder.open_picture("a.png")) == [0, green, 0]
    };
    save("0.2");
    let _live = folder.start(&mut folder.fraglab("a.glsl --preview a.png --size 8x8"));
    wait_until("it is drawn", || shows(51));
    save("0.4");
    wait_until("a changed number is drawn", || shows(102));
    assert_eq!(folder.read(".log").matches("this shader is heavy").count(), 1);
}

fn a_long_chain_of_branches_overflows_no_stack() {
    let folder = Folder::new();
    let save = |length| {
        let chain = "if p.x < 0 {} else ".repeat(length);
        folder.write(
            "a.wgsl",
            format!("fn mainImage(p: vec2f) -> vec4f {{ {chain} {{}} return vec4f(1); }}"),
        );
    };
    save(2100);
    let _live = folder.start(&mut folder.fraglab("a.wgsl --preview a.png --size 8x8"));
    wait_until("it is refused", || folder.read(".log").contains("deeper than the limit of 2000"));
    save(1990);
    wait_until("it is drawn", || folder.path("a.png").exists());
}
