//! The table of a course's best runs, and the way into a run.

use eframe::egui::{Painter, Rect, Ui, vec2};

use super::{Arcade, SHUFFLE_LEVELS, table_of};
use crate::{
    breakout::{
        choose_difficulty, chosen,
        hud::{clock, name_of, thousands, title_of},
        medal::Medal,
        progress::{Entry, Progress},
        trace::Trace,
    },
    shell::{BreakoutRoute, Course, Screen, Shell, daily::Day},
    text::printable,
    ui::{
        self, Button, Cut, Icon, Page, Text, icons, light,
        theme::{self, GAP, ROW},
    },
};

const LINE_HEIGHT: f32 = 50.0;

pub struct ArcadeScreen {
    course: Course,
    entries: Vec<Entry>,
    /// The line that the last run added.
    newest: Option<usize>,
    under_way: Option<(Arcade, Trace)>,
    is_asking: bool,
}

impl ArcadeScreen {
    pub fn new(course: Course, shell: &mut Shell) -> Self {
        let mut screen =
            Self { course, entries: Vec::new(), newest: None, under_way: None, is_asking: false };
        screen.load(shell);
        Self { newest: None, ..screen }
    }

    fn load(&mut self, shell: &mut Shell) {
        let table = table_of(&self.course, shell.settings.difficulty);
        let entries = shell.store.load::<Progress>().table(&table).to_vec();
        self.newest = entries.iter().position(|entry| !self.entries.contains(entry));
        self.entries = entries;
        self.under_way = Arcade::under_way(&mut shell.store, &table).map(|arcade| {
            let (trace, _) = Trace::of(&arcade.run.ghost(""));
            (arcade, trace)
        });
    }

    fn show_side(&mut self, ui: &Ui, shell: &mut Shell, mut side: Rect) {
        let (mut row, _) = (side.cut_bottom(ROW), side.cut_bottom(GAP));
        let (dial, _) = (side.cut_bottom(ROW), side.cut_bottom(GAP));
        let (rules, card) = (side.cut_bottom(62.0), side);
        let words = match &self.course {
            Course::Set(_) => {
                "Every level in order, on one stock of lives and with no restart.".into()
            }
            Course::Shuffle => format!(
                "{SHUFFLE_LEVELS} levels drawn from all your sets, on one stock of lives and with no restart."
            ),
        };
        let words = Text::new(words + " Streaks, speed and clean clears all pay.", 14.0);
        words.muted().wrap().draw(ui.painter(), rules.with_min_y(rules.top() + 8.0));
        self.draw_card(ui, card);
        if choose_difficulty(ui, dial, &mut shell.settings.difficulty) {
            self.load(shell);
            self.newest = None;
        }
        if self.under_way.is_some() {
            let (area, _) = (row.cut_right(120.0), row.cut_right(GAP));
            self.is_asking |=
                Button::new("End run").icon(Icon::FLAG).accent(theme::RED).show(ui, area);
        }
        let name = if self.under_way.is_some() { "Continue" } else { "Start a run" };
        if Button::new(name).icon(Icon::PLAY).primary().show(ui, row) {
            shell.push(BreakoutRoute::ArcadeRun(self.course.clone()));
        }
    }

    fn draw_card(&self, ui: &Ui, area: Rect) {
        let (title, level, detail) = match (&self.under_way, &self.course) {
            (Some((arcade, trace)), _) => {
                let (run, total) = (&arcade.run, thousands(arcade.entry(trace, "").total));
                let (place, count) = (run.index() + 1, run.set().levels.len());
                let detail =
                    format!("{place} / {count} · {total} points · lives: {}", run.game().lives());
                (title_of(run.game().level()), Some(run.game().level()), detail)
            }
            (None, Course::Set(set)) => {
                let mut playable = set.levels.iter().filter(|level| level.breakable() > 0);
                (name_of(&set.name), playable.next(), format!("Levels: {}", set.levels.len()))
            }
            (None, Course::Shuffle) => ("Shuffle".into(), None, "A new draw each time".into()),
        };
        chosen::show_chosen(ui, area, &title, level, Some(&detail));
    }

    fn show_table(&self, ui: &mut Ui, mut area: Rect) {
        Text::caption("Best runs").draw(ui.painter(), area.cut_top(22.0));
        if self.entries.is_empty() {
            let area = area.with_max_y(area.bottom().min(area.top() + 480.0));
            ui::panel(ui.painter(), area);
            let mut middle = area.centred(vec2(area.width(), 80.0));
            icons::TROPHY.draw(ui.painter(), middle.cut_top(56.0).center(), 44.0, theme::LINE);
            Text::new("No run has ended yet", 15.0).muted().centred().draw(ui.painter(), middle);
            return;
        }
        let show = |ui: &mut Ui, index: usize, line| {
            // Lines take focus so that the keys can scroll through them.
            let name = format!("Place {}", index + 1);
            ui::touch(ui, line, &name, eframe::egui::Sense::FOCUSABLE)
                .draw_card(ui.painter(), theme::LINE);
            if self.newest == Some(index) {
                ui.painter().rect_filled(line, theme::ROUND, light(theme::CYAN, 0.14));
            }
            draw_entry(ui.painter(), line, index, &self.entries[index]);
        };
        ui::grid(ui, area, self.entries.len(), area.width(), |_| LINE_HEIGHT, show);
    }

    fn show_question(&mut self, ui: &Ui, shell: &mut Shell) {
        let question = "End this run, and enter it in the table as it stands?";
        let Some(agreed) = ui::confirm(ui, question, "End it") else { return };
        self.is_asking = false;
        if let Some((arcade, trace)) = self.under_way.as_ref().filter(|_| agreed) {
            arcade.end(trace, shell);
            self.load(shell);
        }
    }
}

fn draw_entry(painter: &Painter, line: Rect, index: usize, entry: &Entry) {
    let mut row = line.shrink2(vec2(12.0, 6.0));
    let hue = Medal::ALL.into_iter().nth_back(index).map_or(theme::MUTED, Medal::hue);
    Text::new((index + 1).to_string(), 19.0).bold().colour(hue).draw(painter, row.cut_left(32.0));
    Text::new(thousands(entry.total), 20.0)
        .bold()
        .right()
        .draw(painter, row.cut_right(row.width() * 0.34));
    Text::new(printable(&entry.name), 15.0).bold().draw(painter, row.cut_top(20.0));
    let (time, date) = (clock(entry.ticks), Day(entry.day).date());
    Text::new(format!("{} cleared · {time} · {date}", entry.cleared), 13.0)
        .muted()
        .draw(painter, row);
}

impl Screen for ArcadeScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (was_asking, title) = (
            self.is_asking,
            match self.course {
                Course::Set(_) => "Arcade run",
                Course::Shuffle => "Shuffle",
            },
        );
        let page_ui = &mut ui::beneath(ui, was_asking);
        let Page { back, mut body, .. } = Page::show(page_ui, title, 920.0, 0.0);
        let side = if ui::is_narrow(body) {
            body.cut_row(254.0)
        } else {
            let (mut side, _) = (body.cut_left(340.0), body.cut_left(2.0 * GAP));
            side.cut_top(side.height().min(502.0))
        };
        self.show_side(page_ui, shell, side);
        self.show_table(page_ui, body);
        if was_asking {
            self.show_question(ui, shell);
        } else if back {
            shell.pop();
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        self.load(shell);
    }
}
