//! The colours of the views.

use super::probe::Value;
use crate::dialect::Dimension;
use crate::media::{Picture, Texels};
use crate::render::Size;

pub type Rgb = [u8; 3];

pub const NAN: Rgb = [255, 0, 255];
pub const INFINITY: Rgb = [0, 255, 255];
/// A pixel that did not reach the line, or was discarded.
pub const UNREACHED: Rgb = [38, 44, 40];

/// Each is lighter than the one before, so that it also reads in grey.
const HEAT: [Rgb; 6] =
    [[4, 4, 16], [44, 24, 112], [148, 40, 116], [228, 88, 52], [250, 184, 48], [255, 252, 220]];

/// The colours of a picture, bottom row first.
pub fn picture(size: Size, colours: impl Iterator<Item = Rgb>) -> Picture {
    let texels: Vec<_> = colours.map(|[r, g, b]| [r, g, b, 255]).collect();
    let size = [size.width(), size.height(), 1];
    Picture { dimension: Dimension::Flat, size, texels: Texels::Bytes(texels.into_flattened()) }
}

pub fn mix(from: Rgb, to: Rgb, part: f32) -> Rgb {
    let part = part.clamp(0.0, 1.0);
    [0, 1, 2].map(|at| (f32::from(from[at]) * (1.0 - part) + f32::from(to[at]) * part + 0.5) as u8)
}

/// For a level from 0 to 1.
pub fn heat(level: f32) -> Rgb {
    let place = level.clamp(0.0, 1.0) * (HEAT.len() - 1) as f32;
    let below = (place as usize).min(HEAT.len() - 2);
    mix(HEAT[below], HEAT[below + 1], place - below as f32)
}

/// What most of the numbers span. A few far ones, as of rays that miss, would hide all the rest.
pub(super) fn range_of(mut numbers: Vec<f64>) -> [f64; 2] {
    numbers.sort_unstable_by(f64::total_cmp);
    let spare = numbers.len() / 100;
    match numbers[spare..numbers.len() - spare] {
        [low, .., high] if low < high => [low, high],
        [only, ..] => [only.min(0.0), only.max(1.0)],
        [] => [0.0, 1.0],
    }
}

fn of_unusual(value: Option<Value>) -> Result<Value, Rgb> {
    match value.ok_or(UNREACHED)? {
        value if value.is_finite() => Ok(value),
        value if value.has_nan() => Err(NAN),
        _ => Err(INFINITY),
    }
}

/// A scalar is heat, and a vector's first three components are red, green and blue.
pub fn of_value(value: Option<Value>, [low, high]: [f64; 2]) -> Rgb {
    of_unusual(value).map_or_else(std::convert::identity, |value| {
        let mut levels = value.numbers().map(|number| ((number - low) / (high - low)) as f32);
        match levels.len() {
            1 => heat(levels.sum()),
            _ => [(); 3].map(|()| (levels.next().unwrap_or(0.0) * 255.0) as u8),
        }
    })
}

pub(super) fn of_fault(colour: Option<Value>) -> Rgb {
    let grey =
        |colour: Value| colour.numbers().take(3).map(|it| it.clamp(0.0, 1.0) * 36.0).sum::<f64>();
    of_unusual(colour).map_or_else(std::convert::identity, |colour| [grey(colour) as u8; 3])
}
