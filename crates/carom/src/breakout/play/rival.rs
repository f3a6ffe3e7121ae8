//! A ghost that can be raced.

use carom_breakout::{Game, Ghost, Outcome, Start, Summary};
use eframe::egui::{Color32, Painter, Pos2};

use crate::{
    breakout::{
        Stage,
        art::Field,
        hud,
        medal::Medal,
        saves::clear_time,
        trace::{FINISH, Trace},
    },
    shell::Shell,
    text::printable,
    ui::{Icon, theme},
};

/// The most ticks that a rival plays in one frame, as when it joins a race late.
const CATCH_UP: usize = 150;
/// What a trail needs.
const RECENT_TICKS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    Medal(Medal),
    Best,
    /// Somebody else, known by the last hash of their game.
    Guest(u64),
}

pub struct Rival {
    pub who: Who,
    pub name: String,
    pub hue: Color32,
    pub ghost: Ghost,
    /// As far as the scout has come.
    pub trace: Trace,
    /// A copy of the game that runs on ahead, a little in each frame, to learn how it goes.
    scout: Option<Game>,
    pub game: Game,
    stage: Stage,
}

impl Rival {
    pub fn new(who: Who, ghost: Ghost, hue: Color32) -> Self {
        let name = match who {
            Who::Best => "Your best".into(),
            _ if ghost.name().is_empty() => "A ghost".into(),
            _ => printable(ghost.name()),
        };
        let game = Game::new(ghost.level(), ghost.start());
        let (trace, stage) = Default::default();
        Self { who, name, hue, ghost, trace, scout: Some(game.clone()), game, stage }
    }

    pub fn time(&self) -> Option<u32> {
        clear_time(&self.ghost)
    }

    /// Its time, or else its score.
    pub fn target(&self) -> String {
        let points = || format!("{} points", hud::thousands(self.result().score));
        self.time().map_or_else(points, hud::clock)
    }

    pub fn is_scouted(&self) -> bool {
        self.scout.is_none()
    }

    /// Scouts some ticks further. Gives `false` if the ghost turns out to claim what it did not do.
    pub fn scout(&mut self, ticks: usize) -> bool {
        let Some(game) = &mut self.scout else { return true };
        let inputs = self.ghost.inputs();
        for &input in inputs.iter().skip(game.tick() as usize).take(ticks) {
            let events = game.step(input).to_vec();
            self.trace.note(game, &events);
        }
        let has_ended =
            |game: &mut Game| game.outcome().is_some() || game.tick() as usize >= inputs.len();
        self.scout.take_if(has_ended).is_none_or(|game| game.summary() == self.ghost.summary())
    }

    /// Plays on towards a tick, or starts again if that is in the past. Says whether it is there.
    pub fn follow(&mut self, tick: u32) -> bool {
        if self.game.tick() > tick {
            (self.game, self.stage) =
                (Game::new(self.ghost.level(), self.ghost.start()), Stage::default());
        }
        let due = self.ghost.inputs().iter().take(tick as usize).skip(self.game.tick() as usize);
        let is_near = due.len() <= CATCH_UP;
        for &input in due.take(CATCH_UP) {
            self.game.step(input);
            if self.game.tick() + RECENT_TICKS > tick {
                self.stage.record(&self.game, &[]);
            }
        }
        is_near
    }

    pub fn haunt(&mut self, painter: &Painter, field: Field, tick: u32, blend: f32, shell: &Shell) {
        self.stage.animate(&self.game, blend, shell);
        if self.game.tick() == tick && tick > 0 {
            self.stage.draw_as_ghost(painter, field, &self.game, self.hue);
        }
    }

    pub fn draw_badge(&self, painter: &Painter, at: Pos2, size: f32) {
        match self.who {
            Who::Medal(medal) => medal.draw(painter, at, size),
            _ => Icon::GHOST.draw(painter, at, size, self.hue),
        }
    }

    /// How the race stands for the player, who has come as far as `progress`.
    pub fn standing(&self, yours: &Game, progress: u32) -> (String, Color32) {
        match self.trace.lead_of(progress.min(FINISH), yours.tick()) {
            _ if yours.tick() == 0 => (format!("Beat {}", self.target()), theme::INK),
            _ if yours.outcome().is_some() => self.margin(yours),
            Some(ticks) => gap(ticks),
            None => ("Ahead".into(), theme::GREEN),
        }
    }

    fn result(&self) -> Summary {
        on_this_level(self.ghost.summary(), self.ghost.start())
    }

    /// How the race ended for the player. One who did not clear the level has won nothing.
    pub fn margin(&self, yours: &Game) -> (String, Color32) {
        let (yours, theirs) = (on_this_level(yours.summary(), yours.start()), self.result());
        match [yours, theirs].map(|summary| summary.outcome == Outcome::Cleared) {
            [true, true] => gap(i64::from(theirs.ticks) - i64::from(yours.ticks)),
            [true, false] => ("You won".into(), theme::GREEN),
            _ if yours.rank(&theirs).is_gt() => ("You lost".into(), theme::RED),
            _ => ("Neither cleared it".into(), theme::MUTED),
        }
    }
}

/// A result without the points that were carried in.
fn on_this_level(mut summary: Summary, start: Start) -> Summary {
    summary.score = summary.score.saturating_sub(start.score);
    summary
}

/// A lead in words, and its colour.
pub fn gap(ticks: i64) -> (String, Color32) {
    let time = hud::seconds(ticks.unsigned_abs() as u32);
    match ticks {
        0 => ("Neck and neck".into(), theme::INK),
        1.. => (format!("{time} ahead"), theme::GREEN),
        _ => (format!("{time} behind"), theme::RED),
    }
}

#[cfg(test)]
mod tests {
    use carom_breakout::{Bot, Difficulty, LevelSet, Replay};

    use super::*;

    #[test]
    fn points_that_were_carried_in_win_no_race() {
        let level = &LevelSet::built_in().levels[0];
        let mut start = Start::ranked(level, Difficulty::Easy);
        let best = Bot::new(1).play(level, start, 1200);
        start.score = best.summary().score + 2240;
        let yours = Game::new(level, start);
        assert_eq!(Rival::new(Who::Best, best, theme::INK).margin(&yours).0, "You lost");
    }

    #[test]
    fn a_scouted_lead_is_the_replays_own_and_a_late_rival_catches_up() {
        let level = &LevelSet::built_in().levels[0];
        let ghost = Ghost::by_bot(level, Difficulty::Easy);
        let mut replay = Replay::new(ghost.clone()).unwrap();
        let (mut rival, mut bot) = (Rival::new(Who::Best, ghost, theme::INK), Bot::new(5));
        while !rival.is_scouted() {
            assert!(rival.scout(100));
        }
        let mut yours = Game::new(level, rival.ghost.start());
        for _ in 0..1500 {
            yours.step(bot.input(&yours));
            let lead = rival.trace.lead_of(yours.progress(), yours.tick());
            assert_eq!(lead, replay.lead_of(&yours).ticks.map(i64::from));
        }
        assert_eq!((0..).find(|_| rival.follow(1500)), Some(9));
        replay.seek(1500);
        assert_eq!(rival.game.hash(), replay.game().hash());
    }
}
