//! Drawing one texture into another: for mipmaps, and for showing the picture.

use std::collections::HashMap;

use super::pipeline::{Pipeline, Slot};
use super::texture::{self, Texture, view_dimension};
use crate::dialect::{Dimension, Filter, Sampling, Wrap};
use crate::gpu::Gpu;

/// What becomes of a picture's alpha when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alpha {
    Ignored,
    OverBlack,
    Kept,
}

pub struct Copier {
    gpu: Gpu,
    shaders: wgpu::ShaderModule,
    /// By entry point, target format and whether it filters.
    pipelines: HashMap<(&'static str, wgpu::TextureFormat, bool), (Pipeline, wgpu::Sampler)>,
}

impl Copier {
    pub fn new(gpu: &Gpu, shaders: wgpu::ShaderModule) -> Self {
        Self { gpu: gpu.clone(), shaders, pipelines: HashMap::new() }
    }

    /// Fills each level of `texture` below the first from the one above.
    pub fn make_mipmaps(&mut self, encoder: &mut wgpu::CommandEncoder, texture: &Texture) {
        let (dimension, format) = (texture.spec.dimension, texture.spec.format);
        let entry_point = match dimension {
            Dimension::Flat => "halve_flat",
            Dimension::Cube => "halve_cube",
            Dimension::Volume => "halve_volume",
        };
        for level in 1..texture.raw.mip_level_count() {
            let above = texture.raw.create_view(&wgpu::TextureViewDescriptor {
                dimension: Some(view_dimension(dimension)),
                base_mip_level: level - 1,
                mip_level_count: Some(1),
                ..Default::default()
            });
            for layer in 0..texture
                .raw
                .size()
                .mip_level_size(level, texture.raw.dimension())
                .depth_or_array_layers
            {
                let mut pass = texture.begin_pass(encoder, level, layer, wgpu::LoadOp::Load, None);
                self.draw(
                    &mut pass,
                    (entry_point, format, self.gpu.can_filter(format)),
                    (&above, dimension),
                    layer,
                );
            }
        }
    }

    /// Draws `picture` upright over the whole of a pass whose target has `format`.
    pub fn show(
        &mut self,
        pass: &mut wgpu::RenderPass,
        format: wgpu::TextureFormat,
        picture: &Texture,
        is_stretched: bool,
        alpha: Alpha,
    ) {
        let dimension = picture.spec.dimension;
        let entry_point = match (dimension, alpha) {
            (Dimension::Cube, _) => "show_cube",
            (Dimension::Volume, _) => "show_volume",
            (_, Alpha::Ignored) => "show_opaque",
            (_, Alpha::OverBlack) => "show_over_black",
            (_, Alpha::Kept) => "show_with_alpha",
        };
        let filters = is_stretched && self.gpu.can_filter(picture.spec.format);
        self.draw(pass, (entry_point, format, filters), (&picture.view, dimension), 0);
    }

    fn draw(
        &mut self,
        pass: &mut wgpu::RenderPass,
        key: (&'static str, wgpu::TextureFormat, bool),
        (source, dimension): (&wgpu::TextureView, Dimension),
        layer: u32,
    ) {
        let (entry_point, format, filters) = key;
        let (pipeline, sampler) = self.pipelines.entry(key).or_insert_with(|| {
            let slots = [(0, Slot::Sampler(filters)), (1, Slot::Texture(dimension, filters))];
            let pipeline = Pipeline::new(
                &self.gpu,
                (&self.shaders, "cover_for_copy"),
                (&self.shaders, entry_point),
                &slots,
                format,
            );
            (
                pipeline,
                texture::sampler(&self.gpu, Sampling::new(Filter::Linear, Wrap::Clamp), filters),
            )
        });
        pipeline.draw(
            &self.gpu,
            pass,
            [wgpu::BindingResource::Sampler(sampler), wgpu::BindingResource::TextureView(source)],
            layer,
        );
    }
}
