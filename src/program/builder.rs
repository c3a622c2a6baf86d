use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use super::{Program, Shared, bind};
use crate::compile::{Compiler, Shader};
use crate::diagnostic::{Diagnostic, Report};
use crate::dialect::{self, Code, Content, Options, PictureRequest};
use crate::media::Picture;
use crate::recent::Recent;
use crate::source::{Sources, Span, Stamp};

/// Enough for the largest project, or for a long way of undoing in a small one.
const KEPT_SHADERS: usize = dialect::MAX_PASSES;
const KEPT_FAILURES: usize = 8;

/// The outcome of building one file.
#[derive(Debug)]
pub struct Build {
    /// `None` if any report is an error.
    pub program: Option<Program>,
    /// Errors first.
    pub reports: Vec<Report>,
    /// Every file that the outcome depends on, whether it exists or not.
    pub wanted: BTreeSet<PathBuf>,
}

/// Turns files into programs. It compiles and decodes only what it has not seen lately.
pub struct Builder {
    options: Options,
    compiler: Box<dyn Compiler>,
    shaders: Recent<u64, Shared<Shader>>,
    /// By the whole code and not its fingerprint, since diagnostics hold positions.
    failures: Recent<Code, Vec<Diagnostic>>,
    pictures: Pictures,
}

impl Builder {
    pub fn new(options: Options, compiler: impl Compiler + 'static) -> Self {
        Self {
            options,
            compiler: Box::new(compiler),
            shaders: Recent::new(KEPT_SHADERS),
            failures: Recent::new(KEPT_FAILURES),
            pictures: Pictures::default(),
        }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn build(&mut self, path: &Path) -> Build {
        let mut sources = Sources::default();
        let mut diagnostics = Vec::new();
        let program = self
            .try_build(path, &mut sources, &mut diagnostics)
            .map_err(|errors| diagnostics.splice(..0, errors).count())
            .ok();
        // An error in code that passes share is found once for each.
        let mut seen = HashSet::new();
        diagnostics.retain(|diagnostic| seen.insert((diagnostic.span, diagnostic.message.clone())));
        let reports =
            diagnostics.into_iter().map(|diagnostic| Report::new(diagnostic, &sources)).collect();
        Build { program, reports, wanted: sources.wanted().clone() }
    }

    fn try_build(
        &mut self,
        path: &Path,
        sources: &mut Sources,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Program, Vec<Diagnostic>> {
        let project;
        (project, *warnings) = dialect::load(path, &self.options, sources)?;
        let (mut shaders, mut errors) = (Vec::new(), Vec::new());
        for code in project.passes.iter().map(|pass| &pass.code).chain(&project.unplayed) {
            match self.compile(code) {
                Ok(shader) => shaders.push(shader),
                Err(more) => errors.extend(more),
            }
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        let program =
            bind::program(project, shaders, &self.options, &mut self.pictures, sources, warnings)?;
        self.pictures.forget_unused();
        Ok(program)
    }

    fn compile(&mut self, code: &Code) -> Result<Shared<Shader>, Vec<Diagnostic>> {
        let fingerprint = code.fingerprint();
        if let Some(known) =
            self.shaders.get(&fingerprint).map(Ok).or_else(|| self.failures.get(code).map(Err))
        {
            return known;
        }
        match self.compiler.compile(code) {
            Ok(shader) => Ok(self.shaders.insert(fingerprint, Shared::new(shader))),
            Err(errors) => Err(self.failures.insert(code.clone(), errors)),
        }
    }
}

struct Decoded {
    request: PictureRequest,
    stamps: Vec<Option<Stamp>>,
    picture: Shared<Picture>,
    is_used: bool,
}

/// The pictures of the last good build. They are too large to keep any longer.
#[derive(Default)]
pub struct Pictures(Vec<Decoded>);

impl Pictures {
    pub fn get(
        &mut self,
        request: &PictureRequest,
        span: Span,
    ) -> Result<Shared<Picture>, Diagnostic> {
        let stamps = match &request.content {
            Content::Files { paths, .. } => paths.iter().map(|path| Stamp::of(path)).collect(),
            Content::StandIn(_) | Content::Silence(_) => Vec::new(),
        };
        if let Some(known) =
            self.0.iter_mut().find(|known| known.request == *request && known.stamps == stamps)
        {
            known.is_used = true;
            return Ok(known.picture.clone());
        }
        let picture = Shared::new(
            Picture::load(request).map_err(|cause| Diagnostic::error(span, cause.to_string()))?,
        );
        self.0.retain(|known| known.request != *request);
        self.0.push(Decoded {
            request: request.clone(),
            stamps,
            picture: picture.clone(),
            is_used: true,
        });
        Ok(picture)
    }

    fn forget_unused(&mut self) {
        self.0.retain_mut(|known| std::mem::take(&mut known.is_used));
    }
}
