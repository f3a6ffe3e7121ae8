//! The levels of a set: to play, with the player's best on each, or to choose for another screen.

use carom_breakout::{Difficulty, Level, LevelId, LevelSet, Outcome, Run, Summary};
use eframe::egui::{Rect, Ui, vec2};

use super::{
    card::{self, Card},
    choose_difficulty,
    hud::{clock, draw_bar, name_of, thousands, title_of},
    runs, saves,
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
    bests: Vec<Option<Best>>,
    /// The run that was played last, in any set.
    unfinished: Option<Run>,
    /// The other unfinished runs of this set.
    earlier: Vec<Run>,
}

#[derive(Clone, Copy)]
enum Best {
    Record(Summary),
    /// Cleared, though only with lives from earlier levels.
    Carried,
}

impl Picker {
    pub fn new(set: LevelSet, shell: &mut Shell) -> Self {
        let mut earlier = runs::earlier(&mut shell.store, &set.name);
        earlier.sort_by_key(|run| std::cmp::Reverse(run.game().score()));
        let ids = set.levels.iter().map(Level::id).collect();
        Self {
            bests: read_bests(&set, shell),
            set,
            ids,
            unfinished: runs::latest(&mut shell.store),
            earlier,
        }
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
        let label = format!("Continue: {} · {}", title(run.set()), title_of(run.game().level()));
        if Button::new("Continue").showing(&label).icon(Icon::PLAY).primary().show(ui, area) {
            shell.push(BreakoutRoute::Run(run.clone().into()));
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

    /// A run that was left on a level for another. The latest has the Continue button.
    fn left_at(&self, index: usize, difficulty: Difficulty) -> Option<&Run> {
        self.earlier.iter().find(|run| {
            run.game().start().difficulty == difficulty
                && *run.game().level() == self.set.levels[index]
        })
    }

    fn show_level(&self, ui: &Ui, shell: &mut Shell, index: usize, area: Rect) {
        let (level, difficulty) = (&self.set.levels[index], shell.settings.difficulty);
        let (best, left) = (self.bests[index], self.left_at(index, difficulty));
        let done = is_clear(&best);
        let detail = match (left, best) {
            (Some(run), _) => format!("Continue at {}", thousands(run.game().score())),
            (_, Some(Best::Record(it))) if done => {
                format!("{} · {}", clock(it.ticks), thousands(it.score))
            }
            (_, Some(Best::Record(it))) => format!("Best score {}", thousands(it.score)),
            (_, Some(Best::Carried)) => "On carried lives".into(),
            (_, None) => bricks_in(level),
        };
        let title = format!("{}  {}", index + 1, title_of(level));
        let name = &format!("Level {}", index + 1);
        let first = self.unfinished.is_none() && !done && ui.clip_rect().contains_rect(area);
        if (Card { name, level: Some(level), title, detail, done }).show(ui, area, first) {
            match left.cloned().or_else(|| Run::new(self.set.clone(), index, difficulty)) {
                Some(run) => shell.push(BreakoutRoute::Run(run.into())),
                None => shell.warn("There is nothing to break from this level on"),
            }
        }
        if best.is_none() {
            return;
        }
        let label = format!("Watch your best on level {}", index + 1);
        let watch = Button::glyph(&label, Icon::GHOST).accent(theme::VIOLET).unfocusable();
        if watch.show(ui, card::corner(area))
            && let Some(best) = match best {
                Some(Best::Carried) => saves::carried_clear(&mut shell.store, level, difficulty),
                _ => saves::best(&mut shell.store, level, difficulty),
            }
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

fn title(set: &LevelSet) -> String {
    if set.name == LevelSet::built_in().name { "Breakout".into() } else { name_of(&set.name) }
}

fn read_bests(set: &LevelSet, shell: &mut Shell) -> Vec<Option<Best>> {
    let (store, difficulty) = (&mut shell.store, shell.settings.difficulty);
    let best = |level| {
        let record = saves::best(store, level, difficulty).map(|it| Best::Record(it.summary()));
        let is_carried =
            !is_clear(&record) && saves::carried_clear(store, level, difficulty).is_some();
        if is_carried { Some(Best::Carried) } else { record }
    };
    set.levels.iter().map(best).collect()
}

fn is_clear(best: &Option<Best>) -> bool {
    match best {
        Some(Best::Record(summary)) => summary.outcome == Outcome::Cleared,
        Some(Best::Carried) => true,
        None => false,
    }
}

impl Screen for Picker {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(wanted) = shell.level_wanted().cloned() {
            return self.show_for_choosing(ui, shell, &wanted);
        }
        let narrow = ui::is_narrow(ui.max_rect());
        let actions = if narrow { 3.0 * ROW + 2.0 * GAP } else { 470.0 };
        let mut page = Page::show(ui, &title(&self.set), 1240.0, actions);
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
