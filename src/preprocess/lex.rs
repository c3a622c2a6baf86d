//! Text to tokens. It never fails: what it does not know becomes a [`Kind::Stray`].

use std::ops::Range;

use smol_str::SmolStr;

use super::{Kind, Language, Origin, Token};
use crate::source::{FileId, Span};

/// Longest first, so that the first match is the right one.
const OPERATORS: [&str; 23] = [
    "<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "^^", "++", "--", "+=", "-=",
    "*=", "/=", "%=", "&=", "|=", "^=", "->", "##",
];

/// A token's kind and place, before it belongs to a file.
#[derive(Clone, Debug)]
pub struct Lexeme {
    pub kind: Kind,
    pub range: Range<usize>,
    /// Whether it is first on its line, where a `#` begins a directive.
    pub starts_line: bool,
}

impl Lexeme {
    /// The lexeme's part of `source`, less any backslash-newline within it.
    pub fn text(&self, source: &str) -> SmolStr {
        let text = &source[self.range.clone()];
        if self.kind == Kind::Word && text.contains('\\') {
            text.chars().filter(|&c| continues_word(c)).collect()
        } else {
            text.into()
        }
    }

    pub fn token(&self, source: &str, file: FileId) -> Token {
        let span = Span::new(file, self.range.clone());
        Token { kind: self.kind, text: self.text(source), span, origin: Origin::Written }
    }
}

/// The lexemes of `source`, without comments and white space.
pub fn lex(source: &str, language: Language) -> impl Iterator<Item = Lexeme> {
    let mut at = 0;
    let mut starts_line = true;
    std::iter::from_fn(move || {
        loop {
            let (piece, length) = next_piece(&source[at..], language)?;
            let range = at..at + length;
            at = range.end;
            match piece {
                Piece::Blank => {}
                Piece::LineEnd => starts_line = true,
                Piece::Token(kind) => {
                    let starts_line = std::mem::take(&mut starts_line);
                    return Some(Lexeme { kind, range, starts_line });
                }
            }
        }
    })
}

/// The tokens of each line that has any, with nothing expanded. A directive's start with `#`.
pub fn lines(source: &str, language: Language, file: FileId) -> Vec<Vec<Token>> {
    let lexemes: Vec<_> = lex(source, language).collect();
    let lines = lexemes.chunk_by(|_, next| !next.starts_line);
    lines.map(|line| line.iter().map(|lexeme| lexeme.token(source, file)).collect()).collect()
}

/// The same, joined, and without the directives.
pub fn code_of(lines: &[Vec<Token>]) -> Vec<Token> {
    lines.iter().filter(|line| !line[0].is("#")).flatten().cloned().collect()
}

/// Tokens for text that fraglab supplies. Errors in them are reported at `cause`.
pub fn generate(text: &str, language: Language, cause: Span) -> Vec<Token> {
    let token = |lexeme: Lexeme| Token {
        kind: lexeme.kind,
        text: lexeme.text(text),
        span: cause,
        origin: Origin::Generated,
    };
    lex(text, language).map(token).collect()
}

enum Piece {
    Blank,
    LineEnd,
    Token(Kind),
}

fn next_piece(rest: &str, language: Language) -> Option<(Piece, usize)> {
    let first = rest.chars().next()?;
    let token = |kind, length| (Piece::Token(kind), length);
    Some(match rest.as_bytes() {
        [b'\n' | b'\r', ..] => (Piece::LineEnd, 1),
        _ if is_blank(first) => (Piece::Blank, first.len_utf8()),
        _ if first.is_alphabetic() || first == '_' => token(Kind::Word, word(rest)),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => token(Kind::Number, number(rest)),
        [b'/', b'/', ..] => (Piece::Blank, line_comment(rest, language)),
        [b'/', b'*', ..] => match block_comment(rest, language) {
            Some(length) => (Piece::Blank, length),
            None => token(Kind::OpenComment, rest.len()),
        },
        [b'\\', ..] => continuation(rest).map_or(token(Kind::Stray, 1), |n| (Piece::Blank, n)),
        [b'"', ..] => match rest[1..].find(['"', '\n', '\r']) {
            Some(end) if rest.as_bytes()[end + 1] == b'"' => token(Kind::Quoted, end + 2),
            _ => token(Kind::Stray, 1),
        },
        [b'(' | b')' | b'[' | b']' | b'{' | b'}' | b',' | b';' | b'.', ..] => {
            token(Kind::Punctuation, 1)
        }
        _ if "+-*/%<>=!&|^~?:@#".contains(first) => {
            let operator = OPERATORS.iter().find(|operator| rest.starts_with(**operator));
            token(Kind::Punctuation, operator.map_or(1, |operator| operator.len()))
        }
        _ => token(Kind::Stray, first.len_utf8()),
    })
}

