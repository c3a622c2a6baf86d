//! Calls one of the shader's functions at given points.

use naga::{
    BinaryOperator as Op, Expression, Function, Handle, Module, Scalar, ScalarKind, Span,
    Statement, Type, TypeInner, VectorSize,
};

use crate::compile::FieldFunction;
use crate::compile::ir::builder::{Builder, Value};
use crate::compile::ir::function_name;
use crate::compile::ir::uniforms::Buffer;
use crate::compile::source_map::SourceMap;
use crate::diagnostic::Diagnostic;

/// What the distance is called in a struct that has more.
const DISTANCE_NAMES: [&str; 6] = ["distance", "dist", "sdf", "sd", "d", "t"];

/// A parameter's type, and whether it is passed by pointer, as all are from GLSL.
fn parameter(module: &Module, ty: Handle<Type>) -> (Handle<Type>, bool) {
    match module.types[ty].inner {
        TypeInner::Pointer { base, .. } => (base, true),
        _ => (ty, false),
    }
}

/// Runs `compact`, which would drop a function that nothing calls, and returns that function.
pub fn keep_through(
    module: &mut Module,
    wanted: &FieldFunction,
    map: &SourceMap,
    compact: impl FnOnce(&mut Module),
) -> Result<Handle<Function>, Diagnostic> {
    let find = |module: &Module| {
        let takes_point = |function: &Function| {
            let point = &module.types[parameter(module, function.arguments[0].ty).0].inner;
            matches!(*point, TypeInner::Vector { size, scalar: Scalar::F32 } if size as usize == wanted.dimensions)
        };
        let found = module.functions.iter().find(|(_, function)| {
            (function_name(function), function.arguments.len()) == (&wanted.name, wanted.parameters)
                && takes_point(function)
        });
        let missing = || map.error_at_name(&wanted.name, "this is not a function of a point");
        found.map(|(handle, _)| handle).ok_or_else(missing)
    };
    let call = Statement::Call { function: find(module)?, arguments: Vec::new(), result: None };
    module
        .entry_points
        .iter_mut()
        .for_each(|entry| entry.function.body.push(call.clone(), Span::UNDEFINED));
    compact(module);
    for body in module.entry_points.iter_mut().map(|entry| &mut entry.function.body) {
        body.cull(body.len() - 1..);
    }
    find(module)
}

pub struct Callee {
    function: Handle<Function>,
    /// The part of its result that is the distance, unless that is all of it.
    member: Option<usize>,
}

impl Callee {
    pub fn new(
        module: &Module,
        function: Handle<Function>,
        wanted: &FieldFunction,
        map: &SourceMap,
    ) -> Result<Self, Diagnostic> {
        let result = module.functions[function].result.as_ref();
        let floats: Vec<(usize, &str)> = match result.map(|result| &module.types[result.ty].inner) {
            Some(TypeInner::Scalar(Scalar::F32)) if wanted.member.is_none() => {
                return Ok(Self { function, member: None });
            }
            Some(&TypeInner::Vector { size, scalar: Scalar::F32 }) => {
                (0..size as usize).zip(["x", "y", "z", "w"]).collect()
            }
            Some(TypeInner::Struct { members, .. }) => members
                .iter()
                .enumerate()
                .filter(|(_, it)| module.types[it.ty].inner == TypeInner::Scalar(Scalar::F32))
                .filter_map(|(at, it)| Some((at, it.name.as_deref()?)))
                .collect(),
            _ => Vec::new(),
        };
        let named = |wanted: &str| floats.iter().find(|(_, name)| *name == wanted);
        let found = match &wanted.member {
            Some(member) => named(member),
            None => DISTANCE_NAMES.into_iter().find_map(named).or(floats.first()),
        };
        found.map(|&(member, _)| Self { function, member: Some(member) }).ok_or_else(|| {
            let member =
                wanted.member.as_ref().map_or(String::new(), |it| format!(" called `{it}`"));
            map.error_at_name(&wanted.name, format!("`{}` returns no float{member}", wanted.name))
        })
    }

    pub fn call(&self, builder: &mut Builder, point: Value) -> Value {
        let parameters = builder.module.functions[self.function].arguments.clone();
        let arguments = parameters.iter().enumerate().map(|(at, declared)| {
            let (ty, is_pointer) = parameter(builder.module, declared.ty);
            let value = match builder.module.types[ty].inner {
                TypeInner::Vector { size, .. } if at == 0 => builder.shorten(point, size),
                _ => builder.add(Expression::ZeroValue(ty)),
            };
            let pointer = is_pointer.then(|| builder.local(ty));
            pointer.inspect(|&pointer| builder.store(pointer, value)).unwrap_or(value)
        });
        let arguments = arguments.collect();
        let result = builder.call(self.function, arguments).unwrap_or(point);
        self.member.map_or(result, |member| builder.index(result, member))
    }
}

/// The four points of one pixel, from the words of a [`FieldGrid`](crate::compile::FieldGrid).
pub fn samples(
    builder: &mut Builder,
    buffer: &mut Buffer,
    pixel: Value,
    query: Value,
) -> Vec<Value> {
    let vec3 = builder.vector_type(VectorSize::Tri, Scalar::F32);
    let (origin, shift) = (buffer.value(builder, vec3), builder.shorten(query, VectorSize::Tri));
    let mut advance = |builder: &mut Builder, from, factor| {
        let step = buffer.value(builder, vec3);
        let step = builder.binary(step, Op::Multiply, factor);
        builder.binary(from, Op::Add, step)
    };
    let (mut point, pixel) =
        (builder.binary(origin, Op::Add, shift), builder.convert(pixel, ScalarKind::Float));
    for axis in 0..2 {
        let count = builder.index(pixel, axis);
        point = advance(builder, point, count);
    }
    let factor = builder.index(query, 3);
    std::iter::once(point).chain((0..3).map(|_| advance(builder, point, factor))).collect()
}
