//! Puts naga's errors in plain words, with names and types in place of its handles.

use std::error::Error;

use naga::common::wgsl::TypeContext;
use naga::front::Typifier;
use naga::front::wgsl::ParseError;
use naga::proc::{ResolveContext, TypeResolution};
use naga::valid::{
    CallError, ComposeError, EntryPointError, ExpressionError, FunctionError, ValidationError,
};
use naga::{Expression, Function, Handle, Module, Statement, TypeInner, WithSpan};

use crate::compile::ir::each_statement;
use crate::compile::names;
use crate::compile::source_map::SourceMap;
use crate::diagnostic::{Diagnostic, counted};
use crate::dialect::{Code, entry_signature};
use crate::preprocess::{Language, Origin, closer, is_at};

pub fn unparsed(error: &ParseError, code: &Code, map: &SourceMap) -> Diagnostic {
    let (message, tokens) = (error.message(), &map.tokens[..]);
    let says = |words: &str| message.contains(words);
    let mut labels = error.labels().filter(|(span, _)| span.is_defined());
    let (span, label) = labels.next().unwrap_or_default();
    let Some((at, last)) = map.indices(span) else { return map.error(span, tidy(message)) };
    if let Some(error) = wrong_entry_point(map, at) {
        return error;
    }
    let (token, previous) = (&tokens[at], &tokens[at.saturating_sub(1)]);
    let is_call = is_at(tokens, at + 1, "(") && !previous.is("fn");
    if says("no definition in scope")
        || says("unknown type")
        || (says("reserved keyword") && is_call)
    {
        return names::unknown(
            code,
            tokens,
            at,
            naga::keywords::wgsl::BUILTIN_IDENTIFIERS.iter().copied(),
        );
    }
    match token.text.as_str() {
        "?" => {
            token.error("WGSL has no `? :`").help("write `select(if_false, if_true, condition)`")
        }
        _ if says("invalid field accessor") => names::unknown_member(Language::Wgsl, tokens, last),
        _ if message.starts_with("expected `;`") && at > 0 => {
            names::missing_before(tokens, at, "`;`")
        }
        name if says("expected assignment")
            && token.is_word()
            && previous.is_word()
            && tokens.get(at + 1).is_some_and(|next| next.is_any(&["=", ";", ","])) =>
        {
            let error =
                previous.error_through(token, "a WGSL declaration does not start with its type");
            error
                .help(format!("write `let {name} = ...`, or `var {name} = ...` to change it later"))
        }
        _ if says("failed to convert expression to a concrete type") => map
            .error(span, "this mixes an integer with a float")
            .help("WGSL converts neither by itself: use `f32(...)` or `i32(...)`"),
        _ if says("type passed as argument") => wrong_argument(error, map),
        _ => {
            let mut diagnostic = map.error(span, tidy(message));
            if !label.is_empty() && !message.contains(label) {
                diagnostic = diagnostic.note(None, tidy(label));
            }
            for (span, label) in labels.filter(|(_, label)| !label.is_empty()) {
                let place = map
                    .indices(span)
                    .filter(|&(first, _)| tokens[first].origin != Origin::Generated)
                    .map(|_| map.error(span, "").span);
                diagnostic = diagnostic.note(place, tidy(label));
            }
            error.notes().fold(diagnostic, |diagnostic, note| diagnostic.note(None, tidy(note)))
        }
    }
}

/// A built-in function that is given the wrong type. naga labels the function's name, then the
/// argument, and lists the types that it allows among its notes.
fn wrong_argument(error: &ParseError, map: &SourceMap) -> Diagnostic {
    let mut labels = error.labels();
    let (name, _) = labels.next().unwrap_or_default();
    let given = labels
        .next()
        .and_then(|(_, label)| label.strip_prefix("argument #")?.split_once(" has type "));
    let (Some((at, _)), Some((number, ty))) = (map.indices(name), given) else {
        return map.error(name, tidy(error.message()));
    };
    let mut allowed: Vec<_> = error
        .notes()
        .filter_map(|note| note.strip_prefix("allowed type: "))
        .map(|ty| format!("`{}`", tidy(ty)))
        .collect();
    allowed.sort();
    allowed.dedup();
    let message =
        format!("argument {number} of `{}` cannot be `{}`", map.tokens[at].text, tidy(ty));
    let help = (!allowed.is_empty()).then(|| format!("here it can be {}", allowed.join(", ")));
    map.tokens[at].error_through(&map.tokens[closer(&map.tokens, at + 1)], message).maybe_help(help)
}

