use egui::{Color32, Context, CornerRadius, Frame, Margin, Stroke, TextStyle};

pub const TEXT: Color32 = Color32::from_rgb(226, 229, 236);
pub const DIM: Color32 = Color32::from_rgb(150, 157, 172);
pub const ERROR: Color32 = Color32::from_rgb(255, 112, 112);
pub const WARNING: Color32 = Color32::from_rgb(245, 196, 96);
pub const HELP: Color32 = Color32::from_rgb(130, 220, 160);
pub const LINK: Color32 = Color32::from_rgb(125, 180, 255);
pub const CODE_BACKGROUND: Color32 = Color32::from_black_alpha(130);

/// Dark enough to read over a white picture.
pub const PANEL: Frame = Frame {
    inner_margin: Margin::symmetric(10, 7),
    fill: Color32::from_rgba_premultiplied(17, 19, 25, 238),
    stroke: Stroke { width: 1.0, color: Color32::from_rgba_premultiplied(28, 28, 28, 28) },
    corner_radius: CornerRadius::same(7),
    ..Frame::NONE
};

pub fn apply(ctx: &Context) {
    ctx.set_theme(egui::Theme::Dark);
    ctx.all_styles_mut(|style| {
        let widgets = &mut style.visuals.widgets;
        (widgets.noninteractive.fg_stroke.color, widgets.inactive.fg_stroke.color) = (TEXT, TEXT);
        (widgets.inactive.weak_bg_fill, widgets.inactive.bg_fill) =
            (Color32::from_rgb(44, 48, 60), Color32::from_rgb(44, 48, 60));
        style.visuals.selection.bg_fill = Color32::from_rgb(52, 84, 140);
        style.visuals.selection.stroke.color = Color32::WHITE;
        style.visuals.slider_trailing_fill = true;
        style.spacing.button_padding = egui::vec2(6.0, 2.0);
        style.text_styles.insert(TextStyle::Monospace, egui::FontId::monospace(12.0));
    });
    // The shader has the keyboard.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}
