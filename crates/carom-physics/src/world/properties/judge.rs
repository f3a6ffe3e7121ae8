//! An independent judge. It sees a world as a game does, and checks every path, hit and hold.

use super::{
    figure::{Figure, Part, exact, figures},
    response,
};
use crate::{Body, Event, Hit, HoldCause, Pivot, Role, Rules, Scalar, Solid, Vec2, World, num};

/// A turning solid is judged at this many instants between two events, and along the chords between.
const SLICES: i32 = 4;
/// More than any rounding of a place.
const SLACK: Scalar = Scalar::from_bits(1 << 12);

/// How early even the smallest turning solid may be met.
const LEAST_GRAZE: Scalar = Scalar::from_bits(1 << 14);

/// Follows a world from impact to impact. Between two, everything moves in a straight line.
#[derive(Default)]
pub struct Judge {
    last: Vec<Figure>,
    time: Scalar,
    /// Pairs that the game let pass, until they are seen apart at the end of a tick.
    passing: Vec<[Body; 2]>,
    /// Balls and the sensors that they are said to be in.
    inside: Vec<[Body; 2]>,
    /// Pairs that are said to be in touch, and balls that are said to sleep.
    touching: Vec<[Body; 2]>,
    sleeping: Vec<Body>,
    /// Each body of each hit in this tick.
    struck: Vec<Body>,
    /// What the game has changed since the last impact. A hit on it may still be waiting to be told.
    edited: Vec<Body>,
}

impl Judge {
    /// Takes in the world after the game has had its say.
    pub fn resume(&mut self, world: &World) {
        let now = figures(world);
        let changed: Vec<_> = now.iter().map(|figure| !self.last.contains(figure)).collect();
        let edited = now.iter().zip(&changed).filter(|(_, changed)| **changed);
        self.edited.extend(edited.map(|(figure, _)| figure.body));
        (self.last, self.time) = (now, world.time_in_tick());
        self.check(world, &self.last, self.time, |a, b| changed[a] || changed[b]);
    }

    pub fn let_pass(&mut self, event: &Event) {
        if let Event::Hit(hit) = event {
            self.passing
                .extend([[hit.ball().into(), hit.other()], [hit.other(), hit.ball().into()]]);
        }
    }

    pub fn witness(&mut self, world: &World, event: &Event) {
        self.follow(world, world.time_in_tick());
        let sorted = |a: Body, b: Body| [a.min(b), a.max(b)];
        match *event {
            Event::Hit(hit) => {
                let pair = [hit.ball().into(), hit.other()];
                let is_first =
                    |body: &Body| matches!(body, Body::Solid(_)) || !self.struck.contains(body);
                if !pair.iter().any(|body| self.edited.contains(body)) {
                    self.check_place(world, &hit);
                    response::check(world, &hit, pair.iter().all(is_first));
                }
                self.struck.extend(pair);
            }
            Event::Enter { ball, sensor } => {
                flip(&mut self.inside, [ball.into(), sensor.into()], true)
            }
            Event::Leave { ball, sensor } => {
                assert!(!self.overlap([ball.into(), sensor.into()]), "left while inside");
                flip(&mut self.inside, [ball.into(), sensor.into()], false);
            }
            Event::Held { body, cause } => self.check_hold(world, body, cause),
            Event::Touch { ball, other, .. } => {
                flip(&mut self.touching, sorted(ball.into(), other), true)
            }
            Event::Part { ball, other } => {
                flip(&mut self.touching, sorted(ball.into(), other), false)
            }
            Event::Sleep { ball } => flip(&mut self.sleeping, ball.into(), true),
            Event::Wake { ball } => flip(&mut self.sleeping, ball.into(), false),
        }
    }

    pub fn end_tick(&mut self, world: &World) {
        self.follow(world, Scalar::ONE);
        let there = |body| self.last.iter().any(|figure| figure.body == body);
        let still = |pair: &[Body; 2]| pair.iter().all(|&body| there(body)) && self.overlap(*pair);
        for pair in self.inside.iter().filter(|pair| pair.iter().all(|&body| there(body))) {
            assert!(still(pair), "{pair:?} parted with no event");
        }
        self.passing = self.passing.iter().copied().filter(still).collect();
        for (id, ball) in world.balls().filter(|(_, ball)| ball.asleep) {
            assert!(self.sleeping.contains(&id.into()), "{ball:?} sleeps with no event");
            assert_eq!((ball.velocity, ball.spin), (Vec2::ZERO, Scalar::ZERO));
        }
        let corners = self.last.iter().flat_map(|figure| &figure.parts).flat_map(Part::corners);
        assert!(corners.into_iter().all(|at| at.x.abs().max(at.y.abs()) <= num!(32_000)));
        self.struck.clear();
    }

