//! Writes a board file.

use super::FORMAT;
use crate::{Board, Cell, Hold, Kind, Piece, Stock};

impl Board {
    /// The text of a board file, which [`from_toml`](Self::from_toml) reads as an equal board.
    pub fn to_toml(&self) -> String {
        let mut text = format!("format = {FORMAT}\n");
        for (key, value) in [("name", self.name()), ("note", self.note())] {
            if !value.is_empty() {
                text += &format!("{key} = {}\n", toml::Value::from(value));
            }
        }
        let Stock { mirrors, prisms } = self.stock();
        text += &format!("size = [{}, {}]\n", self.columns(), self.rows());
        text += &format!("stock = {{ mirrors = {mirrors}, prisms = {prisms} }}\npiece = [\n");
        text.extend(self.pieces().map(|(at, piece)| line(at, piece)));
        text + "]\n"
    }
}

fn line(at: Cell, Piece { kind, hold }: Piece) -> String {
    let details = match kind {
        Kind::Source { colour, aim } => format!(r#", colour = "{colour}", aim = "{aim}""#),
        Kind::Wall => String::new(),
        Kind::Target { colour } | Kind::Filter { colour } => format!(r#", colour = "{colour}""#),
        Kind::DarkTarget => r#", colour = "dark""#.into(),
        Kind::Mirror { faces } => format!(r#", faces = "{faces}""#),
        Kind::Prism { aim: [first, second] } => format!(r#", aim = ["{first}", "{second}"]"#),
        Kind::Portal { pair } => format!(", pair = {pair}"),
        Kind::Switch { colour, key } => format!(r#", colour = "{colour}", key = {key}"#),
        Kind::Door { key, open } => format!(", key = {key}, open = {open}"),
    };
    let hold = match hold {
        Hold::Fixed => "",
        Hold::Turnable => ", turnable = true",
        Hold::Placed => ", placed = true",
    };
    format!("  {{ at = {at}, kind = \"{}\"{details}{hold} }},\n", kind.name())
}
