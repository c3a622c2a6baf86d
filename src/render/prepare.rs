//! A program's pipelines and pictures on a device. This is the slow part of a reload, and can
//! run on any thread.

use std::borrow::Cow;

use super::copy::Copier;
use super::pipeline::{self, Pipeline, Slot};
use super::texture::{self, Texture};
use crate::compile::{Shader, on_large_stack};
use crate::diagnostic::{Diagnostic, Report};
use crate::dialect::{Dimension, Filter};
use crate::gpu::Gpu;
use crate::media::Picture;
use crate::program::{Input, Pass, Program, Shared, Source};
use crate::recent::Recent;

/// A program that a [`Renderer`](super::Renderer) on the same device can draw.
#[derive(Clone, Debug)]
pub struct Prepared {
    pub program: Program,
    pub(super) passes: Vec<PreparedPass>,
}

/// A program with one pass compiled through a lens, and only that pass prepared.
#[derive(Debug)]
pub struct Aside {
    pub program: Program,
    pub pass: usize,
    pub(super) resources: PreparedPass,
}

impl Aside {
    pub(super) const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba32Uint;

    pub fn shader(&self) -> &Shader {
        &self.program.passes[self.pass].shader
    }
}

#[derive(Clone, Debug)]
pub(super) struct PreparedPass {
    pub pipeline: Pipeline,
    /// One for each face of the target.
    pub uniforms: Vec<wgpu::Buffer>,
    /// For each texture that stays the same from frame to frame.
    pub pictures: Vec<Option<Texture>>,
    pub samplers: Vec<wgpu::Sampler>,
    pub tables: Option<wgpu::Buffer>,
}

/// So that an undo is instant. A software driver holds a megabyte or more for each.
const KEPT_PIPELINES: usize = 16;

type PipelineKey = (Shared<Shader>, Vec<(u32, Slot)>, wgpu::TextureFormat);

/// Prepares programs, and keeps what the next one is likely to need too.
pub struct Preparer {
    gpu: Gpu,
    own_shaders: wgpu::ShaderModule,
    copier: Copier,
    pipelines: Recent<PipelineKey, Pipeline>,
    /// Those of the last program.
    pictures: Vec<(Shared<Picture>, Texture)>,
}

