//! The event loop.

use std::path::{Path, PathBuf};
use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::AppError;
use super::input::Input;
use super::overlay::Overlay;
use super::screen::Screen;
use crate::live::{Reloader, Stage, Update};
use crate::output::{self, Existing, WriteError};
use crate::program::Builder;
use crate::render::{Renderer, Size};
use crate::terminal;
use crate::ui::{Command, Panels};

pub struct Settings {
    pub path: PathBuf,
    pub size: Option<Size>,
    pub start_time: f64,
    pub shows_panels: bool,
}

/// Fails if there is no display.
pub fn connect() -> Result<EventLoop<Update>, winit::error::EventLoopError> {
    EventLoop::with_user_event().build()
}

pub fn run(
    event_loop: EventLoop<Update>,
    builder: Builder,
    settings: Settings,
) -> Result<(), AppError> {
    let proxy = event_loop.create_proxy();
    let mut app = App {
        reloader: Reloader::start(&settings.path, builder, move |update| {
            _ = proxy.send_event(update)
        })?,
        stage: Stage::new(settings.start_time),
        panels: Panels::new(settings.path, settings.shows_panels),
        input: Input::default(),
        first_size: settings.size,
        display: None,
        failure: None,
    };
    event_loop.run_app(&mut app)?;
    app.failure.map_or(Ok(()), Err)
}

struct App {
    reloader: Reloader,
    stage: Stage,
    panels: Panels,
    input: Input,
    first_size: Option<Size>,
    display: Option<Display>,
    failure: Option<AppError>,
}

/// All that belongs to one window and device.
struct Display {
    renderer: Renderer,
    overlay: Overlay,
    screen: Screen,
    /// Whether the screen is behind, apart from any animation.
    is_stale: bool,
}

impl App {
    fn redraw(&mut self) {
        let Some(Display { renderer, overlay, screen, is_stale }) = &mut self.display else {
            return;
        };
        let Some(size) = screen.size() else {
            (*is_stale, overlay.due) = (false, None);
            return;
        };
        let Some((texture, view)) = screen.acquire(size) else {
            *is_stale = true;
            return;
        };
        *is_stale = false;
        let density = screen.window.scale_factor();
        if (self.stage.frame().size, self.stage.frame().pixel_density) != (size, density) {
            let frame = self.stage.inputs();
            (frame.size, frame.pixel_density) = (size, density);
        }
        let started = Instant::now();
        if let Err(cause) = self.stage.draw(renderer, started) {
            self.panels.notify(cause.to_string());
        }

        let (gpu, mut commands) = (&screen.gpu, Vec::new());
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let painting = if self.panels.is_needed(&self.stage) {
            Some(overlay.run(&screen.window, gpu, &mut encoder, size, |ctx| {
                commands.extend(self.panels.show(ctx, &self.stage))
            }))
        } else {
            overlay.skip(&screen.window);
            None
        };
        let mut pass = renderer.show(&mut encoder, &view, screen.format()).forget_lifetime();
        painting.inspect(|painting| overlay.paint(&mut pass, painting));
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        screen.present(texture);
        // With no frame left in the queue, a save shows in the very next one.
        if let Err(cause) = gpu.wait() {
            self.panels.notify(cause.to_string());
        }
        self.stage.frame_took(started.elapsed());
        if self.stage.program().is_some() {
            overlay.warm_up(&screen.window, gpu);
        }
        commands.into_iter().for_each(|command| self.obey(command));
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::TogglePause => self.stage.clock.toggle_pause(),
            Command::Restart => self.stage.restart(),
            Command::Screenshot => self.screenshot(),
            Command::TogglePanels => self.panels.are_visible ^= true,
            Command::Show(path) => self.reloader.show(path),
            Command::SetControl(name, value) => _ = self.stage.inputs().values.insert(name, value),
        }
        self.mark_stale();
    }

    fn mark_stale(&mut self) {
        if let Some(display) = &mut self.display {
            display.is_stale = true;
        }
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

    fn notify(&mut self, text: String) {
        terminal::say(&text);
        self.panels.notify(text);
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

impl ApplicationHandler<Update> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_some() {
            return;
        }
        match Screen::open(event_loop, self.first_size) {
            Ok(screen) => {
                self.reloader.use_device(&screen.gpu);
                let overlay = Overlay::new(&screen.window, &screen.gpu, screen.format());
                self.display = Some(Display {
                    renderer: Renderer::new(&screen.gpu),
                    overlay,
                    screen,
                    is_stale: true,
                });
            }
            Err(cause) => {
                self.failure = Some(cause);
                event_loop.exit();
            }
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, update: Update) {
        match update {
            Update::Loaded(loaded) => {
                terminal::loaded(&loaded);
                if let Some(Display { screen, .. }) = &self.display {
                    if self.stage.path.as_ref() != Some(&loaded.path) {
                        screen.window.set_title(&format!(
                            "{} - fraglab",
                            loaded.path.file_name().unwrap_or_default().display()
                        ));
                    }
                    // A save does not wait for the next frame's turn.
                    screen.window.request_redraw();
                }
                self.stage.load(loaded);
            }
            Update::Listing(shaders) => self.stage.listing = Some(shaders),
            Update::Notice(text) => self.notify(text),
        }
        self.mark_stale();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(display) = &mut self.display else { return };
        match event {
            WindowEvent::RedrawRequested => return self.redraw(),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return event_loop.exit(),
            WindowEvent::Occluded(is_hidden) => {
                (display.screen.is_hidden, display.is_stale) = (is_hidden, true)
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                display.is_stale = true
            }
            WindowEvent::Moved(_) => display.screen.find_refresh_rate(),
            _ => {}
        }
        let response = display.overlay.event(&display.screen.window, &event);
        let has_panels = self.panels.is_needed(&self.stage);
        display.is_stale |= has_panels && response.repaint;
        if let Some(command) =
            self.input.handle(&event, has_panels && response.consumed, &mut self.stage)
        {
            self.obey(command);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(Display { overlay, screen, is_stale, .. }) = &self.display else { return };
        let wants_frame = *is_stale || (self.stage.wants_frame() && screen.size().is_some());
        let due = if wants_frame {
            Some(screen.next_frame)
        } else {
            overlay.due.map(|due| due.max(screen.next_frame))
        };
        event_loop.set_control_flow(match due {
            Some(due) if due > Instant::now() => ControlFlow::WaitUntil(due),
            Some(_) => {
                screen.window.request_redraw();
                ControlFlow::Wait
            }
            None => ControlFlow::Wait,
        });
    }

    /// The surface must go while the connection to the display is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.display = None;
    }
}
