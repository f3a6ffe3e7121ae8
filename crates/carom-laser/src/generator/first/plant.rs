//! Grows a solved board forward from its sources, one piece at a time.

use super::Recipe;
use crate::{
    Board, Cell, Colour, Direction, Facing, Hold, Kind, Leg, Light, Mix, Piece, Stock,
    random::Random,
};

#[derive(Clone, Copy, PartialEq)]
enum Growth {
    Mirror,
    Prism,
    Filter,
    Portal,
}

/// How often each growth is tried before the board is given up.
const TRIES: usize = 12;

/// A solved board that uses its whole stock, unless the attempt ran out of room.
pub fn plant(recipe: &Recipe, random: &Random) -> Option<Board> {
    let (pieces, prisms) = (recipe.pieces, random.within(recipe.prisms.clone()));
    let mut board = Board::new(recipe.size.0, recipe.size.1).ok()?;
    board.set_stock(Stock::new((pieces - prisms).into(), prisms.into())).ok()?;
    let mut garden = Garden { light: board.light(), board, random };
    for _ in 0..garden.random.within(recipe.sources.clone()) {
        garden.add_source(prisms > 0)?;
    }
    let mut growths = vec![Growth::Mirror; (pieces - prisms).into()];
    growths.extend(vec![Growth::Prism; prisms.into()]);
    for extra in [Growth::Filter, Growth::Portal] {
        let wanted = recipe.extras && garden.random.one_in(3);
        growths.extend(wanted.then_some(extra));
    }
    while !growths.is_empty() {
        let growth = growths.swap_remove(garden.random.below(growths.len()));
        (0..TRIES).find_map(|_| garden.grow(growth))?;
    }
    while let Some(&leg) = garden.loose_legs().first() {
        garden.add_target(leg)?;
    }
    let Garden { board, light, .. } = garden;
    (light.solved() && board.cleared().light().unmet().len() == count_targets(&board))
        .then_some(board)
}

fn count_targets(board: &Board) -> usize {
    board.pieces().filter(|(_, piece)| piece.kind.wants().is_some()).count()
}

struct Garden<'a> {
    board: Board,
    light: Light,
    random: &'a Random,
}

