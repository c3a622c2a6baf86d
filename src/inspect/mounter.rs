//! Compiles lenses on a thread of its own, so that the window goes on drawing.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock, Weak};
use std::thread::{self, JoinHandle};

use super::Lenses;
use crate::compile::Lens;
use crate::diagnostic::Report;
use crate::render::{Aside, Prepared};

type Outcome = Result<Arc<Aside>, Box<Report>>;

/// It is wanted for as long as it lives.
struct Mount {
    pass: usize,
    lens: Lens,
    outcome: OnceLock<Outcome>,
}

struct Request {
    prepared: Arc<Prepared>,
    mount: Weak<Mount>,
    _busy: Arc<()>,
}

impl Request {
    fn serve(self, lenses: &mut Lenses) {
        let Some((pass, lens)) = self.mount.upgrade().map(|it| (it.pass, it.lens.clone())) else {
            return;
        };
        let is_wanted = || self.mount.strong_count() > 0;
        let outcome = lenses.mount(&self.prepared.program, pass, &lens, &is_wanted);
        self.mount.upgrade().inspect(|mount| _ = mount.outcome.set(outcome.map(Arc::new)));
    }
}

pub struct Mounter {
    requests: Option<Sender<Request>>,
    thread: Option<JoinHandle<()>>,
    /// Each request that is yet to be served shares it.
    busy: Arc<()>,
    /// What the mounts are of.
    prepared: Option<Arc<Prepared>>,
    mounts: Vec<Arc<Mount>>,
}

impl Mounter {
    /// `wake` is called as each lens becomes ready.
    pub fn start(mut lenses: Lenses, wake: impl Fn() + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::channel::<Request>();
        let thread = thread::spawn(move || {
            for request in inbox {
                request.serve(&mut lenses);
                wake();
            }
        });
        let (busy, prepared, mounts) = Default::default();
        Self { requests: Some(requests), thread: Some(thread), busy, prepared, mounts }
    }

    /// `None` until it is ready.
    pub fn get(&mut self, prepared: &Arc<Prepared>, pass: usize, lens: Lens) -> Option<Outcome> {
        if self.prepared.replace(Arc::clone(prepared)).is_none_or(|it| !Arc::ptr_eq(&it, prepared))
        {
            self.mounts.clear();
        }
        if let Some(mount) = self.mounts.iter().find(|it| (it.pass, &it.lens) == (pass, &lens)) {
            return mount.outcome.get().cloned();
        }
        let mount = Arc::new(Mount { pass, lens, outcome: OnceLock::new() });
        let (prepared, _busy) = (Arc::clone(prepared), Arc::clone(&self.busy));
        let request = Request { prepared, mount: Arc::downgrade(&mount), _busy };
        self.mounts.push(mount);
        _ = self.requests.as_ref()?.send(request);
        None
    }

    /// Gives up on all lenses, and returns whether the thread has too.
    pub fn wind_down(&mut self) -> bool {
        self.mounts.clear();
        Arc::strong_count(&self.busy) == 1
    }
}

impl Drop for Mounter {
    /// Waits, since a driver must not be unloaded while the thread is inside it.
    fn drop(&mut self) {
        self.mounts.clear();
        self.requests = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}
