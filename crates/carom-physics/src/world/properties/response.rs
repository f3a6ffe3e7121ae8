//! What the judge asks of the velocities that a hit leaves, and of a tick's energy.

use carom_exact::Rational;

use crate::{Ball, Body, Hit, Role, Rules, Scalar, Vec2, World, num};

/// One step of a velocity.
const STEP: Scalar = Scalar::from_bits(1 << 20);

/// `is_first` says that neither ball has been hit before in this tick.
///
/// Gravity's share of a velocity within a tick depends on what bears the ball, so each check allows
/// for that. A ball near its speed limit has been cut, and is not checked.
pub fn check(world: &World, hit: &Hit, is_first: bool) {
    let mut undone = world.clone();
    undone.let_pass();
    let states = |body: Body| match body {
        Body::Ball(id) => Some([undone.ball(id).unwrap(), world.ball(id).unwrap()]),
        Body::Solid(_) => None,
    };
    let (ball, other) = (states(hit.ball().into()).unwrap(), states(hit.other()));
    let pull = greatest_pull(world);
    let is_cut = |ball: &Ball| {
        ball.velocity.length() + hit.speed() * 2 + pull * 2 + STEP * 64 >= ball.speed_limit
    };
    let (bounce, friction, kick) = match hit.other() {
        Body::Ball(id) => world.ball(id).map(|it| (it.bounce, it.friction, num!(0))),
        Body::Solid(id) => world.solid(id).map(|it| (it.bounce, it.friction, it.kick)),
    }
    .unwrap();
    let first_rules = world.settings().rules == Rules::One;
    if ball.iter().chain(other.iter().flatten()).any(is_cut)
        || !is_first
        || (!first_rules && hit.is_resting())
    {
        return;
    }
    let change = |[before, after]: [Ball; 2]| after.velocity - before.velocity;
    let changes = [change(ball), other.map_or(Vec2::ZERO, change)];
    // A ball that makes way gives up the speed of the fall that it has not made.
    let unmade_fall = |body: Body, change: Vec2| {
        let Some(index) = world.state.key(body).unwrap().ball().filter(|_| !first_rules) else {
            return num!(0);
        };
        let [before, after] = [&undone, world].map(|it| it.state.balls[index].motion.intent());
        (pull * 2).sqrt() * ((after - before).to_velocity() - change).length().sqrt()
    };
    let given_up =
        unmade_fall(hit.ball().into(), changes[0]) + unmade_fall(hit.other(), changes[1]);
    let relative = changes[0] - changes[1];
    let error = STEP * 8 + pull * 3 + given_up + changes[0].length() / (1 << 30);
    let (along, across) = (relative.dot(hit.normal()), hit.normal().cross(relative));
    let (bounce, friction) = (bounce.min(ball[0].bounce), friction.max(ball[0].friction));

    assert!(along >= -error, "{hit:?} pulls");
    assert!(across.abs() <= friction * (along + error) + error, "{hit:?} has too much friction");
    // A held ball is a fixed obstacle, and takes nothing.
    if let Some([other, _]) = other.filter(|_| changes[1] != Vec2::ZERO) {
        let share = other.mass / (other.mass + ball[0].mass);
        let momentum = changes[0] * (Scalar::ONE - share) + changes[1] * share;
        assert!(momentum.length() <= error, "{hit:?} changes the momentum by {momentum}");
    }
    // Under rules 2 a hit may be one of several, and the energy is judged by the tick.
    if first_rules {
        let wanted = hit.speed() * (bounce + 1) + kick;
        assert!(
            (along - wanted).abs() <= error,
            "{hit:?} changes the speed by {along}, not {wanted}"
        );
    }
}

fn greatest_pull(world: &World) -> Scalar {
    world.solids().map(|(_, solid)| solid.push.length()).sum::<Scalar>()
        + world.settings().gravity.length()
}

/// Whether nothing in a world can do work on a ball but gravity.
pub fn is_passive(world: &World) -> bool {
    let does_no_work = |(_, solid): (_, crate::Solid)| {
        solid.velocity.is_none()
            && solid.role != Role::Field
            && [solid.kick, solid.belt] == [num!(0); 2]
    };
    world.solids().all(does_no_work) && world.balls().all(|(_, ball)| ball.growth.is_none())
}

/// Checks that the balls have gained no energy in a tick, but for rounding and for the square of
/// gravity, each once a meeting.
pub fn check_energy(before: &World, after: &World, meetings: usize) {
    let gravity = before.settings().gravity;
    let (mut gain, mut allowed) = (Rational::from(0), Rational::from(0));
    let product = |factors: &[Scalar]| {
        let exact =
            |it: &Scalar| Rational::from(it.to_bits()) / Rational::from(Scalar::ONE.to_bits());
        factors.iter().fold(Rational::from(1), |product, factor| product * exact(factor))
    };
    // The speed that has as much energy as its motion, roll and spin together.
    let speed = |ball: &Ball| {
        let turning = Vec2::new(ball.roll.length(), ball.spin * ball.radius).length();
        Vec2::new(ball.velocity.length(), turning * ball.inertia.sqrt()).length()
    };
    for ((_, old), (_, new)) in before.balls().zip(after.balls()) {
        let ([from, to], mass, moved) = ([&old, &new].map(speed), old.mass, new.at - old.at);
        gain = gain + product(&[mass, to - from, to + from, num!(0.5)])
            - product(&[mass, gravity.x, moved.x])
            - product(&[mass, gravity.y, moved.y]);
        let (pull, step) = (gravity.length(), STEP * 16);
        let pace = from.max(to) * old.inertia.max(num!(1)).sqrt();
        let each = product(&[pull, pull])
            + product(&[pace + pull + step, step])
            + product(&[pace, pace, num!(1e-6)]);
        allowed += each * product(&[mass, Scalar::from_int(meetings as i64 + 1)]);
    }
    assert!(gain <= allowed, "the energy rose by {gain}, more than {allowed}");
}
