//! Playing a level against ghosts.

mod chooser;
mod coach;
mod graph;
mod lineup;
mod menus;
mod obey;
mod results;
mod rival;
mod session;
mod standings;
mod starts;

use carom_breakout::Ghost;
use eframe::egui::{Key, Sense, StrokeKind, Ui, UiBuilder};

use super::{
    Controls, Metronome, Stage,
    hud::{Layout, title_of},
    progress::{DayRecord, Progress},
    saves,
};
use crate::{
    shell::{Action, BreakoutRoute, Route, Screen, Shell, daily::Day},
    ui::{self, Button, Icon, Text, ease, theme},
};
use coach::Coach;
use lineup::Lineup;
use menus::Choice;
use session::{Mode, Session};

/// After a longer stall the game slows, rather than leap ahead of the player.
const LONGEST_FRAME: f32 = 0.11;
/// Time to find the ball again after a pause.
const COUNTDOWN_SECONDS: f32 = 1.5;
/// Time to see the end, and to stop pressing fire, before the results.
const RESULTS_DELAY: f32 = 1.1;
const RESULTS_FADE: f32 = 0.25;

#[derive(Clone, Copy)]
enum Phase {
    /// The clock starts with the first launch.
    Ready,
    Playing,
    Paused,
    Countdown {
        left: f32,
    },
    Over {
        seconds: f32,
        record: Record,
    },
}

/// What a game did for the player's records.
#[derive(Clone, Copy, PartialEq)]
enum Record {
    None,
    Best,
    /// It was cleared, but only thanks to lives from earlier levels.
    Carried,
}

pub struct Play {
    session: Session,
    phase: Phase,
    lineup: Lineup,
    is_choosing: bool,
    /// The day whose daily this is, and the day on which this try began.
    day: Option<Day>,
    began_on: Day,
    progress: Progress,
    coach: Coach,
    stage: Stage,
    controls: Controls,
    metronome: Metronome,
}

impl Play {
    fn is_in_menu(&self) -> bool {
        self.is_choosing || matches!(self.phase, Phase::Paused | Phase::Over { .. })
    }

    fn advance(&mut self, ui: &Ui, shell: &mut Shell, layout: &Layout) {
        if self.is_in_menu() {
            self.controls.release();
        } else {
            self.controls.read(ui, shell, layout.field, layout.pad, self.session.game());
        }
        match &mut self.phase {
            Phase::Ready if self.controls.launches() => self.phase = Phase::Playing,
            Phase::Playing => self.tick(shell),
            Phase::Countdown { left } if *left > 0.0 => *left -= shell.dt,
            Phase::Countdown { .. } => self.phase = Phase::Playing,
            Phase::Over { seconds, .. } => *seconds += shell.dt,
            Phase::Ready | Phase::Paused => {}
        }
        let has_medals = self.lineup.advance(ui.ctx(), self.session.game().tick(), shell);
        if let (true, Phase::Over { record, .. }) = (has_medals, self.phase) {
            self.note_progress(record, shell);
        }
        let game = self.session.game();
        if self.has_room_to_teach() {
            self.coach.advance(game, self.controls.uses_turbo(), shell.dt);
        }
        self.stage.hand = self.controls.hand(game);
        self.stage.animate(game, self.metronome.blend(), shell);
        self.stage.play_sounds(shell);
    }

    fn tick(&mut self, shell: &mut Shell) {
        for _ in 0..self.metronome.advance(shell.dt.min(LONGEST_FRAME)) {
            let events = self.session.step(self.controls.input());
            self.stage.record(self.session.game(), &events);
            if self.session.game().outcome().is_some() {
                let record = self.record(shell);
                self.phase = Phase::Over { seconds: 0.0, record };
                self.session.save(shell);
                return self.note_progress(record, shell);
            }
        }
    }

    fn ghost(&self, shell: &Shell) -> Ghost {
        self.session.ghost(&shell.settings.player())
    }

    /// Keeps this attempt, finished or not, if it is the player's best.
    fn record(&self, shell: &mut Shell) -> Record {
        if !self.session.sets_records() {
            return Record::None;
        }
        let ghost = self.ghost(shell);
        let is_best = saves::keep_if_best(&mut shell.store, &ghost);
        match saves::keep_if_carried(&mut shell.store, &ghost) {
            true => Record::Carried,
            false if is_best => Record::Best,
            false => Record::None,
        }
    }

