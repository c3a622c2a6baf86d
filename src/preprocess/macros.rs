//! Defining and expanding macros, by the C preprocessor's rules.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use smol_str::SmolStr;

use super::{Kind, Language, Origin, Token, lex, split_commas};
use crate::diagnostic::{Diagnostic, counted};

/// How many tokens the macros of one pass may produce, those that are expanded again included.
pub const MAX_EXPANDED_TOKENS: usize = 4_000_000;
/// How deep macro calls may nest in each other's arguments.
pub const MAX_ARGUMENT_DEPTH: usize = 200;

#[derive(Debug)]
struct Macro {
    /// `None` if it is used without parentheses.
    parameters: Option<Vec<SmolStr>>,
    body: Vec<Token>,
}

/// The macros that are defined, and what is left of the limits on expanding them.
#[derive(Debug, Default)]
pub struct Macros {
    defined: HashMap<SmolStr, Rc<Macro>>,
    /// Those being expanded, which do not expand within themselves.
    active: HashSet<SmolStr>,
    produced: usize,
    depth: usize,
}

/// Where an [`Expansion`] gets tokens, and the macros that apply to them.
pub trait Input {
    fn next_token(&mut self) -> Result<Option<Token>, Diagnostic>;
    fn macros(&mut self) -> &mut Macros;
    /// The line that a token stands on, for `__LINE__`.
    fn line_of(&self, token: &Token) -> usize;
}

impl Macros {
    /// Defines a macro from the tokens after `#define`.
    pub fn define(
        &mut self,
        name: &Token,
        rest: &[Token],
        takes_arguments: bool,
    ) -> Result<(), Diagnostic> {
        let mut definition = Macro { parameters: None, body: rest.to_vec() };
        if takes_arguments {
            let close = rest.iter().position(|token| token.is(")"));
            let close = close.ok_or_else(|| rest[0].error("this `(` is never closed"))?;
            let parameters = split_commas(&rest[1..close]).map(|part| match part {
                [parameter] if parameter.is_word() => Ok(parameter.text.clone()),
                _ => Err(part[0].error("a macro's parameter is one name, without a type")),
            });
            definition.parameters = Some(parameters.collect::<Result<_, _>>()?);
            definition.body.drain(..=close);
        }
        self.defined.insert(name.text.clone(), Rc::new(definition));
        Ok(())
    }

    pub fn undefine(&mut self, name: &str) {
        self.defined.remove(name);
    }

    pub fn is_defined(&self, name: &str) -> bool {
        self.defined.contains_key(name) || name == "__LINE__"
    }

    pub fn names(&self) -> impl Iterator<Item = &SmolStr> {
        self.defined.keys()
    }
}

#[derive(Clone)]
struct Scanned {
    token: Token,
    /// It named a macro within that macro's own expansion, and so never expands.
    frozen: bool,
}

impl From<Token> for Scanned {
    fn from(token: Token) -> Self {
        Self { token, frozen: false }
    }
}

enum Pending {
    Token(Scanned),
    EndOf(SmolStr),
}

/// A stream of tokens with their macros expanded.
#[derive(Default)]
pub struct Expansion {
    /// What to scan before more input, last first.
    pending: Vec<Pending>,
    /// Whether `pending` is all that there is, as for a macro's argument.
    closed: bool,
    /// Whether `defined` is an operator, as after `#if`.
    in_condition: bool,
}

impl Expansion {
    /// Expands `tokens` alone, without reading on from the input.
    pub fn of_line(
        tokens: &[Token],
        in_condition: bool,
        input: &mut dyn Input,
    ) -> Result<Vec<Token>, Diagnostic> {
        let tokens = tokens.iter().cloned().map(Scanned::from).collect();
        let expanded = Self::expand_all(tokens, in_condition, input)?;
        Ok(expanded.into_iter().map(|scanned| scanned.token).collect())
    }

