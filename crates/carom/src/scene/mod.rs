//! Scene files: the format of `docs/scenes.md`, which `carom sim` runs and the gallery plays.

mod fields;
mod figure;
mod read;
mod run;
#[cfg(test)]
mod tests;

use std::fmt;

use carom_exact::{Flight, Segment};
use carom_physics::{Ball, Settings, Solid};

pub use figure::{Bounds, Figure, Form, Point, point};
pub use run::{Happening, Note, Run};

/// The largest scene file, in bytes.
pub const MAX_BYTES: usize = 8 << 20;

/// A scene as its file gives it.
pub struct Scene {
    pub title: String,
    pub about: String,
    pub show: Show,
    /// The same scene with nothing rounded, or why it is more than points among walls.
    pub unrounded: Result<Unrounded, SceneError>,
    settings: Settings,
    balls: Vec<Part<Ball>>,
    solids: Vec<Part<Solid>>,
}

/// How the gallery and drawings present a scene.
#[derive(Clone, Copy)]
pub struct Show {
    /// The part of the world in view, if not all that the scene starts with.
    pub view: Option<Bounds>,
    /// Ticks a second, at full speed.
    pub rate: u32,
    /// The tick at which the gallery starts the scene again.
    pub ticks: Option<u32>,
    /// The tick that its card in the gallery shows.
    pub still: u32,
}

/// Points among walls, exactly as written.
#[derive(Default)]
pub struct Unrounded {
    pub walls: Vec<Segment>,
    pub points: Vec<Flight>,
}

/// A body, and where the file gives it. Each side of a wall is a part, with the wall's name.
struct Part<T> {
    name: Name,
    line: usize,
    body: T,
}

/// A list of a scene file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ball,
    Wall,
    Box,
    Peg,
    Polygon,
}

/// An entry of a list. It displays as people count, from 1: `ball 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    pub kind: Kind,
    pub index: usize,
}

/// What is wrong with a scene, and where.
#[derive(Clone, Debug)]
pub struct SceneError {
    line: usize,
    cause: String,
}

impl Kind {
    fn key(self) -> &'static str {
        match self {
            Self::Ball => "ball",
            Self::Wall => "wall",
            Self::Box => "box",
            Self::Peg => "peg",
            Self::Polygon => "polygon",
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind.key(), self.index + 1)
    }
}

impl fmt::Display for SceneError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}
