//! Playing one puzzle.

mod layout;
mod lesson;
mod panels;

use carom_laser::{Board, Hint, Hinter, Move, Play};
use eframe::egui::{Key, Modifiers, Rect, Ui};

use super::{
    WORK_SLICE,
    parts::glyph,
    progress::{self, Progress, Record},
    puzzle::{Origin, Place, Puzzle},
    table::{self, Role, Table},
};
use crate::{
    platform::Job,
    shell::{LasersRoute, Screen, Shell, Sound},
    ui::{
        self, Icon, Page, icons,
        theme::{self, GAP, ROW},
    },
};
use layout::Layout;

pub struct PlayScreen {
    puzzle: Puzzle,
    play: Play,
    table: Table,
    hint: Option<Job<Hint>>,
    hinted: bool,
    /// Whether a reset wiped out hinted moves, which an undo would bring back.
    hinted_before_reset: bool,
    /// Seconds since the board last changed or was handled.
    calm: f32,
}

/// What the player can ask for, by a button or by a key.
#[derive(Clone, Copy, PartialEq)]
enum Command {
    Undo,
    Redo,
    Reset,
    Hint,
    Onward,
}

impl PlayScreen {
    pub fn new(shell: &mut Shell, puzzle: Puzzle) -> Self {
        let progress = match puzzle.origin {
            Origin::Campaign(place) => {
                shell.store.update(|saved: &mut Progress| saved.visit(place))
            }
            _ => shell.store.load(),
        };
        let play = progress::resume(&mut shell.store, &puzzle);
        let (table, hinted) =
            (Table::new(Role::Player, play.board()), progress.is_hinted(&puzzle.id));
        Self { puzzle, play, table, hint: None, hinted, hinted_before_reset: false, calm: 0.0 }
    }

    fn is_solved(&self) -> bool {
        self.play.light().solved()
    }

    /// What the board as it stands would earn.
    fn record(&self) -> Record {
        let pieces = self.play.board().placed().total();
        Record { pieces, star: !self.hinted && self.puzzle.par().is_none_or(|par| pieces <= par) }
    }

    fn next_level(&self) -> Option<Place> {
        if let Origin::Campaign(place) = self.puzzle.origin { place.next() } else { None }
    }

    fn can_skip(&self) -> bool {
        self.next_level().is_some() || matches!(self.puzzle.origin, Origin::Endless(..))
    }

    fn show_actions(&self, ui: &Ui, shell: &mut Shell, area: Rect) -> Option<Command> {
        let [other, help] = ui::split(area);
        if glyph("How to play", Icon::HELP).show(ui, help) {
            shell.push(LasersRoute::Help);
        }
        if self.puzzle.origin == Origin::Shared && glyph("Edit", icons::PENCIL).show(ui, other) {
            shell.replace(LasersRoute::Editor { save: None, board: self.puzzle.board.clone() });
        }
        (self.can_skip() && glyph("Skip", Icon::SKIP).show(ui, other)).then_some(Command::Onward)
    }

    fn key_command(&self, ui: &Ui) -> Option<Command> {
        let [undo, redo] = ui::history_keys(ui);
        let pressed = |key| ui::shortcut(ui, Modifiers::NONE, key);
        let asked = [
            (undo, Command::Undo),
            (redo, Command::Redo),
            (pressed(Key::R), Command::Reset),
            (pressed(Key::H), Command::Hint),
            (pressed(Key::N) && self.can_skip(), Command::Onward),
        ];
        asked.into_iter().find_map(|(asked, command)| asked.then_some(command))
    }

    fn obey(&mut self, ui: &Ui, shell: &mut Shell, command: Command) {
        match command {
            Command::Undo => {
                if self.hinted_before_reset
                    && self.play.can_undo()
                    && *self.board() == self.puzzle.board
                {
                    self.set_hinted(shell, true);
                }
                self.change(ui, shell, |play| _ = play.undo());
            }
            Command::Redo => self.change(ui, shell, |play| _ = play.redo()),
            Command::Reset => {
                self.change(ui, shell, Play::reset);
                self.hinted_before_reset |= self.hinted;
                self.set_hinted(shell, false);
            }
            Command::Hint if self.hint.take().is_some() || self.is_solved() => {}
            Command::Hint => {
                let mut hinter = Hinter::new(self.play.board(), self.puzzle.solution.as_ref());
                self.hint = Some(Job::spawn(move || hinter.advance(WORK_SLICE)));
            }
            Command::Onward => self.go_on(shell),
        }
        ui.ctx().request_repaint();
    }

