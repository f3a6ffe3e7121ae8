//! From a press to its release, by mouse, finger or the space bar.

use carom_breakout::{COLUMNS, Piece, PieceError, ROWS, Shape};
use eframe::egui::{Pos2, Rect, pos2};

use super::{Canvas, Tool};
use crate::{
    breakout::art::{PARTS, point},
    workshop::{
        geometry::{self, CELL, cell_at, reflection},
        handles::{self, Handle},
        sketch::{Ink, Item, Sketch},
    },
};

/// In points on the screen: how near a press must be to take something, and how far a drag must go.
const REACH: f32 = 14.0;
const SLACK: f32 = 5.0;

pub struct Gesture {
    pub kind: Kind,
    pub start: Pos2,
    /// The last place where it could be carried out.
    pub end: Pos2,
    pub has_moved: bool,
    /// The sketch that it started from.
    base: Sketch,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Paint(Ink),
    /// Paints every cell between its start and its end.
    Block(Ink),
    Draw,
    Move,
    Grip(Handle),
    Frame,
}

impl Canvas {
    /// Starts a gesture at the cursor. With `more`, it adds to the selection, paints a block,
    /// or draws even from a handle.
    pub(super) fn press(&mut self, tool: Tool, more: bool) {
        let ink = if tool == Tool::Eraser { Ink::Nothing } else { self.ink() };
        let kind = match tool {
            Tool::Brush | Tool::Stamp | Tool::Eraser => {
                self.sketch.chosen.clear();
                if more { Kind::Block(ink) } else { Kind::Paint(ink) }
            }
            Tool::Select => self.grip().map_or_else(|| self.choose(more), Kind::Grip),
            _ if more => Kind::Draw,
            _ if self.is_over_chosen() => self.grip().map_or(Kind::Move, Kind::Grip),
            _ => self.grip().map_or(Kind::Draw, Kind::Grip),
        };
        let (start, base) = (self.cursor, self.sketch.clone());
        self.gesture = Some(Gesture { kind, start, end: start, has_moved: false, base });
        self.refusal = None;
        match kind {
            Kind::Paint(ink) => self.stroke(start, start, ink, true),
            _ => self.move_to(start),
        }
    }

    pub(super) fn move_to(&mut self, at: Pos2) {
        self.cursor = at;
        let Some(mut gesture) = self.gesture.take() else { return };
        gesture.has_moved |= at.distance(gesture.start) * self.scale() > SLACK;
        if let Kind::Paint(ink) = gesture.kind {
            // A shaky click on a piece must not erase what lies beneath it as well.
            if gesture.has_moved {
                self.stroke(std::mem::replace(&mut gesture.end, at), at, ink, false);
            }
        } else if let Err(error) = self.carry_out(&mut gesture, at) {
            // Go as far that way as the piece can, so that it slides along an edge.
            for axis in 0..2 {
                let (mut near, from) = (gesture.end, gesture.end[axis]);
                (1..=8u8).rev().any(|eighths| {
                    near[axis] = from + (at[axis] - from) * f32::from(eighths) / 8.0;
                    self.carry_out(&mut gesture, near).is_ok()
                });
            }
            self.refusal = Some(error);
        }
        self.gesture = Some(gesture);
    }

    pub(super) fn release(&mut self) {
        if self.gesture.take().is_some_and(|it| it.kind == Kind::Move && it.has_moved) {
            self.sketch.settle();
        }
    }

    pub fn cancel(&mut self) {
        if let Some(gesture) = self.gesture.take() {
            (self.sketch, self.refusal) = (gesture.base, None);
        }
    }

