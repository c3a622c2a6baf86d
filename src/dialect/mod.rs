//! A file of any family to one [`Project`]. Each family is a thin adapter, chosen by looking at
//! the file.

mod assemble;
mod channel;
mod control;
pub(crate) mod directives;
mod entry;
pub(crate) mod export;
mod formula;
mod host;
mod isf;
mod json;
mod keys;
mod loader;
pub mod packed;
mod plain;
pub mod planes;
mod project;
mod shadertoy;
mod sniff;
mod viewer;
mod written;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::diagnostic::Diagnostic;
use crate::preprocess::Language;
use crate::source::{self, FileId, Sources, Span};
use json::JsonText;
use loader::Loader;
use sniff::Sniff;

pub use assemble::{CHANNELS, channel_name, declare_texture, input_name, undeclared_names};
pub use channel::Media;
pub use control::{Control, Scalar, Widget, type_name};
pub use entry::signature as entry_signature;
pub use formula::{Formula, Operation};
pub use host::{HostValue, Varying};
pub use loader::MAX_PASSES;
pub use project::*;
pub use written::{Written, spell_value};

/// What the command line adds to a shader's own set-up.
#[derive(Clone, Debug, Default, Hash, serde::Deserialize, serde::Serialize)]
pub struct Options {
    pub include_folders: Vec<PathBuf>,
    /// Macros, as names and values.
    pub defines: Vec<(String, String)>,
    /// By a uniform's name: a control's value, or the path of a texture's picture.
    pub settings: BTreeMap<String, String>,
    /// Where stock pictures are.
    pub media: Option<PathBuf>,
    /// Whether a file with no entry point will do, as it does when only its functions are wanted.
    pub needs_no_entry: bool,
}

/// Describes the shader at `path`, which [`packed::resolve`] gives for a project picture. Whether or not that works, `sources` records what it needed.
pub fn load(
    path: &Path,
    options: &Options,
    sources: &mut Sources,
) -> Result<(Project, Vec<Diagnostic>), Diagnostic> {
    let file = open(path, sources)?;
    let text = sources[file].text().clone();
    let mut loader = Loader { sources, options, project: Project::default(), warnings: Vec::new() };
    let extension = source::extension(path);
    match Language::of(path) {
        None if extension == "json" => shadertoy::load(&mut loader, file)?,
        None => {
            let error = Diagnostic::error(
                Span::start_of(file),
                "this file's extension does not say what it holds",
            );
            return Err(error.help(
                "use .glsl, .frag or .fs for GLSL, .wgsl for WGSL, or .json for a Shadertoy export",
            ));
        }
        Some(Language::Glsl) if let Some(header) = isf::header(&text, extension == "fs") => {
            isf::load(&mut loader, JsonText { file, text: &text }, header)?;
        }
        Some(language) => plain::load(&mut loader, file, language)?,
    }
    Ok((loader.project, loader.warnings))
}

/// Reads the file that a command names. If it cannot, an empty one gives the error a place.
pub fn open(path: &Path, sources: &mut Sources) -> Result<FileId, Diagnostic> {
    sources.read(path).map_err(|cause| {
        let span = sources.start_of_unread(path);
        Diagnostic::error(span, format!("cannot read {}: {cause}", path.display()))
    })
}

/// The files of stock media that an export's input needs, if they are all at hand.
pub fn find_stock(
    name: &str,
    dimension: Dimension,
    span: Span,
    options: &Options,
    sources: &mut Sources,
) -> Option<Vec<PathBuf>> {
    Loader { sources, options, project: Project::default(), warnings: Vec::new() }
        .find_stock(name, dimension, span)
}

/// Whether `path` has an extension that [`load`] takes.
pub fn has_shader_extension(path: &Path) -> bool {
    Language::of(path).is_some() || source::extension(path) == "json"
}

/// Whether `path` is meant to be drawn, and is not just an include or some other JSON. A shader
/// that is broken still counts.
pub fn is_shader(path: &Path, options: &Options) -> bool {
    is_shader_in(path, options, &mut Sources::default())
}

pub fn is_shader_in(path: &Path, options: &Options, sources: &mut Sources) -> bool {
    let Some(file) = has_shader_extension(path).then(|| sources.read(path).ok()).flatten() else {
        return false;
    };
    let Some(language) = Language::of(path) else {
        return sources[file].text().contains("\"renderpass\"");
    };
    let sniff = Sniff::new(sources, file, language);
    entry::ENTRY_WORDS.iter().any(|word| sniff.mentions(word))
        || (sniff.mentions("include") && load(path, options, sources).is_ok())
}
