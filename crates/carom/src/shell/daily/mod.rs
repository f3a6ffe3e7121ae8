//! What the games' dailies share: the day, the streak and the calendar.

mod calendar;

use eframe::egui::{Painter, Rect};
use time::Date;
use web_time::{SystemTime, UNIX_EPOCH};

pub use calendar::Calendar;

use crate::ui::{Cut, Text, icons, theme};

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

    /// How many days in a row, up to this one or the one before, were `kept`.
    pub fn streak(self, kept: impl Fn(Self) -> bool) -> usize {
        (0..self.0).rev().take_while(|&day| kept(Self(day))).count() + usize::from(kept(self))
    }
}

pub fn draw_streak(painter: &Painter, mut area: Rect, days: usize) {
    let hue = if days > 0 { theme::GOLD } else { theme::MUTED };
    icons::SUN.draw(painter, area.cut_left(34.0).center(), 20.0, hue);
    let words = match days {
        0 => "No streak yet".into(),
        1 => "1 day in a row".into(),
        _ => format!("{days} days in a row"),
    };
    Text::new(words, 15.0).bold().colour(hue).draw(painter, area);
}
