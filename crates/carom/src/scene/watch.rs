//! Follows a scene in motion.

use std::fmt;

use carom_physics::{Body, Event, Solid, World};
use carom_scene::{Name, Run};

use super::{Form, Point, point};

/// A run, and what is needed to tell of it. A body is known by its *slot*, which is its tag.
#[derive(Clone)]
pub struct Watch {
    pub run: Run,
    roster: Roster,
}

#[derive(Clone)]
struct Roster {
    /// By slot: each body's name, and the point from which its place is measured.
    origins: Vec<(Name, Point)>,
    moving: Vec<Body>,
}

/// Something that happened within a tick.
pub struct Note {
    /// In ticks from the start.
    pub time: f64,
    pub happening: Happening,
    pub body: Name,
    pub other: Option<Name>,
    /// The slot and [place](Watch::places) of each body that may turn here.
    pub turns: [Option<(usize, Point)>; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Happening {
    Hit {
        point: Point,
        speed: f64,
    },
    /// A hit with no rebound, as a ball that lies on something makes every tick.
    Rest,
    Enter,
    Leave,
    Held,
}

/// Reads as `ball 1 hits wall 2`.
impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self.happening {
            Happening::Hit { .. } => "hits",
            Happening::Rest => "rests on",
            Happening::Enter => "enters",
            Happening::Leave => "leaves",
            Happening::Held => "is held",
        };
        write!(f, "{} {verb}", self.body)?;
        self.other.map_or(Ok(()), |other| write!(f, " {other}"))
    }
}

impl Watch {
    pub fn new(run: Run) -> Self {
        let mut roster = Roster { origins: Vec::new(), moving: Vec::new() };
        for &(name, body) in run.bodies() {
            let solid = match body {
                Body::Ball(_) => None,
                Body::Solid(id) => Some(run.world().solid(id).expect(KEPT)),
            };
            roster.origins.push((name, solid.as_ref().map_or([0.0; 2], anchor)));
            roster
                .moving
                .extend(solid.is_none_or(|solid| solid.velocity.is_some()).then_some(body));
        }
        Self { run, roster }
    }

    pub fn world(&self) -> &World {
        self.run.world()
    }

    /// The slot of all that can move, with a ball's centre or a solid's offset from its start.
    pub fn places(&self) -> impl Iterator<Item = (usize, Point)> {
        self.roster.moving.iter().map(|body| self.roster.place(self.world(), *body))
    }

    /// Makes a step, and tells what happens in it, in order.
    pub fn step(&mut self, mut listen: impl FnMut(Note)) {
        let roster = &self.roster;
        self.run.step_with(|world, event| roster.note(world, event).map_or((), &mut listen));
    }
}

const KEPT: &str = "a scene removes nothing";

impl Roster {
    fn note(&self, world: &World, event: &Event) -> Option<Note> {
        let (happening, body, other) = match *event {
            Event::Hit(hit) if hit.is_resting() => {
                (Happening::Rest, hit.ball().into(), Some(hit.other()))
            }
            Event::Hit(hit) => {
                let (point, speed) = (point(hit.point()), hit.speed().to_f64());
                (Happening::Hit { point, speed }, Body::Ball(hit.ball()), Some(hit.other()))
            }
            Event::Enter { ball, sensor, .. } => {
                (Happening::Enter, ball.into(), Some(sensor.into()))
            }
            Event::Leave { ball, sensor, .. } => {
                (Happening::Leave, ball.into(), Some(sensor.into()))
            }
            Event::Held { body, .. } => (Happening::Held, body, None),
            _ => return None,
        };
        let other_ball = other.filter(|other| matches!(other, Body::Ball(_)));
        Some(Note {
            time: world.tick() as f64 + world.time_in_tick().to_f64(),
            happening,
            body: self.name(body),
            other: other.map(|other| self.name(other)),
            turns: [Some(body), other_ball].map(|body| Some(self.place(world, body?))),
        })
    }

    fn name(&self, body: Body) -> Name {
        self.origins[slot(body)].0
    }

    fn place(&self, world: &World, body: Body) -> (usize, Point) {
        let place = match body {
            Body::Ball(id) => point(world.ball(id).expect(KEPT).at),
            Body::Solid(id) => {
                let start = self.origins[slot(body)].1;
                let now = anchor(&world.solid(id).expect(KEPT));
                [now[0] - start[0], now[1] - start[1]]
            }
        };
        (slot(body), place)
    }
}

fn slot(body: Body) -> usize {
    body.tag() as usize
}

/// A point that moves with a solid, in whatever order the engine keeps its corners.
fn anchor(solid: &Solid) -> Point {
    let corners = Form::of(&solid.shape).extremes();
    [0, 1].map(|k| corners.iter().map(|corner| corner[k]).fold(f64::INFINITY, f64::min))
}
