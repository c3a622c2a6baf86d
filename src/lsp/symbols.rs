//! The names that code can use. They are found from unexpanded tokens, so half-typed code has them.

use std::sync::LazyLock;

use ls_types::CompletionItemKind as Kind;

use crate::compile;
use crate::dialect::{self, HostValue};
use crate::library::{self, PRIVATE_PREFIX, reference};
use crate::preprocess::outline::{self, Declaration, Role};
use crate::preprocess::{Language, Token, closer, code_of, is_at, lines};
use crate::source::{FileId, SourceFile, Sources, Span};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Home {
    Written(Span),
    /// In the part of this name.
    Library(&'static str),
    BuiltIn,
}

#[derive(Clone, Debug)]
pub struct Symbol {
    pub name: String,
    pub kind: Kind,
    /// How it is declared.
    pub signature: String,
    pub description: String,
    pub home: Home,
}

/// A file's tokens, with its directives set apart.
pub struct Scanned {
    pub code: Vec<Token>,
    /// Each from its `#`.
    pub directives: Vec<Vec<Token>>,
}

impl Scanned {
    pub fn new(sources: &Sources, file: FileId, language: Language) -> Self {
        let mut directives = lines(sources[file].text(), language, file);
        let code = code_of(&directives);
        directives.retain(|line| line[0].is("#"));
        Self { code, directives }
    }

    /// Its globals, macros and controls.
    pub fn globals(&self, sources: &Sources, language: Language) -> Vec<Symbol> {
        let declarations = outline::declarations(&self.code, language).into_iter();
        let (prototypes, definitions): (Vec<_>, _) = declarations
            .filter(|declaration| declaration.is_global)
            .partition(|declaration| declaration.role == Role::Prototype);
        let declared = definitions.iter().chain(&prototypes);
        let directed = self.directives.iter().filter_map(|line| {
            let (name, kind) = match &line[1..] {
                [word, name, ..] if word.is("define") => (name, Kind::CONSTANT),
                [word, _, name, ..] if word.is("iUniform") => (name, Kind::VARIABLE),
                _ => return None,
            };
            Some(written(name, kind, line, sources))
        });
        declared.map(|declaration| self.symbol(declaration, sources)).chain(directed).collect()
    }

    /// The parameters and variables in scope just before the token `at`, the innermost first.
    pub fn locals(&self, at: usize, sources: &Sources, language: Language) -> Vec<Symbol> {
        let declarations = outline::declarations(&self.code, language);
        let before = declarations.iter().rev().skip_while(|declaration| declaration.name > at);
        let is_open = |declaration: &&Declaration| {
            // A parameter's scope is the block after it.
            let least = i32::from(declaration.role == Role::Parameter);
            let mut depth = 0;
            self.code[declaration.name..at].iter().all(|token| {
                depth += i32::from(token.is("{")) - i32::from(token.is("}"));
                !token.is("}") || depth >= least
            })
        };
        let locals = before.take_while(|declaration| !declaration.is_global).filter(is_open);
        locals.map(|declaration| self.symbol(declaration, sources)).collect()
    }

    fn symbol(&self, declaration: &Declaration, sources: &Sources) -> Symbol {
        let (tokens, mut end) = (&self.code, declaration.end);
        let (kind, stops): (_, &[_]) = match declaration.role {
            Role::Function | Role::Prototype => (Kind::FUNCTION, &["{", ";"]),
            Role::Type => (Kind::STRUCT, &[";", "{"]),
            _ => (Kind::VARIABLE, &["=", ",", ";", ")", "{", "}"]),
        };
        while tokens.get(end).is_some_and(|token| !token.is_any(stops)) {
            end = if is_at(tokens, end, "(") { closer(tokens, end) } else { end } + 1;
        }
        let whole = &tokens[declaration.specifiers.start..end.min(tokens.len())];
        written(&tokens[declaration.name], kind, whole, sources)
    }
}

/// Described by the comment lines just above it, or else by what the host puts in it.
fn written(name: &Token, kind: Kind, whole: &[Token], sources: &Sources) -> Symbol {
    let span = whole[0].span.to(whole[whole.len() - 1].span);
    let file = &sources[span.file];
    let above = file.text()[..file.line_around(span.range().start).start].lines().rev();
    let comments = above.map_while(|line| line.trim().strip_prefix("//"));
    let mut lines: Vec<_> = comments.map(|line| line.trim_start_matches('/').trim()).collect();
    lines.reverse();
    let is_uniform = whole.iter().any(|token| token.is("uniform"));
    let host = HostValue::named(&name.text, |_| false).filter(|_| is_uniform);
    Symbol {
        name: name.text.to_string(),
        kind,
        signature: sources.text(span).split_whitespace().collect::<Vec<_>>().join(" "),
        description: host.map_or_else(|| lines.join("\n"), |host| host.description().to_owned()),
        home: Home::Written(name.span),
    }
}

/// The globals of a text that is no file of the user's.
fn supplied(text: &str, language: Language, home: Home) -> impl Iterator<Item = Symbol> + use<> {
    let mut sources = Sources::default();
    let file = sources.add(SourceFile::new("".as_ref(), text));
    let globals = Scanned::new(&sources, file, language).globals(&sources, language).into_iter();
    globals.map(move |symbol| Symbol { home, ..symbol })
}

/// What any shader may use: the host's uniforms, the language's own names, and the library.
pub fn given(language: Language) -> &'static [Symbol] {
    static GLSL: LazyLock<Vec<Symbol>> = LazyLock::new(|| gather_given(Language::Glsl));
    static WGSL: LazyLock<Vec<Symbol>> = LazyLock::new(|| gather_given(Language::Wgsl));
    match language {
        Language::Glsl => &GLSL,
        Language::Wgsl => &WGSL,
    }
}

fn gather_given(language: Language) -> Vec<Symbol> {
    let host = dialect::undeclared_names(language);
    let host = supplied(&host, language, Home::BuiltIn);
    let built_in = compile::built_ins(language).into_iter().map(|(name, signature)| Symbol {
        name: name.to_owned(),
        kind: if signature.is_some() { Kind::FUNCTION } else { Kind::KEYWORD },
        signature: signature.unwrap_or(name).to_owned(),
        description: String::new(),
        home: Home::BuiltIn,
    });
    let functions = reference::functions().iter().map(|function| Symbol {
        name: function.name.clone(),
        kind: Kind::FUNCTION,
        signature: if language == Language::Glsl { &function.glsl } else { &function.wgsl }.clone(),
        description: function.described_in_full().join("\n\n"),
        home: Home::Library(function.part),
    });
    let definitions = reference::definitions().iter().filter_map(|definition| {
        let first =
            supplied(definition.glsl, Language::Glsl, Home::Library(definition.part)).next();
        Some(Symbol { description: definition.description.clone(), ..first? })
    });
    let all = host.chain(built_in).chain(functions).chain(definitions);
    all.filter(|symbol| !symbol.name.starts_with(PRIVATE_PREFIX)).collect()
}

/// The part that `#include <name>` or a [`Home::Library`] names.
pub fn part(name: &str) -> Option<&'static library::Part> {
    library::parts().iter().find(|part| part.name == name)
}
