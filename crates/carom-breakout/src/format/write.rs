//! Writes our own level format.

use std::fmt::{self, Display, Formatter};

use super::{bonus_letters, brick_letters, version_for};
use crate::{Cell, Level, LevelSet, Motion, Piece, Point, Shape, Turn, level::one_line};

impl LevelSet {
    /// Writes the set in Carom's format, which holds every level without loss. It takes the oldest
    /// version that can, so that older releases read as much as possible.
    pub fn to_text(&self) -> String {
        let name = labelled("name", &one_line(&self.name, Level::MAX_TEXT));
        let levels = self.levels.iter().map(|level| {
            let (title, author) =
                (labelled("level", level.title()), labelled("author", level.author()));
            let world = level.world().map_or(String::new(), |it| format!("world {}\n", it.word()));
            format!("\n{title}\n{author}\n{world}{}end\n", Layout(level))
        });
        let version = self.levels.iter().map(version_for).max().unwrap_or(1);
        format!("carom levels {version}\n{name}\n") + &levels.collect::<String>()
    }
}

fn labelled(label: &str, text: &str) -> String {
    format!("{label} {text}").trim_end().to_owned()
}

/// A level's rows and pieces. Level ids are made from this text, so its spelling can never change.
pub(crate) struct Layout<'a>(pub &'a Level);

impl Display for Layout<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, row) in self.0.rows().iter().enumerate() {
            if row.iter().all(|&cell| cell == Cell::default()) {
                continue;
            }
            write!(f, "row {:2} {}", index + 1, brick_letters(row))?;
            if row.iter().any(|cell| cell.bonus.is_some()) {
                write!(f, " {}", bonus_letters(row))?;
            }
            writeln!(f)?;
        }
        self.0.pieces().iter().try_for_each(|piece| write_piece(f, piece))
    }
}

fn write_piece(f: &mut Formatter<'_>, piece: &Piece) -> fmt::Result {
    let pair = |Point { x, y }| format!("{x},{y}");
    write!(f, "{} ", piece.brick.word())?;
    match piece.shape {
        Shape::Box { centre, width, height, .. } => {
            write!(f, "box {} size {width},{height}", pair(centre))?;
        }
        Shape::Disc { centre, radius } => write!(f, "disc {} radius {radius}", pair(centre))?,
        Shape::Line { from, to } => write!(f, "line {} to {}", pair(from), pair(to))?,
        Shape::Capsule { from, to, radius } => {
            write!(f, "capsule {} to {} radius {radius}", pair(from), pair(to))?;
        }
        Shape::Arc { centre, radius, from, to, width } => {
            write!(f, "arc {} radius {radius} from {from} to {to}", pair(centre))?;
            if width != 0 {
                write!(f, " width {width}")?;
            }
        }
        Shape::Gear { centre, radius, .. } => write!(f, "gear {} radius {radius}", pair(centre))?,
    }
    if let Shape::Box { angle, .. } | Shape::Gear { angle, .. } = piece.shape
        && angle != 0
    {
        write!(f, " angle {angle}")?;
    }
    if piece.loose {
        write!(f, " loose")?;
    }
    if let Some(bonus) = piece.bonus {
        write!(f, " bonus {}", bonus.word())?;
    }
    match piece.motion {
        Some(Motion::Slide { by, seconds }) => write!(f, " slide {} every {seconds}", pair(by))?,
        Some(Motion::Orbit { around, seconds, clockwise }) => {
            let way = if clockwise { "clockwise" } else { "anticlockwise" };
            write!(f, " {way} {} every {seconds}", pair(around))?;
        }
        None => {}
    }
    if let Some(Turn { about, degrees, seconds }) = piece.turn {
        write!(f, " turn {degrees} about {} every {seconds}", pair(about))?;
    }
    writeln!(f)
}
