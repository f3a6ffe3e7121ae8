//! The ways to a puzzle: the campaign, the daily puzzle and endless mode.

mod chapter;
mod daily;
mod ending;
mod endless;
mod help;
mod home;
mod making;

use carom_laser::{Board, Light};
use eframe::egui::{Color32, Rect, Sense, Ui, vec2};

pub use chapter::ChapterScreen;
pub use daily::Dailies;
pub use ending::Ending;
pub use endless::Endless;
pub use help::Help;
pub use home::Home;
pub use making::Making;

use super::art;
use crate::ui::{self, Cut, Icon, Text, Touch, theme, tile};

/// The height of the words under a card's picture.
const CARD_FOOT: f32 = 46.0;

/// The icon and the colour of each difficulty.
const LOOKS: [(Icon, Color32); 3] = [
    (Icon("line -7 8 -7 2; disc 0 7 1; disc 7 7 1"), theme::GREEN),
    (Icon("line -7 8 -7 2; line 0 8 0 -3; disc 7 7 1"), theme::GOLD),
    (Icon("line -7 8 -7 2; line 0 8 0 -3; line 7 8 7 -8"), theme::RED),
];

/// A board to show small, with its light traced once.
pub struct Picture {
    board: Board,
    light: Light,
}

impl Picture {
    pub fn new(board: &Board) -> Self {
        Self { board: board.clone(), light: board.light() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    fn draw(&self, ui: &Ui, area: Rect) {
        art::draw_thumbnail(ui.painter(), area, &self.board, &self.light);
    }

    /// Scrolls `count` cards.
    pub fn grid(ui: &mut Ui, area: Rect, count: usize, show: impl FnMut(&mut Ui, usize, Rect)) {
        let least = if area.width() > 800.0 { 200.0 } else { 150.0 };
        ui::grid(ui, area, count, least, |width| width * 0.82 + CARD_FOOT, show);
    }

    /// Shows a card with the picture and a title, and gives the line beneath the title.
    pub fn show_card(&self, ui: &Ui, mut area: Rect, name: &str, title: &str) -> (Touch, Rect) {
        let touch = ui::touch(ui, area, name, Sense::click());
        touch.draw_card(ui.painter(), theme::PINK);
        let mut foot = area.cut_bottom(CARD_FOOT).shrink2(vec2(12.0, 0.0));
        self.draw(ui, area.shrink(12.0 - 2.0 * touch.heat));
        Text::new(title, 15.0).bold().draw(ui.painter(), foot.cut_top(18.0));
        (touch, foot.cut_top(20.0))
    }
}
