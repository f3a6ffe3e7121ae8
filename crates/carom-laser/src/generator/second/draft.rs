//! A planted solution, walled until it is the shortest and its ideas cannot be bypassed.

use super::Brief;
use crate::{
    Board, Cell, Colour, Direction, Hold, Kind, Mix, Solver,
    generator::wall::wall_off,
    idea::{Outline, Seen},
    random::Random,
    solver::{Search, Step},
};

/// The idea that is not planted, but laid across a shortcut.
pub const RIGHT_OF_WAY: &str = "right-of-way";

/// The work that changing the board, and judging a solution, count as.
const WALLING_WORK: u64 = 4_000;
const JUDGING_WORK: u64 = 200;

const WALLS_A_PIECE: u32 = 2;

pub enum Verdict {
    Working,
    Kept,
    Dropped,
}

enum Hunt {
    /// For a solution with fewer pieces.
    Shortcut(Box<Solver>),
    /// Through all the solutions at par, and any shorter that the walls have since made.
    Rival(Box<Search>),
}

pub struct Draft {
    pub solution: Board,
    /// A shorter way, which would work if it did not block the beam that has right of way.
    temptation: Option<Board>,
    /// The solutions that may stay.
    accepted: Vec<Outline>,
    hunt: Hunt,
    spent: u64,
}

impl Draft {
    pub fn new(solution: Board, temptation: Option<Board>) -> Self {
        let accepted = vec![Seen::new(&solution, &solution).outline()];
        let hunt = Hunt::shortcut(&solution);
        Self { solution, temptation, accepted, hunt, spent: 0 }
    }

    /// A draft of an extension of this one. The temptation must still work with the same change.
    pub fn extended(&self, solution: Board) -> Option<Self> {
        let Some(mut way) = self.temptation.clone() else { return Some(Self::new(solution, None)) };
        way.set_stock(solution.stock()).ok()?;
        for at in solution.cells().filter(|&at| solution.get(at) != self.solution.get(at)) {
            way.set(at, solution.get(at)).ok()?;
        }
        let tempts =
            way.light().solved() && Seen::new(&solution.cleared(), &solution).shows(RIGHT_OF_WAY);
        tempts.then(|| Self::new(solution, Some(way)))
    }

    /// Makes one step, whose size does not depend on the caller, and gives the work that it took.
    pub fn step(&mut self, brief: &Brief, random: &Random) -> (Verdict, u64) {
        const STEP_WORK: u64 = 2_000;
        let mut left = STEP_WORK;
        let step = self.hunt.run(&mut left);
        let mut cost = STEP_WORK - left;
        let verdict = match step {
            Step::Working if self.spent > brief.patience => Verdict::Dropped,
            Step::Working => Verdict::Working,
            Step::Exhausted if self.awaits_beam(brief) => Verdict::Dropped,
            Step::Exhausted if matches!(self.hunt, Hunt::Rival(_)) => Verdict::Kept,
            Step::Exhausted => {
                self.hunt = Hunt::rival(&self.solution);
                Verdict::Working
            }
            Step::Found(rival) => self.judge(&rival, brief, random, &mut cost),
        };
        self.spent += cost;
        (verdict, cost.max(1))
    }

    fn awaits_beam(&self, brief: &Brief) -> bool {
        let is_due = self.solution.placed().total() >= brief.pieces.min(3).into();
        is_due && self.temptation.is_none() && brief.needs.contains(RIGHT_OF_WAY)
    }

    /// Whether it has all the pieces that were asked for.
    pub fn is_last(&self, brief: &Brief) -> bool {
        self.solution.placed().total() == brief.pieces.into()
    }

    fn has_walls_left(&self) -> bool {
        let walls = self.solution.cells_of(|kind| kind == Kind::Wall).count() as u32;
        walls < WALLS_A_PIECE * self.solution.placed().total()
    }

    fn is_fair(&self, seen: &Seen, brief: &Brief) -> bool {
        let has_beam = self.temptation.is_some() || self.awaits_beam(brief);
        let needs = if has_beam { &brief.needs } else { &brief.planted };
        seen.light.solved() && seen.shows(needs) && seen.is_one_network()
    }

