//! What the other hosts' shaders need beyond one file. `tests/green` has the rest.

use fraglab::dialect::Options;
use fraglab::render::{Frame, Mouse};

use crate::support::*;

tests![
    a_file_named_as_a_tab_gets_the_common_tab_beside_it,
    a_function_holds_only_the_floats_that_it_uses,
    each_host_gets_the_mouse_in_its_own_units,
    a_texture_is_named_by_a_comment_or_by_a_setting,
    what_fraglab_lacks_is_named,
    an_isf_filter_reads_its_pictures_and_keeps_alpha,
    a_broken_isf_header_is_located,
];

fn setting(name: &str, value: &str) -> Options {
    Options { settings: [(name.to_owned(), value.to_owned())].into(), ..Options::default() }
}

fn each_host_gets_the_mouse_in_its_own_units() {
    let folder = Folder::new();
    let path = folder.write(
        "a.frag",
        format!(
            "uniform vec2 u_mouse, mouse;\n{}",
            painting("u_mouse == vec2(4, 6), mouse == vec2(.25, .75), iMouse == vec4(4, 6, 4, -6)")
        ),
    );
    assert_eq!(
        colour(&draw(
            &prepare(build(&path)),
            &Frame { mouse: Mouse::held_at([4.0, 6.0]), ..small() },
            0.0
        )),
        WHITE
    );
}

fn a_texture_is_named_by_a_comment_or_by_a_setting() {
    let folder = Folder::new();
    folder.write_picture("art/a.png", &[&[RED, RED], &[GREEN, GREEN]]);
    folder.write_picture("b.png", &[&[BLUE, BLUE]]);
    let main = "uniform vec2 u_tex0Resolution; void main() { gl_FragColor = texture2D(u_tex0, vec2(.25)) * (u_tex0Resolution.x - 1.); }";
    let named =
        folder.write("named.frag", format!("uniform sampler2D u_tex0; // art/a.png\n{main}"));
    assert_eq!(colour(&picture(&named, 0.0)), GREEN);
    let set = build_with(&named, setting("u_tex0", folder.path("b.png").to_str().unwrap()));
    assert_eq!(colour(&draw(&prepare(set), &small(), 0.0)), BLUE);
    let unnamed = build(
        &folder.write("unnamed.frag", format!("uniform sampler2D u_tex0; // the photo\n{main}")),
    );
    assert_has(&said(&unnamed), "warning: `u_tex0` has no picture, so a stand-in is drawn");
    assert!(unnamed.program.is_some());
}

fn what_fraglab_lacks_is_named() {
    let folder = Folder::new();
    folder.write("model.vert", "");
    let viewer = said(&build(&folder.write(
        "model.frag",
        "uniform vec2 u_resolution;\nvoid main() {\n#ifdef POSTPROCESSING\n#endif\n}",
    )));
    assert_has(&viewer, "does not support 3D models, so this is never drawn");
    assert_has(&viewer, "model.vert is ignored");
    folder.write("blur.vs", "");
    assert_has(
        &said(&build(&folder.write("blur.fs", "/*{}*/ varying vec2 left; void main() {}"))),
        "error: fraglab does not support custom vertex shaders",
    );
    assert_has(
        &said(&build(&folder.write("a.wgsl", "@compute @workgroup_size(1) fn main_image() {}"))),
        "not compute shaders",
    );
}

fn an_isf_filter_reads_its_pictures_and_keeps_alpha() {
    let folder = Folder::new();
    folder.write_picture("mask.png", &[&[BLUE]]);
    folder.write_picture("inputImage.png", &[&[RED]]);
    let header = r#"/*{ "INPUTS": [{ "NAME": "inputImage", "TYPE": "image" }, { "NAME": "mode", "TYPE": "long", "VALUES": [0, 51], "LABELS": ["Off", "Dim"] }],
        "IMPORTED": { "mask": { "PATH": "mask.png" } } }*/"#;
    let path = folder.write("a.fs", format!("{header}\nvoid main() {{ gl_FragColor = vec4((IMG_THIS_PIXEL(inputImage) + IMG_THIS_PIXEL(mask)).rgb, float(mode) / 255.); }}"));
    assert_eq!(
        draw(&prepare(build_with(&path, setting("mode", "dim"))), &small(), 0.0).get_pixel(3, 3).0,
        [255, 0, 255, 51]
    );
}

fn a_broken_isf_header_is_located() {
    let folder = Folder::new();
    let said = said(&build(&folder.write(
        "a.fs",
        "/*{\n  \"INPUTS\": [\n    { \"NAME\": \"a\", \"TYPE\": \"flaot\" }\n]}*/ void main() {}",
    )));
    assert_has(&said, "unknown variant `flaot`");
    assert_has(&said, "a.fs:3:");
}

/// Otherwise time and memory grow with the square of a shader's length.
fn a_function_holds_only_the_floats_that_it_uses() {
    let function = |n| format!("float f{n}(float x) {{ return x * {n}.5 + vec2({n}.25, x).x; }}\n");
    let calls: String = (0..100).map(|n| format!("+ f{n}(p.x)")).collect();
    let shader = (0..100).map(function).collect::<String>() + &painting(&format!("vec3({calls})"));
    let program = build(&Folder::new().write("a.glsl", shader)).program.unwrap();
    assert!(program.passes[0].shader.module.constants.len() < 10);
}

fn a_file_named_as_a_tab_gets_the_common_tab_beside_it() {
    let folder = Folder::new();
    folder.write("Common.glsl", "const vec3 INK = vec3(0, 1, 0);");
    assert_eq!(colour(&picture(&folder.write("Image.glsl", painting("INK")), 0.0)), GREEN);
    let explicit = format!("#include \"Common.glsl\"\n{}", painting("INK"));
    assert_eq!(colour(&picture(&folder.write("Buffer A.glsl", explicit), 0.0)), GREEN);
    assert_has(&said(&build(&folder.write("other.glsl", painting("INK")))), "unknown name `INK`");
}
