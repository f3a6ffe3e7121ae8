//! Where the player takes their saves out and brings them in.

use std::time::Duration;

use eframe::egui::Ui;

use super::{export, import};
use crate::{
    shell::{Screen, Settings, Shell},
    ui::{
        self, Button, Cut, Icon, Page, Text,
        theme::{self, GAP, ROW},
    },
};

const OUT: &str = "One file holds your progress, best ghosts, drafts, sets and settings. \
    Keep it as a backup, or take it to another browser or computer.";
const IN: &str = "Importing adds to what is here. It never replaces a better record, a draft \
    or a game under way.";
const RECHECK: Duration = Duration::from_millis(250);
const PARAGRAPH: f32 = 84.0;

pub struct SavesScreen {
    /// What threatens the saves, and when that was last asked: a browser answers in its own time.
    risk: Option<&'static str>,
    asked_at: f64,
}

impl SavesScreen {
    /// Takes in the file that led here, if one did.
    pub fn new(shell: &mut Shell, file: Option<&[u8]>) -> Result<Self, String> {
        if let Some(file) = file {
            let tally = import(&mut shell.store, file)?;
            shell.settings = shell.store.load::<Settings>().within_limits();
            match tally.failed.is_empty() {
                true => shell.notify(format!("Saves imported: {tally}")),
                false => shell.warn(format!("Saves partly imported: {tally}")),
            }
        }
        Ok(Self { risk: None, asked_at: f64::MIN })
    }
}

impl Screen for SavesScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if ui.ctx().time() > self.asked_at + RECHECK.as_secs_f64() {
            (self.risk, self.asked_at) = (shell.store.storage().risk(), ui.ctx().time());
        }
        if self.risk.is_some() {
            ui.ctx().request_repaint_after(RECHECK);
        }
        let page = Page::show(ui, "Your saves", 560.0, 0.0);
        ui::scroll(ui, page.body, 3.0 * PARAGRAPH + 2.0 * (ROW + GAP), |ui, mut area| {
            let state = match self.risk {
                None => Text::new(
                    format!("They are kept in {}.", shell.store.storage().whereabouts()),
                    16.0,
                ),
                Some(risk) => Text::new(risk, 16.0).colour(theme::GOLD),
            };
            state.wrap().draw(ui.painter(), area.cut_top(PARAGRAPH));
            Text::new(OUT, 15.0).muted().wrap().draw(ui.painter(), area.cut_top(PARAGRAPH));
            if Button::new("Export all").icon(Icon::EXPORT).show(ui, area.cut_row(ROW)) {
                match export(&shell.store) {
                    Ok((file, _)) => shell.export("carom", "saves", &file),
                    Err(cause) => shell.warn(format!("Cannot export: {cause}")),
                }
            }
            Text::new(IN, 15.0).muted().wrap().draw(ui.painter(), area.cut_top(PARAGRAPH));
            if Button::new("Import").icon(Icon::FOLDER).show(ui, area.cut_row(ROW)) {
                shell.pick_file();
            }
            ui::focus_first(ui, "Export all");
        });
        if page.back {
            shell.pop();
        }
    }
}
