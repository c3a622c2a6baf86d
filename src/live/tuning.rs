//! The values that the user gave one shader's controls, kept across reloads and restarts.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::dialect::{Control, Widget};
use crate::output::{self, Existing, WriteError};
use crate::program::{Program, Values};
use crate::source::{self, MAX_FILE_BYTES, ReadError};

const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum TuningError {
    #[error("the saved controls in {} are left as they are, and new values are not saved: {}", .0.display(), .1)]
    Unread(PathBuf, String),
    #[error("the controls were not saved: {0}")]
    Unwritten(#[from] WriteError),
}

/// The file's format, which `docs/commands.md` describes.
#[derive(Deserialize, Serialize)]
struct Stored {
    version: u32,
    controls: BTreeMap<SmolStr, Entry>,
}

#[derive(Clone, Deserialize, Serialize)]
struct Entry {
    /// The file's, when the value was chosen. As the shader gets them, these are 32 bits wide.
    default: Vec<f32>,
    value: Vec<f64>,
    /// Whether it was chosen since the shader was opened, and so wins over `--set`.
    #[serde(skip)]
    is_fresh: bool,
}

#[derive(Default)]
pub struct Tuning {
    file: Option<PathBuf>,
    /// It keeps those of controls that are gone, since an edit may bring them back.
    entries: BTreeMap<SmolStr, Entry>,
}

fn narrow_default(control: &Control) -> Vec<f32> {
    control.default.iter().map(|&number| number as f32).collect()
}

impl Tuning {
    /// Reads what was saved for `shader`, at its own path below `store`.
    pub fn open(store: &Path, shader: &Path) -> Result<Self, TuningError> {
        let name = |part| match part {
            Component::Normal(name) => Some(name.to_owned()),
            Component::Prefix(drive) => {
                Some(drive.as_os_str().to_string_lossy().replace([':', '\\', '?'], "").into())
            }
            _ => None,
        };
        let below: PathBuf = source::real_path(shader).components().filter_map(name).collect();
        let file = store.join(below).with_added_extension("json");
        let unread = |cause: &dyn ToString| TuningError::Unread(file.clone(), cause.to_string());
        let entries = match source::read_bytes(&file, MAX_FILE_BYTES) {
            Err(ReadError::Missing) => BTreeMap::new(),
            Err(cause) => return Err(unread(&cause)),
            Ok(bytes) => match serde_json::from_slice(&bytes).map_err(|cause| unread(&cause))? {
                Stored { version: VERSION, controls } => controls,
                Stored { .. } => return Err(unread(&"a newer fraglab wrote them")),
            },
        };
        Ok(Self { file: Some(file), entries })
    }

    pub fn values(&self, program: &Program) -> Values {
        let applies = |(name, entry): &(&SmolStr, &Entry)| {
            entry.is_fresh || !program.settings.contains_key(*name)
        };
        let entries = self.entries.iter().filter(applies);
        entries.map(|(name, entry)| (name.clone(), entry.value.clone())).collect()
    }

    /// A default that was edited in the file wins over a value that was chosen before.
    pub fn follow(&mut self, program: &Program) -> Result<(), TuningError> {
        let before = self.entries.len();
        self.entries.retain(|name, entry| {
            let control = program.controls.iter().find(|control| control.name == *name);
            control.is_none_or(|control| narrow_default(control) == entry.default)
        });
        if self.entries.len() == before { Ok(()) } else { self.save() }
    }

    pub fn set(&mut self, control: &Control, value: Vec<f64>) -> Result<(), TuningError> {
        if control.widget == Widget::Button {
            return Ok(());
        }
        let entry = Entry { default: narrow_default(control), value, is_fresh: true };
        self.entries.insert(control.name.clone(), entry);
        self.save()
    }

    fn save(&self) -> Result<(), TuningError> {
        let Some(file) = &self.file else { return Ok(()) };
        let mut controls = self.entries.clone();
        // JSON has no infinity.
        controls.retain(|_, entry| {
            entry.value.iter().all(|number| number.is_finite())
                && entry.default.iter().all(|number| number.is_finite())
        });
        let stored = Stored { version: VERSION, controls };
        Ok(output::write(file, Existing::Replace, |out| Ok(serde_json::to_writer(out, &stored)?))?)
    }
}
