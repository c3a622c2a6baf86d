//! The panel that looks inside a shader, and what it lays over the picture.

mod cost;
mod field;
mod listing;
mod probe;

use egui::{
    Area, Color32, ComboBox, Context, Id, Order, Pos2, Rect, RichText, Sense, Ui, Vec2, pos2, vec2,
};

use super::{Command, described, theme};
use crate::inspect::palette::Rgb;
use crate::inspect::{Findings, Focus, Tool};
use crate::program::Program;

#[derive(Default)]
pub struct Inspector {
    pub focus: Focus,
    pub is_at_left: bool,
    listing: listing::Listing,
}

impl Inspector {
    /// Whether the pointer over the picture is the inspector's and not the shader's.
    pub fn takes_pointer(&self) -> bool {
        self.focus.tool != Tool::Cost && self.focus.input.is_none()
    }

    /// Goes under all panels.
    pub fn canvas(&mut self, ctx: &Context, findings: &Findings) {
        self.focus.hover = None;
        if !self.takes_pointer() {
            return;
        }
        let whole = ctx.content_rect();
        Area::new(Id::unique("canvas")).order(Order::Background).fixed_pos(whole.min).show(
            ctx,
            |ui| {
                let canvas = ui.allocate_rect(whole, Sense::click_and_drag());
                canvas
                    .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, "Picture"));
                match self.focus.tool {
                    Tool::Probe => probe::canvas(ui, &canvas, &mut self.focus, findings),
                    _ => field::canvas(ui, &canvas, &mut self.focus, findings),
                }
            },
        );
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        program: &Program,
        findings: &Findings,
        room: Vec2,
        commands: &mut Vec<Command>,
    ) {
        let (focus, start) = (&mut self.focus, ui.cursor().top());
        let widest =
            if focus.tool == Tool::Probe && focus.probed.is_some() { 520.0 } else { 270.0 };
        ui.set_width((room.x * 0.42).clamp(270.0, widest));
        let mut tabs = [(Tool::Probe, "Probe"), (Tool::Cost, "Cost"), (Tool::Field, "Field")];
        // They start at the window's edge, so they stay under the pointer as the width changes.
        let from_edge = if self.is_at_left {
            egui::Layout::left_to_right(egui::Align::Center)
        } else {
            tabs.reverse();
            egui::Layout::right_to_left(egui::Align::Center)
        };
        let row = egui::vec2(ui.available_width(), ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(row, from_edge, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (tool, name) in tabs {
                if ui.selectable_value(&mut focus.tool, tool, name).clicked() {
                    focus.input = None;
                }
            }
            subject_menu(ui, program, focus);
            let arrow = ui.small_button(if self.is_at_left { ">" } else { "<" });
            self.is_at_left ^= described(arrow, "Move to the other side").clicked();
        });
        ui.separator();
        if let Some(problem) = &findings.problem {
            ui.colored_label(theme::ERROR, problem);
        }
        let height = |ui: &Ui| room.y - (ui.cursor().top() - start);
        match focus.tool {
            _ if focus.input.is_some() => hint(ui, "Drop a picture on the window to put it here."),
            Tool::Probe => {
                probe::summary(ui, focus, findings, commands);
                self.listing.show(ui, focus, findings, height(ui));
            }
            Tool::Cost => cost::show(ui, focus, findings, height(ui), commands),
            Tool::Field => field::show(ui, focus, findings),
        }
        if findings.is_compiling {
            hint(ui, "Compiling…");
        }
    }
}

/// Each pass, the last first, and below each the textures that it reads.
fn subject_menu(ui: &mut Ui, program: &Program, focus: &mut Focus) {
    if program.passes.len() == 1 && program.reads().next().is_none() {
        return;
    }
    let chosen = focus
        .input
        .as_ref()
        .map_or_else(|| program.pass_name(focus.pass_in(program)), ToString::to_string);
    let menu = ComboBox::from_id_salt("subject")
        .selected_text(chosen)
        .width(90.0)
        .truncate()
        .show_ui(ui, |ui| {
            let mut subject = (focus.pass, focus.input.clone());
            for (back, (index, pass)) in program.passes.iter().enumerate().rev().enumerate() {
                ui.selectable_value(&mut subject, (back, None), program.pass_name(index));
                for input in pass.reads() {
                    let name = RichText::new(format!("    {}", input.name)).color(theme::DIM);
                    ui.selectable_value(&mut subject, (back, Some(input.name.clone())), name);
                }
            }
            if subject.0 != focus.pass {
                (focus.paint, focus.only_loop) = Default::default();
            }
            (focus.pass, focus.input) = subject;
        });
    ui.ctx().accesskit_node_builder(menu.response.id, |node| node.set_label("Pass or input"));
}

fn hint(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).color(theme::DIM));
}

fn colour([r, g, b]: Rgb) -> Color32 {
    Color32::from_rgb(r, g, b)
}

/// A square of a view's colour, and what it means.
fn key(ui: &mut Ui, rgb: Rgb, meaning: &str) {
    let (rect, _) = ui.allocate_exact_size(vec2(9.0, 9.0), Sense::hover());
    ui.painter().rect_filled(rect, 2, colour(rgb));
    hint(ui, meaning);
}

/// From 0 to 1, from the bottom left.
fn place_in(rect: Rect, point: Pos2) -> [f32; 2] {
    [(point.x - rect.left()) / rect.width(), (rect.bottom() - point.y) / rect.height()]
        .map(|it| it.clamp(0.0, 1.0))
}

fn point_in(rect: Rect, [x, y]: [f32; 2]) -> Pos2 {
    pos2(rect.left() + x * rect.width(), rect.bottom() - y * rect.height())
}

/// A panel beside the pointer.
fn tip(ui: &Ui, pointer: Pos2, contents: impl FnOnce(&mut Ui)) {
    let is_low = pointer.y > ui.ctx().content_rect().center().y;
    let (pivot, down) =
        if is_low { (egui::Align2::LEFT_BOTTOM, -14.0) } else { (egui::Align2::LEFT_TOP, 14.0) };
    let area =
        Area::new(Id::unique("tip")).order(Order::Tooltip).interactable(false).fade_in(false);
    area.pivot(pivot).fixed_pos(pointer + vec2(14.0, down)).show(ui.ctx(), |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        theme::PANEL.show(ui, contents)
    });
}
