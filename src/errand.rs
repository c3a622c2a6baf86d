//! One job for another process of fraglab's. It ends when its owner drops it, or is killed.

use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::pipe;

/// How often to ask whether one has ended.
pub const POLL_PERIOD: Duration = Duration::from_millis(20);

pub struct Errand {
    child: Child,
    started: Instant,
    patience: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Done,
    Failed,
    TimedOut,
}

impl Errand {
    /// The process is to call [`accept`].
    pub fn start(
        command: &mut Command,
        request: &impl Serialize,
        patience: Duration,
    ) -> io::Result<Self> {
        let child = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let mut errand = Self { child, started: Instant::now(), patience };
        pipe::send(errand.child.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?, request)?;
        Ok(errand)
    }

    /// `None` while it runs.
    pub fn ending(&mut self) -> Option<Ending> {
        match self.child.try_wait().transpose() {
            Some(status) if status.as_ref().is_ok_and(ExitStatus::success) => Some(Ending::Done),
            Some(_) => Some(Ending::Failed),
            None => (self.started.elapsed() > self.patience).then_some(Ending::TimedOut),
        }
    }
}

impl Drop for Errand {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Calls `poll` until it has an answer.
pub fn wait<T>(mut poll: impl FnMut() -> Option<T>) -> T {
    loop {
        match poll() {
            Some(answer) => return answer,
            None => std::thread::sleep(POLL_PERIOD),
        }
    }
}

/// Reads the request, and ends this process once the one that sent it has gone.
pub fn accept<T: DeserializeOwned>() -> io::Result<T> {
    let request = pipe::receive(&mut io::stdin().lock())?;
    std::thread::spawn(|| {
        _ = io::copy(&mut io::stdin().lock(), &mut io::sink());
        signal_hook::low_level::exit(1);
    });
    Ok(request)
}
