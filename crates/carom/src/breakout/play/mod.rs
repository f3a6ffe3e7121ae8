//! Playing a level against a ghost.

mod menus;
mod rival;
mod session;

use carom_breakout::{Difficulty, Ghost, Level, Recorder, Run, Start};
use eframe::egui::{Key, Sense, StrokeKind, Ui, UiBuilder};

use super::{
    Controls, Metronome, Stage,
    hud::{Layout, title_of},
    runs, saves, viewer,
};
use crate::{
    shell::{Action, BreakoutRoute, Opponent, Route, Screen, Shell},
    ui::{self, Button, Icon, Text, ease, theme},
};
use menus::Choice;
use rival::Rival;
use session::Session;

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
    rival: Option<Rival>,
    /// The setting by which the rival was chosen, while that choice stands.
    opponent: Option<Opponent>,
    stage: Stage,
    controls: Controls,
    metronome: Metronome,
}

impl Play {
    /// Starts or resumes a run through a set.
    pub fn run(run: Run, shell: &mut Shell) -> Self {
        let saved = Some(runs::name_of(&run));
        let mut play = Self::new(Session::Run { run: run.into(), saved }, None);
        play.begin_level(shell);
        play
    }

    /// Plays a ghost's level against it, from where the player last left that race.
    pub fn against(ghost: Ghost, shell: &mut Shell) -> Self {
        let unfinished = runs::duel(&mut shell.store, &ghost);
        let recorder = unfinished.unwrap_or_else(|| Recorder::new(ghost.level(), ghost.start()));
        let rival = Rival::new(ghost.name(), ghost.clone(), recorder.game());
        Self::new(Session::Single { recorder: recorder.into(), rival: Some(ghost.into()) }, rival)
    }

    /// Tries out a level that is still being designed, and so leaves no record.
    pub fn trial(level: &Level, difficulty: Difficulty) -> Self {
        let recorder = Recorder::new(level, Start::ranked(level, difficulty)).into();
        Self::new(Session::Single { recorder, rival: None }, None)
    }

    fn new(session: Session, rival: Option<Rival>) -> Self {
        let (stage, controls, metronome) = Default::default();
        let phase = if session.game().tick() == 0 { Phase::Ready } else { Phase::Paused };
        Self { session, phase, rival, opponent: None, stage, controls, metronome }
    }

    fn begin_level(&mut self, shell: &mut Shell) {
        let game = self.session.game();
        let wanted = Some(shell.settings.opponent);
        if self.session.run().is_some() && self.opponent != wanted {
            (self.rival, self.opponent) = (Rival::usual(game, shell), wanted);
        } else {
            self.rival.iter_mut().for_each(Rival::rewind);
        }
        (self.stage, self.controls) = Default::default();
        self.phase = if game.tick() == 0 { Phase::Ready } else { Phase::Paused };
    }

    fn can_go_on(&self) -> bool {
        self.session.run().is_some_and(Run::may_advance) && self.session.has_next_level()
    }

    fn is_last_of_run(&self) -> bool {
        self.session.run().is_some() && !self.session.has_next_level()
    }

