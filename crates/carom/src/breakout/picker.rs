//! The levels of a set, with the player's best on each.

use carom_breakout::{LevelSet, Outcome, Run, Summary};
use eframe::egui::{Rect, Ui, vec2};

use super::{
    Play, Viewer,
    card::{self, Card},
    hud::{clock, draw_bar, thousands, title_of},
    legend::Legend,
    saves,
    sets::Sets,
};
use crate::{
    menus,
    shell::{Screen, Shell},
    text::printable,
    ui::{
        self, Button, Cut, Icon, Page, Text, icons,
        theme::{self, GAP, ROW},
    },
    workshop,
};

pub struct Picker {
    set: LevelSet,
    /// By level, at the chosen difficulty.
    bests: Vec<Option<Summary>>,
    unfinished: Option<Run>,
}

impl Picker {
    pub fn new(set: LevelSet, shell: &mut Shell) -> Self {
        Self { bests: read_bests(&set, shell), set, unfinished: saves::run(&mut shell.store) }
    }

    fn show_bar(&mut self, ui: &Ui, shell: &mut Shell, body: &mut Rect) {
        let narrow = ui::is_narrow(*body);
        let mut row = body.cut_row(ROW);
        let dial = if narrow { row } else { row.cut_right(320.0) };
        if menus::choose_difficulty(ui, dial, &mut shell.settings.difficulty) {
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
            let play = Play::run(run, shell);
            shell.push(play);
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
        let detail = match (summary, level.breakable()) {
            (Some(best), _) if done => format!("{} · {}", clock(best.ticks), thousands(best.score)),
            (Some(best), _) => format!("Best score {}", thousands(best.score)),
            (None, 0) => "Nothing to break".into(),
            (None, 1) => "1 brick".into(),
            (None, bricks) => format!("{bricks} bricks"),
        };
        let title = format!("{}  {}", index + 1, title_of(level));
        let name = &format!("Level {}", index + 1);
        let first = self.unfinished.is_none() && !done && ui.clip_rect().contains_rect(area);
        if (Card { name, level: Some(level), title, detail, done }).show(ui, area, first) {
            match Run::new(self.set.clone(), index, difficulty) {
                Some(run) => {
                    let play = Play::run(run, shell);
                    shell.push(play);
                }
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
            Viewer::open(best, shell);
        }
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
        let narrow = ui::is_narrow(ui.max_rect());
        let actions = if narrow { 3.0 * ROW + 2.0 * GAP } else { 470.0 };
        let built_in = self.set.name == LevelSet::built_in().name;
        let title = if built_in { "Breakout".into() } else { printable(&self.set.name) };
        let mut page = Page::show(ui, &title, 1240.0, actions);
        let button = |name, icon| {
            if narrow { Button::glyph(name, icon) } else { Button::new(name).icon(icon) }
        };
        let [editor, sets, legend] = ui::split(page.actions);
        if button("Editor", icons::PENCIL).show(ui, editor) {
            workshop::open(shell, &self.set);
        }
        if button("Level sets", Icon::GRID).show(ui, sets) {
            shell.push(Sets::new(shell));
        }
        if button("How to play", Icon::HELP).show(ui, legend) {
            shell.push(Legend::default());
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
}
