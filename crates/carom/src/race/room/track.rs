//! A race as it runs: the player's own game or somebody else's, among the ghosts of the rest.

use std::time::Duration;

use carom_breakout::{Input, TICKS_PER_SECOND};
use carom_race::{Client, Race, Status};
use eframe::egui::{Painter, Sense, StrokeKind, Ui};

use super::{Wish, ranking, results};
use crate::{
    breakout::{Controls, Stage, hud::Layout, saves},
    race::parts,
    shell::{Action, Shell, Sound, Tone},
    text::printable,
    ui::{self, Button, Glow, Icon, Text, ease, light, theme},
};

/// A ball that nobody launches goes by itself, so that an idle player cannot hold up the room.
const SERVE_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Seconds to see a game end, and to stop pressing fire, before the view moves on.
const LINGER: f32 = 1.5;

#[derive(Clone, Copy)]
enum MenuChoice {
    Close,
    GiveUp,
    Leave,
}

pub struct Track {
    /// One for each racer.
    stages: Vec<Stage>,
    /// Which games had no input for the clock's last tick, and must not be drawn between ticks.
    stalled: Vec<bool>,
    clock: u32,
    /// Whose field is shown.
    focus: usize,
    controls: Controls,
    hands: Input,
    resting: u32,
    /// Seconds since the game in focus ended, and since the race did.
    focus_done: f32,
    race_done: f32,
    /// The last number of the countdown that was sounded.
    counted: u64,
    recorded: bool,
    menu: bool,
}

impl Track {
    pub fn new(race: &Race) -> Self {
        Self {
            stages: race.racers().iter().map(|_| Stage::default()).collect(),
            stalled: vec![true; race.racers().len()],
            clock: 0,
            focus: race.me().unwrap_or(0),
            controls: Controls::default(),
            hands: Input::default(),
            resting: 0,
            focus_done: 0.0,
            race_done: 0.0,
            counted: 0,
            recorded: false,
            menu: false,
        }
    }

    /// The input to go on with, should no frame come.
    pub fn hands(&self) -> Input {
        Input::at(self.hands.x.into())
    }

    /// Opens the menu if leaving now would give up the player's game, and says whether it would.
    pub fn ask_to_leave(&mut self, client: &Client) -> bool {
        let is_live = !matches!(client.status(), Status::Closed(_));
        self.menu = is_live && client.race().is_some_and(is_playing);
        self.menu
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        client: &mut Client,
        now: Duration,
    ) -> Option<Wish> {
        let layout = Layout::new(ui.max_rect());
        let is_cut_off = client.status() == &Status::Reconnecting;
        let race = client.race_mut()?;
        self.play(ui, shell, &layout, race, now);
        self.follow(shell, race, now);
        self.count_down(shell, race, now);

        let has_results = self.race_done > LINGER;
        self.draw(ui, shell, &layout, race, now);
        self.draw_words(ui.painter(), shell, &layout, race, is_cut_off, now);
        let panel = &ui::beneath(ui, has_results || self.menu);
        if let Some(chosen) =
            ranking::show(panel, layout.rivals, race, self.focus, !is_playing(race))
        {
            self.watch(chosen);
        }
        if !has_results || self.race_done < LINGER + 1.0 {
            ui.ctx().request_repaint();
        }
        if has_results {
            return results::show(ui, client);
        } else if self.menu {
            return self.show_menu(ui, client);
        }
        self.menu = self.show_menu_button(panel, &layout) || parts::escaped(ui);
        None
    }

    fn play(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        layout: &Layout,
        race: &mut Race,
        now: Duration,
    ) {
        let Some(me) = race.me() else { return };
        if is_playing(race) && !self.menu && ui.is_enabled() {
            self.controls.read(ui, shell, layout.field, layout.pad, race.racers()[me].game());
        } else {
            self.controls.release();
        }
        while race.is_due(now) {
            self.resting = if race.racers()[me].game().is_serving() { self.resting + 1 } else { 0 };
            self.hands = self.controls.input();
            let events =
                race.step(self.hands.firing(self.hands.fire || self.resting > SERVE_TICKS));
            self.stages[me].record(race.racers()[me].game(), &events);
        }
        let racer = &race.racers()[me];
        self.stages[me].hand = self.controls.hand(racer.game()).filter(|_| !racer.is_done());
        if racer.is_done() && !std::mem::replace(&mut self.recorded, true) && racer.stop().is_none()
        {
            saves::keep_if_best(&mut shell.store, &racer.ghost());
        }
    }

