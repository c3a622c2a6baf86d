//! The overlay that lists errors and warnings.

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, FontId, Frame, Margin, RichText, Stroke, Ui, Vec2};

use super::{Command, scroll_area, theme};
use crate::diagnostic::{Excerpt, Location, Report};

const WIDEST: f32 = 760.0;

pub fn show(ui: &mut Ui, reports: &[&Report], room: Vec2, commands: &mut Vec<Command>) {
    let width = (room.x.min(WIDEST) - theme::PANEL.total_margin().sum().x).max(0.0);
    ui.set_width(width);
    scroll_area(room.y).show(ui, |ui| {
        for (index, report) in reports.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            if report.is_error() { error(ui, report, commands) } else { warning(ui, report) }
        }
    });
}

fn error(ui: &mut Ui, report: &Report, commands: &mut Vec<Command>) {
    ui.label(sentence("error: ", theme::ERROR, &report.message, 15.0));
    commands.extend(place(ui, &report.location, theme::ERROR));
    for note in &report.notes {
        ui.label(sentence("note: ", theme::DIM, &note.message, 13.0));
        if let Some(location) = &note.location {
            commands.extend(place(ui, location, theme::LINK));
        }
    }
    help(ui, report);
}

/// A warning lies over a working picture, so it is brief.
fn warning(ui: &mut Ui, report: &Report) {
    ui.label(sentence("warning: ", theme::WARNING, &report.message, 13.0))
        .on_hover_text(report.location.to_string());
    help(ui, report);
}

fn help(ui: &mut Ui, report: &Report) {
    if let Some(help) = &report.help {
        ui.label(sentence("help: ", theme::HELP, help, 13.0));
    }
}

/// A coloured label and then `text`, with what it has in backticks set as code.
fn sentence(label: &str, colour: Color32, text: &str, size: f32) -> LayoutJob {
    let format = |font, colour| TextFormat {
        valign: egui::Align::Center,
        ..TextFormat::simple(font, colour)
    };
    let mut job = LayoutJob::default();
    job.append(label, 0.0, format(FontId::proportional(size), colour));
    for (part, is_code) in text.split('`').zip([false, true].into_iter().cycle()) {
        job.append(
            part,
            0.0,
            if is_code {
                format(FontId::monospace(size - 1.0), Color32::WHITE)
            } else {
                format(FontId::proportional(size), theme::TEXT)
            },
        );
    }
    job
}

fn place(ui: &mut Ui, location: &Location, colour: Color32) -> Option<Command> {
    let tab = location.tab.as_ref().map_or(String::new(), |tab| format!("  ({tab} tab)"));
    let link = ui.link(RichText::new(format!("{location}{tab}")).monospace().color(theme::LINK));
    if !location.excerpt.text.trim().is_empty() {
        Frame::NONE
            .fill(theme::CODE_BACKGROUND)
            .corner_radius(4)
            .inner_margin(Margin::symmetric(8, 5))
            .show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(underlined(&location.excerpt, colour));
            });
    }
    edit_on_click(link, location)
}

/// A link that gives only the file's name and the line.
pub fn line_link(ui: &mut Ui, location: &Location) -> Option<Command> {
    let name = location.line_name();
    let name = name.rsplit(std::path::is_separator).next().unwrap_or_default();
    edit_on_click(ui.link(RichText::new(name).color(theme::LINK)), location)
}

fn edit_on_click(link: egui::Response, location: &Location) -> Option<Command> {
    let is_clicked = link.on_hover_text("Open in your editor").clicked();
    is_clicked.then(|| Command::Edit(location.path.clone().into(), location.position))
}

fn underlined(Excerpt { line, text, underline, .. }: &Excerpt, colour: Color32) -> LayoutJob {
    let format = |colour| TextFormat::simple(FontId::monospace(13.0), colour);
    let marked = TextFormat {
        underline: Stroke::new(2.0, colour),
        background: colour.gamma_multiply(0.22),
        ..format(Color32::WHITE)
    };
    let mut job = LayoutJob::default();
    job.append(&format!("{line}  "), 0.0, format(theme::DIM));
    job.append(text[..underline.start].trim_start(), 0.0, format(theme::TEXT));
    // Where something is missing, the gap is what is underlined.
    job.append(if underline.is_empty() { "\u{a0}" } else { &text[underline.clone()] }, 0.0, marked);
    job.append(&text[underline.end..], 0.0, format(theme::TEXT));
    job
}
