//! Where each body is drawn.

use bevy_app::{FixedFirst, FixedLast, FixedPostUpdate, FixedPreUpdate, FixedUpdate};
use bevy_ecs::{
    prelude::*,
    schedule::{InternedScheduleLabel, ScheduleLabel},
    system::SystemParam,
};
use bevy_math::Quat;
use bevy_time::{Fixed, Time};
use bevy_transform::components::Transform;
use carom_physics::{Body, Place, Scalar};

use crate::{BallBody, BodyLink, Physics, SolidBody, sync::moves};

/// Whether ticks keep time with Bevy's fixed clock.
#[derive(Resource)]
pub struct Pace {
    is_fixed: bool,
}

impl Pace {
    pub fn of(schedule: InternedScheduleLabel) -> Self {
        let (first, last) = (FixedFirst.intern(), FixedLast.intern());
        let updates = [FixedPreUpdate.intern(), FixedUpdate.intern(), FixedPostUpdate.intern()];
        Self { is_fixed: [first, last].iter().chain(&updates).any(|fixed| *fixed == schedule) }
    }
}

/// The world at the moment that this frame shows.
#[derive(SystemParam)]
pub struct Moment<'w> {
    pub physics: Res<'w, Physics>,
    pace: Res<'w, Pace>,
    time: Option<Res<'w, Time<Fixed>>>,
}

impl Moment<'_> {
    /// Where a body is, this share of the way through the last tick or else at its end.
    pub fn place(&self, body: Body, share: Scalar) -> Option<Place> {
        self.physics.tween.place(&self.physics, body, share).ok()
    }

    pub fn share(&self) -> Scalar {
        let time = self.time.as_ref().filter(|_| self.pace.is_fixed);
        time.and_then(|time| Scalar::from_f64(time.overstep_fraction_f64())).unwrap_or(Scalar::ONE)
    }
}

type Bodies<'a> = (AnyOf<(&'a BallBody, &'a SolidBody)>, Option<&'a BodyLink>, &'a mut Transform);

pub fn place(moment: Moment, mut bodies: Query<Bodies>) {
    let share = moment.share();
    for ((ball, solid), link, mut transform) in &mut bodies {
        let link = link.filter(|_| ball.is_some() || solid.is_some_and(|solid| moves(solid)));
        // One that has yet to join the world is shown where it will start.
        let given = || ball.map(|ball| ball.place()).or(solid.map(|solid| solid.place()));
        let Some(Place { at, angle }) =
            link.and_then(|link| moment.place(link.0, share)).or_else(given)
        else {
            continue;
        };
        let translation = [at.x.to_f32(), at.y.to_f32(), transform.translation.z].into();
        let rotation = Quat::from_rotation_z(angle.to_f32());
        transform.set_if_neq(Transform { translation, rotation, ..*transform });
    }
}
