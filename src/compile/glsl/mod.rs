//! GLSL to naga IR, by way of glslang and SPIR-V. naga's own GLSL front end refuses a fifth of
//! real shaders and miscompiles some of the rest.

pub mod builtins;
mod explain;
mod glslang;
mod log;
mod rewrite;

use std::fmt::Write;

use super::source_map::SourceMap;
use super::spirv::{self, Tables};
use crate::diagnostic::Diagnostic;
use crate::dialect::Code;
use crate::preprocess::Token;
use log::Complaint;

pub use glslang::Uncalled;
pub use rewrite::COLOUR_OUTPUT;

/// Every dialect is compiled as this one version, which accepts nearly all that the others do.
/// The extensions are what 450 adds for us: glslang takes more than twice as long to start for that.
const HEADER: &str = "#version 440
#extension GL_ARB_derivative_control : enable
#extension GL_EXT_shader_integer_mix : enable
";

pub fn translate(
    code: &Code,
    uncalled: Uncalled,
    tables: Tables,
) -> Result<(naga::Module, SourceMap), Vec<Diagnostic>> {
    let mut tokens = rewrite::to_desktop(code);
    let mut result = compile(code, &tokens, uncalled);
    // Two repairs would need glslang's own tables to foresee, so they wait for it to object.
    let repairs: [(_, fn(_, &_) -> _); 2] = [
        ("overloaded functions must have the same", rewrite::with_functions_renamed),
        ("global const initializers must be constant", rewrite::without_const),
    ];
    for (objection, repair) in repairs {
        let complaints = result.as_ref().err().into_iter().flatten();
        let places: Vec<_> = complaints
            .filter(|complaint| complaint.reason.starts_with(objection))
            .filter_map(|complaint| complaint.at)
            .collect();
        if !places.is_empty() {
            tokens = repair(tokens, &places[..]);
            result = compile(code, &tokens, uncalled);
        }
    }
    let words = result.map_err(|complaints| explain::all(code, &tokens, &complaints))?;
    let (module, starts) = spirv::read(&words, COLOUR_OUTPUT, tables)
        .map_err(|cause| Diagnostic::internal(code.anchor, cause))?;
    Ok((module, SourceMap { tokens, starts, anchor: code.anchor, language: code.language }))
}

/// The first error in a whole shader, by the rules of its own `#version`.
pub fn check_as_written(source: &str) -> Result<(), String> {
    glslang::check(source).map_err(|log| match &log::parse(&log, 0)[..] {
        [Complaint { subject, reason, .. }, ..] => {
            let reason = reason.lines().next().unwrap_or_default().replace(" temp ", "");
            if subject.is_empty() { reason } else { format!("`{subject}`: {reason}") }
        }
        [] => log,
    })
}

pub fn is_newer_keyword(word: &str) -> bool {
    rewrite::NEWER_KEYWORDS.split_whitespace().any(|keyword| keyword == word)
}

/// Has glslang build its tables of built-in functions, which takes far longer than a compile.
pub fn warm_up() {
    _ = glslang::compile(&format!("{HEADER}void main() {{}}"), Uncalled::Dropped);
}

/// Gives glslang one token on each line, so that its line numbers, in errors and in the SPIR-V
/// alike, name exact tokens.
fn compile(code: &Code, tokens: &[Token], uncalled: Uncalled) -> Result<Vec<u32>, Vec<Complaint>> {
    let mut source = HEADER.to_owned();
    for extension in &code.extensions {
        // `enable` makes one that is unknown here, and so part of the core language, harmless.
        _ = writeln!(source, "#extension {extension} : enable");
    }
    source += "#line 1\n";
    for token in tokens {
        // glslang folds constants in doubles. Starting from the float that a literal means, one
        // operation comes out as it would on a GPU.
        _ = match token.float() {
            Some(value) if value.is_finite() => writeln!(source, "{:e} ", f64::from(value)),
            _ => writeln!(source, "{} ", token.text),
        };
    }
    glslang::compile(&source, uncalled).map_err(|log| log::parse(&log, tokens.len()))
}
