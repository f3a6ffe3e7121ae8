//! The screen around a game.

use eframe::egui::{Align2, Key, Rect, Sense, Ui, vec2};

use super::{Game, Hands};
use crate::{
    gallery::{playback::Playback, stage::Stage},
    shell::{Screen, Shell},
    ui::{
        Button, Cut, Icon, Page, Text, by_touch, is_upright, panel, split,
        theme::{self, GAP, ROW},
        touch,
    },
};

/// More at once would only be a louder noise.
const TONES_A_FRAME: usize = 4;

pub struct Parlour {
    index: usize,
    playback: Playback,
    game: Box<dyn Game>,
    hands: Hands,
}

impl Parlour {
    pub fn new(index: usize) -> Option<Self> {
        let (playback, game) = super::open(index)?;
        Some(Self { index, playback, game, hands: Hands::default() })
    }

    fn restart(&mut self) {
        (self.playback, self.game) = super::open(self.index).expect("it opened before");
    }

    fn help(&self, ui: &Ui) -> Text {
        Text::new(self.game.help()[usize::from(by_touch(ui.ctx()))], 13.0).muted().wrap()
    }

    /// Draws the words beside the stage, and gives the room for the stage and for the controls.
    fn sidebar(&self, ui: &Ui, mut body: Rect) -> [Rect; 2] {
        let (mut side, painter) = (body.cut_right(300.0), ui.painter());
        body.cut_right(GAP * 1.5);
        let mut figures = side.cut_top(112.0);
        panel(painter, figures);
        figures = figures.shrink2(vec2(GAP + 2.0, 8.0));
        for (name, value) in self.game.readings(self.playback.run.world()) {
            let row = figures.cut_top(32.0);
            Text::caption(name).draw(painter, row);
            Text::new(value, 20.0).bold().right().draw(painter, row);
        }
        side.cut_top(GAP);
        let controls = side.cut_bottom(self.game.controls_height());
        side.cut_bottom(GAP);
        let help = self.help(ui).align(Align2::LEFT_BOTTOM).draw(painter, side);
        let room = side.with_max_y(help.top() - GAP);
        if room.height() > 150.0 {
            Text::new(&self.playback.scene.about, 17.0)
                .wrap()
                .align(Align2::LEFT_TOP)
                .draw(painter, room);
        }
        [body, controls]
    }

    /// The same, above and below the stage.
    fn bands(&self, ui: &Ui, mut body: Rect) -> [Rect; 2] {
        let readings = self.game.readings(self.playback.run.world());
        for ((name, value), mut cell) in readings.into_iter().zip(split::<3>(body.cut_top(42.0))) {
            Text::caption(name).centred().draw(ui.painter(), cell.cut_top(14.0));
            Text::new(value, 18.0).bold().centred().draw(ui.painter(), cell);
        }
        let controls = body.cut_bottom(self.game.controls_height());
        self.help(ui).centred().draw(ui.painter(), body.cut_bottom(44.0));
        [body, controls]
    }

    /// Says how the game ended, and whether the player wants another.
    fn show_ending(ui: &Ui, stage: Rect, words: &str) -> bool {
        let card = stage.centred(vec2(300.0, 60.0 + ROW + GAP));
        panel(ui.painter(), card);
        let mut room = card.shrink(GAP);
        let again = Button::new("Play again").primary().show(ui, room.cut_bottom(ROW));
        Text::new(words, 20.0).bold().centred().draw(ui.painter(), room);
        again
    }
}

impl Screen for Parlour {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = Page::show(ui, &self.playback.scene.title, 1600.0, ROW);
        if page.back {
            shell.pop();
        }
        let restart = Button::glyph("Restart", Icon::RESTART).accent(theme::GREEN).unfocusable();
        if restart.show(ui, page.actions) || ui.input(|input| input.key_pressed(Key::R)) {
            self.restart();
        }
        let [area, controls] = if is_upright(page.body) {
            self.bands(ui, page.body)
        } else {
            self.sidebar(ui, page.body)
        };
        let lens = self.game.lens(area.shrink(1.0), self.playback.view);
        touch(ui, area, "Stage", Sense::DRAG);
        ui.input(|input| self.hands.read(input, &lens, shell.dt));
        self.game.steer(ui, controls, &self.hands, self.playback.run.world());
        let mut tones = Vec::new();
        self.playback
            .direct(shell.dt.into(), &mut |world, notes| self.game.tick(world, notes, &mut tones));
        if !tones.is_empty() {
            shell.play_tones(&tones[..tones.len().min(TONES_A_FRAME)]);
        }
        panel(ui.painter(), area);
        Stage::draw(ui.painter(), lens, &self.playback, |stage| self.game.draw(stage));
        if self.game.ending().is_some_and(|words| Self::show_ending(ui, area, &words)) {
            self.restart();
        }
        ui.ctx().request_repaint();
    }
}
