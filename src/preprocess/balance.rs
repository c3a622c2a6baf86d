//! Finds unbalanced brackets and stray characters. Compilers notice these late and far away,
//! and every later stage is simpler for being able to rely on the brackets.

use super::{Kind, Language, Token};
use crate::diagnostic::Diagnostic;
use crate::source::Sources;

/// How deep brackets may nest.
pub const MAX_NESTING: usize = 500;

pub fn check(tokens: &[Token], language: Language, sources: &Sources) -> Result<(), Diagnostic> {
    let mut open: Vec<&Token> = Vec::new();
    let mut blocks = Vec::new();
    for token in tokens {
        check_character(token, language)?;
        if token.opens() {
            if open.len() == MAX_NESTING {
                return Err(
                    token.error(format!("brackets nest deeper than the limit of {MAX_NESTING}"))
                );
            }
            open.push(token);
        } else if token.closes() {
            match open.pop() {
                Some(opener) if partner(opener) == token.text => {
                    blocks.extend(token.is("}").then_some((opener, token)))
                }
                Some(opener) if !opener.is("{") => return Err(unclosed(opener)),
                _ => return Err(token.error(format!("this `{}` has nothing to close", token.text))),
            }
        }
    }
    let Some(&innermost) = open.last() else { return Ok(()) };
    // A missing `}` leaves the outermost block open, but the block that lost it is the first
    // whose closing brace is further left than its own first line.
    let after = |token: &Token| token.site().range().start > innermost.site().range().start;
    let culprit = blocks.iter().find(|(opener, closer)| {
        after(opener) && indentation(closer, sources) < indentation(opener, sources)
    });
    Err(unclosed(culprit.map_or(innermost, |(opener, _)| opener)))
}

fn partner(opener: &Token) -> &'static str {
    match opener.text.as_str() {
        "(" => ")",
        "[" => "]",
        _ => "}",
    }
}

fn unclosed(opener: &Token) -> Diagnostic {
    opener
        .error(format!("this `{}` is never closed", opener.text))
        .help(format!("a `{}` is missing", partner(opener)))
}

fn indentation(token: &Token, sources: &Sources) -> usize {
    let file = &sources[token.site().file];
    let line = &file.text()[file.line_around(token.site().range().start)];
    line.len() - line.trim_start().len()
}

pub(super) fn check_character(token: &Token, language: Language) -> Result<(), Diagnostic> {
    let stray = match token.kind {
        Kind::Stray | Kind::Quoted => token.text.chars().next(),
        Kind::Word if language == Language::Glsl => token.text.chars().find(|c| !c.is_ascii()),
        Kind::Punctuation if token.is("#") => {
            return Err(token.error("a directive must start its own line"));
        }
        _ => None,
    };
    let Some(stray) = stray else { return Ok(()) };
    let (name, help) = match stray {
        '‘' | '’' | '“' | '”' => ("the curly quote", None),
        '−' | '–' | '—' => ("the dash", Some("write a plain `-`")),
        '×' | '·' => ("the sign", Some("write `*`")),
        '\\' => {
            ("the backslash", Some("to continue a line, put nothing after it, not even a space"))
        }
        '\u{fffd}' => ("the character", Some("save the file as UTF-8")),
        _ => ("the character", None),
    };
    let message = format!("{name} `{stray}` (U+{:04X}) cannot be used in code", u32::from(stray));
    Err(token.error(message).maybe_help(help.map(str::to_owned)))
}