    fn judge(&mut self, rival: &Board, brief: &Brief, random: &Random, cost: &mut u64) -> Verdict {
        *cost += JUDGING_WORK;
        let puzzle = self.solution.cleared();
        let seen = Seen::new(&puzzle, rival);
        let fair = rival.placed() == self.solution.placed() && self.is_fair(&seen, brief);
        if fair && (!(brief.sole && self.is_last(brief)) || self.accepted.contains(&seen.outline()))
        {
            return Verdict::Working;
        }
        *cost += WALLING_WORK;
        match self.bar(rival, brief, random) {
            Some(()) => Verdict::Working,
            None if fair => {
                self.accepted.push(seen.outline());
                Verdict::Working
            }
            None => Verdict::Dropped,
        }
    }

    /// Changes the board so that a rival fails, and starts the hunt again.
    fn bar(&mut self, rival: &Board, brief: &Brief, random: &Random) -> Option<()> {
        let keeps_ideas = |board: &Board| self.is_fair(&Seen::new(&board.cleared(), board), brief);
        let beams = self.awaits_beam(brief).then(|| beams_across(&self.solution, rival));
        if let Some(crossed) = random.pick(beams.into_iter().flatten().filter(keeps_ideas)) {
            (self.solution, self.temptation) = (crossed, Some(rival.clone()));
        } else {
            let walled = |board: &Board, at| board.with(at, Some(Kind::Wall));
            let tempts = |at| self.temptation.iter().all(|way| walled(way, at).light().solved());
            let allowed = |at| {
                tempts(at) && (self.awaits_beam(brief) || keeps_ideas(&walled(&self.solution, at)))
            };
            let at = wall_off(&self.solution, rival, random, allowed)
                .filter(|_| self.has_walls_left())?;
            self.temptation = self.temptation.as_ref().map(|way| walled(way, at));
            self.solution = walled(&self.solution, at);
        }
        self.hunt = match self.hunt {
            Hunt::Shortcut(_) => Hunt::shortcut(&self.solution),
            Hunt::Rival(_) => Hunt::rival(&self.solution),
        };
        Some(())
    }
}

/// The solution with one more source, in each way that its beam can run through a piece of the
/// shortcut to a target that now wants it too.
fn beams_across(solution: &Board, shortcut: &Board) -> Vec<Board> {
    let blocks = |&at: &Cell| shortcut.get(at).is_some_and(|piece| piece.hold == Hold::Placed);
    let mut boards = Vec::new();
    for (target, piece) in solution.pieces() {
        let Kind::Target { colour: wanted } = piece.kind else { continue };
        for way in Direction::ALL {
            let line = std::iter::successors(Some(target), |&at| solution.neighbour(at, way));
            let line: Vec<_> = line.skip(1).take_while(|&at| solution.get(at).is_none()).collect();
            let Some((&at, _)) = line.split_last().filter(|(_, rest)| rest.iter().any(blocks))
            else {
                continue;
            };
            for colour in Colour::ALL.into_iter().take(3) {
                let both = (Mix::from(wanted) | colour.into()).colour().filter(|&it| it != wanted);
                let lit = solution.with(at, Some(Kind::Source { colour, aim: way.opposite() }));
                boards.extend(both.map(|colour| lit.with(target, Some(Kind::Target { colour }))));
            }
        }
    }
    boards
}

impl Hunt {
    fn shortcut(solution: &Board) -> Self {
        Self::Shortcut(Solver::within(solution, solution.placed().total() - 1).into())
    }

    fn rival(solution: &Board) -> Self {
        Self::Rival(Search::new(&solution.cleared(), solution.placed().total()).into())
    }

    fn run(&mut self, work: &mut u64) -> Step {
        let solver = match self {
            Self::Rival(search) => return search.run(work),
            Self::Shortcut(solver) => solver,
        };
        let before = solver.work();
        let decided = solver.find_any(before + *work);
        *work = work.saturating_sub(solver.work() - before);
        match solver.best() {
            Some(shortcut) => Step::Found(shortcut.clone()),
            None if decided => Step::Exhausted,
            None => Step::Working,
        }
    }
}
