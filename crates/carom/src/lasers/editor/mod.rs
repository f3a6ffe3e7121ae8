//! The board editor.

mod draft;
mod findings;
mod outgoing;
mod palette;
mod proof;
mod settings;
mod shelf;

use carom_laser::{Board, Stock};
use eframe::egui::{Align2, Key, Modifiers, Rect, Ui};

pub use shelf::shelf;

use super::{
    parts::{glyph, pieces},
    table::{Role, Table},
};
use crate::{
    shell::{LasersRoute, Route, Screen, Shell},
    text::printable,
    ui::{
        self, Button, Cut, Icon, Page, Text, icons,
        theme::{self, GAP, ROW},
    },
};
use draft::{Draft, Edit};
use palette::Palette;
use proof::Proof;

pub const UNTITLED: &str = "Untitled board";
const TIP: &str = "Lay out your own solution with the pieces on pink discs. They become the stock, \
                   and are taken off when the board is played, saved or shared.";
const SIDE: f32 = 336.0;
/// Each section is three rows of buttons.
const SECTION: f32 = 3.0 * ROW + 2.0 * GAP;
const TABS: f32 = ROW - 2.0;
const HEADING: f32 = 24.0;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Pieces,
    Setup,
    Finish,
}

const SECTIONS: [(Section, &str); 3] =
    [(Section::Pieces, "Pieces"), (Section::Setup, "Setup"), (Section::Finish, "Finish")];

pub struct Editor {
    draft: Draft,
    table: Table,
    palette: Palette,
    proof: Proof,
    /// The section in view, where there is room for only one.
    section: Section,
}

impl Editor {
    /// Edits a board. Without the name of a save, it gets a new one at its first change.
    pub fn new(save: Option<String>, board: Board) -> Self {
        Self {
            table: Table::new(Role::Designer, &board),
            draft: Draft::new(save, board),
            palette: Palette::default(),
            proof: Proof::default(),
            section: Section::Pieces,
        }
    }

    fn show_actions(&mut self, ui: &Ui, shell: &mut Shell, area: Rect) {
        let ([undo, redo, trial], [undo_key, redo_key]) = (ui::split(area), ui::history_keys(ui));
        if glyph("Undo", icons::UNDO).enabled(self.draft.can_undo()).show(ui, undo) || undo_key {
            self.draft.undo(&mut shell.store);
        }
        if glyph("Redo", icons::REDO).enabled(self.draft.can_redo()).show(ui, redo) || redo_key {
            self.draft.redo(&mut shell.store);
        }
        let asked = glyph("Test play", Icon::PLAY).selected(true).show(ui, trial);
        if asked || ui::shortcut(ui, Modifiers::NONE, Key::T) {
            shell.push(LasersRoute::Trial(outgoing::puzzle(self.draft.board())));
        }
    }

    /// Shows every section if they all fit, and otherwise one, under tabs.
    fn show_sections(&mut self, ui: &mut Ui, shell: &mut Shell, mut area: Rect) {
        if area.height() >= 3.0 * (HEADING + SECTION) + 2.0 * GAP {
            for (section, name) in SECTIONS {
                Text::caption(name).draw(ui.painter(), area.cut_top(HEADING));
                self.show_section(ui, shell, section, area.cut_row(SECTION));
            }
        } else {
            self.show_tabs(ui, area.cut_row(TABS));
            self.show_section(ui, shell, self.section, area.cut_row(SECTION));
        }
        if area.height() > ROW {
            Text::new(TIP, 13.0).muted().wrap().align(Align2::LEFT_TOP).draw(ui.painter(), area);
        }
    }

    fn show_tabs(&mut self, ui: &Ui, row: Rect) {
        for ((section, name), tab) in SECTIONS.into_iter().zip(ui::split::<3>(row)) {
            let button = Button::new(name).accent(theme::VIOLET).selected(section == self.section);
            if button.show(ui, tab) {
                self.section = section;
            }
        }
    }

    fn show_section(&mut self, ui: &mut Ui, shell: &mut Shell, section: Section, area: Rect) {
        let board = self.draft.board();
        let change = match section {
            Section::Pieces => self.palette.show(ui, area, &mut self.table, board),
            Section::Setup => settings::show(ui, area, board),
            Section::Finish => return self.show_finish(ui, shell, area),
        };
        if let Some((edit, board)) = change {
            self.change(shell, edit, board);
        }
    }

