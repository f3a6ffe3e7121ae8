//! The gallery's scenes that take input. Each is a scene file, and a small game that directs it.

mod hands;
mod jar;
mod parlour;
mod pinball;
mod pool;
#[cfg(test)]
mod tests;

use carom_corpus::scenes::GAMES;
use carom_physics::{Scalar, Vec2, World};
use carom_scene::Scene;
use eframe::egui::{Rect, Ui};

use super::{lens::Lens, playback::Playback, stage::Stage};
use crate::{
    scene::{Bounds, Note, Point},
    shell::Tone,
    ui::Camera,
};
use hands::Hands;
pub use parlour::Parlour;

pub trait Game {
    /// How to play: by keys and mouse, and by touch.
    fn help(&self) -> [&'static str; 2];

    fn readings(&self, world: &World) -> [(&'static str, String); 3];

    /// The height that its own controls need.
    fn controls_height(&self) -> f32 {
        0.0
    }

    /// Shows its controls, and reads one frame of input.
    fn steer(&mut self, ui: &Ui, controls: Rect, hands: &Hands, world: &World);

    /// Acts on the world before a tick, knowing what happened in the last.
    fn tick(&mut self, world: &mut World, notes: &[Note], tones: &mut Vec<Tone>);

    fn draw(&self, stage: &mut Stage);

    /// What to say across the stage, once there is no more to play.
    fn ending(&self) -> Option<String> {
        None
    }

    fn lens(&self, area: Rect, view: Bounds) -> Lens {
        Lens::new(area, view, Camera::default())
    }
}

/// A game as it starts. Until its first tick, the scene is as the file gives it.
pub fn open(index: usize) -> Option<(Playback, Box<dyn Game>)> {
    let (name, text) = *GAMES.get(index)?;
    let playback = Scene::parse(text).and_then(Playback::new).expect("the tests play every game");
    let start = &playback.start;
    let game: Box<dyn Game> = match name {
        "pinball" => Box::new(pinball::Pinball::new(start)),
        "pool" => Box::new(pool::Pool::new(start)),
        _ => Box::new(jar::Jar::new(start)),
    };
    Some((playback, game))
}

fn scalar(number: f64) -> Scalar {
    Scalar::from_f64(number).unwrap_or_default()
}

fn vector([x, y]: Point) -> Vec2 {
    Vec2::new(scalar(x), scalar(y))
}
