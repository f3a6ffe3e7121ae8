//! The three puzzles of a day, with the streak and the calendar.

use carom_laser::Difficulty;
use eframe::egui::{Rect, Ui, vec2};

use super::{LOOKS, tile};
use crate::{
    lasers::{
        daily::{self, Day},
        parts,
        progress::Progress,
    },
    shell::{
        LasersRoute, Route, Screen, Shell,
        daily::{Calendar, draw_streak},
    },
    ui::{
        self, Button, Cut, Icon, Page, Text, icons,
        theme::{self, GAP, ROW},
    },
};

pub struct Dailies {
    progress: Progress,
    day: Day,
    calendar: Calendar,
}

impl Dailies {
    pub fn new(shell: &mut Shell, day: Day) -> Self {
        let day = day.clamp(Day::FIRST, Day::today());
        Self { progress: shell.store.load(), day, calendar: Calendar::showing(day) }
    }

    fn show_puzzles(&self, ui: &Ui, shell: &mut Shell, areas: [Rect; 3]) {
        for ((&difficulty, (icon, hue)), area) in Difficulty::ALL.iter().zip(LOOKS).zip(areas) {
            let record = self.progress.daily(self.day, difficulty);
            let detail = record.map_or("Not solved".into(), |record| {
                format!("Solved {}", daily::time_taken(&self.progress, record))
            });
            let touch = tile(ui, area, icon, hue, [&parts::title(difficulty), detail.trim_end()]);
            match record {
                Some(record) => {
                    parts::draw_mark(
                        ui.painter(),
                        area.right_top() + vec2(-18.0, 18.0),
                        16.0,
                        record,
                    );
                }
                None => touch.focus_first(),
            }
            if touch.clicked() {
                shell.push(LasersRoute::Daily(self.day.0, difficulty));
            }
        }
    }

    fn show_streak(&self, ui: &Ui, shell: &mut Shell, area: Rect) {
        let ([streak, share], today) = (ui::split(area), Day::today());
        draw_streak(ui.painter(), streak, self.progress.streak(today));
        let solved = Difficulty::ALL.iter().any(|&it| self.progress.daily(self.day, it).is_some());
        let button = Button::new("Share result").icon(icons::SHARE).accent(theme::GOLD);
        if button.enabled(solved).show(ui, share) {
            let report = self.day.report(&self.progress, today);
            shell.copy(ui.ctx(), report, "Result copied. It gives nothing away.");
        }
    }
}

impl Screen for Dailies {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let title = format!("Daily {}", self.day.number());
        let Page { back, mut body, actions } = Page::show(ui, &title, 880.0, 110.0);
        let today = Button::new("Today").icon(Icon::SKIP).accent(theme::GOLD);
        if self.day != Day::today() && today.show(ui, actions) {
            *self = Self::new(shell, Day::today());
        }
        let narrow = ui::is_narrow(body);
        let mut side = if narrow { body.cut_row(176.0) } else { body.cut_left(340.0) };
        let date = side.cut_top(if narrow { 30.0 } else { ROW });
        Text::new(self.day.in_words(), 16.0).muted().draw(ui.painter(), date);
        let puzzles = if narrow {
            ui::split(side.cut_row(88.0))
        } else {
            body.cut_left(3.0 * GAP);
            std::array::from_fn(|_| side.cut_row(76.0))
        };
        self.show_puzzles(ui, shell, puzzles);
        self.show_streak(ui, shell, side.cut_top(ROW));
        self.calendar.show(ui, body, theme::PINK, &mut self.day, |area, day| {
            let records = Difficulty::ALL.iter().map(|&it| self.progress.daily(day, it));
            parts::draw_pips(ui.painter(), area, &records.collect::<Vec<_>>());
        });
        if back {
            shell.pop();
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        *self = Self::new(shell, self.day);
    }

    fn bookmark(&self, _: &Route) -> Option<Route> {
        Some(LasersRoute::Dailies(self.day.0).into())
    }
}
