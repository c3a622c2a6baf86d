//! Putting the last frame, or something in its place, on a screen or in a picture.

use image::RgbaImage;

use super::copy::Alpha;
use super::texture::{self, Spec, Texture};
use super::{Prepared, Renderer, Size};
use crate::dialect::{Dimension, Precision};
use crate::gpu::GpuError;
use crate::media::Picture;

/// What can be shown in place of the picture.
pub enum Exhibit<'a> {
    /// What a pass draws into.
    Pass(usize),
    /// A texture that a pass reads, by its place among those.
    Input {
        pass: usize,
        texture: usize,
    },
    Picture(&'a Picture),
}

#[derive(Clone)]
pub(super) struct Shown {
    pub texture: Texture,
    pub size: Size,
    pub keeps_alpha: bool,
    /// Whether it keeps its own proportions, and does not fill the view.
    pub is_fitted: bool,
}

impl Renderer {
    /// Shows black until the next frame.
    pub fn show_nothing(&mut self) {
        self.shown = None;
    }

    /// Shows something else, as it is now, until this is called again.
    pub fn exhibit(&mut self, prepared: &Prepared, exhibit: Option<Exhibit>) {
        let is_fitted = matches!(exhibit, Some(Exhibit::Input { .. }));
        let program = &prepared.program;
        let texture = exhibit.and_then(|exhibit| match exhibit {
            Exhibit::Pass(pass) => Some(self.targets[program.passes[pass].target].latest().clone()),
            Exhibit::Input { pass, texture } => {
                let input = program.passes[pass].reads().nth(texture)?;
                let picture = &prepared.passes[pass].pictures[texture];
                Some(self.texture(&input.source, pass, picture)?.0.clone())
            }
            Exhibit::Picture(picture) => Some(Texture::upload(&self.gpu, picture, false)),
        });
        self.exhibited = texture.zip(self.shown.as_ref()).map(|(texture, shown)| Shown {
            texture,
            size: shown.size,
            keeps_alpha: false,
            is_fitted,
        });
    }

    /// Starts a pass on `view` that shows the last frame, or black before the first. The caller
    /// may draw more on top.
    pub fn show<'a>(
        &mut self,
        encoder: &'a mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        format: wgpu::TextureFormat,
    ) -> wgpu::RenderPass<'a> {
        self.show_in(encoder, view, format, Alpha::OverBlack)
    }

    fn show_in<'a>(
        &mut self,
        encoder: &'a mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        format: wgpu::TextureFormat,
        alpha: Alpha,
    ) -> wgpu::RenderPass<'a> {
        let black = wgpu::LoadOp::Clear(wgpu::Color::BLACK);
        let mut pass = texture::begin_pass(encoder, view, None, black, None);
        let Some(shown) = self.exhibited.as_ref().or(self.shown.as_ref()) else { return pass };
        let Spec { size: [width, height, _], dimension, .. } = shown.texture.spec;
        if shown.is_fitted && dimension == Dimension::Flat {
            let [room_x, room_y] =
                [view.texture().width(), view.texture().height()].map(|it| it as f32);
            let zoom = (room_x / width as f32).min(room_y / height as f32);
            // A strip such as the keyboard's would be too thin to see.
            let [x, y] = [(width, room_x), (height, room_y)]
                .map(|(side, room)| (side as f32 * zoom).clamp(room / 6.0, room));
            pass.set_viewport((room_x - x) / 2.0, (room_y - y) / 2.0, x, y, 0.0, 1.0);
        }
        let is_smoothed =
            !shown.is_fitted && [width, height] != [shown.size.width(), shown.size.height()];
        let alpha = if shown.keeps_alpha { alpha } else { Alpha::Ignored };
        self.copier.show(&mut pass, format, &shown.texture, is_smoothed, alpha);
        pass
    }

    /// The last frame as its target holds it: red, green, blue and alpha in the target's own
    /// precision, bottom row first.
    pub fn texels(&self) -> Result<Vec<u8>, GpuError> {
        let Some(shown) = &self.shown else { return Ok(Vec::new()) };
        self.gpu.read_texture(self.gpu.encoder(), &shown.texture.raw).finish(&self.gpu)
    }

    /// What is on show, top row first. Before the first frame it is empty.
    pub fn picture(&mut self) -> Result<RgbaImage, GpuError> {
        let Some(Shown { size, .. }) = self.shown else { return Ok(RgbaImage::default()) };
        let (width, height, format) =
            (size.width(), size.height(), texture::format(Precision::Byte));
        let spec = Spec {
            dimension: Dimension::Flat,
            size: [width, height, 1],
            format,
            has_mipmaps: false,
        };
        let (upright, mut encoder) = (Texture::new(&self.gpu, spec), self.gpu.encoder());
        self.show_in(&mut encoder, &upright.view, format, Alpha::Kept);
        let bytes = self.gpu.read_texture(encoder, &upright.raw).finish(&self.gpu)?;
        Ok(RgbaImage::from_raw(width, height, bytes).unwrap_or_default())
    }
}
