//! Turns the time between frames into whole ticks.

use carom_breakout::TICKS_PER_SECOND;

/// Keeps a game at its own rate, whatever the display's.
#[derive(Default)]
pub struct Metronome {
    owed: f32,
}

impl Metronome {
    /// Lets time pass, and gives the number of ticks that are due.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        self.owed += seconds * TICKS_PER_SECOND as f32;
        let due = self.owed as u32;
        self.owed = self.owed.fract();
        due
    }

    /// How far to draw between the last two ticks, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_has_the_same_ticks_at_any_refresh_rate() {
        for rate in [30, 60, 75, 144, 360] {
            let mut metronome = Metronome::default();
            let ticks: u32 = (0..60 * rate).map(|_| metronome.advance(1.0 / rate as f32)).sum();
            assert!((7199..=7200).contains(&ticks), "{ticks} ticks at {rate} Hz");
        }
    }
}
