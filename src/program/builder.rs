use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use smol_str::SmolStr;

use super::numbers::{Lifted, Numbers};
use super::pictures::Pictures;
use super::{Program, Recipe, Shared, bind};
use crate::compile::{Compiler, Lens, Shader, Worker};
use crate::diagnostic::{Diagnostic, Report};
use crate::dialect::{self, Code, Options, packed};
use crate::recent::Recent;
use crate::source::Sources;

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

impl Build {
    /// The program, or the first error.
    pub fn into_result(mut self) -> Result<Program, Box<Report>> {
        self.program.ok_or_else(|| Box::new(self.reports.swap_remove(0)))
    }
}

/// Turns files into programs. It compiles and decodes only what it has not seen lately.
pub struct Builder {
    options: Options,
    compiler: Box<dyn Compiler>,
    shaders: Recent<u64, Shared<Shader>>,
    /// By the whole code and not its fingerprint, since diagnostics hold positions.
    failures: Recent<Code, Vec<Diagnostic>>,
    pictures: Pictures,
    /// For each pass of the last good build, if numbers are lifted.
    numbers: Option<Vec<Compiled>>,
}

impl Builder {
    pub fn new(options: Options, compiler: impl Compiler + 'static) -> Self {
        Self {
            options,
            compiler: Box::new(compiler),
            shaders: Recent::new(KEPT_SHADERS),
            failures: Recent::new(KEPT_FAILURES),
            pictures: Pictures::default(),
            numbers: None,
        }
    }

    /// Compiles in a [`Worker`], which is this program again. It warms up meanwhile.
    pub fn with_worker(options: Options) -> std::io::Result<Self> {
        Ok(Self::new(options, Worker::start(std::env::current_exe()?)))
    }

