//! The panels over the picture. State comes in and commands go out; nothing here knows a window.

mod controls;
mod errors;
mod pad;
mod theme;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::{Align2, Area, Context, Id, Rect, RichText, ScrollArea, Ui, vec2};
use smol_str::SmolStr;

use crate::diagnostic::Report;
use crate::live::Stage;
use crate::source::Position;

pub use theme::apply as apply_theme;

const NOTICE_LASTS: Duration = Duration::from_secs(4);
/// Between a panel and the window's edge, or another panel.
const GAP: f32 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    TogglePause,
    Restart,
    Screenshot,
    TogglePanels,
    Show(PathBuf),
    SetControl(SmolStr, Vec<f64>),
    WriteControls,
    /// Open a place in the user's editor.
    Edit(PathBuf, Position),
}

pub struct Panels {
    /// Errors and notices show either way.
    pub are_visible: bool,
    /// The folder or file that is watched.
    root: PathBuf,
    list_is_open: bool,
    warnings_are_open: bool,
    notice: Option<(String, Instant)>,
}

impl Panels {
    pub fn new(root: PathBuf, are_visible: bool) -> Self {
        Self { are_visible, root, list_is_open: true, warnings_are_open: true, notice: None }
    }

    /// Shows a line of text for a few seconds.
    pub fn notify(&mut self, text: String) {
        self.notice = Some((text, Instant::now() + NOTICE_LASTS));
    }

    /// Whether [`show`](Self::show) would draw anything.
    pub fn is_needed(&self, stage: &Stage) -> bool {
        self.are_visible
            || self.notice.is_some()
            || stage.detail() < 1.0
            || stage.reports.iter().any(Report::is_error)
    }

    pub fn show(&mut self, ctx: &Context, stage: &Stage) -> Vec<Command> {
        let mut commands = Vec::new();
        let mut free = ctx.content_rect().shrink(GAP);
        let has_errors = stage.reports.iter().any(Report::is_error);
        if self.are_visible {
            free.max.y = panel(ctx, "bar", Align2::CENTER_BOTTOM, free, |ui| {
                self.bar(ui, stage, &mut commands)
            })
            .top()
                - GAP;
        }
        if stage.detail() < 1.0 {
            let text = format!(
                "Drawing at {:.0}% resolution to keep up. Pause to see it in full.",
                stage.detail() * 100.0
            );
            free.max.y = panel(ctx, "detail", Align2::CENTER_BOTTOM, free, |ui| {
                _ = ui.label(RichText::new(text).color(theme::WARNING))
            })
            .top()
                - GAP;
        }
        if let Some((text, until)) = &self.notice {
            free.max.y = panel(ctx, "notice", Align2::CENTER_BOTTOM, free, |ui| _ = ui.label(text))
                .top()
                - GAP;
            ctx.request_repaint_after(until.saturating_duration_since(Instant::now()));
            self.notice.take_if(|(_, until)| *until <= Instant::now());
        }
        if self.are_visible && self.list_is_open && stage.shaders().len() > 1 {
            free.min.x = panel(ctx, "list", Align2::LEFT_TOP, free, |ui| {
                self.list(ui, stage, free.height(), &mut commands)
            })
            .right()
                + GAP;
        }
        if let Some(program) = stage
            .program()
            .filter(|program| self.are_visible && !has_errors && !program.controls.is_empty())
        {
            let show = |ui: &mut Ui| {
                controls::show(ui, program, &stage.frame().values, free.height(), &mut commands)
            };
            free.max.x = panel(ctx, "controls", Align2::RIGHT_TOP, free, show).left() - GAP;
        }

        let is_wanted = |report: &&Report| {
            if has_errors { report.is_error() } else { self.are_visible && self.warnings_are_open }
        };
        let reports: Vec<_> = stage.reports.iter().filter(is_wanted).collect();
        if !reports.is_empty() {
            panel(ctx, "reports", Align2::LEFT_TOP, free, |ui| {
                errors::show(ui, &reports, free.size(), &mut commands)
            });
        } else if stage.path.is_none() && self.are_visible {
            let hint = match &stage.listing {
                Some(shaders) if shaders.is_empty() => {
                    format!("Save a .glsl or .wgsl file in {} to see it here.", self.root.display())
                }
                _ => "Compiling…".to_owned(),
            };
            panel(ctx, "hint", Align2::CENTER_CENTER, free, |ui| _ = ui.label(hint));
        }
        commands
    }

