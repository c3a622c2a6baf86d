//! Everything from outside that one frame depends on.

use jiff::civil::DateTime;

use super::{Camera, Keyboard, Mouse, Size};
use crate::program::Values;

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub size: Size,
    /// The fraction of the pixels to draw along each side, where that only blurs the picture.
    pub detail: f64,
    pub index: u32,
    /// In seconds, as is `delta`.
    pub time: f64,
    pub delta: f64,
    pub rate: f64,
    pub date: DateTime,
    pub mouse: Mouse,
    pub keyboard: Keyboard,
    pub camera: Camera,
    /// Physical pixels for each logical one.
    pub pixel_density: f64,
    pub values: Values,
    /// How many iterations all the loops of one pixel may make together, in each pass.
    pub loop_budget: u32,
}

impl Frame {
    pub const LOOP_BUDGET: u32 = 500_000;
    /// The sign of a budget's word marks an overrun, and short loops may overdraw a little.
    pub const MOST_LOOP_BUDGET: u32 = 2_000_000_000;

    /// Frame 0 at 60 frames a second, on a fixed date, with nothing touched.
    pub fn first(size: Size) -> Self {
        Self {
            size,
            detail: 1.0,
            index: 0,
            time: 0.0,
            delta: 1.0 / 60.0,
            rate: 60.0,
            date: jiff::civil::datetime(2024, 1, 15, 12, 0, 0, 0),
            mouse: Mouse::default(),
            keyboard: Keyboard::default(),
            camera: Camera::default(),
            pixel_density: 1.0,
            values: Values::new(),
            loop_budget: Self::LOOP_BUDGET,
        }
    }

    /// A later frame than this one, taken as frame 0, at a fixed step.
    pub fn number(&self, index: u32) -> Self {
        Self { index, ..self.at(f64::from(index) / self.rate) }
    }

    /// The nearest of those frames to `time`, and at exactly that time.
    pub fn at(&self, time: f64) -> Self {
        let elapsed = jiff::SignedDuration::try_from_secs_f64(time).unwrap_or_default();
        Self {
            index: (time * self.rate).round_ties_even() as u32,
            time,
            delta: 1.0 / self.rate,
            date: self.date.saturating_add(elapsed),
            ..self.clone()
        }
    }
}
