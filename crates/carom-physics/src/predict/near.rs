//! What lies near a ball, under rules 2.

use alloc::vec::Vec;

use super::{
    Impact, Kind,
    turning::{Swing, View},
};
use crate::{
    Role,
    bodies::{BallState, Key, SolidState},
    broad::Clearing,
    geometry::{Bounds, Feature, Form, GAP_ERROR, Gap, Point, Unit, discs_overlap},
    state::State,
};

/// What is left between balls that lie against each other, so that a small error moves no ball
/// into another: a 64th of the smaller radius.
#[inline]
pub fn skin(radius: i64) -> i64 {
    radius >> 6
}

/// Finds balls, by a broad phase or by trying all.
pub trait BallFinder {
    /// What is known of the fixed solids around a ball.
    fn clearing(&self, ball: u32) -> &Clearing;

    /// Adds, in any order, every ball that may touch `bounds` now.
    fn find(&self, state: &State, bounds: &Bounds, found: &mut Vec<u32>);
}

/// One feature of another body, as a ball sees it now.
#[derive(Clone, Copy)]
pub struct Near {
    pub other: Key,
    /// Which part, and which end of an arc.
    pub feature: u16,
    pub gap: i64,
    /// Toward the ball.
    pub unit: Unit,
    /// The velocity of a solid there.
    pub surface: Point,
    /// How fast a solid's surface runs beyond that, anticlockwise from the normal.
    pub run: i64,
    pub is_corner: bool,
    /// Inside an arc, the radius of the circle that the ball's centre would ride.
    pub hollow: Option<i64>,
    /// The sine of the angle that is left of that arc, the way that the ball is going.
    pub to_end: i64,
    /// For a solid that is turning.
    pub swing: Option<Swing>,
}

impl Near {
    #[inline]
    pub fn ball(other: u32, gap: i64, unit: Unit) -> Self {
        Self {
            other: Key::Ball(other),
            feature: 0,
            gap,
            unit,
            surface: Point::ZERO,
            run: 0,
            is_corner: false,
            hollow: None,
            to_end: 0,
            swing: None,
        }
    }

    /// Whether this is a surface that lies between a ball and a corner. So a ball runs over the
    /// joint of two tiles, or of a wall and an arc, as if there were none.
    fn hides(&self, corner: &Self, radius: i64) -> bool {
        let to_corner = corner.unit.times(-corner.gap - radius);
        let height = match self.hollow {
            Some(room) => room + radius - (to_corner - self.unit.times(room - self.gap)).length(),
            None => self.unit.dot(to_corner) + self.gap + radius,
        };
        !self.is_corner && self.surface == corner.surface && height <= 4 * GAP_ERROR
    }
}

impl State {
    /// Adds the features of one solid that would stop a ball and are within `reach` of it.
    #[inline]
    pub fn near_solid(&self, index: u32, key: Key, reach: i64, found: &mut Vec<Near>) {
        let (ball, solid) = (&self.balls[index], self.solid(key));
        let stops = matches!(solid.role, Role::Blocking | Role::OneWay);
        if !stops || !ball.layers.meets(solid.layers) || self.passages.contains(index, key) {
            return;
        }
        let view = self.view(ball, solid);
        for (part, form) in (0..).zip(view.parts()) {
            if form.is_beyond(view.centre, ball.radius + reach) {
                continue;
            }
            form.gaps(view.centre, ball.radius, |gap| {
                let normal = gap.unit.as_point();
                let clear = solid.role == Role::Blocking || gap.width > -GAP_ERROR;
                if gap.width <= reach && clear && solid.blocks(form, normal, -normal) {
                    found.push(self.near(ball, key, &view, part, gap));
                }
            });
        }
    }

    /// Puts features of solids in an order that goes by geometry, and drops the hidden corners.
    #[inline]
    pub fn sort_near_solids(&self, index: u32, found: &mut Vec<Near>) {
        if found.len() < 2 {
            return;
        }
        found.sort_unstable_by(|a, b| {
            let place = |near: &Near| (near.is_corner, near.unit.y, near.unit.x, near.gap);
            let identity = |near: &Near| (self.rank(near.other, self.now), near.feature);
            place(a).cmp(&place(b)).then_with(|| identity(a).cmp(&identity(b)))
        });
        let (radius, faces) = (self.balls[index].radius, found.partition_point(|it| !it.is_corner));
        for at in (faces..found.len()).rev() {
            if found[..faces].iter().any(|face| face.hides(&found[at], radius)) {
                found.remove(at);
            }
        }
    }

