//! What the reloader's thread knows, and what it does as files change.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::{Guards, Loaded, Message, Update};
use crate::diagnostic::{Diagnostic, Report};
use crate::live::folder::Folder;
use crate::live::probation::{Probation, Suspect};
use crate::program::{Build, Builder, Program};
use crate::render::{self, Preparer};
use crate::watch::{Hint, Watcher};
use crate::{catalog, dialect, errand, source};

/// How often stamps are compared, for changes that no event tells of.
const SWEEP_PERIOD: Duration = Duration::from_millis(250);
/// A failure is held back this long, in case the file was only half written. A success never is.
const HALF_WRITTEN_GRACE: Duration = Duration::from_millis(15);
/// The same while a file is missing or empty, as it briefly is during many editors' saves.
const ABSENT_GRACE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq)]
enum Scan {
    Idle,
    Running,
    /// The folder changed again while it ran.
    Outdated,
}

/// A build that has not been sent yet.
struct Pending {
    path: PathBuf,
    build: Build,
    due: Instant,
}

/// What the other side has.
#[derive(Default)]
struct Sent {
    outcome: Option<(PathBuf, Vec<Report>)>,
    program: Option<(PathBuf, Program)>,
}

pub struct Session {
    watcher: Watcher,
    folder: Option<Folder>,
    builder: Builder,
    preparer: Option<Preparer>,
    shown: Option<PathBuf>,
    is_pinned: bool,
    /// The settings that pictures were dropped on, by shader.
    bound: HashMap<PathBuf, BTreeMap<String, String>>,
    /// Whether a file of the shown shader may have changed since it was read.
    is_dirty: bool,
    guards: Option<Guards>,
    /// The version of the files that is not to be started.
    held: Option<u64>,
    scan: Scan,
    pending: Option<Pending>,
    sent: Sent,
    own_messages: Sender<Message>,
    send: Box<dyn Fn(Update)>,
}

impl Session {
    pub(super) fn new(
        path: &Path,
        builder: Builder,
        guards: Option<Guards>,
        own_messages: Sender<Message>,
        send: Box<dyn Fn(Update)>,
    ) -> Self {
        let (tree, hints) = (path.is_dir().then(|| path.to_owned()), own_messages.clone());
        let shown = tree.is_none().then(|| path.to_owned());
        Self {
            watcher: Watcher::new(tree.clone(), move |hint| {
                _ = hints.send(Message::Hint(hint, Instant::now()))
            }),
            folder: tree.map(Folder::new),
            builder: builder.lifting_numbers(),
            preparer: None,
            shown,
            is_pinned: false,
            guards,
            held: None,
            bound: HashMap::new(),
            is_dirty: true,
            scan: Scan::Idle,
            pending: None,
            sent: Sent::default(),
            own_messages,
            send,
        }
    }

    pub(super) fn run(mut self, inbox: &Receiver<Message>) -> Option<()> {
        let mut next_sweep = Instant::now();
        loop {
            self.settle_burst();
            if self.is_dirty || Instant::now() >= next_sweep {
                self.sweep();
                next_sweep = Instant::now() + SWEEP_PERIOD;
            }
            let mut follows_new_files = false;
            // A save during a build makes it stale. A second try is enough to drop that one, and
            // more would let a stream of saves keep every picture off the screen.
            for _ in 0..2 {
                if std::mem::take(&mut self.is_dirty) {
                    follows_new_files |= self.build();
                    inbox.try_iter().try_for_each(|message| self.receive(message))?;
                }
            }
            self.publish();
            self.is_dirty |= follows_new_files;

            let held = self
                .pending
                .as_ref()
                .filter(|_| self.preparer.is_some())
                .map(|pending| pending.due);
            let deadlines = [
                held,
                self.folder.as_ref().and_then(Folder::deadline),
                self.is_dirty.then(Instant::now),
            ];
            let deadline = deadlines.into_iter().flatten().fold(next_sweep, Instant::min);
            let first = inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
            first
                .into_iter()
                .chain(inbox.try_iter())
                .try_for_each(|message| self.receive(message))?;
        }
    }

