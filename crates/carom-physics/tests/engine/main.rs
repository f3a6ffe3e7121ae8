//! The engine through its public API, one named case at a time.

mod contact;
mod drawing;
mod editing;
mod glue;
mod lasting;
mod numbers;
mod passing;
mod pulling;
mod queries;
mod resting;
mod snapshots;
mod spin;
mod tables;

use carom_physics::{BallId, Event, HoldCause, Rules, Scalar, Settings, Solid, Vec2, World, num};

fn falling(gravity: Scalar) -> World {
    World::with(Settings::default().gravity(Vec2::new(0, -gravity))).unwrap()
}

fn second(settings: Settings) -> World {
    World::with(settings.rules(Rules::Two)).unwrap()
}

/// Of motion, spin and height.
fn energy(world: &World) -> Scalar {
    let of_ball = |(_, ball): (BallId, carom_physics::Ball)| {
        let rim = ball.spin * ball.radius;
        let motion = (ball.velocity.dot(ball.velocity) + ball.inertia * rim * rim) / 2;
        ball.mass * (motion - world.settings().gravity.dot(ball.at))
    };
    world.balls().map(of_ball).sum()
}

/// Walls from each point to the next.
fn add_walls(world: &mut World, path: &[Vec2]) {
    for ends in path.windows(2) {
        world.add_solid(Solid::wall(ends[0], ends[1])).unwrap();
    }
}

fn run(world: &mut World, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| world.step().to_vec()).collect()
}

fn holds(events: &[Event]) -> Vec<HoldCause> {
    let cause = |event: &Event| match event {
        Event::Held { cause, .. } => Some(*cause),
        _ => None,
    };
    events.iter().filter_map(cause).collect()
}

#[track_caller]
fn assert_near(got: Vec2, wanted: Vec2) {
    assert!((got - wanted).length() < num!(1e-4), "{got} is not {wanted}");
}

#[track_caller]
fn assert_ball(world: &World, id: BallId, at: Vec2, velocity: Vec2) {
    let ball = world.ball(id).unwrap();
    assert_near(ball.at, at);
    assert_near(ball.velocity, velocity);
}
