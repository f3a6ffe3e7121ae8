//! Undo and redo, for every editor.

use std::collections::VecDeque;

const MOST_UNDOS: usize = 500;

/// What is being edited, with the states that undoing and redoing lead to.
///
/// An `S` names a streak: changes in a row with the same one are undone together.
pub struct History<T, S> {
    states: VecDeque<T>,
    present: usize,
    streak: Option<S>,
}

impl<T, S: PartialEq> History<T, S> {
    pub fn new(first: T) -> Self {
        Self { states: [first].into(), present: 0, streak: None }
    }

    pub fn present(&self) -> &T {
        &self.states[self.present]
    }

    pub fn change(&mut self, next: T, streak: Option<S>) {
        let carries_on = streak.is_some() && streak == self.streak;
        self.states.truncate(self.present + usize::from(!carries_on));
        self.states.push_back(next);
        if self.states.len() > MOST_UNDOS + 1 {
            self.states.pop_front();
        }
        (self.present, self.streak) = (self.states.len() - 1, streak);
    }

    pub fn can_undo(&self) -> bool {
        self.present > 0
    }

    pub fn can_redo(&self) -> bool {
        self.present + 1 < self.states.len()
    }

    /// Says whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        self.can_undo() && self.go_to(self.present - 1)
    }

    /// Says whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        self.can_redo() && self.go_to(self.present + 1)
    }

    fn go_to(&mut self, state: usize) -> bool {
        (self.present, self.streak) = (state, None);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn undo_all(history: &mut History<usize, char>) -> Vec<usize> {
        std::iter::from_fn(|| history.undo().then(|| *history.present())).collect()
    }

    #[test]
    fn a_streak_is_undone_as_one_until_an_undo_breaks_it() {
        let mut history = History::new(0);
        for (next, streak) in [(1, Some('a')), (2, Some('a')), (3, None), (4, None)] {
            history.change(next, streak);
        }
        assert_eq!(undo_all(&mut history), [3, 2, 0]);
        assert!(history.redo());
        history.change(5, Some('a'));
        assert!(!history.redo());
        assert_eq!(undo_all(&mut history), [2, 0]);
    }

    #[test]
    fn only_the_oldest_steps_are_forgotten() {
        let mut history = History::new(0);
        (1..=MOST_UNDOS + 7).for_each(|next| history.change(next, None));
        assert_eq!(undo_all(&mut history).last(), Some(&7));
    }
}
