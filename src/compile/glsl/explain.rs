//! Puts glslang's errors in plain words, at the token to blame, and drops those that only follow
//! from another.

use std::collections::HashSet;
use std::ops::Range;

use super::log::{Complaint, quoted_types};
use super::{builtins, compile};
use crate::compile::names::{self, written};
use crate::diagnostic::Diagnostic;
use crate::dialect::{Code, entry_signature};
use crate::library::PRIVATE_PREFIX;
use crate::preprocess::outline::{self, Declaration, Role};
use crate::preprocess::{Language, Origin, Token, closer, generate, is_at, spell, split_commas};

/// More than this many are of no use to a reader, and each can cost a compile to explain.
const MAX_ERRORS: usize = 20;

pub fn all(code: &Code, tokens: &[Token], complaints: &[Complaint]) -> Vec<Diagnostic> {
    let explainer =
        Explainer { code, tokens, declarations: outline::declarations(tokens, Language::Glsl) };
    // glslang goes on with a float in place of what failed, so the rest of a statement is noise.
    let mut statements = HashSet::new();
    let ends_statement = |token: &Token| token.is_any(&[";", "{", "}"]);
    let statement = |at: usize| tokens[..at].iter().rposition(ends_statement);
    let mut unknown = HashSet::new();
    let mut errors = Vec::new();
    for complaint in complaints {
        let Some(at) = complaint.at else {
            errors.push(explainer.linking(complaint));
            continue;
        };
        let first_in_statement = statements.insert(statement(at));
        let mut whole = tokens[statement(at).map_or(0, |before| before + 1)..]
            .iter()
            .take_while(|token| !ends_statement(token));
        let follows = whole.any(|token| unknown.contains(token.text.as_str()));
        if complaint.reason.starts_with("undeclared identifier") {
            unknown.insert(complaint.subject.as_str());
        } else if follows || !first_in_statement {
            continue;
        }
        errors.push(explainer.one(complaint, at));
        if errors.len() == MAX_ERRORS {
            break;
        }
    }
    if errors.is_empty() {
        errors.push(Diagnostic::internal(code.anchor, "glslang failed and did not say why"));
    }
    errors
}

struct Explainer<'a> {
    code: &'a Code,
    tokens: &'a [Token],
    declarations: Vec<Declaration>,
}

