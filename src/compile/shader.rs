use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::Site;
use crate::dialect::{Dimension, Scalar};
use crate::preprocess::Token;

/// One validated pass. Whatever language and dialect it came from, it has one fragment entry
/// point that takes the position and returns a colour, and one bind group.
///
/// Binding 0 is a uniform buffer of [`words`](Self::words) tightly packed 32-bit values. The
/// first four are floats, a scale and an offset for the position: for drawing with fewer pixels, or
/// only a part.
///
/// Every loop in it ends.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Shader {
    pub module: naga::Module,
    /// A multiple of four, and never 0.
    pub words: usize,
    /// Only those that the shader uses, here and below.
    pub uniforms: Vec<UniformSlot>,
    pub varyings: Vec<VaryingSlot>,
    pub textures: Vec<TextureSlot>,
    pub samplers: Vec<SamplerSlot>,
    /// The binding and the contents of a read-only buffer of its large constant arrays.
    pub tables: Option<(u32, Vec<u32>)>,
    /// The binding of the [`planes`](crate::dialect::planes), if it uses them.
    pub planes: Option<u32>,
    /// The binding of a word that holds the budget of iterations or an [`Overrun`], unless its
    /// loops are all known to be short.
    pub budget: Option<u32>,
    /// For one pixel, or `u64::MAX` if only the budget bounds them.
    pub most_iterations: u64,
    /// Whether a driver may take long to compile it, or not survive that.
    pub is_heavy: bool,
    /// The binding of the queries, if it was compiled through a [`Lens`](super::Lens).
    pub queries: Option<u32>,
    pub sites: Vec<Site>,
    /// Whether it takes a derivative by name.
    pub has_derivatives: bool,
    /// Whether it leaves the level of any texture to the derivatives of the coordinates.
    pub has_implicit_levels: bool,
    /// Whether it reads any texture by texel, or asks for one's size.
    pub fetches_texels: bool,
    /// Whether a pixel can keep what its target held before.
    pub discards: bool,
}

impl Shader {
    /// The module to give to a driver.
    pub fn module_for(&self, is_software: bool) -> naga::Module {
        let mut module = self.module.clone();
        if is_software {
            super::ir::veil::lower(&mut module);
        }
        module
    }
}

/// What a shader leaves in place of its budget when a loop has not ended by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overrun {
    /// Which of the code's [`loop_keywords`] is to blame, if any one is.
    pub culprit: Option<usize>,
    /// Whether the driver ended it before the budget could.
    pub is_cut_short: bool,
}

impl Overrun {
    pub(super) const SPENT: i32 = 1 << 31;
    pub(super) const CUT_SHORT: i32 = 3 << 30;

    pub fn from_word(word: i32) -> Option<Self> {
        (word < 0).then(|| Self {
            culprit: ((word & !Self::CUT_SHORT) as usize).checked_sub(1),
            is_cut_short: word & Self::CUT_SHORT == Self::CUT_SHORT,
        })
    }
}

/// The indices of the words that loops begin with. A shader is kept for any code with the same
/// words, so it names a loop by its place among these and not by a span.
pub fn loop_keywords(tokens: &[Token]) -> impl Iterator<Item = usize> {
    (0..tokens.len()).filter(|&at| tokens[at].is_any(&["for", "while", "do", "loop"]))
}

/// A scalar or a vector, or `elements` of them: an array, or the columns of a matrix.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UniformSlot {
    /// With dots for the members of a struct.
    pub name: SmolStr,
    pub scalar: Scalar,
    pub components: usize,
    pub elements: usize,
    /// In words.
    pub offset: usize,
    /// What the declaration initialises it to, or zeros.
    pub initial: Vec<f64>,
}

/// A fragment input. Its eight words are a scale and a bias for the pixel's position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VaryingSlot {
    pub name: SmolStr,
    pub offset: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextureSlot {
    pub name: SmolStr,
    pub dimension: Dimension,
    pub binding: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SamplerSlot {
    /// The indices of the textures that it samples. It takes the settings of the first.
    pub textures: Vec<usize>,
    pub binding: u32,
}
