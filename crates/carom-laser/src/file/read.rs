//! Reads a board file.

use carom_toml::{Document, Error, Table, Value};

use super::FORMAT;
use crate::{Board, Cell, Colour, Direction, Facing, Hold, Kind, Piece, ReadError, Refusal, Stock};

const COLOURS: &str = "red, yellow, blue, orange, green or purple";

impl Board {
    /// The most bytes in a board file. The fullest board takes a third of this.
    pub const MAX_FILE_BYTES: usize = 1 << 20;

    /// Reads the text of a board file.
    pub fn from_toml(text: &str) -> Result<Self, ReadError> {
        if text.len() > Self::MAX_FILE_BYTES {
            return Err(ReadError::new(1, "a board file may hold at most 1 MiB"));
        }
        Self::read(text).map_err(|error| ReadError::new(error.line, error.cause))
    }

    fn read(text: &str) -> Result<Self, Error> {
        let document = Document::parse(text)?;
        let root = document.root();
        check_format(root.need("format")?)?;
        root.allow(&["format", "name", "note", "size", "stock", "piece"])?;

        let mut board = sized(root.need("size")?)?;
        board.set_name(root.get("name").map_or(Ok(""), short_text)?);
        board.set_note(root.get("note").map_or(Ok(""), short_text)?);
        if let Some(value) = root.get("stock") {
            board.set_stock(stock(&value.table()?)?).map_err(|refusal| value.error(refusal))?;
        }
        for value in root.get("piece").map(Value::list).transpose()?.into_iter().flatten() {
            add_piece(&mut board, value)?;
        }
        Ok(board)
    }
}

fn check_format(value: Value) -> Result<(), Error> {
    match value.integer()? {
        FORMAT => Ok(()),
        newer if newer > FORMAT => Err(value.error(format!(
            "format {newer} needs a newer version of Carom: this one reads format {FORMAT}"
        ))),
        _ => Err(value.error(format!("`format` must be {FORMAT}"))),
    }
}

fn sized(value: Value) -> Result<Board, Error> {
    let [columns, rows] = value.two("[8, 10]")?;
    let side = |side: Value| Ok(u8::try_from(side.integer()?).unwrap_or(0));
    Board::new(side(columns)?, side(rows)?).map_err(|refusal| value.error(refusal))
}

fn short_text(value: Value<'_>) -> Result<&str, Error> {
    let text = value.string()?;
    if text.chars().count() > Board::MAX_TEXT {
        return Err(value.error(format!("the text is over {} characters long", Board::MAX_TEXT)));
    }
    Ok(text)
}

fn stock(table: &Table) -> Result<Stock, Error> {
    table.allow(&["mirrors", "prisms"])?;
    let count = |key| {
        let Some(value) = table.get(key) else { return Ok(0) };
        u16::try_from(value.integer()?)
            .map_err(|_| value.error(format!("`{key}` must be from 0 to {}", u16::MAX)))
    };
    Ok(Stock::new(count("mirrors")?, count("prisms")?))
}

fn add_piece(board: &mut Board, value: Value) -> Result<(), Error> {
    let table = value.table()?;
    let piece = Piece::new(kind(&table)?, hold(&table)?);
    let at = cell(board, table.need("at")?)?;
    if board.get(at).is_some() {
        return Err(value.error(Refusal::Occupied(at)));
    }
    board.set(at, Some(piece)).map(drop).map_err(|refusal| value.error(refusal))
}

fn cell(board: &Board, value: Value) -> Result<Cell, Error> {
    let [x, y] = value.two("[0, 3]")?;
    let (x, y) = (x.integer()?, y.integer()?);
    let at = u8::try_from(x).ok().zip(u8::try_from(y).ok()).map(|(x, y)| Cell::new(x, y));
    at.filter(|&at| board.contains(at)).ok_or_else(|| {
        let last = Cell::new(board.columns() - 1, board.rows() - 1);
        value.error(format!("[{x}, {y}] is off the board, which runs from [0, 0] to {last}"))
    })
}

fn hold(table: &Table) -> Result<Hold, Error> {
    Ok(match (flag(table, "placed")?, flag(table, "turnable")?) {
        (true, _) => Hold::Placed,
        (false, true) => Hold::Turnable,
        (false, false) => Hold::Fixed,
    })
}

type KindReader = fn(&Table) -> Result<Kind, Error>;

/// Each kind's name, the keys of its own, and how to read them.
const KINDS: [(&str, &[&str], KindReader); 9] = [
    ("source", &["colour", "aim"], |table| {
        Ok(Kind::Source { colour: colour(table)?, aim: direction(table.need("aim")?)? })
    }),
    ("wall", &[], |_| Ok(Kind::Wall)),
    ("target", &["colour"], |table| {
        table.need("colour")?.word(&format!("dark, {COLOURS}"), |name| match name {
            "dark" => Some(Kind::DarkTarget),
            _ => Colour::named(name).map(|colour| Kind::Target { colour }),
        })
    }),
    ("mirror", &["faces"], |table| {
        let choices = "one of the 16 compass points N, NNE, NE, ENE, E and so on";
        Ok(Kind::Mirror { faces: table.need("faces")?.word(choices, Facing::named)? })
    }),
    ("prism", &["aim"], |table| {
        let [first, second] = table.need("aim")?.two(r#"["N", "E"]"#)?;
        Ok(Kind::Prism { aim: [direction(first)?, direction(second)?] })
    }),
    ("filter", &["colour"], |table| Ok(Kind::Filter { colour: colour(table)? })),
    ("portal", &["pair"], |table| Ok(Kind::Portal { pair: number(table, "pair")? })),
    ("switch", &["colour", "key"], |table| {
        Ok(Kind::Switch { colour: colour(table)?, key: number(table, "key")? })
    }),
    ("door", &["key", "open"], |table| {
        Ok(Kind::Door { key: number(table, "key")?, open: flag(table, "open")? })
    }),
];

fn kind(table: &Table) -> Result<Kind, Error> {
    let choices = "source, wall, target, mirror, prism, filter, portal, switch or door";
    let known = |name: &str| KINDS.into_iter().find(|kind| kind.0 == name);
    let (_, keys, read) = table.need("kind")?.word(choices, known)?;
    table.allow(&[&["at", "kind"], keys, &["placed", "turnable"]].concat())?;
    read(table)
}

fn flag(table: &Table, key: &'static str) -> Result<bool, Error> {
    table.get(key).map_or(Ok(false), Value::boolean)
}

/// A pair or a key. The board refuses one that is out of range.
fn number(table: &Table, key: &'static str) -> Result<u8, Error> {
    Ok(u8::try_from(table.need(key)?.integer()?).unwrap_or(0))
}

fn colour(table: &Table) -> Result<Colour, Error> {
    table.need("colour")?.word(COLOURS, Colour::named)
}

fn direction(value: Value) -> Result<Direction, Error> {
    value.word("N, NE, E, SE, S, SW, W or NW", Direction::named)
}