    /// The path so far was clear, so this is the right instant if the next would not be.
    fn check_place(&self, world: &World, hit: &Hit) {
        let (other, at) = (self.figure(hit.other()), hit.centre());
        let (mut radius, step) = (Scalar::from_bits(hit.radius.into()), hit.approach.to_position());
        if world.settings().rules != Rules::One {
            // What all but touches is hit in the same instant, and a turning solid a little early.
            let reach =
                other.parts.iter().flat_map(Part::corners).map(|it| (it - other.at).length());
            let turns = other.solid.as_ref().is_some_and(|solid| solid.pivot.is_some());
            let early = if turns {
                (reach.max().unwrap() + radius) / (1 << 16) + step.length() * 16 + LEAST_GRAZE
            } else {
                num!(0)
            };
            radius += radius / 1024 + early + step.length() + SLACK;
        }
        assert!(other.is_overlapped(at, at + step, radius), "{hit:?} is early");
        let error = step.length() * 2
            + (radius - Scalar::from_bits(hit.radius.into())) * 2
            + radius / (1 << 30);
        assert!(
            other.is_overlapped(hit.point(), hit.point(), error + SLACK),
            "{hit:?} has a wrong normal"
        );
        if let (Role::OneWay, [Part::Convex(ends, _)]) = (other.role, &other.parts[..]) {
            assert!(
                (ends[1] - ends[0]).normalized().cross(hit.normal()) >= num!(0),
                "{hit:?} is from behind"
            );
        }
    }

    fn check_hold(&self, world: &World, body: Body, cause: HoldCause) {
        let (figure, hits) =
            (self.figure(body), self.struck.iter().filter(|it| **it == body).count());
        // Under rules 2 a gentle meeting counts against the limit, and may have no event.
        let silent = world.settings().rules != Rules::One;
        let is_ball = figure.solid.is_none();
        let holds = match cause {
            HoldCause::HitLimit => {
                is_ball && (silent || hits == world.settings().hit_limit as usize)
            }
            HoldCause::Jam => is_ball && !silent && hits >= 128,
            HoldCause::WorldEdge => {
                let corners = figure.parts.iter().flat_map(Part::corners);
                let turns = figure.solid.as_ref().is_some_and(|solid| solid.pivot.is_some());
                turns || corners.into_iter().any(|at| at.x.abs().max(at.y.abs()) > num!(31_999.99))
            }
            HoldCause::Crush => {
                let solid = figure.solid.as_ref().expect("only a solid crushes");
                let swing =
                    solid.pivot.map_or(num!(0), |_| figure.parts[0].corners()[0].length() + 32_000)
                        / 4096;
                let near = world.balls().any(|(_, ball)| {
                    let step = (ball.velocity - solid.velocity.unwrap()).length()
                        + world.settings().gravity.length();
                    // A ball that stands still may yet show the velocity that it keeps.
                    let step =
                        step * if silent { 16 } else { 1 } + solid.velocity.unwrap().length();
                    figure.is_overlapped(
                        ball.at,
                        ball.at,
                        ball.radius + step / (1 << 19) + swing + SLACK,
                    )
                });
                near || hits > 0
            }
        };
        assert!(holds, "{figure:?} is held for {cause:?} with no cause");
    }

    /// Moves on to an impact, which may have no event.
    pub fn reach_impact(&mut self, world: &World) {
        self.follow(world, world.time_in_tick());
        self.edited.clear();
    }

    fn follow(&mut self, world: &World, time: Scalar) {
        let now = figures(world);
        let moved: Vec<_> = now.iter().zip(&self.last).map(|(a, b)| a.parts != b.parts).collect();
        self.check(world, &now, time, |a, b| moved[a] || moved[b]);
        (self.last, self.time) = (now, time);
    }

