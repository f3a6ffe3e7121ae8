//! Rules 2: balls that rest, sleep, are pushed and grow.

use carom_physics::{Ball, Error, Shape, vec2};

use super::*;

fn lossy(at: Vec2) -> Ball {
    Ball::new(at, 1).bounce(num!(0.1)).friction(num!(0.3))
}

fn jar(settings: Settings, width: i32) -> World {
    let mut world = second(settings.gravity(vec2!(0, -0.01)));
    add_walls(
        &mut world,
        &[vec2!(0, 400), vec2!(0, 0), Vec2::new(width, 0), Vec2::new(width, 400)],
    );
    world
}

/// Loose rows, each ball a little out of line.
fn pour(world: &mut World, columns: i64, count: i64) {
    for n in 0..count {
        let cell = Vec2::new(Scalar::from_int(n % columns), Scalar::from_int(n / columns));
        let at = cell * num!(2.3) + Vec2::new(Scalar::ratio(n * 7 % 11, 60) + num!(1.1), num!(1.2));
        world.add_ball(lossy(at)).unwrap();
    }
}

fn sleeping_pile() -> World {
    let mut world = jar(Settings::default(), 15);
    pour(&mut world, 6, 36);
    run(&mut world, 500);
    assert_eq!(awake(&world), 0);
    world
}

fn awake(world: &World) -> usize {
    world.balls().filter(|(_, ball)| !ball.asleep).count()
}

fn lowest(world: &World) -> (BallId, Ball) {
    world.balls().min_by_key(|(_, ball)| ball.at.y).unwrap()
}

#[test]
fn a_ball_resting_on_another_has_no_velocity_and_each_contact_bears_its_load() {
    let mut world = jar(Settings::default().sleep(false), 10);
    let lower = world.add_ball(lossy(vec2!(5, 1.5))).unwrap();
    let upper = world.add_ball(lossy(vec2!(5, 4)).mass(3)).unwrap();
    run(&mut world, 200);
    let before = world.ball(upper).unwrap();
    assert!(run(&mut world, 50).is_empty());
    assert_eq!((world.ball(upper).unwrap(), before.velocity), (before, Vec2::ZERO));
    let [above, below] = world.contacts(lower).unwrap()[..] else { panic!("two contacts") };
    assert_eq!(
        (above.other(), above.normal(), below.normal()),
        (upper.into(), vec2!(0, -1), vec2!(0, 1))
    );
    assert_near(Vec2::new(above.impulse(), below.impulse()), vec2!(0.03, 0.04));
}

#[test]
fn a_game_hears_once_that_a_contact_begins_and_once_that_it_ends() {
    let mut world = second(Settings::default().gravity(vec2!(0, -0.01)));
    let shelf = world.add_solid(Solid::rectangle(vec2!(0, -1), vec2!(10, 0))).unwrap();
    let id = world.add_ball(lossy(vec2!(1, 1)).velocity(vec2!(0.3, 0))).unwrap();
    let events = run(&mut world, 100);
    let [Event::Touch { ball, other, .. }, Event::Part { other: left, .. }] = events[..] else {
        panic!("{events:?}")
    };
    assert_eq!((ball, other, left), (id, shelf.into(), shelf.into()));
}

#[test]
fn a_hit_gives_its_impulse() {
    let mut world = second(Settings::default());
    add_walls(&mut world, &[vec2!(5, -5), vec2!(5, 5)]);
    world
        .add_ball(Ball::new(Vec2::ZERO, 1).velocity(vec2!(8, 0)).mass(3).bounce(num!(0.5)))
        .unwrap();
    let [Event::Hit(hit)] = world.step() else { panic!("one hit") };
    assert_eq!(hit.impulse(), num!(36));
}

#[test]
fn a_pile_never_gains_energy_and_sends_no_storm_of_events() {
    let mut world = jar(Settings::default(), 12);
    pour(&mut world, 5, 200);
    let (mut last, mut events) = (energy(&world), 0);
    for tick in 0..900 {
        events += world.step().len();
        // That is a ten-thousandth of what one ball loses in falling by its radius.
        assert!(energy(&world) <= last + num!(1e-6), "it rose in tick {tick}");
        last = energy(&world);
    }
    assert_eq!(awake(&world), 0);
    assert!(events < 200 * 20, "{events} events");
}

