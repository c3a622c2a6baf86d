//! Reports as the protocol's diagnostics.

use std::collections::BTreeMap;

use ls_types::{
    Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, PublishDiagnosticsParams, Uri,
};

use super::documents::{Documents, range_in};
use crate::diagnostic::{Location, Report};
use crate::program::Builder;
use crate::source::Sources;

pub struct Problems {
    builder: Builder,
    /// The files that had any at the last check, which must be told when they have none.
    troubled: Vec<Uri>,
}

impl Problems {
    pub fn new(builder: Builder) -> Self {
        Self { builder, troubled: Vec::new() }
    }

    pub fn check(&mut self, documents: &mut Documents) -> Vec<PublishDiagnosticsParams> {
        let mut found: BTreeMap<_, Vec<_>> =
            self.troubled.drain(..).map(|uri| (uri, Vec::new())).collect();
        for shader in documents.shaders() {
            let reports = self.builder.build_from(&shader, &|| documents.sources()).reports;
            let mut sources = documents.sources();
            let mut locate = |location: &Location| place(location, &mut sources, documents);
            for (uri, problem) in reports.iter().filter_map(|report| convert(report, &mut locate)) {
                let known = found.entry(uri).or_default();
                known.extend((!known.contains(&problem)).then_some(problem));
            }
        }
        self.troubled
            .extend(found.iter().filter(|(_, list)| !list.is_empty()).map(|(uri, _)| uri.clone()));
        found
            .into_iter()
            .map(|(uri, list)| PublishDiagnosticsParams::new(uri, list, None))
            .collect()
    }
}

fn place(
    location: &Location,
    sources: &mut Sources,
    documents: &Documents,
) -> Option<ls_types::Location> {
    let id = sources.read(location.path.as_ref()).ok()?;
    let (file, position) = (&sources[id], location.position);
    let start = file.offset(position.line - 1, position.column - 1, |_| 1);
    let end = file.text().floor_char_boundary(start + location.excerpt.underline.len());
    Some(ls_types::Location::new(documents.uri_of(file.path())?, range_in(file, start..end)))
}

fn convert(
    report: &Report,
    locate: &mut impl FnMut(&Location) -> Option<ls_types::Location>,
) -> Option<(Uri, Diagnostic)> {
    let (mut message, mut related) = (report.message.clone(), Vec::new());
    for note in &report.notes {
        match note.location.as_ref().and_then(&mut *locate) {
            Some(location) => related
                .push(DiagnosticRelatedInformation { location, message: note.message.clone() }),
            None => message += &format!("\nnote: {}", note.message),
        }
    }
    message.extend(report.help.iter().map(|help| format!("\nhelp: {help}")));
    let ls_types::Location { uri, range } = locate(&report.location)?;
    let severity =
        if report.is_error() { DiagnosticSeverity::ERROR } else { DiagnosticSeverity::WARNING };
    let diagnostic = Diagnostic {
        range,
        severity: Some(severity),
        source: Some("fraglab".to_owned()),
        message,
        related_information: Some(related),
        ..Default::default()
    };
    Some((uri, diagnostic))
}