    /// No ball overlaps anything on the way from the last figures to these.
    fn check(
        &self,
        world: &World,
        now: &[Figure],
        time: Scalar,
        matters: impl Fn(usize, usize) -> bool,
    ) {
        for (a, ball) in now.iter().enumerate().filter(|(_, figure)| figure.solid.is_none()) {
            for (b, other) in now.iter().enumerate().skip(a + 1) {
                let pair = [ball.body, other.body];
                let (from, to) = (self.last[a].at + (other.at - self.last[b].at), ball.at);
                let exempt = match other.role {
                    // A sensor may be placed over a ball, but must be entered before either moves on.
                    Role::Sensor => self.inside.contains(&pair) || time == self.time,
                    Role::Field => true,
                    _ if other.solid.is_none() && !world.settings().balls_collide => true,
                    _ => self.passing.contains(&pair),
                };
                if !matters(a, b) || exempt || !ball.layers.meets(other.layers) {
                    continue;
                }
                let pivots =
                    [&self.last[b], other].map(|it| it.solid.as_ref().and_then(|it| it.pivot));
                let clear = match pivots {
                    [Some(before), Some(after)] if before.angle != after.angle => {
                        other.role == Role::OneWay
                            || is_clear_of_turn(
                                other,
                                before,
                                time - self.time,
                                [from, to],
                                ball.radius,
                            )
                    }
                    _ if other.role == Role::OneWay => {
                        !lands_on_front(other, from, to, ball.radius)
                    }
                    _ => !other.is_overlapped(from, to, ball.radius),
                };
                assert!(clear, "{ball:?} from {from} overlaps {other:?} by time {time}");
            }
        }
    }

    fn figure(&self, body: Body) -> &Figure {
        self.last.iter().find(|figure| figure.body == body).unwrap()
    }

    fn overlap(&self, mut pair: [Body; 2]) -> bool {
        pair.sort();
        let (ball, other) = (self.figure(pair[0]), self.figure(pair[1]));
        other.is_overlapped(ball.at, ball.at, ball.radius)
    }
}

/// Adds something that has begun to a list, or takes out one that has ended. Neither may happen twice.
fn flip<T: PartialEq + std::fmt::Debug>(list: &mut Vec<T>, item: T, begins: bool) {
    match (list.iter().position(|other| *other == item), begins) {
        (None, true) => list.push(item),
        (Some(at), false) => drop(list.remove(at)),
        _ => panic!("{item:?} began twice, or ended without beginning"),
    }
}

/// Whether a path comes from well in front of a lone one-way wall, and sinks into its face.
fn lands_on_front(wall: &Figure, from: Vec2, to: Vec2, radius: Scalar) -> bool {
    let [Part::Convex(ends, _)] = &wall.parts[..] else { return false };
    let [start, end] = ends[..] else { return false };
    let edge = exact(end - start);
    let over = |at: Vec2| (0.into()..=edge.dot(&edge)).contains(&edge.dot(&exact(at - start)));
    over(from)
        && over(to)
        && edge.cross(&exact(from - start)) > 0.into()
        && !wall.is_overlapped(from, from, radius)
        && wall.is_overlapped(from, to, radius)
}

/// `figure` is the solid as it now stands, and the path is as seen from its pivot's present place.
fn is_clear_of_turn(
    figure: &Figure,
    before: Pivot,
    time: Scalar,
    [from, to]: [Vec2; 2],
    radius: Scalar,
) -> bool {
    let solid = figure.solid.as_ref().unwrap();
    let (pivot, instants) = (solid.pivot.unwrap(), (time * (1 << 20)).floor());
    let posed =
        |angle| Figure::of(figure.body, Solid { pivot: Some(pivot.angle(angle)), ..solid.clone() });
    let slice = |slice: i32| {
        let instant = instants * i128::from(slice) / i128::from(SLICES);
        let share = |whole: Scalar| Scalar::from_bits(whole.to_bits() / instants * instant);
        let angle = before.angle + share(before.turn * time);
        let angle = pivot.stops.map_or(angle, |[least, most]| angle.clamp(least, most));
        (from + Vec2::new(share(to.x - from.x), share(to.y - from.y)), angle)
    };
    let slices: Vec<_> = (0..=SLICES).map(slice).collect();
    let seen = |&(at, angle): &(Vec2, Scalar)| {
        figure.at + (at - figure.at).rotated((pivot.angle - angle).to_radians())
    };
    let along_chord = |pair: &[(Vec2, Scalar)]| {
        // The true path strays from the chord by less than this, even if the turn stops on the way.
        let (turn, arm) =
            ((pair[1].1 - pair[0].1).abs().to_radians(), (pair[0].0 - figure.at).length());
        let travel = (pair[1].0 - pair[0].0).length();
        let bend = if pivot.stops.is_some() {
            turn * (arm + travel)
        } else {
            turn * (turn * (arm + travel) + travel * 2) / 8
        };
        let radius = radius - bend - (arm + travel) / (1 << 30) - SLACK;
        radius <= num!(0) || !figure.is_overlapped(seen(&pair[0]), seen(&pair[1]), radius)
    };
    slices.iter().all(|&(at, angle)| !posed(angle).is_overlapped(at, at, radius))
        && slices.windows(2).all(along_chord)
}
