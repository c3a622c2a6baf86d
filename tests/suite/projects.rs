//! Pictures that carry a project.

use crate::support::*;

tests![
    a_project_travels_whole_and_tells_nothing_of_where_it_was,
    version_1_opens,
    only_an_export_carries_source,
    names_that_lead_outside_are_refused,
];

const SIZE: &str = "--size 16x8";

fn a_project_travels_whole_and_tells_nothing_of_where_it_was() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    folder.write("private/art/common.glsl", b"// caf\xe9\n#include \"deep/ink.glsl\"");
    folder.write("secret/deep/ink.glsl", "#define INK(x) (x * STRENGTH)");
    folder.write_picture("secret/set.png", &[&[[0, 200, 0]]]);
    folder.write_picture("stock/noise.png", &[&[[0, 0, 100]]]);
    let reads = "texture(iChannel0, p).rgb + texture(iChannel1, p).rgb + vec3(INK(level), 0, 0)";
    let directives =
        "#include \"../common.glsl\"\n#iChannel0 \"stock://noise.png\"\n#iUniform float level";
    folder.write("private/art/one/a.glsl", format!("{directives}\n{}", painting(reads)));
    folder.write("private/art/one/unused.glsl", "");
    let options =
        "-I secret -D STRENGTH=.5 --set level=.4 --set iChannel1=secret/set.png --media stock";
    let ran =
        folder.run(&format!("export private/art/one/a.glsl --to png -o a.png {options} {SIZE}"));
    assert_eq!(
        (ran.err.matches("packed ").count(), colour(&folder.open_picture("a.png"))),
        (5, [51, 200, 100]),
        "{}",
        ran.err
    );

    std::fs::copy(folder.path("a.png"), elsewhere.path("b.PNG")).unwrap();
    drop(folder);
    assert_eq!(elsewhere.run("check b.PNG").status, 0);
    elsewhere.run(&format!("render b.PNG -o out.png --set level=.8 {SIZE}"));
    assert_eq!(colour(&elsewhere.open_picture("out.png")), [102, 200, 100]);
    let imported = elsewhere.run("import b.PNG -o new").err;
    assert!(!imported.contains("private") && !imported.contains("secret"), "{imported}");
    assert_eq!(std::fs::read(elsewhere.path("new/common.glsl")).unwrap()[..7], *b"// caf\xe9");
    let command =
        imported.split('`').nth(1).unwrap().replace("fraglab", "render").replace('\'', "");
    elsewhere.run(&format!("{command} -o out.png {SIZE}"));
    assert_eq!(colour(&elsewhere.open_picture("out.png")), [51, 200, 100]);
    assert_has(&elsewhere.run("import b.PNG -o new").err, "exists already");

    let absolute = elsewhere.path("new/include-1/deep/ink.glsl");
    elsewhere.write("c.glsl", format!("#include \"{}\"\n{}", absolute.display(), solid(RED)));
    assert_has(&elsewhere.run("export c.glsl --to png -o c.png").err, "holds only here");
}

/// The fixture uses every field of the format, and must never be made again.
fn version_1_opens() {
    let folder = Folder::new();
    std::fs::copy("tests/formats/project-1.png", folder.path("a.png")).unwrap();
    folder.run(&format!("render a.png -o out.png {SIZE}"));
    assert_eq!(colour(&folder.open_picture("out.png")), [51, 200, 100]);
}

fn only_an_export_carries_source() {
    let folder = Folder::new();
    folder.write("a.glsl", solid(RED));
    folder.run(&format!("render a.glsl -o a.png {SIZE}"));
    let ran = folder.run("import a.png -o new");
    assert_eq!((ran.status, folder.path("new").exists()), (1, false));
    assert_has(&ran.err, "this picture carries no project");
}

fn names_that_lead_outside_are_refused() {
    let folder = Folder::new();
    let import = |version: u32, name: &str| {
        let files = serde_json::json!({ "a.glsl": { "text": solid(RED) }, name: { "text": "" } });
        let project = format!(
            r#"{{"version":{version},"main":"a.glsl","files":{files},"include_folders":[],"defines":[],"values":{{}},"pictures":{{}}}}"#
        );
        let mut encoder =
            png::Encoder::new(std::fs::File::create(folder.path("a.png")).unwrap(), 1, 1);
        encoder.add_itxt_chunk("fraglab".to_owned(), project).unwrap();
        encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
        folder.run("import a.png -o new")
    };
    let absolute = folder.path("out").display().to_string();
    for name in ["../out", "a/../../out", "..\\out", "C:out", ".. /out", "", &absolute] {
        assert_has(&import(1, name).err, "could lead outside its folder");
    }
    assert_has(&import(2, "b").err, "a newer fraglab made it");
    #[cfg(unix)]
    {
        folder.write("new/kept", "");
        std::os::unix::fs::symlink(folder.root(), folder.path("new/link")).unwrap();
        assert_eq!(import(1, "link/out").status, 1);
    }
    assert!(!folder.path("out").exists() && !folder.path("new/a.glsl").exists());
    assert_eq!(import(1, "sub/b").status, 0);
}
