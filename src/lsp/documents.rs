//! The editor's open files, which shader each belongs to, and places as the protocol counts them.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ls_types::{InitializeParams, Position, Uri};

use crate::catalog;
use crate::dialect::{self, Options};
use crate::source::{self, SourceFile, Sources};

struct Document {
    /// As the editor spells it.
    uri: Uri,
    text: Arc<str>,
}

pub struct Documents {
    pub options: Options,
    workspace: Vec<PathBuf>,
    /// By real path.
    open: BTreeMap<PathBuf, Document>,
    /// For each open file that is no shader itself, one that includes it, if there is any.
    includers: HashMap<PathBuf, Option<PathBuf>>,
}

pub fn path_of(uri: &Uri) -> Option<PathBuf> {
    let path = uri.to_file_path().filter(|_| uri.scheme().as_str() == "file")?;
    Some(source::real_path(&path))
}

impl Documents {
    pub fn new(client: &InitializeParams, options: Options) -> Self {
        let folders = client.workspace_folders.iter().flatten();
        let workspace = folders.filter_map(|folder| path_of(&folder.uri)).collect();
        Self { options, workspace, open: BTreeMap::new(), includers: HashMap::new() }
    }

    pub fn set(&mut self, uri: Uri, text: String) -> Option<()> {
        let path = path_of(&uri).filter(|path| dialect::has_shader_extension(path))?;
        if self.open.insert(path, Document { uri, text: text.into() }).is_none() {
            self.forget_includers();
        }
        Some(())
    }

    pub fn close(&mut self, uri: &Uri) -> Option<()> {
        self.open.remove(&path_of(uri)?).map(drop)
    }

    pub fn forget_includers(&mut self) {
        self.includers.clear();
    }

    /// Files as the editor has them, saved or not.
    pub fn sources(&self) -> Sources {
        let texts = self.open.iter().map(|(path, open)| (path.clone(), Arc::clone(&open.text)));
        Sources::with_unsaved(texts.collect())
    }

    pub fn uri_of(&self, path: &Path) -> Option<Uri> {
        let path = source::real_path(path);
        self.open.get(&path).map(|open| open.uri.clone()).or_else(|| Uri::from_file_path(&path))
    }

    /// The shaders to compile so that every open file is checked.
    pub fn shaders(&mut self) -> Vec<PathBuf> {
        let mut shaders = Vec::new();
        for path in self.open.keys() {
            if dialect::is_shader_in(path, &self.options, &mut self.sources()) {
                self.includers.remove(path);
                shaders.push(path.clone());
                continue;
            }
            if !self.includers.contains_key(path) {
                self.includers.insert(path.clone(), self.find_includer(path));
            }
            shaders.extend(self.includer_of(path).map(Path::to_owned));
        }
        shaders.sort();
        shaders.dedup();
        shaders
    }

    pub fn includer_of(&self, path: &Path) -> Option<&Path> {
        self.includers.get(path)?.as_deref()
    }

    /// Looks among the open files, then in the file's own folder, and then in the workspace.
    fn find_includer(&self, include: &Path) -> Option<PathBuf> {
        let roots = self.workspace.iter().filter(|root| include.starts_with(root));
        let folders = include.parent().into_iter().chain(roots.map(PathBuf::as_path));
        let mut files = self.open.keys().cloned().chain(folders.flat_map(catalog::candidates));
        files.find(|file| {
            let mut sources = self.sources();
            let includes =
                sources.read(file).is_ok_and(|id| sources[id].text().contains("include"));
            if !includes || !dialect::is_shader_in(file, &self.options, &mut sources) {
                return false;
            }
            _ = dialect::load(file, &self.options, &mut sources);
            sources.wanted().iter().any(|wanted| source::real_path(wanted) == include)
        })
    }
}

/// The protocol counts from 0, and columns in UTF-16 units.
pub fn range_in(file: &SourceFile, bytes: Range<usize>) -> ls_types::Range {
    let position = |offset| {
        let before = &file.text()[file.line_around(offset).start..offset];
        Position::new(file.position(offset).line as u32 - 1, before.encode_utf16().count() as u32)
    };
    ls_types::Range::new(position(bytes.start), position(bytes.end))
}

pub fn offset_in(file: &SourceFile, position: Position) -> usize {
    file.offset(position.line as usize, position.character as usize, char::len_utf16)
}
