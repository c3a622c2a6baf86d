//! Finds the most iterations that a loop can make, by running its counter and nothing else.

use std::collections::HashMap;

use naga::{
    BinaryOperator, Block, Expression, Function, Handle, Literal, LocalVariable, Module,
    ScalarKind, Statement, UnaryOperator,
};

use super::builder::Value;
use super::loops::{continues, exit_test};
use super::walk::{blocks, each_statement};

/// A longer loop counts as one without a bound.
const MOST_TRIPS: u64 = 2048;

type Local = Handle<LocalVariable>;

/// What an iteration does with the counter, in order.
enum Step {
    Load(Value),
    Store(Value),
    LeaveIf(Value, bool),
}

pub struct Trips<'a> {
    module: &'a Module,
    function: &'a Function,
    /// How many statements of the function may write each local.
    writers: HashMap<Local, usize>,
}

impl<'a> Trips<'a> {
    pub fn new(module: &'a Module, function: &'a Function) -> Self {
        let mut trips = Self { module, function, writers: HashMap::new() };
        each_statement(&function.body, &mut |statement, _| {
            for local in trips.written(statement) {
                *trips.writers.entry(local).or_default() += 1;
            }
        });
        trips
    }

    /// The bound of a loop, which comes after `before` in its block.
    pub fn bound(&self, before: &[Statement], body: &Block, continuing: &Block) -> Option<u64> {
        let counter = self.counter(body.iter().find_map(exit_test)?.0)?;
        // What follows a `continue` may be skipped.
        let (sure, unsure) = body.split_at(body.iter().position(continues).unwrap_or(body.len()));
        let mut steps = Vec::new();
        for statement in sure.iter().chain(continuing) {
            match *statement {
                Statement::Emit(ref range) => steps.extend(
                    range.clone().filter(|&it| self.loaded(it) == Some(counter)).map(Step::Load),
                ),
                Statement::Store { pointer, value } if self.local(pointer) == Some(counter) => {
                    steps.push(Step::Store(value))
                }
                _ if self.may_write(statement, counter) => return None,
                _ => steps.extend(exit_test(statement).map(|(it, when)| Step::LeaveIf(it, when))),
            }
        }
        if unsure.iter().any(|statement| self.may_write(statement, counter)) {
            return None;
        }

        let stores = steps.iter().filter(|step| matches!(step, Step::Store(_))).count();
        let mut now = match before.iter().rfind(|statement| self.may_write(statement, counter)) {
            Some(&Statement::Store { value, .. }) => self.evaluate(value, &[])?,
            None if self.writers.get(&counter) == Some(&stores) => self.initial(counter)?,
            _ => return None,
        };
        let mut loads = Vec::new();
        for trip in 1..=MOST_TRIPS {
            loads.clear();
            for step in &steps {
                match *step {
                    Step::Load(load) => loads.push((load, now)),
                    Step::Store(value) => now = self.evaluate(value, &loads)?,
                    Step::LeaveIf(test, when) => {
                        if self.evaluate(test, &loads) == Some(Literal::Bool(when)) {
                            return Some(trip);
                        }
                    }
                }
            }
        }
        None
    }

    /// The first local that a test reads.
    fn counter(&self, test: Value) -> Option<Local> {
        match self.function.expressions[test] {
            Expression::Binary { left, right, .. } => {
                self.counter(left).or_else(|| self.counter(right))
            }
            Expression::As { expr, .. } | Expression::Unary { expr, .. } => self.counter(expr),
            _ => self.loaded(test).filter(|local| self.writers.contains_key(local)),
        }
    }

    fn local(&self, pointer: Value) -> Option<Local> {
        match self.function.expressions[pointer] {
            Expression::LocalVariable(local) => Some(local),
            _ => None,
        }
    }

    fn loaded(&self, value: Value) -> Option<Local> {
        let Expression::Load { pointer } = self.function.expressions[value] else { return None };
        self.local(pointer)
    }

    /// A counter is a scalar, so a pointer to it is never an access.
    fn written(&self, statement: &Statement) -> Vec<Local> {
        let pointers = match statement {
            Statement::Store { pointer, .. } => std::slice::from_ref(pointer),
            Statement::Call { arguments, .. } => arguments,
            _ => &[],
        };
        pointers.iter().filter_map(|&pointer| self.local(pointer)).collect()
    }

    fn may_write(&self, statement: &Statement, local: Local) -> bool {
        self.written(statement).contains(&local)
            || blocks(statement).into_iter().flatten().any(|inner| self.may_write(inner, local))
    }

    fn initial(&self, local: Local) -> Option<Literal> {
        let LocalVariable { ty, init, .. } = self.function.local_variables[local];
        let naga::TypeInner::Scalar(scalar) = self.module.types[ty].inner else { return None };
        init.map_or(Literal::zero(scalar), |init| self.evaluate(init, &[]))
    }

    /// `None` for all that does not follow from constants and `loads` alone.
    fn evaluate(&self, value: Value, loads: &[(Value, Literal)]) -> Option<Literal> {
        let of = |operand| self.evaluate(operand, loads);
        match self.function.expressions[value] {
            Expression::Literal(literal) => Some(literal),
            Expression::Constant(named) => {
                match self.module.global_expressions[self.module.constants[named].init] {
                    Expression::Literal(literal) => Some(literal),
                    _ => None,
                }
            }
            Expression::Load { .. } => match loads.iter().find(|(load, _)| *load == value) {
                Some(&(_, known)) => Some(known),
                None => {
                    self.initial(self.loaded(value).filter(|it| !self.writers.contains_key(it))?)
                }
            },
            Expression::As { expr, kind: ScalarKind::Float, convert: Some(4) } => match of(expr)? {
                Literal::I32(number) => Some(Literal::F32(number as f32)),
                _ => None,
            },
            Expression::Unary { op: UnaryOperator::LogicalNot, expr } => {
                Some(Literal::Bool(of(expr)? == Literal::Bool(false)))
            }
            Expression::Binary { op: BinaryOperator::LogicalAnd, left, right } => {
                [of(left), of(right)].into_iter().flatten().find(|it| *it == Literal::Bool(false))
            }
            Expression::Binary { op, left, right } => binary(of(left)?, op, of(right)?),
            _ => None,
        }
    }
}

fn binary(left: Literal, op: BinaryOperator, right: Literal) -> Option<Literal> {
    use BinaryOperator::*;
    use Literal::{Bool, F32, I32, U32};
    let (a, b) = match (left, right) {
        (F32(a), F32(b)) => (f64::from(a), f64::from(b)),
        (I32(a), I32(b)) => (a.into(), b.into()),
        (U32(a), U32(b)) => (a.into(), b.into()),
        _ => return None,
    };
    let result = match op {
        Add => a + b,
        Subtract => a - b,
        Multiply => a * b,
        Less => return Some(Bool(a < b)),
        LessEqual => return Some(Bool(a <= b)),
        Greater => return Some(Bool(a > b)),
        GreaterEqual => return Some(Bool(a >= b)),
        // Another rounding of floats could step over an exact end.
        Equal | NotEqual if !matches!(left, F32(_)) => {
            return Some(Bool((a == b) == (op == Equal)));
        }
        _ => return None,
    };
    match left {
        F32(_) => Some(F32(result as f32)).filter(|_| result.abs() < 1e30),
        I32(_) => i32::try_from(result as i64).ok().map(I32),
        _ => u32::try_from(result as i64).ok().map(U32),
    }
}
