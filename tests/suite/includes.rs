use std::path::Path;

use fraglab::dialect::Options;

use crate::support::*;

tests![
    includes_nest_and_come_once_in_both_languages,
    comments_and_inactive_branches_include_nothing,
    an_error_in_an_include_is_reported_there,
    include_folders_come_after_the_files_own,
    a_missing_include_is_wanted_and_a_near_name_suggested,
    text_as_editors_save_it_gives_the_same_picture,
];

fn includes_nest_and_come_once_in_both_languages() {
    let main_wgsl = "fn mainImage(p: vec2f) -> vec4f { return vec4f(0, a() + b(), 0, 1); }";
    for (extension, function, main) in [
        ("glsl", "float NAME() { return .5; }", &*painting("0, a() + b(), 0")),
        ("wgsl", "fn NAME() -> f32 { return .5; }", main_wgsl),
    ] {
        let folder = Folder::new();
        folder.write(
            "lib/a.inc",
            format!("#include \"deep/b.inc\"\n{}", function.replace("NAME", "a")),
        );
        folder.write(
            "lib/deep/b.inc",
            format!(
                "#include \"../a.inc\"\n#include \"../../main.{extension}\"\n{}",
                function.replace("NAME", "b")
            ),
        );
        let path = folder.write(
            &format!("main.{extension}"),
            format!("#include \"lib/a.inc\"\n#pragma include \"./lib\\deep/b.inc\"\n{main}"),
        );
        assert_eq!(colour(&picture(&path, 0.0)), GREEN);
    }
}

fn comments_and_inactive_branches_include_nothing() {
    let folder = Folder::new();
    let path = folder.write("main.glsl", format!("// #include \"a\"\n/*\n#include \"b\"\n*/\n#if 0\n#include \"c\"\n#iChannel0 \"d.png\"\n#endif\n{}", solid(GREEN)));
    let build = build(&path);
    assert_eq!((said(&build).as_str(), Vec::from_iter(build.wanted)), ("", vec![path]));
}

fn an_error_in_an_include_is_reported_there() {
    let folder = Folder::new();
    for (main, include, column) in [
        ("main.glsl", "float f() { return oops; }", 21),
        ("main.wgsl", "fn f() -> f32 { return oops; }", 25),
    ] {
        let include = folder.write("lib/util.inc", format!("// one\r\n\t{include}"));
        let entry = if main.ends_with("glsl") {
            &solid(RED)
        } else {
            "fn mainImage(p: vec2f) -> vec4f { return vec4f(); }"
        };
        let build = build(
            &folder.write(main, format!("#include <sdf>\n#include \"lib/util.inc\"\n{entry}")),
        );
        let location = &build.reports[0].location;
        assert_eq!(
            (Path::new(&location.path), location.position.line, location.position.column),
            (&*include, 2, column)
        );
    }
}

fn include_folders_come_after_the_files_own() {
    let folder = Folder::new();
    folder.write("far/a.glsl", "#define A 0.");
    folder.write("far/b.glsl", "#define B 1.");
    folder.write("near/a.glsl", "#define A 1.");
    let path = folder.write(
        "near/main.glsl",
        format!("#include \"a.glsl\"\n#include <b.glsl>\n{}", painting("A, B, C")),
    );
    let options = Options {
        include_folders: vec![folder.path("far")],
        defines: vec![("C".into(), "1.".into())],
        ..Options::default()
    };
    assert_eq!(colour(&draw(&prepare(build_with(&path, options)), &small(), 0.0)), WHITE);
}

fn a_missing_include_is_wanted_and_a_near_name_suggested() {
    let folder = Folder::new();
    folder.write("common.glsl", "");
    let build =
        build(&folder.write("main.glsl", format!("#include \"comon.glsl\"\n{}", solid(RED))));
    assert_has(&said(&build), "main.glsl:1:10");
    assert_has(&said(&build), "did you mean `common.glsl`?");
    assert!(build.wanted.contains(&folder.path("comon.glsl")));
}

fn text_as_editors_save_it_gives_the_same_picture() {
    let text =
        format!("// é\n#version 300 es\n#define G \\\n1.\n{}", painting("0,\u{a0}G, 0").trim_end());
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let latin1 = text.replace('\u{a0}', " ").chars().map(|character| character as u8).collect();
    let with_mark = format!("\u{feff}{text}");
    let folder = Folder::new();
    for bytes in [
        with_mark.into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        latin1,
    ] {
        assert_eq!(colour(&picture(&folder.write("MAIN.FRAG", bytes), 0.0)), GREEN);
    }
}
