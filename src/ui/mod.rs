//! The panels over the picture. State comes in and commands go out; nothing here knows a window.

mod bar;
mod controls;
mod errors;
mod list;
mod pad;
mod playback;
mod shortcuts;
mod theme;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::{Align2, Area, Context, Id, Rect, RichText, ScrollArea, Ui};
use smol_str::SmolStr;

use crate::diagnostic::Report;
use crate::live::{Pace, Stage};
use crate::source::Position;

use bar::Bar;
use list::List;

pub use playback::View;
pub use shortcuts::SHORTCUTS;
pub use theme::apply as apply_theme;

const NOTICE_LASTS: Duration = Duration::from_secs(4);
/// Between a panel and the window's edge, or another panel.
const GAP: f32 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    TogglePause,
    Step,
    Restart,
    Seek(f64),
    SetPace(Pace),
    SetView(View),
    ToggleFullScreen,
    ResetCamera,
    ToggleHelp,
    Screenshot,
    TogglePanels,
    Show(PathBuf),
    Pin(bool),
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
    pub view: View,
    opened: Opened,
    bar: Bar,
    list: List,
    notice: Option<(String, Instant)>,
}

/// The panels that can be closed.
struct Opened {
    list: bool,
    warnings: bool,
    playback: bool,
    help: bool,
}

impl Panels {
    pub fn new(root: PathBuf, are_visible: bool) -> Self {
        let opened = Opened { list: true, warnings: true, playback: false, help: false };
        Self {
            are_visible,
            root,
            view: View::default(),
            opened,
            bar: Bar::default(),
            list: List::default(),
            notice: None,
        }
    }

    pub fn toggle_help(&mut self) {
        self.opened.help ^= true;
    }

    pub fn show_pass_times(&self) -> bool {
        self.are_visible && self.opened.playback && !self.opened.help
    }

    /// Shows a line of text for a few seconds.
    pub fn notify(&mut self, text: String) {
        self.notice = Some((text, Instant::now() + NOTICE_LASTS));
    }

    /// Whether [`show`](Self::show) would draw anything.
    pub fn is_needed(&self, stage: &Stage) -> bool {
        self.are_visible
            || self.opened.help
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
                self.bar.show(ui, stage, &mut self.opened, &mut commands)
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
        if self.are_visible && self.opened.list && stage.shaders().len() > 1 {
            free.min.x = panel(ctx, "list", Align2::LEFT_TOP, free, |ui| {
                self.list.show(ui, stage, &self.root, free.height(), &mut commands)
            })
            .right()
                + GAP;
        }
        // These share one place, since a small window has no room for two.
        if self.opened.help {
            let show = |ui: &mut Ui| shortcuts::show(ui, stage, free.height());
            free.max.x = panel(ctx, "help", Align2::RIGHT_BOTTOM, free, show).left() - GAP;
        } else if self.show_pass_times() {
            let show =
                |ui: &mut Ui| playback::show(ui, stage, self.view, free.height(), &mut commands);
            free.max.x = panel(ctx, "playback", Align2::RIGHT_BOTTOM, free, show).left() - GAP;
        } else if let Some(program) = stage
            .program()
            .filter(|program| self.are_visible && !has_errors && !program.controls.is_empty())
        {
            let show = |ui: &mut Ui| {
                controls::show(ui, program, &stage.frame().values, free.height(), &mut commands)
            };
            free.max.x = panel(ctx, "controls", Align2::RIGHT_TOP, free, show).left() - GAP;
        }

        let is_wanted = |report: &&Report| {
            if has_errors { report.is_error() } else { self.are_visible && self.opened.warnings }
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
