//! Bricks and obstacles that stand anywhere, at any angle, and may move.

use std::{fmt, ops::RangeInclusive};

use super::{Bonus, Brick, Level, Motion, Point, Shape, Turn};
use crate::{FIELD_WIDTH, PIECE_FLOOR};

/// The fastest that a piece may move, in pixels a second.
const MAX_SPEED: i32 = 200;
/// The fastest that any part of it may turn about its pivot.
const MAX_TIP_SPEED: i32 = 300;
const MAX_SECONDS: i32 = 120;
const MIN_SIZE: i32 = 4;
const MIN_HOLLOW: i32 = 12;
const MAX_ARC_WIDTH: i32 = 40;
const GEAR_RADII: RangeInclusive<i32> = 20..=120;
const WELL_RADII: RangeInclusive<i32> = 24..=280;
const LOOSE_RADII: RangeInclusive<i32> = 6..=40;
/// Bounds every number of a piece before any arithmetic, so that squares fit an `i32`.
const MAX_NUMBER: i32 = 2_000;

/// A brick or an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// What it is made of.
    pub brick: Brick,
    /// Its outline when the level starts.
    pub shape: Shape,
    /// The item that it drops when broken.
    pub bonus: Option<Bonus>,
    /// How it moves, if it does.
    pub motion: Option<Motion>,
    /// How it turns, if it does.
    pub turn: Option<Turn>,
    /// Whether it is a disc that falls, rolls and piles up, until it bursts at [`PIECE_FLOOR`].
    pub loose: bool,
}

impl Piece {
    /// A piece that stands still and drops nothing.
    pub fn new(brick: Brick, shape: Shape) -> Self {
        Self { brick, shape, bonus: None, motion: None, turn: None, loose: false }
    }

    /// Whether it stays just where it starts.
    pub fn is_fixed(&self) -> bool {
        !self.is_driven() && !self.loose
    }

    /// Whether it is a curve that balls ride round: a steel arc with no width.
    pub fn is_lane(&self) -> bool {
        self.brick == Brick::Steel && matches!(self.shape, Shape::Arc { width: 0, .. })
    }

    pub(crate) fn is_driven(&self) -> bool {
        self.motion.is_some() || self.turn.is_some()
    }

    pub(super) fn needs_rules_2(&self) -> bool {
        let is_plain =
            matches!(self.shape, Shape::Box { .. } | Shape::Disc { .. } | Shape::Line { .. });
        !is_plain || self.turn.is_some() || self.loose || self.brick.needs_rules_2()
    }

    pub(super) fn check(&self) -> Result<(), PieceError> {
        let (point, seconds) = match self.motion {
            None => (Point::default(), 1),
            Some(Motion::Slide { by, seconds }) => (by, seconds),
            Some(Motion::Orbit { around, seconds, .. }) => (around, seconds),
        };
        let pivot = self.turn.map(|turn| turn.about).unwrap_or_default();
        let mut numbers =
            self.shape.numbers().into_iter().chain([point.x, point.y, pivot.x, pivot.y]);
        if numbers.any(|number| !(-MAX_NUMBER..=MAX_NUMBER).contains(&number)) {
            return Err(PieceError::OutOfField);
        }
        if self.shape.thickness() < MIN_SIZE {
            return Err(PieceError::TooSmall);
        }
        self.check_form()?;
        let (min, max, lap) = self.track();
        if min.x < 0
            || max.x > FIELD_WIDTH
            || min.y < 0
            || max.y + self.shape.reach().y > PIECE_FLOOR
        {
            return Err(PieceError::OutOfField);
        }
        if !(1..=MAX_SECONDS).contains(&seconds) || lap > MAX_SPEED * seconds {
            return Err(PieceError::BadPace);
        }
        self.turn.map_or(Ok(()), |turn| self.check_turn(turn, max.y - self.shape.centre().y))
    }

    fn check_form(&self) -> Result<(), PieceError> {
        let is_disc_of = |radii: RangeInclusive<i32>| matches!(self.shape, Shape::Disc { radius, .. } if radii.contains(&radius));
        match (self.brick, self.shape) {
            (brick, _)
                if self.loose
                    && (brick.is_air() || self.is_driven() || !is_disc_of(LOOSE_RADII)) =>
            {
                Err(PieceError::BadLoose)
            }
            (Brick::Well, _) if is_disc_of(WELL_RADII) => Ok(()),
            (Brick::Wind, Shape::Box { .. }) => Ok(()),
            (Brick::Well | Brick::Wind, _) => Err(PieceError::BadAir),
            (_, Shape::Gear { radius, .. }) if !GEAR_RADII.contains(&radius) => {
                Err(PieceError::BadGear)
            }
            (_, Shape::Arc { radius, from, to, width, .. })
                if !(1..=360).contains(&(to - from))
                    || width > MAX_ARC_WIDTH
                    || radius - width / 2 < MIN_HOLLOW =>
            {
                Err(PieceError::BadArc)
            }
            _ => Ok(()),
        }
    }

