//! The panels over the picture. State comes in and commands go out; nothing here knows a window.

mod bar;
mod controls;
mod errors;
mod inspector;
mod list;
mod pad;
mod playback;
mod shortcuts;
mod theme;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Align2, Area, Context, Id, Rect, RichText, ScrollArea, Ui};
use smol_str::SmolStr;

use crate::diagnostic::Report;
use crate::gallery::Gallery;
use crate::inspect::{Findings, Focus};
use crate::live::{Pace, Stage};
use crate::preprocess::Language;
use crate::source::Position;

use bar::Bar;
use inspector::Inspector;
use list::List;

pub use playback::View;
pub use shortcuts::SHORTCUTS;
pub use theme::apply as apply_theme;

const NOTICE_LASTS: Duration = Duration::from_secs(4);
/// Between a panel and the window's edge, or another panel.
const GAP: f32 = 8.0;
/// With less on either side, a panel is left out.
const LEAST_ROOM: f32 = 24.0;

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
    ResetDevice,
    Toggle(Side),
    Screenshot,
    ToggleRecording,
    TogglePanels,
    Show(PathBuf),
    Pin(bool),
    CopyExample(PathBuf),
    /// Start a shader from the template of this name.
    New(&'static str, Language),
    SetControl(SmolStr, Vec<f64>),
    WriteControls,
    /// Open a place in the user's editor.
    Edit(PathBuf, Position),
}

/// What is at the right. These share one place, since a small window has no room for two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Controls,
    Inspector,
    Playback,
    Help,
}

/// What the panels show. The last two are made only once they are wanted.
#[derive(Clone, Copy)]
pub struct State<'a> {
    pub stage: &'a Stage,
    pub gallery: Option<&'a Gallery>,
    pub findings: Option<&'a Findings>,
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
    inspector: Inspector,
    notice: Option<(String, Instant)>,
}

/// The panels that can be closed.
struct Opened {
    /// `None` until the user chooses.
    list: Option<bool>,
    warnings: bool,
    side: Side,
}

impl Opened {
    fn has_list(&self, stage: &Stage) -> bool {
        self.list.unwrap_or(
            stage.listing.as_ref().is_some_and(|it| it.len() != 1) && self.side != Side::Inspector,
        )
    }
}

impl Panels {
    pub fn new(root: PathBuf, are_visible: bool) -> Self {
        let opened = Opened { list: None, warnings: true, side: Side::Controls };
        Self {
            are_visible,
            root,
            view: View::default(),
            opened,
            bar: Bar::default(),
            list: List::default(),
            inspector: Inspector::default(),
            notice: None,
        }
    }

    pub fn toggle(&mut self, side: Side) {
        self.opened.side = if self.shows(side) { Side::Controls } else { side };
    }

    /// The list of keys and the inspector can be opened while the other panels are hidden.
    pub fn shows(&self, side: Side) -> bool {
        self.opened.side == side
            && (self.are_visible || matches!(side, Side::Help | Side::Inspector))
    }

    pub fn toggle_all(&mut self) {
        self.are_visible =
            !self.are_visible && !self.shows(Side::Help) && !self.shows(Side::Inspector);
        if !self.are_visible {
            self.opened.side = Side::Controls;
        }
    }

    /// Textures do not outlast the device that they were on.
    pub fn forget_device(&mut self) {
        self.list.textures.clear();
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn shows_list(&self, stage: &Stage) -> bool {
        self.are_visible && self.opened.has_list(stage)
    }

    /// The shaders that the list last showed.
    pub fn in_view(&self) -> &[PathBuf] {
        &self.list.in_view
    }

    /// What is being inspected, if anything is.
    pub fn focus(&self) -> Option<&Focus> {
        self.shows(Side::Inspector).then_some(&self.inspector.focus)
    }

    pub fn take_pointer(&self) -> bool {
        self.shows(Side::Inspector) && self.inspector.takes_pointer()
    }

    /// Shows a line of text for a few seconds.
    pub fn notify(&mut self, text: String) {
        self.notice = Some((text, Instant::now() + NOTICE_LASTS));
    }

    /// Whether [`show`](Self::show) would draw anything.
    pub fn is_needed(&self, stage: &Stage) -> bool {
        self.are_visible
            || self.shows(self.opened.side)
            || self.notice.is_some()
            || stage.is_recording()
            || stage.detail() < 1.0
            || stage.reports.iter().any(Report::is_error)
    }

    pub fn show(&mut self, ctx: &Context, state: State) -> Vec<Command> {
        let (State { stage, gallery, findings }, mut commands) = (state, Vec::new());
        findings
            .filter(|_| self.shows(Side::Inspector))
            .inspect(|it| self.inspector.canvas(ctx, it));
        let mut free = ctx.content_rect().shrink(GAP);
        let has_errors = stage.reports.iter().any(Report::is_error);
        if self.are_visible {
            free.max.y = panel(ctx, "bar", Align2::CENTER_BOTTOM, free, |ui| {
                self.bar.show(ui, stage, &mut self.opened, &mut commands)
            })
            .top()
                - GAP;
        }
        if stage.is_recording() {
            let stop = |ui: &mut Ui| {
                let button = ui.button(RichText::new("Stop recording").color(theme::ERROR));
                commands.extend(button.clicked().then_some(Command::ToggleRecording));
            };
            free.max.y = panel(ctx, "recording", Align2::CENTER_BOTTOM, free, stop).top() - GAP;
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
        self.list.in_view.clear();
        if self.shows_list(stage) {
            free.min.x = panel(ctx, "list", Align2::LEFT_TOP, free, |ui| {
                self.list.show(ui, stage, (&self.root, gallery), free.height(), &mut commands)
            })
            .right()
                + GAP;
        }
        if let Some(taken) = self.side(ctx, state, free, &mut commands) {
            match taken.left() - free.left() < free.right() - taken.right() {
                true => free.min.x = taken.right() + GAP,
                false => free.max.x = taken.left() - GAP,
            }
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

    fn side(
        &mut self,
        ctx: &Context,
        state: State,
        free: Rect,
        commands: &mut Vec<Command>,
    ) -> Option<Rect> {
        let (stage, height) = (state.stage, free.height());
        // Errors need the room.
        let program = stage.program().filter(|_| !stage.reports.iter().any(Report::is_error));
        Some(match Some(self.opened.side).filter(|&side| self.shows(side))? {
            Side::Help => panel(ctx, "help", Align2::RIGHT_BOTTOM, free, |ui| {
                shortcuts::show(ui, stage, height)
            }),
            Side::Playback => panel(ctx, "playback", Align2::RIGHT_BOTTOM, free, |ui| {
                playback::show(ui, stage, self.view, height, commands)
            }),
            Side::Inspector => {
                let (program, findings) = program.zip(state.findings)?;
                let corner =
                    if self.inspector.is_at_left { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
                panel(ctx, "inspector", corner, free, |ui| {
                    self.inspector.show(ui, program, findings, free.size(), commands)
                })
            }
            Side::Controls => {
                let program = program.filter(|program| !program.controls.is_empty())?;
                panel(ctx, "controls", Align2::RIGHT_TOP, free, |ui| {
                    controls::show(ui, program, &stage.frame().values, height, commands)
                })
            }
        })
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
    if within.size().min_elem() < LEAST_ROOM {
        return Rect::from_pos(align.pos_in_rect(&within));
    }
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
