//! Inputs that are not passes, and finding their files. Nothing here touches the network.

use std::path::{Path, PathBuf};

use super::{AudioLayout, Content, Dimension, Feed, KeyboardLayout, Loader, PictureRequest};
use crate::diagnostic::Diagnostic;
use crate::source::{self, Span};

/// What stands for `{}` in a cubemap's path, for the faces +X -X +Y -Y +Z -Z.
const FACE_NAMES: [[&str; 6]; 4] = [
    ["e", "w", "u", "d", "n", "s"],
    ["east", "west", "up", "down", "north", "south"],
    ["px", "nx", "py", "ny", "pz", "nz"],
    ["posx", "negx", "posy", "negy", "posz", "negz"],
];
const SOUND_EXTENSIONS: [&str; 5] = ["mp3", "ogg", "wav", "flac", "m4a"];
const VIDEO_EXTENSIONS: [&str; 6] = ["mp4", "webm", "ogv", "mov", "avi", "mkv"];

#[derive(Clone, Debug, PartialEq)]
pub enum Media {
    /// A picture of the user's own, which must exist.
    File(PathBuf),
    /// A picture that belongs to another host, by its file name. It gets a stand-in if absent.
    Stock(String),
    Keyboard,
    Sound(String),
    Video(String),
}

impl Media {
    /// Reads what a directive or a comment names, from a file in `folder`.
    pub fn parse(text: &str, folder: &Path) -> Self {
        let (scheme, path) = text.split_once("://").unwrap_or(("file", text));
        let name = file_name(path);
        match (path, source::extension(Path::new(&name)).as_str()) {
            ("keyboard", _) => Self::Keyboard,
            ("mic" | "music", _) => Self::Sound(name),
            ("webcam", _) => Self::Video(name),
            (_, extension) if SOUND_EXTENSIONS.contains(&extension) => Self::Sound(name),
            (_, extension) if VIDEO_EXTENSIONS.contains(&extension) => Self::Video(name),
            _ if matches!(scheme, "stock" | "http" | "https") => Self::Stock(name),
            _ => Self::File(folder.join(path.replace('\\', "/"))),
        }
    }
}

/// As a directive names it.
impl std::fmt::Display for Media {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::File(path) => write!(f, "file://{}", path.display()),
            Self::Keyboard => f.write_str("keyboard"),
            Self::Sound(name) | Self::Video(name) if !name.contains('.') => f.write_str(name),
            Self::Stock(name) | Self::Sound(name) | Self::Video(name) => {
                write!(f, "stock://{name}")
            }
        }
    }
}

/// The last part of a path or URL, which is safe to join to a folder.
pub fn file_name(path: &str) -> String {
    let path = path.split(['?', '#']).next().unwrap_or(path);
    let name = path.rsplit(['/', '\\', ':']).next().unwrap_or(path);
    name.trim_start_matches('.').replace(|c: char| c.is_control() || c == '"', "_")
}

/// The ways that the files of a picture may be named.
fn spellings(path: &Path, dimension: Dimension) -> Vec<Vec<PathBuf>> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if dimension != Dimension::Cube {
        vec![vec![path.to_owned()]]
    } else if name.contains("{}") {
        FACE_NAMES
            .map(|faces| faces.map(|face| path.with_file_name(name.replace("{}", face))).into())
            .into()
    } else {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
        let others = (1..6).map(|face| path.with_file_name(format!("{stem}_{face}.{extension}")));
        vec![std::iter::once(path.to_owned()).chain(others).collect()]
    }
}

impl Loader<'_> {
    /// The feed for `media`, which was asked for at `span`.
    pub(super) fn feed(
        &mut self,
        media: &Media,
        dimension: Dimension,
        flip: bool,
        span: Span,
    ) -> Result<Feed, Diagnostic> {
        let content = match media {
            Media::Keyboard => return Ok(Feed::Keyboard(KeyboardLayout::Shadertoy)),
            Media::Sound(name) => return Ok(self.silence(name, AudioLayout::Both, span)),
            Media::Video(name) => {
                self.warn(Diagnostic::warning(
                    span,
                    format!("fraglab plays no video, so a still stand-in replaces `{name}`"),
                ));
                Content::StandIn(name.clone())
            }
            Media::File(path) => {
                let paths = self.find_files(path, dimension).ok_or_else(|| {
                    let faces = if dimension == Dimension::Cube { "all six faces of " } else { "" };
                    Diagnostic::error(
                        span,
                        format!("cannot find {faces}the picture {}", path.display()),
                    )
                })?;
                Content::Files { paths, grey_is_red: false }
            }
            Media::Stock(name) => {
                match self.find_stock(name, dimension, span) {
                    Some(paths) => Content::Files { paths, grey_is_red: true },
                    None => {
                        let warning = Diagnostic::warning(
                            span,
                            format!("`{name}` is missing, so a stand-in is drawn"),
                        );
                        self.warn(warning.help(
                            "put the file beside the shader, or name its folder with `--media`",
                        ));
                        Content::StandIn(name.clone())
                    }
                }
            }
        };
        Ok(Feed::Picture(PictureRequest { content, dimension, flip }))
    }

    pub(super) fn silence(&mut self, name: &str, layout: AudioLayout, span: Span) -> Feed {
        self.warn(Diagnostic::warning(
            span,
            format!("fraglab plays no sound, so `{name}` is silent"),
        ));
        Feed::Picture(PictureRequest {
            content: Content::Silence(layout),
            dimension: Dimension::Flat,
            flip: false,
        })
    }

    /// The feed for a texture that its host would bind from outside the file: what `--set`
    /// names, a picture of the texture's own name, or a stand-in.
    pub(super) fn outside_picture(
        &mut self,
        name: &str,
        dimension: Dimension,
        flip: bool,
        span: Span,
    ) -> Result<Feed, Diagnostic> {
        if let Some(path) = self.options.settings.get(name) {
            return self.feed(&Media::parse(path, Path::new("")), dimension, flip, span);
        }
        let found = ["png", "jpg"]
            .iter()
            .find_map(|extension| self.find_stock(&format!("{name}.{extension}"), dimension, span));
        let content = match found {
            Some(paths) => Content::Files { paths, grey_is_red: false },
            None => {
                let warning = Diagnostic::warning(
                    span,
                    format!("`{name}` has no picture, so a stand-in is drawn"),
                );
                self.warn(warning.help(format!(
                    "give it one with `--set {name}=FILE`, or put {name}.png beside the shader"
                )));
                Content::StandIn(name.to_owned())
            }
        };
        Ok(Feed::Picture(PictureRequest { content, dimension, flip }))
    }

    pub(super) fn find_stock(
        &mut self,
        name: &str,
        dimension: Dimension,
        span: Span,
    ) -> Option<Vec<PathBuf>> {
        let beside = self.sources[span.file].folder().to_owned();
        let folders: Vec<_> = self
            .options
            .media
            .iter()
            .cloned()
            .chain([beside.clone(), beside.join("media")])
            .collect();
        folders
            .iter()
            .filter(|_| !name.is_empty())
            .find_map(|folder| self.find_files(&folder.join(name), dimension))
    }

    pub(super) fn find_files(&mut self, path: &Path, dimension: Dimension) -> Option<Vec<PathBuf>> {
        let mut spellings = spellings(path, dimension).into_iter();
        spellings.find(|paths| paths.iter().all(|path| self.sources.find([path.clone()]).is_some()))
    }
}