    /// Lists all that would stop a ball and is within `2^-shift` of the smaller radius of it:
    /// solids and then balls but `except`, each in an order that goes by geometry.
    pub fn near_all(
        &self,
        index: u32,
        shift: u32,
        except: Option<Key>,
        finder: &dyn BallFinder,
        (balls, found): (&mut Vec<u32>, &mut Vec<Near>),
    ) {
        let (ball, now) = (&self.balls[index], self.now);
        let (at, reach) = (ball.motion.at(now), (ball.radius >> shift) + GAP_ERROR);
        let bounds = Bounds::around(at, at, ball.radius + reach);
        found.clear();
        let visit = |it| self.near_solid(index, Key::Fixed(it), reach, found);
        self.fixed_index.recall(finder.clearing(index), &bounds, visit);
        self.mover_index.visit(&bounds, |it| self.near_solid(index, Key::Mover(it), reach, found));
        self.sort_near_solids(index, found);
        if !self.balls_may_meet() {
            return;
        }
        let solids = found.len();
        balls.clear();
        finder.find(self, &bounds, balls);
        for &other in
            balls.iter().filter(|&&other| other != index && Some(Key::Ball(other)) != except)
        {
            let second = &self.balls[other];
            let (offset, radii) = (at - second.motion.at(now), ball.radius + second.radius);
            let reach = (ball.radius.min(second.radius) >> shift) + GAP_ERROR;
            if discs_overlap(offset, radii + reach) && self.balls_meet(index, other) {
                let Gap { width, unit, .. } = Gap::of_discs(offset, radii);
                found.push(Near::ball(other, width, unit));
            }
        }
        found[solids..].sort_unstable_by(|a, b| {
            let place = |near: &Near| (near.unit.y, near.unit.x, near.gap);
            let identity = |near: &Near| self.rank(near.other, now);
            place(a).cmp(&place(b)).then_with(|| identity(a).cmp(&identity(b)))
        });
    }

    /// What the subject of a hit is meeting.
    #[inline]
    pub fn near_of(&self, impact: &Impact) -> Near {
        let unit = Unit::of(impact.normal);
        let Kind::Solid(feature) = impact.kind else {
            return Near::ball(impact.other.index(), 0, unit);
        };
        let ball = &self.balls[impact.subject.index()];
        let view = self.view(ball, self.solid(impact.other));
        let gap = Gap { width: 0, unit: view.unit_from_world(unit), feature, end: 0 };
        Near { unit, ..self.near(ball, impact.other, &view, impact.part, gap) }
    }

    #[inline]
    fn view<'a>(&self, ball: &BallState, solid: &'a SolidState) -> View<'a> {
        match solid.turning() {
            Some(pose) => View::new(ball, solid, pose, self.now),
            None => View::still(ball, solid, self.now),
        }
    }

    #[inline]
    fn near(&self, ball: &BallState, other: Key, view: &View, part: u16, gap: Gap) -> Near {
        let (solid, form) = (self.solid(other), &view.parts()[usize::from(part)]);
        let belt =
            form.run().filter(|_| solid.belt != 0).map(|run| Unit::of(run).times(solid.belt));
        let (hollow, to_end) = match form {
            Form::Curve(curve) if gap.feature == Feature::Hollow => {
                let velocity = view.rotation.turn_back(ball.motion.velocity - view.surface);
                (Some(curve.radius - ball.radius), curve.sine_to_end(-gap.unit, velocity))
            }
            _ => (None, 0),
        };
        let pose = solid.turning();
        let swing = pose.map(|pose| Swing::new(ball, solid, pose, self.now));
        // The surface is a radius from the centre, where a turning solid moves at another speed.
        let turning = pose.map_or(0, |pose| View::speed_at(pose, ball.radius));
        Near {
            other,
            feature: 2 * part + gap.end,
            gap: gap.width,
            unit: view.unit_to_world(gap.unit),
            surface: view.surface,
            run: belt.map_or(0, |belt| gap.unit.cross(belt)) - turning,
            is_corner: gap.feature == Feature::Corner,
            hollow,
            to_end,
            swing: swing.map(|swing| hollow.map_or(swing, |room| swing.within(room))),
        }
    }
}
