//! The keys of a ball.

use carom_exact::Flight;
use carom_physics::Ball;
use carom_toml::{Table, Value};

use super::number::{FRICTION, Numbers, REACH, SPEED, rounded, scalar};
use crate::{Error, Scene};

/// For numbers whose true limits the engine states when the ball is placed.
const HUGE: i64 = 1_000_000_000_000;
const KEYS: &[&str] =
    &["at", "velocity", "radius", "mass", "bounce", "friction", "drag", "speed_limit"];
const RULES_2_KEYS: &[&str] = &["spin", "inertia", "roll", "grow"];

impl Scene {
    pub(super) fn read_ball(&mut self, table: &Table) -> Result<Ball, Error> {
        self.allow(table, KEYS, RULES_2_KEYS)?;
        let at = table.need("at")?.vector(REACH)?;
        let velocity = table.read("velocity", |value| value.vector(SPEED))?.unwrap_or_default();
        let radius = table.need("radius")?.number(0, REACH)?;
        self.rule_out_unrounded(table.need("radius")?, !radius.is_zero());
        let mut ball = Ball::new(rounded(&at), scalar(&radius)).velocity(rounded(&velocity));
        ball.mass = table.read("mass", |value| value.scalar(0, HUGE))?.unwrap_or(ball.mass);
        ball.bounce = self.loss(table, "bounce", 1, 1)?;
        ball.friction = self.loss(table, "friction", FRICTION, 0)?;
        ball.drag = self.loss(table, "drag", 1, 0)?;
        ball.speed_limit = self.loss(table, "speed_limit", SPEED, SPEED)?;
        ball.spin = table.read("spin", |value| value.signed(HUGE))?.unwrap_or(ball.spin);
        ball.inertia =
            table.read("inertia", |value| value.scalar(0, HUGE))?.unwrap_or(ball.inertia);
        ball.roll = table.read("roll", |value| value.vec2(SPEED))?.unwrap_or(ball.roll);
        if let Some(grow) = table.read("grow", Value::table)? {
            grow.allow(&["to", "by"])?;
            ball =
                ball.grow(grow.need("to")?.scalar(0, REACH)?, grow.need("by")?.scalar(0, REACH)?);
        }
        if let Ok(unrounded) = &mut self.unrounded {
            unrounded.points.push(Flight::new(at, velocity));
        }
        Ok(ball)
    }
}
