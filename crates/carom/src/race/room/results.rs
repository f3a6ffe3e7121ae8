//! After a race: the places, and the way to a rematch.

use carom_breakout::Outcome;
use carom_race::{Client, Race, Racer, StopCause};
use eframe::egui::{Color32, Painter, Rect, Ui, vec2};

use super::{Wish, ranking};
use crate::{
    breakout::hud::{clock, thousands, title_of},
    race::parts::{self, TROPHY},
    text::printable,
    ui::{
        self, Button, Cut, Icon, Text, light,
        theme::{self, GAP, ROW},
    },
};

const LINE_HEIGHT: f32 = 38.0;
const PLACES: [&str; 8] =
    ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];

pub fn show(ui: &Ui, client: &mut Client) -> Option<Wish> {
    let (painter, race) = (ui.painter(), client.race()?);
    let (order, (headline, hue)) = (race.ranking(), headline(race));
    let height = 272.0 + order.len() as f32 * LINE_HEIGHT;
    let mut inside = ui::dialog(ui, vec2(520.0, height), hue);
    Text::new(headline, 30.0).bold().colour(hue).centred().draw(painter, inside.cut_top(36.0));
    let byline = format!("{} · {}", title_of(race.plan().level()), race.plan().difficulty().name());
    Text::new(byline, 14.0).muted().centred().draw(painter, inside.cut_top(20.0));
    Text::new(ranking::RULE, 12.0).muted().centred().draw(painter, inside.cut_row(16.0));

    let [lobby, board] = ui::split(inside.cut_bottom(ROW));
    let (_, again, note) =
        (inside.cut_bottom(GAP), inside.cut_bottom(ROW), inside.cut_bottom(44.0));
    let line_height = inside.height() / order.len() as f32;
    for index in order {
        draw_line(painter, inside.cut_top(line_height), race, place_of(race, index), index);
    }
    footnote(client, race).centred().wrap().draw(painter, note);

    let plays = client.me().is_some_and(|me| !me.watching);
    let name = if race.me().is_some() { "Rematch" } else { "Join the next race" };
    if Button::new(name).icon(Icon::RESTART).primary().accent(theme::GOLD).show(ui, again) {
        if !plays {
            client.watch(false);
        }
        client.ready(2);
        return Some(Wish::Lobby);
    }
    let wants_lobby = Button::new("Lobby").icon(Icon::BACK).show(ui, lobby) || parts::escaped(ui);
    let wants_board = Button::new("Leaderboard").icon(TROPHY).show(ui, board);
    wants_lobby.then_some(Wish::Lobby).or(wants_board.then_some(Wish::Leaderboard))
}

/// A racer's place, counting from 0. Equal results share one.
fn place_of(race: &Race, index: usize) -> usize {
    let (racers, own) = (race.racers(), &race.racers()[index]);
    let is_ahead = |other: &&Racer| {
        let by_result = other.game().summary().rank(&own.game().summary());
        other.stop().is_some().cmp(&own.stop().is_some()).then(by_result).is_lt()
    };
    racers.iter().filter(is_ahead).count()
}

fn headline(race: &Race) -> (String, Color32) {
    let order = race.ranking();
    let is_tie = order.get(1).is_some_and(|&second| place_of(race, second) == 0);
    match race.me().map(|me| place_of(race, me)) {
        _ if ranking::winner(race).is_none() => ("Nobody finished".into(), theme::MUTED),
        None | Some(0) if is_tie => ("A dead heat".into(), theme::GOLD),
        Some(0) => ("You win!".into(), theme::GOLD),
        Some(place) => (format!("{} place", PLACES[place]), theme::CYAN),
        None => (format!("{} wins", printable(race.racers()[order[0]].name())), theme::GOLD),
    }
}

/// A game that differed matters most, then one that was not stored, then who wants another race.
fn footnote(client: &Client, race: &Race) -> Text {
    let differed = race.racers().iter().find_map(|racer| {
        let stop = racer.stop().filter(|stop| stop.cause == StopCause::Mismatch);
        Some((racer.name(), stop.map(|stop| stop.tick).or(racer.mismatch())?))
    });
    let ready: Vec<_> = client.members().iter().filter(|member| member.ready).collect();
    let (words, hue) = match (differed, &ready[..]) {
        (Some((name, tick)), _) => {
            (format!("{name}'s game differed from the server's at tick {tick}"), theme::RED)
        }
        (None, _) if let Some(reason) = race.unstored() => {
            (format!("Not on the leaderboard: {reason}"), theme::ORANGE)
        }
        (None, []) => {
            let hash = race.racers()[race.me().unwrap_or(0)].game().hash();
            (format!("Checked against the server · hash {hash:016x}"), theme::MUTED)
        }
        (None, [one]) => (format!("{} wants a rematch", one.name), theme::GREEN),
        (None, many) => (format!("{} players want a rematch", many.len()), theme::GREEN),
    };
    Text::new(printable(&words), 12.0).colour(hue)
}

fn draw_line(painter: &Painter, line: Rect, race: &Race, place: usize, index: usize) {
    let (racer, hue) = (&race.racers()[index], ranking::hue(race, index));
    let strength = if race.me() == Some(index) { 0.14 } else { 0.04 };
    painter.rect_filled(line.shrink2(vec2(0.0, 2.0)), 8.0, light(hue, strength));
    let (mut row, size) =
        (line.shrink2(vec2(10.0, 0.0)), if line.width() < 400.0 { 14.0 } else { 16.0 });
    Text::new((place + 1).to_string(), 18.0)
        .bold()
        .colour(parts::medal(place))
        .draw(painter, row.cut_left(24.0));
    Text::new(thousands(racer.game().score()), size)
        .right()
        .draw(painter, row.cut_right(4.4 * size));
    let (fate, colour) = ranking::fate(racer);
    let cleared = racer.stop().is_none() && racer.game().outcome() == Some(Outcome::Cleared);
    let result = if cleared { clock(racer.game().tick()) } else { fate.into() };
    let covered = Text::new(result, size - 1.0).colour(colour).right().draw(painter, row);
    Text::new(printable(racer.name()), size)
        .bold()
        .colour(hue)
        .draw(painter, row.with_max_x(covered.left() - 8.0));
}
