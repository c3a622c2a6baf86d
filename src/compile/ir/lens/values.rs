//! What the lenses of values do at each site.

use naga::{BinaryOperator as Op, MathFunction, ScalarKind};

use super::State;
use super::assignments::Seen;
use crate::compile::ir::builder::{Builder, Value};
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

pub fn keep_nth(builder: &mut Builder, state: State, seen: Seen) {
    let is_wanted = state.is_wanted(builder, seen.site);
    let [count, nth] = [state.count, state.nth].map(|global| builder.get(global));
    let is_early = builder.binary(count, Op::Less, nth);
    let is_kept = builder.binary(is_wanted, Op::LogicalAnd, is_early);
    let step = builder.convert(is_wanted, ScalarKind::Sint);
    let count = builder.binary(count, Op::Add, step);
    builder.set(state.count, count);
    for (index, word) in words(builder, seen, ScalarKind::Uint).into_iter().enumerate() {
        let pointer = state.word(builder, index);
        builder.store_if(is_kept, pointer, word);
    }
}

pub fn note_fault(builder: &mut Builder, state: State, seen: Seen) {
    if seen.scalar != Scalar::Float {
        return;
    }
    // Drivers may assume that floats are finite, so this looks at their bits. Less the sign, an
    // infinity is one above the greatest float, and every NaN is above that.
    let [unsigned, greatest] =
        [i32::MAX, f32::MAX.to_bits().cast_signed()].map(|it| builder.int(it));
    let mut worst = builder.int(0);
    for word in words(builder, seen, ScalarKind::Sint) {
        let size = builder.binary(word, Op::And, unsigned);
        worst = builder.math(MathFunction::Max, worst, Some(size));
    }
    let (excess, allowed) = (builder.binary(worst, Op::Subtract, greatest), builder.get(state.nth));
    let (is_fault, site) =
        (builder.binary(excess, Op::Greater, allowed), builder.int(seen.site + 1));
    builder.set_if(is_fault, state.count, site);
    builder.set_if(is_fault, state.nth, unsigned);
}
