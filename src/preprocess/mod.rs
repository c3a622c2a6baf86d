//! Files to tokens, for both languages: includes, macros, conditionals and directives.
//!
//! Every token keeps its span through all of this, so the tokens are the source map. The
//! compilers never see a directive.

mod balance;
mod expr;
mod layout;
mod lex;
mod macros;
pub mod outline;
mod reader;
mod token;

use std::path::PathBuf;

use smol_str::SmolStr;

use crate::diagnostic::Diagnostic;
use crate::source::{FileId, Sources, Span};
use macros::{Expansion, Input};
use reader::Reader;

pub use expr::Expr;
pub use layout::layout;
pub use lex::{Lexeme, code_of, generate, lex, lines};
pub use reader::STANDARD_DIRECTIVES;
pub use token::{
    Kind, Language, Origin, Token, closer, enclosed, expression_from, is_at, spell, split_commas,
};

pub struct Settings<'a> {
    pub language: Language,
    /// Searched in order, after the including file's own folder.
    pub include_folders: &'a [PathBuf],
    /// What `#include <name>` may name.
    pub library_modules: &'a [&'a str],
    /// Macros to start with, each as it would stand after `#define`.
    pub defines: &'a [String],
    /// Code to expand after the files, without directives.
    pub epilogue: &'a str,
}

/// A directive that the preprocessor has no meaning for, such as `#iChannel0`.
#[derive(Clone, Debug)]
pub struct Directive {
    pub name: Token,
    pub arguments: Vec<Token>,
    /// From the `#` to the last token.
    pub span: Span,
}

/// An `#include <module>`.
#[derive(Clone, Debug)]
pub struct LibraryRequest {
    pub module: String,
    pub span: Span,
}

/// The preprocessed code of one pass. Its brackets are balanced.
#[derive(Clone, Debug, Default)]
pub struct Unit {
    pub tokens: Vec<Token>,
    pub directives: Vec<Directive>,
    pub library: Vec<LibraryRequest>,
    /// Each file that an `#include` brought in, with the place of its name.
    pub includes: Vec<(Span, FileId)>,
    /// The names after each `#extension`.
    pub extensions: Vec<Token>,
    /// The macros that are defined at the end, sorted.
    pub macros: Vec<SmolStr>,
}

/// Preprocesses the files `before` and then `main`, as one text.
pub fn preprocess(
    sources: &mut Sources,
    before: &[FileId],
    main: FileId,
    settings: &Settings,
) -> Result<Unit, Diagnostic> {
    let mut reader = Reader::new(sources, settings, &[before, &[main]].concat());
    for define in settings.defines {
        if let [name, rest @ ..] = &generate(define, settings.language, Span::start_of(main))[..] {
            let takes_arguments = define.trim_start()[name.text.len()..].starts_with('(');
            reader.macros().define(name, rest, takes_arguments)?;
        }
    }
    let mut expansion = Expansion::default();
    let tokens = std::iter::from_fn(|| expansion.next_token(&mut reader).transpose());
    let mut tokens: Vec<_> = tokens.collect::<Result<_, _>>()?;
    let epilogue = generate(settings.epilogue, settings.language, Span::start_of(main));
    tokens.extend(Expansion::of_line(&epilogue, false, &mut reader)?);
    let mut macros: Vec<_> = reader.macros().names().cloned().collect();
    macros.sort();
    let unit = Unit { tokens, macros, ..reader.unit };
    balance::check(&unit.tokens, settings.language, sources)?;
    Ok(unit)
}

#[cfg(test)]
mod tests;