#[test]
fn a_sleeping_ball_keeps_every_bit() {
    let mut world = sleeping_pile();
    let before: Vec<_> = world.balls().collect();
    assert!(run(&mut world, 100).is_empty());
    assert_eq!(world.balls().collect::<Vec<_>>(), before);
}

#[test]
fn a_pile_wakes_when_it_is_hit_edited_or_loses_its_support() {
    let pile = sleeping_pile();
    let floor = |world: &World| world.solids().nth(1).unwrap().0;
    let inner = pile.balls().nth(14).unwrap().0;
    let causes: [&dyn Fn(&mut World); 6] = [
        &|world| _ = world.add_ball(lossy(vec2!(7, 30)).velocity(vec2!(0, -500))).unwrap(),
        &|world| world.remove(lowest(world).0).unwrap(),
        &|world| world.remove(floor(world)).unwrap(),
        &|world| world.set_velocity(inner, vec2!(0.1, 0)).unwrap(),
        &|world| world.set_gravity(vec2!(0.01, 0)).unwrap(),
        &|world| {
            let all = Solid::rectangle(vec2!(0, 0), vec2!(15, 30));
            world.add_solid(all.field(vec2!(0, 0.02))).unwrap();
        },
    ];
    for (number, cause) in causes.into_iter().enumerate() {
        let mut world = pile.clone();
        cause(&mut world);
        let events = run(&mut world, 3);
        let woken = events.iter().filter(|event| matches!(event, Event::Wake { .. })).count();
        assert!(woken >= 30 && awake(&world) >= woken, "cause {number} woke {woken}");
    }
}

#[test]
fn a_ball_fired_into_a_pile_is_an_exact_hit() {
    let mut world = sleeping_pile();
    let (from, to) = (vec2!(7, 30), vec2!(7, -970));
    let cast = world.sweep_disc(from, to, 1, u32::MAX).unwrap().unwrap();
    world.add_ball(lossy(from).velocity(to - from)).unwrap();
    let Event::Hit(hit) = world.step()[0] else { panic!("a hit comes first") };
    assert!((hit.time() - cast.fraction()).abs() <= num!(2e-6));
    assert!([hit.ball().into(), hit.other()].contains(&cast.body()));
}

#[test]
fn a_column_forty_deep_bears_a_thousand_times_its_balls() {
    let mut world = jar(Settings::default(), 2);
    for n in 0..40 {
        world
            .add_ball(lossy(Vec2::new(1, 1 + 2 * n)).mass(if n == 39 { 1000 } else { 1 }))
            .unwrap();
    }
    run(&mut world, 600);
    assert_eq!(awake(&world), 0);
    let top = world.balls().last().unwrap().1.at.y;
    assert!((num!(79)..num!(79.7)).contains(&top), "{top}");
}

#[test]
fn a_lift_carries_balls_that_touch_exactly_and_is_never_held() {
    for speed in [num!(0.01), num!(0.2), num!(3)] {
        let mut world = jar(Settings::default(), 8);
        let lift = Solid::rectangle(vec2!(0, 1), vec2!(8, 2)).moving(Vec2::new(0, speed));
        world.add_solid(lift).unwrap();
        for n in 0..24 {
            world.add_ball(lossy(Vec2::new(1 + n % 4 * 2, 3 + n / 4 * 2))).unwrap();
        }
        assert_eq!(holds(&run(&mut world, 100)), [], "at {speed}");
        assert!((lowest(&world).1.at.y - speed * 100 - 3).abs() < num!(0.1));
    }
}

#[test]
fn a_paddle_ploughs_through_a_pile_without_being_held() {
    let mut world = jar(Settings::default(), 60);
    pour(&mut world, 16, 80);
    run(&mut world, 200);
    world.add_solid(Solid::peg(vec2!(20, 18), 2).moving(vec2!(0.02, -0.1))).unwrap();
    assert_eq!(holds(&run(&mut world, 120)), []);
}

