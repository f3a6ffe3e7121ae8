//! The pairs that may press on each other in this tick.
//!
//! A pair that is closing fast enough to rebound is left to the exact layer.

use core::mem;

use super::{Link, Member, Stage, solver::Terms};
use crate::{
    bodies::Key,
    broad::Neighbours,
    geometry::{Bounds, GAP_ERROR, Point, Unit, VELOCITY_SHIFT, scale},
    number::{FRACTION_BITS, wide},
    predict::{Near, skin},
    respond::{Plane, slowest_rebound},
    state::State,
};

/// Two bodies that are near, whichever kind the second is.
struct Pair {
    ends: [u32; 2],
    other: Key,
    feature: u16,
    gap: i64,
    unit: Unit,
    /// The smaller one.
    radius: i64,
    /// Of the first, less the second's.
    velocity: Point,
    half_pull: Point,
    /// The greater of the two.
    pull: i64,
    growth: i64,
    bounce: i64,
    settled: bool,
    /// From the first's centre to the point that the second curves about, if it is convex.
    curve: Option<i64>,
    /// How far a turning solid may stray from a straight path.
    swerve: Option<i64>,
    kicks: bool,
    moves: bool,
}

impl Stage {
    pub(super) fn link_all(&mut self, state: &State, neighbours: Option<&Neighbours>) {
        self.links.clear();
        self.likely = 0;
        self.links.reserve(4 * self.members.len());
        self.solver.reset(&self.members);
        self.pairs.find(state, neighbours, &self.members, &self.ranks);
        let pairs = mem::take(&mut self.pairs.list);
        let mut rest = &pairs[..];
        for rank in 0..self.members.len() as u32 {
            if self.members[rank as usize].may_settle {
                self.link_solids(state, rank);
            }
            while let [(ends, unit), later @ ..] = rest
                && ends[0] == rank
            {
                self.link_balls(state, *ends, *unit);
                rest = later;
            }
        }
        self.pairs.list = pairs;
    }

    #[inline(always)]
    fn link_solids(&mut self, state: &State, rank: u32) {
        let Member { index, at, radius, reach, growth, .. } = self.members[rank as usize];
        // A mover may come on faster than the ball goes.
        let [for_fixed, for_movers] =
            [reach, radius + growth].map(|it| Member::range(radius, it, growth));
        let (near, clearing) = (&mut self.near, &mut self.clearings[index as usize]);
        near.clear();
        let bounds = Bounds::around(at, at, radius + for_movers);
        if !clearing.is_clear(&bounds) {
            let visit = |solid| state.near_solid(index, Key::Fixed(solid), for_fixed, near);
            state.fixed_index.survey(clearing, &bounds, visit);
        }
        let visit = |solid| state.near_solid(index, Key::Mover(solid), for_movers, near);
        state.mover_index.visit(&bounds, visit);
        if !near.is_empty() {
            state.sort_near_solids(index, near);
            let near = mem::take(near);
            near.iter().for_each(|near| self.link_solid(state, rank, near));
            self.near = near;
        }
    }

    fn link_solid(&mut self, state: &State, rank: u32, near: &Near) {
        let member = self.members[rank as usize];
        let [bounce, friction] = state.material(member.index, near.other);
        let velocity = member.start - near.surface;
        let (unit, boost) = ride(near, &member, velocity).unwrap_or((near.unit, Point::ZERO));
        let pair = Pair {
            ends: [rank, self.solver.surface(near.surface, near.run)],
            other: near.other,
            feature: near.feature,
            gap: near.gap,
            unit,
            radius: member.radius,
            velocity: if boost == Point::ZERO { velocity } else { Point::ZERO },
            half_pull: member.half_pull,
            pull: member.pull,
            growth: member.growth,
            bounce,
            settled: member.settled,
            curve: near.is_corner.then_some(member.radius),
            swerve: near
                .swing
                .map(|swing| (swing.acceleration / 2).min(member.radius.into()) as i64),
            kicks: state.solid(near.other).kick > 0,
            moves: near.surface != Point::ZERO || near.run != 0 || near.swing.is_some(),
        };
        if self.link(state, &pair, |_| Terms::on_solid(&member, friction)) {
            self.solver.boost(rank, boost);
        }
    }

    #[inline]
    fn link_balls(&mut self, state: &State, ends: [u32; 2], unit: Unit) {
        let [a, b] = ends.map(|end| &self.members[end as usize]);
        let pair = Pair {
            ends,
            other: Key::Ball(b.index),
            feature: 0,
            gap: unit.dot(a.at - b.at) - (a.radius + b.radius),
            unit,
            radius: a.radius.min(b.radius),
            velocity: a.start - b.start,
            half_pull: a.half_pull - b.half_pull,
            pull: a.pull.max(b.pull),
            growth: a.growth + b.growth,
            bounce: a.bounce.min(b.bounce),
            settled: a.settled || b.settled,
            curve: Some(a.radius + b.radius),
            swerve: None,
            kicks: false,
            moves: false,
        };
        self.link(state, &pair, |members| Terms::on_ball(ends.map(|end| &members[end as usize])));
    }

