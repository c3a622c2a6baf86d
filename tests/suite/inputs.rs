//! Pictures, passes and the keyboard in plain files.

use fraglab::render::{Frame, Renderer, Size};

use crate::support::*;

tests![
    the_bottom_left_is_the_origin,
    pictures_are_upright_unless_told_otherwise,
    wrap_and_filter_follow_the_directives,
    mipmaps_average_a_picture_and_a_buffer,
    every_picture_format_loads_and_floats_stay_unclamped,
    a_cubemap_has_its_faces_in_order,
    a_bad_picture_is_an_error_at_its_directive,
    passes_of_both_languages_run_before_their_readers,
    pass_order_decides_who_sees_this_frame,
    buffers_outlast_a_reload_and_a_resize_but_not_a_restart,
    the_keyboard_reaches_both_languages,
    constant_tables_leave_the_code,
];

fn sampling(folder: &Folder, directives: &str, rgb: &str) -> image::RgbaImage {
    picture(&folder.write("main.glsl", format!("{directives}\n{}", painting(rgb))), 0.0)
}

fn the_bottom_left_is_the_origin() {
    let folder = Folder::new();
    let wgsl = "@fragment fn f(@location(0) uv: vec2f) -> @location(0) vec4f { return vec4f(step(vec2f(.5), uv), 0, 1); }";
    for path in
        [folder.write("a.glsl", painting("step(vec2(8, 4), p), 0")), folder.write("a.wgsl", wgsl)]
    {
        let picture = picture(&path, 0.0);
        assert_eq!(
            [pixel(&picture, 0, 7), pixel(&picture, 15, 7), pixel(&picture, 0, 0)],
            [BLACK, RED, GREEN]
        );
    }
}

fn pictures_are_upright_unless_told_otherwise() {
    let folder = Folder::new();
    folder.write_picture("art/a.png", &[&[RED], &[BLUE]]);
    let bottom = "texelFetch(iChannel0, ivec2(0), 0).rgb * (iChannelResolution[0].y - 1.)";
    assert_eq!(colour(&sampling(&folder, "#iChannel0 \"file://./art/a.png\"", bottom)), BLUE);
    assert_eq!(
        colour(&sampling(
            &folder,
            "#iChannel0 file://art/a.png\n#iChannel0::VFlip \"false\"",
            bottom
        )),
        RED
    );
}

fn wrap_and_filter_follow_the_directives() {
    let folder = Folder::new();
    folder.write_picture("a.png", &[&[RED, GREEN, BLUE, WHITE]]);
    let at = |setting: &str, u: f32| {
        colour(&sampling(
            &folder,
            &format!("#iChannel0 \"a.png\"\n{setting}"),
            &format!("texture(iChannel0, vec2({u:?}, .5)).rgb"),
        ))
    };
    assert_eq!(at("", 1.375), GREEN);
    assert_eq!(at("#iChannel0::WrapMode \"Clamp\"", 1.375), WHITE);
    assert_eq!(at("#iChannel0::WrapMode \"Mirror\"", 1.375), BLUE);
    assert!((60..=68).contains(&at("", 0.3125)[0]));
    assert_eq!(
        at("#iChannel0::MagFilter \"Nearest\"\n#iChannel0::MinFilter \"Nearest\"", 0.3125),
        GREEN
    );
}

fn mipmaps_average_a_picture_and_a_buffer() {
    let folder = Folder::new();
    folder.write_picture("a.png", &[&[RED, BLACK], &[BLACK, BLACK]]);
    folder.write("a.glsl", painting("p.x < 4., 0, 0"));
    for source in ["a.png", "a.glsl"] {
        let directives =
            format!("#iChannel0 \"{source}\"\n#iChannel0::MinFilter \"LinearMipMapLinear\"");
        assert_eq!(
            colour(&sampling(
                &folder,
                &directives,
                "round(textureLod(iChannel0, p, 9.).rgb * 16.) / 20."
            )),
            [51, 0, 0]
        );
    }
}

fn every_picture_format_loads_and_floats_stay_unclamped() {
    let folder = Folder::new();
    folder.write_picture("a.jpg", &[&[WHITE]]);
    for name in ["a.hdr", "a.exr"] {
        image::Rgb32FImage::from_pixel(2, 2, image::Rgb([8.0; 3])).save(folder.path(name)).unwrap();
    }
    for (name, scale) in [("a.jpg", 0.2), ("a.hdr", 0.025), ("a.exr", 0.025)] {
        assert_eq!(
            colour(&sampling(
                &folder,
                &format!("#iChannel0 \"{name}\""),
                &format!("texture(iChannel0, p).rgb * {scale}")
            )),
            [51; 3],
            "{name}"
        );
    }
}

