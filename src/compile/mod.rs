//! The tokens of one pass to validated naga IR, or to diagnostics.
//!
//! Input and output are plain data and nothing here reads a file, so that it can run in a
//! [`Worker`] process, where a crash or a hang harms nothing.

mod glsl;
mod ir;
mod lens;
mod names;
pub mod portable;
mod shader;
mod source_map;
mod spirv;
mod wgsl;
mod worker;

use crate::diagnostic::Diagnostic;
use crate::dialect::Code;
use crate::preprocess::Language;
use glsl::Uncalled;
use spirv::Tables;

pub use lens::{FieldFunction, FieldGrid, Lens, Site};
pub use shader::{
    Overrun, SamplerSlot, Shader, TextureSlot, UniformSlot, VaryingSlot, loop_keywords,
};
pub use worker::{WORKER_COMMAND, Worker, serve};

/// The compilers recurse on the depth of an expression. Only what is touched takes memory.
const STACK_BYTES: usize = 256 << 20;

pub type Outcome = Result<Shader, Vec<Diagnostic>>;

/// Where passes are compiled.
pub trait Compiler: Send {
    /// It may give up on a slow compile, and return `None`, once `is_stale` says so.
    fn compile(
        &mut self,
        code: &Code,
        lens: Option<&Lens>,
        is_stale: &dyn Fn() -> bool,
    ) -> Option<Outcome>;
}

/// Compiles on the calling thread. Code that crashes a compiler takes this process with it.
#[derive(Clone, Copy, Debug, Default)]
pub struct InProcess;

impl Compiler for InProcess {
    fn compile(
        &mut self,
        code: &Code,
        lens: Option<&Lens>,
        _: &dyn Fn() -> bool,
    ) -> Option<Outcome> {
        Some(compile(code, lens))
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

/// Whether either language keeps a word for itself.
pub fn is_reserved(word: &str) -> bool {
    let is_built_in = |language| built_ins(language).iter().any(|(name, _)| *name == word);
    naga::keywords::wgsl::RESERVED.contains(&word)
        || glsl::is_newer_keyword(word)
        || is_built_in(Language::Glsl)
        || is_built_in(Language::Wgsl)
}

/// For work that recurses through a shader.
pub fn on_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let outcome = thread.expect("a thread for the compiler").join();
        outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn compile(code: &Code, lens: Option<&Lens>) -> Outcome {
    let (module, map) = match (code.language, lens) {
        (Language::Glsl, Some(Lens::Field(_))) => {
            glsl::translate(code, Uncalled::Kept, Tables::InBuffer)?
        }
        (Language::Glsl, _) => glsl::translate(code, Uncalled::Dropped, Tables::InBuffer)?,
        (Language::Wgsl, Some(Lens::Values { .. } | Lens::FirstFault)) => {
            wgsl::translate_to_observe(code)?
        }
        (Language::Wgsl, _) => wgsl::translate(code)?,
    };
    Ok(ir::finish(module, lens, &map)?)
}
