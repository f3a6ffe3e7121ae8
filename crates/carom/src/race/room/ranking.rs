//! Who is ahead, as the race runs.

use carom_breakout::Outcome;
use carom_race::{Race, Racer, StopCause};
use eframe::egui::{Color32, Painter, Rect, Sense, Ui, vec2};

use crate::{
    breakout::{
        art::Field,
        hud::verdict,
        hud::{self, clock, thousands},
    },
    race::parts,
    text::printable,
    ui::{self, Cut, Text, light, theme},
};

/// What decides a race, and its standings on the way.
pub const RULE: &str = "Fastest clear wins, or else most points";
const TALLEST_LINE: f32 = 34.0;
const SHORTEST_LINE: f32 = 17.0;
/// With this much height to spare, a rival's field is shown too.
const PICTURE_HEIGHT: f32 = 110.0;

pub fn hue(race: &Race, index: usize) -> Color32 {
    parts::hue(race.racers()[index].member(), race.me() == Some(index))
}

/// The racer who has won a race that is over. If every game was stopped, nobody has.
pub fn winner(race: &Race) -> Option<usize> {
    race.ranking().first().copied().filter(|&first| race.racers()[first].stop().is_none())
}

/// How a finished game ended, and in what colour to say so.
pub fn fate(racer: &Racer) -> (&'static str, Color32) {
    match (racer.stop().map(|stop| stop.cause), racer.game().outcome()) {
        (Some(StopCause::Left), _) => ("Gave up", theme::MUTED),
        (Some(StopCause::Behind), _) => ("Lost contact", theme::ORANGE),
        (Some(StopCause::Mismatch), _) => ("Out of step", theme::RED),
        (Some(_), _) => ("Stopped", theme::RED),
        (None, Some(outcome @ (Outcome::Cleared | Outcome::Lost))) => verdict(outcome),
        (None, _) => ("Out of time", theme::GOLD),
    }
}

/// A finished game in one line.
pub fn summary(racer: &Racer) -> String {
    let (name, game) = (racer.name(), racer.game());
    match racer.stop().filter(|stop| stop.cause != StopCause::Left) {
        Some(stop) => format!("{name} {stop}"),
        None => format!("{name} · {} · {} points", clock(game.tick()), thousands(game.score())),
    }
}

/// Shows as many places as fit, around the one in focus. Gives a racer who was chosen to watch.
pub fn show(ui: &Ui, area: Rect, race: &Race, focus: usize, can_choose: bool) -> Option<usize> {
    let (order, mut inside) = (race.ranking(), area.shrink(7.0));
    ui::panel(ui.painter(), area);
    let count = order.len().min((inside.height() / SHORTEST_LINE) as usize).max(1);
    let height = (inside.height() / count as f32).min(TALLEST_LINE);
    let place = order.iter().position(|&index| index == focus).unwrap_or(0);
    let first = place.saturating_sub(count / 2).min(order.len() - count);
    let lines = inside.cut_top(height * count as f32);

    let mut chosen = None;
    for (place, &index) in order.iter().enumerate().skip(first).take(count) {
        // Lines slide to their new places as racers overtake.
        let id = ui.make_persistent_id(("place", race.number(), index));
        let slot = ui.ctx().animate_value_with_time(id, (place - first) as f32, 0.2);
        let line =
            Rect::from_min_size(lines.min + vec2(0.0, slot * height), vec2(lines.width(), height));
        if can_choose {
            let touch = ui::touch(ui, line, &format!("Watch racer {}", index + 1), Sense::click());
            ui.painter().rect_filled(line, 6.0, light(theme::INK, 0.06 * touch.heat));
            chosen = chosen.or(touch.clicked().then_some(index));
        }
        if index == focus {
            ui.painter().rect_filled(line, 6.0, light(hue(race, index), 0.1));
        }
        draw_line(ui.painter(), line, place, &race.racers()[index], hue(race, index));
    }
    // The rival that matters is the one just ahead, or for the leader, the one just behind.
    let rival = order.get(place.checked_sub(1).unwrap_or(1));
    if let Some(&rival) = rival.filter(|_| inside.height() > PICTURE_HEIGHT) {
        Field::fit(inside.shrink(6.0)).draw_game(
            ui.painter(),
            race.racers()[rival].game(),
            hue(race, rival),
        );
    }
    chosen
}

fn draw_line(painter: &Painter, line: Rect, place: usize, racer: &Racer, hue: Color32) {
    let (game, roomy) = (racer.game(), line.height() > 26.0);
    let (size, mut row) =
        (if roomy { 14.0 } else { 12.0 }, line.shrink2(vec2(4.0, if roomy { 4.0 } else { 0.0 })));
    let number = Text::new((place + 1).to_string(), size + 1.0).bold().colour(parts::medal(place));
    number.draw(painter, row.cut_left(18.0));
    let bar = row.cut_bottom(if roomy { 3.0 } else { 1.5 });
    hud::draw_bar(painter, bar, game.progress() as f32 / 1000.0, hue);
    let (standing, colour) = match game.outcome() {
        _ if !racer.is_done() => (thousands(game.score()), theme::INK),
        Some(Outcome::Cleared) if racer.stop().is_none() => (clock(game.tick()), theme::GREEN),
        _ => (fate(racer).0.into(), fate(racer).1),
    };
    let covered = Text::new(standing, size - 1.0).colour(colour).right().draw(painter, row);
    Text::new(printable(racer.name()), size)
        .bold()
        .colour(hue)
        .draw(painter, row.with_max_x(covered.left() - 6.0));
}
