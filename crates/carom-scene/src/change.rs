//! What a scene does to its bodies as it runs.

use carom_physics::{Body, Error, Scalar, Vec2, World};

/// A new turn or velocity for a body.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    /// It is made once the world has had this many ticks.
    pub tick: u64,
    pub line: usize,
    /// The body's place among all that the file gives.
    pub tag: usize,
    pub turn: Option<Scalar>,
    pub velocity: Option<Vec2>,
}

/// A change, once its body is in a world.
#[derive(Clone, Copy, Debug)]
pub struct Due {
    pub tick: u64,
    pub body: Body,
    pub turn: Option<Scalar>,
    pub velocity: Option<Vec2>,
}

impl Change {
    pub fn to(&self, body: Body) -> Due {
        Due { tick: self.tick, body, turn: self.turn, velocity: self.velocity }
    }
}

impl Due {
    pub fn make(&self, world: &mut World) -> Result<(), Error> {
        if let (Some(turn), Body::Solid(id)) = (self.turn, self.body) {
            world.set_turn(id, turn)?;
        }
        self.velocity.map_or(Ok(()), |velocity| world.set_velocity(self.body, velocity))
    }
}
