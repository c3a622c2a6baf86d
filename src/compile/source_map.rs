use crate::diagnostic::Diagnostic;
use crate::preprocess::{Language, Token};
use crate::source::Span;

/// The way back from naga's spans to the user's tokens.
///
/// naga's spans are offsets into what it was given: WGSL text, or a SPIR-V binary.
pub struct SourceMap {
    pub language: Language,
    pub tokens: Vec<Token>,
    /// Offsets in rising order, each with the index of the token that starts there.
    pub starts: Vec<(usize, usize)>,
    /// For what has no better place.
    pub anchor: Span,
}

impl SourceMap {
    fn index_at(&self, offset: usize) -> Option<usize> {
        let after = self.starts.partition_point(|&(start, _)| start <= offset);
        Some(self.starts[after.checked_sub(1)?].1).filter(|&index| index < self.tokens.len())
    }

    /// The indices of the first and the last token of `span`.
    pub fn indices(&self, span: naga::Span) -> Option<(usize, usize)> {
        let range = span.to_range()?;
        let first = self.index_at(range.start)?;
        Some((first, self.index_at(range.end.saturating_sub(1))?.max(first)))
    }

    pub fn error(&self, span: naga::Span, message: impl Into<String>) -> Diagnostic {
        match self.indices(span) {
            Some((first, last)) => self.tokens[first].error_through(&self.tokens[last], message),
            None => Diagnostic::error(self.anchor, message),
        }
    }

    /// An error at the first token that spells `name`.
    pub fn error_at_name(&self, name: &str, message: impl Into<String>) -> Diagnostic {
        match self.tokens.iter().find(|token| token.is(name)) {
            Some(token) => token.error(message),
            None => Diagnostic::error(self.anchor, message),
        }
    }
}
