//! WGSL to naga IR.

mod derive;
mod explain;
mod observe;

use super::source_map::SourceMap;
use crate::diagnostic::Diagnostic;
use crate::dialect::Code;

pub use explain::invalid;

pub fn library(code: &Code) -> Result<Vec<crate::preprocess::Token>, Diagnostic> {
    derive::from_glsl(&code.glsl_library)
}

pub fn translate(code: &Code) -> Result<(naga::Module, SourceMap), Diagnostic> {
    let tokens = [code.tokens.clone(), library(code)?].concat();
    let (mut source, mut starts) = (String::new(), Vec::with_capacity(tokens.len()));
    for (index, token) in tokens.iter().enumerate() {
        starts.push((source.len(), index));
        source += &token.text;
        source.push(' ');
    }
    let map = SourceMap { tokens, starts, anchor: code.anchor, language: code.language };
    match naga::front::wgsl::parse_str(&source) {
        Ok(module) => Ok((module, map)),
        Err(error) => Err(explain::unparsed(&error, code, &map)),
    }
}

/// A `let` that holds a texture cannot be made a variable. In such code, no `let` is observed.
pub fn translate_to_observe(code: &Code) -> Result<(naga::Module, SourceMap), Diagnostic> {
    let observed =
        translate(&Code { tokens: observe::as_assignments(&code.tokens), ..code.clone() });
    let is_valid = |module: &naga::Module| {
        let storable = |ty: naga::Handle<naga::Type>| {
            use naga::TypeInner::*;
            !matches!(module.types[ty].inner, Image { .. } | Sampler { .. } | Pointer { .. })
        };
        let mut locals = module.functions.iter().flat_map(|(_, it)| it.local_variables.iter());
        locals.all(|(_, local)| storable(local.ty))
    };
    observed.ok().filter(|(module, _)| is_valid(module)).map_or_else(|| translate(code), Ok)
}