impl Explainer<'_> {
    fn one(&self, complaint: &Complaint, reported: usize) -> Diagnostic {
        let Complaint { subject, reason, .. } = complaint;
        let says = |words: &str| reason.contains(words);
        if says("syntax error") {
            return self.syntax(reported, reason);
        }
        let at = self.locate(subject, reported);
        let (token, name) = (&self.tokens[at], written(subject));
        let types = quoted_types(reason);
        match &types[..] {
            _ if says("undeclared identifier") => {
                names::unknown(self.code, self.tokens, at, builtins::names())
            }
            _ if says("no matching overloaded function") || says("ambiguous") => self.call(at),
            _ if says("swizzle")
                || says("no such field")
                || says("does not apply to this type") =>
            {
                let member = if token.is(".") { at + 1 } else { at };
                names::unknown_member(
                    Language::Glsl,
                    self.tokens,
                    member.min(self.tokens.len() - 1),
                )
            }
            [from, to] if says("cannot convert from") => {
                let error = token.error(format!("expected `{to}`, but this gives `{from}`"));
                error.maybe_help(conversion(from, to))
            }
            [.., left, right] if says("wrong operand types") => {
                let error = match name {
                    ":" => token
                        .error(format!("the two sides of this `:` differ: `{left}` and `{right}`")),
                    _ => token.error(format!("`{name}` cannot combine `{left}` and `{right}`")),
                };
                error.maybe_help((name == "%").then(|| "for floats, use `mod(x, y)`".to_owned()))
            }
            _ if says("wrong operand type") => {
                token.error(format!("`{name}` cannot be applied to this value"))
            }
            _ if subject == "return"
                && (says("type does not match") || says("cannot convert return value")) =>
            {
                self.wrong_return(at)
            }
            _ if says("non-void function must return a value")
                || says("void function cannot return a value") =>
            {
                self.wrong_return(at)
            }
            _ if says("function does not return a value") => {
                let function = self.function_around(reported);
                let name = function.map_or(token, |function| &self.tokens[function.name]);
                name.error(format!("`{}` never returns a value", written(&name.text)))
            }
            _ if says("redefinition")
                || says("function already has a body")
                || says("redeclaration of existing name") =>
            {
                self.repeated(at)
            }
            _ if says("l-value required") => {
                let cause = ["uniform", "const", "shader input", "gl_FragCoord"]
                    .into_iter()
                    .find(|cause| says(cause));
                let help = cause
                    .map(|cause| format!("a {cause} is read-only; copy it to a variable first"));
                token.error("this cannot be assigned to").maybe_help(help)
            }
            _ if says("Non-L-value cannot be passed") => {
                token.error("an `out` or `inout` parameter needs a variable, not a computed value")
            }
            _ if says("boolean expression expected") => token
                .error("this condition is not a `bool`")
                .help("compare it with something, as in `x > 0.0`"),
            _ if says("not enough data provided") => self.constructor(reported, "too few"),
            _ if says("too many arguments") && subject == "constructor" => {
                self.constructor(reported, "too many")
            }
            _ if says("memory exhausted") => {
                token.error("this nests deeper than the compiler's limit")
            }
            _ if says("Reserved word") => {
                token.error(format!("`{name}` is a reserved word in GLSL"))
            }
            _ if says("index out of range") => token.error(format!(
                "index {} is out of range",
                reason.split('\'').nth(1).unwrap_or_default()
            )),
            _ if subject.is_empty() => token.error(reason.as_str()),
            _ => token.error(format!("`{name}`: {reason}")),
        }
    }

    /// glslang often reports an error a little after the token that it is about.
    fn locate(&self, subject: &str, reported: usize) -> usize {
        let is_subject =
            |token: &Token| token.is(subject) || (subject == "assign" && token.text.ends_with('='));
        if self.tokens[reported].is(")")
            && let Some(name) =
                self.opener(reported).checked_sub(1).filter(|&name| is_subject(&self.tokens[name]))
        {
            return name;
        }
        let same_statement =
            (0..=reported).rev().take_while(|&at| at == reported || !self.tokens[at].is(";"));
        same_statement
            .chain([reported + 1])
            .find(|&at| self.tokens.get(at).is_some_and(is_subject))
            .unwrap_or(reported)
    }

    fn opener(&self, close: usize) -> usize {
        let mut depth = 0;
        let found = self.tokens[..=close].iter().rposition(|token| {
            depth += i32::from(token.closes()) - i32::from(token.opens());
            depth <= 0
        });
        found.unwrap_or(close)
    }

    fn syntax(&self, at: usize, reason: &str) -> Diagnostic {
        let (token, previous) = (&self.tokens[at], &self.tokens[at.saturating_sub(1)]);
        // The host's code follows the user's, so an error there is at the end of the user's.
        if token.origin == Origin::Generated && previous.origin != Origin::Generated
            || reason.contains("unexpected end of file")
        {
            let last = if token.origin == Origin::Generated { previous } else { token };
            return last.error("the file ends in the middle of a declaration");
        }
        let is_known = |word: &Token| {
            builtins::is_keyword(&word.text)
                || self.named(&word.text).any(|declared| declared.name != at)
        };
        if at > 0 && previous.is_word() && token.is_word() && !is_known(previous) {
            return names::unknown(self.code, self.tokens, at - 1, builtins::names());
        }
        if reason.contains("unexpected IDENTIFIER")
            && self.tokens.get(at + 1).is_some_and(Token::is_word)
            && !is_known(token)
        {
            return names::unknown(self.code, self.tokens, at, builtins::names());
        }
        let ends_value = previous.is_word()
            || previous.closes()
            || previous.text.ends_with(|c: char| c.is_alphanumeric() || c == '.')
            || previous.is_any(&["++", "--"]);
        let ends_value = ends_value && !previous.is(".");
        let inside = self.tokens[..at]
            .iter()
            .enumerate()
            .rfind(|&(open, token)| token.opens() && closer(self.tokens, open) >= at);
        let in_list = inside.is_some_and(|(open, bracket)| {
            !bracket.is("{") && !is_at(self.tokens, open.wrapping_sub(1), "for")
        });
        match token.text.as_str() {
            _ if !ends_value && at > 0 && (token.closes() || token.is_any(&[";", ","])) => token
                .error(format!(
                    "something is missing between `{}` and `{}`",
                    previous.text, token.text
                )),
            _ if previous.is_word()
                && builtins::is_keyword(&previous.text)
                && builtins::is_keyword(&token.text) =>
            {
                token.error(format!(
                    "`{}` is a keyword, and cannot come after `{}`",
                    token.text, previous.text
                ))
            }
            "else" if previous.is_any(&[";", "}"]) => {
                token.error("this `else` has no `if` just before it")
            }
            ";" if in_list => names::missing_before(self.tokens, at, "`)`"),
            "{" => token
                .error("a block cannot start here")
                .help("a function cannot be defined inside another"),
            _ if ends_value && in_list => {
                names::missing_before(self.tokens, at, "`,` or an operator")
            }
            _ if ends_value && !token.is_any(&["(", "="]) => {
                names::missing_before(self.tokens, at, "`;`")
            }
            text => token.error(format!("`{}` was not expected here", written(text))),
        }
    }

    fn named<'s>(&'s self, name: &'s str) -> impl Iterator<Item = &'s Declaration> {
        self.declarations.iter().filter(move |declared| self.tokens[declared.name].is(name))
    }

    fn function_around(&self, at: usize) -> Option<&Declaration> {
        self.declarations
            .iter()
            .rfind(|declared| declared.role == Role::Function && declared.name <= at)
    }

    /// A call, at its name, that fits no function.
    fn call(&self, at: usize) -> Diagnostic {
        let (token, name) = (&self.tokens[at], written(&self.tokens[at].text));
        let is_function = |declared: &&Declaration| {
            matches!(declared.role, Role::Function | Role::Prototype) && declared.name < at
        };
        let own: Vec<_> = self.named(&token.text).filter(is_function).collect();
        let built_in = builtins::signatures(name);
        if (own.is_empty() && built_in.is_empty()) || !is_at(self.tokens, at + 1, "(") {
            return names::unknown(self.code, self.tokens, at, builtins::names());
        }
        if let Some(signature) =
            entry_signature(name, Language::Glsl).filter(|_| token.origin == Origin::Generated)
        {
            return token
                .error(format!("`{name}` has the wrong parameters"))
                .help(format!("declare it as `{signature}`"));
        }
        let close = closer(self.tokens, at + 1);
        let given = self
            .argument_types(at, close)
            .map_or("these arguments".to_owned(), |types| format!("`({})`", types.join(", ")));
        let mut error = token
            .error_through(&self.tokens[close], format!("`{name}` cannot be called with {given}"));
        for function in own {
            let signature = spell(&self.tokens[function.name..=closer(self.tokens, function.end)])
                .replace(PRIVATE_PREFIX, "");
            let place = &self.tokens[function.name];
            let place = (place.origin != Origin::Generated).then_some(place.span);
            error = error.note(place, format!("there is `{signature}`"));
        }
        if !built_in.is_empty() {
            let meaning = if built_in[0].contains('T') {
                ", where T is float or one kind of vec"
            } else {
                ""
            };
            error = error.note(None, format!("there is `{}`{meaning}", built_in.join("` and `")));
        }
        // Code that is pasted from Shadertoy does not say which of its channels are cubemaps.
        let channel = self.tokens.get(at + 2).filter(|first| first.text.starts_with("iChannel"));
        let channel = channel.filter(|_| given.starts_with("`(sampler2D, vec3"));
        error.maybe_help(channel.map(|Token { text, .. }| {
            format!("if it is a cubemap, add `#{text} \"stock://sky.png\"` and `#{text}::Type \"CubeMap\"`")
        }))
    }

    fn argument_types(&self, name: usize, close: usize) -> Option<Vec<String>> {
        self.types_of(split_commas(&self.tokens[name + 2..close]), name..close + 1)
    }

    /// glslang does not say what a call or a `return` was given. It does if the tokens in
    /// `replaced` instead add each value to one that nothing can be added to.
    fn types_of<'t>(
        &self,
        values: impl Iterator<Item = &'t [Token]>,
        replaced: Range<usize>,
    ) -> Option<Vec<String>> {
        let text = |text| generate(text, Language::Glsl, self.code.anchor);
        let mut probe = [
            &text("struct fraglab_Probe { int x; };"),
            &self.tokens[..replaced.start],
            &text("( 0"),
        ]
        .concat();
        let mut places = Vec::new();
        for value in values {
            probe.extend([&text(", fraglab_Probe(0) + ("), value, &text(")")].concat());
            places.push(probe.len() - value.len() - 3);
        }
        probe.extend([&text(")"), &self.tokens[replaced.end..]].concat());
        let complaints = compile(self.code, &probe, super::Uncalled::Dropped).err()?;
        let type_at = |place| {
            quoted_types(&complaints.iter().find(|complaint| complaint.at == Some(place))?.reason)
                .pop()
        };
        places.into_iter().map(type_at).collect()
    }

    fn constructor(&self, reported: usize, amount: &str) -> Diagnostic {
        let open = if self.tokens[reported].is(")") { self.opener(reported) } else { reported };
        let name = if self.tokens[open].is("(") { open.saturating_sub(1) } else { open };
        let close = closer(self.tokens, (name + 1).min(self.tokens.len() - 1));
        let error = self.tokens[name].error_through(
            &self.tokens[close],
            format!("{amount} components for `{}`", self.tokens[name].text),
        );
        match (close > name + 1).then(|| self.argument_types(name, close)).flatten() {
            Some(types) => error.note(None, format!("it is given `({})`", types.join(", "))),
            None => error,
        }
    }

    fn wrong_return(&self, at: usize) -> Diagnostic {
        let Some(function) = self.function_around(at) else {
            return self.tokens[at].error("this `return` has the wrong type");
        };
        let ty: String = self.tokens[function.specifiers.clone()]
            .iter()
            .map(|token| written(&token.text))
            .collect();
        let name = written(&self.tokens[function.name].text);
        let end =
            (at + 1..self.tokens.len()).find(|&end| self.tokens[end].is(";")).unwrap_or(at + 1);
        let given = match &self.tokens[at + 1..end] {
            [] => Some("nothing".to_owned()),
            value => self
                .types_of(std::iter::once(value), at + 1..end)
                .map(|types| format!("`{}`", types.concat())),
        };
        let given = given.as_deref().unwrap_or("something else");
        self.tokens[at].error_through(
            &self.tokens[end - 1],
            format!("`{name}` is declared to return `{ty}`, but this gives {given}"),
        )
    }

    fn repeated(&self, at: usize) -> Diagnostic {
        let token = &self.tokens[at];
        let error = token.error(format!("`{}` is already declared", written(&token.text)));
        match self
            .named(&token.text)
            .filter(|declared| declared.name < at && declared.role != Role::Prototype)
            .last()
        {
            Some(first) => {
                error.note(self.tokens[first.name].site(), "the other declaration is here")
            }
            None => error,
        }
    }

    fn linking(&self, Complaint { subject, reason, .. }: &Complaint) -> Diagnostic {
        let name = written(subject);
        let message = match reason {
            _ if reason.starts_with("No function definition") => {
                format!("`{name}` is declared and called, but has no body")
            }
            _ if reason.starts_with("Recursion") => {
                format!("`{name}` ends up calling itself, which GLSL does not allow")
            }
            _ => format!("{reason} {name}"),
        };
        let place = self
            .named(subject)
            .next()
            .map_or(self.code.anchor, |declared| self.tokens[declared.name].site());
        Diagnostic::error(place, message)
    }
}

/// How to get a `to` from a `from`, where that is simple.
fn conversion(from: &str, to: &str) -> Option<String> {
    let size = |ty: &str| match ty {
        "float" | "int" | "uint" | "bool" => Some(1),
        _ => ty.split_once("vec")?.1.parse::<usize>().ok(),
    };
    Some(match (size(from)?, size(to)?) {
        (have, want) if have > want => {
            format!("take the components that you want, as in `.{}`", &"xyzw"[..want])
        }
        (have, want) if have == want || have == 1 => format!("convert it with `{to}(...)`"),
        _ => format!("add the missing components, as in `{to}(value, 1.0)`"),
    })
}