    fn go_on(&self, shell: &mut Shell) {
        if let Some(place) = self.next_level() {
            shell.replace(place.route());
        } else if let Origin::Endless(difficulty, number) = self.puzzle.origin {
            shell.store.update(|it: &mut Progress| it.pass_endless(difficulty, number));
            progress::forget(&mut shell.store, &self.puzzle);
            shell.replace(LasersRoute::Endless(difficulty));
        } else {
            shell.pop();
        }
    }

    /// Every change to the board comes through here, to be saved and perhaps celebrated.
    fn change(&mut self, ui: &Ui, shell: &mut Shell, change: impl FnOnce(&mut Play)) {
        let (before, was_solved) = (self.play.board().clone(), self.is_solved());
        change(&mut self.play);
        if *self.play.board() == before {
            return;
        }
        (self.hint, self.calm) = (None, 0.0);
        progress::keep(&mut shell.store, &self.puzzle, &self.play);
        if self.is_solved() && self.puzzle.origin != Origin::Trial {
            shell.store.update(|saved: &mut Progress| saved.solve(&self.puzzle.id, self.record()));
        }
        if self.is_solved() && !was_solved {
            self.table.effects.celebrate(shell, self.play.board());
            (self.table.cursor, self.table.tool) = (None, None);
            table::release_focus(ui);
        }
        ui.ctx().request_repaint();
    }

    fn make(&mut self, ui: &Ui, shell: &mut Shell, moves: &[Move]) {
        let mut outcome = Ok(());
        self.change(ui, shell, |play| outcome = play.apply(moves));
        outcome.unwrap_or_else(|refusal| shell.warn(refusal.to_string()));
    }

    fn take_hint(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some(hint) = self.hint.as_mut().and_then(|job| job.poll(ui.ctx())) else { return };
        self.hint = None;
        match hint {
            Hint::Move(step) => {
                if let Move::Place { at, .. }
                | Move::Remove { at }
                | Move::Turn { at, .. }
                | Move::Shift { to: at, .. } = step
                {
                    self.table.point_at(at);
                    self.table.effects.flash(at, theme::GOLD);
                }
                self.set_hinted(shell, true);
                self.make(ui, shell, &[step]);
                shell.play(Sound::Good);
            }
            Hint::Solved => {}
            Hint::Impossible => shell.warn("This board has no solution"),
            _ => shell.warn("No hint was found. Try again with other pieces in place."),
        }
    }

    fn set_hinted(&mut self, shell: &mut Shell, hinted: bool) {
        if self.hinted != hinted && self.puzzle.origin != Origin::Trial {
            shell.store.update(|saved: &mut Progress| saved.set_hinted(&self.puzzle.id, hinted));
        }
        self.hinted = hinted;
    }

    fn board(&self) -> &Board {
        self.play.board()
    }
}

impl Screen for PlayScreen {
    fn catch_up(&mut self, shell: &mut Shell) {
        if progress::is_outdated(&shell.store, &self.puzzle) {
            *self = Self::new(shell, self.puzzle.clone());
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.table.take_escape(ui);
        let page = Page::show(ui, &self.puzzle.title, 1400.0, 2.0 * ROW + GAP);
        let layout = Layout::new(page.body, self.board());
        let commands = [
            self.key_command(ui),
            self.show_actions(ui, shell, page.actions),
            self.show_panels(ui, &layout),
        ];
        if let Some(next) = self.table.steer(ui, layout.board, self.play.board(), !self.is_solved())
        {
            self.make(ui, shell, &self.board().moves_to(&next));
        }
        commands.into_iter().flatten().for_each(|command| self.obey(ui, shell, command));
        self.take_hint(ui, shell);
        self.table.show(ui, shell, layout.board, self.play.board());
        self.calm = if self.table.is_dragging() { 0.0 } else { self.calm + shell.dt };
        self.show_lesson(ui, shell, &layout);
        if page.back {
            shell.pop();
        }
    }
}
