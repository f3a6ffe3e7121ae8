//! The choice of a puzzle in endless mode. Any that was skipped or solved can be opened again.

use carom_laser::Difficulty;
use eframe::egui::{Ui, vec2};

use super::{LOOKS, tile};
use crate::{
    lasers::{
        parts::{self, glyph},
        progress::Progress,
    },
    shell::{LasersRoute, Screen, Shell},
    ui::{
        Cut, Icon, Page, Text,
        theme::{GAP, ROW},
    },
};

pub struct Endless {
    progress: Progress,
    /// The number that is on offer at each difficulty.
    numbers: Vec<u32>,
}

impl Endless {
    pub fn new(shell: &mut Shell) -> Self {
        let progress: Progress = shell.store.load();
        Self { numbers: Difficulty::ALL.iter().map(|&it| progress.endless(it)).collect(), progress }
    }
}

impl Screen for Endless {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Page { back, mut body, .. } = Page::show(ui, "Endless", 480.0, 0.0);
        let rows = Difficulty::ALL.iter().zip(LOOKS).zip(&mut self.numbers);
        for ((&difficulty, (icon, hue)), number) in rows {
            let mut row = body.cut_row(76.0);
            let (earlier, later) = (row.cut_left(ROW), row.cut_right(ROW));
            let (card, detail) = (row.shrink2(vec2(GAP, 0.0)), format!("Puzzle {number}"));
            let touch = tile(ui, card, icon, hue, [&parts::title(difficulty), &detail]);
            touch.focus_first();
            if let Some(record) = self.progress.endless_record(difficulty, *number) {
                parts::draw_mark(ui.painter(), card.right_center() - vec2(24.0, 0.0), 18.0, record);
            }
            if touch.clicked() {
                shell.push(LasersRoute::Endless(difficulty, *number));
            }
            let name = format!("Earlier {difficulty} puzzle");
            *number -= u32::from(glyph(&name, Icon::BACK).enabled(*number > 1).show(ui, earlier));
            let name = format!("Later {difficulty} puzzle");
            let is_behind = *number < self.progress.endless(difficulty);
            *number += u32::from(glyph(&name, Icon::NEXT).enabled(is_behind).show(ui, later));
        }
        let note = "Each puzzle is built around an idea, and the same number is the same puzzle for \
                    everyone. One that you skip waits here, with your moves.";
        Text::new(note, 14.0).muted().centred().wrap().draw(ui.painter(), body.cut_top(72.0));
        if back {
            shell.pop();
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        *self = Self::new(shell);
    }
}
