//! Turns the variable that holds a shader's large constant arrays into a storage buffer.

use naga::{AddressSpace, Expression, Handle, Literal, Module, StorageAccess, TypeInner};

pub const TABLES_NAME: &str = "fraglab_tables";

/// Returns the words for the buffer, if the module has the variable.
pub fn take(module: &mut Module) -> Option<Vec<u32>> {
    let (_, global) = module
        .global_variables
        .iter_mut()
        .find(|(_, global)| global.name.as_deref() == Some(TABLES_NAME))?;
    let (ty, contents) = (global.ty, global.init.take()?);
    global.space = AddressSpace::Storage { access: StorageAccess::LOAD };
    let mut words = vec![0; module.types[ty].inner.size(module.to_ctx()) as usize / 4];
    lay_out(module, contents, &mut words);
    Some(words)
}

fn lay_out(module: &Module, value: Handle<Expression>, words: &mut [u32]) {
    match module.global_expressions[value] {
        Expression::Constant(named) => lay_out(module, module.constants[named].init, words),
        Expression::Literal(Literal::F32(number)) => words[0] = number.to_bits(),
        Expression::Literal(Literal::I32(number)) => words[0] = number.cast_unsigned(),
        Expression::Literal(Literal::U32(number)) => words[0] = number,
        Expression::Compose { ty, ref components } => {
            for (&component, index) in components.iter().zip(0..) {
                let offset = match module.types[ty].inner {
                    TypeInner::Struct { ref members, .. } => members[index as usize].offset,
                    TypeInner::Array { stride, .. } => index * stride,
                    TypeInner::Matrix { rows, .. } => index * 4 * (rows as u32).next_power_of_two(),
                    _ => index * 4,
                };
                lay_out(module, component, &mut words[offset as usize / 4..]);
            }
        }
        _ => {}
    }
}
