//! The mouse and the keys, as shaders see them.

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
