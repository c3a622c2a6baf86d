//! The passes behind each [`Lens`].
//!
//! None adds a branch or a write to memory at its sites, since those are slow to compile. Each pixel
//! keeps the one thing that its query asks for, and returns it.

mod assignments;
pub mod field;
mod iterations;
mod values;

use naga::{
    AddressSpace, ArraySize, BinaryOperator as Op, Expression, Function, Handle, MathFunction,
    Module, Scalar, ScalarKind, Span, Statement, StorageAccess, TypeInner, VectorSize,
};

use super::builder::{Builder, Global, Value};
use super::uniforms::Buffer;
use super::walk::Rewrite;
use crate::compile::source_map::SourceMap;
use crate::compile::{Lens, Site};
use crate::diagnostic::Diagnostic;
use assignments::Assignments;
use iterations::Iterations;
use values::{KeepNth, NoteFault, StopEarly};

pub const QUERIES_NAME: &str = "fraglab_queries";
/// What is wanted once the pixel has been discarded.
const NO_SITE: i32 = -2;

/// The private variables of a lens.
#[derive(Clone, Copy)]
struct State {
    /// The first two numbers of the query.
    wanted: Global,
    nth: Global,
    count: Global,
    /// Four words.
    kept: Global,
}

pub struct Mounted<'a> {
    lens: &'a Lens,
    state: State,
    queries: Global,
    field: Option<field::Callee>,
}

/// What [`Mounted::begin`] has read.
pub struct Asked {
    /// The position to run the shader at.
    pub position: Value,
    samples: Vec<Value>,
}

impl<'a> Mounted<'a> {
    pub fn on(
        module: &mut Module,
        lens: &'a Lens,
        field: Option<Handle<Function>>,
        map: &SourceMap,
        sites: &mut Vec<Site>,
    ) -> Result<Self, Diagnostic> {
        let mut builder = Builder { module, function: Function::default() };
        let int = builder.ty(TypeInner::Scalar(Scalar::I32));
        let words = builder.vector_type(VectorSize::Quad, Scalar::U32);
        let [wanted, nth, count, kept] = [int, int, int, words].map(|ty| builder.private(ty));
        let base = builder.vector_type(VectorSize::Quad, Scalar::F32);
        let list = builder.ty(TypeInner::Array { base, size: ArraySize::Dynamic, stride: 16 });
        let queries = builder.global(
            QUERIES_NAME,
            AddressSpace::Storage { access: StorageAccess::LOAD },
            list,
        );

        let state = State { wanted, nth, count, kept };
        *sites = match *lens {
            Lens::Values { within } => Assignments::watch(module, map, within, &KeepNth(state)),
            Lens::FirstFault => Assignments::watch(module, map, None, &NoteFault(state)),
            Lens::Loops => Iterations::count(module, map, state),
            Lens::Field(_) => Vec::new(),
        };
        if matches!(lens, Lens::Values { .. }) {
            StopEarly::impose(module, state);
        }
        Discards(state).run(module);
        let field = match (lens, field) {
            (Lens::Field(wanted), Some(found)) => {
                Some(field::Callee::new(module, found, wanted, map)?)
            }
            _ => None,
        };
        Ok(Self { lens, state, queries, field })
    }

