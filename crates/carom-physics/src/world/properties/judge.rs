//! An independent judge. It sees a world as a game does, and does its own geometry in
//! `carom-exact`'s unbounded fractions.

use std::cmp::Ordering;

use carom_exact::{Rational, Segment, Vector};

use crate::{Body, Event, Layers, Role, Scalar, Shape, Vec2, World};

/// A body at one instant: every shape is some corners and a radius.
#[derive(Clone, Debug)]
pub struct Figure {
    pub body: Body,
    pub corners: Vec<Vec2>,
    pub radius: Scalar,
    pub layers: Layers,
    pub role: Role,
}

pub fn figures(world: &World) -> Vec<Figure> {
    let balls = world.balls().map(|(id, ball)| Figure {
        body: id.into(),
        corners: vec![ball.at],
        radius: ball.radius,
        layers: ball.layers,
        role: Role::Blocking,
    });
    let solids = world.solids().map(|(id, solid)| {
        let (corners, radius) = match solid.shape {
            Shape::Wall { from, to } => (vec![from, to], Scalar::ZERO),
            Shape::Peg { at, radius } => (vec![at], radius),
            Shape::Polygon(corners) => (corners, Scalar::ZERO),
            Shape::Rectangle { min, max } => {
                (vec![min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)], Scalar::ZERO)
            }
        };
        Figure { body: id.into(), corners, radius, layers: solid.layers, role: solid.role }
    });
    balls.chain(solids).collect()
}

fn exact(point: Vec2) -> Vector {
    Vector::new(point.x.to_bits(), point.y.to_bits())
}

impl Figure {
    /// Whether a disc overlaps the figure anywhere between two points.
    pub fn is_overlapped(&self, from: Vec2, to: Vec2, radius: Scalar) -> bool {
        self.compare(from, to, radius).is_lt()
    }

    /// How the least distance from the figure to a path compares with a radius.
    pub fn compare(&self, from: Vec2, to: Vec2, radius: Scalar) -> Ordering {
        let reach = radius + self.radius;
        let apart = |part: fn(&Vec2) -> Scalar| {
            let (low, high) =
                (part(&from).min(part(&to)) - reach, part(&from).max(part(&to)) + reach);
            self.corners.iter().all(|at| part(at) < low)
                || self.corners.iter().all(|at| part(at) > high)
        };
        if apart(|at| at.x) || apart(|at| at.y) {
            return Ordering::Greater;
        }
        let ends = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        let edges = ends.map(|(&a, &b)| (exact(a), exact(b)));
        let left_of =
            |(a, b): (Vector, Vector)| (&b - &a).cross(&(&exact(from) - &a)) > Rational::from(0);
        if self.corners.len() > 2 && edges.clone().all(left_of) {
            return Ordering::Less;
        }
        let path = Segment::new(exact(from), exact(to));
        let sides = edges.take(if self.corners.len() == 2 { 1 } else { usize::MAX });
        let least = sides.map(|(a, b)| Segment::new(a, b).distance_squared_to_segment(&path)).min();
        least.unwrap().cmp(&Rational::from(reach.to_bits().pow(2)))
    }
}

/// Follows a world from event to event. Between two, everything moves in a straight line.
#[derive(Default)]
pub struct Judge {
    last: Vec<Figure>,
    /// Pairs that the game let pass, until they are seen apart at the end of a tick.
    passing: Vec<[Body; 2]>,
    /// Balls and the sensors that they are said to be in.
    inside: Vec<[Body; 2]>,
}

impl Judge {
    /// Takes in the world after the game has had its say.
    pub fn resume(&mut self, world: &World) {
        let now = figures(world);
        let same = |a: &Figure, b: &Figure| {
            (a.body, &a.corners, a.radius, a.layers) == (b.body, &b.corners, b.radius, b.layers)
        };
        let changed: Vec<_> =
            now.iter().map(|figure| !self.last.iter().any(|old| same(old, figure))).collect();
        self.last = now;
        self.check(world, &self.last, |a, b| changed[a] || changed[b]);
    }

