//! The dialog in which rivals are chosen and watched.

use eframe::egui::{Rect, Sense, StrokeKind, Ui, vec2};

use super::{
    Play,
    lineup::{Lineup, MOST_RIVALS},
    menus::{Choice, show_tools},
    rival::{Rival, Who},
};
use crate::ui::{
    self, Button, Cut, Icon, Text, icons,
    theme::{self, GAP, ROW},
};

impl Play {
    pub(super) fn show_chooser(&self, ui: &mut Ui) -> Option<Choice> {
        let (lineup, mut chosen) = (&self.lineup, None);
        let lines = lineup.all.len() + if lineup.is_making() { 3 } else { 0 };
        let height = 92.0 + (lines.max(1) + 2) as f32 * (ROW + GAP);
        let mut inside = ui::dialog(ui, vec2(440.0, height), theme::VIOLET);
        Text::new("Rivals", 28.0).bold().centred().draw(ui.painter(), inside.cut_top(32.0));
        let note = format!("{} of at most {MOST_RIVALS} chosen", lineup.rivals().count());
        Text::new(note, 14.0).muted().centred().draw(ui.painter(), inside.cut_row(18.0));
        if Button::new("Done").icon(Icon::CHECK).primary().show(ui, inside.cut_bottom(ROW)) {
            chosen = Some(Choice::Done);
        }
        inside.cut_bottom(GAP);
        let tools = [
            ("Automatic", Icon::RESTART, lineup.picks.is_some().then_some(Choice::Automatic)),
            ("Open a ghost", Icon::FOLDER, Some(Choice::OpenGhost)),
            ("Leaderboard", icons::TROPHY, Some(Choice::Leaderboard)),
        ];
        chosen = show_tools(ui, inside.cut_bottom(ROW), &tools).or(chosen);
        inside.cut_bottom(GAP);
        if lineup.is_making() {
            ui::draw_spinner(ui, inside.center(), 18.0);
        } else if lineup.all.is_empty() {
            let words = Text::new("No bot clears this level, so it has no medals.", 14.0);
            words.muted().centred().wrap().draw(ui.painter(), inside);
        } else {
            let show = |ui: &mut Ui, index: usize, line| {
                chosen = show_line(ui, line, lineup, index).or(chosen);
            };
            ui::grid(ui, inside, lineup.all.len(), inside.width(), |_| ROW, show);
        }
        chosen
    }
}

fn show_line(ui: &Ui, mut line: Rect, lineup: &Lineup, index: usize) -> Option<Choice> {
    let (rival, mut chosen) = (&lineup.all[index], None);
    let Rival { who, hue, .. } = *rival;
    // Two guests may have one name.
    let is_guest = matches!(who, Who::Guest(_));
    let name = if is_guest { format!("{} {}", rival.name, index + 1) } else { rival.name.clone() };
    let mut tool = |verb: &str, icon, choice| {
        let (area, _) = (line.cut_right(theme::THUMB), line.cut_right(6.0));
        if Button::glyph(&format!("{verb} {name}"), icon).accent(hue).show(ui, area) {
            chosen = Some(choice);
        }
    };
    tool("Watch", Icon::PLAY, Choice::Watch(who));
    if is_guest {
        tool("Forget", Icon::CLOSE, Choice::Forget(who));
    }
    let (touch, painter) = (ui::touch(ui, line, &name, Sense::click()), ui.painter());
    touch.draw_card(painter, hue);
    let check = line.cut_left(40.0).centred(vec2(20.0, 20.0));
    if lineup.racing.contains(&who) {
        painter.rect_filled(check, 5.0, hue);
        Icon::CHECK.draw(painter, check.center(), 13.0, theme::VOID);
    } else {
        painter.rect_stroke(check, 5.0, (1.5, theme::LINE), StrokeKind::Inside);
    }
    rival.draw_badge(painter, line.cut_left(28.0).center() - vec2(4.0, 0.0), 18.0);
    let mut words = line.shrink2(vec2(2.0, 5.0));
    Text::new(&rival.name, 15.0).bold().colour(hue).draw(painter, words.cut_top(19.0));
    let is_beaten = who != Who::Best
        && lineup.best.is_some_and(|it| rival.time().is_none_or(|time| it <= time));
    let detail = rival.target() + if is_beaten { " · beaten" } else { "" };
    Text::new(detail, 13.0).muted().draw(painter, words);
    touch.clicked().then_some(Choice::Toggle(who)).or(chosen)
}
