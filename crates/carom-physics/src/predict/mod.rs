//! When each pair of bodies will next meet, if nothing else happens first.

mod impact;
mod near;
mod turning;

use core::mem;

pub use impact::{Impact, Kind, Rank};
pub use near::{BallFinder, Near, skin};

use crate::{
    Role,
    bodies::{Key, Passage},
    geometry::{Form, INSTANTS, Landing, Point, Sweep, discs_overlap},
    state::State,
};

/// A ball may go in and out of a solid that turns, or is not convex, many times in a tick. Whether
/// it has left one is asked this often.
const LOOKS_APART: u32 = INSTANTS / 64;

impl State {
    /// When a ball meets a solid, if that is before the instant `until`.
    #[inline]
    pub fn ball_meets_solid(&self, index: u32, key: Key, until: u32) -> Option<Impact> {
        let (ball, solid) = (&self.balls[index], self.solid(key));
        if !ball.layers.meets(solid.layers)
            || solid.role == Role::Field
            || self.passages.contains(index, key)
        {
            return None;
        }
        let impact = |instant, kind, normal, part| {
            let (at, subject) = (ball.motion.at(instant), Key::Ball(index));
            Impact { instant, kind, at, normal, subject, other: key, part }
        };
        // These may be placed over a ball, which then enters at once.
        if solid.role != Role::Blocking
            && solid.overlaps(ball.motion.at(self.now), ball.radius, self.now)
        {
            return (until > self.now).then(|| impact(self.now, Kind::Enter, Point::ZERO, 0));
        }
        let (instant, Landing { feature, normal, part, .. }, blocks) = match solid.turning() {
            Some(pose) => {
                let (landing, blocks) = turning::meeting(ball, solid, pose, until)?;
                (landing.after.max(self.now), landing, blocks)
            }
            None => {
                let sweep = Sweep {
                    from: ball.motion.at(self.now) - solid.motion.at(self.now),
                    velocity: ball.motion.velocity - solid.motion.velocity,
                    radius: ball.radius,
                    span: until - self.now,
                };
                let landing = solid.form.meets(&sweep)?;
                let part = &solid.form.parts()[usize::from(landing.part)];
                let blocks = solid.blocks(part, landing.normal, sweep.velocity);
                (self.now + landing.after, landing, blocks)
            }
        };
        Some(impact(instant, if blocks { Kind::Solid(feature) } else { Kind::Enter }, normal, part))
    }

    /// When two balls meet, if that is before the instant `until`.
    #[inline(always)]
    pub fn ball_meets_ball(&self, a: u32, b: u32, until: u32) -> Option<Impact> {
        let (first, second) = (&self.balls[a], &self.balls[b]);
        let sweep = Sweep {
            from: first.motion.at(self.now),
            velocity: first.motion.velocity - second.motion.velocity,
            radius: first.radius,
            span: until - self.now,
        };
        let Landing { after, normal, .. } =
            sweep.against_disc(second.motion.at(self.now), second.radius)?;
        (first.layers.meets(second.layers) && !self.passages.contains(a, Key::Ball(b)))
            .then(|| self.impact_of_balls(self.now + after, Kind::Ball, normal, [a, b]))
    }

    /// When a ball reaches the edge of the world.
    #[inline]
    pub fn ball_reaches_edge(&self, index: u32) -> Option<Impact> {
        let motion = &self.balls[index].motion;
        let instant = motion.last_in_range(Point::ZERO, Point::ZERO, self.now)?;
        Some(alone(instant, Kind::Edge, motion.at(instant), Key::Ball(index)))
    }

    /// When a mover reaches one of its stops, or the edge of the world.
    #[inline]
    pub fn mover_halts(&self, index: u32) -> Option<Impact> {
        let mover = self.movers.get(index)?;
        let extent = mover.extent();
        let edge = mover.motion.last_in_range(extent.min, extent.max, self.now);
        let (instant, kind) = match mover.turning().and_then(|pose| pose.stops_at()) {
            Some(stop) if edge.is_none_or(|edge| stop <= edge) => (stop, Kind::Stop),
            _ => (edge?, Kind::Edge),
        };
        Some(alone(instant, kind, mover.corner_at(instant), Key::Mover(index)))
    }

    /// The first instant at which a passing pair is apart, which may be the end of the tick.
    pub fn passage_ends(&self, passage: &Passage) -> Option<Impact> {
        let Passage { ball, other, earliest_end } = *passage;
        let overlap = |instant| self.overlap(ball, other, instant);
        let first = earliest_end.max(self.now);
        let solid = other.ball().is_none().then(|| self.solid(other));
        let apart = if solid
            .is_none_or(|it| it.turning().is_none() && matches!(it.form, Form::Convex(_)))
        {
            first_apart(first, overlap)?
        } else {
            let looks = first.div_ceil(LOOKS_APART)..=INSTANTS / LOOKS_APART;
            looks.map(|look| look * LOOKS_APART).find(|&instant| !overlap(instant))?
        };
        Some(match other {
            Key::Ball(other) => {
                self.impact_of_balls(apart, Kind::Leave, Point::ZERO, [ball, other])
            }
            _ => {
                let at = self.balls[ball].motion.at(apart);
                Impact { other, ..alone(apart, Kind::Leave, at, Key::Ball(ball)) }
            }
        })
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

    /// Two balls give the same impact, whichever is asked about.
    #[inline]
    fn impact_of_balls(
        &self,
        instant: u32,
        kind: Kind,
        mut normal: Point,
        pair: [u32; 2],
    ) -> Impact {
        let [mut first, mut second] =
            pair.map(|index| (self.balls[index].motion.at(instant), Key::Ball(index)));
        let by_identity = || self.rank(second.1, instant).cmp(&self.rank(first.1, instant));
        if second.0.rank().cmp(&first.0.rank()).then_with(by_identity).is_lt() {
            mem::swap(&mut first, &mut second);
            normal = -normal;
        }
        Impact { instant, kind, at: first.0, normal, subject: first.1, other: second.1, part: 0 }
    }
}

fn alone(instant: u32, kind: Kind, at: Point, subject: Key) -> Impact {
    Impact { instant, kind, at, normal: Point::ZERO, subject, other: subject, part: 0 }
}

/// Needs two convex shapes in straight flight, whose overlap is one stretch of time.
fn first_apart(mut inside: u32, overlap: impl Fn(u32) -> bool) -> Option<u32> {
    let mut apart = if overlap(inside) { INSTANTS } else { inside };
    if overlap(apart) {
        return None;
    }
    while apart - inside > 1 {
        let middle = inside.midpoint(apart);
        *(if overlap(middle) { &mut inside } else { &mut apart }) = middle;
    }
    Some(apart)
}
