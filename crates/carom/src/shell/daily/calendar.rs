//! A month of dailies, each with a mark of what the player has done.

use eframe::egui::{Color32, Rect, Sense, StrokeKind, Ui, vec2};

use super::Day;
use crate::ui::{
    self, Button, Cut, Icon, Text,
    theme::{self, ROW},
};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const TALLEST_WEEK: f32 = 62.0;

pub struct Calendar {
    /// The first day of the month in view.
    first: Day,
}

impl Calendar {
    pub fn showing(day: Day) -> Self {
        Self { first: Day(day.0 + 1 - u32::from(day.date().day())) }
    }

    /// Shows the month, in which the player may choose another day. `mark` draws beneath a date.
    pub fn show(
        &mut self,
        ui: &Ui,
        mut area: Rect,
        accent: Color32,
        chosen: &mut Day,
        mark: impl Fn(Rect, Day),
    ) {
        self.show_heading(ui, area.cut_top(ROW), accent);
        let (mut names, width) = (area.cut_top(26.0), area.width() / 7.0);
        for name in WEEKDAYS {
            Text::caption(name).centred().draw(ui.painter(), names.cut_left(width));
        }
        let size = vec2(width, (area.height() / 6.0).min(TALLEST_WEEK));
        let places = self.first.date().weekday().number_days_from_monday()..;
        for (day, place) in (self.first.0..self.next_month().0).map(Day).zip(places) {
            let corner = area.min + vec2((place % 7).into(), (place / 7).into()) * size;
            if show_day(ui, Rect::from_min_size(corner, size), day, &mark, day == *chosen) {
                *chosen = day;
            }
        }
    }

    fn next_month(&self) -> Day {
        Self::showing(Day(self.first.0 + 31)).first
    }

    fn show_heading(&mut self, ui: &Ui, mut row: Rect, accent: Color32) {
        let glyph = |name, icon| Button::glyph(name, icon).accent(accent);
        let earlier = glyph("Earlier month", Icon::BACK).enabled(self.first > Day::FIRST);
        if earlier.show(ui, row.cut_left(ROW)) {
            *self = Self::showing(Day(self.first.0 - 1));
        }
        let later = glyph("Later month", Icon::NEXT).enabled(self.next_month() <= Day::today());
        if later.show(ui, row.cut_right(ROW)) {
            self.first = self.next_month();
        }
        let date = self.first.date();
        let name = Text::new(format!("{} {}", date.month(), date.year()), 18.0);
        name.bold().centred().draw(ui.painter(), row);
    }
}

/// Says whether the day was pressed.
fn show_day(ui: &Ui, area: Rect, day: Day, mark: impl Fn(Rect, Day), is_chosen: bool) -> bool {
    let (painter, mut card) = (ui.painter(), area.shrink(2.0));
    let number = Text::new(day.date().day().to_string(), 15.0).centred();
    if !(Day::FIRST..=Day::today()).contains(&day) {
        number.colour(theme::LINE).draw(painter, card);
        return false;
    }
    let touch = ui::touch(ui, card, &day.in_words(), Sense::click());
    touch.draw_card(painter, theme::GOLD);
    if is_chosen {
        painter.rect_stroke(card, theme::ROUND, (2.0, theme::GOLD), StrokeKind::Inside);
    }
    mark(card.cut_bottom(card.height() * 0.4).centred(vec2(30.0, 10.0)), day);
    let ink = if day == Day::today() { theme::GOLD } else { theme::INK };
    number.bold().colour(ink).draw(painter, card.translate(vec2(0.0, 3.0)));
    touch.clicked()
}
