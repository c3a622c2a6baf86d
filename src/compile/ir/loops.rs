//! Gives loops one shape: the test, then the body, then the step, all in one block where possible.
//!
//! Later passes rely on that. It also keeps Mesa's software driver from running a vector's step
//! once too often, as it does when the step has a block of its own.

use naga::{Block, Span, Statement};

use super::builder::{Builder, Value};
use super::walk::{Rewrite, blocks};

pub struct Straighten;

impl Rewrite for Straighten {
    fn statement(&mut self, builder: &mut Builder, statement: Statement, span: Span) {
        let mut statement = self.descend(builder, statement);
        if let Statement::Loop { body, continuing, break_if } = &mut statement {
            flatten_test(body);
            if let [.., Statement::Continue] = body[..] {
                body.cull(body.len() - 1..);
            }
            if break_if.is_none() && !body.iter().any(continues) {
                body.append(continuing);
            }
        }
        builder.function.body.push(statement, span);
    }
}

/// From SPIR-V, a body is within its test: `if c { body } else { break }`.
fn flatten_test(body: &mut Block) {
    if let [.., Statement::If { accept, reject, .. }] = &mut body[..]
        && matches!(reject[..], [Statement::Break])
    {
        let rest = std::mem::take(accept);
        body.extend_block(rest);
    }
}

/// If `statement` only tests whether to leave the loop: the condition, and the value that leaves.
pub fn exit_test(statement: &Statement) -> Option<(Value, bool)> {
    let Statement::If { condition, accept, reject } = statement else { return None };
    match (&accept[..], &reject[..]) {
        ([Statement::Break], []) => Some((*condition, true)),
        ([], [Statement::Break]) => Some((*condition, false)),
        _ => None,
    }
}

/// Whether `statement` holds a `continue` of the loop that it is in.
pub fn continues(statement: &Statement) -> bool {
    match statement {
        Statement::Continue => true,
        Statement::Loop { .. } => false,
        _ => blocks(statement).into_iter().flatten().any(continues),
    }
}
