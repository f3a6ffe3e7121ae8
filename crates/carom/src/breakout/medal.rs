//! Bronze, silver and gold: their times, their making and their look.

use std::task::Poll;

use carom_breakout::{Difficulty, Level, MedalMaker, Medals};
use eframe::egui::{Color32, Painter, Pos2, Rect, vec2};
use serde::{Deserialize, Serialize};

use super::hud::clock;
use crate::{
    platform::Job,
    ui::{self, Cut, Glow, Icon, Text, icons, light, theme},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> &'static str {
        ["Bronze", "Silver", "Gold"][self as usize]
    }

    pub fn hue(self) -> Color32 {
        [Color32::from_rgb(226, 146, 94), Color32::from_rgb(200, 213, 234), theme::GOLD]
            [self as usize]
    }

    /// Draws it `size` across. Each has a mark of its own, for those who cannot tell the colours.
    pub fn draw(self, painter: &Painter, at: Pos2, size: f32) {
        let (hue, mut glow) = (self.hue(), Glow::default());
        glow.dot(at, size * 1.1, light(hue, 0.6));
        glow.draw(painter);
        let shade = |share| hue.lerp_to_gamma(theme::VOID, share);
        painter.circle_filled(at, size * 0.5, shade(0.3));
        painter.circle_filled(at, size * 0.42, hue);
        let marks = [Icon("disc 0 0 5.5"), Icon("fill 0 -9 7.5 0 0 9 -7.5 0"), icons::STAR];
        marks[self as usize].draw(painter, at, size * 0.58, shade(0.62));
    }

    /// Draws the medal if it is won, and else the empty place for it.
    pub fn draw_place(self, painter: &Painter, at: Pos2, size: f32, won: Option<Self>) {
        if won >= Some(self) {
            return self.draw(painter, at, size);
        }
        painter.circle_stroke(at, size * 0.42, (1.5, self.hue().gamma_multiply(0.45)));
    }
}

/// The ticks to beat for bronze, silver and gold.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Times(pub [u32; 3]);

impl Times {
    pub fn of(self, medal: Medal) -> u32 {
        self.0[medal as usize]
    }

    /// The best medal for a clear in this time. A tie wins.
    pub fn won(self, ticks: Option<u32>) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| ticks.is_some_and(|it| it <= self.of(medal)))
    }

    /// Draws the three side by side, with a tick on each that a clear in `best` has won.
    pub fn draw(self, painter: &Painter, area: Rect, best: Option<u32>) {
        for (medal, cell) in Medal::ALL.into_iter().zip(ui::split::<3>(area)) {
            let mut cell = cell.centred(vec2(80.0, 22.0));
            let at = cell.cut_left(24.0).center() - vec2(3.0, 0.0);
            medal.draw(painter, at, 18.0);
            if self.won(best) >= Some(medal) {
                painter.circle_filled(at + vec2(5.0, 6.0), 6.0, theme::VOID);
                Icon::CHECK.draw(painter, at + vec2(5.0, 6.0), 10.0, theme::GREEN);
            }
            Text::new(clock(self.of(medal)), 15.0).bold().colour(medal.hue()).draw(painter, cell);
        }
    }
}

/// Has the bots play for a level's medals. A level that none of them clears has none.
pub fn make(level: &Level, difficulty: Difficulty) -> Job<Option<Medals>> {
    let mut maker = MedalMaker::new(level, difficulty);
    // The bot may think afresh on many ticks in a row, so a step is only one.
    Job::spawn(move || match maker.advance(1) {
        Poll::Ready(medals) => Some(medals),
        Poll::Pending => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_wins_and_a_loss_does_not() {
        let won = [None, Some(31), Some(30), Some(20), Some(11), Some(1)]
            .map(|ticks| Times([30, 20, 10]).won(ticks).map(Medal::name).unwrap_or_default());
        assert_eq!(won, ["", "", "Bronze", "Silver", "Silver", "Gold"]);
    }
}
