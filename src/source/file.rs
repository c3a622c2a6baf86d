use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use serde::Serialize;

use super::Span;

/// A place as editors count it: both from 1, the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// Says that a text is a string inside a JSON file, as a tab of a Shadertoy export is.
#[derive(Clone, Debug)]
pub struct Embedding {
    /// The string as the JSON file spells it, without its quotes.
    pub escaped: Span,
    /// What its author calls it, such as "Buffer A".
    pub title: String,
}

impl Embedding {
    /// The offset in the JSON file of the byte at `offset` in the unescaped `text`.
    pub fn outer_offset(&self, escaped: &str, text: &str, offset: usize) -> usize {
        let inner = text[..offset].chars().fold(0, |at, character| {
            at + match escaped.as_bytes().get(at..at + 2) {
                Some(b"\\u") => 6 * character.len_utf16(),
                Some([b'\\', _]) => 2,
                _ => character.len_utf8(),
            }
        });
        self.escaped.range().start + inner
    }
}

/// A decoded text and where it came from.
#[derive(Clone, Debug)]
pub struct SourceFile {
    path: PathBuf,
    text: Arc<str>,
    embedding: Option<Embedding>,
    line_starts: OnceLock<Vec<usize>>,
}

impl SourceFile {
    pub fn new(path: &Path, text: impl Into<Arc<str>>) -> Self {
        // Collecting the components drops each `./`, which only clutters messages.
        let path = path.components().collect();
        Self { path, text: text.into(), embedding: None, line_starts: OnceLock::new() }
    }

    pub fn embedded(self, embedding: Embedding) -> Self {
        Self { embedding: Some(embedding), ..self }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its tab, or its name without the folder.
    pub fn title(&self) -> String {
        let name = || self.path.file_name().unwrap_or_default().display().to_string();
        self.embedding.as_ref().map_or_else(name, |tab| tab.title.clone())
    }

    /// The folder that this file's relative paths start from.
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    pub fn text(&self) -> &Arc<str> {
        &self.text
    }

    pub fn embedding(&self) -> Option<&Embedding> {
        self.embedding.as_ref()
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.line_starts().partition_point(|&start| start <= offset);
        let before = &self.text[self.line_starts()[line - 1]..offset];
        Position { line, column: before.chars().count() + 1 }
    }

    /// The byte at a line and a column, both from 0, or the nearest that there is. `width` says how
    /// many columns a character takes.
    pub fn offset(&self, line: usize, column: usize, width: impl Fn(char) -> usize) -> usize {
        let line =
            self.line_around(self.line_starts().get(line).copied().unwrap_or(self.text.len()));
        let mut passed = 0;
        let found = self.text[line.clone()].char_indices().find(|&(_, character)| {
            passed += width(character);
            passed > column
        });
        found.map_or(line.end, |(at, _)| line.start + at)
    }

    /// The line of a number, from 1, without its ending.
    pub fn line(&self, number: usize) -> Option<Range<usize>> {
        Some(self.line_around(*self.line_starts().get(number.checked_sub(1)?)?))
    }

    /// The line that holds `offset`, without its ending.
    pub fn line_around(&self, offset: usize) -> Range<usize> {
        let start = self.text[..offset].rfind(['\n', '\r']).map_or(0, |at| at + 1);
        let end = self.text[offset..].find(['\n', '\r']).map_or(self.text.len(), |at| offset + at);
        start..end
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let ends_line = |&at: &usize| {
                bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
            };
            let after_endings = (0..bytes.len()).filter(ends_line).map(|at| at + 1);
            std::iter::once(0).chain(after_endings).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_count_characters_and_every_kind_of_line_ending() {
        let file = SourceFile::new(Path::new("a"), "a\r\nb\rc\n\t漢x");
        let offset = file.text().find('x').unwrap();
        assert_eq!(file.position(offset), Position { line: 4, column: 3 });
        assert_eq!(&file.text()[file.line_around(offset)], "\t漢x");
    }
}
