//! The textures that passes draw into. They outlast reloads and resizes.

use super::Frame;
use super::texture::{self, Spec, Texture};
use crate::dialect::{Shape, TargetId};
use crate::gpu::Gpu;
use crate::program::{Program, Source};

/// The side of Shadertoy's Cube A.
pub const CUBE_SIDE: u32 = 1024;

pub struct Target {
    name: String,
    /// As shaders see it. The textures are smaller while the frame's detail is below 1.
    pub size: [u32; 3],
    /// The latest finished texture, then a spare to draw into if anything reads this target.
    textures: Vec<Texture>,
    /// Changes whenever the latest texture's contents do.
    pub version: u64,
}

impl Target {
    pub fn latest(&self) -> &Texture {
        &self.textures[0]
    }

    pub fn is_read(&self) -> bool {
        self.textures.len() > 1
    }

    /// The texture to draw into. It is the latest once [`Targets::finish`] is called.
    pub fn next(&self) -> &Texture {
        &self.textures[self.textures.len() - 1]
    }
}

#[derive(Default)]
pub struct Targets {
    targets: Vec<Target>,
    versions: u64,
    /// The passes that this frame has drawn, with their targets.
    drawn: Vec<(usize, TargetId)>,
}

impl Targets {
    /// Makes the targets what `program` needs for `frame`. Where one of the same name changes its
    /// size, the overlap is kept, anchored at the bottom left. The picture gets only one texel
    /// unless it is to be drawn.
    pub fn fit(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        program: &Program,
        frame: &Frame,
        has_picture: bool,
    ) {
        let mut old = std::mem::take(&mut self.targets);
        self.drawn.clear();
        for (target, id) in program.targets.iter().zip((0..).map(TargetId)) {
            let readers: Vec<_> =
                program.reads().filter(|input| input.source == Source::Target(id)).collect();
            let is_left_out = !has_picture && id == program.output();
            let size = size(
                &target.shape,
                program,
                frame,
                if is_left_out { u32::MAX } else { gpu.max_side() },
            );
            let detail =
                if frame.detail < 1.0 && program.can_scale(id) { frame.detail } else { 1.0 };
            let spec = Spec {
                dimension: target.dimension(),
                size: size.map(|side| {
                    if is_left_out { 1 } else { (f64::from(side) * detail).ceil() as u32 }
                }),
                format: texture::format(target.precision),
                has_mipmaps: readers.iter().any(|input| input.sampling.mipmaps.is_some()),
            };
            let before =
                old.iter().position(|known| known.name == target.name).map(|at| old.remove(at));
            let count = if readers.is_empty() { 1 } else { 2 };
            let textures = (0..count)
                .map(|at| {
                    refit(
                        gpu,
                        encoder,
                        before.as_ref().and_then(|before| before.textures.get(at)),
                        spec,
                    )
                })
                .collect();
            let version = before
                .filter(|before| before.latest().spec == spec)
                .map_or_else(|| self.new_version(), |before| before.version);
            self.targets.push(Target { name: target.name.clone(), size, textures, version });
        }
    }

    pub fn finish(&mut self, pass: usize, id: TargetId) {
        self.targets[id.0].version = self.new_version();
        self.targets[id.0].textures.reverse();
        self.drawn.push((pass, id));
    }

    /// What a pass reads from a target in this frame, whether or not it has been drawn yet.
    pub fn as_read_by(&self, pass: usize, id: TargetId) -> &Texture {
        let is_redrawn = self.drawn.iter().any(|&(later, target)| later >= pass && target == id);
        if is_redrawn { self[id].next() } else { self[id].latest() }
    }

    pub fn is_picture_drawn(&self, program: &Program) -> bool {
        self.drawn.last().is_some_and(|&(pass, _)| pass + 1 == program.passes.len())
    }

    /// Makes the textures that were the latest before this frame the latest again.
    pub fn take_back_frame(&mut self) {
        std::mem::take(&mut self.drawn).into_iter().for_each(|(pass, id)| self.finish(pass, id));
        self.drawn.clear();
    }

    fn new_version(&mut self) -> u64 {
        self.versions += 1;
        self.versions
    }
}

impl std::ops::Index<TargetId> for Targets {
    type Output = Target;

    fn index(&self, id: TargetId) -> &Target {
        &self.targets[id.0]
    }
}

/// The memory of the targets that passes read, each of which has two textures.
pub fn bytes_read(program: &Program, frame: &Frame) -> usize {
    let is_read =
        |(_, id): &(_, usize)| program.reads().any(|it| it.source == Source::Target(TargetId(*id)));
    let bytes = program.targets.iter().zip(0..).filter(is_read).map(|(target, _)| {
        let texel = texture::format(target.precision).block_copy_size(None).unwrap_or(16) as usize;
        let sides = size(&target.shape, program, frame, u16::MAX.into());
        2 * texel * sides.map(|side| side as usize).iter().product::<usize>()
    });
    bytes.sum()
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
