//! A widget for each control.

use egui::{ComboBox, DragValue, Grid, Id, Response, RichText, Slider, SliderClamping, Ui};

use super::{Command, described, pad, scroll_area, theme};
use crate::dialect::{Control, Scalar, Widget};
use crate::program::{Program, Values};

/// Longer arrays are left to `--set`.
const MOST_COMPONENTS: usize = 16;

pub fn show(
    ui: &mut Ui,
    program: &Program,
    values: &Values,
    height: f32,
    commands: &mut Vec<Command>,
) {
    let is_changed = |control: &&Control| {
        control.widget != Widget::Button && program.is_changed(control, values)
    };
    let reset =
        |control: &Control| Command::SetControl(control.name.clone(), control.default.clone());
    scroll_area(height).show(ui, |ui| {
        Grid::new("controls").num_columns(3).min_col_width(18.0).show(ui, |ui| {
            for control in
                program.controls.iter().filter(|control| control.default.len() <= MOST_COMPONENTS)
            {
                let (before, is_changed) = (program.value(control, values), is_changed(&control));
                let mut value = before.to_vec();
                let label = RichText::new(control.label.as_deref().unwrap_or(&control.name));
                let label =
                    ui.label(label.color(if is_changed { theme::WARNING } else { theme::TEXT })).id;
                ui.push_id(&control.name, |ui| {
                    ui.vertical(|ui| widget(ui, control, label, &mut value))
                });
                commands.extend(
                    (value != before).then(|| Command::SetControl(control.name.clone(), value)),
                );
                let button = ui.add_visible(is_changed, egui::Button::new("×").small());
                let button = described(button, &format!("Reset {}", control.name));
                commands.extend(button.clicked().then(|| reset(control)));
                ui.end_row();
            }
        });
        if program.controls.iter().any(|control| is_changed(&control)) {
            ui.horizontal(|ui| {
                let write =
                    ui.button("Write to file").on_hover_text("Make these values the defaults");
                commands.extend(write.clicked().then_some(Command::WriteControls));
                if ui.button("Reset all").clicked() {
                    commands.extend(program.controls.iter().filter(is_changed).map(reset));
                }
            });
        }
    });
}

fn widget(ui: &mut Ui, control: &Control, label: Id, value: &mut [f64]) {
    let responses = match &control.widget {
        Widget::Numbers
            if let (Some(range), Scalar::Float, 2) =
                (&control.range, control.scalar, value.len()) =>
        {
            let mut responses = vec![pad::show(ui, value, range)];
            let field = |value| DragValue::new(value).speed(0.01).max_decimals(3);
            ui.horizontal(|ui| {
                responses.extend(value.iter_mut().map(|value| ui.add(field(value))))
            });
            responses
        }
        Widget::Numbers => value
            .iter_mut()
            .enumerate()
            .map(|(component, value)| number(ui, control, component, value))
            .collect(),
        Widget::Colour => vec![colour(ui, value)],
        Widget::Menu(entries) => vec![menu(ui, entries, &mut value[0])],
        Widget::Button => {
            let button = ui.button("Trigger");
            value[0] = button.clicked().into();
            vec![button]
        }
    };
    responses.into_iter().for_each(|response| _ = response.labelled_by(label));
}

fn menu(ui: &mut Ui, entries: &[(String, f64)], value: &mut f64) -> Response {
    let chosen = entries.iter().find(|(_, entry)| entry == value).map_or("", |(label, _)| label);
    let show = |ui: &mut Ui| {
        entries.iter().for_each(|(label, entry)| _ = ui.selectable_value(value, *entry, label))
    };
    ComboBox::from_id_salt("menu").selected_text(chosen).show_ui(ui, show).response
}

fn number(ui: &mut Ui, control: &Control, component: usize, value: &mut f64) -> Response {
    let decimals = if control.scalar == Scalar::Float { 3 } else { 0 };
    let step = control.step.or((decimals == 0).then_some(1.0));
    match &control.range {
        _ if control.scalar == Scalar::Bool => {
            let mut is_on = *value != 0.0;
            let checkbox = ui.checkbox(&mut is_on, "");
            if checkbox.changed() {
                *value = is_on.into();
            }
            checkbox
        }
        Some([low, high]) => {
            let slider = Slider::new(value, low[component]..=high[component])
                .clamping(SliderClamping::Edits);
            ui.add(slider.step_by(step.unwrap_or(0.0)).max_decimals(decimals))
        }
        None => ui.add(
            DragValue::new(value)
                .speed(step.map_or(0.01, |step| step / 5.0))
                .max_decimals(decimals),
        ),
    }
}

/// A shader's colours are shown as they are, so the picker works in the screen's encoding.
fn colour(ui: &mut Ui, value: &mut [f64]) -> Response {
    let [r, g, b, a] =
        [0, 1, 2, 3].map(|channel| (value.get(channel).unwrap_or(&1.0) * 255.0).round() as u8);
    let (mut opaque, mut clear) = ([r, g, b], [r, g, b, a]);
    let (response, picked) = match value.len() {
        3 => (ui.color_edit_button_srgb(&mut opaque), &opaque[..]),
        _ => (ui.color_edit_button_srgba_unmultiplied(&mut clear), &clear[..]),
    };
    if response.changed() {
        value
            .iter_mut()
            .zip(picked)
            .for_each(|(channel, &byte)| *channel = f64::from(byte) / 255.0);
    }
    response
}
