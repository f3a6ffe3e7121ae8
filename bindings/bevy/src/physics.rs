//! The resource.

use std::{collections::HashMap, ops::Deref};

use bevy_ecs::{entity::Entity, resource::Resource};
use carom_physics::{Body, Error, Rules, Settings, Tween, Vec2, World};

/// The engine's world, for casts, overlaps, contacts, previews and hashes. Bodies are changed
/// through their components.
///
/// Insert a new one to change the settings: every entity then joins it in the next tick.
#[derive(Resource, Clone, Debug)]
pub struct Physics {
    pub(crate) world: World,
    pub(crate) tween: Tween,
    /// It has every body of the world. Nothing goes by its order.
    pub(crate) entities: HashMap<Body, Entity>,
}

impl Physics {
    /// An empty world.
    ///
    /// # Errors
    /// If a setting is out of range.
    pub fn new(settings: Settings) -> Result<Self, Error> {
        let (tween, entities) = Default::default();
        Ok(Self { world: World::with(settings)?, tween, entities })
    }

    /// The entity that a body had in the last tick. A rollback may respawn an entity, so in a game
    /// that has them, ask after [`CaromSystems::Step`](crate::CaromSystems::Step).
    pub fn entity(&self, body: impl Into<Body>) -> Option<Entity> {
        self.entities.get(&body.into()).copied()
    }

    /// Changes gravity, which is in units a tick each tick.
    ///
    /// # Errors
    /// If it is out of range.
    pub fn set_gravity(&mut self, gravity: Vec2) -> Result<(), Error> {
        self.world.set_gravity(gravity)
    }
}

/// Under rules 2, with no gravity.
impl Default for Physics {
    fn default() -> Self {
        Self::new(Settings::default().rules(Rules::Two)).expect("the defaults are in range")
    }
}

impl Deref for Physics {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}
