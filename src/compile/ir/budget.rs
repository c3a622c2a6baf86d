//! Ends every loop once an invocation has used up its iterations, and says which loop took them.
//!
//! All invocations share one word of storage. It holds the budget until one of them runs out and
//! puts an [`Overrun`] there, which leaves the rest no budget at all.

use naga::{
    AddressSpace, BinaryOperator as Op, Function, Module, Scalar, Span, Statement, StorageAccess,
    TypeInner,
};

use super::builder::{Builder, Global, Value};
use super::fences::{self, Fences};
use super::survey::{SHORT, Survey};
use super::walk::Rewrite;
use crate::compile::source_map::SourceMap;
use crate::compile::{Overrun, loop_keywords};

pub const BUDGET_NAME: &str = "fraglab_budget";
/// A shader that cannot make more iterations than this has no need of a budget.
const HARMLESS: u64 = 50_000;

/// On Mesa's software driver, an invocation that runs only for its neighbours' derivatives reads 0
/// from storage. It gets as many iterations as that driver allows.
const FOR_HELPERS: i32 = 1 << 16;

pub struct Budget {
    shared: Global,
    granted: Global,
    left: Global,
    /// The number of the loop to blame, and the iterations that it took.
    suspect: Global,
    taken: Global,
}

impl Budget {
    /// Makes all loops count, unless no function can make many iterations.
    pub fn impose(module: &mut Module, survey: Survey, map: &SourceMap) -> Option<Self> {
        if survey.most() <= HARMLESS && !fences::are_needed(module) {
            return None;
        }

        let mut builder = Builder { module, function: Function::default() };
        let int = builder.ty(TypeInner::Scalar(Scalar::I32));
        let space = AddressSpace::Storage { access: StorageAccess::LOAD | StorageAccess::STORE };
        let shared = builder.global(BUDGET_NAME, space, int);
        let [granted, left, suspect, taken] = [(); 4].map(|()| builder.private(int));
        let budget = Self { shared, granted, left, suspect, taken };
        let keywords = loop_keywords(&map.tokens).collect();
        Count { budget: &budget, map, keywords, loops: survey.loops.into_iter() }.run(module);
        Fences::new(left, granted).run(module);
        Some(budget)
    }

    pub fn grant(&self, builder: &mut Builder) {
        let (word, zero) = (builder.get(self.shared), builder.int(0));
        let granted = builder.math(naga::MathFunction::Max, word, Some(zero));
        let (is_helper, stand_in) =
            (builder.binary(word, Op::Equal, zero), builder.int(FOR_HELPERS));
        let granted = builder.select(is_helper, stand_in, granted);
        builder.set(self.granted, granted);
        builder.set(self.left, granted);
        builder.set(self.suspect, zero);
        builder.set(self.taken, zero);
    }

    /// Comes before each end of an invocation.
    pub fn settle(&self, builder: &mut Builder) {
        let (granted, left, zero) =
            (builder.get(self.granted), builder.get(self.left), builder.int(0));
        let (is_spent, is_cut) = (builder.binary(left, Op::Less, zero), self.is_cut_short(builder));
        let has_failed = builder.binary(is_spent, Op::LogicalOr, is_cut);
        let was_live = builder.binary(granted, Op::Greater, zero);
        let condition = builder.binary(has_failed, Op::LogicalAnd, was_live);
        builder.when(condition, |builder| {
            let [spent, cut] = [Overrun::SPENT, Overrun::CUT_SHORT].map(|flags| builder.int(flags));
            let (flags, suspect) =
                (builder.select(is_spent, spent, cut), builder.get(self.suspect));
            let word = builder.binary(flags, Op::InclusiveOr, suspect);
            builder.set(self.shared, word);
        });
    }

    /// Mesa's software driver has a count of its own, which neighbouring pixels share, so no budget
    /// could stay below it. Past it, every loop runs just once: this tries one that must run again.
    fn is_cut_short(&self, builder: &mut Builder) -> Value {
        let int = builder.ty(TypeInner::Scalar(Scalar::I32));
        let (count, granted) = (builder.local(int), builder.get(self.granted));
        let [zero, one, two] = [0, 1, 2].map(|number| builder.int(number));
        // Two or three, which a compiler cannot unroll.
        let odd = builder.binary(granted, Op::And, one);
        let wanted = builder.binary(odd, Op::Add, two);
        builder.store(count, zero);
        builder.repeat(|builder| {
            let now = builder.load(count);
            let is_done = builder.binary(now, Op::GreaterEqual, wanted);
            builder.break_if(is_done);
            let next = builder.binary(now, Op::Add, one);
            builder.store(count, next);
        });

        let count = builder.load(count);
        builder.binary(count, Op::Less, wanted)
    }
}

struct Count<'a> {
    budget: &'a Budget,
    map: &'a SourceMap,
    keywords: Vec<usize>,
    loops: std::vec::IntoIter<u64>,
}

impl Rewrite for Count<'_> {
    fn statement(&mut self, builder: &mut Builder, statement: Statement, span: Span) {
        let is_tested = match statement {
            Statement::Loop { .. } => self.loops.next().is_none_or(|most| most > SHORT),
            Statement::Kill => {
                self.budget.settle(builder);
                return self.keep(builder, statement, span);
            }
            _ => return self.keep(builder, statement, span),
        };
        let Budget { left, suspect, taken, .. } = *self.budget;
        let before = is_tested.then(|| builder.get(left));
        let mut statement = self.descend(builder, statement);
        if let Statement::Loop { body, .. } = &mut statement {
            let charge = builder.block(|builder| {
                let (now, zero) = (builder.increase(left, -1), builder.int(0));
                if is_tested {
                    let is_spent = builder.binary(now, Op::Less, zero);
                    builder.break_if(is_spent);
                }
            });
            body.splice(..0, charge);
        }
        builder.function.body.push(statement, span);

        // A loop takes the blame from one within it only if that took less than half.
        let Some(before) = before else { return };
        let (after, most) = (builder.get(left), builder.get(taken));
        let own = builder.binary(before, Op::Subtract, after);
        let rest = builder.binary(own, Op::Subtract, most);
        let is_worse = builder.binary(rest, Op::Greater, most);
        let token = self.map.indices(span).map_or(0, |(first, _)| first);
        let number = self.keywords.partition_point(|&keyword| keyword <= token);
        let number = builder.int(number as i32);
        builder.set_if(is_worse, suspect, number);
        builder.set_if(is_worse, taken, own);
    }
}
