//! The grips around a chosen piece.

use carom_breakout::{Motion, Piece, Shape};
use eframe::egui::{Pos2, Vec2, vec2};

use super::geometry::{Snap, THINNEST, pixel, rotation};
use crate::breakout::art::point;

/// In points on the screen, so that a finger can tell the grips of a small piece apart.
const CLEARANCE: f32 = 22.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Handle {
    /// The side of a box that faces this way before it is turned.
    Side(Vec2),
    Turn,
    Radius,
    From,
    To,
    /// The far end of a slide, or the centre of an orbit.
    Track,
}

/// A piece's handles and their places on a field that is drawn at `scale`.
pub fn of(piece: Piece, scale: f32) -> Vec<(Handle, Pos2)> {
    let (centre, clear) = (point(piece.shape.centre()), CLEARANCE / scale);
    let mut handles: Vec<_> = match piece.shape {
        Shape::Box { width, height, angle, .. } => {
            let half = (vec2(width as f32, height as f32) / 2.0).max(Vec2::splat(clear));
            let sides =
                [Vec2::LEFT, Vec2::RIGHT, Vec2::DOWN].map(|it| (Handle::Side(it), it * half));
            let all = sides.into_iter().chain([(Handle::Turn, Vec2::UP * (half.y + clear / 2.0))]);
            all.map(|(handle, arm)| (handle, centre + rotation(angle) * arm)).collect()
        }
        Shape::Disc { radius, .. } => {
            vec![(Handle::Radius, centre + rotation(45) * Vec2::X * clear.max(radius as f32))]
        }
        Shape::Line { from, to } => vec![(Handle::From, point(from)), (Handle::To, point(to))],
        _ => Vec::new(),
    };
    handles.extend(match piece.motion {
        Some(Motion::Slide { by, .. }) => Some((Handle::Track, centre + point(by).to_vec2())),
        Some(Motion::Orbit { around, .. }) => Some((Handle::Track, point(around))),
        _ => None,
    });
    handles
}

impl Handle {
    /// The piece after this handle was taken at `start` and brought to `end`.
    pub fn dragged(self, mut piece: Piece, start: Pos2, end: Pos2, snap: Snap) -> Piece {
        let (middle, pull) = (point(piece.shape.centre()), end - start);
        match (self, &mut piece.shape, &mut piece.motion) {
            (Self::Side(side), Shape::Box { centre, width, height, angle }, _) => {
                let way = rotation(*angle) * side;
                let length = if side.x == 0.0 { height } else { width };
                let wanted = snap.length(*length as f32 + pull.dot(way)).max(THINNEST);
                *centre = pixel(middle + way * (wanted - *length) as f32 / 2.0);
                *length = wanted;
            }
            (Self::Turn, Shape::Box { angle, .. }, _) => {
                *angle = snap.angle(-(end - middle).rot90())
            }
            (Self::Radius, Shape::Disc { radius, .. }, _) => {
                *radius =
                    snap.radius(*radius as f32 + end.distance(middle) - start.distance(middle));
            }
            (Self::From, Shape::Line { from: at, .. }, _)
            | (Self::To, Shape::Line { to: at, .. }, _)
            | (
                Self::Track,
                _,
                Some(Motion::Slide { by: at, .. } | Motion::Orbit { around: at, .. }),
            ) => *at = snap.place(point(*at) + pull),
            _ => {}
        }
        piece
    }
}
