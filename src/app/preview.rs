use std::path::Path;
use std::sync::mpsc;

use super::AppError;
use crate::gpu::Gpu;
use crate::live::rehearsal::Rehearser;
use crate::live::{Reloader, Update};
use crate::output::{self, Existing};
use crate::program::Builder;
use crate::render::{Frame, Prepared, Renderer};
use crate::terminal;

/// Rewrites `png` with the frame at `time` after each good save, until the process is ended.
pub fn run(
    path: &Path,
    builder: Builder,
    rehearser: Rehearser,
    png: &Path,
    first: &Frame,
    time: f64,
) -> Result<(), AppError> {
    let (sender, updates) = mpsc::channel();
    let reloader = Reloader::start(path, builder, Some(super::guards(rehearser)), move |update| {
        _ = sender.send(update)
    })?;
    let open = || {
        Gpu::headless()
            .inspect(|gpu| reloader.use_device(gpu))
            .map(|gpu| (Renderer::new(&gpu), gpu))
    };
    let (mut renderer, mut gpu) = open()?;
    let write = |renderer: &mut Renderer,
                 prepared: &Prepared,
                 probations: Vec<_>|
     -> Result<(), Box<dyn std::error::Error>> {
        renderer.draw_at(prepared, first, time)?;
        drop(probations);
        Ok(output::write_png(png, Existing::Replace, &renderer.picture()?)?)
    };

    while let Ok(update) = updates.recv() {
        // Only the newest of the saves that came during the last drawing is drawn.
        let (mut newest, mut probations) = (None, Vec::new());
        for update in std::iter::once(update).chain(updates.try_iter()) {
            match update {
                Update::Loaded(loaded, probation) => {
                    probations.push(probation);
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
        if let Some(Err(cause)) =
            newest.as_ref().map(|prepared| write(&mut renderer, prepared, probations))
        {
            terminal::error(&*cause);
        }
        if gpu.is_lost() {
            reloader.hold();
            (renderer, gpu) = open()?;
        }
    }
    Ok(())
}
