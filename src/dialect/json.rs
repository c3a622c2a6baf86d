//! JSON within a source file, with errors and values that know their place.

use serde::Deserialize;

use crate::diagnostic::Diagnostic;
use crate::source::{FileId, Span};

/// A file's text, of which slices are parsed.
#[derive(Clone, Copy)]
pub struct JsonText<'a> {
    pub file: FileId,
    pub text: &'a str,
}

impl<'a> JsonText<'a> {
    /// The span of `part`, which is a slice of this text, as a borrowed `RawValue` is.
    pub fn span_of(self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        Span::new(self.file, start..start + part.len())
    }

    /// Parses `part`, a slice of this text. `what` says what it was meant to be.
    pub fn parse<T: Deserialize<'a>>(self, part: &'a str, what: &str) -> Result<T, Diagnostic> {
        serde_json::from_str(part).map_err(|error| {
            let line_start: usize =
                part.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
            let at = part.floor_char_boundary(line_start + error.column().saturating_sub(1));
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            // A pasted space or quote looks like the one that is wanted.
            let stray = part[at..].chars().next().filter(|it| error.is_syntax() && !it.is_ascii());
            let stray =
                stray.map_or(String::new(), |it| format!(", not `{it}` (U+{:04X})", u32::from(it)));
            Diagnostic::error(
                self.span_of(&part[at..at]),
                format!("this is not {what}: {cause}{stray}"),
            )
        })
    }
}

/// Reads the ways that hosts write a flag: `true`, `"true"` or `1`.
pub fn is_set(value: &serde_json::Value) -> bool {
    value == true
        || value.as_str().is_some_and(|text| text.eq_ignore_ascii_case("true") || text == "1")
        || value.as_f64().is_some_and(|number| number != 0.0)
}