    /// `sinks` is how far below its start the piece travels.
    fn check_turn(&self, turn: Turn, sinks: i32) -> Result<(), PieceError> {
        let (Turn { about, degrees, seconds }, radius) =
            (turn, self.shape.farthest_from(turn.about));
        if !(0..=FIELD_WIDTH).contains(&about.x)
            || about.y < 0
            || about.y + sinks + radius > PIECE_FLOOR
        {
            Err(PieceError::OutOfField)
        } else if !(1..=360).contains(&degrees.unsigned_abs()) {
            Err(PieceError::BadSwing)
        } else if !(1..=MAX_SECONDS).contains(&seconds)
            || turn.lap_at(radius) > MAX_TIP_SPEED * seconds
        {
            Err(PieceError::TurnsTooFast)
        } else {
            Ok(())
        }
    }

    /// The corners of the box that its centre stays in, and the length of one lap.
    fn track(&self) -> (Point, Point, i32) {
        let start = self.shape.centre();
        match self.motion {
            None => (start, start, 0),
            Some(Motion::Slide { by, .. }) => (
                Point::new(start.x + by.x.min(0), start.y + by.y.min(0)),
                Point::new(start.x + by.x.max(0), start.y + by.y.max(0)),
                2 * by.distance(Point::default()),
            ),
            Some(Motion::Orbit { around, .. }) => {
                let radius = start.distance(around);
                let corner = |reach| Point::new(around.x + reach, around.y + reach);
                (corner(-radius), corner(radius), radius * 44 / 7)
            }
        }
    }
}

/// Why a level cannot take a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PieceError {
    /// Its centre leaves the field, or a part of it comes below [`PIECE_FLOOR`].
    OutOfField,
    /// It is under 4 pixels across.
    TooSmall,
    /// It moves too fast, or its lap does not take from 1 to 120 seconds.
    BadPace,
    /// The level already has [`Level::MAX_PIECES`].
    TooMany,
    /// The level already has [`Level::MAX_MOVERS`] pieces that travel or turn.
    TooManyMovers,
    /// It turns too fast, or its turn does not take from 1 to 120 seconds.
    TurnsTooFast,
    /// It turns by no degrees, or by more than 360.
    BadSwing,
    /// It is an arc whose angles, width or radius are past a limit.
    BadArc,
    /// It is a gear whose radius is not from 20 to 120.
    BadGear,
    /// It is a well or a wind of the wrong shape or size.
    BadAir,
    /// It is loose, but is not a solid disc of radius 6 to 40 with no motion of its own.
    BadLoose,
    /// The level already has [`Level::MAX_GEARS`].
    TooManyGears,
    /// The level already has [`Level::MAX_AIR`] wells and winds.
    TooMuchAir,
    /// The level already has [`Level::MAX_LOOSE`] loose balls.
    TooManyLoose,
}

impl fmt::Display for PieceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfField => write!(
                f,
                "a piece must keep its centre in the field (x from 0 to {FIELD_WIDTH}, y from 0) \
                 and all of itself above y = {PIECE_FLOOR}"
            ),
            Self::TooSmall => write!(f, "a piece must be at least {MIN_SIZE} pixels across"),
            Self::BadPace => write!(
                f,
                "a lap must take from 1 to {MAX_SECONDS} seconds, \
                 at no more than {MAX_SPEED} pixels a second"
            ),
            Self::TooMany => write!(f, "a level holds at most {} pieces", Level::MAX_PIECES),
            Self::TooManyMovers => {
                write!(f, "a level holds at most {} moving pieces", Level::MAX_MOVERS)
            }
            Self::TurnsTooFast => write!(
                f,
                "a turn must take from 1 to {MAX_SECONDS} seconds, \
                 with no part of the piece over {MAX_TIP_SPEED} pixels a second"
            ),
            Self::BadSwing => f.write_str("a piece must turn by 1 to 360 degrees, either way"),
            Self::BadArc => write!(
                f,
                "an arc must run for 1 to 360 degrees, be at most {MAX_ARC_WIDTH} pixels wide, \
                 and leave a hollow of radius {MIN_HOLLOW}"
            ),
            Self::BadGear => write!(f, "a gear must have a radius of {}", span(GEAR_RADII)),
            Self::BadAir => {
                write!(f, "a wind must be a box, and a well a disc of radius {}", span(WELL_RADII))
            }
            Self::BadLoose => write!(
                f,
                "a loose ball must be a solid disc of radius {}, which neither travels nor turns",
                span(LOOSE_RADII)
            ),
            Self::TooManyGears => write!(f, "a level holds at most {} gears", Level::MAX_GEARS),
            Self::TooMuchAir => {
                write!(f, "a level holds at most {} wells and winds", Level::MAX_AIR)
            }
            Self::TooManyLoose => {
                write!(f, "a level holds at most {} loose balls", Level::MAX_LOOSE)
            }
        }
    }
}

fn span(range: RangeInclusive<i32>) -> String {
    format!("{} to {}", range.start(), range.end())
}

impl std::error::Error for PieceError {}
