//! Reads a puzzle and its solution from one picture. `docs/boards.md` lists the symbols.

use std::fmt;

use crate::{Board, Cell, Colour, Direction, Facing, Hold, Kind, Piece, Stock};

/// The unsolved and solved boards of a picture. The stock is what is placed, and `spare` more.
pub fn read(picture: &str, spare: Stock) -> Result<(Board, Board), String> {
    let rows = picture.lines().map(|row| row.split_whitespace().collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
    let columns = rows.first().map_or(0, Vec::len);
    if let Some(row) = rows.iter().find(|row| row.len() != columns) {
        return Err(format!("the row {row:?} does not have {columns} cells"));
    }
    let count = |start| rows.iter().flatten().filter(|word| word.starts_with(start)).count() as u16;
    let stock = Stock::new(spare.mirrors + count("m:"), spare.prisms + count("p:"));
    let mut puzzle = Board::new(columns as u8, rows.len() as u8).map_err(|e| e.to_string())?;
    puzzle.set_stock(stock).map_err(|e| e.to_string())?;
    let mut solution = puzzle.clone();
    for (at, word) in puzzle.cells().zip(rows.concat()).filter(|(_, word)| *word != ".") {
        let [start, solved] = pieces(word).ok_or(format!("{word:?} at {at} is not a piece"))?;
        put(&mut puzzle, at, start)?;
        put(&mut solution, at, solved)?;
    }
    Ok((puzzle.cleared(), solution))
}

/// A piece displays as its symbol in a text picture, such as `R>NE` or `m:SW`.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let initial = |colour: Colour| &colour.name()[..1];
        let [mirror, prism] = if self.hold == Hold::Placed { ['m', 'p'] } else { ['M', 'P'] };
        match self.kind {
            Kind::Source { colour, aim } => write!(f, "{}>{aim}", initial(colour).to_uppercase()),
            Kind::Wall => write!(f, "#"),
            Kind::Target { colour } => write!(f, "({})", initial(colour)),
            Kind::DarkTarget => write!(f, "(-)"),
            Kind::Mirror { faces } => write!(f, "{mirror}:{faces}"),
            Kind::Prism { aim: [first, second] } => write!(f, "{prism}:{first},{second}"),
            Kind::Filter { colour } => write!(f, "[{}]", initial(colour)),
            Kind::Portal { pair } => write!(f, "@{pair}"),
            Kind::Switch { colour, key } => write!(f, "{}!{key}", initial(colour)),
            Kind::Door { key, open } => write!(f, "{}{key}", if open { 'd' } else { 'D' }),
        }?;
        f.write_str(if self.hold == Hold::Turnable { "~" } else { "" })
    }
}

fn put(board: &mut Board, at: Cell, piece: Piece) -> Result<(), String> {
    board.set(at, Some(piece)).map(drop).map_err(|refusal| format!("{at}: {refusal}"))
}

/// A piece as it starts and as it stands in the solution.
fn pieces(word: &str) -> Option<[Piece; 2]> {
    let Some((head, aims)) = word.split_once([':', '>']) else {
        return Some([Piece::new(still(word)?, Hold::Fixed); 2]);
    };
    let (start, solved, hold) = match aims.split_once('~') {
        Some((start, solved)) => (start, solved, Hold::Turnable),
        None if matches!(head, "m" | "p") => (aims, aims, Hold::Placed),
        None => (aims, aims, Hold::Fixed),
    };
    let kind = |aim: &str| match head {
        _ if word.contains('>') => {
            Some(Kind::Source { colour: colour(head)?, aim: Direction::named(aim)? })
        }
        "m" | "M" => Some(Kind::Mirror { faces: Facing::named(aim)? }),
        "p" | "P" => {
            let (first, second) = aim.split_once(',')?;
            Some(Kind::Prism { aim: [Direction::named(first)?, Direction::named(second)?] })
        }
        _ => None,
    };
    Some([Piece::new(kind(start)?, hold), Piece::new(kind(solved)?, hold)])
}

/// A piece that has no aim.
fn still(word: &str) -> Option<Kind> {
    let inside = |open, close| colour(word.strip_prefix(open)?.strip_suffix(close)?);
    let key = |rest: &str| rest.parse().ok();
    if let Some((initial, rest)) = word.split_once('!') {
        return Some(Kind::Switch { colour: colour(initial)?, key: key(rest)? });
    }
    match word {
        _ if word.starts_with(['D', 'd']) => {
            Some(Kind::Door { key: key(&word[1..])?, open: word.starts_with('d') })
        }
        "#" => Some(Kind::Wall),
        "(-)" => Some(Kind::DarkTarget),
        _ => (inside('(', ')').map(|colour| Kind::Target { colour }))
            .or(inside('[', ']').map(|colour| Kind::Filter { colour }))
            .or_else(|| Some(Kind::Portal { pair: word.strip_prefix('@')?.parse().ok()? })),
    }
}

fn colour(initial: &str) -> Option<Colour> {
    Colour::ALL.into_iter().find(|colour| colour.name()[..1].eq_ignore_ascii_case(initial))
}
