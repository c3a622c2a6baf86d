//! Text files by id, spans within them, and a record of every path that was asked for.

mod file;

use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::ops::{Index, Range};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

pub use file::{Embedding, Position, SourceFile};

/// The largest text file that is read. The biggest Shadertoy exports are under 2 MiB.
pub const MAX_FILE_BYTES: u64 = 16 << 20;

/// Names a file in one [`Sources`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FileId(u32);

/// A range of bytes in a file's decoded text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Span {
    pub file: FileId,
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(file: FileId, range: Range<usize>) -> Self {
        // `MAX_FILE_BYTES` keeps offsets far below `u32::MAX`.
        Self { file, start: range.start as u32, end: range.end as u32 }
    }

    /// Where to report something about a file as a whole.
    pub fn start_of(file: FileId) -> Self {
        Self::new(file, 0..0)
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Extends this span over `last`, if that comes later in the same file.
    pub fn to(self, last: Self) -> Self {
        if self.file == last.file { Self { end: self.end.max(last.end), ..self } } else { self }
    }

    pub fn contains(self, other: Self) -> bool {
        self.file == other.file && self.start <= other.start && other.start <= self.end
    }

    /// The empty span just past this one.
    pub fn after(self) -> Self {
        Self { start: self.end, ..self }
    }
}

/// Why a file could not be read. Each message completes "cannot read PATH: ".
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("there is no such file")]
    Missing,
    #[error("it is a folder, a device or a pipe")]
    NotAFile,
    #[error("it is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(u64),
    #[error(transparent)]
    Other(io::Error),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            _ => Self::Other(error),
        }
    }
}

/// Reads a regular file of at most `limit` bytes. Opening a pipe would block for ever.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, ReadError> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(ReadError::NotAFile);
    }
    if metadata.len() > limit {
        return Err(ReadError::TooLarge(limit));
    }
    Ok(std::fs::read(path)?)
}

/// Reads a pipe to its end, which must come within `limit` bytes.
pub fn read_stream(stream: impl Read, limit: u64) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    match stream.take(limit + 1).read_to_end(&mut bytes)? as u64 {
        length if length > limit => Err(ReadError::TooLarge(limit)),
        _ => Ok(bytes),
    }
}

/// UTF-8, or what a byte order mark says.
pub fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// What the file system says of a file: enough to tell that it changed without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    modified: Option<SystemTime>,
    length: u64,
    identity: Option<file_id::FileId>,
}

impl Stamp {
    /// `None` if there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self {
            modified: metadata.modified().ok(),
            length: metadata.len(),
            identity: file_id::get_file_id(path).ok(),
        })
    }
}

/// It is the same only within one build of fraglab, which is enough for naming what is cached.
pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A number that changes whenever one of the files is saved.
pub fn version(files: &BTreeSet<PathBuf>) -> u64 {
    hash(files.iter().map(|file| Stamp::of(file)).collect::<Vec<_>>())
}

/// A path's extension in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The one name of a file, through any links. One that does not exist keeps the name it is given.
pub fn real_path(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| path.components().collect())
}

/// The files of one load. Each is read once, so every pass sees the same text.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    files: Vec<SourceFile>,
    by_real_path: HashMap<PathBuf, FileId>,
    wanted: BTreeSet<PathBuf>,
    /// Of each file that was read, from just before.
    stamps: Vec<(PathBuf, Option<Stamp>)>,
    /// By real path, texts that stand in for what is on disk.
    unsaved: HashMap<PathBuf, Arc<str>>,
}

impl Sources {
    pub fn with_unsaved(unsaved: HashMap<PathBuf, Arc<str>>) -> Self {
        Self { unsaved, ..Self::default() }
    }

    /// Reads a text file. Two paths to one file give one id.
    pub fn read(&mut self, path: &Path) -> Result<FileId, ReadError> {
        self.wanted.insert(path.to_owned());
        let real_path = real_path(path);
        if let Some(&id) = self.by_real_path.get(&real_path) {
            return Ok(id);
        }
        self.stamps.push((path.to_owned(), Stamp::of(path)));
        let text = match self.unsaved.get(&real_path) {
            Some(text) => Arc::clone(text),
            None => decode(&read_bytes(path, MAX_FILE_BYTES)?).into(),
        };
        let id = self.add(SourceFile::new(path, text));
        self.by_real_path.insert(real_path, id);
        Ok(id)
    }

    pub fn add(&mut self, file: SourceFile) -> FileId {
        self.files.push(file);
        FileId(self.files.len() as u32 - 1)
    }

    /// A place for a message about a file whose text is not at hand.
    pub fn start_of_unread(&mut self, path: &Path) -> Span {
        Span::start_of(self.add(SourceFile::new(path, "")))
    }

    /// The first of `candidates` that exists. Those tried are all wanted: creating an earlier
    /// one changes the answer.
    pub fn find(&mut self, candidates: impl IntoIterator<Item = PathBuf>) -> Option<PathBuf> {
        candidates.into_iter().find(|path| {
            self.wanted.insert(path.clone());
            path.exists()
        })
    }

    /// Every path that was asked for, found or not: the set to watch.
    pub fn wanted(&self) -> &BTreeSet<PathBuf> {
        &self.wanted
    }

    /// Whether a file has been saved since it was read.
    pub fn have_changed(&self) -> bool {
        self.stamps.iter().any(|(path, stamp)| Stamp::of(path) != *stamp)
    }

    /// The file and the line, from 1, that a span starts on.
    pub fn line_of(&self, span: Span) -> (FileId, usize) {
        (span.file, self[span.file].position(span.range().start).line)
    }

    pub fn has_read(&self, path: &Path) -> bool {
        self.by_real_path.contains_key(&real_path(path))
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| &**file.text())
    }

    pub fn text(&self, span: Span) -> &str {
        &self[span.file].text()[span.range()]
    }
}

impl Index<FileId> for Sources {
    type Output = SourceFile;

    fn index(&self, id: FileId) -> &SourceFile {
        &self.files[id.0 as usize]
    }
}
