//! A pinball table: three balls, lanes that raise the score, and targets that start a multiball.

use carom_physics::{Ball, BallId, Body, SolidId, World};
use carom_scene::{Kind, Run};
use eframe::egui::{Key, PointerButton, Rect, Ui};

use super::{Game, Hands, hands::Source, scalar, vector};
use crate::{
    gallery::stage::Stage,
    scene::{Happening, Note, point},
    shell::{Tone, Wave},
};

mod art;

/// In degrees a tick.
const RISE: f64 = 22.0;
const FALL: f64 = 11.0;
/// Even the briefest tap makes a whole stroke.
const STROKE_TICKS: u8 = 4;
/// The plunger's weakest and strongest launch, and the ticks that it takes to pull.
const LAUNCH: [f64; 2] = [1.55, 3.1];
const PULL_TICKS: f64 = 45.0;
/// A ball that drains this soon after its launch is given back.
const GRACE_TICKS: u64 = 360;
const LANE_EDGE: f64 = 17.0;
const DRAIN: f64 = -4.0;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Bumper,
    Slingshot,
    Target(usize),
    Lane(usize),
    Orbit,
}

pub struct Pinball {
    /// A ball as it waits on the plunger.
    fresh: Ball,
    flippers: [Flipper; 2],
    /// Each part that scores, and the tick at which it last did.
    parts: Vec<(SolidId, Part, Option<u64>)>,
    pulling: bool,
    /// How far back the plunger is, from 0 to 1.
    pull: f64,
    score: u64,
    multiplier: u64,
    /// Counting the one in play.
    balls_left: u8,
    /// Balls that the table will launch by itself.
    extra_balls: u8,
    grace: Grace,
    lanes: [bool; 3],
    targets: [bool; 3],
}

struct Flipper {
    id: SolidId,
    /// The sign of its upward turn.
    up: f64,
    pressed: bool,
    /// The ticks for which it must stay raised, while it is.
    raised: Option<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum Grace {
    Unused,
    Until(u64),
}

impl Pinball {
    pub fn new(start: &Run) -> Self {
        let ids = |kind| start.solids(kind).map(|(_, id)| id);
        let (targets, lanes) = ([0, 1, 2].map(Part::Target), [0, 1, 2].map(Part::Lane));
        let parts = (ids(Kind::Peg).zip([Part::Bumper; 3]))
            .chain(ids(Kind::Capsule).zip([Part::Slingshot; 2].into_iter().chain(targets)))
            .chain(ids(Kind::Box).zip(lanes.into_iter().chain([Part::Orbit])));
        let flipper = |(index, up)| {
            let id = ids(Kind::Flipper).nth(index).expect("the table has two flippers");
            Flipper { id, up, pressed: false, raised: None }
        };
        let (_, ball) = start.world().balls().next().expect("the table has a ball");
        Self {
            fresh: ball.velocity(vector([0.0; 2])),
            flippers: [(0, 1.0), (1, -1.0)].map(flipper),
            parts: parts.map(|(id, part)| (id, part, None)).collect(),
            pulling: false,
            pull: 0.0,
            score: 0,
            multiplier: 1,
            balls_left: 3,
            extra_balls: 0,
            grace: Grace::Unused,
            lanes: [false; 3],
            targets: [false; 3],
        }
    }

    fn waiting(&self, world: &World) -> Option<BallId> {
        let waits = |[x, y]: [f64; 2]| x > LANE_EDGE && y < self.fresh.at.y.to_f64() + 0.3;
        world.balls().find(|(_, ball)| waits(point(ball.at))).map(|(id, _)| id)
    }

    fn flip(&mut self, world: &mut World, tones: &mut Vec<Tone>) {
        for flipper in &mut self.flippers {
            let turn = match flipper.raised {
                None if flipper.pressed && self.balls_left > 0 => RISE,
                Some(0) if !flipper.pressed => -FALL,
                ticks => {
                    flipper.raised = ticks.map(|ticks| ticks.saturating_sub(1));
                    continue;
                }
            };
            flipper.raised = (turn > 0.0).then_some(STROKE_TICKS);
            let _ = world.set_turn(flipper.id, scalar(turn * flipper.up));
            if turn > 0.0 {
                // As on real tables, a flipper also shifts the lit lanes.
                self.lanes.rotate_left(if flipper.up > 0.0 { 1 } else { 2 });
                tones.push(Tone::new(Wave::Noise, 500.0, 0.05).gain(0.5));
            }
        }
    }

    fn plunge(&mut self, world: &mut World, tones: &mut Vec<Tone>) {
        if self.extra_balls > 0 && world.tick().is_multiple_of(30) {
            let launched = world.add_ball(self.fresh.velocity(vector([0.0, LAUNCH[1]])));
            self.extra_balls -= u8::from(launched.is_ok());
        }
        if self.pulling {
            self.pull = (self.pull + 1.0 / PULL_TICKS).min(1.0);
            return;
        }
        let pull = std::mem::take(&mut self.pull);
        let Some(ball) = self.waiting(world).filter(|_| pull > 0.0) else { return };
        let _ = world.set_velocity(ball, vector([0.0, LAUNCH[0] + pull * (LAUNCH[1] - LAUNCH[0])]));
        if self.grace == Grace::Unused {
            self.grace = Grace::Until(world.tick() + GRACE_TICKS);
        }
        tones.push(Tone::new(Wave::Reed, 110.0, 0.2).slide_to(330.0).gain(0.5));
    }

