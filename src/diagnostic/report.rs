use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use super::{Diagnostic, Severity};
use crate::source::{Position, Sources, Span};

/// How much of a long line is kept on each side of the underline, in bytes.
const CONTEXT: usize = 80;

/// One line of source with a part to underline.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Excerpt {
    /// Where the underline starts in the text that it is from: its tab, in a Shadertoy export.
    pub line: usize,
    pub column: usize,
    pub text: String,
    /// Bytes of `text`.
    pub underline: Range<usize>,
}

/// A place in a file that the user can open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Location {
    pub path: String,
    #[serde(flatten)]
    pub position: Position,
    /// The tab, if the file is a Shadertoy export.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    pub excerpt: Excerpt,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ReportNote {
    pub message: String,
    #[serde(flatten)]
    pub location: Option<Location>,
}

/// A [`Diagnostic`] that no longer needs its [`Sources`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub severity: Severity,
    pub message: String,
    #[serde(flatten)]
    pub location: Location,
    pub notes: Vec<ReportNote>,
    pub help: Option<String>,
}

impl Excerpt {
    fn new(sources: &Sources, span: Span) -> Self {
        let file = &sources[span.file];
        let (text, start) = (file.text(), span.range().start);
        let line = file.line_around(start);
        let end = text.floor_char_boundary(span.range().end.min(line.end).min(start + CONTEXT));
        let from = text.floor_char_boundary(start.saturating_sub(CONTEXT).max(line.start));
        let to = text.floor_char_boundary((end + CONTEXT).min(line.end));
        let before = if from > line.start { "…" } else { "" };
        let after = if to < line.end { "…" } else { "" };
        let Position { line, column } = file.position(start);
        Self {
            line,
            column,
            text: format!("{before}{}{after}", &text[from..to]),
            underline: start - from + before.len()..end - from + before.len(),
        }
    }
}

impl Location {
    pub fn new(sources: &Sources, span: Span) -> Self {
        let (file, offset) = (&sources[span.file], span.range().start);
        let position = match file.embedding() {
            Some(within) => {
                let outer = within.outer_offset(sources.text(within.escaped), file.text(), offset);
                sources[within.escaped.file].position(outer)
            }
            None => file.position(offset),
        };
        Self {
            path: file.path().display().to_string(),
            position,
            tab: file.embedding().map(|within| within.title.clone()),
            excerpt: Excerpt::new(sources, span),
        }
    }

    /// The file or the tab, and the line in it.
    pub fn line_name(&self) -> String {
        format!("{}:{}", self.tab.as_ref().unwrap_or(&self.path), self.excerpt.line)
    }

    fn add_to<'a>(&'a self, mut group: Group<'a>, kind: AnnotationKind) -> Group<'a> {
        let Excerpt { line, column, text, underline } = &self.excerpt;
        if self.tab.is_some() || text.is_empty() {
            let origin = Origin::path(&self.path).line(self.position.line);
            group = group.element(origin.char_column(self.position.column));
        }
        if text.is_empty() {
            return group;
        }
        // The renderer counts the column itself, so it needs the room of what was cut off.
        let cut = column - 1 - text[..underline.start].chars().count();
        group.element(
            Snippet::source(" ".repeat(cut) + text)
                .path(self.tab.as_ref().unwrap_or(&self.path))
                .line_start(*line)
                .annotation(kind.span(underline.start + cut..underline.end + cut)),
        )
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.path, self.position.line, self.position.column)
    }
}

impl Report {
    pub fn new(diagnostic: Diagnostic, sources: &Sources) -> Self {
        let notes = diagnostic.notes.into_iter().map(|note| ReportNote {
            message: note.message,
            location: note.span.map(|span| Location::new(sources, span)),
        });
        Self {
            severity: diagnostic.severity,
            message: diagnostic.message,
            location: Location::new(sources, diagnostic.span),
            notes: notes.collect(),
            help: diagnostic.help,
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The report with a terminal's colour codes. `Display` gives it without.
    pub fn coloured(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let title = Group::with_title(level.primary_title(&self.message));
        let mut main = self.location.add_to(title, AnnotationKind::Primary);
        let mut elsewhere = Vec::new();
        for note in &self.notes {
            match &note.location {
                Some(location) => {
                    let title = Group::with_title(Level::NOTE.secondary_title(&note.message));
                    elsewhere.push(location.add_to(title, AnnotationKind::Context));
                }
                None => main = main.element(Level::NOTE.message(&note.message)),
            }
        }
        elsewhere.insert(0, main.elements(self.help.iter().map(|help| Level::HELP.message(help))));
        renderer.render(&elsewhere)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}

impl std::error::Error for Report {}
