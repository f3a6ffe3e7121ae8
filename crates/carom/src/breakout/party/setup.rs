//! The form that begins a party.

use std::rc::Rc;

use carom_breakout::LevelSet;
use eframe::egui::{Rect, Ui, vec2};

use super::{HUES, Party};
use crate::{
    breakout::{choose_difficulty, sets},
    shell::{Settings, Shell},
    ui::{
        self, Button, Cut, Icon, Text,
        theme::{GAP, ROW},
    },
};

pub struct Setup {
    names: [String; HUES.len()],
    players: usize,
    rounds: usize,
}

impl Setup {
    /// Offers the names of the party before.
    pub fn new(last: &Party) -> Self {
        let names =
            std::array::from_fn(|player| last.names.get(player).cloned().unwrap_or_default());
        Self { names, players: last.players(), rounds: 3 }
    }

    /// Gives the party once it is asked for, on levels drawn from `set`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        set: &Rc<LevelSet>,
        shell: &mut Shell,
    ) -> Option<Party> {
        let (mut party, fields) = (None, self.players);
        let height = 44.0 + GAP + (fields + 4) as f32 * (ROW + GAP);
        ui::scroll(ui, area, height, |ui, area| {
            let mut area = area.centred(vec2(480.0, area.height()));
            let words = "Take turns on this machine, each against the ghosts of those before. \
                You get a point for everyone you beat.";
            Text::new(words, 14.0).muted().wrap().draw(ui.painter(), area.cut_row(44.0));
            let counts = [(2, "2"), (3, "3"), (4, "4")];
            ui::choice(ui, area.cut_row(ROW), "Players", &counts, &mut self.players);
            for (player, name) in self.names.iter_mut().enumerate().take(fields) {
                let mut row = area.cut_row(ROW);
                Icon::GHOST.draw(ui.painter(), row.cut_left(ROW).center(), 22.0, HUES[player]);
                ui::text_field(
                    ui,
                    row,
                    &format!("Player {}", player + 1),
                    name,
                    Settings::NAME_LENGTH,
                );
            }
            let counts = [(1, "1"), (3, "3"), (5, "5")];
            ui::choice(ui, area.cut_row(ROW), "Rounds", &counts, &mut self.rounds);
            choose_difficulty(ui, area.cut_row(ROW), &mut shell.settings.difficulty);
            if Button::new("Start").icon(Icon::PLAY).primary().show(ui, area.cut_row(ROW)) {
                let levels = sets::draw_lots(std::slice::from_ref(&**set), self.rounds);
                if levels.is_empty() {
                    return shell.warn("This set has nothing to break");
                }
                let levels = levels.into_iter().cycle().take(self.rounds).collect();
                party = Some(Party::new(
                    self.names[..self.players].into(),
                    levels,
                    shell.settings.difficulty,
                    set.clone(),
                ));
            }
        });
        party
    }
}
