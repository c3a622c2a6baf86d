use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::dialect::{Dimension, Scalar};

/// One validated pass. Whatever language and dialect it came from, it has one fragment entry
/// point that takes the position and returns a colour, and one bind group.
///
/// Binding 0 is a uniform buffer of [`words`](Self::words) tightly packed 32-bit values. The
/// first two are floats that scale the position, for drawing with fewer pixels.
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
    /// Whether it reads any texture by texel, or asks for one's size.
    pub fetches_texels: bool,
    /// Whether a pixel can keep what its target held before.
    pub discards: bool,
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
