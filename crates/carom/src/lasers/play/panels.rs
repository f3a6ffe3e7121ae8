//! What stands around the board: the stock, the buttons, the advice and the verdict.

use carom_laser::{Board, Kind, Mix};
use eframe::egui::{Align2, Painter, Rect, StrokeKind, Ui, Vec2, vec2};

use super::{Command, Layout, PlayScreen, Timer};
use crate::{
    lasers::{
        daily,
        parts::{self, glyph},
        table::Tool,
    },
    text::printable,
    ui::{
        self, Button, Cut, Icon, Text, icons,
        theme::{self, GAP, ROW},
    },
};

impl PlayScreen {
    pub(super) fn show_panels(&mut self, ui: &Ui, at: &Layout) -> Option<Command> {
        self.draw_tally(ui.painter(), at.tally);
        if mixes_colours(self.board()) {
            draw_colours(ui.painter(), at.colours);
        }
        if let Some(area) = at.keys.filter(|_| !ui::by_touch(ui.ctx())) {
            Text::new(self.key_line(), 13.0).muted().centred().draw(ui.painter(), area);
        }
        let verdict = if self.is_solved() {
            self.show_verdict(ui, at.verdict)
        } else {
            self.show_stock(ui, at.slots(self.board().stock()));
            None
        };
        if self.is_solved() && at.is_upright() {
            return verdict;
        }
        self.draw_note(ui.painter(), at);
        let asked = self.show_buttons(ui, at.buttons);
        let tool = (!self.is_solved()).then(|| self.show_tools(ui, at.tools)).flatten();
        asked.or(tool).or(verdict)
    }

    fn show_stock(&mut self, ui: &Ui, areas: [Rect; 2]) {
        let stocks = [self.board().stock(), self.board().spare(), self.table.shown().spare()];
        let kinds =
            [("Mirror", stocks.map(|it| it.mirrors)), ("Prism", stocks.map(|it| it.prisms))];
        let slots = areas.into_iter().zip(Tool::stocked()).zip(kinds);
        for ((area, tool), (name, [_, spare, shown])) in
            slots.filter(|(_, (_, [all, ..]))| *all > 0)
        {
            let mut painter = ui.painter().clone();
            painter.multiply_opacity(if shown > 0 { 1.0 } else { 0.35 });
            if spare > 0 {
                self.table.offer(ui, area, name, tool);
            } else {
                self.table.tool.take_if(|chosen| *chosen == tool);
                ui::panel(&painter, area);
            }
            draw_slot(&painter, area, tool, name, shown);
        }
        if stocks[0].total() == 0 {
            draw_empty_stock(ui.painter(), areas[0]);
        }
    }

    fn show_buttons(&self, ui: &Ui, areas: [Rect; 4]) -> Option<Command> {
        let hint_icon = if self.hints.is_searching() { Icon::CLOSE } else { icons::HINT };
        let can_reset = *self.board() != self.puzzle.board || self.play.is_hinted();
        let buttons = [
            (Command::Undo, glyph("Undo", icons::UNDO), self.play.can_undo()),
            (Command::Redo, glyph("Redo", icons::REDO), self.play.can_redo()),
            (Command::Reset, glyph("Reset", Icon::RESTART), can_reset),
            (Command::Hint, glyph("Hint", hint_icon).accent(theme::GOLD), !self.is_solved()),
        ];
        let mut asked = None;
        for ((command, button, enabled), area) in buttons.into_iter().zip(areas) {
            asked = button.enabled(enabled).show(ui, area).then_some(command).or(asked);
        }
        if self.hints.is_searching() {
            ui::draw_spinner(ui, areas[3].center(), 15.0);
        }
        asked
    }

    /// The pieces used, after a star that is gold for as long as this attempt can earn it.
    fn draw_tally(&self, painter: &Painter, mut area: Rect) {
        let (used, badge) =
            (self.table.shown().placed().total(), area.cut_left(20.0).center() - vec2(2.0, 1.0));
        let in_reach = !self.play.is_hinted() && self.puzzle.par().is_none_or(|par| used <= par);
        icons::STAR.draw(painter, badge, 13.0, if in_reach { theme::GOLD } else { theme::LINE });
        if self.play.is_hinted() {
            Icon("line -9 9 9 -9").draw(painter, badge, 14.0, theme::RED);
        }
        let words = match self.puzzle.par() {
            _ if self.board().stock().total() == 0 => return,
            Some(par) if area.width() < 120.0 => format!("{used} / par {par}"),
            Some(par) => format!("{} placed  ·  par {par}", parts::pieces(used)),
            None => format!("{used} placed"),
        };
        Text::caption(&words).draw(painter, area);
    }

    /// The level's advice and a word on what is happening. A phone has room for only one of them.
    fn draw_note(&self, painter: &Painter, at: &Layout) {
        let advice = (printable(self.board().note()), theme::INK);
        let spent = self.play.is_hinted().then_some("Hint taken: no star until you reset.");
        let hint = [self.hint_line(), spent].into_iter().flatten().collect::<Vec<_>>().join(" ");
        let caption = self.table.caption().filter(|_| !self.hints.is_fresh());
        let hint = (!hint.is_empty()).then_some((hint, theme::GOLD));
        let news = caption.map(|caption| (caption, theme::CYAN)).or(hint);
        if at.is_upright() {
            let (words, ink) = news.unwrap_or(advice);
            Text::new(words, 14.0).colour(ink).centred().wrap().draw(painter, at.note);
            return;
        }
        let mut room = at.note;
        for (words, ink) in [advice].into_iter().chain(news).filter(|(words, _)| !words.is_empty())
        {
            let text = Text::new(words, 15.0).colour(ink).align(Align2::LEFT_TOP).wrap();
            room.min.y = text.draw(painter, room).bottom() + GAP;
        }
    }

