//! The `Key_` constants of `#iKeyboard`. Their values are JavaScript's key codes.

use crate::preprocess::Language;

const NAMED: [(&str, u8); 38] = [
    ("Backspace", 8),
    ("Tab", 9),
    ("Enter", 13),
    ("Shift", 16),
    ("Ctrl", 17),
    ("Alt", 18),
    ("Pause", 19),
    ("Caps", 20),
    ("Escape", 27),
    ("Space", 32),
    ("PageUp", 33),
    ("PageDown", 34),
    ("End", 35),
    ("Home", 36),
    ("LeftArrow", 37),
    ("UpArrow", 38),
    ("RightArrow", 39),
    ("DownArrow", 40),
    ("Insert", 45),
    ("Delete", 46),
    ("NumpadMultiply", 106),
    ("NumpadAdd", 107),
    ("NumpadSubtract", 109),
    ("NumpadPeriod", 110),
    ("NumpadDivide", 111),
    ("NumLock", 144),
    ("ScrollLock", 145),
    ("SemiColon", 186),
    ("Equal", 187),
    ("Comma", 188),
    ("Dash", 189),
    ("Period", 190),
    ("ForwardSlash", 191),
    ("GraveAccent", 192),
    ("OpenBracket", 219),
    ("BackSlash", 220),
    ("CloseBraket", 221),
    ("SingleQuote", 222),
];

pub fn declarations(language: Language) -> String {
    let named = NAMED.map(|(name, code)| (name.to_owned(), code));
    let characters =
        (b'0'..=b'9').chain(b'A'..=b'Z').map(|code| (char::from(code).to_string(), code));
    let numpad = (0..10).map(|digit| (format!("Numpad{digit}"), 96 + digit));
    let functions = (1..=12).map(|number| (format!("F{number}"), 111 + number));
    let ty = if language == Language::Glsl { "int" } else { "" };
    let keys = named.into_iter().chain(characters).chain(numpad).chain(functions);
    keys.map(|(name, code)| format!("const {ty} Key_{name} = {code};\n")).collect()
}