    /// Moves the others on. Only the game in focus makes sparks and sounds, and not while it catches up.
    fn follow(&mut self, shell: &Shell, race: &mut Race, now: Duration) {
        let clock = race.elapsed(now).as_secs_f64() * f64::from(TICKS_PER_SECOND);
        let has_ticked = std::mem::replace(&mut self.clock, clock as u32) != clock as u32;
        if has_ticked {
            self.stalled.fill(true);
        }
        race.follow(now, |index, game, events| {
            let is_shown =
                index == self.focus && clock < f64::from(game.tick() + 3 * TICKS_PER_SECOND);
            self.stalled[index] = false;
            self.stages[index].record(game, if is_shown { events } else { &[] });
        });
        for (index, racer) in race.racers().iter().enumerate() {
            let is_still = racer.is_done() || self.stalled[index] && race.me() != Some(index);
            self.stages[index].animate(
                racer.game(),
                if is_still { 1.0 } else { clock.fract() as f32 },
                shell,
            );
        }
        self.stages[self.focus].play_sounds(shell);

        self.focus_done =
            if race.racers()[self.focus].is_done() { self.focus_done + shell.dt } else { 0.0 };
        let leader = race.ranking().into_iter().find(|&index| !race.racers()[index].is_done());
        if let Some(leader) = leader.filter(|_| self.focus_done > LINGER) {
            self.watch(leader);
        }
        if race.is_over() {
            let was_shown = self.race_done > LINGER;
            self.race_done += shell.dt;
            let has_won = race.me().is_some() && race.me() == ranking::winner(race);
            if !was_shown && self.race_done > LINGER && has_won {
                shell.play(Sound::Win);
            }
        }
    }

    fn watch(&mut self, racer: usize) {
        (self.focus, self.focus_done) = (racer, 0.0);
    }

    fn count_down(&mut self, shell: &Shell, race: &Race, now: Duration) {
        let count = race.countdown(now).map_or(0, |left| left.as_secs_f32().ceil() as u64);
        if std::mem::replace(&mut self.counted, count) != count {
            shell.play_tones(&[if count == 0 { Tone::note(12, 0.4) } else { Tone::note(5, 0.12) }]);
        }
    }

    fn draw(&self, ui: &Ui, shell: &Shell, layout: &Layout, race: &Race, now: Duration) {
        let (painter, shown) = (ui.painter(), &race.racers()[self.focus]);
        ui::touch(ui, layout.field.rect, "Field", Sense::hover());
        self.stages[self.focus].draw(painter, layout.field, shown.game());
        // Seven ghosts at full strength would hide the player's own ball.
        let mut faint = painter.clone();
        faint.multiply_opacity((1.1 - 0.08 * race.racers().len() as f32).min(1.0));
        for (index, racer) in race.racers().iter().enumerate() {
            if index != self.focus && !racer.is_done() {
                self.stages[index].draw_as_ghost(
                    &faint,
                    layout.field,
                    racer.game(),
                    ranking::hue(race, index),
                );
            }
        }
        let caption = match race.me() == Some(self.focus) {
            true => format!("Live race · {}", race.plan().difficulty().name()),
            false => format!("Watching {}", shown.name()),
        };
        layout.draw(painter, &caption, shown.game(), None);
        draw_countdown(painter, layout, race, now, shell.settings.reduced_motion);
    }

