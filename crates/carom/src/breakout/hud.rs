//! The figures and panels around a field.

use carom_breakout::{Game, Level, Outcome, TICKS_PER_SECOND};
use eframe::egui::{Color32, Painter, Rect, Shape, StrokeKind, pos2, vec2};

use super::{
    art::{self, FIELD, Field},
    medal::Times,
    tally::Streak,
};
use crate::{
    text::printable,
    ui::{
        self, Cut, Icon, Text,
        theme::{self, GAP, ROW},
    },
};

const EFFECT_ROW: f32 = 32.0;

/// Where each part of a game's screen goes.
pub struct Layout {
    pub field: Field,
    /// For a pause or back button.
    pub button: Rect,
    pub title: Rect,
    pub figures: Rect,
    pub rivals: Rect,
    pub effects: Rect,
    /// Where a press steers and fires.
    pub pad: Rect,
    /// Room for a thumb, below an upright layout.
    pub spare: Option<Rect>,
}

impl Layout {
    pub fn new(area: Rect) -> Self {
        if area.width() < area.height() { Self::upright(area) } else { Self::wide(area) }
    }

    fn wide(screen: Rect) -> Self {
        let (room, margin) = (screen.shrink(screen.height() * 0.03), 2.0 * GAP);
        let bar = (screen.width() * 0.2).clamp(210.0, 270.0);
        let size = room.with_max_x(room.right() - bar - margin).fit(FIELD).size();
        let mut side = room.centred(vec2(size.x + margin + bar, size.y.max(440.0)));
        let field = Field::fit(side.cut_left(size.x));
        let pad = screen.with_max_x(side.cut_left(margin).right());
        let mut title = side.cut_row(ROW);
        let (button, figures) = (title.cut_right(ROW), side.cut_row(136.0));
        let rivals = side.cut_row(if side.height() > 400.0 { bar * 0.8 + 76.0 } else { 80.0 });
        Self { field, button, title, figures, rivals, effects: side, pad, spare: None }
    }

    fn upright(screen: Rect) -> Self {
        let mut room = screen.shrink(8.0);
        let mut title = room.cut_top(ROW);
        room.cut_top(6.0);
        let (button, figures) = (title.cut_right(ROW), room.cut_row(62.0));
        let height = (room.width() * FIELD.y / FIELD.x).min(room.height() - 130.0);
        let field = Field::fit(room.cut_row(height));
        let (rivals, effects) = (room.cut_row(84.0), room.cut_top(EFFECT_ROW));
        let (pad, spare) =
            (screen.with_min_y(field.rect.top()), (room.height() > 44.0).then_some(room));
        Self { field, button, title, figures, rivals, effects, pad, spare }
    }

    /// Makes room for one more button, off the pad, while no effect is running.
    pub fn take_extra(&mut self) -> Rect {
        match self.pad.intersects(self.effects.shrink(1.0)) {
            true => self.title.cut_right(ROW + 8.0).cut_left(ROW),
            false => self.effects.cut_top(ROW),
        }
    }

    /// Draws the title under a `caption`, the figures and the running effects.
    pub fn draw(&self, painter: &Painter, caption: &str, game: &Game, streak: Option<Streak>) {
        let (mut title, is_tall) =
            (self.title.shrink2(vec2(2.0, 2.0)), self.figures.height() > 100.0);
        draw_figures(painter, self.figures, game, streak.filter(|_| is_tall));
        if let Some(streak) = streak.filter(|_| !is_tall) {
            draw_streak(painter, title.cut_right(96.0).shrink2(vec2(8.0, 0.0)), streak);
        }
        Text::caption(&printable(caption)).draw(painter, title.cut_top(16.0));
        Text::new(title_of(game.level()), 20.0).bold().draw(painter, title);
        draw_effects(painter, self.effects, game);
    }

