//! A set being designed: every change can be undone, and is saved at once as a `.levels` file.

use std::rc::Rc;

use carom_breakout::{Level, LevelSet};

use crate::{
    breakout::saves,
    shell::{Save, Series, Shell},
};

pub const SAVES: Series<LevelSet> = Series {
    folder: "breakout-drafts",
    extension: "levels",
    read: saves::set,
    text: LevelSet::to_text,
};
const MOST_UNDOS: usize = 500;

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

/// The other side of a change: what undoing it, or redoing it, brings back.
struct Step {
    contents: Contents,
    /// The level to show on that side of the change, and on this side.
    shown: [usize; 2],
}

pub struct Draft {
    contents: Contents,
    /// The level that is chosen.
    pub index: usize,
    past: Vec<Step>,
    undone: Vec<Step>,
    /// The control that made the last change, if more from it are to be undone with that one.
    streak: Option<&'static str>,
    save: Save<LevelSet>,
}

impl Draft {
    pub fn new(save: Option<String>, set: LevelSet) -> Self {
        let (save, past, undone) = (SAVES.save(save, &set), Vec::new(), Vec::new());
        let levels = set.levels.into_iter().map(Rc::new).collect();
        let contents = Contents { name: set.name, levels };
        Self { contents, index: 0, past, undone, streak: None, save }
    }

    pub fn contents(&self) -> &Contents {
        &self.contents
    }

    pub fn level(&self) -> &Level {
        &self.contents.levels[self.index]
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
        let mut contents = self.contents.clone();
        edit(&mut contents);
        let text = contents.to_set().to_text();
        if contents.levels.len() > LevelSet::MAX_LEVELS || text.len() > LevelSet::MAX_BYTES {
            return shell.warn("This set is full");
        }
        let contents = std::mem::replace(&mut self.contents, contents);
        let is_same_level = self.past.last().is_some_and(|step| step.shown[1] == index);
        if streak.is_none() || streak != self.streak || !is_same_level {
            self.past.push(Step { contents, shown: [self.index, index] });
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS));
        }
        self.undone.clear();
        (self.index, self.streak) = (index, streak);
        self.save.write(&mut shell.store, text);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self, shell: &mut Shell) {
        let back = self.past.pop().map(|step| self.take(shell, step));
        self.undone.extend(back);
    }

    pub fn redo(&mut self, shell: &mut Shell) {
        let back = self.undone.pop().map(|step| self.take(shell, step));
        self.past.extend(back);
    }

    /// Takes a step, and gives the one that leads back.
    fn take(&mut self, shell: &mut Shell, Step { contents, shown: [there, here] }: Step) -> Step {
        self.save.write(&mut shell.store, contents.to_set().to_text());
        (self.index, self.streak) = (there, None);
        Step { contents: std::mem::replace(&mut self.contents, contents), shown: [here, there] }
    }
}
