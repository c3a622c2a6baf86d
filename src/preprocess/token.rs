use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::diagnostic::Diagnostic;
use crate::source::{self, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    Glsl,
    Wgsl,
}

impl Language {
    /// The language that a path's extension names, if it names one.
    pub fn of(path: &Path) -> Option<Self> {
        match source::extension(path).as_str() {
            "glsl" | "frag" | "fs" => Some(Self::Glsl),
            "wgsl" => Some(Self::Wgsl),
            _ => None,
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Glsl => "glsl",
            Self::Wgsl => "wgsl",
        }
    }
}

impl std::fmt::Display for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.extension().to_uppercase())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    /// A name or a keyword.
    Word,
    Number,
    Punctuation,
    /// Text in double quotes, which only directives use.
    Quoted,
    /// A character that neither language has.
    Stray,
    /// A `/*` that is never closed.
    OpenComment,
}

/// How a token came to be where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// The user wrote it there.
    Written,
    /// It is from the body of a macro, which was used at this span.
    Macro(Span),
    /// fraglab supplied it. Its span is the user's text that called for it.
    Generated,
}

/// A token of either language. Its span is always in one of the user's files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token {
    pub kind: Kind,
    pub text: SmolStr,
    pub span: Span,
    pub origin: Origin,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.contains(&self.text.as_str())
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    /// The value of a decimal 32-bit float literal. That includes `1f`, as in WGSL and on NVIDIA's GLSL.
    pub fn float(&self) -> Option<f32> {
        let is_float = self.kind == Kind::Number && self.text.contains(['.', 'e', 'E', 'f', 'F']);
        self.text.strip_suffix(['f', 'F']).unwrap_or(&self.text).parse().ok().filter(|_| is_float)
    }

    pub fn opens(&self) -> bool {
        matches!(self.text.as_str(), "(" | "[" | "{")
    }

    pub fn closes(&self) -> bool {
        matches!(self.text.as_str(), ")" | "]" | "}")
    }

    /// Where the token stands in the flow of the program: at the macro's use, if it is from one.
    pub fn site(&self) -> Span {
        match self.origin {
            Origin::Macro(site) => site,
            Origin::Written | Origin::Generated => self.span,
        }
    }

    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        let error = Diagnostic::error(self.span, message);
        match self.origin {
            Origin::Macro(site) => error.note(site, "the macro is used here"),
            Origin::Written | Origin::Generated => error,
        }
    }

    /// An error that underlines from this token to `last`.
    pub fn error_through(&self, last: &Self, message: impl Into<String>) -> Diagnostic {
        if self.origin == last.origin {
            Diagnostic { span: self.span.to(last.span), ..self.error(message) }
        } else {
            Diagnostic::error(self.site().to(last.site()), message)
        }
    }
}

/// Whether `tokens` has `text` at `index`.
pub fn is_at(tokens: &[Token], index: usize, text: &str) -> bool {
    tokens.get(index).is_some_and(|token| token.is(text))
}

/// The index of the bracket that closes the one at `open`, or of the last token if none does.
pub fn closer(tokens: &[Token], open: usize) -> usize {
    let mut depth = 0;
    let length = tokens.iter().skip(open).position(|token| {
        depth += i32::from(token.opens()) - i32::from(token.closes());
        depth <= 0
    });
    length.map_or(tokens.len() - 1, |length| open + length)
}

/// What is between the bracket at `open` and its [`closer`].
pub fn enclosed(tokens: &[Token], open: usize) -> &[Token] {
    tokens.get(open + 1..closer(tokens, open)).unwrap_or_default()
}

/// The whole of the expression that starts at `start`.
pub fn expression_from(tokens: &[Token], start: usize) -> Range<usize> {
    let mut end = start;
    while let Some(token) =
        tokens.get(end).filter(|token| !token.closes() && !token.is_any(&[",", ";"]))
    {
        end = if token.opens() { closer(tokens, end) } else { end } + 1;
    }
    start..end
}

/// Splits a list at its own commas, and not at those in brackets within it.
pub fn split_commas(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    let mut depth = 0;
    let parts = tokens.split(move |token| {
        depth += i32::from(token.opens()) - i32::from(token.closes());
        depth == 0 && token.is(",")
    });
    parts.filter(|part| !part.is_empty())
}

/// A short run of tokens, such as a signature, with the spaces that a person would write.
pub fn spell(tokens: &[Token]) -> String {
    let mut text = String::new();
    for (at, token) in tokens.iter().enumerate() {
        let is_tight =
            at == 0 || tokens[at - 1].opens() || token.opens() || token.closes() || token.is(",");
        text.extend([if is_tight { "" } else { " " }, &token.text]);
    }
    text
}
