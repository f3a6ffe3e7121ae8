//! The ways that the doors may end up standing.
//!
//! Every thrown switch is lit. So the search supposes which switches are thrown, and solves the
//! board on which those are targets and the doors stand to match. It follows stray wires through
//! shut doors too, since light may run there while the switches settle.

use super::grid::{Grid, Spot};
use crate::{
    Board, Kind, Mix,
    light::{Set, Switches},
};

/// Each set with at most one switch for a key, and none that works no door.
pub fn all(board: &Board) -> Vec<Set> {
    let switches = Switches::of(board);
    let useful = switches.those(|switch| board.doors(switch.key).next().is_some());
    let alone = |set: Set, key| (switches.those(|other| other.key == key) & set).count_ones() == 1;
    let plain = |&set: &Set| switches.among(set).all(|switch| alone(set, switch.key));
    (0..=useful).filter(|set| set & !useful == 0).filter(plain).collect()
}

/// Changes a grid, on which no switch is thrown yet, to match a set of thrown switches.
pub fn suppose(grid: &mut Grid, thrown: Set) {
    if thrown == 0 {
        return;
    }
    let switches = Switches::of(&grid.board);
    for switch in switches.among(thrown) {
        let wants = switch.colour.into();
        grid.set(grid.at(switch.at), Spot::Target { wants, lacks: wants });
    }
    let keys = switches.keys(thrown);
    for (cell, piece) in grid.board.pieces().collect::<Vec<_>>() {
        if let Kind::Door { key, open } = piece.kind {
            grid.set(grid.at(cell), door(keys.opens(key, open)));
        }
    }
}

/// A door is a filter that passes everything or nothing.
pub fn door(open: bool) -> Spot {
    Spot::Filter(if open { Mix::WHITE } else { Mix::DARK })
}
