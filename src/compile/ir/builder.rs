use naga::{
    AddressSpace, BinaryOperator, Block, Expression, Function, GlobalVariable, Handle, Literal,
    LocalVariable, MathFunction, Module, Range, Scalar, ScalarKind, Span, Statement, Type,
    TypeInner, VectorSize,
};

pub type Value = Handle<Expression>;
pub type Global = Handle<GlobalVariable>;

/// Adds to a function, one expression or statement at a time.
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

    /// Of two to four components.
    pub fn vector(&mut self, scalar: Scalar, components: Vec<Value>) -> Value {
        let size = [VectorSize::Bi, VectorSize::Tri, VectorSize::Quad][components.len() - 2];
        let ty = self.vector_type(size, scalar);
        self.compose(ty, components)
    }

    pub fn float(&mut self, number: f32) -> Value {
        self.literal(Literal::F32(number))
    }

    pub fn int(&mut self, number: i32) -> Value {
        self.literal(Literal::I32(number))
    }

    pub fn uint(&mut self, number: u32) -> Value {
        self.literal(Literal::U32(number))
    }

    pub fn math(&mut self, fun: MathFunction, arg: Value, arg1: Option<Value>) -> Value {
        self.add(Expression::Math { fun, arg, arg1, arg2: None, arg3: None })
    }

    pub fn select(&mut self, condition: Value, accept: Value, reject: Value) -> Value {
        self.add(Expression::Select { condition, accept, reject })
    }

    pub fn convert(&mut self, expr: Value, kind: ScalarKind) -> Value {
        self.add(Expression::As { expr, kind, convert: Some(4) })
    }

    pub fn bits(&mut self, expr: Value, kind: ScalarKind) -> Value {
        self.add(Expression::As { expr, kind, convert: None })
    }

    /// The first components of a vector.
    pub fn shorten(&mut self, vector: Value, size: VectorSize) -> Value {
        self.add(Expression::Swizzle { size, vector, pattern: naga::SwizzleComponent::XYZW })
    }

    pub fn global(&mut self, name: &str, space: AddressSpace, ty: Handle<Type>) -> Global {
        let (name, memory_decorations) = (Some(name.to_owned()), naga::MemoryDecorations::empty());
        let global =
            GlobalVariable { name, space, binding: None, ty, init: None, memory_decorations };
        self.module.global_variables.append(global, Span::UNDEFINED)
    }

    pub fn private(&mut self, ty: Handle<Type>) -> Global {
        self.global("fraglab_state", AddressSpace::Private, ty)
    }

    /// A pointer to a new variable.
    pub fn local(&mut self, ty: Handle<Type>) -> Value {
        let local = LocalVariable { name: None, ty, init: None };
        let local = self.function.local_variables.append(local, Span::UNDEFINED);
        self.add(Expression::LocalVariable(local))
    }

    pub fn load(&mut self, pointer: Value) -> Value {
        self.add(Expression::Load { pointer })
    }

    pub fn store(&mut self, pointer: Value, value: Value) {
        self.push(Statement::Store { pointer, value });
    }

    pub fn get(&mut self, global: Global) -> Value {
        let pointer = self.add(Expression::GlobalVariable(global));
        self.load(pointer)
    }

    pub fn set(&mut self, global: Global, value: Value) {
        let pointer = self.add(Expression::GlobalVariable(global));
        self.store(pointer, value);
    }

    /// Adds to a signed integer, and returns the sum.
    pub fn increase(&mut self, global: Global, by: i32) -> Value {
        let [old, by] = [self.get(global), self.int(by)];
        let sum = self.binary(old, BinaryOperator::Add, by);
        self.set(global, sum);
        sum
    }

    /// Has no branch, since a driver takes far longer to compile those.
    pub fn store_if(&mut self, condition: Value, pointer: Value, value: Value) {
        let old = self.load(pointer);
        let value = self.select(condition, value, old);
        self.store(pointer, value);
    }

    pub fn set_if(&mut self, condition: Value, global: Global, value: Value) {
        let pointer = self.add(Expression::GlobalVariable(global));
        self.store_if(condition, pointer, value);
    }

    pub fn call(&mut self, function: Handle<Function>, arguments: Vec<Value>) -> Option<Value> {
        let returns = self.module.functions[function].result.is_some();
        let result = returns.then(|| self.add(Expression::CallResult(function)));
        self.push(Statement::Call { function, arguments, result });
        result
    }

    /// Returns what `fill` pushes, as a block of its own.
    pub fn block(&mut self, fill: impl FnOnce(&mut Self)) -> Block {
        let outer = std::mem::take(&mut self.function.body);
        fill(self);
        std::mem::replace(&mut self.function.body, outer)
    }

    pub fn repeat(&mut self, fill: impl FnOnce(&mut Self)) {
        let body = self.block(fill);
        self.push(Statement::Loop { body, continuing: Block::new(), break_if: None });
    }

    pub fn break_if(&mut self, condition: Value) {
        self.when(condition, |builder| builder.push(Statement::Break));
    }

    pub fn when(&mut self, condition: Value, fill: impl FnOnce(&mut Self)) {
        let accept = self.block(fill);
        self.push(Statement::If { condition, accept, reject: Block::new() });
    }
}
