//! Shaders in other forms than the one that they came in.

mod bindings;
mod browser;
pub mod defaults;
pub mod film;
mod flatten;
mod glsl;
pub mod pack;
mod page;
mod shadertoy;
pub mod solid;
mod translated;
pub mod unpack;
mod wgsl;

use crate::diagnostic::Diagnostic;
use crate::program::Program;
use bindings::{Bindings, Host};

const LIBRARY_NOTICE: &str =
    "// Some functions here are from fraglab's library, under MIT or Apache 2.0.\n\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Glsl,
    Wgsl,
    Shadertoy,
    Html,
}

/// The program as text. `title` is for one that has no name of its own.
pub fn text(
    program: &Program,
    form: Form,
    title: &str,
    warnings: &mut Vec<Diagnostic>,
) -> Result<String, Diagnostic> {
    match form {
        Form::Glsl => one_file(Bindings::new(program, 0, Host::Shadertoy), warnings),
        Form::Wgsl => one_file(Bindings::new(program, 0, Host::Wgsl), warnings),
        Form::Shadertoy => shadertoy::export(program, title, warnings),
        Form::Html => page::export(program, title),
    }
}

fn one_file(bindings: Bindings, warnings: &mut Vec<Diagnostic>) -> Result<String, Diagnostic> {
    let Program { passes, text, .. } = bindings.program;
    if passes.len() > 1 || bindings.program.has_feedback() {
        let has = if passes.len() > 1 {
            format!("has {} passes", passes.len())
        } else {
            "reads its own last frame".to_owned()
        };
        let error = Diagnostic::error(
            bindings.program.anchor(),
            format!("this shader {has}, which one file cannot hold"),
        );
        return Err(error.help("`--to shadertoy`, `--to html` and `--to png` can hold it"));
    }
    let mut file = match bindings.host {
        Host::Wgsl => wgsl::file(&bindings)?,
        _ => shadertoy::fits_channels(&bindings).and_then(|()| glsl::tab(&bindings, warnings))?,
    };
    for (at, number) in bindings.outside_channels() {
        let input = &text.inputs[0][at];
        let is_renamed =
            bindings.host != Host::Wgsl || text.code[0].language != bindings.language();
        let name =
            if is_renamed { crate::dialect::channel_name(number) } else { input.name.clone() };
        let what = match &input.feed {
            crate::dialect::Feed::Picture(request) => request.content.file_name(),
            _ => "the keyboard".to_owned(),
        };
        file += &flatten::comment(&format!("{name} is {what}"));
        let warning = Diagnostic::warning(
            input.span,
            format!("one file cannot hold an input, so give {name} {what} where you use it"),
        );
        warnings.push(warning.help("`--to html` and `--to png` carry their inputs"));
    }
    Ok(file)
}
