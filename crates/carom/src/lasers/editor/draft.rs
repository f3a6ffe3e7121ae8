//! A board being designed: every change can be undone, and is saved at once.

use carom_laser::Board;

use crate::{
    shell::{History, Save, Series, Store},
    text,
};

pub const SAVES: Series<Board> =
    Series { folder: "lasers-boards", extension: "toml", read, text: Board::to_toml };

/// What a change was to. A run of changes to one field is undone as one.
#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    Pieces,
    Field(&'static str),
}

pub struct Draft {
    save: Save<Board>,
    history: History<Board, Edit>,
}

impl Draft {
    pub fn new(save: Option<String>, board: Board) -> Self {
        Self { save: SAVES.save(save, &board), history: History::new(board) }
    }

    pub fn save_name(&self) -> Option<String> {
        self.save.name()
    }

    pub fn board(&self) -> &Board {
        self.history.present()
    }

    pub fn change(&mut self, store: &mut Store, edit: Edit, board: Board) {
        if board != *self.board() {
            self.history.change(board, Some(edit).filter(|&edit| edit != Edit::Pieces));
            self.keep(store);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self, store: &mut Store) {
        if self.history.undo() {
            self.keep(store);
        }
    }

    pub fn redo(&mut self, store: &mut Store) {
        if self.history.redo() {
            self.keep(store);
        }
    }

    fn keep(&mut self, store: &mut Store) {
        self.save.write(store, self.board().to_toml());
    }
}

fn read(store: &mut Store, save: &str) -> Option<Board> {
    store.read(save, |bytes| Board::from_toml(&text::decode(bytes)?).map_err(|it| it.to_string()))
}