/// White space, with the invisible characters that come with text pasted from web pages.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\0' | '\u{200b}'..='\u{200f}' | '\u{feff}')
}

fn continues_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn count(rest: &str, accept: impl Fn(char) -> bool) -> usize {
    rest.find(|character| !accept(character)).unwrap_or(rest.len())
}

/// The length of a backslash and the line ending that it cancels.
fn continuation(rest: &str) -> Option<usize> {
    ["\\\r\n", "\\\n", "\\\r"].into_iter().find(|c| rest.starts_with(c)).map(str::len)
}

fn word(rest: &str) -> usize {
    let mut length = count(rest, continues_word);
    while let Some(gap) = continuation(&rest[length..])
        && let more @ 1.. = count(&rest[length + gap..], continues_word)
    {
        length += gap + more;
    }
    length
}

fn number(rest: &str) -> usize {
    let hex = rest.starts_with("0x") || rest.starts_with("0X");
    let (mut at, radix, exponent) = if hex { (2, 16, ['p', 'P']) } else { (0, 10, ['e', 'E']) };
    at += count(&rest[at..], |c| c.is_digit(radix));
    if rest[at..].starts_with('.') {
        at += 1 + count(&rest[at + 1..], |c| c.is_digit(radix));
    }
    if let Some(power) = rest[at..].strip_prefix(exponent)
        && let Some(digits) = power.strip_prefix(['+', '-'])
        && digits.starts_with(|c: char| c.is_ascii_digit())
    {
        at += 2;
    }
    // This takes the exponent's digits as well as any suffix.
    at + count(&rest[at..], |c| c.is_ascii_alphanumeric() || c == '_')
}

fn line_comment(rest: &str, language: Language) -> usize {
    let mut at = 0;
    loop {
        at += count(&rest[at..], |c| !matches!(c, '\n' | '\r' | '\\'));
        if !rest[at..].starts_with('\\') {
            return at;
        }
        at += continuation(&rest[at..]).filter(|_| language == Language::Glsl).unwrap_or(1);
    }
}

/// Block comments nest in WGSL and not in GLSL.
fn block_comment(rest: &str, language: Language) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        match rest.as_bytes().get(at..at + 2)? {
            b"*/" => (at, depth) = (at + 2, depth - 1),
            b"/*" if language == Language::Wgsl => (at, depth) = (at + 2, depth + 1),
            _ => at += 1,
        }
    }
    Some(at)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pieces(source: &str, language: Language) -> String {
        lex(source, language).map(|lexeme| lexeme.text(source)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn numbers_end_where_the_languages_say() {
        assert_eq!(
            pieces("A.5+1e-3f-0x1e+2*1.e2", Language::Glsl),
            "A .5 + 1e-3f - 0x1e + 2 * 1.e2"
        );
    }

    #[test]
    fn comments_follow_each_language() {
        assert_eq!(pieces("a /* /* */ b */ c", Language::Glsl), "a b * / c");
        assert_eq!(pieces("a /* /* */ b */ c", Language::Wgsl), "a c");
        assert_eq!(pieces("a // \\\r\nb\nc", Language::Glsl), "a c");
        assert_eq!(pieces("a // \\\r\nb\nc", Language::Wgsl), "a b c");
    }

    #[test]
    fn a_backslash_joins_a_word_and_pasted_spaces_are_spaces() {
        assert_eq!(pieces("ab\\\ncd\u{a0}e\u{200b}f", Language::Glsl), "abcd e f");
    }
}