    /// Returns `None` to stop.
    fn receive(&mut self, message: Message) -> Option<()> {
        match message {
            Message::Hint(hint, at) => self.hint(&hint, at),
            Message::Show(path) => {
                self.guards.iter().for_each(|it| Probation::pardon(&it.markers, &path));
                (self.shown, self.held, self.is_dirty) = (Some(path), None, true);
            }
            Message::Hold => {
                self.held = self
                    .sent
                    .program
                    .as_ref()
                    .map(|(_, it)| source::version(it.text.sources.wanted()));
            }
            Message::Pin(is_pinned) => self.is_pinned = is_pinned,
            Message::Bind(texture, picture) => {
                let setting = (texture.into(), picture.display().to_string());
                self.bound
                    .entry(self.shown.clone().unwrap_or_default())
                    .or_default()
                    .extend([setting]);
                self.is_dirty = true;
            }
            Message::Device(gpu) => {
                (self.preparer, self.sent) = (Some(Preparer::new(&gpu)), Sent::default());
                self.is_dirty |= self.pending.is_none();
            }
            Message::Scanned(shaders) => self.finish_scan(shaders),
            Message::Stop => return None,
        }
        Some(())
    }

    fn hint(&mut self, hint: &Hint, at: Instant) {
        let touches_shown = self.watcher.concerns(hint);
        self.is_dirty |= touches_shown;
        let Some(folder) = &mut self.folder else { return };
        let (Hint::Written(path) | Hint::Moved(path)) = hint else { return self.start_scan() };
        let path =
            self.watcher.in_tree(path).filter(|path| catalog::is_in_view(&folder.root, path));
        let saved = match (hint, path) {
            // Files can be written in a new folder before its own watch begins.
            (Hint::Moved(_), Some(path)) if path.is_dir() => catalog::candidates(&path),
            (_, Some(path)) if dialect::has_shader_extension(&path) => vec![path],
            (Hint::Moved(_), Some(path)) => folder.shaders_below(&path),
            _ => Vec::new(),
        };
        // A shader that was renamed is followed to its new name.
        let stays = touches_shown && self.shown.as_ref().is_some_and(|shown| shown.exists());
        if !saved.is_empty() || stays {
            folder.note(saved, stays, at);
        }
    }

    fn settle_burst(&mut self) {
        let Some(folder) = &mut self.folder else { return };
        let Some(settled) = folder.settle(Instant::now(), self.builder.options()) else { return };
        if settled.listing_changed {
            (self.send)(Update::Listing(folder.listing()));
        }
        let stays = self.is_pinned && self.shown.as_ref().is_some_and(|shown| shown.exists());
        if settled.show.is_some() && !stays {
            (self.shown, self.is_dirty) = (settled.show, true);
        }
    }

    fn sweep(&mut self) {
        let swept = self.watcher.sweep();
        self.is_dirty |= swept.files_changed;
        if swept.tree_is_new {
            self.show_newest_if_nothing_is();
            self.start_scan();
        }
        if let Some(problem) = self.watcher.take_problem() {
            (self.send)(Update::Notice(format!(
                "some saves will be noticed late or not at all: {problem}"
            )));
        }
    }

    fn show_newest_if_nothing_is(&mut self) {
        if let (None, Some(folder)) = (&self.shown, &self.folder) {
            (self.shown, self.is_dirty) = (folder.newest(self.builder.options()), true);
        }
    }

    fn start_scan(&mut self) {
        let Some(folder) = &self.folder else { return };
        if self.scan != Scan::Idle {
            self.scan = Scan::Outdated;
            return;
        }
        let (root, options, messages) =
            (folder.root.clone(), self.builder.options().clone(), self.own_messages.clone());
        thread::spawn(move || messages.send(Message::Scanned(Folder::scan(&root, &options))));
        self.scan = Scan::Running;
    }

    fn finish_scan(&mut self, shaders: BTreeSet<PathBuf>) {
        if let Some(folder) = &mut self.folder {
            folder.merge(shaders);
            (self.send)(Update::Listing(folder.listing()));
        }
        self.show_newest_if_nothing_is();
        if std::mem::replace(&mut self.scan, Scan::Idle) == Scan::Outdated {
            self.start_scan();
        }
    }

