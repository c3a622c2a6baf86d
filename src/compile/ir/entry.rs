//! Makes the shader's entry point an ordinary function, and calls it from one of our own.
//!
//! All inputs are computed from the pixel's position, so one vertex shader serves every pass.

use naga::{
    BinaryOperator, Binding, BuiltIn, Expression, Function, FunctionArgument, FunctionResult,
    Handle, Literal, Module, Scalar, ScalarKind, Span, Statement, Type, TypeInner, VectorSize,
};

use super::builder::{Builder, Value};
use super::uniforms::{Buffer, Declared};
use crate::compile::names::written;
use crate::compile::source_map::SourceMap;
use crate::compile::{Shader, VaryingSlot};
use crate::diagnostic::Diagnostic;

pub fn wrap(
    module: &mut Module,
    declared: &Declared,
    shader: &mut Shader,
    map: &SourceMap,
) -> Result<(), Diagnostic> {
    let mut entry = module
        .entry_points
        .pop()
        .ok_or_else(|| Diagnostic::error(map.anchor, "this is not a fragment entry point"))?;
    let mut inner = std::mem::take(&mut entry.function);
    let (parameters, result) = (inner.arguments.clone(), inner.result.clone());
    inner.arguments.iter_mut().for_each(|parameter| parameter.binding = None);
    inner.result.iter_mut().for_each(|result| result.binding = None);
    let inner = module.functions.append(inner, Span::UNDEFINED);

    let mut builder = Builder { module, function: Function::default() };
    let vec4 = builder.vector_type(VectorSize::Quad, Scalar::F32);
    let mut buffer = Buffer::new(&mut builder);
    let position = scaled_position(&mut builder, &mut buffer, vec4);
    buffer.fill(&mut builder, declared, shader, map)?;
    let mut inputs = Inputs { position, vec4, buffer: &mut buffer, varyings: &mut shader.varyings };
    let arguments = parameters
        .iter()
        .map(|parameter| {
            inputs.value(
                &mut builder,
                parameter.name.as_deref(),
                parameter.ty,
                parameter.binding.as_ref(),
            )
        })
        .collect();
    shader.words = buffer.finish(&mut builder);

    let returned = result.as_ref().map(|_| builder.add(Expression::CallResult(inner)));
    builder.push(Statement::Call { function: inner, arguments, result: returned });
    let components = returned
        .zip(result)
        .map_or(Vec::new(), |(value, result)| colour(&mut builder, value, result.ty));
    let padding = [0.0, 0.0, 0.0, 1.0].map(|value| builder.literal(Literal::F32(value)));
    let colour = builder.compose(vec4, [&components[..], &padding[components.len()..]].concat());
    builder.push(Statement::Return { value: Some(colour) });

    let target = Binding::Location {
        location: 0,
        interpolation: None,
        sampling: None,
        blend_src: None,
        per_primitive: false,
    };
    entry.function = Function {
        arguments: vec![FunctionArgument {
            name: None,
            ty: vec4,
            binding: Some(Binding::BuiltIn(BuiltIn::Position { invariant: false })),
        }],
        result: Some(FunctionResult { ty: vec4, binding: Some(target) }),
        ..builder.function
    };
    (entry.name, entry.early_depth_test) = ("main".to_owned(), None);
    module.entry_points.push(entry);
    Ok(())
}

fn scaled_position(builder: &mut Builder, buffer: &mut Buffer, vec4: Handle<Type>) -> Value {
    let [x, y] = [(); 2].map(|()| buffer.scalar(builder, ScalarKind::Float));
    let one = builder.literal(Literal::F32(1.0));
    let (position, scale) =
        (builder.add(Expression::FunctionArgument(0)), builder.compose(vec4, vec![x, y, one, one]));
    builder.binary(position, BinaryOperator::Multiply, scale)
}

struct Inputs<'a> {
    position: Value,
    vec4: Handle<Type>,
    buffer: &'a mut Buffer,
    varyings: &'a mut Vec<VaryingSlot>,
}

impl Inputs<'_> {
    fn value(
        &mut self,
        builder: &mut Builder,
        name: Option<&str>,
        ty: Handle<Type>,
        binding: Option<&Binding>,
    ) -> Value {
        match (binding, builder.module.types[ty].inner.clone()) {
            (Some(Binding::BuiltIn(BuiltIn::Position { .. })), _) => self.position,
            (Some(Binding::BuiltIn(BuiltIn::FrontFacing)), _) => {
                builder.literal(Literal::Bool(true))
            }
            (Some(Binding::Location { .. }), TypeInner::Vector { size, scalar: Scalar::F32 }) => {
                let vector = self.varying(builder, name.unwrap_or_default());
                builder.add(Expression::Swizzle {
                    size,
                    vector,
                    pattern: naga::SwizzleComponent::XYZW,
                })
            }
            (None, TypeInner::Struct { members, .. }) => {
                let members = members
                    .iter()
                    .map(|member| {
                        self.value(
                            builder,
                            member.name.as_deref(),
                            member.ty,
                            member.binding.as_ref(),
                        )
                    })
                    .collect();
                builder.compose(ty, members)
            }
            _ => builder.add(Expression::ZeroValue(ty)),
        }
    }

    fn varying(&mut self, builder: &mut Builder, name: &str) -> Value {
        self.varyings.push(VaryingSlot { name: written(name).into(), offset: self.buffer.words });
        let (scale, bias) =
            (self.buffer.value(builder, self.vec4), self.buffer.value(builder, self.vec4));
        let scaled = builder.binary(self.position, BinaryOperator::Multiply, scale);
        builder.binary(scaled, BinaryOperator::Add, bias)
    }
}

/// Up to four floats from what the shader returns: its output with the lowest location.
fn colour(builder: &mut Builder, value: Value, ty: Handle<Type>) -> Vec<Value> {
    let float = |builder: &mut Builder, expr| {
        builder.add(Expression::As { expr, kind: ScalarKind::Float, convert: Some(4) })
    };
    let (index, ty) = match builder.module.types[ty].inner {
        TypeInner::Scalar(_) => return vec![float(builder, value)],
        TypeInner::Vector { size, .. } => {
            let vector = float(builder, value);
            return (0..size as usize).map(|index| builder.index(vector, index)).collect();
        }
        TypeInner::Array { base, .. } => (0, base),
        TypeInner::Struct { ref members, .. } => {
            let located =
                members.iter().enumerate().filter_map(|(index, member)| match member.binding {
                    Some(Binding::Location { location, .. }) => Some((location, index, member.ty)),
                    _ => None,
                });
            let Some((_, index, ty)) = located.min() else { return Vec::new() };
            (index, ty)
        }
        _ => return Vec::new(),
    };
    let part = builder.index(value, index);
    colour(builder, part, ty)
}