#[test]
fn a_mover_is_held_by_a_row_that_it_crushes_and_leaves_it_at_rest() {
    let mut world = jar(Settings::default(), 20);
    (0..3)
        .for_each(|n| _ = world.add_ball(lossy(Vec2::new(num!(1.5) + num!(2.5) * n, 1))).unwrap());
    let paddle = Solid::rectangle(vec2!(9, 0), vec2!(10, 9)).moving(vec2!(-0.1, 0));
    let paddle = world.add_solid(paddle).unwrap();
    assert_eq!(holds(&run(&mut world, 28)), []);
    assert!(holds(&run(&mut world, 50)).iter().filter(|it| **it == HoldCause::Crush).count() >= 45);
    let Shape::Rectangle { min, .. } = world.solid(paddle).unwrap().shape else { unreachable!() };
    assert!((num!(5.999)..num!(6.05)).contains(&min.x), "{min}");
    world.set_velocity(paddle, vec2!(0.1, 0)).unwrap();
    run(&mut world, 60);
    assert!(world.balls().all(|(_, ball)| ball.at.x < num!(5.5)));
}

#[test]
fn no_ball_sticks_on_a_plinko_board() {
    let mut world = second(Settings::default().gravity(vec2!(0, -0.003)).balls_collide(false));
    for n in 0..21 * 10 {
        let at = Vec2::new(num!(2) * (n % 21) + n / 21 % 2, num!(-1.8) * (n / 21));
        world.add_solid(Solid::peg(at, num!(0.25))).unwrap();
    }
    for n in 0..200 {
        let ball = Ball::new(Vec2::new(Scalar::ratio(n, 13) + num!(12.01), 2), num!(0.5));
        world.add_ball(ball.bounce(num!(0.4)).friction(num!(0.2))).unwrap();
    }
    run(&mut world, 1500);
    assert!(world.balls().all(|(_, ball)| ball.at.y < num!(-20)));
}

#[test]
fn a_ball_squeezed_into_a_pile_makes_its_own_room_even_from_inside_another() {
    let mut world = sleeping_pile();
    let inside = world.balls().nth(8).unwrap().1.at + vec2!(0.2, 0.1);
    let id = world.squeeze_in(lossy(inside).radius(3).mass(9), num!(0.05)).unwrap();
    run(&mut world, 700);
    let ball = world.ball(id).unwrap();
    assert_eq!((ball.radius, ball.growth, awake(&world)), (num!(3), None, 0));
    let wall = world.add_solid(Solid::rectangle(vec2!(20, 0), vec2!(30, 9))).unwrap();
    assert_eq!(world.squeeze_in(lossy(vec2!(25, 5)), 1), Err(Error::Overlap(wall.into())));
}

#[test]
fn a_ball_grows_to_fill_a_gap_and_waits_where_there_is_no_more_room() {
    for (to, waits) in [(2, false), (3, true)] {
        let mut world = jar(Settings::default(), 4);
        let id = world.add_ball(lossy(vec2!(1.2, 1)).grow(to, num!(0.02))).unwrap();
        run(&mut world, 300);
        let ball = world.ball(id).unwrap();
        assert!((ball.radius - 2).abs() < num!(1e-6), "{ball:?}");
        assert!(!waits || ball.growth.is_some());
        assert!(ball.at.y < num!(2.1), "{ball:?}");
    }
}

#[test]
fn rules_1_refuses_what_only_rules_2_has() {
    let (mut world, ball) = (World::new(), Ball::new(Vec2::ZERO, 1));
    assert_eq!(world.add_ball(ball.spin(1)), Err(Error::NeedsRulesTwo("spin")));
    assert_eq!(world.squeeze_in(ball, 1), Err(Error::NeedsRulesTwo("growth")));
    assert_eq!(world.add_solid(Solid::ring(Vec2::ZERO, 5)), Err(Error::NeedsRulesTwo("an arc")));
    assert_eq!(
        world.add_solid(Solid::peg(Vec2::ZERO, 5).kick(1)),
        Err(Error::NeedsRulesTwo("a kick"))
    );
    assert!(World::with(Settings::default().sleep(false)).is_err());
}
