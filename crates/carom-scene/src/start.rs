//! Puts a scene's bodies in a world.

use carom_physics::{self as physics, Ball, BallId, Body, Scalar, Vec2, World};

use crate::{Error, Name, Part, Run, Scene};

impl Scene {
    /// Places the bodies in a new world, or says which of them does not fit.
    pub fn start(&self) -> Result<Run, Error> {
        let mut world = World::with(self.settings).expect("reading checked the settings");
        let mut bodies = Vec::new();
        for (tag, part) in (self.balls.len() as u64..).zip(&self.solids) {
            let id = world.add_solid(part.body.clone().tag(tag));
            bodies.push((part.name, id.map_err(|error| self.refusal(part, error))?.into()));
        }
        for (tag, part) in (0..).zip(&self.balls) {
            let id = place(&mut world, part.body.tag(tag));
            bodies.push((part.name, id.map_err(|error| self.refusal(part, error))?.into()));
        }
        bodies.rotate_left(self.solids.len());
        self.rehearse_changes(&world, &bodies)?;
        Ok(Run::new(world, bodies, &self.changes))
    }

    /// Finds a change that the engine would refuse, before the scene has run up to it.
    fn rehearse_changes(&self, world: &World, bodies: &[(Name, Body)]) -> Result<(), Error> {
        let mut copy = None;
        self.changes.iter().try_for_each(|change| {
            let (name, body) = bodies[change.tag];
            let made = change.to(body).make(copy.get_or_insert_with(|| world.clone()));
            made.map_err(|error| Error::new(change.line, format!("{name}: {error}")))
        })
    }

    fn refusal<T>(&self, Part { name, line, .. }: &Part<T>, error: physics::Error) -> Error {
        let physics::Error::Overlap(other) = error else {
            return Error::new(*line, format!("{name}: {error}"));
        };
        let balls = self.balls.iter().map(|part| (part.name, part.line));
        let mut parts = balls.chain(self.solids.iter().map(|part| (part.name, part.line)));
        let (other, at) = parts.nth(Body::tag(other) as usize).expect("a tag is a part's place");
        Error::new(*line, format!("{name} overlaps {other}, which is on line {at}"))
    }
}

/// Adds a ball. The engine gives a point one step of radius, so a point that starts exactly on
/// something is set 2⁻³⁶ off it: on the side that it is heading for, or else one that bears it.
fn place(world: &mut World, ball: Ball) -> Result<BallId, physics::Error> {
    world.add_ball(ball).or_else(|error| {
        let sides = [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(x, y)| Vec2::new(x, y));
        let ways = [ball.velocity, -world.settings().gravity].into_iter().chain(sides);
        let mut places = ways.map(|way| ball.at + way.with_length(Scalar::from_bits(1 << 10)));
        let fits = |at| (ball.radius == Scalar::ZERO).then(|| world.add_ball(ball.at(at)).ok())?;
        places.find_map(fits).ok_or(error)
    })
}
