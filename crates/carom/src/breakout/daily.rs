//! The level of the day, with its medals, the streak and the calendar.

use carom_breakout::{Difficulty, Level, Medals};
use eframe::egui::{Context, Rect, Ui, vec2};

use super::{
    chosen,
    hud::{clock, title_of},
    medal::{self, Medal},
    progress::{DayRecord, Progress},
    saves,
    trace::Trace,
};
use crate::{
    platform::Job,
    shell::{
        BreakoutRoute, RaceRoute, Route, Screen, Shell,
        daily::{Calendar, Day, draw_streak},
    },
    ui::{
        self, Button, Cut, Icon, Page, Text, icons,
        theme::{self, GAP, ROW},
    },
};

pub fn level_of(day: Day) -> Level {
    let date = day.date();
    Level::daily(date.year() as u16, date.month().into(), date.day())
}

/// The player's best on a day, as a line to pass on.
pub fn report(day: Day, difficulty: Difficulty, shell: &mut Shell) -> Option<String> {
    let (level, progress) = (level_of(day), shell.store.load::<Progress>());
    let best = saves::best(&mut shell.store, &level, difficulty)?;
    let time = saves::clear_time(&best)?;
    let medal = progress.medal_times(&level, difficulty).and_then(|times| times.won(Some(time)));
    let medal = medal.map(|it| format!("{} {}", ["🥉", "🥈", "🥇"][it as usize], it.name()));
    let streak = Some(progress.streak(day)).filter(|&days| days > 1 && day == Day::today());
    let parts = [
        Some(format!("Carom Breakout, daily {}", day.number())),
        Some(difficulty.name().into()),
        Some(clock(time)),
        medal,
        Trace::of(&best).0.misses.is_empty().then(|| "no miss".into()),
        streak.map(|days| format!("{days} days in a row")),
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

pub fn share(ctx: &Context, day: Day, difficulty: Difficulty, shell: &mut Shell) {
    match report(day, difficulty, shell) {
        Some(line) => shell.copy(ctx, line, "Result copied"),
        None => shell.warn("There is no clear of yours to share"),
    }
}

pub struct Dailies {
    day: Day,
    calendar: Calendar,
    level: Level,
    best: Option<u32>,
    progress: Progress,
    making: Option<Job<Option<Medals>>>,
}

impl Dailies {
    pub fn new(day: Day, shell: &mut Shell) -> Self {
        let day = day.clamp(Day::FIRST, Day::today());
        let (level, difficulty) = (level_of(day), shell.settings.difficulty);
        let best = saves::best(&mut shell.store, &level, difficulty);
        let (best, calendar) = (best.as_ref().and_then(saves::clear_time), Calendar::showing(day));
        let mut screen =
            Self { day, calendar, level, best, progress: Progress::default(), making: None };
        screen.note(None, shell);
        if screen.progress.medal_times(&screen.level, difficulty).is_none() {
            screen.making = Some(medal::make(&screen.level, difficulty));
        }
        screen
    }

    /// A clear counts for its day however it was made, as in a live race.
    fn note(&mut self, medals: Option<Medals>, shell: &mut Shell) {
        let difficulty = shell.settings.difficulty;
        self.progress = Progress::change(&mut shell.store, |progress| {
            medals.iter().for_each(|medals| progress.note_medals(medals));
            let times = progress.medal_times(&self.level, difficulty);
            let medal = times.and_then(|times| times.won(self.best));
            if self.best.is_some() {
                progress.note_day(self.day, DayRecord { medal, late: self.day != Day::today() });
            }
        });
    }

    fn show_level(&self, ui: &Ui, shell: &mut Shell, mut side: Rect, narrow: bool) {
        let (painter, difficulty) = (ui.painter(), shell.settings.difficulty);
        let streak = side.cut_bottom(if narrow { 28.0 } else { ROW });
        draw_streak(painter, streak, self.progress.streak(Day::today()));
        let (mut row, times) =
            (side.cut_bottom(ROW), side.cut_bottom(if narrow { 36.0 } else { 50.0 }));
        let title = title_of(&self.level);
        let best =
            self.best.map_or("not cleared".into(), |best| format!("your best {}", clock(best)));
        let (figure, detail) = (title.split(',').next(), format!("{} · {best}", difficulty.name()));
        chosen::show_chosen(ui, side, figure.unwrap_or_default(), Some(&self.level), Some(&detail));
        match self.progress.medal_times(&self.level, difficulty) {
            Some(medals) => medals.draw(painter, times, self.best),
            None if self.making.is_some() => ui::draw_spinner(ui, times.center(), 8.0),
            None => {}
        }
        let mut tool = |name, caption, icon, is_on| {
            let (area, _) = (row.cut_right(78.0), row.cut_right(8.0));
            Button::glyph(name, icon).captioned(caption).enabled(is_on).show(ui, area)
        };
        if tool("Leaderboard", "Leaderboard", icons::TROPHY, true) {
            shell.push(RaceRoute::UsualBoard { level: self.level.clone().into(), difficulty });
        }
        if tool("Share result", "Share", icons::SHARE, self.best.is_some()) {
            share(ui.ctx(), self.day, difficulty, shell);
        }
        if Button::new("Play").icon(Icon::PLAY).primary().show(ui, row) {
            shell.push(BreakoutRoute::Daily(self.day.0));
        }
    }
}

impl Screen for Dailies {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(medals) = self.making.as_mut().and_then(|job| job.poll(ui.ctx())) {
            self.making = None;
            self.note(medals, shell);
        }
        let (mut day, title) = (self.day, format!("Daily {}", self.day.number()));
        let Page { back, mut body, actions } = Page::show(ui, &title, 920.0, 110.0);
        if day != Day::today() && Button::new("Today").icon(Icon::SKIP).show(ui, actions) {
            day = Day::today();
        }
        let narrow = ui::is_narrow(body);
        let side = if narrow {
            body.cut_top(190.0)
        } else {
            let (mut side, _) =
                (body.cut_left(body.width().min(800.0) * 0.45), body.cut_left(3.0 * GAP));
            Text::new(self.day.in_words(), 16.0).muted().draw(ui.painter(), side.cut_top(ROW));
            side.cut_top(side.height().min(490.0))
        };
        self.show_level(ui, shell, side, narrow);
        self.calendar.show(ui, body, theme::CYAN, &mut day, |area, day| {
            let at = area.center() - vec2(0.0, 1.0);
            match self.progress.day(day).map(|record| record.medal) {
                Some(Some(medal)) => Medal::draw(medal, ui.painter(), at, 14.0),
                Some(None) => Icon::CHECK.draw(ui.painter(), at, 12.0, theme::GREEN),
                None => {}
            }
        });
        if day != self.day {
            *self = Self::new(day, shell);
            ui.ctx().request_repaint();
        }
        if back {
            shell.pop();
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        *self = Self::new(self.day, shell);
    }

    fn bookmark(&self, _: &Route) -> Option<Route> {
        Some(BreakoutRoute::Dailies(self.day.0).into())
    }
}
