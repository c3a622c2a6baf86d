//! The source, with each line's values below it.

use egui::{
    Label, Rect, RichText, Sense, Stroke, TextEdit, TextWrapMode, Ui, pos2, remap_clamp, vec2,
};

use crate::inspect::probe::{Series, Trace, Value};
use crate::inspect::{Findings, Focus, Paint};
use crate::source::{SourceFile, Sources};
use crate::ui::{scroll_area, theme};

const ROW: f32 = 16.0;
const PLOT_WIDTH: f32 = 64.0;

enum Row<'a> {
    File(&'a SourceFile),
    Line { number: usize, text: &'a str, has_values: bool },
    Values(&'a Series),
}

#[derive(Default)]
pub struct Listing {
    query: String,
    has_been_shown: bool,
}

impl Listing {
    pub fn show(&mut self, ui: &mut Ui, focus: &mut Focus, findings: &Findings, height: f32) {
        let (Some(trace), Some(text)) = (&findings.trace, &findings.text) else { return };
        let search = TextEdit::singleline(&mut self.query).hint_text("Find a variable");
        let search = ui.add(search.desired_width(f32::INFINITY));
        ui.ctx().accesskit_node_builder(search.id, |node| node.set_label("Find a variable"));
        let rows = rows(trace, &text.sources, self.query.trim());
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = ROW;
        ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);

        let mut area = scroll_area(height - search.rect.height() - 4.0).auto_shrink([false, true]);
        // Shaders end with their entry point, which is the place to start reading.
        if !std::mem::replace(&mut self.has_been_shown, true) {
            area = area.vertical_scroll_offset((rows.len() as f32 * ROW - height / 2.0).max(0.0));
        }
        area.show_rows(ui, ROW, rows.len(), |ui, range| {
            for row in &rows[range] {
                ui.horizontal(|ui| match *row {
                    Row::File(file) => _ = ui.label(RichText::new(file.title()).color(theme::LINK)),
                    Row::Line { number, text, has_values } => {
                        let ink =
                            if has_values { theme::TEXT } else { theme::DIM.gamma_multiply(0.7) };
                        ui.label(
                            RichText::new(format!("{number:3} {}", text.replace('\t', "  ")))
                                .monospace()
                                .color(ink),
                        );
                    }
                    Row::Values(series) => values(ui, series, focus, findings),
                });
            }
        });
    }
}

/// Every line of each file that has values, or with a query only the lines of those names.
fn rows<'a>(trace: &'a Trace, sources: &'a Sources, query: &str) -> Vec<Row<'a>> {
    let found: Vec<_> =
        trace.series.iter().filter(|series| series.site.name.starts_with(query)).collect();
    let mut rows = Vec::new();
    for in_file in found.chunk_by(|a, b| a.site.span.file == b.site.span.file) {
        let (file, mut series) = (&sources[in_file[0].site.span.file], in_file.iter().peekable());
        rows.push(Row::File(file));
        for (number, line) in (1..).map_while(|number| Some((number, file.line(number)?))) {
            let is_here = |series: &&&Series| series.site.span.range().start <= line.end;
            let has_values = series.peek().is_some_and(is_here);
            let text = &file.text()[line.clone()];
            rows.extend((has_values || query.is_empty()).then_some(Row::Line {
                number,
                text,
                has_values,
            }));
            rows.extend(
                std::iter::from_fn(|| series.next_if(is_here)).map(|series| Row::Values(series)),
            );
        }
    }
    rows
}

fn values(ui: &mut Ui, series: &Series, focus: &mut Focus, findings: &Findings) {
    ui.add_space(22.0);
    let pointed = (series.count > 1).then(|| plot(ui, &series.first)).flatten();
    let (value, turn) = match pointed {
        Some(at) => (series.first[at], format!("  #{} of {}", at + 1, series.count)),
        None if series.count > 1 => (series.last, format!("  last of {}", series.count)),
        None => (series.last, String::new()),
    };
    let paint =
        findings.sites.get(series.index).map(|_| Paint::of_site(&findings.sites, series.index));
    let ink = match paint.as_ref() == Some(&focus.paint) {
        _ if !value.is_finite() => theme::ERROR,
        true => theme::WARNING,
        false => theme::HELP,
    };
    let text =
        RichText::new(format!("{} = {value:.4}{turn}", series.site.name)).monospace().color(ink);
    let label =
        Label::new(text).sense(Sense::click()).selectable(false).show_tooltip_when_elided(false);
    if ui.add(label).on_hover_text(format!("{value}\nClick to paint it over the picture")).clicked()
    {
        focus.paint = paint.filter(|paint| *paint != focus.paint).unwrap_or_default();
    }
}

/// A line for each component. Returns the index of the value under the pointer.
fn plot(ui: &mut Ui, values: &[Value]) -> Option<usize> {
    let (rect, response) = ui.allocate_exact_size(vec2(PLOT_WIDTH, ROW - 3.0), Sense::hover());
    ui.painter().rect_filled(rect, 2, theme::CODE_BACKGROUND);
    let numbers =
        values.iter().flat_map(|value| value.numbers()).filter(|number| number.is_finite());
    let (low, high) = (numbers.clone().fold(f64::MAX, f64::min), numbers.fold(f64::MIN, f64::max));
    let x = |at: usize| rect.left() + rect.width() * (at as f32 + 0.5) / values.len() as f32;
    let y = |number| {
        rect.bottom()
            - 1.0
            - (rect.height() - 2.0) * ((number - low) / (high - low).max(1e-30)) as f32
    };
    let inks: &[_] = match values[0].numbers().len() {
        1 => &[theme::TEXT],
        _ => &[theme::ERROR, theme::HELP, theme::LINK, theme::DIM],
    };
    for (component, &ink) in inks.iter().enumerate() {
        let numbers = values
            .iter()
            .enumerate()
            .filter_map(|(at, it)| Some((at, it.numbers().nth(component)?)));
        let points =
            numbers.filter(|(_, number)| number.is_finite()).map(|(at, it)| pos2(x(at), y(it)));
        ui.painter().line(points.collect(), Stroke::new(1.0, ink));
    }
    let at = remap_clamp(response.hover_pos()?.x, rect.x_range(), 0.0..=values.len() as f32 - 0.01)
        as usize;
    ui.painter().rect_filled(
        Rect::from_x_y_ranges(x(at) - 0.5..=x(at) + 0.5, rect.y_range()),
        0,
        theme::WARNING,
    );
    Some(at)
}
