//! Looking inside a shader without editing it: its values, its loops and its distance fields.
//!
//! Each question is put to one pass, compiled through a [`Lens`](crate::compile::Lens), about the
//! frame that was drawn last. [`Inspector`] does that without a window, and [`Session`] in one.

pub mod cost;
mod cubes;
mod field;
mod findings;
mod focus;
mod functions;
mod inspector;
mod lenses;
pub mod mesh;
mod mounter;
pub mod palette;
pub mod probe;
mod session;
pub mod slice;

use crate::diagnostic::Report;
use crate::gpu::GpuError;
use crate::render::{Aside, Frame, Question, Region, RenderError, Renderer, Size};

pub use field::Field;
pub use findings::Findings;
pub use focus::{Focus, Paint, Tool};
pub use functions::{Candidate, candidates};
pub use inspector::Inspector;
pub use lenses::Lenses;
pub use session::Session;

#[derive(Debug, thiserror::Error)]
pub enum InspectError {
    /// The shader does not compile, as it is or through a lens.
    #[error("{0}")]
    Shader(#[from] Box<Report>),
    #[error("{0}")]
    Render(#[from] RenderError),
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error("there is no pass `{0}`; this shader has {list}", list = .1.join(", "))]
    NoPass(String, Vec<String>),
    #[error("the pixel {x},{y} is outside the picture, which is {1}", x = .0[0], y = .0[1])]
    Outside([u32; 2], Size),
    #[error("this pass has no line {0}")]
    NoLine(String),
    #[error("the surface has more than {} million triangles; lower the resolution", mesh::MOST_TRIANGLES / 1_000_000)]
    TooManyTriangles,
}

/// A pass under a lens, and the frame to ask about.
pub struct Subject<'a> {
    pub renderer: &'a mut Renderer,
    pub aside: &'a Aside,
    pub frame: &'a Frame,
}

impl Subject<'_> {
    /// Of what the pass draws into.
    pub fn size(&self) -> Size {
        self.renderer.size_of_pass(&self.aside.program, self.aside.pass)
    }

    fn ask(&mut self, region: Region, queries: &[[f32; 4]]) -> Result<Vec<[u32; 4]>, RenderError> {
        self.renderer.ask(self.aside, self.frame, Question { region, queries, grid: None })
    }

    /// Asks one thing of the whole picture, drawn with at most about so many pixels.
    fn survey(&mut self, query: [f32; 2], pixels: usize) -> Result<Survey, RenderError> {
        let size = self.size().reduced_to(pixels);
        let answers =
            self.ask(Region::covering(self.size(), size), &[[query[0], query[1], 0.0, 0.0]])?;
        Ok(Survey { size, answers })
    }
}

struct Survey {
    size: Size,
    /// Bottom row first.
    answers: Vec<[u32; 4]>,
}

/// Lays out a list as the rows of a texture, each `width` long, with `filler` after its end.
fn in_rows(mut queries: Vec<[f32; 4]>, width: u32, filler: [f32; 4]) -> (Size, Vec<[f32; 4]>) {
    let rows = queries.len().div_ceil(width as usize) as u32;
    let size = Size::new(width, rows).unwrap_or(Size::PIXEL);
    queries.resize(size.pixels(), filler);
    (size, queries)
}
