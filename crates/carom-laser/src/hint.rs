//! Suggests one move, keeping as much of the player's work as can lead to a solution.

use std::collections::VecDeque;

use crate::{Board, Cell, Hold, Kind, Light, Move, Piece, Solver};

/// What a [`Hinter`] has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// A legal move toward a solution.
    Move(Move),
    /// The board is solved already.
    Solved,
    /// The stock cannot solve the board.
    Impossible,
    /// No solution was found within the work allowed.
    Unknown,
}

/// One way to look for a solution.
enum Plan {
    /// Solve with every piece just as it stands.
    Keep,
    /// Let pieces turn, with this one taken back.
    Turn {
        lifting: Option<Cell>,
    },
    /// Head for this solution.
    Follow(Board),
    Afresh,
}

/// The most work for each plan that keeps all the pieces, for those that lift one between them,
/// and for starting afresh.
const KEEPING_WORK: u64 = 3_000_000;
const LIFTING_WORK: u64 = 6_000_000;
const AFRESH_WORK: u64 = 200_000_000;

/// A search for a hint, which works only when asked to and always ends. Drop it to cancel.
pub struct Hinter {
    board: Board,
    plans: VecDeque<Plan>,
    /// The search for the first plan.
    solver: Option<Solver>,
    hint: Option<Hint>,
}

impl Hinter {
    /// Starts on a board as the player has it. A `known` solution of the same puzzle makes hints
    /// quicker, and means that there always is one.
    pub fn new(board: &Board, known: Option<&Board>) -> Self {
        let light = board.light();
        let known = known.filter(|known| solves(known, board));
        let agrees = |known: &&Board| {
            !board.moves_to(known).iter().any(|change| matches!(change, Move::Remove { .. }))
        };
        let follow = |known: &Board| Plan::Follow(known.clone());
        let mut plans: VecDeque<_> = known.filter(agrees).map(follow).into_iter().collect();
        plans.extend([Plan::Keep, Plan::Turn { lifting: None }]);
        let placed = board.pieces().filter(|(_, piece)| piece.hold == Hold::Placed);
        let mut placed: Vec<_> = placed.map(|(at, _)| at).collect();
        placed.sort_by_key(|&at| shines(&light, at));
        plans.extend(placed.into_iter().map(|at| Plan::Turn { lifting: Some(at) }));
        plans.push_back(known.map_or(Plan::Afresh, follow));
        Self {
            board: board.clone(),
            plans,
            solver: None,
            hint: light.solved().then_some(Hint::Solved),
        }
    }

    /// Does about so many units of work, as [`Solver::advance`] counts them, and gives the hint
    /// once there is one.
    pub fn advance(&mut self, work: u64) -> Option<Hint> {
        if self.hint.is_none() {
            self.hint = self.pursue(work);
        }
        self.hint
    }

    fn pursue(&mut self, work: u64) -> Option<Hint> {
        let board = &self.board;
        let Some(plan) = self.plans.front() else { return Some(Hint::Unknown) };
        let limit = match plan {
            Plan::Follow(known) => return Some(toward(board, known)),
            Plan::Keep | Plan::Turn { lifting: None } => KEEPING_WORK,
            Plan::Turn { .. } => LIFTING_WORK / u64::from(board.placed().total()),
            Plan::Afresh => AFRESH_WORK,
        };
        let solver = self.solver.get_or_insert_with(|| Solver::new(&puzzle(board, plan)));
        let decided = solver.find_any(solver.work().saturating_add(work).min(limit));
        match solver.best() {
            Some(solution) => return Some(toward(board, solution)),
            None if decided && matches!(plan, Plan::Afresh) => return Some(Hint::Impossible),
            None if decided || solver.work() >= limit => {
                self.plans.pop_front();
                self.solver = None;
            }
            None => {}
        }
        None
    }
}

/// Whether `known` is solved, and the player can get there from `board`.
fn solves(known: &Board, board: &Board) -> bool {
    let mut board = board.clone();
    board.moves_to(known).into_iter().all(|change| board.apply(change).is_ok())
        && board.light().solved()
}

/// The puzzle that is left when the player's pieces count as part of the board.
fn puzzle(board: &Board, plan: &Plan) -> Board {
    let (hold, lifting) = match *plan {
        Plan::Keep => (Hold::Fixed, None),
        Plan::Turn { lifting } => (Hold::Turnable, lifting),
        Plan::Follow(_) | Plan::Afresh => return board.clone(),
    };
    let mut puzzle = board.clone();
    if let Some(at) = lifting {
        puzzle.apply(Move::Remove { at }).expect("only placed pieces are lifted");
    }
    let spare = puzzle.spare();
    for (at, piece) in puzzle.clone().pieces().filter(|(_, piece)| piece.hold != Hold::Fixed) {
        puzzle.set(at, Some(Piece::new(piece.kind, hold))).expect("what moves can also turn");
    }
    puzzle.set_stock(spare).expect("nothing is placed now");
    puzzle
}

/// The next move toward a solution. Pieces that it has no use for go first, unlit ones before lit.
/// Then it builds outward from the sources, so that each hint changes the light.
fn toward(board: &Board, solution: &Board) -> Hint {
    let light = board.light();
    let order = outward(solution);
    // What lies behind a shut door waits until light gets there.
    let mut lit: Vec<_> = light.beams().iter().map(|beam| beam.from).collect();
    lit.extend(light.beams().iter().flat_map(|beam| &beam.legs).flat_map(|leg| leg.cells()));
    let rank = |at| order.iter().position(|&cell| cell == at).unwrap_or(order.len());
    let moves = board.moves_to(solution).into_iter().filter_map(|change| match change {
        Move::Remove { at } => Some(((0, usize::from(shines(&light, at))), change)),
        // The solution may hold the same piece in another way, which is no move.
        Move::Turn { at, kind } if board.get(at)?.kind == kind => None,
        Move::Place { at, .. } | Move::Turn { at, .. } => {
            Some(((2 - u8::from(lit.contains(&at)), rank(at)), change))
        }
        Move::Shift { .. } => None,
    });
    moves.min_by_key(|&(rank, _)| rank).map_or(Hint::Unknown, |(_, change)| Hint::Move(change))
}

/// Whether light leaves the piece in a cell.
fn shines(light: &Light, at: Cell) -> bool {
    light.beams().iter().flat_map(|beam| &beam.legs).any(|leg| leg.from == at)
}

/// The pieces that light meets, each after those that its light came by.
fn outward(solution: &Board) -> Vec<Cell> {
    let light = solution.light();
    let is_source = |at| matches!(solution.get(at), Some(Piece { kind: Kind::Source { .. }, .. }));
    let mut beams: Vec<_> = light.beams().iter().collect();
    let mut cells = Vec::new();
    while let Some(next) =
        beams.iter().position(|beam| is_source(beam.from) || cells.contains(&beam.from))
    {
        let beam = beams.remove(next);
        cells.extend(beam.legs.iter().map(|leg| leg.from).chain(beam.to));
    }
    cells
}
