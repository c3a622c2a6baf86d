//! Which shaders a watched folder holds, and which of them a burst of saves asks for.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::catalog;
use crate::dialect::{self, Options};

/// Files that change closer together than this are one act, such as a `git checkout`.
const BURST_GAP: Duration = Duration::from_millis(12);
/// A stream of changes that never pauses is cut into bursts of this length.
const LONGEST_BURST: Duration = Duration::from_millis(500);

struct Burst {
    began: Instant,
    latest: Instant,
    /// Possible shaders, the last saved last.
    saved: Vec<PathBuf>,
    touches_shown: bool,
}

pub struct Folder {
    pub root: PathBuf,
    shaders: BTreeSet<PathBuf>,
    burst: Option<Burst>,
}

/// What a finished burst amounts to.
pub struct Settled {
    pub show: Option<PathBuf>,
    pub listing_changed: bool,
}

impl Folder {
    pub fn new(root: PathBuf) -> Self {
        Self { root, shaders: BTreeSet::new(), burst: None }
    }

    /// Every shader below `root`. This reads each, so it is slow in a large tree.
    pub fn scan(root: &Path, options: &Options) -> BTreeSet<PathBuf> {
        catalog::candidates(root)
            .into_iter()
            .filter(|path| dialect::is_shader(path, options))
            .collect()
    }

    /// The shader that was saved last, found without reading the others.
    pub fn newest(&self, options: &Options) -> Option<PathBuf> {
        let mut candidates = catalog::candidates(&self.root);
        // To the second, so that among files that were unpacked together the first by name wins.
        let second = |path: &PathBuf| {
            Some(
                path.metadata()
                    .ok()?
                    .modified()
                    .ok()?
                    .duration_since(std::time::UNIX_EPOCH)
                    .ok()?
                    .as_secs(),
            )
        };
        candidates.sort_by_cached_key(|path| Reverse(second(path)));
        candidates.into_iter().find(|path| dialect::is_shader(path, options))
    }

    pub fn listing(&self) -> Vec<PathBuf> {
        self.shaders.iter().cloned().collect()
    }

    pub fn shaders_below(&self, folder: &Path) -> Vec<PathBuf> {
        self.shaders
            .range(folder.to_owned()..)
            .take_while(|path| path.starts_with(folder))
            .cloned()
            .collect()
    }

    /// Takes the result of a scan, which may have missed what was saved while it ran.
    pub fn merge(&mut self, scanned: BTreeSet<PathBuf>) {
        self.shaders.retain(|path| !scanned.contains(path) && path.is_file());
        self.shaders.extend(scanned);
    }

    /// Notes a change to possible shaders, to a file of the shader on show, or to both.
    pub fn note(&mut self, saved: Vec<PathBuf>, touches_shown: bool, now: Instant) {
        let burst = self.burst.get_or_insert(Burst {
            began: now,
            latest: now,
            saved: Vec::new(),
            touches_shown: false,
        });
        burst.latest = now;
        burst.touches_shown |= touches_shown;
        burst.saved.extend(saved);
    }

    /// When the burst in progress will count as over.
    pub fn deadline(&self) -> Option<Instant> {
        self.burst.as_ref().map(|burst| (burst.latest + BURST_GAP).min(burst.began + LONGEST_BURST))
    }

    /// Ends the burst if it is over by `now`. One that touched the shader on show stays with it.
    pub fn settle(&mut self, now: Instant, options: &Options) -> Option<Settled> {
        self.deadline().filter(|&deadline| deadline <= now)?;
        let burst = self.burst.take()?;
        let mut settled = Settled { show: None, listing_changed: false };
        let mut seen = BTreeSet::new();
        for path in burst.saved.into_iter().rev().filter(|path| seen.insert(path.clone())) {
            if dialect::is_shader(&path, options) {
                settled.listing_changed |= self.shaders.insert(path.clone());
                settled.show = settled.show.or(Some(path)).filter(|_| !burst.touches_shown);
            } else {
                settled.listing_changed |= self.shaders.remove(&path);
            }
        }
        Some(settled)
    }
}