    pub fn next_token(&mut self, input: &mut dyn Input) -> Result<Option<Token>, Diagnostic> {
        Ok(self.next_expanded(input)?.map(|scanned| scanned.token))
    }

    fn expand_all(
        tokens: Vec<Scanned>,
        in_condition: bool,
        input: &mut dyn Input,
    ) -> Result<Vec<Scanned>, Diagnostic> {
        let pending = tokens.into_iter().rev().map(Pending::Token).collect();
        let mut expansion = Self { pending, closed: true, in_condition };
        std::iter::from_fn(|| expansion.next_expanded(input).transpose()).collect()
    }

    fn next_unexpanded(&mut self, input: &mut dyn Input) -> Result<Option<Scanned>, Diagnostic> {
        loop {
            match self.pending.pop() {
                Some(Pending::EndOf(name)) => _ = input.macros().active.remove(&name),
                Some(Pending::Token(mut scanned)) => {
                    scanned.frozen |= scanned.token.is_word()
                        && input.macros().active.contains(&scanned.token.text);
                    return Ok(Some(scanned));
                }
                None if self.closed => return Ok(None),
                None => return Ok(input.next_token()?.map(Scanned::from)),
            }
        }
    }

    fn next_expanded(&mut self, input: &mut dyn Input) -> Result<Option<Scanned>, Diagnostic> {
        while let Some(scanned) = self.next_unexpanded(input)? {
            let name = &scanned.token;
            if scanned.frozen || !name.is_word() {
                return Ok(Some(scanned));
            }
            if name.is("__LINE__") {
                return Ok(Some(number(name, input.line_of(name))));
            }
            if self.in_condition && name.is("defined") {
                return self.defined(name, input).map(Some);
            }
            let Some(definition) = input.macros().defined.get(&name.text).cloned() else {
                return Ok(Some(scanned));
            };
            let arguments = match &definition.parameters {
                None => Vec::new(),
                Some(parameters) if self.take("(", input)? => {
                    self.arguments(name, parameters.len(), input)?
                }
                Some(_) => return Ok(Some(scanned)),
            };
            let body = self.substitute(name, &definition, &arguments, input)?;
            input.macros().active.insert(name.text.clone());
            self.pending.push(Pending::EndOf(name.text.clone()));
            self.pending.extend(body.into_iter().rev().map(Pending::Token));
        }
        Ok(None)
    }

    /// Consumes the next token if it is `text`.
    fn take(&mut self, text: &str, input: &mut dyn Input) -> Result<bool, Diagnostic> {
        let mut next = self.next_unexpanded(input)?;
        let taken = next.take_if(|next| next.token.is(text)).is_some();
        self.pending.extend(next.map(Pending::Token));
        Ok(taken)
    }

    fn defined(&mut self, operator: &Token, input: &mut dyn Input) -> Result<Scanned, Diagnostic> {
        let parenthesised = self.take("(", input)?;
        match self.next_unexpanded(input)? {
            Some(name) if name.token.is_word() && (!parenthesised || self.take(")", input)?) => {
                Ok(number(operator, input.macros().is_defined(&name.token.text).into()))
            }
            _ => Err(operator.error("`defined` takes one name, as in `defined(NAME)`")),
        }
    }

    fn arguments(
        &mut self,
        name: &Token,
        expected: usize,
        input: &mut dyn Input,
    ) -> Result<Vec<Vec<Scanned>>, Diagnostic> {
        let (mut arguments, mut current, mut depth) = (Vec::new(), Vec::new(), 0);
        loop {
            let Some(next) = self.next_unexpanded(input)? else {
                return Err(
                    name.error(format!("this use of the macro `{}` has no closing `)`", name.text))
                );
            };
            match (next.token.text.as_str(), depth) {
                (")", 0) => break,
                (",", 0) => arguments.push(std::mem::take(&mut current)),
                (text, _) => {
                    depth += i32::from(text == "(") - i32::from(text == ")");
                    current.push(next);
                }
            }
        }
        if expected > 0 || !current.is_empty() {
            arguments.push(current);
        }
        if arguments.len() != expected {
            let (wanted, given) = (counted(expected, "argument"), arguments.len());
            return Err(
                name.error(format!("the macro `{}` takes {wanted}, not {given}", name.text))
            );
        }
        Ok(arguments)
    }

