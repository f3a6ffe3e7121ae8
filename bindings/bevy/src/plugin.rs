//! What goes in an app, and where.

use bevy_app::{App, FixedUpdate, Plugin, PostUpdate};
use bevy_ecs::{
    prelude::*,
    schedule::{InternedScheduleLabel, ScheduleLabel},
};
use bevy_transform::TransformSystems;
use carom_physics::{Settings, Vec2};

use crate::{Physics, messages, sync, transforms};

/// Steps the world once in each `FixedUpdate`, and keeps each body's `Transform`.
#[derive(Clone, Debug)]
pub struct CaromPlugin {
    settings: Settings,
    schedule: InternedScheduleLabel,
}

/// The plugin's systems, for a game to go before or after.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CaromSystems {
    /// Takes up new, changed and despawned bodies, runs one tick, and writes its messages.
    Step,
    /// In `PostUpdate`, sets the x, y and rotation of each body's `Transform`.
    Transforms,
}

impl CaromPlugin {
    /// With these settings. Adding it to an app panics if one is out of range.
    pub fn new(settings: Settings) -> Self {
        Self { settings, schedule: FixedUpdate.intern() }
    }

    /// Under rules 2, with a gravity in units a tick each tick.
    pub fn with_gravity(gravity: Vec2) -> Self {
        Self::new(Self::default().settings.gravity(gravity))
    }

    /// Steps in another schedule, such as a rollback library's. Unless that is one of Bevy's fixed
    /// schedules, transforms are those of the last tick, and not from between ticks.
    #[must_use]
    pub fn in_schedule(self, schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern(), ..self }
    }
}

/// Under rules 2, with no gravity.
impl Default for CaromPlugin {
    fn default() -> Self {
        Self::new(Physics::default().settings())
    }
}

impl Plugin for CaromPlugin {
    fn build(&self, app: &mut App) {
        let physics =
            Physics::new(self.settings).unwrap_or_else(|why| panic!("CaromPlugin: {why}"));
        messages::register(app);
        let tick = (sync::read_components, messages::step, sync::write_components);
        let draw = transforms::place.in_set(CaromSystems::Transforms);
        app.insert_resource(physics)
            .insert_resource(transforms::Pace::of(self.schedule))
            .add_systems(self.schedule, tick.chain().in_set(CaromSystems::Step))
            .add_systems(PostUpdate, draw.before(TransformSystems::Propagate));
    }
}
