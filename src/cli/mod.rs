//! The command line. It exits with 0 when done, 1 if a shader, an input or the output failed,
//! and 2 for wrong usage.

mod args;
mod check;
mod export;
mod field;
mod import;
mod live;
mod points;
mod probe;
mod profile;
mod render;
mod search;
mod values;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::compile;
use crate::diagnostic::{Diagnostic, Report};
use crate::dialect::Options;
use crate::gallery::still;
use crate::gpu::Gpu;
use crate::inspect::{Inspector, Lenses};
use crate::live::rehearsal;
use crate::output::{self, Existing};
use crate::preprocess::Language;
use crate::program::{Builder, Program};
use crate::source::Sources;
use crate::{bundled, lsp, terminal};
use args::{Cli, Command, Drawing, Moment, New};

enum Failure {
    /// Its diagnostics have been printed.
    Reported,
    Usage(String),
    Other(Box<dyn std::error::Error>),
}

impl<E: std::error::Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Other(error.into())
    }
}

impl Failure {
    fn other(message: String) -> Self {
        Self::Other(message.into())
    }
}

fn run(cli: Cli) -> Result<(), Failure> {
    match cli.command {
        None => live::run(cli.live),
        Some(Command::New(args)) => new(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Render(args)) => render::run(args),
        Some(Command::Import(args)) => import::run(args),
        Some(Command::Export(args)) => export::run(args),
        Some(Command::Lib(args)) => search::run(args),
        Some(Command::Probe(args)) => probe::run(args),
        Some(Command::Profile(args)) => profile::run(args),
        Some(Command::Eval(args)) => field::eval(args),
        Some(Command::Mesh(args)) => field::mesh(args),
        Some(Command::Lsp(args)) => {
            builder(args.reading).and_then(|builder| lsp::serve(builder).map_err(Failure::Other))
        }
        Some(Command::Completions { shell }) => completions(shell),
    }
}

pub fn main() -> ExitCode {
    // fraglab's own processes are kept from clap, whose completions list even hidden commands.
    let outcome = match std::env::args_os().nth(1).unwrap_or_default().to_str() {
        Some(compile::WORKER_COMMAND) => compile::serve().map_err(Failure::from),
        Some(still::COMMAND) => still::serve().map_err(Failure::Other),
        Some(rehearsal::COMMAND) => rehearsal::serve().map_err(Failure::Other),
        _ => run(Cli::parse()),
    };
    match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => {}
        Err(Failure::Other(cause)) => terminal::error(&*cause),
        Err(Failure::Usage(message)) => {
            terminal::say(format_args!("error: {message}"));
            return ExitCode::from(2);
        }
    }
    ExitCode::FAILURE
}

/// Writes to standard output. A reader that has had enough, as `head` does, is no failure.
fn print(text: &str) -> Result<(), Failure> {
    match writeln!(anstream::stdout(), "{text}") {
        Err(cause) if cause.kind() != std::io::ErrorKind::BrokenPipe => Err(cause.into()),
        _ => Ok(()),
    }
}

fn report(diagnostic: Diagnostic, sources: &Sources) -> Box<Report> {
    Box::new(Report::new(diagnostic, sources))
}

fn warn(warnings: Vec<Diagnostic>, sources: &Sources) {
    terminal::reports(&warnings.into_iter().map(|it| Report::new(it, sources)).collect::<Vec<_>>());
}

fn builder(options: impl Into<Options>) -> Result<Builder, Failure> {
    Ok(Builder::with_worker(options.into())?)
}

/// Builds a file while a device opens, and prints what there is to say of it.
fn build_to_draw(
    file: &Path,
    builder: &mut Builder,
    drawing: &Drawing,
) -> Result<(Program, Gpu), Failure> {
    let opening = std::thread::spawn(Gpu::headless);
    let build = builder.build(file);
    // A driver must not be unloaded while a thread is inside it, so this comes before any return.
    let gpu = opening.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    terminal::reports(&build.reports);
    let (program, gpu) = (build.program.ok_or(Failure::Reported)?, gpu?);
    terminal::reports(&crate::render::shortfalls(&gpu, &program));
    drawing.rehearser()?.try_program(&program)?;
    Ok((program, gpu))
}

fn inspector(file: &Path, options: Options, moment: &Moment) -> Result<Inspector, Failure> {
    let mut builder = builder(options)?;
    let (program, gpu) = build_to_draw(file, &mut builder, &moment.drawing)?;
    let lenses = Lenses::new(&gpu, builder, Some(moment.drawing.rehearser()?));
    Ok(Inspector::new(lenses, program, &moment.first_frame(), moment.drawing.time)?)
}

fn new(New { path, template }: New) -> Result<(), Failure> {
    let text = Language::of(&path).and_then(|language| bundled::template(&template, language));
    let text = text.ok_or_else(|| {
        Failure::Usage(format!(
            "{} must end in .glsl, .frag or .fs for GLSL, or .wgsl for WGSL",
            path.display()
        ))
    })?;
    output::write(&path, Existing::Refuse, |file| file.write_all(text.as_bytes()))?;
    terminal::say(format_args!("created {0}; see it with `fraglab {0}`", path.display()));
    Ok(())
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "fraglab", &mut script);
    print(&String::from_utf8_lossy(&script))
}
