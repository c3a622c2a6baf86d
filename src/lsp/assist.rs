//! Completion, hover, signature help and go-to-definition.

use std::collections::HashSet;
use std::path::PathBuf;

use ls_types::{
    CompletionItem, CompletionItemKind, CompletionTextEdit, Documentation, Hover, HoverContents,
    Location, MarkupContent, MarkupKind, ParameterInformation, ParameterLabel, SignatureHelp,
    SignatureInformation, TextDocumentPositionParams, TextEdit,
};

use super::documents::{Documents, offset_in, path_of, range_in};
use super::symbols::{self, Home, Scanned, Symbol};
use crate::preprocess::{self, Language, Settings, Token};
use crate::source::{FileId, Sources, Span};
use crate::{bundled, catalog, library};

/// A place in an open file, and all that can be named there.
pub struct Cursor<'a> {
    documents: &'a Documents,
    sources: Sources,
    file: FileId,
    language: Language,
    offset: usize,
    scanned: Scanned,
    /// Those that hide others come first.
    symbols: Vec<Symbol>,
    /// What stands in each `#include <...>`.
    modules: Vec<String>,
}

/// The path in an `#include`, typed in full or not.
struct Include<'a> {
    path: &'a str,
    start: usize,
    is_library: bool,
}

impl<'a> Include<'a> {
    /// From a line that starts at the byte `start` of its file.
    fn on(line: &'a str, start: usize) -> Option<Self> {
        let quoted = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        let rest = quoted.trim_start().strip_prefix(['<', '"'])?;
        Some(Self {
            path: rest.split(['>', '"']).next()?,
            start: start + line.len() - rest.len(),
            is_library: quoted.trim_start().starts_with('<'),
        })
    }
}

impl<'a> Cursor<'a> {
    pub fn at(place: &TextDocumentPositionParams, documents: &'a Documents) -> Option<Self> {
        let (path, mut sources) = (path_of(&place.text_document.uri)?, documents.sources());
        let (language, file) = (Language::of(&path)?, sources.read(&path).ok()?);
        let offset = offset_in(&sources[file], place.position);
        let scanned = Scanned::new(&sources, file, language);

        let root = documents.includer_of(&path).and_then(|root| sources.read(root).ok());
        let settings = Settings {
            language,
            include_folders: &documents.options.include_folders,
            library_modules: &library::modules(),
            defines: &[],
            epilogue: "",
        };
        // It reads the includes even if the code is broken, and that is all that is wanted of it.
        _ = preprocess::preprocess(&mut sources, &[], root.unwrap_or(file), &settings);
        let others =
            sources.wanted().clone().into_iter().filter_map(|path| sources.read(&path).ok());
        let files: Vec<_> = std::iter::once(file).chain(others.filter(|&id| id != file)).collect();

        let at = scanned.code.partition_point(|token| token.span.range().end < offset);
        let (mut symbols, mut modules) = (scanned.locals(at, &sources, language), Vec::new());
        for id in files {
            let scanned = Scanned::new(&sources, id, language);
            symbols.extend(scanned.globals(&sources, language));
            let lines = sources[id].text().lines().filter_map(|line| Include::on(line, 0));
            modules.extend(lines.filter(|line| line.is_library).map(|line| line.path.to_owned()));
        }
        symbols.extend_from_slice(symbols::given(language));
        Some(Self { documents, sources, file, language, offset, scanned, symbols, modules })
    }

    pub fn completions(&self) -> Vec<CompletionItem> {
        let text = &self.sources[self.file].text()[..self.offset];
        if let Some(include) = self.include().filter(|include| include.start <= self.offset) {
            return self.includable(&include);
        }
        let before_word = text.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
        if before_word.ends_with('.') || text.ends_with(['<', '"', '/']) {
            return Vec::new();
        }
        let mut seen = HashSet::new();
        let symbols = self.symbols.iter().filter(|symbol| seen.insert(&symbol.name));
        let item = |symbol: &Symbol| CompletionItem {
            label: symbol.name.clone(),
            kind: Some(symbol.kind),
            detail: Some(symbol.signature.clone()),
            documentation: Some(Documentation::MarkupContent(markdown(&symbol.description))),
            additional_text_edits: self.missing_include(symbol).map(|edit| vec![edit]),
            ..Default::default()
        };
        symbols.map(item).collect()
    }

