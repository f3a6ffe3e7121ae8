//! The ways to play besides picking a level.

use carom_breakout::LevelSet;
use eframe::egui::{Rect, Ui};

use crate::{
    breakout::{
        arcade::{self, Arcade},
        hud::thousands,
        progress::Progress,
    },
    shell::{BreakoutRoute, Course, Shell, daily::Day},
    ui::{self, Icon, icons, theme},
};

const SHUFFLE: Icon = Icon(
    "line -9 -5 -4 -5 3 5 9 5; line -9 5 -4 5 3 -5 9 -5; line 6 -8 9 -5 6 -2; line 6 2 9 5 6 8",
);
const PARTY: Icon =
    Icon("ring -4 -4 3.2; ring 5.5 -2.5 2.5; arc -4 9 6.5 180 360; arc 5.5 9 5 250 360");

/// The news of each.
pub struct Modes {
    daily: String,
    is_daily_done: bool,
    arcade: String,
    shuffle: String,
}

impl Modes {
    pub fn read(set: &LevelSet, shell: &mut Shell) -> Self {
        let (progress, today) = (shell.store.load::<Progress>(), Day::today());
        let is_daily_done = progress.day(today).is_some();
        let daily = match progress.streak(today) {
            days @ 2.. => format!("{days}-day streak"),
            _ if is_daily_done => "Done today".into(),
            _ => "New today".into(),
        };
        let news = |course, blurb: &str| {
            let table = arcade::table_of(&course, shell.settings.difficulty);
            match progress.table(&table).first() {
                _ if Arcade::is_under_way(&shell.store, &table) => "Under way".into(),
                Some(best) => thousands(best.total),
                None => blurb.into(),
            }
        };
        let (arcade, shuffle) =
            (news(Course::Set(set.clone()), "No restarts"), news(Course::Shuffle, "All your sets"));
        Self { daily, is_daily_done, arcade, shuffle }
    }

    pub fn height(body: Rect) -> f32 {
        if ui::is_tile_wide(ui::split::<4>(body)[0]) { 60.0 } else { 78.0 }
    }

    pub fn show(&self, ui: &Ui, row: Rect, set: &LevelSet, shell: &mut Shell) {
        let [daily, arcade, shuffle, party] = ui::split(row);
        let icon = if self.is_daily_done { Icon::CHECK } else { icons::SUN };
        if ui::tile(ui, daily, icon, theme::GOLD, ["Daily", &self.daily]).clicked() {
            shell.push(BreakoutRoute::Dailies(Day::today().0));
        }
        if ui::tile(ui, arcade, icons::TROPHY, theme::ORANGE, ["Arcade", &self.arcade]).clicked() {
            shell.push(BreakoutRoute::Arcade(Course::Set(set.clone())));
        }
        if ui::tile(ui, shuffle, SHUFFLE, theme::GREEN, ["Shuffle", &self.shuffle]).clicked() {
            shell.push(BreakoutRoute::Arcade(Course::Shuffle));
        }
        if ui::tile(ui, party, PARTY, theme::PINK, ["Party", "Take turns"]).clicked() {
            shell.push(BreakoutRoute::Party(set.clone()));
        }
    }
}
