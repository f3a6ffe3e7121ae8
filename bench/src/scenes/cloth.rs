//! Straight shots on cloth, beside where pooltool 0.3.3 stops the same ball.

use carom_physics::{Ball, Cloth, Rules, Settings, World, num, vec2};

use crate::{
    engines::carom::{scalar, vector},
    layout::STEPS_A_SECOND,
    report::{Row, Target},
};

/// A name, the speed and the roll in m/s, and the metres that the ball runs in pooltool: there,
/// on a long table with `u_s = 0.2`, `u_r = 0.01`, `g = 9.81` and `R = 0.028575`.
const SHOTS: [(&str, f64, f64, f64); 5] = [
    ("soft stun", 0.5, 0.0, 0.68131),
    ("firm stun", 1.5, 0.0, 6.13181),
    ("rolling", 1.0, 1.0, 5.09684),
    ("follow", 1.0, 1.25, 5.88867),
    ("draw", 1.5, -1.5, 2.57442),
];

pub fn cloth(_peers: bool) -> Vec<Row> {
    let loss = |friction: f64| scalar(friction * 9.81 / STEPS_A_SECOND / STEPS_A_SECOND);
    let settings = Settings::default().rules(Rules::Two).cloth(Cloth::new(loss(0.2), loss(0.01)));
    let row = |(name, speed, roll, theirs): (&str, f64, f64, f64)| {
        let [velocity, roll] = [speed, roll].map(|speed| vector([speed / STEPS_A_SECOND, 0.0]));
        let ball = Ball::new(vec2!(0, 0), num!(0.028575)).inertia(num!(0.4));
        let mut world = World::with(settings).unwrap();
        let id = world.add_ball(ball.velocity(velocity).roll(roll)).unwrap();
        (0..2000).for_each(|_| _ = world.step());
        let off = (world.ball(id).unwrap().at.x.to_f64() / theirs - 1.0).abs() * 100.0;
        let figure = format!("% from pooltool's {theirs:.3} m");
        Row::new(format!("Cloth, {name}"), figure, [("Carom", off)]).target(Target::AtMost(1.0))
    };
    SHOTS.map(row).into()
}
