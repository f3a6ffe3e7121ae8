//! Small things that several screens show.

use carom_laser::{Colour, Difficulty, Mix};
use eframe::egui::{Color32, Painter, Pos2, Rect, vec2};

use super::{art, progress::Record};
use crate::ui::{Button, Cut, Glow, Icon, Text, icons, light, theme};

pub const PAIRS: [Colour; 3] = [Colour::Orange, Colour::Green, Colour::Purple];

/// An icon button in the colour of Lasers.
pub fn glyph(name: &str, icon: Icon) -> Button<'_> {
    Button::glyph(name, icon).accent(theme::PINK)
}

/// `1 piece`, `2 pieces`.
pub fn pieces(count: u32) -> String {
    format!("{count} piece{}", if count == 1 { "" } else { "s" })
}

/// `Easy`, with its capital.
pub fn title(difficulty: Difficulty) -> String {
    let word = difficulty.to_string();
    word[..1].to_uppercase() + &word[1..]
}

/// One pip a puzzle: tall and gold for a star, green if solved.
pub fn draw_pips(painter: &Painter, mut line: Rect, records: &[Option<Record>]) {
    let pitch = line.width() / records.len() as f32;
    for record in records {
        let (hue, height) = match record {
            Some(record) if record.star => (theme::GOLD, 9.0),
            Some(_) => (theme::GREEN, 6.0),
            None => (theme::LINE, 3.0),
        };
        let width = pitch - (pitch * 0.3).min(3.0);
        painter.rect_filled(line.cut_left(pitch).centred(vec2(width, height)), 2.0, hue);
    }
}

/// A gold star, or a green tick for a solution that did not earn one.
pub fn draw_mark(painter: &Painter, at: Pos2, size: f32, record: Record) {
    let (icon, hue) =
        if record.star { (icons::STAR, theme::GOLD) } else { (Icon::CHECK, theme::GREEN) };
    let mut glow = Glow::default();
    glow.dot(at, size * 1.3, light(hue, 0.55));
    glow.draw(painter);
    icon.draw(painter, at, size, hue);
}

/// The primaries of a mix, added up, in swatches as tall as `area`.
pub fn draw_sum(painter: &Painter, area: Rect, mix: Mix) {
    let (size, count) = (area.height(), mix.primaries().count());
    let sign = size * 0.6;
    let mut row = area.centred(vec2(count as f32 * (size + sign) + size, size));
    for (index, primary) in mix.primaries().enumerate() {
        art::draw_swatch(painter, row.cut_left(size).center(), size, primary.into());
        let word = if index + 1 < count { "+" } else { "=" };
        Text::new(word, 13.0).muted().centred().draw(painter, row.cut_left(sign).expand(4.0));
    }
    art::draw_swatch(painter, row.center(), size, mix);
}

/// The three pairs, and dead white.
pub fn draw_colour_key(painter: &Painter, area: Rect) {
    let mixes = PAIRS.map(Mix::from).into_iter().chain([Mix::WHITE]);
    for (index, mix) in (0u8..).zip(mixes) {
        let middle = area.lerp_inside([0.5, 0.125 + 0.25 * f32::from(index)]);
        let mut row = Rect::from_center_size(middle, vec2(area.width(), 22.0));
        let name = if mix == Mix::WHITE { "dead".into() } else { mix.to_string() };
        let ink: Color32 = mix.colour().map_or(theme::MUTED, art::hue);
        Text::caption(&name).colour(ink).draw(painter, row.cut_right(68.0));
        row.cut_right(theme::GAP);
        draw_sum(painter, row.cut_right(22.0 + 35.2 * mix.primaries().count() as f32), mix);
    }
}