    fn key_line(&self) -> &'static str {
        let chosen = self.table.cursor.and_then(|at| self.board().get(at));
        match chosen.map(|piece| piece.kind) {
            _ if !self.table.by_keys() => {
                "Drag a piece or its knob   ·   Wheel turns   ·   Right click removes   ·   \
                 Or play with the arrow keys"
            }
            Some(Kind::Prism { .. }) => {
                "Q E  turn   ·   A S  first output   ·   D F  second output   ·   W  swap   ·   \
                 Shift + arrows  move   ·   X  remove"
            }
            _ => {
                "M  mirror   ·   P  prism   ·   Q E  turn   ·   Shift + arrows  move   ·   \
                 X  remove   ·   Z Y  undo, redo   ·   C  pencil   ·   H  hint"
            }
        }
    }

    fn show_verdict(&self, ui: &Ui, card: Rect) -> Option<Command> {
        let (painter, record) = (ui.painter(), self.record());
        let hue = if record.star { theme::GOLD } else { theme::GREEN };
        let fill = theme::PANEL.lerp_to_gamma(hue, 0.07);
        painter.rect(card, theme::ROUND, fill, (1.0, hue.gamma_multiply(0.7)), StrokeKind::Inside);
        let mut inside = card.shrink(9.0);
        let mut row = inside.cut_bottom(ROW - 4.0);
        let swell = 1.0 + 1.4 * self.table.effects.surge().powi(5);
        let badge = inside.cut_left(ROW + 4.0).center() - vec2(4.0, 2.0);
        parts::draw_mark(painter, badge, 30.0 * swell, record);
        Text::new(self.headline(), 20.0).bold().colour(hue).draw(painter, inside.cut_top(26.0));
        Text::new(self.praise(), 13.0).draw(painter, inside.cut_top(20.0));
        let again = glyph("Play again", Icon::RESTART).show(ui, row.cut_left(ROW - 4.0));
        row.cut_left(8.0);
        let onward = Button::new(self.way_on()).icon(Icon::NEXT).primary().accent(hue);
        onward.show(ui, row).then_some(Command::Onward).or(again.then_some(Command::Reset))
    }

    fn headline(&self) -> &'static str {
        if self.record().star && self.puzzle.par().is_some() { "Solved at par" } else { "Solved" }
    }

    fn praise(&self) -> String {
        let used = self.record().pieces;
        let time = self.timer.as_ref().and_then(Timer::result);
        match self.puzzle.par() {
            Some(par) if used > par => format!("It can be done with {}", parts::pieces(par)),
            _ if self.play.is_hinted() => "With a hint, so no star".into(),
            _ if let Some(seconds) = time => format!("In {}", daily::clock(seconds)),
            _ if used == 0 => "By turning alone".into(),
            _ => format!("With {}", parts::pieces(used)),
        }
    }
}

fn draw_slot(painter: &Painter, mut area: Rect, tool: Tool, name: &str, left: u16) {
    let corner =
        area.right_top() + if area.height() > 80.0 { vec2(-20.0, 20.0) } else { vec2(-4.0, 4.0) };
    if area.height() > 80.0 {
        Text::caption(name).centred().draw(painter, area.cut_bottom(34.0));
        area.cut_top(GAP);
    }
    tool.draw(painter, area.center(), (area.size().min_elem() - 6.0).min(64.0));
    let count = left.to_string();
    let badge = Rect::from_center_size(corner, vec2(12.0 + 8.0 * count.len() as f32, 20.0));
    painter.rect_filled(badge, 10.0, theme::PINK);
    let number = Text::new(count, 14.0).bold().colour(theme::VOID).centred();
    number.draw(painter, badge.expand2(Vec2::X * 4.0));
}

fn draw_empty_stock(painter: &Painter, area: Rect) {
    painter.rect_stroke(area, theme::ROUND, (1.0, theme::LINE), StrokeKind::Inside);
    let mut stack = area.centred(vec2(area.width(), 42.0));
    icons::TURN.draw(painter, stack.cut_top(24.0).center(), 18.0, theme::PINK);
    Text::caption("Turn only").centred().draw(painter, stack);
}

/// Whether the key to the colours is of any use on a board.
fn mixes_colours(board: &Board) -> bool {
    let kinds = || board.pieces().map(|(_, piece)| piece.kind);
    let shines =
        |wanted| kinds().any(|it| matches!(it, Kind::Source { colour, .. } if colour == wanted));
    board.stock().prisms > 0
        || kinds().any(|kind| match kind {
            Kind::Target { colour } => !shines(colour),
            other => matches!(other, Kind::Prism { .. } | Kind::Filter { .. }),
        })
}

fn draw_colours(painter: &Painter, area: Rect) {
    if area.height() < ROW {
        for (pair, third) in parts::PAIRS.into_iter().zip(ui::split::<3>(area)) {
            parts::draw_sum(painter, third.shrink2(vec2(0.0, 1.0)), Mix::from(pair));
        }
    } else {
        ui::panel(painter, area);
        parts::draw_colour_key(painter, area.shrink2(vec2(20.0, 8.0)));
    }
}