    fn includable(&self, include: &Include) -> Vec<CompletionItem> {
        let file = &self.sources[self.file];
        let names: Vec<String> = if include.is_library {
            library::modules().into_iter().map(str::to_owned).collect()
        } else {
            let paths = catalog::candidates(file.folder()).into_iter();
            let paths = paths
                .filter(|path| Language::of(path) == Some(self.language) && path != file.path());
            let below = |path: PathBuf| {
                Some(path.strip_prefix(file.folder()).ok()?.to_str()?.replace('\\', "/"))
            };
            paths.filter_map(below).collect()
        };
        let range = range_in(file, include.start..self.offset);
        let item = |label: String| CompletionItem {
            kind: Some(CompletionItemKind::FILE),
            text_edit: Some(CompletionTextEdit::Edit(TextEdit::new(range, label.clone()))),
            label,
            ..Default::default()
        };
        names.into_iter().map(item).collect()
    }

    /// Goes above the first code, and so below a `#version` or an ISF header.
    fn missing_include(&self, symbol: &Symbol) -> Option<TextEdit> {
        let Home::Library(name) = symbol.home else { return None };
        let part = symbols::part(name)?;
        if self.modules.iter().any(|module| part.is_in(module)) {
            return None;
        }
        let file = &self.sources[self.file];
        let start = file.line_around(self.scanned.code.first()?.span.range().start).start;
        Some(TextEdit::new(range_in(file, start..start), "#include <sdf>\n".to_owned()))
    }

    pub fn hover(&self) -> Option<Hover> {
        let text = match self.include().filter(|include| include.is_library) {
            Some(include) => symbols::part(include.path)?.description(),
            None => {
                let named = self.named(&self.word()?.text);
                let signatures: Vec<_> = named.iter().map(|symbol| &*symbol.signature).collect();
                let (language, description) =
                    (self.language.extension(), &named.first()?.description);
                format!("```{language}\n{}\n```\n{description}", signatures.join("\n"))
            }
        };
        Some(Hover { contents: HoverContents::Markup(markdown(&text)), range: None })
    }

    pub fn signature_help(&self) -> Option<SignatureHelp> {
        let code = &self.scanned.code;
        let before = &code[..code.partition_point(|token| token.span.range().end <= self.offset)];
        let (mut depth, mut commas) = (0, 0);
        for (at, token) in before.iter().enumerate().skip(1).rev() {
            depth += i32::from(token.closes()) - i32::from(token.opens());
            commas += u32::from(depth == 0 && token.is(","));
            if token.is_any(&[";", "{", "}"]) {
                break;
            }
            if depth >= 0 {
                continue;
            }
            let mut named = self.named(&before[at - 1].text);
            named.retain(|symbol| token.is("(") && symbol.kind == CompletionItemKind::FUNCTION);
            if named.is_empty() {
                // These brackets only group, or make a vector, so the call is further out.
                (depth, commas) = (0, 0);
                continue;
            }
            let signatures: Vec<_> = named.into_iter().map(signature).collect();
            let has_room = |known: &SignatureInformation| {
                known.parameters.iter().flatten().count() > commas as usize
            };
            let active_signature = signatures.iter().position(has_room).map(|at| at as u32);
            return Some(SignatureHelp {
                signatures,
                active_signature,
                active_parameter: Some(commas),
            });
        }
        None
    }

