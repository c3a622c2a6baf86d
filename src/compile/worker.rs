//! Compiling in a long-lived child process, which is replaced if it crashes or hangs.
//!
//! Requests and answers are postcard messages on its standard input and output, each after its
//! length.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Compiler, Outcome, glsl};
use crate::diagnostic::Diagnostic;
use crate::dialect::Code;

/// The argument that makes the fraglab binary [`serve`].
pub const WORKER_COMMAND: &str = "compile-worker";
/// How long one pass may take to compile.
const PATIENCE: Duration = Duration::from_secs(10);
/// How often a compile is checked for staleness. Sooner, finishing costs less than a new worker.
const STALENESS_PERIOD: Duration = Duration::from_millis(400);
/// The compilers recurse on the depth of an expression. Only what is touched takes memory.
const STACK_BYTES: usize = 256 << 20;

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

    fn ask(&mut self, code: &Code, is_stale: &dyn Fn() -> bool) -> Result<Option<Outcome>, String> {
        // One that was killed while it was idle is not this shader's fault.
        if !self.process.as_mut().is_ok_and(|process| matches!(process.child.try_wait(), Ok(None)))
        {
            self.process = Process::start(&self.executable);
        }
        let process = self
            .process
            .as_mut()
            .map_err(|cause| format!("the compiler could not be started: {cause}"))?;
        let (sent, deadline) = (send(&mut process.requests, code), Instant::now() + PATIENCE);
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
    fn compile(&mut self, code: &Code, is_stale: &dyn Fn() -> bool) -> Option<Outcome> {
        self.ask(code, is_stale)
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
        thread::Builder::new().name("compiler answers".into()).spawn(move || {
            while receive(&mut output).is_ok_and(|outcome| sender.send(outcome).is_ok()) {}
        })?;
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
    let (sender, requests) = mpsc::channel::<Code>();
    thread::Builder::new().name("compiler".into()).stack_size(STACK_BYTES).spawn(move || {
        glsl::warm_up();
        requests
            .iter()
            .try_for_each(|code| send(&mut io::stdout().lock(), &compile_catching_panics(&code)))
    })?;
    while receive(&mut io::stdin().lock()).is_ok_and(|code| sender.send(code).is_ok()) {}
    Ok(())
}

fn compile_catching_panics(code: &Code) -> Outcome {
    panic::catch_unwind(|| super::compile(code)).unwrap_or_else(|payload| {
        let message = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref().copied());
        Err(Diagnostic::internal(code.anchor, message.unwrap_or("a panic")).into())
    })
}

fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let bytes = postcard::to_stdvec(message).map_err(io::Error::other)?;
    pipe.write_all(&[&bytes.len().to_ne_bytes()[..], &bytes].concat())?;
    pipe.flush()
}

fn receive<T: DeserializeOwned>(pipe: &mut impl Read) -> io::Result<T> {
    let mut length = [0; size_of::<usize>()];
    pipe.read_exact(&mut length)?;
    let mut bytes = Vec::new();
    pipe.take(usize::from_ne_bytes(length) as u64).read_to_end(&mut bytes)?;
    postcard::from_bytes(&bytes).map_err(io::Error::other)
}
