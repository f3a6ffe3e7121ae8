//! Stepping one event at a time.

use carom_physics::{Ball, Body, Pivot, vec2};

use super::*;

/// Balls fall through a sensor and on pegs, and under rules 2 are stirred and come to rest.
fn crowd(rules: Rules) -> World {
    let mut world = World::with(Settings::default().rules(rules).gravity(vec2!(0, -0.05))).unwrap();
    add_walls(&mut world, &[vec2!(0, 900), vec2!(0, 0), vec2!(30, 0), vec2!(30, 900)]);
    world.add_solid(Solid::rectangle(vec2!(0, 14), vec2!(30, 15)).sensor()).unwrap();
    for n in 0..24 {
        let at = Vec2::new(3 + n % 8 * 3, 20 + n / 8 * 3);
        world.add_solid(Solid::peg(at - vec2!(0.3, 12), num!(0.2)).tag(n as u64 % 3 + 1)).unwrap();
        let ball = Ball::new(at, 1).velocity(Vec2::new(n % 5 - 2, 0) / 4);
        world.add_ball(ball.bounce(num!(0.6)).friction(num!(0.3))).unwrap();
    }
    if rules == Rules::Two {
        let arm = Solid::capsule(vec2!(15, 3), vec2!(17, 3), num!(0.5));
        world.add_solid(arm.pivot(Pivot::new(vec2!(15, 3)).turn(6).stops(0, 700))).unwrap();
    }
    world
}

fn answer(world: &mut World, event: &Event) {
    let Event::Hit(hit) = event else { return };
    match hit.other().tag() {
        1 => world.let_pass(),
        2 => world.remove(hit.other()).unwrap(),
        3 if world.tick() < 100 => world.apply_impulse(hit.ball(), vec2!(0.1, 0.1)).unwrap(),
        _ => {}
    }
}

#[test]
fn pulling_is_stepping_even_if_a_step_takes_over_part_of_the_way() {
    // A pile is slow under rules 1.
    for (rules, ticks) in [(Rules::One, 90), (Rules::Two, 300)] {
        let (mut stepped, mut pulled, mut count) = (crowd(rules), crowd(rules), 0);
        for tick in 0..ticks {
            let (mut wanted, mut got) = (Vec::new(), Vec::new());
            let hear = |heard: &mut Vec<_>, world: &mut World, event: &Event| {
                heard.push((*event, world.time_in_tick(), world.state_hash()));
                answer(world, event);
            };
            stepped.step_with(|world, event| hear(&mut wanted, world, event));
            while let Some(event) = pulled.next_event() {
                assert!(pulled.is_mid_tick());
                hear(&mut got, &mut pulled, &event);
                if tick % 3 == 0 {
                    pulled.step_with(|world, event| hear(&mut got, world, event));
                    break;
                } else if tick % 3 == 1 {
                    pulled = pulled.clone();
                }
            }
            assert_eq!(got, wanted, "tick {tick}");
            assert_eq!(pulled.snapshot(), stepped.snapshot(), "tick {tick}");
            count += got.len();
        }
        assert!(count > 100, "{count} events");
    }
}

#[test]
fn a_tick_in_which_all_sleep_still_counts() {
    let mut world = second(Settings::default());
    let ball = world.add_ball(Ball::new(Vec2::ZERO, 1)).unwrap();
    run(&mut world, 100);
    assert!(world.ball(ball).unwrap().asleep);
    assert_eq!((world.next_event(), world.tick(), world.is_mid_tick()), (None, 101, false));
}

#[test]
fn a_hit_cannot_be_taken_back_once_the_next_event_is_asked_for() {
    let mut world = World::new();
    let peg = world.add_solid(Solid::peg(vec2!(5, 0), 1)).unwrap();
    let ball = world.add_ball(Ball::new(Vec2::ZERO, 1).velocity(vec2!(4, 0))).unwrap();
    let Some(Event::Hit(hit)) = world.next_event() else { panic!("a hit") };
    assert_eq!((hit.other(), world.next_event()), (Body::Solid(peg), None));
    world.let_pass();
    assert_ball(&world, ball, vec2!(2, 0), vec2!(-4, 0));
}
