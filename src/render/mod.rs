//! A program and the inputs of a frame to a texture. The window, `render` and the tests all draw
//! through this.
//!
//! Every pass is drawn as OpenGL would draw it, with the bottom row first, so that positions,
//! derivatives and texture coordinates need no correction. The picture is flipped once, as it
//! is shown.

mod bands;
mod budget;
mod camera;
mod copy;
mod frame;
mod pipeline;
mod planes;
mod prepare;
mod reuse;
mod stopwatch;
mod targets;
mod texture;
mod uniforms;

use std::time::Duration;

use image::RgbaImage;

use crate::diagnostic::Report;
use crate::dialect::{Dimension, KeyboardLayout, Precision};
use crate::gpu::{Gpu, GpuError};
use crate::program::{Program, Source};
use budget::Budget;
use copy::{Alpha, Copier};
use planes::Planes;
use reuse::{History, Ingredients};
use stopwatch::Stopwatch;
use targets::Targets;
use texture::{Spec, Texture};

pub use bands::Bands;
pub use camera::Camera;
pub use frame::{Frame, Keyboard, Mouse, Size};
pub use prepare::{Prepared, Preparer};
pub(crate) use texture::begin_pass;

const TRANSPARENT: wgpu::LoadOp<wgpu::Color> = wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT);

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error(
        "{size} is larger than this graphics device can draw: its limit is {limit} on each side"
    )]
    TooLarge { size: Size, limit: u32 },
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
}

struct Shown {
    texture: Texture,
    size: Size,
    keeps_alpha: bool,
}

