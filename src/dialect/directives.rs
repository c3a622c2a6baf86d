//! VS Code Shader Toy's directives, and those that fraglab adds for what Shadertoy can do.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::assemble::CHANNELS;
use super::channel::Media;
use super::{Control, Dimension, Filter, Sampling, Wrap};
use crate::diagnostic::{Diagnostic, did_you_mean};
use crate::preprocess::{Directive, Kind, Language, STANDARD_DIRECTIVES, Token};
use crate::source::{self, Sources, Span};

const NAMES: [&str; 6] =
    ["iChannel0", "iUniform", "iKeyboard", "iPassOrder", "iSound", "StrictCompatibility"];
const PROPERTIES: [&str; 5] = ["MinFilter", "MagFilter", "WrapMode", "Type", "VFlip"];

pub const DEFAULT_SAMPLING: Sampling = Sampling::new(Filter::Linear, Wrap::Repeat);

/// The values of `::MinFilter`, as the filter within a level and the one between levels.
pub const MIN_FILTERS: [(&str, (Filter, Option<Filter>)); 6] = [
    ("Nearest", (Filter::Nearest, None)),
    ("Linear", (Filter::Linear, None)),
    ("NearestMipMapNearest", (Filter::Nearest, Some(Filter::Nearest))),
    ("NearestMipMapLinear", (Filter::Nearest, Some(Filter::Linear))),
    ("LinearMipMapNearest", (Filter::Linear, Some(Filter::Nearest))),
    ("LinearMipMapLinear", (Filter::Linear, Some(Filter::Linear))),
];
pub const MAG_FILTERS: [(&str, Filter); 2] =
    [("Nearest", Filter::Nearest), ("Linear", Filter::Linear)];
pub const WRAP_MODES: [(&str, Wrap); 3] =
    [("Repeat", Wrap::Repeat), ("Clamp", Wrap::Clamp), ("Mirror", Wrap::Mirror)];
pub const TYPES: [(&str, Dimension); 3] =
    [("Texture2D", Dimension::Flat), ("CubeMap", Dimension::Cube), ("Volume", Dimension::Volume)];
pub const FLIPS: [(&str, bool); 2] = [("true", true), ("false", false)];

#[derive(Clone, Debug)]
pub enum ChannelSource {
    Nothing,
    /// The pass's own previous frame.
    Itself,
    Shader(PathBuf),
    Media(Media),
}

#[derive(Clone, Debug)]
pub struct Channel {
    pub source: ChannelSource,
    pub dimension: Dimension,
    pub sampling: Sampling,
    /// `None` flips all but cubemaps.
    pub flip: Option<bool>,
    pub span: Span,
}

/// What the directives of one pass say.
#[derive(Debug, Default)]
pub struct Setup {
    pub channels: BTreeMap<usize, Channel>,
    pub controls: Vec<Control>,
    pub keyboard: Option<Span>,
    pub pass_order: Vec<(PathBuf, Span)>,
    pub sound: Option<(PathBuf, Span)>,
    /// Whether `mainImage` is the entry point even beside a `main`.
    pub strict: bool,
    pub warnings: Vec<Diagnostic>,
}

impl Setup {
    pub fn read(directives: &[Directive], sources: &Sources) -> Result<Self, Diagnostic> {
        let mut setup = Self::default();
        for directive in directives {
            setup.obey(directive, sources)?;
        }
        Ok(setup)
    }

