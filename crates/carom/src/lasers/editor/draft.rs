//! A board being designed: every change can be undone, and is saved at once.

use carom_laser::Board;

use crate::{
    shell::{Save, Series, Store},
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
    /// Every state so far. Those after `current` were undone.
    states: Vec<Board>,
    current: usize,
    last: Edit,
}

impl Draft {
    pub fn new(save: Option<String>, board: Board) -> Self {
        Self { save: SAVES.save(save, &board), states: vec![board], current: 0, last: Edit::Pieces }
    }

    pub fn board(&self) -> &Board {
        &self.states[self.current]
    }

    pub fn change(&mut self, store: &mut Store, edit: Edit, board: Board) {
        if board != *self.board() {
            let carries_on = edit == self.last && edit != Edit::Pieces;
            self.states.truncate(self.current + usize::from(!carries_on));
            self.states.push(board);
            self.go_to(store, self.states.len() - 1);
            self.last = edit;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.states.len()
    }

    pub fn undo(&mut self, store: &mut Store) {
        if self.can_undo() {
            self.go_to(store, self.current - 1);
        }
    }

    pub fn redo(&mut self, store: &mut Store) {
        if self.can_redo() {
            self.go_to(store, self.current + 1);
        }
    }

    fn go_to(&mut self, store: &mut Store, state: usize) {
        (self.current, self.last) = (state, Edit::Pieces);
        self.save.write(store, self.states[state].to_toml());
    }
}

fn read(store: &mut Store, save: &str) -> Option<Board> {
    store.read(save, |bytes| Board::from_toml(&text::decode(bytes)?).map_err(|it| it.to_string()))
}
