//! Moving, turning, mirroring and measuring pieces, in field pixels.

use carom_breakout::{
    Brick, CELL_HEIGHT, CELL_WIDTH, COLUMNS, FIELD_WIDTH, Motion, Piece, Point, ROWS, Shape,
};
use eframe::egui::{Pos2, Vec2, emath::Rot2, vec2};

use crate::breakout::art::{
    Figure,
    outline::{along_arc, distance_to_line, outline, spine},
    point,
};

pub const CELL: Vec2 = vec2(CELL_WIDTH as f32, CELL_HEIGHT as f32);
/// The least that a piece can be across.
pub const THINNEST: i32 = 4;

/// What places, sizes and angles are rounded to.
#[derive(Clone, Copy, PartialEq)]
pub struct Snap {
    pub pixels: f32,
    pub degrees: f32,
}

impl Snap {
    pub const ON: Self = Self { pixels: 10.0, degrees: 15.0 };
    pub const OFF: Self = Self { pixels: 1.0, degrees: 1.0 };

    pub fn length(self, length: f32) -> i32 {
        nearest(length, self.pixels)
    }

    pub fn place(self, at: Pos2) -> Point {
        Point::new(self.length(at.x), self.length(at.y))
    }

    /// Discs are small, so their radii snap more finely.
    pub fn radius(self, radius: f32) -> i32 {
        nearest(radius, self.pixels.min(2.0)).max(THINNEST / 2)
    }

    pub fn angle(self, way: Vec2) -> i32 {
        self.degrees(way.angle().to_degrees())
    }

    pub fn degrees(self, degrees: f32) -> i32 {
        nearest(degrees, self.degrees)
    }
}

fn nearest(value: f32, step: f32) -> i32 {
    ((value / step).round() * step) as i32
}

pub fn pixel(at: Pos2) -> Point {
    Snap::OFF.place(at)
}

pub fn rotation(degrees: i32) -> Rot2 {
    Rot2::from_angle((degrees as f32).to_radians())
}

/// The column and the row of the grid at a place.
pub fn cell_at(at: Pos2) -> Option<(usize, usize)> {
    let Vec2 { x, y } = at.to_vec2() / CELL;
    let (column, row) = (x as usize, y as usize);
    (x >= 0.0 && y >= 0.0 && column < COLUMNS && row < ROWS).then_some((column, row))
}

/// The cell that a piece could just as well be in.
pub fn cell_of(piece: Piece) -> Option<(usize, usize)> {
    let (column, row) = cell_at(point(piece.shape.centre()))?;
    let fills = plain(piece.shape) == Shape::cell(column, row);
    (fills && piece.is_fixed() && !piece.brick.is_air()).then_some((column, row))
}

/// How far a place is outside a shape.
pub fn distance(shape: Shape, at: Pos2) -> f32 {
    let offset = at - point(shape.centre());
    match shape {
        Shape::Box { width, height, angle, .. } => {
            let beyond =
                (rotation(-angle) * offset).abs() - vec2(width as f32, height as f32) / 2.0;
            beyond.max(Vec2::ZERO).length()
        }
        _ => {
            let (from, to, girth) = spine(shape);
            let path = if matches!(shape, Shape::Arc { .. }) {
                along_arc(shape, 0.0, 0.0)
            } else {
                vec![from, to]
            };
            let gaps = path.windows(2).map(|ends| distance_to_line(ends[0], ends[1], at));
            (gaps.fold(f32::MAX, f32::min) - girth).max(0.0)
        }
    }
}

/// The place that a shape is built around. For an arc, that is its circle's centre.
pub fn hub(shape: Shape) -> Pos2 {
    point(if let Shape::Arc { centre, .. } = shape { centre } else { shape.centre() })
}

/// The way from a pivot to the farthest part of a shape.
pub fn arm(shape: Shape, pivot: Point) -> Vec2 {
    let arms = outline(shape).into_iter().map(|at| at - point(pivot));
    arms.fold(Vec2::ZERO, |far, it| if it.length() > far.length() + 0.1 { it } else { far })
}

pub fn shifted(piece: Piece, by: Vec2) -> Piece {
    carried(piece, |at| at + by, |angle| angle)
}

/// The piece turned clockwise about a place, with its track.
pub fn turned(piece: Piece, about: Pos2, degrees: i32) -> Piece {
    carried(piece, |at| about + rotation(degrees) * (at - about), |angle| angle + degrees)
}

/// The piece as it would stand in the other half of the field.
pub fn mirrored(piece: Piece) -> Piece {
    let mut piece = carried(piece, reflection, |angle| 180 - angle);
    match &mut piece.shape {
        // Any other box is the same after half a turn.
        Shape::Box { angle, .. } if piece.brick != Brick::Wind => *angle = (*angle - 180) % 360,
        _ => {}
    }
    piece.turn.iter_mut().for_each(|turn| turn.degrees *= -1);
    if let Some(Motion::Orbit { clockwise, .. }) = &mut piece.motion {
        *clockwise ^= true;
    }
    piece
}

pub fn reflection(at: Pos2) -> Pos2 {
    Pos2::new(FIELD_WIDTH as f32 - at.x, at.y)
}