fn a_cubemap_has_its_faces_in_order() {
    let folder = Folder::new();
    for (face, level) in ["px", "nx", "py", "ny", "pz", "nz"].into_iter().zip(1..) {
        folder.write_picture(&format!("sky_{face}.png"), &[&[[level, 0, 0]]]);
    }
    let directives = "#iChannel0 \"sky_{}.png\"\n#iChannel0::Type \"CubeMap\"\n#define AT(x, y, z) texture(iChannel0, vec3(x, y, z)).r";
    assert_eq!(
        colour(&sampling(&folder, directives, "AT(-1, 0, 0), AT(0, 1, 0), AT(0, 0, -1)")),
        [2, 3, 6]
    );
}

fn a_bad_picture_is_an_error_at_its_directive() {
    let folder = Folder::new();
    let path = folder.write("main.glsl", format!("\n#iChannel0 \"a.png\"\n{}", solid(RED)));
    assert_has(&said(&build(&path)), "cannot find the picture");
    assert!(build(&path).wanted.contains(&folder.path("a.png")));
    folder.write("a.png", "text");
    assert_has(&said(&build(&path)), "it is not a PNG, JPEG, HDR or EXR picture");
    assert_has(&said(&build(&path)), "main.glsl:2:12");
}

fn passes_of_both_languages_run_before_their_readers() {
    let folder = Folder::new();
    folder.write("first.glsl", painting("-5, 0, 0"));
    folder.write("second.wgsl", "#iChannel3 \"first.glsl\"\nfn mainImage(p: vec2f) -> vec4f { return -textureLoad(iChannel3, vec2i(p), 0); }");
    assert_eq!(
        colour(&sampling(
            &folder,
            "#iChannel0 \"file://second.wgsl\"",
            "texture(iChannel0, p).rgb / 25."
        )),
        [51, 0, 0]
    );
}

fn pass_order_decides_who_sees_this_frame() {
    let folder = Folder::new();
    folder.write("a.glsl", painting("1, 0, 0"));
    folder.write(
        "b.glsl",
        format!("#iChannel0 \"a.glsl\"\n{}", painting("texture(iChannel0, p).rgb")),
    );
    let read = "texture(iChannel0, p).rgb";
    assert_eq!(colour(&sampling(&folder, "#iChannel0 \"b.glsl\"", read)), RED);
    assert_eq!(
        colour(&sampling(
            &folder,
            "#iChannel0 \"b.glsl\"\n#iPassOrder \"b.glsl\" \"a.glsl\"",
            read
        )),
        BLACK
    );
}

fn buffers_outlast_a_reload_and_a_resize_but_not_a_restart() {
    let folder = Folder::new();
    let adding = |rgb: &str| {
        prepare(build(&folder.write(
            "a.glsl",
            format!(
                "#iChannel0 \"self\"\n{}",
                painting(&format!("texelFetch(iChannel0, ivec2(p), 0).rgb + vec3({rgb})"))
            ),
        )))
    };
    let mut renderer = Renderer::new(gpu());
    renderer.draw(&adding("1, 0, 0"), &small()).unwrap();
    let (blue, larger) = (adding("0, 0, 1"), Frame { size: Size::new(20, 10).unwrap(), ..small() });
    renderer.draw(&blue, &larger).unwrap();
    let picture = renderer.picture().unwrap();
    assert_eq!(
        [pixel(&picture, 15, 2), pixel(&picture, 16, 2), pixel(&picture, 15, 1)],
        [[255, 0, 255], BLUE, BLUE]
    );
    renderer.restart();
    renderer.draw(&blue, &larger).unwrap();
    assert_eq!(colour(&renderer.picture().unwrap()), BLUE);
}

fn the_keyboard_reaches_both_languages() {
    let folder = Folder::new();
    let mut frame = small();
    frame.keyboard.press(37);
    frame.keyboard.press(b'A');
    frame.keyboard.release(b'A');
    let wgsl = "fn mainImage(p: vec2f) -> vec4f { return vec4f(f32(isKeyDown(Key_A)), f32(isKeyDown(Key_LeftArrow) && isKeyReleased(Key_A)), 0, 1); }";
    for (name, code) in [
        (
            "a.glsl",
            &*painting("isKeyDown(Key_A), isKeyPressed(Key_LeftArrow) && isKeyToggled(Key_A), 0"),
        ),
        ("a.wgsl", wgsl),
    ] {
        assert_eq!(
            colour(&draw(
                &prepare(build(&folder.write(name, format!("#iKeyboard\n{code}")))),
                &frame,
                0.0
            )),
            GREEN
        );
    }
}

fn constant_tables_leave_the_code() {
    let program = build("tests/green/large_tables.glsl".as_ref()).program.unwrap();
    let (_, words) = program.passes[0].shader.tables.as_ref().unwrap();
    // 37 structs of 20 words, 217 integers padded to 220, and 217 padded vectors.
    assert_eq!(words.len(), 37 * 20 + 220 + 217 * 4);
}
