//! What the lenses of values do at each site.

use naga::{BinaryOperator as Op, MathFunction, ScalarKind};

use super::State;
use super::assignments::{Recorder, Seen};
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

/// A driver's compile grows with each operation, so the sites of a stretch share one count, and
/// each word costs one `select`.
pub struct KeepNth(pub State);

impl Recorder for KeepNth {
    const LONGEST_STRETCH: usize = 32;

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
    /// With more, a site would be noted after those of a function that is called later.
    const LONGEST_STRETCH: usize = 1;

    fn record(&self, builder: &mut Builder, stretch: &[Seen]) {
        let (Self(state), &[seen @ Seen { scalar: Scalar::Float, .. }]) = (self, stretch) else {
            return;
        };
        // Drivers may assume that floats are finite, so this looks at their bits. Less the sign, an
        // infinity is one above the greatest float, and every NaN is above that.
        let [unsigned, greatest] =
            [i32::MAX, f32::MAX.to_bits().cast_signed()].map(|it| builder.int(it));
        let mut worst = builder.int(0);
        for word in words(builder, seen, ScalarKind::Sint) {
            let size = builder.binary(word, Op::And, unsigned);
            worst = builder.math(MathFunction::Max, worst, Some(size));
        }
        let (excess, allowed) =
            (builder.binary(worst, Op::Subtract, greatest), builder.get(state.nth));
        let (is_fault, site) =
            (builder.binary(excess, Op::Greater, allowed), builder.int(seen.site + 1));
        builder.set_if(is_fault, state.count, site);
        builder.set_if(is_fault, state.nth, unsigned);
    }
}