    /// Keeps the score of a game that is being left before its end.
    fn record_unfinished(&mut self, shell: &mut Shell) {
        if self.session.game().outcome().is_none() {
            let record = self.record(shell);
            self.note_progress(record, shell);
        }
    }

    /// Keeps what has been taught, and a clear's total and day.
    fn note_progress(&mut self, record: Record, shell: &mut Shell) {
        let (game, medal) = (self.session.game(), self.medal(record));
        let is_fair_clear = self.fair_time(record).is_some();
        self.progress = Progress::change(&mut shell.store, |progress| {
            progress.taught.extend(self.coach.taught.iter().cloned());
            if is_fair_clear {
                let total = self.session.trace.tally(game).total();
                progress.note_total(game.level(), game.start().difficulty, total);
                if let Some(day) = self.day {
                    progress.note_day(day, DayRecord { medal, late: day != self.began_on });
                }
            }
        });
    }

    /// Whether it is the player's own game, on the seed that records and medals need.
    fn is_ranked(&self) -> bool {
        let game = self.session.game();
        self.session.sets_records() && game.start().seed == game.level().id().ranked_seed()
    }

    /// Whether the line beneath the paddle is free and in view.
    fn has_room_to_teach(&self) -> bool {
        let game = self.session.game();
        match self.phase {
            Phase::Ready => !self.is_choosing,
            Phase::Playing => !game.is_serving() && !game.is_stalled(),
            _ => false,
        }
    }

    fn is_moving(&self, ui: &Ui) -> bool {
        !self.stage.is_still()
            || self.coach.is_teaching() && self.has_room_to_teach()
            || match self.phase {
                Phase::Ready => ui.input(|input| !input.keys_down.is_empty()),
                Phase::Playing | Phase::Countdown { .. } => true,
                Phase::Paused => false,
                Phase::Over { seconds, .. } => seconds < RESULTS_DELAY + RESULTS_FADE,
            }
    }

    fn draw(&mut self, ui: &Ui, shell: &Shell, layout: &Layout) {
        let (painter, game, trace) = (ui.painter(), self.session.game(), &self.session.trace);
        ui::touch(ui, layout.field.rect, "Field", Sense::hover());
        self.stage.draw(painter, layout.field, game);
        let caption = match self.day {
            Some(day) => format!("Daily {} · {}", day.number(), self.session.caption()),
            None => self.session.caption(),
        };
        let streak = Some(trace.last().streak).filter(|_| game.tick() > 0);
        layout.draw(painter, &caption, game, streak);
        // Four ghosts at full strength would hide the player's own ball.
        let mut faint = painter.clone();
        faint.multiply_opacity((1.1 - 0.1 * self.lineup.racing.len() as f32).min(1.0));
        for rival in self.lineup.rivals_mut() {
            rival.haunt(&faint, layout.field, game.tick(), self.metronome.blend(), shell);
        }
        standings::draw_panel(painter, layout.rivals, &self.lineup, game, trace);
        standings::draw_rail(painter, layout, &self.lineup, trace, game.tick());
        if matches!(self.phase, Phase::Playing) {
            standings::draw_calls(painter, layout, &self.lineup, trace, game.tick());
        }
        self.draw_advice(ui, shell, layout);
    }

    fn draw_advice(&self, ui: &Ui, shell: &Shell, layout: &Layout) {
        let (painter, game) = (ui.painter(), self.session.game());
        let advice = self.controls.advice(ui.ctx(), &shell.settings);
        if let Some(spare) = layout.spare {
            painter.rect_stroke(spare, theme::ROUND, (1.0, theme::PANEL), StrokeKind::Inside);
            Text::caption(&advice.summary()).centred().draw(painter, spare.shrink(8.0));
        }
        layout.draw_keys(painter, game, &advice.keys(self.session.may_restart()));
        if self.controls.uses_turbo() {
            layout.draw_turbo(painter);
        }
        if self.has_room_to_teach() {
            self.coach.draw(painter, layout, game, &advice.turbo());
        }
        match self.phase {
            Phase::Ready => {
                let headline = match &self.session.mode {
                    Mode::Party { party, .. } => party.news(),
                    _ => title_of(game.level()),
                };
                let times = self.lineup.times.filter(|_| self.is_ranked());
                let medals = times.map(|times| (times, self.lineup.best));
                layout.draw_prompt_over(painter, &headline, &advice.launch(), medals);
            }
            Phase::Countdown { left } => {
                let count = (3.0 * left / COUNTDOWN_SECONDS).ceil().max(1.0);
                layout.draw_prompt(painter, &count.to_string(), "Get ready");
            }
            Phase::Playing if game.is_stalled() => {
                let way_on = match self.session.mode {
                    _ if self.session.can_go_on() => "skip this level",
                    Mode::Party { .. } => "end your turn",
                    _ => "leave",
                };
                layout.draw_hint(painter, &format!("Stuck? Pause to {way_on}"));
            }
            Phase::Playing if game.is_serving() => layout.draw_hint(painter, &advice.launch()),
            _ => {}
        }
    }

