//! A device, and what goes wrong on it.

mod reading;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use wgpu::util::{BufferInitDescriptor, DeviceExt};

pub use reading::Reading;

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

    /// A buffer for shaders to read.
    pub fn storage(&self, contents: &[u8]) -> wgpu::Buffer {
        let usage = wgpu::BufferUsages::STORAGE;
        self.device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
    }

    pub fn encoder(&self) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&Default::default())
    }
}
