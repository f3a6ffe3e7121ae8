//! The pause menu and the results.

use carom_breakout::Outcome;
use eframe::egui::{Color32, Rect, Ui, vec2};

use super::{Play, Record};
use crate::{
    breakout::hud::{self, clock, thousands, title_of, verdict},
    shell::Opponent,
    text::printable,
    ui::{
        self, Button, Cut, Icon, Text,
        theme::{self, GAP, ROW},
    },
};

/// What the player can ask for, by a button or a key.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Pause,
    Resume,
    Restart,
    Next,
    WatchOwn,
    WatchRival,
    Export,
    Settings,
    Legend,
    Leave,
}

type Row<'a> = Vec<(Button<'a>, Choice)>;

fn option(name: &str, icon: Icon, choice: Choice) -> (Button<'_>, Choice) {
    (Button::new(name).icon(icon), choice)
}

impl Play {
    pub(super) fn show_pause(&self, ui: &Ui) -> Option<Choice> {
        let (watch, choice) = option("Watch ghost", Icon::GHOST, Choice::WatchRival);
        let mut rows = vec![
            vec![option("Resume", Icon::PLAY, Choice::Resume)],
            vec![
                option("Restart", Icon::RESTART, Choice::Restart),
                (watch.enabled(self.rival.is_some()), choice),
            ],
            vec![
                option("How to play", Icon::HELP, Choice::Legend),
                option("Settings", Icon::SETTINGS, Choice::Settings),
            ],
            vec![option("Leave", Icon::BACK, Choice::Leave)],
        ];
        if self.can_go_on() {
            rows[0].push(option("Skip level", Icon::SKIP, Choice::Next));
        }
        let mut inside = self.open_dialog(ui, ("Paused", theme::CYAN), 0.0, rows.len());
        show_rows(ui, &mut inside, rows)
    }

    pub(super) fn show_results(&self, ui: &Ui, record: Record) -> Option<Choice> {
        let summary = self.session.game().summary();
        let cleared = summary.outcome == Outcome::Cleared;
        let again = if record == Record::Best && self.opponent == Some(Opponent::Best) {
            "Race your ghost"
        } else {
            "Try again"
        };
        let mut rows = vec![
            vec![option(again, Icon::RESTART, Choice::Restart)],
            vec![
                option("Replay", Icon::PLAY, Choice::WatchOwn),
                option("Save ghost", Icon::EXPORT, Choice::Export),
            ],
            vec![option("Leave", Icon::BACK, Choice::Leave)],
        ];
        let (mut headline, hue) = verdict(summary.outcome);
        if self.can_go_on() {
            rows.insert(0, vec![option("Next level", Icon::NEXT, Choice::Next)]);
        } else if cleared && self.is_last_of_run() {
            headline = "Set complete";
        }
        let mut inside = self.open_dialog(ui, (headline, hue), 128.0, rows.len());
        self.draw_summary(ui, inside.cut_row(128.0 - GAP), record);
        show_rows(ui, &mut inside, rows)
    }

    fn draw_summary(&self, ui: &Ui, area: Rect, record: Record) {
        let (painter, summary) = (ui.painter(), self.session.game().summary());
        ui::panel(painter, area);
        let mut inside = area.shrink2(vec2(16.0, 10.0));
        let [time, score] = ui::split(inside.cut_top(50.0));
        hud::draw_figure(painter, time, "Time", Text::new(clock(summary.ticks), 26.0));
        hud::draw_figure(painter, score, "Score", Text::new(thousands(summary.score), 26.0));
        inside.cut_top(4.0);
        let [race, corner] = ui::split(inside);
        if let Some(rival) = &self.rival {
            let (words, hue) = rival.margin(self.session.game());
            hud::draw_figure(painter, race, &rival.label, Text::new(words, 18.0).colour(hue));
        }
        let (caption, words, hue) = match (record, summary.outcome) {
            (Record::None, _) => return,
            (Record::Carried, _) => ("No record", "On carried lives", theme::MUTED),
            (Record::Best, Outcome::Cleared) => ("Record", "New best", theme::GOLD),
            (Record::Best, _) => ("Record", "Best score", theme::INK),
        };
        hud::draw_figure(painter, corner, caption, Text::new(words, 18.0).colour(hue));
    }

    /// Draws a dialog with its heading, and gives the room for `extra` height and `rows` of buttons.
    fn open_dialog(
        &self,
        ui: &Ui,
        (headline, hue): (&str, Color32),
        extra: f32,
        rows: usize,
    ) -> Rect {
        let height = 104.0 + extra + rows as f32 * (ROW + GAP) - GAP;
        let mut inside = ui::dialog(ui, vec2(400.0, height), hue);
        let level = self.session.game().level();
        let byline = match level.author() {
            "" | "Carom" => title_of(level),
            author => format!("{} by {}", title_of(level), printable(author)),
        };
        Text::new(headline, 32.0)
            .bold()
            .colour(hue)
            .centred()
            .draw(ui.painter(), inside.cut_top(34.0));
        Text::new(byline, 14.0).muted().centred().draw(ui.painter(), inside.cut_row(18.0));
        inside
    }
}

/// Shows rows of one or two buttons. The very first is the primary one.
fn show_rows(ui: &Ui, area: &mut Rect, rows: Vec<Row>) -> Option<Choice> {
    let (mut chosen, mut first) = (None, true);
    for row in rows {
        let strip = area.cut_row(ROW);
        let cells = if row.len() == 1 { [strip; 2] } else { ui::split(strip) };
        for ((button, choice), cell) in row.into_iter().zip(cells) {
            let button = if std::mem::take(&mut first) { button.primary() } else { button };
            if button.show(ui, cell) {
                chosen = Some(choice);
            }
        }
    }
    chosen
}
