//! Passes over naga's IR, written once for both languages. They give every shader the one
//! interface that [`Shader`] describes.

mod budget;
mod builder;
mod entry;
mod fences;
mod lens;
mod loops;
mod tables;
mod textures;
mod trips;
mod uniforms;
mod walk;

use naga::compact::{KeepUnused, compact};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{Expression, MathFunction, Module, PredeclaredType, ShaderStage};

use super::source_map::SourceMap;
use super::{Lens, Shader, wgsl};
use crate::diagnostic::Diagnostic;

use budget::Budget;
use lens::Mounted;
use walk::Rewrite;

pub use tables::TABLES_NAME;
pub use walk::{each_statement, each_statement_mut};

pub fn finish(
    mut module: Module,
    lens: Option<&Lens>,
    map: &SourceMap,
) -> Result<Shader, Diagnostic> {
    // Arrays of textures may be declared. Using one gets its own message, from `textures::bind`.
    let capabilities = Capabilities::default()
        | Capabilities::SHADER_FLOAT16_IN_FLOAT32
        | Capabilities::TEXTURE_AND_SAMPLER_BINDING_ARRAY
        | Capabilities::STORAGE_TEXTURE_BINDING_ARRAY;
    let validate = |module: &Module, flags| {
        Validator::new(flags, capabilities)
            .validate(module)
            .map_err(|error| wgsl::invalid(&error, module, map))
    };

    module.entry_points.retain(|entry| entry.stage == ShaderStage::Fragment);
    module.entry_points.truncate(1);
    declare_result_types(&mut module);
    let tables = tables::take(&mut module);
    let declared = uniforms::make_private(&mut module, map)?;
    // This comes before unused code is dropped, so that errors in that are reported too.
    validate(&module, ValidationFlags::all() - ValidationFlags::BINDINGS)?;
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
    let budget = Budget::impose(&mut module, map);
    entry::wrap(
        &mut module,
        inner,
        &declared,
        (mounted.as_ref(), budget.as_ref()),
        &mut shader,
        map,
    )?;
    let handles = textures::bind(&mut module, &mut shader, tables, map)?;
    let info = validate(&module, ValidationFlags::all())
        .map_err(|error| Diagnostic::internal(map.anchor, error.message))?;
    textures::pair_samplers(&handles, info.get_entry_point(0), &mut shader);
    shader.fetches_texels = has_expression(&module, |expression| {
        matches!(expression, Expression::ImageLoad { .. } | Expression::ImageQuery { .. })
    });
    shader.has_derivatives = has_expression(&module, |expression| {
        matches!(expression, Expression::Derivative { .. } | Expression::ImageSample { .. })
    });
    shader.discards = info.get_entry_point(0).may_kill;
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

/// Looks in every function but the entry points.
fn has_expression(module: &Module, is_wanted: impl Fn(&Expression) -> bool) -> bool {
    module.functions.iter().any(|(_, function)| {
        function.expressions.iter().any(|(_, expression)| is_wanted(expression))
    })
}
