//! When each pair of bodies will next meet, if nothing else happens first.

use core::mem;

use super::{Key, Passage, State};
use crate::{
    Role,
    geometry::{Contact, Feature, INSTANTS, Point, Sweep, discs_overlap},
};

/// Something that will happen. The least happens first.
///
/// Ties go by geometry, then by all else that tells two bodies apart. The keys decide only
/// between bodies that are alike in every way, so the order of insertion never shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Impact {
    pub instant: u32,
    pub kind: Kind,
    /// Where the subject is then.
    pub at: Point,
    /// From the other body toward the subject, at any length.
    pub normal: Point,
    prints: [u64; 2],
    /// A ball, unless a mover is reaching the edge.
    pub subject: Key,
    /// The subject again, at the edge.
    pub other: Key,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Leave,
    Solid(Feature),
    Ball,
    Edge,
    Enter,
}

impl State {
    /// When a ball meets a solid, if that is before the instant `until`.
    #[inline]
    pub fn ball_meets_solid(&self, index: u32, key: Key, until: u32) -> Option<Impact> {
        let (ball, solid) = (&self.balls[index], self.solid(key));
        if !ball.layers.meets(solid.layers) || self.passages.contains(index, key) {
            return None;
        }
        let sweep = Sweep {
            from: ball.motion.at(self.now) - solid.motion.at(self.now),
            velocity: ball.motion.velocity - solid.motion.velocity,
            radius: ball.radius,
            span: until - self.now,
        };
        let impact = |after, kind, normal| {
            self.impact(self.now + after, kind, normal, Key::Ball(index), key)
        };
        // These may be placed over a ball, which then enters at once.
        if solid.role != Role::Blocking && solid.outline.overlaps(sweep.from, ball.radius) {
            return (sweep.span > 0).then(|| impact(0, Kind::Enter, Point::ZERO));
        }
        let Contact { after, feature, normal } = sweep.against(&solid.outline)?;
        let blocks = solid.blocks(normal, sweep.velocity);
        Some(impact(after, if blocks { Kind::Solid(feature) } else { Kind::Enter }, normal))
    }

    /// When two balls meet, if that is before the instant `until`.
    #[inline]
    pub fn ball_meets_ball(&self, a: u32, b: u32, until: u32) -> Option<Impact> {
        let (first, second) = (&self.balls[a], &self.balls[b]);
        if !first.layers.meets(second.layers) || self.passages.contains(a, Key::Ball(b)) {
            return None;
        }
        let sweep = Sweep {
            from: first.motion.at(self.now),
            velocity: first.motion.velocity - second.motion.velocity,
            radius: first.radius,
            span: until - self.now,
        };
        let contact = sweep.against_disc(second.motion.at(self.now), second.radius)?;
        Some(self.impact(
            self.now + contact.after,
            Kind::Ball,
            contact.normal,
            Key::Ball(a),
            Key::Ball(b),
        ))
    }

    /// When a ball or mover reaches the edge of the world.
    #[inline]
    pub fn reaches_edge(&self, key: Key) -> Option<Impact> {
        let instant = match key {
            Key::Ball(index) => {
                self.balls[index].motion.last_in_range(Point::ZERO, Point::ZERO, self.now)
            }
            _ => {
                let mover = self.solid(key);
                mover.motion.last_in_range(mover.outline.min, mover.outline.max, self.now)
            }
        }?;
        Some(self.impact(instant, Kind::Edge, Point::ZERO, key, key))
    }

    /// The first instant at which a passing pair is apart, which may be the end of the tick.
    pub fn passage_ends(&self, passage: &Passage) -> Option<Impact> {
        let overlap = |instant| self.overlap(passage.ball, passage.other, instant);
        let mut inside = passage.earliest_end.max(self.now);
        let mut apart = if overlap(inside) { INSTANTS } else { inside };
        if overlap(apart) {
            return None;
        }
        // Both shapes are convex, so the overlap is one stretch of time.
        while apart - inside > 1 {
            let middle = inside.midpoint(apart);
            *(if overlap(middle) { &mut inside } else { &mut apart }) = middle;
        }
        Some(self.impact(apart, Kind::Leave, Point::ZERO, Key::Ball(passage.ball), passage.other))
    }

    fn overlap(&self, index: u32, other: Key, instant: u32) -> bool {
        let ball = &self.balls[index];
        let centre = ball.motion.at(instant);
        match other {
            Key::Ball(other) => {
                let other = &self.balls[other];
                discs_overlap(centre - other.motion.at(instant), ball.radius + other.radius)
            }
            _ => self.solid(other).overlaps(centre, ball.radius, instant),
        }
    }

    #[inline]
    fn impact(
        &self,
        instant: u32,
        kind: Kind,
        mut normal: Point,
        subject: Key,
        other: Key,
    ) -> Impact {
        let describe = |key| match key {
            Key::Ball(index) => {
                let ball = &self.balls[index];
                (ball.motion.at(instant), ball.print(instant), key)
            }
            _ => {
                let solid = self.solid(key);
                (solid.outline.min + solid.motion.at(instant), solid.print(instant), key)
            }
        };
        let (mut first, mut second) = (describe(subject), describe(other));
        // Two balls give the same impact, whichever is asked about.
        if matches!(other, Key::Ball(_)) && second < first {
            mem::swap(&mut first, &mut second);
            normal = -normal;
        }
        let prints = [first.1, second.1];
        Impact { instant, kind, at: first.0, normal, prints, subject: first.2, other: second.2 }
    }
}
