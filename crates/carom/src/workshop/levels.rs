//! The screen for a whole set.

use std::rc::Rc;

use carom_breakout::Level;
use eframe::egui::{Rect, StrokeKind, Ui};

use super::{
    count,
    draft::Draft,
    export::Misfits,
    inspector::{BIN, COPY},
    name_field, name_of, show_history, tiles,
};
use crate::{
    breakout::{
        card::{self, Card},
        hud::title_of,
    },
    shell::{BreakoutRoute, Shell},
    ui::{
        self, Button, Cut, Icon, Page, icons,
        theme::{self, GAP, ROW},
    },
};

const EARLIER: Icon = Icon("line 8 0 -8 0; line -2 -6 -8 0 -2 6");
const LATER: Icon = Icon("line -8 0 8 0; line 2 -6 8 0 2 6");

#[derive(Default)]
pub struct Levels {
    /// What stopped an export, while the player reads it.
    misfits: Option<Misfits>,
    /// The level that was last brought into view.
    revealed: Option<usize>,
}

impl Levels {
    /// Says whether the player asked to edit the chosen level.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, draft: &mut Draft) -> bool {
        let is_covered = self.misfits.is_some();
        let opens = self.show_page(&mut ui::beneath(ui, is_covered), shell, draft);
        self.misfits.take_if(|misfits| is_covered && misfits.show(ui, shell));
        opens
    }

    fn show_page(&mut self, ui: &mut Ui, shell: &mut Shell, draft: &mut Draft) -> bool {
        let title = name_of(&draft.contents().name);
        let Page { back, mut body, actions } =
            Page::show(ui, &title, 1240.0, 3.0 * ROW + 2.0 * GAP);
        let [undo, redo, play] = ui::split(actions);
        show_history(ui, shell, draft, [undo, redo]);
        if Button::glyph("Play the set", Icon::PLAY).selected(true).show(ui, play) {
            shell.push(BreakoutRoute::Levels(draft.contents().to_set()));
        }
        let [name, files] = match ui::is_narrow(body) {
            true => [body.cut_row(ROW), body.cut_row(ROW)],
            false => ui::split(body.cut_row(ROW)),
        };
        if let Some(text) = name_field(ui, name, "Name of the set", &draft.contents().name) {
            draft.change(shell, Some("Name"), draft.index, |it| it.name = text.trim().into());
        }
        self.show_files(ui, shell, draft, files);
        let bar = body.cut_bottom(ROW).centred([620.0, ROW].into());
        body.cut_bottom(GAP + 4.0);
        let opens = self.show_cards(ui, draft, body) | show_bar(ui, shell, draft, bar);
        if back {
            shell.pop();
        }
        if opens {
            self.revealed = None;
        }
        opens
    }

    fn show_files(&mut self, ui: &Ui, shell: &mut Shell, draft: &Draft, area: Rect) {
        let [save, export] = ui::split(area);
        if Button::new("Save file").icon(Icon::EXPORT).show(ui, save) {
            let set = draft.contents().to_set();
            shell.export(&name_of(&set.name), "levels", set.to_text().as_bytes());
        }
        if Button::new("For LBreakout").icon(Icon::EXPORT).show(ui, export) {
            self.misfits = Misfits::export(shell, draft.contents().to_set());
        }
    }

    /// A press chooses a level, and a second one opens it.
    fn show_cards(&mut self, ui: &mut Ui, draft: &mut Draft, area: Rect) -> bool {
        let (levels, mut pressed) = (&draft.contents().levels, None);
        card::grid(ui, area, levels.len(), |ui, index, cell| {
            let (level, name) = (&*levels[index], &format!("Level {}", index + 1));
            let title = format!("{}  {}", index + 1, title_of(level));
            let detail = count(level.breakable() as usize, "brick");
            let card = Card { name, level: Some(level), title, detail, done: false };
            if card.show(ui, cell, index == draft.index) {
                pressed = Some(index);
            }
            if index == draft.index {
                let ring = (2.5, theme::CYAN);
                ui.painter().rect_stroke(cell, theme::ROUND, ring, StrokeKind::Inside);
            }
            if self.revealed.replace(draft.index) != Some(draft.index) {
                ui.scroll_to_rect(place_of(draft.index, index, cell, area), None);
            }
        });
        pressed.is_some_and(|index| std::mem::replace(&mut draft.index, index) == index)
    }
}

/// Where the card at `index` lies, given another's place. Far cards are not laid out.
fn place_of(index: usize, known: usize, cell: Rect, area: Rect) -> Rect {
    let columns = ((area.width() + GAP) / (cell.width() + GAP)).round() as usize;
    let rows = (index / columns) as f32 - (known / columns) as f32;
    cell.translate([0.0, rows * (cell.height() + GAP)].into())
}

/// The buttons that act on the chosen level. Says whether to edit it.
fn show_bar(ui: &Ui, shell: &mut Shell, draft: &mut Draft, mut area: Rect) -> bool {
    let edit = area.cut_right(area.width() * 0.26);
    area.cut_right(5.0);
    let ([[add, copy, earlier, later, delete]], index) = (tiles(area), draft.index);
    let last = draft.contents().levels.len() - 1;
    let adds = Button::glyph("Add a level", icons::PLUS).captioned("Add").show(ui, add);
    if adds | Button::glyph("Duplicate level", COPY).captioned("Copy").show(ui, copy) {
        let level = Rc::new(if adds { blank(shell) } else { draft.level().clone() });
        draft.change(shell, None, index + 1, |it| it.levels.insert(index + 1, level));
    }
    if Button::glyph("Move earlier", EARLIER)
        .captioned("Earlier")
        .enabled(index > 0)
        .show(ui, earlier)
    {
        draft.change(shell, None, index - 1, |it| it.levels.swap(index, index - 1));
    }
    if Button::glyph("Move later", LATER).captioned("Later").enabled(index < last).show(ui, later) {
        draft.change(shell, None, index + 1, |it| it.levels.swap(index, index + 1));
    }
    if Button::glyph("Delete level", BIN)
        .captioned("Delete")
        .accent(theme::RED)
        .enabled(last > 0)
        .show(ui, delete)
    {
        draft.change(shell, None, index.min(last - 1), |it| _ = it.levels.remove(index));
    }
    Button::new("Edit").icon(icons::PENCIL).selected(true).show(ui, edit)
}

/// An empty level by the player.
pub fn blank(shell: &Shell) -> Level {
    let mut level = Level::default();
    level.set_author(&shell.settings.player());
    level
}
