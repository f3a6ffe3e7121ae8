//! A depth-first search for solutions of at most so many pieces, one small step at a time.
//!
//! In any solution some beams are *needed*: enough to give each target its colour, with one input
//! for each prism that splits and two for each that combines. The search builds those first, forward
//! from the sources. Then it follows every other wire, with any pieces that are left, and gives
//! each finished board to the real tracer. So it misses no solution, and reports no false one.

use super::{
    choices::{self, Ranked},
    grid::{Grid, Spot},
    outcomes,
    palette::Palette,
    state::{Choice, End, Role, State},
    survey::Survey,
};
use crate::{Board, Mix, light::Set};

pub enum Step {
    Working,
    Found(Board),
    Exhausted,
}

#[derive(Default)]
struct Frame {
    state: State,
    checkpoint: usize,
    /// The end that the choices are for.
    end: usize,
    /// Those not yet tried, with the next one last.
    choices: Ranked,
}

pub struct Search {
    grid: Grid,
    survey: Survey,
    outcomes: Vec<Set>,
    /// Frames from `depth` on are spare, and kept for their memory.
    frames: Vec<Frame>,
    depth: usize,
    pieces: u32,
    /// If set, a branch is dropped once its pieces and a guess at the rest come to more than this.
    /// That finds solutions sooner, and proves nothing.
    patience: Option<u32>,
}

/// The cost of bookkeeping for a choice, and of tracing a cell, in steps of a flood.
const CHOICE_STEPS: u64 = 16;
const TRACE_STEPS: u64 = 24;
const STEPS_PER_WORK: u64 = 8;

impl Search {
    /// Starts an exhaustive search. The board has nothing placed.
    pub fn new(board: &Board, pieces: u32) -> Self {
        let grid = Grid::new(board.clone());
        let survey = Survey::new(&grid);
        let outcomes = outcomes::all(board);
        let mut search =
            Self { grid, survey, outcomes, frames: Vec::new(), depth: 0, pieces, patience: None };
        search.restart(pieces, None);
        search
    }

    pub fn restart(&mut self, pieces: u32, patience: Option<u32>) {
        self.grid.rewind(0);
        let state = State::start(&self.grid, pieces);
        let choices = self.outcomes.iter().map(|&thrown| (0, Choice::Suppose(thrown))).collect();
        self.frames = vec![Frame { state, choices, ..Frame::default() }];
        (self.depth, self.pieces, self.patience) = (1, pieces, patience);
    }

    /// Whether the bounds allow any solution at all.
    pub fn is_hopeful(&mut self) -> bool {
        let state = &self.frames[0].state;
        let prisms = state.means.prisms + state.means.unlit;
        self.outcomes.iter().any(|&thrown| {
            self.grid.rewind(0);
            outcomes::suppose(&mut self.grid, thrown);
            Palette::of(&self.grid, &state.ends).splits().is_some_and(|splits| splits <= prisms)
                && self.survey.allows(&self.grid, state, false)
        })
    }

    /// The work done since [`new`](Self::new), which is the same on every machine.
    pub fn work(&self) -> u64 {
        self.survey.flood.steps / STEPS_PER_WORK
    }

    /// Steps until there is something to report or the work is spent, and takes off what it used.
    pub fn run(&mut self, work: &mut u64) -> Step {
        let before = self.work();
        let step = loop {
            match self.step() {
                Step::Working if self.work() - before < *work => {}
                step => break step,
            }
        };
        *work = work.saturating_sub(self.work() - before);
        step
    }

    /// Tries one choice. After a solution, further steps find the others.
    pub fn step(&mut self) -> Step {
        self.survey.flood.steps += CHOICE_STEPS;
        let choice = loop {
            let Some(top) = self.depth.checked_sub(1) else { return Step::Exhausted };
            match self.frames[top].choices.pop() {
                Some((_, choice)) => break choice,
                None => self.depth = top,
            }
        };
        if self.frames.len() == self.depth {
            self.frames.push(Frame::default());
        }
        let (parents, children) = self.frames.split_at_mut(self.depth);
        let (parent, child) = (&parents[self.depth - 1], &mut children[0]);
        self.grid.rewind(parent.checkpoint);
        child.state.copy_from(&parent.state);
        child.state.choose(&mut self.grid, parent.end, choice);
        child.checkpoint = self.grid.checkpoint();
        self.survey.flood.steps += (child.state.ends.len() + self.grid.targets.len()) as u64;

        let palette = Palette::of(&self.grid, &child.state.ends);
        let found = if palette.lacks == Mix::DARK {
            self.plan_strays()
        } else {
            self.plan_needed(&palette);
            None
        };
        self.frames[self.depth].choices.sort_by_key(|choice| std::cmp::Reverse(choice.0));
        self.depth += 1;
        found.map_or(Step::Working, Step::Found)
    }