/// An error in the host's call of the entry point means that the user's has the wrong signature.
fn wrong_entry_point(map: &SourceMap, at: usize) -> Option<Diagnostic> {
    let is_in_call =
        map.tokens[at].origin == Origin::Generated && map.tokens[at].span == map.anchor;
    let name = map.tokens.iter().find(|token| token.span == map.anchor).filter(|_| is_in_call)?;
    let signature = entry_signature(&name.text, Language::Wgsl)?;
    Some(
        name.error(format!("`{}` has the wrong signature", name.text))
            .help(format!("declare it as `{signature}`")),
    )
}

/// Explains a module that naga's validator refuses.
pub fn invalid(error: &WithSpan<ValidationError>, module: &Module, map: &SourceMap) -> Diagnostic {
    let mut span = error
        .spans()
        .map(|&(span, _)| span)
        .filter(naga::Span::is_defined)
        .last()
        .unwrap_or_default();
    let in_function = match error.as_inner() {
        ValidationError::Function { handle, source, .. } => {
            Some((&module.functions[*handle], source))
        }
        ValidationError::EntryPoint { name, source: EntryPointError::Function(source), .. } => {
            module
                .entry_points
                .iter()
                .find(|entry| entry.name == *name)
                .map(|entry| (&entry.function, source))
        }
        _ => None,
    };
    span =
        in_function.and_then(|(function, source)| statement_with(function, source)).unwrap_or(span);
    if let Some(error) = map.indices(span).and_then(|(at, _)| wrong_entry_point(map, at)) {
        return error;
    }
    let message =
        in_function.and_then(|(function, source)| Types { module, function }.describe(source));
    let deepest =
        std::iter::successors(Some(error.as_inner() as &dyn Error), |&error| error.source()).last();
    map.error(span, message.unwrap_or_else(|| tidy(&deepest.unwrap_or(error).to_string())))
}

/// naga reports a wrong value where it was made, which for a `let` or a parameter is far from
/// the statement that it is wrong for.
fn statement_with(function: &Function, error: &FunctionError) -> Option<naga::Span> {
    let mut found = None;
    each_statement(&function.body, &mut |statement, span| {
        let is_culprit = match (statement, error) {
            (
                Statement::Call { function, arguments, .. },
                FunctionError::InvalidCall {
                    function: callee,
                    error: CallError::ArgumentType { index, seen_expression, .. },
                },
            ) => function == callee && arguments.get(*index) == Some(seen_expression),
            (
                Statement::Return { value: value @ Some(_) },
                FunctionError::InvalidReturnType { expression, .. },
            ) => value == expression,
            (
                Statement::Store { pointer, value },
                FunctionError::InvalidStoreTypes { pointer: to, value: from },
            ) => (pointer, value) == (to, from),
            (Statement::If { condition, .. }, FunctionError::InvalidIfType(value)) => {
                condition == value
            }
            _ => false,
        };
        found = found.or((is_culprit && span.is_defined()).then_some(span));
    });
    found
}

struct Types<'a> {
    module: &'a Module,
    function: &'a Function,
}

