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
