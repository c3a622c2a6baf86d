//! The event loop.

mod commands;
mod drawing;
mod recording;
mod recovery;
mod tools;

use std::path::PathBuf;
use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::AppError;
use super::editor::Editor;
use super::inbox::Inbox;
use super::input::Input;
use super::overlay::Overlay;
use super::screen::Screen;
use crate::dialect::Options;
use crate::gallery::Gallery;
use crate::inspect::Session;
use crate::live::rehearsal::Rehearser;
use crate::live::{Loaded, Probation, Reloader, Stage, Update};
use crate::program::Builder;
use crate::render::{Renderer, Size};
use crate::ui::Panels;
use crate::{output, terminal};

pub struct Settings {
    pub path: PathBuf,
    pub size: Option<Size>,
    pub start_time: f64,
    pub loop_budget: u32,
    pub shows_panels: bool,
}

/// Fails if there is no display.
pub fn connect() -> Result<EventLoop<()>, winit::error::EventLoopError> {
    EventLoop::new()
}

pub fn run(
    event_loop: EventLoop<()>,
    builder: Builder,
    rehearser: Rehearser,
    settings: Settings,
) -> Result<(), AppError> {
    let (proxy, inbox) = (event_loop.create_proxy(), Inbox::default());
    let mut app = App {
        options: builder.options().clone(),
        rehearser: rehearser.clone(),
        waker: proxy.clone(),
        gallery: None,
        probation: None,
        last_loss: None,
        recording: None,
        in_view: Vec::new(),
        inbox: inbox.clone(),
        reloader: Reloader::start(
            &settings.path,
            builder,
            Some(super::guards(rehearser)),
            move |update| {
                inbox.put(update);
                _ = proxy.send_event(());
            },
        )?,
        stage: Stage::new(settings.start_time)
            .saving_controls_in(output::data_folder().join("controls")),
        editor: Editor::default(),
        panels: Panels::new(settings.path, settings.shows_panels),
        input: Input::default(),
        first_size: settings.size,
        display: None,
        failure: None,
    };
    app.stage.inputs().loop_budget = settings.loop_budget;
    event_loop.run_app(&mut app)?;
    app.failure.map_or(Ok(()), Err)
}

struct App {
    options: Options,
    rehearser: Rehearser,
    waker: EventLoopProxy<()>,
    gallery: Option<Gallery>,
    /// Of the newest program, until it has drawn a frame.
    probation: Option<Probation>,
    last_loss: Option<Instant>,
    recording: Option<recording::Recording>,
    /// The shaders that the gallery was last asked for.
    in_view: Vec<PathBuf>,
    reloader: Reloader,
    inbox: Inbox,
    stage: Stage,
    panels: Panels,
    input: Input,
    editor: Editor,
    first_size: Option<Size>,
    display: Option<Display>,
    failure: Option<AppError>,
}

/// All that belongs to one window and device.
struct Display {
    inspection: Option<Session>,
    renderer: Renderer,
    overlay: Overlay,
    screen: Screen,
    /// Whether the screen is behind, apart from any animation.
    is_stale: bool,
}

impl Display {
    fn on(screen: Screen) -> Self {
        let overlay = Overlay::new(&screen.window, &screen.gpu, screen.format());
        Self {
            inspection: None,
            renderer: Renderer::new(&screen.gpu),
            overlay,
            screen,
            is_stale: true,
        }
    }
}

impl App {
    fn receive(&mut self) {
        for update in self.inbox.take() {
            match update {
                Update::Loaded(loaded, probation) => {
                    self.probation = probation.or(self.probation.take());
                    self.load(*loaded);
                }
                Update::Listing(shaders) => self.stage.listing = Some(shaders),
                Update::Notice(text) => self.notify(text),
            }
            self.mark_stale();
        }
    }

    fn load(&mut self, loaded: Loaded) {
        terminal::loaded(&loaded);
        if let Some(Display { screen, .. }) = &self.display {
            if self.stage.path.as_ref() != Some(&loaded.path) {
                let name = loaded.path.file_name().unwrap_or_default().display();
                screen.window.set_title(&format!("{name} - fraglab"));
            }
            // A save does not wait for the next frame's turn.
            screen.window.request_redraw();
        }
        let outcome = self.stage.load(loaded);
        self.tell_of(outcome);
    }

    fn mark_stale(&mut self) {
        if let Some(display) = &mut self.display {
            display.is_stale = true;
        }
    }

    fn tell_of(&mut self, outcome: Result<(), impl std::error::Error>) {
        if let Err(cause) = outcome {
            self.notify(cause.to_string());
        }
    }

    fn notify(&mut self, text: String) {
        terminal::say(&text);
        self.panels.notify(text);
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            self.open_display(event_loop);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.receive();
        self.mark_stale();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(display) = self.display.as_mut().filter(|it| !it.screen.is_lost()) else { return };
        match event {
            WindowEvent::RedrawRequested => return self.redraw(),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return event_loop.exit(),
            WindowEvent::Occluded(is_hidden) => {
                (display.screen.is_hidden, display.is_stale) = (is_hidden, true)
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                display.is_stale = true
            }
            WindowEvent::DroppedFile(path) => return self.take_dropped(path),
            WindowEvent::Moved(_) => display.screen.find_refresh_rate(),
            _ => {}
        }
        let response = display.overlay.event(&display.screen.window, &event);
        let has_panels = self.panels.is_needed(&self.stage);
        display.is_stale |= has_panels && response.repaint;
        let is_pointer =
            matches!(event, WindowEvent::MouseInput { .. } | WindowEvent::MouseWheel { .. });
        let is_taken =
            (has_panels && response.consumed) || (is_pointer && self.panels.take_pointer());
        let size = display.screen.window.inner_size();
        if let Some(command) = self.input.handle(&event, is_taken, size, &mut self.stage) {
            self.obey(command);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.as_ref().is_some_and(|display| display.screen.is_lost()) {
            self.recover(event_loop);
        }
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
        self.stop_recording();
        self.display = None;
    }
}
