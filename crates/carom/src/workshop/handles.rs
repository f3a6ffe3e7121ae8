//! The grips around a chosen piece.

use carom_breakout::{Motion, Piece, Shape};
use eframe::egui::{Pos2, Vec2, vec2};

use super::geometry::{Snap, THINNEST, arm, hub, pixel, rotation};
use crate::breakout::art::{outline::heading, point};

/// In points on the screen, so that a finger can tell the grips of a small piece apart.
const CLEARANCE: f32 = 22.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Handle {
    /// The side of a box that faces this way before it is turned.
    Side(Vec2),
    Turn,
    Radius,
    /// How thick an arc is.
    Width,
    /// The ends of a line, a capsule or an arc.
    From,
    To,
    /// The far end of a slide, or the centre of an orbit.
    Track,
    Pivot,
    /// The far end of a swing.
    Swing,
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
        Shape::Disc { radius, .. } | Shape::Gear { radius, .. } => {
            vec![(Handle::Radius, centre + rotation(45) * Vec2::X * clear.max(radius as f32))]
        }
        Shape::Line { from, to } => vec![(Handle::From, point(from)), (Handle::To, point(to))],
        Shape::Capsule { from, to, radius } => {
            let aside = (point(to) - point(from)).normalized().rot90() * clear.max(radius as f32);
            vec![
                (Handle::From, point(from)),
                (Handle::To, point(to)),
                (Handle::Radius, centre + aside),
            ]
        }
        Shape::Arc { centre, radius, from, to, width } => {
            let at = |angle, out: f32| point(centre) + heading(angle) * (radius as f32 + out);
            let (halfway, out) = (from.midpoint(to), clear.max(width as f32 / 2.0));
            vec![
                (Handle::From, at(from, 0.0)),
                (Handle::To, at(to, 0.0)),
                (Handle::Radius, at(halfway, -out)),
                (Handle::Width, at(halfway, out)),
            ]
        }
        _ => Vec::new(),
    };
    handles.extend(match piece.motion {
        Some(Motion::Slide { by, .. }) => Some((Handle::Track, centre + point(by).to_vec2())),
        Some(Motion::Orbit { around, .. }) => Some((Handle::Track, point(around))),
        _ => None,
    });
    if let Some(turn) = piece.turn {
        // The pivot's grip stands aside from the piece's middle and from any other grip.
        let is_free = |at: &Pos2| {
            handles.iter().map(|it| it.1).chain([centre]).all(|it| it.distance(*at) > clear / 2.0)
        };
        let mut spots = [Vec2::ZERO, Vec2::UP, Vec2::DOWN, Vec2::LEFT]
            .into_iter()
            .map(|way| point(turn.about) + way * clear * 0.8);
        handles.extend(spots.find(is_free).map(|at| (Handle::Pivot, at)));
        let end = point(turn.about) + rotation(turn.degrees) * arm(piece.shape, turn.about);
        handles.extend((!turn.is_whole()).then_some((Handle::Swing, end)));
    }
    handles
}

impl Handle {
    /// The piece after this handle was taken at `start` and brought to `end`.
    pub fn dragged(self, mut piece: Piece, start: Pos2, end: Pos2, snap: Snap) -> Piece {
        let (middle, pull) = (hub(piece.shape), end - start);
        let outward = end.distance(middle) - start.distance(middle);
        // An angle after it has followed the drag round a place.
        let swept = |angle: i32, about: Pos2| {
            let (from, to) = (start - about, end - about);
            snap.degrees(
                angle as f32 + (from.x * to.y - from.y * to.x).atan2(from.dot(to)).to_degrees(),
            )
        };
        match (self, &mut piece.turn) {
            (Self::Pivot, Some(turn)) => turn.about = snap.place(point(turn.about) + pull),
            (Self::Swing, Some(turn)) => {
                turn.degrees = Some(swept(turn.degrees, point(turn.about)).clamp(-345, 345))
                    .filter(|&it| it != 0)
                    .unwrap_or(5);
            }
            _ => {}
        }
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
            (
                Self::Radius,
                Shape::Disc { radius, .. }
                | Shape::Gear { radius, .. }
                | Shape::Capsule { radius, .. }
                | Shape::Arc { radius, .. },
                _,
            ) => {
                *radius = snap.radius(*radius as f32 + outward);
            }
            (Self::Width, Shape::Arc { width, .. }, _) => {
                let wanted = *width as f32 + 2.0 * outward;
                *width = if wanted < THINNEST as f32 / 2.0 {
                    0
                } else {
                    snap.radius(wanted).max(THINNEST)
                };
            }
            (Self::From, Shape::Arc { from, to, .. }, _) => {
                *from = swept(*from, middle).clamp(*to - 360, *to - 5)
            }
            (Self::To, Shape::Arc { from, to, .. }, _) => {
                *to = swept(*to, middle).clamp(*from + 5, *from + 360)
            }
            (Self::From, Shape::Line { from: at, .. } | Shape::Capsule { from: at, .. }, _)
            | (Self::To, Shape::Line { to: at, .. } | Shape::Capsule { to: at, .. }, _)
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
