//! A ball on a table, seen from above: it skids, then rolls, then stops.

use crate::{
    bodies::{BallState, cut},
    geometry::{Point, TOP_SPEED, Unit},
    number::wide,
};

/// Applies the speeds that are lost in some time while skidding, and while rolling.
///
/// Skidding changes the velocity one way and the roll the other, along a slip whose direction stays
/// the same. So a step of any length is exact.
pub fn slow(ball: &mut BallState, [slide, mut roll]: [i64; 2]) {
    let give = i64::from(ball.spin.give);
    let by_give = |speed: i64| wide::shift_rounded(wide::mul(speed, give), 22) as i64;
    let rim = ball.spin.rim;
    ball.spin.rim -= rim.signum() * rim.abs().min(by_give(roll));

    let (mut velocity, slip) = (ball.motion.velocity, ball.motion.velocity - ball.spin.roll);
    if slip != Point::ZERO {
        let (way, most) = (Unit::of(slip), slide + by_give(slide));
        let size = way.dot(slip);
        if size > most {
            ball.motion.velocity = ball.cut(velocity - way.times(slide));
            ball.spin.roll = cut(ball.spin.roll + way.times(by_give(slide)), TOP_SPEED);
            return;
        }
        let share = |whole: i64, part: i64| (wide::mul(whole, part) / i128::from(most)) as i64;
        velocity = velocity - way.times(share(slide, size));
        roll -= share(roll, size);
    }
    let way = Unit::of(velocity);
    velocity = if way.dot(velocity) > roll { velocity - way.times(roll) } else { Point::ZERO };
    ball.motion.velocity = ball.cut(velocity);
    ball.spin.roll = ball.motion.velocity;
}
