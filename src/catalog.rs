//! Finding the shaders in a folder.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::dialect;

/// Hidden files and folders, which include editors' swap and lock files, and packages. Other
/// backups end in `~`, `.bak` and the like, so their extension rules them out.
fn is_passed_over(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "node_modules"
}

/// Whether `path`, which is below `folder`, is somewhere that shaders are looked for.
pub fn is_in_view(folder: &Path, path: &Path) -> bool {
    path.strip_prefix(folder).is_ok_and(|below| !below.iter().any(is_passed_over))
}

/// The files below `folder` that have the extension of a shader, sorted. Some are only includes.
pub fn candidates(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let entries =
        entries.filter_entry(|entry| entry.depth() == 0 || !is_passed_over(entry.file_name()));
    let files = entries
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(walkdir::DirEntry::into_path);
    files.filter(|path| dialect::has_shader_extension(path)).collect()
}
