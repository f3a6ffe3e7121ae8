//! A scene in motion.

use std::fmt;

use carom_physics::{Ball, BallId, Body, Error, Event, Scalar, Solid, SolidId, Vec2, World};

use super::{Form, Kind, Name, Point, Scene, SceneError, point};

/// The engine's world, with its bodies known by their places in the file.
///
/// Each body has a *slot*, which is its tag: the balls in order, and then the solids.
#[derive(Clone)]
pub struct Run {
    world: World,
    cast: Cast,
}

#[derive(Clone)]
struct Cast {
    balls: Vec<BallId>,
    solids: Vec<(Name, SolidId, Point)>,
    movers: Vec<SolidId>,
}

/// Something that happened within a tick.
pub struct Note {
    /// In ticks from the start.
    pub time: f64,
    pub happening: Happening,
    pub body: Name,
    pub other: Option<Name>,
    /// The slot and [place](Run::places) of each body that may turn here.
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

impl Scene {
    /// Places the bodies in a new world.
    pub fn start(&self) -> Result<Run, SceneError> {
        let mut world = World::with(self.settings).expect("reading checked the settings");
        let mut cast = Cast { balls: Vec::new(), solids: Vec::new(), movers: Vec::new() };
        for (slot, part) in (self.balls.len() as u64..).zip(&self.solids) {
            let id = world.add_solid(part.body.clone().tag(slot));
            let id = id.map_err(|error| self.refusal(part.name, part.line, &error))?;
            cast.solids.push((part.name, id, anchor(&part.body)));
            cast.movers.extend(part.body.velocity.map(|_| id));
        }
        for (slot, part) in (0..).zip(&self.balls) {
            let id = place(&mut world, part.body.tag(slot));
            cast.balls.push(id.map_err(|error| self.refusal(part.name, part.line, &error))?);
        }
        Ok(Run { world, cast })
    }

    fn refusal(&self, name: Name, line: usize, error: &Error) -> SceneError {
        let Error::Overlap(other) = error else {
            return SceneError { line, cause: format!("{name}: {error}") };
        };
        let balls = self.balls.iter().map(|part| (part.name, part.line));
        let mut parts = balls.chain(self.solids.iter().map(|part| (part.name, part.line)));
        let (other, at) = parts.nth(slot(*other)).expect("every tag is a slot");
        SceneError { line, cause: format!("{name} overlaps {other}, which is on line {at}") }
    }
}

/// Adds a ball. The engine gives a point one step of radius, so a point that starts exactly on
/// something is set 2⁻³⁶ off it: on the side that it is heading for, or else one that bears it.
fn place(world: &mut World, ball: Ball) -> Result<BallId, Error> {
    world.add_ball(ball).or_else(|error| {
        let sides = [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(x, y)| Vec2::new(x, y));
        let ways = [ball.velocity, -world.settings().gravity].into_iter().chain(sides);
        let mut places = ways.map(|way| ball.at + way.with_length(Scalar::from_bits(1 << 10)));
        let fits = |at| (ball.radius == Scalar::ZERO).then(|| world.add_ball(ball.at(at)).ok())?;
        places.find_map(fits).ok_or(error)
    })
}

impl Run {
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Each ball's position and velocity, in file order.
    pub fn balls(&self) -> impl Iterator<Item = (Point, Point)> {
        let balls = self.cast.balls.iter().map(|id| self.world.ball(*id).expect(KEPT));
        balls.map(|ball| (point(ball.at), point(ball.velocity)))
    }

    /// Where the solids of one kind are now, in file order.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn forms(&self, kind: Kind) -> impl Iterator<Item = Form> {
        let solids = self.cast.solids.iter().filter(move |(name, ..)| name.kind == kind);
        solids.map(|(_, id, _)| Form::of(&self.world.solid(*id).expect(KEPT).shape))
    }

    /// The slot of all that can move, with a ball's centre or a solid's offset from its start.
    pub fn places(&self) -> impl Iterator<Item = (usize, Point)> {
        let balls = self.cast.balls.iter().copied().map(Body::Ball);
        let bodies = balls.chain(self.cast.movers.iter().copied().map(Body::Solid));
        bodies.map(|body| self.cast.place(&self.world, body))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn step(&mut self) {
        self.world.step();
    }

    /// Makes the same step, and tells what happens in it, in order.
    pub fn step_noting(&mut self, mut listen: impl FnMut(Note)) {
        let cast = &self.cast;
        self.world.step_with(|world, event| cast.note(world, event).map_or((), &mut listen));
    }
}

const KEPT: &str = "a scene removes nothing";

impl Cast {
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
        match slot(body).checked_sub(self.balls.len()) {
            Some(solid) => self.solids[solid].0,
            None => Name { kind: Kind::Ball, index: slot(body) },
        }
    }

    fn place(&self, world: &World, body: Body) -> (usize, Point) {
        let place = match body {
            Body::Ball(id) => point(world.ball(id).expect(KEPT).at),
            Body::Solid(id) => {
                let start = self.solids[slot(body) - self.balls.len()].2;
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
