//! A shader's uniforms become private variables, which the entry point fills from one buffer.
//!
//! That gives every way of declaring one (loose, in a block, `var<uniform>`) the same binding by
//! name, and allows types that a uniform buffer does not, such as `bool` and `mat2`.

use std::collections::HashMap;

use naga::{
    AddressSpace, ArraySize, BinaryOperator, Expression, GlobalVariable, Handle, Literal, Module,
    ResourceBinding, ScalarKind, Statement, Type, TypeInner, VectorSize,
};

use super::builder::{Builder, Value};
use super::walk::each_statement;
use super::{parts, veil};
use crate::compile::names::written;
use crate::compile::source_map::SourceMap;
use crate::compile::{Shader, UniformSlot};
use crate::diagnostic::Diagnostic;
use crate::dialect::Scalar;

/// The smallest uniform buffer that any device must allow, in words.
const MAX_WORDS: usize = 4096;

/// The uniforms' initial values, by the names of their variables. Handles would not outlast the
/// removal of what is unused.
pub type Declared = HashMap<String, Vec<f64>>;

pub fn make_private(module: &mut Module, map: &SourceMap) -> Result<Declared, Diagnostic> {
    refuse_assignments(module, map)?;
    let uniforms =
        module.global_variables.iter().filter(|(_, global)| global.space == AddressSpace::Uniform);
    let uniforms: Vec<_> = uniforms
        .map(|(handle, global)| (handle, global.init.map(|init| flatten(module, init))))
        .collect();
    let mut declared = Declared::new();
    for (handle, initial) in uniforms {
        let global = &mut module.global_variables[handle];
        (global.space, global.binding, global.init) = (AddressSpace::Private, None, None);
        // A block without a name adds nothing to its members' names.
        let name = global
            .name
            .take()
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| ".".repeat(handle.index() + 1));
        declared.insert(global.name.insert(name).clone(), initial.unwrap_or_default());
    }
    Ok(declared)
}

fn refuse_assignments(module: &Module, map: &SourceMap) -> Result<(), Diagnostic> {
    let functions = module.functions.iter().map(|(_, function)| function);
    let mut refusal = None;
    for function in functions.chain(module.entry_points.iter().map(|entry| &entry.function)) {
        each_statement(&function.body, &mut |statement, span| {
            if let Statement::Store { pointer, .. } = *statement
                && function.originating_global(pointer).is_some_and(|global| {
                    module.global_variables[global].space == AddressSpace::Uniform
                })
            {
                refusal.get_or_insert_with(|| {
                    map.error(span, "this cannot be assigned to")
                        .help("a uniform is read-only; copy it to a variable first")
                });
            }
        });
    }
    refusal.map_or(Ok(()), Err)
}

/// The scalars of a constant, in order.
fn flatten(module: &Module, constant: Value) -> Vec<f64> {
    match module.global_expressions[constant] {
        Expression::Literal(Literal::F32(value)) => vec![value.into()],
        Expression::Literal(Literal::I32(value)) => vec![value.into()],
        Expression::Literal(Literal::U32(value)) => vec![value.into()],
        Expression::Literal(Literal::Bool(value)) => vec![value.into()],
        Expression::Constant(named) => flatten(module, module.constants[named].init),
        Expression::Compose { ref components, .. } => {
            components.iter().flat_map(|&part| flatten(module, part)).collect()
        }
        _ => Vec::new(),
    }
}

/// Hands out the words of the uniform buffer, and reads them.
pub struct Buffer {
    global: Handle<GlobalVariable>,
    pointer: Value,
    veil: Value,
    pub words: usize,
}

impl Buffer {
    pub fn new(builder: &mut Builder) -> Self {
        // `finish` replaces this, once the size is known.
        let ty = builder.vector_type(VectorSize::Quad, naga::Scalar::U32);
        let global = builder.global("fraglab_uniforms", AddressSpace::Uniform, ty);
        builder.module.global_variables[global].binding =
            Some(ResourceBinding { group: 0, binding: 0 });
        let pointer = builder.add(Expression::GlobalVariable(global));
        // The first word is a scale.
        let row = builder.index(pointer, 0);
        let scale = builder.index(row, 0);
        let scale = builder.load(scale);
        Self { global, pointer, veil: veil::word(builder, scale), words: 0 }
    }

    /// Gives the buffer its type, and returns its length in words.
    pub fn finish(self, builder: &mut Builder) -> usize {
        let rows = std::num::NonZeroU32::new(self.words.div_ceil(4) as u32)
            .unwrap_or(std::num::NonZeroU32::MIN);
        let base = builder.module.global_variables[self.global].ty;
        builder.module.global_variables[self.global].ty =
            builder.ty(TypeInner::Array { base, size: ArraySize::Constant(rows), stride: 16 });
        rows.get() as usize * 4
    }

