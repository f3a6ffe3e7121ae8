//! Saved worlds. The sample and its hashes are fixed for good: a change here breaks stored ghosts.

use carom_physics::{Ball, Error, vec2};

use super::*;

const SAMPLE: &[u8] = include_bytes!("sample-v1.snapshot");

/// Uses every shape, role and material, and has a vacant place and a ball inside a sensor.
fn sample_world() -> (World, BallId) {
    let mut world = falling(num!(0.01));
    add_walls(
        &mut world,
        &[vec2!(0, 0), vec2!(9, -2), vec2!(20, 0), vec2!(20, 20), vec2!(0, 20), vec2!(0, 0)],
    );
    let solids = [
        Solid::peg(vec2!(5, 5), 1).bounce(num!(0.8)),
        Solid::polygon([vec2!(12, 3), vec2!(16, 4), vec2!(13, 6)]).friction(num!(0.3)),
        Solid::rectangle(vec2!(1, 1), vec2!(3, 2)).moving(vec2!(0.02, 0.01)),
        Solid::wall(vec2!(2, 9), vec2!(9, 8)).one_way(),
        Solid::rectangle(vec2!(0, 8), vec2!(10, 20)).sensor().tag(3),
    ];
    solids.into_iter().for_each(|solid| _ = world.add_solid(solid).unwrap());
    let add = |i: i32| {
        let ball =
            Ball::new(Vec2::new(2 + 2 * i, 15), num!(0.7)).velocity(Vec2::new(i - 4, i % 3) / 5);
        let ball = ball.mass(1 + i).bounce(Scalar::from(8 - i) / 8).drag(Scalar::from(i % 2) / 100);
        world.add_ball(ball.speed_limit(2).tag(i as u64)).unwrap()
    };
    let balls: Vec<_> = (0..9).map(add).collect();
    world.remove(balls[4]).unwrap();
    run(&mut world, 20);
    (world, balls[7])
}

#[test]
fn the_committed_sample_restores_and_runs_to_its_pinned_hash() {
    let mut world = World::restore(SAMPLE).unwrap();
    assert_eq!(world.state_hash(), 11246813884355621158);
    run(&mut world, 1_000);
    assert_eq!(world.state_hash(), 17710827293733505743);
}

#[test]
fn a_restored_world_keeps_the_handles_and_hands_out_the_same_next_one() {
    let (mut world, ball) = sample_world();
    let mut restored = World::restore(SAMPLE).unwrap();
    assert_eq!(restored.ball(ball), world.ball(ball));
    let outside = Ball::new(vec2!(50, 50), 1);
    assert_eq!(restored.add_ball(outside), world.add_ball(outside));
    assert_eq!(run(&mut restored, 50), run(&mut world, 50));
}

#[test]
fn a_clone_does_not_share_changes() {
    let (world, _) = sample_world();
    let (before, mut clone) = (world.snapshot(), world.clone());
    clone.remove(world.solids().next().unwrap().0).unwrap();
    clone.step();
    assert_eq!(world.snapshot(), before);
}

#[test]
fn one_bit_of_difference_changes_the_hash() {
    let (mut world, id) = sample_world();
    let (before, ball) = (world.state_hash(), world.ball(id).unwrap());
    world.set_ball(id, ball).unwrap();
    assert_eq!(world.state_hash(), before);
    world.set_ball(id, ball.at(ball.at + Vec2::new(Scalar::from_bits(1), 0))).unwrap();
    assert_ne!(world.state_hash(), before);
}

#[test]
fn a_cut_changed_or_newer_snapshot_is_refused() {
    for at in 0..SAMPLE.len() {
        assert_eq!(World::restore(&SAMPLE[..at]).unwrap_err(), Error::DamagedSnapshot);
        let mut changed = SAMPLE.to_vec();
        changed[at] ^= 2;
        match World::restore(&changed).unwrap_err() {
            Error::NewerSnapshot(_) => assert!((8..12).contains(&at)),
            error => assert_eq!(error, Error::DamagedSnapshot),
        }
    }
}

fn bouncing_world() -> (World, BallId) {
    let mut world = World::new();
    add_walls(&mut world, &[vec2!(10, 0), vec2!(10, 10)]);
    let ball = world.add_ball(Ball::new(vec2!(5, 5), 1).velocity(vec2!(6, 0))).unwrap();
    (world, ball)
}

