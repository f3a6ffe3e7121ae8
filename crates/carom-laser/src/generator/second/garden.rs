//! A solved board in the making, and the ways to find room on it.

use crate::{
    Board, Cell, Colour, Direction, Facing, Hold, Kind, Leg, Light, Mix, Piece, Stock,
    random::Random,
};

#[derive(Clone)]
pub struct Garden<'a> {
    pub board: Board,
    pub light: Light,
    pub random: &'a Random,
}

impl<'a> Garden<'a> {
    pub fn new(mut board: Board, random: &'a Random) -> Option<Self> {
        board.set_stock(Stock::new(u16::MAX, u16::MAX)).ok()?;
        Some(Self { light: board.light(), board, random })
    }

    /// Puts a piece in an empty cell.
    pub fn put(&mut self, at: Cell, kind: Kind, hold: Hold) -> Option<()> {
        self.kind(at).is_none().then_some(())?;
        self.replace(at, Some(Piece::new(kind, hold)))
    }

    pub fn fix(&mut self, at: Cell, kind: Kind) -> Option<()> {
        self.put(at, kind, Hold::Fixed)
    }

    pub fn replace(&mut self, at: Cell, piece: Option<Piece>) -> Option<()> {
        self.board.set(at, piece).ok()?;
        self.light = self.board.light();
        Some(())
    }

    pub fn kind(&self, at: Cell) -> Option<Kind> {
        self.board.get(at).map(|piece| piece.kind)
    }

    /// One of the pieces of a kind, if its hold passes a test.
    pub fn any(&self, name: &str, test: impl Fn(Hold) -> bool) -> Option<Cell> {
        let pieces = self.board.pieces().filter(|(_, it)| it.kind.name() == name && test(it.hold));
        self.random.pick(pieces).map(|(at, _)| at)
    }

    pub fn legs(&self) -> impl Iterator<Item = Leg> {
        self.light.beams().iter().flat_map(|beam| beam.legs.iter().copied())
    }

    /// The last leg of each beam that leaves the board, or ends on a wall.
    pub fn loose_legs(&self) -> impl Iterator<Item = Leg> {
        self.legs().filter(|leg| leg.to.is_none_or(|to| self.kind(to) == Some(Kind::Wall)))
    }

    pub fn beams_at(&self, at: Cell) -> usize {
        self.legs().filter(|leg| leg.cells().any(|cell| cell == at)).count()
    }

    /// The empty cells of a leg that no other beam crosses. The first is left out: no wall could
    /// ever come between it and the piece before.
    pub fn spots_on(&self, leg: Leg) -> impl Iterator<Item = Cell> {
        leg.cells().skip(1).filter(|&at| self.kind(at).is_none() && self.beams_at(at) == 1)
    }

    /// A cell for a piece on a loose leg, and that leg.
    pub fn loose_spot(&self) -> Option<(Cell, Leg)> {
        let leg = self.random.pick(self.loose_legs())?;
        Some((self.random.pick(self.spots_on(leg))?, leg))
    }

    /// The empty cells in a line from `at`.
    pub fn line(&self, at: Cell, way: Direction) -> impl Iterator<Item = Cell> {
        let line = std::iter::successors(Some(at), move |&at| self.board.neighbour(at, way));
        line.skip(1).take_while(|&at| self.kind(at).is_none())
    }

    /// The way from one cell to another, if a clear line joins them.
    pub fn way(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| {
            self.board.neighbour(self.line(from, way).last().unwrap_or(from), way) == Some(to)
        })
    }

    /// A way out of a cell with room for more, other than back along a beam with this heading.
    pub fn way_out(&self, at: Cell, heading: Direction) -> Option<Direction> {
        let open = |&way: &Direction| way != heading.opposite() && self.line(at, way).count() >= 2;
        self.random.pick(Direction::ALL.into_iter().filter(open))
    }

    /// A colour that passes a test. Primaries are twice as likely as pairs.
    pub fn colour(&self, test: impl Fn(Mix) -> bool) -> Option<Colour> {
        let colours = Colour::ALL.into_iter().chain(Colour::ALL.into_iter().take(3));
        self.random.pick(colours.filter(|&colour| test(colour.into())))
    }

    /// Puts a source at the far end of a line from `goal`, aimed back at it.
    pub fn shine_on(&mut self, goal: Cell, from: Direction, colour: Colour) -> Option<()> {
        let at = self.line(goal, from).filter(|&at| self.beams_at(at) == 0).last()?;
        self.fix(at, Kind::Source { colour, aim: from.opposite() })
    }

    /// Turns a loose beam of a fitting colour toward a piece, with a mirror from the stock.
    pub fn steer(&mut self, goal: Cell, fits: impl Fn(Mix) -> bool) -> Option<()> {
        let legs = self.loose_legs().filter(|leg| fits(leg.colour.into()) && leg.from != goal);
        let spots = legs.flat_map(|leg| self.spots_on(leg).map(move |at| (at, leg.heading)));
        let turn = |(at, heading)| Some((at, Facing::between(heading, self.way(at, goal)?)?));
        let (at, faces) = self.random.pick(spots.filter_map(turn))?;
        self.put(at, Kind::Mirror { faces }, Hold::Placed)
    }

    /// Gets one more beam of a fitting colour to a piece: a loose one, or a new source's.
    pub fn bring(&mut self, goal: Cell, fits: impl Fn(Mix) -> bool) -> Option<()> {
        if self.random.one_in(2) && self.steer(goal, &fits).is_some() {
            return Some(());
        }
        let colour = self.colour(fits)?;
        let open = |&way: &Direction| self.line(goal, way).count() >= 2;
        let from = self.random.pick(Direction::ALL.into_iter().filter(open))?;
        if self.random.one_in(3) {
            return self.shine_on(goal, from, colour);
        }
        let at =
            self.random.pick(self.line(goal, from).skip(1).filter(|&at| self.beams_at(at) == 0))?;
        let before = self.way_out(at, from)?;
        let faces = Facing::between(before.opposite(), from.opposite())?;
        self.put(at, Kind::Mirror { faces }, Hold::Placed)?;
        self.shine_on(at, before, colour)
    }

    /// Whether every beam gets somewhere or has room to, and every mirror and prism is lit.
    pub fn is_sound(&self) -> bool {
        let wasted = |to| matches!(self.kind(to), Some(Kind::Source { .. }));
        let optics = |kind| matches!(kind, Kind::Mirror { .. } | Kind::Prism { .. });
        let lit = |at| self.legs().any(|leg| leg.from == at) || self.light.dead().contains(&at);
        self.loose_legs().all(|leg| leg.steps > 2)
            && !self.legs().filter_map(|leg| leg.to).any(wasted)
            && self.board.cells_of(optics).all(lit)
    }

    /// Ends each loose beam on a target, and gives every target the colour that it gets.
    pub fn harvest(&mut self) -> Option<()> {
        while let Some(leg) = { self.loose_legs().next() } {
            let at = self.spots_on(leg).last()?;
            self.fix(at, Kind::Target { colour: leg.colour })?;
        }
        for at in Vec::from_iter(self.board.cells_of(|kind| matches!(kind, Kind::Target { .. }))) {
            let kind = Kind::Target { colour: self.light.received(at).colour()? };
            self.board = self.board.with(at, Some(kind));
        }
        self.light = self.board.light();
        Some(())
    }
}
