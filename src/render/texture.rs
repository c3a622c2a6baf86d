//! Making textures and views of the three shapes that a shader can read.

use crate::dialect::{Dimension, Filter, Precision, Sampling, Wrap};
use crate::gpu::Gpu;
use crate::media::{Picture, Texels};

/// For each face of a cube: the directions of its columns and its rows, and its centre.
pub const CUBE_FACES: [[[f64; 3]; 3]; 6] = [
    [[0., 0., -1.], [0., -1., 0.], [1., 0., 0.]],
    [[0., 0., 1.], [0., -1., 0.], [-1., 0., 0.]],
    [[1., 0., 0.], [0., 0., 1.], [0., 1., 0.]],
    [[1., 0., 0.], [0., 0., -1.], [0., -1., 0.]],
    [[1., 0., 0.], [0., -1., 0.], [0., 0., 1.]],
    [[-1., 0., 0.], [0., -1., 0.], [0., 0., -1.]],
];

pub fn format(precision: Precision) -> wgpu::TextureFormat {
    match precision {
        Precision::Byte => wgpu::TextureFormat::Rgba8Unorm,
        Precision::Half => wgpu::TextureFormat::Rgba16Float,
        Precision::Float => wgpu::TextureFormat::Rgba32Float,
    }
}

pub fn picture_format(picture: &Picture) -> wgpu::TextureFormat {
    format(if matches!(picture.texels, Texels::Bytes(_)) {
        Precision::Byte
    } else {
        Precision::Float
    })
}

pub fn view_dimension(dimension: Dimension) -> wgpu::TextureViewDimension {
    match dimension {
        Dimension::Flat => wgpu::TextureViewDimension::D2,
        Dimension::Cube => wgpu::TextureViewDimension::Cube,
        Dimension::Volume => wgpu::TextureViewDimension::D3,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    pub dimension: Dimension,
    pub size: [u32; 3],
    pub format: wgpu::TextureFormat,
    pub has_mipmaps: bool,
}

/// A texture with a view of all of it. Its first row is the bottom of the picture, as in OpenGL.
#[derive(Clone, Debug)]
pub struct Texture {
    pub spec: Spec,
    pub raw: wgpu::Texture,
    pub view: wgpu::TextureView,
}

impl Texture {
    /// It starts as transparent black.
    pub fn new(gpu: &Gpu, spec: Spec) -> Self {
        let [width, height, depth_or_array_layers] = spec.size;
        let size = wgpu::Extent3d { width, height, depth_or_array_layers };
        let dimension = view_dimension(spec.dimension).compatible_texture_dimension();
        let copies = wgpu::TextureUsages::COPY_SRC | wgpu::TextureUsages::COPY_DST;
        let raw = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size,
            mip_level_count: if spec.has_mipmaps { size.max_mips(dimension) } else { 1 },
            sample_count: 1,
            dimension,
            format: spec.format,
            usage: wgpu::TextureUsages::TEXTURE_BINDING
                | wgpu::TextureUsages::RENDER_ATTACHMENT
                | copies,
            view_formats: &[],
        });
        let view = raw.create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(view_dimension(spec.dimension)),
            ..Default::default()
        });
        Self { spec, raw, view }
    }

    /// Any levels below the first are left for the caller to fill.
    pub fn upload(gpu: &Gpu, picture: &Picture, has_mipmaps: bool) -> Self {
        let texture = Self::new(
            gpu,
            Spec {
                dimension: picture.dimension,
                size: picture.size,
                format: picture_format(picture),
                has_mipmaps,
            },
        );
        match &picture.texels {
            Texels::Bytes(bytes) => texture.write(gpu, bytes),
            Texels::Floats(floats) => texture.write(gpu, bytemuck::cast_slice(floats)),
        }
        texture
    }

    pub fn write(&self, gpu: &Gpu, bytes: &[u8]) {
        let bytes_per_row =
            self.spec.format.block_copy_size(None).map(|texel| texel * self.raw.width());
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row,
            rows_per_image: Some(self.raw.height()),
        };
        gpu.queue.write_texture(self.raw.as_image_copy(), bytes, layout, self.raw.size());
    }

    /// Starts drawing over one level of one face or slice.
    pub fn begin_pass<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        level: u32,
        layer: u32,
        load: wgpu::LoadOp<wgpu::Color>,
        timestamps: Option<wgpu::RenderPassTimestampWrites>,
    ) -> wgpu::RenderPass<'a> {
        let is_volume = self.spec.dimension == Dimension::Volume;
        let view = self.raw.create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(view_dimension(if is_volume {
                Dimension::Volume
            } else {
                Dimension::Flat
            })),
            base_mip_level: level,
            mip_level_count: Some(1),
            base_array_layer: if is_volume { 0 } else { layer },
            array_layer_count: Some(1),
            ..Default::default()
        });
        begin_pass(encoder, &view, is_volume.then_some(layer), load, timestamps)
    }
}

pub fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    depth_slice: Option<u32>,
    load: wgpu::LoadOp<wgpu::Color>,
    timestamp_writes: Option<wgpu::RenderPassTimestampWrites>,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice,
            resolve_target: None,
            ops,
        })],
        timestamp_writes,
        ..Default::default()
    })
}

/// Without `can_filter` it takes the nearest texel, as Shadertoy does on such a device.
pub fn sampler(gpu: &Gpu, sampling: Sampling, can_filter: bool) -> wgpu::Sampler {
    let is_linear = |filter| can_filter && filter == Filter::Linear;
    let filter = |filter| {
        if is_linear(filter) { wgpu::FilterMode::Linear } else { wgpu::FilterMode::Nearest }
    };
    let wrap = match sampling.wrap {
        Wrap::Clamp => wgpu::AddressMode::ClampToEdge,
        Wrap::Repeat => wgpu::AddressMode::Repeat,
        Wrap::Mirror => wgpu::AddressMode::MirrorRepeat,
    };
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: wrap,
        address_mode_v: wrap,
        address_mode_w: wrap,
        mag_filter: filter(sampling.magnify),
        min_filter: filter(sampling.minify),
        mipmap_filter: if sampling.mipmaps.is_some_and(is_linear) {
            wgpu::MipmapFilterMode::Linear
        } else {
            wgpu::MipmapFilterMode::Nearest
        },
        // Another pass may have asked for mipmaps of the same texture. Above 0, so that the
        // minifying filter still applies; below a half, so that the first level is the nearest.
        lod_max_clamp: if sampling.mipmaps.is_some() { 32.0 } else { 0.25 },
        ..Default::default()
    })
}
