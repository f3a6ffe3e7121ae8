//! Sparks and ripples.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Painter, Pos2, Vec2, emath::TSTransform};

use super::{Glow, ease, light};

/// More than this many would cost frames and show nothing new.
const MOST_SPARKS: usize = 600;
const RIPPLE_SECONDS: f32 = 0.45;

/// Short-lived decoration, kept in the caller's own units so that it survives a resize.
#[derive(Default)]
pub struct Particles {
    sparks: Vec<Spark>,
    ripples: Vec<Ripple>,
    noise: u32,
}

struct Spark {
    at: Pos2,
    velocity: Vec2,
    size: f32,
    colour: Color32,
    /// From 1 at birth down to 0.
    life: f32,
    seconds: f32,
}

struct Ripple {
    at: Pos2,
    reach: f32,
    colour: Color32,
    age: f32,
}

impl Particles {
    /// Throws `count` sparks about as far as `reach`.
    pub fn burst(&mut self, at: Pos2, count: usize, reach: f32, colour: Color32) {
        for _ in 0..count.min(MOST_SPARKS - self.sparks.len()) {
            let velocity = Vec2::angled(self.random() * TAU) * reach * (1.0 + 4.0 * self.random());
            let size = reach * (0.09 + 0.12 * self.random());
            let seconds = 0.35 + 0.45 * self.random();
            self.sparks.push(Spark { at, velocity, size, colour, life: 1.0, seconds });
        }
    }

    /// Sends out a ring as far as `reach`.
    pub fn ripple(&mut self, at: Pos2, reach: f32, colour: Color32) {
        self.ripples.push(Ripple { at, reach, colour, age: 0.0 });
    }

    /// Whether nothing is left to animate.
    pub fn is_empty(&self) -> bool {
        self.sparks.is_empty() && self.ripples.is_empty()
    }

    pub fn advance(&mut self, seconds: f32) {
        let drag = (-4.0 * seconds).exp();
        self.sparks.retain_mut(|spark| {
            spark.at += spark.velocity * seconds;
            spark.velocity *= drag;
            spark.life -= seconds / spark.seconds;
            spark.life > 0.0
        });
        self.ripples.retain_mut(|ripple| {
            ripple.age += seconds / RIPPLE_SECONDS;
            ripple.age < 1.0
        });
    }

    /// Draws them, with `view` taking the caller's units to the screen.
    pub fn draw(&self, painter: &Painter, view: TSTransform) {
        let mut glow = Glow::default();
        for spark in &self.sparks {
            let (head, size) = (view * spark.at, spark.size * view.scaling);
            let tail = view * (spark.at - spark.velocity * 0.07);
            glow.trail(&[tail, head], size, light(spark.colour, spark.life * 1.4));
            glow.spark(head, size * 1.2, light(spark.colour, spark.life * 1.4));
        }
        glow.draw(painter);
        for ripple in &self.ripples {
            let (radius, life) = (ripple.reach * view.scaling * ease(ripple.age), 1.0 - ripple.age);
            let stroke = (1.0 + 2.0 * life, light(ripple.colour, life * life));
            painter.circle_stroke(view * ripple.at, radius, stroke);
        }
    }

    /// From 0 to 1. Decoration never draws on a game's own randomness.
    fn random(&mut self) -> f32 {
        self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.noise >> 8) as f32 / (1 << 24) as f32
    }
}
