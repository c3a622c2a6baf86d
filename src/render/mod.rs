//! A program and the inputs of a frame to a texture. The window, `render` and the tests all draw
//! through this.
//!
//! Every pass is drawn as OpenGL would draw it, with the bottom row first, so that positions,
//! derivatives and texture coordinates need no correction. The picture is flipped once, as it
//! is shown.

mod again;
mod bands;
mod budget;
mod camera;
mod copy;
mod frame;
mod input;
mod pipeline;
mod planes;
mod prepare;
mod reuse;
mod show;
mod size;
mod stopwatch;
mod targets;
mod texture;
mod uniforms;

use std::time::Duration;

use crate::diagnostic::Report;
use crate::dialect::{Dimension, KeyboardLayout};
use crate::gpu::{Gpu, GpuError};
use crate::program::{Program, Source};
use budget::Budget;
use copy::Copier;
use planes::Planes;
use prepare::PreparedPass;
use reuse::{History, Ingredients};
use show::Shown;
use stopwatch::Stopwatch;
use targets::Targets;
use texture::{Spec, Texture};

pub use again::{Pending, Question, Region};
pub use bands::Bands;
pub use camera::Camera;
pub use frame::Frame;
pub use input::{Keyboard, Mouse};
pub use prepare::{Aside, Prepared, Preparer, shortfalls};
pub use show::Exhibit;
pub use size::Size;
pub(crate) use targets::CUBE_SIDE;
pub(crate) use texture::{CUBE_FACES, begin_pass};

const TRANSPARENT: wgpu::LoadOp<wgpu::Color> = wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT);

