//! A pool table: pot all fifteen in as few shots as you can.

mod art;
mod cue;
mod face;

use carom_physics::{Ball, BallId, Body, Vec2, World, num};
use carom_scene::Run;
use eframe::egui::{Rect, Ui};

use super::{Game, Hands};
use crate::{
    gallery::{lens::Lens, stage::Stage},
    scene::{Bounds, Happening, Note, Place, Point, point},
    shell::{Tone, Wave},
};
use cue::Cue;
use face::Face;

const RADIUS: f64 = 2.85;
/// The cue ball's tag. Each other ball's is its number.
const WHITE: u64 = 0;

pub struct Pool {
    /// The cue ball on its spot.
    spotted: Ball,
    cue: Cue,
    shots: u32,
    /// By tag.
    faces: [Face; 16],
    falls: Vec<Fall>,
    /// The cue ball, while all is still and it can be struck.
    ready: Option<BallId>,
}

/// A ball that has gone down.
struct Fall {
    tag: u64,
    time: f64,
    from: Point,
    pocket: Point,
}

impl Pool {
    pub fn new(start: &Run) -> Self {
        let (_, white) = start.world().balls().next().expect("the table has a cue ball");
        Self {
            spotted: white.velocity(Vec2::ZERO),
            cue: Cue::default(),
            shots: 0,
            faces: std::array::from_fn(Face::new),
            falls: Vec::new(),
            ready: None,
        }
    }

    fn potted(&self) -> usize {
        self.falls.iter().filter(|fall| fall.tag != WHITE).count()
    }

    fn fouls(&self) -> usize {
        self.falls.len() - self.potted()
    }

    fn hear(&mut self, world: &mut World, note: &Note, tones: &mut Vec<Tone>) {
        match (note.happening, note.other, note.turns[0]) {
            (Happening::Hit { speed, .. }, Some(other), _) if speed > 0.05 => {
                let (hertz, seconds) =
                    if matches!(other, Body::Ball(_)) { (2600.0, 0.03) } else { (260.0, 0.07) };
                tones.push(
                    Tone::new(Wave::Noise, hertz, seconds)
                        .gain((speed / 5.0).sqrt().min(1.0) as f32),
                );
            }
            (Happening::Enter, Some(pocket), Some((ball, place))) if world.remove(ball).is_ok() => {
                let pocket = Place::of(world, pocket).unwrap_or(place).at;
                self.falls.push(Fall {
                    tag: ball.tag(),
                    time: world.tick() as f64,
                    from: place.at,
                    pocket,
                });
                tones.push(Tone::note(if ball.tag() == WHITE { 0 } else { 7 }, 0.4).gain(0.6));
            }
            _ => {}
        }
    }

    /// The cue ball, which goes back on its spot, or just behind, if it went down.
    fn white(&self, world: &mut World) -> Option<BallId> {
        let on_table = world.balls().map(|(id, _)| id).find(|id| id.tag() == WHITE);
        let mut spots =
            (0..100).map(|n| self.spotted.at + Vec2::new(if n < 50 { -n } else { n }, 0));
        on_table.or_else(|| spots.find_map(|at| world.add_ball(self.spotted.at(at)).ok()))
    }
}

impl Game for Pool {
    fn help(&self) -> [&'static str; 2] {
        [
            "Point to aim, then press, pull back and let go. Or aim with Left and Right, and hold Space. W, A, S and D set the spin.",
            "Drag on the table to aim. Slide the bar, and let go to shoot.",
        ]
    }

    fn readings(&self, _: &World) -> [(&'static str, String); 3] {
        [
            ("Potted", format!("{} of 15", self.potted())),
            ("Shots", self.shots.to_string()),
            ("Fouls", self.fouls().to_string()),
        ]
    }

    fn controls_height(&self) -> f32 {
        cue::HEIGHT
    }

    fn steer(&mut self, ui: &Ui, controls: Rect, hands: &Hands, world: &World) {
        let white = self.ready.and_then(|id| world.ball(id).ok());
        self.cue.steer(ui, controls, hands, white.map(|ball| point(ball.at)));
    }

    fn tick(&mut self, world: &mut World, notes: &[Note], tones: &mut Vec<Tone>) {
        // The file breaks, for whatever shows it without a player.
        if let Some(id) = (world.tick() == 0).then(|| self.white(world)).flatten() {
            let _ = world.set_ball(id, self.spotted);
        }
        notes.iter().for_each(|note| self.hear(world, note, tones));
        world.balls().for_each(|(id, ball)| self.faces[id.tag() as usize].roll(&ball));
        let moves = |ball: Ball| ball.velocity.length() + ball.roll.length() > num!(0.002);
        let is_still = !world.balls().any(|(_, ball)| moves(ball));
        self.ready = (is_still && self.potted() < 15).then(|| self.white(world)).flatten();
        let Some(id) = self.ready else { return };
        if let Some(struck) = world.ball(id).ok().and_then(|ball| self.cue.strike(ball)) {
            let _ = world.set_ball(id, struck);
            (self.shots, self.ready) = (self.shots + 1, None);
            tones.push(Tone::new(Wave::Noise, 1200.0, 0.04).gain(0.7));
        }
    }

    fn draw(&self, stage: &mut Stage) {
        art::draw(self, stage);
    }

    fn ending(&self) -> Option<String> {
        (self.potted() == 15).then(|| format!("Cleared in {} shots", self.shots))
    }

    fn lens(&self, area: Rect, view: Bounds) -> Lens {
        Lens::either_way(area, view)
    }
}
