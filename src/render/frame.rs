//! Everything from outside that one frame depends on.

use std::fmt;
use std::str::FromStr;

use jiff::civil::DateTime;

use super::Camera;
use crate::program::Values;

/// A width and a height in physical pixels, neither 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u32,
    height: u32,
}

impl Size {
    pub const DEFAULT: Self = Self { width: 1280, height: 720 };

    pub const PIXEL: Self = Self { width: 1, height: 1 };

    pub fn new(width: u32, height: u32) -> Option<Self> {
        (width > 0 && height > 0).then_some(Self { width, height })
    }

    pub fn width(self) -> u32 {
        self.width
    }

    pub fn height(self) -> u32 {
        self.height
    }

    pub fn pixels(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Of the same proportions, and with no more than about this many pixels.
    pub fn reduced_to(self, pixels: usize) -> Self {
        let factor = (pixels as f64 / self.pixels() as f64).sqrt().min(1.0);
        let [width, height] = self.to_floats().map(|side| (side * factor).ceil() as u32);
        Self::new(width, height).unwrap_or(Self::PIXEL)
    }

    pub fn to_floats(self) -> [f64; 2] {
        [self.width.into(), self.height.into()]
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = |(width, height): (&str, &str)| {
            Self::new(width.trim().parse().ok()?, height.trim().parse().ok()?)
        };
        text.split_once(['x', 'X', '×'])
            .and_then(parse)
            .ok_or("write a width and a height above 0, as in 1280x720")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// The pointer, in physical pixels from the bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mouse {
    pub hover: [f64; 2],
    /// Where it last was with the left button held.
    dragged_to: [f64; 2],
    pressed_at: [f64; 2],
    is_held: bool,
    was_just_pressed: bool,
    pub right_is_held: bool,
}

impl Mouse {
    /// A button that has been held at one place since before this frame.
    pub fn held_at(place: [f64; 2]) -> Self {
        Self {
            hover: place,
            dragged_to: place,
            pressed_at: place,
            is_held: true,
            ..Self::default()
        }
    }

    pub fn move_to(&mut self, place: [f64; 2]) {
        self.hover = place;
        if self.is_held {
            self.dragged_to = place.map(f64::floor);
        }
    }

    pub fn press(&mut self) {
        let place = self.hover.map(f64::floor);
        *self = Self {
            dragged_to: place,
            pressed_at: place,
            is_held: true,
            was_just_pressed: true,
            ..*self
        };
    }

    pub fn release(&mut self) {
        self.is_held = false;
    }

    pub fn is_held(&self) -> bool {
        self.is_held
    }

    pub fn end_frame(&mut self) {
        self.was_just_pressed = false;
    }

    /// Shadertoy's `iMouse`.
    pub fn drag_uniform(&self) -> [f64; 4] {
        // Subtracting from 0 keeps a negative zero out of the uniform.
        let signed = |value: f64, positive| if positive { value } else { 0.0 - value };
        let ([x, y], [from_x, from_y]) = (self.dragged_to, self.pressed_at);
        [x, y, signed(from_x, self.is_held), signed(from_y, self.was_just_pressed)]
    }
}

/// The keyboard as its texture shows it, by JavaScript key code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keyboard {
    rows: [[u8; 256]; 4],
}

const HELD: usize = 0;
const PRESSED: usize = 1;
const TOGGLED: usize = 2;
const RELEASED: usize = 3;

impl Default for Keyboard {
    fn default() -> Self {
        Self { rows: [[0; 256]; 4] }
    }
}

impl Keyboard {
    /// Pressing a key that is held, as auto-repeat does, changes nothing.
    pub fn press(&mut self, code: u8) {
        let key = usize::from(code);
        if !self.is_held(code) {
            (self.rows[HELD][key], self.rows[PRESSED][key]) = (255, 255);
            self.rows[TOGGLED][key] ^= 255;
        }
    }

    pub fn release(&mut self, code: u8) {
        let key = usize::from(code);
        self.rows[RELEASED][key] |= std::mem::take(&mut self.rows[HELD][key]);
    }

    pub fn is_held(&self, code: u8) -> bool {
        self.rows[HELD][usize::from(code)] != 0
    }

    pub fn end_frame(&mut self) {
        (self.rows[PRESSED], self.rows[RELEASED]) = ([0; 256], [0; 256]);
    }

    pub(super) fn texels(&self) -> &[u8] {
        self.rows.as_flattened()
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mouse_follows_shadertoy() {
        let mut mouse = Mouse::default();
        mouse.move_to([10.7, 20.2]);
        assert_eq!(mouse.drag_uniform(), [0.0; 4]);
        mouse.press();
        assert_eq!(mouse.drag_uniform(), [10.0, 20.0, 10.0, 20.0]);
        mouse.end_frame();
        mouse.move_to([30.0, 40.0]);
        assert_eq!(mouse.drag_uniform(), [30.0, 40.0, 10.0, -20.0]);
        mouse.release();
        mouse.move_to([50.0, 60.0]);
        assert_eq!(mouse.drag_uniform(), [30.0, 40.0, -10.0, -20.0]);
    }

    #[test]
    fn a_key_is_pressed_for_one_frame_and_repeats_are_ignored() {
        let column = |keyboard: &Keyboard| keyboard.rows.map(|row| row[65] == 255);
        let mut keyboard = Keyboard::default();
        keyboard.press(65);
        assert_eq!(column(&keyboard), [true, true, true, false]);
        keyboard.end_frame();
        keyboard.press(65);
        assert_eq!(column(&keyboard), [true, false, true, false]);
        keyboard.release(65);
        assert_eq!(column(&keyboard), [false, false, true, true]);
    }
}
