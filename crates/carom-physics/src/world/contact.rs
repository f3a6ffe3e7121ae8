//! What a ball lies against.

use alloc::vec::Vec;

use super::World;
use crate::{
    BallId, Body, Error, Scalar, Vec2,
    bodies::{Key, Lasting},
    geometry::{Unit, per_tick},
    lasting::SUBSTEPS,
    respond::share_of,
};

/// Something that a ball lies against, under rules 2: from a [`Touch`](crate::Event::Touch) to a
/// [`Part`](crate::Event::Part).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Contact {
    other: Body,
    normal: Vec2,
    point: Vec2,
    impulse: Scalar,
}

impl Contact {
    /// What the ball lies against.
    pub fn other(&self) -> Body {
        self.other
    }

    /// The direction from the other body toward the ball, of length 1.
    pub fn normal(&self) -> Vec2 {
        self.normal
    }

    /// The nearest point to it on the ball's rim.
    pub fn point(&self) -> Vec2 {
        self.point
    }

    /// How hard it presses: the impulse along the normal in a tick. For a ball alone on a level
    /// floor, that is its mass times gravity.
    pub fn impulse(&self) -> Scalar {
        self.impulse
    }
}

impl World {
    /// All that a ball lies against, asleep or awake, in an order that goes by geometry. It costs a
    /// glance at every contact in the world.
    ///
    /// # Errors
    /// If it has been removed.
    #[doc(alias("b2Body_GetContactData", "contact_pairs_with"))]
    pub fn contacts(&self, id: BallId) -> Result<Vec<Contact>, Error> {
        let (state, key) = (&self.state, self.state.key(id.into())?);
        let contacts = state.contacts.of(key).filter_map(|(other, lasting)| {
            Some((self.contact(key.index(), other, lasting)?, state.rank(other, state.now)))
        });
        let mut contacts: Vec<_> = contacts.collect();
        contacts.sort_unstable_by_key(|(it, rank)| (it.normal.x, it.normal.y, *rank, it.impulse));
        Ok(contacts.into_iter().map(|(contact, _)| contact).collect())
    }

    /// Every contact, once, with the ball whose normal and point it gives.
    pub(crate) fn all_contacts(&self) -> impl Iterator<Item = (BallId, Contact)> {
        self.state.contacts.iter().filter_map(|lasting| {
            let contact = self.contact(lasting.ball, lasting.other, lasting)?;
            Some((self.state.ball_id(lasting.ball), contact))
        })
    }

    fn contact(&self, index: u32, other: Key, lasting: &Lasting) -> Option<Contact> {
        let (state, ball) = (&self.state, &self.state.balls[index]);
        let at = ball.motion.at(state.now);
        let (unit, share) = match other.ball().map(|other| &state.balls[other]) {
            Some(other) => {
                (Unit::of(at - other.motion.at(state.now)), share_of(ball.mass, other.mass))
            }
            None => {
                let mut near = Vec::new();
                state.near_solid(index, other, ball.radius, &mut near);
                let near = near.iter().filter(|near| near.feature / 2 == lasting.feature / 2);
                (near.min_by_key(|near| near.feature != lasting.feature)?.unit, Scalar::ONE)
            }
        };
        Some(Contact {
            other: state.body(other),
            normal: unit.to_vec2(),
            point: (at - unit.times(ball.radius)).to_position(),
            impulse: per_tick(lasting.push * SUBSTEPS) * share * ball.mass,
        })
    }
}