    /// Reminds the player of some keys, where the running effects leave room.
    pub fn draw_keys(&self, painter: &Painter, game: &Game, keys: &[(&str, &str)]) {
        let mut area = self.effects;
        let rows = (game.effects().count() + keys.len()) as f32;
        let is_upright = self.spare.is_some();
        if is_upright || area.width() < 180.0 || area.height() < rows * EFFECT_ROW {
            return;
        }
        for &(key, action) in keys.iter().rev() {
            let mut row = area.cut_bottom(28.0);
            let cap = row.cut_left(88.0).shrink2(vec2(0.0, 3.0));
            painter.rect_stroke(cap, 5.0, (1.0, theme::LINE), StrokeKind::Inside);
            Text::new(key, 12.0).bold().muted().centred().draw(painter, cap);
            Text::new(action, 13.0).muted().draw(painter, row.shrink2(vec2(GAP, 0.0)));
        }
    }

    /// Draws a quiet line below the paddle.
    pub fn draw_hint(&self, painter: &Painter, hint: &str) {
        let strip = self.field.rect.with_min_y(self.field.rect.lerp_inside([0.0, 0.94]).y);
        Text::new(hint, 13.0)
            .colour(theme::GOLD)
            .centred()
            .draw(painter, strip.shrink2(vec2(22.0, 0.0)));
    }

    /// Shows that the turbo is on.
    pub fn draw_turbo(&self, painter: &Painter) {
        for side in [self.field.rect.left() + 12.0, self.field.rect.right() - 12.0] {
            let at = pos2(side, self.field.rect.lerp_inside([0.0, 0.965]).y);
            Icon::FAST.draw(painter, at, 14.0, theme::ORANGE);
        }
    }

    /// Draws a line or two across the open part of the field.
    pub fn draw_prompt(&self, painter: &Painter, headline: &str, detail: &str) {
        self.draw_prompt_over(painter, headline, detail, None);
    }

    /// As [`Self::draw_prompt`], with the times to beat and the player's best between the lines.
    pub fn draw_prompt_over(
        &self,
        painter: &Painter,
        headline: &str,
        detail: &str,
        medals: Option<(Times, Option<u32>)>,
    ) {
        let extra = if medals.is_some() { 28.0 } else { 0.0 };
        let middle = self.field.rect.lerp_inside([0.5, 0.76]) - vec2(0.0, extra / 2.0);
        let mut room =
            Rect::from_center_size(middle, vec2(self.field.rect.width() - 44.0, 48.0 + extra));
        let plate = painter.add(Shape::Noop);
        let mut first =
            Text::new(headline, 21.0).bold().centred().draw(painter, room.cut_top(28.0));
        if let Some((times, best)) = medals {
            let row = room.cut_top(extra).centred(vec2(270.0, extra));
            times.draw(painter, row, best);
            first = first.union(row);
        }
        let second = Text::new(detail, 13.0).muted().centred().draw(painter, room);
        let (area, shade) = (first.union(second), theme::VOID.gamma_multiply(0.8));
        painter.set(plate, Shape::rect_filled(area.expand2(vec2(16.0, 8.0)), theme::ROUND, shade));
    }
}

/// Draws a figure under its caption.
pub fn draw_figure(painter: &Painter, mut area: Rect, caption: &str, figure: Text) {
    Text::caption(caption).draw(painter, area.cut_top(15.0));
    figure.bold().draw(painter, area);
}

fn draw_figures(painter: &Painter, area: Rect, game: &Game, streak: Option<Streak>) {
    ui::panel(painter, area);
    let mut inside = area.shrink2(vec2(14.0, 8.0));
    let bar = inside.cut_bottom(3.0);
    draw_bar(painter, bar, game.progress() as f32 / 1000.0, theme::CYAN);
    let tall = area.height() > 100.0;
    let mut score = if tall {
        inside.cut_top(66.0).shrink2(vec2(0.0, 5.0))
    } else {
        inside.cut_left(inside.width() * 0.36)
    };
    if let Some(streak) = streak {
        draw_streak(painter, score.cut_right(86.0).shrink2(vec2(4.0, 0.0)).cut_top(48.0), streak);
    }
    let size = if tall { 32.0 } else { 20.0 };
    draw_figure(painter, score, "Score", Text::new(thousands(game.score()), size));
    let mut inside = inside.with_max_y(inside.top() + 42.0);
    let time = inside.cut_left(inside.width() * 0.44);
    draw_figure(painter, time, "Time", Text::new(clock(game.tick()), 20.0));
    let [lives, bricks] = [inside.cut_left(inside.width() * 0.48), inside];
    let hue = if game.lives() <= 1 { theme::RED } else { theme::CYAN };
    draw_figure(painter, lives, "Lives", Text::new(game.lives().to_string(), 20.0).colour(hue));
    draw_figure(painter, bricks, "Bricks", Text::new(game.bricks_left().to_string(), 20.0));
}

