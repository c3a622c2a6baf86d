//! The bar at the bottom: play, scrub, and the buttons that open the other panels.

use egui::{Button, RichText, Slider, SliderClamping, Ui, vec2};

use super::{Command, Opened, Side, described, shortcuts, theme};
use crate::diagnostic::counted;
use crate::live::Stage;

/// Without a loop, the scrubber grows by this many seconds at a time.
const SPAN_STEP: f64 = 60.0;
/// The room that all but the scrubber take.
const FIXED_WIDTH: f32 = 540.0;
const WARNINGS_WIDTH: f32 = 80.0;

#[derive(Default)]
pub struct Bar {
    /// Where the scrubber ends, held still while it is dragged.
    dragged_span: Option<f64>,
}

impl Bar {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        stage: &Stage,
        opened: &mut Opened,
        commands: &mut Vec<Command>,
    ) {
        let warnings = stage.reports.iter().filter(|report| !report.is_error()).count();
        let taken = FIXED_WIDTH + if warnings > 0 { WARNINGS_WIDTH } else { 0.0 };
        ui.spacing_mut().slider_width =
            (ui.ctx().content_rect().width() - taken).clamp(60.0, 320.0);
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.horizontal(|ui| {
            let mut has_list = opened.has_list(stage);
            if ui.toggle_value(&mut has_list, "Shaders").changed() {
                opened.list = Some(has_list);
            }
            let play = if stage.clock.is_paused() { "Play" } else { "Pause" };
            for (label, command) in [
                (play, Command::TogglePause),
                ("Step", Command::Step),
                ("Restart", Command::Restart),
            ] {
                let button = ui.add(Button::new(label).min_size(vec2(46.0, 0.0)));
                let button = button.on_hover_text(shortcuts::keys_for(&command, stage));
                commands.extend(button.clicked().then_some(command));
            }
            self.scrubber(ui, stage, commands);
            for (side, label) in
                [(Side::Inspector, "Inspect"), (Side::Playback, "More"), (Side::Help, "?")]
            {
                let mut button = ui.selectable_label(opened.side == side, label);
                if side == Side::Help {
                    button = described(button, "Shortcuts");
                }
                commands.extend(button.clicked().then_some(Command::Toggle(side)));
            }
            if warnings > 0 {
                let label = counted(warnings, "warning");
                ui.toggle_value(&mut opened.warnings, RichText::new(label).color(theme::WARNING));
            }
        });
    }

    fn scrubber(&mut self, ui: &mut Ui, stage: &Stage, commands: &mut Vec<Command>) {
        let mut time = stage.clock.time();
        let span = self.dragged_span.unwrap_or((time / SPAN_STEP).ceil().max(1.0) * SPAN_STEP);
        let [start, end] = stage.clock.pace.repeats.unwrap_or([0.0, span]);
        let slider = Slider::new(&mut time, start..=end).clamping(SliderClamping::Edits);
        let slider = ui.add(slider.show_value(false).smart_aim(false));
        self.dragged_span = slider.is_pointer_button_down_on().then_some(span);
        commands.extend(slider.changed().then_some(Command::Seek(time)));

        let rate = if stage.is_animating() {
            format!("{:3.0} fps", stage.clock.rate())
        } else {
            "  still".to_owned()
        };
        let figures = RichText::new(format!("{time:6.2} s {rate}")).monospace().color(theme::DIM);
        slider.labelled_by(ui.label(figures).on_hover_text(stage.frame().size.to_string()).id);
    }
}
