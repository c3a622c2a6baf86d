use naga::{
    BinaryOperator, Expression, Function, Handle, Literal, Module, Range, Scalar, Span, Statement,
    Type, TypeInner, VectorSize,
};

pub type Value = Handle<Expression>;

/// Writes a new function, one expression or statement at a time.
pub struct Builder<'a> {
    pub module: &'a mut Module,
    pub function: Function,
}

impl Builder<'_> {
    pub fn ty(&mut self, inner: TypeInner) -> Handle<Type> {
        self.module.types.insert(Type { name: None, inner }, Span::UNDEFINED)
    }

    pub fn vector_type(&mut self, size: VectorSize, scalar: Scalar) -> Handle<Type> {
        self.ty(TypeInner::Vector { size, scalar })
    }

    pub fn add(&mut self, expression: Expression) -> Value {
        let needs_emit =
            !expression.needs_pre_emit() && !matches!(expression, Expression::CallResult(_));
        let value = self.function.expressions.append(expression, Span::UNDEFINED);
        if needs_emit {
            self.push(Statement::Emit(Range::new_from_bounds(value, value)));
        }
        value
    }

    pub fn push(&mut self, statement: Statement) {
        self.function.body.push(statement, Span::UNDEFINED);
    }

    pub fn literal(&mut self, literal: Literal) -> Value {
        self.add(Expression::Literal(literal))
    }

    pub fn index(&mut self, base: Value, index: usize) -> Value {
        self.add(Expression::AccessIndex { base, index: index as u32 })
    }

    pub fn binary(&mut self, left: Value, op: BinaryOperator, right: Value) -> Value {
        self.add(Expression::Binary { op, left, right })
    }

    pub fn compose(&mut self, ty: Handle<Type>, components: Vec<Value>) -> Value {
        self.add(Expression::Compose { ty, components })
    }
}
