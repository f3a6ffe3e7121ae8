//! Operators, seconds, impulses and the bits of handles.

use carom_physics::{Ball, BallId, Body, Error, SolidId, TickRate, vec2};

use super::*;

#[test]
fn what_the_release_could_infer_is_still_inferred() {
    let x = num!(1.5);
    let scaled = |k| (x * k).round();
    let stretched = |k| (Vec2::X * k).length();
    assert_eq!((scaled(4), stretched(x)), (6, x));
    assert!(x * 4 == 6.into() && x < 2.into() && x > Default::default());
    assert_eq!(x * 2, [x, x].into_iter().sum());
    assert_eq!(Vec2::ZERO, Default::default());
    let mut count = 2;
    count = count * 3 + 1;
    assert_eq!([0; 8][count], 0);
}

#[test]
fn an_integer_may_be_on_the_left() {
    let x = num!(0.5);
    assert_eq!([3 + x, 3 - x, 3 * x, 3 / x], [num!(3.5), num!(2.5), num!(1.5), num!(6)]);
    assert_eq!((2 * vec2!(1.5, -2)).length(), num!(5));
}

#[test]
fn vectors_have_what_glam_users_reach_for() {
    let mut vector: Vec2 = [3, 4].into();
    assert_eq!((vector.length_squared(), vector.distance(vec2!(3, 2))), (num!(25), num!(2)));
    assert_eq!(vector.lerp((num!(7), 0).into(), num!(0.25)), Vec2::from_ints(4, 3));
    vector *= 3;
    vector /= num!(1.5);
    assert_eq!([vector, Vec2::X, Vec2::Y].into_iter().sum::<Vec2>(), vec2!(7, 9));
    assert_eq!(Vec2::try_from([0.25f32, -2.0]), Ok(vec2!(0.25, -2)));
    assert!(Vec2::try_from([0.0, f64::NAN]).is_err());
    assert_eq!(num!(0.1).lerp(num!(0.7), 1), num!(0.7));
    assert_eq!([Scalar::PI, -Scalar::TAU].map(Scalar::to_degrees), [num!(180), num!(-360)]);
    assert_eq!(format!("{:.9}", Scalar::ONE.to_degrees()), "57.295779513");
}

#[test]
fn drag_by_the_second_takes_that_share_in_a_second() {
    for (ticks, share, left) in [(60, num!(0.75), 2), (1, num!(0.5), 4), (144, num!(0), 8)] {
        let (rate, mut world) = (TickRate::new(ticks), World::new());
        let ball = Ball::new(Vec2::ZERO, 1).velocity(vec2!(8, 0)).drag(rate.drag(share));
        let ball = world.add_ball(ball).unwrap();
        run(&mut world, rate.ticks(1) as u32);
        assert_near(world.ball(ball).unwrap().velocity, Vec2::new(left, 0));
    }
    let rate = TickRate::new(60);
    assert_eq!(
        (rate.drag(1), rate.per_tick(90), rate.seconds(15)),
        (num!(1), num!(1.5), num!(0.25))
    );
    assert_eq!([num!(-1), num!(0.51)].map(|seconds| rate.ticks(seconds)), [0, 31]);
}

#[test]
fn an_impulse_goes_by_mass_and_off_centre_it_spins() {
    let mut world = second(Settings::default());
    let id = world.add_ball(Ball::new(vec2!(10, 0), 2).mass(4).velocity(vec2!(1, 0))).unwrap();
    world.apply_impulse(id, vec2!(0, 2)).unwrap();
    assert_eq!(world.ball(id).unwrap().velocity, vec2!(1, 0.5));
    world.apply_impulse_at(id, vec2!(0, 4), vec2!(12, 0)).unwrap();
    let ball = world.ball(id).unwrap();
    assert_eq!((ball.velocity, ball.spin), (vec2!(1, 1.5), num!(1)));
}

#[test]
fn an_impulse_that_is_too_hard_changes_nothing() {
    let mut world = second(Settings::default());
    let id = world.add_ball(Ball::new(Vec2::ZERO, 0).mass(num!(1e-9))).unwrap();
    let (hash, most) = (world.state_hash(), Vec2::new(Scalar::MAX, Scalar::MIN));
    for refusal in [
        world.apply_impulse(id, most),
        world.apply_impulse(id, vec2!(5e-6, 0)),
        world.apply_impulse_at(id, vec2!(0, 1e-6), most),
        world.apply_impulse_at(id, vec2!(0, 1e-6), vec2!(30_000, 0)),
    ] {
        assert!(matches!(refusal, Err(Error::OutOfRange { .. })), "{refusal:?}");
    }
    assert_eq!(world.state_hash(), hash);
}

#[test]
fn a_handle_in_bits_is_good_for_a_restored_world() {
    let mut world = World::new();
    let old = world.add_ball(Ball::new(Vec2::ZERO, 1).tag(7)).unwrap();
    world.remove(old).unwrap();
    let ball = world.add_ball(Ball::new(Vec2::ZERO, 1).tag(7)).unwrap();
    let peg = |x| Solid::peg(Vec2::new(x, 0), 1).tag(u64::MAX);
    let solids = [peg(5), peg(8), peg(11).moving(Vec2::Y)].map(|it| world.add_solid(it).unwrap());
    assert_eq!(ball.to_bits(), 0x7_0000_0001_0000_0000);
    assert_eq!(solids.map(|id| id.to_bits() ^ u128::MAX << 64), [1, 5, 2]);

    let copy = World::restore(&world.snapshot()).unwrap();
    assert_eq!(copy.ball(BallId::from_bits(ball.to_bits()).unwrap()), world.ball(ball));
    for id in solids {
        assert_eq!(copy.solid(SolidId::from_bits(id.to_bits()).unwrap()), world.solid(id));
    }
    assert!(!copy.contains(Body::from_bits(old.to_bits()).unwrap()));
    assert!(!copy.contains(Body::from_bits(u128::MAX - 1).unwrap()));
    assert_eq!((SolidId::from_bits(ball.to_bits()), Body::from_bits(3)), (None, None));
}
