//! A shader that is ready to draw: compiled, with its pictures decoded and its names bound.

mod bind;
mod builder;

use std::collections::HashMap;
use std::sync::Arc;

use smol_str::SmolStr;

use crate::compile::Shader;
use crate::diagnostic::Location;
use crate::dialect::{Control, Dimension, HostValue, KeyboardLayout, Sampling, Target, TargetId};
use crate::media::Picture;

pub use builder::{Build, Builder};

/// The value of each control that is not at its default, by name.
pub type Values = HashMap<SmolStr, Vec<f64>>;

/// All that the renderer needs. It holds nothing of the GPU, so it outlives a lost device.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    pub targets: Vec<Target>,
    /// In drawing order, and never empty. The last one's target is the picture.
    pub passes: Vec<Pass>,
    pub controls: Vec<Control>,
    /// What `--set` gave.
    pub settings: Values,
    pub keeps_alpha: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pass {
    pub shader: Shared<Shader>,
    pub target: TargetId,
    pub inputs: Vec<Input>,
    /// For each of the shader's textures, an index into `inputs`.
    pub textures: Vec<usize>,
    /// For each of the shader's uniforms.
    pub uniforms: Vec<Uniform>,
    /// Its entry point, for errors from the driver.
    pub location: Location,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub name: SmolStr,
    pub source: Source,
    pub sampling: Sampling,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Target(TargetId),
    Picture(Shared<Picture>),
    Keyboard(KeyboardLayout),
    Black(Dimension),
}

/// Where a uniform's value comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Uniform {
    Host(HostValue),
    /// An index into [`Program::controls`].
    Control(usize),
}

/// Something large that caches hand out, and that is compared by identity.
#[derive(Debug)]
pub struct Shared<T>(Arc<T>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> std::ops::Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl Pass {
    /// The inputs that the shader really reads, one for each of its textures.
    pub fn reads(&self) -> impl Iterator<Item = &Input> {
        self.textures.iter().map(|&index| &self.inputs[index])
    }
}

impl Program {
    /// The target that holds the picture.
    pub fn output(&self) -> TargetId {
        self.passes[self.passes.len() - 1].target
    }

    pub fn reads(&self) -> impl Iterator<Item = &Input> {
        self.passes.iter().flat_map(Pass::reads)
    }

    pub fn reads_keyboard(&self) -> bool {
        self.reads().any(|input| matches!(input.source, Source::Keyboard(_)))
    }

    /// Whether a frame can depend on the frames before it.
    pub fn has_feedback(&self) -> bool {
        self.passes.iter().enumerate().any(|(index, pass)| {
            let is_stale = |input: &Input| matches!(input.source, Source::Target(id) if self.passes[..index].iter().all(|earlier| earlier.target != id));
            pass.reads().any(is_stale) || pass.shader.planes.is_some() || (pass.shader.discards && self.passes.len() > 1)
        })
    }

    /// A control's value: from `values`, `--set` or the file, in that order.
    pub fn value<'a>(&'a self, control: &'a Control, values: &'a Values) -> &'a [f64] {
        let fits = |value: &&Vec<f64>| value.len() == control.default.len();
        values
            .get(&control.name)
            .filter(fits)
            .or(self.settings.get(&control.name))
            .unwrap_or(&control.default)
    }
}
