//! fraglab's benchmarks, on Linux. `docs/performance.md` has the method and the figures.

#![expect(
    clippy::unwrap_used,
    clippy::print_stdout,
    reason = "it is a report, and stops on any surprise"
)]

mod growth;
mod latency;
mod lenses;
mod resources;
#[path = "../../tests/suite/running.rs"]
mod running;
mod viewer;
#[path = "../../tests/suite/linux/xvfb.rs"]
mod xvfb;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use fraglab::compile::InProcess;
use fraglab::dialect::Options;
use fraglab::gpu::Gpu;
use fraglab::program::Builder;
use fraglab::render::{Bands, Frame, Preparer, Renderer, Size};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Section {
    /// Launch, saves and errors, from outside
    Latency,
    /// The time of a frame, with no window
    Frames,
    /// What `#include <sdf>` adds to a reload
    Library,
    /// Idle CPU, and memory over many reloads
    Resources,
    /// Many files, a long shader, a large tree
    Growth,
    /// The probe, and evaluating and meshing a field
    Lenses,
}

#[derive(Parser)]
struct Arguments {
    /// One-pass shaders to time
    #[arg(default_values = ["benches/scenes/light.frag", "benches/scenes/marched.frag", "templates/blank.wgsl", "templates/raymarcher.wgsl"])]
    scenes: Vec<PathBuf>,
    /// A glslViewer binary, to time beside fraglab on the scenes that it can run
    #[arg(long)]
    peer: Option<PathBuf>,
    /// Run only these sections
    #[arg(long, value_delimiter = ',')]
    only: Vec<Section>,
    #[arg(long, default_value = "640x360")]
    frame_size: Size,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let Arguments { scenes, peer, only, frame_size, .. } = Arguments::parse();
    for section in
        Section::value_variants().iter().filter(|section| only.is_empty() || only.contains(section))
    {
        match section {
            Section::Latency => latency::run(&scenes, peer.as_deref()),
            Section::Frames => frames(&scenes, frame_size),
            Section::Library => library(),
            Section::Resources => resources::run(),
            Section::Lenses => lenses::run(&scenes, frame_size),
            Section::Growth => growth::run(),
        }
    }
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn median_millis(times: impl IntoIterator<Item = Duration>) -> f64 {
    let mut times: Vec<_> = times.into_iter().collect();
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e3
}

fn frames(scenes: &[PathBuf], size: Size) {
    let gpu = Gpu::headless().unwrap();
    println!(
        "\nFrame time at {size} on {}, median ms: whole, and in bands",
        gpu.adapter.get_info().name
    );
    for scene in scenes {
        let program = Builder::new(Options::default(), InProcess).build(scene).program.unwrap();
        let (prepared, mut renderer) =
            (Preparer::new(&gpu).prepare(program).unwrap(), Renderer::new(&gpu));
        let mut measure = |count| {
            let (first, start) = (Frame::first(size), Instant::now());
            let is_due = |frame: &Frame| frame.index < 4 || start.elapsed().as_secs() < 2;
            let times = (0..=30).map(|index| first.number(index)).take_while(is_due).map(|frame| {
                // So that passes which do not change are timed too.
                renderer.forget_what_was_drawn();
                let bands = Bands { count, ..Bands::WHOLE };
                time(|| {
                    renderer.draw_in_bands(&prepared, &frame, &bands).unwrap();
                    renderer.finish(&prepared.program).unwrap();
                })
            });
            median_millis(times.skip(1))
        };
        let whole = measure(1);
        let count = Bands::count_for(Duration::from_secs_f64(whole / 1e3));
        let banded = if count > 1 { measure(count) } else { whole };
        println!("{whole:10.3} {banded:10.3}  {}", scene.display());
    }
}

/// Times a structural edit, from the file to the compiled program, with and without the include.
fn library() {
    println!(
        "\nA reload's build, median ms: without the library, with it unused, and calling three functions"
    );
    let folder = tempfile::tempdir().unwrap();
    let mut builder = Builder::new(Options::default(), InProcess);
    for (name, template) in [
        ("a.glsl", "void mainImage(out vec4 c, vec2 p) { c = vec4(VALUE); }"),
        ("a.wgsl", "fn mainImage(p: vec2f) -> vec4f { return vec4f(VALUE); }"),
    ] {
        let path = folder.path().join(name);
        let calls = "opSmoothUnion(sdSphere(p.xyx, 1.0), sdBox(p.xyy, p.xxy), 0.1)";
        let [none, unused, used] =
            [("", "p.x"), ("#include <sdf>", "p.y"), ("#include <sdf>", calls)].map(
                |(include, value)| {
                    median_millis((0..100).map(|edit| {
                        std::fs::write(
                            &path,
                            format!(
                                "{include}\n{}",
                                template.replace("VALUE", &format!("{value} + {edit}.0"))
                            ),
                        )
                        .unwrap();
                        time(|| assert!(builder.build(&path).program.is_some()))
                    }))
                },
            );
        println!("{none:10.2} {unused:6.2} {used:6.2}  {name}");
    }
}
