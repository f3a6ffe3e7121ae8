//! Scene files for [`carom_physics`]: balls and solids written in TOML, and read without floats.
//!
//! ```
//! use carom_physics::Event;
//! use carom_scene::Scene;
//!
//! let scene = Scene::parse(
//!     "format = 1
//!      wall = [{ path = [[10, -5], [10, 5]] }]
//!      ball = [{ at = [0, 0], velocity = [12, 0], radius = 1 }]",
//! )?;
//! let mut run = scene.start()?;
//! let [Event::Hit(hit)] = *run.step() else { panic!("one hit") };
//! assert_eq!(run.name(hit.other()).unwrap().to_string(), "wall 1");
//! assert_eq!(run.world().ball(hit.ball()).unwrap().at.x, 6.into());
//! # Ok::<(), carom_scene::Error>(())
//! ```
//!
//! `docs/scenes.md`, in Carom's repository, gives the keys of a file.

#![forbid(unsafe_code)]

mod change;
mod name;
mod read;
mod run;
mod snapshot;
mod start;

use std::collections::BTreeSet;

use carom_exact::{Flight, Segment};
use carom_physics::{Ball, Settings, Solid, Vec2};

pub use carom_toml::Error;
use change::Change;
pub use name::{Kind, Name};
pub use run::Run;

/// A scene as its file gives it.
#[derive(Clone, Debug)]
pub struct Scene {
    /// Its name, on one line. Like `about`, it is the author's text, and may hold any character.
    pub title: String,
    /// A few sentences on what it shows.
    pub about: String,
    /// How to present it.
    pub show: Show,
    unrounded: Result<Unrounded, Error>,
    settings: Settings,
    balls: Vec<Part<Ball>>,
    solids: Vec<Part<Solid>>,
    closed_walls: BTreeSet<Name>,
    /// In order of time.
    changes: Vec<Change>,
}

/// Hints for whatever draws a scene. They change no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Show {
    /// The lower left and upper right corners of the view, if the file gives them.
    pub view: Option<[Vec2; 2]>,
    /// Ticks a second, at full speed.
    pub rate: u32,
    /// The tick at which to start again.
    pub ticks: Option<u32>,
    /// The tick that makes the best picture.
    pub still: u32,
}

/// Points among walls, exactly as written.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Unrounded {
    /// Each side of each wall.
    pub walls: Vec<Segment>,
    /// The balls.
    pub points: Vec<Flight>,
}

/// A body, and where the file gives it.
#[derive(Clone, Debug)]
struct Part<T> {
    name: Name,
    line: usize,
    body: T,
}

impl Scene {
    /// The largest scene file, in bytes.
    pub const MAX_BYTES: usize = 8 << 20;

    /// Whether a wall has a last side that its `path` does not list, back to its first point.
    pub fn is_closed(&self, wall: Name) -> bool {
        self.closed_walls.contains(&wall)
    }

    /// The same scene with nothing rounded, or why it is more than points among walls.
    pub fn unrounded(&self) -> Result<&Unrounded, Error> {
        self.unrounded.as_ref().map_err(Error::clone)
    }
}
