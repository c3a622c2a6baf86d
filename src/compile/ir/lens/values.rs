//! What the lenses of values do at each site.

use naga::{BinaryOperator as Op, MathFunction, Module, ScalarKind, Span, Statement};

use super::State;
use super::assignments::{Recorder, Seen};
use crate::compile::ir::builder::{Builder, Value};
use crate::compile::ir::loops::{continues, exit_test};
use crate::compile::ir::survey::{SHORT, Survey};
use crate::compile::ir::walk::Rewrite;
use crate::dialect::Scalar;

/// The bits of each component.
fn words(builder: &mut Builder, seen: Seen, kind: ScalarKind) -> Vec<Value> {
    let bits = match seen.scalar {
        Scalar::Bool => builder.convert(seen.value, kind),
        _ => builder.bits(seen.value, kind),
    };
    match seen.components {
        1 => vec![bits],
        count => (0..count).map(|index| builder.index(bits, index)).collect(),
    }
}

/// A driver's compile grows with each operation, so the sites of a stretch share one count, and
/// each word costs one `select`.
pub struct KeepNth(pub State);

impl Recorder for KeepNth {
    const SPANS_CALLS: bool = true;

    fn record(&self, builder: &mut Builder, stretch: &[Seen]) {
        let Self(state) = *self;
        let (wanted, first) = (builder.get(state.wanted), builder.int(stretch[0].site));
        let place = builder.binary(wanted, Op::Subtract, first);
        let (place, length) =
            (builder.bits(place, ScalarKind::Uint), builder.uint(stretch.len() as u32));
        let is_wanted = builder.binary(place, Op::Less, length);
        let [count, nth] = [state.count, state.nth].map(|global| builder.get(global));
        let is_early = builder.binary(count, Op::Less, nth);
        let is_kept = builder.binary(is_wanted, Op::LogicalAnd, is_early);
        let step = builder.convert(is_wanted, ScalarKind::Sint);
        let count = builder.binary(count, Op::Add, step);
        builder.set(state.count, count);

        let sites: Vec<_> =
            stretch.iter().map(|&it| (it.site, words(builder, it, ScalarKind::Uint))).collect();
        for index in 0..4 {
            let choices =
                sites.iter().filter_map(|(site, words)| Some((*site, *words.get(index)?)));
            if let Some(word) = choose(builder, wanted, choices.collect(), 1) {
                let pointer = state.word(builder, index);
                builder.store_if(is_kept, pointer, word);
            }
        }
    }
}

/// The word of the wanted site, by the bits of its index from `bit` up. All stretches then test the
/// same few conditions.
fn choose(
    builder: &mut Builder,
    wanted: Value,
    choices: Vec<(i32, Value)>,
    bit: i32,
) -> Option<Value> {
    if choices.len() < 2 {
        return Some(choices.first()?.1);
    }
    let (set, clear) = choices.into_iter().partition(|(site, _)| site & bit != 0);
    let [set, clear] = [set, clear].map(|half| choose(builder, wanted, half, bit << 1));
    let Some((set, clear)) = set.zip(clear) else { return set.or(clear) };
    let [bit, zero] = [bit, 0].map(|number| builder.int(number));
    let masked = builder.binary(wanted, Op::And, bit);
    let is_set = builder.binary(masked, Op::NotEqual, zero);
    Some(builder.select(is_set, set, clear))
}

pub struct NoteFault(pub State);

impl Recorder for NoteFault {
    /// A site would be noted after those of a function that is called later.
    const SPANS_CALLS: bool = false;

    fn record(&self, builder: &mut Builder, stretch: &[Seen]) {
        let Self(state) = *self;
        let [unsigned, none] = [i32::MAX, 0].map(|number| builder.int(number));
        // Drivers may assume that floats are finite, so this looks at their bits. Less the sign, an
        // infinity is one above the greatest float, and every NaN is above that.
        let (greatest, excess) =
            (builder.int(f32::MAX.to_bits().cast_signed()), builder.get(state.nth));
        let allowed = builder.binary(greatest, Op::Add, excess);
        // A chain through every site of the shader would take a driver ten times as long.
        let mut first = none;
        for &seen in stretch.iter().rev().filter(|it| it.scalar == Scalar::Float) {
            let mut worst = None;
            for word in words(builder, seen, ScalarKind::Sint) {
                let size = builder.binary(word, Op::And, unsigned);
                worst =
                    worst.map(|it| builder.math(MathFunction::Max, it, Some(size))).or(Some(size));
            }
            let is_fault = builder.binary(worst.unwrap_or(none), Op::Greater, allowed);
            let site = builder.int(seen.site + 1);
            first = builder.select(is_fault, site, first);
        }
        let earlier = builder.get(state.count);
        let is_first = builder.binary(earlier, Op::Equal, none);
        builder.set_if(is_first, state.count, first);
    }
}

/// Ends the long loops once the wanted value is kept, since a pixel is run for each of its values.
pub struct StopEarly {
    state: State,
    loops: std::vec::IntoIter<u64>,
}

impl StopEarly {
    pub fn impose(module: &mut Module, state: State) {
        Self { state, loops: Survey::of(module).loops.into_iter() }.run(module);
    }
}

impl Rewrite for StopEarly {
    fn statement(&mut self, builder: &mut Builder, statement: Statement, span: Span) {
        let is_long = matches!(statement, Statement::Loop { .. })
            && self.loops.next().is_none_or(|most| most > SHORT);
        let mut statement = self.descend(builder, statement);
        if is_long && let Statement::Loop { body, .. } = &mut statement {
            let test = builder.block(|builder| {
                let [count, nth] = [self.state.count, self.state.nth].map(|it| builder.get(it));
                let zero = builder.int(0);
                let (is_kept, wants_value) = (
                    builder.binary(count, Op::GreaterEqual, nth),
                    builder.binary(nth, Op::Greater, zero),
                );
                let is_done = builder.binary(is_kept, Op::LogicalAnd, wants_value);
                builder.break_if(is_done);
            });
            // The budget takes the first test for the loop's own.
            let sure = body.iter().take_while(|it| !continues(it));
            let at = sure.map(exit_test).position(|it| it.is_some()).map_or(0, |at| at + 1);
            body.splice(at..at, test);
        }
        builder.function.body.push(statement, span);
    }
}
