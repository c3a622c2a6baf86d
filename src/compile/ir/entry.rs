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
    inner: Inner,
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
    let arguments = inner.arguments(&mut builder, position, &mut |builder, name| {
        shader.varyings.push(VaryingSlot { name: name.into(), offset: buffer.words });
        let (scale, bias) = (buffer.value(builder, vec4), buffer.value(builder, vec4));
        let scaled = builder.binary(position, BinaryOperator::Multiply, scale);
        builder.binary(scaled, BinaryOperator::Add, bias)
    });
    shader.words = buffer.finish(&mut builder);

    budget.inspect(|budget| budget.grant(&mut builder));
    let colour = inner.call(&mut builder, arguments);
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
    inner.replace_with(builder, output, ty);
    Ok(())
}

/// Gives four floats for the fragment input of some name.
type Varyings<'a> = &'a mut dyn FnMut(&mut Builder, &str) -> Value;

impl Inner {
    pub fn arguments(
        &self,
        builder: &mut Builder,
        position: Value,
        varyings: Varyings,
    ) -> Vec<Value> {
        let mut inputs = Inputs { position, varyings };
        let parameters = self.parameters.iter();
        parameters
            .map(|it| inputs.value(builder, it.name.as_deref(), it.ty, it.binding.as_ref()))
            .collect()
    }

    /// Returns the colour, as four floats.
    pub fn call(&self, builder: &mut Builder, arguments: Vec<Value>) -> Value {
        let result = builder.module.functions[self.function].result.clone();
        let returned = builder.call(self.function, arguments).zip(result);
        let components =
            returned.map_or(Vec::new(), |(value, result)| colour(builder, value, result.ty));
        let padding = [0.0, 0.0, 0.0, 1.0].map(|value| builder.float(value));
        builder.vector(Scalar::F32, [&components[..], &padding[components.len()..]].concat())
    }

    /// Makes what has been built the entry point. It takes the position first, and returns `output`.
    pub fn replace_with(self, mut builder: Builder, output: Value, ty: Handle<Type>) {
        builder.push(Statement::Return { value: Some(output) });
        let target = Binding::Location {
            location: 0,
            interpolation: None,
            sampling: None,
            blend_src: None,
            per_primitive: false,
        };
        let position = FunctionArgument {
            name: None,
            ty: builder.vector_type(VectorSize::Quad, Scalar::F32),
            binding: Some(Binding::BuiltIn(BuiltIn::Position { invariant: false })),
        };
        let result = Some(FunctionResult { ty, binding: Some(target) });
        builder.function.arguments.insert(0, position);
        let function = Function { result, ..builder.function };
        builder.module.entry_points.push(EntryPoint {
            name: "main".to_owned(),
            early_depth_test: None,
            function,
            ..self.entry
        });
    }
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
    varyings: Varyings<'a>,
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
                let vector = (self.varyings)(builder, written(name.unwrap_or_default()));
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
