//! Ways to compile a pass so that it answers questions about itself in place of a colour.
//!
//! Such a shader reads four floats for each pixel, its query, from a buffer, and returns four
//! words. The two uniform words after those of the position are the steps through that buffer from
//! one column to the next, and from one row to the next.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::dialect::Scalar;
use crate::source::Span;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lens {
    /// What is assigned at each [`Site`], or only at those `within` a span.
    ///
    /// A query is a site's index, a number n, and a shift of the position. The answer is the nth
    /// value there, or the last if there are fewer, or how many there are if n is 0. A pixel may
    /// stop once it has its nth value, so one that only serves a derivative must ask for the last.
    Values { within: Option<Span> },
    /// The second float of a query is 1 to look for NaN alone, and 0 for infinities too. The answer
    /// is 1 more than the index of the first site to get one, or 0.
    FirstFault,
    /// Each loop is a site, and a query is its index. The answer is its iterations, how often it
    /// was started, and its longest run.
    Loops,
    /// A query is a shift of a point, and a factor for the offsets of four samples around that.
    /// The answer is the function at each. [`FieldGrid`] gives the point and the offsets.
    Field(FieldFunction),
}

impl Lens {
    /// In place of a site: the colour of the pixel for `Values`, and all loops together for `Loops`.
    pub const WHOLE: f32 = -1.0;
    /// The answer where no value was assigned or the pixel was discarded. No arithmetic gives this NaN.
    pub const NOTHING: [u32; 4] = [0x7fc0_dead; 4];
}

/// A function from a point to a distance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FieldFunction {
    pub name: SmolStr,
    /// Of the point: 2 or 3.
    pub dimensions: usize,
    /// Those after the first are only written by it.
    pub parameters: usize,
    /// The component or member of its result that is the distance, if not the first float.
    pub member: Option<SmolStr>,
}

/// The points of a [`Lens::Field`]. Its words follow the steps through the queries.
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct FieldGrid {
    /// The point of the first pixel.
    pub origin: [f32; 3],
    /// From one column to the next, and from one row to the next.
    pub steps: [[f32; 3]; 2],
    /// Of each sample but the first.
    pub offsets: [[f32; 3]; 3],
}

/// A place in the code that a lens watches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub span: Span,
    /// What is assigned there, or the function that a loop is in.
    pub name: SmolStr,
    pub scalar: Scalar,
    pub components: usize,
}
