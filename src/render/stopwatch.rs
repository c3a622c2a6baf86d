//! The time that the device spends on each pass.

use std::time::Duration;

use crate::dialect::MAX_PASSES;
use crate::gpu::{Gpu, GpuError};

pub struct Stopwatch {
    queries: wgpu::QuerySet,
    /// The passes that this frame has drawn. Each has two queries.
    passes: Vec<usize>,
}

impl Stopwatch {
    /// `None` if the device cannot say.
    pub fn new(gpu: &Gpu) -> Option<Self> {
        let (ty, count) = (wgpu::QueryType::Timestamp, 2 * MAX_PASSES as u32);
        let make =
            || gpu.device.create_query_set(&wgpu::QuerySetDescriptor { label: None, ty, count });
        let queries = gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY).then(make)?;
        Some(Self { queries, passes: Vec::new() })
    }

    pub fn begin_frame(&mut self) {
        self.passes.clear();
    }

    /// For one band or face of `pass`. The time runs from the start of its first to the end of its last.
    pub fn writes(&mut self, pass: usize) -> wgpu::RenderPassTimestampWrites<'_> {
        let is_first = self.passes.last() != Some(&pass);
        self.passes.extend(is_first.then_some(pass));
        let end = 2 * self.passes.len() as u32 - 1;
        wgpu::RenderPassTimestampWrites {
            query_set: &self.queries,
            beginning_of_pass_write_index: is_first.then_some(end - 1),
            end_of_pass_write_index: Some(end),
        }
    }

    /// Each pass of the last frame that was drawn, with its time.
    pub fn read(&self, gpu: &Gpu) -> Result<Vec<(usize, Duration)>, GpuError> {
        use wgpu::BufferUsages as Usage;
        let count = 2 * self.passes.len() as u32;
        if count == 0 {
            return Ok(Vec::new());
        }
        let size = u64::from(count * wgpu::QUERY_SIZE);
        let (resolved, mut encoder) =
            (gpu.buffer(size, Usage::QUERY_RESOLVE | Usage::COPY_SRC), gpu.encoder());
        encoder.resolve_query_set(&self.queries, 0..count, &resolved, 0);
        let ticks: Vec<[u64; 2]> = gpu.read_buffer(encoder, &resolved).finish(gpu)?;
        let tick = f64::from(gpu.queue.get_timestamp_period()) * 1e-9;
        let time = |[start, end]: [u64; 2]| {
            Duration::from_secs_f64(end.saturating_sub(start) as f64 * tick)
        };
        Ok(self.passes.iter().copied().zip(ticks.into_iter().map(time)).collect())
    }
}
