//! WGSL has no case that runs on into the next.

use naga::{BinaryOperator as Op, Literal, Span, Statement, SwitchCase, SwitchValue};

use super::builder::Builder;
use super::walk::Rewrite;

/// Makes such a switch a row of `if`s, within a switch of one case so that `break` still works.
pub struct EndFallThrough;

impl Rewrite for EndFallThrough {
    fn statement(&mut self, builder: &mut Builder, statement: Statement, span: Span) {
        let falls = |case: &SwitchCase| case.fall_through && !case.body.is_empty();
        let (selector, cases) = match self.descend(builder, statement) {
            Statement::Switch { selector, cases } if cases.iter().any(falls) => (selector, cases),
            other => return builder.function.body.push(other, span),
        };
        let body = builder.block(|builder| {
            let mut has_begun = builder.literal(Literal::Bool(false));
            for SwitchCase { value, body, fall_through } in cases {
                let label = match value {
                    SwitchValue::I32(number) => builder.int(number),
                    SwitchValue::U32(number) => builder.uint(number),
                    // It is last, and all cases that end have left by then.
                    SwitchValue::Default => selector,
                };
                let matches = builder.binary(selector, Op::Equal, label);
                has_begun = builder.binary(has_begun, Op::LogicalOr, matches);
                let leaves = body.last().is_some_and(Statement::is_terminator);
                builder.when(has_begun, |builder| {
                    builder.function.body.extend_block(body);
                    if !fall_through && !leaves {
                        builder.push(Statement::Break);
                    }
                });
            }
        });
        let only = SwitchCase { value: SwitchValue::Default, body, fall_through: false };
        builder.push(Statement::Switch { selector, cases: vec![only] });
    }
}
