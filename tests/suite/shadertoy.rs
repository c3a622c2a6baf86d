//! JSON exports, opened directly and after `import`.

use fraglab::dialect::Options;
use serde_json::{Value, json};

use crate::support::*;

tests![
    every_spelling_and_wrapper_opens,
    buffers_run_in_list_order_with_feedback,
    offsets_apply_and_an_unknown_texture_is_the_first_channel,
    cube_a_is_drawn_and_read_by_direction,
    stock_media_is_found_or_stood_in_for,
    a_volume_is_read_with_its_mipmaps,
    sound_is_silent_and_a_sound_pass_is_checked,
    an_error_points_into_the_json_and_shows_the_tab,
    what_is_not_an_export_is_refused_with_the_cause,
    import_credits_the_author_and_never_overwrites,
];

fn input(channel: u32, kind: &str, id: u32, src: &str, filter: &str) -> Value {
    json!({ "channel": channel, "ctype": kind, "id": id, "src": src, "sampler": { "filter": filter, "wrap": "clamp", "vflip": "false" } })
}

fn pass(kind: &str, name: &str, output: u32, inputs: &[Value], code: &str) -> Value {
    json!({ "type": kind, "name": name, "inputs": inputs, "outputs": [{ "id": output, "channel": 0 }], "code": code })
}

fn image(inputs: &[Value], rgb: &str) -> Value {
    pass("image", "Image", 37, inputs, &painting(rgb))
}

fn export(passes: &[Value]) -> Value {
    json!({ "ver": "0.1", "info": { "id": "abc123", "name": "Test", "username": "someone", "description": "a\\\n#error b" }, "renderpass": passes })
}

/// The colour at `time`, which must be the same from the export and from its imported folder.
fn colour_both_ways(folder: &Folder, passes: &[Value], time: f64) -> Rgb {
    let direct = picture(&folder.write("export.json", export(passes).to_string()), time);
    _ = std::fs::remove_dir_all(folder.path("out"));
    assert_eq!(folder.run("import export.json -o out").status, 0);
    assert!(
        picture(&folder.path("out/image.glsl"), time) == direct,
        "the imported folder draws something else"
    );
    colour(&direct)
}

fn every_spelling_and_wrapper_opens() {
    let api = export(&[
        image(&[input(0, "buffer", 257, "", "linear")], "texture(iChannel0, p).rgb"),
        pass("buffer", "Buf A", 257, &[], &solid(GREEN)),
    ]);
    let site: Value = serde_json::from_str(
        &api.to_string()
            .replace("ctype", "type")
            .replace("\"src\"", "\"filepath\"")
            .replace("257", "\"4dXGR8\""),
    )
    .unwrap();
    let folder = Folder::new();
    for text in [json!({ "Shader": api }), json!([site]), json!({ "shaders": [site] }), api, site] {
        assert_eq!(colour(&picture(&folder.write("a.JSON", text.to_string()), 0.0)), GREEN);
    }
}

fn buffers_run_in_list_order_with_feedback() {
    let (a, b) = (input(0, "buffer", 257, "", "nearest"), input(1, "buffer", 258, "", "linear"));
    let passes = [
        pass(
            "image",
            "Image",
            37,
            &[a.clone(), b.clone()],
            &format!(
                "void main() {{}}\n#ifndef SHADER_TOY\n{}#endif",
                painting("vec3(AT(iChannel0), AT(iChannel1), 0) / 255.")
            ),
        ),
        pass("buffer", "Buffer B", 258, std::slice::from_ref(&a), &painting("AT(iChannel0), 0, 0")),
        pass("common", "Common", 0, &[], "#define AT(channel) texelFetch(channel, ivec2(p), 0).x"),
        pass("buffer", "Buffer A", 257, &[a], &painting("AT(iChannel0) + 10., 0, 0")),
    ];
    assert_eq!(colour_both_ways(&Folder::new(), &passes, 3.0), [40, 30, 0]);
}

fn offsets_apply_and_an_unknown_texture_is_the_first_channel() {
    let reads = "texelFetchOffset(other, ivec2(4, 4), 0, ivec2(3, -2)).xy / 255., textureOffset(iChannel0, vec2(0), ivec2(5, 0)).x / 255.";
    let passes = [
        pass("common", "Common", 0, &[], "uniform sampler2D other;"),
        pass("buffer", "Buffer A", 257, &[], &painting("floor(p), 0")),
        image(&[input(0, "buffer", 257, "", "nearest")], reads),
    ];
    assert_eq!(colour_both_ways(&Folder::new(), &passes, 0.0), [7, 2, 5]);
}

fn cube_a_is_drawn_and_read_by_direction() {
    let cube = pass(
        "cubemap",
        "Cube A",
        41,
        &[],
        "void mainCubemap(out vec4 c, vec2 p, vec3 from, vec3 to) { c = vec4(from + to, iResolution.x); }",
    );
    let check = "bool seen(vec3 d) { return distance(textureLod(iChannel0, d, 1.), vec4(normalize(d), 1024)) < .01; }\n";
    let faces = "seen(vec3(3, 1, 2)) && seen(vec3(-3, 1, 2)), seen(vec3(1, 3, 2)) && seen(vec3(1, -3, 2)), seen(vec3(1, 2, 3)) && seen(vec3(1, 2, -3))";
    let image = pass(
        "image",
        "Image",
        37,
        &[input(0, "cubemap", 41, "/media/a//media/previz/cubemap00.png", "mipmap")],
        &(check.to_owned() + &painting(faces)),
    );
    assert_eq!(colour_both_ways(&Folder::new(), &[image, cube], 0.0), WHITE);
}

