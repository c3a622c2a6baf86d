//! Choosing a field, and moving its cross-section.

use egui::{Color32, ComboBox, DragValue, Response, RichText, Stroke, Ui, Vec2, vec2};

use super::{hint, key, place_in, point_in, tip};
use crate::compile::FieldFunction;
use crate::inspect::slice::{self, Axis, Plane};
use crate::inspect::{Findings, Focus};
use crate::ui::theme;

/// Between arrows, in points.
const ARROW_GAP: f32 = 32.0;

pub fn canvas(ui: &Ui, canvas: &Response, focus: &mut Focus, findings: &Findings) {
    let Some((function, slice, _)) = &findings.slice else { return };
    let (rect, plane) = (canvas.rect, &mut focus.plane);
    let in_heights = |shift: Vec2| [shift.x / rect.height(), -shift.y / rect.height()];
    plane.centre = plane.point(in_heights(-canvas.drag_delta()));
    if let Some(pointer) = canvas.hover_pos() {
        // The point under the pointer stays there.
        let zoom = (-ui.input(|it| it.smooth_scroll_delta.y) / 300.0).exp();
        let height = (plane.height * zoom).clamp(1e-3, 1e5);
        plane.centre =
            plane.point(in_heights((pointer - rect.center()) * (1.0 - height / plane.height)));
        plane.height = height;

        let here = slice.at(place_in(rect, pointer));
        let point = &here.point[..function.dimensions];
        let text = format!("at    {point:.3?}\nvalue {:.4}\nslope {:.3}", here.value, here.slope());
        tip(ui, pointer, |ui| _ = ui.label(RichText::new(text).monospace()));
    }

    let counts = (rect.size() / ARROW_GAP).ceil();
    let places =
        (0..(counts.x * counts.y) as u32).map(|at| [at % counts.x as u32, at / counts.x as u32]);
    for [x, y] in places.filter(|_| focus.shows_gradient) {
        let place = [(x as f32 + 0.5) / counts.x, (y as f32 + 0.5) / counts.y];
        let here = slice.at(place);
        // One that points through the plane is short.
        let arrow = vec2(here.gradient[0], -here.gradient[1]) / here.slope() * (0.5 * ARROW_GAP);
        if arrow.is_finite() {
            let stroke = Stroke::new(1.0, Color32::from_white_alpha(190));
            ui.painter().arrow(point_in(rect, place) - arrow / 2.0, arrow, stroke);
        }
    }
}

pub fn show(ui: &mut Ui, focus: &mut Focus, findings: &Findings) {
    let chosen = findings.slice.as_ref().map(|(function, ..)| function);
    let Some(mut function) =
        focus.function.clone().or(chosen.cloned()).filter(|_| !findings.functions.is_empty())
    else {
        return hint(ui, "No function of this pass takes just a vec2 or a vec3.");
    };
    function = chosen
        .filter(|_| !findings.is_compiling && findings.problem.is_none())
        .cloned()
        .unwrap_or(function);
    let before = function.clone();
    ui.horizontal(|ui| choose(ui, &mut function, findings));
    if function != before {
        focus.function = Some(function);
    }

    let plane = &mut focus.plane;
    ui.horizontal(|ui| {
        if before.dimensions == 2 {
            plane.axis = Axis::Z;
        } else {
            ui.label("Cut at");
            for (axis, name) in [(Axis::X, "x"), (Axis::Y, "y"), (Axis::Z, "z")] {
                ui.selectable_value(&mut plane.axis, axis, name);
            }
            let (label, speed) = (ui.label("=").id, plane.height / 400.0);
            ui.add(
                DragValue::new(&mut plane.centre[plane.axis as usize]).speed(speed).max_decimals(3),
            )
            .labelled_by(label);
        }
        if ui.button("Reset view").clicked() {
            *plane = Plane { axis: plane.axis, ..Plane::default() };
        }
    });
    ui.horizontal(|ui| {
        ui.checkbox(&mut focus.shows_gradient, "Gradient");
        let steep = findings.slice.as_ref().map_or(0.0, |(.., steep)| steep * 100.0);
        ui.checkbox(&mut plane.marks_steep, format!("Slope above 1: {steep:.1}%"));
    });
    ui.horizontal(|ui| {
        key(ui, slice::INSIDE, "inside");
        key(ui, slice::OUTSIDE, "outside");
        key(ui, slice::STEEP, "too steep");
    });
    hint(ui, &format!("Lines are {} apart. Drag to move, scroll to zoom.", plane.spacing()));
}

fn choose(ui: &mut Ui, function: &mut FieldFunction, findings: &Findings) {
    let title = |function: &FieldFunction| format!("{}(vec{})", function.name, function.dimensions);
    let label = ui.label("Function").id;
    let menu =
        ComboBox::from_id_salt("function").selected_text(title(function)).show_ui(ui, |ui| {
            for candidate in &findings.functions {
                let name = RichText::new(title(&candidate.function))
                    .color(if candidate.is_likely { theme::TEXT } else { theme::DIM });
                ui.selectable_value(function, candidate.function.clone(), name);
            }
        });
    menu.response.labelled_by(label);
    let is_chosen =
        |it: &FieldFunction| (&it.name, it.dimensions) == (&function.name, function.dimensions);
    let found = findings.functions.iter().find(|it| is_chosen(&it.function));
    for part in ["x", "y", "z", "w"].into_iter().take(found.map_or(0, |it| it.components)) {
        if ui.selectable_label(function.member.as_deref().unwrap_or("x") == part, part).clicked() {
            function.member = Some(part.into());
        }
    }
}