    pub fn definition(mut self) -> Option<Location> {
        let span = match self.include() {
            Some(Include { path, is_library: true, .. }) => {
                let path = bundled::unpack_part(symbols::part(path)?).ok()?;
                Span::start_of(self.sources.read(&path).ok()?)
            }
            Some(Include { path, .. }) => {
                let folders = self.documents.options.include_folders.iter().map(PathBuf::as_path);
                let folders = std::iter::once(self.sources[self.file].folder()).chain(folders);
                let path = folders.map(|folder| folder.join(path)).find(|path| path.is_file())?;
                Span::start_of(self.sources.read(&path).ok()?)
            }
            None => {
                let symbol = (*self.named(&self.word()?.text).first()?).clone();
                self.place_of(&symbol)?
            }
        };
        let file = &self.sources[span.file];
        Some(Location::new(self.documents.uri_of(file.path())?, range_in(file, span.range())))
    }

    fn place_of(&mut self, symbol: &Symbol) -> Option<Span> {
        match symbol.home {
            Home::Written(span) => Some(span),
            Home::BuiltIn => None,
            Home::Library(part) => {
                let path = bundled::unpack_part(symbols::part(part)?).ok()?;
                let file = self.sources.read(&path).ok()?;
                let globals = Scanned::new(&self.sources, file, Language::Glsl)
                    .globals(&self.sources, Language::Glsl);
                self.place_of(globals.iter().find(|global| global.name == symbol.name)?)
            }
        }
    }

    fn include(&self) -> Option<Include<'_>> {
        let file = &self.sources[self.file];
        let line = file.line_around(self.offset);
        Include::on(&file.text()[line.clone()], line.start)
    }

    /// The name under the cursor, unless it is a member or a swizzle.
    fn word(&self) -> Option<&Token> {
        let is_here = |token: &Token| {
            token.is_word()
                && (token.span.range().start..=token.span.range().end).contains(&self.offset)
        };
        let mut runs = self.scanned.directives.iter().chain([&self.scanned.code]);
        let (run, at) = runs.find_map(|run| Some((run, run.iter().position(is_here)?)))?;
        (!preprocess::is_at(run, at.wrapping_sub(1), ".")).then_some(&run[at])
    }

    /// The symbol that a name means, with its overloads.
    fn named(&self, name: &str) -> Vec<&Symbol> {
        let mut named: Vec<_> = self.symbols.iter().filter(|symbol| symbol.name == name).collect();
        if let Some(&first) = named.first() {
            let is_overload = |symbol: &Symbol| {
                symbol.kind == CompletionItemKind::FUNCTION
                    && std::mem::discriminant(&symbol.home) == std::mem::discriminant(&first.home)
            };
            let mut seen = HashSet::new();
            named.retain(|symbol| {
                (std::ptr::eq(*symbol, first) || (is_overload(first) && is_overload(symbol)))
                    && seen.insert(&symbol.signature)
            });
        }
        named
    }
}

fn markdown(text: &str) -> MarkupContent {
    MarkupContent { kind: MarkupKind::Markdown, value: text.to_owned() }
}

fn signature(symbol: &Symbol) -> SignatureInformation {
    let label = &symbol.signature;
    let (open, close) = (label.find('(').map_or(0, |at| at + 1), label.rfind(')').unwrap_or(0));
    // Offsets, since two parameters may be spelt alike.
    let (mut start, mut depth) = (label[..open].encode_utf16().count() as u32, 0);
    let is_divider = |c| {
        depth += i32::from("(<[".contains(c)) - i32::from(")>]".contains(c));
        depth == 0 && c == ','
    };
    let parameters =
        label.get(open..close).unwrap_or_default().split_terminator(is_divider).map(|text| {
            let [whole, trimmed] =
                [text, text.trim_start()].map(|text| text.encode_utf16().count() as u32);
            let end = start + whole;
            start = end + 1;
            ParameterInformation {
                label: ParameterLabel::LabelOffsets([end - trimmed, end]),
                documentation: None,
            }
        });
    SignatureInformation {
        label: label.clone(),
        documentation: Some(Documentation::MarkupContent(markdown(&symbol.description))),
        parameters: Some(parameters.collect()),
        active_parameter: None,
    }
}