impl Garden<'_> {
    /// Puts a source on the edge, pointing well into the board.
    fn add_source(&mut self, may_be_pair: bool) -> Option<()> {
        let colours = if may_be_pair { 6 } else { 3 };
        let used = |colour| self.light.beams().iter().any(|beam| beam.colour == colour);
        let unused = Colour::ALL.into_iter().take(colours).filter(|&colour| !used(colour));
        let colour = self.random.pick(unused)?;
        (0..TRIES).find_map(|_| {
            let slant = self.random.one_in(4);
            let aim = Direction::N.turned(2 * self.random.below(4) as i32 + i32::from(slant));
            let on_edge = |&at: &Cell| self.board.neighbour(at, aim.opposite()).is_none();
            let cells = self.board.cells().filter(on_edge).filter(|&at| self.room(at, aim) >= 4);
            let at = self.random.pick(cells)?;
            self.put(&[(at, Piece::new(Kind::Source { colour, aim }, Hold::Fixed))], 0)
        })
    }

    fn grow(&mut self, growth: Growth) -> Option<()> {
        let legs = self.loose_legs();
        let untouched = |leg: &&Leg| matches!(self.kind(leg.from), Some(Kind::Source { .. }));
        let first = legs.iter().find(untouched).filter(|_| !self.random.one_in(4));
        let leg = first.copied().or_else(|| self.random.pick(legs.iter().copied()))?;
        let junction =
            self.junction(leg).filter(|_| growth == Growth::Prism && self.random.one_in(2));
        let at = junction.map(|(at, _)| at).or_else(|| self.random.pick(leg.cells().skip(1)))?;
        let fixed = |kind| Piece::new(kind, Hold::Fixed);
        let pieces = match growth {
            Growth::Mirror => {
                let faces = Facing::between(leg.heading, self.way_out(at, leg.heading)?)?;
                vec![(at, Piece::new(Kind::Mirror { faces }, Hold::Placed))]
            }
            Growth::Prism => {
                let aim = [self.way_out(at, leg.heading)?, self.way_out(at, leg.heading)?];
                vec![(at, Piece::new(Kind::Prism { aim }, Hold::Placed))]
            }
            Growth::Filter => {
                let colour =
                    self.random.pick(leg.colour.split()).filter(|&part| part != leg.colour)?;
                vec![(at, fixed(Kind::Filter { colour }))]
            }
            Growth::Portal => {
                let far = |twin: &Cell| twin.x.abs_diff(at.x) + twin.y.abs_diff(at.y) > 4;
                let twins = self.board.cells().filter(|&twin| self.beams_at(twin) == 0).filter(far);
                let twin = self.random.pick(twins)?;
                [at, twin].map(|at| (at, fixed(Kind::Portal { pair: 1 }))).into()
            }
        };
        self.put(&pieces, 1 + usize::from(junction.is_some()))
    }

    /// Ends a loose beam on a target: where it crosses another that it mixes with, or far along.
    fn add_target(&mut self, leg: Leg) -> Option<()> {
        let alone = leg.cells().skip(1).filter(|&at| self.beams_at(at) == 1).last();
        let junction = self.junction(leg).filter(|_| self.random.one_in(2));
        let (at, colour) = junction.or(alone.map(|at| (at, leg.colour)))?;
        self.board.set(at, Some(Piece::new(Kind::Target { colour }, Hold::Fixed))).ok()?;
        self.light = self.board.light();
        Some(())
    }

    /// Adds pieces, if no more than so many beams cross each one's cell, and every beam then has
    /// room to run on to the edge or is taken by a prism that it leaves alive.
    fn put(&mut self, pieces: &[(Cell, Piece)], beams: usize) -> Option<()> {
        let mut board = self.board.clone();
        for &(at, piece) in pieces {
            let crowded = [0, 2, 4, 6].into_iter().any(|eighths| {
                let next = self.board.neighbour(at, Direction::N.turned(eighths));
                next.is_some_and(|next| self.kind(next).is_some())
            });
            if crowded || self.beams_at(at) > beams || board.set(at, Some(piece)).ok()?.is_some() {
                return None;
            }
        }
        let light = board.light();
        let at_prisms =
            |light: &Light| light.beams().iter().filter(|beam| beam.to.is_some()).count();
        let new_inputs = if matches!(pieces[0].1.kind, Kind::Prism { .. }) { beams } else { 0 };
        let has_room = |leg: &Leg| leg.to.is_some() || leg.steps > 2;
        let sound = at_prisms(&light) == at_prisms(&self.light) + new_inputs
            && light.beams().iter().flat_map(|beam| &beam.legs).all(has_room);
        sound.then(|| (self.board, self.light) = (board, light))
    }

    /// The last leg of each beam that leaves the board.
    fn loose_legs(&self) -> Vec<Leg> {
        let last_legs = self.light.beams().iter().filter_map(|beam| beam.legs.last().copied());
        last_legs.filter(|leg| leg.to.is_none()).collect()
    }

    /// Where a loose leg crosses another that it makes a new colour with, and that colour.
    fn junction(&self, leg: Leg) -> Option<(Cell, Colour)> {
        self.loose_legs().into_iter().find_map(|other| {
            let mix = (Mix::from(leg.colour) | other.colour.into()).colour()?;
            let at = leg.cells().find(|&at| other.cells().any(|cell| cell == at))?;
            (mix != leg.colour && mix != other.colour && self.beams_at(at) == 2)
                .then_some((at, mix))
        })
    }

    fn way_out(&self, at: Cell, heading: Direction) -> Option<Direction> {
        let open = |&way: &Direction| way != heading.opposite() && self.room(at, way) >= 2;
        self.random.pick(Direction::ALL.into_iter().filter(open))
    }

    /// The number of empty cells in a line from `at`.
    fn room(&self, at: Cell, way: Direction) -> usize {
        let line = std::iter::successors(Some(at), |&at| self.board.neighbour(at, way));
        line.skip(1).take_while(|&at| self.kind(at).is_none()).count()
    }

    fn beams_at(&self, at: Cell) -> usize {
        let legs = self.light.beams().iter().flat_map(|beam| &beam.legs);
        legs.filter(|leg| leg.cells().any(|cell| cell == at)).count()
    }

    fn kind(&self, at: Cell) -> Option<Kind> {
        self.board.get(at).map(|piece| piece.kind)
    }
}
