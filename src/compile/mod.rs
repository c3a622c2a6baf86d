//! The tokens of one pass to validated naga IR, or to diagnostics.
//!
//! Input and output are plain data and nothing here reads a file, so that it can run in a
//! [`Worker`] process, where a crash or a hang harms nothing.

mod glsl;
mod ir;
mod names;
mod shader;
mod source_map;
mod spirv;
mod wgsl;
mod worker;

use crate::diagnostic::Diagnostic;
use crate::dialect::Code;
use crate::preprocess::Language;

pub use shader::{
    Overrun, SamplerSlot, Shader, TextureSlot, UniformSlot, VaryingSlot, loop_keywords,
};
pub use worker::{WORKER_COMMAND, Worker, serve};

pub type Outcome = Result<Shader, Vec<Diagnostic>>;

/// Where passes are compiled.
pub trait Compiler: Send {
    /// It may give up on a slow compile, and return `None`, once `is_stale` says so.
    fn compile(&mut self, code: &Code, is_stale: &dyn Fn() -> bool) -> Option<Outcome>;
}

/// Compiles on the calling thread. Code that crashes a compiler takes this process with it.
#[derive(Clone, Copy, Debug, Default)]
pub struct InProcess;

impl Compiler for InProcess {
    fn compile(&mut self, code: &Code, _: &dyn Fn() -> bool) -> Option<Outcome> {
        Some(compile(code))
    }
}

/// A language's own names, each once for every signature that is known of it.
pub fn built_ins(language: Language) -> Vec<(&'static str, Option<&'static str>)> {
    match language {
        Language::Glsl => glsl::builtins::all().collect(),
        Language::Wgsl => {
            naga::keywords::wgsl::BUILTIN_IDENTIFIERS.iter().map(|&name| (name, None)).collect()
        }
    }
}

fn compile(code: &Code) -> Outcome {
    let (module, map) = match code.language {
        Language::Glsl => glsl::translate(code)?,
        Language::Wgsl => wgsl::translate(code)?,
    };
    Ok(ir::finish(module, &map)?)
}
