//! Where a control's default stands in its file, and how another is spelt there.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use smol_str::SmolStr;

use super::Scalar;
use crate::preprocess::outline;
use crate::preprocess::{Language, Origin, Token, expression_from, is_at};
use crate::source::{Sources, Span};

#[derive(Clone, Debug, PartialEq)]
pub enum Syntax {
    /// With the type's name round more than one component.
    Code(SmolStr),
    Json,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    pub path: PathBuf,
    /// The whole file, as it was read.
    pub text: Arc<str>,
    /// Empty if no default is given, at the place where one would go.
    pub range: Range<usize>,
    syntax: Syntax,
}

impl Written {
    /// `None` inside an export, whose code is escaped.
    pub fn new(sources: &Sources, span: Span, syntax: Syntax) -> Option<Self> {
        let file = Some(&sources[span.file]).filter(|file| file.embedding().is_none())?;
        Some(Self {
            path: file.path().to_owned(),
            text: file.text().clone(),
            range: span.range(),
            syntax,
        })
    }

    /// `None` if a macro has any part in `value`.
    pub fn in_code(sources: &Sources, ty: &Token, value: &[Token]) -> Option<Self> {
        let is_plain = value.iter().all(|token| token.origin == Origin::Written);
        let span = value.first().filter(|_| is_plain)?.span.to(value.last()?.span);
        Self::new(sources, span, Syntax::Code(ty.text.clone()))
    }

    /// The initialiser of a GLSL uniform that is a scalar or a vector.
    pub fn initialiser(sources: &Sources, tokens: &[Token], name: &str) -> Option<Self> {
        let declarations = outline::declarations(tokens, Language::Glsl);
        let found = declarations.iter().find(|it| it.is_global && tokens[it.name].is(name))?;
        let (ty, start) = (&tokens[found.specifiers.end.checked_sub(1)?], found.name + 2);
        let is_simple =
            is_at(tokens, found.name + 1, "=") && !ty.is("]") && !ty.text.starts_with("mat");
        Self::in_code(sources, ty, is_simple.then(|| &tokens[expression_from(tokens, start)])?)
    }

    /// What to put at `range` for `value` to be the default.
    pub fn spell(&self, scalar: Scalar, value: &[f64]) -> String {
        let text = match &self.syntax {
            Syntax::Code(ty) => spell_value(ty, scalar, value),
            Syntax::Json => {
                let scalar = if scalar == Scalar::Uint { Scalar::Int } else { scalar };
                spell_value("", scalar, value).replace('(', "[").replace(')', "]")
            }
        };
        match &self.syntax {
            _ if !self.range.is_empty() => text,
            Syntax::Code(_) => format!(" = {text}"),
            Syntax::Json => format!(" \"DEFAULT\": {text},"),
        }
    }
}

/// A literal of either language, with the type's name round more than one component.
pub fn spell_value(ty: &str, scalar: Scalar, value: &[f64]) -> String {
    let number = |&number: &f64| match scalar {
        // The shortest text that reads back as the same float.
        Scalar::Float => format!("{:?}", number as f32),
        Scalar::Uint => format!("{}u", number as u32),
        Scalar::Int => (number as i64).to_string(),
        Scalar::Bool => (number != 0.0).to_string(),
    };
    let numbers = value.iter().map(number).collect::<Vec<_>>().join(", ");
    if value.len() == 1 { numbers } else { format!("{ty}({numbers})") }
}
