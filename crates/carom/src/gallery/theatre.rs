//! One scene on the stage, with its controls and figures.

use carom_physics::{Role, Scalar, Solid, World};
use eframe::egui::{Align2, CursorIcon, Key, Painter, Rect, Sense, Ui, vec2};

use super::{EXHIBITS, exhibit, lens::Lens, playback::Playback, stage::Stage};
use crate::{
    shell::{GalleryRoute, Route, Screen, Shell},
    ui::{
        Button, Camera, Cut, Icon, Page, Text, by_touch, is_narrow, panel, split,
        theme::{self, GAP, ROW},
        touch,
    },
};

/// Each speed's name, and how many times slower than full speed it is.
const SPEEDS: [(&str, f64); 4] = [("Full", 1.0), ("1/4", 4.0), ("1/16", 16.0), ("1/64", 64.0)];
const SPEED_KEYS: [Key; 4] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];
const KEYS: &str = "Space pauses, Right steps a tick, Down goes to the next hit, R restarts, \
                    1 to 4 set the speed. Scroll to zoom, drag to pan.";

pub struct Theatre {
    playback: Playback,
    /// Its place in the gallery, unless it is a user's file.
    exhibit: Option<usize>,
    camera: Camera,
    paused: bool,
    speed: usize,
}

impl Theatre {
    pub fn new(playback: Playback, exhibit: Option<usize>) -> Self {
        Self { playback, exhibit, camera: Camera::default(), paused: false, speed: 0 }
    }

    fn neighbours(&mut self, ui: &Ui, area: Rect) {
        let Some(index) = self.exhibit else { return };
        let [back, on] = split(area);
        let earlier = control(ui, back, Button::glyph("Previous scene", Icon::BACK), Key::PageUp);
        let later = control(ui, on, Button::glyph("Next scene", Icon::NEXT), Key::PageDown);
        if earlier != later {
            let next = (index + if later { 1 } else { EXHIBITS.len() - 1 }) % EXHIBITS.len();
            *self = Self::new(exhibit(next), Some(next));
        }
    }

    fn transport(&mut self, ui: &Ui, row: Rect) {
        let [restart, pause, tick, hit] = split(row);
        if control(ui, restart, Button::glyph("Restart", Icon::RESTART), Key::R) {
            self.playback.restart();
            self.camera = Camera::default();
        }
        let (name, icon) = if self.paused { ("Play", Icon::PLAY) } else { ("Pause", Icon::PAUSE) };
        self.paused ^=
            control(ui, pause, Button::glyph(name, icon).selected(self.paused), Key::Space);
        if control(ui, tick, Button::glyph("Step a tick", Icon::SKIP), Key::ArrowRight) {
            self.paused = true;
            self.playback.next_tick();
        }
        if control(ui, hit, Button::glyph("Next hit", Icon::BOUNCE), Key::ArrowDown) {
            self.paused = true;
            self.playback.next_hit();
        }
    }

    fn speeds(&mut self, ui: &Ui, row: Rect) {
        for (speed, cell) in split::<4>(row).into_iter().enumerate() {
            let button = Button::new(SPEEDS[speed].0).selected(self.speed == speed);
            if control(ui, cell, button, SPEED_KEYS[speed]) {
                (self.speed, self.paused) = (speed, false);
            }
        }
    }

    fn stage(&mut self, ui: &Ui, area: Rect) {
        let response = touch(ui, area, "Stage", Sense::DRAG).response;
        self.camera.aim(area, area.size(), 0.1..=1000.0, f32::INFINITY);
        self.camera.pinch(ui);
        if ui.input(|input| input.multi_touch().is_none()) {
            self.camera.pan(response.drag_delta());
        }
        if let Some(pointer) = response.on_hover_cursor(CursorIcon::Grab).hover_pos() {
            let wheel = ui.input(|input| input.smooth_scroll_delta.y);
            self.camera.zoom_at(pointer, (wheel / 300.0).exp());
        }
        panel(ui.painter(), area);
        let lens = Lens::new(area.shrink(1.0), self.playback.view, self.camera);
        Stage::draw(ui.painter(), lens, &self.playback, Stage::everything);
        if let Some(progress) = self.playback.progress() {
            let mut rail = area.shrink2(vec2(theme::ROUND, 0.0)).cut_bottom(2.0);
            let played = rail.cut_left(rail.width() * progress.min(1.0) as f32);
            ui.painter().rect_filled(played, 1.0, theme::GREEN);
        }
    }

