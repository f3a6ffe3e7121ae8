//! A board's name, advice, size and stock.

use std::ops::RangeInclusive;

use carom_laser::{Board, Stock};
use eframe::egui::{Rect, Sense, Ui, vec2};

use super::Edit;
use crate::ui::{
    self, Cut, Text, icons,
    theme::{self, ROW},
};

const MOST_STOCK: u16 = 999;
/// A button that is held this long starts to repeat.
const REPEAT_AFTER: f64 = 0.4;
const REPEATS_A_SECOND: f64 = 14.0;

/// Gives the board with whatever was changed.
pub fn show(ui: &mut Ui, mut area: Rect, board: &Board) -> Option<(Edit, Board)> {
    let [[name, note], [columns, rows], [mirrors, prisms]] =
        std::array::from_fn(|_| ui::split(area.cut_row(ROW)));
    let (mut next, mut edit) = (board.clone(), Edit::Pieces);
    let texts = [
        ("Name", name, board.name(), Board::set_name as fn(&mut Board, &str)),
        ("Advice", note, board.note(), Board::set_note),
    ];
    for (label, field, text, set) in texts {
        let mut text = text.to_owned();
        if ui::text_field(ui, field, label, &mut text, Board::MAX_TEXT) {
            set(&mut next, &text);
            edit = Edit::Field(label);
        }
    }
    let sides = 1..=Board::MAX_SIDE.into();
    let columns = counter(ui, columns, "Columns", board.columns().into(), sides.clone());
    let rows = counter(ui, rows, "Rows", board.rows().into(), sides);
    if (columns, rows) != (board.columns().into(), board.rows().into()) {
        next = resized(&next, columns as u8, rows as u8)?;
    }
    let (stock, placed) = (board.stock(), board.placed());
    let mirrors = counter(ui, mirrors, "Mirrors", stock.mirrors, placed.mirrors..=MOST_STOCK);
    let prisms = counter(ui, prisms, "Prisms", stock.prisms, placed.prisms..=MOST_STOCK);
    next.set_stock(Stock::new(mirrors, prisms)).ok()?;
    (next != *board).then_some((edit, next))
}

/// The board in another size, without the pieces that no longer fit.
fn resized(old: &Board, columns: u8, rows: u8) -> Option<Board> {
    let mut board = Board::new(columns, rows).ok()?;
    board.set_name(old.name());
    board.set_note(old.note());
    board.set_stock(old.stock()).ok()?;
    for (at, piece) in old.pieces().filter(|(at, _)| at.x < columns && at.y < rows) {
        board.set(at, Some(piece)).ok()?;
    }
    Some(board)
}

/// A number between a minus and a plus. Gives the number as it should now be.
fn counter(ui: &Ui, mut area: Rect, label: &str, value: u16, range: RangeInclusive<u16>) -> u16 {
    ui::panel(ui.painter(), area);
    let buttons = [
        (
            "Fewer",
            icons::MINUS,
            area.cut_left(ROW - 4.0),
            value.checked_sub(1).filter(|it| it >= range.start()),
        ),
        (
            "More",
            icons::PLUS,
            area.cut_right(ROW - 4.0),
            value.checked_add(1).filter(|it| it <= range.end()),
        ),
    ];
    let mut words = area.shrink2(vec2(0.0, 5.0));
    Text::caption(label).spaced(0.8).centred().draw(ui.painter(), words.cut_top(14.0));
    Text::new(value.to_string(), 18.0).bold().centred().draw(ui.painter(), words);
    let mut next = value;
    for (word, icon, button, stepped) in buttons {
        let touch =
            ui::touch(ui, button, &format!("{word} {}", label.to_lowercase()), Sense::click());
        touch.draw_card(ui.painter(), theme::PINK);
        let ink = if stepped.is_some() { theme::PINK } else { theme::LINE };
        icon.draw(ui.painter(), button.center(), 16.0, ink);
        if touch.clicked() || (touch.response.is_pointer_button_down_on() && repeats(ui)) {
            next = stepped.unwrap_or(value);
        }
    }
    next
}

/// Whether a press has lasted until its next repeat.
fn repeats(ui: &Ui) -> bool {
    ui.ctx().request_repaint();
    ui.input(|input| {
        let held = input.pointer.press_start_time().map_or(0.0, |start| input.time - start);
        let beats = |held: f64| ((held - REPEAT_AFTER) * REPEATS_A_SECOND).max(0.0) as u32;
        beats(held) > beats(held - f64::from(input.unstable_dt))
    })
}
