//! Makes each of the user's declarations an assignment, so that a lens sees it where it stands.
//! In naga's IR a `let` is only a name, and a constant initialiser moves to its function's start.

use crate::preprocess::{Origin, Token, closer, is_at};

/// `let x = 1;` becomes `var x = 1; x = x;`, and one that begins a `for` moves out in front of it.
pub fn as_assignments(tokens: &[Token]) -> Vec<Token> {
    let mut result = Vec::with_capacity(tokens.len());
    // The ends of the loops that have been put in a block.
    let (mut at, mut depth, mut ends) = (0, 0, Vec::new());
    while let Some(token) = tokens.get(at) {
        let start = if token.is("for") { at + 2 } else { at };
        let Some(end) = declaration_end(tokens, start).filter(|_| depth > 0) else {
            depth += i32::from(token.is("{")) - i32::from(token.is("}"));
            result.push(token.clone());
            result.extend(ends.pop_if(|end| *end == at).map(|_| token.clone()));
            at += 1;
            continue;
        };
        let name = &tokens[start + 1];
        let word = |text: &str| Token { text: text.into(), ..name.clone() };
        result.extend((start > at).then(|| word("{")));
        // A lens passes over what is generated, and so over the initialiser itself.
        result.push(Token { origin: Origin::Generated, ..word("var") });
        result.extend_from_slice(&tokens[start + 1..=end]);
        result.extend([name.clone(), word("="), name.clone(), word(";")]);
        if start > at {
            result.extend([token.clone(), word("("), word(";")]);
            ends.push(closer(tokens, closer(tokens, at + 1) + 1));
        }
        at = end + 1;
    }
    result
}

/// The `;` of a declaration of the user's that starts at `start`, unless it is of a pointer.
fn declaration_end(tokens: &[Token], start: usize) -> Option<usize> {
    let keyword = tokens.get(start).filter(|token| token.origin != Origin::Generated)?;
    (keyword.is_any(&["let", "var"]) && tokens.get(start + 1)?.is_word()).then_some(())?;
    let end = (start..tokens.len()).find(|&at| tokens[at].is(";"))?;
    let is_pointer = (start..end).any(|at| tokens[at].is("=") && is_at(tokens, at + 1, "&"));
    (!is_pointer).then_some(end)
}
