//! `fraglab export`.

use std::path::{Path, PathBuf};

use super::args::{Export, To};
use super::{Failure, build_to_draw, builder, report, warn};
use crate::dialect::packed::{self};
use crate::export::{self, Form, pack};
use crate::output::{self, Existing};
use crate::program::Program;
use crate::render::{Preparer, Renderer};
use crate::source::{self, Sources};
use crate::terminal;

pub fn run(Export { file, to, output, moment, reading }: Export) -> Result<(), Failure> {
    if to == To::Png && !packed::has_its_extension(&output) {
        return Err(Failure::Usage("a project picture's name must end in .png".to_owned()));
    }
    let mut sources = Sources::default();
    let (main, options) =
        packed::resolve(&file, &reading.into(), &mut sources).map_err(|it| report(it, &sources))?;
    let mut builder = builder(options.clone())?;
    let form = match to {
        To::Glsl => Form::Glsl,
        To::Wgsl => Form::Wgsl,
        To::Shadertoy => Form::Shadertoy,
        To::Html => Form::Html,
        To::Png => {
            let (program, gpu) = build_to_draw(&main, &mut builder, &moment.drawing)?;
            let files = files_of(&program, &output)?;
            let packed = pack::pack(&main, &files, &options).map_err(Failure::Other)?;
            let mut renderer = Renderer::new(&gpu);
            renderer.draw_at(
                &Preparer::new(&gpu).prepare(program)?,
                &moment.first_frame(),
                moment.drawing.time,
            )?;
            return write(&output, &packed.encode(&renderer.picture()?)?, &files);
        }
    };
    let build = builder.build(&main);
    terminal::reports(&build.reports);
    let (program, mut warnings) = (build.program.ok_or(Failure::Reported)?, Vec::new());
    let mut files = files_of(&program, &output)?;
    files.retain(|file| form == Form::Html || program.text.sources.has_read(file));
    let text = export::text(
        &program,
        form,
        &file.file_stem().unwrap_or_default().to_string_lossy(),
        &mut warnings,
    );
    warn(warnings, &program.text.sources);
    write(&output, text.map_err(|it| report(it, &program.text.sources))?.as_bytes(), &files)
}

/// All that a program was made from. An export must not take the place of any of it.
fn files_of(program: &Program, output: &Path) -> Result<Vec<PathBuf>, Failure> {
    let files: Vec<_> =
        program.text.sources.wanted().iter().filter(|file| file.is_file()).cloned().collect();
    if files.iter().any(|file| source::real_path(file) == source::real_path(output)) {
        return Err(Failure::other(format!(
            "{} is part of the shader, and is left as it is",
            output.display()
        )));
    }
    Ok(files)
}

fn write(output: &Path, bytes: &[u8], files: &[PathBuf]) -> Result<(), Failure> {
    output::write(output, Existing::Replace, |file| file.write_all(bytes))?;
    files.iter().for_each(|file| terminal::say(format_args!("packed {}", file.display())));
    terminal::say(format_args!("wrote {}", output.display()));
    Ok(())
}
