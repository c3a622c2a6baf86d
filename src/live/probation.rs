//! Remembers a shader that took fraglab down, so that the next run does not start it again unasked.
//!
//! A driver is most likely to crash or hang while it compiles and first draws. For that time a
//! marker is on disk, and locked. One that is found unlocked was left by a run that never got further.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};

use crate::source;

#[derive(Debug)]
pub struct Probation {
    marker: PathBuf,
    /// It holds the lock.
    _file: File,
}

/// These very files were on probation when an earlier run ended.
pub struct Suspect;

fn marker(folder: &Path, shader: &Path) -> PathBuf {
    folder.join(format!("{:016x}", source::hash(source::real_path(shader))))
}

impl Probation {
    /// `None` if there can be no marker, or another fraglab has it. Neither is a reason to stop.
    pub fn begin(
        folder: &Path,
        shader: &Path,
        files: &BTreeSet<PathBuf>,
    ) -> Result<Option<Self>, Suspect> {
        let (marker, version) = (marker(folder, shader), source::version(files).to_string());
        _ = std::fs::create_dir_all(folder);
        let opened =
            File::options().read(true).write(true).create(true).truncate(false).open(&marker);
        let Some(mut file) = opened.ok().filter(|file| file.try_lock().is_ok()) else {
            return Ok(None);
        };
        let mut found = String::new();
        if file.read_to_string(&mut found).is_ok() && found == version {
            return Err(Suspect);
        }
        let written = file
            .rewind()
            .and_then(|()| file.set_len(0))
            .and_then(|()| file.write_all(version.as_bytes()));
        Ok(written.ok().map(|()| Self { marker, _file: file }))
    }

    pub fn pardon(folder: &Path, shader: &Path) {
        _ = std::fs::remove_file(marker(folder, shader));
    }
}

impl Drop for Probation {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            _ = std::fs::remove_file(&self.marker);
        }
    }
}
