//! The folder's shaders and the examples, to search and choose from.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::{
    Align2, Button, ColorImage, FontId, Rect, Role, Sense, TextEdit, TextureHandle, Ui, WidgetInfo,
    pos2, vec2,
};
use image::RgbaImage;

use super::{Command, scroll_area, theme};
use crate::bundled;
use crate::gallery::{Gallery, Thumbnail, still};
use crate::live::Stage;
use crate::preprocess::Language;

const WIDTH: f32 = 184.0;
const THUMBNAIL: egui::Vec2 = vec2(64.0, 36.0);

#[derive(Default)]
pub struct List {
    query: String,
    is_pinned: bool,
    shows_examples: bool,
    pub textures: HashMap<PathBuf, (Arc<RgbaImage>, TextureHandle)>,
    /// The shaders whose rows were drawn.
    pub in_view: Vec<PathBuf>,
}

impl List {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        stage: &Stage,
        (root, gallery): (&Path, Option<&Gallery>),
        height: f32,
        commands: &mut Vec<Command>,
    ) {
        ui.set_width(WIDTH);
        let start = ui.cursor().top();
        let others = gallery.filter(|gallery| root != gallery.examples_folder);
        self.header(ui, others.is_some(), commands);
        let is_example =
            |path: &&PathBuf| gallery.is_some_and(|it| path.starts_with(&it.examples_folder));
        if let Some(example) = stage.path.as_ref().filter(is_example)
            && ui.add_sized([WIDTH, 0.0], Button::new("Copy to my folder")).clicked()
        {
            commands.push(Command::CopyExample(example.clone()));
            self.shows_examples = false;
        }

        let lone = [root.to_owned()];
        let (root, shaders) = match (others.filter(|_| self.shows_examples), &stage.listing) {
            (Some(gallery), _) => (&*gallery.examples_folder, &gallery.examples[..]),
            (None, Some(listing)) => (root, &listing[..]),
            (None, None) => {
                (root.parent().unwrap_or(root), &lone[..usize::from(Language::of(root).is_some())])
            }
        };
        let name = |path: &PathBuf| path.strip_prefix(root).unwrap_or(path).display().to_string();
        let query = self.query.to_lowercase();
        let matches = |path: &&PathBuf| {
            query.split_whitespace().all(|word| name(path).to_lowercase().contains(word))
        };
        let found: Vec<_> = shaders.iter().filter(matches).collect();
        scroll_area(height - (ui.cursor().top() - start)).show_rows(
            ui,
            THUMBNAIL.y + 2.0,
            found.len(),
            |ui, rows| {
                for &path in &found[rows] {
                    let thumbnail = gallery.and_then(|gallery| gallery.thumbnails.get(path));
                    let row = self.row(
                        ui,
                        path,
                        &name(path),
                        thumbnail,
                        stage.path.as_ref() == Some(path),
                    );
                    commands.extend(row.clicked().then(|| Command::Show(path.clone())));
                    self.in_view.push(path.clone());
                }
            },
        );
        self.textures.retain(|path, _| self.in_view.contains(path));
    }

    fn header(&mut self, ui: &mut Ui, has_examples: bool, commands: &mut Vec<Command>) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            if has_examples {
                ui.selectable_value(&mut self.shows_examples, false, "Mine");
                ui.selectable_value(&mut self.shows_examples, true, "Examples");
            }
            let menu = ui.menu_button("New", |ui| {
                for template in bundled::template_names() {
                    for language in [Language::Glsl, Language::Wgsl] {
                        if ui.button(format!("{template}.{}", language.extension())).clicked() {
                            commands.push(Command::New(template, language));
                            self.shows_examples = false;
                        }
                    }
                }
            });
            menu.response.on_hover_text("New from template");
        });
        ui.horizontal(|ui| {
            let search = TextEdit::singleline(&mut self.query).hint_text("Search");
            let search = ui.add(search.desired_width(WIDTH - 46.0));
            ui.ctx().accesskit_node_builder(search.id, |node| node.set_label("Search"));
            let pin = ui.toggle_value(&mut self.is_pinned, "Pin");
            let pin = pin.on_hover_text("Stay on this shader when others are saved");
            commands.extend(pin.changed().then_some(Command::Pin(self.is_pinned)));
        });
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        path: &Path,
        name: &str,
        thumbnail: Option<Thumbnail>,
        is_shown: bool,
    ) -> egui::Response {
        let (rect, row) = ui.allocate_exact_size(vec2(WIDTH, THUMBNAIL.y + 2.0), Sense::click());
        row.widget_info(|| WidgetInfo::selected(Role::Button, true, is_shown, name));
        if is_shown || row.hovered() {
            ui.painter().rect_filled(
                rect,
                4,
                ui.style().interact_selectable(&row, is_shown).weak_bg_fill,
            );
        }
        let picture = Rect::from_min_size(rect.min + vec2(1.0, 1.0), THUMBNAIL);
        ui.painter().rect_filled(picture, 0, theme::CODE_BACKGROUND);
        match thumbnail {
            Some(Thumbnail::Frames(frames)) => self.play(ui, path, frames, picture),
            Some(Thumbnail::Failed) => {
                ui.painter().text(
                    picture.center(),
                    Align2::CENTER_CENTER,
                    "error",
                    FontId::proportional(11.0),
                    theme::ERROR,
                );
            }
            None => {}
        }
        let (folder, file) = name.rsplit_once(std::path::is_separator).unwrap_or(("", name));
        let lines = [(folder, 10.0, theme::DIM), (file, 12.5, theme::TEXT)];
        let top = if folder.is_empty() { -8.0 } else { 0.0 };
        for ((text, size, colour), down) in lines.into_iter().zip([top + 5.0, top + 18.0]) {
            let mut job = egui::text::LayoutJob::simple_singleline(
                text.to_owned(),
                FontId::proportional(size),
                colour,
            );
            job.wrap = egui::text::TextWrapping::truncate_at_width(WIDTH - THUMBNAIL.x - 10.0);
            ui.painter().galley(
                picture.right_top() + vec2(6.0, down),
                ui.painter().layout_job(job),
                colour,
            );
        }
        row.on_hover_text(name)
    }

    /// Thumbnails move, forwards and back, only while the pointer is over the list.
    fn play(&mut self, ui: &Ui, path: &Path, frames: Arc<RgbaImage>, place: Rect) {
        if self.textures.get(path).is_none_or(|(known, _)| !Arc::ptr_eq(known, &frames)) {
            let image = ColorImage::from_rgba_unmultiplied(
                [frames.width(), frames.height()].map(|it| it as usize),
                &frames,
            );
            let texture = ui.ctx().load_texture("thumbnail", image, egui::TextureOptions::LINEAR);
            self.textures.insert(path.to_owned(), (Arc::clone(&frames), texture));
        }
        let (count, mut frame) = (frames.height() / still::SIZE[1], 0);
        if count > 1 && ui.rect_contains_pointer(ui.clip_rect()) {
            frame = ((ui.input(|it| it.time) * still::RATE) as u32 % (2 * count - 2))
                .abs_diff(count - 1);
            ui.ctx().request_repaint_after(Duration::from_secs_f64(1.0 / still::RATE));
        }
        let [top, bottom] = [frame, frame + 1].map(|edge| edge as f32 / count as f32);
        let part = Rect::from_min_max(pos2(0.0, top), pos2(1.0, bottom))
            .shrink2(vec2(0.0, 0.5 / frames.height() as f32));
        ui.painter().image(self.textures[path].1.id(), place, part, egui::Color32::WHITE);
    }
}
