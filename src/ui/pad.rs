//! A square in which a point is dragged, for a control of two numbers with a range.

use egui::{Response, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, lerp, pos2, remap_clamp};

use super::theme;

const SIDE: f32 = 96.0;

pub fn show(ui: &mut Ui, value: &mut [f64], [low, high]: &[Vec<f64>; 2]) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "2D pad"));
    // Up is positive, as in the shader.
    let sides = [rect.left()..=rect.right(), rect.bottom()..=rect.top()];
    if let Some(pointer) = response.interact_pointer_pos() {
        for axis in 0..2 {
            let part = remap_clamp(pointer[axis], sides[axis].clone(), 0.0..=1.0);
            let exact = lerp(low[axis]..=high[axis], f64::from(part));
            let pixel = (high[axis] - low[axis]) / f64::from(SIDE);
            value[axis] =
                egui::emath::smart_aim::best_in_range_f64(exact - pixel / 2.0, exact + pixel / 2.0);
        }
    }
    let [x, y] = [0, 1].map(|axis| {
        let part = remap_clamp(value[axis], low[axis]..=high[axis], 0.0..=1.0);
        lerp(sides[axis].clone(), part as f32)
    });
    let (painter, line) = (ui.painter(), Stroke::new(1.0, theme::DIM.gamma_multiply(0.4)));
    painter.rect_filled(rect, 4, ui.visuals().widgets.inactive.bg_fill);
    painter.hline(rect.x_range(), y, line);
    painter.vline(x, rect.y_range(), line);
    painter.circle_filled(pos2(x, y), 4.0, theme::LINK);
    response
}
