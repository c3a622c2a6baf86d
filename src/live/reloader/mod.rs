//! The thread that turns saves into prepared programs, so that the drawing thread never compiles.

mod session;

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

use smol_str::SmolStr;

use super::probation::Probation;
use super::rehearsal::Rehearsal;
use crate::diagnostic::Report;
use crate::gpu::Gpu;
use crate::program::Builder;
use crate::render::Prepared;
use crate::watch::Hint;
use session::Session;

/// The outcome of loading a shader.
#[derive(Debug)]
pub struct Loaded {
    pub path: PathBuf,
    /// `None` if it failed, or if the program is the one that was sent last.
    pub prepared: Option<Prepared>,
    pub reports: Vec<Report>,
}

#[derive(Debug)]
pub enum Update {
    /// Keep the probation until the program has drawn its first frame.
    Loaded(Box<Loaded>, Option<Probation>),
    /// All the shaders in the folder.
    Listing(Vec<PathBuf>),
    /// Something that the user should know, which is not about a shader.
    Notice(String),
}

/// Against a shader that takes the graphics driver down.
pub struct Guards {
    pub rehearsal: Rehearsal,
    /// A folder in which to remember a shader that ends the process even so.
    pub markers: PathBuf,
}

enum Message {
    Hint(Hint, Instant),
    Show(PathBuf),
    Pin(bool),
    Hold,
    Bind(SmolStr, PathBuf),
    Device(Gpu),
    Scanned(BTreeSet<PathBuf>),
    Stop,
}

/// Watches a file, or a folder and all below it, until it is dropped.
pub struct Reloader {
    messages: Sender<Message>,
    thread: Option<thread::JoinHandle<()>>,
}

impl Reloader {
    /// Starts compiling at once. No [`Update::Loaded`] comes before [`use_device`](Self::use_device).
    pub fn start(
        path: &Path,
        builder: Builder,
        guards: Option<Guards>,
        send: impl Fn(Update) + Send + 'static,
    ) -> io::Result<Self> {
        let (messages, inbox) = mpsc::channel();
        let (path, own_messages) = (path.to_owned(), messages.clone());
        let thread = thread::Builder::new().name("reloader".into()).spawn(move || {
            Session::new(&path, builder, guards, own_messages, Box::new(send)).run(&inbox);
        })?;
        Ok(Self { messages, thread: Some(thread) })
    }

    /// Prepares programs for `gpu` from now on, the current one included.
    pub fn use_device(&self, gpu: &Gpu) {
        _ = self.messages.send(Message::Device(gpu.clone()));
    }

    pub fn show(&self, path: PathBuf) {
        _ = self.messages.send(Message::Show(path));
    }

    /// Gives a texture of the shader on show a picture, as `--set` does, until fraglab ends.
    pub fn bind(&self, texture: SmolStr, picture: PathBuf) {
        _ = self.messages.send(Message::Bind(texture, picture));
    }

    /// Does not start the shader on show again until it is saved or shown anew.
    pub fn hold(&self) {
        _ = self.messages.send(Message::Hold);
    }

    /// While it is pinned, saving another shader does not show that one.
    pub fn pin(&self, is_pinned: bool) {
        _ = self.messages.send(Message::Pin(is_pinned));
    }
}

impl Drop for Reloader {
    /// Waits, since a driver must not be unloaded while the thread is inside it.
    fn drop(&mut self) {
        _ = self.messages.send(Message::Stop);
        _ = self.thread.take().map(thread::JoinHandle::join);
    }
}