const MAX_BUFFER_GIB: usize = 6;

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error(
        "{size} is larger than this graphics device can draw: its limit is {limit} on each side"
    )]
    TooLarge { size: Size, limit: u32 },
    #[error("at {0} the buffers need more than the limit of {MAX_BUFFER_GIB} GiB")]
    TooManyTexels(Size),
    #[error("{0}")]
    Refused(#[source] Box<Report>),
    /// A loop did not end, so the picture is wrong.
    #[error("{0}")]
    Overrun(#[source] Box<Report>),
    #[error(transparent)]
    Gpu(#[from] GpuError),
}

/// Draws frames, and holds what carries over from one to the next.
pub struct Renderer {
    gpu: Gpu,
    copier: Copier,
    targets: Targets,
    planes: Planes,
    budget: Budget,
    history: History,
    stopwatch: Option<Stopwatch>,
    /// For Shadertoy's layout and for VS Code's.
    keyboards: [Texture; 2],
    /// Of the frame that was drawn last.
    shown: Option<Shown>,
    exhibited: Option<Shown>,
}

impl Renderer {
    pub fn new(gpu: &Gpu) -> Self {
        let keyboard = |rows| Spec {
            dimension: Dimension::Flat,
            size: [256, rows, 1],
            format: wgpu::TextureFormat::R8Unorm,
            has_mipmaps: false,
        };
        Self {
            gpu: gpu.clone(),
            copier: Copier::new(gpu, pipeline::own_shaders(gpu)),
            targets: Targets::default(),
            planes: Planes::default(),
            budget: Budget::new(gpu),
            history: History::default(),
            stopwatch: None,
            keyboards: [3, 4].map(|rows| Texture::new(gpu, keyboard(rows))),
            shown: None,
            exhibited: None,
        }
    }

    /// Clears every buffer.
    pub fn restart(&mut self) {
        (self.targets, self.planes, self.history) = Default::default();
    }

    pub fn time_passes(&mut self, is_on: bool) {
        self.stopwatch =
            is_on.then(|| self.stopwatch.take().or_else(|| Stopwatch::new(&self.gpu))).flatten();
    }

    /// The device's time for each pass that the last frame drew, if they are timed and it can say.
    pub fn pass_times(&self) -> Option<Vec<(usize, Duration)>> {
        self.stopwatch.as_ref()?.read(&self.gpu).ok()
    }

    /// Makes the next frame draw every pass, whether or not its inputs have changed.
    pub fn forget_what_was_drawn(&mut self) {
        self.history = History::default();
    }

    /// Submits the passes of one frame whose inputs have changed, and returns how many those are.
    /// It does not wait for them: [`finish`](Self::finish) does.
    pub fn draw(&mut self, prepared: &Prepared, frame: &Frame) -> Result<usize, RenderError> {
        self.draw_in_bands(prepared, frame, &Bands::WHOLE)
    }

    /// As [`draw`](Self::draw), but waits for each band but the last. Only a picture that no pass
    /// reads is split, so giving it up changes nothing that later frames see.
    pub fn draw_in_bands(
        &mut self,
        prepared: &Prepared,
        frame: &Frame,
        bands: &Bands,
    ) -> Result<usize, RenderError> {
        let (program, output) = (&prepared.program, prepared.program.output());
        let drawn = self.draw_passes(prepared, frame, Some(bands))?;
        let (texture, keeps_alpha) = (self.targets[output].latest().clone(), program.keeps_alpha);
        self.shown = Some(Shown { texture, size: frame.size, keeps_alpha, is_fitted: false });
        Ok(drawn)
    }

    /// Draws only what other passes or later frames read. The picture can then be of any size, and
    /// is drawn by [`draw_part`](Self::draw_part).
    pub fn draw_buffers(&mut self, prepared: &Prepared, frame: &Frame) -> Result<(), RenderError> {
        let bands = prepared.program.picture_leaves_trace().then_some(&Bands::WHOLE);
        self.draw_passes(prepared, frame, bands).map(drop)
    }

    /// Without `bands`, the picture is left out.
    fn draw_passes(
        &mut self,
        prepared: &Prepared,
        frame: &Frame,
        bands: Option<&Bands>,
    ) -> Result<usize, RenderError> {
        let (program, limit) = (&prepared.program, self.gpu.max_side());
        let count = program.passes.len() - usize::from(bands.is_none());
        if count > 0 && frame.size.width().max(frame.size.height()) > limit {
            return Err(RenderError::TooLarge { size: frame.size, limit });
        }
        if targets::bytes_read(program, frame) > MAX_BUFFER_GIB << 30 {
            return Err(RenderError::TooManyTexels(frame.size));
        }
        if program.reads_keyboard() {
            self.keyboards
                .iter()
                .for_each(|keyboard| keyboard.write(&self.gpu, frame.keyboard.texels()));
        }
        let mut encoder = self.gpu.encoder();
        self.targets.fit(&self.gpu, &mut encoder, program, frame, bands.is_some());
        if program.passes.iter().any(|pass| pass.shader.planes.is_some()) {
            self.planes.begin_frame(&self.gpu, &mut encoder, frame);
        }
        self.budget.grant(&self.gpu, frame.loop_budget);
        self.stopwatch.iter_mut().for_each(Stopwatch::begin_frame);
        let mut drawn = 0;
        for index in 0..count {
            let bands = bands.unwrap_or(&Bands::WHOLE);
            drawn += usize::from(self.draw_pass(&mut encoder, prepared, index, frame, bands)?);
        }
        self.gpu.queue.submit([encoder.finish()]);
        self.gpu.check()?;
        Ok(drawn)
    }

    /// Starts afresh and draws the frame at `time`, after those before it if it depends on them.
    /// `first` gives frame 0.
    pub fn draw_at(
        &mut self,
        prepared: &Prepared,
        first: &Frame,
        time: f64,
    ) -> Result<(), RenderError> {
        let last = first.at(time);
        self.run_up_to(prepared, first, last.index)?;
        self.draw(prepared, &last)?;
        self.finish(&prepared.program)
    }

    /// Starts afresh, and gives the buffers what they hold before the frame of some number.
    pub fn run_up_to(
        &mut self,
        prepared: &Prepared,
        first: &Frame,
        number: u32,
    ) -> Result<(), RenderError> {
        self.restart();
        let count = if prepared.program.has_feedback() { number } else { 0 };
        (0..count).try_for_each(|index| self.pass_through(prepared, &first.number(index)))
    }

    /// Draws what later frames need of one that nobody sees.
    pub fn pass_through(&mut self, prepared: &Prepared, frame: &Frame) -> Result<(), RenderError> {
        self.draw_buffers(prepared, frame)?;
        // Without this, a long run would queue all of its frames at once.
        if frame.index % 16 == 15 { self.finish(&prepared.program) } else { Ok(()) }
    }

    /// Waits for all that has been drawn, and fails if a loop in it did not end. The buffers then
    /// go back to what they held before the last frame.
    pub fn finish(&mut self, program: &Program) -> Result<(), RenderError> {
        if !program.has_budget() {
            return Ok(self.gpu.wait()?);
        }
        let words = self.budget.read(&self.gpu).finish(&self.gpu)?;
        self.budget.check(&words, program).inspect_err(|_| {
            self.targets.take_back_frame();
            self.forget_what_was_drawn();
        })
    }

    /// Returns whether it was drawn anew, and in full.
    fn draw_pass(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        prepared: &Prepared,
        index: usize,
        frame: &Frame,
        bands: &Bands,
    ) -> Result<bool, GpuError> {
        let (program, resources) = (&prepared.program, &prepared.passes[index]);
        let (pass, shader) = (&program.passes[index], &program.passes[index].shader);
        let target = &self.targets[pass.target];
        let [width, height, _] = target.next().spec.size;
        let pixels = Size::new(width, height).unwrap_or(Size::PIXEL);
        let region = Region::covering(self.size_of_pass(program, index), pixels);
        let words = (0..resources.uniforms.len())
            .map(|layer| self.words(program, index, frame, layer, region));
        let ingredients = Ingredients {
            shader: shader.clone(),
            words: words.collect(),
            textures: self.textures(program, index, resources).collect(),
            sampling: pass.reads().map(|input| input.sampling).collect(),
            keyboard: pass.reads_keyboard().then(|| frame.keyboard.clone()),
        };
        // What `discard` shows in a lone pass is the background, and not an earlier frame.
        let keeps_pixels = shader.discards && program.has_feedback();
        if !keeps_pixels
            && shader.planes.is_none()
            && self.history.is_current(index, &ingredients, target.version)
        {
            return Ok(false);
        }

        let views: Vec<_> = ingredients.textures.iter().map(|(view, _)| view.clone()).collect();
        let leaves_trace = target.is_read() || keeps_pixels || shader.planes.is_some();
        let bands = if leaves_trace { &Bands::WHOLE } else { bands };
        for ((buffer, words), layer) in resources.uniforms.iter().zip(&ingredients.words).zip(0..) {
            self.gpu.queue.write_buffer(buffer, 0, bytemuck::cast_slice(words));
            for rows in bands.rows(height) {
                if rows.start > 0 {
                    self.gpu.finish(encoder)?;
                    if (bands.is_superseded)() {
                        self.targets.finish(index, pass.target);
                        return Ok(false);
                    }
                }
                let clears = shader.discards && !keeps_pixels && rows.start == 0;
                let load = if clears { TRANSPARENT } else { wgpu::LoadOp::Load };
                let timestamps = self.stopwatch.as_mut().map(|stopwatch| stopwatch.writes(index));
                let mut band = target.next().begin_pass(encoder, 0, layer, load, timestamps);
                pipeline::avoid_seam(&self.gpu, &mut band, pixels);
                band.set_scissor_rect(0, rows.start, width, rows.end - rows.start);
                let bindings = self.bindings(program, index, resources, layer as usize, &views);
                resources.pipeline.draw(&self.gpu, &mut band, bindings, 0);
            }
        }
        self.copier.make_mipmaps(encoder, target.next());
        self.targets.finish(index, pass.target);
        self.history.record(index, ingredients, self.targets[pass.target].version);
        Ok(true)
    }

    fn words(
        &self,
        program: &Program,
        pass: usize,
        frame: &Frame,
        layer: usize,
        region: Region,
    ) -> Vec<u32> {
        let (resolution, size_of) =
            (self.size_of_pass(program, pass).to_floats(), &|source: &Source| self.size_of(source));
        uniforms::Draw { program, frame, pass, layer, resolution, region, size_of }.words()
    }

    /// What a pass reads in this frame, with the version of its contents. `picture` is what was
    /// prepared for a source that never changes.
    fn texture<'a>(
        &'a self,
        source: &Source,
        pass: usize,
        picture: &'a Option<Texture>,
    ) -> Option<(&'a Texture, u64)> {
        match *source {
            Source::Target(id) => {
                Some((self.targets.as_read_by(pass, id), self.targets[id].version))
            }
            Source::Keyboard(layout) => Some((self.keyboard(layout), 0)),
            Source::Picture(_) | Source::Black(_) => picture.as_ref().map(|picture| (picture, 0)),
        }
    }

    fn textures<'a>(
        &'a self,
        program: &'a Program,
        pass: usize,
        resources: &'a PreparedPass,
    ) -> impl Iterator<Item = (wgpu::TextureView, u64)> {
        let inputs = program.passes[pass].reads().zip(&resources.pictures);
        let textures =
            inputs.filter_map(move |(input, picture)| self.texture(&input.source, pass, picture));
        textures.map(|(texture, version)| (texture.view.clone(), version))
    }

    /// In the order of the pipeline's slots.
    fn bindings<'a>(
        &'a self,
        program: &Program,
        pass: usize,
        resources: &'a PreparedPass,
        layer: usize,
        textures: &'a [wgpu::TextureView],
    ) -> impl Iterator<Item = wgpu::BindingResource<'a>> + use<'a> {
        let shader = &program.passes[pass].shader;
        std::iter::once(resources.uniforms[layer].as_entire_binding())
            .chain(textures.iter().map(wgpu::BindingResource::TextureView))
            .chain(resources.samplers.iter().map(wgpu::BindingResource::Sampler))
            .chain(resources.tables.iter().map(wgpu::Buffer::as_entire_binding))
            .chain(shader.budget.map(|_| self.budget.binding(pass)))
            .chain(shader.planes.and(self.planes.binding()))
    }

    fn keyboard(&self, layout: KeyboardLayout) -> &Texture {
        &self.keyboards[usize::from(layout == KeyboardLayout::VsCode)]
    }

    fn size_of(&self, source: &Source) -> [u32; 3] {
        let [width, height, _] = match source {
            Source::Picture(volume) if volume.dimension == Dimension::Volume => return volume.size,
            Source::Picture(picture) => picture.size,
            Source::Target(id) => self.targets[*id].size,
            Source::Keyboard(layout) => self.keyboard(*layout).spec.size,
            Source::Black(_) => return [0; 3],
        };
        [width, height, 1]
    }
}
