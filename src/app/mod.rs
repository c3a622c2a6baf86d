//! The two ways to watch a shader: in a window, or as a PNG that is kept up to date.

mod editor;
mod inbox;
mod input;
mod keys;
mod overlay;
pub mod preview;
mod screen;
pub mod window;

use crate::gpu::GpuError;
use crate::live::Guards;
use crate::live::rehearsal::{Rehearsal, Rehearser};
use crate::output;

#[derive(Debug, thiserror::Error)]
pub enum AppError {
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error("the window could not be opened: {0}")]
    Window(#[from] winit::error::OsError),
    #[error("the window system failed: {0}")]
    EventLoop(#[from] winit::error::EventLoopError),
    #[error("a thread could not be started: {0}")]
    Thread(#[from] std::io::Error),
}

fn guards(rehearser: Rehearser) -> Guards {
    Guards {
        rehearsal: Rehearsal::new(rehearser),
        markers: output::cache_folder().join("starting"),
    }
}
