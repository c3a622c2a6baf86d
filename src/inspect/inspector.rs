use std::path::Path;

use super::cost::{self, LoopCost, Spread};
use super::probe::Trace;
use super::{Field, InspectError, Lenses, Subject, field};
use crate::compile::{InProcess, Lens};
use crate::dialect::Options;
use crate::gpu::Gpu;
use crate::media::Picture;
use crate::program::{Builder, Program};
use crate::render::{Aside, Frame, Prepared, Renderer, Size};
use crate::source::Span;

/// One frame of a shader, held still to be asked about.
pub struct Inspector {
    lenses: Lenses,
    renderer: Renderer,
    prepared: Prepared,
    frame: Frame,
}

impl Inspector {
    /// Frame 0 of a file, compiled in this process, on a device of its own.
    pub fn open(path: &Path) -> Result<Self, InspectError> {
        let mut builder =
            Builder::new(Options { needs_no_entry: true, ..Options::default() }, InProcess);
        let program = builder.build(path).into_result()?;
        Self::new(
            Lenses::new(&Gpu::headless()?, builder, None),
            program,
            &Frame::first(Size::DEFAULT),
            0.0,
        )
    }

    /// Runs the program's buffers from `first` to `time`. The picture itself is not drawn.
    pub fn new(
        mut lenses: Lenses,
        program: Program,
        first: &Frame,
        time: f64,
    ) -> Result<Self, InspectError> {
        let (mut renderer, frame) = (Renderer::new(lenses.preparer.gpu()), first.at(time));
        let prepared = lenses.preparer.prepare(program)?;
        renderer.run_up_to(&prepared, first, frame.index)?;
        renderer.draw_buffers(&prepared, &frame)?;
        renderer.finish(&prepared.program)?;
        Ok(Self { lenses, renderer, prepared, frame })
    }

    pub fn program(&self) -> &Program {
        &self.prepared.program
    }

    /// The pass of a name, in any case and with or without its extension, or else the last.
    pub fn pass(&self, name: Option<&str>) -> Result<usize, InspectError> {
        let names: Vec<_> =
            (0..self.program().passes.len()).map(|pass| self.program().pass_name(pass)).collect();
        let Some(name) = name else { return Ok(names.len() - 1) };
        let is_named = |known: &String| {
            [known.as_str(), known.rsplit_once('.').map_or("", |(stem, _)| stem)]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(name))
        };
        names
            .iter()
            .rposition(is_named)
            .ok_or_else(|| InspectError::NoPass(name.to_owned(), names.clone()))
    }

    /// A line, from 1, of the pass's own file, or of another file or tab that it uses.
    pub fn line(&self, pass: usize, file: Option<&str>, line: usize) -> Result<Span, InspectError> {
        let (sources, code) = (&self.program().text.sources, &self.program().text.code[pass]);
        let is_named = |span: &Span, name: &str| match sources[span.file].embedding() {
            Some(tab) => tab.title.eq_ignore_ascii_case(name),
            None => sources[span.file].path().ends_with(name),
        };
        let mut spans = code.tokens.iter().map(|token| token.site());
        let found = file.map_or(Some(code.anchor), |name| spans.find(|span| is_named(span, name)));
        let span =
            found.and_then(|span| Some(Span::new(span.file, sources[span.file].line(line)?)));
        span.ok_or_else(|| {
            InspectError::NoLine(file.map_or(line.to_string(), |file| format!("{file}:{line}")))
        })
    }

    pub fn mount(&mut self, pass: usize, lens: &Lens) -> Result<Aside, InspectError> {
        Ok(self.lenses.mount(&self.prepared.program, pass, lens, &|| true)?)
    }

    pub fn subject<'a>(&'a mut self, aside: &'a Aside) -> Subject<'a> {
        Subject { renderer: &mut self.renderer, aside, frame: &self.frame }
    }

    /// The values at a pixel, counted from the bottom left: all, or those `within` a span.
    pub fn probe(
        &mut self,
        pass: usize,
        pixel: [u32; 2],
        within: Option<Span>,
    ) -> Result<Trace, InspectError> {
        let size = self.renderer.size_of_pass(self.program(), pass);
        if pixel[0] >= size.width() || pixel[1] >= size.height() {
            return Err(InspectError::Outside(pixel, size));
        }
        let values = self.mount(pass, &Lens::Values { within })?;
        let mut trace = Trace::at(&mut self.subject(&values), pixel)?;
        if trace.has_fault() {
            let faults = self.mount(pass, &Lens::FirstFault)?;
            trace.find_fault(&mut self.subject(&faults))?;
        }
        Ok(trace)
    }

    /// Each loop's cost, and the heat map and the iterations of them all.
    pub fn profile(
        &mut self,
        pass: usize,
    ) -> Result<(Vec<LoopCost>, Picture, Spread), InspectError> {
        let aside = self.mount(pass, &Lens::Loops)?;
        let (heat_map, all) = cost::heat_map(&mut self.subject(&aside), None, usize::MAX)?;
        Ok((cost::of_loops(&mut self.subject(&aside), usize::MAX)?, heat_map, all))
    }

    /// The function `NAME`, or the part `NAME.MEMBER` of its result. `dimensions` chooses
    /// between overloads.
    pub fn field(self, name: &str, dimensions: Option<usize>) -> Result<Field, InspectError> {
        let (pass, function) = field::find(self.program(), name, dimensions)?;
        Field::new(self, pass, function)
    }
}
