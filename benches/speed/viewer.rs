//! A shader viewer on a private screen, judged only by its pixels.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::running::Running;
use crate::xvfb::{HEIGHT, WIDTH, Xvfb};

pub const FRAGLAB: &str = env!("CARGO_BIN_EXE_fraglab");

/// A shader with a patch in the middle, whose colour says which save is on the screen.
pub struct Scene {
    pub text: String,
    pub is_wgsl: bool,
}

impl Scene {
    pub fn read(path: &Path) -> Self {
        Self {
            text: std::fs::read_to_string(path).unwrap(),
            is_wgsl: path.extension().is_some_and(|extension| extension == "wgsl"),
        }
    }

    /// `save` changes one float. `shape` changes the code around it.
    fn edited(&self, save: u32, shape: u32) -> String {
        let red = format!("{:.6} + p.x * 1e-9 * SHAPE", f64::from(level(save)) / 255.0);
        let in_patch = "abs(p.x - 320.0) < 40.0 && abs(p.y - 180.0) < 40.0";
        if !self.is_wgsl {
            let (scene, red) = (
                self.text.replace("void main(", "void scene_main("),
                red.replace("SHAPE", &format!("float({shape})")),
            );
            return format!(
                "#version 100\n{scene}\nvoid main() {{ scene_main(); vec2 p = gl_FragCoord.xy; if ({in_patch}) gl_FragColor = vec4({red}, 0.0, 1.0, 1.0); }}\n"
            );
        }
        let (scene, argument) = match self.text.split_once("@fragment") {
            Some((before, entry)) => (
                format!(
                    "{before}{}",
                    entry.replace("@location(0)", "").replacen("fn main(", "fn scene_main(", 1)
                ),
                "p / iResolution.xy",
            ),
            None => (self.text.replace("fn mainImage(", "fn scene_main("), "p"),
        };
        let red = red.replace("SHAPE", &format!("f32({shape})"));
        format!(
            "{scene}\nfn mainImage(p: vec2f) -> vec4f {{ return select(scene_main({argument}), vec4f({red}, 0, 1, 1), {in_patch}); }}\n"
        )
    }
}

fn level(save: u32) -> u8 {
    (30 + save * 37 % 200) as u8
}

pub struct Viewer<'a> {
    pub process: Running,
    pub screen: Xvfb,
    scene: &'a Scene,
    file: PathBuf,
    saves: u32,
    shape: u32,
    /// From starting the process to its first picture.
    pub launch: Duration,
}

impl<'a> Viewer<'a> {
    /// Starts `peer` on the scene, or else fraglab on all of `folder`.
    pub fn start(scene: &'a Scene, folder: &Path, peer: Option<&Path>) -> Self {
        let (screen, file) =
            (Xvfb::start(), folder.join(if scene.is_wgsl { "scene.wgsl" } else { "scene.frag" }));
        std::fs::write(&file, scene.edited(0, 0)).unwrap();
        let mut command = Command::new(peer.unwrap_or(FRAGLAB.as_ref()));
        match peer {
            // Its cursor would cover the pixel that is watched.
            Some(_) => command
                .arg(&file)
                .args(format!("-x 0 -y 0 -w {WIDTH} -h {HEIGHT} --nocursor").split(' ')),
            None => command.arg(folder).args(["--no-ui", "--size", &format!("{WIDTH}x{HEIGHT}")]),
        };
        command
            .env("DISPLAY", &screen.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("MESA_SHADER_CACHE_DISABLE", "true");
        let start = Instant::now();
        let process = Running(
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let mut viewer =
            Self { process, screen, scene, file, saves: 0, shape: 0, launch: Duration::ZERO };
        viewer.wait_for_patch();
        viewer.launch = start.elapsed();
        viewer
    }

    fn wait(&self, holds: impl Fn() -> bool) {
        let start = Instant::now();
        while !holds() {
            assert!(start.elapsed().as_secs() < 60, "save {} never reached the screen", self.saves);
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn wait_for_patch(&self) {
        self.wait(|| {
            let [r, g, b] = self.screen.pixels(WIDTH / 2, HEIGHT / 2, 1)[0];
            r.abs_diff(level(self.saves)) <= 2 && g <= 2 && b >= 253
        });
    }

    /// Saves a new number, or new code too, and waits until it shows.
    pub fn save(&mut self, is_structural: bool) -> Duration {
        self.saves += 1;
        self.shape += u32::from(is_structural);
        let text = self.scene.edited(self.saves, self.shape);
        crate::time(|| {
            std::fs::write(&self.file, text).unwrap();
            self.wait_for_patch();
        })
    }

    /// Saves a misspelt name, and waits for the red of the word "error".
    pub fn save_error(&mut self) -> Duration {
        let text = self
            .scene
            .edited(self.saves, self.shape)
            .replace("abs(p.x - 320.0)", "abz(p.x - 320.0)");
        let is_red = |[r, g, b]: [u8; 3]| r > 200 && g < 130 && g.abs_diff(b) < 6;
        let shows = || {
            self.screen.pixels(0, 25, 60).windows(3).any(|run| is_red(run[0]) && run[2][0] < 100)
        };
        crate::time(|| {
            std::fs::write(&self.file, text).unwrap();
            self.wait(shows);
        })
    }
}
