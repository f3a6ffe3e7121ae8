//! Questions to a world.

use carom_physics::{Body, Cast, Place, Scalar, Shape, Vec2};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    Engine,
    failure::Outcome,
    wire::{Put, ball_id, body, decode, encode, scalar, solid_id},
};

#[wasm_bindgen]
impl Engine {
    pub fn tick(&self) -> f64 {
        self.world().tick() as f64
    }

    pub fn time_in_tick(&self) -> f64 {
        self.world().time_in_tick().to_f64()
    }

    pub fn is_mid_tick(&self) -> bool {
        self.world().is_mid_tick()
    }

    pub fn hash(&self) -> u64 {
        self.world().state_hash()
    }

    pub fn settings(&self) -> Vec<f64> {
        encode(&self.world().settings())
    }

    pub fn contains(&self, id: u128) -> bool {
        body(id).is_ok_and(|body| self.world().contains(body))
    }

    pub fn ball(&self, id: u128) -> Outcome<Vec<f64>> {
        Ok(encode(&self.world().ball(ball_id(id)?)?))
    }

    pub fn solid(&self, id: u128) -> Outcome<Vec<f64>> {
        Ok(encode(&self.world().solid(solid_id(id)?)?))
    }

    pub fn outlines(&self, id: u128) -> Outcome<Vec<f64>> {
        Ok(encode(&self.world().solid(solid_id(id)?)?.outlines()))
    }

    pub fn balls(&self) -> Vec<f64> {
        encode(&self.world().balls().map(|(id, _)| id).collect::<Vec<_>>())
    }

    pub fn solids(&self) -> Vec<f64> {
        encode(&self.world().solids().map(|(id, _)| id).collect::<Vec<_>>())
    }

    pub fn name(&self, id: u128) -> Option<String> {
        Some(self.run.name(body(id).ok()?)?.to_string())
    }

    pub fn named(&self, wanted: &str) -> Option<u128> {
        let found = self.run.bodies().iter().find(|(name, _)| name.to_string() == wanted);
        found.map(|(_, body)| body.to_bits())
    }

    /// The x, y, radius and angle of each ball.
    pub fn positions(&mut self, share: f64) -> Vec<f64> {
        let (share, mut numbers, world) = (scalar(share), Vec::new(), self.run.world());
        let tween = (share < Scalar::ONE).then(|| &*self.tween.get_or_insert_default());
        for (id, ball) in world.balls() {
            let place = tween.and_then(|tween| tween.place(world, id, share).ok());
            let Place { at, angle } = place.unwrap_or(ball.place());
            (at, (ball.radius, angle)).put(&mut numbers);
        }
        numbers
    }

    pub fn place(&mut self, id: u128, share: f64) -> Outcome<Vec<f64>> {
        let tween = self.tween.get_or_insert_default();
        let Place { at, angle } = tween.place(self.run.world(), body(id)?, scalar(share))?;
        Ok(encode(&(at, angle)))
    }

    pub fn contacts(&self, id: u128) -> Outcome<Vec<f64>> {
        Ok(encode(&self.world().contacts(ball_id(id)?)?))
    }

    pub fn debug_draw(&self) -> Vec<f64> {
        encode(&self.world().debug_draw())
    }

    /// It ends early at the last of so many hits.
    pub fn preview(&self, id: u128, velocity: &[f64], ticks: u32, hits: u32) -> Outcome<Vec<f64>> {
        let (mut path, mut hits_left) = (Vec::new(), hits);
        for point in self.world().preview(ball_id(id)?, decode(velocity), ticks)? {
            path.push(point);
            hits_left =
                hits_left.saturating_sub(point.hit.is_some_and(|it| !it.is_resting()).into());
            if hits_left == 0 {
                break;
            }
        }
        Ok(encode(&path))
    }

    /// Without a radius it is a ray.
    pub fn cast(
        &self,
        ends: &[f64],
        radius: Option<f64>,
        mask: u32,
        past: Option<u128>,
    ) -> Outcome<Vec<f64>> {
        let (world, (from, to)) = (self.world(), decode::<(Vec2, Vec2)>(ends));
        let cast: Option<Cast> = match (radius.map(scalar), past.map(body).transpose()?) {
            (None, None) => world.cast_ray(from, to, mask),
            (None, Some(past)) => world.cast_ray_past(from, to, mask, past),
            (Some(radius), None) => world.sweep_disc(from, to, radius, mask),
            (Some(radius), Some(past)) => world.sweep_disc_past(from, to, radius, mask, past),
        }?;
        Ok(encode(&cast))
    }

    pub fn overlapping(&self, shape: &[f64], mask: u32) -> Outcome<Vec<f64>> {
        let bodies: Vec<Body> = self.world().overlapping(&decode::<Shape>(shape), mask)?;
        Ok(encode(&bodies))
    }
}
