//! Board files: what is read, what is written, and what is refused.

use super::drawn;
use crate::{Board, Cell, Hold, Kind, Piece};

const SAMPLE: &str = include_str!("boards/format-1.toml");

#[test]
fn the_committed_sample_reads_and_is_written_back_the_same() {
    let board = Board::from_toml(SAMPLE).unwrap();
    let mut expected = drawn("P>E~E p:N,E [r] @1 \n @1 M:SW (b) (-) \n # . . .");
    expected.set_name("Every \"piece\"");
    expected.set_note("One of each.");
    assert_eq!(board, expected);
    assert_eq!(board.to_toml(), SAMPLE);
}

#[test]
fn letter_case_line_ends_and_table_style_do_not_matter() {
    let clean = drawn("R>E M:SW");
    let typed = "\u{feff}Format = 1\r\nSIZE = [2, 1]\r\n\r\n[[piece]]\r\nat = [0, 0]\r\nKind = 'Source'\r\n\
        colour = ' RED '\r\naim = 'e'\r\n[[piece]]\r\nat = [1, 0]\r\nkind = 'mirror'\r\nfaces = 'sw'\r\n";
    assert_eq!(Board::from_toml(typed).unwrap(), clean);
}

#[test]
fn awkward_names_survive() {
    let mut board = drawn(".");
    board.set_name("a\n'''\"\"\"\\ \u{1b}[2J \r é");
    assert_eq!(Board::from_toml(&board.to_toml()).unwrap(), board);
}

#[test]
fn the_fullest_board_is_within_the_file_limit() {
    let mut board = Board::new(64, 64).unwrap();
    let kind = Kind::Source { colour: crate::Colour::Purple, aim: crate::Direction::NW };
    for at in board.cells() {
        board.set(at, Some(Piece::new(kind, Hold::Turnable))).unwrap();
    }
    assert_eq!(
        Board::from_toml(&board.to_toml()).unwrap().get(Cell::new(63, 63)).unwrap().kind,
        kind
    );
}

#[test]
fn a_bad_piece_is_refused_with_its_line_and_cause() {
    let cases = [
        ("at = [0, 0], kind = 'wall'", "two pieces are in the cell [0, 0]"),
        ("at = [4, 0], kind = 'wall'", "[4, 0] is off the board, which runs from [0, 0] to [3, 2]"),
        ("at = [0, -1], kind = 'wall'", "[0, -1] is off the board"),
        ("at = [257, 0], kind = 'wall'", "[257, 0] is off the board"),
        ("at = [1.5, 0], kind = 'wall'", "`at` must be a whole number"),
        ("at = [1], kind = 'wall'", "`at` must be a list of two"),
        ("kind = 'wall'", "`at` is missing"),
        ("at = [1, 0], kind = 'prism', aim = ['N', 'n']", "outputs must be different"),
        ("at = [1, 0], kind = 'target', colour = 'white'", "unknown colour \"white\""),
        ("at = [1, 0], kind = 'source', colour = 'red', aim = 'NNE'", "unknown aim \"NNE\""),
        ("at = [1, 0], kind = 'lens'", "unknown kind \"lens\""),
        ("at = [1, 0], kind = 'wall', colour = 'red'", "unknown key \"colour\""),
        ("at = [1, 0], kind = 'wall', KIND = 'wall'", "`kind` is given twice"),
        ("at = [1, 0], kind = 'mirror', faces = 'N', placed = true", "more pieces are placed"),
        ("at = [1, 0], kind = 'wall', placed = true", "only mirrors and prisms"),
        ("at = [1, 0], kind = 'wall', turnable = true", "can be turnable"),
        ("at = [1, 0], kind = 'portal', pair = 10", "from 1 to 9"),
        ("at = [1, 0], kind = 'door', key = 0", "a key is a number from 1 to 9"),
        ("at = [1, 0], kind = 'switch', colour = 'red', key = 257", "from 1 to 9"),
        ("at = [1, 0], kind = 'switch', colour = 'dark', key = 1", "unknown colour"),
        ("at = [1, 0], kind = 'door'", "`key` is missing"),
        ("at = [1, 0], kind = 'door', key = 1, open = 'yes'", "`open` must be true or false"),
        ("at = [1, 0], kind = 'door', key = 1, turnable = true", "can be turnable"),
        ("at\u{a0}= [1, 0], kind = 'wall'", "no-break"),
        ("at = [1, 0], kind = “wall”", "curly quotes"),
        ("at = [1, 0] kind = 'wall'", ""),
    ];
    for (piece, cause) in cases {
        let text = format!(
            "format = 1\nsize = [4, 3]\npiece = [\n{{ at = [0, 0], kind = 'wall' }},\n{{ {piece} }},\n]"
        );
        let error = Board::from_toml(&text).unwrap_err();
        assert!(error.line == 5 && error.cause.contains(cause), "{piece}: {error}");
    }
}

#[test]
fn a_bad_heading_is_refused_with_its_line_and_cause() {
    let cases = [
        ("", "line 1: `format` is missing"),
        ("\nformat = 2\nlenses = 1", "line 2: format 2 needs a newer version"),
        ("format = 1\nsize = [65, 1]", "line 2: the size must be from 1 to 64"),
        ("format = 1\nsize = [1, 0]", "line 2: the size must be from 1 to 64"),
        ("format = 1\nsize = [1, 1]\npieces = []", "line 3: unknown key \"pieces\""),
        ("format = 1\nsize = [1, 1]\nstock = { prisms = -1 }", "line 3: `prisms` must be from 0"),
    ];
    for (text, start) in cases {
        let error = Board::from_toml(text).unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
    assert!(Board::from_toml(&format!("a = {}", "[".repeat(100_000))).is_err());
}
