//! The steps that add switches and doors to a solved board. Each may fail, as a growth may.

use super::{garden::Garden, growth::spoiler};
use crate::{Cell, Direction, Kind, Leg};

fn last_key(garden: &Garden) -> u8 {
    garden.board.cells_of(|kind| matches!(kind, Kind::Switch { .. })).count() as u8
}

/// A target turned into a switch with a new key.
pub fn switch(garden: &mut Garden) -> Option<()> {
    let at = garden.any("target", |_| true)?;
    let Kind::Target { colour } = garden.kind(at)? else { return None };
    garden.replace(at, None)?;
    garden.fix(at, Kind::Switch { colour, key: last_key(garden) + 1 })
}

/// A shut door, which the last switch opens, in the way of a beam. Right in front of a source, it
/// needs no walls to keep light from going round it.
pub fn door(garden: &mut Garden) -> Option<()> {
    let leg = garden.random.pick(garden.legs())?;
    let at_source = matches!(garden.kind(leg.from), Some(Kind::Source { .. }));
    let at = if at_source { leg.cells().next() } else { garden.random.pick(leg.cells()) }?;
    garden.fix(at, Kind::Door { key: last_key(garden), open: false })
}

/// An open door, which the last switch shuts, between a target and a source that would spoil it.
pub fn shutter(garden: &mut Garden) -> Option<()> {
    let (target, way) = (garden.any("target", |_| true)?, garden.random.pick(Direction::ALL)?);
    let at = garden.line(target, way).next().filter(|&at| garden.beams_at(at) == 0)?;
    garden.fix(at, Kind::Door { key: last_key(garden), open: true })?;
    let lamp = garden.line(at, way).next()?;
    garden.fix(lamp, Kind::Source { colour: spoiler(garden, target)?, aim: way.opposite() })
}

/// A switch that a fixed prism cannot help lighting, and that shuts a door which the light needs.
/// Another door before the prism gets it declined.
pub fn paradox(garden: &mut Garden) -> Option<()> {
    let is = |at: Cell, name| garden.kind(at).is_some_and(|kind| kind.name() == name);
    let to_target = |leg: &Leg| leg.to.is_some_and(|to| is(to, "target"));
    let leg =
        garden.random.pick(garden.legs().filter(to_target).filter(|it| is(it.from, "prism")))?;
    let (at, key) = (leg.cells().next()?, last_key(garden) + 1);
    garden.replace(leg.to?, None)?;
    garden.fix(at, Kind::Switch { colour: leg.colour, key })?;
    for _ in 0..2 {
        let leg = garden.random.pick(garden.legs())?;
        garden.fix(garden.random.pick(leg.cells())?, Kind::Door { key, open: true })?;
    }
    Some(())
}
