//! The textures that passes draw into. They outlast reloads and resizes.

use super::Frame;
use super::texture::{self, Spec, Texture};
use crate::dialect::{Shape, TargetId};
use crate::gpu::Gpu;
use crate::program::{Program, Source};

/// The side of Shadertoy's Cube A.
const CUBE_SIDE: u32 = 1024;

struct Target {
    name: String,
    /// The latest finished texture, then a spare to draw into if anything reads this target.
    textures: Vec<Texture>,
}

#[derive(Default)]
pub struct Targets(Vec<Target>);

impl Targets {
    /// Makes the targets what `program` needs for `frame`. Where one of the same name changes its
    /// size, the overlap is kept, anchored at the bottom left.
    pub fn fit(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        program: &Program,
        frame: &Frame,
    ) {
        let mut old = std::mem::take(&mut self.0);
        for (index, target) in program.targets.iter().enumerate() {
            let readers: Vec<_> = program
                .reads()
                .filter(|input| input.source == Source::Target(TargetId(index)))
                .collect();
            let spec = Spec {
                dimension: target.dimension(),
                size: size(&target.shape, program, frame, gpu.max_side()),
                format: texture::format(target.precision),
                has_mipmaps: readers.iter().any(|input| input.sampling.mipmaps.is_some()),
            };
            let same_name = old.iter().position(|known| known.name == target.name);
            let before = same_name.map_or(Vec::new(), |at| old.remove(at).textures);
            let textures = (0..if readers.is_empty() { 1 } else { 2 })
                .map(|at| refit(gpu, encoder, before.get(at), spec));
            self.0.push(Target { name: target.name.clone(), textures: textures.collect() });
        }
    }

    /// `None` until a frame has been drawn.
    pub fn latest(&self, id: TargetId) -> Option<&Texture> {
        self.0.get(id.0)?.textures.first()
    }

    /// The texture to draw into. It is the latest once [`finish`](Self::finish) is called.
    pub fn next(&self, id: TargetId) -> Option<&Texture> {
        self.0.get(id.0)?.textures.last()
    }

    pub fn finish(&mut self, id: TargetId) {
        self.0[id.0].textures.reverse();
    }
}

fn size(shape: &Shape, program: &Program, frame: &Frame, max_side: u32) -> [u32; 3] {
    let Shape::Flat { width, height } = shape else { return [CUBE_SIDE, CUBE_SIDE, 6] };
    let control = |name: &str| {
        let control = program.controls.iter().find(|control| control.name == name);
        control.map_or(0.0, |control| program.value(control, &frame.values)[0])
    };
    let [width, height] = [width, height]
        .map(|side| (side.evaluate(frame.size.to_floats(), &control) as u32).clamp(1, max_side));
    [width, height, 1]
}

fn refit(
    gpu: &Gpu,
    encoder: &mut wgpu::CommandEncoder,
    old: Option<&Texture>,
    spec: Spec,
) -> Texture {
    if let Some(old) = old.filter(|old| old.spec == spec) {
        return old.clone();
    }
    let new = Texture::new(gpu, spec);
    if let Some(old) =
        old.filter(|old| (old.spec.format, old.spec.dimension) == (spec.format, spec.dimension))
    {
        let [width, height, depth_or_array_layers] =
            [0, 1, 2].map(|axis| old.spec.size[axis].min(spec.size[axis]));
        encoder.copy_texture_to_texture(
            old.raw.as_image_copy(),
            new.raw.as_image_copy(),
            wgpu::Extent3d { width, height, depth_or_array_layers },
        );
    }
    new
}
