//! Uniforms whose values are the user's to choose.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::written::Syntax;
use super::{Formula, Written};
use crate::diagnostic::{Diagnostic, did_you_mean};
use crate::preprocess::{Directive, Expr, Language, Token, generate, split_commas};
use crate::source::{Sources, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scalar {
    Float,
    Int,
    Uint,
    Bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    /// One number, or one for each component.
    Numbers,
    Colour,
    Menu(Vec<(String, f64)>),
    /// True for one frame after each press.
    Button,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub name: SmolStr,
    pub label: Option<String>,
    pub scalar: Scalar,
    pub widget: Widget,
    /// One value for each component.
    pub default: Vec<f64>,
    /// The least and the greatest value of each component.
    pub range: Option<[Vec<f64>; 2]>,
    pub step: Option<f64>,
    /// `None` if its default cannot be changed in the file.
    pub written: Option<Written>,
}

/// The types of `#iUniform`, by their names in one language.
fn types(language: Language) -> impl Iterator<Item = (&'static str, Scalar, usize)> + Clone {
    let widest = [(Scalar::Float, 4), (Scalar::Int, 4), (Scalar::Uint, 1), (Scalar::Bool, 1)];
    let plain = widest.into_iter().flat_map(move |(scalar, widest)| {
        (1..=widest).map(move |count| (type_name(scalar, count, language), scalar, count))
    });
    plain.chain([("color3", Scalar::Float, 3), ("color4", Scalar::Float, 4)])
}

/// Either language's name will do.
fn type_named(name: &Token) -> Option<(Scalar, usize)> {
    let found = types(Language::Glsl).chain(types(Language::Wgsl)).find(|it| name.is(it.0));
    found.map(|(_, scalar, count)| (scalar, count))
}

/// Empty for more than four components.
pub fn type_name(scalar: Scalar, components: usize, language: Language) -> &'static str {
    let names = match (scalar, language) {
        (Scalar::Float, Language::Glsl) => ["float", "vec2", "vec3", "vec4"],
        (Scalar::Int, Language::Glsl) => ["int", "ivec2", "ivec3", "ivec4"],
        (Scalar::Uint, Language::Glsl) => ["uint", "uvec2", "uvec3", "uvec4"],
        (Scalar::Bool, Language::Glsl) => ["bool", "bvec2", "bvec3", "bvec4"],
        (Scalar::Float, Language::Wgsl) => ["f32", "vec2f", "vec3f", "vec4f"],
        (Scalar::Int, Language::Wgsl) => ["i32", "vec2i", "vec3i", "vec4i"],
        (Scalar::Uint, Language::Wgsl) => ["u32", "vec2u", "vec3u", "vec4u"],
        (Scalar::Bool, Language::Wgsl) => ["bool", "vec2<bool>", "vec3<bool>", "vec4<bool>"],
    };
    names.get(components.wrapping_sub(1)).copied().unwrap_or_default()
}

impl Control {
    pub fn new(name: impl Into<SmolStr>, scalar: Scalar, default: Vec<f64>) -> Self {
        Self {
            name: name.into(),
            label: None,
            scalar,
            widget: Widget::Numbers,
            default,
            range: None,
            step: None,
            written: None,
        }
    }

    /// Reads `#iUniform TYPE NAME = VALUE in { LOW, HIGH } step STEP`. All after the name is optional.
    pub(super) fn from_directive(
        directive: &Directive,
        sources: &Sources,
    ) -> Result<Self, Diagnostic> {
        let usage = "write it like `#iUniform float speed = 1.0 in { 0.0, 4.0 }`";
        let malformed =
            |span| Diagnostic::error(span, "this `#iUniform` is not understood").help(usage);
        let arguments = match &directive.arguments[..] {
            [arguments @ .., last] if last.is(";") => arguments,
            arguments => arguments,
        };
        let [ty, name, rest @ ..] = arguments else { return Err(malformed(directive.span)) };
        let Some((scalar, count)) = type_named(ty) else {
            let names: Vec<_> = types(Language::Glsl).map(|(name, ..)| name).collect();
            let error = ty.error(format!("a control cannot have the type `{}`", ty.text));
            return Err(error
                .help(format!("the types are {}", names.join(", ")))
                .maybe_help(did_you_mean(&ty.text, names)));
        };
        if !name.is_word() {
            return Err(malformed(name.span));
        }

        let mut control = Self::new(name.text.clone(), scalar, vec![0.0; count]);
        if ty.text.starts_with("color") {
            control.widget = Widget::Colour;
        }
        control.written = Written::new(sources, name.site().after(), Syntax::Code(ty.text.clone()));
        let value = |tokens| parse_value(tokens, count, directive.span.after());
        for clause in rest.chunk_by(|_, next| !next.is_any(&["in", "step"])) {
            match clause {
                [word, tokens @ ..] if word.is("=") => {
                    control.default = value(tokens)?;
                    control.written = Written::in_code(sources, ty, tokens);
                }
                [word, tokens @ ..] if word.is("step") => control.step = Some(value(tokens)?[0]),
                [word, open, ends @ .., close]
                    if word.is("in") && open.is("{") && close.is("}") =>
                {
                    let [low, high] = split_commas(ends).collect::<Vec<_>>()[..] else {
                        return Err(malformed(open.span));
                    };
                    control.range = Some([value(low)?, value(high)?]);
                }
                _ => return Err(malformed(clause[0].span)),
            }
        }
        if let Some([low, _]) = control.range.as_ref().filter(|_| !rest[0].is("=")) {
            control.default.clone_from(low);
        }
        Ok(control)
    }

    /// Reads the value in `--set NAME=VALUE`.
    pub fn parse_setting(&self, text: &str, cause: Span) -> Result<Vec<f64>, Diagnostic> {
        if let Widget::Menu(entries) = &self.widget
            && let Some((_, value)) =
                entries.iter().find(|(label, _)| label.eq_ignore_ascii_case(text))
        {
            return Ok(vec![*value]);
        }
        parse_value(&generate(text, Language::Glsl, cause), self.default.len(), cause).map_err(
            |error| {
                Diagnostic::error(cause, format!("`--set {}={text}`: {}", self.name, error.message))
            },
        )
    }

    /// The uniform's declaration, for a control that the shader does not declare itself.
    pub(super) fn declaration(&self, language: Language) -> Option<String> {
        let ty = Some(type_name(self.scalar, self.default.len(), language))
            .filter(|it| !it.is_empty())?;
        Some(match language {
            Language::Glsl => format!("uniform {ty} {};\n", self.name),
            Language::Wgsl => format!("var<uniform> {}: {ty};\n", self.name),
        })
    }
}

/// Reads `count` numbers from `1.5`, `1, 2, 3` or `vec3(1, 2, 3)`. One number stands for all.
fn parse_value(tokens: &[Token], count: usize, end: Span) -> Result<Vec<f64>, Diagnostic> {
    let mut numbers = Vec::new();
    for part in split_commas(tokens) {
        let components = match Expr::parse(part, end)? {
            Expr::Call(name, arguments) if type_named(&name).is_some() => arguments,
            expr => vec![expr],
        };
        for component in &components {
            numbers.push(Formula::new(component, &|_| None)?.evaluate([0.0; 2], &|_| 0.0));
        }
    }
    match numbers[..] {
        [number] => Ok(vec![number; count]),
        _ if numbers.len() == count => Ok(numbers),
        _ => {
            let span =
                tokens.first().map_or(end, |first| first.span.to(tokens[tokens.len() - 1].span));
            Err(Diagnostic::error(
                span,
                format!("this has {} components, and {count} are needed", numbers.len()),
            ))
        }
    }
}
