//! The table of loops.

use egui::{Grid, RichText, Ui};

use super::hint;
use crate::diagnostic::Location;
use crate::inspect::{Findings, Focus};
use crate::ui::{Command, errors, scroll_area};

pub fn show(
    ui: &mut Ui,
    focus: &mut Focus,
    findings: &Findings,
    height: f32,
    commands: &mut Vec<Command>,
) {
    let Some(text) = findings.text.as_ref().filter(|_| !findings.loops.is_empty()) else {
        return hint(ui, if findings.is_compiling { "" } else { "This pass has no loops." });
    };
    scroll_area(height).show(ui, |ui| {
        let (mean, max) = (findings.iterations.mean, findings.iterations.max);
        ui.label(format!("{mean:.1} iterations for a pixel, and at most {max}"));
        Grid::new("loops").min_col_width(30.0).striped(true).show(ui, |ui| {
            ui.selectable_value(&mut focus.only_loop, None, "All loops");
            ["mean", "max"].into_iter().for_each(|heading| hint(ui, heading));
            ui.end_row();
            for cost in &findings.loops {
                let name: String = cost.site.name.chars().take(16).collect();
                let run = format!(
                    "In one run: {:.1}, and at most {}",
                    cost.per_run.mean, cost.per_run.max
                );
                ui.selectable_value(&mut focus.only_loop, Some(cost.index), name)
                    .on_hover_text(run);
                ui.label(RichText::new(format!("{:.1}", cost.per_pixel.mean)).monospace());
                ui.label(RichText::new(cost.per_pixel.max.to_string()).monospace());
                commands
                    .extend(errors::line_link(ui, &Location::new(&text.sources, cost.site.span)));
                ui.end_row();
            }
        });
    });
}