fn carried(mut piece: Piece, place: impl Fn(Pos2) -> Pos2, turn: impl Fn(i32) -> i32) -> Piece {
    let carry = |at: &mut Point| *at = pixel(place(point(*at)));
    match &mut piece.shape {
        Shape::Box { centre, angle, .. } | Shape::Gear { centre, angle, .. } => {
            carry(centre);
            *angle = turn(*angle) % 360;
        }
        Shape::Disc { centre, .. } => carry(centre),
        Shape::Line { from, to } | Shape::Capsule { from, to, .. } => {
            [from, to].into_iter().for_each(carry)
        }
        Shape::Arc { centre, from, to, .. } => {
            carry(centre);
            let start = turn(*from).min(turn(*to)) % 360;
            (*from, *to) = (start, start + *to - *from);
        }
        _ => {}
    }
    piece.turn.iter_mut().for_each(|turn| carry(&mut turn.about));
    match &mut piece.motion {
        Some(Motion::Slide { by, .. }) => {
            *by = pixel((place(point(*by)) - place(Pos2::ZERO)).to_pos2());
        }
        Some(Motion::Orbit { around, .. }) => carry(around),
        _ => {}
    }
    piece
}

/// The piece made longer and taller. What is round takes either, and a line only the first.
pub fn grown(mut piece: Piece, by: Vec2) -> Piece {
    let Point { x: longer, y: taller } = pixel(by.to_pos2());
    match &mut piece.shape {
        Shape::Box { width, height, .. } => {
            (*width, *height) = ((*width + longer).max(THINNEST), (*height + taller).max(THINNEST));
        }
        Shape::Disc { radius, .. } | Shape::Gear { radius, .. } | Shape::Arc { radius, .. } => {
            *radius += longer + taller
        }
        Shape::Capsule { radius, .. } if longer == 0 => *radius += taller.signum(),
        Shape::Line { from, to } | Shape::Capsule { from, to, .. } => {
            let more = (point(*to) - point(*from)).normalized() * by.x;
            (*from, *to) = (pixel(point(*from) - more), pixel(point(*to) + more));
        }
        _ => {}
    }
    piece
}

/// Whether two pieces differ at most in how they are written.
pub fn is_same(one: Piece, other: Piece) -> bool {
    let [one, other] = [one, other].map(|mut piece| {
        match &mut piece.shape {
            Shape::Box { angle, .. } if piece.brick == Brick::Wind => {
                *angle = angle.rem_euclid(360)
            }
            shape => *shape = plain(*shape),
        }
        piece
    });
    one == other
}

/// Whether a piece's mirror image would only lie on top of it.
pub fn is_central(piece: Piece) -> bool {
    let is_on_axis = |at: Point| 2 * at.x == FIELD_WIDTH;
    is_same(piece, mirrored(piece))
        || piece
            .turn
            .is_some_and(|turn| is_on_axis(turn.about) && is_on_axis(pixel(hub(piece.shape))))
        || piece.brick.is_air() && is_on_axis(piece.shape.centre())
}

fn plain(mut shape: Shape) -> Shape {
    match &mut shape {
        Shape::Box { width, height, angle, .. } => {
            if angle.rem_euclid(180) >= 90 {
                std::mem::swap(width, height);
            }
            *angle = angle.rem_euclid(90);
        }
        Shape::Line { from, to } | Shape::Capsule { from, to, .. }
            if (from.x, from.y) > (to.x, to.y) =>
        {
            std::mem::swap(from, to)
        }
        Shape::Gear { angle, .. } => *angle = angle.rem_euclid(360),
        Shape::Arc { from, to, .. } => {
            (*from, *to) = (from.rem_euclid(360), from.rem_euclid(360) + *to - *from)
        }
        _ => {}
    }
    shape
}

/// The time that a mover takes for one lap.
pub fn lap(piece: &mut Piece) -> Option<&mut i32> {
    match &mut piece.motion {
        Some(Motion::Slide { seconds, .. } | Motion::Orbit { seconds, .. }) => Some(seconds),
        _ => None,
    }
}

/// The time that a piece takes for one turn or swing.
pub fn turn_time(piece: &mut Piece) -> Option<&mut i32> {
    piece.turn.as_mut().map(|turn| &mut turn.seconds)
}

/// A piece as it would stand so many seconds into a game, if it is not loose.
pub fn rehearsed(mut piece: Piece, seconds: f64) -> Figure {
    let share = |lap: i32| (seconds / f64::from(lap)).fract() as f32;
    let offset = lap(&mut piece).copied().map_or(Vec2::ZERO, |lap| travel(piece, share(lap)));
    let angle = piece.turn.map_or(0.0, |turn| {
        let swung = (share(turn.seconds) * std::f32::consts::PI).sin().powi(2);
        turn.degrees as f32 * if turn.is_whole() { share(turn.seconds) } else { swung }
    });
    Figure { offset, angle, ..piece.into() }
}

/// How far a mover is from its start, after a share of its lap.
pub fn travel(piece: Piece, share: f32) -> Vec2 {
    match piece.motion {
        Some(Motion::Slide { by, .. }) => point(by).to_vec2() * (1.0 - (2.0 * share - 1.0).abs()),
        Some(Motion::Orbit { around, clockwise, .. }) => {
            let arm = point(piece.shape.centre()) - point(around);
            let turn = std::f32::consts::TAU * if clockwise { share } else { -share };
            Rot2::from_angle(turn) * arm - arm
        }
        _ => Vec2::ZERO,
    }
}
