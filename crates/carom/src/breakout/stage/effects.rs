//! The sparks, flashes and words that answer a game's events.

use std::collections::BTreeMap;

use carom_breakout::{Bonus, Brick, Event, Game, Outcome, TICKS_PER_SECOND, World};
use eframe::egui::{Color32, Painter, Pos2, Rect, Vec2, lerp, vec2};

use crate::{
    breakout::art::{FIELD, Field, Palette, bonus_hue, place},
    ui::{Particles, Text, ease, theme},
};

const LABEL_SECONDS: f32 = 1.3;

/// Each strength runs from 0 to 1.
#[derive(Default)]
pub struct Effects {
    particles: Particles,
    labels: Vec<Label>,
    flashes: BTreeMap<u32, f32>,
    tremor: f32,
    reduced: bool,
    pub paddle_flash: f32,
    pub paddle_width: Option<f32>,
    /// Rises when a life is lost.
    pub alarm: f32,
    pub darkness: f32,
    /// The time by which scenery moves: the game's own, so that it stops in a pause.
    pub seconds: f32,
}

/// The name of a caught item, rising from the paddle.
struct Label {
    bonus: Bonus,
    at: Pos2,
    age: f32,
}

impl Effects {
    pub fn react(&mut self, event: &Event, game: &Game) {
        let palette = Palette::of(World::of(game.level()));
        match *event {
            Event::PaddleHit { at, .. } | Event::Launched { at, .. } => {
                self.paddle_flash = 1.0;
                self.particles.burst(place(at), 4, 16.0, theme::CYAN);
            }
            Event::WallHit { at, .. } => self.particles.burst(place(at), 3, 14.0, palette.wall),
            Event::BrickHit { id, brick, at, .. } => {
                self.flashes.insert(id, 0.9);
                self.particles.burst(place(at), 4, 16.0, palette.hue(brick));
                match brick {
                    Brick::Kicker => self.blast(place(at), 8, 30.0, theme::GOLD),
                    Brick::Core => {
                        self.tremor = self.tremor.max(0.55);
                        self.blast(place(at), 14, 50.0, theme::RED);
                    }
                    _ => {}
                }
            }
            Event::BrickGrew { id, .. } | Event::BrickHealed { id, .. } => {
                self.flashes.insert(id, 0.6);
            }
            Event::BrickBroken { brick, at, .. } => {
                self.blast(place(at), 14, 34.0, palette.hue(brick.piece.brick));
                if brick.piece.brick == Brick::Core {
                    self.tremor = 1.0;
                    [120.0, 240.0, 400.0]
                        .into_iter()
                        .for_each(|reach| self.particles.ripple(place(at), reach, theme::GOLD));
                }
            }
            Event::Explosion { at, .. } => {
                self.tremor = self.tremor.max(0.7);
                self.blast(place(at), 26, 70.0, theme::ORANGE);
            }
            Event::Caught { bonus, at, .. } => {
                self.blast(place(at), 10, 30.0, bonus_hue(bonus));
                self.labels.push(Label { bonus, at: place(at), age: 0.0 });
                self.labels.drain(..self.labels.len().saturating_sub(4));
            }
            Event::BallLost { at, .. } => self.blast(place(at), 20, 55.0, theme::RED),
            Event::LifeLost => (self.alarm, self.tremor) = (1.0, 1.0),
            Event::Ended(Outcome::Cleared) => self.celebrate(),
            _ => {}
        }
    }

    pub fn advance(&mut self, game: &Game, seconds: f32, reduced: bool) {
        self.reduced = reduced;
        if reduced {
            self.particles = Particles::default();
            self.tremor = 0.0;
        } else {
            self.seconds = game.tick() as f32 / TICKS_PER_SECOND as f32;
        }
        self.particles.advance(seconds);
        let fade =
            |strength: &mut f32, rate: f32| *strength = (*strength - rate * seconds).max(0.0);
        fade(&mut self.tremor, 3.0);
        fade(&mut self.alarm, 1.2);
        fade(&mut self.paddle_flash, 5.0);
        self.flashes.values_mut().for_each(|flash| fade(flash, 4.5));
        self.flashes.retain(|_, flash| *flash > 0.0);
        self.labels.iter_mut().for_each(|label| label.age += seconds / LABEL_SECONDS);
        self.labels.retain(|label| label.age < 1.0);

        let approach = |from: f32, to: f32| lerp(to..=from, (-16.0 * seconds).exp());
        let (width, dark) =
            (game.paddle().width as f32, f32::from(game.is_active(Bonus::Darkness)));
        self.darkness = approach(self.paddle_width.map_or(dark, |_| self.darkness), dark);
        self.paddle_width = Some(approach(self.paddle_width.unwrap_or(width), width));
    }

    pub fn are_still(&self) -> bool {
        let strengths = self.tremor + self.alarm + self.paddle_flash;
        self.particles.is_empty()
            && self.labels.is_empty()
            && self.flashes.is_empty()
            && strengths == 0.0
    }

    pub fn flash_of(&self, brick: u32) -> f32 {
        self.flashes.get(&brick).copied().unwrap_or(0.0)
    }

    /// How far the field is jolted, in field pixels.
    pub fn shake(&self) -> Vec2 {
        Vec2::angled(self.tremor * 40.0) * 3.5 * self.tremor * self.tremor
    }

    pub fn draw(&self, painter: &Painter, field: Field) {
        self.particles.draw(painter, field.view);
        for (row, label) in self.labels.iter().rev().enumerate() {
            let rise = if self.reduced { 44.0 } else { 14.0 + 30.0 * ease(label.age) };
            let at = field.view * (label.at - vec2(0.0, rise)) - vec2(0.0, 18.0 * row as f32);
            let at = field.rect.shrink2(vec2(62.0, 0.0)).clamp(at);
            let hue = bonus_hue(label.bonus).gamma_multiply(ease(2.0 - 2.0 * label.age));
            let text = Text::new(label.bonus.name(), 16.0).bold().colour(hue).centred();
            text.draw(painter, Rect::from_center_size(at, vec2(200.0, 20.0)));
        }
    }

    fn blast(&mut self, at: Pos2, sparks: usize, reach: f32, hue: Color32) {
        self.particles.burst(at, sparks, reach, hue);
        self.particles.ripple(at, reach, hue);
    }

    fn celebrate(&mut self) {
        let shells = [
            (vec2(0.2, 0.35), theme::PINK),
            (vec2(0.5, 0.2), theme::GOLD),
            (vec2(0.8, 0.4), theme::GREEN),
            (vec2(0.45, 0.55), theme::CYAN),
        ];
        shells.into_iter().for_each(|(at, hue)| self.blast((at * FIELD).to_pos2(), 60, 100.0, hue));
    }
}
