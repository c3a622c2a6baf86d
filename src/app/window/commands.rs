//! What the panels and the keys ask for.

use std::path::{Path, PathBuf};

use winit::window::{Fullscreen, Window, WindowLevel};

use super::App;
use crate::diagnostic::counted;
use crate::dialect::packed::Packed;
use crate::export::defaults;
use crate::gallery::Gallery;
use crate::output::{self, Existing, WriteError};
use crate::program::Program;
use crate::render::Camera;
use crate::ui::Command;
use crate::{dialect, media};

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
            Command::Toggle(side) => self.panels.toggle(side),
            Command::Restart => {
                self.stage.restart();
                // A shader that has been held back is tried.
                self.stage.path.iter().for_each(|path| self.reloader.show(path.clone()));
            }
            Command::ResetDevice => {
                if let Some(display) = &self.display {
                    display.screen.gpu.device.destroy();
                    // The loss is reported when the device is next waited for.
                    _ = display.screen.gpu.wait();
                }
            }
            Command::Screenshot => self.screenshot(),
            Command::ToggleRecording => self.toggle_recording(),
            Command::TogglePanels => self.panels.toggle_all(),
            Command::Show(path) => self.reloader.show(path),
            Command::Pin(is_pinned) => self.reloader.pin(is_pinned),
            Command::CopyExample(example) => {
                self.add_shader(|gallery| gallery.copy_example(&example))
            }
            Command::New(template, language) => {
                self.add_shader(|gallery| gallery.create(template, language))
            }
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

    fn add_shader(&mut self, make: impl FnOnce(&Gallery) -> Result<PathBuf, WriteError>) {
        match self.gallery.as_ref().map(make) {
            Some(Ok(path)) => {
                self.notify(format!(
                    "created {}",
                    std::path::absolute(&path).unwrap_or(path.clone()).display()
                ));
                self.reloader.show(path);
            }
            failed => self.tell_of(failed.transpose().map(drop)),
        }
    }

    pub(super) fn take_dropped(&mut self, path: PathBuf) {
        let name = path.file_name().unwrap_or_default().display().to_string();
        let viewed = self.panels.focus().and_then(|focus| focus.input.as_ref());
        let texture =
            viewed.or(self.stage.program().and_then(Program::texture_for_picture)).cloned();
        match texture {
            _ if dialect::has_shader_extension(&path)
                || matches!(Packed::read(&path), Ok(Some(_))) =>
            {
                self.reloader.show(path)
            }
            _ if !media::has_picture_extension(&path) => {
                self.notify(format!("{name} is not a shader, a Shadertoy export or a picture"))
            }
            None => self.notify(format!("this shader has no texture that is free for {name}")),
            Some(texture) => {
                self.notify(format!("{texture} is {name} until fraglab ends"));
                self.reloader.bind(texture, path);
            }
        }
        self.mark_stale();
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
            Ok(count) => format!("wrote {}", counted(count, "value")),
            Err(refusal) => format!("not written: {refusal}"),
        });
    }
}

/// `NAME-001` in the working folder, or the first number that is free.
pub(super) fn numbered_after(shader: &Path, extension: &str) -> PathBuf {
    let stem = shader.file_stem().unwrap_or_default().display();
    output::first_free(|number| format!("{stem}-{number:03}.{extension}").into())
}

fn save_numbered(shader: &Path, picture: &image::RgbaImage) -> Result<PathBuf, WriteError> {
    let path = numbered_after(shader, "png");
    output::write_png(&path, Existing::Refuse, picture)?;
    Ok(std::path::absolute(&path).unwrap_or(path))
}