    /// Makes a float that changes between builds into a uniform, so that its next change compiles
    /// nothing.
    pub fn lifting_numbers(self) -> Self {
        Self { numbers: Some(Vec::new()), ..self }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn build(&mut self, path: &Path) -> Build {
        self.build_from(path, &Sources::default)
    }

    /// With other options, for this build alone.
    pub fn build_with(&mut self, path: &Path, options: Options) -> Build {
        let own = std::mem::replace(&mut self.options, options);
        let build = self.build(path);
        self.options = own;
        build
    }

    /// Builds from what `files` gives, which may hold an editor's unsaved texts.
    pub fn build_from(&mut self, path: &Path, files: &dyn Fn() -> Sources) -> Build {
        let (mut sources, mut diagnostics) = (files(), Vec::new());
        let program = match self.try_build(path, &mut sources, &mut diagnostics) {
            Ok(program) => Some(program),
            Err(Failure::Errors(errors)) => {
                diagnostics.splice(..0, errors);
                None
            }
            Err(Failure::Abandoned) => return self.build_from(path, files),
        };
        // An error in code that passes share is found once for each.
        let mut seen = HashSet::new();
        diagnostics.retain(|diagnostic| seen.insert((diagnostic.span, diagnostic.message.clone())));
        let reports =
            diagnostics.into_iter().map(|diagnostic| Report::new(diagnostic, &sources)).collect();
        Build { program, reports, wanted: sources.wanted().clone() }
    }

    /// The program with one of its passes compiled through a lens.
    pub fn through(
        &mut self,
        program: &Program,
        pass: usize,
        lens: &Lens,
    ) -> Result<Program, Box<Report>> {
        let code = &program.text.code[pass];
        let refusal = |error| Box::new(Report::new(error, &program.text.sources));
        if program.passes[pass].shader.planes.is_some() {
            return Err(refusal(Diagnostic::error(
                code.anchor,
                "a pass that uses `computeTex` cannot be inspected",
            )));
        }
        match self.compiler.compile(code, Some(lens), &|| false) {
            Some(Ok(shader)) => {
                Ok(bind::in_place_of(program, pass, Shared::new(shader), &self.options))
            }
            failed => {
                let error = failed.and_then(|outcome| outcome.err()?.into_iter().next());
                Err(refusal(
                    error.unwrap_or(Diagnostic::internal(code.anchor, "it gave no answer")),
                ))
            }
        }
    }

    fn try_build(
        &mut self,
        path: &Path,
        sources: &mut Sources,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Program, Failure> {
        let project;
        let (own_path, options) = packed::resolve(path, &self.options, sources)?;
        (project, *warnings) = dialect::load(&own_path, &options, sources)?;
        let (mut passes, mut errors) = (Vec::new(), Vec::new());
        for (index, code) in
            project.passes.iter().map(|pass| &pass.code).chain(&project.unplayed).enumerate()
        {
            match self.compile_pass(index, code, sources) {
                Ok(pass) => passes.push(pass),
                Err(Failure::Errors(more)) => errors.extend(more),
                Err(abandoned) => return Err(abandoned),
            }
        }
        if !errors.is_empty() {
            return Err(Failure::Errors(errors));
        }
        let recipe = Recipe { path: path.to_owned(), options: self.options.clone() };
        let mut program = bind::program(
            project,
            &passes,
            (recipe, &options),
            &mut self.pictures,
            sources,
            warnings,
        )?;
        // A project's files are only copies in the cache.
        program.controls.iter_mut().filter(|_| own_path != path).for_each(|it| it.written = None);
        self.pictures.forget_unused();
        if let Some(last) = &mut self.numbers {
            *last = passes;
        }
        Ok(program)
    }

    fn compile_pass(
        &mut self,
        index: usize,
        code: &Code,
        sources: &Sources,
    ) -> Result<Compiled, Failure> {
        let numbers = self.numbers.as_ref().map(|_| Numbers::of(code));
        let before = self.numbers.as_ref().and_then(|passes| passes.get(index)).cloned();
        if let (Some(numbers), Some(Compiled { numbers: Some(earlier), shader: last, .. })) =
            (&numbers, before)
        {
            let wanted = numbers.clone().follow(&earlier, code);
            // If a number has to be a constant, those that were lifted already need not be.
            for numbers in [wanted.clone(), wanted.without_new(&earlier)] {
                let Some(Lifted { code, values }) = numbers.lift(code) else { break };
                // A table with a uniform in it is a table no longer, and very slow.
                let table_size =
                    |shader: &Shader| shader.tables.as_ref().map(|(_, words)| words.len());
                if let Ok(shader) = self.compile(&code, sources)
                    && table_size(&shader) == table_size(&last)
                {
                    return Ok(Compiled { shader, values, numbers: Some(numbers) });
                }
            }
        }
        Ok(Compiled { shader: self.compile(code, sources)?, values: HashMap::new(), numbers })
    }

    fn compile(&mut self, code: &Code, sources: &Sources) -> Result<Shared<Shader>, Failure> {
        let fingerprint = code.fingerprint();
        if let Some(shader) = self.shaders.get(&fingerprint) {
            return Ok(shader);
        }
        if let Some(errors) = self.failures.get(code) {
            return Err(Failure::Errors(errors));
        }
        match self
            .compiler
            .compile(code, None, &|| sources.have_changed())
            .ok_or(Failure::Abandoned)?
        {
            Ok(shader) => Ok(self.shaders.insert(fingerprint, Shared::new(shader))),
            Err(errors) => Err(Failure::Errors(self.failures.insert(code.clone(), errors))),
        }
    }
}

enum Failure {
    Errors(Vec<Diagnostic>),
    /// A slow compile was overtaken by a save.
    Abandoned,
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self::Errors(vec![error])
    }
}

/// One pass, compiled.
#[derive(Clone)]
pub struct Compiled {
    pub shader: Shared<Shader>,
    /// The numbers that are uniforms in it, by those uniforms' names.
    pub values: HashMap<SmolStr, f32>,
    numbers: Option<Numbers>,
}
