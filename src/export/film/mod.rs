//! Frames as pictures, sequences and videos. Drawing, reading back and encoding all overlap, and
//! a large picture goes through them a strip at a time.

mod destination;
mod ffmpeg;
mod gif;
mod recorder;
mod shoot;
mod stills;

use crate::output::WriteError;
use crate::render::{RenderError, Size};

pub use destination::{Destination, Format};
pub use recorder::Recorder;
pub use shoot::{MOST_SAMPLES, Shoot};

/// The longest side of any output.
pub const MAX_SIDE: u32 = 65_535;
/// The most pixels for a format that is not written a strip at a time.
pub const MAX_WHOLE_PIXELS: usize = 16_384 * 16_384;

#[derive(Debug, thiserror::Error)]
pub enum FilmError {
    #[error("{0} is past the limit of {MAX_SIDE} pixels on a side")]
    TooLong(Size),
    #[error("{0} is past the limit of 16384x16384 for this format; PNG and EXR can be larger")]
    TooLarge(Size),
    #[error(
        "MP4 and WebM need ffmpeg{0}. Install it, or write a GIF or a sequence such as out/%05d.png"
    )]
    NoFfmpeg(String),
    #[error("interrupted{}", kept(.0))]
    Interrupted(Option<std::ops::Range<u32>>),
    #[error("{0}")]
    Render(#[from] RenderError),
    #[error(transparent)]
    Write(#[from] WriteError),
}

fn kept(frames: &Option<std::ops::Range<u32>>) -> String {
    frames.as_ref().map_or(", and nothing was written".to_owned(), |frames| {
        format!("; the frames {frames:?} are kept, and `--frames` can draw the rest")
    })
}

/// What all the frames of one output share.
#[derive(Clone, Copy, Debug)]
pub struct Stock {
    pub size: Size,
    /// Frames a second.
    pub rate: f64,
    pub has_alpha: bool,
}
