//! The knobs by which a piece is turned.

use carom_laser::{Cell, Direction, Facing, Kind, Light};
use eframe::egui::{Pos2, Vec2};

use super::Table;
use crate::lasers::art::{along, facing_along};

/// A finger's reach: a knob is this near to count as touched.
pub const REACH: f32 = 23.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Handle {
    /// The way that a source, or an unlit mirror, points.
    Front,
    /// The beam that leaves a mirror, having come to it on this heading.
    Reflection(Direction),
    /// One output of a prism.
    Output(usize),
}

impl Handle {
    pub fn all(kind: Kind, at: Cell, light: &Light) -> Vec<Self> {
        match kind {
            Kind::Prism { .. } => vec![Self::Output(0), Self::Output(1)],
            Kind::Mirror { faces } => {
                let legs = light.beams().iter().flat_map(|beam| &beam.legs);
                let arriving = legs.filter(|leg| leg.to == Some(at)).map(|leg| leg.heading);
                let heading = arriving.min_by_key(|&heading| faces.reflect(heading).is_none());
                vec![heading.map_or(Self::Front, Self::Reflection)]
            }
            _ => vec![Self::Front],
        }
    }

    /// The compass point at which the knob stands.
    pub fn point(self, kind: Kind) -> Facing {
        match (self, kind) {
            (Self::Output(output), Kind::Prism { aim }) => aim[output].into(),
            (Self::Reflection(heading), Kind::Mirror { faces }) => {
                faces.reflect(heading).map_or(faces, Facing::from)
            }
            (_, Kind::Mirror { faces }) => faces,
            (_, Kind::Source { aim, .. }) => aim.into(),
            _ => Facing::new(0),
        }
    }

    /// The piece with this knob pulled along `way`.
    pub fn pulled(self, kind: Kind, way: Vec2) -> Kind {
        let aim = Direction::ALL[usize::from(facing_along(way, 2).sixteenths() / 2)];
        match (self, kind) {
            (Self::Output(output), _) => kind.with_output(output, aim),
            // No mirror sends a beam straight on, so there it turns its back and stops the beam.
            (Self::Reflection(heading), _) => {
                Kind::Mirror { faces: Facing::between(heading, aim).unwrap_or(aim.into()) }
            }
            (Self::Front, Kind::Source { colour, .. }) => Kind::Source { colour, aim },
            (Self::Front, _) => Kind::Mirror { faces: facing_along(way, 1) },
        }
    }

    /// The piece with this knob some steps further clockwise. An output hops over the other.
    pub fn stepped(self, kind: Kind, steps: i32) -> Kind {
        let (Self::Output(output), Kind::Prism { aim }) = (self, kind) else {
            return kind.turned(steps);
        };
        let next = aim[output].turned(steps);
        kind.with_output(output, if aim.contains(&next) { next.turned(steps) } else { next })
    }
}

impl Table {
    /// How far from their piece the knobs stand.
    pub(super) fn orbit(&self) -> f32 {
        (self.lens.cell * 0.95).max(2.1 * REACH)
    }

    /// Where a knob at this compass point of a cell would be.
    fn knob(&self, at: Cell, point: Facing) -> Pos2 {
        let wanted = self.lens.centre(at) + along(point) * self.orbit();
        self.area.expand(REACH).intersect(self.window.shrink(REACH / 2.0)).clamp(wanted)
    }

    /// The handles of the chosen piece, and where they are.
    pub(super) fn handles(&self) -> Vec<(Handle, Pos2)> {
        let Some((at, piece)) = self.cursor.and_then(|at| Some((at, self.shown.get(at)?))) else {
            return Vec::new();
        };
        let handles = match self.gesture.as_ref().and_then(|gesture| gesture.handle()) {
            Some(held @ (Handle::Front | Handle::Reflection(_))) => vec![held],
            _ if self.role.can_turn(piece) => Handle::all(piece.kind, at, &self.light),
            _ => Vec::new(),
        };
        handles
            .into_iter()
            .map(|handle| (handle, self.knob(at, handle.point(piece.kind))))
            .collect()
    }

    /// The knob at a point, unless the middle of its piece is nearer.
    pub(super) fn handle_at(&self, point: Pos2) -> Option<Handle> {
        let reach = REACH.min(self.lens.centre(self.cursor?).distance(point));
        let near = self.handles().into_iter().map(|(handle, at)| (handle, at.distance(point)));
        let nearest = near.min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.filter(|&(_, distance)| distance <= reach).map(|(handle, _)| handle)
    }

    /// The drag that would turn the piece in a cell toward `goal`.
    pub fn turning_drag(&self, at: Cell, goal: Kind) -> Option<[Pos2; 2]> {
        let kind = self.shown.get(at)?.kind;
        let mut handles = Handle::all(kind, at, &self.light).into_iter();
        let handle = handles.find(|handle| handle.point(kind) != handle.point(goal))?;
        let mut drag = [kind, goal].map(|kind| self.knob(at, handle.point(kind)));
        if self.cursor != Some(at) {
            // A tap comes first, to bring out the knob.
            drag = [self.lens.centre(at); 2];
        }
        Some(drag)
    }
}
