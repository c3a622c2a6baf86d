//! A pass as source for other hosts: GLSL ES 3.00, as browsers take it, or WGSL.
//!
//! This runs in the calling process, so the code should have been compiled by a worker first.

use std::error::Error;

use naga::back::{glsl as glsl_out, wgsl as wgsl_out};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{AddressSpace, Module};
use smol_str::SmolStr;

use super::glsl::{self, Uncalled};
use super::ir::{self, Bare};
use super::names::written_in_ir;
use super::spirv::Tables;
use super::wgsl;
use crate::diagnostic::Diagnostic;
use crate::dialect::Code;
use crate::preprocess::{Language, Token};

/// The function that a translation ends with. It takes the position and returns the colour, both
/// as four floats.
pub const FUNCTION: &str = "shadePixel";
/// Its parameter.
pub const POSITION: &str = "pixelPosition";

/// Something that a translation takes from its host.
#[derive(Clone, Debug, PartialEq)]
pub enum Hole {
    /// One element of a [`UniformSlot`](super::UniformSlot).
    Uniform {
        slot: SmolStr,
        element: usize,
        components: usize,
    },
    /// Four floats. It is read only where [`POSITION`] is in scope.
    Varying(SmolStr),
    Texture(SmolStr),
    /// The sampler of the texture of this name. Only WGSL has these.
    Sampler(SmolStr),
}

impl Hole {
    pub(super) fn uniform(slot: &str, element: usize, components: usize) -> Self {
        Self::Uniform { slot: slot.trim_start_matches('.').into(), element, components }
    }
}

/// `fill` gives the expression for each hole. The translation declares none of the names in `reserved`.
pub fn translate(
    code: &Code,
    to: Language,
    reserved: &[String],
    fill: &dyn Fn(&Hole) -> String,
) -> Result<String, Diagnostic> {
    let Bare { mut module, function, holes } = super::on_large_stack(|| {
        let (module, map) = match code.language {
            Language::Glsl => glsl::translate(code, Uncalled::Dropped, Tables::InCode)
                .map_err(|mut all| all.swap_remove(0))?,
            Language::Wgsl => wgsl::translate(code)?,
        };
        ir::bare(module, &map)
    })?;
    tidy_names(&mut module, reserved);
    // naga would number a name that a local shares, so these get names that nothing else has.
    let placeholder = |index: usize| format!("fraglab_hole{index}x");
    for (index, (global, _)) in holes.iter().enumerate() {
        module.global_variables[*global].name = Some(placeholder(index));
    }
    let function = &mut module.functions[function];
    (function.name, function.arguments[0].name) =
        (Some(FUNCTION.to_owned()), Some(POSITION.to_owned()));

    let mut names: Vec<_> = (0..holes.len()).map(placeholder).collect();
    let text = super::on_large_stack(|| {
        write(module, to, |global, name| {
            holes
                .iter()
                .position(|(known, _)| *known == global)
                .inspect(|&at| names[at] = name.to_owned());
        })
    });
    let text = text.map_err(|cause| {
        Diagnostic::error(code.anchor, format!("this shader has no form in {to}: {cause}"))
    })?;

    let is_hosts = |line: &&str| {
        let declares =
            |name: &String| line.contains(name) && !line.starts_with(' ') && line.ends_with(';');
        ["#version", "precision ", "layout(", "@group"].iter().any(|start| line.starts_with(start))
            || names.iter().any(declares)
    };
    let lines =
        text.lines().take_while(|line| *line != "void main() {").filter(|line| !is_hosts(line));
    let mut lines: Vec<_> = lines.collect();
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    let mut text = lines.join("\n").trim().to_owned() + "\n";
    for (name, (_, hole)) in names.iter().zip(&holes) {
        text = text.replace(name, &fill(hole));
    }
    Ok(text)
}

/// `rename` is told what the GLSL calls each texture.
fn write(
    mut module: Module,
    to: Language,
    mut rename: impl FnMut(naga::Handle<naga::GlobalVariable>, &str),
) -> Result<String, Box<dyn Error + Send + Sync>> {
    if module
        .global_variables
        .iter()
        .any(|(_, it)| matches!(it.space, AddressSpace::Storage { .. }))
    {
        return Err("it uses `computeTex`".into());
    }
    module.entry_points.retain(|_| to == Language::Glsl);
    let capabilities = Capabilities::default() | Capabilities::SHADER_FLOAT16_IN_FLOAT32;
    let info = Validator::new(ValidationFlags::all(), capabilities).validate(&module)?;
    if to == Language::Wgsl {
        return Ok(wgsl_out::write_string(&module, &info, wgsl_out::WriterFlags::empty())?);
    }
    let version = glsl_out::Version::Embedded { version: 300, is_webgl: true };
    let options = glsl_out::Options {
        version,
        writer_flags: glsl_out::WriterFlags::empty(),
        ..Default::default()
    };
    let stage = glsl_out::PipelineOptions {
        shader_stage: naga::ShaderStage::Fragment,
        entry_point: "main".to_owned(),
        multiview: None,
    };
    let mut text = String::new();
    let reflection =
        glsl_out::Writer::new(&mut text, &module, &info, &options, &stage, Default::default())?
            .write()?;
    reflection.texture_mapping.iter().for_each(|(name, mapping)| rename(mapping.texture, name));
    Ok(text)
}

/// Takes off what glslang and fraglab add to names, and moves aside those that a host has.
fn tidy_names(module: &mut Module, reserved: &[String]) {
    let tidy = |name: &mut String| {
        let plain = written_in_ir(name);
        let is_taken =
            reserved.iter().any(|it| it == plain) || [FUNCTION, POSITION, "main"].contains(&plain);
        *name = if is_taken { format!("own_{plain}") } else { plain.to_owned() };
    };
    module.global_variables.iter_mut().flat_map(|(_, it)| &mut it.name).for_each(tidy);
    module.constants.iter_mut().flat_map(|(_, it)| &mut it.name).for_each(tidy);
    for (_, function) in module.functions.iter_mut() {
        let arguments = function.arguments.iter_mut().map(|it| &mut it.name);
        let locals = function.local_variables.iter_mut().map(|(_, it)| &mut it.name);
        let names = arguments.chain(locals).chain([&mut function.name]).flatten();
        names.chain(function.named_expressions.values_mut()).for_each(tidy);
    }
}

/// The library's WGSL, for a pass in that language.
pub fn wgsl_library(code: &Code) -> Result<Vec<Token>, Diagnostic> {
    wgsl::library(code)
}

/// The first thing that GLSL ES 3.00 objects to in a whole fragment shader.
pub fn check_for_browsers(source: &str) -> Result<(), String> {
    super::on_large_stack(|| glsl::check_as_written(source))
}
