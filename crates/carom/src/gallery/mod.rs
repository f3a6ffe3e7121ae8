//! The physics gallery: small games, and the hard scenes played live.

mod framing;
mod games;
mod lens;
mod playback;
mod stage;
#[cfg(test)]
mod tests;
mod theatre;
mod track;

use carom_corpus::scenes::GALLERY as EXHIBITS;
use carom_scene::Scene;
use eframe::egui::{Align2, Rect, Sense, Ui};

use crate::{
    shell::{Built, GalleryRoute, Screen, Shell},
    ui::{
        Button, Camera, Cut, Icon, Page, Text, grid, is_narrow,
        theme::{self, GAP, ROW},
        touch,
    },
};
use games::{Game, Parlour};
use lens::Lens;
use playback::Playback;
use stage::Stage;
use theatre::Theatre;

/// The room below a card's picture.
const CAPTION: f32 = 76.0;

pub fn screen(route: GalleryRoute) -> Built {
    Ok(match route {
        GalleryRoute::Exhibits => Box::new(Gallery::new()),
        GalleryRoute::Exhibit(index) if index < EXHIBITS.len() => {
            Box::new(Theatre::new(exhibit(index), Some(index)))
        }
        GalleryRoute::Game(index) => {
            Box::new(Parlour::new(index).ok_or("the gallery has no such game")?)
        }
        GalleryRoute::Exhibit(_) => return Err("the gallery has no such scene".into()),
        GalleryRoute::Scene { name, text } => Box::new(Theatre::new(opened(&name, &text)?, None)),
    })
}

/// A user's scene file.
fn opened(name: &str, text: &str) -> Result<Playback, String> {
    let mut playback = Scene::parse(text).and_then(Playback::new).map_err(|e| e.to_string())?;
    if playback.scene.title.is_empty() {
        playback.scene.title = name.into();
    }
    framing::frame(&mut playback);
    Ok(playback)
}

fn exhibit(index: usize) -> Playback {
    Scene::parse(EXHIBITS[index].1).and_then(Playback::new).expect("the tests play every exhibit")
}

struct Gallery {
    cards: Vec<Card>,
}

struct Card {
    playback: Playback,
    /// It only draws here. The scene plays by itself.
    game: Option<Box<dyn Game>>,
    route: GalleryRoute,
}

impl Gallery {
    fn new() -> Self {
        let games = (0..).map_while(|index| {
            let (playback, game) = games::open(index)?;
            Some(Card { playback, game: Some(game), route: GalleryRoute::Game(index) })
        });
        let exhibits = (0..EXHIBITS.len()).map(|index| Card {
            playback: exhibit(index),
            game: None,
            route: GalleryRoute::Exhibit(index),
        });
        Self { cards: games.chain(exhibits).collect() }
    }
}

impl Screen for Gallery {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let narrow = is_narrow(ui.max_rect());
        let page = Page::show(ui, "Physics gallery", 1280.0, if narrow { ROW } else { 180.0 });
        if page.back {
            shell.pop();
        }
        let name = "Open a scene";
        let open = if narrow { Button::glyph(name, Icon::FOLDER) } else { Button::new(name) };
        if open.icon(Icon::FOLDER).accent(theme::GREEN).show(ui, page.actions) {
            shell.pick_file();
        }
        let height = |width: f32| (width * 0.6).round() + CAPTION;
        grid(ui, page.body, self.cards.len(), 270.0, height, |ui, index, cell| {
            if card(ui, cell, &mut self.cards[index], index == 0, shell) {
                shell.push(self.cards[index].route.clone());
            }
        });
    }
}

/// Draws a still of a scene, which plays while it is pointed at, and says whether it was chosen.
fn card(ui: &Ui, mut cell: Rect, card: &mut Card, first: bool, shell: &Shell) -> bool {
    let Card { playback, game, .. } = card;
    let touch = touch(ui, cell, &playback.scene.title, Sense::click());
    if first {
        touch.focus_first();
    }
    if !ui.is_rect_visible(cell) {
        return touch.clicked();
    }
    if playback.seek_poster() {
        ui.ctx().request_repaint();
    } else if touch.heat > 0.0 && !shell.settings.reduced_motion {
        playback.play(shell.dt.into());
        ui.ctx().request_repaint();
    }
    let painter = ui.painter();
    touch.draw_card(painter, theme::GREEN);
    let mut caption = cell.cut_bottom(CAPTION).shrink2([GAP + 2.0, 2.0].into());
    let lens = Lens::new(cell.shrink(6.0), playback.view, Camera::default());
    Stage::draw(painter, lens, playback, |stage| match game {
        Some(game) => game.draw(stage),
        None => stage.everything(),
    });
    if game.is_some() {
        Text::caption("Play")
            .colour(theme::GREEN)
            .right()
            .draw(painter, caption.with_max_y(caption.top() + 26.0));
    }
    Text::new(&playback.scene.title, 17.0).bold().draw(painter, caption.cut_top(26.0));
    let first_sentence = playback.scene.about.split_inclusive(". ").next().unwrap_or_default();
    let about = Text::new(first_sentence.trim(), 13.0).muted().wrap();
    about.align(Align2::LEFT_TOP).draw(painter, caption);
    touch.clicked()
}
