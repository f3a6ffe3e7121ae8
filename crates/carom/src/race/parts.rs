//! Small pieces that several race screens share.

use std::sync::LazyLock;

use carom_breakout::{Bot, Difficulty, Game, LevelSet, Start};
use eframe::egui::{Color32, Key, Modifiers, Painter, Rect, Ui, vec2};

use crate::{
    breakout::{art::Field, hud},
    text::printable,
    ui::{
        self, Button, Cut, Icon, Text, light,
        theme::{self, GAP, ROW},
    },
};

pub use crate::ui::icons::TROPHY;
pub const COPY: Icon = Icon("loop -3 -3 8 -3 8 8 -3 8; line -8 3 -8 -8 3 -8");
pub const EYE: Icon = Icon("arc 0 6 11 -147 -33; arc 0 -6 11 33 147; disc 0 0 2.6");

/// A member's colour, which is the same in the lobby and in the race. One's own is the paddle's.
pub fn hue(member: u32, is_me: bool) -> Color32 {
    use theme::{BLUE, CYAN, GOLD, GREEN, INK, ORANGE, PINK, RED, VIOLET};
    let hues = [INK, VIOLET, PINK, ORANGE, GREEN, GOLD, BLUE, RED];
    if is_me { CYAN } else { hues[member as usize % hues.len()] }
}

/// The colour of a place, counting from 0.
pub fn medal(place: usize) -> Color32 {
    [theme::GOLD, theme::INK, theme::ORANGE].get(place).copied().unwrap_or(theme::MUTED)
}

/// A reason, which may be a server's text, as a sentence.
pub fn sentence(reason: &str) -> String {
    let mut letters = reason.trim_end_matches('.').chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    printable(&first.chain(letters).chain(['.']).collect::<String>())
}

/// Draws a word in a pill at the right end of `row`, and takes its room from the row.
pub fn draw_badge(painter: &Painter, row: &mut Rect, word: &str, hue: Color32) {
    let inside = row.with_max_x(row.right() - 8.0);
    let covered = Text::caption(word).colour(hue).right().draw(painter, inside);
    let pill = covered.expand2(vec2(8.0, 3.0));
    painter.rect_filled(pill, pill.height() / 2.0, light(hue, 0.14));
    row.cut_right(pill.width() + 6.0);
}

/// Draws a line of text under three dots that pulse in turn.
pub fn show_waiting(ui: &Ui, area: Rect, words: &str, still: bool) {
    let mut area = area.centred(vec2(area.width(), 70.0));
    let middle = area.cut_top(40.0).center();
    for dot in [-1.0, 0.0, 1.0] {
        let wave = if still { 1.0 } else { (ui.ctx().time() as f32 * 5.0 - dot).sin() };
        let colour = theme::GOLD.gamma_multiply(0.6 + 0.4 * wave);
        ui.painter().circle_filled(middle + vec2(20.0 * dot, 0.0), 5.0, colour);
    }
    Text::new(words, 16.0).muted().centred().draw(ui.painter(), area);
    if !still {
        ui.ctx().request_repaint();
    }
}

pub fn escaped(ui: &Ui) -> bool {
    ui.is_enabled() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
}

/// Asks something in a dialog. The first answer is the primary one, and Escape gives the last.
pub fn ask<T: Copy>(ui: &Ui, headline: &str, words: &str, answers: &[(&str, T)]) -> Option<T> {
    let lines = if ui::is_narrow(ui.max_rect()) { words.len() / 34 } else { words.len() / 42 };
    let text_height = 20.0 * (lines.min(6) + 1) as f32;
    let height = 86.0 + text_height + answers.len() as f32 * (ROW + GAP);
    let mut inside = ui::dialog(ui, vec2(420.0, height), theme::GOLD);
    Text::new(headline, 24.0).bold().centred().draw(ui.painter(), inside.cut_row(34.0));
    Text::new(words, 15.0).muted().centred().wrap().draw(ui.painter(), inside.cut_row(text_height));
    let mut chosen = answers.last().filter(|_| escaped(ui)).map(|&(_, answer)| answer);
    for (index, &(name, answer)) in answers.iter().enumerate() {
        let button = Button::new(name).accent(theme::GOLD);
        let button = if index == 0 { button.primary() } else { button };
        if button.show(ui, inside.cut_row(ROW)) {
            chosen = Some(answer);
        }
    }
    chosen
}

/// Draws four players' games side by side, to show what a race is.
pub fn draw_banner(painter: &Painter, area: Rect) {
    static GAMES: LazyLock<[Game; 4]> = LazyLock::new(|| {
        let level = &LevelSet::built_in().levels[0];
        [550, 400, 250, 100].map(|progress| {
            let mut game = Game::new(level, Start::ranked(level, Difficulty::Easy));
            let mut bot = Bot::new(progress.into());
            while game.progress() < progress && game.outcome().is_none() {
                game.step(bot.input(&game));
            }
            game
        })
    });
    for (place, (cell, game)) in ui::split::<4>(area).into_iter().zip(&*GAMES).enumerate() {
        let (field, hue) =
            (Field::fit(cell.shrink2(vec2(2.0, 16.0))), hue(place as u32, place == 0));
        field.draw_game(painter, game, hue);
        let bar = Rect::from_min_size(
            field.rect.left_bottom() + vec2(0.0, 10.0),
            vec2(field.rect.width(), 4.0),
        );
        hud::draw_bar(painter, bar, game.progress() as f32 / 1000.0, hue);
    }
}

/// A button that drops its label where there is no room for one.
pub fn button(name: &str, icon: Icon, is_roomy: bool) -> Button<'_> {
    let button = if is_roomy { Button::new(name).icon(icon) } else { Button::glyph(name, icon) };
    button.accent(theme::GOLD)
}
