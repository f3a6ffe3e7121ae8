//! The results: what was won, how the race went, what it paid, and what to go for next.

use carom_breakout::Outcome;
use eframe::egui::{Color32, Painter, Rect, Ui, vec2};

use super::{
    Play, Record, graph,
    menus::{Choice, option, show_rows, show_tools},
    session::Mode,
};
use crate::{
    breakout::{
        hud::{self, clock, seconds, thousands, verdict},
        medal::Medal,
        trace::FINISH,
    },
    shell::{Opponent, Shell},
    ui::{
        self, Cut, Icon, Text, icons,
        theme::{self, GAP, ROW},
    },
};

const SPACE: f32 = 8.0;
const TIME_HEIGHT: f32 = 84.0;
const TALLY_HEIGHT: f32 = 112.0;
const TARGET_HEIGHT: f32 = 50.0;

impl Play {
    pub(super) fn show_results(&self, ui: &Ui, shell: &Shell, record: Record) -> Option<Choice> {
        let narrow = ui::is_narrow(ui.max_rect());
        let size = if narrow { vec2(400.0, 640.0) } else { vec2(720.0, 476.0) };
        let mut inside = self.open_dialog(ui, self.headline(record), size);
        let (tools, _) = (inside.cut_bottom(ROW), inside.cut_bottom(SPACE));
        let (ways, _) = (inside.cut_bottom(ROW), inside.cut_bottom(GAP));
        let take = |area: &mut Rect, height| (area.cut_top(height), area.cut_top(SPACE)).0;
        let [time, graph, tally, target] = if narrow {
            let graph = inside.height() - TIME_HEIGHT - TALLY_HEIGHT - TARGET_HEIGHT - 3.0 * SPACE;
            [TIME_HEIGHT, graph, TALLY_HEIGHT, TARGET_HEIGHT]
                .map(|height| take(&mut inside, height))
        } else {
            let [mut left, mut right] = ui::split(inside);
            let tally = right.height() - TARGET_HEIGHT - SPACE;
            [take(&mut left, TIME_HEIGHT), left, take(&mut right, tally), right]
        };
        let (painter, game) = (ui.painter(), self.session.game());
        self.draw_time(painter, time, record);
        graph::draw(painter, graph, &self.session.trace, game.tick(), self.lineup.chief());
        self.draw_tally(painter, tally);
        self.draw_target(painter, target, record);
        self.show_ways_on(ui, ways, shell, record).or(self.show_extras(ui, tools))
    }

    /// The medal for this game, if it is one that sets records.
    pub(super) fn medal(&self, record: Record) -> Option<Medal> {
        self.lineup.times?.won(self.fair_time(record))
    }

    /// The time of this game, if it is a clear that can be a record.
    pub(super) fn fair_time(&self, record: Record) -> Option<u32> {
        self.session.clear_time().filter(|_| record != Record::Carried && self.is_ranked())
    }

    fn best_time(&self, record: Record) -> Option<u32> {
        self.fair_time(record).into_iter().chain(self.lineup.best).min()
    }

    /// The medal for this game, if the player did not have it before.
    pub(super) fn new_medal(&self, record: Record) -> Option<Medal> {
        let held = self.lineup.times?.won(self.lineup.best);
        self.medal(record).filter(|&medal| Some(medal) > held)
    }

    fn headline(&self, record: Record) -> (String, Color32) {
        let outcome = self.session.game().outcome().unwrap_or(Outcome::Timeout);
        let is_last = self.session.run().is_some() && !self.session.has_next_level();
        let (words, hue) = verdict(outcome);
        match self.new_medal(record) {
            _ if is_last && outcome == Outcome::Cleared => ("Set complete".into(), hue),
            Some(medal) => (format!("{} medal", medal.name()), medal.hue()),
            None => (words.into(), hue),
        }
    }

    fn draw_time(&self, painter: &Painter, area: Rect, record: Record) {
        ui::panel(painter, area);
        let (game, mut inside) = (self.session.game(), area.shrink2(vec2(14.0, 9.0)));
        if let Some(medal) = self.medal(record) {
            medal.draw(painter, inside.cut_left(62.0).center() - vec2(6.0, 0.0), 50.0);
        }
        let foot = inside.cut_bottom(18.0);
        let [time, race] = [inside.cut_left(inside.width() * 0.47), inside];
        let (caption, figure) = match self.session.clear_time() {
            Some(ticks) => ("Cleared in", clock(ticks)),
            None => ("Reached", format!("{}%", 100 * self.session.trace.last().progress / FINISH)),
        };
        hud::draw_figure(painter, time, caption, Text::new(figure, 26.0));
        if let Some(rival) = self.lineup.chief() {
            let (words, hue) = rival.margin(game);
            let caption = format!("vs {}", rival.name);
            hud::draw_figure(painter, race, &caption, Text::new(words, 18.0).colour(hue));
        }
        let (words, hue) = match (record, self.session.clear_time(), self.lineup.best) {
            (Record::Carried, ..) => ("No record: on carried lives".into(), theme::MUTED),
            (_, None, _) => (format!("After {}", clock(game.tick())), theme::MUTED),
            (Record::Best, Some(time), Some(best)) if time < best => {
                (format!("New best, by {}", seconds(best - time)), theme::GOLD)
            }
            (Record::Best, ..) => ("New best".into(), theme::INK),
            (_, Some(time), Some(best)) => {
                (format!("{} off your best", seconds(time.saturating_sub(best))), theme::MUTED)
            }
            _ => return,
        };
        Text::new(words, 14.0).colour(hue).draw(painter, foot);
    }

