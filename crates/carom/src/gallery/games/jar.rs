//! A jar to pour balls into, and a rod to stir them with.

use carom_physics::{Ball, Shape, SolidId, World, num};
use carom_scene::{Kind, Run};
use carom_splitmix::SplitMix64;
use eframe::egui::{Key, Rect, Sense, Ui};

use super::{Game, Hands, scalar, vector};
use crate::{
    gallery::stage::Stage,
    scene::{Happening, Note, Point, point},
    shell::Tone,
    ui::{
        Button, Text, split,
        theme::{self, ROW},
        touch,
    },
};

/// A press above this height pours, and one below it stirs.
const RIM: f64 = 50.0;
const SPOUT: f64 = 61.0;
/// How far the rod's tip and the spout go to each side.
const REACH: f64 = 16.0;
/// In units a tick.
const ROD_SPEED: f64 = 0.7;
const TICKS_A_BALL: u64 = 3;
const MOST_BALLS: usize = 400;
const RADII: [f64; 6] = [1.0, 1.0, 1.0, 1.3, 1.3, 1.8];

pub struct Jar {
    rod: SolidId,
    /// Where the player wants the rod's tip.
    stirring: Option<Point>,
    /// Where the player wants balls to fall from.
    pouring: Option<f64>,
    emptying: bool,
    random: SplitMix64,
}

impl Jar {
    pub fn new(start: &Run) -> Self {
        let (_, rod) = start.solids(Kind::Capsule).next().expect("the jar has a rod");
        Self { rod, stirring: None, pouring: None, emptying: false, random: SplitMix64(1) }
    }

    fn tip(&self, world: &World) -> Point {
        match world.solid(self.rod).map(|rod| rod.shape) {
            Ok(Shape::Capsule { from, .. }) => point(from),
            _ => unreachable!("the rod stays a capsule"),
        }
    }

    fn pour(&mut self, world: &mut World, x: f64) {
        let word = self.random.word();
        let (radius, aside) = (RADII[(word % 6) as usize], (word >> 32) as f64 / 2e9 - 1.07);
        let ball =
            Ball::new(vector([x + 2.0 * aside, SPOUT]), scalar(radius)).tag(word >> 8 & 0xffff);
        let ball = ball.velocity(vector([0.05 * aside, -0.95])).mass(scalar(radius * radius));
        // One that would overlap the last, or the rod, is refused, and the stream goes on.
        let _ = world.add_ball(ball.bounce(num!(0.25)).friction(num!(0.3)).drag(num!(0.002)));
    }
}

impl Game for Jar {
    fn help(&self) -> [&'static str; 2] {
        [
            "Hold Space, or press above the jar, to pour. Drag in the jar, or use the arrows, to stir.",
            "Press above the jar to pour. Drag in the jar to stir.",
        ]
    }

    fn readings(&self, world: &World) -> [(&'static str, String); 3] {
        let asleep = world.balls().filter(|(_, ball)| ball.asleep).count();
        let balls = world.balls().count();
        [("Balls", balls), ("Awake", balls - asleep), ("Asleep", asleep)]
            .map(|(name, count)| (name, count.to_string()))
    }

    fn controls_height(&self) -> f32 {
        ROW
    }

    fn steer(&mut self, ui: &Ui, controls: Rect, hands: &Hands, world: &World) {
        let [pour, empty] = split(controls);
        let tap = touch(ui, pour, "Pour", Sense::DRAG);
        tap.draw_card(ui.painter(), theme::GREEN);
        Text::new("Hold to pour", 16.0).bold().centred().draw(ui.painter(), pour);
        self.emptying |= Button::new("Empty").accent(theme::GREEN).unfocusable().show(ui, empty);
        let pressed =
            |above| hands.presses.iter().find(|it| (it.from[1] > RIM) == above).map(|it| it.at);
        let [x, y] = self.tip(world);
        let beside_rod = if x > 0.0 { -6.0 } else { 6.0 };
        let is_held = tap.response.is_pointer_button_down_on() || hands.hold(&[Key::Space]);
        self.pouring =
            pressed(true).map(|[x, _]| x.clamp(-REACH, REACH)).or(is_held.then_some(beside_rod));
        let way =
            [hands.axis(Key::ArrowLeft, Key::ArrowRight), hands.axis(Key::ArrowDown, Key::ArrowUp)];
        self.stirring = pressed(false).or((way != [0.0; 2]).then_some([x + way[0], y + way[1]]));
    }

    fn tick(&mut self, world: &mut World, notes: &[Note], tones: &mut Vec<Tone>) {
        let emptying = std::mem::take(&mut self.emptying);
        let gone = world.balls().filter(|(_, ball)| emptying || ball.at.y < num!(-10));
        for id in gone.map(|(id, _)| id).collect::<Vec<_>>() {
            let _ = world.remove(id);
        }
        let is_due =
            world.tick().is_multiple_of(TICKS_A_BALL) && world.balls().count() < MOST_BALLS;
        if let Some(x) = self.pouring.filter(|_| is_due) {
            self.pour(world, x);
        }
        let tip = self.tip(world);
        let aim = self.stirring.map_or(tip, |[x, y]| [x.clamp(-REACH, REACH), y.clamp(4.5, 56.0)]);
        let [x, y] = [0, 1].map(|k| (aim[k] - tip[k]) * 0.3);
        let share = if x.hypot(y) < 0.01 { 0.0 } else { (ROD_SPEED / x.hypot(y)).min(1.0) };
        let velocity = vector([x * share, y * share]);
        // Setting it when nothing has changed could wake the balls around it.
        if world.solid(self.rod).is_ok_and(|rod| rod.velocity != Some(velocity)) {
            let _ = world.set_velocity(self.rod, velocity);
        }
        tones.extend(notes.iter().find_map(|note| {
            match note.happening {
                Happening::Hit { speed, .. } if speed > 0.5 => Some(
                    Tone::note(10 + (note.body.tag() % 6) as u8, 0.06)
                        .gain(0.1 * speed.min(1.5) as f32),
                ),
                _ => None,
            }
        }));
    }

    fn draw(&self, stage: &mut Stage) {
        stage.trails = 3.0;
        stage.everything();
    }
}
