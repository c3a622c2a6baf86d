//! The templates and examples that are built into the binary.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::library::Part;
use crate::output::{self, Existing, WriteError, cache_folder, data_folder};
use crate::preprocess::Language;

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/playground");

/// Each comes in both languages.
pub fn template_names() -> Vec<&'static str> {
    let mut names: Vec<_> =
        TEMPLATES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".glsl")).collect();
    names.sort_unstable();
    names
}

pub fn template(name: &str, language: Language) -> Option<&'static str> {
    TEMPLATES.get_file(format!("{name}.{}", language.extension()))?.contents_utf8()
}

/// Puts the examples where they can be edited, and returns that folder. Those that are there
/// already may have been edited, and are kept.
pub fn unpack_examples() -> Result<PathBuf, WriteError> {
    let folder = data_folder().join(concat!("examples-", env!("CARGO_PKG_VERSION")));
    unpack(&EXAMPLES, &folder)?;
    Ok(folder)
}

/// Puts a copy of a part of the library where an editor can open it.
pub fn unpack_part(part: &Part) -> Result<PathBuf, WriteError> {
    let path = cache_folder().join("library").join(format!("{}.glsl", part.name));
    output::write_if_changed(&path, part.text.as_bytes())?;
    Ok(path)
}

fn unpack(from: &Dir, root: &Path) -> Result<(), WriteError> {
    for file in from.files().filter(|file| !root.join(file.path()).exists()) {
        output::write(&root.join(file.path()), Existing::Refuse, |out| {
            out.write_all(file.contents())
        })?;
    }
    from.dirs().try_for_each(|folder| unpack(folder, root))
}
