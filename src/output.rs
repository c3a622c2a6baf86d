//! Writing a file so that it is either complete or untouched.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use image::codecs::png::{CompressionType, FilterType, PngEncoder};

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

/// Has `fill` write a hidden file, which then takes the place of `path` in one step.
pub fn write(
    path: &Path,
    existing: Existing,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), WriteError> {
    let attempt = || {
        // Through a link, it is the file at the other end that is replaced.
        let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder =
            path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        // Opening it ourselves gives it the permissions of any new file.
        let mut file = tempfile::Builder::new()
            .prefix(".fraglab-")
            .make_in(folder, |name| std::fs::File::create_new(name))?;
        if let Ok(before) = path.metadata() {
            file.as_file().set_permissions(before.permissions())?;
        }
        let mut writer = BufWriter::new(file.as_file_mut());
        fill(&mut writer)?;
        writer.into_inner()?;
        match existing {
            Existing::Replace => file.persist(path)?,
            Existing::Refuse => file.persist_noclobber(path)?,
        };
        io::Result::Ok(())
    };
    attempt().map_err(|cause| match cause.kind() {
        io::ErrorKind::AlreadyExists if path.symlink_metadata().is_ok() => {
            WriteError::Exists(path.to_owned())
        }
        _ => WriteError::Failed(path.to_owned(), cause),
    })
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

/// The first of the names for 1, 2 and so on that nothing has.
pub fn first_free(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}
