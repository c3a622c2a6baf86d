//! The hosts whose shaders declare their own textures: the Book of Shaders, glslCanvas and
//! glslViewer, glslsandbox and Bonzomatic. What a texture reads follows from its name.

use std::collections::BTreeSet;

use super::assemble::channel_name;
use super::channel::Media;
use super::formula::Operation;
use super::sniff::Sniff;
use super::{
    AudioLayout, Dimension, Feed, Filter, Formula, Input, Loader, Sampling, Shape, TargetId, Wrap,
};
use crate::diagnostic::Diagnostic;
use crate::preprocess::outline::{self, Role};
use crate::preprocess::{Language, Token, is_at};
use crate::source::{self, Sources, Span};

/// glslViewer's other kinds of pass, by the start of the macro that each is compiled with.
const UNSUPPORTED_PASSES: [(&str, &str); 7] = [
    ("PYRAMID_", "pyramid passes"),
    ("CONVOLUTION_PYRAMID_", "pyramid passes"),
    ("FLOOD_", "flood passes"),
    ("SCENE_BUFFER_", "3D models"),
    ("POSTPROCESSING", "3D models"),
    ("BACKGROUND", "3D models"),
    ("FLOOR", "3D models"),
];

/// A pass that is the same file compiled with a macro defined. They draw in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MacroPass {
    Buffer(u32),
    DoubleBuffer(u32),
}

impl MacroPass {
    /// Those that a file tests for.
    pub fn all_in(sniff: &Sniff) -> BTreeSet<Self> {
        let numbered = |name: &Token, prefix| name.text.strip_prefix(prefix)?.parse().ok();
        let pass = |name| {
            numbered(name, "BUFFER_")
                .map(Self::Buffer)
                .or(numbered(name, "DOUBLE_BUFFER_").map(Self::DoubleBuffer))
        };
        sniff.tested.iter().filter_map(pass).collect()
    }

    pub fn macro_name(self) -> String {
        match self {
            Self::Buffer(number) => format!("BUFFER_{number}"),
            Self::DoubleBuffer(number) => format!("DOUBLE_BUFFER_{number}"),
        }
    }

    pub fn texture_name(self) -> String {
        match self {
            Self::Buffer(number) => format!("u_buffer{number}"),
            Self::DoubleBuffer(number) => format!("u_doubleBuffer{number}"),
        }
    }
}

/// The macros that glslViewer defines, for a file that looks like one of its own.
pub fn defines(sniff: &Sniff) -> &'static [&'static str] {
    if sniff.mentions("u_resolution") {
        &["GLSLVIEWER 352", "MODEL_VERTEX_TEXCOORD v_texcoord"]
    } else {
        &[]
    }
}

/// A texture that a shader declares itself.
pub struct DeclaredTexture<'a> {
    pub name: &'a Token,
    pub dimension: Dimension,
    is_used: bool,
}

impl<'a> DeclaredTexture<'a> {
    pub fn all_in(tokens: &'a [Token], language: Language) -> Result<Vec<Self>, Diagnostic> {
        let mut textures = Vec::new();
        for declaration in outline::declarations(tokens, language) {
            let ty = match language {
                _ if !declaration.is_global || declaration.role != Role::Variable => continue,
                Language::Glsl => tokens.get(declaration.specifiers.end - 1),
                Language::Wgsl => tokens.get(declaration.end + 1),
            };
            let dimension = match ty.map(|ty| ty.text.as_str()) {
                Some("sampler1D" | "sampler2D" | "texture_2d") => Dimension::Flat,
                Some("samplerCube" | "texture_cube") => Dimension::Cube,
                Some("sampler3D" | "texture_3d") => Dimension::Volume,
                _ => continue,
            };
            let name = &tokens[declaration.name];
            let is_used = tokens.iter().filter(|token| token.text == name.text).nth(1).is_some();
            if is_used && is_at(tokens, declaration.name + 1, "[") {
                return Err(name.error("fraglab does not support arrays of textures"));
            }
            textures.push(Self { name, dimension, is_used });
        }
        Ok(textures)
    }

    /// In WebGL, a texture that its host knows nothing of reads the first channel.
    pub fn as_first_channel(&self, inputs: &[Input]) -> Option<Input> {
        let first = inputs.iter().find(|input| input.name == channel_name(0))?;
        (!self.name.text.starts_with("iChannel"))
            .then(|| Input { name: self.name.text.clone(), ..first.clone() })
    }

