//! The graph of a game: its lead over a rival, or else its progress, and the lives that it lost.

use carom_breakout::TICKS_PER_SECOND;
use eframe::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, lerp, pos2, remap, vec2};

use super::rival::Rival;
use crate::{
    breakout::{
        hud,
        trace::{FINISH, Trace},
    },
    ui::{self, Cut, Icon, Text, theme},
};

/// `end` is the game's last tick.
pub fn draw(painter: &Painter, area: Rect, trace: &Trace, end: u32, rival: Option<&Rival>) {
    ui::panel(painter, area);
    let mut plot = area.shrink2(vec2(14.0, 10.0));
    draw_heading(painter, plot.cut_top(16.0), trace, rival);
    let (plot, values) = (plot.shrink2(vec2(0.0, 5.0)), values(trace, end, rival));
    let reach = if rival.is_some() { TICKS_PER_SECOND as f32 / 2.0 } else { 0.0 };
    let low = values.iter().map(|it| it.1).fold(-reach, f32::min);
    let high = values
        .iter()
        .map(|it| it.1)
        .fold(if rival.is_some() { reach } else { FINISH as f32 }, f32::max);
    let place = |tick: u32, value: f32| {
        let x = lerp(plot.x_range(), tick as f32 / end.max(1) as f32);
        pos2(x, remap(value, low..=high, plot.bottom()..=plot.top()))
    };
    let zero = place(0, 0.0).y;
    painter.hline(plot.x_range(), zero, (1.0, theme::MUTED));
    let points: Vec<Pos2> = values.iter().map(|&(tick, value)| place(tick, value)).collect();
    let above = if rival.is_some() { theme::GREEN } else { theme::CYAN };
    for (side, hue) in [
        (plot.expand(2.0).with_max_y(zero), above),
        (plot.expand(2.0).with_min_y(zero), theme::RED),
    ] {
        let painter = painter.with_clip_rect(side);
        painter.add(fill(&points, zero, hue.gamma_multiply(0.22)));
        points.windows(2).for_each(|it| _ = painter.line_segment([it[0], it[1]], (2.0, hue)));
    }
    for (value, sign, align) in [(high, '+', Align2::LEFT_TOP), (-low, '-', Align2::LEFT_BOTTOM)] {
        if rival.is_some() && value > reach && value > 0.15 * (high - low) {
            let label = Text::new(format!("{sign}{}", hud::seconds(value as u32)), 11.0);
            label.muted().align(align).draw(painter, plot);
        }
    }
    for &miss in &trace.misses {
        let at = place(miss, 0.0);
        painter.circle(at, 7.0, theme::VOID, (1.0, theme::RED));
        Icon::CLOSE.draw(painter, at, 10.0, theme::RED);
    }
}

fn draw_heading(painter: &Painter, mut row: Rect, trace: &Trace, rival: Option<&Rival>) {
    let (misses, hue) = match trace.misses.len() {
        0 => ("No life lost".into(), theme::MUTED),
        1 => ("1 life lost".into(), theme::RED),
        lives => (format!("{lives} lives lost"), theme::RED),
    };
    Text::new(misses, 12.0).colour(hue).right().draw(painter, row.cut_right(76.0));
    let title = rival.map_or("Progress".into(), |rival| format!("Lead over {}", rival.name));
    Text::caption(&title).draw(painter, row);
}

/// Each tick at which the game got further, with its value. A lead ends where the rival's game does.
fn values(trace: &Trace, end: u32, rival: Option<&Rival>) -> Vec<(u32, f32)> {
    let last = trace.last().progress;
    let advances = trace.advances().map(|it| match rival {
        Some(rival) => Some((it.tick, rival.trace.split(it.progress, it.tick)? as f32)),
        None => Some((it.tick, it.progress as f32)),
    });
    let at_end = rival.map_or(Some(last.into()), |rival| rival.trace.lead_of(last, end));
    let at_end = at_end.map(|value| (end, value as f32));
    [(0, 0.0)].into_iter().chain(advances.flatten()).chain(at_end).collect()
}

/// The area between a line and a level.
fn fill(points: &[Pos2], level: f32, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for pair in points.windows(2) {
        let (from, to, first) = (pair[0], pair[1], mesh.vertices.len() as u32);
        let feet = [pos2(from.x, level), pos2(to.x, level)];
        let crosses = (from.y - level) * (to.y - level) < 0.0;
        let crossing = crosses.then(|| from.lerp(to, (level - from.y) / (to.y - from.y)));
        let corners =
            [feet[0], from, crossing.unwrap_or(to), crossing.unwrap_or(feet[0]), to, feet[1]];
        corners.into_iter().for_each(|corner| mesh.colored_vertex(corner, colour));
        mesh.indices.extend(first..first + 6);
    }
    mesh
}
