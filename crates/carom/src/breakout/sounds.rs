//! What a game sounds like.

use carom_breakout::{Brick, Event, Game, Outcome, World};
use carom_sound::{PIECES, bonus_tones};

use crate::shell::{Shell, Sound, Tone, Wave};

/// A chain of bombs would be only noise beyond this many sounds in a frame.
const MOST_AT_ONCE: usize = 6;

/// The sounds that are due.
#[derive(Default)]
pub struct Sounds {
    tones: Vec<Tone>,
    jingle: Option<Sound>,
    /// Bricks broken since the paddle last had the ball. Each rings a note higher.
    streak: u8,
    /// The level's music, once it has been looked up.
    piece: Option<usize>,
    /// How near the end the level is, if it has moved since the last frame.
    heat: Option<f32>,
}

impl Sounds {
    /// Call after every tick.
    pub fn follow(&mut self, game: &Game, events: &[Event]) {
        self.piece.get_or_insert_with(|| World::of(game.level()) as usize);
        self.heat = game.outcome().is_none().then(|| game.progress() as f32 / 1000.0);
        for event in events {
            let tones = match *event {
                Event::Caught { bonus, .. } => bonus_tones(bonus),
                Event::BrickBroken { brick, .. } if brick.piece.brick == Brick::Core => {
                    core_falls()
                }
                _ => self.tone(event).into_iter().collect(),
            };
            // A bonus is always heard, though not one after another from a joker.
            let room = if tones.len() > 1 { 3 * MOST_AT_ONCE } else { MOST_AT_ONCE };
            if self.tones.len() < room {
                self.tones.extend(tones);
            }
            if let Event::Ended(outcome) = *event {
                self.jingle =
                    Some(if outcome == Outcome::Cleared { Sound::Win } else { Sound::Lose });
            }
        }
    }

    pub fn play(&mut self, shell: &Shell) {
        let Some(piece) = self.piece else { return };
        let in_key = self.tones.drain(..).map(|tone| tone.transposed(PIECES[piece].key));
        shell.play_tones(&in_key.collect::<Vec<_>>());
        self.jingle.take().into_iter().for_each(|sound| shell.play(sound));
        self.heat.take().into_iter().for_each(|heat| shell.play_music(piece, heat));
    }

    fn tone(&mut self, event: &Event) -> Option<Tone> {
        Some(match *event {
            Event::PaddleHit { .. } | Event::Launched { .. } => {
                self.streak = 0;
                Tone::new(Wave::Bell, 196.0, 0.14).slide_to(262.0)
            }
            Event::BrickBroken { .. } => {
                self.streak = (self.streak + 1).min(11);
                Tone::note(4 + self.streak, 0.25).gain(0.7)
            }
            Event::BrickHit { brick: Brick::Bumper, .. } => {
                Tone::new(Wave::Reed, 330.0, 0.12).slide_to(660.0).gain(0.6)
            }
            Event::BrickHit { brick: Brick::Kicker, .. } => {
                Tone::new(Wave::Reed, 131.0, 0.22).slide_to(1568.0).gain(0.8)
            }
            Event::BrickHit { brick: Brick::Core, .. } => {
                Tone::new(Wave::Reed, 196.0, 0.35).slide_to(65.0)
            }
            Event::BrickHit { brick, .. } if brick.is_needed() => Tone::note(3, 0.1).gain(0.7),
            Event::BrickHit { .. } => Tone::new(Wave::Reed, 1047.0, 0.05).gain(0.3),
            Event::WallHit { .. } => Tone::new(Wave::Bell, 165.0, 0.06).gain(0.6),
            Event::Explosion { .. } => Tone::new(Wave::Noise, 900.0, 0.45).slide_to(60.0),
            Event::Fired { .. } => Tone::new(Wave::Reed, 1300.0, 0.08).slide_to(400.0).gain(0.3),
            Event::BallLost { .. } => Tone::new(Wave::Bell, 330.0, 0.25).slide_to(110.0).gain(0.6),
            Event::LifeLost => Tone::new(Wave::Reed, 165.0, 0.6).slide_to(45.0),
            _ => return None,
        })
    }
}

/// A long rumble under a falling wail.
fn core_falls() -> Vec<Tone> {
    vec![
        Tone::new(Wave::Noise, 500.0, 1.4).slide_to(30.0),
        Tone::new(Wave::Bell, 1047.0, 1.2).slide_to(49.0).gain(0.7),
    ]
}
