//! The words through which passes get their budget of iterations, and tell of running out.

use super::{Frame, RenderError};
use crate::compile::{Overrun, loop_keywords};
use crate::diagnostic::{Diagnostic, Report};
use crate::dialect::{Code, MAX_PASSES};
use crate::gpu::{Gpu, Reading};
use crate::program::Program;

/// The words from one pass's to the next's. No device needs bindings further apart.
const STRIDE: usize = 64;
const BYTES: u64 = (MAX_PASSES * STRIDE * 4) as u64;

pub struct Budget {
    words: wgpu::Buffer,
    /// What the words hold, unless a pass has run out since they were read.
    granted: Option<u32>,
}

impl Budget {
    pub fn new(gpu: &Gpu) -> Self {
        use wgpu::BufferUsages as Usage;
        Self {
            words: gpu.buffer(BYTES, Usage::STORAGE | Usage::COPY_SRC | Usage::COPY_DST),
            granted: None,
        }
    }

    pub fn grant(&mut self, gpu: &Gpu, iterations: u32) {
        let iterations = iterations.clamp(1, Frame::MOST_LOOP_BUDGET);
        if self.granted.replace(iterations) != Some(iterations) {
            let words = [iterations; MAX_PASSES * STRIDE];
            gpu.queue.write_buffer(&self.words, 0, bytemuck::cast_slice(&words));
        }
    }

    pub fn binding(&self, pass: usize) -> wgpu::BindingResource<'_> {
        let (offset, size) = ((pass * STRIDE * 4) as u64, wgpu::BufferSize::new(4));
        wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer: &self.words, offset, size })
    }

    /// The words, as all that has been submitted leaves them.
    pub fn read(&self, gpu: &Gpu) -> Reading {
        gpu.read_buffer(gpu.encoder(), &self.words)
    }

    /// Explains the first pass that has run out.
    pub fn check(&mut self, words: &[i32], program: &Program) -> Result<(), RenderError> {
        let mut passes = words.iter().step_by(STRIDE).zip(&program.text.code);
        let found = passes.find_map(|(&word, code)| Some((Overrun::from_word(word)?, code)));
        let Some((overrun, code)) = found else { return Ok(()) };
        let error = explain(overrun, code, self.granted.take().unwrap_or_default());
        Err(RenderError::Overrun(Box::new(Report::new(error, &program.text.sources))))
    }
}

fn explain(overrun: Overrun, code: &Code, budget: u32) -> Diagnostic {
    let limit = match overrun.is_cut_short {
        true => "the graphics driver's own limit of iterations".to_owned(),
        false => format!("the budget of {budget} iterations for one pixel"),
    };
    let keyword = overrun.culprit.and_then(|number| loop_keywords(&code.tokens).nth(number));
    let error = match keyword {
        Some(at) => code.tokens[at].error(format!("this loop had not ended at {limit}")),
        None => Diagnostic::error(code.anchor, format!("the loops of this pass go past {limit}")),
    };
    error.help(match overrun.is_cut_short {
        true => format!(
            "if it is meant to run this long, it needs a GPU: `--loop-budget` raises fraglab's \
             budget of {budget}, but not a software driver's limit"
        ),
        false => {
            "if it is meant to run this long, raise the budget with `--loop-budget`".to_owned()
        }
    })
}
