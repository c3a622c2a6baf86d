//! Noticing that files may have changed. Every event is only a hint: the content decides.
//!
//! Folders are watched and not files, since editors save by replacing the file. A slow sweep of
//! the files' stamps catches what events miss: a replaced ancestor, a link pointed elsewhere, or
//! a network file system.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use notify::event::ModifyKind;
use notify::{Config, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::source::Stamp;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Its content or its metadata changed.
    Written(PathBuf),
    /// It was created, removed or renamed.
    Moved(PathBuf),
    /// Events were lost.
    Anything,
}

pub struct Watcher {
    events: notify::Result<RecommendedWatcher>,
    /// The folder that is watched with all below it, as it was given.
    tree: Option<PathBuf>,
    /// By real path, with the identity that each had when its watch began.
    folders: HashMap<PathBuf, (file_id::FileId, RecursiveMode)>,
    files: BTreeMap<PathBuf, Option<Stamp>>,
    /// The paths by which events name `files`.
    real_paths: BTreeSet<PathBuf>,
    problem: Option<String>,
}

/// What [`Watcher::sweep`] found.
#[derive(Clone, Copy, Debug, Default)]
pub struct Swept {
    pub files_changed: bool,
    pub tree_is_new: bool,
}

impl Watcher {
    pub fn new(tree: Option<PathBuf>, on_hint: impl Fn(Hint) + Send + 'static) -> Self {
        let handle = move |event: notify::Result<notify::Event>| match event {
            Ok(event) if !event.need_rescan() => {
                let moved = matches!(
                    event.kind,
                    EventKind::Create(_)
                        | EventKind::Remove(_)
                        | EventKind::Modify(ModifyKind::Name(_))
                );
                event
                    .paths
                    .into_iter()
                    .map(if moved { Hint::Moved } else { Hint::Written })
                    .for_each(&on_hint);
            }
            _ => on_hint(Hint::Anything),
        };
        // Without the mask, our own reads would be events.
        let events = RecommendedWatcher::new(
            handle,
            Config::default().with_event_kinds(EventKindMask::CORE),
        );
        let problem = events.as_ref().err().map(ToString::to_string);
        Self {
            events,
            tree,
            folders: HashMap::new(),
            files: BTreeMap::new(),
            real_paths: BTreeSet::new(),
            problem,
        }
    }

    /// Makes `wanted` the files to watch. Returns whether any is new, and so may have changed
    /// between being read and being watched.
    pub fn follow(&mut self, wanted: &BTreeSet<PathBuf>) -> bool {
        let any_new = wanted.iter().any(|path| !self.files.contains_key(path));
        self.files.retain(|path, _| wanted.contains(path));
        for path in wanted {
            self.files.entry(path.clone()).or_default();
        }
        any_new
    }

    /// Whether a hint may be about one of the followed files.
    pub fn concerns(&mut self, hint: &Hint) -> bool {
        match hint {
            Hint::Anything => true,
            Hint::Written(path) => self.real_paths.contains(path),
            Hint::Moved(path) => {
                // A watch ends with its folder, and a new folder can get the old one's identity.
                if self.folders.contains_key(path) {
                    self.unwatch(path);
                }
                self.real_paths
                    .range(path.clone()..)
                    .next()
                    .is_some_and(|real| real.starts_with(path))
            }
        }
    }

    /// An event's path as it is spelt below the tree that was given, if it is there.
    pub fn in_tree(&self, path: &Path) -> Option<PathBuf> {
        let (real_tree, _) =
            self.folders.iter().find(|(_, (_, mode))| *mode == RecursiveMode::Recursive)?;
        Some(self.tree.as_ref()?.join(path.strip_prefix(real_tree).ok()?))
    }

    /// Why events cannot be relied on, the first time that this is asked.
    pub fn take_problem(&mut self) -> Option<String> {
        self.problem.take()
    }

    /// Brings the watches and the stamps up to date.
    pub fn sweep(&mut self) -> Swept {
        let real_tree = self.tree.as_ref().and_then(|tree| dunce::canonicalize(tree).ok());
        // Both the link and what it points to can be replaced.
        let both_ends = |path: &PathBuf| [resolve_folders(path), dunce::canonicalize(path).ok()];
        self.real_paths = self.files.keys().flat_map(both_ends).flatten().collect();
        let parents = self
            .real_paths
            .iter()
            .filter_map(|path| path.ancestors().skip(1).find(|folder| folder.is_dir()));
        let outside = parents
            .filter(|folder| real_tree.as_ref().is_none_or(|tree| !folder.starts_with(tree)));
        let mut needed: HashMap<_, _> =
            outside.map(|folder| (folder.to_owned(), RecursiveMode::NonRecursive)).collect();
        needed.extend(real_tree.map(|tree| (tree, RecursiveMode::Recursive)));

        let is_current = |folder: &PathBuf, &(identity, mode): &_| {
            needed.get(folder) == Some(&mode)
                && file_id::get_file_id(folder).is_ok_and(|now| now == identity)
        };
        let stale: Vec<_> = self
            .folders
            .iter()
            .filter(|(folder, watch)| !is_current(folder, watch))
            .map(|(folder, _)| folder.clone())
            .collect();
        stale.iter().for_each(|folder| self.unwatch(folder));
        let mut swept = Swept::default();
        for (folder, mode) in needed {
            if !self.folders.contains_key(&folder) && self.watch(folder, mode) {
                swept.tree_is_new |= mode == RecursiveMode::Recursive;
            }
        }

        for (path, stamp) in &mut self.files {
            let now = Stamp::of(path);
            swept.files_changed |= std::mem::replace(stamp, now) != now;
        }
        swept
    }

    fn watch(&mut self, folder: PathBuf, mode: RecursiveMode) -> bool {
        let Ok(identity) = file_id::get_file_id(&folder) else { return false };
        if let Ok(events) = &mut self.events
            && let Err(cause) = events.watch(&folder, mode)
        {
            if !folder.exists() {
                return false;
            }
            self.problem = Some(format!("{}: {cause}", folder.display()));
        }
        self.folders.insert(folder, (identity, mode));
        true
    }

    fn unwatch(&mut self, folder: &Path) {
        self.folders.remove(folder);
        // This fails if the watch has ended already.
        _ = self.events.as_mut().map(|events| events.unwatch(folder));
    }
}

/// The real path of a file that need not exist, without following a link at the very end.
fn resolve_folders(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    path.ancestors().skip(1).find_map(|folder| {
        Some(dunce::canonicalize(folder).ok()?.join(path.strip_prefix(folder).ok()?))
    })
}
