//! `fraglab probe`.

use std::fmt::Write;

use serde_json::{Value as Json, json};

use super::args::{Format, Probe};
use super::{Failure, inspector, print};
use crate::compile::Site;
use crate::diagnostic::Location;
use crate::dialect::Scalar;
use crate::inspect::probe::{Series, Trace, Value};
use crate::source::Sources;

/// Without `--line`, a longer series is cut to this many values and its last.
const BRIEF: usize = 8;

pub fn run(
    Probe { file, pixel, line, pass, format, moment, reading }: Probe,
) -> Result<(), Failure> {
    let mut inspector = inspector(&file, reading.into(), &moment)?;
    let pass = inspector.pass(pass.as_deref())?;
    let within =
        line.map(|(file, line)| inspector.line(pass, file.as_deref(), line)).transpose()?;
    let trace = inspector.probe(pass, pixel, within)?;
    let (sources, name) = (&inspector.program().text.sources, inspector.program().pass_name(pass));
    print(&match format {
        Format::Text => text(&trace, &name, sources, within.is_none()),
        Format::Json => serde_json::to_string_pretty(&to_json(&trace, &name, sources))?,
    })
}

/// The series of each line, with the place of its first.
fn lines<'a>(
    trace: &'a Trace,
    sources: &'a Sources,
) -> impl Iterator<Item = (Location, &'a [Series])> {
    let line = |it: &Series| sources.line_of(it.site.span);
    let lines = trace.series.chunk_by(move |a, b| line(a) == line(b));
    lines.map(|series| (Location::new(sources, series[0].site.span), series))
}

fn text(trace: &Trace, pass: &str, sources: &Sources, is_brief: bool) -> String {
    let colour = trace.colour.map_or("discarded".to_owned(), |colour| colour.to_string());
    let mut text = format!("pixel {},{} of {pass}: {colour}\n", trace.pixel[0], trace.pixel[1]);
    if let Some(Site { span, name, .. }) = &trace.first_fault {
        _ = writeln!(
            text,
            "the first NaN or infinity is in `{name}`, at {}",
            Location::new(sources, *span)
        );
    }
    for (location, line) in lines(trace, sources) {
        _ = writeln!(text, "\n{}  {}", location.line_name(), location.excerpt.text.trim());
        for Series { site, count, first, last, .. } in line {
            let is_cut = is_brief && first.len() > BRIEF + 1;
            let shown = first.iter().take(if is_cut { BRIEF } else { first.len() });
            let values: Vec<_> = shown.map(Value::to_string).collect();
            _ = write!(text, "    {} = {}", site.name, values.join(", "));
            text.extend((values.len() < *count as usize).then(|| format!(", … {last}")));
            text.extend((*count > 1).then(|| format!("  ({count} times)")));
            text.push('\n');
        }
    }
    text.extend(trace.series.is_empty().then_some("\nnothing is assigned there at this pixel"));
    text.trim_end().to_owned()
}

fn to_json(trace: &Trace, pass: &str, sources: &Sources) -> Json {
    let series = |Series { site, count, first, last, .. }: &Series| {
        let values: Vec<_> = first.iter().copied().map(value).collect();
        json!({ "name": site.name, "count": count, "values": values, "last": value(*last) })
    };
    let lines = lines(trace, sources).map(|(location, line)| {
        let variables: Vec<_> = line.iter().map(series).collect();
        placed(&location, json!({ "variables": variables }))
    });
    let fault = trace.first_fault.as_ref();
    json!({
        "pixel": trace.pixel,
        "pass": pass,
        "color": trace.colour.map(value),
        "first_non_finite": fault.map(|it| placed(&Location::new(sources, it.span), json!({ "name": it.name }))),
        "lines": lines.collect::<Vec<_>>(),
    })
}

/// Puts the line of a place before the other members of an object.
pub fn placed(location: &Location, others: Json) -> Json {
    let mut object = serde_json::Map::new();
    object.insert("path".into(), json!(location.path));
    object.extend(location.tab.iter().map(|tab| ("tab".into(), json!(tab))));
    object.insert("line".into(), json!(location.excerpt.line));
    object.insert("text".into(), json!(location.excerpt.text.trim()));
    object.extend(others.as_object().cloned().unwrap_or_default());
    object.into()
}

/// JSON has no NaN or infinity, so those are strings.
fn value(value: Value) -> Json {
    let number = |number: f64| match value.scalar {
        Scalar::Float => {
            let shortest = format!("{:?}", number as f32);
            shortest.parse().unwrap_or(Json::String(shortest))
        }
        Scalar::Bool => json!(number != 0.0),
        Scalar::Int | Scalar::Uint => json!(number as i64),
    };
    let mut numbers: Vec<_> = value.numbers().map(number).collect();
    if numbers.len() == 1 { numbers.swap_remove(0) } else { numbers.into() }
}
