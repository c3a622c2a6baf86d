//! Compiles lenses on a thread of its own, so that the window goes on drawing.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crate::compile::Lens;
use crate::diagnostic::Report;
use crate::gpu::Gpu;
use crate::program::Builder;
use crate::render::{Aside, Prepared, Preparer};

type Outcome = Result<Arc<Aside>, Box<Report>>;
type Request = (Arc<Prepared>, usize, Lens, Sender<Outcome>);

struct Mount {
    pass: usize,
    lens: Lens,
    coming: Receiver<Outcome>,
    outcome: Option<Outcome>,
}

impl Mount {
    fn outcome(&mut self) -> Option<Outcome> {
        self.outcome = self.outcome.take().or_else(|| self.coming.try_recv().ok());
        self.outcome.clone()
    }
}

pub struct Mounter {
    requests: Option<Sender<Request>>,
    thread: Option<JoinHandle<()>>,
    /// What the mounts are of.
    prepared: Option<Arc<Prepared>>,
    mounts: Vec<Mount>,
}

impl Mounter {
    /// `wake` is called as each lens becomes ready.
    pub fn start(gpu: &Gpu, mut builder: Builder, wake: impl Fn() + Send + 'static) -> Self {
        let ((requests, inbox), gpu) = (mpsc::channel::<Request>(), gpu.clone());
        let thread = thread::spawn(move || {
            let mut preparer = Preparer::new(&gpu);
            while let Ok(first) = inbox.recv() {
                let queue: Vec<_> = std::iter::once(first).chain(inbox.try_iter()).collect();
                let newest = Arc::clone(&queue[queue.len() - 1].0);
                for (prepared, pass, lens, answer) in
                    queue.into_iter().filter(|it| Arc::ptr_eq(&it.0, &newest))
                {
                    let program = builder.through(&prepared.program, pass, &lens);
                    _ = answer.send(
                        program.and_then(|it| preparer.prepare_aside(it, pass)).map(Arc::new),
                    );
                    wake();
                }
            }
        });
        Self { requests: Some(requests), thread: Some(thread), prepared: None, mounts: Vec::new() }
    }

    /// `None` until it is ready.
    pub fn get(&mut self, prepared: &Arc<Prepared>, pass: usize, lens: Lens) -> Option<Outcome> {
        if self.prepared.replace(Arc::clone(prepared)).is_none_or(|it| !Arc::ptr_eq(&it, prepared))
        {
            self.mounts.clear();
        }
        if let Some(mount) = self.mounts.iter_mut().find(|it| (it.pass, &it.lens) == (pass, &lens))
        {
            return mount.outcome();
        }
        let (answer, coming) = mpsc::channel();
        self.requests.as_ref()?.send((Arc::clone(prepared), pass, lens.clone(), answer)).ok()?;
        self.mounts.push(Mount { pass, lens, coming, outcome: None });
        None
    }

    pub fn is_idle(&mut self) -> bool {
        self.mounts.iter_mut().all(|mount| mount.outcome().is_some())
    }
}

impl Drop for Mounter {
    /// Waits, since a driver must not be unloaded while the thread is inside it.
    fn drop(&mut self) {
        self.requests = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}