    /// The first word of a comment after the declaration: a picture's path, or a buffer's size.
    fn comment<'s>(&self, sources: &'s Sources) -> Option<(&'s str, Span)> {
        let (file, after) = (&sources[self.name.span.file], self.name.span.range().end);
        let line_end = file.line_around(after).end;
        let (_, comment) = file.text()[after..line_end].split_once("//")?;
        let start = line_end - comment.trim_start().len();
        let word = comment.split_whitespace().next()?;
        Some((word, Span::new(self.name.span.file, start..start + word.len())))
    }

    /// The size that glslViewer reads from `// 512x512` or `// 0.5`.
    pub fn buffer_shape(&self, sources: &Sources) -> Option<Shape> {
        let (size, _) = self.comment(sources)?;
        let number =
            |text: &str| text.parse().ok().filter(|&number| number > 0.0).map(Formula::Number);
        let scaled = |side| Some(Formula::Apply(Operation::Multiply, vec![side, number(size)?]));
        Some(match size.split_once('x') {
            Some((width, height)) => Shape::Flat { width: number(width)?, height: number(height)? },
            None => Shape::Flat {
                width: scaled(Formula::CanvasWidth)?,
                height: scaled(Formula::CanvasHeight)?,
            },
        })
    }
}

impl Loader<'_> {
    /// The input for a declared texture, in a pass that draws to `own`. `None` leaves it black.
    pub(super) fn conventional_input(
        &mut self,
        texture: &DeclaredTexture,
        own: TargetId,
        buffers: &[(MacroPass, TargetId)],
        channels: &[Input],
    ) -> Result<Option<Input>, Diagnostic> {
        let (name, span, dimension) = (&texture.name.text, texture.name.site(), texture.dimension);
        let mut sampling = Sampling::new(Filter::Linear, Wrap::Repeat);
        let flip = dimension != Dimension::Cube;
        let buffer = buffers.iter().find(|(pass, _)| pass.texture_name() == *name);
        let feed = match name.as_str() {
            _ if let Some(&(_, target)) = buffer => Feed::Target(target),
            _ if self.options.settings.contains_key(name.as_str()) => {
                self.outside_picture(name, dimension, flip, span)?
            }
            _ if let Some((media, span)) = self.picture_in_comment(texture) => {
                self.feed(&media, dimension, flip, span)?
            }
            _ if !texture.is_used && name.starts_with("u_tex") => {
                // Nothing reads it, but its `Resolution` may be divided by.
                self.quietly(|loader| loader.outside_picture(name, dimension, flip, span))?
            }
            _ if !texture.is_used => return Ok(None),
            _ if ["iChannel", "i_channel", "u_buffer", "u_doubleBuffer"]
                .iter()
                .any(|start| name.starts_with(start)) =>
            {
                return Ok(None);
            }
            "backbuffer" | "bb" => {
                sampling = Sampling::new(Filter::Nearest, Wrap::Clamp);
                Feed::Target(own)
            }
            "texPreviousFrame" | "u_backbuffer" => Feed::Target(own),
            "texFFT" | "texFFTSmoothed" | "texFFTIntegrated" => {
                self.silence(name, AudioLayout::Spectrum, span)
            }
            _ if ["u_scene", "u_lightShadowMap", "u_pyramid", "u_flood"]
                .iter()
                .any(|start| name.starts_with(start)) =>
            {
                self.warn(Diagnostic::warning(
                    span,
                    format!(
                        "fraglab has no 3D scene, pyramid or flood passes, so `{name}` is black"
                    ),
                ));
                return Ok(None);
            }
            _ if let Some(input) = texture.as_first_channel(channels) => return Ok(Some(input)),
            // Bonzomatic's pictures, which it does not flip.
            _ if name.starts_with("tex") && name[3..].starts_with(char::is_uppercase) => {
                self.outside_picture(name, dimension, false, span)?
            }
            _ => self.outside_picture(name, dimension, flip, span)?,
        };
        Ok(Some(Input { name: name.clone(), feed, sampling, span }))
    }

    fn picture_in_comment(&mut self, texture: &DeclaredTexture) -> Option<(Media, Span)> {
        let (text, span) = texture.comment(self.sources)?;
        let text = text.split('?').next()?;
        let is_picture = ["png", "jpg", "jpeg", "hdr", "exr"]
            .contains(&source::extension(text.as_ref()).as_str());
        let name = super::channel::file_name(text);
        Some(match Media::parse(text, self.sources[span.file].folder()) {
            media @ Media::Video(_) if text.contains('.') => (media, span),
            _ if !is_picture => return None,
            // A comment may be no more than a remark, so a wrong path in one is no error.
            Media::File(path) if self.find_files(&path, texture.dimension).is_none() => {
                (Media::Stock(name), span)
            }
            media => (media, span),
        })
    }

    /// Says what glslViewer would do with this file that fraglab does not.
    pub(super) fn warn_of_viewer_features(&mut self, sniff: &Sniff, file: source::FileId) {
        if defines(sniff).is_empty() {
            return;
        }
        for name in &sniff.tested {
            if let Some((_, what)) =
                UNSUPPORTED_PASSES.iter().find(|(start, _)| name.text.starts_with(start))
            {
                self.warn(Diagnostic::warning(
                    name.span,
                    format!("fraglab does not support {what}, so this is never drawn"),
                ));
            }
        }
        let vertex = self.sources[file].path().with_extension("vert");
        if self.sources.find([vertex.clone()]).is_some() {
            let message = format!(
                "fraglab does not support custom vertex shaders or 3D models, so {} is ignored",
                vertex.display()
            );
            self.warn(Diagnostic::warning(Span::start_of(file), message));
        }
    }
}
