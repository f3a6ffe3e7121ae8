//! The sets that the player has designed.

use carom_breakout::LevelSet;
use eframe::egui::{Rect, Ui, vec2};

use super::{count, inspector::COPY, levels::blank, name_of};
use crate::{
    breakout::{
        card::{self, Card},
        saves::DRAFTS,
    },
    shell::{Doomed, Listing, Shelf, Shell, Store, WorkshopRoute},
    ui::{
        self, Button, Cut, Icon, Page, Text, icons,
        theme::{self, ROW},
    },
};

const WELCOME: &str = "Sets that you design are kept here, change by change. To work on a file, a \
                       shared code or an LBreakout set, open it and press Editor.";

/// The player's own sets, with `original` on offer to copy.
pub fn new(shell: &mut Shell, original: LevelSet) -> Shelf<impl Listing + use<>> {
    Shelf::new(shell, Sets { original, drafts: Vec::new() })
}

/// A set of one level opens at that level.
fn editor(save: Option<String>, set: LevelSet) -> WorkshopRoute {
    WorkshopRoute::Editor { save, level: (set.levels.len() == 1).then_some(0), set }
}

struct Sets {
    original: LevelSet,
    /// Each with the name of its save.
    drafts: Vec<(String, LevelSet)>,
}

impl Sets {
    fn show_starts(&self, ui: &Ui, shell: &mut Shell, row: Rect) {
        let [new, copy] = ui::split(row.with_max_x(row.right().min(row.left() + 560.0)));
        if Button::new("New set").icon(icons::PLUS).primary().show(ui, new) {
            let set = LevelSet::new("", vec![blank(shell)]);
            shell.push(editor(None, set));
        }
        let name = name_of(&self.original.name);
        if Button::new("Edit a copy").showing(&format!("Copy “{name}”")).icon(COPY).show(ui, copy)
        {
            let set = LevelSet::new(&format!("{name} copy"), self.original.levels.clone());
            shell.push(editor(None, set));
        }
    }

    fn show_draft(&self, ui: &Ui, shell: &mut Shell, index: usize, area: Rect) -> Option<Doomed> {
        let (save, set) = &self.drafts[index];
        let card = Card {
            name: &format!("Set {}", index + 1),
            level: set.levels.first(),
            title: name_of(&set.name),
            detail: count(set.levels.len(), "level"),
            done: false,
        };
        if card.show(ui, area, false) {
            shell.push(editor(Some(save.clone()), set.clone()));
        }
        let corner = card::corner(area);
        let label = format!("Delete set {}", index + 1);
        Button::glyph(&label, Icon::CLOSE).accent(theme::RED).show(ui, corner).then(|| {
            let levels = count(set.levels.len(), "level");
            Doomed {
                save: save.clone(),
                what: format!("“{}” and its {levels}", name_of(&set.name)),
            }
        })
    }
}

impl Listing for Sets {
    fn load(&mut self, store: &mut Store) {
        self.drafts = DRAFTS.all(store);
    }

    fn show(&self, ui: &mut Ui, shell: &mut Shell) -> Option<Doomed> {
        let mut page = Page::show(ui, "Your level sets", 1240.0, 0.0);
        self.show_starts(ui, shell, page.body.cut_row(ROW));
        if self.drafts.is_empty() {
            let room = page.body.centred(vec2(480.0, 240.0));
            Text::new(WELCOME, 16.0).muted().centred().wrap().draw(ui.painter(), room);
        }
        let mut doomed = None;
        card::grid(ui, page.body, self.drafts.len(), |ui, index, area| {
            doomed = self.show_draft(ui, shell, index, area).or(doomed.take());
        });
        if page.back {
            shell.pop();
        }
        doomed
    }
}
