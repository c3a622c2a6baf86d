//! Compiling in a long-lived child process, which is replaced if it crashes or hangs.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use super::{Compiler, Lens, Outcome, STACK_BYTES, glsl};
use crate::diagnostic::Diagnostic;
use crate::dialect::Code;
use crate::pipe::{receive, send};

/// The argument that makes the fraglab binary [`serve`].
pub const WORKER_COMMAND: &str = "--compile-worker";
/// How long one pass may take to compile.
const PATIENCE: Duration = Duration::from_secs(10);
/// How often a compile is checked for staleness. Sooner, finishing costs less than a new worker.
const STALENESS_PERIOD: Duration = Duration::from_millis(400);

/// A [`Compiler`] in another process.
pub struct Worker {
    executable: PathBuf,
    process: io::Result<Process>,
}

struct Process {
    child: Child,
    requests: ChildStdin,
    answers: Receiver<Outcome>,
}

impl Worker {
    /// Starts `executable`, a fraglab binary, at once, so that it warms up meanwhile.
    pub fn start(executable: PathBuf) -> Self {
        Self { process: Process::start(&executable), executable }
    }

    fn ask(
        &mut self,
        request: (&Code, Option<&Lens>),
        is_stale: &dyn Fn() -> bool,
    ) -> Result<Option<Outcome>, String> {
        // One that was killed while it was idle is not this shader's fault.
        if !self.process.as_mut().is_ok_and(|process| matches!(process.child.try_wait(), Ok(None)))
        {
            self.process = Process::start(&self.executable);
        }
        let process = self
            .process
            .as_mut()
            .map_err(|cause| format!("the compiler could not be started: {cause}"))?;
        let (sent, deadline) = (send(&mut process.requests, &request), Instant::now() + PATIENCE);
        let ending = loop {
            match process.answers.recv_timeout(STALENESS_PERIOD) {
                Ok(outcome) => return Ok(Some(outcome)),
                Err(cause) if sent.is_err() || cause == RecvTimeoutError::Disconnected => {
                    break Err("the compiler crashed".to_owned());
                }
                Err(_) if is_stale() => break Ok(None),
                Err(_) if Instant::now() > deadline => {
                    break Err(format!(
                        "the compiler had not finished after {} s",
                        PATIENCE.as_secs()
                    ));
                }
                Err(_) => {}
            }
        };
        self.process = Process::start(&self.executable);
        ending
    }
}

impl Compiler for Worker {
    fn compile(
        &mut self,
        code: &Code,
        lens: Option<&Lens>,
        is_stale: &dyn Fn() -> bool,
    ) -> Option<Outcome> {
        self.ask((code, lens), is_stale)
            .unwrap_or_else(|cause| Some(Err(Diagnostic::internal(code.anchor, cause).into())))
    }
}

impl Process {
    fn start(executable: &Path) -> io::Result<Self> {
        let mut command = Command::new(executable);
        command
            .arg(WORKER_COMMAND)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command.spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (requests, mut output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, answers) = mpsc::channel();
        thread::Builder::new().name("compiler answers".into()).stack_size(STACK_BYTES).spawn(
            move || {
                while receive(&mut output).is_ok_and(|outcome| sender.send(outcome).is_ok()) {}
            },
        )?;
        Ok(Self { child, requests, answers })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Answers requests until standard input closes, as it does however the parent ends. The caller
/// should then exit, which also ends a compile that has hung.
pub fn serve() -> io::Result<()> {
    let (sender, requests) = mpsc::channel::<(Code, Option<Lens>)>();
    thread::Builder::new().name("compiler".into()).stack_size(STACK_BYTES).spawn(move || {
        glsl::warm_up();
        requests.iter().try_for_each(|(code, lens)| {
            send(&mut io::stdout().lock(), &compile_catching_panics(&code, lens.as_ref()))
        })
    })?;
    while receive(&mut io::stdin().lock()).is_ok_and(|request| sender.send(request).is_ok()) {}
    Ok(())
}

fn compile_catching_panics(code: &Code, lens: Option<&Lens>) -> Outcome {
    panic::catch_unwind(|| super::compile(code, lens)).unwrap_or_else(|payload| {
        let message = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref().copied());
        Err(Diagnostic::internal(code.anchor, message.unwrap_or("a panic")).into())
    })
}
