//! WGSL to naga IR.

mod derive;
mod explain;

use super::source_map::SourceMap;
use crate::diagnostic::Diagnostic;
use crate::dialect::Code;

pub use explain::invalid;

pub fn translate(code: &Code) -> Result<(naga::Module, SourceMap), Diagnostic> {
    let tokens = [code.tokens.clone(), derive::from_glsl(&code.glsl_library)?].concat();
    let (mut source, mut starts) = (String::new(), Vec::with_capacity(tokens.len()));
    for (index, token) in tokens.iter().enumerate() {
        starts.push((source.len(), index));
        source += &token.text;
        source.push(' ');
    }
    let map = SourceMap { tokens, starts, anchor: code.anchor };
    match naga::front::wgsl::parse_str(&source) {
        Ok(module) => Ok((module, map)),
        Err(error) => Err(explain::unparsed(&error, code, &map)),
    }
}
