//! Cards with a thumbnail, for choosing levels and sets.

use carom_breakout::Level;
use eframe::egui::{Painter, Rect, Sense, Ui, vec2};

use super::{
    art::{FIELD, Field},
    medal::Medal,
};
use crate::ui::{self, Cells, Cut, Icon, Text, theme};

const MARGIN: f32 = 10.0;
const WORDS: f32 = 46.0;

/// The places of `count` cards.
pub fn cells(area: Rect, count: usize) -> Cells {
    let width = if ui::is_narrow(area) { 150.0 } else { 190.0 };
    let height = |width: f32| (width - 2.0 * MARGIN) * FIELD.y / FIELD.x + WORDS + 1.5 * MARGIN;
    Cells::new(area, count, width, height)
}

/// Scrolls `count` cards.
pub fn grid(ui: &mut Ui, area: Rect, count: usize, show: impl FnMut(&mut Ui, usize, Rect)) {
    let cells = cells(area, count);
    ui::scroll(ui, area, cells.height(), |ui, content| cells.show(ui, content, show));
}

/// Draws the three places for medals at the end of a card's last line.
pub fn draw_medals(painter: &Painter, card: Rect, won: Option<Medal>) {
    for (medal, from_end) in Medal::ALL.into_iter().zip([47.0, 28.0, 9.0]) {
        medal.draw_place(painter, card.right_bottom() - vec2(MARGIN + from_end, 16.0), 16.0, won);
    }
}

/// The place for a button on a card's picture.
pub fn corner(card: Rect) -> Rect {
    let size = vec2(theme::THUMB, theme::THUMB);
    Rect::from_min_size(card.right_bottom() - vec2(MARGIN, WORDS + MARGIN) - size, size)
}

pub struct Card<'a> {
    /// Unique on its screen.
    pub name: &'a str,
    pub level: Option<&'a Level>,
    pub title: String,
    pub detail: String,
    /// Whether to mark it as cleared.
    pub done: bool,
}

impl Card<'_> {
    /// Draws the card, and says whether it was pressed.
    pub fn show(self, ui: &Ui, area: Rect, first: bool) -> bool {
        let (touch, painter) = (ui::touch(ui, area, self.name, Sense::click()), ui.painter());
        if first {
            touch.focus_first();
        }
        if ui.is_rect_visible(area) {
            touch.draw_card(painter, theme::CYAN);
            let mut inside = area.shrink(MARGIN);
            let mut words = inside.cut_bottom(WORDS - 0.5 * MARGIN).translate(vec2(0.0, 4.0));
            self.level.into_iter().for_each(|level| Field::fit(inside).draw_level(painter, level));
            Text::new(self.title, 15.0).bold().draw(painter, words.cut_top(22.0));
            let hue = if self.done { theme::GREEN } else { theme::MUTED };
            if self.done {
                Icon::CHECK.draw(
                    painter,
                    words.cut_left(18.0).center() - vec2(3.0, 0.0),
                    12.0,
                    hue,
                );
            }
            Text::new(self.detail, 13.0).colour(hue).draw(painter, words);
        }
        touch.clicked()
    }
}
