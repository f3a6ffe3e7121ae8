//! The circle of cause and effect that a declined switch is on.

use std::collections::{BTreeMap, VecDeque, btree_map::Entry};

use super::path::Paths;
use crate::{Board, Cell, Direction, Kind};

/// The piece that a straight stretch of wire leaves, and its heading.
type Start = (Cell, Direction);

/// The shortest circle from a stretch that ends on a switch back to that stretch, taking each
/// switch to lead to the doors with its key. If there is none, other light would have spoiled the
/// switch: then the stretch is followed by the shortest way round to the switch itself.
pub fn circle(board: &Board, start: Start) -> Vec<(Cell, Direction, Cell)> {
    let ends = stretches(board);
    let leaving = |at| Direction::ALL.map(|way| (at, way));
    let onward = |stretch: Start| -> Vec<Start> {
        let (at, heading) = (ends[&stretch], stretch.1);
        match board.get(at).map(|piece| piece.kind) {
            Some(Kind::Mirror { faces }) => Vec::from_iter(faces.reflect(heading).map(|w| (at, w))),
            Some(Kind::Filter { .. } | Kind::Door { .. }) => vec![(at, heading)],
            Some(Kind::Portal { .. }) => Vec::from_iter(board.twin(at).map(|at| (at, heading))),
            Some(Kind::Prism { aim }) => aim.map(|way| (at, way)).into(),
            Some(Kind::Switch { key, .. }) => board.doors(key).flat_map(leaving).collect(),
            _ => Vec::new(),
        }
    };
    let (mut came_from, mut queue) = (BTreeMap::new(), VecDeque::from([start]));
    let mut spoiler = None;
    while let Some(stretch) = queue.pop_front().filter(|stretch| ends.contains_key(stretch)) {
        for next in onward(stretch).into_iter().filter(|next| ends.contains_key(next)) {
            if let Entry::Vacant(entry) = came_from.entry(next) {
                entry.insert(stretch);
                queue.push_back(next);
                spoiler = spoiler.or(Some(next).filter(|next| ends[next] == ends[&start]));
            }
        }
    }
    let before = |stretch: &Start| came_from.get(stretch).copied().filter(|&from| from != start);
    let last = if came_from.contains_key(&start) { before(&start) } else { spoiler };
    let mut circle: Vec<_> = std::iter::successors(last, before).collect();
    circle.push(start);
    let whole = |stretch: Start| Some((stretch.0, stretch.1, *ends.get(&stretch)?));
    circle.into_iter().rev().filter_map(whole).collect()
}

/// The piece where each stretch of every wire ends, were all the doors open.
fn stretches(board: &Board) -> BTreeMap<Start, Cell> {
    let (paths, mut ends) = (Paths::new(board, None), BTreeMap::new());
    for (at, piece) in board.pieces() {
        for aim in piece.kind.outputs().into_iter().flatten() {
            let stretches = paths.stretches(at, aim).into_iter();
            ends.extend(stretches.map(|(from, heading, to)| ((from, heading), to)));
        }
    }
    ends
}
