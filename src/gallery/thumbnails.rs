//! Keeps a thumbnail of each shader that is in view, in memory and in a cache on disk.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use image::RgbaImage;

use super::still::{self, Request};
use crate::dialect::{self, Options};
use crate::errand::{self, Errand};
use crate::source::{self, Sources, hash, version};

/// How often the files are looked at. One is drawn again once it has been left alone that long.
const POLL_PERIOD: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Debug, PartialEq)]
pub enum Thumbnail {
    /// One or more frames, one below another.
    Frames(Arc<RgbaImage>),
    Failed,
}

type Ready = Arc<Mutex<HashMap<PathBuf, Thumbnail>>>;

pub struct Thumbnails {
    ready: Ready,
    in_view: Sender<Vec<PathBuf>>,
}

impl Thumbnails {
    /// `executable` is a fraglab binary. `wake` is called for each new thumbnail.
    pub fn start(
        executable: PathBuf,
        options: Options,
        cache: PathBuf,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let ((in_view, inbox), ready) = (mpsc::channel(), Ready::default());
        let painter = Painter {
            executable,
            options,
            cache,
            ready: Arc::clone(&ready),
            known: HashMap::new(),
        };
        std::thread::spawn(move || painter.run(&inbox, &wake));
        Self { ready, in_view }
    }

    /// Only these are drawn, in this order.
    pub fn want(&self, shaders: Vec<PathBuf>) {
        _ = self.in_view.send(shaders);
    }

    pub fn get(&self, shader: &Path) -> Option<Thumbnail> {
        self.ready.lock().unwrap_or_else(PoisonError::into_inner).get(shader).cloned()
    }
}

/// The files of a shader, and what their stamps came to.
struct Known {
    files: BTreeSet<PathBuf>,
    drawn: u64,
    seen: (u64, Instant),
}

struct Painter {
    executable: PathBuf,
    options: Options,
    cache: PathBuf,
    ready: Ready,
    known: HashMap<PathBuf, Known>,
}

impl Painter {
    fn run(mut self, inbox: &Receiver<Vec<PathBuf>>, wake: &dyn Fn()) {
        let mut in_view = Vec::new();
        loop {
            let due = in_view.iter().find(|shader: &&PathBuf| self.is_due(shader));
            if let Some(shader) = due {
                let thumbnail = self.paint(shader);
                let mut ready = self.ready.lock().unwrap_or_else(PoisonError::into_inner);
                ready.retain(|path, _| in_view.contains(path));
                self.known.retain(|path, _| in_view.contains(path));
                ready.insert(shader.clone(), thumbnail);
                wake();
            }
            match inbox.recv_timeout(if due.is_some() { Duration::ZERO } else { POLL_PERIOD }) {
                Ok(shaders) => in_view = inbox.try_iter().last().unwrap_or(shaders),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn is_due(&mut self, shader: &Path) -> bool {
        let Some(Known { files, drawn, seen }) = self.known.get_mut(shader) else { return true };
        let now = version(files);
        if now != seen.0 {
            *seen = (now, Instant::now());
        }
        now != *drawn && seen.1.elapsed() >= POLL_PERIOD
    }

    fn paint(&mut self, shader: &Path) -> Thumbnail {
        let mut sources = Sources::default();
        _ = dialect::load(shader, &self.options, &mut sources);
        let (files, drawn) = (sources.wanted().clone(), version(sources.wanted()));
        self.known.insert(shader.to_owned(), Known { files, drawn, seen: (drawn, Instant::now()) });

        let folder = self.cache.join(format!("{:016x}", hash(source::real_path(shader))));
        let jpeg = folder.join(format!("{:016x}.jpg", hash((drawn, &self.options))));
        if !jpeg.exists() {
            _ = std::fs::remove_dir_all(folder);
            _ = self.draw(&Request {
                shader: shader.to_owned(),
                options: self.options.clone(),
                jpeg: jpeg.clone(),
            });
        }
        image::open(jpeg)
            .map_or(Thumbnail::Failed, |it| Thumbnail::Frames(Arc::new(it.into_rgba8())))
    }

    fn draw(&self, request: &Request) -> std::io::Result<()> {
        let mut command = Command::new(&self.executable);
        command.arg(still::COMMAND);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x40); // IDLE_PRIORITY_CLASS
        let mut errand = Errand::start(&mut command, request, PATIENCE)?;
        errand::wait(|| errand.ending());
        Ok(())
    }
}
