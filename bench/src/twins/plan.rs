//! A world in the terms that both peers have, and what they lack: stops and kicks.

use carom_physics::{Ball, Role, Shape, Solid, Vec2, World};

use super::{Disc, Setup, Twin};
use crate::{
    engines::carom::point,
    layout::{Point, STEPS_A_SECOND, distance, nearest_on, polar},
};

/// An arc becomes straight sides of at most this many degrees.
const FACET: f64 = 5.0;

/// A peer, in metres, seconds and radians.
pub trait Peer {
    fn new(gravity: Point, sleep: bool, continuous: bool) -> Self;
    /// With a pivot, it turns, and its pieces are measured from there.
    fn add_solid(&mut self, pieces: &[Piece], material: Material, pivot: Option<Point>);
    fn add_ball(&mut self, disc: Disc, radius: f64, mass: f64, material: Material, collides: bool);
    fn step(&mut self);
    fn ball(&self, index: usize) -> Disc;
    fn set_position(&mut self, ball: usize, at: Point);
    fn set_velocity(&mut self, ball: usize, velocity: Point);
    fn set_turn(&mut self, solid: usize, turn: f64);
}

pub enum Piece {
    Segment([Point; 2]),
    Capsule([Point; 2], f64),
    Disc(Point, f64),
    Polygon(Vec<Point>),
}

/// As in Carom, a contact takes the lower bounce and the higher friction.
#[derive(Clone, Copy)]
pub struct Material {
    pub bounce: f32,
    pub friction: f32,
}

struct Replica<P> {
    peer: P,
    metres: f64,
    radii: Vec<f64>,
    hinges: Vec<Hinge>,
    kickers: Vec<Kicker>,
}

/// In degrees and ticks.
struct Hinge {
    solid: usize,
    angle: f64,
    turn: f64,
    stops: [f64; 2],
    /// The turn that the peer was last given.
    given: f64,
}

/// A peg or a capsule with a kick, and a bit for each ball that was touching it.
struct Kicker {
    spine: [Point; 2],
    radius: f64,
    kick: f64,
    touching: u64,
}

/// Sensors and one-way walls are left out, which only spares the peer work.
pub fn build<P: Peer + 'static>(world: &World, setup: Setup) -> Box<dyn Twin> {
    let (settings, metres) = (world.settings(), setup.metres);
    let gravity = scaled(point(settings.gravity), metres * STEPS_A_SECOND * STEPS_A_SECOND);
    let peer = P::new(gravity, settings.sleep, setup.continuous);
    let mut copy = Replica { peer, metres, radii: vec![], hinges: vec![], kickers: vec![] };
    world.solids().enumerate().for_each(|(index, (_, solid))| copy.add_solid(index, &solid));
    world.balls().for_each(|(_, ball)| copy.add_ball(&ball, settings.balls_collide));
    Box::new(copy)
}

fn scaled(point: Point, factor: f64) -> Point {
    point.map(|part| part * factor)
}

fn pieces(shape: &Shape, origin: Vec2, metres: f64) -> Vec<Piece> {
    let place = |at: &Vec2| scaled(point(*at - origin), metres);
    match shape {
        Shape::Wall { from, to } => vec![Piece::Segment([from, to].map(place))],
        Shape::Peg { at, radius } => vec![Piece::Disc(place(at), radius.to_f64() * metres)],
        Shape::Polygon(corners) => vec![Piece::Polygon(corners.iter().map(place).collect())],
        Shape::Rectangle { min, max } => {
            let corners = [*min, Vec2::new(max.x, min.y), *max, Vec2::new(min.x, max.y)];
            vec![Piece::Polygon(corners.iter().map(place).collect())]
        }
        Shape::Capsule { from, to, radius } => {
            vec![Piece::Capsule([from, to].map(place), radius.to_f64() * metres)]
        }
        Shape::Arc { at, radius, from, to } => {
            let span = 360.0 - (*from - *to).to_f64().rem_euclid(360.0);
            let (centre, sides) = (place(at), (span / FACET).ceil());
            let corner = |n: u32| {
                let angle = from.to_f64() + span * f64::from(n) / sides;
                let arm = polar(radius.to_f64() * metres, angle.to_radians());
                [centre[0] + arm[0], centre[1] + arm[1]]
            };
            (0..sides as u32).map(|n| Piece::Segment([corner(n), corner(n + 1)])).collect()
        }
        Shape::Group(shapes) => shapes.iter().flat_map(|s| pieces(s, origin, metres)).collect(),
        _ => unreachable!("no benchmark has another shape"),
    }
}

