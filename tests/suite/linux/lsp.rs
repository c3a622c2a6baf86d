//! The language server, with a real client. Nothing that `lsp.lua` types is saved.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::*;

tests![neovim_gets_diagnostics_and_help_as_it_types,];

const MAIN: &str = "#include \"shapes.glsl\"
void other(float hidden) {}
void mainImage(out vec4 c, vec2 p) {
    { float closed; } float radius = 0.5;
    c.x = 1.0;
}
";

fn neovim_gets_diagnostics_and_help_as_it_types() {
    let folder = Folder::new();
    folder.write("main.glsl", MAIN);
    folder.write("shapes.glsl", "// A round thing.\nfloat blob(vec3 p) { return 0.0; }\n");
    folder.write("other.wgsl", "\n\nconst radius = 1.0;\n");
    folder.write("drive.lua", include_str!("lsp.lua"));
    let mut neovim = Command::new("nvim");
    neovim.args(["--headless", "--clean", "-n", "+luafile drive.lua", "+qall!"]);
    neovim.current_dir(folder.root()).env("SERVER", binary());
    neovim
        .env("XDG_CACHE_HOME", folder.path(".cache"))
        .env("XDG_STATE_HOME", folder.path(".state"));
    let output = neovim.output().expect("this test needs Neovim: install Debian's `neovim`");
    let answers: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    let text = |pointer: &str| answers.pointer(pointer).unwrap().as_str().unwrap();

    // Neovim counts bytes, after converting from the protocol's UTF-16.
    assert_eq!(
        answers["typo"],
        json!([[4, 21, 26, "unknown name `iTiem`\nhelp: did you mean `iTime`?"]])
    );
    assert_has(text("/in_include/0/3"), "did you mean `length`?");
    assert_has(text("/wgsl_typo/0/3"), "did you mean `radius`?");

    assert_eq!(
        text("/own_hover/contents/value"),
        "```glsl\nfloat blob(vec3 p)\n```\nA round thing."
    );
    assert_has(
        text("/uniform_hover/contents/value"),
        "uniform float iTime\n```\nThe time, in seconds.",
    );
    assert_has(text("/wgsl_hover/contents/value"), "fn sdCircle(p: vec2f, r: f32) -> f32");

    let signature = &answers["signature"];
    assert_eq!(signature["signatures"][0]["label"], "float sdTorus(vec3 p, vec2 radii)");
    assert_eq!(
        signature["signatures"][0]["parameters"],
        json!([{"label": [14, 20]}, {"label": [22, 32]}])
    );
    assert_eq!(signature["activeParameter"], 1);

    let offered = |list: &str, label: &str| {
        answers[list].as_array().unwrap().iter().find(|item| item["label"] == label).cloned()
    };
    for name in ["radius", "p", "blob", "other", "iMouse", "iChannel0", "smoothstep", "PI"] {
        assert!(offered("completion", name).is_some(), "{name}");
    }
    assert_eq!((offered("completion", "hidden"), offered("completion", "closed")), (None, None));
    let include = &offered("completion", "sdBox").unwrap()["additionalTextEdits"][0];
    assert_eq!(include["newText"], "#include <sdf>\n");
    assert_eq!(
        offered("modules", "sdf/shapes2d").unwrap()["textEdit"]["range"]["start"]["character"],
        10
    );

    let defined = |name: &str| {
        let start = &answers[name]["range"]["start"];
        let file = answers[name]["uri"].as_str().unwrap().rsplit('/').next().unwrap();
        (file, start["line"].as_u64().unwrap() as usize, start["character"].as_u64().unwrap())
    };
    assert_eq!(defined("own_definition"), ("shapes.glsl", 1, 6));
    assert_eq!(defined("local_definition"), ("main.glsl", 3, 28));
    assert_eq!(defined("include_definition"), ("shapes.glsl", 0, 0));
    let part = folder.read(".cache/fraglab/library/sdf/shapes3d.glsl");
    assert_has(part.lines().nth(defined("library_definition").1).unwrap(), "float sdTorus(");
}
