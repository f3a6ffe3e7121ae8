//! Every screen as a value. A screen asks for another by its route, and never imports it.
//!
//! Routes are written down only to come back to after a reload, so their form may change freely.

mod lasers;
mod race;
pub(super) mod written;

use carom_breakout::{Ghost, Level, LevelId, LevelSet, Run};
use serde::{Deserialize, Serialize};

pub use lasers::LasersRoute;
pub use race::{RaceRoute, Venue};
use written::as_file;

#[derive(Clone, Serialize, Deserialize)]
pub enum Route {
    Title,
    Settings,
    /// Export and import, with the file to import if one has been opened.
    Saves(#[serde(skip)] Option<Vec<u8>>),
    /// The app's own file picker.
    #[cfg(not(target_arch = "wasm32"))]
    Files,
    Breakout(BreakoutRoute),
    Workshop(WorkshopRoute),
    Lasers(LasersRoute),
    Race(RaceRoute),
    Gallery(GalleryRoute),
}

impl Route {
    /// Whether this is the app's own file picker, which a page does not have.
    pub(super) fn is_picker(&self) -> bool {
        cfg_select! {
            target_arch = "wasm32" => false,
            _ => matches!(self, Self::Files),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum BreakoutRoute {
    Levels(#[serde(with = "as_file")] LevelSet),
    /// The levels of a set that has just been opened, and is to be kept.
    Opened(#[serde(with = "as_file")] LevelSet),
    Sets,
    Legend,
    Run(#[serde(with = "as_file")] Box<Run>),
    /// One level, against this ghost.
    Against(#[serde(with = "as_file")] Box<Ghost>),
    /// A level that is still being designed, and so leaves no record.
    Trial(#[serde(with = "as_file")] Box<Level>),
    Watch(#[serde(with = "as_file")] Box<Ghost>),
    /// The calendar, open at a day that is counted from 1970.
    Dailies(u32),
    Daily(u32),
    /// The table of best runs.
    Arcade(Course),
    /// The run that is under way, or else a new one.
    ArcadeRun(Course),
    /// The party that is under way, or else a new one on this set.
    Party(#[serde(with = "as_file")] LevelSet),
}

/// The levels of an Arcade run.
#[derive(Clone, Serialize, Deserialize)]
pub enum Course {
    Set(#[serde(with = "as_file")] LevelSet),
    Shuffle,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum WorkshopRoute {
    /// The player's own sets, and one to copy.
    Shelf(#[serde(with = "as_file")] LevelSet),
    Editor {
        /// Without one, the set gets a new save at its first change.
        save: Option<String>,
        #[serde(with = "as_file")]
        set: LevelSet,
        /// The level on the drawing board, or else the whole set.
        level: Option<usize>,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub enum GalleryRoute {
    Exhibits,
    Exhibit(usize),
    Game(usize),
    Scene { name: String, text: String },
}

/// A level that can be chosen. A server may know of one that is not on this machine.
#[derive(Clone)]
pub struct Listed {
    pub id: LevelId,
    pub title: String,
    pub level: Option<Level>,
}

/// What a screen that is waiting for a level tells the picker.
#[derive(Clone)]
pub struct LevelWanted {
    pub current: LevelId,
    /// Levels to offer besides those of the player's sets.
    pub others: Vec<Listed>,
}

macro_rules! part_of_route {
    ($($variant:ident($part:ty)),+) => {$(
        impl From<$part> for Route {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        }
    )+};
}

part_of_route!(
    Breakout(BreakoutRoute),
    Workshop(WorkshopRoute),
    Lasers(LasersRoute),
    Race(RaceRoute),
    Gallery(GalleryRoute)
);
