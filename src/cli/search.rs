use std::fmt::Write;

use super::args::{Format, Lib};
use super::{Failure, print};
use crate::diagnostic::did_you_mean;
use crate::library::reference::{self, Function};
use crate::terminal;

/// More matches than this are listed one to a line.
const MOST_IN_FULL: usize = 12;

pub fn run(Lib { query, format }: Lib) -> Result<(), Failure> {
    let query = query.join(" ");
    let found = reference::search(&query);
    if format == Format::Json {
        return print(&serde_json::to_string_pretty(&found)?);
    }
    if found.is_empty() {
        let suggestion = did_you_mean(
            &query,
            reference::functions().iter().map(|function| function.name.as_str()),
        );
        terminal::say(format_args!(
            "nothing in the library matches `{query}`{}",
            suggestion.map_or(String::new(), |text| format!("; {text}"))
        ));
        return Ok(());
    }
    let entries: Vec<_> = match found.len() {
        ..=MOST_IN_FULL => found.into_iter().map(in_full).collect(),
        _ => found
            .into_iter()
            .map(|function| format!("{:<16} {}", format!("<{}>", function.part), function.glsl))
            .collect(),
    };
    print(entries.join("\n").trim_end())
}

fn in_full(function: &Function) -> String {
    let bold = clap::builder::styling::Style::new().bold();
    let mut text = format!("{bold}{}{bold:#}\n{}\n", function.glsl, function.wgsl);
    let include = format!("#include <{}>", function.part);
    for line in function.described_in_full().iter().chain([&include]).flat_map(|text| text.lines())
    {
        _ = writeln!(text, "    {line}");
    }
    text
}
