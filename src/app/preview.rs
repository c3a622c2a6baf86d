use std::path::Path;
use std::sync::mpsc;

use super::AppError;
use crate::gpu::Gpu;
use crate::live::{Reloader, Update};
use crate::output::{self, Existing};
use crate::program::Builder;
use crate::render::{Frame, Prepared, Renderer};
use crate::terminal;

/// Rewrites `png` with the frame at `time` after each good save, until the process is ended.
pub fn run(
    path: &Path,
    builder: Builder,
    png: &Path,
    first: &Frame,
    time: f64,
) -> Result<(), AppError> {
    let (sender, updates) = mpsc::channel();
    let reloader = Reloader::start(path, builder, move |update| _ = sender.send(update))?;
    let gpu = Gpu::headless()?;
    reloader.use_device(&gpu);
    let mut renderer = Renderer::new(&gpu);
    let mut write = |prepared: &Prepared| -> Result<(), Box<dyn std::error::Error>> {
        renderer.draw_at(prepared, first, time)?;
        Ok(output::write_png(png, Existing::Replace, &renderer.picture()?)?)
    };

    while let Ok(update) = updates.recv() {
        // Only the newest of the saves that came during the last drawing is drawn.
        let mut newest = None;
        for update in std::iter::once(update).chain(updates.try_iter()) {
            match update {
                Update::Loaded(loaded) => {
                    terminal::loaded(&loaded);
                    newest = loaded.prepared.or(newest);
                }
                Update::Listing(shaders) if shaders.is_empty() => {
                    terminal::say(format_args!("waiting for a shader in {}", path.display()))
                }
                Update::Listing(_) => {}
                Update::Notice(text) => terminal::say(text),
            }
        }
        if let Some(Err(cause)) = newest.as_ref().map(&mut write) {
            terminal::error(&*cause);
        }
    }
    Ok(())
}
