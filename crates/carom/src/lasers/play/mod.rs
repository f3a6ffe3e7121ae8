//! Playing one puzzle.

mod hints;
mod layout;
mod lesson;
mod onward;
mod panels;
mod thinking;
mod timer;

use carom_laser::{Board, Move, Play};
use eframe::egui::{Key, Modifiers, Rect, Ui};

use super::{
    daily::Day,
    parts::glyph,
    progress::{self, Progress, Record},
    puzzle::{Origin, Place, Puzzle},
    table::{self, Role, Table},
};
use crate::{
    shell::{LasersRoute, Screen, Shell},
    ui::{
        self, Cut, Icon, Page, icons,
        theme::{GAP, ROW},
    },
};
use hints::Hints;
use layout::Layout;
use timer::Timer;

pub struct PlayScreen {
    puzzle: Puzzle,
    play: Play,
    table: Table,
    hints: Hints,
    /// The position that the player has kept to go back to.
    kept: Option<Play>,
    /// Only a daily puzzle has one.
    timer: Option<Timer>,
    /// A daily that was opened on its day is on time, even if midnight passes.
    opened_on: Day,
    /// Whether a solution here leads to the chapter's ending.
    crowns_chapter: bool,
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
    Pencil,
    Keep,
    GoBack,
    Onward,
}

impl PlayScreen {
    pub fn new(shell: &mut Shell, puzzle: Puzzle) -> Self {
        let (progress, crowns_chapter) = match puzzle.origin {
            Origin::Campaign(place) => {
                let progress = shell.store.update(|saved: &mut Progress| saved.visit(place));
                let others = Place::in_chapter(place.chapter).filter(|&other| other != place);
                let is_last = place.ends_chapter() || progress.at(place).is_none();
                let crowns = is_last && progress.has_solved(others);
                (progress, crowns)
            }
            Origin::Trial => (Progress::default(), false),
            _ => (shell.store.load(), false),
        };
        let (play, notes) =
            (progress::take_up(&mut shell.store, &puzzle, &progress), progress.notes(&puzzle.id));
        let mut table = Table::new(Role::Player, play.board());
        table.marks = notes.marks;
        let kept = notes.kept.and_then(|kept| Play::restore(puzzle.board.clone(), &kept).ok());
        let timer =
            matches!(puzzle.origin, Origin::Daily(_)).then(|| Timer::new(&progress, &puzzle.id));
        Self {
            puzzle,
            play,
            table,
            hints: Hints::default(),
            kept,
            timer,
            opened_on: Day::today(),
            crowns_chapter,
            calm: 0.0,
        }
    }

    fn is_solved(&self) -> bool {
        self.play.light().solved()
    }

    /// What the board as it stands would earn.
    fn record(&self) -> Record {
        let pieces = self.board().placed().total();
        Record {
            pieces,
            star: !self.play.is_hinted() && self.puzzle.par().is_none_or(|par| pieces <= par),
            seconds: self.timer.as_ref().filter(|timer| !timer.stopped).map(Timer::seconds),
            late: matches!(self.puzzle.origin, Origin::Daily(day) if day < self.opened_on),
        }
    }

    fn show_actions(&mut self, ui: &Ui, shell: &mut Shell, mut area: Rect) -> Option<Command> {
        if glyph("How to play", Icon::HELP).show(ui, area.cut_right(ROW)) {
            shell.push(LasersRoute::Help);
        }
        area.cut_right(GAP);
        if let Some(timer) = &mut self.timer {
            timer.show(ui, shell, area);
        }
        if self.puzzle.origin == Origin::Shared && glyph("Edit", icons::PENCIL).show(ui, area) {
            shell.replace(LasersRoute::Editor { save: None, board: self.puzzle.board.clone() });
        }
        (self.can_skip() && glyph("Skip", Icon::SKIP).show(ui, area)).then_some(Command::Onward)
    }

    fn key_command(&self, ui: &Ui) -> Option<Command> {
        let [undo, redo] = ui::history_keys(ui);
        let pressed = |key| ui::shortcut(ui, Modifiers::NONE, key);
        let asked = [
            (undo, Command::Undo),
            (redo, Command::Redo),
            (pressed(Key::R), Command::Reset),
            (pressed(Key::H), Command::Hint),
            (pressed(Key::K), Command::Keep),
            (pressed(Key::B), Command::GoBack),
            (pressed(Key::N) && self.can_skip(), Command::Onward),
        ];
        asked.into_iter().find_map(|(asked, command)| asked.then_some(command))
    }