fn stock_media_is_found_or_stood_in_for() {
    let folder = Folder::new();
    let passes = [image(
        &[input(0, "texture", 5, "/media/a/../abc.png", "mipmap")],
        "texelFetch(iChannel0, ivec2(0), 0).rgb",
    )];
    assert_ne!(colour_both_ways(&folder, &passes, 0.0), BLACK);
    assert_has(
        &said(&build(&folder.path("export.json"))),
        "warning: `abc.png` is missing, so a stand-in is drawn",
    );

    folder.write_picture("stock/abc.png", &[&[BLUE], &[RED]]);
    let found = build_with(
        &folder.path("export.json"),
        Options { media: Some(folder.path("stock")), ..Options::default() },
    );
    assert_eq!(said(&found), "");
    assert_eq!(colour(&draw(&prepare(found), &small(), 0.0)), BLUE);

    image::GrayImage::from_pixel(1, 1, image::Luma([255])).save(folder.path("abc.png")).unwrap();
    assert_eq!(colour_both_ways(&folder, &passes, 0.0), RED);
}

fn a_volume_is_read_with_its_mipmaps() {
    let folder = Folder::new();
    let header = [0u32, 1, 1, 2, 1].map(u32::to_le_bytes).concat();
    folder.write("v.bin", [&header[..], &[0, 200]].concat());
    let read = "texelFetch(iChannel0, ivec3(0, 0, 1), 0).r, textureLod(iChannel0, vec3(0), 1.).r, iChannelResolution[0].z / 255.";
    assert_eq!(
        colour_both_ways(
            &folder,
            &[image(&[input(0, "volume", 39, "/media/a/v.bin", "mipmap")], read)],
            0.0
        ),
        [200, 100, 2]
    );
}

fn sound_is_silent_and_a_sound_pass_is_checked() {
    let folder = Folder::new();
    let inputs = [
        input(0, "musicstream", 9, "https://example.com/song", "linear"),
        input(1, "keyboard", 33, "", "linear"),
        input(2, "video", 8, "/media/a/v.webm", "linear"),
    ];
    let image = image(
        &inputs,
        "texture(iChannel0, vec2(.25)).r, texture(iChannel0, vec2(.75)).r, iChannelResolution[1].y / 255.",
    );
    let sound = |code| pass("sound", "Sound", 38, &[], code);
    assert_eq!(
        colour_both_ways(
            &folder,
            &[image.clone(), sound("vec2 mainSound(int n, float t) { return vec2(t); }")],
            0.0
        ),
        [0, 128, 3]
    );
    for path in ["export.json", "out/image.glsl"] {
        let said = said(&build(&folder.path(path)));
        [
            "`music` is silent",
            "a still stand-in replaces `v.webm`",
            "the Sound pass is only checked",
        ]
        .iter()
        .for_each(|part| assert_has(&said, part));
    }
    let broken = export(&[image, sound("vec2 mainSound(float t) { return oops; }")]);
    assert_has(
        &said(&build(&folder.write("a.json", broken.to_string()))),
        "error: unknown name `oops`",
    );
}

fn an_error_points_into_the_json_and_shows_the_tab() {
    let passes = [
        image(&[], "f()"),
        pass("buffer", "Buffer A", 257, &[], &solid(RED)),
        pass("common", "Common", 0, &[], "// \"é😀\"\n\tvec3 f() { return oops; }"),
    ];
    let text =
        serde_json::to_string_pretty(&export(&passes)).unwrap().replace('😀', "\\ud83d\\ude00");
    let build = build(&Folder::new().write("a.json", &text));
    let [report] = &build.reports[..] else { panic!("{}", said(&build)) };
    let location = &report.location;
    let from_there: String = text
        .lines()
        .nth(location.position.line - 1)
        .unwrap()
        .chars()
        .skip(location.position.column - 1)
        .collect();
    assert!(from_there.starts_with("oops"), "{from_there}");
    assert_eq!((location.tab.as_deref(), location.excerpt.line), (Some("Common"), 2));
}

fn what_is_not_an_export_is_refused_with_the_cause() {
    let folder = Folder::new();
    let cases = [
        ("{\n\"a\": }", "a.json:2:6"),
        (r#"{"Error": "Shader not found"}"#, "Shader not found"),
        ("[]", "the list is empty"),
        ("{}", "no \"renderpass\""),
        (r#"{"renderpass": []}"#, "no Image pass"),
    ];
    for (text, cause) in cases {
        assert_has(&said(&build(&folder.write("a.json", text))), cause);
    }
}

fn import_credits_the_author_and_never_overwrites() {
    let folder = Folder::new();
    folder.write(
        "a.json",
        export(&[image(&[], "1, 1, 1"), pass("buffer", "../../Buffer B", 258, &[], &solid(RED))])
            .to_string(),
    );
    folder.write("taken/image.glsl", "mine");
    assert_eq!(folder.run("import a.json -o taken").status, 1);
    assert_eq!(
        (
            folder.read("taken/image.glsl").as_str(),
            folder.path("taken").read_dir().unwrap().count()
        ),
        ("mine", 1)
    );

    assert_eq!(folder.run("import a.json -o out").status, 0);
    assert_has(&folder.read("out/buffer_b.glsl"), "\"Test\" by someone");
    assert_has(&folder.read("out/image.glsl"), "https://www.shadertoy.com/view/abc123");
    assert_eq!(folder.run("check out").status, 0);
}
