//! Recording what the window plays. Time moves by a fixed step, so a slow shader comes out smooth.

use std::path::PathBuf;

use super::App;
use super::commands::numbered_after;
use crate::export::film::{Destination, Recorder, Stock};
use crate::media::Texels;
use crate::output::Existing;
use crate::render::Size;

pub const RATE: u32 = 60;

pub struct Recording {
    recorder: Recorder,
    path: PathBuf,
    size: Size,
    frames: u32,
    /// The number of the last frame that was taken.
    last: Option<u32>,
}

impl App {
    pub(super) fn toggle_recording(&mut self) {
        if self.recording.is_some() {
            return self.stop_recording();
        }
        let (Some(shader), size) = (self.stage.playing_path(), self.stage.frame().size) else {
            return;
        };
        let possible = ["mp4", "webm", "gif"].into_iter().find_map(|extension| {
            let path = numbered_after(shader, extension);
            let destination: Destination = path.to_str()?.parse().ok()?;
            Recorder::check(&destination, size).ok().map(|()| (path, destination))
        });
        let Some((path, destination)) = possible else { return };
        let recorder =
            Recorder::start(destination, Stock { size, rate: RATE.into(), has_alpha: false });
        self.recording = Some(Recording { recorder, path, size, frames: 0, last: None });
        self.stage.clock.fixed_step = Some(1.0 / f64::from(RATE));
    }

    /// Takes the frame that has just been drawn, if it is a new one.
    pub(super) fn record(&mut self) {
        let (Some(recording), Some(display), Some((_, frame))) =
            (&mut self.recording, &mut self.display, self.stage.drawn())
        else {
            return;
        };
        if self.stage.clock.is_paused() || recording.last.replace(frame.index) == Some(frame.index)
        {
            return;
        }
        let picture = display.renderer.picture().ok().filter(|_| frame.size == recording.size);
        let sent = picture.and_then(|it| {
            recording.recorder.frame(recording.frames)?.send(Texels::Bytes(it.into_raw())).ok()
        });
        match sent {
            Some(()) => recording.frames += 1,
            None => self.stop_recording(),
        }
    }

    pub(super) fn stop_recording(&mut self) {
        let Some(Recording { recorder, path, frames, .. }) = self.recording.take() else { return };
        self.stage.clock.fixed_step = None;
        let (seconds, path) =
            (f64::from(frames) / f64::from(RATE), std::path::absolute(&path).unwrap_or(path));
        self.notify(match recorder.finish(Existing::Refuse) {
            Ok(()) if frames == 0 => "nothing was played, so nothing was recorded".to_owned(),
            Ok(()) => format!("saved {seconds:.1} s as {}", path.display()),
            Err(cause) => format!("no recording: {cause}"),
        });
    }
}
