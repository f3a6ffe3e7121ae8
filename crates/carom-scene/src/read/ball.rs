//! The keys of a ball.

use carom_exact::Flight;
use carom_physics::Ball;
use carom_toml::Table;

use super::number::{FRICTION, Numbers, REACH, SPEED, rounded, scalar};
use crate::{Error, Scene};

const MASS: i64 = 1_000_000_000_000;
const KEYS: &[&str] =
    &["at", "velocity", "radius", "mass", "bounce", "friction", "drag", "speed_limit"];

impl Scene {
    pub(super) fn read_ball(&mut self, table: &Table) -> Result<Ball, Error> {
        table.allow(KEYS)?;
        let at = table.need("at")?.vector(REACH)?;
        let velocity = table.read("velocity", |value| value.vector(SPEED))?.unwrap_or_default();
        let radius = table.need("radius")?.number(0, REACH)?;
        self.rule_out_unrounded(table.need("radius")?, !radius.is_zero());
        let mut ball = Ball::new(rounded(&at), scalar(&radius)).velocity(rounded(&velocity));
        ball.mass = table.read("mass", |value| value.scalar(0, MASS))?.unwrap_or(ball.mass);
        ball.bounce = self.loss(table, "bounce", 1, 1)?;
        ball.friction = self.loss(table, "friction", FRICTION, 0)?;
        ball.drag = self.loss(table, "drag", 1, 0)?;
        ball.speed_limit = self.loss(table, "speed_limit", SPEED, SPEED)?;
        if let Ok(unrounded) = &mut self.unrounded {
            unrounded.points.push(Flight::new(at, velocity));
        }
        Ok(ball)
    }
}
