//! Carrying on after the device or the surface has been lost.

use std::time::{Duration, Instant};

use winit::event_loop::ActiveEventLoop;

use super::{App, Display};
use crate::app::screen::Screen;

/// A second loss this soon is put down to the shader.
const TOO_SOON: Duration = Duration::from_secs(5);

impl App {
    /// Opens the window, or gives the one that is open a new device.
    pub(super) fn open_display(&mut self, event_loop: &ActiveEventLoop) {
        // All of the old surface must be gone before the window can have another.
        let opened = match self.display.take().map(|display| display.screen.window) {
            Some(window) => Screen::on(event_loop, window),
            None => Screen::open(event_loop, self.first_size),
        };
        match opened {
            Ok(screen) => {
                self.reloader.use_device(&screen.gpu);
                self.display = Some(Display::on(screen));
            }
            Err(cause) => {
                self.failure = Some(cause);
                event_loop.exit();
            }
        }
    }

    pub(super) fn recover(&mut self, event_loop: &ActiveEventLoop) {
        self.stop_recording();
        self.stage.forget_device();
        self.panels.forget_device();
        if self.last_loss.replace(Instant::now()).is_some_and(|last| last.elapsed() < TOO_SOON) {
            self.reloader.hold();
        }
        self.open_display(event_loop);
        self.notify("the graphics device was lost, and has been opened again".to_owned());
    }
}
