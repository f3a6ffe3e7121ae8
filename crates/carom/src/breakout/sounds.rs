//! What a game sounds like.

use carom_breakout::{Brick, Event, Nature, Outcome};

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
}

impl Sounds {
    pub fn react(&mut self, event: &Event) {
        self.jingle = jingle(event).or(self.jingle);
        if let Some(tone) = self.tone(event).filter(|_| self.tones.len() < MOST_AT_ONCE) {
            self.tones.push(tone);
        }
    }

    pub fn play(&mut self, shell: &Shell) {
        shell.play_tones(&std::mem::take(&mut self.tones));
        self.jingle.take().into_iter().for_each(|sound| shell.play(sound));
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

fn jingle(event: &Event) -> Option<Sound> {
    match *event {
        Event::Caught { bonus, .. } if bonus.nature() == Nature::Bad => Some(Sound::Bad),
        Event::Caught { .. } => Some(Sound::Good),
        Event::Ended(Outcome::Cleared) => Some(Sound::Win),
        Event::Ended(_) => Some(Sound::Lose),
        _ => None,
    }
}
