//! A store whose places are reused, and whose handles notice.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use crate::handle::Slot;

#[derive(Clone)]
pub struct Slots<T> {
    values: Vec<Option<T>>,
    /// How many values each place has lost.
    pub generations: Vec<u32>,
    /// The empty places. The last is used next.
    pub vacant: Vec<u32>,
}

impl<T> Default for Slots<T> {
    fn default() -> Self {
        Self::empty(Vec::new(), Vec::new())
    }
}

impl<T> Slots<T> {
    /// A store as a snapshot describes it, waiting for [`Self::put`] to fill what is not vacant.
    pub fn empty(generations: Vec<u32>, vacant: Vec<u32>) -> Self {
        Self { values: generations.iter().map(|_| None).collect(), generations, vacant }
    }

    /// Takes a place, for [`Self::put`] to fill.
    pub fn reserve(&mut self) -> u32 {
        self.vacant.pop().unwrap_or_else(|| {
            self.values.push(None);
            self.generations.push(0);
            u32::try_from(self.values.len() - 1).expect("fewer than 2^32 bodies")
        })
    }

    pub fn put(&mut self, index: u32, value: T) -> Option<T> {
        self.values[index as usize].replace(value)
    }

    pub fn remove(&mut self, index: u32) {
        let generation = &mut self.generations[index as usize];
        *generation = generation.wrapping_add(1);
        self.vacant.push(index);
        self.values[index as usize] = None;
    }

    #[inline]
    pub fn get(&self, index: u32) -> Option<&T> {
        self.values.get(index as usize)?.as_ref()
    }

    #[inline]
    pub fn find(&self, slot: Slot) -> Option<&T> {
        self.get(slot.index).filter(|_| self.slot(slot.index) == slot)
    }

    #[inline]
    pub fn slot(&self, index: u32) -> Slot {
        Slot { index, generation: self.generations[index as usize] }
    }

    /// The number of places, full or not.
    #[inline]
    pub fn places(&self) -> usize {
        self.values.len()
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        let places = self.values.iter().enumerate();
        places.filter_map(|(index, value)| Some((index as u32, value.as_ref()?)))
    }

    #[inline]
    pub fn indices(&self) -> impl Iterator<Item = u32> {
        self.iter().map(|(index, _)| index)
    }

    #[inline]
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (u32, &mut T)> {
        let places = self.values.iter_mut().enumerate();
        places.filter_map(|(index, value)| Some((index as u32, value.as_mut()?)))
    }

    /// Each value, with what another list has at its place.
    #[inline]
    pub fn zip_mut<U>(
        &mut self,
        others: impl IntoIterator<Item = U>,
    ) -> impl Iterator<Item = (&mut T, U)> {
        let places = self.values.iter_mut().zip(others);
        places.filter_map(|(value, other)| Some((value.as_mut()?, other)))
    }

    /// The number of values.
    #[inline]
    pub fn count(&self) -> usize {
        self.values.len() - self.vacant.len()
    }

    #[inline]
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.values.iter_mut().flatten()
    }
}

impl<T> Index<u32> for Slots<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        self.get(index).expect("a key names a body")
    }
}

impl<T> IndexMut<u32> for Slots<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        self.values[index as usize].as_mut().expect("a key names a body")
    }
}
