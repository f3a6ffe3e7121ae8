//! The front page of Lasers.

use carom_laser::{Difficulty, campaign};
use eframe::egui::{Painter, Rect, Sense, Ui, vec2};

use super::{Picture, tile};
use crate::{
    lasers::{
        daily::Day,
        parts::{self, glyph},
        progress::{self, Progress},
        puzzle::{Place, Puzzle},
    },
    shell::{LasersRoute, Screen, Shell},
    ui::{
        self, Cut, Icon, Page, Text, icons,
        theme::{self, GAP, ROW},
    },
};

const TILE: f32 = 62.0;

pub struct Home {
    progress: Progress,
    /// The level to play next, as the player left it.
    next: (Place, Picture),
    chapters: Vec<Picture>,
}

impl Home {
    pub fn new(shell: &mut Shell) -> Self {
        let progress: Progress = shell.store.load();
        let place = progress.next_level().unwrap_or_default();
        let next = Picture::new(progress::resume(&mut shell.store, &Puzzle::at(place)).board());
        let chapters = (0..campaign().len()).map(|chapter| cover(&progress, chapter)).collect();
        Self { progress, next: (place, next), chapters }
    }

    fn show_next(&self, ui: &Ui, shell: &mut Shell, area: Rect) {
        let ((place, picture), painter) = (&self.next, ui.painter());
        let verb =
            if Place::all().any(|it| self.progress.at(it).is_some()) { "Continue" } else { "Play" };
        let touch = ui::touch(ui, area, verb, Sense::click());
        touch.focus_first();
        touch.draw_card(painter, theme::PINK);
        let mut rest = area.shrink(GAP);
        let tall = area.height() > 150.0;
        picture
            .draw(ui, if tall { rest.cut_row(rest.height() - 58.0) } else { rest.cut_left(64.0) });
        rest.cut_left(if tall { 4.0 } else { GAP });
        let button = rest.cut_right(ROW).center();
        painter.circle_filled(button, 21.0 + 2.0 * touch.heat, theme::PINK);
        Icon::PLAY.draw(painter, button + vec2(1.0, 0.0), 18.0, theme::VOID);
        let (mut words, puzzle) = (rest.centred(vec2(rest.width(), 46.0)), Puzzle::at(*place));
        Text::new(verb, 22.0).bold().draw(painter, words.cut_top(28.0));
        Text::new(&puzzle.title, 14.0).muted().draw(painter, words);
        if touch.clicked() {
            shell.push(place.route());
        }
    }

    fn show_modes(&self, ui: &Ui, shell: &mut Shell, [daily, endless, editor]: [Rect; 3]) {
        let today = Day::today();
        let done = Difficulty::ALL.iter().any(|&it| self.progress.daily(today, it).is_some());
        let news = match self.progress.streak(today) {
            streak @ 2.. => format!("{streak} days in a row"),
            _ if done => "Solved today".into(),
            _ => "Three each day".into(),
        };
        let icon = if done { Icon::CHECK } else { icons::SUN };
        if tile(ui, daily, icon, theme::GOLD, ["Daily", &news]).clicked() {
            shell.push(LasersRoute::Dailies(today.0));
        }
        if tile(ui, endless, icons::ENDLESS, theme::CYAN, ["Endless", "Easy to hard"]).clicked() {
            shell.push(LasersRoute::Difficulties);
        }
        if tile(ui, editor, icons::PENCIL, theme::GREEN, ["Editor", "Make a board"]).clicked() {
            shell.push(LasersRoute::Shelf);
        }
    }

    fn show_chapters(&self, ui: &mut Ui, shell: &mut Shell, area: Rect) {
        Picture::grid(ui, area, campaign().len(), |ui, chapter, cell| {
            let name = campaign()[chapter].name();
            let title = format!("{}  {name}", chapter + 1);
            let (touch, line) = self.chapters[chapter].show_card(ui, cell, name, &title);
            let records: Vec<_> =
                Place::in_chapter(chapter).map(|it| self.progress.at(it)).collect();
            parts::draw_pips(ui.painter(), line, &records);
            if touch.clicked() {
                shell.push(LasersRoute::Chapter(chapter));
            }
        });
    }

    fn draw_totals(&self, painter: &Painter, mut area: Rect) {
        let records: Vec<_> = Place::all().filter_map(|place| self.progress.at(place)).collect();
        let stars = records.iter().filter(|record| record.star).count();
        let counts = [
            (icons::STAR, theme::GOLD, stars.to_string()),
            (Icon::CHECK, theme::GREEN, format!("{}/{}", records.len(), Place::all().count())),
        ];
        for (icon, hue, count) in counts {
            area.cut_right(GAP);
            area.max.x = Text::new(count, 14.0).bold().right().draw(painter, area).left();
            icon.draw(painter, area.cut_right(22.0).center(), 13.0, hue);
        }
    }
}

impl Screen for Home {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Page { back, mut body, mut actions } = Page::show(ui, "Lasers", 1240.0, 190.0);
        if glyph("How to play", Icon::HELP).show(ui, actions.cut_right(ROW)) {
            shell.push(LasersRoute::Help);
        }
        self.draw_totals(ui.painter(), actions);
        let (next, modes) = if ui::is_narrow(body) {
            (body.cut_row(84.0), ui::split(body.cut_row(80.0)))
        } else {
            let mut side = body.cut_left(if body.width() > 900.0 { 340.0 } else { 240.0 });
            body.cut_left(2.0 * GAP);
            let next = side.cut_row((side.height() - 3.0 * (TILE + GAP)).min(470.0));
            (next, std::array::from_fn(|_| side.cut_row(TILE)))
        };
        self.show_next(ui, shell, next);
        self.show_modes(ui, shell, modes);
        self.show_chapters(ui, shell, body);
        if back {
            shell.pop();
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        *self = Self::new(shell);
    }
}

/// A chapter's last level with a star, in its glory, or else its last level unsolved.
fn cover(progress: &Progress, chapter: usize) -> Picture {
    let starred = |place: &Place| progress.at(*place).is_some_and(|record| record.star);
    let won = Place::in_chapter(chapter).filter(starred).last().map(|it| it.level().solution());
    let last = Place::in_chapter(chapter).last().unwrap_or_default();
    Picture::new(won.unwrap_or(last.level().board()))
}
