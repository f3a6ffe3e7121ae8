//! The levels of a set: to play, with the player's best on each, or to choose for another screen.

use carom_breakout::{Level, LevelId, LevelSet, Outcome, Run, Summary};
use eframe::egui::{Rect, Ui, vec2};

use super::{
    card::{self, Card},
    choose_difficulty,
    hud::{clock, draw_bar, name_of, thousands, title_of},
    saves,
};
use crate::{
    shell::{BreakoutRoute, LevelWanted, Listed, Route, Screen, Shell, WorkshopRoute},
    ui::{
        self, Button, Cut, Icon, Page, Text, icons,
        theme::{self, GAP, ROW},
    },
};

impl From<&Level> for Listed {
    fn from(level: &Level) -> Self {
        Self { id: level.id(), title: title_of(level), level: Some(level.clone()) }
    }
}

pub struct Picker {
    set: LevelSet,
    ids: Vec<LevelId>,
    /// By level, at the chosen difficulty.
    bests: Vec<Option<Summary>>,
    unfinished: Option<Run>,
}

impl Picker {
    pub fn new(set: LevelSet, shell: &mut Shell) -> Self {
        let ids = set.levels.iter().map(Level::id).collect();
        Self { bests: read_bests(&set, shell), set, ids, unfinished: saves::run(&mut shell.store) }
    }

    fn show_bar(&mut self, ui: &Ui, shell: &mut Shell, body: &mut Rect) {
        let narrow = ui::is_narrow(*body);
        let mut row = body.cut_row(ROW);
        let dial = if narrow { row } else { row.cut_right(320.0) };
        if choose_difficulty(ui, dial, &mut shell.settings.difficulty) {
            self.bests = read_bests(&self.set, shell);
        }
        if !narrow && (self.unfinished.is_none() || row.width() > 700.0) {
            self.draw_progress(
                ui,
                if self.unfinished.is_none() { row } else { row.with_min_x(row.left() + 440.0) },
            );
        }
        let Some(run) = &self.unfinished else { return };
        let area =
            if narrow { body.cut_row(ROW) } else { row.cut_left((row.width() - GAP).min(420.0)) };
        let label = format!("Continue: {}", title_of(run.game().level()));
        if Button::new(&label).icon(Icon::PLAY).primary().show(ui, area)
            && let Some(run) = self.unfinished.take()
        {
            shell.push(BreakoutRoute::Run(run.into()));
        }
    }

    fn draw_progress(&self, ui: &Ui, area: Rect) {
        let cleared = self.bests.iter().filter(|best| is_clear(best)).count();
        let playable = self.set.levels.iter().filter(|level| level.breakable() > 0).count();
        let mut area = area.shrink2(vec2(2.0, 6.0)).with_max_x(area.left() + 230.0);
        draw_bar(
            ui.painter(),
            area.cut_bottom(4.0),
            cleared as f32 / playable.max(1) as f32,
            theme::GREEN,
        );
        Text::new(format!("{cleared} of {playable} cleared"), 15.0)
            .muted()
            .draw(ui.painter(), area);
    }

    fn show_level(&self, ui: &Ui, shell: &mut Shell, index: usize, area: Rect) {
        let (level, difficulty) = (&self.set.levels[index], shell.settings.difficulty);
        let summary = self.bests[index];
        let done = is_clear(&summary);
        let detail = match summary {
            Some(best) if done => format!("{} · {}", clock(best.ticks), thousands(best.score)),
            Some(best) => format!("Best score {}", thousands(best.score)),
            None => bricks_in(level),
        };
        let title = format!("{}  {}", index + 1, title_of(level));
        let name = &format!("Level {}", index + 1);
        let first = self.unfinished.is_none() && !done && ui.clip_rect().contains_rect(area);
        if (Card { name, level: Some(level), title, detail, done }).show(ui, area, first) {
            match Run::new(self.set.clone(), index, difficulty) {
                Some(run) => shell.push(BreakoutRoute::Run(run.into())),
                None => shell.warn("There is nothing to break from this level on"),
            }
        }
        if summary.is_none() {
            return;
        }
        let corner = area.right_bottom() - vec2(48.0, 96.0);
        let label = format!("Watch your best on level {}", index + 1);
        let watch = Button::glyph(&label, Icon::GHOST).accent(theme::VIOLET).unfocusable();
        if watch.show(ui, Rect::from_min_size(corner, vec2(36.0, 36.0)))
            && let Some(best) = saves::best(&mut shell.store, level, difficulty)
        {
            shell.push(BreakoutRoute::Watch(best.into()));
        }
    }

    fn show_for_choosing(&self, ui: &mut Ui, shell: &mut Shell, wanted: &LevelWanted) {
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
        let is_elsewhere = |other: &&Listed| !self.ids.contains(&other.id);
        let others: Vec<_> = wanted.others.iter().filter(is_elsewhere).collect();
        card::grid(ui, page.body, self.ids.len() + others.len(), |ui, index, area| {
            let own = self.set.levels.get(index).map(Listed::from);
            let listed = own.unwrap_or_else(|| others[index - self.ids.len()].clone());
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

fn button(name: &str, icon: Icon, narrow: bool) -> Button<'_> {
    if narrow { Button::glyph(name, icon) } else { Button::new(name).icon(icon) }
}

fn bricks_in(level: &Level) -> String {
    match level.breakable() {
        0 => "Nothing to break".into(),
        1 => "1 brick".into(),
        bricks => format!("{bricks} bricks"),
    }
}

fn read_bests(set: &LevelSet, shell: &mut Shell) -> Vec<Option<Summary>> {
    let best = |level| saves::best(&mut shell.store, level, shell.settings.difficulty);
    set.levels.iter().map(best).map(|best| Some(best?.summary())).collect()
}

fn is_clear(best: &Option<Summary>) -> bool {
    best.is_some_and(|best| best.outcome == Outcome::Cleared)
}

impl Screen for Picker {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(wanted) = shell.level_wanted().cloned() {
            return self.show_for_choosing(ui, shell, &wanted);
        }
        let narrow = ui::is_narrow(ui.max_rect());
        let actions = if narrow { 3.0 * ROW + 2.0 * GAP } else { 470.0 };
        let built_in = self.set.name == LevelSet::built_in().name;
        let title = if built_in { "Breakout".into() } else { name_of(&self.set.name) };
        let mut page = Page::show(ui, &title, 1240.0, actions);
        let [editor, sets, legend] = ui::split(page.actions);
        if button("Editor", icons::PENCIL, narrow).show(ui, editor) {
            shell.push(WorkshopRoute::Shelf(self.set.clone()));
        }
        if button("Level sets", Icon::GRID, narrow).show(ui, sets) {
            shell.push(BreakoutRoute::Sets);
        }
        if button("How to play", Icon::HELP, narrow).show(ui, legend) {
            shell.push(BreakoutRoute::Legend);
        }
        self.show_bar(ui, shell, &mut page.body);
        let count = self.set.levels.len();
        card::grid(ui, page.body, count, |ui, index, area| self.show_level(ui, shell, index, area));
        ui::focus_first(ui, "Difficulty");
        if page.back {
            shell.pop();
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        *self = Self::new(std::mem::take(&mut self.set), shell);
    }

    fn bookmark(&self, _: &Route) -> Option<Route> {
        Some(BreakoutRoute::Levels(self.set.clone()).into())
    }
}