    /// Returns whether it needed files that were not being watched.
    fn build(&mut self) -> bool {
        let Some(path) = self.shown.clone() else { return false };
        let mut options = self.builder.options().clone();
        options.settings.extend(self.bound.get(&path).cloned().unwrap_or_default());
        let build = self.builder.build_with(&path, options);
        if self.guards.as_mut().is_some_and(|it| it.rehearsal.begin(build.program.as_ref())) {
            (self.send)(Update::Notice(
                "this shader is heavy, and may take a while to compile".to_owned(),
            ));
        }
        let follows_new_files = self.watcher.follow(&build.wanted);
        let is_absent = || {
            !path.exists()
                || build.wanted.iter().any(|file| {
                    file.metadata().is_ok_and(|found| found.is_file() && found.len() == 0)
                })
        };
        let grace = match build.program {
            Some(_) => Duration::ZERO,
            None if is_absent() => ABSENT_GRACE,
            None => HALF_WRITTEN_GRACE,
        };
        // Events that change nothing must not put the same failure off for ever.
        let same = self
            .pending
            .take()
            .filter(|pending| pending.path == path && pending.build.reports == build.reports);
        let due = same.map_or(Instant::now() + grace, |pending| pending.due);
        self.pending = Some(Pending { path, build, due });
        follows_new_files
    }

    /// Sends the pending build if it is due, and differs from what was sent before.
    fn publish(&mut self) {
        let Some(preparer) = &self.preparer else { return };
        let Some(mut pending) = self.pending.take_if(|pending| pending.due <= Instant::now())
        else {
            return;
        };
        let rehearsed = self.guards.as_mut().zip(pending.build.program.as_ref());
        let Some(verdict) =
            rehearsed.map_or(Some(Ok(())), |(it, program)| it.rehearsal.verdict(program))
        else {
            pending.due = Instant::now() + errand::POLL_PERIOD;
            return self.pending = Some(pending);
        };

        let Pending { path, build: Build { program, mut reports, .. }, .. } = pending;
        reports
            .extend(program.iter().flat_map(|program| render::shortfalls(preparer.gpu(), program)));
        let is_new = |program: &Program| {
            self.sent.program.as_ref().is_none_or(|sent| (&sent.0, &sent.1) != (&path, program))
        };
        let (mut prepared, mut probation) = (None, None);
        if let Some(program) = program.filter(is_new) {
            let outcome = verdict.and_then(|()| self.admit(&path, &program)).and_then(|admitted| {
                probation = admitted;
                self.preparer.as_mut().map(|preparer| preparer.prepare(program)).transpose()
            });
            prepared = outcome.unwrap_or_else(|refusal| {
                reports.insert(0, *refusal);
                None
            });
        }
        if let Some(prepared) = &prepared {
            self.sent.program = Some((path.clone(), prepared.program.clone()));
        }
        let outcome = Some((path.clone(), reports.clone()));
        if prepared.is_some() || outcome != self.sent.outcome {
            self.sent.outcome = outcome;
            (self.send)(Update::Loaded(Box::new(Loaded { path, prepared, reports }), probation));
        }
    }

    /// Refuses a program that has done harm before, and puts new code on probation.
    fn admit(&self, path: &Path, program: &Program) -> Result<Option<Probation>, Box<Report>> {
        let files = program.text.sources.wanted();
        if self.held.is_some_and(|held| held == source::version(files)) {
            return Err(held_back(program, "keeps resetting the graphics device"));
        }
        // A changed number brings no new code, and must not wait for the disk.
        let is_known = self.sent.program.as_ref().is_some_and(|(_, last)| {
            last.passes.iter().map(|it| &it.shader).eq(program.passes.iter().map(|it| &it.shader))
        });
        let Some(Guards { markers, .. }) = self.guards.as_ref().filter(|_| !is_known) else {
            return Ok(None);
        };
        Probation::begin(markers, path, files)
            .map_err(|Suspect| held_back(program, "may be what ended the last run"))
    }
}

fn held_back(program: &Program, reason: &str) -> Box<Report> {
    let error = Diagnostic::error(
        program.anchor(),
        format!("this shader {reason}, so it has not been started"),
    );
    Box::new(Report::new(
        error.help("save it again, or restart it in the window, to try it"),
        &program.text.sources,
    ))
}