    /// The handle under the cursor, unless the piece's own middle is nearer.
    pub(super) fn grip(&self) -> Option<Handle> {
        let (piece, scale) = (self.sketch.only()?, self.scale());
        let reach = (REACH / scale).min(self.cursor.distance(point(piece.shape.centre())));
        let gaps =
            handles::of(piece, scale).into_iter().map(|(it, at)| (it, at.distance(self.cursor)));
        gaps.filter(|&(_, gap)| gap < reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }

    pub(super) fn hovered(&self) -> Option<Item> {
        self.sketch.item_at(self.cursor, REACH / 2.0 / self.scale())
    }

    pub(super) fn is_over_chosen(&self) -> bool {
        self.hovered().is_some_and(|item| self.sketch.chosen.contains(&item))
    }

    /// What the tool would put down at a click, or by a drag to `end`.
    pub(super) fn new_piece(&self, start: Pos2, end: Option<Pos2>) -> Option<Piece> {
        let shape = match self.tool {
            Tool::Part(index) => {
                let (centre, part) = (self.snap.place(start), &PARTS[index]);
                let pull = end.map(|end| end - point(centre));
                let (reach, angle) = pull
                    .map_or(part.usual, |it| (self.snap.radius(it.length()), self.snap.angle(it)));
                return Some((part.make)(centre, reach, angle));
            }
            Tool::Brush => cell_at(start).map(|(column, row)| Shape::cell(column, row)),
            tool => tool.shape(start, end, self.snap),
        };
        Some(Piece::new(self.materials[self.tool.material()?], shape?))
    }

    fn choose(&mut self, more: bool) -> Kind {
        let (hovered, was_chosen) = (self.hovered(), self.is_over_chosen());
        let chosen = &mut self.sketch.chosen;
        match (more, was_chosen) {
            (true, true) => chosen.retain(|&item| Some(item) != hovered),
            (true, false) => chosen.extend(hovered),
            (false, true) => {}
            (false, false) => *chosen = hovered.into_iter().collect(),
        }
        if hovered.is_some() && !more { Kind::Move } else { Kind::Frame }
    }

    /// Paints along a line, so that a fast hand leaves no gaps.
    fn stroke(&mut self, from: Pos2, to: Pos2, ink: Ink, is_first: bool) {
        let steps = (from.distance(to) / 3.0).ceil().max(1.0);
        for step in 1..=steps as u32 {
            let at = from.lerp(to, step as f32 / steps);
            self.sketch.dab(at, ink, is_first);
            if self.sketch.mirror {
                // A place on the line between two cells belongs to the right one.
                self.sketch.dab(reflection(pos2(at.x + 0.01, at.y)), ink, is_first);
            }
        }
    }

    fn carry_out(&mut self, gesture: &mut Gesture, end: Pos2) -> Result<(), PieceError> {
        let Gesture { kind, start, has_moved, ref base, .. } = *gesture;
        let frame = Rect::from_two_pos(start, end);
        self.sketch = match kind {
            Kind::Draw => base.with(self.new_piece(start, has_moved.then_some(end)))?,
            Kind::Block(ink) => block(base.clone(), frame, ink),
            Kind::Move if has_moved => {
                let stride = Self::stride(base, self.snap);
                let by = ((end - start) / stride).round() * stride;
                base.reworked(|piece| Some(geometry::shifted(piece, by)))?
            }
            Kind::Grip(handle) if has_moved => {
                base.reworked(|piece| Some(handle.dragged(piece, start, end, self.snap)))?
            }
            Kind::Frame if has_moved => framed(base.clone(), frame),
            _ => base.clone(),
        };
        (gesture.end, self.refusal) = (end, None);
        Ok(())
    }
}

fn block(mut sketch: Sketch, frame: Rect, ink: Ink) -> Sketch {
    let frame = frame.expand2(CELL / 2.0);
    for (column, row) in (0..COLUMNS).flat_map(|column| (0..ROWS).map(move |row| (column, row))) {
        let centre = point(Shape::cell(column, row).centre());
        if frame.contains(centre) || (sketch.mirror && frame.contains(reflection(centre))) {
            sketch.fill((column, row), ink);
        }
    }
    sketch
}

fn framed(mut sketch: Sketch, frame: Rect) -> Sketch {
    let is_new = |&(item, piece): &(Item, Piece)| {
        frame.contains(point(piece.shape.centre())) && !sketch.chosen.contains(&item)
    };
    let inside: Vec<_> = sketch.items().filter(is_new).map(|(item, _)| item).collect();
    sketch.chosen.extend(inside);
    sketch
}
