//! Passes over naga's IR, written once for both languages. They give every shader the one
//! interface that [`Shader`] describes.

mod bare;
mod budget;
mod builder;
mod entry;
mod fences;
mod lens;
mod loops;
mod parts;
mod survey;
mod switches;
mod tables;
mod textures;
mod trips;
mod uniforms;
pub mod veil;
mod walk;
mod weight;

use naga::compact::{KeepUnused, compact};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{Expression, Function, Handle, MathFunction, Module, PredeclaredType, ShaderStage};

use super::source_map::SourceMap;
use super::{Lens, Shader, wgsl};
use crate::diagnostic::Diagnostic;

use super::portable::Hole;
use budget::Budget;
use builder::{Builder, Global};
use lens::Mounted;
use survey::Survey;
use uniforms::Declared;
use walk::Rewrite;

pub use tables::TABLES_NAME;
pub use walk::{each_statement, each_statement_mut};

fn validate(
    module: &Module,
    flags: ValidationFlags,
    map: &SourceMap,
) -> Result<ModuleInfo, Diagnostic> {
    // Arrays of textures may be declared. Using one gets its own message, from `textures::bind`.
    let capabilities = Capabilities::default()
        | Capabilities::SHADER_FLOAT16_IN_FLOAT32
        | Capabilities::TEXTURE_AND_SAMPLER_BINDING_ARRAY
        | Capabilities::STORAGE_TEXTURE_BINDING_ARRAY;
    Validator::new(flags, capabilities)
        .validate(module)
        .map_err(|error| wgsl::invalid(&error, module, map))
}

/// Leaves one entry point and no uniform buffers, and reports the errors of the whole text.
fn begin(module: &mut Module, map: &SourceMap) -> Result<Declared, Diagnostic> {
    module.entry_points.retain(|entry| entry.stage == ShaderStage::Fragment);
    module.entry_points.truncate(1);
    declare_result_types(module);
    let declared = uniforms::make_private(module, map)?;
    validate(module, ValidationFlags::all() - ValidationFlags::BINDINGS, map)?;
    Ok(declared)
}

/// Binds the textures of a module that has its final entry point.
fn end(
    module: &mut Module,
    shader: &mut Shader,
    tables: Option<Vec<u32>>,
    map: &SourceMap,
) -> Result<textures::Handles, Diagnostic> {
    let handles = textures::bind(module, shader, tables, map)?;
    let info = validate(module, ValidationFlags::all(), map)
        .map_err(|error| Diagnostic::internal(map.anchor, error.message))?;
    textures::pair_samplers(&handles, info.get_entry_point(0), shader);
    shader.is_heavy = weight::is_heavy(module, &info, map)?;
    shader.discards = info.get_entry_point(0).may_kill;
    Ok(handles)
}

/// A pass for another host. It has no budget, so it is never drawn here.
pub struct Bare {
    pub module: Module,
    pub function: Handle<Function>,
    pub holes: Vec<(Global, Hole)>,
}

pub fn bare(mut module: Module, map: &SourceMap) -> Result<Bare, Diagnostic> {
    let declared = begin(&mut module, map)?;
    compact(&mut module, KeepUnused::No);
    let inner = entry::demote(&mut module, map)?;
    loops::Straighten.run(&mut module);
    switches::EndFallThrough.run(&mut module);
    let (function, mut holes) = bare::add_function(&mut module, &inner, &declared);
    // naga writes GLSL only for an entry point.
    let mut builder = Builder { module: &mut module, function: Function::default() };
    let (position, ty) = (
        builder.add(Expression::FunctionArgument(0)),
        builder.module.functions[function].arguments[0].ty,
    );
    let colour = builder.call(function, vec![position]).unwrap_or(position);
    inner.replace_with(builder, colour, ty);
    let mut shader = Shader::default();
    holes.extend(end(&mut module, &mut shader, None, map)?.into_holes(&shader));
    Ok(Bare { module, function, holes })
}

pub fn finish(
    mut module: Module,
    lens: Option<&Lens>,
    map: &SourceMap,
) -> Result<Shader, Diagnostic> {
    let tables = tables::take(&mut module);
    let declared = begin(&mut module, map)?;
    let drop_unused = |module: &mut Module| compact(module, KeepUnused::No);
    let mut field = None;
    match lens {
        Some(Lens::Field(wanted)) => {
            field = Some(lens::field::keep_through(&mut module, wanted, map, drop_unused)?)
        }
        _ => drop_unused(&mut module),
    }

    let mut shader = Shader::default();
    let inner = entry::demote(&mut module, map)?;
    loops::Straighten.run(&mut module);
    let mounted = lens
        .map(|lens| Mounted::on(&mut module, lens, field, map, &mut shader.sites))
        .transpose()?;
    let survey = Survey::of(&module);
    shader.most_iterations = survey.most();
    let budget = Budget::impose(&mut module, survey, map);
    entry::wrap(
        &mut module,
        inner,
        &declared,
        (mounted.as_ref(), budget.as_ref()),
        &mut shader,
        map,
    )?;
    end(&mut module, &mut shader, tables, map)?;
    shader.fetches_texels = has_expression(&module, |expression| {
        matches!(expression, Expression::ImageLoad { .. } | Expression::ImageQuery { .. })
    });
    shader.has_derivatives =
        has_expression(&module, |it| matches!(it, Expression::Derivative { .. }));
    shader.has_implicit_levels = has_expression(&module, |expression| {
        use naga::SampleLevel::{Auto, Bias};
        matches!(expression, Expression::ImageSample { level: Auto | Bias(_), .. })
    });
    Ok(Shader { module, ..shader })
}

/// naga's SPIR-V reader leaves out the struct types that `modf` and `frexp` return.
fn declare_result_types(module: &mut Module) {
    let returns_struct = |expression: &Expression| {
        matches!(expression, Expression::Math { fun: MathFunction::Modf | MathFunction::Frexp, .. })
    };
    if !has_expression(module, returns_struct) {
        return;
    }
    let scalar = naga::Scalar::F32;
    for size in [
        None,
        Some(naga::VectorSize::Bi),
        Some(naga::VectorSize::Tri),
        Some(naga::VectorSize::Quad),
    ] {
        module.generate_predeclared_type(PredeclaredType::ModfResult { size, scalar });
        module.generate_predeclared_type(PredeclaredType::FrexpResult { size, scalar });
    }
}

fn function_name(function: &Function) -> &str {
    crate::compile::names::written_in_ir(function.name.as_deref().unwrap_or_default())
}

/// Looks in every function but the entry points.
fn has_expression(module: &Module, is_wanted: impl Fn(&Expression) -> bool) -> bool {
    module.functions.iter().any(|(_, function)| {
        function.expressions.iter().any(|(_, expression)| is_wanted(expression))
    })
}
