//! Counts how often each loop's body is entered.

use naga::{BinaryOperator as Op, Block, MathFunction, Module, ScalarKind, Span, Statement};

use super::State;
use crate::compile::ir::builder::{Builder, Value};
use crate::compile::ir::function_name;
use crate::compile::ir::loops::exit_test;
use crate::compile::ir::walk::Rewrite;
use crate::compile::source_map::SourceMap;
use crate::compile::{Lens, Site};
use crate::dialect::Scalar;
use crate::preprocess::{Token, closer, is_at};

/// The words that are kept. The last is the length of the run in progress.
const TOTAL: usize = 0;
const STARTS: usize = 1;
const LONGEST: usize = 2;
const RUN: usize = 3;

pub struct Iterations<'a> {
    map: &'a SourceMap,
    state: State,
    sites: Vec<Site>,
}

impl<'a> Iterations<'a> {
    pub fn count(module: &mut Module, map: &'a SourceMap, state: State) -> Vec<Site> {
        let mut pass = Self { map, state, sites: Vec::new() };
        pass.run(module);
        pass.sites
    }

    /// Adds 1 to a word if `holds`, and returns the sum.
    fn tally(&self, builder: &mut Builder, word: usize, holds: Value) -> Value {
        let pointer = self.state.word(builder, word);
        let (before, step) = (builder.load(pointer), builder.convert(holds, ScalarKind::Uint));
        let after = builder.binary(before, Op::Add, step);
        builder.store(pointer, after);
        after
    }
}

impl Rewrite for Iterations<'_> {
    fn statement(&mut self, builder: &mut Builder, statement: Statement, span: Span) {
        let Statement::Loop { .. } = statement else { return self.keep(builder, statement, span) };
        let (site, keyword) =
            (self.sites.len() as i32, self.map.indices(span).map(|(first, _)| first));
        self.sites.push(Site {
            span: keyword.map_or(self.map.anchor, |at| self.map.tokens[at].site()),
            name: function_name(&builder.function).into(),
            scalar: Scalar::Uint,
            components: 3,
        });
        let is_this = self.state.is_wanted(builder, site);
        self.tally(builder, STARTS, is_this);
        let (run, zero) = (self.state.word(builder, RUN), builder.uint(0));
        builder.store_if(is_this, run, zero);

        let mut statement = self.descend(builder, statement);
        if let Statement::Loop { body, break_if, .. } = &mut statement {
            let counting = builder.block(|builder| {
                let [is_this, is_any] =
                    [site, Lens::WHOLE as i32].map(|it| self.state.is_wanted(builder, it));
                let counts = builder.binary(is_this, Op::LogicalOr, is_any);
                self.tally(builder, TOTAL, counts);
                let (run, pointer) =
                    (self.tally(builder, RUN, is_this), self.state.word(builder, LONGEST));
                let longest = builder.load(pointer);
                let longest = builder.math(MathFunction::Max, longest, Some(run));
                builder.store(pointer, longest);
            });
            let is_tested =
                break_if.is_none() && keyword.is_some_and(|at| has_condition(&self.map.tokens, at));
            let at = past_test(body, is_tested);
            body.splice(at..at, counting);
        }
        builder.function.body.push(statement, span);
    }
}

/// Whether the loop at `keyword` is written with a condition that can fail.
fn has_condition(tokens: &[Token], keyword: usize) -> bool {
    match tokens[keyword].text.as_str() {
        "for" => !(keyword..closer(tokens, keyword + 1))
            .any(|at| is_at(tokens, at, ";") && is_at(tokens, at + 1, ";")),
        "while" => !(1..=2).any(|step| is_at(tokens, keyword + step, "true")),
        _ => false,
    }
}

/// Where the body proper starts: after the loop's condition, or after a `break` that stands for one.
fn past_test(body: &Block, has_condition: bool) -> usize {
    let only_computes = |it: &Statement| matches!(it, Statement::Emit(_));
    let test = body.iter().position(|statement| exit_test(statement).is_some());
    test.filter(|&at| has_condition || body[..at].iter().all(only_computes)).map_or(0, |at| at + 1)
}
