//! The keys, and the panel that lists them.

use egui::{Grid, RichText, Ui};

use super::{Command, Side, scroll_area, theme};
use crate::live::Stage;

pub struct Shortcut {
    pub key: char,
    pub command: Command,
    does: &'static str,
}

pub static SHORTCUTS: [Shortcut; 11] = [
    Shortcut { key: ' ', command: Command::TogglePause, does: "Pause or play" },
    Shortcut { key: '.', command: Command::Step, does: "Step one frame" },
    Shortcut { key: 'R', command: Command::Restart, does: "Restart, and clear the buffers" },
    Shortcut { key: 'S', command: Command::Screenshot, does: "Take a screenshot" },
    Shortcut { key: 'V', command: Command::ToggleRecording, does: "Record a video, or stop" },
    Shortcut { key: 'C', command: Command::ResetCamera, does: "Reset the camera" },
    Shortcut { key: 'I', command: Command::Toggle(Side::Inspector), does: "Inspect" },
    Shortcut { key: 'F', command: Command::ToggleFullScreen, does: "Full screen" },
    Shortcut { key: 'G', command: Command::ResetDevice, does: "Reopen the graphics device" },
    Shortcut { key: 'H', command: Command::TogglePanels, does: "Hide or show the panels" },
    Shortcut { key: '?', command: Command::Toggle(Side::Help), does: "This list" },
];

const MOUSE: [(&str, &str); 3] =
    [("Drag", "Orbit the camera"), ("Right drag", "Pan"), ("Wheel", "Zoom")];

/// What to press for `command`. A shader that reads the keyboard has the plain keys.
pub fn keys_for(command: &Command, stage: &Stage) -> String {
    let is_taken = stage.program().is_some_and(|program| program.reads_keyboard());
    let key = SHORTCUTS.iter().find(|shortcut| shortcut.command == *command);
    let key = key.map_or(String::new(), |found| found.key.to_string().replace(' ', "Space"));
    format!("{}{key}", if is_taken { "Ctrl+" } else { "" })
}

pub fn show(ui: &mut Ui, stage: &Stage, height: f32) {
    let keys = SHORTCUTS.iter().map(|known| (keys_for(&known.command, stage), known.does));
    let mouse = MOUSE.iter().filter(|_| stage.has_camera());
    scroll_area(height).show(ui, |ui| {
        Grid::new("shortcuts").show(ui, |ui| {
            for (input, does) in keys.chain(mouse.map(|&(input, does)| (input.to_owned(), does))) {
                ui.label(RichText::new(input).monospace().color(theme::LINK));
                ui.label(does);
                ui.end_row();
            }
        });
    });
}
