//! winit's keys as JavaScript's key codes, which the keyboard texture is indexed by.

use winit::event::KeyEvent;
use winit::keyboard::{KeyCode, PhysicalKey};

use KeyCode::*;

/// Runs of keys with consecutive codes, by the first code.
#[rustfmt::skip]
const RUNS: [(u8, &[KeyCode]); 17] = [
    (8, &[Backspace, Tab]),
    (13, &[Enter]),
    (13, &[NumpadEnter]),
    (16, &[ShiftLeft, ControlLeft, AltLeft, Pause, CapsLock]),
    (16, &[ShiftRight, ControlRight, AltRight]),
    (27, &[Escape]),
    (32, &[Space, PageUp, PageDown, End, Home, ArrowLeft, ArrowUp, ArrowRight, ArrowDown]),
    (45, &[Insert, Delete]),
    (48, &[Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]),
    (65, &[KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM]),
    (78, &[KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ]),
    (96, &[Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]),
    (106, &[NumpadMultiply, NumpadAdd, NumpadComma, NumpadSubtract, NumpadDecimal, NumpadDivide]),
    (112, &[F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]),
    (144, &[NumLock, ScrollLock]),
    (186, &[Semicolon, Equal, Comma, Minus, Period, Slash, Backquote]),
    (219, &[BracketLeft, Backslash, BracketRight, Quote]),
];

/// As in browsers, a Latin letter follows the layout, and any other key its place.
pub fn code(event: &KeyEvent) -> Option<u8> {
    if let Some(&[letter]) = event.logical_key.to_text().map(str::as_bytes)
        && letter.is_ascii_alphabetic()
    {
        return Some(letter.to_ascii_uppercase());
    }
    let PhysicalKey::Code(key) = event.physical_key else { return None };
    RUNS.iter().find_map(|(first, keys)| {
        (*first..).zip(*keys).find(|&(_, &known)| known == key).map(|(code, _)| code)
    })
}
