//! What the adapters share while they build a project.

use super::assemble::{CHANNELS, Draft, channel_name};
use super::directives::DEFAULT_SAMPLING;
use super::entry::{self, Purpose};
use super::sniff::Version;
use super::{Assembly, Control, Dimension, Input, Options, Pass, Project, Target, TargetId};
use crate::diagnostic::Diagnostic;
use crate::library;
use crate::preprocess::{self, Language, Settings};
use crate::source::{FileId, Sources, Span};

/// The most passes that a shader may have. Shadertoy allows six, and ISF's blurs use a dozen.
pub const MAX_PASSES: usize = 64;

pub struct Loader<'a> {
    pub sources: &'a mut Sources,
    pub options: &'a Options,
    pub project: Project,
    pub warnings: Vec<Diagnostic>,
}

impl Loader<'_> {
    pub fn warn(&mut self, warning: Diagnostic) {
        if self.warnings.iter().all(|earlier| earlier.message != warning.message) {
            self.warnings.push(warning);
        }
    }

    /// Runs `work` and forgets its warnings.
    pub fn quietly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let count = self.warnings.len();
        let result = work(self);
        self.warnings.truncate(count);
        result
    }

    /// Preprocesses one pass: GLSL if it has a `version`, and otherwise WGSL.
    pub fn draft(
        &mut self,
        before: &[FileId],
        file: FileId,
        version: Option<Version>,
        purpose: Purpose,
        mut defines: Vec<String>,
    ) -> Result<Draft, Diagnostic> {
        let language = if version.is_some() { Language::Glsl } else { Language::Wgsl };
        defines.extend(version.into_iter().flat_map(Version::defines));
        defines.extend(["FRAGLAB 1", "HW_PERFORMANCE 1"].map(str::to_owned));
        defines.extend(self.options.defines.iter().map(|(name, value)| format!("{name} {value}")));
        let settings = Settings {
            language,
            include_folders: &self.options.include_folders,
            library_modules: &library::modules(),
            defines: &defines,
            epilogue: "",
        };
        let mut unit = preprocess::preprocess(self.sources, before, file, &settings)?;
        if language == Language::Glsl && entry::is_only_a_macro(&unit) {
            unit = preprocess::preprocess(
                self.sources,
                before,
                file,
                &Settings { epilogue: entry::MACRO_CALLER, ..settings },
            )?;
        }
        let has_entry = || unit.tokens.iter().any(|token| token.is_any(&entry::ENTRY_WORDS));
        let is_bare = self.options.needs_no_entry && purpose == Purpose::Picture && !has_entry();
        let purpose = if is_bare { Purpose::Nothing } else { purpose };
        let bodies_have_own_scope = version.is_some_and(|version| version.number <= 120);
        let assembly =
            Assembly { files: [before, &[file]].concat(), defines, ..Assembly::default() };
        Ok(Draft {
            file,
            language,
            unit,
            purpose,
            prelude: String::new(),
            bodies_have_own_scope,
            assembly,
        })
    }

    /// For dialects whose set-up is in JSON, where a directive would be ignored.
    pub fn refuse_directives(&self, draft: &Draft) -> Result<(), Diagnostic> {
        match draft.unit.directives.iter().find(|directive| !directive.name.is("pragma")) {
            Some(directive) => Err(directive.name.error(format!(
                "there is no directive `#{}` in this kind of file",
                directive.name.text
            ))),
            None => Ok(()),
        }
    }

    /// Adds an input for each channel that `--set iChannelN=FILE` names.
    pub fn add_set_channels(
        &mut self,
        inputs: &mut Vec<Input>,
        file: FileId,
    ) -> Result<(), Diagnostic> {
        for name in (0..CHANNELS)
            .map(channel_name)
            .filter(|name| self.options.settings.contains_key(name.as_str()))
        {
            let span = Span::start_of(file);
            let at = inputs.iter().position(|input| input.name == name);
            let replaced = at.map(|at| inputs.remove(at));
            let dimension = replaced
                .as_ref()
                .map_or(Dimension::Flat, |input| input.feed.dimension(&self.project.targets));
            let sampling = replaced.map_or(DEFAULT_SAMPLING, |input| input.sampling);
            let feed =
                self.outside_picture(&name, dimension, dimension != Dimension::Cube, span)?;
            inputs.push(Input { name, feed, sampling, span });
        }
        Ok(())
    }

    /// Passes share a control by its name. The first to declare it describes it.
    pub fn add_control(&mut self, control: Control) {
        if self.project.controls.iter().all(|earlier| earlier.name != control.name) {
            self.project.controls.push(control);
        }
    }

    pub fn add_target(&mut self, target: Target, span: Span) -> Result<TargetId, Diagnostic> {
        check_count(self.project.targets.len(), span)?;
        Ok(self.project.add_target(target))
    }

    pub fn add_pass(
        &mut self,
        draft: Draft,
        target: TargetId,
        inputs: Vec<Input>,
    ) -> Result<(), Diagnostic> {
        check_count(self.project.passes.len(), Span::start_of(draft.file))?;
        let (code, assembly) = draft.assemble(&inputs, &self.project)?;
        self.project.passes.push(Pass { code, target, inputs, assembly });
        Ok(())
    }

    pub fn add_sound(
        &mut self,
        draft: Draft,
        inputs: &[Input],
        span: Span,
    ) -> Result<(), Diagnostic> {
        self.warn(Diagnostic::warning(
            span,
            "fraglab plays no sound, so the Sound pass is only checked",
        ));
        let (code, _) = draft.assemble(inputs, &self.project)?;
        self.project.unplayed.push(code);
        Ok(())
    }
}

fn check_count(passes: usize, span: Span) -> Result<(), Diagnostic> {
    if passes >= MAX_PASSES {
        return Err(Diagnostic::error(
            span,
            format!("this is past the limit of {MAX_PASSES} passes"),
        ));
    }
    Ok(())
}
