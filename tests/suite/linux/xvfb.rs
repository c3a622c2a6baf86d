//! A private X display whose pixels can be read.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::process::{Command, Stdio};

use crate::running::Running;

pub const WIDTH: u32 = 640;
pub const HEIGHT: u32 = 360;

pub struct Xvfb {
    _server: Running,
    pub display: String,
    frame_buffer: tempfile::TempDir,
}

impl Xvfb {
    pub fn start() -> Self {
        let frame_buffer = tempfile::tempdir().unwrap();
        let mut command = Command::new("Xvfb");
        command.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            &format!("{WIDTH}x{HEIGHT}x24"),
            "-fbdir",
        ]);
        command.arg(frame_buffer.path()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server =
            Running(command.spawn().expect("the window tests need Xvfb: install Debian's `xvfb`"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self { _server: server, display: format!(":{}", number.trim()), frame_buffer }
    }

    /// Red, green and blue for `count` pixels, from one that is counted from the top left.
    pub fn pixels(&self, x: u32, y: u32, count: u32) -> Vec<[u8; 3]> {
        // The screen is an XWD file, which ends with its pixels as blue, green, red and padding.
        let file = std::fs::File::open(self.frame_buffer.path().join("Xvfb_screen0")).unwrap();
        let start = file.metadata().unwrap().len() - u64::from(((HEIGHT - y) * WIDTH - x) * 4);
        let mut bytes = vec![0; count as usize * 4];
        file.read_exact_at(&mut bytes, start).unwrap();
        bytes.as_chunks().0.iter().map(|&[b, g, r, _]| [r, g, b]).collect()
    }

    /// Sends real input.
    pub fn xdotool(&self, arguments: &str) {
        let status = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .status();
        assert!(
            status.expect("the window tests need xdotool: install Debian's `xdotool`").success()
        );
    }
}