    fn bar(&mut self, ui: &mut Ui, stage: &Stage, commands: &mut Vec<Command>) {
        let modifier = if stage.program().is_some_and(|program| program.reads_keyboard()) {
            "Ctrl+"
        } else {
            ""
        };
        ui.horizontal(|ui| {
            if stage.shaders().len() > 1 {
                ui.toggle_value(&mut self.list_is_open, "Shaders");
            }
            let buttons = [
                (
                    if stage.clock.is_paused() { "Play" } else { "Pause" },
                    "Space",
                    Command::TogglePause,
                ),
                ("Restart", "R", Command::Restart),
                ("Screenshot", "S", Command::Screenshot),
                ("Hide", "H", Command::TogglePanels),
            ];
            for (label, key, command) in buttons {
                let button = egui::Button::new(label).min_size(vec2(48.0, 0.0));
                commands.extend(
                    ui.add(button)
                        .on_hover_text(format!("{modifier}{key}"))
                        .clicked()
                        .then_some(command),
                );
            }
            let rate = if stage.is_animating() {
                format!("{:4.0} fps", stage.clock.rate())
            } else {
                "   still".to_owned()
            };
            let figures = format!("{:7.2} s {rate}  {}", stage.clock.time(), stage.frame().size);
            ui.label(RichText::new(figures).monospace().color(theme::DIM));
            match stage.reports.iter().filter(|report| !report.is_error()).count() {
                0 => {}
                count => {
                    let label = format!("{count} warning{}", if count == 1 { "" } else { "s" });
                    ui.toggle_value(
                        &mut self.warnings_are_open,
                        RichText::new(label).color(theme::WARNING),
                    );
                }
            }
        });
    }

    fn list(&self, ui: &mut Ui, stage: &Stage, height: f32, commands: &mut Vec<Command>) {
        ui.set_width(150.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        let row_height = ui.spacing().interact_size.y;
        scroll_area(height).show_rows(ui, row_height, stage.shaders().len(), |ui, rows| {
            ui.with_layout(egui::Layout::top_down_justified(egui::Align::LEFT), |ui| {
                for path in &stage.shaders()[rows] {
                    let name = path.strip_prefix(&self.root).unwrap_or(path);
                    let row = ui.selectable_label(
                        stage.path.as_deref() == Some(path.as_path()),
                        name.display().to_string(),
                    );
                    commands.extend(row.clicked().then(|| Command::Show(path.clone())));
                }
            });
        });
    }
}

/// Draws a floating panel at one side of `within`, and returns where it is.
fn panel(
    ctx: &Context,
    name: &str,
    align: Align2,
    within: Rect,
    contents: impl FnOnce(&mut Ui),
) -> Rect {
    let area = Area::new(Id::unique(name))
        .pivot(align)
        .fixed_pos(align.pos_in_rect(&within))
        .fade_in(false);
    let shown = area.show(ctx, |ui| {
        // An area is measured unseen at first. Laying it out again at once spares a frame.
        if ui.is_sizing_pass() {
            ctx.request_discard("a panel is new");
        }
        ui.set_max_width(within.width());
        theme::PANEL.show(ui, contents);
    });
    shown.response.rect
}

/// Gives a button a fuller name than it shows, for the pointer and for screen readers.
fn described(button: egui::Response, text: &str) -> egui::Response {
    button.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, button.enabled(), text));
    button.on_hover_text(text)
}

/// Scrolls once its panel would be higher than `height`.
fn scroll_area(height: f32) -> ScrollArea {
    let height = (height - theme::PANEL.total_margin().sum().y).max(0.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height)
}
