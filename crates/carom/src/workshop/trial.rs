//! The bot's opinion of a level.

use carom_breakout::{
    Bot, Difficulty, Event, Ghost, Level, LevelId, Outcome, Piece, Recorder, Start,
    TICKS_PER_SECOND,
};
use eframe::egui::{Color32, Rect, Ui};

use super::{count, tiles};
use crate::{
    breakout::hud::clock,
    platform::Job,
    shell::{BreakoutRoute, Shell},
    ui::{self, Button, Cut, Icon, Text, theme},
};

pub const NOTHING_TO_BREAK: &str = "A level needs a brick to break.";
/// The bot gives up after this long, or after this long without progress.
const LONGEST: u32 = 600 * TICKS_PER_SECOND;
const PATIENCE: u32 = 120 * TICKS_PER_SECOND;
const TICKS_A_SLICE: u32 = 60;

#[derive(Default)]
pub struct Trial {
    /// What the bot was asked to play. Its answer is forgotten when that changes.
    asked: Option<(LevelId, Difficulty)>,
    job: Option<Job<Report>>,
    report: Option<Report>,
    /// Whether to show the game as soon as it has been played.
    watching: bool,
}

struct Report {
    ghost: Ghost,
    lives_lost: usize,
    /// The needed bricks that it left standing.
    left: Vec<Piece>,
}

impl Trial {
    /// Takes the bot's news, and forgets a game that the level has outgrown.
    pub fn follow(&mut self, ui: &Ui, shell: &mut Shell, level: &Level) {
        if self.asked.is_some_and(|asked| asked != (level.id(), shell.settings.difficulty)) {
            *self = Self::default();
        }
        if let Some(report) = self.job.as_mut().and_then(|job| job.poll(ui.ctx())) {
            (self.job, self.report) = (None, Some(report));
        }
        if let Some(report) = self.report.as_ref().filter(|_| self.watching) {
            shell.push(BreakoutRoute::Watch(report.ghost.clone().into()));
            self.watching = false;
        }
    }

    pub fn unbroken(&self) -> &[Piece] {
        self.report.as_ref().map_or(&[], |report| &report.left)
    }

    pub fn show(&mut self, ui: &Ui, shell: &Shell, [buttons, mut line]: [Rect; 2], level: &Level) {
        let ([[ask, watch]], playable) = (tiles(buttons), level.breakable() > 0);
        let asks = Button::new("Ask the bot").icon(Icon::HELP).enabled(playable).show(ui, ask);
        self.watching |=
            Button::new("Watch it").icon(Icon::GHOST).enabled(playable).show(ui, watch);
        if (asks || self.watching) && self.asked.is_none() {
            self.asked = Some((level.id(), shell.settings.difficulty));
            self.job = Some(start(level, shell.settings.difficulty));
        }
        let (words, hue) = match &self.report {
            Some(report) => report.verdict(),
            None if self.job.is_some() => {
                ui::draw_spinner(ui, line.cut_left(line.height()).center(), 9.0);
                ("The bot is playing.".into(), theme::INK)
            }
            None if playable => ("The bot finds out if it can be cleared.".into(), theme::MUTED),
            None => (NOTHING_TO_BREAK.into(), theme::MUTED),
        };
        Text::new(words, 14.0).colour(hue).centred().wrap().draw(ui.painter(), line);
    }
}

fn start(level: &Level, difficulty: Difficulty) -> Job<Report> {
    let mut recorder = Recorder::new(level, Start::ranked(level, difficulty));
    let (mut bot, mut lives_lost) = (Bot::new(0), 0);
    let (mut best, mut best_at) = (0, 0);
    Job::spawn(move || {
        for _ in 0..TICKS_A_SLICE {
            let events = recorder.step(bot.input(recorder.game()));
            lives_lost += usize::from(events.contains(&Event::LifeLost));
        }
        let game = recorder.game();
        if game.progress() > best {
            (best, best_at) = (game.progress(), game.tick());
        }
        let is_over = game.outcome().is_some() || game.tick() >= LONGEST.min(best_at + PATIENCE);
        is_over.then(|| {
            let left = game.bricks().map(|it| it.piece).filter(|it| it.brick.is_needed()).collect();
            Report { ghost: recorder.ghost("Bot"), lives_lost, left }
        })
    })
}

impl Report {
    fn verdict(&self) -> (String, Color32) {
        let (summary, difficulty) = (self.ghost.summary(), self.ghost.start().difficulty.name());
        let (time, left) = (clock(summary.ticks), count(self.left.len(), "brick"));
        let lives = match self.lives_lost {
            0 => "no life".into(),
            1 => "1 life".into(),
            lost => format!("{lost} lives"),
        };
        match summary.outcome {
            Outcome::Cleared => {
                (format!("Cleared in {time} on {difficulty}, with {lives} lost."), theme::GREEN)
            }
            Outcome::Lost => {
                (format!("Out of lives at {time} on {difficulty}, with {left} left."), theme::RED)
            }
            _ => (format!("Gave up at {time} with {left} left, outlined in red."), theme::RED),
        }
    }
}
