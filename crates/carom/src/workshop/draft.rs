//! A set being designed: every change can be undone, and is saved at once as a `.levels` file.

use std::rc::Rc;

use carom_breakout::{Level, LevelSet};

use crate::{
    breakout::saves::DRAFTS,
    shell::{History, Save, Shell},
};

/// A set whose levels are shared between the steps of its history.
#[derive(Clone, PartialEq)]
pub struct Contents {
    pub name: String,
    pub levels: Vec<Rc<Level>>,
}

impl Contents {
    pub fn to_set(&self) -> LevelSet {
        LevelSet::new(&self.name, self.levels.iter().map(|level| Level::clone(level)).collect())
    }
}

struct State {
    contents: Contents,
    /// The level that was chosen before the change that led here, and after it.
    shown: [usize; 2],
}

pub struct Draft {
    /// A streak is of one control on one level.
    history: History<State, (&'static str, usize)>,
    /// The level that is chosen.
    pub index: usize,
    save: Save<LevelSet>,
}

impl Draft {
    pub fn new(save: Option<String>, set: LevelSet, index: usize) -> Self {
        let save = DRAFTS.save(save, &set);
        let contents =
            Contents { name: set.name, levels: set.levels.into_iter().map(Rc::new).collect() };
        Self { history: History::new(State { contents, shown: [index; 2] }), index, save }
    }

    pub fn save_name(&self) -> Option<String> {
        self.save.name()
    }

    pub fn contents(&self) -> &Contents {
        &self.history.present().contents
    }

    pub fn level(&self) -> &Level {
        &self.contents().levels[self.index]
    }

    pub fn set_level(&mut self, shell: &mut Shell, streak: Option<&'static str>, level: &Level) {
        if level != self.level() {
            let index = self.index;
            self.change(shell, streak, index, |it| it.levels[index] = Rc::new(level.clone()));
        }
    }

    /// Changes the set, and chooses the level at `index` in it.
    pub fn change(
        &mut self,
        shell: &mut Shell,
        streak: Option<&'static str>,
        index: usize,
        edit: impl FnOnce(&mut Contents),
    ) {
        let mut contents = self.contents().clone();
        edit(&mut contents);
        let text = contents.to_set().to_text();
        if contents.levels.len() > LevelSet::MAX_LEVELS || text.len() > LevelSet::MAX_BYTES {
            return shell.warn("This set is full");
        }
        let state = State { contents, shown: [std::mem::replace(&mut self.index, index), index] };
        self.history.change(state, streak.map(|control| (control, index)));
        self.save.write(&mut shell.store, text);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self, shell: &mut Shell) {
        let [before, _] = self.history.present().shown;
        if self.history.undo() {
            self.settle_on(before, shell);
        }
    }

    pub fn redo(&mut self, shell: &mut Shell) {
        if self.history.redo() {
            self.settle_on(self.history.present().shown[1], shell);
        }
    }

    fn settle_on(&mut self, index: usize, shell: &mut Shell) {
        self.index = index;
        self.save.write(&mut shell.store, self.contents().to_set().to_text());
    }
}
