//! Two players knock out bricks under `bevy_ggrs`'s sync test, which rolls back seven frames in every
//! frame and compares hashes. Bricks are despawned and balls spawned as it goes. It needs no window.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use bevy_carom::prelude::*;
use bevy_ggrs::{LocalInputs, LocalPlayers, RollbackFrameCount, prelude::*};

/// An input is the way that a paddle goes: -1, 0 or 1.
type Config = GgrsConfig<i8>;

const FRAMES: i32 = 600;

#[derive(Component, Clone, Copy)]
struct Paddle(usize);

#[derive(Component, Clone, Copy)]
struct Brick;

#[derive(Resource, Default)]
struct Mismatches(u32);

fn main() {
    let mut app = game();
    let (bricks, mismatches) = play(&mut app);
    let hash = app.world().resource::<Physics>().state_hash();
    println!("{FRAMES} frames, {mismatches} mismatches, {bricks} bricks left, hash {hash:016x}");
}

fn game() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, GgrsPlugin::<Config>::default()))
        // These six lines are all that Carom needs for rollback.
        .add_plugins(CaromPlugin::with_gravity(vec2!(0, -0.004)).in_schedule(GgrsSchedule))
        .rollback_resource_with_clone::<Physics>()
        .rollback_component_with_copy::<BallBody>()
        .rollback_component_with_clone::<SolidBody>()
        .rollback_component_with_copy::<BodyLink>()
        .checksum_resource::<Physics>(|physics| physics.state_hash())
        .rollback_component_with_copy::<Paddle>()
        .rollback_component_with_copy::<Brick>()
        .add_systems(Startup, lay_out)
        .add_systems(ReadInputs, waver)
        .add_systems(GgrsSchedule, (steer, serve).chain().before(CaromSystems::Step))
        .add_systems(GgrsSchedule, break_bricks.after(CaromSystems::Step))
        .init_resource::<Mismatches>()
        .add_observer(|_: On<SyncTestMismatch>, mut count: ResMut<Mismatches>| count.0 += 1)
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(17)));
    let session = SessionBuilder::<Config>::new().with_check_distance(7).start_synctest_session();
    app.insert_resource(Session::SyncTest(session.expect("two players is the default")));
    app
}

/// Gives the bricks that are left, and the frames that did not match.
fn play(app: &mut App) -> (usize, u32) {
    let is_over = |world: &World| {
        world.resource::<RollbackFrameCount>().0 >= FRAMES || world.resource::<Mismatches>().0 > 0
    };
    while !is_over(app.world()) {
        app.update();
    }
    let world = app.world_mut();
    (world.query::<&Brick>().iter(world).count(), world.resource::<Mismatches>().0)
}

fn lay_out(mut commands: Commands) {
    let corners = [(0, 0), (40, 0), (40, 30), (0, 30), (0, 0)].map(Vector::from);
    for ends in corners.windows(2) {
        commands.spawn((SolidBody(Solid::wall(ends[0], ends[1])), Rollback));
    }
    for n in 0..60 {
        let min = Vector::new(n % 20 * 2, 22 + n / 20);
        commands.spawn((SolidBody(Solid::rectangle(min, min + vec2!(2, 1))), Brick, Rollback));
    }
    for (player, x) in [8, 26].into_iter().enumerate() {
        let paddle = Solid::capsule((x, 3).into(), (x + 6, 3).into(), 1).moving(Vector::ZERO);
        commands.spawn((SolidBody(paddle), Paddle(player), Rollback));
    }
}

/// Stands in for two people at their keys.
fn waver(mut commands: Commands, players: Res<LocalPlayers>, frame: Res<RollbackFrameCount>) {
    let input = |&player: &usize| (player, (frame.0 / (17 + 6 * player as i32) % 3 - 1) as i8);
    commands.insert_resource(LocalInputs::<Config>(players.0.iter().map(input).collect()));
}

fn steer(inputs: Res<PlayerInputs<Config>>, mut paddles: Query<(&Paddle, &mut SolidBody)>) {
    for (paddle, mut solid) in &mut paddles {
        solid.velocity = Some(vec2!(0.2, 0) * i32::from(inputs[paddle.0].0));
    }
}

fn serve(mut commands: Commands, frame: Res<RollbackFrameCount>) {
    if frame.0 % 100 == 1 {
        let ball = Ball::new(vec2!(20, 10), num!(0.5)).velocity(vec2!(0.23, 0.5)).speed_limit(1);
        commands.spawn((BallBody(ball), Rollback));
    }
}

fn break_bricks(mut commands: Commands, mut hits: MessageReader<Hit>, bricks: Query<&Brick>) {
    for hit in hits.read().filter(|hit| bricks.contains(hit.other)) {
        commands.entity(hit.other).try_despawn();
    }
}

#[test]
fn every_frame_matches_after_a_rollback() {
    let (bricks, mismatches) = play(&mut game());
    assert!(mismatches == 0 && (1..50).contains(&bricks), "{mismatches} and {bricks}");
}

#[test]
fn a_push_that_is_not_rolled_back_is_caught() {
    let push = |mut calls: Local<i32>, mut balls: Query<&mut BallBody>| {
        *calls += 1;
        balls.iter_mut().for_each(|mut ball| ball.apply_impulse(vec2!(1e-6, 0) * *calls));
    };
    let mut app = game();
    app.add_systems(GgrsSchedule, push.after(break_bricks));
    assert_eq!(play(&mut app).1, 1);
}
