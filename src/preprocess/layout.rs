//! Tokens as text that a person can read.

use super::{Kind, Language, Token};

/// One statement to a line, indented by its braces.
pub fn layout(tokens: &[Token], language: Language) -> String {
    let (mut text, mut braces, mut brackets) = (String::new(), 0_usize, 0_usize);
    let mut is_tight = true;
    for (at, token) in tokens.iter().enumerate() {
        let previous = at.checked_sub(1).map(|before| &tokens[before]);
        braces = braces.saturating_sub(token.is("}").into());
        // Within the `<>` of a WGSL type, no space is wanted, but none is needed either.
        let is_template = |at: usize| language == Language::Wgsl && opens_template(tokens, at);
        let follows_operand = previous.is_some_and(|it| {
            it.closes()
                || it.kind == Kind::Number
                || (it.is_word() && !it.is_any(&["return", "if", "for", "while", "else", "switch"]))
        });
        let closes_template = token.is(">") && (at.saturating_sub(4)..at).any(is_template);
        let hugs = token.is_any(&[")", "]", ",", ";", "."])
            || (token.is(":") && language == Language::Wgsl)
            || (token.is_any(&["(", "[", "++", "--"])
                && (follows_operand
                    || previous.is_some_and(|it| it.is(">") && language == Language::Wgsl)))
            || is_template(at)
            || closes_template;
        if text.ends_with('\n') {
            text += &"    ".repeat(braces);
        } else if !is_tight && !hugs {
            text.push(' ');
        }
        text += &token.text;

        let is_sign = token.is_any(&["-", "!", "&", "*"]) && !follows_operand;
        // Two signs must not join into one operator.
        let next_is_sign =
            tokens.get(at + 1).is_some_and(|next| next.kind == Kind::Punctuation && !next.opens());
        is_tight =
            token.is_any(&["(", "[", ".", "@"]) || is_template(at) || (is_sign && !next_is_sign);
        braces += usize::from(token.is("{"));
        brackets = (brackets + usize::from(token.is("("))).saturating_sub(token.is(")").into());
        let goes_on =
            tokens.get(at + 1).is_some_and(|next| next.is_any(&["else", ";"]) && token.is("}"));
        let is_member = token.is(",") && language == Language::Wgsl && tokens[0].is("struct");
        if brackets == 0 && !goes_on && (token.is_any(&["{", "}", ";"]) || is_member) {
            text.push('\n');
        }
    }
    text
}

fn opens_template(tokens: &[Token], at: usize) -> bool {
    let is_generic = |name: &str| {
        ["vec", "mat", "texture_"].iter().any(|start| name.starts_with(start))
            || matches!(name, "var" | "ptr" | "array" | "bitcast")
    };
    tokens[at].is("<") && at > 0 && is_generic(&tokens[at - 1].text)
}
