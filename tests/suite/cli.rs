use serde_json::{Value, json};

use crate::support::*;

tests![
    render_takes_size_time_mouse_date_and_settings,
    a_failed_render_leaves_the_output_alone,
    wrong_usage_exits_with_2,
    check_gives_text_and_json_and_needs_no_gpu,
    check_of_a_folder_reaches_includes_through_their_shaders,
    new_writes_each_template_and_never_overwrites,
    both_forms_of_a_template_draw_the_same,
    preview_follows_good_saves_only,
];

const BROKEN: &str = "void mainImage(out vec4 c, vec2 p) {\n    c = vec4(iTiem);\n}\n";

fn render_takes_size_time_mouse_date_and_settings() {
    let folder = Folder::new();
    let checks = "iResolution.xy == vec2(5, 3) && iTime == 1.3 && iFrame == 13 && iTimeDelta == .1,
        iMouse.xy == vec2(2, 1) && iDate.xyz == vec3(1999, 11, 31), tint == vec2(1, -2) && N == 4";
    folder.write("a.glsl", format!("uniform vec2 tint;\n{}", painting(checks)));
    let ran = folder.run("render a.glsl -o new/a.PNG --size 5x3 --time 1.3 --fps 10 --mouse 2,1 --date 1999-12-31T10:00:00 --set tint=1,-2 -D N=4");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    assert_eq!(colour(&folder.open_picture("new/a.PNG")), WHITE);
}

fn a_failed_render_leaves_the_output_alone() {
    let folder = Folder::new();
    folder.write("bad.glsl", BROKEN);
    folder.write("good.glsl", format!("uniform float speed;\n{}", painting("speed, 0, 0")));
    folder.write("old.png", "old");
    let cases = [
        ("bad.glsl", "bad.glsl:2:14"),
        ("none.glsl", "there is no such file"),
        ("good.glsl --size 99999x2", "past the limit"),
        ("good.glsl --set speed=fast", "`--set speed=fast`"),
    ];
    for (arguments, cause) in cases {
        for output in ["old.png", "new.png"] {
            let ran = folder.run(&format!("render {arguments} -o {output}"));
            assert_eq!(ran.status, 1);
            assert_has(&ran.err, cause);
        }
    }
    assert_has(&folder.run("render good.glsl -o old.png/a.png --size 2x2").err, "cannot write");
    assert_eq!((folder.read("old.png").as_str(), folder.path("new.png").exists()), ("old", false));
}

fn wrong_usage_exits_with_2() {
    for arguments in [
        "check",
        "render a.glsl",
        "render a.glsl -o a.txt",
        "render a.glsl -o a.png --size 0x4",
        "new a.txt",
        "new a.glsl --template none",
        "--fast",
    ] {
        assert_eq!(Folder::new().run(arguments).status, 2, "{arguments}");
    }
}

pub fn without_drivers(folder: &Folder, arguments: &str) -> Ran {
    let mut command = folder.fraglab(arguments);
    finish(
        command
            .env("WGPU_BACKEND", "vulkan")
            .env("VK_DRIVER_FILES", "none")
            .env("VK_ICD_FILENAMES", "none"),
    )
}

fn check_gives_text_and_json_and_needs_no_gpu() {
    let folder = Folder::new();
    folder.write("bad.glsl", BROKEN);
    folder.write("good.glsl", solid(RED));
    let text = without_drivers(&folder, "check bad.glsl good.glsl");
    let expected = "\
error: unknown name `iTiem`
 --> bad.glsl:2:14
  |
2 |     c = vec4(iTiem);
  |              ^^^^^
  |
  = help: did you mean `iTime`?

2 shaders checked, 1 failed
";
    assert_eq!((text.status, text.err.as_str()), (1, expected));

    let reports: Value =
        serde_json::from_str(&folder.run("check bad.glsl --format json").out).unwrap();
    let fields = ["severity", "path", "line", "column", "help"].map(|field| &reports[0][field]);
    assert_eq!(json!(fields), json!(["error", "bad.glsl", 2, 14, "did you mean `iTime`?"]));
    let good = folder.run("check good.glsl --format json");
    assert_eq!((good.status, good.out.trim()), (0, "[]"));
}

fn check_of_a_folder_reaches_includes_through_their_shaders() {
    let folder = Folder::new();
    folder.write("lib/used.glsl", "float f() { return oops; }");
    folder.write("lib/spare.wgsl", "fn f() {}");
    folder.write("package.json", "{}");
    folder.write(".hidden/bad.glsl", BROKEN);
    for name in ["a.glsl", "b.frag"] {
        folder.write(name, format!("#include \"lib/used.glsl\"\n{}", solid(RED)));
    }
    let ran = folder.run("check .");
    assert_eq!((ran.status, ran.err.matches("error: ").count()), (1, 1));
    assert_has(&ran.err, "2 shaders checked, 2 failed");
    assert_has(&ran.err, "spare.wgsl:1:1");
    folder.write("deep/notes.txt", "");
    assert_has(&folder.run("check deep").err, "no shader to check");
}

fn new_writes_each_template_and_never_overwrites() {
    let folder = Folder::new();
    assert_eq!(fraglab::bundled::template_names(), ["blank", "feedback", "field", "raymarcher"]);
    for template in fraglab::bundled::template_names() {
        for extension in ["frag", "wgsl"] {
            assert_eq!(
                folder.run(&format!("new art/{template}.{extension} --template {template}")).status,
                0
            );
        }
    }
    assert_has(&folder.run("check art").err, "8 shaders checked, 0 failed");
    folder.write("mine.glsl", "mine");
    assert_eq!(
        (folder.run("new mine.glsl").status, folder.read("mine.glsl").as_str()),
        (1, "mine")
    );
}

fn both_forms_of_a_template_draw_the_same() {
    let frame = fraglab::render::Frame::first(fraglab::render::Size::new(96, 54).unwrap());
    for name in fraglab::bundled::template_names() {
        let [glsl, wgsl] = ["glsl", "wgsl"].map(|extension| {
            draw(&prepare(build(format!("templates/{name}.{extension}").as_ref())), &frame, 0.5)
        });
        assert!(glsl.iter().zip(wgsl.iter()).all(|(a, b)| a.abs_diff(*b) <= 2), "{name}");
    }
}

fn preview_follows_good_saves_only() {
    let folder = Folder::new();
    folder.write("a.glsl", solid(RED));
    let _running = folder.start(&mut folder.fraglab(". --preview out.png --size 8x8"));
    let shows = |wanted| {
        folder.path("out.png").exists() && colour(&folder.open_picture("out.png")) == wanted
    };
    wait_until("the first picture is written", || shows(RED));
    folder.write("a.glsl", BROKEN);
    wait_until("the error is printed", || folder.read(".log").contains("a.glsl:2:14"));
    assert!(shows(RED));
    folder.write("a.glsl", solid(GREEN));
    wait_until("the mended picture is written", || shows(GREEN));
}
