//! The bundled examples, thumbnails, and making shaders of one's own from examples and templates.

pub mod still;
mod thumbnails;

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::dialect::{self, Options};
use crate::output::{self, Existing, WriteError};
use crate::preprocess::Language;
use crate::{bundled, catalog, source};

pub use thumbnails::{Thumbnail, Thumbnails};

pub struct Gallery {
    /// Where new shaders go.
    own_folder: PathBuf,
    pub examples_folder: PathBuf,
    pub examples: Vec<PathBuf>,
    pub thumbnails: Thumbnails,
}

impl Gallery {
    /// `root` is the file or the folder that is watched.
    pub fn new(root: &Path, examples_folder: PathBuf, thumbnails: Thumbnails) -> Self {
        let mut examples = catalog::candidates(&examples_folder);
        examples.retain(|path| dialect::is_shader(path, &Options::default()));
        let own_folder = match root.parent() {
            _ if root.starts_with(&examples_folder) => Path::new(""),
            Some(parent) if !root.is_dir() => parent,
            _ => root,
        };
        Self { own_folder: own_folder.to_owned(), examples_folder, examples, thumbnails }
    }

    /// Copies an example as it is now, with its folder if it has one, and returns the copy.
    pub fn copy_example(&self, example: &Path) -> Result<PathBuf, WriteError> {
        let below = example.strip_prefix(&self.examples_folder).unwrap_or(example);
        let name = Path::new(below.iter().next().unwrap_or_default());
        let (from, to) = (self.examples_folder.join(name), self.free_name(name));
        let copy_of = |path: &Path| {
            to.join(path.strip_prefix(&from).unwrap_or(path)).components().collect::<PathBuf>()
        };
        let mut files = Vec::new();
        for entry in WalkDir::new(&from).into_iter().flatten().filter(|it| it.file_type().is_file())
        {
            let bytes = source::read_bytes(entry.path(), u64::MAX);
            let failed = |cause| WriteError::Failed(to.clone(), io::Error::other(cause));
            files.push((copy_of(entry.path()), bytes.map_err(failed)?));
        }
        output::write_all_new(&files)?;
        Ok(copy_of(example))
    }

    pub fn create(&self, template: &str, language: Language) -> Result<PathBuf, WriteError> {
        let path = self.free_name(&Path::new(template).with_extension(language.extension()));
        let text = bundled::template(template, language).unwrap_or_default();
        output::write(&path, Existing::Refuse, |file| file.write_all(text.as_bytes()))?;
        Ok(path)
    }

    /// `name`, or else `name-2` and so on.
    fn free_name(&self, name: &Path) -> PathBuf {
        let stem = name.file_stem().unwrap_or_default().display();
        output::first_free(|number| match number {
            1 => self.own_folder.join(name),
            _ => self
                .own_folder
                .join(format!("{stem}-{number}"))
                .with_extension(source::extension(name)),
        })
    }
}
