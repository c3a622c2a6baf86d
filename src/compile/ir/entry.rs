//! Makes the shader's entry point an ordinary function, and calls it from one of our own.
//!
//! All inputs are computed from the pixel's position, so one vertex shader serves every pass.

use naga::{
    BinaryOperator, Binding, BuiltIn, EntryPoint, Expression, Function, FunctionArgument,
    FunctionResult, Handle, Literal, Module, Scalar, ScalarKind, Span, Statement, Type, TypeInner,
    VectorSize,
};

use super::budget::Budget;
use super::builder::{Builder, Value};
use super::lens::Mounted;
use super::uniforms::{Buffer, Declared};
use crate::compile::names::written;
use crate::compile::source_map::SourceMap;
use crate::compile::{Shader, VaryingSlot};
use crate::diagnostic::Diagnostic;

/// The shader's entry point, once it is the module's last function.
pub struct Inner {
    entry: EntryPoint,
    function: Handle<Function>,
    /// With the bindings that the function has lost.
    parameters: Vec<FunctionArgument>,
}

pub fn demote(module: &mut Module, map: &SourceMap) -> Result<Inner, Diagnostic> {
    let mut entry = module
        .entry_points
        .pop()
        .ok_or_else(|| Diagnostic::error(map.anchor, "this is not a fragment entry point"))?;
    let mut inner = std::mem::take(&mut entry.function);
    let parameters = inner.arguments.clone();
    inner.arguments.iter_mut().for_each(|parameter| parameter.binding = None);
    inner.result.iter_mut().for_each(|result| result.binding = None);
    Ok(Inner { entry, function: module.functions.append(inner, Span::UNDEFINED), parameters })
}

pub fn wrap(
    module: &mut Module,
    Inner { mut entry, function, parameters }: Inner,
    declared: &Declared,
    (lens, budget): (Option<&Mounted>, Option<&Budget>),
    shader: &mut Shader,
    map: &SourceMap,
) -> Result<(), Diagnostic> {
    let mut builder = Builder { module, function: Function::default() };
    let vec4 = builder.vector_type(VectorSize::Quad, Scalar::F32);
    let mut buffer = Buffer::new(&mut builder);
    let position = mapped_position(&mut builder, &mut buffer, vec4);
    let asked = lens.map(|lens| lens.begin(&mut builder, &mut buffer, position));
    let position = asked.as_ref().map_or(position, |asked| asked.position);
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

    budget.inspect(|budget| budget.grant(&mut builder));
    let result = builder.module.functions[function].result.clone();
    let components = builder
        .call(function, arguments)
        .zip(result)
        .map_or(Vec::new(), |(value, result)| colour(&mut builder, value, result.ty));
    let padding = [0.0, 0.0, 0.0, 1.0].map(|value| builder.float(value));
    let colour = builder.compose(vec4, [&components[..], &padding[components.len()..]].concat());
    if let Some(budget) = budget.filter(|_| lens.is_some_and(Mounted::ignores_picture)) {
        budget.grant(&mut builder);
    }
    let (output, ty) = match lens.zip(asked) {
        Some((lens, asked)) => (
            lens.end(&mut builder, asked, colour),
            builder.vector_type(VectorSize::Quad, Scalar::U32),
        ),
        None => (colour, vec4),
    };
    budget.inspect(|budget| budget.settle(&mut builder));
    builder.push(Statement::Return { value: Some(output) });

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
        result: Some(FunctionResult { ty, binding: Some(target) }),
        ..builder.function
    };
    (entry.name, entry.early_depth_test) = ("main".to_owned(), None);
    module.entry_points.push(entry);
    Ok(())
}

fn mapped_position(builder: &mut Builder, buffer: &mut Buffer, vec4: Handle<Type>) -> Value {
    let [scale, offset] = [1.0, 0.0].map(|rest| {
        let [x, y] = [(); 2].map(|()| buffer.scalar(builder, ScalarKind::Float));
        let rest = builder.float(rest);
        builder.compose(vec4, vec![x, y, rest, rest])
    });
    let position = builder.add(Expression::FunctionArgument(0));
    let scaled = builder.binary(position, BinaryOperator::Multiply, scale);
    builder.binary(scaled, BinaryOperator::Add, offset)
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
                builder.shorten(vector, size)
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
    let (index, ty) = match builder.module.types[ty].inner {
        TypeInner::Scalar(_) => return vec![builder.convert(value, ScalarKind::Float)],
        TypeInner::Vector { size, .. } => {
            let vector = builder.convert(value, ScalarKind::Float);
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