impl Preparer {
    pub fn new(gpu: &Gpu) -> Self {
        let own_shaders = pipeline::own_shaders(gpu);
        let copier = Copier::new(gpu, own_shaders.clone());
        Self {
            gpu: gpu.clone(),
            own_shaders,
            copier,
            pipelines: Recent::new(KEPT_PIPELINES),
            pictures: Vec::new(),
        }
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub fn prepare(&mut self, program: Program) -> Result<Prepared, Box<Report>> {
        let passes = (0..program.passes.len()).map(|pass| self.pass(&program, pass));
        let passes = passes.collect::<Result<_, _>>()?;
        self.forget_other_pictures(&program);
        Ok(Prepared { program, passes })
    }

    pub fn prepare_aside(&mut self, program: Program, pass: usize) -> Result<Aside, Box<Report>> {
        let resources = self.pass(&program, pass)?;
        self.forget_other_pictures(&program);
        Ok(Aside { program, pass, resources })
    }

    fn forget_other_pictures(&mut self, program: &Program) {
        self.pictures.retain(|(picture, _)| {
            program.reads().any(|input| input.source == Source::Picture(picture.clone()))
        });
    }

    fn pass(&mut self, program: &Program, pass: usize) -> Result<PreparedPass, Box<Report>> {
        self.resources(program, &program.passes[pass]).map_err(|cause| {
            let cause = cause.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
            let anchor = program.text.code[pass].anchor;
            let error = Diagnostic::error(anchor, "the graphics driver refuses this shader");
            Box::new(Report::new(error.help(cause), &program.text.sources))
        })
    }

    fn resources(&mut self, program: &Program, pass: &Pass) -> Result<PreparedPass, wgpu::Error> {
        let (gpu, shader, target) =
            (self.gpu.clone(), &pass.shader, &program.targets[pass.target.0]);
        let can_filter = |input: &Input| can_filter(&gpu, program, input);
        let reads: Vec<_> = pass.reads().collect();
        let mut slots = vec![(0, Slot::Uniforms)];
        slots.extend(
            shader.textures.iter().zip(&reads).map(|(slot, input)| {
                (slot.binding, Slot::Texture(slot.dimension, can_filter(input)))
            }),
        );
        let mut samplers = Vec::new();
        for slot in &shader.samplers {
            let filters = slot.textures.iter().all(|&index| can_filter(reads[index]));
            slots.push((slot.binding, Slot::Sampler(filters)));
            samplers.push(match slot.textures.first() {
                Some(&index) => texture::sampler(&gpu, reads[index].sampling, filters),
                None => gpu.device.create_sampler(&Default::default()),
            });
        }

        let tables = shader.tables.as_ref().map(|(binding, words)| {
            slots.push((*binding, Slot::Storage { read_only: true }));
            gpu.storage(bytemuck::cast_slice(words))
        });
        let written = shader.budget.into_iter().chain(shader.planes);
        slots.extend(written.map(|binding| (binding, Slot::Storage { read_only: false })));

        slots.extend(shader.queries.map(|binding| (binding, Slot::Storage { read_only: true })));
        let format = shader.queries.map_or(texture::format(target.precision), |_| Aside::FORMAT);

        let faces = if target.dimension() == Dimension::Cube { 6 } else { 1 };
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        Ok(PreparedPass {
            pipeline: self.pipeline((shader.clone(), slots, format))?,
            uniforms: (0..faces).map(|_| gpu.buffer(shader.words as u64 * 4, usage)).collect(),
            pictures: reads.iter().map(|input| self.picture(input)).collect::<Result<_, _>>()?,
            samplers,
            tables,
        })
    }

    fn pipeline(&mut self, key: PipelineKey) -> Result<Pipeline, wgpu::Error> {
        if let Some(pipeline) = self.pipelines.get(&key) {
            return Ok(pipeline);
        }
        let (shader, slots, format) = &key;
        let create = || {
            let source =
                wgpu::ShaderSource::Naga(Cow::Owned(shader.module_for(self.gpu.is_software())));
            let checks =
                wgpu::ShaderRuntimeChecks { force_loop_bounding: false, ..Default::default() };
            #[expect(unsafe_code, reason = "wgpu's own bound keeps drivers from unrolling loops")]
            // SAFETY: every loop in a `Shader` ends, by its own counter or by the budget.
            let module = unsafe {
                let descriptor = wgpu::ShaderModuleDescriptor { label: None, source };
                self.gpu.device.create_shader_module_trusted(descriptor, checks)
            };
            Pipeline::new(
                &self.gpu,
                (&self.own_shaders, "cover"),
                (&module, "main"),
                slots,
                *format,
            )
        };
        let pipeline = on_large_stack(|| self.gpu.catching(create))?;
        Ok(self.pipelines.insert(key, pipeline))
    }

    fn picture(&mut self, input: &Input) -> Result<Option<Texture>, wgpu::Error> {
        let picture = match &input.source {
            Source::Target(_) | Source::Keyboard(_) => return Ok(None),
            Source::Black(dimension) => {
                return Ok(Some(Texture::upload(&self.gpu, &Picture::black(*dimension), false)));
            }
            Source::Picture(picture) => picture,
        };
        let has_mipmaps = input.sampling.mipmaps.is_some();
        if let Some((_, texture)) = self
            .pictures
            .iter()
            .find(|(known, texture)| known == picture && texture.spec.has_mipmaps >= has_mipmaps)
        {
            return Ok(Some(texture.clone()));
        }
        let texture = self.gpu.catching(|| {
            let texture = Texture::upload(&self.gpu, picture, has_mipmaps);
            let mut encoder = self.gpu.encoder();
            self.copier.make_mipmaps(&mut encoder, &texture);
            self.gpu.queue.submit([encoder.finish()]);
            texture
        })?;
        self.pictures.push((picture.clone(), texture.clone()));
        Ok(Some(texture))
    }
}

fn can_filter(gpu: &Gpu, program: &Program, input: &Input) -> bool {
    match &input.source {
        Source::Target(id) => gpu.can_filter(texture::format(program.targets[id.0].precision)),
        Source::Picture(picture) => gpu.can_filter(texture::picture_format(picture)),
        Source::Keyboard(_) | Source::Black(_) => true,
    }
}

/// Warnings of what a program asks for and this device cannot do.
pub fn shortfalls(gpu: &Gpu, program: &Program) -> Vec<Report> {
    let mut inputs =
        program.passes.iter().zip(&program.text.inputs).flat_map(|(pass, described)| {
            pass.textures.iter().filter_map(|&at| Some((&pass.inputs[at], described.get(at)?.span)))
        });
    let found = inputs.find(|(input, _)| {
        input.sampling.magnify == Filter::Linear && !can_filter(gpu, program, input)
    });
    let warning = found.map(|(input, span)| {
        let message = format!(
            "this graphics device cannot blend texels of 32-bit floats, so `{}` takes the nearest",
            input.name
        );
        Report::new(Diagnostic::warning(span, message), &program.text.sources)
    });
    warning.into_iter().collect()
}
