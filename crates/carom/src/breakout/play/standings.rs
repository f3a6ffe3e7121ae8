//! The race as it is shown in play: the panel of rivals, the rail, and the splits.

use carom_breakout::{Game, TICKS_PER_SECOND};
use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, lerp, pos2, vec2};

use super::{
    lineup::Lineup,
    rival::{Rival, gap},
};
use crate::{
    breakout::{
        art::{FIELD, Field},
        hud::{self, Layout},
        trace::{FINISH, Trace},
    },
    ui::{self, Cut, Glow, Text, ease, light, theme},
};

const QUARTERS: [u32; 3] = [FINISH / 4, FINISH / 2, 3 * FINISH / 4];
const SPLIT_SECONDS: f32 = 2.5;
const RAISE_SECONDS: f32 = 1.0;

/// Draws each rival with how the player stands against them, and the chief one's field.
pub fn draw_panel(painter: &Painter, area: Rect, lineup: &Lineup, game: &Game, trace: &Trace) {
    let Some(chief) = lineup.chief() else {
        if lineup.is_making() {
            let area = area.with_max_y(area.top() + 48.0);
            ui::panel(painter, area);
            Text::new("The ghosts are warming up", 14.0).muted().centred().draw(painter, area);
        }
        return;
    };
    ui::panel(painter, area);
    let (mut words, count) = (area.shrink2(vec2(10.0, 8.0)), lineup.rivals().count());
    let (is_tall, lines) = (area.height() > 160.0, (24.0 * count as f32).max(52.0));
    let picture = if is_tall {
        words.cut_bottom(words.height() - lines - 4.0).shrink(2.0)
    } else {
        let spare = words.width() - if count == 1 { 122.0 } else { 210.0 };
        words.cut_right(((words.height() * FIELD.x / FIELD.y).min(spare)).max(0.0)).shrink(2.0)
    };
    if picture.size().min_elem() > 30.0 {
        Field::fit(picture).draw_game(painter, &chief.game, chief.hue);
    }
    let mut words = words.centred(vec2(words.width() - 6.0, lines));
    let pitch = if count == 1 { 22.0 } else { words.height() / count as f32 };
    for rival in lineup.rivals() {
        let mut line = words.cut_top(pitch);
        let (standing, hue) = rival.standing(game, trace.last().progress);
        let (size, room) = match count {
            1 => (if is_tall { 22.0 } else { 16.0 }, words),
            _ => (14.0, line.cut_right(line.width() * 0.52)),
        };
        let standing = Text::new(standing, size).bold().colour(hue);
        if count == 1 { standing } else { standing.right() }.draw(painter, room);
        rival.draw_badge(painter, line.cut_left(22.0).center() - vec2(4.0, 0.0), 14.0);
        let name = if count == 1 { format!("vs {}", rival.name) } else { rival.name.clone() };
        Text::new(name, 14.0).bold().colour(rival.hue).draw(painter, line);
    }
}

/// Draws how far everybody has come, along the foot of the field.
pub fn draw_rail(painter: &Painter, layout: &Layout, lineup: &Lineup, trace: &Trace, tick: u32) {
    let field = layout.field.rect;
    let (ends, y) = (field.x_range().shrink(6.0), field.bottom() + 5.0);
    let place = |progress: u32| pos2(lerp(ends, progress as f32 / FINISH as f32), y);
    let (start, yours) = (place(0), place(trace.last().progress));
    painter.line_segment([start, place(FINISH)], (3.0, theme::LINE));
    painter.line_segment([start, yours], (3.0, theme::CYAN));
    for quarter in QUARTERS.into_iter().chain([FINISH]) {
        let hue = split(lineup.chief(), trace, quarter).map_or(theme::MUTED, |(_, (_, hue))| hue);
        painter.vline(place(quarter).x, y - 5.0..=y + 5.0, (2.0, hue));
    }
    for rival in lineup.rivals() {
        draw_marker(painter, place(rival.trace.at(tick).progress), rival.hue);
    }
    let mut glow = Glow::default();
    glow.dot(yours, 16.0, light(theme::CYAN, 0.9));
    glow.draw(painter);
    painter.circle(yours, 4.5, Color32::WHITE, (1.5, theme::CYAN));
}

fn draw_marker(painter: &Painter, at: Pos2, hue: Color32) {
    let corners = [vec2(0.0, -6.5), vec2(6.0, 0.0), vec2(0.0, 6.5), vec2(-6.0, 0.0)];
    let corners = corners.map(|corner| at + corner).into();
    painter.add(Shape::convex_polygon(corners, hue, Stroke::new(1.0, theme::VOID)));
}

/// When the player got this far, and how that stood against a rival.
fn split(rival: Option<&Rival>, trace: &Trace, progress: u32) -> Option<(u32, (String, Color32))> {
    let tick = trace.reached(progress)?;
    let lead = rival.and_then(|rival| rival.trace.split(progress, tick));
    Some((tick, lead.map_or_else(|| (hud::clock(tick), theme::INK), gap)))
}

/// Calls out a quarter that has just been passed, and a multiplier that has just risen.
pub fn draw_calls(painter: &Painter, layout: &Layout, lineup: &Lineup, trace: &Trace, tick: u32) {
    let field = layout.field.rect;
    let size = (field.width() / 32.0).clamp(14.0, 24.0);
    let call = |since: u32, seconds: f32, height: f32, words: String, hue: Color32| {
        let left = seconds - tick.saturating_sub(since) as f32 / TICKS_PER_SECOND as f32;
        if left > 0.0 {
            let room =
                Rect::from_center_size(field.lerp_inside([0.5, height]), vec2(field.width(), size));
            let hue = hue.gamma_multiply(0.9 * ease(left / 0.4));
            Text::new(words, size).bold().colour(hue).centred().draw(painter, room);
        }
    };
    let passed =
        QUARTERS.into_iter().rev().find_map(|it| Some((it, split(lineup.chief(), trace, it)?)));
    if let Some((quarter, (since, (words, hue)))) = passed {
        call(since, SPLIT_SECONDS, 0.8, format!("{}% · {words}", 100 * quarter / FINISH), hue);
    }
    let streak = trace.last().streak;
    if streak.multiplier() > 1 {
        let words = format!("Streak ×{}", streak.multiplier());
        call(streak.raised_at, RAISE_SECONDS, 0.735, words, hud::streak_hue(streak));
    }
}
