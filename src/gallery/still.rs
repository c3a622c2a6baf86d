//! The process that draws one thumbnail. It has a device of its own and the lowest priority, so
//! neither the driver's compile nor a crash touches the shader on show.

use std::error::Error;
use std::io;
use std::path::PathBuf;

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use serde::{Deserialize, Serialize};

use crate::compile::InProcess;
use crate::dialect::Options;
use crate::errand;
use crate::gpu::Gpu;
use crate::output::{self, Existing};
use crate::program::Builder;
use crate::render::{Frame, Preparer, Renderer, Size};

/// The argument that makes the fraglab binary [`serve`].
pub const COMMAND: &str = "--draw-thumbnail";
pub const SIZE: [u32; 2] = [128, 72];
/// A thumbnail that moves is this many frames, one below another.
const FRAMES: u32 = 12;
pub const RATE: f64 = 10.0;
/// Many shaders fade in, or start from empty buffers.
const FIRST_FRAME: u32 = 20;

#[derive(Deserialize, Serialize)]
pub struct Request {
    pub shader: PathBuf,
    pub options: Options,
    pub jpeg: PathBuf,
}

pub fn serve() -> Result<(), Box<dyn Error>> {
    // Threads inherit it, so it comes first.
    #[cfg(unix)]
    rustix::process::nice(19)?;
    let Request { shader, options, jpeg } = errand::accept()?;
    let program = Builder::new(options, InProcess).build(&shader).into_result()?;
    let (gpu, frames) = (Gpu::headless()?, if program.is_animated() { FRAMES } else { 1 });
    let (prepared, mut renderer) = (Preparer::new(&gpu).prepare(program)?, Renderer::new(&gpu));
    let first =
        Frame { rate: RATE, ..Frame::first(Size::new(SIZE[0], SIZE[1]).unwrap_or(Size::PIXEL)) };
    renderer.run_up_to(&prepared, &first, FIRST_FRAME)?;
    let mut bytes = Vec::new();
    for index in FIRST_FRAME..FIRST_FRAME + frames {
        renderer.draw(&prepared, &first.number(index))?;
        renderer.finish(&prepared.program)?;
        bytes.extend(renderer.picture()?.pixels().flat_map(|&image::Rgba([r, g, b, _])| [r, g, b]));
    }
    let strip = RgbImage::from_raw(SIZE[0], SIZE[1] * frames, bytes).unwrap_or_default();
    Ok(output::write(&jpeg, Existing::Replace, |file| {
        strip.write_with_encoder(JpegEncoder::new_with_quality(file, 90)).map_err(io::Error::other)
    })?)
}
