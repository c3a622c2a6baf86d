//! egui, joined to winit on one side and wgpu on the other.

use std::time::Instant;

use egui_wgpu::ScreenDescriptor;
use winit::event::WindowEvent;
use winit::window::Window;

use crate::gpu::Gpu;
use crate::render::{self, Size};
use crate::ui;

pub struct Overlay {
    input: egui_winit::State,
    /// Made on first use, so that a launch without panels does not wait for its pipeline.
    painter: Option<egui_wgpu::Renderer>,
    format: wgpu::TextureFormat,
    /// When egui next wants to be run, without any event.
    pub due: Option<Instant>,
}

/// One frame of panels, on the device and ready to draw.
pub struct Painting {
    jobs: Vec<egui::ClippedPrimitive>,
    screen: ScreenDescriptor,
}

impl Overlay {
    pub fn new(window: &Window, gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let ctx = egui::Context::default();
        ui::apply_theme(&ctx);
        let scale = Some(window.scale_factor() as f32);
        let input = egui_winit::State::new(
            ctx,
            egui::ViewportId::ROOT,
            window,
            scale,
            None,
            Some(gpu.max_side() as usize),
        );
        Self { input, painter: None, format, due: None }
    }

    pub fn event(&mut self, window: &Window, event: &WindowEvent) -> egui_winit::EventResponse {
        self.input.on_window_event(window, event)
    }

    /// Drops the input of a frame without panels, which would otherwise pile up.
    pub fn skip(&mut self, window: &Window) {
        self.input.take_egui_input(window);
        self.due = None;
    }

    pub fn run(
        &mut self,
        window: &Window,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        size: Size,
        mut panels: impl FnMut(&egui::Context),
    ) -> Painting {
        // On a 4K screen that is set to 100%, the panels would be specks.
        let tall = window.inner_size().to_logical::<f32>(window.scale_factor()).height / 1000.0;
        self.input.egui_ctx().set_zoom_factor(((tall * 2.0).floor() / 2.0).max(1.0));
        let (ctx, input) = (self.input.egui_ctx().clone(), self.input.take_egui_input(window));
        let mut output = ctx.run_ui(input, |ui| panels(ui.ctx()));
        self.input.handle_platform_output(window, output.platform_output);
        self.due = output
            .viewport_output
            .get(&egui::ViewportId::ROOT)
            .and_then(|viewport| Instant::now().checked_add(viewport.repaint_delay));

        let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
        let painter = self
            .painter
            .get_or_insert_with(|| egui_wgpu::Renderer::new(&gpu.device, self.format, options));
        for (id, changes) in output.textures_delta.set.drain() {
            changes
                .iter()
                .for_each(|change| painter.update_texture(&gpu.device, &gpu.queue, id, change));
        }
        output.textures_delta.free.drain().for_each(|id| painter.free_texture(&id));
        let jobs = ctx.tessellate(output.shapes, output.pixels_per_point);
        let screen = ScreenDescriptor {
            size_in_pixels: [size.width(), size.height()],
            pixels_per_point: output.pixels_per_point,
        };
        painter.update_buffers(&gpu.device, &gpu.queue, encoder, &jobs, &screen);
        Painting { jobs, screen }
    }

    /// Draws some text where nobody sees it, once, so that the first error does not wait for the
    /// fonts and the driver's compile.
    pub fn warm_up(&mut self, window: &Window, gpu: &Gpu) {
        let (None, Some(size)) = (&self.painter, Size::new(64, 64)) else { return };
        let scratch = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("warm-up"),
            size: wgpu::Extent3d {
                width: size.width(),
                height: size.height(),
                depth_or_array_layers: 1,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: self.format,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
        });
        let mut encoder = gpu.encoder();
        let painting = self.run(window, gpu, &mut encoder, size, |ctx| {
            for font in [egui::FontId::proportional(13.0), egui::FontId::monospace(13.0)] {
                ctx.debug_painter().text(
                    egui::Pos2::ZERO,
                    egui::Align2::LEFT_TOP,
                    "error",
                    font,
                    egui::Color32::WHITE,
                );
            }
        });
        let view = scratch.create_view(&Default::default());
        self.paint(
            &mut render::begin_pass(&mut encoder, &view, None, wgpu::LoadOp::Load, None)
                .forget_lifetime(),
            &painting,
        );
        gpu.queue.submit([encoder.finish()]);
        self.due = None;
    }

    pub fn paint(
        &self,
        pass: &mut wgpu::RenderPass<'static>,
        Painting { jobs, screen }: &Painting,
    ) {
        if let Some(painter) = &self.painter {
            painter.render(pass, jobs, screen);
        }
    }
}
