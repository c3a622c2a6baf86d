//! The folder's shaders, to search and choose from.

use std::path::{Path, PathBuf};

use egui::{Align, Layout, TextEdit, TextWrapMode, Ui};

use super::{Command, scroll_area};
use crate::live::Stage;

const WIDTH: f32 = 150.0;

#[derive(Default)]
pub struct List {
    query: String,
    is_pinned: bool,
}

impl List {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        stage: &Stage,
        root: &Path,
        height: f32,
        commands: &mut Vec<Command>,
    ) {
        ui.set_width(WIDTH);
        let top = ui.horizontal(|ui| {
            let search = ui.add(
                TextEdit::singleline(&mut self.query)
                    .hint_text("Search")
                    .desired_width(WIDTH - 46.0),
            );
            ui.ctx().accesskit_node_builder(search.id, |node| node.set_label("Search"));
            let pin = ui.toggle_value(&mut self.is_pinned, "Pin");
            let pin = pin.on_hover_text("Stay on this shader when others are saved");
            commands.extend(pin.changed().then_some(Command::Pin(self.is_pinned)));
        });

        let name = |path: &PathBuf| path.strip_prefix(root).unwrap_or(path).display().to_string();
        let query = self.query.to_lowercase();
        let matches = |path: &&PathBuf| {
            query.split_whitespace().all(|word| name(path).to_lowercase().contains(word))
        };
        let found: Vec<_> = stage.shaders().iter().filter(matches).collect();
        ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
        let (row_height, height) =
            (ui.spacing().interact_size.y, height - top.response.rect.height() - 4.0);
        scroll_area(height).show_rows(ui, row_height, found.len(), |ui, rows| {
            ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
                for &path in &found[rows] {
                    let row = ui.selectable_label(stage.path.as_ref() == Some(path), name(path));
                    commands.extend(row.clicked().then(|| Command::Show(path.clone())));
                }
            });
        });
    }
}