    /// Takes the next word.
    pub fn scalar(&mut self, builder: &mut Builder, kind: ScalarKind) -> Value {
        let row = builder.index(self.pointer, self.words / 4);
        let pointer = builder.index(row, self.words % 4);
        let word = builder.load(pointer);
        let word = builder.binary(word, BinaryOperator::ExclusiveOr, self.veil);
        self.words += 1;
        if kind == ScalarKind::Bool {
            let zero = builder.uint(0);
            return builder.binary(word, BinaryOperator::NotEqual, zero);
        }
        builder.bits(word, kind)
    }

    /// Takes a word for each scalar of a scalar, vector, matrix or array of those.
    pub fn value(&mut self, builder: &mut Builder, ty: Handle<Type>) -> Value {
        let (count, part) = match builder.module.types[ty].inner {
            TypeInner::Scalar(scalar) => return self.scalar(builder, scalar.kind),
            TypeInner::Vector { size, scalar } => {
                (size as u32, builder.ty(TypeInner::Scalar(scalar)))
            }
            _ => parts::elements(builder, ty).unwrap_or((0, ty)),
        };
        let parts = (0..count).map(|_| self.value(builder, part)).collect();
        builder.compose(ty, parts)
    }

    /// Stores a value in each of the declared uniforms that is still in the module.
    pub fn fill(
        &mut self,
        builder: &mut Builder,
        declared: &Declared,
        shader: &mut Shader,
        map: &SourceMap,
    ) -> Result<(), Diagnostic> {
        let globals = builder.module.global_variables.iter();
        let uniforms: Vec<_> = globals
            .filter_map(|(handle, global)| {
                Some((handle, global.ty, declared.get_key_value(global.name.as_ref()?)?))
            })
            .collect();
        for (handle, ty, (name, initial)) in uniforms {
            let (start, first_slot) = (self.words, shader.uniforms.len());
            let value =
                self.member(builder, ty, written(name), &mut shader.uniforms).ok_or_else(|| {
                    let limit = format!(
                        "`{}` cannot be a uniform: they hold 32-bit numbers, {MAX_WORDS} in all",
                        written(name)
                    );
                    map.error_at_name(name, limit)
                })?;
            for slot in &mut shader.uniforms[first_slot..] {
                let values =
                    initial.iter().skip(slot.offset - start).copied().chain(std::iter::repeat(0.0));
                slot.initial = values.take(slot.components * slot.elements).collect();
            }
            builder.set(handle, value);
        }
        Ok(())
    }

    fn member(
        &mut self,
        builder: &mut Builder,
        ty: Handle<Type>,
        name: &str,
        slots: &mut Vec<UniformSlot>,
    ) -> Option<Value> {
        if let Some((scalar, components, elements)) = shape(builder.module, ty) {
            (self.words + components * elements <= MAX_WORDS).then_some(())?;
            let name = name.trim_start_matches('.').into();
            slots.push(UniformSlot {
                name,
                scalar,
                components,
                elements,
                offset: self.words,
                initial: Vec::new(),
            });
            return Some(self.value(builder, ty));
        }
        let values = parts::named(builder, name, ty)
            .map(|(name, ty)| self.member(builder, ty, &name, slots));
        let values = values.collect::<Option<Vec<_>>>().filter(|values| !values.is_empty())?;
        Some(builder.compose(ty, values))
    }
}

/// The scalar, components and elements of a type that needs just one slot.
pub fn shape(module: &Module, ty: Handle<Type>) -> Option<(Scalar, usize, usize)> {
    let (scalar, components, elements) = match module.types[ty].inner {
        TypeInner::Scalar(scalar) => (scalar, 1, 1),
        TypeInner::Vector { size, scalar } => (scalar, size as usize, 1),
        TypeInner::Matrix { columns, rows, scalar } => (scalar, rows as usize, columns as usize),
        TypeInner::Array { base, size: ArraySize::Constant(count), .. } => {
            let (scalar, components, elements) = shape(module, base)?;
            return Some((scalar, components, elements.checked_mul(count.get() as usize)?));
        }
        _ => return None,
    };
    let scalar = match scalar {
        naga::Scalar::F32 => Scalar::Float,
        naga::Scalar::I32 => Scalar::Int,
        naga::Scalar::U32 => Scalar::Uint,
        naga::Scalar::BOOL => Scalar::Bool,
        _ => return None,
    };
    Some((scalar, components, elements))
}
