//! The level that a screen is about.

use carom_breakout::Level;
use eframe::egui::{Rect, Sense, Ui, vec2};

use crate::{
    breakout::art::Field,
    ui::{
        self, Cut, Icon, Text,
        theme::{self, GAP},
    },
};

/// The name of the card that leads here.
pub const CHANGE: &str = "Change level";

/// Shows the chosen level, with `detail` if it is fixed. Says whether a change was asked for.
pub fn show_chosen(
    ui: &Ui,
    area: Rect,
    title: &str,
    level: Option<&Level>,
    detail: Option<&str>,
) -> bool {
    let (painter, mut words) = (ui.painter(), area.shrink(GAP));
    let touch = detail.is_none().then(|| ui::touch(ui, area, CHANGE, Sense::click()));
    match &touch {
        Some(touch) => touch.draw_card(painter, theme::GOLD),
        None => ui::panel(painter, area),
    }
    let is_tall = area.height() > 150.0;
    let picture = if is_tall { words.cut_row(words.height() - 58.0) } else { words.cut_left(76.0) };
    match level {
        Some(level) => Field::fit(picture).draw_level(painter, level),
        None => Icon::BRICKS.draw(painter, picture.center(), 40.0, theme::LINE),
    }
    let mut words = words.centred(vec2(words.width() - GAP, 46.0));
    if touch.is_some() {
        Icon::NEXT.draw(painter, words.cut_right(14.0).center(), 14.0, theme::GOLD);
    }
    Text::new(title, 19.0).bold().draw(painter, words.cut_top(26.0));
    Text::new(detail.unwrap_or(CHANGE), 13.0).muted().draw(painter, words);
    touch.is_some_and(|touch| touch.clicked())
}
