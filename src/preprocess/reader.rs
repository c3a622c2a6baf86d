//! Walks a file and its includes, obeying directives, and yields the tokens that are left.

use std::collections::HashSet;
use std::iter::Peekable;
use std::path::PathBuf;
use std::vec;

use super::macros::{Expansion, Input, Macros};
use super::{Directive, Expr, Kind, LibraryRequest, Settings, Token, Unit, lex};
use crate::diagnostic::{Diagnostic, did_you_mean};
use crate::source::{FileId, Sources, Span};

/// How many files one pass may include. Each is included once, so this bounds the depth too.
pub const MAX_INCLUDES: usize = 2000;

/// The directives that are dealt with here. The rest are left to the dialect.
pub const STANDARD_DIRECTIVES: [&str; 14] = [
    "define",
    "undef",
    "if",
    "ifdef",
    "ifndef",
    "elif",
    "else",
    "endif",
    "include",
    "version",
    "extension",
    "pragma",
    "line",
    "error",
];

struct OpenFile {
    id: FileId,
    lexemes: Peekable<vec::IntoIter<lex::Lexeme>>,
    /// How many conditionals were open when this file began.
    outer_conditionals: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Branch {
    Taking,
    /// No branch has been taken so far.
    Seeking,
    /// One has been, or the whole conditional is in a branch that was not.
    Done,
}

struct Conditional {
    opened_at: Span,
    branch: Branch,
    seen_else: bool,
}

pub struct Reader<'a> {
    sources: &'a mut Sources,
    settings: &'a Settings<'a>,
    /// Innermost last.
    open: Vec<OpenFile>,
    included: HashSet<FileId>,
    conditionals: Vec<Conditional>,
    macros: Macros,
    pub unit: Unit,
}

impl<'a> Reader<'a> {
    pub fn new(sources: &'a mut Sources, settings: &'a Settings<'a>, files: &[FileId]) -> Self {
        let mut reader = Self {
            sources,
            settings,
            open: Vec::new(),
            included: HashSet::new(),
            conditionals: Vec::new(),
            macros: Macros::default(),
            unit: Unit::default(),
        };
        files.iter().rev().for_each(|&file| reader.enter(file));
        reader
    }

    fn enter(&mut self, id: FileId) {
        if self.included.insert(id) {
            let lexemes: Vec<_> =
                lex::lex(self.sources[id].text(), self.settings.language).collect();
            let lexemes = lexemes.into_iter().peekable();
            self.open.push(OpenFile { id, lexemes, outer_conditionals: self.conditionals.len() });
        }
    }

    fn is_active(&self) -> bool {
        self.conditionals.last().is_none_or(|open| open.branch == Branch::Taking)
    }

    fn directive(&mut self, hash: &Token, line: &[Token]) -> Result<(), Diagnostic> {
        let Some((name, arguments)) = line.split_first() else { return Ok(()) };
        let span = hash.span.to(line[line.len() - 1].span);
        let directive = Directive { name: name.clone(), arguments: arguments.to_vec(), span };
        match name.text.as_str() {
            "if" | "ifdef" | "ifndef" => {
                let branch = if self.is_active() { self.branch(&directive)? } else { Branch::Done };
                self.conditionals.push(Conditional { opened_at: span, branch, seen_else: false });
            }
            "elif" | "else" | "endif" => self.continue_conditional(&directive)?,
            _ if !self.is_active() => {}
            "define" => {
                let (name, rest) = (macro_name(&directive)?, &arguments[1..]);
                let touches = |next: &Token| next.span.range().start == name.span.range().end;
                let takes_arguments =
                    rest.first().is_some_and(|next| next.is("(") && touches(next));
                self.macros.define(name, rest, takes_arguments)?;
            }
            "undef" => self.macros.undefine(&macro_name(&directive)?.text),
            "include" => self.include(span, arguments)?,
            "pragma" => match arguments {
                [what, path @ ..] if what.is("include") => self.include(span, path)?,
                _ => self.unit.directives.push(directive),
            },
            "extension" => self.unit.extensions.extend(arguments.first().cloned()),
            // The dialect has read the version already, and messages always give the real line.
            "version" | "line" => {}
            "error" => return Err(Diagnostic::error(span, self.sources.text(span))),
            _ => self.unit.directives.push(directive),
        }
        Ok(())
    }

    fn branch(&mut self, directive: &Directive) -> Result<Branch, Diagnostic> {
        let holds = match directive.name.text.as_str() {
            "else" => true,
            "ifdef" => self.macros.is_defined(&macro_name(directive)?.text),
            "ifndef" => !self.macros.is_defined(&macro_name(directive)?.text),
            _ => {
                let tokens = Expansion::of_line(&directive.arguments, true, self)?;
                Expr::parse(&tokens, directive.span.after())?.integer()? != 0
            }
        };
        Ok(if holds { Branch::Taking } else { Branch::Seeking })
    }

