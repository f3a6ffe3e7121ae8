//! What a press on the field does.

use carom_breakout::{CELL_HEIGHT, CELL_WIDTH, Shape};
use eframe::egui::{Key, Pos2, vec2};

use crate::{
    breakout::art::point,
    ui::{Icon, icons},
    workshop::geometry::{Snap, pixel, rotation},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Select,
    Brush,
    /// Paints bonuses. It is taken up by picking one.
    Stamp,
    Box,
    Disc,
    Line,
    /// Puts down one of [`PARTS`](crate::breakout::art::PARTS). It is taken up by picking that.
    Part(usize),
    Eraser,
}

impl Tool {
    /// The tools that have a button, each with its name, its icon and its key.
    pub const BAR: [(Self, &str, Icon, Key); 6] = [
        (Self::Select, "Select (V)", Icon("loop -6 -9 7 2 0 3 -4 9"), Key::V),
        (
            Self::Brush,
            "Paint (B)",
            Icon("fill -9 -7 -1 -7 -1 -1 -9 -1; fill 1 -7 9 -7 9 -1 1 -1; fill -4 1 4 1 4 7 -4 7"),
            Key::B,
        ),
        (Self::Box, "Angled brick (R)", Icon("loop -10 1 4 -9 10 -1 -4 9"), Key::R),
        (Self::Disc, "Bumper (O)", Icon("ring 0 0 8; disc 0 0 3"), Key::O),
        (Self::Line, "Wall (L)", Icon("line -7 7 7 -7; disc -7 7 2.6; disc 7 -7 2.6"), Key::L),
        (Self::Eraser, "Eraser (X)", icons::ERASER, Key::X),
    ];

    /// Its name in one short word.
    pub fn word(self) -> &'static str {
        match self {
            Self::Select => "Select",
            Self::Brush | Self::Stamp => "Paint",
            Self::Box => "Angled",
            Self::Disc => "Bumper",
            Self::Line => "Wall",
            Self::Part(_) => "Part",
            Self::Eraser => "Erase",
        }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::Select => "Pick a brick, or drag a frame round several",
            Self::Brush => "Drag to paint bricks",
            Self::Stamp => "Touch a brick to change what it drops",
            Self::Box => "Drag along the brick's length",
            Self::Disc => "Drag outward from the centre",
            Self::Line => "Drag from one end to the other",
            Self::Part(_) => "Touch to put one down, or drag outward from its centre",
            Self::Eraser => "Drag over what should go",
        }
    }

    /// Which of the canvas's materials it uses.
    pub(super) fn material(self) -> Option<usize> {
        match self {
            Self::Brush | Self::Box => Some(0),
            Self::Disc => Some(1),
            Self::Line => Some(2),
            _ => None,
        }
    }

    /// The shape that it draws from `start` to `end`, or puts down at a click.
    pub(super) fn shape(self, start: Pos2, end: Option<Pos2>, snap: Snap) -> Option<Shape> {
        let (centre, height) = (snap.place(start), CELL_HEIGHT);
        let start = point(centre);
        Some(match (self, end) {
            (Self::Box, None) => Shape::Box { centre, width: CELL_WIDTH, height, angle: -30 },
            (Self::Box, Some(end)) => {
                let (width, angle) = (snap.length(start.distance(end)), snap.angle(end - start));
                let centre = pixel(start + rotation(angle) * vec2(width as f32 / 2.0, 0.0));
                Shape::Box { centre, width, height, angle }
            }
            (Self::Disc, _) => {
                let radius = end.map_or(16, |end| snap.radius(start.distance(end)));
                Shape::Disc { centre, radius }
            }
            (Self::Line, None) => {
                let half = vec2(30.0, -20.0);
                Shape::Line { from: pixel(start - half), to: pixel(start + half) }
            }
            (Self::Line, Some(end)) => Shape::Line { from: centre, to: snap.place(end) },
            _ => return None,
        })
    }
}
