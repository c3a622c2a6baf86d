use std::path::Path;
use std::process::{Command, Stdio};

use crate::viewer::{FRAGLAB, Scene, Viewer};
use crate::{latency, median_millis, time};

fn check(path: &Path) -> f64 {
    let run = || {
        assert!(
            Command::new(FRAGLAB)
                .arg("check")
                .arg(path)
                .stderr(Stdio::null())
                .status()
                .unwrap()
                .success()
        )
    };
    median_millis((0..3).map(|_| time(run)))
}

/// Shaders that all differ, a hundred to a folder.
fn tree_of(files: usize) -> tempfile::TempDir {
    let (root, text) = (
        tempfile::tempdir().unwrap(),
        std::fs::read_to_string("benches/scenes/marched.frag").unwrap(),
    );
    for number in 0..files {
        let folder = root.path().join((number / 100).to_string());
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(
            folder.join(format!("{number}.frag")),
            text.replace("80", &number.to_string()),
        )
        .unwrap();
    }
    root
}

/// Functions of five lines with constants of their own, all of them called.
fn long_shader(lines: usize, is_wgsl: bool) -> String {
    let function = |n: usize| {
        let signature = if is_wgsl {
            format!("fn wave{n}(x: f32) -> f32")
        } else {
            format!("float wave{n}(float x)")
        };
        format!(
            "{signature} {{\n  {} y = sin(x * {n}.25);\n  return y + {n}.5;\n}}\n",
            if is_wgsl { "let" } else { "float" }
        )
    };
    let functions: String = (0..lines / 5).map(function).collect();
    let calls: String = (0..lines / 5).map(|n| format!("  c.x = wave{n}(c.x);\n")).collect();
    match is_wgsl {
        true => format!(
            "{functions}fn mainImage(p: vec2f) -> vec4f {{ var c = p.xyxy;\n{calls} return c; }}"
        ),
        false => format!("{functions}void mainImage(out vec4 c, vec2 p) {{ c = p.xyxy;\n{calls}}}"),
    }
}

pub fn run() {
    println!("\n`check`, median ms");
    for files in [1, 100, 1000] {
        println!("{:10.1}  {files} files", check(tree_of(files).path()));
    }
    let folder = tempfile::tempdir().unwrap();
    for name in ["long.glsl", "long.wgsl"] {
        for lines in [100, 1000, 10_000, 30_000] {
            std::fs::write(folder.path().join(name), long_shader(lines, name.ends_with("wgsl")))
                .unwrap();
            println!("{:10.1}  {name} of {lines} lines", check(&folder.path().join(name)));
        }
    }

    println!("\nIn a watched tree, ms\n    launch    number structure");
    let scene = Scene::read("benches/scenes/light.frag".as_ref());
    for files in [0, 10_000] {
        let tree = tree_of(files);
        // The newest shader is the one that shows, to the second.
        latency::pause(0);
        let mut viewer = Viewer::start(&scene, tree.path(), None);
        let [number, structure] = [false, true].map(|is_structural| {
            median_millis((0..11).map(|save| (latency::pause(save), viewer.save(is_structural)).1))
        });
        println!(
            "{:10.1}{number:10.1}{structure:10.1}  {files} other shaders",
            median_millis([viewer.launch])
        );
    }
}