    fn substitute(
        &self,
        name: &Token,
        definition: &Macro,
        arguments: &[Vec<Scanned>],
        input: &mut dyn Input,
    ) -> Result<Vec<Scanned>, Diagnostic> {
        let parameters = definition.parameters.as_deref().unwrap_or_default();
        let pastes =
            |index: Option<usize>| index.is_some_and(|at| super::is_at(&definition.body, at, "##"));
        let mut expanded = vec![None; arguments.len()];
        let mut result: Vec<Scanned> = Vec::new();
        // Where the tokens that a `##` would paste onto begin; an argument can be empty.
        let mut left_start = 0;
        charge(name, 1, input)?;
        for (at, token) in definition.body.iter().enumerate().filter(|(_, token)| !token.is("##")) {
            let (start, pasted_on) = (result.len(), pastes(at.checked_sub(1)));
            match parameters.iter().position(|parameter| *parameter == token.text) {
                None => result.push(from_body(token, name).into()),
                Some(index) if pasted_on || pastes(Some(at + 1)) => {
                    result.extend_from_slice(&arguments[index])
                }
                Some(index) => {
                    if expanded[index].is_none() {
                        expanded[index] =
                            Some(self.expand_argument(name, &arguments[index], input)?);
                    }
                    result.extend(expanded[index].iter().flatten().cloned());
                }
            }
            charge(name, result.len() - start, input)?;
            if !pasted_on {
                left_start = start;
            } else if left_start < start && start < result.len() {
                let joined = paste(&result[start - 1].token, &result[start].token);
                charge(name, joined.iter().map(|part| part.token.text.len()).sum(), input)?;
                result.splice(start - 1..=start, joined);
            }
        }
        Ok(result)
    }

    fn expand_argument(
        &self,
        name: &Token,
        argument: &[Scanned],
        input: &mut dyn Input,
    ) -> Result<Vec<Scanned>, Diagnostic> {
        if input.macros().depth >= MAX_ARGUMENT_DEPTH {
            return Err(name
                .error(format!("macro calls nest deeper than the limit of {MAX_ARGUMENT_DEPTH}")));
        }
        // Each level copies all that is within it.
        charge(name, argument.len(), input)?;
        input.macros().depth += 1;
        let expanded = Self::expand_all(argument.to_vec(), self.in_condition, input);
        input.macros().depth -= 1;
        expanded
    }
}

fn charge(name: &Token, tokens: usize, input: &mut dyn Input) -> Result<(), Diagnostic> {
    input.macros().produced += tokens;
    if input.macros().produced > MAX_EXPANDED_TOKENS {
        let message = format!("macros expand past the limit of {MAX_EXPANDED_TOKENS} tokens here");
        return Err(Diagnostic::error(name.site(), message));
    }
    Ok(())
}

fn from_body(token: &Token, name: &Token) -> Token {
    match token.origin {
        Origin::Generated => Token { span: name.site(), ..token.clone() },
        _ => Token { origin: Origin::Macro(name.site()), ..token.clone() },
    }
}

fn paste(left: &Token, right: &Token) -> Vec<Scanned> {
    let text = format!("{}{}", left.text, right.text);
    let part =
        |lexeme: lex::Lexeme| Token { kind: lexeme.kind, text: lexeme.text(&text), ..left.clone() };
    lex::lex(&text, Language::Glsl).map(part).map(Scanned::from).collect()
}

fn number(place: &Token, value: usize) -> Scanned {
    Token { kind: Kind::Number, text: value.to_string().into(), ..place.clone() }.into()
}
