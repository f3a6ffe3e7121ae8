//! The screens of races.

use std::{any::Any, rc::Rc};

use carom_breakout::{Difficulty, Level};
use carom_race::{Code, Link, Site};
use serde::{Deserialize, Serialize};

use super::written::{as_file, by_name};

#[derive(Clone, Serialize, Deserialize)]
pub enum RaceRoute {
    Menu,
    Room {
        venue: Venue,
        #[serde(with = "by_name")]
        code: Code,
    },
    Leaderboard {
        venue: Venue,
        #[serde(with = "as_file")]
        level: Box<Level>,
        #[serde(with = "by_name")]
        difficulty: Difficulty,
    },
    /// A leaderboard of the server that the player last named, or that served the page.
    UsualBoard {
        #[serde(with = "as_file")]
        level: Box<Level>,
        #[serde(with = "by_name")]
        difficulty: Difficulty,
    },
}

impl From<&Link> for RaceRoute {
    fn from(link: &Link) -> Self {
        Self::Room { venue: Venue::at(link.site().clone()), code: link.code().clone() }
    }
}

/// A server, which may be this app's own.
#[derive(Clone, Serialize, Deserialize)]
pub struct Venue {
    #[serde(with = "by_name")]
    pub site: Site,
    /// The address to give to friends.
    #[serde(with = "by_name")]
    pub public: Site,
    /// The app's own server, which runs for as long as any screen holds it.
    #[serde(skip)]
    pub server: Option<Rc<dyn Any>>,
}

impl Venue {
    pub fn at(site: Site) -> Self {
        Self { public: site.clone(), site, server: None }
    }
}
