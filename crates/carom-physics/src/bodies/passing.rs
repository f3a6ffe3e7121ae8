//! Balls that are on their way through something: a sensor, a one-way wall, or whatever the game
//! let them pass. Such a pair does not meet again until it has come apart.

use alloc::vec::Vec;

use super::Key;

#[derive(Clone, Copy)]
pub struct Passage {
    pub ball: u32,
    pub other: Key,
    /// The pair only touches when a passage begins, so it cannot end before this instant.
    pub earliest_end: u32,
}

/// Sorted. A passage between two balls is listed under each.
#[derive(Clone, Default)]
pub struct Passages(Vec<Passage>);

impl Passages {
    pub fn begin(&mut self, ball: u32, other: Key, earliest_end: u32) {
        for (ball, other) in listings(ball, other) {
            if let Err(at) = self.search(ball, other) {
                self.0.insert(at, Passage { ball, other, earliest_end });
            }
        }
    }

    pub fn end(&mut self, ball: u32, other: Key) {
        for (ball, other) in listings(ball, other) {
            if let Ok(at) = self.search(ball, other) {
                self.0.remove(at);
            }
        }
    }

    /// Ends every passage of a body that is removed.
    pub fn forget(&mut self, key: Key) {
        self.0.retain(|passage| passage.other != key && Key::Ball(passage.ball) != key);
    }

    #[inline]
    pub fn end_tick(&mut self) {
        self.0.iter_mut().for_each(|passage| passage.earliest_end = 0);
    }

    #[inline]
    pub fn contains(&self, ball: u32, other: Key) -> bool {
        !self.0.is_empty() && self.search(ball, other).is_ok()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Passage> {
        self.0.iter()
    }

    #[inline]
    pub fn of(&self, ball: u32) -> impl Iterator<Item = &Passage> {
        let first = self.0.partition_point(|passage| passage.ball < ball);
        self.0[first..].iter().take_while(move |passage| passage.ball == ball)
    }

    /// The balls that are passing through a body.
    pub fn through(&self, key: Key) -> impl Iterator<Item = u32> {
        self.iter().filter(move |passage| passage.other == key).map(|passage| passage.ball)
    }

    fn search(&self, ball: u32, other: Key) -> Result<usize, usize> {
        self.0.binary_search_by_key(&(ball, other.rank()), |it| (it.ball, it.other.rank()))
    }
}

fn listings(ball: u32, other: Key) -> impl Iterator<Item = (u32, Key)> {
    let reverse = matches!(other, Key::Ball(_)).then_some((other.index(), Key::Ball(ball)));
    [(ball, other)].into_iter().chain(reverse)
}
