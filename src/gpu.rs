//! Opening a device, and reading textures back from it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};

const WHAT_TO_INSTALL: &str = if cfg!(target_os = "linux") {
    "Install a Vulkan driver. Mesa's also works without a GPU: `sudo apt install \
     mesa-vulkan-drivers libvulkan1` on Debian and Ubuntu, `sudo dnf install mesa-vulkan-drivers` \
     on Fedora, `sudo pacman -S vulkan-swrast` on Arch"
} else {
    "Install the current driver from the maker of your graphics card"
};

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no graphics adapter was found. {WHAT_TO_INSTALL}")]
    NoAdapter,
    #[error("the graphics device could not be opened: {0}")]
    NoDevice(#[from] wgpu::RequestDeviceError),
    #[error("the graphics device failed: {0}")]
    Failed(String),
}

/// A device and its queue. Clones share them.
#[derive(Clone, Debug)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The first error that nothing caught. wgpu would panic on it otherwise.
    failure: Arc<Mutex<Option<String>>>,
    is_lost: Arc<AtomicBool>,
}

impl Gpu {
    /// Opens a device for drawing without a window.
    pub fn headless() -> Result<Self, GpuError> {
        let (instance, ()) =
            Self::find(wgpu::InstanceDescriptor::new_without_display_handle, |_| Some(()))?;
        Self::open(&instance, None)
    }

    /// Makes an instance that has an adapter, and whatever `attach` makes from it. OpenGL is slow
    /// to load, so it is tried only if nothing else works. `WGPU_BACKEND` overrides the choice.
    pub fn find<T>(
        describe: impl Fn() -> wgpu::InstanceDescriptor,
        attach: impl Fn(&wgpu::Instance) -> Option<T>,
    ) -> Result<(wgpu::Instance, T), GpuError> {
        let found =
            [wgpu::Backends::PRIMARY, wgpu::Backends::SECONDARY].into_iter().find_map(|backends| {
                let descriptor = wgpu::InstanceDescriptor {
                    backends,
                    flags: wgpu::InstanceFlags::empty(),
                    ..describe()
                };
                let instance = wgpu::Instance::new(descriptor.with_env());
                pollster::block_on(instance.enumerate_adapters(wgpu::Backends::all())).first()?;
                attach(&instance).map(|attached| (instance, attached))
            });
        found.ok_or(GpuError::NoAdapter)
    }

    pub fn open(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface>,
    ) -> Result<Self, GpuError> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env()
                .unwrap_or(wgpu::PowerPreference::HighPerformance),
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options))
            .map_err(|_| GpuError::NoAdapter)?;
        let (device, queue) =
            pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
                required_features: adapter.features()
                    & (wgpu::Features::FLOAT32_FILTERABLE | wgpu::Features::TIMESTAMP_QUERY),
                required_limits: adapter.limits(),
                memory_hints: wgpu::MemoryHints::MemoryUsage,
                ..Default::default()
            }))?;

        let failure = Arc::new(Mutex::new(None));
        let record = {
            let failure = Arc::clone(&failure);
            move |cause: String| {
                _ = failure.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(cause)
            }
        };
        let (record_loss, is_lost) = (record.clone(), Arc::new(AtomicBool::new(false)));
        let lost = Arc::clone(&is_lost);
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| record(error.to_string())));
        device.set_device_lost_callback(move |_, cause| {
            lost.store(true, Ordering::SeqCst);
            record_loss(format!("it was lost ({cause})"))
        });
        Ok(Self { adapter, device, queue, failure, is_lost })
    }

    /// After that, nothing on it works, and all must be made again on another.
    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::SeqCst)
    }

    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// Reports, once, any error since the last call.
    pub fn check(&self) -> Result<(), GpuError> {
        self.failure
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take()
            .map_or(Ok(()), |cause| Err(GpuError::Failed(cause)))
    }

    /// Runs `work`, and returns the first error that it causes on this thread.
    pub fn catching<T>(&self, work: impl FnOnce() -> T) -> Result<T, wgpu::Error> {
        let filters = [
            wgpu::ErrorFilter::OutOfMemory,
            wgpu::ErrorFilter::Internal,
            wgpu::ErrorFilter::Validation,
        ];
        let scopes = filters.map(|filter| self.device.push_error_scope(filter));
        let result = work();
        let errors: Vec<_> =
            scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).collect();
        errors.into_iter().next().map_or(Ok(result), Err)
    }

    /// Blocks until all submitted work is done.
    pub fn wait(&self) -> Result<(), GpuError> {
        self.wait_for(None)
    }

    fn wait_for(&self, submission_index: Option<wgpu::SubmissionIndex>) -> Result<(), GpuError> {
        let waited = self.device.poll(wgpu::PollType::Wait { submission_index, timeout: None });
        self.check()?;
        waited.map(drop).map_err(|cause| GpuError::Failed(cause.to_string()))
    }

    /// Submits what `encoder` holds and waits for it. The encoder is left empty.
    pub fn finish(&self, encoder: &mut wgpu::CommandEncoder) -> Result<(), GpuError> {
        self.queue.submit([std::mem::replace(encoder, self.encoder()).finish()]);
        self.wait()
    }

    pub fn can_filter(&self, format: wgpu::TextureFormat) -> bool {
        format.sample_type(None, Some(self.device.features()))
            == Some(wgpu::TextureSampleType::Float { filterable: true })
    }

    /// The longest side that a flat texture can have.
    pub fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let descriptor =
            wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
        self.device.create_buffer(&descriptor)
    }

    pub fn encoder(&self) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&Default::default())
    }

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
