//! What the mouse and the keys do, once the panels have passed on them.

use winit::event::{ElementState, KeyEvent, MouseButton, WindowEvent};
use winit::keyboard::ModifiersState;

use super::keys;
use crate::live::Stage;
use crate::ui::Command;

#[derive(Default)]
pub struct Input {
    modifiers: ModifiersState,
}

impl Input {
    /// `is_taken` says that a panel used the event. Releases reach the shader even so.
    pub fn handle(
        &mut self,
        event: &WindowEvent,
        is_taken: bool,
        stage: &mut Stage,
    ) -> Option<Command> {
        match *event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => {
                stage.hover([position.x, f64::from(stage.frame().size.height()) - position.y])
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

    fn key(&self, event: &KeyEvent, is_taken: bool, stage: &mut Stage) -> Option<Command> {
        let code = keys::code(event)?;
        let reads_keyboard = stage.program().is_some_and(|program| program.reads_keyboard());
        let command = match code {
            b' ' => Some(Command::TogglePause),
            b'R' => Some(Command::Restart),
            b'S' => Some(Command::Screenshot),
            b'H' => Some(Command::TogglePanels),
            _ => None,
        };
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
