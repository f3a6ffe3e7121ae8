//! A board and its light as plain text.

use std::collections::BTreeMap;

use carom_laser::{Board, Cell, Colour, Light};

use crate::text::printable;

/// The name, then a grid with numbered columns and rows.
pub fn picture(board: &Board, light: &Light) -> String {
    let mut words: BTreeMap<Cell, String> = BTreeMap::new();
    for leg in light.beams().iter().flat_map(|beam| &beam.legs) {
        let stroke = ['|', '/', '-', '\\'][leg.heading as usize % 4];
        for at in leg.cells() {
            let word = format!("{}{stroke}", initial(leg.colour));
            words.entry(at).and_modify(|crossed| *crossed = "+".into()).or_insert(word);
        }
    }
    words.extend(board.pieces().map(|(at, piece)| (at, piece.to_string())));

    let width = words.values().map(String::len).fold(3, usize::max);
    let line = |label: String, word: &dyn Fn(u8) -> String| {
        let cells: String = (0..board.columns()).map(|x| format!(" {:^width$}", word(x))).collect();
        format!("{label:>2}{}\n", cells.trim_end())
    };
    let mut text =
        if board.name().is_empty() { String::new() } else { printable(board.name()) + "\n" };
    text += &line(String::new(), &|x| x.to_string());
    for y in 0..board.rows() {
        text += &line(y.to_string(), &|x| words.get(&Cell::new(x, y)).map_or(".", |w| w).into());
    }
    text
}

pub fn initial(colour: Colour) -> String {
    colour.to_string()[..1].into()
}
