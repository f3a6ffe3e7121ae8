//! What the player has done on a day's puzzles, in words.

use carom_laser::Difficulty;

use super::{
    parts,
    progress::{Progress, Record},
};
pub use crate::shell::daily::Day;

impl Day {
    /// The day's results as text to pass on. It says nothing of the boards.
    pub fn report(self, progress: &Progress, today: Self) -> String {
        let line = |&difficulty: &Difficulty| {
            let result = match progress.daily(self, difficulty) {
                Some(record) if record.star => format!("★ {}", time_taken(progress, record)),
                Some(record) => format!("✓ {} with hints", time_taken(progress, record)),
                None => "–".into(),
            };
            format!(
                "\n{} {}",
                parts::title(difficulty),
                result.split_whitespace().collect::<Vec<_>>().join(" ")
            )
        };
        let results: String = Difficulty::ALL.iter().map(line).collect();
        let streak = match progress.streak(today) {
            days @ 2.. if self == today => format!("\n{days} days in a row"),
            _ => String::new(),
        };
        format!("Carom Lasers, daily {} · {}{results}{streak}", self.number(), self.in_words())
    }
}

/// How long a daily puzzle took, or nothing if that is unknown or the timer is hidden.
pub fn time_taken(progress: &Progress, record: Record) -> String {
    record.seconds.filter(|_| !progress.hides_timer).map_or(String::new(), clock)
}

/// `4:07`, or `1:04:07`.
pub fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
