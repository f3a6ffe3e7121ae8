//! Hints in steps: the idea, then a cell, then the move. A card gives the cost of each first.

use carom_laser::{Cell, Hint, Hinter, Move, Play};
use eframe::egui::{Key, Modifiers, Sense, Ui, vec2};

use super::PlayScreen;
use crate::{
    lasers::{WORK_SLICE, parts::glyph, progress::Progress, puzzle::Origin, table},
    platform::Job,
    shell::{Shell, Sound},
    ui::{
        self, Cut, Icon, Text,
        theme::{self, GAP, ROW},
    },
};

const CHOICE: f32 = 62.0;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Idea,
    Cell,
    Move,
}

#[derive(Default)]
pub struct Hints {
    /// While the card is up, what a cell or a move would cost.
    pub offer: Option<&'static str>,
    idea_told: bool,
    search: Option<(Step, Job<Hint>)>,
    /// The move whose cell has been pointed out, until the board changes.
    pointed: Option<Move>,
}

impl Hints {
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Whether a hint has something to say that the player has not yet acted on.
    pub fn is_fresh(&self) -> bool {
        self.search.is_some() || self.pointed.is_some()
    }

    pub fn cell(&self) -> Option<Cell> {
        self.pointed.and_then(cell_of)
    }

    /// Drops what was true only of the board as it stood.
    pub fn outdate(&mut self) {
        (self.search, self.pointed) = (None, None);
    }
}

impl PlayScreen {
    /// Brings up the card, or stops a search.
    pub(super) fn offer_hints(&mut self, ui: &Ui, shell: &mut Shell) {
        if self.hints.search.take().is_some() || self.is_solved() {
            return;
        }
        let record = shell.store.load::<Progress>().record(&self.puzzle.id);
        self.hints.offer = Some(match self.puzzle.origin {
            Origin::Trial => "Free",
            _ if record.is_some_and(|record| record.star) => "Free: you have the star",
            _ if self.play.is_hinted() => "Free: the star is spent",
            _ => "Costs the star",
        });
        table::release_focus(ui);
    }

    pub(super) fn show_hint_card(&mut self, ui: &Ui, shell: &mut Shell, cost: &str) {
        let steps = [
            (Step::Idea, "The idea", "What this puzzle is about", "Free"),
            (Step::Cell, "A cell", "Where the next move is", cost),
            (Step::Move, "The move", "Makes it for you", cost),
        ];
        let steps = &steps[usize::from(self.puzzle.idea.is_none())..];
        let height = 40.0 + ROW + steps.len() as f32 * (CHOICE + GAP) + 30.0;
        let mut card = ui::dialog(ui, vec2(400.0, height), theme::GOLD);
        let mut heading = card.cut_row(ROW);
        let closed = glyph("No hint", Icon::CLOSE).show(ui, heading.cut_right(ROW));
        Text::new("Hints", 22.0).bold().draw(ui.painter(), heading);
        let mut taken = ui::shortcut(ui, Modifiers::NONE, Key::H).then(|| self.next_step());
        for &(step, name, detail, cost) in steps {
            let area = card.cut_row(CHOICE);
            let touch = ui::touch(ui, area, name, Sense::click());
            if step == self.next_step() {
                touch.focus_first();
            }
            touch.draw_card(ui.painter(), theme::GOLD);
            let mut words = area.shrink2(vec2(GAP, 10.0));
            let top = words.cut_top(24.0);
            Text::new(name, 17.0).bold().draw(ui.painter(), top);
            let ink = if cost.starts_with("Free") { theme::GREEN } else { theme::GOLD };
            Text::new(cost, 14.0).bold().colour(ink).right().draw(ui.painter(), top);
            Text::new(detail, 13.0).muted().draw(ui.painter(), words);
            taken = touch.clicked().then_some(step).or(taken);
        }
        Text::new("Reset puts the star back in play.", 13.0)
            .muted()
            .centred()
            .draw(ui.painter(), card);
        let escaped = ui.input_mut(|keys| keys.consume_key(Modifiers::NONE, Key::Escape));
        if closed || escaped || taken.is_some() {
            self.hints.offer = None;
            table::release_focus(ui);
            ui.ctx().request_repaint();
        }
        taken.into_iter().for_each(|step| self.take_step(ui, shell, step));
    }

    /// What the hints so far have to say.
    pub(super) fn hint_line(&self) -> Option<&str> {
        match self.hints.pointed {
            _ if self.hints.is_searching() => Some("Looking for a hint…"),
            Some(Move::Place { .. }) => Some("A piece belongs in the marked cell."),
            Some(Move::Turn { .. }) => Some("The marked piece has to turn."),
            Some(_) => Some("The marked piece does not belong there."),
            None => self.puzzle.idea.as_deref().filter(|_| self.hints.idea_told),
        }
    }

    /// Takes the news of a search, if there is any.
    pub(super) fn poll_hint(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some((step, job)) = &mut self.hints.search else { return };
        let (step, Some(hint)) = (*step, job.poll(ui.ctx())) else { return };
        self.hints.search = None;
        match hint {
            Hint::Move(change) => self.give(ui, shell, step, change),
            Hint::Solved => {}
            Hint::Impossible => shell.warn("This board has no solution"),
            _ => shell.warn("No hint was found. Try again with other pieces in place."),
        }
    }

    fn next_step(&self) -> Step {
        match self.hints.pointed {
            Some(_) => Step::Move,
            None if self.puzzle.idea.is_some() && !self.hints.idea_told => Step::Idea,
            None => Step::Cell,
        }
    }

    fn take_step(&mut self, ui: &Ui, shell: &mut Shell, step: Step) {
        match (step, self.hints.pointed) {
            (Step::Idea, _) => {
                (self.hints.idea_told, self.hints.pointed) = (true, None);
                self.table.cursor = None;
            }
            (_, Some(change)) => self.give(ui, shell, step, change),
            (_, None) => {
                let mut hinter = Hinter::new(self.board(), self.puzzle.solution.as_ref());
                self.hints.search = Some((step, Job::spawn(move || hinter.advance(WORK_SLICE))));
            }
        }
    }

    fn give(&mut self, ui: &Ui, shell: &mut Shell, step: Step, change: Move) {
        if let Some(at) = cell_of(change) {
            self.table.point_at(at);
            self.table.effects.flash(at, theme::GOLD);
        }
        self.change(ui, shell, Play::mark_hinted);
        if step == Step::Move {
            self.make(ui, shell, &[change]);
        } else {
            self.hints.pointed = Some(change);
        }
        shell.play(Sound::Good);
    }
}

fn cell_of(change: Move) -> Option<Cell> {
    match change {
        Move::Place { at, .. } | Move::Remove { at } | Move::Turn { at, .. } => Some(at),
        Move::Shift { from, .. } => Some(from),
        _ => None,
    }
}
