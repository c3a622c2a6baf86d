//! What the mouse and the keys do, once the panels have passed on them.

use glam::DVec2;
use winit::dpi::PhysicalSize;
use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::ModifiersState;

use super::keys;
use crate::live::Stage;
use crate::ui::{Command, SHORTCUTS};

#[derive(Default)]
pub struct Input {
    modifiers: ModifiersState,
    /// In the window's pixels, from its top left.
    pointer: DVec2,
}

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 40.0;

impl Input {
    /// `is_taken` says that a panel used the event. Releases reach the shader even so.
    pub fn handle(
        &mut self,
        event: &WindowEvent,
        is_taken: bool,
        window: PhysicalSize<u32>,
        stage: &mut Stage,
    ) -> Option<Command> {
        match *event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => {
                self.move_to(DVec2::new(position.x, position.y), window, stage)
            }
            WindowEvent::MouseWheel { delta, .. } if !is_taken && stage.has_camera() => {
                stage.inputs().camera.zoom(match delta {
                    MouseScrollDelta::LineDelta(_, notches) => notches.into(),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_NOTCH,
                })
            }
            WindowEvent::MouseInput { button, state, .. } => match (button, state) {
                (_, ElementState::Pressed) if is_taken => {}
                (MouseButton::Left, ElementState::Pressed) => stage.inputs().mouse.press(),
                (MouseButton::Left, ElementState::Released) if stage.frame().mouse.is_held() => {
                    stage.inputs().mouse.release()
                }
                (MouseButton::Right, _) => stage.inputs().mouse.right_is_held = state.is_pressed(),
                _ => {}
            },
            WindowEvent::KeyboardInput { ref event, is_synthetic, .. } if !event.repeat => {
                return self.key(event, is_taken || is_synthetic, stage);
            }
            _ => {}
        }
        None
    }

    fn move_to(&mut self, pointer: DVec2, window: PhysicalSize<u32>, stage: &mut Stage) {
        let window = DVec2::new(window.width.into(), window.height.into()).max(DVec2::ONE);
        let upright = |place: DVec2| DVec2::new(place.x, window.y - place.y);
        let before = std::mem::replace(&mut self.pointer, pointer);
        let shader_pixels = DVec2::from(stage.frame().size.to_floats()) / window;
        stage.hover((upright(pointer) * shader_pixels).to_array());

        let (mouse, drag) = (stage.frame().mouse, (upright(pointer) - upright(before)) / window.y);
        if stage.has_camera() && (mouse.is_held() || mouse.right_is_held) {
            let camera = &mut stage.inputs().camera;
            if mouse.right_is_held || self.modifiers.shift_key() {
                camera.pan(drag)
            } else {
                camera.orbit(drag)
            }
        }
    }

    fn key(&self, event: &KeyEvent, is_taken: bool, stage: &mut Stage) -> Option<Command> {
        let code = keys::code(event)?;
        let reads_keyboard = stage.program().is_some_and(|program| program.reads_keyboard());
        // Letters go by their code, so that they work in any alphabet.
        let is_pressed = |key: char| {
            char::from(code) == key && key.is_ascii_uppercase()
                || event.logical_key.to_text().is_some_and(|text| text.chars().eq([key]))
        };
        let shortcut = SHORTCUTS.iter().find(|shortcut| is_pressed(shortcut.key));
        let command = shortcut.map(|shortcut| shortcut.command.clone());
        // A shader that reads the keyboard gets every plain key.
        let command = command.filter(|_| {
            !reads_keyboard || self.modifiers.control_key() || self.modifiers.super_key()
        });
        match event.state {
            ElementState::Released if stage.frame().keyboard.is_held(code) => {
                stage.inputs().keyboard.release(code)
            }
            ElementState::Pressed if !is_taken && command.is_some() => return command,
            ElementState::Pressed if !is_taken && reads_keyboard => {
                stage.inputs().keyboard.press(code)
            }
            _ => {}
        }
        None
    }
}
