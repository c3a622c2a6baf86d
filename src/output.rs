//! Writing a file so that it is either complete or untouched.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use crate::source::real_path;

pub fn cache_folder() -> PathBuf {
    dirs::cache_dir().unwrap_or_else(std::env::temp_dir).join("fraglab")
}

pub fn data_folder() -> PathBuf {
    dirs::data_local_dir().unwrap_or_else(std::env::temp_dir).join("fraglab")
}

/// What to do if the file exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Replace,
    Refuse,
}

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error("{} exists already, and is left as it is", .0.display())]
    Exists(PathBuf),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Failed(PathBuf, io::Error),
}

/// A whole file under a hidden name beside its real one. Dropping it removes it.
pub struct Staged {
    hidden: tempfile::TempPath,
    path: PathBuf,
}

impl Staged {
    /// `fill` gets the hidden file, and its path for another program to write to.
    pub fn fill(
        path: &Path,
        fill: impl FnOnce(&mut BufWriter<&File>, &Path) -> io::Result<()>,
    ) -> Result<Self, WriteError> {
        let attempt = || {
            // Through a link, it is the file at the other end that is replaced.
            let real = real_path(path);
            let folder =
                real.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
            std::fs::create_dir_all(folder)?;
            // Opening it ourselves gives it the permissions of any new file.
            let file = tempfile::Builder::new()
                .prefix(".fraglab-")
                .make_in(folder, |name| File::create_new(name))?;
            let before = real.metadata().ok();
            // Renaming a file over a device or a pipe would destroy that.
            if before.as_ref().is_some_and(|before| !before.is_file()) {
                return Err(io::Error::other("it is a folder, a device or a pipe"));
            }
            let mut writer = BufWriter::with_capacity(1 << 16, file.as_file());
            fill(&mut writer, file.path())?;
            writer.into_inner().map_err(io::IntoInnerError::into_error)?;
            before
                .map(|before| file.as_file().set_permissions(before.permissions()))
                .transpose()?;
            Ok(Self { hidden: file.into_temp_path(), path: path.to_owned() })
        };
        attempt().map_err(|cause| WriteError::Failed(path.to_owned(), cause))
    }

    /// Gives it its real name, in one step.
    pub fn commit(self, existing: Existing) -> Result<(), WriteError> {
        let renamed = match existing {
            Existing::Replace => self.hidden.persist(real_path(&self.path)),
            Existing::Refuse => self.hidden.persist_noclobber(&self.path),
        };
        renamed.map_err(|failure| match failure.error.kind() {
            io::ErrorKind::AlreadyExists => WriteError::Exists(self.path),
            _ => WriteError::Failed(self.path, failure.error),
        })
    }
}

pub fn write(
    path: &Path,
    existing: Existing,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), WriteError> {
    Staged::fill(path, |file, _| fill(file))?.commit(existing)
}

pub fn write_png(
    path: &Path,
    existing: Existing,
    picture: &image::RgbaImage,
) -> Result<(), WriteError> {
    write(path, existing, |file| {
        let encoder =
            PngEncoder::new_with_quality(file, CompressionType::Fast, FilterType::Adaptive);
        picture.write_with_encoder(encoder).map_err(io::Error::other)
    })
}

/// Leaves a file alone if it already holds `bytes`, so that nothing that watches it sees a save.
pub fn write_if_changed(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    if std::fs::read(path).is_ok_and(|found| found == bytes) {
        return Ok(());
    }
    write(path, Existing::Replace, |file| file.write_all(bytes))
}

/// Writes all the files or none, and replaces nothing.
pub fn write_all_new(files: &[(PathBuf, Vec<u8>)]) -> Result<(), WriteError> {
    if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(WriteError::Exists(taken.clone()));
    }
    for (done, (path, bytes)) in files.iter().enumerate() {
        write(path, Existing::Refuse, |file| file.write_all(bytes)).inspect_err(|_| {
            files[..done].iter().for_each(|(written, _)| _ = std::fs::remove_file(written));
        })?;
    }
    Ok(())
}

/// As [`write_all_new`], for names from a stranger: none may lead through a link in `folder`.
pub fn write_all_within(folder: &Path, files: &[(PathBuf, Vec<u8>)]) -> Result<(), WriteError> {
    let mut below =
        files.iter().flat_map(|(path, _)| path.ancestors().take_while(|it| *it != folder));
    match below.find(|path| path.is_symlink()) {
        Some(link) => Err(WriteError::Exists(link.to_owned())),
        None => write_all_new(files),
    }
}

/// The first of the names for 1, 2 and so on that nothing has.
pub fn first_free(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}