    /// Says whether the solver is to hold the pair apart.
    #[inline(always)]
    fn link(&mut self, state: &State, pair: &Pair, terms: impl Fn(&[Member]) -> Terms) -> bool {
        let index = self.members[pair.ends[0] as usize].index;
        let old = state.contacts.find_from(self.likely, index, pair.other, pair.feature);
        self.likely = old.map_or(self.likely, |(at, _)| at + 1);
        let (closing, skin) = (-pair.unit.dot(pair.velocity), skin(pair.radius));
        let holds = pair.is_for_solver(closing, old.is_some());
        let close = pair.gap <= 2 * skin + GAP_ERROR;
        if !(holds || (close && old.is_some())) {
            return false;
        }
        let slack = (pair.gap - GAP_ERROR).max(0) - pair.swerve.unwrap_or(0);
        let least = if holds { -(slack >> VELOCITY_SHIFT) } else { i64::MIN >> 8 };
        self.links.push(Link {
            ends: pair.ends,
            other: pair.other,
            feature: pair.feature,
            plane: Plane { unit: pair.unit, least },
            closing,
            close,
            lasting: old.map(|(at, _)| at as u32),
            drives: pair.moves || pair.growth > 0,
        });
        let warm = old.filter(|_| holds).map_or([0; 2], |(_, old)| [old.push, old.drag]);
        let room = if holds { pair.room() >> VELOCITY_SHIFT } else { 1 << 50 };
        self.solver.add(pair.ends, pair.unit, terms(&self.members), room, warm);
        holds
    }
}

impl Pair {
    #[inline(always)]
    fn is_for_solver(&self, closing: i64, lasting: bool) -> bool {
        let (lossy, skin) = (self.bounce < 1 << FRACTION_BITS, skin(self.radius));
        let touching = self.gap <= 3 * skin / 2 + GAP_ERROR;
        // Elastic balls stay in touch only as hard as they are pulled together.
        let pull = if lossy || lasting { self.pull } else { self.unit.dot(self.half_pull).abs() };
        let slowest = slowest_rebound(pull, self.radius, lossy, self.settled);
        let rebounds = (wide::mul(closing, self.bounce) >> FRACTION_BITS) as i64 > slowest;
        let fast = closing > slowest.max(self.radius >> (VELOCITY_SHIFT + 2));
        !(rebounds || fast || self.kicks)
            && (lasting
                || self.growth > 0
                || (touching && (lossy || self.settled))
                || (lossy && !self.passes_by(closing)))
    }

    /// Whether a straight path misses a round thing, though it crosses the line that touches it.
    #[inline(always)]
    fn passes_by(&self, closing: i64) -> bool {
        let room = self.gap - skin(self.radius);
        let Some(curve) = self.curve.filter(|_| closing > room >> VELOCITY_SHIFT) else {
            return false;
        };
        let (slip, bend) =
            (self.unit.cross(self.velocity), (i128::from(room) << 21) / i128::from(curve));
        wide::mul(closing, closing) << 20 < wide::mul(slip, slip).saturating_mul(bend)
    }

    /// How far they may close in this tick. Nothing overlaps, so nothing is pushed back out to the
    /// skin, but for the room that growth or a turning solid needs.
    #[inline(always)]
    fn room(&self) -> i64 {
        let skin = skin(self.radius);
        let push = self.growth + self.swerve.map_or(0, |swerve| swerve + skin / 8);
        let wanted = self.growth + self.swerve.map_or(skin, |swerve| skin.max(swerve + skin / 2));
        (self.gap - wanted).max(-push - self.growth / 8)
    }
}

/// For a ball that runs along the inside of an arc: the normal half way along this tick's chord,
/// and the speed that makes up for what the solver will take away in turning it.
fn ride(near: &Near, member: &Member, velocity: Point) -> Option<(Unit, Point)> {
    let room = near.hollow.filter(|_| near.swing.is_none())?;
    let slip = near.unit.cross(velocity + member.half_pull);
    let travel = slip << VELOCITY_SHIFT;
    let unit = match travel.abs() <= scale(near.to_end, room).min(room / 8) {
        true => Unit::of(near.unit.turn(Point::new(room, -travel / 2))),
        false => near.unit,
    };
    let (closing, slip) = (-unit.dot(velocity), unit.cross(velocity));
    let boost = if closing > 0 { (velocity.length() - slip.abs() - 1).max(0) } else { 0 };
    (near.gap <= 3 * skin(member.radius) / 2 + GAP_ERROR && closing <= slip.abs() / 6)
        .then(|| (unit, unit.perpendicular().times(boost * slip.signum())))
}
