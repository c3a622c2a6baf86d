use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use fraglab::compile::{Compiler, InProcess, Lens, Outcome};
use fraglab::diagnostic::Report;
use fraglab::dialect::{Code, Options};
use fraglab::gpu::Gpu;
use fraglab::live::Loaded;
use fraglab::program::{Build, Builder};
use fraglab::render::{Frame, Prepared, Preparer, Renderer, Size};
use image::RgbaImage;

pub use crate::running::Running;

pub type Rgb = [u8; 3];
pub const BLACK: Rgb = [0, 0, 0];
pub const RED: Rgb = [255, 0, 0];
pub const GREEN: Rgb = [0, 255, 0];
pub const BLUE: Rgb = [0, 0, 255];
pub const WHITE: Rgb = [255, 255, 255];

/// How long anything may take before it counts as never happening.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub fn trial(name: String, test: impl FnOnce() + Send + 'static) -> libtest_mimic::Trial {
    libtest_mimic::Trial::test(name, || {
        test();
        Ok(())
    })
}

/// The built binary. `FRAGLAB` names another, for a suite that was built elsewhere.
pub fn binary() -> PathBuf {
    std::env::var_os("FRAGLAB").map_or(env!("CARGO_BIN_EXE_fraglab").into(), PathBuf::from)
}

/// One for each thread, because a software driver compiles on its one queue.
pub fn gpu() -> &'static Gpu {
    thread_local! {
        static GPU: &'static Gpu =
            Box::leak(Box::new(Gpu::headless().unwrap_or_else(|cause| panic!("{cause}"))));
    }
    GPU.with(|gpu| *gpu)
}

pub fn build(path: &Path) -> Build {
    build_with(path, Options::default())
}

pub fn build_with(path: &Path, options: Options) -> Build {
    Builder::new(options, InProcess).build(path)
}

pub fn prepare(build: Build) -> Prepared {
    let reports: Vec<_> = build.reports.iter().map(Report::to_string).collect();
    Preparer::new(gpu())
        .prepare(build.program.unwrap_or_else(|| panic!("{}", reports.join("\n"))))
        .unwrap()
}

/// What the reloader would send of a build.
pub fn loaded(path: &Path, build: Build) -> Loaded {
    let reports = build.reports.clone();
    Loaded {
        path: path.to_owned(),
        reports,
        prepared: build.program.is_some().then(|| prepare(build)),
    }
}

/// Frame 0 of a small picture at one frame a second, so that times are frame numbers.
pub fn small() -> Frame {
    Frame { rate: 1.0, delta: 1.0, ..Frame::first(Size::new(16, 8).unwrap()) }
}

pub fn draw(prepared: &Prepared, first: &Frame, time: f64) -> RgbaImage {
    let mut renderer = Renderer::new(gpu());
    renderer.draw_at(prepared, first, time).unwrap();
    renderer.picture().unwrap()
}

pub fn picture(path: &Path, time: f64) -> RgbaImage {
    draw(&prepare(build(path)), &small(), time)
}

/// Counts from the top left.
pub fn pixel(picture: &RgbaImage, x: u32, y: u32) -> Rgb {
    let [r, g, b, _] = picture.get_pixel(x, y).0;
    [r, g, b]
}

/// The colour of a picture that has only one.
#[track_caller]
pub fn colour(picture: &RgbaImage) -> Rgb {
    for (x, y, _) in picture.enumerate_pixels() {
        assert_eq!(pixel(picture, x, y), pixel(picture, 0, 0), "the pixel at {x},{y} differs");
    }
    pixel(picture, 0, 0)
}

/// GLSL whose `mainImage` gives `rgb`, an expression of the position `p`.
pub fn painting(rgb: &str) -> String {
    format!("void mainImage(out vec4 c, vec2 p) {{ c = vec4({rgb}, 1); }}\n")
}

pub fn solid([r, g, b]: Rgb) -> String {
    painting(&format!("vec3({r}, {g}, {b}) / 255."))
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// A temporary folder.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("fraglab tést ").tempdir().unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Saves a picture of the given rows, the top one first.
    pub fn write_picture(&self, name: &str, rows: &[&[Rgb]]) {
        let texel = |x, y| image::Rgb(rows[y as usize][x as usize]);
        self.write(name, "");
        image::RgbImage::from_fn(rows[0].len() as u32, rows.len() as u32, texel)
            .save(self.path(name))
            .unwrap();
    }

    pub fn open_picture(&self, name: &str) -> RgbaImage {
        image::open(self.path(name)).unwrap().into_rgba8()
    }

    /// The binary, to be run in this folder, with no display and with its own home.
    pub fn fraglab(&self, arguments: &str) -> Command {
        let mut command = Command::new(binary());
        command.args(arguments.split_whitespace()).current_dir(self.root());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command.env("HOME", self.root());
        command.env("XDG_CACHE_HOME", self.path(".cache")).env("XDG_DATA_HOME", self.path(".data"));
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        finish(&mut self.fraglab(arguments))
    }

    /// Starts the binary, with its standard error going to `.log`.
    pub fn start(&self, command: &mut Command) -> Running {
        Running(command.stderr(std::fs::File::create(self.path(".log")).unwrap()).spawn().unwrap())
    }
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}

/// All that a build reports, as the terminal shows it.
pub fn said(build: &Build) -> String {
    build.reports.iter().map(|report| format!("{report}\n")).collect()
}

/// Compiles in this process, and counts how often.
pub struct Counting(pub Arc<AtomicUsize>);

impl Compiler for Counting {
    fn compile(
        &mut self,
        code: &Code,
        lens: Option<&Lens>,
        is_stale: &dyn Fn() -> bool,
    ) -> Option<Outcome> {
        self.0.fetch_add(1, Ordering::SeqCst);
        InProcess.compile(code, lens, is_stale)
    }
}
