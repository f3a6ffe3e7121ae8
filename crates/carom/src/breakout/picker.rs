//! The levels of a set, with the player's best on each.

use std::collections::BTreeMap;

use carom_breakout::{Ghost, LevelSet, Outcome, Run};
use eframe::egui::{Rect, Ui, vec2};

use super::{
    Play, Viewer,
    card::{self, Card},
    hud::{clock, thousands, title_of},
    legend::Legend,
    saves,
    sets::Sets,
};
use crate::{
    menus,
    shell::{Screen, Shell},
    text::printable,
    ui::{
        self, Button, Cut, Icon, Page,
        theme::{self, GAP, ROW},
    },
};

pub struct Picker {
    set: LevelSet,
    /// By level, each read when its card first comes near the view.
    bests: BTreeMap<usize, Option<Ghost>>,
    unfinished: Option<Run>,
}

impl Picker {
    pub fn new(set: LevelSet, shell: &mut Shell) -> Self {
        Self { set, bests: BTreeMap::new(), unfinished: saves::run(&mut shell.store) }
    }

    fn show_bar(&mut self, ui: &Ui, shell: &mut Shell, body: &mut Rect) {
        let narrow = ui::is_narrow(*body);
        let mut row = body.cut_row(ROW);
        let dial = if narrow { row } else { row.cut_right(320.0) };
        if menus::choose_difficulty(ui, dial, &mut shell.settings) {
            self.bests.clear();
        }
        let Some(run) = &self.unfinished else { return };
        let area =
            if narrow { body.cut_row(ROW) } else { row.cut_left((row.width() - GAP).min(420.0)) };
        let label = format!("Continue: {}", title_of(run.game().level()));
        if Button::new(&label).icon(Icon::PLAY).primary().show(ui, area)
            && let Some(run) = self.unfinished.take()
        {
            let play = Play::run(run, shell);
            shell.push(play);
        }
    }

    fn show_level(&mut self, ui: &Ui, shell: &mut Shell, index: usize, area: Rect) {
        let (level, difficulty) = (&self.set.levels[index], shell.settings.difficulty);
        let best = self.bests.entry(index);
        let best = best.or_insert_with(|| saves::best(&mut shell.store, level, difficulty));
        let summary = best.as_ref().map(Ghost::summary);
        let done = summary.is_some_and(|best| best.outcome == Outcome::Cleared);
        let detail = match (summary, level.breakable()) {
            (Some(best), _) if done => format!("{} · {}", clock(best.ticks), thousands(best.score)),
            (Some(best), _) => format!("Best score {}", thousands(best.score)),
            (None, 0) => "Nothing to break".into(),
            (None, 1) => "1 brick".into(),
            (None, bricks) => format!("{bricks} bricks"),
        };
        let title = format!("{}  {}", index + 1, title_of(level));
        let name = &format!("Level {}", index + 1);
        let first = self.unfinished.is_none() && !done && ui.is_rect_visible(area);
        if (Card { name, level: Some(level), title, detail, done }).show(ui, area, first) {
            match Run::new(self.set.clone(), index, difficulty) {
                Some(run) => {
                    let play = Play::run(run, shell);
                    shell.push(play);
                }
                None => shell.warn("There is nothing to break from this level on"),
            }
        }
        let Some(best) = best else { return };
        let corner = area.right_bottom() - vec2(48.0, 96.0);
        let label = format!("Watch your best on level {}", index + 1);
        let watch = Button::glyph(&label, Icon::GHOST).accent(theme::VIOLET).unfocusable();
        if watch.show(ui, Rect::from_min_size(corner, vec2(36.0, 36.0))) {
            Viewer::open(best.clone(), shell);
        }
    }
}

impl Screen for Picker {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let narrow = ui::is_narrow(ui.max_rect());
        let actions = if narrow { 2.0 * ROW + GAP } else { 320.0 };
        let mut page = Page::show(ui, &printable(&self.set.name), 1240.0, actions);
        let button = |name, icon| {
            if narrow { Button::glyph(name, icon) } else { Button::new(name).icon(icon) }
        };
        let [sets, legend] = ui::split(page.actions);
        if button("Level sets", Icon::GRID).show(ui, sets) {
            shell.push(Sets::new(shell));
        }
        if button("How to play", Icon::HELP).show(ui, legend) {
            shell.push(Legend::default());
        }
        self.show_bar(ui, shell, &mut page.body);
        let count = self.set.levels.len();
        card::grid(ui, page.body, count, |ui, index, area| self.show_level(ui, shell, index, area));
        if page.back {
            shell.pop();
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        *self = Self::new(std::mem::take(&mut self.set), shell);
    }
}
