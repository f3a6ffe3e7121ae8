//! The choice of a level, among the built-in ones and the player's own sets.

use carom_breakout::{Level, LevelId, LevelSet};
use eframe::egui::{Rect, Sense, Ui, vec2};

use super::parts;
use crate::{
    breakout::{
        art::Field,
        card::{self, Card},
        hud::title_of,
        saves,
    },
    platform,
    shell::Shell,
    text::printable,
    ui::{
        self, Cut, Icon, Page, Text,
        theme::{self, GAP, ROW},
    },
};

/// The name of the card that leads here.
pub const CHANGE: &str = "Change level";

/// A level that can be chosen. A server may know of one that is not on this machine.
#[derive(Clone)]
pub struct Listed {
    pub id: LevelId,
    pub title: String,
    pub level: Option<Level>,
}

impl From<&Level> for Listed {
    fn from(level: &Level) -> Self {
        Self { id: level.id(), title: title_of(level), level: Some(level.clone()) }
    }
}

struct Shelf {
    name: String,
    levels: Vec<Listed>,
}

impl From<&LevelSet> for Shelf {
    fn from(set: &LevelSet) -> Self {
        let playable = set.levels.iter().filter(|level| level.breakable() > 0);
        Self { name: printable(&set.name), levels: playable.map(Into::into).collect() }
    }
}

pub enum Pick {
    Level(Listed),
    Cancelled,
}

pub struct Levels {
    shelves: Vec<Shelf>,
    shown: usize,
}

impl Levels {
    pub fn new(shell: &mut Shell) -> Self {
        let kept = saves::sets(&shell.store)
            .into_iter()
            .filter_map(|name| saves::set(&mut shell.store, &name));
        let shelves =
            std::iter::once(LevelSet::built_in().into()).chain(kept.map(|set| (&set).into()));
        Self { shelves: shelves.collect(), shown: 0 }
    }

    /// Finds a set that was opened meanwhile, and turns to it.
    pub fn refresh(&mut self, shell: &mut Shell) {
        let fresh = Self::new(shell).shelves.into_iter();
        for shelf in fresh {
            if self.shelves.iter().all(|known| known.name != shelf.name) {
                self.shown = self.shelves.len();
                self.shelves.push(shelf);
            }
        }
    }

    /// Adds the levels that no set here has.
    pub fn add_others(&mut self, name: &str, others: impl Iterator<Item = Listed>) {
        let mut levels: Vec<Listed> = Vec::new();
        for other in others {
            let mut known = self.shelves.iter().flat_map(|shelf| &shelf.levels).chain(&levels);
            if known.all(|known| known.id != other.id) {
                levels.push(other);
            }
        }
        if !levels.is_empty() {
            self.shelves.push(Shelf { name: name.into(), levels });
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, current: LevelId) -> Option<Pick> {
        let narrow = ui::is_narrow(ui.max_rect());
        let mut page = Page::show(ui, "Choose a level", 1240.0, if narrow { ROW } else { 150.0 });
        if parts::button("Open a set", Icon::FOLDER, !narrow).show(ui, page.actions) {
            platform::pick_file(shell);
        }
        if self.shelves.len() > 1 {
            let names: Vec<_> = self.shelves.iter().map(|shelf| shelf.name.as_str()).collect();
            let row = page.body.cut_row(ROW);
            ui::stepper(
                ui,
                row.with_max_x(row.right().min(row.left() + 380.0)),
                "Set",
                &names,
                &mut self.shown,
            );
        }
        let (levels, mut pick) =
            (&self.shelves[self.shown].levels, page.back.then_some(Pick::Cancelled));
        card::grid(ui, page.body, levels.len(), |ui, index, area| {
            let (listed, name) = (&levels[index], &format!("Level {}", index + 1));
            let (level, done) = (listed.level.as_ref(), listed.id == current);
            let detail = match level.map(Level::breakable) {
                _ if done => "Chosen".into(),
                Some(1) => "1 brick".into(),
                Some(bricks) => format!("{bricks} bricks"),
                None => "On the server".into(),
            };
            let title = format!("{}  {}", index + 1, listed.title);
            if (Card { name, level, title, detail, done }).show(ui, area, index == 0) {
                pick = Some(Pick::Level(listed.clone()));
            }
        });
        pick
    }
}

/// Shows the chosen level, with `detail` if it is fixed. Says whether a change was asked for.
pub fn show_chosen(
    ui: &Ui,
    area: Rect,
    title: &str,
    level: Option<&Level>,
    detail: Option<&str>,
) -> bool {
    let (painter, mut words) = (ui.painter(), area.shrink(GAP));
    let touch = detail.is_none().then(|| ui::touch(ui, area, CHANGE, Sense::click()));
    match &touch {
        Some(touch) => touch.draw_card(painter, theme::GOLD),
        None => ui::panel(painter, area),
    }
    let is_tall = area.height() > 150.0;
    let picture = if is_tall { words.cut_row(words.height() - 58.0) } else { words.cut_left(76.0) };
    match level {
        Some(level) => Field::fit(picture).draw_level(painter, level),
        None => Icon::BRICKS.draw(painter, picture.center(), 40.0, theme::LINE),
    }
    let mut words = words.centred(vec2(words.width() - GAP, 46.0));
    if touch.is_some() {
        Icon::NEXT.draw(painter, words.cut_right(14.0).center(), 14.0, theme::GOLD);
    }
    Text::new(title, 19.0).bold().draw(painter, words.cut_top(26.0));
    Text::new(detail.unwrap_or(CHANGE), 13.0).muted().draw(painter, words);
    touch.is_some_and(|touch| touch.clicked())
}
