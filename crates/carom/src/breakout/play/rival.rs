//! The ghost being raced.

use carom_breakout::{Game, Ghost, Outcome, Replay, Start, Summary};
use eframe::egui::{Color32, Painter};

use crate::{
    breakout::{
        Stage,
        hud::{self, Layout},
        saves,
    },
    shell::{Opponent, Shell},
    text::printable,
    ui::{Text, theme},
};

pub struct Rival {
    /// Who is being raced, as `vs the bot`.
    pub label: String,
    replay: Replay,
    stage: Stage,
}

impl Rival {
    /// A rival for `game`, caught up with it. A ghost that does not verify is no rival.
    pub fn new(name: &str, ghost: Ghost, game: &Game) -> Option<Self> {
        let mut replay = Replay::new(ghost).ok()?;
        replay.seek(game.tick());
        Some(Self { label: format!("vs {}", printable(name)), replay, stage: Stage::default() })
    }

    /// The rival that the settings ask for. The bot stands in until the player has a best
    /// that was played to its end.
    pub fn usual(game: &Game, shell: &mut Shell) -> Option<Self> {
        let (level, difficulty) = (game.level(), game.start().difficulty);
        let best = match shell.settings.opponent {
            Opponent::Nobody => return None,
            Opponent::Best => saves::best(&mut shell.store, level, difficulty),
            Opponent::Bot => None,
        };
        best.filter(|best| best.summary().outcome != Outcome::Timeout)
            .and_then(|best| Self::new("your best", best, game))
            .or_else(|| Self::new("the bot", Ghost::by_bot(level, difficulty), game))
    }

    pub fn ghost(&self) -> &Ghost {
        self.replay.ghost()
    }

    pub fn rewind(&mut self) {
        self.replay.seek(0);
        self.stage = Stage::default();
    }

    pub fn step(&mut self) {
        self.replay.step();
        self.stage.record(self.replay.game(), &[]);
    }

    pub fn show(
        &mut self,
        painter: &Painter,
        layout: &Layout,
        yours: &Game,
        blend: f32,
        shell: &Shell,
    ) {
        let theirs = self.replay.game();
        self.stage.animate(theirs, blend, shell);
        if !self.replay.is_over() {
            self.stage.draw_as_ghost(painter, layout.field, theirs, theme::VIOLET);
        }
        let (words, hue) = self.standing(yours);
        let size = if layout.rivals.height() > 160.0 { 22.0 } else { 16.0 };
        let standing = Text::new(words, size).bold().colour(hue);
        hud::draw_rival(painter, layout.rivals, theirs, (&self.label, theme::VIOLET), standing);
    }

    /// How the race stands for the player.
    fn standing(&self, yours: &Game) -> (String, Color32) {
        let (lead, theirs) = (self.replay.lead_of(yours), self.result());
        match lead.ticks {
            _ if yours.tick() == 0 && theirs.outcome == Outcome::Cleared => {
                (format!("Beat {}", hud::clock(theirs.ticks)), theme::INK)
            }
            _ if yours.tick() == 0 => {
                (format!("Beat {} points", hud::thousands(theirs.score)), theme::INK)
            }
            _ if yours.outcome().is_some() => self.margin(yours),
            Some(ticks) => gap(ticks.into()),
            None => ("Ahead".into(), theme::GREEN),
        }
    }

    fn result(&self) -> Summary {
        on_this_level(self.ghost().summary(), self.ghost().start())
    }

    /// How the race ended for the player.
    pub fn margin(&self, yours: &Game) -> (String, Color32) {
        let (yours, theirs) = (on_this_level(yours.summary(), yours.start()), self.result());
        match [yours, theirs].map(|summary| summary.outcome == Outcome::Cleared) {
            [true, true] => gap(i64::from(theirs.ticks) - i64::from(yours.ticks)),
            _ if yours.rank(&theirs).is_lt() => ("You won".into(), theme::GREEN),
            _ if yours.rank(&theirs).is_gt() => ("You lost".into(), theme::RED),
            _ => gap(0),
        }
    }
}

/// A result without the points that were carried in.
fn on_this_level(mut summary: Summary, start: Start) -> Summary {
    summary.score = summary.score.saturating_sub(start.score);
    summary
}

fn gap(ticks: i64) -> (String, Color32) {
    let time = hud::seconds(ticks.unsigned_abs() as u32);
    match ticks {
        0 => ("Neck and neck".into(), theme::INK),
        1.. => (format!("{time} ahead"), theme::GREEN),
        _ => (format!("{time} behind"), theme::RED),
    }
}

#[cfg(test)]
mod tests {
    use carom_breakout::{Bot, Difficulty, LevelSet};

    use super::*;

    #[test]
    fn points_that_were_carried_in_win_no_race() {
        let level = &LevelSet::built_in().levels[0];
        let mut start = Start::ranked(level, Difficulty::Easy);
        let best = Bot::new(1).play(level, start, 1200);
        start.score = best.summary().score + 2240;
        let yours = Game::new(level, start);
        assert_eq!(Rival::new("best", best, &yours).unwrap().margin(&yours).0, "You lost");
    }
}