    fn drain(&mut self, world: &mut World, tones: &mut Vec<Tone>) {
        let Some((id, _)) = world.balls().find(|(_, ball)| ball.at.y < scalar(DRAIN)) else {
            return;
        };
        let _ = world.remove(id);
        if world.balls().next().is_some() || self.extra_balls > 0 {
            return;
        }
        if self.is_protected(world.tick()) {
            (self.extra_balls, self.grace) = (1, Grace::Until(0));
            return;
        }
        (self.balls_left, self.multiplier, self.grace) = (self.balls_left - 1, 1, Grace::Unused);
        tones.push(Tone::new(Wave::Reed, 220.0, 0.6).slide_to(70.0).gain(0.5));
        if self.balls_left > 0 {
            let _ = world.add_ball(self.fresh);
        }
    }

    fn is_protected(&self, tick: u64) -> bool {
        matches!(self.grace, Grace::Until(end) if tick < end)
    }

    fn score(&mut self, note: &Note, tones: &mut Vec<Tone>) {
        let is_struck = matches!(note.happening, Happening::Hit { .. } | Happening::Enter);
        let struck = self.parts.iter_mut().find(|(id, ..)| note.other == Some(Body::Solid(*id)));
        let Some((_, part, last)) = struck.filter(|_| is_struck) else { return };
        *last = Some(note.time as u64);
        let (mut points, pitch) = match *part {
            Part::Bumper => (100, 5 + (self.score / 100 % 3) as u8),
            Part::Slingshot => (10, 2),
            Part::Orbit => (1000, 12),
            Part::Lane(index) => {
                self.lanes[index] = true;
                (250, 10)
            }
            Part::Target(index) => {
                self.targets[index] = true;
                (500, 8)
            }
        };
        tones.push(Tone::note(pitch, 0.25).gain(0.6));
        let (lanes, targets) = (self.lanes == [true; 3], self.targets == [true; 3]);
        if lanes {
            (self.lanes, self.multiplier) = ([false; 3], (self.multiplier + 1).min(5));
        }
        if targets {
            (self.targets, self.extra_balls) = ([false; 3], 2);
        }
        if lanes || targets {
            points += 2500;
            tones.extend(
                [1_u8, 2, 3].map(|n| Tone::note(9 + 2 * n, 0.4).after(0.09 * f32::from(n))),
            );
        }
        self.score += points * self.multiplier;
    }
}

impl Game for Pinball {
    fn help(&self) -> [&'static str; 2] {
        [
            "Left and Right, or the mouse buttons, flip. Hold Space or Down to pull the plunger.",
            "Touch each side to flip. Hold to pull the plunger.",
        ]
    }

    fn readings(&self, _: &World) -> [(&'static str, String); 3] {
        [
            ("Score", self.score.to_string()),
            ("Balls", self.balls_left.to_string()),
            ("Multiplier", format!("×{}", self.multiplier)),
        ]
    }

    fn steer(&mut self, _: &Ui, _: Rect, hands: &Hands, world: &World) {
        let keys = [[Key::ArrowLeft, Key::Z, Key::A], [Key::ArrowRight, Key::M, Key::D]];
        for ((flipper, keys), right) in self.flippers.iter_mut().zip(keys).zip([false, true]) {
            let mut sides = hands.presses.iter().map(|press| match press.source {
                Source::Finger(_) => press.from[0] > 0.0,
                Source::Mouse(button) => button != PointerButton::Primary,
            });
            flipper.pressed = hands.hold(&keys) || sides.any(|side| side == right);
        }
        let is_idle = self.waiting(world).is_some() && !hands.presses.is_empty();
        self.pulling = is_idle || hands.hold(&[Key::Space, Key::ArrowDown]);
        // A tap must count, even if no tick falls within it.
        self.pull = self.pull.max(if self.pulling { 0.01 } else { 0.0 });
    }

    fn tick(&mut self, world: &mut World, notes: &[Note], tones: &mut Vec<Tone>) {
        // The file launches its ball, for whatever shows it without a player.
        if let Some(id) = self.waiting(world).filter(|_| world.tick() == 0) {
            let _ = world.set_ball(id, self.fresh);
        }
        notes.iter().for_each(|note| self.score(note, tones));
        self.flip(world, tones);
        self.plunge(world, tones);
        self.drain(world, tones);
    }

    fn draw(&self, stage: &mut Stage) {
        art::draw(self, stage);
    }

    fn ending(&self) -> Option<String> {
        (self.balls_left == 0).then(|| format!("You scored {}", self.score))
    }
}
