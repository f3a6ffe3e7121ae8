//! Debug drawing.

use alloc::{vec, vec::Vec};

use super::Outline;
use crate::{Body, Role, Rules, Scalar, Vec2, World};

/// One thing to draw, from [`World::debug_draw`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Figure {
    /// What it belongs to.
    pub body: Body,
    /// What it shows.
    pub look: Look,
    /// Its shape, where it is in the world.
    pub outline: Outline,
}

/// What a [`Figure`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Look {
    /// A solid, or one part of a group.
    #[non_exhaustive]
    Solid {
        /// What it does to a ball.
        role: Role,
        /// Whether it is a mover.
        moves: bool,
        /// Whether it has a kick.
        kicks: bool,
    },
    /// A ball.
    #[non_exhaustive]
    Ball {
        /// Whether it sleeps.
        asleep: bool,
    },
    /// Under rules 2, a spoke that shows how far a ball has spun.
    Spoke,
    /// Under rules 2, a lasting contact: a line from its point, a third of a radius along its normal.
    Contact,
}

impl Look {
    /// Red, green and blue that tell the kinds apart on a dark ground.
    #[doc(alias = "color")]
    pub fn colour(self) -> [u8; 3] {
        match self {
            Self::Solid { role: Role::Field, .. } => [0xaa, 0x76, 0xff],
            Self::Solid { role: Role::Sensor | Role::OneWay, .. } => [0x4a, 0xeb, 0x95],
            Self::Solid { kicks: true, .. } => [0xff, 0x60, 0xc8],
            Self::Solid { moves: true, .. } => [0xff, 0x94, 0x3d],
            Self::Solid { .. } => [0x8d, 0x9a, 0xc8],
            Self::Ball { asleep: true } => [0x24, 0x74, 0x8c],
            Self::Ball { .. } | Self::Spoke => [0x38, 0xe0, 0xff],
            Self::Contact => [0xff, 0xd6, 0x52],
        }
    }
}

impl World {
    /// The whole world as plain shapes, in an order fit for painting: solids, balls, contacts.
    ///
    /// ```
    /// # use carom_physics::{Ball, Outline, Solid, World, vec2};
    /// # let mut world = World::new();
    /// # world.add_ball(Ball::new(vec2!(0, 5), 1))?;
    /// for figure in world.debug_draw() {
    ///     let colour = figure.look.colour();
    ///     match figure.outline {
    ///         Outline::Disc { at, radius } => println!("{colour:?}: {radius} round {at}"),
    ///         Outline::Path(points) => println!("{colour:?}: along {points:?}"),
    ///         Outline::Polygon(corners) => println!("{colour:?}: within {corners:?}"),
    ///     }
    /// }
    /// # Ok::<(), carom_physics::Error>(())
    /// ```
    #[doc(alias = "b2World_Draw", alias = "DebugRenderPipeline", alias = "debug_render")]
    pub fn debug_draw(&self) -> Vec<Figure> {
        let mut figures = Vec::new();
        let mut add = |body, look, outline| figures.push(Figure { body, look, outline });
        let line = |from: Vec2, along| Outline::Path(vec![from, from + along]);
        for (id, solid) in self.solids() {
            let (moves, kicks) = (solid.moves(), solid.kick > Scalar::ZERO);
            let look = Look::Solid { role: solid.role, moves, kicks };
            solid.outlines().into_iter().for_each(|outline| add(id.into(), look, outline));
        }
        let spins = self.settings().rules != Rules::One;
        for (id, ball) in self.balls() {
            let (at, radius) = (ball.at, ball.radius);
            add(id.into(), Look::Ball { asleep: ball.asleep }, Outline::Disc { at, radius });
            if spins {
                add(id.into(), Look::Spoke, line(at, Vec2::from_angle(ball.angle) * radius));
            }
        }
        for (id, contact) in self.all_contacts() {
            let length = self.ball(id).map_or(Scalar::ZERO, |ball| ball.radius / 3);
            add(id.into(), Look::Contact, line(contact.point(), contact.normal() * length));
        }
        figures
    }
}