impl Shown {
    fn is_stretched(&self) -> bool {
        self.texture.spec.size[..2] != [self.size.width(), self.size.height()]
    }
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
        }
    }

    /// Clears every buffer.
    pub fn restart(&mut self) {
        (self.targets, self.planes, self.history) = Default::default();
    }

    /// Shows black until the next frame.
    pub fn show_nothing(&mut self) {
        self.shown = None;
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
        let (program, limit) = (&prepared.program, self.gpu.max_side());
        if frame.size.width().max(frame.size.height()) > limit {
            return Err(RenderError::TooLarge { size: frame.size, limit });
        }
        if program.reads_keyboard() {
            self.keyboards
                .iter()
                .for_each(|keyboard| keyboard.write(&self.gpu, frame.keyboard.texels()));
        }
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.targets.fit(&self.gpu, &mut encoder, program, frame);
        if program.passes.iter().any(|pass| pass.shader.planes.is_some()) {
            self.planes.begin_frame(&self.gpu, &mut encoder, frame);
        }
        self.budget.grant(&self.gpu, frame.loop_budget);
        self.stopwatch.iter_mut().for_each(Stopwatch::begin_frame);
        let mut drawn = 0;
        for index in 0..program.passes.len() {
            drawn += usize::from(self.draw_pass(&mut encoder, prepared, index, frame, bands)?);
        }
        self.gpu.queue.submit([encoder.finish()]);
        let texture = self.targets[program.output()].latest().clone();
        self.shown = Some(Shown { texture, size: frame.size, keeps_alpha: program.keeps_alpha });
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
        self.restart();
        let mut frames = first.steps_to(time);
        let last = frames.next_back();
        if prepared.program.has_feedback() {
            for frame in frames {
                self.draw(prepared, &frame)?;
                // Without this, a long run would queue all of its frames at once.
                if frame.index % 16 == 15 {
                    self.finish(&prepared.program)?;
                }
            }
        }
        last.map(|frame| self.draw(prepared, &frame)).transpose()?;
        self.finish(&prepared.program)
    }

    /// Waits for all that has been drawn, and fails if a loop in it did not end. The buffers then
    /// go back to what they held before the last frame.
    pub fn finish(&mut self, program: &Program) -> Result<(), RenderError> {
        let Some(report) = self.budget.overrun(&self.gpu, program)? else { return Ok(()) };
        self.targets.take_back_frame();
        self.forget_what_was_drawn();
        Err(RenderError::Overrun(Box::new(report)))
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
        let sides = |[width, height, _]: [u32; 3]| [width.into(), height.into()];
        let words = (0..resources.uniforms.len()).map(|layer| {
            let (resolution, pixels) = (sides(target.size), sides(target.next().spec.size));
            uniforms::Draw {
                program,
                frame,
                pass: index,
                layer,
                resolution,
                pixels,
                size_of: &|source| self.size_of(source),
            }
            .words()
        });
        let textures = pass.reads().zip(&resources.pictures).filter_map(|(input, picture)| {
            match input.source {
                Source::Target(id) => Some((self.targets[id].latest(), self.targets[id].version)),
                Source::Keyboard(layout) => Some((self.keyboard(layout), 0)),
                Source::Picture(_) | Source::Black(_) => {
                    picture.as_ref().map(|picture| (picture, 0))
                }
            }
        });
        let ingredients = Ingredients {
            shader: shader.clone(),
            words: words.collect(),
            textures: textures.map(|(texture, version)| (texture.view.clone(), version)).collect(),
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

        let bindings: Vec<_> = ingredients
            .textures
            .iter()
            .map(|(view, _)| wgpu::BindingResource::TextureView(view))
            .chain(resources.samplers.iter().map(wgpu::BindingResource::Sampler))
            .chain(resources.tables.iter().map(wgpu::Buffer::as_entire_binding))
            .chain(shader.budget.map(|_| self.budget.binding(index)))
            .chain(self.planes.binding())
            .collect();
        let leaves_trace = target.is_read() || keeps_pixels || shader.planes.is_some();
        let bands = if leaves_trace { &Bands::WHOLE } else { bands };
        let [width, height, _] = target.next().spec.size;
        for ((buffer, words), layer) in resources.uniforms.iter().zip(&ingredients.words).zip(0..) {
            self.gpu.queue.write_buffer(buffer, 0, bytemuck::cast_slice(words));
            for rows in bands.rows(height) {
                if rows.start > 0 {
                    self.gpu.finish(encoder)?;
                    if (bands.is_superseded)() {
                        self.targets.finish(pass.target);
                        return Ok(false);
                    }
                }
                let clears = shader.discards && !keeps_pixels && rows.start == 0;
                let load = if clears { TRANSPARENT } else { wgpu::LoadOp::Load };
                let timestamps = self.stopwatch.as_mut().map(|stopwatch| stopwatch.writes(index));
                let mut band = target.next().begin_pass(encoder, 0, layer, load, timestamps);
                band.set_scissor_rect(0, rows.start, width, rows.end - rows.start);
                let uniforms = std::iter::once(buffer.as_entire_binding());
                resources.pipeline.draw(&self.gpu, &mut band, uniforms.chain(bindings.clone()), 0);
            }
        }
        self.copier.make_mipmaps(encoder, target.next());
        self.targets.finish(pass.target);
        self.history.record(index, ingredients, self.targets[pass.target].version);
        Ok(true)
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

    /// Starts a pass on `view` that shows the last frame, or black before the first. The caller
    /// may draw more on top.
    pub fn show<'a>(
        &mut self,
        encoder: &'a mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        format: wgpu::TextureFormat,
    ) -> wgpu::RenderPass<'a> {
        let mut pass =
            texture::begin_pass(encoder, view, None, wgpu::LoadOp::Clear(wgpu::Color::BLACK), None);
        if let Some(shown) = &self.shown {
            self.copier.show(
                &mut pass,
                format,
                &shown.texture,
                shown.is_stretched(),
                if shown.keeps_alpha { Alpha::OverBlack } else { Alpha::Ignored },
            );
        }
        pass
    }

    /// The last frame as its target holds it: red, green, blue and alpha in the target's own
    /// precision, bottom row first.
    pub fn texels(&self) -> Result<Vec<u8>, GpuError> {
        let encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.shown
            .as_ref()
            .map_or(Ok(Vec::new()), |shown| self.gpu.read_back(encoder, &shown.texture.raw))
    }

    /// The last frame, top row first. Before the first it is empty.
    pub fn picture(&mut self) -> Result<RgbaImage, GpuError> {
        let Some(shown @ Shown { texture, size, keeps_alpha }) = &self.shown else {
            return Ok(RgbaImage::default());
        };
        let format = texture::format(Precision::Byte);
        let upright = Texture::new(
            &self.gpu,
            Spec {
                dimension: Dimension::Flat,
                size: [size.width(), size.height(), 1],
                format,
                has_mipmaps: false,
            },
        );
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let alpha = if *keeps_alpha { Alpha::Kept } else { Alpha::Ignored };
        self.copier.show(
            &mut upright.begin_pass(&mut encoder, 0, 0, TRANSPARENT, None),
            format,
            texture,
            shown.is_stretched(),
            alpha,
        );
        let bytes = self.gpu.read_back(encoder, &upright.raw)?;
        Ok(RgbaImage::from_raw(size.width(), size.height(), bytes).unwrap_or_default())
    }
}
