//! Writing a set for LBreakout, and saying what does not fit.

use carom_breakout::{LevelSet, Misfit};
use eframe::egui::{Align2, Key, Rect, Ui, vec2};

use super::{count, name_of};
use crate::{
    shell::Shell,
    ui::{
        self, Button, Cut, Icon, Text,
        theme::{self, GAP, ROW},
    },
};

const LINE: f32 = 40.0;

/// Why a set could not be exported whole.
pub struct Misfits {
    reasons: Vec<Misfit>,
    /// The set without the levels at fault.
    rest: LevelSet,
}

impl Misfits {
    /// Hands the player the file if every level fits, and otherwise writes nothing.
    pub fn export(shell: &mut Shell, mut set: LevelSet) -> Option<Self> {
        let reasons = match set.to_lbreakout() {
            Err(reasons) => reasons,
            Ok(text) => {
                shell.export(&name_of(&set.name), "", text.as_bytes());
                return None;
            }
        };
        let mut indices = 0..;
        set.levels.retain(|_| {
            indices
                .next()
                .is_some_and(|it| reasons.binary_search_by_key(&it, Misfit::level).is_err())
        });
        Some(Self { reasons, rest: set })
    }

    /// Says whether the player is done with it.
    pub fn show(&self, ui: &mut Ui, shell: &mut Shell) -> bool {
        let height = 210.0 + LINE * self.reasons.len().min(8) as f32;
        let mut inside = ui::dialog(ui, vec2(520.0, height), theme::GOLD);
        let heading = Text::new("Not all of it fits", 24.0).bold().colour(theme::GOLD);
        heading.draw(ui.painter(), inside.cut_top(34.0));
        let rule = "LBreakout has only the grid: no free pieces, no bumpers, and short titles.";
        Text::new(rule, 14.0).muted().wrap().draw(ui.painter(), inside.cut_row(44.0));
        let [close, rest] = ui::split(inside.cut_bottom(ROW));
        inside.cut_bottom(GAP + 6.0);
        ui::grid(
            ui,
            inside,
            self.reasons.len(),
            inside.width(),
            |_| LINE - GAP,
            |ui, index, row| {
                self.draw_reason(ui, index, row);
            },
        );
        let fitting = self.rest.levels.len();
        let label = match fitting {
            0 => "No level fits".into(),
            _ => format!("Save {}", count(fitting, "level")),
        };
        let button = Button::new("Save those that fit").showing(&label).icon(Icon::EXPORT);
        let saves = button.enabled(fitting > 0).show(ui, rest);
        if saves {
            Self::export(shell, self.rest.clone());
        }
        let closes = Button::new("Close").primary().show(ui, close);
        saves || closes || ui.input(|input| input.key_pressed(Key::Escape))
    }

    fn draw_reason(&self, ui: &Ui, index: usize, row: Rect) {
        let words = self.reasons[index].to_string().replacen("level", "Level", 1);
        let text = Text::new(words, 14.0).wrap().align(Align2::LEFT_CENTER);
        text.draw(ui.painter(), row.expand2(vec2(0.0, GAP / 2.0)));
    }
}
