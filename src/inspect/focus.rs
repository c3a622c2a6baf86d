//! What a window's user has chosen to look at.

use smol_str::SmolStr;

use super::slice::Plane;
use crate::compile::{FieldFunction, Site};
use crate::program::Program;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Probe,
    Cost,
    Field,
}

/// What the probe puts in place of the picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Paint {
    #[default]
    Nothing,
    Faults,
    /// A name, and how many sites of that name come before. Most edits leave both as they are.
    Variable(SmolStr, usize),
}

impl Paint {
    pub fn of_site(sites: &[Site], index: usize) -> Self {
        let name = &sites[index].name;
        Self::Variable(name.clone(), sites[..index].iter().filter(|it| it.name == *name).count())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    pub tool: Tool,
    /// Counted back from the last.
    pub pass: usize,
    /// A texture of that pass, to see on its own.
    pub input: Option<SmolStr>,
    /// Places from 0 to 1, from the bottom left.
    pub hover: Option<[f32; 2]>,
    pub probed: Option<[f32; 2]>,
    pub paint: Paint,
    pub only_loop: Option<usize>,
    pub function: Option<FieldFunction>,
    pub plane: Plane,
    pub shows_gradient: bool,
}

impl Focus {
    pub fn pass_in(&self, program: &Program) -> usize {
        (program.passes.len() - 1).saturating_sub(self.pass)
    }
}