impl Types<'_> {
    fn of(&self, expression: Handle<Expression>) -> Option<String> {
        let (module, function) = (self.module, self.function);
        let mut typifier = Typifier::new();
        let context =
            ResolveContext::with_locals(module, &function.local_variables, &function.arguments);
        typifier.grow(expression, &function.expressions, &context).ok()?;
        let resolution = match *typifier.get(expression, &module.types) {
            TypeInner::Pointer { base, .. } => TypeResolution::Handle(base),
            TypeInner::ValuePointer { size: None, scalar, .. } => {
                TypeResolution::Value(TypeInner::Scalar(scalar))
            }
            TypeInner::ValuePointer { size: Some(size), scalar, .. } => {
                TypeResolution::Value(TypeInner::Vector { size, scalar })
            }
            _ => typifier[expression].clone(),
        };
        Some(tidy(&module.to_ctx().type_resolution_to_string(&resolution)))
    }

    fn name(&self, ty: Handle<naga::Type>) -> String {
        tidy(&self.module.to_ctx().type_to_string(ty))
    }

    fn describe(&self, error: &FunctionError) -> Option<String> {
        let function = self.function.name.as_deref().unwrap_or_default();
        let expected = |wanted: String, given| {
            Some(format!("expected `{wanted}`, but this gives `{}`", self.of(given)?))
        };
        match *error {
            FunctionError::Expression { ref source, .. } => self.describe_expression(source),
            FunctionError::InvalidStoreTypes { pointer, value } => {
                expected(self.of(pointer)?, value)
            }
            FunctionError::InvalidStorePointer(_) => Some("this cannot be assigned to".to_owned()),
            FunctionError::InvalidIfType(condition) => expected("bool".to_owned(), condition),
            FunctionError::InvalidReturnType { expression: Some(given), expected_ty: Some(ty) } => {
                expected(self.name(ty), given)
            }
            FunctionError::InvalidReturnType { expression: None, expected_ty: Some(ty) } => {
                Some(format!("`{function}` can end without returning its `{}`", self.name(ty)))
            }
            FunctionError::InvalidReturnType { .. } => {
                Some(format!("`{function}` returns a value, but has no `-> type`"))
            }
            FunctionError::InvalidCall { function, ref error } => {
                let callee = self.module.functions[function].name.as_deref()?;
                match *error {
                    CallError::ArgumentCount { required, seen } => Some(format!(
                        "`{callee}` takes {}, not {seen}",
                        counted(required, "argument")
                    )),
                    CallError::ArgumentType { index, required, seen_expression } => {
                        let (wanted, given) = (self.name(required), self.of(seen_expression)?);
                        Some(format!(
                            "argument {} of `{callee}` must be `{wanted}`, but this gives `{given}`",
                            index + 1
                        ))
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn describe_expression(&self, error: &ExpressionError) -> Option<String> {
        Some(match *error {
            ExpressionError::InvalidBinaryOperandTypes { lhs_expr, rhs_expr, .. } => {
                format!(
                    "this operator cannot combine `{}` and `{}`",
                    self.of(lhs_expr)?,
                    self.of(rhs_expr)?
                )
            }
            ExpressionError::InvalidUnaryOperandType(_, operand) => {
                format!("this operator cannot be applied to `{}`", self.of(operand)?)
            }
            ExpressionError::Compose(ComposeError::ComponentCount { given, expected }) => {
                format!("this has {given} components, and {expected} are needed")
            }
            ExpressionError::Compose(ComposeError::ComponentType { index }) => {
                format!("argument {} has the wrong type", index + 1)
            }
            ExpressionError::IndexOutOfBounds(base, index) => {
                format!("`{}` has no component {index}", self.of(base)?)
            }
            ExpressionError::InvalidSwizzleComponent(_, size) => {
                format!("this vector has only {} components", size as u8)
            }
            _ => return None,
        })
    }
}

/// Drops naga's handles, which look like `[12]`, and uses the short names of types.
fn tidy(message: &str) -> String {
    let is_handle = |word: &&str| {
        word.strip_prefix('[')
            .and_then(|word| word.strip_suffix(']'))
            .is_some_and(|digits| digits.parse::<u32>().is_ok())
    };
    let mut text = message.split(' ').filter(|word| !is_handle(word)).collect::<Vec<_>>().join(" ");
    for size in ["vec2", "vec3", "vec4", "x2", "x3", "x4"] {
        for (long, short) in [("<f32>", "f"), ("<i32>", "i"), ("<u32>", "u")] {
            text = text.replace(&format!("{size}{long}"), &format!("{size}{short}"));
        }
    }
    if !text.starts_with("WGSL")
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_lowercase();
    }
    text.replace("{AbstractFloat}", "f32").replace("{AbstractInt}", "i32")
}
