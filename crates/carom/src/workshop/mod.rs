//! The Breakout editor.

mod canvas;
mod draft;
mod editor;
mod export;
mod geometry;
mod handles;
mod inspector;
mod levels;
mod palette;
mod shelf;
mod sketch;
#[cfg(test)]
mod tests;
mod trial;

use carom_breakout::LevelSet;
use eframe::egui::{Rect, Ui, Vec2, vec2};

use crate::{
    breakout::hud::name_of,
    shell::{Built, Route, Screen, Shell, WorkshopRoute},
    ui::{self, Button, icons},
};
use draft::Draft;
use editor::Editor;
use levels::Levels;

pub fn screen(route: WorkshopRoute, shell: &mut Shell) -> Built {
    Ok(match route {
        WorkshopRoute::Shelf(original) => Box::new(shelf::new(shell, original)),
        WorkshopRoute::Editor { save, set, level } => Box::new(Workshop::new(save, set, level)),
    })
}

/// One set being worked on: either all of its levels, or one of them.
struct Workshop {
    draft: Draft,
    levels: Levels,
    editor: Editor,
    in_level: bool,
}

impl Workshop {
    fn new(save: Option<String>, set: LevelSet, level: Option<usize>) -> Self {
        let level = level.filter(|&index| index < set.levels.len());
        let (draft, (levels, editor)) =
            (Draft::new(save, set, level.unwrap_or(0)), Default::default());
        Self { draft, levels, editor, in_level: level.is_some() }
    }
}

impl Screen for Workshop {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let switches = match self.in_level {
            true => self.editor.show(ui, shell, &mut self.draft),
            false => self.levels.show(ui, shell, &mut self.draft),
        };
        if switches {
            self.in_level ^= true;
            ui.memory_mut(|memory| memory.stop_text_input());
            ui.ctx().request_repaint();
        }
    }

    fn go_back(&mut self, shell: &mut Shell) {
        if !std::mem::take(&mut self.in_level) {
            shell.pop();
        }
    }

    fn bookmark(&self, _: &Route) -> Option<Route> {
        let (save, set) = (self.draft.save_name(), self.draft.contents().to_set());
        Some(
            WorkshopRoute::Editor { save, set, level: self.in_level.then_some(self.draft.index) }
                .into(),
        )
    }
}

/// The undo and redo buttons, with their keys.
fn show_history(ui: &Ui, shell: &mut Shell, draft: &mut Draft, [undo, redo]: [Rect; 2]) {
    let [undo_key, redo_key] = ui::history_keys(ui);
    if Button::glyph("Undo", icons::UNDO).enabled(draft.can_undo()).show(ui, undo) || undo_key {
        draft.undo(shell);
    }
    if Button::glyph("Redo", icons::REDO).enabled(draft.can_redo()).show(ui, redo) || redo_key {
        draft.redo(shell);
    }
}

/// A field for a title or a name. Gives the new text when it changes.
///
/// Levels trim their texts, so what is being typed is kept apart until the field is left.
fn name_field(ui: &mut Ui, area: Rect, label: &str, kept: &str) -> Option<String> {
    let id = ui.make_persistent_id(label);
    let typed = ui.data_mut(|data| data.get_temp::<String>(id));
    let typing = ui.memory(|memory| memory.has_focus(id));
    let mut text = typed.filter(|it| typing && it.trim() == kept).unwrap_or_else(|| kept.into());
    let changed = ui::text_field(ui, area, label, &mut text, carom_breakout::Level::MAX_TEXT);
    ui.data_mut(|data| data.insert_temp(id, text.clone()));
    changed.then_some(text)
}

/// Parts an area into rows and columns that stand closer than the usual gap.
fn tiles<const COLUMNS: usize, const ROWS: usize>(area: Rect) -> [[Rect; COLUMNS]; ROWS] {
    // Eight fit across a phone, each as wide as a thumb.
    let gap = Vec2::splat(if COLUMNS < 8 { 5.0 } else { 2.0 });
    let pitch = (area.size() + gap) / vec2(COLUMNS as f32, ROWS as f32);
    std::array::from_fn(|row| {
        std::array::from_fn(|column| {
            Rect::from_min_size(area.min + pitch * vec2(column as f32, row as f32), pitch - gap)
        })
    })
}

/// `1 level`, `2 levels`.
fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