impl<P: Peer> Replica<P> {
    fn add_solid(&mut self, index: usize, solid: &Solid) {
        let origin = solid.pivot.map_or(Vec2::ZERO, |pivot| pivot.at);
        let mut pieces = pieces(&solid.shape, origin, self.metres);
        pieces.retain(|_| solid.role == Role::Blocking);
        let material =
            Material { bounce: solid.bounce.to_f32(), friction: solid.friction.to_f32() };
        let pivot = solid.pivot.map(|pivot| scaled(point(pivot.at), self.metres));
        self.peer.add_solid(&pieces, material, pivot);
        self.hinges.extend(solid.pivot.map(|pivot| Hinge {
            solid: index,
            angle: 0.0,
            turn: pivot.turn.to_f64(),
            stops: pivot.stops.map_or([f64::MIN, f64::MAX], |ends| ends.map(|end| end.to_f64())),
            given: 0.0,
        }));
        let (spine, radius) = match solid.shape {
            Shape::Peg { at, radius } => ([at, at], radius),
            Shape::Capsule { from, to, radius } => ([from, to], radius),
            _ => return,
        };
        let (spine, radius, kick) = (spine.map(point), radius.to_f64(), solid.kick.to_f64());
        self.kickers.extend((kick > 0.0).then_some(Kicker { spine, radius, kick, touching: 0 }));
    }

    fn add_ball(&mut self, ball: &Ball, collides: bool) {
        let velocity = scaled(point(ball.velocity), self.metres * STEPS_A_SECOND);
        let disc = Disc { at: scaled(point(ball.at), self.metres), velocity, asleep: false };
        let material = Material { bounce: ball.bounce.to_f32(), friction: ball.friction.to_f32() };
        let radius = ball.radius.to_f64();
        self.peer.add_ball(disc, radius * self.metres, ball.mass.to_f64(), material, collides);
        self.radii.push(radius);
    }

    /// Kicks a ball away from each kicker that it has just come to touch.
    fn kick(&mut self, index: usize) {
        let Disc { at, mut velocity, .. } = self.ball(index);
        for kicker in &mut self.kickers {
            let nearest = nearest_on(kicker.spine, at);
            let far = distance(at, nearest);
            let touches = far < kicker.radius + 1.05 * self.radii[index];
            if touches && kicker.touching & 1 << index == 0 {
                velocity = [0, 1].map(|k| velocity[k] + kicker.kick * (at[k] - nearest[k]) / far);
                self.peer.set_velocity(index, scaled(velocity, self.metres * STEPS_A_SECOND));
            }
            kicker.touching = kicker.touching & !(1 << index) | u64::from(touches) << index;
        }
    }
}

impl<P: Peer> Twin for Replica<P> {
    fn step(&mut self) {
        for hinge in &mut self.hinges {
            let turn = hinge.turn.clamp(hinge.stops[0] - hinge.angle, hinge.stops[1] - hinge.angle);
            if turn != hinge.given {
                self.peer.set_turn(hinge.solid, turn.to_radians() * STEPS_A_SECOND);
            }
            (hinge.angle, hinge.given) = (hinge.angle + turn, turn);
        }
        self.peer.step();
        if !self.kickers.is_empty() {
            (0..self.radii.len()).for_each(|index| self.kick(index));
        }
    }

    fn ball(&self, index: usize) -> Disc {
        let Disc { at, velocity, asleep } = self.peer.ball(index);
        let velocity = scaled(velocity, 1.0 / (self.metres * STEPS_A_SECOND));
        Disc { at: scaled(at, 1.0 / self.metres), velocity, asleep }
    }

    fn serve(&mut self, index: usize, at: Point, velocity: Point) {
        let room = |other: usize| distance(at, self.ball(other).at) - self.radii[other];
        if (0..self.radii.len())
            .all(|other| other == index || room(other) > 0.9 * self.radii[index])
        {
            self.peer.set_position(index, scaled(at, self.metres));
            self.peer.set_velocity(index, scaled(velocity, self.metres * STEPS_A_SECOND));
        }
    }

    fn set_turn(&mut self, solid: usize, turn: f64) {
        self.hinges.iter_mut().find(|hinge| hinge.solid == solid).unwrap().turn = turn;
    }

    fn angle(&self, solid: usize) -> f64 {
        self.hinges.iter().find(|hinge| hinge.solid == solid).unwrap().angle
    }
}
