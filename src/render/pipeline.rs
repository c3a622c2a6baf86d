//! A pipeline that covers its target with one fragment shader.

use super::Size;
use super::texture::view_dimension;
use crate::dialect::Dimension;
use crate::gpu::Gpu;

/// What one binding holds, and for textures and samplers whether they filter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Uniforms,
    Storage { read_only: bool },
    Texture(Dimension, bool),
    Sampler(bool),
}

/// Our own shaders: the square that covers a target, and the copies between textures.
pub fn own_shaders(gpu: &Gpu) -> wgpu::ShaderModule {
    let faces = super::texture::CUBE_FACES.map(|face| {
        format!("mat3x3f{:?}", face.as_flattened()).replace('[', "(").replace(']', ")")
    });
    let source =
        format!("const CUBE_FACES = array({});\n{}", faces.join(", "), include_str!("copy.wgsl"));
    gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: Some("copy.wgsl"),
        source: wgpu::ShaderSource::Wgsl(source.into()),
    })
}

#[derive(Clone, Debug)]
pub struct Pipeline {
    raw: wgpu::RenderPipeline,
    layout: wgpu::BindGroupLayout,
    bindings: Vec<u32>,
}

impl Pipeline {
    pub fn new(
        gpu: &Gpu,
        vertex: (&wgpu::ShaderModule, &str),
        fragment: (&wgpu::ShaderModule, &str),
        slots: &[(u32, Slot)],
        format: wgpu::TextureFormat,
    ) -> Self {
        let entry = |&(binding, slot): &(u32, Slot)| {
            let ty = match slot {
                Slot::Uniforms => wgpu::BindingType::Buffer {
                    ty: wgpu::BufferBindingType::Uniform,
                    has_dynamic_offset: false,
                    min_binding_size: None,
                },
                Slot::Storage { read_only } => wgpu::BindingType::Buffer {
                    ty: wgpu::BufferBindingType::Storage { read_only },
                    has_dynamic_offset: false,
                    min_binding_size: None,
                },
                Slot::Texture(dimension, filterable) => wgpu::BindingType::Texture {
                    sample_type: wgpu::TextureSampleType::Float { filterable },
                    view_dimension: view_dimension(dimension),
                    multisampled: false,
                },
                Slot::Sampler(true) => {
                    wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering)
                }
                Slot::Sampler(false) => {
                    wgpu::BindingType::Sampler(wgpu::SamplerBindingType::NonFiltering)
                }
            };
            wgpu::BindGroupLayoutEntry {
                binding,
                visibility: wgpu::ShaderStages::FRAGMENT,
                ty,
                count: None,
            }
        };
        let entries: Vec<_> = slots.iter().map(entry).collect();
        let layout = gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &entries,
        });
        let whole_layout = wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&layout)],
            ..Default::default()
        };
        let raw = gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&gpu.device.create_pipeline_layout(&whole_layout)),
            vertex: wgpu::VertexState {
                module: vertex.0,
                entry_point: Some(vertex.1),
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module: fragment.0,
                entry_point: Some(fragment.1),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    blend: replacing(gpu, format),
                    ..format.into()
                })],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        Self { raw, layout, bindings: slots.iter().map(|&(binding, _)| binding).collect() }
    }

    /// `resources` are in the order of the slots. `layer` is the instance.
    pub fn draw<'a>(
        &self,
        gpu: &Gpu,
        pass: &mut wgpu::RenderPass,
        resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
        layer: u32,
    ) {
        let entries: Vec<_> = self
            .bindings
            .iter()
            .zip(resources)
            .map(|(&binding, resource)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        let group = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.layout,
            entries: &entries,
        });
        pass.set_pipeline(&self.raw);
        pass.set_bind_group(0, &group, &[]);
        pass.draw(0..4, layer..layer + 1);
    }
}

/// Moves the edge between the square's two triangles out of a target of this size. Along an edge,
/// Mesa's software driver gets wrong derivatives of what is read from storage.
pub fn avoid_seam(gpu: &Gpu, pass: &mut wgpu::RenderPass, size: Size) {
    let [width, height] =
        [size.width(), size.height()].map(|side| (2 * side + 4).min(gpu.max_side()) as f32);
    pass.set_viewport(0.0, 0.0, width, height, 0.0, 1.0);
}

/// Mesa's software driver compiles a shader twice unless it blends. This blend changes nothing.
fn replacing(gpu: &Gpu, format: wgpu::TextureFormat) -> Option<wgpu::BlendState> {
    let is_bytes = format.block_copy_size(None) == Some(4);
    (gpu.is_software() && is_bytes).then_some(wgpu::BlendState::REPLACE)
}
