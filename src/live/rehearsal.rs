//! Has another process draw a heavy shader first. A driver that crashes or hangs as it compiles
//! cannot be stopped in this one. Most drivers keep what they compile on disk, so the work is not
//! done twice.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::compile::Shader;
use crate::diagnostic::{Diagnostic, Report};
use crate::dialect::Options;
use crate::errand::{self, Ending, Errand};
use crate::gpu::Gpu;
use crate::program::{Builder, Pass, Program, Shared, Uniform};
use crate::render::{Frame, Preparer, Renderer, Size};

/// The argument that makes the fraglab binary [`serve`].
pub const COMMAND: &str = "--rehearse";

/// Any error in the shader is the parent's to find and tell of, so none is one here.
pub fn serve() -> Result<(), Box<dyn Error>> {
    let (path, options): (PathBuf, Options) = errand::accept()?;
    let draw = || -> Result<(), Box<dyn Error>> {
        let (program, gpu) =
            (Builder::with_worker(options)?.build(&path).into_result()?, Gpu::headless()?);
        // Mesa's cache tells apart textures whose sides are powers of two, as few pictures' are.
        let frame = Frame::first(Size::new(3, 3).unwrap_or(Size::PIXEL));
        Ok(Renderer::new(&gpu).draw_at(&Preparer::new(&gpu).prepare(program)?, &frame, 0.0)?)
    };
    _ = draw();
    Ok(())
}

pub struct Rehearsal {
    executable: PathBuf,
    patience: Duration,
    /// The heavy shaders of the last program that had any.
    cast: Vec<Shared<Shader>>,
    state: State,
}

enum State {
    Running(Errand),
    Ended(Ending),
}

impl Rehearsal {
    /// `executable` is a fraglab binary.
    pub fn new(executable: PathBuf, patience: Duration) -> Self {
        Self { executable, patience, cast: Vec::new(), state: State::Ended(Ending::Done) }
    }

    /// Gives up on any other program, and starts on this one if it needs that. Returns whether it did.
    pub fn begin(&mut self, program: Option<&Program>, path: &Path, options: &Options) -> bool {
        let heavy =
            || program.into_iter().flat_map(|it| &it.passes).filter(|it| it.shader.is_heavy);
        let cast: Vec<_> = heavy().map(|pass| pass.shader.clone()).collect();
        // A pass with lifted numbers is the one before it, but for those.
        let is_known = |pass: &Pass| {
            self.cast.contains(&pass.shader)
                || pass.uniforms.iter().any(|it| matches!(it, Uniform::Number(_)))
        };
        let has_passed = matches!(self.state, State::Ended(Ending::Done)) && !self.cast.is_empty();
        if cast == self.cast || (has_passed && heavy().all(is_known)) {
            return false;
        }
        let start = || {
            Errand::start(
                Command::new(&self.executable).arg(COMMAND),
                &(path, options),
                self.patience,
            )
        };
        // One that cannot be started says nothing against the shader.
        let errand = (!cast.is_empty()).then(start).and_then(Result::ok);
        (self.cast, self.state) = (cast, errand.map_or(State::Ended(Ending::Done), State::Running));
        matches!(self.state, State::Running(_))
    }

    /// For the program that was last begun, or `None` until it is known.
    pub fn verdict(&mut self, program: &Program) -> Option<Result<(), Box<Report>>> {
        let ending = match &mut self.state {
            State::Running(errand) => errand.ending()?,
            State::Ended(ending) => *ending,
        };
        self.state = State::Ended(ending);
        let advice = "large arrays, and functions that are called from many places, cost it most";
        let (cause, help) = match ending {
            Ending::Done => return Some(Ok(())),
            Ending::Failed => ("crashed on this shader".to_owned(), advice.to_owned()),
            Ending::TimedOut => (
                format!("had not compiled this shader after {} s", self.patience.as_secs_f64()),
                format!("{advice}; `--compile-timeout` gives it longer"),
            ),
        };
        let heavy = program.passes.iter().position(|pass| pass.shader.is_heavy);
        let anchor = heavy.map_or(program.anchor(), |pass| program.text.code[pass].anchor);
        let error = Diagnostic::internal(anchor, format!("the graphics driver {cause}")).help(help);
        Some(Err(Box::new(Report::new(error, &program.text.sources))))
    }
}
