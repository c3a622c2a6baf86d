//! Going through statements, to read them or to rewrite them.

use naga::{Block, Function, Module, Span, Statement};

use super::builder::Builder;

/// The blocks directly within a statement.
pub fn blocks(statement: &Statement) -> Vec<&Block> {
    match statement {
        Statement::Block(inner) => vec![inner],
        Statement::If { accept: first, reject: second, .. }
        | Statement::Loop { body: first, continuing: second, .. } => vec![first, second],
        Statement::Switch { cases, .. } => cases.iter().map(|case| &case.body).collect(),
        _ => Vec::new(),
    }
}

fn blocks_mut(statement: &mut Statement) -> Vec<&mut Block> {
    match statement {
        Statement::Block(inner) => vec![inner],
        Statement::If { accept: first, reject: second, .. }
        | Statement::Loop { body: first, continuing: second, .. } => vec![first, second],
        Statement::Switch { cases, .. } => cases.iter_mut().map(|case| &mut case.body).collect(),
        _ => Vec::new(),
    }
}

/// Calls `visit` for each statement in `block`, however deep, before those within it.
pub fn each_statement(block: &Block, visit: &mut impl FnMut(&Statement, Span)) {
    for (statement, &span) in block.span_iter() {
        visit(statement, span);
        blocks(statement).into_iter().for_each(|inner| each_statement(inner, visit));
    }
}

pub fn each_statement_mut(block: &mut Block, visit: &mut impl FnMut(&mut Statement, &mut Span)) {
    for (statement, span) in block.span_iter_mut() {
        visit(statement, span.unwrap_or(&mut Span::default()));
        blocks_mut(statement).into_iter().for_each(|inner| each_statement_mut(inner, visit));
    }
}

/// A pass that writes every function anew, callees first.
pub trait Rewrite {
    /// Pushes what is to take the place of `statement`.
    fn statement(&mut self, builder: &mut Builder, statement: Statement, span: Span);

    /// Pushes the function's new body.
    fn function(&mut self, builder: &mut Builder, body: Block) {
        self.statements(builder, body);
    }

    fn statements(&mut self, builder: &mut Builder, block: Block) {
        block
            .span_into_iter()
            .for_each(|(statement, span)| self.statement(builder, statement, span));
    }

    /// Rewrites all within `statement`.
    fn descend(&mut self, builder: &mut Builder, mut statement: Statement) -> Statement {
        for inner in blocks_mut(&mut statement) {
            let old = std::mem::take(inner);
            *inner = builder.block(|builder| self.statements(builder, old));
        }
        statement
    }

    /// Pushes `statement` as it is, with all within it rewritten.
    fn keep(&mut self, builder: &mut Builder, statement: Statement, span: Span) {
        let statement = self.descend(builder, statement);
        builder.function.body.push(statement, span);
    }

    fn run(&mut self, module: &mut Module) {
        let handles: Vec<_> = module.functions.iter().map(|(handle, _)| handle).collect();
        for handle in handles {
            let mut function: Function = std::mem::take(&mut module.functions[handle]);
            let body = std::mem::take(&mut function.body);
            let mut builder = Builder { module, function };
            self.function(&mut builder, body);
            module.functions[handle] = builder.function;
        }
    }
}