    fn continue_conditional(&mut self, directive: &Directive) -> Result<(), Diagnostic> {
        let name = &directive.name;
        let error =
            |problem| Diagnostic::error(directive.span, format!("this `#{}` {problem}", name.text));
        let outer = self.open.last().map_or(0, |file| file.outer_conditionals);
        let open = (self.conditionals.len() > outer).then(|| self.conditionals.pop()).flatten();
        let open = open.ok_or_else(|| error("has no `#if` before it"))?;
        if name.is("endif") {
            return Ok(());
        }
        if open.seen_else {
            return Err(
                error("comes after the `#else`").note(open.opened_at, "they belong to this")
            );
        }
        let branch =
            if open.branch == Branch::Seeking { self.branch(directive)? } else { Branch::Done };
        self.conditionals.push(Conditional { branch, seen_else: name.is("else"), ..open });
        Ok(())
    }

    fn include(&mut self, directive: Span, arguments: &[Token]) -> Result<(), Diagnostic> {
        let span = match arguments {
            [path, ..] if path.kind == Kind::Quoted => path.span,
            [open, _, .., close] if open.is("<") && close.is(">") => open.span.to(close.span),
            _ => {
                let pasted =
                    arguments.iter().find(|it| it.kind == Kind::Stray && !it.text.is_ascii());
                pasted
                    .map(|it| super::balance::check_character(it, self.settings.language))
                    .transpose()?;
                let error = Diagnostic::error(directive, "this `#include` names no file");
                return Err(
                    error.help("write `#include \"path\"`, or `#include <sdf>` for the library")
                );
            }
        };
        let written = self.sources.text(span);
        let name = written[1..written.len() - 1].trim().replace('\\', "/");
        let in_brackets = written.starts_with('<');
        if in_brackets && self.settings.library_modules.contains(&name.as_str()) {
            self.unit.library.push(LibraryRequest { module: name, span });
            return Ok(());
        }
        if self.included.len() > MAX_INCLUDES {
            return Err(Diagnostic::error(
                span,
                format!("this is past the limit of {MAX_INCLUDES} included files"),
            ));
        }

        let beside = self.sources[span.file].folder().to_owned();
        let folders = std::iter::once(&beside).chain(self.settings.include_folders);
        let Some(path) = self.sources.find(folders.map(|folder| folder.join(&name))) else {
            return Err(self.not_found(span, &name, in_brackets, beside.join(&name)));
        };
        let file = self.sources.read(&path);
        let file = file
            .map_err(|cause| Diagnostic::error(span, format!("cannot read `{name}`: {cause}")))?;
        self.unit.includes.extend((!self.included.contains(&file)).then_some((span, file)));
        self.enter(file);
        Ok(())
    }

    fn not_found(&self, span: Span, name: &str, in_brackets: bool, beside: PathBuf) -> Diagnostic {
        let modules = self.settings.library_modules;
        if in_brackets {
            return Diagnostic::error(span, format!("the library has no part called `{name}`"))
                .help(format!("its parts are {}", modules.join(", ")))
                .maybe_help(did_you_mean(name, modules.iter().copied()));
        }
        let error = Diagnostic::error(span, format!("cannot find `{name}`"))
            .note(None, format!("looked for {} and in each `-I` folder", beside.display()));
        if modules.contains(&name) {
            return error.help(format!("for the library, write `#include <{name}>`"));
        }
        if name.starts_with("lygia/") {
            return error.help("put your copy of LYGIA beside the shader, or name the folder that holds it with `-I`");
        }
        let siblings = beside.with_file_name(".").read_dir().into_iter().flatten().flatten();
        let siblings: Vec<_> =
            siblings.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        let file_name = name.rsplit('/').next().unwrap_or(name);
        error.maybe_help(did_you_mean(file_name, siblings.iter().map(String::as_str)))
    }
}

fn macro_name(directive: &Directive) -> Result<&Token, Diagnostic> {
    directive.arguments.first().filter(|name| name.is_word()).ok_or_else(|| {
        Diagnostic::error(directive.span, format!("`#{}` needs a name", directive.name.text))
    })
}

impl Input for Reader<'_> {
    fn next_token(&mut self) -> Result<Option<Token>, Diagnostic> {
        while let Some(file) = self.open.last_mut() {
            let text = self.sources[file.id].text();
            let Some(lexeme) = file.lexemes.next() else {
                if let Some(open) = self.conditionals.get(file.outer_conditionals) {
                    return Err(Diagnostic::error(open.opened_at, "this has no `#endif`"));
                }
                self.open.pop();
                continue;
            };
            let token = lexeme.token(text, file.id);
            if token.kind == Kind::OpenComment {
                return Err(token.error("this comment is never closed").help("end it with `*/`"));
            }
            if lexeme.starts_line && token.is("#") {
                let on_this_line =
                    |next: &lex::Lexeme| !next.starts_line && next.kind != Kind::OpenComment;
                let rest = std::iter::from_fn(|| file.lexemes.next_if(on_this_line));
                let line: Vec<_> = rest.map(|lexeme| lexeme.token(text, file.id)).collect();
                self.directive(&token, &line)?;
            } else if self.is_active() {
                return Ok(Some(token));
            }
        }
        Ok(None)
    }

    fn macros(&mut self) -> &mut Macros {
        &mut self.macros
    }

    fn line_of(&self, token: &Token) -> usize {
        self.sources.line_of(token.site()).1
    }
}
