//! The C-like expressions of `#if` and of other directives' values.

use super::{Kind, Token, closer, split_commas};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

/// Bounds the depth of the tree, and so of every recursion over it.
const MAX_TOKENS: usize = 1000;

/// Binary operators, from the loosest to the tightest.
const PRECEDENCE: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

/// A parsed expression. Each user gives the tokens its own meaning.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(Token),
    Name(Token),
    Call(Token, Vec<Expr>),
    Unary(Token, Box<Expr>),
    Binary(Token, Box<Expr>, Box<Expr>),
}

impl Expr {
    /// Parses all of `tokens`. If they stop short, that is reported at `end`.
    pub fn parse(tokens: &[Token], end: Span) -> Result<Self, Diagnostic> {
        if let Some(extra) = tokens.get(MAX_TOKENS) {
            return Err(
                extra.error(format!("this is longer than the limit of {MAX_TOKENS} tokens"))
            );
        }
        let mut parser = Parser { rest: tokens, end };
        let expr = parser.binary(0)?;
        match parser.rest.first() {
            Some(extra) => Err(extra.error(format!("`{}` was not expected here", extra.text))),
            None => Ok(expr),
        }
    }

    /// The value as an `#if` sees it: integers only, and 0 for a name that is no macro.
    pub(super) fn integer(&self) -> Result<i64, Diagnostic> {
        match self {
            Self::Number(token) => parse_integer(&token.text)
                .ok_or_else(|| token.error("`#if` works on whole numbers only")),
            Self::Name(name) => Ok(name.is("true").into()),
            Self::Call(name, _) => Err(name.error(format!("`{}` is not a macro", name.text))),
            Self::Unary(operator, operand) => {
                let value = operand.integer()?;
                Ok(match operator.text.as_str() {
                    "-" => value.wrapping_neg(),
                    "!" => (value == 0).into(),
                    "~" => !value,
                    _ => value,
                })
            }
            Self::Binary(operator, left, right) => {
                match (operator.text.as_str(), left.integer()?) {
                    ("&&", 0) => Ok(0),
                    ("||", left) if left != 0 => Ok(1),
                    (symbol, left) => apply(symbol, left, right.integer()?)
                        .ok_or_else(|| operator.error("this divides by zero")),
                }
            }
        }
    }
}

fn apply(operator: &str, left: i64, right: i64) -> Option<i64> {
    Some(match operator {
        "&&" | "||" => (right != 0).into(),
        "|" => left | right,
        "^" => left ^ right,
        "&" => left & right,
        "==" => (left == right).into(),
        "!=" => (left != right).into(),
        "<" => (left < right).into(),
        ">" => (left > right).into(),
        "<=" => (left <= right).into(),
        ">=" => (left >= right).into(),
        "<<" => left.wrapping_shl(right as u32),
        ">>" => left.wrapping_shr(right as u32),
        "+" => left.wrapping_add(right),
        "-" => left.wrapping_sub(right),
        "*" => left.wrapping_mul(right),
        "/" => left.checked_div(right)?,
        _ => left.checked_rem(right)?,
    })
}

fn parse_integer(text: &str) -> Option<i64> {
    let text = text.trim_end_matches(['u', 'U', 'i']);
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&text[2..], 16),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    i64::from_str_radix(digits, radix).ok()
}

struct Parser<'a> {
    rest: &'a [Token],
    end: Span,
}

impl<'a> Parser<'a> {
    fn binary(&mut self, loosest: usize) -> Result<Expr, Diagnostic> {
        let mut left = self.operand()?;
        while let Some((operator, rest)) = self.rest.split_first()
            && let Some(level) = PRECEDENCE.iter().position(|level| operator.is_any(level))
            && level >= loosest
        {
            self.rest = rest;
            left = Expr::Binary(operator.clone(), left.into(), self.binary(level + 1)?.into());
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expr, Diagnostic> {
        if let Some((inside, close)) = self.parenthesised()? {
            return Expr::parse(inside, close);
        }
        let Some(token) = self.rest.split_off_first().cloned() else {
            return Err(Diagnostic::error(self.end, "a value is missing here"));
        };
        match token.kind {
            Kind::Number => Ok(Expr::Number(token)),
            Kind::Word => match self.parenthesised()? {
                Some((inside, close)) => {
                    let arguments = split_commas(inside).map(|part| Expr::parse(part, close));
                    Ok(Expr::Call(token, arguments.collect::<Result<_, _>>()?))
                }
                None => Ok(Expr::Name(token)),
            },
            _ if token.is_any(&["+", "-", "!", "~"]) => {
                Ok(Expr::Unary(token, self.operand()?.into()))
            }
            _ => Err(token.error(format!("a value was expected, not `{}`", token.text))),
        }
    }

    /// If a `(` is next, takes the tokens up to its `)`, and gives that one's span too.
    fn parenthesised(&mut self) -> Result<Option<(&'a [Token], Span)>, Diagnostic> {
        let Some(open) = self.rest.first().filter(|token| token.is("(")) else { return Ok(None) };
        let (group, rest) = self.rest.split_at(closer(self.rest, 0) + 1);
        self.rest = rest;
        match group {
            [_, inside @ .., close] if close.is(")") => Ok(Some((inside, close.span))),
            _ => Err(open.error("this `(` is never closed")),
        }
    }
}