    fn draw_tally(&self, painter: &Painter, area: Rect) {
        ui::panel(painter, area);
        let (game, mut inside) = (self.session.game(), area.shrink2(vec2(14.0, 7.0)));
        let (tally, pitch) = (self.session.trace.tally(game), inside.height() / 5.3);
        for (name, sign, points) in [
            ("Score", "", tally.score),
            ("Streak bonus", "+", tally.streak),
            ("Time bonus", "+", tally.time),
            ("No-miss bonus", "+", tally.no_miss),
        ] {
            let (line, ink) =
                (inside.cut_top(pitch), if points > 0 { theme::INK } else { theme::MUTED });
            Text::new(name, 14.0).muted().draw(painter, line);
            let points = format!("{}{}", if points > 0 { sign } else { "" }, thousands(points));
            Text::new(points, 14.0).colour(ink).right().draw(painter, line);
        }
        painter.hline(inside.x_range(), inside.cut_top(2.0).center().y, (1.0, theme::LINE));
        let best = self.progress.total(game.level(), game.start().difficulty);
        let best = best.filter(|&best| best > tally.total() && self.session.sets_records());
        let name = best.map_or("Total".into(), |best| format!("Total (best {})", thousands(best)));
        Text::new(name, 14.0).bold().draw(painter, inside);
        Text::new(thousands(tally.total()), 18.0).bold().right().draw(painter, inside);
    }

    fn draw_target(&self, painter: &Painter, area: Rect, record: Record) {
        ui::panel(painter, area);
        let mut inside = area.shrink2(vec2(14.0, 6.0));
        let badge = inside.cut_left(36.0).center() - vec2(6.0, 0.0);
        let best = self.best_time(record);
        let next = self.lineup.next_to_beat(best).filter(|_| self.session.may_restart());
        match next {
            Some(rival) => rival.draw_badge(painter, badge, 24.0),
            None => Icon::FLAG.draw(painter, badge, 20.0, theme::CYAN),
        }
        let (caption, words) = match (&self.session.mode, next, best) {
            (Mode::Arcade(arcade), ..) => {
                ("This run", arcade.standing(&self.session.trace, &self.progress))
            }
            (Mode::Party { recorder, party }, ..) => ("Party", party.after(recorder).news()),
            (Mode::Single { save: None, .. }, ..) => ("Test play", "Nothing is recorded".into()),
            (_, Some(rival), _) => {
                let short = best.zip(rival.time()).map(|(best, time)| seconds(best - time));
                let short = short.map_or(String::new(), |short| format!(" · {short} to find"));
                ("Next target", format!("{} {}{short}", rival.name, rival.target()))
            }
            _ if self.lineup.is_making() => ("Next target", "The ghosts are warming up".into()),
            (_, None, Some(best)) => ("Next target", format!("Your best {}", clock(best))),
            (_, None, None) => ("Next target", "Clear the level".into()),
        };
        hud::draw_figure(painter, inside, caption, Text::new(words, 15.0));
    }

    fn show_ways_on(&self, ui: &Ui, row: Rect, shell: &Shell, record: Record) -> Option<Choice> {
        let follows_ladder =
            self.lineup.picks.is_none() && shell.settings.opponent == Opponent::Next;
        let again = match self.lineup.next_to_beat(self.best_time(record)) {
            _ if !follows_ladder || record != Record::Best || self.fair_time(record).is_none() => {
                None
            }
            Some(rival) => Some(format!("Race {}", rival.name)),
            None => Some("Race your best".into()),
        };
        let mut ways = Vec::new();
        if self.session.can_go_on() {
            ways.push(option("Next level", Icon::NEXT, Choice::Next));
        }
        match self.session.mode {
            Mode::Party { .. } => ways.push(option("Standings", Icon::NEXT, Choice::Leave)),
            Mode::Arcade(_) if ways.is_empty() => {
                ways.push(option("Best runs", icons::TROPHY, Choice::Leave))
            }
            Mode::Arcade(_) => {}
            _ => {
                let (button, choice) = option("Try again", Icon::RESTART, Choice::Restart);
                ways.push((button.showing(again.as_deref().unwrap_or("Try again")), choice));
            }
        }
        if self.day.is_some() && self.session.clear_time().is_some() {
            ways.push(option("Share result", icons::SHARE, Choice::Share));
        }
        show_rows(ui, row, vec![ways])
    }

    fn show_extras(&self, ui: &Ui, row: Rect) -> Option<Choice> {
        let tools = [
            ("Rivals", Icon::GHOST, self.session.sets_records().then_some(Choice::Rivals)),
            ("Replay", Icon::PLAY, Some(Choice::WatchOwn)),
            ("Save ghost", Icon::EXPORT, Some(Choice::Export)),
            ("Leave", Icon::BACK, Some(Choice::Leave)),
        ];
        show_tools(ui, row, &tools)
    }
}
