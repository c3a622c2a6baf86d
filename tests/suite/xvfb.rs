//! A private X display whose pixels can be read.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use image::RgbaImage;

use crate::support::{Folder, Running};

pub const WIDTH: u32 = 640;
pub const HEIGHT: u32 = 360;

pub struct Xvfb {
    _server: Running,
    pub display: String,
    frame_buffer: Folder,
}

impl Xvfb {
    pub fn start() -> Self {
        let frame_buffer = Folder::new();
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
        command.arg(frame_buffer.root()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server =
            Running(command.spawn().expect("the window tests need Xvfb: install Debian's `xvfb`"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self { _server: server, display: format!(":{}", number.trim()), frame_buffer }
    }

    /// The screen is an XWD file, which ends with its pixels as blue, green, red and padding.
    pub fn screenshot(&self) -> RgbaImage {
        let file = std::fs::read(self.frame_buffer.path("Xvfb_screen0")).unwrap();
        let (pixels, _) = file[file.len() - (WIDTH * HEIGHT * 4) as usize..].as_chunks();
        RgbaImage::from_raw(
            WIDTH,
            HEIGHT,
            pixels.iter().flat_map(|&[b, g, r, _]| [r, g, b, 255]).collect(),
        )
        .unwrap()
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
