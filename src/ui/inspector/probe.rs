//! The magnifier, and what is said of the probed pixel as a whole.

use egui::{Color32, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{colour, hint, key, place_in, point_in, tip};
use crate::diagnostic::Location;
use crate::inspect::probe::{Patch, Value};
use crate::inspect::{Findings, Focus, Paint, palette};
use crate::ui::{Command, described, errors, theme};

const CELL: f32 = 9.0;

pub fn canvas(ui: &Ui, canvas: &Response, focus: &mut Focus, findings: &Findings) {
    // The pointer is at the top left of its pixel, which the shader counts as in the row above.
    let place = |pointer| place_in(canvas.rect, pointer + Vec2::splat(0.5 / ui.pixels_per_point()));
    focus.probed = canvas.interact_pointer_pos().map(place).or(focus.probed);
    if let Some(probed) = focus.probed {
        for (radius, ink) in [(6.0, Color32::BLACK), (4.5, Color32::WHITE)] {
            ui.painter().circle_stroke(
                point_in(canvas.rect, probed),
                radius,
                Stroke::new(1.5, ink),
            );
        }
    }
    focus.hover = canvas.hover_pos().map(place);
    if let Some((pointer, patch)) = canvas.hover_pos().zip(findings.patch.as_ref()) {
        tip(ui, pointer, |ui| _ = ui.horizontal(|ui| magnifier(ui, patch)));
    }
}

fn magnifier(ui: &mut Ui, patch: &Patch) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(CELL * Patch::SIDE as f32), Sense::hover());
    let cell = |at: usize| {
        let from_corner = vec2((at % Patch::SIDE) as f32, -1.0 - (at / Patch::SIDE) as f32) * CELL;
        Rect::from_min_size(rect.left_bottom() + from_corner, Vec2::splat(CELL))
    };
    for (at, &value) in patch.colours.iter().enumerate() {
        ui.painter().rect_filled(cell(at), 0, colour(palette::of_value(value, [0.0, 1.0])));
    }
    for (kind, ink) in [(StrokeKind::Outside, Color32::BLACK), (StrokeKind::Inside, Color32::WHITE)]
    {
        ui.painter().rect_stroke(cell(patch.colours.len() / 2), 0, Stroke::new(1.0, ink), kind);
    }
    let channels = patch.centre().into_iter().flat_map(Value::numbers).zip("rgba".chars());
    let mut text: String =
        channels.map(|(level, name)| format!("\n{name} {:?}", level as f32)).collect();
    text.extend(text.is_empty().then_some("\ndiscarded"));
    ui.label(RichText::new(format!("{},{}{text}", patch.pixel[0], patch.pixel[1])).monospace());
}

pub fn summary(ui: &mut Ui, focus: &mut Focus, findings: &Findings, commands: &mut Vec<Command>) {
    ui.horizontal_wrapped(|ui| painted(ui, focus, findings));
    let (Some(trace), Some(text)) = (&findings.trace, &findings.text) else {
        return hint(ui, "Click a pixel to see what each line does there.");
    };
    let value = trace.colour.map_or("is discarded".to_owned(), |colour| format!("= {colour:.3}"));
    ui.label(format!("{},{} {value}", trace.pixel[0], trace.pixel[1]));
    if let Some(site) = &trace.first_fault {
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(theme::ERROR, format!("{} is the first NaN or infinity:", site.name));
            commands.extend(errors::line_link(ui, &Location::new(&text.sources, site.span)));
        });
    }
}

fn painted(ui: &mut Ui, focus: &mut Focus, findings: &Findings) {
    if let Paint::Variable(name, _) = &focus.paint {
        let range = findings
            .range
            .map_or(String::new(), |[low, high]| format!(", from {low:.3} to {high:.3}"));
        ui.colored_label(theme::WARNING, format!("Painting {name}{range}"));
        if described(ui.small_button("×"), "Stop painting").clicked() {
            focus.paint = Paint::Nothing;
        }
        return;
    }
    let mut marks = focus.paint == Paint::Faults;
    ui.checkbox(&mut marks, "Mark NaN and infinity");
    focus.paint = if marks { Paint::Faults } else { Paint::Nothing };
    let Some((faults, size)) = findings.faults.zip(findings.size).filter(|_| marks) else { return };
    let Some(example) = faults.example else { return hint(ui, "None") };
    ui.end_row();
    key(ui, palette::NAN, "NaN");
    key(ui, palette::INFINITY, "infinity");
    if ui.button(format!("Probe one of {}", faults.count)).clicked() {
        focus.probed = Some(
            [0, 1].map(|axis| ((f64::from(example[axis]) + 0.5) / size.to_floats()[axis]) as f32),
        );
    }
}
