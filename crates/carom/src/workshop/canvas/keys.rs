//! The keyboard and the clipboard.

use carom_breakout::{LevelSet, PIECE_FLOOR, Shape};
use eframe::egui::{Event, Key, Modifiers, Pos2, Rect, Ui, Vec2, vec2};

use super::{Canvas, Tool};
use crate::{
    breakout::art::{FIELD, point},
    workshop::{
        geometry::{self, CELL, Snap, cell_at},
        sketch::{Ink, Sketch},
    },
};

impl Canvas {
    /// Lets Escape end a drag or a selection, or go back to the brush, before it leaves the screen.
    pub fn take_escape(&mut self, ui: &Ui) {
        let has_chosen = !self.sketch.chosen.is_empty();
        if (self.is_busy() || has_chosen || self.tool != Tool::Brush)
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
        {
            match (self.is_busy(), has_chosen) {
                (true, _) => self.cancel(),
                (_, true) => self.sketch.chosen.clear(),
                _ => self.take_up(Tool::Brush),
            }
        }
    }

    /// The arrows and the space bar are the field's only while it has the focus.
    pub(super) fn read_keys(&mut self, ui: &Ui, focused: bool) {
        if ui.ctx().text_edit_focused() {
            return;
        }
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Key { key: Key::Space | Key::Enter, pressed: false, .. } if self.by_keys => {
                    self.release();
                }
                Event::Key { key, pressed: true, modifiers, .. } => {
                    if focused {
                        self.steer(key, modifiers);
                    }
                    if !self.is_busy() {
                        self.obey(key, modifiers);
                    }
                }
                _ if self.is_busy() => {}
                Event::Copy => self.copy(ui),
                Event::Cut => {
                    self.copy(ui);
                    self.delete();
                }
                Event::Paste(text) => self.paste(&text),
                _ => {}
            }
        }
    }

    fn steer(&mut self, key: Key, modifiers: Modifiers) {
        let way = match key {
            _ if self.is_busy() && !self.by_keys => return,
            Key::ArrowLeft => Vec2::LEFT,
            Key::ArrowRight => Vec2::RIGHT,
            Key::ArrowUp => Vec2::UP,
            Key::ArrowDown => Vec2::DOWN,
            Key::Space | Key::Enter if !self.is_busy() => {
                self.by_keys = true;
                return self.press(self.tool, modifiers.shift);
            }
            _ => return,
        };
        self.by_keys = true;
        let has_chosen = !self.is_busy() && !self.sketch.chosen.is_empty();
        if has_chosen && modifiers.command {
            let by = way * self.snap.pixels;
            self.rework(|piece| geometry::grown(piece, by));
        } else if has_chosen && modifiers.shift {
            let by = way * Self::stride(&self.sketch, self.snap);
            self.rework(|piece| geometry::shifted(piece, by));
            self.cursor = self.sketch.middle();
        } else {
            self.move_to(self.next_stop(way));
        }
        self.camera.reveal(Rect::from_pos(self.field().view * self.cursor).expand(30.0));
    }

    fn next_stop(&self, way: Vec2) -> Pos2 {
        if matches!(self.tool, Tool::Brush | Tool::Stamp) {
            let cell = cell_at(self.cursor + way * CELL).or(cell_at(self.cursor));
            return point(cell.map_or(Shape::cell(0, 0), |(x, y)| Shape::cell(x, y)).centre());
        }
        let room = Rect::from_min_size(Pos2::ZERO, vec2(FIELD.x, PIECE_FLOOR as f32));
        room.clamp(point(self.snap.place(self.cursor + way * self.snap.pixels)))
    }

    fn obey(&mut self, key: Key, modifiers: Modifiers) {
        match key {
            Key::A if modifiers.command => {
                self.take_up(Tool::Select);
                self.sketch.chosen = self.sketch.items().map(|(item, _)| item).collect();
            }
            Key::D => self.duplicate(),
            _ if modifiers.command || modifiers.alt => {}
            Key::Delete | Key::Backspace => self.delete(),
            Key::Q => self.turn(-1),
            Key::E => self.turn(1),
            Key::F => self.rework(geometry::mirrored),
            Key::I => self.pick_hovered(),
            Key::M => self.sketch.mirror ^= true,
            Key::S => self.toggle_snap(),
            Key::Plus | Key::Equals => self.zoom_at(self.cursor, 1.4),
            Key::Minus => self.zoom_at(self.cursor, 1.0 / 1.4),
            _ => Tool::BAR.iter().filter(|it| it.3 == key).for_each(|it| self.take_up(it.0)),
        }
    }

    pub fn toggle_snap(&mut self) {
        self.snap = if self.snap == Snap::ON { Snap::OFF } else { Snap::ON };
    }

    fn pick_hovered(&mut self) {
        if let Some(piece) =
            self.hovered().and_then(|item| self.sketch.piece(item)).filter(|it| !it.brick.is_air())
        {
            let wants_bonus = self.tool == Tool::Stamp;
            self.pick(if wants_bonus { Ink::Bonus(piece.bonus) } else { Ink::Brick(piece.brick) });
        }
    }

    /// The clipboard gets the text of a level that holds only the selection.
    fn copy(&self, ui: &Ui) {
        let copied = Sketch::default().with(self.sketch.chosen_pieces()).ok();
        if let Some(sketch) = copied.filter(|sketch| !sketch.chosen.is_empty()) {
            ui.ctx().copy_text(LevelSet::new("", vec![sketch.level]).to_text());
        }
    }

    fn paste(&mut self, text: &str) {
        if let Ok(set) = LevelSet::parse(text) {
            self.take_up(Tool::Select);
            self.adopt([self.sketch.with(set.levels[0].bricks())]);
        }
    }
}
