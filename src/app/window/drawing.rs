//! One frame of the window: the shader, then the panels.

use std::cell::Cell;
use std::time::Instant;

use super::{App, Display, recording};
use crate::render::{RenderError, Size};
use crate::terminal;
use crate::ui::{Side, State};

impl App {
    /// Waits for the next picture of the swap chain, and sizes the frame to fit it.
    fn acquire(&mut self) -> Option<(Size, wgpu::SurfaceTexture, wgpu::TextureView)> {
        let Display { overlay, screen, is_stale, .. } = self.display.as_mut()?;
        let Some(size) = screen.size() else {
            (*is_stale, overlay.due, self.probation) = (false, None, None);
            return None;
        };
        let acquired = screen.acquire(
            size,
            self.recording.as_ref().map(|_| recording::RATE).or(self.panels.view.frame_cap),
        );
        *is_stale = acquired.is_none();
        let pixel_size = self.panels.view.pixel_size;
        let density = screen.window.scale_factor() / f64::from(pixel_size);
        let drawn =
            Size::new(size.width().div_ceil(pixel_size), size.height().div_ceil(pixel_size));
        let drawn = drawn.unwrap_or(size);
        if (self.stage.frame().size, self.stage.frame().pixel_density) != (drawn, density) {
            let frame = self.stage.inputs();
            (frame.size, frame.pixel_density) = (drawn, density);
        }
        acquired.map(|(texture, view)| (size, texture, view))
    }

    /// Draws the newest program, and returns when its frame began.
    fn draw_stage(&mut self) -> Option<Instant> {
        let (started, renderer) = (Instant::now(), &mut self.display.as_mut()?.renderer);
        renderer.time_passes(self.panels.shows(Side::Playback));
        let is_superseded = Cell::new(false);
        let drawn = self.stage.draw(renderer, started, &|| {
            is_superseded.set(self.inbox.has_program());
            is_superseded.get()
        });
        match drawn {
            Ok(()) => {}
            Err(RenderError::Overrun(report)) => terminal::reports(&[*report]),
            Err(cause) => self.panels.notify(cause.to_string()),
        }
        if is_superseded.get() {
            self.receive();
            return self.draw_stage();
        }
        Some(started)
    }

    pub(super) fn redraw(&mut self) {
        let Some((size, texture, view)) = self.acquire() else { return };
        let Some(started) = self.draw_stage() else { return };
        if let Some((_ended, display)) = self.probation.take().zip(self.display.as_ref()) {
            let outcome = display.screen.gpu.wait();
            self.tell_of(outcome);
        }
        self.inspect();
        self.record();
        let Some(Display { renderer, overlay, screen, inspection, is_stale }) = &mut self.display
        else {
            return;
        };
        let (findings, focus) =
            (inspection.as_ref().map(|it| &it.findings), self.panels.focus().cloned());
        let state = State { stage: &self.stage, gallery: self.gallery.as_ref(), findings };
        let (gpu, mut commands) = (&screen.gpu, Vec::new());
        let mut encoder = gpu.encoder();
        let painting = if self.panels.is_needed(&self.stage) {
            Some(overlay.run(&screen.window, gpu, &mut encoder, size, |ctx| {
                commands.extend(self.panels.show(ctx, state))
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
        self.stage.pass_times = renderer.pass_times();
        if self.stage.program().is_some() {
            overlay.warm_up(&screen.window, gpu);
        }
        *is_stale |= self.panels.focus() != focus.as_ref();
        commands.into_iter().for_each(|command| self.obey(command));
        self.browse();
    }
}
