//! The choice of a difficulty for endless mode.

use carom_laser::Difficulty;
use eframe::egui::Ui;

use super::{making, tile};
use crate::{
    lasers::progress::Progress,
    shell::{LasersRoute, Screen, Shell},
    ui::{Cut, Icon, Page, Text, theme},
};

const BARS: [Icon; 3] = [
    Icon("line -7 8 -7 2; disc 0 7 1; disc 7 7 1"),
    Icon("line -7 8 -7 2; line 0 8 0 -3; disc 7 7 1"),
    Icon("line -7 8 -7 2; line 0 8 0 -3; line 7 8 7 -8"),
];

pub struct Endless(Progress);

impl Endless {
    pub fn new(shell: &mut Shell) -> Self {
        Self(shell.store.load())
    }
}

impl Screen for Endless {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Page { back, mut body, .. } = Page::show(ui, "Endless", 480.0, 0.0);
        let looks = BARS.into_iter().zip([theme::GREEN, theme::GOLD, theme::RED]);
        for (&difficulty, (icon, hue)) in Difficulty::ALL.iter().zip(looks) {
            let (name, number) = (making::name(difficulty), self.0.endless(difficulty));
            let touch =
                tile(ui, body.cut_row(76.0), icon, hue, [&name, &format!("Puzzle {number}")]);
            touch.focus_first();
            if touch.clicked() {
                shell.push(LasersRoute::Endless(difficulty));
            }
        }
        let note = "Each puzzle is made for you as you go, and the same number is the same puzzle \
                    for everyone.";
        Text::new(note, 14.0).muted().centred().wrap().draw(ui.painter(), body.cut_top(60.0));
        if back {
            shell.pop();
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        *self = Self::new(shell);
    }
}
