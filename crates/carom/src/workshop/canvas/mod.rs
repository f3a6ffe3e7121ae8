//! The field as a drawing board.

mod draw;
mod gesture;
mod keys;
mod pointer;
mod tool;

use carom_breakout::{Bonus, Brick, Colour, Level, Piece, PieceError, World};
use eframe::egui::{EventFilter, Pos2, Rect, Sense, Ui, Vec2};

pub use tool::Tool;

use super::{
    geometry::{self, CELL, Snap, cell_of},
    sketch::{Ink, Item, Sketch},
};
use crate::{
    breakout::art::{FIELD, Field},
    ui::{self, Camera},
};
use gesture::Gesture;

pub struct Canvas {
    pub sketch: Sketch,
    pub tool: Tool,
    pub snap: Snap,
    pub camera: Camera,
    /// Where the level is set. That can follow from its title, but holds still while one is typed.
    world: World,
    /// What new bricks, discs and lines are made of.
    materials: [Brick; 3],
    bonus: Option<Bonus>,
    gesture: Option<Gesture>,
    /// Where the pointer or the keys are, in field pixels.
    cursor: Pos2,
    by_keys: bool,
    /// Why the last thing asked for could not be done.
    refusal: Option<PieceError>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            sketch: Sketch::default(),
            tool: Tool::Brush,
            snap: Snap::ON,
            camera: Camera::default(),
            world: World::Harvest,
            materials: [Brick::Plain(Colour::Cyan), Brick::Bumper, Brick::Steel],
            bonus: None,
            gesture: None,
            cursor: Pos2::new(FIELD.x / 2.0, 8.0 * CELL.y) - CELL / 2.0,
            by_keys: false,
            refusal: None,
        }
    }
}

impl Canvas {
    /// Shows this level, unless a drag is in the middle of changing it.
    pub fn follow(&mut self, level: &Level) {
        if !self.is_busy() && self.sketch.level != *level {
            self.sketch.level = level.clone();
            self.sketch.chosen.clear();
            self.refusal = None;
        }
    }

    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    fn field(&self) -> Field {
        Field::fit(self.camera.subject())
    }

    /// Points on the screen for each pixel of the field.
    fn scale(&self) -> f32 {
        self.field().view.scaling
    }

    /// Zooms while a place on the field stays where it is.
    fn zoom_at(&mut self, at: Pos2, factor: f32) {
        self.camera.zoom_at(self.field().view * at, factor);
    }

    /// Reads the pointer and the keys, and draws the level with `marks` ringed.
    pub fn show(&mut self, ui: &Ui, area: Rect, marks: &[Piece], animated: bool) {
        let touch = ui::touch(ui, area, "Field", Sense::click_and_drag());
        touch.focus_first();
        let id = touch.response.id;
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        if has_focus {
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
        }
        self.read_pointer(ui, area, &touch.response);
        // The keys of the frame in which the focus comes back were meant for its last holder.
        if !touch.response.gained_focus() {
            self.read_keys(ui, has_focus);
        }
        if !ui.ctx().text_edit_focused() {
            self.world = World::of(&self.sketch.level);
        }
        self.draw(ui, &touch.response, marks, animated);
    }

    pub fn take_up(&mut self, tool: Tool) {
        (self.tool, self.refusal) = (tool, None);
        if tool != Tool::Select {
            self.sketch.chosen.clear();
        }
    }

    /// What the palette shows as picked: the chosen piece's brick and bonus, or the tool's.
    pub fn inks(&self) -> Vec<Ink> {
        match (self.tool, self.sketch.only()) {
            (Tool::Select, Some(piece)) => vec![Ink::Brick(piece.brick), Ink::Bonus(piece.bonus)],
            _ => vec![self.ink()],
        }
    }

    fn ink(&self) -> Ink {
        match (self.tool, self.tool.material()) {
            (_, Some(slot)) => Ink::Brick(self.materials[slot]),
            (Tool::Stamp, _) => Ink::Bonus(self.bonus),
            _ => Ink::Nothing,
        }
    }

    /// Gives an ink to what is selected, or else to a tool that can use it.
    pub fn pick(&mut self, ink: Ink) {
        if self.tool == Tool::Select && !self.sketch.chosen.is_empty() {
            return self.rework(|mut piece| {
                match ink {
                    Ink::Brick(brick) => piece.brick = brick,
                    Ink::Bonus(bonus) => piece.bonus = bonus,
                    Ink::Nothing => {}
                }
                piece
            });
        }
        match (ink, self.tool.material()) {
            (Ink::Brick(brick), Some(slot)) => self.materials[slot] = brick,
            (Ink::Brick(_), None) => {
                self.take_up(Tool::Brush);
                self.pick(ink);
            }
            (Ink::Bonus(bonus), _) => {
                self.take_up(Tool::Stamp);
                self.bonus = bonus;
            }
            (Ink::Nothing, _) => {}
        }
    }

    /// Takes the first of these sketches that could be made, or says why there is none.
    pub fn adopt(&mut self, attempts: impl IntoIterator<Item = Result<Sketch, PieceError>>) {
        for attempt in attempts {
            match attempt {
                Ok(sketch) => {
                    (self.sketch, self.refusal) = (sketch, None);
                    return;
                }
                Err(error) => self.refusal = Some(error),
            }
        }
    }

    pub fn rework(&mut self, change: impl Fn(Piece) -> Piece) {
        self.adopt([self.sketch.reworked(|piece| Some(change(piece)))]);
    }

    pub fn delete(&mut self) {
        self.adopt([self.sketch.reworked(|_| None)]);
    }

    /// Turns what is chosen by one step: clockwise for 1, and the other way for -1.
    pub fn turn(&mut self, way: i32) {
        let (about, degrees) = (self.sketch.hub(), way * self.snap.degrees as i32);
        self.rework(|piece| geometry::turned(piece, about, degrees));
    }

    /// Copies what is chosen to beside it.
    pub fn duplicate(&mut self) {
        let sketch = self.sketch.clone();
        let centres = sketch.chosen_pieces().map(|it| it.shape.centre().y);
        let (top, bottom) = centres.fold((i32::MAX, 0), |(a, b), y| (a.min(y), b.max(y)));
        let beneath = match sketch.chosen_pieces().all(|piece| cell_of(piece).is_some()) {
            true => Vec2::DOWN * ((bottom - top) as f32 + CELL.y),
            false => Vec2::splat(CELL.y),
        };
        self.adopt([beneath, -beneath, CELL * Vec2::RIGHT, CELL * Vec2::LEFT].into_iter().map(
            |by| sketch.with(sketch.chosen_pieces().map(|piece| geometry::shifted(piece, by))),
        ));
    }

    /// The least that the chosen things move by. Bricks of the grid stay in it while snapping.
    fn stride(sketch: &Sketch, snap: Snap) -> Vec2 {
        let on_grid = |&item: &Item| sketch.piece(item).and_then(cell_of).is_some();
        match snap == Snap::ON && sketch.chosen.iter().any(on_grid) {
            true => CELL,
            false => Vec2::splat(snap.pixels),
        }
    }
}