/// Draws the multiplier, what it has added, and how near its next step is.
fn draw_streak(painter: &Painter, mut area: Rect, streak: Streak) {
    let hue = streak_hue(streak);
    draw_bar(painter, area.cut_bottom(3.0), streak.charge(), hue);
    Text::caption("Streak").draw(painter, area.cut_top(15.0));
    let multiplier = Text::new(format!("×{}", streak.multiplier()), 20.0).bold().colour(hue);
    multiplier.draw(painter, area.cut_left(28.0));
    Text::new(format!("+{}", thousands(streak.bonus)), 13.0).muted().right().draw(painter, area);
}

pub fn streak_hue(streak: Streak) -> Color32 {
    let hues = [theme::MUTED, theme::CYAN, theme::GREEN, theme::GOLD];
    hues.get(streak.multiplier() as usize - 1).copied().unwrap_or(theme::PINK)
}

fn draw_effects(painter: &Painter, area: Rect, game: &Game) {
    let named = area.width() > 180.0 && game.effects().count() as f32 * EFFECT_ROW <= area.height();
    let cell = if named { vec2(area.width(), EFFECT_ROW) } else { vec2(36.0, 28.0) };
    let columns = ((area.width() / cell.x) as usize).max(1);
    for (index, (bonus, ticks)) in game.effects().enumerate() {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let mut cell = Rect::from_min_size(area.min + place * cell, cell - vec2(4.0, 6.0));
        if named {
            art::draw_bonus(painter, bonus, cell.cut_left(54.0).center() - vec2(4.0, 0.0), 22.0);
            let label = cell.with_max_y(cell.bottom() - 5.0);
            Text::new(bonus.name(), 14.0).draw(painter, label);
            let seconds = format!("{} s", ticks.div_ceil(TICKS_PER_SECOND));
            Text::new(seconds, 13.0).muted().right().draw(painter, label);
        } else {
            art::draw_bonus(painter, bonus, cell.center() - vec2(0.0, 3.0), 16.0);
        }
        let full = bonus.seconds().unwrap_or(1) * TICKS_PER_SECOND;
        draw_bar(painter, cell.cut_bottom(2.0), ticks as f32 / full as f32, art::bonus_hue(bonus));
    }
}

/// Draws a bar that is filled to a `share` of its length.
pub fn draw_bar(painter: &Painter, mut bar: Rect, share: f32, hue: Color32) {
    painter.rect_filled(bar, 2.0, theme::LINE);
    painter.rect_filled(bar.cut_left(bar.width() * share.min(1.0)), 2.0, hue);
}

pub fn title_of(level: &Level) -> String {
    if level.title().is_empty() { "Untitled".into() } else { printable(level.title()) }
}

/// What to call a set of this name.
pub fn name_of(name: &str) -> String {
    if name.is_empty() { "Untitled set".into() } else { printable(name) }
}

/// An outcome in words, and its colour.
pub fn verdict(outcome: Outcome) -> (&'static str, Color32) {
    match outcome {
        Outcome::Cleared => ("Cleared", theme::GREEN),
        Outcome::Lost => ("Out of lives", theme::RED),
        _ => ("Unfinished", theme::GOLD),
    }
}

/// Game time, as `1:02.5`.
pub fn clock(ticks: u32) -> String {
    let tenths = ticks / (TICKS_PER_SECOND / 10);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// A short while, as `2.5 s`.
pub fn seconds(ticks: u32) -> String {
    format!("{:.1} s", ticks as f32 / TICKS_PER_SECOND as f32)
}

/// A number with commas, as `12,500`.
pub fn thousands(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        rest => format!("{},{:03}", thousands(rest), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_well() {
        assert_eq!([clock(0), clock(7500), seconds(300)], ["0:00.0", "1:02.5", "2.5 s"]);
        assert_eq!([thousands(999), thousands(1_002_030)], ["999", "1,002,030"]);
    }
}