    fn readings(&self) -> [(&'static str, String); 4] {
        let Playback { run, start, clock, hits, .. } = &self.playback;
        let speeds = || run.world().balls().map(|(_, ball)| ball.velocity.length().to_f64());
        let measure = match energy(run.world()).zip(energy(start.world())) {
            Some((now, then)) if then != 0.0 => {
                ("Energy kept", format!("{:.4}%", 100.0 * now / then))
            }
            _ => ("Top speed", format!("{:.4}", speeds().fold(0.0, f64::max))),
        };
        [
            ("Tick", format!("{clock:.3}")),
            ("Hits", hits.to_string()),
            measure,
            ("Hash", format!("{:016x}", run.world().state_hash())),
        ]
    }

    /// Words and figures beside the stage. Gives the room that is left for the stage.
    fn sidebar(&mut self, ui: &Ui, mut body: Rect) -> Rect {
        let (mut side, painter) = (body.cut_right(300.0), ui.painter());
        body.cut_right(GAP * 1.5);
        self.speeds(ui, side.cut_bottom(ROW));
        side.cut_bottom(GAP);
        self.transport(ui, side.cut_bottom(ROW));
        side.cut_bottom(GAP);
        let mut figures = side.cut_bottom(116.0);
        panel(painter, figures);
        figures = figures.shrink2(vec2(GAP + 2.0, 8.0));
        for (name, value) in self.readings() {
            let row = figures.cut_top(25.0);
            Text::caption(name).draw(painter, row);
            Text::new(value, 15.0).bold().right().draw(painter, row);
        }
        side.cut_bottom(GAP);
        let roomy = side.height() > 300.0;
        if roomy && !by_touch(ui.ctx()) {
            Text::new(KEYS, 13.0)
                .muted()
                .wrap()
                .align(Align2::LEFT_BOTTOM)
                .draw(painter, side.cut_bottom(72.0));
        }
        let words = self.about(painter, side, if roomy { 17.0 } else { 14.0 });
        if self.paused || self.speed > 0 {
            self.log(painter, side.with_min_y(words.bottom() + 2.0 * GAP));
        }
        body
    }

    /// The same, below the stage.
    fn footer(&mut self, ui: &Ui, mut body: Rect) -> Rect {
        self.speeds(ui, body.cut_bottom(ROW - 4.0));
        body.cut_bottom(8.0);
        self.transport(ui, body.cut_bottom(ROW - 4.0));
        body.cut_bottom(8.0);
        for ((name, value), mut cell) in
            self.readings().into_iter().zip(split::<3>(body.cut_bottom(40.0)))
        {
            Text::caption(name).centred().draw(ui.painter(), cell.cut_top(16.0));
            Text::new(value, 15.0).bold().centred().draw(ui.painter(), cell);
        }
        if !self.playback.scene.about.is_empty() {
            self.about(ui.painter(), body.cut_bottom(86.0), 13.0);
        }
        body.cut_bottom(8.0);
        body
    }

    fn about(&self, painter: &Painter, area: Rect, size: f32) -> Rect {
        Text::new(&self.playback.scene.about, size)
            .wrap()
            .align(Align2::LEFT_TOP)
            .draw(painter, area)
    }

    /// The latest happenings, newest first, as many as fit.
    fn log(&self, painter: &Painter, mut area: Rect) {
        let rows = (area.height() / 21.0) as usize;
        for (age, note) in self.playback.marks.iter().rev().take(rows).enumerate() {
            let ink = if age == 0 {
                theme::GREEN
            } else {
                theme::MUTED.gamma_multiply(1.0 - age as f32 / rows as f32)
            };
            let mut row = area.cut_top(21.0);
            Text::new(format!("{:.4}", note.time), 13.0)
                .colour(ink)
                .draw(painter, row.cut_left(84.0));
            Text::new(note.in_words(&self.playback.run), 13.0).colour(ink).draw(painter, row);
        }
    }
}

impl Screen for Theatre {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let actions = if self.exhibit.is_some() { 2.0 * ROW + GAP } else { 0.0 };
        let page = Page::show(ui, &self.playback.scene.title, 1600.0, actions);
        if page.back {
            shell.pop();
        }
        self.neighbours(ui, page.actions);
        if !self.paused {
            self.playback.play(f64::from(shell.dt) / SPEEDS[self.speed].1);
        }
        let narrow = is_narrow(ui.max_rect());
        let stage = if narrow { self.footer(ui, page.body) } else { self.sidebar(ui, page.body) };
        self.stage(ui, stage);
        if !self.paused {
            ui.ctx().request_repaint();
        }
    }

    fn bookmark(&self, opened_by: &Route) -> Option<Route> {
        Some(self.exhibit.map_or_else(|| opened_by.clone(), |it| GalleryRoute::Exhibit(it).into()))
    }
}

/// Shows a button, and says whether it or its key was pressed.
fn control(ui: &Ui, area: Rect, button: Button, key: Key) -> bool {
    let used = button.accent(theme::GREEN).unfocusable().show(ui, area)
        || ui.input(|input| input.key_pressed(key));
    if used {
        ui.ctx().request_repaint();
    }
    used
}

/// The balls' energy, if nothing in the world should add to it or take from it.
fn energy(world: &World) -> Option<f64> {
    let lossless = |bounce, friction| (bounce, friction) == (Scalar::ONE, Scalar::ZERO);
    let mut solids = world.solids().filter(|(_, solid)| solid.role != Role::Sensor);
    let is_passive = |solid: Solid| {
        let is_still =
            solid.velocity.is_none() && solid.kick == Scalar::ZERO && solid.role != Role::Field;
        is_still && lossless(solid.bounce, solid.friction)
    };
    if world.settings().cloth.is_some() || !solids.all(|(_, solid)| is_passive(solid)) {
        return None;
    }
    let gravity = world.settings().gravity;
    let energies = world.balls().map(|(_, ball)| {
        let each = ball.velocity.dot(ball.velocity).to_f64() / 2.0 - gravity.dot(ball.at).to_f64();
        let keeps = lossless(ball.bounce, ball.friction)
            && ball.drag == Scalar::ZERO
            && ball.growth.is_none();
        keeps.then(|| each * ball.mass.to_f64())
    });
    energies.sum()
}