#[test]
fn a_clone_taken_at_a_hit_steps_through_the_rest_of_that_tick() {
    let ((mut world, ball), mut clones) = (bouncing_world(), Vec::new());
    world.step_with(|world, _| clones.extend([world.clone(), world.clone()]));
    clones[1].let_pass();
    clones.iter_mut().for_each(|clone| _ = clone.step());
    assert_eq!(clones[0].snapshot(), world.snapshot());
    assert_ball(&clones[1], ball, vec2!(11, 5), vec2!(6, 0));
}

#[test]
fn a_world_put_in_place_by_an_answer_is_left_as_it_is() {
    let ((mut world, ball), (start, _)) = (bouncing_world(), bouncing_world());
    world.step_with(|world, _| *world = start.clone());
    assert_eq!(world.snapshot(), start.snapshot());
    world.step();
    assert_ball(&world, ball, vec2!(7, 5), vec2!(-6, 0));
}

/// One of everything that version 2 added, in mid-flow.
fn second_sample_world() -> World {
    use carom_physics::{Cloth, Pivot};
    let settings =
        Settings::default().gravity(vec2!(0, -0.01)).cloth(Cloth::new(num!(1e-4), num!(1e-5)));
    let mut world = second(settings);
    let solids = [
        Solid::arc(Vec2::ZERO, 12, 170, 10).friction(num!(0.3)),
        Solid::capsule(vec2!(20, 0), vec2!(40, 0), 1).belt(num!(0.1)).friction(1),
        Solid::wall(vec2!(50, 0), vec2!(60, 0)),
        Solid::peg(vec2!(-6, 5), 1).kick(num!(0.2)),
        Solid::flipper(vec2!(3, 4), vec2!(8, 4), 1, num!(0.5))
            .pivot(Pivot::new(vec2!(3, 4)).turn(1).stops(0, 80)),
        Solid::rectangle(vec2!(-12, -4), vec2!(12, 0)).field(vec2!(0.001, 0)),
    ];
    solids.into_iter().for_each(|solid| _ = world.add_solid(solid).unwrap());
    let ball = |at| Ball::new(at, 1).bounce(num!(0.2)).inertia(num!(0.4));
    for at in
        [vec2!(0, -10), vec2!(0.5, -7), vec2!(-6.2, 9), vec2!(6, 7), vec2!(22, 2), vec2!(55, 1)]
    {
        world.add_ball(ball(at)).unwrap();
    }
    world.add_ball(ball(vec2!(-3, -5)).spin(1).grow(2, num!(0.01))).unwrap();
    run(&mut world, 60);
    world
}

#[test]
fn a_world_under_rules_2_goes_on_from_its_snapshot() {
    let mut world = second_sample_world();
    let mut restored = World::restore(&world.snapshot()).unwrap();
    assert_eq!(run(&mut restored, 200), run(&mut world, 200));
    assert_eq!(restored.snapshot(), world.snapshot());
}

#[test]
fn the_committed_sample_of_version_2_opens_whole() {
    let sample = include_bytes!("sample-v2.snapshot");
    let (world, made) = (World::restore(sample).unwrap(), second_sample_world());
    assert_eq!(world.snapshot(), sample);
    assert_eq!(world.settings(), made.settings());
    assert!(world.solids().eq(made.solids()));
    let (id, _) = world.balls().find(|(_, ball)| ball.asleep).unwrap();
    assert_eq!(world.contacts(id).unwrap().len(), 1);
}

#[test]
fn a_new_field_counts_only_when_it_is_not_at_its_default() {
    let version = |world: &World| world.snapshot()[8];
    assert_eq!((version(&sample_world().0), version(&second(Settings::default()))), (1, 2));

    let plain = Ball::new(Vec2::ZERO, 1);
    let hash = |settings, ball: Ball| {
        let mut world = World::with(settings).unwrap();
        world.add_ball(ball).unwrap();
        world.state_hash()
    };
    let (one, two) = (Settings::default(), Settings::default().rules(Rules::Two));
    assert_eq!(hash(one, plain), hash(one.sleep(true), plain.spin(0).inertia(num!(0.5))));
    let novel = [
        plain.spin(1),
        plain.angle(1),
        plain.inertia(1),
        plain.roll(vec2!(1, 0)),
        plain.grow(2, 1),
    ];
    let mut hashes = Vec::from(novel.map(|ball| hash(two, ball)));
    hashes.extend([one, two, two.sleep(false)].map(|settings| hash(settings, plain)));
    hashes.sort_unstable();
    hashes.dedup();
    assert_eq!(hashes.len(), 8);
}
