//! The steps that grow a network of light. Each may fail, and leave the garden to be thrown away.

use super::garden::Garden;
use crate::{Cell, Colour, Direction, Facing, Hold, Kind, Mix};

pub type Growth = fn(&mut Garden) -> Option<()>;

/// A source on the edge, pointing well into the board.
pub fn source(garden: &mut Garden) -> Option<()> {
    let aim = garden
        .random
        .pick(Direction::ALL.into_iter().chain(Direction::ALL.into_iter().step_by(2)))?;
    let on_edge = |&at: &Cell| garden.board.neighbour(at, aim.opposite()).is_none();
    let cells =
        garden.board.cells().filter(on_edge).filter(|&at| garden.line(at, aim).count() >= 3);
    let at = garden.random.pick(cells).filter(|&at| garden.beams_at(at) == 0)?;
    garden.fix(at, Kind::Source { colour: garden.colour(|_| true)?, aim })
}

/// A target taken away, so that its beam can go further.
pub fn loosen(garden: &mut Garden) -> Option<()> {
    let at = garden.any("target", |_| true).filter(|&at| garden.beams_at(at) == 1)?;
    garden.replace(at, None)
}

/// A source moved away, and a mirror that brings its beam back into line.
pub fn withdraw(garden: &mut Garden) -> Option<()> {
    let old = garden.any("source", |_| true)?;
    let Kind::Source { colour, aim } = garden.kind(old)? else { return None };
    let mut line: Vec<_> = std::iter::once(old).chain(garden.line(old, aim)).collect();
    line.pop();
    let at = garden.random.pick(line).filter(|&at| garden.beams_at(at) <= 1)?;
    garden.replace(old, None)?;
    let before = garden.way_out(at, aim).filter(|&way| way != aim)?;
    let faces = Facing::between(before.opposite(), aim)?;
    garden.put(at, Kind::Mirror { faces }, Hold::Placed)?;
    garden.shine_on(at, before, colour)
}

pub fn bend(garden: &mut Garden) -> Option<()> {
    mirror(garden, Hold::Placed)
}

pub fn fixed_mirror(garden: &mut Garden) -> Option<()> {
    mirror(garden, Hold::Fixed)
}

fn mirror(garden: &mut Garden, hold: Hold) -> Option<()> {
    let (at, leg) = garden.loose_spot()?;
    let faces = Facing::between(leg.heading, garden.way_out(at, leg.heading)?)?;
    garden.put(at, Kind::Mirror { faces }, hold)
}

pub fn split(garden: &mut Garden) -> Option<()> {
    prism(garden, Hold::Placed).map(drop)
}

pub fn fixed_prism(garden: &mut Garden) -> Option<()> {
    prism(garden, Hold::Fixed).map(drop)
}

fn prism(garden: &mut Garden, hold: Hold) -> Option<(Cell, Mix)> {
    let (at, leg) = garden.loose_spot()?;
    let aim = [garden.way_out(at, leg.heading)?, garden.way_out(at, leg.heading)?];
    garden.put(at, Kind::Prism { aim }, hold)?;
    Some((at, leg.colour.into()))
}

/// Whether two beams make a colour that neither has.
fn blend(one: Mix, other: Mix) -> bool {
    (one | other).is_pair() && one & other == Mix::DARK
}

/// A target that mixes two beams.
pub fn merge(garden: &mut Garden) -> Option<()> {
    let (at, leg) = garden.loose_spot()?;
    garden.fix(at, Kind::Target { colour: leg.colour })?;
    garden.bring(at, |mix| blend(mix, leg.colour.into()))
}

/// A prism that mixes two beams.
pub fn combine(garden: &mut Garden) -> Option<()> {
    let (at, held) = prism(garden, Hold::Placed)?;
    garden.bring(at, |mix| blend(mix, held))
}

/// A fixed prism whose beam has company, and so is not split.
pub fn escort(garden: &mut Garden) -> Option<()> {
    let (at, held) = prism(garden, Hold::Fixed)?;
    garden.bring(at, |mix| held.contains(mix))
}

/// A second beam off one of the player's mirrors.
pub fn share(garden: &mut Garden) -> Option<()> {
    let at = garden.any("mirror", |hold| hold == Hold::Placed)?;
    let leaving = |garden: &Garden| garden.legs().filter(|leg| leg.from == at).count();
    let before = leaving(garden);
    garden.bring(at, |_| true)?;
    (leaving(garden) > before).then_some(())
}