    fn plan_needed(&mut self, palette: &Palette) {
        let Frame { state, end, choices, .. } = &mut self.frames[self.depth];
        let means = state.means;
        let Some(splits) = palette.splits().map(|splits| splits.saturating_sub(means.unlit)) else {
            return;
        };
        if splits > means.prisms.min(means.pieces)
            || !self.survey.allows(&self.grid, state, self.patience.is_some())
        {
            return;
        }
        if let Some(patience) = self.patience
            && self.pieces - means.pieces + guess(&self.grid, &mut self.survey, palette, splits)
                > patience
        {
            return;
        }
        if let Some(narrowest) = self.survey.narrowest {
            *end = narrowest;
            let known = (palette, &self.survey);
            choices::for_needed(&self.grid, state.ends[narrowest], means, known, choices);
        }
    }

    /// Every target has its colour, so what is left must only do no harm.
    fn plan_strays(&mut self) -> Option<Board> {
        let Frame { state, end, choices, .. } = &mut self.frames[self.depth];
        for end in &mut state.ends {
            match end.role {
                Role::Needed | Role::Waiting => return None,
                Role::Undecided => end.role = Role::SourceStray,
                Role::Stray | Role::SourceStray => {}
            }
        }
        // Those most likely to fail go first: the surely lit, with the least freedom.
        let ends = state.ends.iter().enumerate();
        let freedom = |end: &End| (end.mix == Mix::DARK, end.exits(&self.grid).count());
        let Some((index, &stray)) = ends.min_by_key(|(_, end)| freedom(end)) else {
            return self.confirm();
        };
        *end = index;
        choices::for_stray(&self.grid, stray, state.means, choices);
        None
    }

    fn confirm(&mut self) -> Option<Board> {
        let traces = 2 * u64::from(self.outcomes.len().ilog2()) + 1;
        self.survey.flood.steps += traces * TRACE_STEPS * self.grid.area() as u64;
        let board = self.grid.settled();
        let light = board.light();
        if light.solved() {
            return Some(board);
        }
        // Only on a circle of wires, or while switches settle, can the order of two like outputs matter.
        let swappable =
            |&at: &_| matches!(self.grid.spot(at), Spot::Prism(prism) if prism.swappable);
        let at = board.cells().map(|cell| self.grid.at(cell)).find(swappable);
        if let Some(at) = at.filter(|_| light.has_circles() || self.grid.has_doors) {
            let orders = [true, false].map(|swap| (0, Choice::Order { at, swap }));
            self.frames[self.depth].choices.extend(orders);
        }
        None
    }
}

/// About how many pieces are still needed, if no mirror serves twice: the distance to each
/// target, except that each split lets one target branch off the way to another.
fn guess(grid: &Grid, survey: &mut Survey, palette: &Palette, splits: u32) -> u32 {
    let comes_whole =
        |at| matches!(grid.spot(at), Spot::Target { wants, .. } if palette.has_beam(wants));
    survey.distances.dedup_by(|second, first| {
        let whole = second.0 == first.0 && comes_whole(first.0);
        first.2 = if whole { first.2.max(second.2) } else { first.2 };
        whole
    });
    survey.distances.sort_by_key(|&(_, _, distance)| std::cmp::Reverse(distance));
    let distances = survey.distances.iter().map(|&(_, _, distance)| distance);
    let own = distances.zip(0..).filter(|&(_, rank)| rank == 0 || rank > splits);
    (own.map(|(distance, _)| distance).sum::<u32>() + splits).max(survey.blocked())
}