    fn advance(&mut self, ui: &Ui, shell: &mut Shell, layout: &Layout) {
        if matches!(self.phase, Phase::Paused | Phase::Over { .. }) {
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
        self.stage.hand = self.controls.hand(self.session.game());
        self.stage.animate(self.session.game(), self.metronome.blend(), shell);
        self.stage.play_sounds(shell);
    }

    fn tick(&mut self, shell: &mut Shell) {
        for _ in 0..self.metronome.advance(shell.dt.min(LONGEST_FRAME)) {
            let events = self.session.step(self.controls.input()).to_vec();
            self.stage.record(self.session.game(), &events);
            self.rival.iter_mut().for_each(Rival::step);
            if self.session.game().outcome().is_some() {
                self.phase = Phase::Over { seconds: 0.0, record: self.record(shell) };
                return self.session.save(&mut shell.store);
            }
        }
    }

    fn ghost(&self, shell: &Shell) -> Ghost {
        self.session.ghost(&shell.settings.player())
    }

    /// Keeps this attempt, finished or not, if it is the player's best.
    fn record(&self, shell: &mut Shell) -> Record {
        if self.session.is_trial() {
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
    fn record_unfinished(&self, shell: &mut Shell) {
        if self.session.game().outcome().is_none() {
            self.record(shell);
        }
    }

    fn is_moving(&self, ui: &Ui) -> bool {
        !self.stage.is_still()
            || match self.phase {
                Phase::Ready => ui.input(|input| !input.keys_down.is_empty()),
                Phase::Playing | Phase::Countdown { .. } => true,
                Phase::Paused => false,
                Phase::Over { seconds, .. } => seconds < RESULTS_DELAY + RESULTS_FADE,
            }
    }

    fn draw(&mut self, ui: &Ui, shell: &Shell, layout: &Layout) {
        let (painter, game) = (ui.painter(), self.session.game());
        ui::touch(ui, layout.field.rect, "Field", Sense::hover());
        self.stage.draw(painter, layout.field, game);
        layout.draw(painter, &self.session.caption(), game);
        if let Some(rival) = &mut self.rival {
            rival.show(painter, layout, game, self.metronome.blend(), shell);
        }
        if let Some(spare) = layout.spare {
            painter.rect_stroke(spare, theme::ROUND, (1.0, theme::PANEL), StrokeKind::Inside);
            Text::caption("Slide to move · two fingers for turbo").centred().draw(painter, spare);
        }
        let key = |action| shell.settings.key(action).name();
        let keys = [Action::Fire, Action::Turbo, Action::Restart].map(|it| (key(it), it.label()));
        layout.draw_keys(painter, game, &keys);
        let how = match ui::by_touch(ui.ctx()) {
            true => "Slide to aim, and lift to launch".into(),
            false => format!("Click, tap or press {} to launch", key(Action::Fire)),
        };
        match self.phase {
            Phase::Ready => layout.draw_prompt(painter, &title_of(game.level()), &how),
            Phase::Countdown { left } => {
                let count = (3.0 * left / COUNTDOWN_SECONDS).ceil().max(1.0);
                layout.draw_prompt(painter, &count.to_string(), "Get ready");
            }
            Phase::Playing if game.is_stalled() => {
                let way_on = if self.can_go_on() { "skip this level" } else { "leave" };
                layout.draw_hint(painter, &format!("Stuck? Pause to {way_on}"));
            }
            Phase::Playing if game.is_serving() => layout.draw_hint(painter, &how),
            _ => {}
        }
    }

    fn read_keys(&self, ui: &Ui, shell: &Shell) -> Option<Choice> {
        let in_menu = matches!(self.phase, Phase::Paused | Phase::Over { .. });
        let pressed = |key| ui::pressed(ui, key) && !(in_menu && ui::is_menu_key(key));
        let escape = pressed(Key::Escape);
        let pause = escape || pressed(shell.settings.key(Action::Pause));
        match self.phase {
            Phase::Over { .. } if escape => Some(Choice::Leave),
            Phase::Paused if pause => Some(Choice::Resume),
            Phase::Ready if pause => Some(Choice::Pause),
            Phase::Playing | Phase::Countdown { .. } if pause || !shell.focused => {
                Some(Choice::Pause)
            }
            _ => pressed(shell.settings.key(Action::Restart)).then_some(Choice::Restart),
        }
    }

    fn show_buttons(&self, ui: &mut Ui, shell: &Shell, layout: &Layout) -> Option<Choice> {
        match self.phase {
            Phase::Paused => self.show_pause(ui),
            Phase::Over { seconds, record } if seconds > RESULTS_DELAY => {
                let mut ui =
                    ui.new_child(UiBuilder::new().id_salt("results").max_rect(ui.max_rect()));
                if !shell.settings.reduced_motion {
                    ui.multiply_opacity(ease((seconds - RESULTS_DELAY) / RESULTS_FADE));
                }
                self.show_results(&ui, record)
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

    fn obey(&mut self, choice: Choice, shell: &mut Shell) {
        match choice {
            Choice::Pause => {
                self.phase = Phase::Paused;
                self.session.save(&mut shell.store);
            }
            Choice::Resume if self.session.game().tick() == 0 => self.phase = Phase::Ready,
            Choice::Resume => self.phase = Phase::Countdown { left: COUNTDOWN_SECONDS },
            Choice::Restart => {
                if matches!(self.phase, Phase::Over { record: Record::Best, .. }) {
                    self.opponent = None;
                }
                self.record_unfinished(shell);
                self.session.restart();
                self.begin_level(shell);
            }
            Choice::Next => {
                self.record_unfinished(shell);
                self.session.advance();
                self.opponent = None;
                self.begin_level(shell);
            }
            Choice::WatchOwn => shell.push(BreakoutRoute::Watch(self.ghost(shell).into())),
            Choice::WatchRival => self
                .rival
                .iter()
                .for_each(|it| shell.push(BreakoutRoute::Watch(it.ghost().clone().into()))),
            Choice::Export => viewer::export(&self.ghost(shell), shell),
            Choice::Settings => shell.push(Route::Settings),
            Choice::Legend => shell.push(BreakoutRoute::Legend),
            Choice::Leave => shell.pop(),
        }
    }
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let layout = Layout::new(ui.max_rect());
        self.advance(ui, shell, &layout);
        self.draw(ui, shell, &layout);
        let choice = self.show_buttons(ui, shell, &layout).or(self.read_keys(ui, shell));
        if let Some(choice) = choice {
            self.obey(choice, shell);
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
        self.session.save(&mut shell.store);
    }

    fn bookmark(&self, opened_by: &Route) -> Option<Route> {
        match self.session.run() {
            Some(_) => Some(BreakoutRoute::Run(self.session.rest_of_run()?.into()).into()),
            None => Some(opened_by.clone()),
        }
    }
}
