//! What a list of tokens declares, found without parsing expressions.
//!
//! It is exact for valid code and merely harmless for broken code, which the compilers judge.

use std::ops::Range;

use super::{Language, Token, closer, is_at};

const GLSL_QUALIFIERS: [&str; 12] = [
    "const",
    "in",
    "out",
    "inout",
    "uniform",
    "varying",
    "attribute",
    "highp",
    "mediump",
    "lowp",
    "precision",
    "invariant",
];
/// Words that a name can follow without being declared.
const GLSL_STATEMENT_WORDS: [&str; 4] = ["return", "else", "do", "case"];
const WGSL_DECLARING_WORDS: [&str; 7] =
    ["fn", "struct", "var", "let", "const", "alias", "override"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A function with a body.
    Function,
    Prototype,
    Type,
    Variable,
    Parameter,
    Member,
}

/// One declared name. All numbers are indices of tokens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declaration {
    pub role: Role,
    pub name: usize,
    /// The qualifiers and type before a GLSL name; the keyword and address space before a WGSL one.
    pub specifiers: Range<usize>,
    /// Just past the name and any array sizes.
    pub end: usize,
    pub is_global: bool,
}

impl Declaration {
    pub fn has_specifier(&self, tokens: &[Token], word: &str) -> bool {
        tokens[self.specifiers.clone()].iter().any(|token| token.is(word))
    }

    /// The braces of a function's body and all between them.
    pub fn body(&self, tokens: &[Token]) -> Option<Range<usize>> {
        let after_parameters = (self.role == Role::Function).then(|| closer(tokens, self.end))?;
        let open = (after_parameters..tokens.len()).find(|&at| tokens[at].is("{"))?;
        Some(open..closer(tokens, open) + 1)
    }
}

/// Every name that `tokens` declare, in order.
pub fn declarations(tokens: &[Token], language: Language) -> Vec<Declaration> {
    match language {
        Language::Glsl => glsl_declarations(tokens),
        Language::Wgsl => wgsl_declarations(tokens),
    }
}

/// The top-level items: each function, and each other declaration with its `;`.
pub fn items(tokens: &[Token], language: Language) -> Vec<Range<usize>> {
    let mut items = Vec::new();
    let (mut start, mut at) = (0, 0);
    while let Some(token) = tokens.get(at) {
        let is_body =
            token.is("{") && (language == Language::Wgsl || is_at(tokens, at.wrapping_sub(1), ")"));
        at = if token.opens() { closer(tokens, at) } else { at } + 1;
        if is_body || token.is(";") {
            items.push(start..at);
            start = at;
        }
    }
    items
}

/// What the names declared directly within a pair of brackets are.
struct Scope {
    role: Role,
    is_global: bool,
    /// Where the statement or parameter in progress began.
    start: usize,
    /// The specifiers that a name after a comma would share.
    specifiers: Option<Range<usize>>,
}

fn glsl_declarations(tokens: &[Token]) -> Vec<Declaration> {
    let mut found: Vec<Declaration> = Vec::new();
    let mut scope = Scope { role: Role::Variable, is_global: true, start: 0, specifiers: None };
    let mut outer = Vec::new();
    let mut after_members = false;
    for (at, token) in tokens.iter().enumerate() {
        let previous = at.checked_sub(1).map(|before| &tokens[before]);
        let follows_members = std::mem::take(&mut after_members);
        if token.opens() {
            let head = &tokens[scope.start..at];
            let names_type =
                previous.is_some_and(|word| word.is_word() && !word.is_any(&GLSL_STATEMENT_WORDS));
            let (role, is_global) = match token.text.as_str() {
                // A uniform block's members are global names, unless it is given a name itself.
                "{" if names_type && head.iter().any(|word| word.is("uniform")) => {
                    (Role::Member, is_at(tokens, closer(tokens, at) + 1, ";"))
                }
                "{" if names_type => (Role::Member, false),
                "(" if found.last().is_some_and(|last| last.name + 1 == at) => {
                    (Role::Parameter, false)
                }
                _ => (Role::Variable, false),
            };
            outer.push(std::mem::replace(
                &mut scope,
                Scope { role, is_global, start: at + 1, specifiers: None },
            ));
        } else if token.closes() {
            after_members = scope.role == Role::Member;
            scope = outer.pop().unwrap_or(scope);
            if token.is("}") && !after_members && !is_at(tokens, at + 1, ",") {
                (scope.start, scope.specifiers) = (at + 1, None);
            }
        } else if token.is(";") || (token.is(",") && scope.role == Role::Parameter) {
            (scope.start, scope.specifiers) = (at + 1, None);
        } else if token.is_word()
            && let (Some(previous), Some(next)) = (previous, tokens.get(at + 1))
        {
            let follows_type = previous.is("]")
                || follows_members
                || (previous.is_word()
                    && !previous.is_any(&GLSL_QUALIFIERS)
                    && !previous.is_any(&GLSL_STATEMENT_WORDS));
            let (role, specifiers) = match &scope.specifiers {
                _ if previous.is("struct") => (Role::Type, at - 1..at),
                _ if !next.is_any(&["=", ",", ";", "(", ")", "["]) => continue,
                Some(shared) if previous.is(",") => (scope.role, shared.clone()),
                _ if !follows_type => continue,
                _ if !next.is("(") => (scope.role, scope.start..at),
                _ if is_at(tokens, closer(tokens, at + 1) + 1, "{") => {
                    (Role::Function, scope.start..at)
                }
                _ => (Role::Prototype, scope.start..at),
            };
            let mut end = at + 1;
            while is_at(tokens, end, "[") {
                end = closer(tokens, end) + 1;
            }
            scope.specifiers = (role == scope.role).then(|| specifiers.clone());
            found.push(Declaration { role, name: at, specifiers, end, is_global: scope.is_global });
        }
    }
    found
}

fn wgsl_declarations(tokens: &[Token]) -> Vec<Declaration> {
    let mut found: Vec<Declaration> = Vec::new();
    let mut depth = 0;
    // What a `name:` that no keyword declares is, in the item at hand.
    let mut typed_role = None;
    for (at, token) in tokens.iter().enumerate() {
        depth += i32::from(token.opens()) - i32::from(token.closes());
        if token.is("{") && typed_role == Some(Role::Parameter) {
            typed_role = None;
        }
        let (role, name) = if token.is_any(&WGSL_DECLARING_WORDS) {
            let space = is_at(tokens, at + 1, "<")
                .then(|| tokens[at..].iter().take(8).position(|t| t.is(">")));
            let role;
            (role, typed_role) = match token.text.as_str() {
                "fn" => (Role::Function, Some(Role::Parameter)),
                "struct" | "alias" => (Role::Type, Some(Role::Member)),
                _ => (Role::Variable, None),
            };
            (role, at + space.flatten().unwrap_or(0) + 1)
        } else if let Some(role) = typed_role.filter(|_| is_at(tokens, at + 1, ":")) {
            (role, at)
        } else {
            continue;
        };
        if tokens.get(name).is_some_and(Token::is_word) && name + 1 < tokens.len() {
            found.push(Declaration {
                role,
                name,
                specifiers: at..name,
                end: name + 1,
                is_global: depth == 0,
            });
        }
    }
    found
}