    /// Reads the query. Nothing but the position may have taken words from `buffer` yet.
    pub fn begin(&self, builder: &mut Builder, buffer: &mut Buffer, position: Value) -> Asked {
        let pixel = builder.add(Expression::FunctionArgument(0));
        let pixel = builder.shorten(pixel, VectorSize::Bi);
        let pixel = builder.convert(pixel, ScalarKind::Uint);
        let query = self.query(builder, buffer, pixel);
        // Mesa's software driver compiles a shader twice unless it might discard.
        let [depth, zero] = [builder.index(position, 2), builder.float(0.0)];
        let never = builder.binary(depth, Op::Less, zero);
        builder.when(never, |builder| builder.push(Statement::Kill));
        if self.field.is_some() {
            return Asked { position, samples: field::samples(builder, buffer, pixel, query) };
        }
        for (global, index) in [self.state.wanted, self.state.nth].into_iter().zip(0..) {
            let number = builder.index(query, index);
            let number = builder.convert(number, ScalarKind::Sint);
            builder.set(global, number);
        }
        if matches!(self.lens, Lens::Values { .. }) {
            let nothing = nothing(builder);
            builder.set(self.state.kept, nothing);
        }
        let ([x, y], zero) = ([2, 3].map(|at| builder.index(query, at)), builder.float(0.0));
        let shift = builder.vector(Scalar::F32, vec![x, y, zero, zero]);
        Asked { position: builder.binary(position, Op::Add, shift), samples: Vec::new() }
    }

    fn query(&self, builder: &mut Builder, buffer: &mut Buffer, pixel: Value) -> Value {
        let pair = builder.vector_type(VectorSize::Bi, Scalar::U32);
        let strides = buffer.value(builder, pair);
        let index = builder.math(MathFunction::Dot, pixel, Some(strides));
        let base = builder.add(Expression::GlobalVariable(self.queries));
        let pointer = builder.add(Expression::Access { base, index });
        builder.load(pointer)
    }

    /// Whether the shader is run only to set its globals. The driver drops the rest of it.
    pub fn ignores_picture(&self) -> bool {
        self.field.is_some()
    }

    /// The four words of the answer.
    pub fn end(&self, builder: &mut Builder, asked: Asked, colour: Value) -> Value {
        if let Some(field) = &self.field {
            let values =
                asked.samples.into_iter().map(|point| field.call(builder, point)).collect();
            let values = builder.vector(Scalar::F32, values);
            return builder.bits(values, ScalarKind::Uint);
        }
        let State { wanted, nth, count, kept } = self.state;
        let [wanted, nth, count, kept] = [wanted, nth, count, kept].map(|it| builder.get(it));
        let count = builder.bits(count, ScalarKind::Uint);
        let count = builder.vector(Scalar::U32, vec![count; 4]);
        match self.lens {
            Lens::FirstFault => count,
            Lens::Values { .. } => {
                let [whole, zero] = [Lens::WHOLE as i32, 0].map(|number| builder.int(number));
                let is_whole = builder.binary(wanted, Op::Equal, whole);
                let (is_count, colour) =
                    (builder.binary(nth, Op::Equal, zero), builder.bits(colour, ScalarKind::Uint));
                let value = builder.select(is_whole, colour, kept);
                builder.select(is_count, count, value)
            }
            _ => kept,
        }
    }
}

fn nothing(builder: &mut Builder) -> Value {
    let words = Lens::NOTHING.map(|word| builder.uint(word));
    builder.vector(Scalar::U32, words.into())
}

impl State {
    fn is_wanted(self, builder: &mut Builder, site: i32) -> Value {
        let [wanted, site] = [builder.get(self.wanted), builder.int(site)];
        builder.binary(wanted, Op::Equal, site)
    }

    /// A pointer to one of the words that are kept.
    fn word(self, builder: &mut Builder, index: usize) -> Value {
        let kept = builder.add(Expression::GlobalVariable(self.kept));
        builder.index(kept, index)
    }
}

/// A discarded pixel must still answer, so it only leaves its function and stops watching.
struct Discards(State);

impl Rewrite for Discards {
    fn statement(&mut self, builder: &mut Builder, statement: Statement, span: Span) {
        let Statement::Kill = statement else { return self.keep(builder, statement, span) };
        let none = builder.int(NO_SITE);
        builder.set(self.0.wanted, none);
        let result = builder.function.result.as_ref().map(|result| result.ty);
        let value = result.map(|ty| builder.add(Expression::ZeroValue(ty)));
        builder.push(Statement::Return { value });
    }
}
