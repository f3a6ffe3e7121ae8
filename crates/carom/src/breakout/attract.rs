//! The bot playing behind the title screen.

use carom_breakout::{Bot, Difficulty, Game, LevelSet, Start, TICKS_PER_SECOND};
use eframe::egui::{Painter, Rect};

use super::{Metronome, Stage, art::Field};
use crate::{shell::Shell, ui::ease};

/// The bot moves on before a level is bare.
const SECONDS_A_LEVEL: f32 = 25.0;
const FADE_SECONDS: f32 = 0.6;
/// A prime, so that the tour skips about and still visits every level.
const STRIDE: usize = 7;
const FIRST_VISIT: usize = 2;

pub struct Attract {
    visit: usize,
    game: Game,
    bot: Bot,
    stage: Stage,
    metronome: Metronome,
}

impl Attract {
    pub fn new() -> Self {
        Self::visit(FIRST_VISIT)
    }

    fn visit(visit: usize) -> Self {
        let levels = &LevelSet::built_in().levels;
        let level = &levels[visit * STRIDE % levels.len()];
        let game = Game::new(level, Start::ranked(level, Difficulty::default()));
        let (stage, metronome) = Default::default();
        Self { visit, game, bot: Bot::new(visit as u64), stage, metronome }
    }

    /// Plays on and draws, or holds still if the player is away or wants no motion.
    pub fn show(&mut self, painter: &Painter, area: Rect, shell: &Shell) {
        let mut painter = painter.clone();
        if shell.focused && !shell.settings.reduced_motion {
            for _ in 0..self.metronome.advance(shell.dt) {
                let events = self.game.step(self.bot.input(&self.game)).to_vec();
                self.stage.record(&self.game, &events);
            }
            let seconds = self.game.tick() as f32 / TICKS_PER_SECOND as f32;
            painter.multiply_opacity(ease(seconds.min(SECONDS_A_LEVEL - seconds) / FADE_SECONDS));
            if seconds > SECONDS_A_LEVEL || self.game.outcome().is_some() {
                *self = Self::visit(self.visit + 1);
            }
            painter.ctx().request_repaint();
        }
        self.stage.animate(&self.game, self.metronome.blend(), shell);
        self.stage.draw(&painter, Field::fit(area), &self.game);
    }
}
