//! The storage buffer behind Bonzomatic-Compute's integer images.

use super::Frame;
use crate::dialect::planes::COUNT;
use crate::gpu::Gpu;

#[derive(Default)]
pub struct Planes(Option<wgpu::Buffer>);

impl Planes {
    /// Zeroes the half that `frame` writes. The other half holds the frame before.
    pub fn begin_frame(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, frame: &Frame) {
        let half = COUNT * 4 * u64::from(frame.size.width()) * u64::from(frame.size.height());
        self.0.take_if(|buffer| buffer.size() != 2 * half);
        let buffer = self.0.get_or_insert_with(|| {
            let usage = wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_DST;
            gpu.buffer(2 * half, usage)
        });
        encoder.clear_buffer(buffer, u64::from(frame.index % 2) * half, Some(half));
    }

    pub fn binding(&self) -> Option<wgpu::BindingResource<'_>> {
        self.0.as_ref().map(wgpu::Buffer::as_entire_binding)
    }
}
