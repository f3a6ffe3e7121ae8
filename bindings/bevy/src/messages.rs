//! A tick, and its events as messages.

use std::ops::Deref;

use bevy_app::App;
use bevy_ecs::{prelude::*, system::SystemParam};
use carom_physics::{Body, Error, Event, HoldCause, Scalar};

use crate::Physics;

/// A ball hit something, and has bounced. It has the engine's `speed`, `point`, `normal` and the rest.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// Of two balls, it may be either.
    pub ball: Entity,
    /// A ball or a solid.
    pub other: Entity,
    details: carom_physics::Hit,
}

impl Deref for Hit {
    type Target = carom_physics::Hit;

    fn deref(&self) -> &Self::Target {
        &self.details
    }
}

macro_rules! messages {
    ($($(#[$doc:meta])* $Name:ident { $($(#[$field_doc:meta])* $field:ident: $Type:ty,)* })*) => {
        $(
            $(#[$doc])*
            #[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
            #[non_exhaustive]
            pub struct $Name {
                $($(#[$field_doc])* pub $field: $Type,)*
            }
        )*

        pub fn register(app: &mut App) {
            app.add_message::<Hit>()$(.add_message::<$Name>())*;
        }
    };
}

messages! {
    /// A ball began to lie against something. Things that meet softly make this and no [`Hit`].
    Touched {
        /// Of two balls, it may be either.
        ball: Entity,
        /// A ball or a solid.
        other: Entity,
        /// How fast they were closing, in units a tick.
        speed: Scalar,
    }
    /// A pair that had [`Touched`] came apart.
    Parted {
        /// Of two balls, it may be either.
        ball: Entity,
        /// A ball or a solid.
        other: Entity,
    }
    /// A ball began to overlap a sensor, however briefly.
    Entered {
        /// The ball.
        ball: Entity,
        /// The sensor.
        sensor: Entity,
    }
    /// A ball no longer overlaps a sensor.
    Left {
        /// The ball.
        ball: Entity,
        /// The sensor.
        sensor: Entity,
    }
    /// A ball or a mover could not go on, and stood still for the rest of the tick.
    Held {
        /// What was held.
        entity: Entity,
        /// Why.
        cause: HoldCause,
    }
    /// A ball came to rest.
    FellAsleep {
        /// The ball.
        ball: Entity,
    }
    /// A sleeping ball was hit, pushed or changed, or lost its support.
    Woke {
        /// The ball.
        ball: Entity,
    }
    /// The engine would not take a body as it was. A new one is tried again in every tick, and a
    /// change is undone.
    Refused {
        /// The body.
        entity: Entity,
        /// Why, such as that it would overlap a ball.
        error: Error,
    }
}

#[derive(SystemParam)]
pub struct Writers<'w> {
    hit: MessageWriter<'w, Hit>,
    touched: MessageWriter<'w, Touched>,
    parted: MessageWriter<'w, Parted>,
    entered: MessageWriter<'w, Entered>,
    left: MessageWriter<'w, Left>,
    held: MessageWriter<'w, Held>,
    fell_asleep: MessageWriter<'w, FellAsleep>,
    woke: MessageWriter<'w, Woke>,
}

pub fn step(physics: ResMut<Physics>, mut to: Writers) {
    let Physics { world, tween, entities } = physics.into_inner();
    let of = |body: Body| entities[&body];
    tween.step_with(world, |_, event| match *event {
        Event::Hit(details) => {
            to.hit.write(Hit {
                ball: of(details.ball().into()),
                other: of(details.other()),
                details,
            });
        }
        Event::Touch { ball, other, speed, .. } => {
            to.touched.write(Touched { ball: of(ball.into()), other: of(other), speed });
        }
        Event::Part { ball, other, .. } => {
            to.parted.write(Parted { ball: of(ball.into()), other: of(other) });
        }
        Event::Enter { ball, sensor, .. } => {
            to.entered.write(Entered { ball: of(ball.into()), sensor: of(sensor.into()) });
        }
        Event::Leave { ball, sensor, .. } => {
            to.left.write(Left { ball: of(ball.into()), sensor: of(sensor.into()) });
        }
        Event::Held { body, cause, .. } => _ = to.held.write(Held { entity: of(body), cause }),
        Event::Sleep { ball, .. } => _ = to.fell_asleep.write(FellAsleep { ball: of(ball.into()) }),
        Event::Wake { ball, .. } => _ = to.woke.write(Woke { ball: of(ball.into()) }),
        _ => {}
    });
}
