//! The rule that settles which switches are thrown.

use std::collections::BTreeMap;

use crate::{Board, Cell, Colour, Kind};

/// A set of switches, with a bit for each in order of row and column.
pub type Set = u8;

/// The keys that have a thrown switch, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Keys(u16);

impl Keys {
    /// Whether light passes a door that has this key, and starts `open` or not.
    pub fn opens(self, key: u8, open: bool) -> bool {
        open != (self.0 >> key & 1 == 1)
    }
}

/// The doors on a path: the keys of those that start shut, and of those that start open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gates([u16; 2]);

impl Gates {
    pub const NONE: Self = Self([0; 2]);

    pub fn with(mut self, key: u8, open: bool) -> Self {
        self.0[usize::from(open)] |= 1 << key;
        self
    }

    /// Whether light passes them all.
    pub fn open_to(self, Keys(thrown): Keys) -> bool {
        let [shut, open] = self.0;
        shut & !thrown == 0 && open & thrown == 0
    }
}

#[derive(Clone, Copy)]
pub struct Switch {
    pub at: Cell,
    pub colour: Colour,
    pub key: u8,
}

/// The switches of a board, by row and then column.
pub struct Switches(Vec<Switch>);

impl Switches {
    pub fn of(board: &Board) -> Self {
        let switches = board.pieces().filter_map(|(at, piece)| match piece.kind {
            Kind::Switch { colour, key } => Some(Switch { at, colour, key }),
            _ => None,
        });
        Self(switches.collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The set of those that pass a test.
    pub fn those(&self, test: impl Fn(Switch) -> bool) -> Set {
        self.0.iter().rev().fold(0, |set, &switch| set << 1 | Set::from(test(switch)))
    }

    pub fn among(&self, set: Set) -> impl Iterator<Item = Switch> + '_ {
        self.0.iter().enumerate().filter(move |(bit, _)| set >> bit & 1 == 1).map(|(_, &it)| it)
    }

    pub fn keys(&self, thrown: Set) -> Keys {
        Keys(self.among(thrown).fold(0, |keys, switch| keys | 1 << switch.key))
    }

    /// The switches that end up thrown, and those that are declined while lit. `look` says which
    /// are lit under some keys, and is asked at most once about each.
    pub fn settle(&self, mut look: impl FnMut(Keys) -> Set) -> (Set, Set) {
        let mut looks = BTreeMap::new();
        let mut lit = |thrown| *looks.entry(self.keys(thrown)).or_insert_with_key(|&k| look(k));
        let (mut thrown, mut declined, mut stood) = (0, 0, vec![0]);
        while let Some(switch) = first(lit(thrown) & !thrown & !declined) {
            let mut tried = thrown | switch;
            while tried & switch != 0
                && let Some(unlit) = first(tried & !lit(tried))
            {
                tried &= !unlit;
            }
            if tried & switch == 0 || stood.contains(&tried) {
                declined |= switch;
            } else {
                thrown = tried;
                stood.push(tried);
            }
        }
        (thrown, declined & lit(thrown))
    }
}

fn first(set: Set) -> Option<Set> {
    (set != 0).then_some(set & set.wrapping_neg())
}
