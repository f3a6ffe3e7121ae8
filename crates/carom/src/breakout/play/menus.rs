//! What the player can ask for, the pause menu, and the parts that the dialogs share.

use eframe::egui::{Color32, Rect, Ui, Vec2, vec2};

use super::{Play, rival::Who, session::Mode};
use crate::{
    breakout::hud::title_of,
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
    EndTurn,
    WatchOwn,
    Export,
    Share,
    Settings,
    Legend,
    Leave,
    Rivals,
    // These are the chooser's.
    Toggle(Who),
    Watch(Who),
    Forget(Who),
    Automatic,
    OpenGhost,
    Leaderboard,
    Done,
}

type Row<'a> = Vec<(Button<'a>, Choice)>;

pub fn option(name: &str, icon: Icon, choice: Choice) -> (Button<'_>, Choice) {
    (Button::new(name).icon(icon), choice)
}

impl Play {
    pub(super) fn show_pause(&self, ui: &Ui) -> Option<Choice> {
        let session = &self.session;
        let is_party = matches!(session.mode, Mode::Party { .. });
        let offer = |is_open: bool, name, icon, choice| is_open.then(|| option(name, icon, choice));
        let rows = [
            [
                offer(true, "Resume", Icon::PLAY, Choice::Resume),
                offer(session.can_go_on(), "Skip level", Icon::SKIP, Choice::Next),
            ],
            [
                offer(session.may_restart(), "Restart", Icon::RESTART, Choice::Restart),
                offer(session.sets_records(), "Rivals", Icon::GHOST, Choice::Rivals),
            ],
            [
                offer(true, "How to play", Icon::HELP, Choice::Legend),
                offer(true, "Settings", Icon::SETTINGS, Choice::Settings),
            ],
            [
                offer(is_party, "End turn", Icon::FLAG, Choice::EndTurn),
                offer(true, "Leave", Icon::BACK, Choice::Leave),
            ],
        ];
        let mut rows: Vec<Row> = rows.map(|row| row.into_iter().flatten().collect()).into();
        rows.retain(|row| !row.is_empty());
        let size = vec2(400.0, 104.0 + rows.len() as f32 * (ROW + GAP) - GAP);
        show_rows(ui, self.open_dialog(ui, ("Paused".into(), theme::CYAN), size), rows)
    }

    /// Draws a dialog with its heading, and gives the room beneath that.
    pub(super) fn open_dialog(
        &self,
        ui: &Ui,
        (headline, hue): (String, Color32),
        size: Vec2,
    ) -> Rect {
        let mut inside = ui::dialog(ui, size, hue);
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
pub fn show_rows(ui: &Ui, mut area: Rect, rows: Vec<Row>) -> Option<Choice> {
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

/// Shows a row of lesser buttons. One without a choice is dimmed.
pub fn show_tools<const N: usize>(
    ui: &Ui,
    row: Rect,
    tools: &[(&str, Icon, Option<Choice>); N],
) -> Option<Choice> {
    let mut chosen = None;
    for (&(name, icon, choice), cell) in tools.iter().zip(ui::split::<N>(row)) {
        let button = match cell.width() > 140.0 {
            true => Button::new(name).icon(icon),
            false => Button::glyph(name, icon).captioned(name),
        };
        if button.enabled(choice.is_some()).show(ui, cell) {
            chosen = choice;
        }
    }
    chosen
}
