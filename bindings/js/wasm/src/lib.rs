//! The engine as flat arrays of numbers. The TypeScript in `../src` checks every argument first,
//! and is the only caller.

mod failure;
mod read;
mod wire;
mod write;

use carom_physics::{Ball, Event, Scalar, Settings, Solid, TickRate, Tween, Vec2, World};
use carom_scene::{Run, Scene};
use wasm_bindgen::prelude::wasm_bindgen;

use failure::{Failure, Outcome};
use wire::{Patch, ball_id, body, decode, encode, scalar, solid_id};

#[wasm_bindgen]
pub struct Engine {
    run: Run,
    /// There is none until a game asks for a place between ticks.
    tween: Option<Tween>,
}

impl From<Run> for Engine {
    fn from(run: Run) -> Self {
        Self { run, tween: None }
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn create(settings: &[f64]) -> Outcome<Self> {
        Ok(Run::from(World::with(decode::<Settings>(settings))?).into())
    }

    pub fn from_scene(text: &str) -> Outcome<Self> {
        Ok(Scene::parse(text)?.start()?.into())
    }

    pub fn restore(bytes: &[u8]) -> Outcome<Self> {
        Ok(Run::restore(bytes)?.into())
    }

    pub fn snapshot(&self) -> Outcome<Vec<u8>> {
        match self.is_mid_tick() {
            true => Err(Failure::MidTick),
            false => Ok(self.run.snapshot()),
        }
    }

    pub fn copy(&self) -> Self {
        self.run.clone().into()
    }

    pub fn load(&mut self, other: Self) {
        self.run = other.run;
        self.tween = self.tween.take().map(|_| Tween::default());
    }

    pub fn step(&mut self) -> Vec<f64> {
        let mut events = Vec::new();
        while let Some(event) = self.pull() {
            write::event(&event, &mut events);
        }
        events
    }

    /// Empty at the end of a tick.
    pub fn next_event(&mut self) -> Vec<f64> {
        let mut numbers = Vec::new();
        self.pull().inspect(|event| write::event(event, &mut numbers));
        numbers
    }

    pub fn let_pass(&mut self) {
        self.world_mut().let_pass();
    }

    pub fn set_gravity(&mut self, gravity: &[f64]) -> Outcome {
        Ok(self.world_mut().set_gravity(decode(gravity))?)
    }

    /// With a rate of growth, the ball makes its own room.
    pub fn add_ball(&mut self, ball: &[f64], by: Option<f64>) -> Outcome<Vec<f64>> {
        let id = match (decode::<Ball>(ball), by) {
            (ball, Some(by)) => self.world_mut().squeeze_in(ball, scalar(by))?,
            (ball, None) => self.world_mut().add_ball(ball)?,
        };
        Ok(encode(&id))
    }

    pub fn add_solid(&mut self, solid: &[f64]) -> Outcome<Vec<f64>> {
        Ok(encode(&self.world_mut().add_solid(decode::<Solid>(solid))?))
    }

    pub fn set_ball(&mut self, id: u128, changes: &[f64]) -> Outcome {
        let (id, world) = (ball_id(id)?, self.run.world_mut());
        let old = world.ball(id)?;
        let new = old.patched(&mut changes.iter());
        world.set_ball(id, new)?;
        self.tween.iter_mut().filter(|_| new.at != old.at).for_each(|tween| tween.forget(id));
        Ok(())
    }

    pub fn set_solid(&mut self, id: u128, changes: &[f64]) -> Outcome {
        let (id, world) = (solid_id(id)?, self.run.world_mut());
        let old = world.solid(id)?;
        world.set_solid(id, old.clone().patched(&mut changes.iter()))?;
        let has_jumped = world.solid(id)?.place() != old.place();
        self.tween.iter_mut().filter(|_| has_jumped).for_each(|tween| tween.forget(id));
        Ok(())
    }

    pub fn set_velocity(&mut self, id: u128, velocity: &[f64]) -> Outcome {
        Ok(self.world_mut().set_velocity(body(id)?, decode(velocity))?)
    }

    pub fn set_turn(&mut self, id: u128, turn: f64) -> Outcome {
        Ok(self.world_mut().set_turn(solid_id(id)?, scalar(turn))?)
    }

    pub fn apply_impulse(&mut self, id: u128, impulse: &[f64], at: &[f64]) -> Outcome {
        let (id, impulse) = (ball_id(id)?, decode(impulse));
        match decode(at) {
            Some(at) => Ok(self.world_mut().apply_impulse_at(id, impulse, at)?),
            None => Ok(self.world_mut().apply_impulse(id, impulse)?),
        }
    }

    pub fn wake(&mut self, id: u128) -> Outcome {
        Ok(self.world_mut().wake(ball_id(id)?)?)
    }

    pub fn remove(&mut self, id: u128) -> Outcome {
        Ok(self.world_mut().remove(body(id)?)?)
    }
}

impl Engine {
    fn world(&self) -> &World {
        self.run.world()
    }

    fn world_mut(&mut self) -> &mut World {
        self.run.world_mut()
    }

    fn pull(&mut self) -> Option<Event> {
        let Some(tween) = &mut self.tween else { return self.run.next_event() };
        if !self.run.world().is_mid_tick() {
            tween.begin(self.run.world());
        }
        self.run.next_event().inspect(|event| tween.note(self.run.world(), event))
    }
}

#[wasm_bindgen]
pub fn polar(angle: f64, length: f64) -> Vec<f64> {
    encode(&(Vec2::from_angle(scalar(angle)) * scalar(length)))
}

#[wasm_bindgen]
pub fn angle_of(vector: &[f64]) -> f64 {
    decode::<Vec2>(vector).angle().to_f64()
}

#[wasm_bindgen]
pub fn drag(ticks_a_second: u32, share: f64) -> f64 {
    TickRate::new(ticks_a_second).drag(scalar(share).clamp(Scalar::ZERO, Scalar::ONE)).to_f64()
}
