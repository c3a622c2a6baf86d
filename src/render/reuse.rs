//! Remembers what each pass last drew from, so that it is drawn only when that changes.

use super::Keyboard;
use crate::compile::Shader;
use crate::dialect::Sampling;
use crate::program::Shared;

/// All that a pass's result depends on.
#[derive(PartialEq)]
pub struct Ingredients {
    pub shader: Shared<Shader>,
    pub words: Vec<Vec<u32>>,
    /// Each texture that it reads, and the version of its contents.
    pub textures: Vec<(wgpu::TextureView, u64)>,
    pub sampling: Vec<Sampling>,
    pub keyboard: Option<Keyboard>,
}

/// For each pass, its last ingredients and the version of its target that they gave.
#[derive(Default)]
pub struct History(Vec<Option<(Ingredients, u64)>>);

impl History {
    pub fn is_current(&self, pass: usize, ingredients: &Ingredients, target_version: u64) -> bool {
        matches!(self.0.get(pass), Some(Some((last, version))) if last == ingredients && *version == target_version)
    }

    pub fn record(&mut self, pass: usize, ingredients: Ingredients, target_version: u64) {
        self.0.resize_with(self.0.len().max(pass + 1), || None);
        self.0[pass] = Some((ingredients, target_version));
    }
}
