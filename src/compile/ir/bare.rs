//! A pass for another host: one plain function from the position to the colour, which reads all
//! that comes from outside from placeholders.

use naga::{
    AddressSpace, Expression, Function, FunctionArgument, FunctionResult, Handle, Module, Scalar,
    Span, Statement, Type, VectorSize,
};

use super::builder::{Builder, Global, Value};
use super::entry::Inner;
use super::parts;
use super::uniforms::{Declared, shape};
use crate::compile::names::written;
use crate::compile::portable::Hole;

/// Returns the function, and each placeholder with what it stands for.
pub fn add_function(
    module: &mut Module,
    inner: &Inner,
    declared: &Declared,
) -> (Handle<Function>, Vec<(Global, Hole)>) {
    let mut builder = Builder { module, function: Function::default() };
    let (vec4, mut holes) = (builder.vector_type(VectorSize::Quad, Scalar::F32), Holes::default());
    let globals = builder.module.global_variables.iter();
    let uniforms = globals.filter_map(|(handle, it)| {
        Some((handle, it.ty, declared.get_key_value(it.name.as_ref()?)?.0))
    });
    for (handle, ty, name) in uniforms.collect::<Vec<_>>() {
        if let Some((_, components, 1)) =
            shape(builder.module, ty).filter(|_| parts::elements(&mut builder, ty).is_none())
        {
            holes.0.push((handle, Hole::uniform(written(name), 0, components)));
            continue;
        }
        let value = holes.value(&mut builder, written(name), ty);
        builder.set(handle, value);
        builder.module.global_variables[handle].name =
            Some(format!("all_{}", written(name).replace('.', "")));
    }

    let position = builder.add(Expression::FunctionArgument(0));
    let arguments = inner.arguments(&mut builder, position, &mut |builder, name| {
        holes.read(builder, Hole::Varying(name.into()), vec4)
    });
    let colour = inner.call(&mut builder, arguments);
    builder.push(Statement::Return { value: Some(colour) });
    let function = Function {
        arguments: vec![FunctionArgument { name: None, ty: vec4, binding: None }],
        result: Some(FunctionResult { ty: vec4, binding: None }),
        ..builder.function
    };
    (module.functions.append(function, Span::UNDEFINED), holes.0)
}

#[derive(Default)]
struct Holes(Vec<(Global, Hole)>);

impl Holes {
    fn read(&mut self, builder: &mut Builder, hole: Hole, ty: Handle<Type>) -> Value {
        let global = builder.global("", AddressSpace::Private, ty);
        self.0.push((global, hole));
        builder.get(global)
    }

    /// Its parts have the names of the shader's uniform slots.
    fn value(&mut self, builder: &mut Builder, name: &str, ty: Handle<Type>) -> Value {
        if shape(builder.module, ty).is_some() {
            return self.slot(builder, name, ty, &mut (0..));
        }
        let named = parts::named(builder, name, ty);
        let values = named.map(|(name, ty)| self.value(builder, &name, ty)).collect();
        builder.compose(ty, values)
    }

    fn slot(
        &mut self,
        builder: &mut Builder,
        name: &str,
        ty: Handle<Type>,
        elements: &mut std::ops::RangeFrom<usize>,
    ) -> Value {
        let Some((count, part)) = parts::elements(builder, ty) else {
            let components = shape(builder.module, ty).map_or(1, |(_, components, _)| components);
            return self.read(
                builder,
                Hole::uniform(name, elements.next().unwrap_or(0), components),
                ty,
            );
        };
        let values = (0..count).map(|_| self.slot(builder, name, part, elements)).collect();
        builder.compose(ty, values)
    }
}