    /// Every change comes through here. A stock with nothing to spare follows the pink pieces down.
    fn change(&mut self, shell: &mut Shell, edit: Edit, mut next: Board) {
        let old = self.draft.board();
        let (spare, placed, stock) = (old.spare(), next.placed(), next.stock());
        if placed != old.placed() {
            let mirrors = if spare.mirrors == 0 { placed.mirrors } else { stock.mirrors };
            let prisms = if spare.prisms == 0 { placed.prisms } else { stock.prisms };
            next.set_stock(Stock::new(mirrors, prisms)).expect("it covers what is placed");
        }
        let dropped = old.pieces().filter(|&(at, _)| !next.contains(at)).count() as u32;
        if dropped > 0 {
            shell.notify(format!("The smaller board drops {}. Undo goes back.", pieces(dropped)));
        }
        self.draft.change(&mut shell.store, edit, next);
    }

    fn show_finish(&mut self, ui: &Ui, shell: &mut Shell, mut area: Rect) {
        let [save, send] = ui::split(area.cut_bottom(ROW));
        area.cut_bottom(GAP);
        let board = self.draft.board();
        self.proof.show(ui, area, board);
        let text = || outgoing::puzzle(board).to_toml();
        let saved = Button::new("Save file").icon(Icon::EXPORT).accent(theme::PINK).show(ui, save);
        if saved {
            shell.export(title(board), "toml", text().as_bytes());
        }
        let shared = Button::new("Share").icon(icons::SHARE).accent(theme::PINK).show(ui, send);
        if shared {
            shell.share(ui.ctx(), &text());
        }
        if (saved || shared)
            && let Some(fault) = outgoing::fault(board, self.proof.solvable())
        {
            shell.warn(fault);
        }
    }

    fn show_board(&mut self, ui: &Ui, shell: &mut Shell, area: Rect) {
        let shown = self.proof.shown().unwrap_or(self.draft.board());
        if let Some(next) = self.table.steer(ui, area, shown, true) {
            let next = self
                .proof
                .shown()
                .map_or(next.clone(), |shown| carried_over(self.draft.board(), shown, &next));
            self.change(shell, Edit::Pieces, next);
            self.proof.hide();
        }
        self.table.singled_out = self.proof.idle();
        self.proof.follow(ui, self.draft.board());
        self.table.show(ui, shell, area, self.proof.shown().unwrap_or(self.draft.board()));
    }
}

impl Screen for Editor {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.table.take_escape(ui);
        let name = printable(title(self.draft.board()));
        let Page { back, mut body, actions } = Page::show(ui, &name, 1400.0, 3.0 * ROW + 2.0 * GAP);
        self.show_actions(ui, shell, actions);
        let (board, side) = if ui::is_upright(body) {
            let side = body.cut_bottom(SECTION + TABS + GAP);
            (body.with_max_y(body.bottom() - GAP), side)
        } else {
            let side = body.cut_right(SIDE);
            body.cut_right(3.0 * GAP);
            (body, side)
        };
        self.show_sections(ui, shell, side);
        self.show_board(ui, shell, board);
        if back {
            shell.pop();
        }
    }

    fn bookmark(&self, _: &Route) -> Option<Route> {
        Some(
            LasersRoute::Editor { save: self.draft.save_name(), board: self.draft.board().clone() }
                .into(),
        )
    }
}

fn title(board: &Board) -> &str {
    if board.name().trim().is_empty() { UNTITLED } else { board.name() }
}

/// The draft with the change that was made to the solver's picture of it.
fn carried_over(draft: &Board, shown: &Board, next: &Board) -> Board {
    let mut draft = draft.clone();
    let cells = shown.pieces().chain(next.pieces()).map(|(at, _)| at);
    let changed: Vec<_> = cells.filter(|&at| shown.get(at) != next.get(at)).collect();
    let stock = draft.stock();
    draft.set_stock(Stock::new(u16::MAX, u16::MAX)).expect("the stock only grew");
    changed.iter().for_each(|&at| _ = draft.set(at, None));
    changed.iter().for_each(|&at| _ = draft.set(at, next.get(at)));
    let placed = draft.placed();
    let stock = Stock::new(stock.mirrors.max(placed.mirrors), stock.prisms.max(placed.prisms));
    draft.set_stock(stock).expect("it covers what is placed");
    draft
}
