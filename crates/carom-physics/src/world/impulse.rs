//! Blows.

use super::World;
use crate::{Ball, BallId, Error, Scalar, Vec2, bodies::limits};

const TOO_HARD: Error =
    Error::OutOfRange { what: "impulse", limits: "within 4,000 a tick for each unit of mass" };

impl World {
    /// Adds an impulse, over the ball's mass, to its velocity. For a force, give one every tick.
    ///
    /// # Errors
    /// If the velocity would be out of range, or the ball has been removed.
    #[doc(alias = "b2Body_ApplyLinearImpulseToCenter", alias = "apply_force", alias = "add_force")]
    pub fn apply_impulse(&mut self, id: BallId, impulse: Vec2) -> Result<(), Error> {
        let ball = self.ball(id)?;
        self.set_velocity(id, ball.velocity + change(&ball, impulse)?)
    }

    /// Does the same at a point of the world, which also spins the ball unless the impulse is in line
    /// with its centre.
    ///
    /// # Errors
    /// As for [`World::apply_impulse`], or if the spin would be out of range or is under rules 1.
    #[doc(alias = "b2Body_ApplyLinearImpulse", alias = "apply_impulse_at_point")]
    pub fn apply_impulse_at(&mut self, id: BallId, impulse: Vec2, at: Vec2) -> Result<(), Error> {
        limits::check_position(at)?;
        let ball = self.ball(id)?;
        let change = change(&ball, impulse)?;
        let rim = (at - ball.at).cross(change).checked_div(ball.radius);
        let spin = rim.and_then(|rim| rim.checked_div(ball.inertia)?.checked_div(ball.radius));
        let spin = spin.and_then(|spin| spin.checked_add(ball.spin)).ok_or(TOO_HARD)?;
        self.set_ball(id, ball.velocity(ball.velocity + change).spin(spin))
    }
}

/// No change beyond twice the top speed can leave a velocity in range.
fn change(ball: &Ball, impulse: Vec2) -> Result<Vec2, Error> {
    let most = Scalar::from_int(8_000);
    let part = |part: Scalar| {
        part.checked_div(ball.mass).filter(|part| (-most..=most).contains(part)).ok_or(TOO_HARD)
    };
    Ok(Vec2::new(part(impulse.x)?, part(impulse.y)?))
}
