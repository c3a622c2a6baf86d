use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use super::args::{Check, Format};
use super::{Failure, builder, print};
use crate::diagnostic::{Diagnostic, Report, counted};
use crate::preprocess::Language;
use crate::program::Builder;
use crate::source::{Sources, real_path};
use crate::{catalog, dialect, terminal};

struct Tally {
    builder: Builder,
    format: Format,
    /// Each once, though several shaders may include the file that it is in.
    reports: Vec<Report>,
    seen: HashSet<(String, String)>,
    read: BTreeSet<PathBuf>,
    checked: usize,
    failed: usize,
}

pub fn run(Check { paths, format, reading }: Check) -> Result<(), Failure> {
    let builder = builder(reading)?;
    let mut tally = Tally {
        builder,
        format,
        reports: Vec::new(),
        seen: HashSet::new(),
        read: BTreeSet::new(),
        checked: 0,
        failed: 0,
    };
    let mut includes = Vec::new();
    for path in &paths {
        if !path.is_dir() {
            tally.check(path);
            continue;
        }
        for file in catalog::candidates(path) {
            if dialect::is_shader(&file, tally.builder.options()) {
                tally.check(&file);
            } else if Language::of(&file).is_some() {
                includes.push(file);
            }
        }
    }
    let read: HashSet<_> = tally.read.iter().map(|path| real_path(path)).collect();
    for unread in includes.iter().filter(|path| !read.contains(&real_path(path))) {
        tally.add(not_checked(unread));
    }

    if format == Format::Json {
        print(&serde_json::to_string_pretty(&tally.reports)?)?;
    }
    let Tally { checked, failed, .. } = tally;
    if checked == 0 {
        return Err(Failure::Other("there is no shader to check there".into()));
    }
    if format == Format::Text {
        terminal::say(format_args!("{} checked, {failed} failed", counted(checked, "shader")));
    }
    if failed == 0 { Ok(()) } else { Err(Failure::Reported) }
}

impl Tally {
    fn check(&mut self, path: &Path) {
        let build = self.builder.build(path);
        self.checked += 1;
        self.failed += usize::from(build.program.is_none());
        self.read.extend(build.wanted);
        build.reports.into_iter().for_each(|report| self.add(report));
    }

    fn add(&mut self, report: Report) {
        if !self.seen.insert((report.location.to_string(), report.message.clone())) {
            return;
        }
        match self.format {
            Format::Text => terminal::reports(&[report]),
            Format::Json => self.reports.push(report),
        }
    }
}

fn not_checked(path: &Path) -> Report {
    let mut sources = Sources::default();
    let span = sources.start_of_unread(path);
    Report::new(
        Diagnostic::warning(
            span,
            "this file was not checked: it has no entry point, and no shader here includes it",
        ),
        &sources,
    )
}
