//! A PNG that carries a whole project. `docs/sharing.md` has the format.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::Options;
use crate::diagnostic::Diagnostic;
use crate::output;
use crate::source::{self, Sources};

const KEYWORD: &str = "fraglab";
const VERSION: u32 = 1;
/// Of the file, and of the project within it once that is inflated.
pub const MAX_BYTES: usize = 256 << 20;
const MAX_FILES: usize = 4096;

/// A path that cannot leave the folder that it is joined to, on any system.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let is_plain = |part: &str| {
            !part.trim_end_matches(['.', ' ']).is_empty()
                && !part.contains(|c: char| c.is_control() || "\\:".contains(c))
        };
        if name.split('/').all(is_plain) {
            Ok(Self(name))
        } else {
            Err(format!("the name {name:?} could lead outside its folder"))
        }
    }
}

impl Name {
    pub fn within(&self, folder: &Path) -> PathBuf {
        folder.join(&self.0)
    }
}

#[derive(Clone, Debug, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Contents {
    Text(String),
    Base64(String),
}

impl From<Vec<u8>> for Contents {
    fn from(bytes: Vec<u8>) -> Self {
        String::from_utf8(bytes)
            .map_or_else(|other| Self::Base64(BASE64_STANDARD.encode(other.as_bytes())), Self::Text)
    }
}

#[derive(Clone, Debug, Hash, Deserialize, Serialize)]
pub struct Packed {
    pub main: Name,
    pub files: BTreeMap<Name, Contents>,
    pub include_folders: Vec<Name>,
    pub defines: Vec<(String, String)>,
    /// What `--set` gave controls, and what it gave textures.
    pub values: BTreeMap<String, String>,
    pub pictures: BTreeMap<String, Name>,
}

#[derive(Deserialize, Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    project: T,
}

impl Packed {
    /// `None` for a picture that carries no project.
    pub fn read(path: &Path) -> Result<Option<Self>, Box<dyn std::error::Error>> {
        let bytes = source::read_bytes(path, MAX_BYTES as u64)?;
        let mut reader =
            png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: 4 * MAX_BYTES })
                .read_info()?;
        // An optimiser may have moved the text behind the pixels. Damage to those does no harm.
        _ = reader.finish();
        let Some(mut chunk) =
            reader.info().utf8_text.iter().find(|chunk| chunk.keyword == KEYWORD).cloned()
        else {
            return Ok(None);
        };
        chunk.decompress_text_with_limit(MAX_BYTES)?;
        let json = chunk.get_text()?;
        let Versioned { version: VERSION, project: serde::de::IgnoredAny } =
            serde_json::from_str(&json)?
        else {
            return Err("a newer fraglab made it".into());
        };
        let Versioned::<Self> { project, .. } = serde_json::from_str(&json)?;
        if project.files.len() > MAX_FILES {
            return Err(format!("it holds more than the limit of {MAX_FILES} files").into());
        }
        Ok(Some(project))
    }

    /// As [`read`](Self::read), for a file that a command names.
    pub fn open(path: &Path, sources: &mut Sources) -> Result<Self, Diagnostic> {
        sources.find([path.to_owned()]);
        let mut error = |message| Diagnostic::error(sources.start_of_unread(path), message);
        match Self::read(path) {
            Ok(Some(packed)) => Ok(packed),
            Ok(None) => Err(error("this picture carries no project".to_owned())
                .help("only `fraglab export --to png` puts one in, and sites that shrink pictures take it out")),
            Err(cause) => Err(error(format!("cannot read the project in {}: {cause}", path.display()))),
        }
    }

    pub fn encode(&self, picture: &image::RgbaImage) -> io::Result<Vec<u8>> {
        let json = serde_json::to_string(&Versioned { version: VERSION, project: self })?;
        if json.len() > MAX_BYTES || self.files.len() > MAX_FILES {
            return Err(io::Error::other(format!(
                "a picture holds at most {} MiB in {MAX_FILES} files",
                MAX_BYTES >> 20
            )));
        }
        let (mut bytes, mut chunk) =
            (Vec::new(), png::text_metadata::ITXtChunk::new(KEYWORD, json));
        chunk.compressed = true;
        let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_text_chunk(&chunk)?;
        writer.write_image_data(picture)?;
        writer.finish()?;
        Ok(bytes)
    }

    pub fn files_within(&self, folder: &Path) -> io::Result<Vec<(PathBuf, Vec<u8>)>> {
        let files = self.files.iter().map(|(name, contents)| {
            let bytes = match contents {
                Contents::Text(text) => text.clone().into_bytes(),
                Contents::Base64(text) => BASE64_STANDARD.decode(text).map_err(io::Error::other)?,
            };
            Ok((name.within(folder), bytes))
        });
        files.collect()
    }

    /// The options that it was packed with, once it is in `folder`. Those in `given` win.
    pub fn options_within(&self, folder: &Path, given: &Options) -> Options {
        let pictures = self
            .pictures
            .iter()
            .map(|(texture, name)| (texture.clone(), name.within(folder).display().to_string()));
        Options {
            include_folders: self
                .include_folders
                .iter()
                .map(|it| it.within(folder))
                .chain(given.include_folders.clone())
                .collect(),
            defines: [&self.defines[..], &given.defines].concat(),
            settings: self
                .values
                .clone()
                .into_iter()
                .chain(pictures)
                .chain(given.settings.clone())
                .collect(),
            ..given.clone()
        }
    }

    /// Puts its files in the cache, where an editor can open them at an error, and returns that folder.
    pub fn unpack_to_cache(&self) -> io::Result<PathBuf> {
        let folder =
            output::cache_folder().join("projects").join(format!("{:016x}", source::hash(self)));
        for (path, bytes) in self.files_within(&folder)? {
            output::write_if_changed(&path, &bytes).map_err(io::Error::other)?;
        }
        Ok(folder)
    }
}

pub fn has_its_extension(path: &Path) -> bool {
    source::extension(path) == "png"
}

/// The file to load for `path` and the options to load it with: its own, unless it is a project.
pub fn resolve(
    path: &Path,
    options: &Options,
    sources: &mut Sources,
) -> Result<(PathBuf, Options), Diagnostic> {
    if !has_its_extension(path) {
        return Ok((path.to_owned(), options.clone()));
    }
    let packed = Packed::open(path, sources)?;
    let folder = packed.unpack_to_cache().map_err(|cause| {
        Diagnostic::error(
            sources.start_of_unread(path),
            format!("cannot unpack this project: {cause}"),
        )
    })?;
    Ok((packed.main.within(&folder), packed.options_within(&folder, options)))
}
