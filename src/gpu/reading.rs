//! Copying textures and buffers back from a device.

use std::sync::mpsc;

use super::{Gpu, GpuError};

impl Gpu {
    /// Submits `encoder`, and starts to read what a flat texture then holds.
    pub fn read_texture(&self, encoder: wgpu::CommandEncoder, texture: &wgpu::Texture) -> Reading {
        let row = texture.width() * texture.format().block_copy_size(None).unwrap_or(4);
        let padded = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        self.read(encoder, [row, padded, texture.height()], |encoder, buffer| {
            let layout =
                wgpu::TexelCopyBufferLayout { bytes_per_row: Some(padded), ..Default::default() };
            let to = wgpu::TexelCopyBufferInfo { buffer, layout };
            encoder.copy_texture_to_buffer(texture.as_image_copy(), to, texture.size());
        })
    }

    pub fn read_buffer(&self, encoder: wgpu::CommandEncoder, from: &wgpu::Buffer) -> Reading {
        let size = from.size() as u32;
        self.read(encoder, [size, size, 1], |encoder, to| {
            encoder.copy_buffer_to_buffer(from, 0, to, 0, None)
        })
    }

    fn read(
        &self,
        mut encoder: wgpu::CommandEncoder,
        [row, padded_row, rows]: [u32; 3],
        copy: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Buffer),
    ) -> Reading {
        let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
        let buffer = self.buffer(u64::from(padded_row) * u64::from(rows), usage);
        copy(&mut encoder, &buffer);
        let (sender, mapped) = mpsc::channel();
        encoder.map_buffer_on_submit(&buffer, wgpu::MapMode::Read, .., move |result| {
            _ = sender.send(result)
        });
        let submission = self.queue.submit([encoder.finish()]);
        Reading { buffer, submission, mapped, row: row as usize, padded_row: padded_row as usize }
    }
}

/// A copy that is on its way back from the device. Other work can be submitted meanwhile.
pub struct Reading {
    buffer: wgpu::Buffer,
    submission: wgpu::SubmissionIndex,
    mapped: mpsc::Receiver<Result<(), wgpu::BufferAsyncError>>,
    /// In bytes.
    row: usize,
    padded_row: usize,
}

impl Reading {
    /// Waits for the rows, and packs them tightly.
    pub fn finish<T: bytemuck::Pod>(self, gpu: &Gpu) -> Result<Vec<T>, GpuError> {
        gpu.wait_for(Some(self.submission))?;
        let failed = |cause: &dyn std::fmt::Display| GpuError::Failed(cause.to_string());
        self.mapped.recv().map_err(|cause| failed(&cause))?.map_err(|cause| failed(&cause))?;
        let bytes = self.buffer.get_mapped_range(..).map_err(|cause| failed(&cause))?;
        let mut values =
            vec![T::zeroed(); bytes.len() / self.padded_row * self.row / size_of::<T>()];
        let rows = bytemuck::cast_slice_mut::<T, u8>(&mut values).chunks_mut(self.row);
        rows.zip(bytes.chunks(self.padded_row))
            .for_each(|(row, from)| row.copy_from_slice(&from[..self.row]));
        Ok(values)
    }
}
