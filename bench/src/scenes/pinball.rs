//! A bot plays the gallery's pinball table with three balls.

use carom_physics::vec2;
use carom_scene::{Kind, Scene};

use super::tables::SETUP;
use crate::{
    dice::Dice,
    layout::{Point, distance},
    measure::{Rounds, seconds},
    report::{Row, Target},
    twins::{Disc, Twin, makers},
};

const TABLE: &str = include_str!("../../../crates/carom-corpus/scenes/games/pinball.toml");
const BALLS: usize = 3;
const TICKS_A_MINUTE: usize = 3600;
const PLUNGER: Point = [18.5, 9.2];
const FLIP: f64 = 22.0;
/// A ball is stuck if it stays within a radius of one spot for this many ticks.
const STUCK: usize = 600;

struct Bot {
    twin: Box<dyn Twin>,
    dice: Dice,
    /// Each flipper's solid, and the ticks since it was last raised.
    flippers: [(usize, usize); 2],
    /// Where each ball has lately been, and for how many ticks.
    haunts: [(Point, usize); BALLS],
    faults: usize,
    drains: usize,
}

impl Bot {
    fn tick(&mut self) {
        let balls: [Disc; BALLS] = std::array::from_fn(|index| self.twin.ball(index));
        for ((solid, since), side) in self.flippers.iter_mut().zip([-1.0, 1.0]) {
            let over = |Disc { at: [x, y], .. }: &Disc| {
                (1.5..6.0).contains(&(x * side)) && (4.0..9.5).contains(y)
            };
            *since += 1;
            if *since > 20 && balls.iter().any(over) && self.dice.word().is_multiple_of(2) {
                self.twin.set_turn(*solid, -side * FLIP);
                *since = 0;
            } else if *since == 10 {
                self.twin.set_turn(*solid, side * FLIP / 2.0);
            }
        }
        balls.into_iter().enumerate().for_each(|(index, ball)| self.tend(index, ball));
        self.twin.step();
    }

    /// Plunges a ball that has drained, is waiting in the lane, or is lost or stuck.
    fn tend(&mut self, index: usize, Disc { at: at @ [x, y], velocity, .. }: Disc) {
        let (haunt, ticks) = &mut self.haunts[index];
        let stays = (x - haunt[0]).powi(2) + (y - haunt[1]).powi(2) < 1.0;
        (*haunt, *ticks) = if stays { (*haunt, *ticks + 1) } else { (at, 0) };
        let drained = y < -3.0;
        let outside = !(-17.0..20.0).contains(&x) || y > 52.0 && distance(at, [1.5, 52.0]) > 18.5;
        let under = y < 5.0 - (17.0 - x.abs()) * 7.0 / 13.0 && x.abs() > 7.0;
        let faulty = !drained && (outside || under) || *ticks >= STUCK;
        let waiting = x > 17.0 && y < 9.5 && velocity[1] <= 0.0;
        if drained || faulty || waiting {
            let place = if waiting && !faulty { at } else { PLUNGER };
            self.twin.serve(index, place, [0.0, self.dice.between(1.8, 3.2)]);
            if self.twin.ball(index).at != at {
                self.faults += usize::from(faulty);
                self.drains += usize::from(drained);
            }
        }
    }
}

pub fn pinball(peers: bool) -> Vec<Row> {
    let mut run = Scene::parse(TABLE).unwrap().start().unwrap();
    let (_, ball) = run.world().balls().next().unwrap();
    for at in [vec2!(-3, 40), vec2!(6, 40)] {
        run.world_mut().add_ball(ball.at(at)).unwrap();
    }
    let place = |(_, id)| run.world().solids().position(|(other, _)| other == id).unwrap();
    let flippers: Vec<_> = run.solids(Kind::Flipper).map(place).collect();
    let mut bots: Vec<_> = (makers(peers).iter())
        .map(|maker| Bot {
            twin: (maker.build)(run.world(), SETUP),
            dice: Dice::new(12),
            flippers: [(flippers[0], 0), (flippers[1], 0)],
            haunts: [([0.0; 2], 0); BALLS],
            faults: 0,
            drains: 0,
        })
        .collect();
    // The hour is six rounds of ten minutes.
    let mut times = vec![Rounds::default(); bots.len()];
    for _ in 0..6 {
        for (bot, times) in bots.iter_mut().zip(&mut times) {
            let time = seconds(|| (0..10 * TICKS_A_MINUTE).for_each(|_| bot.tick()));
            times.0.push(time * 1e6 / (10 * TICKS_A_MINUTE) as f64);
        }
    }
    let names = || makers(peers).iter().map(|maker| maker.name);
    let count = |figure, of: fn(&Bot) -> usize| {
        Row::new("Pinball", figure, names().zip(bots.iter().map(|bot| of(bot) as f64)))
    };
    vec![
        Row::new("Pinball", "µs a tick", names().zip(times)).target(Target::Faster(5.0)),
        count("balls lost or stuck in an hour", |bot| bot.faults).target(Target::AtMost(0.0)),
        count("balls drained in an hour", |bot| bot.drains),
    ]
}
