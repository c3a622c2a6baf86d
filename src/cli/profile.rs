//! `fraglab profile`.

use std::fmt::Write;

use serde_json::json;

use super::args::{Format, Profile};
use super::probe::placed;
use super::{Failure, inspector, print};
use crate::diagnostic::Location;
use crate::inspect::cost::LoopCost;
use crate::output::{self, Existing};

pub fn run(
    Profile { file, heatmap, pass, format, moment, reading }: Profile,
) -> Result<(), Failure> {
    let mut inspector = inspector(&file, reading.into(), &moment)?;
    let pass = inspector.pass(pass.as_deref())?;
    let (loops, picture, all) = inspector.profile(pass)?;
    if let Some((path, picture)) = heatmap.zip(picture.into_upright()) {
        output::write_png(&path, Existing::Replace, &picture)?;
    }
    let (program, name) = (inspector.program(), inspector.program().pass_name(pass));
    let loops =
        loops.iter().map(|cost| (Location::new(&program.text.sources, cost.site.span), cost));
    if format == Format::Json {
        let loops = loops.map(|(location, LoopCost { site, per_pixel, per_run, .. })| {
            placed(&location, json!({ "function": site.name, "mean": per_pixel.mean, "max": per_pixel.max, "per_run": per_run }))
        });
        let whole = json!({ "pass": name, "mean": all.mean, "max": all.max, "loops": loops.collect::<Vec<_>>() });
        return print(&serde_json::to_string_pretty(&whole)?);
    }

    let mut text =
        format!("{name}: {:.1} iterations for a pixel, and at most {}", all.mean, all.max);
    if loops.len() > 0 {
        _ = write!(
            text,
            "\n\n{:>18}{:>18}\n{:>10}{:>8}{2:>10}{3:>8}",
            "for a pixel", "in one run", "mean", "max"
        );
    }
    for (location, LoopCost { site, per_pixel, per_run, .. }) in loops {
        let [pixel, run] = [per_pixel, per_run].map(|it| format!("{:10.1}{:8}", it.mean, it.max));
        _ = write!(text, "\n{pixel}{run}  {} in {}", location.line_name(), site.name);
    }
    let others = (0..program.passes.len()).filter(|&other| other != pass);
    let others: Vec<_> = others.map(|other| program.pass_name(other)).collect();
    text.extend(
        (!others.is_empty()).then(|| format!("\n\n`--pass` names another: {}", others.join(", "))),
    );
    print(&text)
}
