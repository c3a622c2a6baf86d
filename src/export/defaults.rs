//! Making the controls' values their defaults. It is the only time that a user's file is edited.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use smol_str::SmolStr;

use crate::dialect::{Control, Written};
use crate::output::{self, Existing, WriteError};
use crate::program::{Program, Values};
use crate::source::{self, MAX_FILE_BYTES, ReadError};

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("`{0}` has no default to change; declare it with `#iUniform`, or reset it")]
    NoPlace(SmolStr),
    #[error("{} has changed since it was loaded", .0.display())]
    Changed(PathBuf),
    #[error("{} is read-only", .0.display())]
    ReadOnly(PathBuf),
    #[error("{} is not UTF-8, so other characters could be harmed", .0.display())]
    NotUtf8(PathBuf),
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unread(PathBuf, ReadError),
    #[error(transparent)]
    Unwritten(#[from] WriteError),
}

/// Changes the characters of each default that differs, and returns how many those are. Every file
/// is checked before any is written.
pub fn write(program: &Program, values: &Values) -> Result<usize, Refusal> {
    let mut edits: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let differs = |control: &&Control| program.is_changed(control, values);
    for control in program.controls.iter().filter(differs) {
        let written = control.written.as_ref().ok_or(Refusal::NoPlace(control.name.clone()))?;
        let text = written.spell(control.scalar, program.value(control, values));
        edits.entry(&written.path).or_default().push((written, text));
    }
    let count = edits.values().map(Vec::len).sum();
    let files = edits.into_iter().map(|(path, edits)| Ok((path, edited(path, edits)?)));
    for (path, bytes) in files.collect::<Result<Vec<_>, Refusal>>()? {
        output::write(path, Existing::Replace, |file| file.write_all(&bytes))?;
    }
    Ok(count)
}

fn edited(path: &Path, mut edits: Vec<(&Written, String)>) -> Result<Vec<u8>, Refusal> {
    let mut bytes = source::read_bytes(path, MAX_FILE_BYTES)
        .map_err(|cause| Refusal::Unread(path.to_owned(), cause))?;
    let loaded = &*edits[0].0.text;
    if source::decode(&bytes) != loaded {
        return Err(Refusal::Changed(path.to_owned()));
    }
    if path.metadata().is_ok_and(|found| found.permissions().readonly()) {
        return Err(Refusal::ReadOnly(path.to_owned()));
    }
    let byte_order_mark =
        bytes.strip_suffix(loaded.as_bytes()).ok_or(Refusal::NotUtf8(path.to_owned()))?.len();
    edits.sort_by_key(|(written, _)| written.range.start);
    for (Written { range, .. }, text) in edits.into_iter().rev() {
        bytes.splice(byte_order_mark + range.start..byte_order_mark + range.end, text.into_bytes());
    }
    Ok(bytes)
}