    fn obey(&mut self, directive: &Directive, sources: &Sources) -> Result<(), Diagnostic> {
        let Directive { name, arguments, span } = directive;
        let folder = sources[span.file].folder();
        let paths = || {
            let paths =
                arguments.iter().filter(|argument| !argument.is(",")).map(
                    |argument| match argument.kind {
                        Kind::Quoted => Ok((shader_path(unquote(argument), folder), argument.span)),
                        _ => Err(argument
                            .error(format!("`#{}` takes paths in double quotes", name.text))),
                    },
                );
            paths.collect::<Result<Vec<_>, _>>()
        };
        let lacks =
            |what: &str| Diagnostic::error(*span, format!("fraglab does not support {what}"));
        match name.text.as_str() {
            "iUniform" => self.controls.push(Control::from_directive(directive, sources)?),
            "iKeyboard" => self.keyboard = Some(*span),
            "iPassOrder" => self.pass_order.extend(paths()?),
            "iSound" => self.sound = paths()?.pop(),
            "StrictCompatibility" => self.strict = true,
            "iVertex" => return Err(lacks("custom vertex shaders")),
            "iFirstPersonControls" => {
                self.warnings.push(Diagnostic::warning(
                    *span,
                    "fraglab has no fly camera, so `iViewMatrix` stays the identity",
                ));
            }
            "pragma" if arguments.first().is_some_and(|what| what.is("glslify")) => {
                return Err(lacks("glslify").help("use `#include`, or run glslify first"));
            }
            "pragma" => {}
            other => match other.strip_prefix("iChannel").and_then(|number| number.parse().ok()) {
                Some(number @ ..CHANNELS) => self.channel(number, directive, sources)?,
                Some(_) => {
                    return Err(
                        name.error(format!("the channels end at `iChannel{}`", CHANNELS - 1))
                    );
                }
                None => {
                    let known = NAMES.into_iter().chain(STANDARD_DIRECTIVES);
                    return Err(name
                        .error(format!("there is no directive `#{other}`"))
                        .maybe_help(did_you_mean(other, known)));
                }
            },
        }
        Ok(())
    }

    fn channel(
        &mut self,
        number: usize,
        directive: &Directive,
        sources: &Sources,
    ) -> Result<(), Diagnostic> {
        let channel = self.channels.entry(number).or_insert(Channel {
            source: ChannelSource::Nothing,
            dimension: Dimension::Flat,
            sampling: DEFAULT_SAMPLING,
            flip: None,
            span: directive.span,
        });
        let file = &sources[directive.span.file];
        let (text, span) = match &directive.arguments[..] {
            [first, second, property, value] if first.is(":") && second.is(":") => {
                return channel.set(property, value);
            }
            [first, ..] if first.kind == Kind::Quoted => (unquote(first), first.span),
            // The old form has no quotes, so its `//` has been taken for a comment.
            [first, ..] if first.is_word() || first.is(".") => {
                let start = first.span.range().start;
                let range = start..file.line_around(start).end;
                (file.text()[range.clone()].trim(), Span::new(first.span.file, range))
            }
            _ => {
                let error = Diagnostic::error(directive.span, "this channel is not understood");
                return Err(error.help("write it like `#iChannel0 \"file://wood.png\"` or `#iChannel0::WrapMode \"Clamp\"`"));
            }
        };
        let path = shader_path(text, file.folder());
        channel.span = span;
        channel.source = match source::extension(&path).as_str() {
            _ if matches!(text, "self" | "file://self" | "buf://self") => ChannelSource::Itself,
            _ if Language::of(&path).is_some() => ChannelSource::Shader(path),
            "dds" => {
                return Err(Diagnostic::error(span, "fraglab does not support DDS pictures")
                    .help("use PNG, JPEG, HDR or EXR"));
            }
            extension => {
                if extension == "bin" {
                    channel.dimension = Dimension::Volume;
                }
                ChannelSource::Media(Media::parse(text, file.folder()))
            }
        };
        Ok(())
    }
}

impl Channel {
    fn set(&mut self, property: &Token, value: &Token) -> Result<(), Diagnostic> {
        match property.text.as_str() {
            "MinFilter" => {
                (self.sampling.minify, self.sampling.mipmaps) = choose(&MIN_FILTERS, value)?
            }
            "MagFilter" => self.sampling.magnify = choose(&MAG_FILTERS, value)?,
            "WrapMode" => self.sampling.wrap = choose(&WRAP_MODES, value)?,
            "Type" => self.dimension = choose(&TYPES, value)?,
            "VFlip" => self.flip = Some(choose(&FLIPS, value)?),
            other => {
                let error = property.error(format!("a channel has no setting `{other}`"));
                return Err(error
                    .help(format!("its settings are {}", PROPERTIES.join(", ")))
                    .maybe_help(did_you_mean(other, PROPERTIES)));
            }
        }
        Ok(())
    }
}

fn choose<T: Copy>(choices: &[(&str, T)], value: &Token) -> Result<T, Diagnostic> {
    let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(unquote(value)));
    chosen.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        value
            .error(format!("this setting cannot be {}", value.text))
            .help(format!("it can be {}", names.join(", ")))
    })
}

fn unquote(token: &Token) -> &str {
    token.text.trim_matches('"')
}

fn shader_path(text: &str, folder: &Path) -> PathBuf {
    folder.join(text.split_once("://").map_or(text, |(_, path)| path).replace('\\', "/"))
}