    fn obey(&mut self, ui: &Ui, shell: &mut Shell, command: Command) {
        match command {
            Command::Undo => self.change(ui, shell, |play| _ = play.undo()),
            Command::Redo => self.change(ui, shell, |play| _ = play.redo()),
            Command::Reset => self.change(ui, shell, Play::reset),
            Command::Hint => self.offer_hints(ui, shell),
            Command::Pencil => self.take_pencil(ui),
            Command::Keep => self.keep_position(shell),
            Command::GoBack => self.go_back(ui, shell),
            Command::Onward => self.go_on(shell),
        }
        ui.ctx().request_repaint();
    }

    /// Every change to the play comes through here, to be saved and perhaps celebrated.
    fn change(&mut self, ui: &Ui, shell: &mut Shell, change: impl FnOnce(&mut Play)) {
        let state = |play: &Play| (play.board().clone(), play.is_hinted());
        let (before, was_solved) = (state(&self.play), self.is_solved());
        change(&mut self.play);
        if state(&self.play) == before {
            return;
        }
        self.hints.outdate();
        self.calm = 0.0;
        progress::keep(&mut shell.store, &self.puzzle, &self.play);
        self.keep_time(shell);
        if self.is_solved() && self.puzzle.origin != Origin::Trial {
            shell.store.update(|saved: &mut Progress| saved.solve(&self.puzzle.id, self.record()));
            self.timer.iter_mut().for_each(|timer| timer.stopped = true);
        }
        if self.is_solved() && !was_solved {
            self.table.effects.celebrate(shell, self.play.board());
            (self.table.cursor, self.table.tool, self.table.sighted) = (None, None, None);
            table::release_focus(ui);
        }
        ui.ctx().request_repaint();
    }

    fn make(&mut self, ui: &Ui, shell: &mut Shell, moves: &[Move]) {
        let mut outcome = Ok(());
        self.change(ui, shell, |play| outcome = play.apply(moves));
        outcome.unwrap_or_else(|refusal| shell.warn(refusal.to_string()));
    }

    fn keep_time(&self, shell: &mut Shell) {
        if let Some(timer) = self.timer.as_ref().filter(|timer| !timer.stopped) {
            self.note(shell, |notes| notes.seconds = notes.seconds.max(timer.seconds()));
        }
    }

    fn board(&self) -> &Board {
        self.play.board()
    }

    fn show_page(&mut self, ui: &Ui, shell: &mut Shell) {
        let is_live = ui.is_enabled();
        self.table.take_escape(ui);
        let beside_help = if self.timer.is_some() { timer::WIDTH } else { ROW };
        let page = Page::show(ui, &self.puzzle.title, 1400.0, beside_help + GAP + ROW);
        let layout = Layout::new(page.body, self.board());
        let commands = [
            is_live.then(|| self.key_command(ui)).flatten(),
            self.show_actions(ui, shell, page.actions),
            self.show_panels(ui, &layout),
        ];
        let marks = self.table.marks.clone();
        if let Some(next) = self.table.steer(ui, layout.board, self.play.board(), !self.is_solved())
        {
            self.make(ui, shell, &self.board().moves_to(&next));
        }
        if self.table.marks != marks {
            self.note(shell, |notes| notes.marks = self.table.marks.clone());
        }
        commands.into_iter().flatten().for_each(|command| self.obey(ui, shell, command));
        self.poll_hint(ui, shell);
        self.table.singled_out = Vec::from_iter(self.hints.cell());
        self.table.show(ui, shell, layout.board, self.play.board());
        self.calm = if self.table.is_dragging() || !is_live { 0.0 } else { self.calm + shell.dt };
        self.show_lesson(ui, shell, &layout);
        if page.back {
            shell.pop();
        }
    }
}

impl Screen for PlayScreen {
    fn catch_up(&mut self, shell: &mut Shell) {
        if progress::is_outdated(&shell.store, &self.puzzle) {
            *self = Self::new(shell, self.puzzle.clone());
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let offer = self.hints.offer;
        self.show_page(&ui::beneath(ui, offer.is_some()), shell);
        if let Some(cost) = offer {
            self.show_hint_card(ui, shell, cost);
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.keep_time(shell);
    }
}