/// A beam that the back of one of the player's mirrors keeps off a dark target.
pub fn shield(garden: &mut Garden) -> Option<()> {
    let at = garden.any("mirror", |hold| hold == Hold::Placed)?;
    let Kind::Mirror { faces } = garden.kind(at)? else { return None };
    let heading = garden.random.pick(Direction::ALL).filter(|&way| faces.reflect(way).is_none())?;
    let beyond = garden.line(at, heading).filter(|&at| garden.beams_at(at) == 0).last()?;
    garden.fix(beyond, Kind::DarkTarget)?;
    garden.shine_on(at, heading.opposite(), garden.colour(|_| true)?)
}

pub fn filter(garden: &mut Garden) -> Option<()> {
    let (at, leg) = garden.loose_spot()?;
    let held = Mix::from(leg.colour);
    let colour = garden.colour(|mix| ![Mix::DARK, held].contains(&(mix & held)))?;
    garden.fix(at, Kind::Filter { colour })
}

pub fn portal(garden: &mut Garden) -> Option<()> {
    let (at, _) = garden.loose_spot()?;
    let far = |twin: &Cell| twin.x.abs_diff(at.x) + twin.y.abs_diff(at.y) > 3;
    let twin = garden.random.pick(garden.board.cells().filter(far))?;
    (garden.beams_at(twin) == 0).then_some(())?;
    [at, twin].into_iter().try_for_each(|at| garden.fix(at, Kind::Portal { pair: 1 }))
}

/// Another beam through a portal or a filter.
pub fn again(garden: &mut Garden) -> Option<()> {
    let at = garden.any("portal", |_| true).or_else(|| garden.any("filter", |_| true))?;
    garden.bring(at, |_| true)
}

/// A fixed prism that does harm until a beam of the network turns it white.
pub fn kill(garden: &mut Garden) -> Option<()> {
    let (at, leg) = garden.loose_spot()?;
    let beside = |garden: &Garden| {
        let free =
            |way| Some((way, garden.line(at, way).next().filter(|&at| garden.beams_at(at) == 0)?));
        garden.random.pick(Direction::ALL.into_iter().filter_map(free))
    };
    garden.fix(at, Kind::Wall)?;
    let (first, victim) = beside(garden)?;
    garden.fix(victim, Kind::DarkTarget)?;
    let off_board =
        Direction::ALL.into_iter().find(|&way| garden.board.neighbour(at, way).is_none());
    let second = off_board.or_else(|| {
        let (way, victim) = beside(garden)?;
        garden.fix(victim, Kind::DarkTarget).map(|()| way)
    })?;
    let (from, lamp) = beside(garden)?;
    let colour = garden.colour(|mix| mix | leg.colour.into() == Mix::WHITE)?;
    garden.fix(lamp, Kind::Source { colour, aim: from.opposite() })?;
    garden.replace(at, None)?;
    garden.fix(at, Kind::Prism { aim: [first, second] })
}

/// A fixed prism with an output that goes to another prism, or back the way that its beam came.
pub fn circle(garden: &mut Garden) -> Option<()> {
    let (at, leg) = garden.loose_spot()?;
    let back = garden.way(at, garden.any("prism", |_| true)?);
    let back = back.or(garden.random.one_in(4).then_some(leg.heading.opposite()))?;
    let mut aim = [garden.way_out(at, leg.heading)?, back];
    aim.rotate_left(garden.random.below(2));
    garden.fix(at, Kind::Prism { aim })
}

/// Another beam into a fixed prism.
pub fn feed(garden: &mut Garden) -> Option<()> {
    let at = garden.any("prism", |hold| hold == Hold::Fixed)?;
    let held = garden.light.received(at);
    garden.bring(at, |mix| mix | held != Mix::WHITE)
}

/// A loose beam turned into a fixed prism, so that some beam is declined.
pub fn close(garden: &mut Garden) -> Option<()> {
    garden.steer(garden.any("prism", |hold| hold == Hold::Fixed)?, |_| true)?;
    garden.light.beams().iter().any(|beam| beam.declined).then_some(())
}

/// A colour that would spoil a target.
pub fn spoiler(garden: &Garden, target: Cell) -> Option<Colour> {
    let wants = garden.kind(target)?.wants()?;
    garden.colour(|mix| !wants.contains(mix))
}
