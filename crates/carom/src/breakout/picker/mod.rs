//! The levels of a set: to play, with the player's best on each, or to choose for another screen.

mod choosing;
mod modes;
mod records;
mod worlds;

use carom_breakout::{Difficulty, Level, LevelSet, Run, World};
use eframe::egui::{Rect, Ui, vec2};

use super::{
    card::{self, Card},
    choose_difficulty,
    hud::{clock, draw_bar, name_of, thousands, title_of},
    medal::Medal,
    runs, saves, sets,
};
use crate::{
    shell::{BreakoutRoute, Route, Screen, Shell, WorkshopRoute},
    ui::{
        self, Button, Cut, Icon, Page, Text, icons,
        theme::{self, GAP, ROW},
    },
};
use modes::Modes;
use records::{Best, Records};

pub struct Picker {
    set: LevelSet,
    records: Records,
    modes: Modes,
    /// The one on show, if this is the built-in set.
    world: Option<World>,
    /// The run that was played last, in any set.
    unfinished: Option<Run>,
    /// The other unfinished runs of this set.
    earlier: Vec<Run>,
}

impl Picker {
    pub fn new(set: LevelSet, shell: &mut Shell) -> Self {
        let mut earlier = runs::earlier(&mut shell.store, &set.name);
        earlier.sort_by_key(|run| std::cmp::Reverse(run.game().score()));
        let (records, modes) = (Records::read(&set, shell), Modes::read(&set, shell));
        let unfinished = runs::latest(&mut shell.store);
        let is_playing = |level| unfinished.as_ref().is_some_and(|run| run.game().level() == level);
        let next = set.levels.iter().position(is_playing);
        let next = next.or_else(|| (0..set.levels.len()).find(|&index| !records.is_clear(index)));
        let world = sets::is_built_in(&set).then(|| worlds::holding(next.unwrap_or(0)));
        Self { set, records, modes, world, unfinished, earlier }
    }

    fn show_bar(&mut self, ui: &Ui, shell: &mut Shell, body: &mut Rect) {
        let narrow = ui::is_narrow(*body);
        let mut row = body.cut_row(ROW);
        let dial = if narrow { row } else { row.cut_right(320.0) };
        if choose_difficulty(ui, dial, &mut shell.settings.difficulty) {
            (self.records, self.modes) =
                (Records::read(&self.set, shell), Modes::read(&self.set, shell));
        }
        if !narrow && (self.unfinished.is_none() || row.width() > 840.0) {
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
        let (painter, all) = (ui.painter(), 0..self.set.levels.len());
        let cleared = all.clone().filter(|&index| self.records.is_clear(index)).count();
        let playable = self.set.levels.iter().filter(|level| level.breakable() > 0).count();
        let mut area = area.shrink2(vec2(2.0, 6.0));
        let (mut count, _) = (area.cut_left(190.0), area.cut_left(20.0));
        let share = cleared as f32 / playable.max(1) as f32;
        draw_bar(painter, count.cut_bottom(4.0), share, theme::GREEN);
        Text::new(format!("{cleared} of {playable} cleared"), 15.0).muted().draw(painter, count);
        for medal in Medal::ALL.into_iter().rev() {
            let mut cell = area.cut_left(60.0);
            let held =
                all.clone().filter(|&index| self.records.medal(index) == Some(medal)).count();
            let lit = Some(medal).filter(|_| held > 0);
            medal.draw_place(painter, cell.cut_left(26.0).center(), 18.0, lit);
            Text::new(held.to_string(), 15.0).bold().colour(medal.hue()).draw(painter, cell);
        }
    }

    /// A run that was left on a level for another. The latest has the Continue button.
    fn left_at(&self, index: usize, difficulty: Difficulty) -> Option<&Run> {
        self.earlier.iter().find(|run| {
            run.game().start().difficulty == difficulty
                && *run.game().level() == self.set.levels[index]
        })
    }

    fn show_levels(&mut self, ui: &mut Ui, shell: &mut Shell, body: Rect) {
        let shown = self.world.map_or(0..self.set.levels.len(), worlds::range_of);
        let (cells, modes) = (card::cells(body, shown.len()), Modes::height(body));
        let tabs = self.world.map_or(0.0, |_| worlds::height(body) + GAP);
        ui::scroll(ui, body, modes + GAP + tabs + cells.height(), |ui, mut content| {
            self.modes.show(ui, content.cut_row(modes), &self.set, shell);
            if let Some(world) = &mut self.world {
                worlds::show(ui, content.cut_row(tabs - GAP), world, &self.records);
            }
            let show =
                |ui: &mut Ui, index, area| self.show_level(ui, shell, shown.start + index, area);
            cells.show(ui, content, show);
        });
    }

    fn show_level(&self, ui: &Ui, shell: &mut Shell, index: usize, area: Rect) {
        let (level, difficulty) = (&self.set.levels[index], shell.settings.difficulty);
        let (best, left) = (self.records.best(index), self.left_at(index, difficulty));
        let done = self.records.is_clear(index);
        let detail = match (left, best) {
            (Some(run), _) => format!("Continue at {}", thousands(run.game().score())),
            (_, Some(Best::Clear(ticks))) => clock(ticks),
            (_, Some(Best::Score(score))) => format!("Best score {}", thousands(score)),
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
        let has_room = left.is_none() && matches!(best, None | Some(Best::Clear(_)));
        if has_room && level.breakable() > 0 && ui.is_rect_visible(area) {
            card::draw_medals(ui.painter(), area, self.records.medal(index));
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

impl Screen for Picker {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(wanted) = shell.level_wanted().cloned() {
            return self.show_for_choosing(ui, shell, &wanted);
        }
        self.records.advance(ui.ctx(), &self.set, shell);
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
        self.show_levels(ui, shell, page.body);
        ui::focus_first(ui, "Difficulty");
        if page.back {
            shell.pop();
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        let (world, was_at) = (self.world, self.unfinished.as_ref().map(Run::index));
        *self = Self::new(std::mem::take(&mut self.set), shell);
        // The world changes only to follow a run that has moved on.
        if self.unfinished.as_ref().is_none_or(|run| Some(run.index()) == was_at) {
            self.world = world;
        }
    }

    fn bookmark(&self, _: &Route) -> Option<Route> {
        Some(BreakoutRoute::Levels(self.set.clone()).into())
    }
}
