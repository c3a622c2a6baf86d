use crate::compile::Lens;
use crate::diagnostic::Report;
use crate::gpu::Gpu;
use crate::live::rehearsal::Rehearser;
use crate::program::{Builder, Program};
use crate::render::{Aside, Preparer};

/// Makes a pass ready to be drawn through a lens.
pub struct Lenses {
    builder: Builder,
    pub(super) preparer: Preparer,
    rehearser: Option<Rehearser>,
}

impl Lenses {
    /// Without a `rehearser`, a driver that hangs or crashes on a heavy pass does so in this process.
    pub fn new(gpu: &Gpu, builder: Builder, rehearser: Option<Rehearser>) -> Self {
        Self { builder, preparer: Preparer::new(gpu), rehearser }
    }

    /// A long wait ends, in an error, once it is not wanted.
    pub(super) fn mount(
        &mut self,
        program: &Program,
        pass: usize,
        lens: &Lens,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Aside, Box<Report>> {
        let through = self.builder.through(program, pass, lens)?;
        if let Some(rehearser) = &self.rehearser {
            rehearser.try_lens(program, (pass, lens), is_wanted)?;
        }
        self.preparer.prepare_aside(through, pass)
    }
}
