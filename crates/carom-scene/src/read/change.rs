//! The keys of a change.

use std::{collections::BTreeSet, mem};

use carom_toml::{Table, Value};

use super::{
    number::{Numbers, SPEED, TURN},
    solid::mover,
};
use crate::{Change, Error, Kind, Name, Part, Scene};

impl Scene {
    pub(super) fn read_changes(&mut self, root: &Table) -> Result<(), Error> {
        let entries: Vec<_> = root.read("change", Value::list)?.into_iter().flatten().collect();
        let names = entries.iter().map(|entry| self.read_name(*entry));
        let names = names.collect::<Result<Vec<_>, _>>()?;
        self.make_movers(&names.iter().copied().collect());
        for (entry, name) in entries.into_iter().zip(names) {
            self.changes.push(self.read_change(entry, name)?);
        }
        self.changes.sort_by_key(|change| change.tick);
        Ok(())
    }

    fn read_name(&self, entry: Value) -> Result<Name, Error> {
        let table = entry.table()?;
        table.allow(&["tick", "body", "turn", "velocity"])?;
        let value = table.need("body")?;
        let name = value.word("a kind and a number from 1, such as \"capsule 1\"", Name::parse)?;
        match self.tag(name) {
            Some(_) if name.kind == Kind::Field => Err(value.error("a field cannot be changed")),
            Some(_) => Ok(name),
            None => Err(value.error(format!("the scene has no {name}"))),
        }
    }

    fn read_change(&self, entry: Value, name: Name) -> Result<Change, Error> {
        let (table, tag) = (entry.table()?, self.tag(name).expect("the name was checked"));
        let change = Change {
            tick: table.need("tick")?.count(0, u32::MAX)?.into(),
            line: entry.line(),
            tag,
            turn: table.read("turn", |value| value.signed(TURN))?,
            velocity: table.read("velocity", |value| value.vec2(SPEED))?,
        };
        let pivot = tag.checked_sub(self.balls.len()).and_then(|at| self.solids[at].body.pivot);
        match change {
            Change { turn: None, velocity: None, .. } => {
                Err(entry.complaint("needs `turn` or `velocity`"))
            }
            Change { turn: Some(_), .. } if pivot.is_none() => {
                Err(entry.error(format!("{name} cannot turn, as it has no `pivot`")))
            }
            _ => Ok(change),
        }
    }

    /// Lets the named solids move, which joins the sides of a wall.
    fn make_movers(&mut self, names: &BTreeSet<Name>) {
        for parts in mem::take(&mut self.solids).chunk_by(|a, b| a.name == b.name) {
            let Part { name, line, .. } = parts[0];
            if names.contains(&name) {
                let body = mover(parts.iter().map(|part| part.body.clone()).collect());
                self.solids.push(Part { name, line, body });
            } else {
                self.solids.extend_from_slice(parts);
            }
        }
    }

    fn tag(&self, name: Name) -> Option<usize> {
        if name.kind == Kind::Ball {
            return (name.index < self.balls.len()).then_some(name.index);
        }
        Some(self.balls.len() + self.solids.binary_search_by_key(&name, |part| part.name).ok()?)
    }
}
