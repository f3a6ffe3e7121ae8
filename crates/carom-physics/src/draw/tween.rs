//! Places between two ticks.

use alloc::vec::Vec;

use crate::{Ball, Body, Error, Event, Scalar, Shape, Solid, Vec2, World};

/// Where to draw a body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias = "Transform", alias = "Isometry", alias = "Pose")]
pub struct Place {
    /// A ball's centre, a solid's pivot, or the middle of a solid that has none.
    pub at: Vec2,
    /// How far it has turned about that, in radians.
    pub angle: Scalar,
}

impl Ball {
    /// Where to draw it.
    #[inline]
    pub fn place(&self) -> Place {
        Place { at: self.at, angle: self.angle }
    }
}

impl Solid {
    /// Where to draw it. The middle of an arc is its circle's, and that of a polygon or a group is
    /// the mean of its corners or parts.
    pub fn place(&self) -> Place {
        match self.pivot {
            Some(pivot) => Place { at: pivot.at, angle: pivot.angle.to_radians() },
            None => Place { at: middle(&self.shape), angle: Scalar::ZERO },
        }
    }
}

fn middle(shape: &Shape) -> Vec2 {
    let mean = |sum: Vec2, count: usize| sum / Scalar::from_int(count.max(1) as i64);
    match *shape {
        Shape::Peg { at, .. } | Shape::Arc { at, .. } => at,
        Shape::Wall { from, to }
        | Shape::Capsule { from, to, .. }
        | Shape::Rectangle { min: from, max: to } => (from + to) / 2,
        Shape::Polygon(ref corners) => mean(corners.iter().copied().sum(), corners.len()),
        Shape::Group(ref parts) => mean(parts.iter().map(middle).sum(), parts.len()),
    }
}

/// Remembers the last tick, so that bodies can be drawn part of the way through it.
///
/// A straight line from a ball's old place to its new one would cut the corner of each bounce, and
/// the ball would never be seen to touch. This goes by way of its hits.
///
/// ```
/// # use carom_physics::{Ball, Solid, Tween, World, num, vec2};
/// let (mut world, mut tween) = (World::new(), Tween::default());
/// world.add_solid(Solid::wall(vec2!(5, -5), vec2!(5, 5)))?;
/// let ball = world.add_ball(Ball::new(vec2!(0, 0), 1).velocity(vec2!(8, 0)))?;
///
/// tween.step_with(&mut world, |_, _| {});
/// assert_eq!(world.ball(ball)?.at, vec2!(0, 0));
/// assert_eq!(tween.place(&world, ball, num!(0.5))?.at, vec2!(4, 0));
/// # Ok::<(), carom_physics::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[doc(alias = "interpolate", alias = "interpolation")]
pub struct Tween {
    knots: Vec<Knot>,
    /// The last knot of each ball, and of each mover, by its place in the world's store.
    latest: [Vec<Option<u32>>; 2],
    /// The tick that the knots are in.
    tick: u64,
}

/// Where a body was when it began the tick, or changed course.
#[derive(Clone, Copy, Debug)]
struct Knot {
    body: Body,
    time: Scalar,
    place: Place,
    earlier: Option<u32>,
}

impl Tween {
    /// Does [`World::step_with`], and remembers the tick.
    pub fn step_with(&mut self, world: &mut World, mut answer: impl FnMut(&mut World, &Event)) {
        self.begin(world);
        world.step_with(|world, event| {
            self.note(world, event);
            answer(world, event);
        });
    }

    /// For a game that steps the world itself: call this before each tick.
    pub fn begin(&mut self, world: &World) {
        self.knots.clear();
        self.latest.iter_mut().for_each(Vec::clear);
        self.tick = world.tick();
        let time = world.time_in_tick();
        world.balls().for_each(|(id, ball)| self.add(id.into(), time, ball.place()));
        world.movers().for_each(|(id, mover)| self.add(id.into(), time, mover.place()));
    }

    /// For a game that steps the world itself: call this at the instant of each event.
    pub fn note(&mut self, world: &World, event: &Event) {
        let turned = match *event {
            Event::Hit(hit) => [Some(hit.ball().into()), Some(hit.other())],
            Event::Held { body, .. } => [Some(body), None],
            _ => return,
        };
        for body in turned.into_iter().flatten().filter(|body| home(*body).is_some()) {
            if let Ok(place) = present(world, body) {
                self.add(body, world.time_in_tick(), place);
            }
        }
    }

    /// Forgets where a body has been. Call it when you make one jump, or it is drawn on its way.
    pub fn forget(&mut self, body: impl Into<Body>) {
        let latest = home(body.into()).and_then(|(store, at)| self.latest[store].get_mut(at));
        latest.into_iter().for_each(|knot| *knot = None);
    }

    /// Where a body was, a share of the way through the last tick: from 0 to 1, which is now.
    /// With nothing remembered of that body or that tick, it is where it is now.
    ///
    /// # Errors
    /// If the body has been removed.
    pub fn place(
        &self,
        world: &World,
        body: impl Into<Body>,
        share: Scalar,
    ) -> Result<Place, Error> {
        let body = body.into();
        let mut later = (Scalar::ONE, present(world, body)?);
        let applies = share < Scalar::ONE && world.tick() == self.tick.wrapping_add(1);
        let mut next = self.latest_of(body).filter(|_| applies);
        while let Some(knot) = next.map(|at| &self.knots[at as usize]) {
            if knot.time <= share {
                // Nearly every knot is a start, and a division costs more than all the rest.
                let along = match later.0 - knot.time {
                    Scalar::ONE => share,
                    span => (share - knot.time) / span,
                };
                return Ok(between(knot.place, later.1, along));
            }
            (later, next) = ((knot.time, knot.place), knot.earlier);
        }
        Ok(later.1)
    }

    fn latest_of(&self, body: Body) -> Option<u32> {
        let (store, at) = home(body)?;
        (*self.latest[store].get(at)?).filter(|&knot| self.knots[knot as usize].body == body)
    }

    fn add(&mut self, body: Body, time: Scalar, place: Place) {
        let Some((store, at)) = home(body) else { return };
        let earlier = self.latest_of(body);
        if self.latest[store].len() <= at {
            self.latest[store].resize(at + 1, None);
        }
        self.latest[store][at] = Some(self.knots.len() as u32);
        self.knots.push(Knot { body, time, place, earlier });
    }
}

/// Which list a body's latest knot is in, and where. A fixed solid has none.
fn home(body: Body) -> Option<(usize, usize)> {
    match body {
        Body::Ball(id) => Some((0, id.slot.index as usize)),
        Body::Solid(id) => id.moves.then_some((1, id.slot.index as usize)),
    }
}

fn present(world: &World, body: Body) -> Result<Place, Error> {
    match body {
        Body::Ball(id) => world.ball(id).map(|ball| ball.place()),
        Body::Solid(id) => world.solid(id).map(|solid| solid.place()),
    }
}

/// It turns the shorter way.
fn between(from: Place, to: Place, along: Scalar) -> Place {
    let turn = match to.angle - from.angle {
        turn if turn > Scalar::PI => turn - Scalar::TAU,
        turn if turn < -Scalar::PI => turn + Scalar::TAU,
        turn => turn,
    };
    Place { at: from.at.lerp(to.at, along), angle: from.angle + turn * along }
}
