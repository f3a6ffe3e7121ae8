//! The solver's opinion of a draft.

use std::sync::{Arc, Mutex};

use carom_laser::{Answer, Board, Cell, Solver};
use eframe::egui::{Color32, Rect, Ui};

use super::findings::Findings;
use crate::{
    lasers::{WORK_SLICE, parts},
    platform::Job,
    ui::{
        self, Button, Cut, Text,
        theme::{self, ROW},
    },
};

#[derive(Default)]
pub struct Proof {
    /// The latest search, for as long as the draft is the puzzle that it was about.
    search: Option<Search>,
    /// Whether the solver's solution is on the table in place of the draft.
    showing: bool,
}

struct Search {
    puzzle: Board,
    /// Gone when the search has ended or was stopped.
    job: Option<Job<Answer>>,
    so_far: Arc<Mutex<Finding>>,
    finding: Finding,
    /// What follows a proof of the fewest pieces.
    study: Option<Findings>,
}

#[derive(Clone, Default)]
struct Finding {
    best: Option<Board>,
    /// No solution has fewer pieces.
    at_least: u32,
    proved: bool,
}

impl Search {
    fn start(board: &Board) -> Self {
        let (mut solver, so_far) = (Solver::new(board), Arc::<Mutex<Finding>>::default());
        let report = Arc::clone(&so_far);
        let job = Job::spawn(move || {
            let answer = solver.advance(WORK_SLICE);
            let (best, at_least) = (solver.best().cloned(), solver.progress().at_least);
            *report.lock().ok()? = Finding { best, at_least, proved: false };
            answer
        });
        Self {
            puzzle: puzzle_of(board),
            job: Some(job),
            so_far,
            finding: Finding::default(),
            study: None,
        }
    }

    fn poll(&mut self, ui: &Ui) {
        self.study.iter_mut().for_each(|study| study.poll(ui));
        let Some(job) = &mut self.job else { return };
        let answer = job.poll(ui.ctx());
        if let Ok(so_far) = self.so_far.lock() {
            self.finding = so_far.clone();
        }
        if let Some(answer) = answer {
            self.finding.proved = matches!(answer, Answer::Fewest(_) | Answer::Impossible);
            if let Answer::Fewest(best) = answer {
                self.study = Some(Findings::start(&self.puzzle, best.placed().total()));
                self.finding.best = Some(best);
            }
            self.job = None;
        }
    }

    fn is_running(&self) -> bool {
        self.job.is_some() || self.study.as_ref().is_some_and(|study| study.job.is_some())
    }

    fn stop(&mut self) {
        self.job = None;
        self.study.iter_mut().for_each(|study| study.job = None);
    }

    fn fewest(&self) -> Option<u32> {
        self.finding.best.as_ref().map(|best| best.placed().total())
    }

    fn has_shortcut(&self, board: &Board) -> bool {
        self.fewest().is_some_and(|fewest| fewest < intended(board))
    }

    fn verdict(&self, board: &Board) -> (String, Color32) {
        let Finding { at_least, proved, .. } = self.finding;
        let state = if self.job.is_some() { "Searching" } else { "Stopped" };
        match self.fewest().map(parts::pieces) {
            Some(fewest) if self.has_shortcut(board) => {
                (format!("Shortcut: it needs only {fewest}, not {}.", intended(board)), theme::GOLD)
            }
            Some(_) if self.fewest() == Some(0) => {
                ("Solvable with no piece placed.".into(), theme::GREEN)
            }
            Some(fewest) if proved => {
                (format!("Solvable with {fewest}, and no fewer."), theme::GREEN)
            }
            Some(fewest) => {
                (format!("{state}. Solvable with {fewest}, perhaps fewer."), theme::INK)
            }
            None if proved => ("No solution with this stock.".into(), theme::RED),
            None => {
                (format!("{state}. It needs at least {}.", parts::pieces(at_least)), theme::INK)
            }
        }
    }
}

impl Proof {
    /// Takes the solver's news, and forgets a search that the draft has outgrown.
    pub fn follow(&mut self, ui: &Ui, board: &Board) {
        self.search.take_if(|search| search.puzzle != puzzle_of(board));
        match &mut self.search {
            Some(search) => search.poll(ui),
            None => self.hide(),
        }
    }

    pub fn shown(&self) -> Option<&Board> {
        self.search.as_ref().filter(|_| self.showing)?.finding.best.as_ref()
    }

    /// Whether the draft can be solved, if a search has shown that.
    pub fn solvable(&self) -> Option<bool> {
        let Finding { best, proved, .. } = &self.search.as_ref()?.finding;
        (best.is_some() || *proved).then_some(best.is_some())
    }

    pub fn idle(&self) -> Vec<Cell> {
        self.search.iter().flat_map(|search| &search.study).flat_map(Findings::idle).collect()
    }

    pub fn hide(&mut self) {
        self.showing = false;
    }

    pub fn show(&mut self, ui: &Ui, mut area: Rect, board: &Board) {
        let [check, reveal] = ui::split(area.cut_row(ROW));
        let fault = fault(board);
        let running = self.search.as_mut().filter(|search| search.is_running());
        let button = Button::new(if running.is_some() { "Stop" } else { "Solve" });
        if button.accent(theme::PINK).enabled(fault.is_none()).show(ui, check) {
            match running {
                Some(search) => search.stop(),
                None => self.search = Some(Search::start(board)),
            }
        }
        let search = self.search.as_ref();
        let shortcut = search.is_some_and(|search| search.has_shortcut(board));
        let button = Button::new(if shortcut { "Show shortcut" } else { "Show solution" });
        let found = search.and_then(Search::fewest).is_some();
        self.showing ^=
            button.accent(theme::GOLD).enabled(found).selected(self.showing).show(ui, reveal);
        if search.is_some_and(Search::is_running) {
            ui::draw_spinner(ui, area.cut_left(28.0).center(), 9.0);
        }
        let advice = fault.unwrap_or(
            "The solver finds the fewest pieces, counts the solutions and marks idle pieces.",
        );
        let (words, ink) = search.map_or((advice.into(), theme::MUTED), |it| it.verdict(board));
        if let Some(study) = search.and_then(|search| search.study.as_ref()) {
            Text::new(study.line(), 13.0).centred().draw(ui.painter(), area.cut_bottom(22.0));
        }
        let line = Text::new(words, 15.0).colour(ink).centred().wrap();
        line.draw(ui.painter(), area);
    }
}

/// Why the board is no puzzle yet.
fn fault(board: &Board) -> Option<&'static str> {
    let has_target = board.pieces().any(|(_, piece)| piece.kind.wants().is_some());
    (!has_target).then_some("A puzzle needs a target.")
}

/// How many pieces the designer means it to take: their own solution, or else the whole stock.
fn intended(board: &Board) -> u32 {
    let own = board.placed().total();
    if own > 0 && board.light().solved() { own } else { board.stock().total() }
}

/// What the solver's answer depends on.
fn puzzle_of(board: &Board) -> Board {
    let mut puzzle = board.cleared();
    puzzle.set_name("");
    puzzle.set_note("");
    puzzle
}
