//! A Shadertoy export as a folder of plain files that draws the same picture.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use super::flatten::comment;
use crate::diagnostic::Diagnostic;
use crate::dialect::directives::{FLIPS, MAG_FILTERS, MIN_FILTERS, TYPES, WRAP_MODES};
use crate::dialect::export::{Credit, Export, Tab, TabInput, TabKind, TabSource};
use crate::dialect::{self, Dimension, Media, Options};
use crate::output::{self, WriteError};
use crate::source::{self, Sources};

/// The files of the folder, by plain names that are never taken from the export as they stand.
pub struct Unpacked {
    /// The Image pass is last.
    texts: Vec<(String, String)>,
    /// Stock media that was found, to be copied.
    media: Vec<PathBuf>,
    pub warnings: Vec<Diagnostic>,
}

impl Unpacked {
    pub fn read(path: &Path, options: &Options, sources: &mut Sources) -> Result<Self, Diagnostic> {
        let file = dialect::open(path, sources)?;
        let Export { credit, tabs, warnings } = Export::read(sources, file)?;
        let names = file_names(&tabs);
        let texts = tabs.iter().zip(&names).map(|(tab, name)| {
            let code = sources[tab.code].text();
            let set_up = if tab.kind == TabKind::Common {
                String::new()
            } else {
                directives(tab, &tabs, &names, sources)
            };
            (name.clone(), format!("{}\n{set_up}{code}\n", header(&credit, tab)))
        });
        let texts = texts.collect();

        let mut media = Vec::new();
        for input in tabs.iter().flat_map(|tab| &tab.inputs) {
            if let TabSource::Media(Media::Stock(name)) = &input.source {
                media.extend(
                    dialect::find_stock(name, input.dimension, input.span, options, sources)
                        .into_iter()
                        .flatten(),
                );
            }
        }
        media.sort();
        media.dedup();
        Ok(Self { texts, media, warnings })
    }

    /// Writes all the files or none, and returns their paths with the Image pass's last.
    pub fn write(&self, folder: &Path) -> Result<Vec<PathBuf>, WriteError> {
        let mut files = Vec::new();
        for from in &self.media {
            let bytes = source::read_bytes(from, u64::MAX)
                .map_err(|cause| WriteError::Failed(from.clone(), std::io::Error::other(cause)))?;
            let to = folder.join(from.file_name().unwrap_or_default());
            // The export may be unpacked beside its own media.
            if std::fs::read(&to).ok().as_ref() != Some(&bytes) {
                files.push((to, bytes));
            }
        }
        files.extend(
            self.texts.iter().map(|(name, text)| (folder.join(name), text.clone().into_bytes())),
        );
        output::write_all_new(&files)?;
        Ok(files.into_iter().map(|(path, _)| path).collect())
    }
}

fn file_names(tabs: &[Tab]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for tab in tabs {
        let letter = tab
            .title
            .chars()
            .last()
            .filter(|letter| ('A'..='D').contains(letter))
            .unwrap_or('A')
            .to_ascii_lowercase();
        let stem = match tab.kind {
            TabKind::Common => "common".to_owned(),
            TabKind::Sound => "sound".to_owned(),
            TabKind::Buffer => format!("buffer_{letter}"),
            TabKind::Cubemap => format!("cube_{letter}"),
            TabKind::Image => "image".to_owned(),
        };
        let name = format!("{stem}.glsl");
        names.push(if names.contains(&name) {
            format!("{stem}{}.glsl", names.len())
        } else {
            name
        });
    }
    names
}

fn header(Credit { id, name, username, description }: &Credit, tab: &Tab) -> String {
    let name = name.as_deref().unwrap_or("Untitled");
    let author = username.as_deref().unwrap_or("an unnamed author");
    let mut header = comment(&format!("\"{name}\" by {author}: the {} tab", tab.title));
    if let Some(id) = id {
        header += &comment(&format!("https://www.shadertoy.com/view/{id}"));
    }
    header += &comment(
        "Under Shadertoy's default licence, CC BY-NC-SA 3.0, unless the code says otherwise.",
    );
    if let Some(description) = description
        && tab.kind == TabKind::Image
        && !description.trim().is_empty()
    {
        header += &format!("//\n{}", comment(description));
    }
    header
}

fn directives(tab: &Tab, tabs: &[Tab], names: &[String], sources: &Sources) -> String {
    let quoted = |kinds: &[TabKind]| -> Vec<_> {
        tabs.iter()
            .zip(names)
            .filter(|(tab, _)| kinds.contains(&tab.kind))
            .map(|(_, name)| format!("\"{name}\""))
            .collect()
    };
    let mut lines = String::new();
    if tab.kind == TabKind::Image {
        let order = quoted(&[TabKind::Buffer, TabKind::Cubemap]);
        lines.extend((!order.is_empty()).then(|| format!("#iPassOrder {}\n", order.join(" "))));
        lines.extend(quoted(&[TabKind::Sound]).last().map(|sound| format!("#iSound {sound}\n")));
    }
    for input in &tab.inputs {
        lines += &channel(input, names);
    }
    // On the site, a `main` is never the entry point and nothing defines SHADER_TOY.
    let shares_code = |other: &&Tab| other.kind == TabKind::Common || other.code == tab.code;
    let mentions = |word| {
        tabs.iter().filter(shares_code).any(|tab| {
            sources[tab.code]
                .text()
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .any(|found| found == word)
        })
    };
    lines.extend(mentions("main").then_some("#StrictCompatibility\n"));
    lines.extend(mentions("SHADER_TOY").then_some("#undef SHADER_TOY\n"));
    lines.extend(quoted(&[TabKind::Common]).iter().map(|common| format!("#include {common}\n")));
    if lines.is_empty() { lines } else { lines + "\n" }
}

fn channel(
    TabInput { channel, source, dimension, sampling, flip, .. }: &TabInput,
    names: &[String],
) -> String {
    let mut lines = match source {
        TabSource::Nothing => String::new(),
        TabSource::Tab(index) => format!("#iChannel{channel} \"file://{}\"\n", names[*index]),
        TabSource::Media(media) => format!("#iChannel{channel} \"{media}\"\n"),
    };
    let mut set = |property: &str, value: Option<&str>| {
        if let Some(value) = value {
            _ = writeln!(lines, "#iChannel{channel}::{property} \"{value}\"");
        }
    };
    let usual = dialect::directives::DEFAULT_SAMPLING;
    set("Type", name_unless(&TYPES, *dimension, Dimension::Flat));
    set(
        "MinFilter",
        name_unless(
            &MIN_FILTERS,
            (sampling.minify, sampling.mipmaps),
            (usual.minify, usual.mipmaps),
        ),
    );
    set("MagFilter", name_unless(&MAG_FILTERS, sampling.magnify, usual.magnify));
    set("WrapMode", name_unless(&WRAP_MODES, sampling.wrap, usual.wrap));
    if matches!(source, TabSource::Media(Media::Stock(_) | Media::Video(_))) {
        set("VFlip", name_unless(&FLIPS, *flip, *dimension != Dimension::Cube));
    }
    lines
}

/// What a directive calls `value`, unless that is the default and needs none.
fn name_unless<T: PartialEq>(
    choices: &[(&'static str, T)],
    value: T,
    default: T,
) -> Option<&'static str> {
    choices.iter().find(|(_, choice)| *choice == value && value != default).map(|&(name, _)| name)
}
