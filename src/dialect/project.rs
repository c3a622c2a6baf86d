//! The one description that every dialect is turned into.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::export::Credit;
use super::{Control, Formula};
use crate::preprocess::{Language, Token};
use crate::source::{FileId, Span};

/// A shader with its passes, inputs and controls, and all of its text.
#[derive(Clone, Debug, Default)]
pub struct Project {
    pub targets: Vec<Target>,
    /// In drawing order. The last one's target is the picture.
    pub passes: Vec<Pass>,
    /// Code that is compiled for its errors and never run, as a Sound pass is.
    pub unplayed: Vec<Code>,
    pub controls: Vec<Control>,
    /// Whether the picture's alpha means transparency. Most hosts ignore it.
    pub keeps_alpha: bool,
    /// What a Shadertoy export says of itself.
    pub credit: Credit,
}

impl Project {
    pub(super) fn add_target(&mut self, target: Target) -> TargetId {
        self.targets.push(target);
        TargetId(self.targets.len() - 1)
    }
}

/// An index into [`Project::targets`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TargetId(pub usize);

/// What a pass draws into.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// Its contents survive a reload for as long as this stays the same.
    pub name: String,
    pub shape: Shape,
    pub precision: Precision,
    /// Whether it keeps its contents from frame to frame.
    pub persistent: bool,
}

impl Target {
    /// A target of the canvas's size.
    pub fn canvas(name: impl Into<String>, precision: Precision) -> Self {
        let shape = Shape::Flat { width: Formula::CanvasWidth, height: Formula::CanvasHeight };
        Self { name: name.into(), shape, precision, persistent: true }
    }

    /// A target like Shadertoy's Cube A.
    pub fn cube(name: impl Into<String>) -> Self {
        Self { shape: Shape::Cube, ..Self::canvas(name, Precision::Half) }
    }

    pub fn dimension(&self) -> Dimension {
        match self.shape {
            Shape::Flat { .. } => Dimension::Flat,
            Shape::Cube => Dimension::Cube,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Flat { width: Formula, height: Formula },
    Cube,
}

/// How a target stores each of its four channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Precision {
    Byte,
    Half,
    Float,
}

#[derive(Clone, Debug)]
pub struct Pass {
    pub code: Code,
    pub target: TargetId,
    pub inputs: Vec<Input>,
    pub assembly: Assembly,
}

/// How a pass's code was put together, so that it can be written out as one text.
#[derive(Clone, Debug, Default)]
pub struct Assembly {
    /// The pass's own file is last.
    pub files: Vec<FileId>,
    /// Each with the place of its name.
    pub includes: Vec<(Span, FileId)>,
    /// As they would stand after `#define`.
    pub defines: Vec<String>,
    /// How many tokens fraglab put before the author's, and after them.
    pub supplied_before: usize,
    pub supplied_after: usize,
    pub uses_library: bool,
}

/// All that a compiler needs for one pass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Code {
    pub language: Language,
    /// The user's tokens, with what they use of the host and an entry point.
    pub tokens: Vec<Token>,
    /// For WGSL, the library functions that it uses, still in GLSL.
    pub glsl_library: Vec<Token>,
    pub extensions: Vec<SmolStr>,
    /// GLSL ES 1.00 lets a function's body declare a parameter's name again.
    pub bodies_have_own_scope: bool,
    /// Macros and host names that the tokens could have used, for "did you mean".
    pub other_names: Vec<SmolStr>,
    /// The entry point's name: where errors without a better place are reported.
    pub anchor: Span,
}

impl Code {
    /// Equal for two pieces of code that compile alike, wherever their tokens stand.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.language, &self.extensions, self.bodies_have_own_scope).hash(&mut hasher);
        for token in self.tokens.iter().chain(&self.glsl_library) {
            token.text.hash(&mut hasher);
        }
        hasher.finish()
    }
}

/// What a texture of some name reads.
#[derive(Clone, Debug)]
pub struct Input {
    pub name: SmolStr,
    pub feed: Feed,
    pub sampling: Sampling,
    /// Where it was asked for.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Feed {
    /// The latest finished contents of a target.
    Target(TargetId),
    Picture(PictureRequest),
    Keyboard(KeyboardLayout),
    /// Opaque black, as an unbound texture reads in WebGL.
    Black(Dimension),
}

impl Feed {
    pub fn dimension(&self, targets: &[Target]) -> Dimension {
        match self {
            Self::Target(id) => targets[id.0].dimension(),
            Self::Picture(request) => request.dimension,
            Self::Keyboard(_) => Dimension::Flat,
            Self::Black(dimension) => *dimension,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeyboardLayout {
    /// Rows for held, pressed and toggled.
    Shadertoy,
    /// A fourth row for released.
    VsCode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Dimension {
    Flat,
    Cube,
    Volume,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PictureRequest {
    pub content: Content,
    pub dimension: Dimension,
    /// Whether the last row of a file comes first, which makes it upright with v = 0 at the bottom.
    pub flip: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Content {
    /// One file, or a cube's six in the order +X -X +Y -Y +Z -Z.
    Files {
        paths: Vec<PathBuf>,
        /// Shadertoy loads its grey stock pictures into the red channel alone.
        grey_is_red: bool,
    },
    /// Something generated in place of the file of this name.
    StandIn(String),
    Silence(AudioLayout),
}

impl Content {
    /// Of the file that it is, or stands for.
    pub fn file_name(&self) -> String {
        match self {
            Self::Files { paths, .. } => {
                paths[0].file_name().unwrap_or_default().display().to_string()
            }
            Self::StandIn(name) => name.clone(),
            Self::Silence(_) => "sound".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AudioLayout {
    /// Shadertoy's: a row of spectrum, then a row of waveform.
    Both,
    Spectrum,
    Waveform,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Filter {
    Nearest,
    Linear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wrap {
    Clamp,
    Repeat,
    Mirror,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sampling {
    pub minify: Filter,
    pub magnify: Filter,
    /// How mipmaps are blended, if there are any.
    pub mipmaps: Option<Filter>,
    pub wrap: Wrap,
}

impl Sampling {
    pub const fn new(filter: Filter, wrap: Wrap) -> Self {
        Self { minify: filter, magnify: filter, mipmaps: None, wrap }
    }
}
