//! The days of the daily puzzles, and what the player has done on each.

use carom_laser::Difficulty;
use time::Date;
use web_time::{SystemTime, UNIX_EPOCH};

use super::{
    parts,
    progress::{Progress, Record},
};

/// A day in UTC, counted from 1970, so that everyone has the same puzzles at the same time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

const JULIAN_1970: i32 = 2_440_588;

impl Day {
    /// The day of daily 1: 25 December 2026.
    pub const FIRST: Self = Self(20_812);

    pub fn today() -> Self {
        let seconds = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs());
        Self((seconds / 86_400) as u32).max(Self::FIRST)
    }

    pub fn number(self) -> u32 {
        self.0.saturating_sub(Self::FIRST.0) + 1
    }

    pub fn date(self) -> Date {
        Date::from_julian_day(JULIAN_1970.saturating_add_unsigned(self.0)).unwrap_or(Date::MAX)
    }

    /// `Sunday 27 December 2026`.
    pub fn in_words(self) -> String {
        let date = self.date();
        format!("{} {} {} {}", date.weekday(), date.day(), date.month(), date.year())
    }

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