    fn read_keys(&self, ui: &Ui, shell: &Shell) -> Option<Choice> {
        let pressed = |key| ui::pressed(ui, key) && !(self.is_in_menu() && ui::is_menu_key(key));
        let escape = pressed(Key::Escape);
        let pause = escape || pressed(shell.settings.key(Action::Pause));
        let restart = pressed(shell.settings.key(Action::Restart)) && self.session.may_restart();
        match self.phase {
            _ if self.is_choosing => escape.then_some(Choice::Done),
            Phase::Over { .. } if escape => Some(Choice::Leave),
            Phase::Paused if pause => Some(Choice::Resume),
            Phase::Ready if pause => Some(Choice::Pause),
            Phase::Playing | Phase::Countdown { .. } if pause || !shell.focused => {
                Some(Choice::Pause)
            }
            _ => restart.then_some(Choice::Restart),
        }
    }

    fn show_buttons(&self, ui: &mut Ui, shell: &Shell, layout: &Layout) -> Option<Choice> {
        match self.phase {
            _ if self.is_choosing => self.show_chooser(ui),
            Phase::Paused => self.show_pause(ui),
            Phase::Over { seconds, record } if seconds > RESULTS_DELAY => {
                let mut ui =
                    ui.new_child(UiBuilder::new().id_salt("results").max_rect(ui.max_rect()));
                if !shell.settings.reduced_motion {
                    ui.multiply_opacity(ease((seconds - RESULTS_DELAY) / RESULTS_FADE));
                }
                self.show_results(&ui, shell, record)
            }
            Phase::Over { .. } => None,
            _ if self.controls.is_captured() => {
                ui::panel(ui.painter(), layout.button);
                Text::caption("Esc").centred().draw(ui.painter(), layout.button);
                None
            }
            _ => {
                let pause = Button::glyph("Pause", Icon::PAUSE).unfocusable();
                pause.show(ui, layout.button).then_some(Choice::Pause)
            }
        }
    }
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut layout = Layout::new(ui.max_rect());
        self.advance(ui, shell, &layout);
        let is_at_start = matches!(self.phase, Phase::Ready) && !self.is_choosing;
        let rivals = (is_at_start && self.session.sets_records()).then(|| layout.take_extra());
        self.draw(ui, shell, &layout);
        let rivals = rivals.filter(|&area| {
            let button = match area.width() > theme::ROW {
                true => Button::new("Rivals").showing("Choose rivals").icon(Icon::GHOST),
                false => Button::glyph("Rivals", Icon::GHOST).captioned("Rivals"),
            };
            button.accent(theme::VIOLET).unfocusable().show(ui, area)
        });
        let choice = self.show_buttons(ui, shell, &layout).or(self.read_keys(ui, shell));
        let choice = choice.or(rivals.map(|_| Choice::Rivals));
        if let Some(choice) = choice {
            self.obey(choice, ui.ctx(), shell);
        }
        if choice.is_some() || self.is_moving(ui) {
            ui.ctx().request_repaint();
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        if matches!(self.phase, Phase::Playing | Phase::Countdown { .. }) {
            self.phase = Phase::Paused;
        }
        self.record_unfinished(shell);
        self.session.save(shell);
    }

    fn resume(&mut self, shell: &mut Shell) {
        match self.phase {
            _ if !self.session.sets_records() => {}
            // The results go on saying what this game did to the best before it.
            Phase::Over { .. } => self.lineup.look_for_guests(self.session.game(), shell),
            _ => self.lineup.begin(self.session.game(), shell),
        }
    }

    fn bookmark(&self, opened_by: &Route) -> Option<Route> {
        match self.session.mode {
            Mode::Run { .. } => Some(BreakoutRoute::Run(self.session.rest_of_run()?.into()).into()),
            Mode::Arcade(_) => self.session.rest_of_run().map(|_| opened_by.clone()),
            _ => Some(opened_by.clone()),
        }
    }
}
