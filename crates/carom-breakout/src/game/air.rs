//! Wells and winds. They bend a ball by so much a pixel, so a shot has one path at any speed.

use carom_physics::{Scalar, Vec2, World};

use super::{BrickView, Game, State};
use crate::{Shape, level::heading};

/// A wind bends a ball that crosses it round a circle of this radius.
const WIND_RADIUS: i32 = 190;
/// A well's bend at its centre, times its radius. It falls evenly to nothing at the rim, so below 4
/// there is no closed orbit, and whatever goes in comes out.
const WELL_PULL: i32 = 2;

/// A well or a wind, where it now is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Zone {
    slot: usize,
    is_fixed: bool,
    centre: Vec2,
    form: Form,
}

#[derive(Clone, Copy, Debug)]
enum Form {
    Well { radius: i32 },
    Wind { way: Vec2, half: Vec2 },
}

impl Zone {
    pub fn new(view: BrickView) -> Self {
        let form = match view.piece.shape {
            Shape::Box { width, height, angle, .. } => {
                Form::Wind { way: heading(view.angle + angle), half: Vec2::new(width, height) / 2 }
            }
            disc => Form::Well { radius: disc.reach().x },
        };
        let centre = view.carried(view.piece.shape.centre().place());
        Self { slot: view.id as usize, is_fixed: view.piece.is_fixed(), centre, form }
    }

    /// At most how far outside it a place is. Inside, this is negative.
    fn gap(&self, at: Vec2) -> Scalar {
        let arm = at - self.centre;
        match self.form {
            Form::Well { radius } => arm.length() - radius,
            Form::Wind { way, half } => {
                (arm.dot(way).abs() - half.x).max(arm.cross(way).abs() - half.y)
            }
        }
    }

    fn bent(&self, at: Vec2, direction: Vec2, pixels: Scalar) -> Vec2 {
        let depth = -self.gap(at);
        match self.form {
            _ if depth <= Scalar::ZERO => direction,
            Form::Well { radius } => {
                direction
                    + (self.centre - at).with_length(pixels * depth * WELL_PULL / (radius * radius))
            }
            Form::Wind { way, .. } => {
                // It never lays a ball flat, so every ball gets across.
                let bent = direction + way * (pixels / WIND_RADIUS);
                let is_flat = bent.y.abs() * 2 < bent.x.abs();
                let flattens = bent.y.abs() * direction.x.abs() < direction.y.abs() * bent.x.abs();
                if is_flat && flattens { direction } else { bent }
            }
        }
    }
}

impl State {
    pub(super) fn move_air(&mut self, world: &World) {
        for index in 0..self.air.len() {
            let zone = self.air[index];
            if !zone.is_fixed {
                self.air[index] = self.brick(world, zone.slot).map_or(zone, Zone::new);
            }
        }
    }

    /// What a direction of length 1 becomes over the next few pixels. Its length is then near 1.
    pub(super) fn bent(&self, at: Vec2, direction: Vec2, pixels: Scalar) -> Vec2 {
        self.air.iter().fold(direction, |direction, zone| zone.bent(at, direction, pixels))
    }
}

impl Game {
    /// How far a ball at this place surely goes before a well or a wind bends it, if there is any.
    pub(crate) fn calm_for(&self, at: Vec2) -> Option<Scalar> {
        self.state.air.iter().map(|zone| zone.gap(at)).min()
    }

    pub(crate) fn bent(&self, at: Vec2, direction: Vec2, pixels: Scalar) -> Vec2 {
        self.state.bent(at, direction, pixels)
    }
}
