//! Messages on standard error. If nobody reads them, that is no reason to stop.

use std::error::Error;
use std::fmt::Display;
use std::io::Write;

use indicatif::{ProgressBar, ProgressStyle};

use crate::diagnostic::Report;
use crate::live::Loaded;

pub fn say(message: impl Display) {
    _ = writeln!(anstream::stderr(), "{message}");
}

pub fn reports(reports: &[Report]) {
    for report in reports {
        say(format_args!("{}\n", report.coloured()));
    }
}

/// Prints an error, as a report if it is about a place in a shader.
pub fn error(cause: &(dyn Error + 'static)) {
    let mut causes = std::iter::successors(Some(cause), |&it| it.source());
    match causes.find_map(|it| it.downcast_ref::<Box<Report>>()) {
        Some(report) => reports(std::slice::from_ref(report)),
        None => say(format_args!("error: {cause}")),
    }
}

/// Tells what a save came to.
pub fn loaded(Loaded { path, reports: found, .. }: &Loaded) {
    reports(found);
    let outcome = if found.iter().any(Report::is_error) { "failed" } else { "loaded" };
    say(format_args!(
        "{} {outcome} {}",
        jiff::ZonedDateTime::now().strftime("%H:%M:%S"),
        path.display()
    ));
}

/// A bar with the time that is left. It shows only on a terminal, and goes when it is dropped.
pub fn progress() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
    ProgressBar::new(1).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
