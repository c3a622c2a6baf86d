//! A shader that is ready to draw: compiled, with its pictures decoded and its names bound.

mod bind;
mod builder;
mod exponents;
mod numbers;
mod pictures;
mod wgsl_constants;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::compile::Shader;
use crate::dialect::export::Credit;
use crate::dialect::{
    self, Assembly, Code, Control, Dimension, Filter, HostValue, KeyboardLayout, Options, Sampling,
    Target, TargetId,
};
use crate::media::Picture;
use crate::source::{Sources, Span};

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
    pub text: Arc<Text>,
}

/// What a program was compiled from.
#[derive(Debug)]
pub struct Text {
    pub recipe: Recipe,
    pub sources: Sources,
    pub credit: Credit,
    /// For each pass, here and below.
    pub code: Vec<Code>,
    pub assemblies: Vec<Assembly>,
    pub inputs: Vec<Vec<dialect::Input>>,
}

/// What another process needs to build a program again.
#[derive(Debug, Serialize, Deserialize)]
pub struct Recipe {
    pub path: PathBuf,
    pub options: Options,
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code && self.sources.texts().eq(other.sources.texts())
    }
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
    /// A number in the code, which is being edited.
    Number(f32),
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

    /// Whether a pixel can depend on the others in its block of four.
    pub fn needs_neighbours(&self) -> bool {
        let heeds_level = |Input { sampling, .. }: &Input| {
            sampling.mipmaps.is_some() || sampling.minify != sampling.magnify
        };
        self.shader.has_derivatives
            || (self.shader.has_implicit_levels && self.reads().any(heeds_level))
    }

    pub fn reads_keyboard(&self) -> bool {
        self.reads().any(|input| matches!(input.source, Source::Keyboard(_)))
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
        self.passes.iter().any(Pass::reads_keyboard)
    }

    /// Whether drawing the picture has an effect on any other pass or frame.
    pub fn picture_leaves_trace(&self) -> bool {
        let last = &self.passes[self.passes.len() - 1].shader;
        self.reads().any(|input| input.source == Source::Target(self.output()))
            || last.planes.is_some()
            || (last.discards && self.has_feedback())
    }

    /// What people call a pass: its tab, or its file without the folder.
    pub fn pass_name(&self, pass: usize) -> String {
        let name = std::path::Path::new(&self.targets[self.passes[pass].target.0].name);
        name.file_name().unwrap_or_default().display().to_string()
    }

    /// The flat texture that is most in need of a picture, among those that no pass feeds.
    pub fn texture_for_picture(&self) -> Option<&SmolStr> {
        let is_free = |input: &&Input| match &input.source {
            Source::Picture(picture) => picture.dimension == Dimension::Flat,
            source => *source == Source::Black(Dimension::Flat),
        };
        // A setting is by name, so it holds in every pass.
        let is_free_everywhere =
            |input: &&Input| self.reads().filter(|it| it.name == input.name).all(|it| is_free(&it));
        let free = self.reads().filter(is_free_everywhere);
        Some(
            &free
                .min_by_key(|input| (matches!(input.source, Source::Picture(_)), &input.name))?
                .name,
        )
    }

    pub fn dimension(&self, source: &Source) -> Dimension {
        match source {
            Source::Target(id) => self.targets[id.0].dimension(),
            Source::Picture(picture) => picture.dimension,
            Source::Keyboard(_) => Dimension::Flat,
            Source::Black(dimension) => *dimension,
        }
    }

    /// The picture's entry point, for errors about the program as a whole.
    pub fn anchor(&self) -> Span {
        self.text.code[self.passes.len() - 1].anchor
    }

    pub fn reads_camera(&self) -> bool {
        self.reads_host(|host| matches!(host, HostValue::Orbit | HostValue::Pan))
    }

    /// Whether any loop may fail to end.
    pub fn has_budget(&self) -> bool {
        self.passes.iter().any(|pass| pass.shader.budget.is_some())
    }

    /// Whether a frame can depend on the frames before it.
    pub fn has_feedback(&self) -> bool {
        self.passes.iter().enumerate().any(|(index, pass)| {
            let is_stale = |input: &Input| matches!(input.source, Source::Target(id) if self.passes[..index].iter().all(|earlier| earlier.target != id));
            pass.reads().any(is_stale) || pass.shader.planes.is_some() || (pass.shader.discards && self.passes.len() > 1)
        })
    }

    pub fn reads_host(&self, is_wanted: impl Fn(&HostValue) -> bool) -> bool {
        let mut uniforms = self.passes.iter().flat_map(|pass| &pass.uniforms);
        uniforms.any(|uniform| matches!(uniform, Uniform::Host(host) if is_wanted(host)))
    }

    /// Whether the picture can change while nothing is touched.
    pub fn is_animated(&self) -> bool {
        self.reads_host(HostValue::changes_with_time) || self.has_feedback()
    }

    /// Whether a target can be drawn with fewer pixels, and give only a blurrier picture. It cannot
    /// if it carries anything to a later frame, or if its texels are read one by one.
    pub fn can_scale(&self, id: TargetId) -> bool {
        // Whatever feeds a target that needs all of its pixels needs all of its own.
        let (mut pending, mut seen) = (vec![id], HashSet::from([id]));
        while let Some(id) = pending.pop() {
            if !self.tolerates_blur(id) {
                return false;
            }
            let reads_it = |pass: &&Pass| pass.reads().any(|it| it.source == Source::Target(id));
            let fed = self.passes.iter().filter(reads_it).map(|pass| pass.target);
            pending.extend(fed.filter(|&target| seen.insert(target)));
        }
        true
    }

    /// Whether a target is plain pixels, which each reader blends in the frame that draws them.
    fn tolerates_blur(&self, id: TargetId) -> bool {
        let drawn = self.passes.iter().rposition(|pass| pass.target == id);
        let is_plain = |pass: &Pass| pass.target != id || pass.shader.planes.is_none();
        let is_tolerant = |(index, reader): (usize, &Pass)| {
            let mut reads = reader.reads().filter(|input| input.source == Source::Target(id));
            reads.all(|input| {
                let blends =
                    input.sampling.magnify == Filter::Linear && !reader.shader.fetches_texels;
                Some(index) > drawn && blends
            })
        };
        self.targets[id.0].dimension() == Dimension::Flat
            && self.passes.iter().all(is_plain)
            && self.passes.iter().enumerate().all(is_tolerant)
    }

    /// Whether a control's value is other than the file's default, as the shader sees it.
    pub fn is_changed(&self, control: &Control, values: &Values) -> bool {
        let mut pairs = self.value(control, values).iter().zip(&control.default);
        pairs.any(|(&value, &default)| value as f32 != default as f32)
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
