//! The picker while another screen is waiting for a level.

use carom_breakout::Level;
use eframe::egui::Ui;

use super::{Picker, bricks_in, button};
use crate::{
    breakout::{
        card::{self, Card},
        hud::{name_of, title_of},
    },
    shell::{BreakoutRoute, LevelWanted, Listed, Shell},
    ui::{
        self, Cut, Icon, Page, Text,
        theme::{GAP, ROW},
    },
};

impl From<&Level> for Listed {
    fn from(level: &Level) -> Self {
        Self { id: level.id(), title: title_of(level), level: Some(level.clone()) }
    }
}

impl Picker {
    pub(super) fn show_for_choosing(&self, ui: &mut Ui, shell: &mut Shell, wanted: &LevelWanted) {
        let narrow = ui::is_narrow(ui.max_rect());
        let actions = if narrow { 2.0 * ROW + GAP } else { 320.0 };
        let mut page = Page::show(ui, "Choose a level", 1240.0, actions);
        let [open, sets] = ui::split(page.actions);
        if button("Open a set", Icon::FOLDER, narrow).show(ui, open) {
            shell.pick_file();
        }
        if button("Level sets", Icon::GRID, narrow).show(ui, sets) {
            shell.push(BreakoutRoute::Sets);
        }
        Text::caption(&name_of(&self.set.name)).draw(ui.painter(), page.body.cut_row(14.0));
        let is_elsewhere = |other: &&Listed| !self.records.ids.contains(&other.id);
        let others: Vec<_> = wanted.others.iter().filter(is_elsewhere).collect();
        card::grid(ui, page.body, self.records.ids.len() + others.len(), |ui, index, area| {
            let own = self.set.levels.get(index).map(Listed::from);
            let listed = own.unwrap_or_else(|| others[index - self.records.ids.len()].clone());
            let (level, done) = (listed.level.as_ref(), listed.id == wanted.current);
            let detail = match level {
                _ if done => "Chosen".into(),
                Some(level) => bricks_in(level),
                None => "On the server".into(),
            };
            let (name, title) =
                (&format!("Level {}", index + 1), format!("{}  {}", index + 1, listed.title));
            if (Card { name, level, title, detail, done }).show(ui, area, index == 0) {
                match level.map(Level::breakable) {
                    Some(0) => shell.warn("This level has nothing to break"),
                    _ => shell.give_level(listed),
                }
            }
        });
        if page.back {
            shell.pop();
        }
    }
}
