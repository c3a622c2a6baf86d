//! Makes the numbers that are being edited into uniforms, so that editing them again compiles
//! nothing.
//!
//! This works on tokens, since glslang folds constants and merges equal ones. Only the numbers
//! that changed are lifted: lifting every one would double the time of a frame.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use smol_str::{SmolStr, format_smolstr};

use super::{exponents, wgsl_constants};
use crate::dialect::Code;
use crate::library::PRIVATE_PREFIX;
use crate::preprocess::{Kind, Language, Origin, Token, generate};

/// How many written numbers stay lifted. The one edited longest ago becomes a constant again.
const MOST_LIFTED: usize = 24;

/// A float literal, with the sign before it.
#[derive(Clone, Debug)]
struct Number {
    tokens: Range<usize>,
    value: f32,
    /// Whether its sign is also the operator between it and what comes before, as in `x - 0.5`.
    is_term: bool,
}

/// Code as a shape, and the numbers that fill it.
#[derive(Clone, Debug)]
pub struct Numbers {
    shape: u64,
    numbers: Vec<Number>,
    /// Indices into `numbers`, the most recently edited last.
    lifted: Vec<usize>,
}

/// Code with uniforms in the place of some numbers.
pub struct Lifted {
    pub code: Code,
    /// By the name that each uniform is bound by.
    pub values: HashMap<SmolStr, f32>,
}

impl Numbers {
    /// Those of `code`, with none lifted.
    pub fn of(code: &Code) -> Self {
        let tokens = &code.tokens;
        let numbers: Vec<_> = (0..tokens.len()).filter_map(|at| number_at(tokens, at)).collect();
        let blanks = numbers
            .iter()
            .map(|number| (number, if number.is_term { "+ ?" } else { "?" }.to_owned()));
        Self {
            shape: Code { tokens: replace(tokens, blanks, code.language), ..code.clone() }
                .fingerprint(),
            numbers,
            lifted: Vec::new(),
        }
    }

    /// If `before` differs only in its numbers, lifts those that changed and those that it had lifted.
    pub fn follow(mut self, before: &Self, code: &Code) -> Self {
        if self.shape != before.shape {
            return self;
        }
        let has_changed = |&index: &usize| {
            self.numbers[index].value.to_bits() != before.numbers[index].value.to_bits()
        };
        let edited: Vec<_> = (0..self.numbers.len()).filter(has_changed).collect();
        self.lifted = before
            .lifted
            .iter()
            .copied()
            .filter(|index| !edited.contains(index))
            .chain(edited.iter().copied())
            .collect();

        // A number in a macro stands wherever that is used, and counts once.
        let mut written = Vec::new();
        let is_recent = self.lifted.iter().rev().take_while(|&&index| {
            let span = self.token(index, code).span;
            written.extend((!written.contains(&span)).then_some(span));
            written.len() <= MOST_LIFTED
        });
        let recent = is_recent.count();
        // So many at once are a paste, and not a number being tuned.
        self.lifted.drain(..self.lifted.len() - if recent < edited.len() { 0 } else { recent });
        self
    }

    /// The same, less the numbers that `before` had not lifted.
    pub fn without_new(mut self, before: &Self) -> Self {
        self.lifted.retain(|index| before.lifted.contains(index));
        self
    }

    fn token<'a>(&self, index: usize, code: &'a Code) -> &'a Token {
        &code.tokens[self.numbers[index].tokens.end - 1]
    }

    /// `None` if nothing is to be lifted. The result may not compile, where a number must be a constant.
    pub fn lift(&self, code: &Code) -> Option<Lifted> {
        let mut indices = self.lifted.clone();
        indices.sort_unstable();
        // Drivers turn a constant whole or half power into products or a root, and those differ
        // from `pow` for a negative base.
        let is_simple_power = |&index: &usize| (2.0 * self.numbers[index].value).fract() == 0.0;
        if indices.iter().any(is_simple_power) {
            let in_exponent = exponents::feeding_tokens(&code.tokens, code.language);
            indices.retain(|index| {
                !is_simple_power(index) || !in_exponent[self.numbers[*index].tokens.end - 1]
            });
        }
        indices.first()?;

        // The uses of one written number share a uniform, unless their signs differ.
        let mut names = HashMap::new();
        let mut values = BTreeMap::new();
        let uses = indices.iter().map(|&index| {
            let number = &self.numbers[index];
            let written = self.token(index, code);
            let first = *names.entry((written.span, number.value.to_bits())).or_insert(index);
            values.insert(first, number.value);
            (number, format!("{} {PRIVATE_PREFIX}{first}", if number.is_term { "+" } else { "" }))
        });
        let tokens = replace(&code.tokens, uses, code.language);
        let tokens = match code.language {
            Language::Glsl => {
                let declarations: String = values
                    .keys()
                    .map(|name| format!("uniform float {PRIVATE_PREFIX}{name};"))
                    .collect();
                [generate(&declarations, code.language, code.anchor), tokens].concat()
            }
            Language::Wgsl => {
                let names = values.keys().map(|name| format_smolstr!("{PRIVATE_PREFIX}{name}"));
                let declarations: String =
                    names.clone().map(|name| format!("var<uniform> {name}: f32;")).collect();
                [
                    wgsl_constants::demote(tokens, names.collect())?,
                    generate(&declarations, code.language, code.anchor),
                ]
                .concat()
            }
        };
        let values =
            values.into_iter().map(|(name, value)| (format_smolstr!("{name}"), value)).collect();
        Some(Lifted { code: Code { tokens, ..code.clone() }, values })
    }
}

fn number_at(tokens: &[Token], at: usize) -> Option<Number> {
    let magnitude = tokens[at]
        .float()
        .filter(|value| value.is_finite() && tokens[at].origin != Origin::Generated)?;
    let (mut start, mut value) = (at, magnitude);
    let ends_operand = |token: &Token| {
        token.is_any(&[")", "]", "++", "--"])
            || token.kind == Kind::Number
            || (token.is_word() && !token.is_any(&["return", "else", "case", "if", "while"]))
    };
    // All of `x - -0.5` after the x is one number.
    while start >= 2 && tokens[start - 1].is_any(&["+", "-"]) {
        start -= 1;
        value = if tokens[start].is("-") { -value } else { value };
        if ends_operand(&tokens[start - 1]) {
            return Some(Number { tokens: start..at + 1, value, is_term: true });
        }
    }
    Some(Number { tokens: start..at + 1, value, is_term: false })
}

/// `replacements` are in order.
fn replace<'a>(
    tokens: &[Token],
    replacements: impl Iterator<Item = (&'a Number, String)>,
    language: Language,
) -> Vec<Token> {
    let (mut result, mut next) = (Vec::with_capacity(tokens.len()), 0);
    for (number, text) in replacements {
        result.extend_from_slice(&tokens[next..number.tokens.start]);
        result.extend(generate(&text, language, tokens[number.tokens.start].site()));
        next = number.tokens.end;
    }
    result.extend_from_slice(&tokens[next..]);
    result
}
