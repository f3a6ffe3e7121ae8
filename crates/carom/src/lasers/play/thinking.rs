//! Tools for thinking: the pencil, and a kept position to go back to.

use carom_laser::Play;
use eframe::egui::{Rect, Ui};

use super::{Command, PlayScreen};
use crate::{
    lasers::{
        progress::{Notes, Progress},
        puzzle::Origin,
        table::{self, Tool},
    },
    shell::Shell,
    ui::{Button, Icon, icons, theme},
};

const PIN: Icon = Icon("loop -6 -9 6 -9 6 9 0 4 -6 9");

impl PlayScreen {
    pub(super) fn show_tools(&self, ui: &Ui, areas: [Rect; 3]) -> Option<Command> {
        let kept = self.kept.as_ref().map(Play::board);
        let buttons = [
            (
                Command::Pencil,
                Button::new("Pencil").selected(self.table.tool == Some(Tool::Pencil)),
                icons::PENCIL,
            ),
            (Command::Keep, Button::new("Keep").enabled(kept != Some(self.board())), PIN),
            (
                Command::GoBack,
                Button::new("Return").enabled(kept.is_some_and(|it| it != self.board())),
                Icon::BACK,
            ),
        ];
        let mut asked = None;
        for ((command, button, icon), area) in buttons.into_iter().zip(areas) {
            let button = if area.width() > 100.0 { button.icon(icon) } else { button };
            asked = button.accent(theme::VIOLET).show(ui, area).then_some(command).or(asked);
        }
        asked
    }

    pub(super) fn take_pencil(&mut self, ui: &Ui) {
        self.table.tool = (self.table.tool != Some(Tool::Pencil)).then_some(Tool::Pencil);
        table::release_focus(ui);
    }

    /// The position is kept as a history of one step, which carries the mark of any hint.
    pub(super) fn keep_position(&mut self, shell: &mut Shell) {
        let mut kept = Play::new(self.puzzle.board.clone());
        kept.apply(&self.puzzle.board.moves_to(self.board())).expect("moves led here");
        if self.play.is_hinted() {
            kept.mark_hinted();
        }
        self.note(shell, |notes| notes.kept = Some(kept.save()));
        self.kept = Some(kept);
        shell.notify("Position kept. Return brings it back.");
    }

    pub(super) fn go_back(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some(kept) = self.kept.clone() else { return };
        if kept.is_hinted() {
            self.change(ui, shell, Play::mark_hinted);
        }
        self.make(ui, shell, &self.board().moves_to(kept.board()));
    }

    pub(super) fn note(&self, shell: &mut Shell, change: impl FnOnce(&mut Notes)) {
        if self.puzzle.origin != Origin::Trial {
            shell.store.update(|saved: &mut Progress| saved.note(&self.puzzle.id, change));
        }
    }
}
