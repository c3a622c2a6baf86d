//! Drawing a pass of the last frame again, from the same inputs, into a texture of its own. That
//! changes nothing that later frames see. It serves tiles, samples and lenses.

use super::prepare::PreparedPass;
use super::texture::{self, Spec, Texture};
use super::{Aside, Frame, Prepared, RenderError, Renderer, Size, TRANSPARENT, pipeline};
use crate::compile::FieldGrid;
use crate::dialect::Dimension;
use crate::gpu::Reading;
use crate::program::Program;

/// The pixels to draw. The shader sees the centre of each, times `scale`, plus `offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub size: Size,
    pub scale: [f64; 2],
    pub offset: [f64; 2],
}

impl Region {
    /// With this pixel of the picture at its bottom left.
    pub fn at(offset: [f64; 2], size: Size) -> Self {
        Self { size, scale: [1.0; 2], offset }
    }

    /// All of a picture, with as many pixels as `size` has.
    pub fn covering(whole: Size, size: Size) -> Self {
        let (whole, drawn) = (whole.to_floats(), size.to_floats());
        Self { size, scale: [0, 1].map(|axis| whole[axis] / drawn[axis]), offset: [0.0; 2] }
    }
}

/// What a [`Lens`](crate::compile::Lens) is asked.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub region: Region,
    /// One for all pixels, or one for each.
    pub queries: &'a [[f32; 4]],
    pub grid: Option<FieldGrid>,
}

/// Pixels that are on their way back from the device.
pub struct Pending {
    texels: Reading,
    budget: Option<Reading>,
}

impl Renderer {
    /// The size of what a pass of the last frame drew into.
    pub fn size_of_pass(&self, program: &Program, pass: usize) -> Size {
        let [width, height, _] = self.targets[program.passes[pass].target].size;
        Size::new(width, height).unwrap_or(Size::PIXEL)
    }

    /// Draws a part of the picture, after [`draw_buffers`](Self::draw_buffers). Its texels are in
    /// the precision of the picture's target.
    pub fn draw_part(&mut self, prepared: &Prepared, frame: &Frame, region: Region) -> Pending {
        let (program, last) = (&prepared.program, prepared.passes.len() - 1);
        let mut encoder = self.gpu.encoder();
        if self.targets.is_picture_drawn(program) && region == Region::at([0.0; 2], frame.size) {
            return self.start_reading(encoder, program, self.targets[program.output()].latest());
        }
        let format = texture::format(program.targets[program.output().0].precision);
        let question = Question { region, queries: &[], grid: None };
        let pass = (program, last, &prepared.passes[last]);
        let drawn = self.draw_again(&mut encoder, pass, frame, question, format);
        self.start_reading(encoder, program, &drawn)
    }

    /// The answer for each pixel of the region, bottom row first.
    pub fn ask(
        &mut self,
        aside: &Aside,
        frame: &Frame,
        question: Question,
    ) -> Result<Vec<[u32; 4]>, RenderError> {
        let (mut encoder, pass) =
            (self.gpu.encoder(), (&aside.program, aside.pass, &aside.resources));
        let drawn = self.draw_again(&mut encoder, pass, frame, question, Aside::FORMAT);
        let pending = self.start_reading(encoder, &aside.program, &drawn);
        self.collect(&aside.program, pending)
    }

    /// Waits for pixels, bottom row first. It fails if a loop has not ended by then.
    pub fn collect<T: bytemuck::Pod>(
        &mut self,
        program: &Program,
        pending: Pending,
    ) -> Result<Vec<T>, RenderError> {
        if let Some(words) = pending.budget {
            self.budget.check(&words.finish(&self.gpu)?, program)?;
        }
        Ok(pending.texels.finish(&self.gpu)?)
    }

    fn start_reading(
        &self,
        encoder: wgpu::CommandEncoder,
        program: &Program,
        texture: &Texture,
    ) -> Pending {
        let texels = self.gpu.read_texture(encoder, &texture.raw);
        Pending { texels, budget: program.has_budget().then(|| self.budget.read(&self.gpu)) }
    }

    fn draw_again(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        (program, index, resources): (&Program, usize, &PreparedPass),
        frame: &Frame,
        Question { region, queries, grid }: Question,
        format: wgpu::TextureFormat,
    ) -> Texture {
        let size = [region.size.width(), region.size.height(), 1];
        let mut words = self.words(program, index, frame, 0, region);
        if !queries.is_empty() {
            let strides = if queries.len() == 1 { [0, 0] } else { [1, size[0]] };
            let own = [&strides, bytemuck::cast_slice(grid.as_slice())].concat();
            words[4..][..own.len()].copy_from_slice(&own);
        }
        self.gpu.queue.write_buffer(&resources.uniforms[0], 0, bytemuck::cast_slice(&words));
        self.budget.grant(&self.gpu, frame.loop_budget);

        let spec = Spec { dimension: Dimension::Flat, size, format, has_mipmaps: false };
        let queries =
            (!queries.is_empty()).then(|| self.gpu.storage(bytemuck::cast_slice(queries)));
        let drawn = Texture::new(&self.gpu, spec);
        let views: Vec<_> =
            self.textures(program, index, resources).map(|(view, _)| view).collect();
        let queries = queries.iter().map(wgpu::Buffer::as_entire_binding);
        let bindings = self.bindings(program, index, resources, 0, &views).chain(queries);
        let mut pass = drawn.begin_pass(encoder, 0, 0, TRANSPARENT, None);
        pipeline::avoid_seam(&self.gpu, &mut pass, region.size);
        resources.pipeline.draw(&self.gpu, &mut pass, bindings, 0);
        drawn.clone()
    }
}