    pub fn let_pass(&mut self, event: &Event) {
        if let Event::Hit(hit) = event {
            self.passing
                .extend([[hit.ball().into(), hit.other()], [hit.other(), hit.ball().into()]]);
        }
    }

    pub fn witness(&mut self, world: &World, event: &Event) {
        self.follow(world);
        match *event {
            Event::Hit(hit) => {
                // The path so far was clear, so this is the right instant if the next would not be.
                let (ball, other) = (self.figure(hit.ball().into()), self.figure(hit.other()));
                let (at, next) = (ball.corners[0], ball.corners[0] + hit.approach.to_position());
                let radius = Scalar::from_bits(hit.radius.into());
                assert!(other.is_overlapped(at, next, radius), "{hit:?} is early");
            }
            Event::Enter { ball, sensor } => {
                assert!(!self.inside.contains(&[ball.into(), sensor.into()]), "entered twice");
                self.inside.push([ball.into(), sensor.into()]);
            }
            Event::Leave { ball, sensor } => {
                let pair = [ball.into(), sensor.into()];
                assert!(!self.overlap(pair), "left while inside");
                self.inside.remove(self.inside.iter().position(|other| *other == pair).unwrap());
            }
            Event::Held { .. } => {}
        }
    }

    pub fn end_tick(&mut self, world: &World) {
        self.follow(world);
        let there = |body| self.last.iter().any(|figure| figure.body == body);
        let still = |pair: &[Body; 2]| pair.iter().all(|&body| there(body)) && self.overlap(*pair);
        for pair in self.inside.iter().filter(|pair| pair.iter().all(|&body| there(body))) {
            assert!(still(pair), "{pair:?} parted with no event");
        }
        self.passing = self.passing.iter().copied().filter(still).collect();
        let range = |part: Scalar| part.abs() <= Scalar::from(32_000);
        assert!(
            self.last
                .iter()
                .flat_map(|figure| &figure.corners)
                .all(|at| range(at.x) && range(at.y))
        );
    }

    fn follow(&mut self, world: &World) {
        let now = figures(world);
        let moved: Vec<_> =
            now.iter().zip(&self.last).map(|(a, b)| a.corners != b.corners).collect();
        self.check(world, &now, |a, b| moved[a] || moved[b]);
        self.last = now;
    }

    /// No ball overlaps anything on the way from the last figures to these.
    fn check(&self, world: &World, now: &[Figure], matters: impl Fn(usize, usize) -> bool) {
        let balls =
            now.iter().enumerate().filter(|(_, figure)| matches!(figure.body, Body::Ball(_)));
        for (a, ball) in balls {
            for (b, other) in self.last.iter().enumerate().skip(a + 1) {
                let pair = [ball.body, other.body];
                let exempt = match other.role {
                    Role::Sensor => self.inside.contains(&pair),
                    Role::OneWay => true,
                    _ if matches!(other.body, Body::Ball(_)) && !world.settings().balls_collide => {
                        true
                    }
                    _ => self.passing.contains(&pair),
                };
                let (from, to) = (
                    self.last[a].corners[0],
                    ball.corners[0] - (now[b].corners[0] - other.corners[0]),
                );
                // A sensor may be placed over a ball, but must be entered before either moves on.
                let waits = other.role == Role::Sensor && from == to;
                if matters(a, b) && !exempt && !waits && ball.layers.meets(other.layers) {
                    let other = Figure { radius: now[b].radius, ..other.clone() };
                    assert!(
                        !other.is_overlapped(from, to, ball.radius),
                        "{ball:?} overlaps {other:?}"
                    );
                }
            }
        }
    }

    fn figure(&self, body: Body) -> &Figure {
        self.last.iter().find(|figure| figure.body == body).unwrap()
    }

    fn overlap(&self, mut pair: [Body; 2]) -> bool {
        pair.sort();
        let ball = self.figure(pair[0]);
        self.figure(pair[1]).is_overlapped(ball.corners[0], ball.corners[0], ball.radius)
    }
}