    fn draw_words(
        &self,
        painter: &Painter,
        shell: &Shell,
        layout: &Layout,
        race: &Race,
        is_cut_off: bool,
        now: Duration,
    ) {
        let shown = &race.racers()[self.focus];
        let key = |action| shell.settings.key(action).name();
        let left =
            race.plan().ticks().saturating_sub(shown.game().tick()).div_ceil(TICKS_PER_SECOND);
        if is_playing(race) {
            layout.draw_keys(
                painter,
                shown.game(),
                &[Action::Fire, Action::Turbo].map(|it| (key(it), it.label())),
            );
        }
        if let Some(spare) = layout.spare {
            let words = if is_playing(race) {
                "Slide to move · two fingers for turbo"
            } else {
                "Tap a name to watch them"
            };
            painter.rect_stroke(spare, theme::ROUND, (1.0, theme::PANEL), StrokeKind::Inside);
            Text::caption(words).centred().draw(painter, spare);
        }
        if shown.is_done() && self.race_done <= LINGER {
            layout.draw_prompt(
                painter,
                ranking::fate(shown).0,
                &printable(&ranking::summary(shown)),
            );
        } else if is_cut_off {
            layout.draw_hint(painter, "Reconnecting… keep playing");
        } else if race.countdown(now).is_some() {
            layout.draw_hint(painter, ranking::RULE);
        } else if is_playing(race) && shown.game().is_serving() {
            layout.draw_hint(
                painter,
                &format!("Click, tap or press {} to launch", key(Action::Fire)),
            );
        } else if (1..=30).contains(&left) {
            layout.draw_hint(painter, &format!("{left} s left"));
        }
    }

    fn show_menu_button(&self, ui: &Ui, layout: &Layout) -> bool {
        if self.controls.is_captured() {
            ui::panel(ui.painter(), layout.button);
            Text::caption("Esc").centred().draw(ui.painter(), layout.button);
            return false;
        }
        Button::glyph("Menu", Icon::CLOSE).unfocusable().show(ui, layout.button)
    }

    fn show_menu(&mut self, ui: &Ui, client: &mut Client) -> Option<Wish> {
        let mut answers =
            vec![("Back to the race", MenuChoice::Close), ("Leave the room", MenuChoice::Leave)];
        if client.race().is_some_and(is_playing) {
            answers.insert(1, ("Give up", MenuChoice::GiveUp));
        }
        let choice = match parts::escaped(ui) {
            true => MenuChoice::Close,
            false => parts::ask(ui, "The race goes on", "A live race never pauses.", &answers)?,
        };
        self.menu = false;
        match choice {
            MenuChoice::Close => {}
            MenuChoice::GiveUp => client.retire(),
            MenuChoice::Leave => return Some(Wish::Leave),
        }
        None
    }
}

fn is_playing(race: &Race) -> bool {
    race.me().is_some_and(|me| !race.racers()[me].is_done())
}

fn draw_countdown(painter: &Painter, layout: &Layout, race: &Race, now: Duration, still: bool) {
    let (word, age) =
        match (race.countdown(now).map(|left| left.as_secs_f32()), race.elapsed(now).as_secs_f32())
        {
            (Some(left), _) => (format!("{}", left.ceil()), left.ceil() - left),
            (None, since) if since < 0.6 => ("Go!".into(), since / 0.6),
            _ => return,
        };
    let (field, mut painter) = (layout.field, painter.clone());
    let middle = field.rect.lerp_inside([0.5, 0.66]);
    painter.multiply_opacity(if still { 1.0 } else { 1.0 - age * age * age });
    let (radius, mut glow) = (52.0 * field.view.scaling.max(0.8), Glow::default());
    glow.dot(middle, 3.0 * radius, light(theme::GOLD, 0.35));
    glow.draw(&painter);
    painter.circle(middle, radius, theme::VOID.gamma_multiply(0.85), (2.0, theme::GOLD));
    if !still {
        painter.circle_stroke(
            middle,
            radius * (1.0 + 0.6 * ease(age)),
            (1.5, light(theme::GOLD, 1.0 - ease(age))),
        );
    }
    let area = field.rect.translate(middle - field.rect.center());
    let size = (radius * if word.len() > 1 { 0.8 } else { 1.2 }).round();
    Text::new(word, size).bold().colour(theme::GOLD).centred().draw(&painter, area);
}
