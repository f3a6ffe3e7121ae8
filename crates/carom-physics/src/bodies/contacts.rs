//! The pairs that lie against each other, under rules 2.

use alloc::vec::Vec;

use super::Key;

/// A lasting contact. A pair of balls is listed once, under either.
#[derive(Clone, Copy)]
pub struct Lasting {
    pub ball: u32,
    pub other: Key,
    /// Which part of the other body, and which end of an arc.
    pub feature: u16,
    /// What it did to the pair's relative speed in the last substep, along the normal and across
    /// it. The next tick starts from there.
    pub push: i64,
    pub drag: i64,
}

/// Those of one ball lie together. Otherwise their order has no say in any result.
#[derive(Clone, Default)]
pub struct Contacts {
    list: Vec<Lasting>,
    /// Where each ball's contacts start, if it has any.
    starts: Vec<u32>,
}

impl Contacts {
    #[inline]
    pub fn iter(&self) -> core::slice::Iter<'_, Lasting> {
        self.list.iter()
    }

    /// Empties the list, and leaves room for a steady step to allocate nothing.
    pub fn reset(&mut self, balls: usize) {
        self.list.clear();
        self.list.reserve(4 * balls);
        self.starts.resize(balls, 0);
    }

    /// Needs the contacts of a ball to be added in one run.
    #[inline]
    pub fn push(&mut self, contact: Lasting) {
        if self.list.last().is_none_or(|last| last.ball != contact.ball) {
            self.starts[contact.ball as usize] = self.list.len() as u32;
        }
        self.list.push(contact);
    }

    /// The contacts that are listed under a ball, with their places in the list.
    #[inline]
    pub fn under(&self, ball: u32) -> impl Iterator<Item = (usize, &Lasting)> {
        let start = self.starts.get(ball as usize).map_or(usize::MAX, |&start| start as usize);
        let run = self.list.get(start..).unwrap_or_default().iter();
        run.take_while(move |it| it.ball == ball).enumerate().map(move |(at, it)| (start + at, it))
    }

    /// A pair's contact at some feature, or at any.
    #[inline]
    pub fn find(&self, ball: u32, other: Key, feature: Option<u16>) -> Option<(usize, &Lasting)> {
        let find = |ball, other| {
            let is_it = |it: &Lasting| it.other == other && feature.is_none_or(|f| f == it.feature);
            self.under(ball).find(|(_, it)| is_it(it))
        };
        find(ball, other).or_else(|| find(other.ball()?, Key::Ball(ball)))
    }

    /// As [`Self::find`], but quicker if the contact is at a place that was thought likely.
    #[inline(always)]
    pub fn find_from(
        &self,
        likely: usize,
        ball: u32,
        other: Key,
        feature: u16,
    ) -> Option<(usize, &Lasting)> {
        match self.list.get(likely) {
            Some(it) if (it.ball, it.other, it.feature) == (ball, other, feature) => {
                Some((likely, it))
            }
            _ => self.find(ball, other, Some(feature)),
        }
    }

    /// The contacts of a body, each with the body at its other end.
    pub fn of(&self, key: Key) -> impl Iterator<Item = (Key, &Lasting)> {
        self.list.iter().filter_map(move |it| match Key::Ball(it.ball) {
            ball if ball == key => Some((it.other, it)),
            ball => (it.other == key).then_some((ball, it)),
        })
    }

    /// Ends every contact of a body that is removed.
    pub fn forget(&mut self, key: Key) {
        self.list.retain(|it| it.other != key && Key::Ball(it.ball) != key);
        for (at, contact) in self.list.iter().enumerate().rev() {
            self.starts[contact.ball as usize] = at as u32;
        }
    }
}
