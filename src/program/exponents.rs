//! Finds what the exponents of `pow` may be computed from.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::preprocess::outline::{self, Role};
use crate::preprocess::{Language, Token, closer, expression_from, is_at};

/// For each token, whether it may feed an exponent. Names are followed without regard to scope,
/// so this can say yes too often.
pub fn feeding_tokens(tokens: &[Token], language: Language) -> Vec<bool> {
    let mut uses = HashMap::<&str, Vec<usize>>::new();
    for (at, word) in tokens.iter().enumerate().filter(|(_, token)| token.is_word()) {
        uses.entry(&word.text).or_default().push(at);
    }
    let uses_of = |name: &str| uses.get(name).into_iter().flatten().copied();
    let arguments = |function: &str, index| {
        uses_of(function).filter_map(move |call| argument(tokens, call, index)).collect::<Vec<_>>()
    };

    // What else gives a name its value, beside assignments.
    let mut sources = HashMap::<&str, Vec<Range<usize>>>::new();
    let (mut function, mut parameters) = ("", 0..);
    for declared in outline::declarations(tokens, language) {
        let name = tokens[declared.name].text.as_str();
        match declared.role {
            Role::Function => {
                (function, parameters) = (name, 0..);
                sources.entry(name).or_default().extend(declared.body(tokens));
            }
            Role::Parameter => sources
                .entry(name)
                .or_default()
                .extend(parameters.next().into_iter().flat_map(|index| arguments(function, index))),
            _ => {}
        }
    }

    let (mut feeds, mut followed) = (vec![false; tokens.len()], HashSet::new());
    let mut pending = arguments("pow", 1);
    while let Some(range) = pending.pop() {
        for at in range.filter(|&at| !std::mem::replace(&mut feeds[at], true)) {
            let name = tokens[at].text.as_str();
            if tokens[at].is_word() && followed.insert(name) {
                pending.extend(sources.remove(name).into_iter().flatten());
                pending.extend(uses_of(name).filter_map(|used| assigned_value(tokens, used)));
            }
        }
    }
    feeds
}

fn argument(tokens: &[Token], function: usize, index: usize) -> Option<Range<usize>> {
    let first = is_at(tokens, function + 1, "(").then(|| expression_from(tokens, function + 2));
    std::iter::successors(first, |before| {
        is_at(tokens, before.end, ",").then(|| expression_from(tokens, before.end + 1))
    })
    .nth(index)
}

/// The value in `name = value`, `name.x[i] += value` or `name: T = value`.
fn assigned_value(tokens: &[Token], name: usize) -> Option<Range<usize>> {
    let mut at = name + 1;
    loop {
        at = match tokens.get(at)?.text.as_str() {
            "=" | "+=" | "-=" | "*=" | "/=" => return Some(expression_from(tokens, at + 1)),
            "[" => closer(tokens, at) + 1,
            "." => at + 2,
            ":" => {
                at + 1
                    + tokens[at + 1..]
                        .iter()
                        .take(16)
                        .position(|token| token.is_any(&["=", ";", ")"]))?
            }
            _ => return None,
        };
    }
}
