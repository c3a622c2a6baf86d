//! A program and the inputs of a frame to a texture. The window, `render` and the tests all draw
//! through this.
//!
//! Every pass is drawn as OpenGL would draw it, with the bottom row first, so that positions,
//! derivatives and texture coordinates need no correction. The picture is flipped once, as it
//! is shown.

mod copy;
mod frame;
mod pipeline;
mod planes;
mod prepare;
mod targets;
mod texture;
mod uniforms;

use image::RgbaImage;

use crate::dialect::{Dimension, KeyboardLayout, Precision};
use crate::gpu::{Gpu, GpuError};
use crate::program::Source;
use copy::{Alpha, Copier};
use planes::Planes;
use targets::Targets;
use texture::{Spec, Texture};

pub use frame::{Frame, Keyboard, Mouse, Size};
pub use prepare::{Prepared, Preparer};

const TRANSPARENT: wgpu::LoadOp<wgpu::Color> = wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT);

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error(
        "{size} is larger than this graphics device can draw: its limit is {limit} on each side"
    )]
    TooLarge { size: Size, limit: u32 },
    #[error(transparent)]
    Gpu(#[from] GpuError),
}

/// Draws frames, and holds what carries over from one to the next.
pub struct Renderer {
    gpu: Gpu,
    copier: Copier,
    targets: Targets,
    planes: Planes,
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
            keyboards: [3, 4].map(|rows| Texture::new(gpu, keyboard(rows))),
            shown: None,
        }
    }

    /// Clears every buffer.
    pub fn restart(&mut self) {
        (self.targets, self.planes) = Default::default();
    }

    /// Submits every pass of one frame, and does not wait for them.
    pub fn draw(&mut self, prepared: &Prepared, frame: &Frame) -> Result<(), RenderError> {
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
        for index in 0..program.passes.len() {
            self.draw_pass(&mut encoder, prepared, index, frame);
        }
        self.gpu.queue.submit([encoder.finish()]);
        let shown = |texture: &Texture| Shown {
            texture: texture.clone(),
            size: frame.size,
            keeps_alpha: program.keeps_alpha,
        };
        self.shown = self.targets.latest(program.output()).map(shown);
        Ok(self.gpu.check()?)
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
                    self.gpu.wait()?;
                }
            }
        }
        last.map_or(Ok(()), |frame| self.draw(prepared, &frame))
    }

    fn draw_pass(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        prepared: &Prepared,
        index: usize,
        frame: &Frame,
    ) {
        let (program, resources) = (&prepared.program, &prepared.passes[index]);
        let pass = &program.passes[index];
        let Some(target) = self.targets.next(pass.target) else { return };
        // What `discard` shows in a lone pass is the background, and not an earlier frame.
        let load = if pass.shader.discards && !program.has_feedback() {
            TRANSPARENT
        } else {
            wgpu::LoadOp::Load
        };
        for (layer, buffer) in resources.uniforms.iter().enumerate() {
            let resolution = [target.raw.width().into(), target.raw.height().into()];
            let draw = uniforms::Draw {
                program,
                frame,
                pass: index,
                layer,
                resolution,
                size_of: &|source| self.size_of(source),
            };
            self.gpu.queue.write_buffer(buffer, 0, bytemuck::cast_slice(&draw.words()));

            let textures = pass
                .reads()
                .zip(&resources.pictures)
                .filter_map(|(input, picture)| picture.as_ref().or(self.changing(&input.source)));
            let bindings = std::iter::once(buffer.as_entire_binding())
                .chain(textures.map(|texture| wgpu::BindingResource::TextureView(&texture.view)))
                .chain(resources.samplers.iter().map(wgpu::BindingResource::Sampler))
                .chain(resources.tables.iter().map(wgpu::Buffer::as_entire_binding))
                .chain(self.planes.binding());
            resources.pipeline.draw(
                &self.gpu,
                &mut target.begin_pass(encoder, 0, layer as u32, load),
                bindings,
                0,
            );
        }
        self.copier.make_mipmaps(encoder, target);
        self.targets.finish(pass.target);
    }

    /// The texture for a source that is not the same on every frame.
    fn changing(&self, source: &Source) -> Option<&Texture> {
        match source {
            Source::Target(id) => self.targets.latest(*id),
            Source::Keyboard(layout) => {
                Some(&self.keyboards[usize::from(*layout == KeyboardLayout::VsCode)])
            }
            Source::Picture(_) | Source::Black(_) => None,
        }
    }

    fn size_of(&self, source: &Source) -> [u32; 3] {
        let (dimension, [width, height, depth]) = match (source, self.changing(source)) {
            (Source::Picture(picture), _) => (picture.dimension, picture.size),
            (_, Some(texture)) => (texture.spec.dimension, texture.spec.size),
            (_, None) => return [0; 3],
        };
        [width, height, if dimension == Dimension::Volume { depth } else { 1 }]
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
            texture::begin_pass(encoder, view, None, wgpu::LoadOp::Clear(wgpu::Color::BLACK));
        if let Some(shown) = &self.shown {
            self.copier.show(
                &mut pass,
                format,
                &shown.texture,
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
        let Some(Shown { texture, size, keeps_alpha }) = &self.shown else {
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
            &mut upright.begin_pass(&mut encoder, 0, 0, TRANSPARENT),
            format,
            texture,
            alpha,
        );
        let bytes = self.gpu.read_back(encoder, &upright.raw)?;
        Ok(RgbaImage::from_raw(size.width(), size.height(), bytes).unwrap_or_default())
    }
}
