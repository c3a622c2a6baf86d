//! A window and its swap chain.

use std::sync::Arc;
use std::time::{Duration, Instant};

use wgpu::CurrentSurfaceTexture as Current;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::AppError;
use crate::gpu::{Gpu, GpuError};
use crate::render::Size;

pub struct Screen {
    pub gpu: Gpu,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    is_surface_lost: bool,
    pub window: Arc<Window>,
    pub is_hidden: bool,
    /// The earliest that the next frame of an animation may start.
    pub next_frame: Instant,
    refresh_period: Duration,
}

impl Screen {
    pub fn open(event_loop: &ActiveEventLoop, size: Option<Size>) -> Result<Self, AppError> {
        let size: winit::dpi::Size = match size {
            Some(size) => PhysicalSize::new(size.width(), size.height()).into(),
            None => LogicalSize::new(Size::DEFAULT.width(), Size::DEFAULT.height()).into(),
        };
        let window = Arc::new(event_loop.create_window(
            Window::default_attributes().with_title("fraglab").with_inner_size(size),
        )?);
        Self::on(event_loop, window)
    }

    pub fn on(event_loop: &ActiveEventLoop, window: Arc<Window>) -> Result<Self, AppError> {
        let describe = || {
            wgpu::InstanceDescriptor::new_with_display_handle(Box::new(
                event_loop.owned_display_handle(),
            ))
        };
        let (instance, surface) =
            Gpu::find(describe, |instance| instance.create_surface(Arc::clone(&window)).ok())?;
        let gpu = Gpu::open(&instance, Some(&surface))?;

        let mut config =
            surface.get_default_config(&gpu.adapter, 1, 1).ok_or(GpuError::NoAdapter)?;
        // Shaders do their own gamma, so nothing may encode their output again.
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        match surface
            .get_capabilities(&gpu.adapter)
            .formats
            .into_iter()
            .find(|format| plain.contains(format))
        {
            Some(format) => config.format = format,
            None => config.view_formats = vec![config.format.remove_srgb_suffix()],
        }
        (config.present_mode, config.desired_maximum_frame_latency) = (wgpu::PresentMode::Fifo, 1);
        let mut screen = Self {
            gpu,
            surface,
            config,
            is_configured: false,
            is_surface_lost: false,
            window,
            is_hidden: false,
            next_frame: Instant::now(),
            refresh_period: Duration::ZERO,
        };
        screen.find_refresh_rate();
        Ok(screen)
    }

    pub fn is_lost(&self) -> bool {
        self.is_surface_lost || self.gpu.is_lost()
    }

    pub fn format(&self) -> wgpu::TextureFormat {
        self.config.format.remove_srgb_suffix()
    }

    /// `None` while there is nothing to draw on.
    pub fn size(&self) -> Option<Size> {
        let (size, limit) = (self.window.inner_size(), self.gpu.max_side());
        Size::new(size.width.min(limit), size.height.min(limit))
            .filter(|_| !self.is_hidden && self.window.is_minimized() != Some(true))
    }

    pub fn find_refresh_rate(&mut self) {
        let millihertz =
            self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        self.refresh_period =
            Duration::from_secs(1000) / millihertz.filter(|&rate| rate >= 20_000).unwrap_or(60_000);
    }

    /// Waits for a texture to draw into. `None` skips this frame.
    pub fn acquire(
        &mut self,
        size: Size,
        frame_cap: Option<u32>,
    ) -> Option<(wgpu::SurfaceTexture, wgpu::TextureView)> {
        // Vsync does not hold back a software driver or a virtual display, so keep pace too.
        let capped = frame_cap.and_then(|cap| Duration::from_secs(1).checked_div(cap));
        let (now, period) = (Instant::now(), self.refresh_period.max(capped.unwrap_or_default()));
        self.next_frame = (self.next_frame + period).clamp(now, now + period);
        if !self.is_configured
            || (self.config.width, self.config.height) != (size.width(), size.height())
        {
            (self.config.width, self.config.height, self.is_configured) =
                (size.width(), size.height(), true);
            self.surface.configure(&self.gpu.device, &self.config);
        }
        let texture = match self.surface.get_current_texture() {
            Current::Success(texture) | Current::Suboptimal(texture) => texture,
            failure => {
                (self.is_configured, self.is_surface_lost) =
                    (false, matches!(failure, Current::Lost));
                return None;
            }
        };
        let view = texture.texture.create_view(&wgpu::TextureViewDescriptor {
            format: Some(self.format()),
            ..Default::default()
        });
        Some((texture, view))
    }

    pub fn present(&self, texture: wgpu::SurfaceTexture) {
        self.window.pre_present_notify();
        self.gpu.queue.present(texture);
    }
}
