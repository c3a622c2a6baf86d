//! What the panels and the keys ask for.

use std::path::{Path, PathBuf};

use winit::window::{Fullscreen, Window, WindowLevel};

use super::App;
use crate::export::defaults;
use crate::output::{self, Existing, WriteError};
use crate::render::Camera;
use crate::ui::Command;

impl App {
    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::TogglePause => self.stage.clock.toggle_pause(),
            Command::Step => self.stage.step(),
            Command::Seek(time) => self.stage.seek(time),
            Command::SetPace(pace) => self.stage.clock.pace = pace,
            Command::SetView(view) => {
                self.panels.view = view;
                let level =
                    if view.is_on_top { WindowLevel::AlwaysOnTop } else { WindowLevel::Normal };
                self.window().inspect(|window| window.set_window_level(level));
            }
            Command::ToggleFullScreen => {
                self.window().inspect(|window| {
                    window.set_fullscreen(
                        window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)),
                    )
                });
            }
            Command::ResetCamera => self.stage.inputs().camera = Camera::default(),
            Command::ToggleHelp => self.panels.toggle_help(),
            Command::Restart => self.stage.restart(),
            Command::Screenshot => self.screenshot(),
            Command::TogglePanels => self.panels.are_visible ^= true,
            Command::Show(path) => self.reloader.show(path),
            Command::Pin(is_pinned) => self.reloader.pin(is_pinned),
            Command::SetControl(name, value) => {
                let outcome = self.stage.set_control(&name, value);
                self.tell_of(outcome);
            }
            Command::WriteControls => self.write_controls(),
            Command::Edit(path, position) => {
                let outcome = self.editor.open(&path, position);
                self.tell_of(outcome);
            }
        }
        self.mark_stale();
    }

    fn window(&self) -> Option<&Window> {
        self.display.as_ref().map(|display| &*display.screen.window)
    }

    fn screenshot(&mut self) {
        let (Some(display), Some(path)) = (&mut self.display, self.stage.playing_path()) else {
            return;
        };
        let path = &path.to_owned();
        let saved = self
            .stage
            .draw_in_full(&mut display.renderer)
            .and_then(|()| Ok(display.renderer.picture()?))
            .map_err(|cause| cause.to_string());
        let saved = saved
            .and_then(|picture| save_numbered(path, &picture).map_err(|cause| cause.to_string()));
        self.notify(saved.map_or_else(
            |cause| format!("no screenshot: {cause}"),
            |path| format!("saved {}", path.display()),
        ));
    }

    fn write_controls(&mut self) {
        let Some(program) = self.stage.program() else { return };
        self.notify(match defaults::write(program, &self.stage.frame().values) {
            Ok(1) => "wrote 1 value".to_owned(),
            Ok(count) => format!("wrote {count} values"),
            Err(refusal) => format!("not written: {refusal}"),
        });
    }
}

/// Saves in the working folder as `NAME-001.png`, or under the first number that is free.
fn save_numbered(shader: &Path, picture: &image::RgbaImage) -> Result<PathBuf, WriteError> {
    let stem = shader.file_stem().unwrap_or_default().display();
    let mut names = (1..).map(|number| PathBuf::from(format!("{stem}-{number:03}.png")));
    let path = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    output::write_png(&path, Existing::Refuse, picture)?;
    Ok(std::path::absolute(&path).unwrap_or(path))
}
