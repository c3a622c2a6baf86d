//! Has another process draw a heavy shader first. A driver that crashes or hangs as it compiles
//! cannot be stopped in this one. Most drivers keep what they compile on disk, so the work is not
//! done twice.

use std::error::Error;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use crate::compile::{Lens, Shader};
use crate::diagnostic::{Diagnostic, Report};
use crate::errand::{self, Ending, Errand};
use crate::gpu::Gpu;
use crate::program::{Builder, Pass, Program, Recipe, Shared, Uniform};
use crate::render::{Frame, Preparer, Question, Region, Renderer, Size};

/// The argument that makes the fraglab binary [`serve`].
pub const COMMAND: &str = "--rehearse";

/// Any error in the shader is the parent's to find and tell of, so none is one here.
pub fn serve() -> Result<(), Box<dyn Error>> {
    let (recipe, lens) = errand::accept()?;
    _ = draw(recipe, lens);
    Ok(())
}

fn draw(
    Recipe { path, options }: Recipe,
    lens: Option<(usize, Lens)>,
) -> Result<(), Box<dyn Error>> {
    let (mut builder, gpu) = (Builder::with_worker(options)?, Gpu::headless()?);
    let (mut preparer, mut renderer) = (Preparer::new(&gpu), Renderer::new(&gpu));
    let prepared = preparer.prepare(builder.build(&path).into_result()?)?;
    // Mesa's cache tells apart textures whose sides are powers of two, as few pictures' are.
    let frame = Frame::first(Size::new(3, 3).unwrap_or(Size::PIXEL));
    // The file may have been saved again since it was asked for.
    let Some((pass, lens)) = lens.filter(|(pass, _)| *pass < prepared.program.passes.len()) else {
        return Ok(renderer.draw_at(&prepared, &frame, 0.0)?);
    };
    let aside = preparer.prepare_aside(builder.through(&prepared.program, pass, &lens)?, pass)?;
    renderer.draw_buffers(&prepared, &frame)?;
    let region = Region::at([0.0; 2], frame.size);
    renderer.ask(&aside, &frame, Question { region, queries: &[[0.0; 4]], grid: None })?;
    Ok(())
}

/// Starts those processes, and says what became of them.
#[derive(Clone)]
pub struct Rehearser {
    /// A fraglab binary.
    pub executable: PathBuf,
    pub patience: Duration,
}

impl Rehearser {
    /// Waits for all the passes, if any is heavy.
    pub fn try_program(&self, program: &Program) -> Result<(), Box<Report>> {
        let mut rehearsal = Rehearsal::new(self.clone());
        rehearsal.begin(Some(program));
        errand::wait(|| rehearsal.verdict(program))
    }

    /// Waits for one pass through a lens, if it is heavy without. One that stops being wanted has
    /// run out of time.
    pub fn try_lens(
        &self,
        program: &Program,
        (pass, lens): (usize, &Lens),
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<(), Box<Report>> {
        let is_heavy = program.passes[pass].shader.is_heavy;
        let Some(mut errand) = is_heavy.then(|| self.start(program, Some((pass, lens)))).flatten()
        else {
            return Ok(());
        };
        let ending =
            errand::wait(|| if is_wanted() { errand.ending() } else { Some(Ending::TimedOut) });
        self.judge(ending, program, pass, "the inspector's form of this shader")
    }

    /// One that cannot be started says nothing against the shader.
    fn start(&self, program: &Program, lens: Option<(usize, &Lens)>) -> Option<Errand> {
        let request = (&program.text.recipe, lens);
        Errand::start(Command::new(&self.executable).arg(COMMAND), &request, self.patience).ok()
    }

    fn judge(
        &self,
        ending: Ending,
        program: &Program,
        pass: usize,
        what: &str,
    ) -> Result<(), Box<Report>> {
        let advice = "large arrays, and functions that are called from many places, cost it most";
        let (cause, help) = match ending {
            Ending::Done => return Ok(()),
            Ending::Failed => (format!("crashed on {what}"), advice.to_owned()),
            Ending::TimedOut => (
                format!("had not compiled {what} after {} s", self.patience.as_secs_f64()),
                format!("{advice}; `--compile-timeout` gives it longer"),
            ),
        };
        let error = Diagnostic::internal(
            program.text.code[pass].anchor,
            format!("the graphics driver {cause}"),
        );
        Err(Box::new(Report::new(error.help(help), &program.text.sources)))
    }
}

/// Follows one program after another, without waiting for any.
pub struct Rehearsal {
    rehearser: Rehearser,
    /// The heavy shaders of the last program that had any.
    cast: Vec<Shared<Shader>>,
    state: State,
}

enum State {
    Running(Errand),
    Ended(Ending),
}

impl Rehearsal {
    pub fn new(rehearser: Rehearser) -> Self {
        Self { rehearser, cast: Vec::new(), state: State::Ended(Ending::Done) }
    }

    /// Gives up on any other program, and starts on this one if it needs that. Returns whether it did.
    pub fn begin(&mut self, program: Option<&Program>) -> bool {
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
        let errand =
            program.filter(|_| !cast.is_empty()).and_then(|it| self.rehearser.start(it, None));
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
        let heavy = program.passes.iter().position(|pass| pass.shader.is_heavy);
        Some(self.rehearser.judge(ending, program, heavy.unwrap_or(0), "this shader"))
    }
}
