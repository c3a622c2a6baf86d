//! The panel of what is seldom changed: speed, loop, resolution, the window, and the timings.

use std::time::Duration;

use egui::{DragValue, Grid, RichText, Sense, Slider, Stroke, Ui, pos2, vec2};

use super::{Command, scroll_area, theme};
use crate::live::{Clock, Pace, Stage};

/// How the picture is put on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The window's pixels for each of the shader's, along a side.
    pub pixel_size: u32,
    /// Frames a second, if fewer than the screen's.
    pub frame_cap: Option<u32>,
    pub is_on_top: bool,
}

impl Default for View {
    fn default() -> Self {
        Self { pixel_size: 1, frame_cap: None, is_on_top: false }
    }
}

pub fn show(ui: &mut Ui, stage: &Stage, view: View, height: f32, commands: &mut Vec<Command>) {
    let (mut new_pace, mut new_view) = (stage.clock.pace, view);
    scroll_area(height).show(ui, |ui| {
        Grid::new("playback").num_columns(2).show(ui, |ui| {
            pace(ui, &mut new_pace);
            let sizes = [("Full", 1), ("1/2", 2), ("1/4", 4), ("1/8", 8)];
            choice(ui, "Resolution", &mut new_view.pixel_size, sizes);
            let caps = [("None", None), ("60", Some(60)), ("30", Some(30)), ("10", Some(10))];
            choice(ui, "Frame cap", &mut new_view.frame_cap, caps);
            ui.label("Frames");
            graph(ui, &stage.clock);
            ui.end_row();
            pass_times(ui, stage);
        });
        ui.horizontal(|ui| {
            commands.extend(ui.button("Screenshot").clicked().then_some(Command::Screenshot));
            let record = ui.add_enabled(!stage.is_recording(), egui::Button::new("Record"));
            commands.extend(record.clicked().then_some(Command::ToggleRecording));
            commands
                .extend(ui.button("Full screen").clicked().then_some(Command::ToggleFullScreen));
            ui.checkbox(&mut new_view.is_on_top, "On top");
        });
    });
    commands.extend((new_pace != stage.clock.pace).then_some(Command::SetPace(new_pace)));
    commands.extend((new_view != view).then_some(Command::SetView(new_view)));
}

fn pace(ui: &mut Ui, Pace { speed, repeats }: &mut Pace) {
    let label = ui.label("Speed").id;
    ui.add(Slider::new(speed, 0.05..=8.0).logarithmic(true).max_decimals(2).suffix("×"))
        .labelled_by(label);
    ui.end_row();

    let (mut is_on, [mut start, mut end]) = (repeats.is_some(), repeats.unwrap_or([0.0, 10.0]));
    let label = ui.checkbox(&mut is_on, "Loop").id;
    ui.add_enabled_ui(is_on, |ui| {
        ui.horizontal(|ui| {
            ui.add(seconds(&mut start).range(0.0..=end - 0.01)).labelled_by(label);
            ui.label("to");
            ui.add(seconds(&mut end).range(start + 0.01..=1e6)).labelled_by(label);
        })
    });
    *repeats = is_on.then_some([start, end]);
    ui.end_row();
}

fn seconds(value: &mut f64) -> DragValue<'_> {
    DragValue::new(value).speed(0.05).max_decimals(2).suffix(" s")
}

fn choice<T: PartialEq>(ui: &mut Ui, label: &str, value: &mut T, options: [(&str, T); 4]) {
    ui.label(label);
    ui.horizontal(|ui| {
        for (label, option) in options {
            ui.selectable_value(value, option, label);
        }
    });
    ui.end_row();
}

/// The time between recent frames, the newest at the right.
fn graph(ui: &mut Ui, clock: &Clock) {
    let (rect, response) = ui.allocate_exact_size(vec2(160.0, 28.0), Sense::hover());
    let longest = clock.recent().max().unwrap_or_default();
    let top = longest.max(Duration::from_millis(33));
    let point = |(age, time): (usize, Duration)| {
        let x = rect.right() - rect.width() * age as f32 / Clock::RECENT as f32;
        pos2(x, rect.bottom() - rect.height() * time.div_duration_f32(top))
    };
    ui.painter().rect_filled(rect, 3, theme::CODE_BACKGROUND);
    ui.painter()
        .line(clock.recent().rev().enumerate().map(point).collect(), Stroke::new(1.0, theme::HELP));
    response.on_hover_text(format!("The longest took {longest:.1?}"));
}

fn pass_times(ui: &mut Ui, stage: &Stage) {
    let (Some(program), Some(times)) = (stage.program(), &stage.pass_times) else { return };
    for index in 0..program.passes.len() {
        let time = times.iter().find(|(timed, _)| *timed == index);
        let text = time.map_or("unchanged".to_owned(), |(_, time)| {
            format!("{:.2} ms", time.as_secs_f64() * 1e3)
        });
        ui.label(RichText::new(program.pass_name(index)).color(theme::DIM));
        ui.label(RichText::new(text).monospace().color(theme::DIM));
        ui.end_row();
    }
}
