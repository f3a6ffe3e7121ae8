//! How the parts of the game stand in the physics world.

use carom_physics::{self as physics, Body, Layers, Scalar, Settings, Solid, Vec2, World};

use crate::{BALL_RADIUS, FIELD_HEIGHT, FIELD_WIDTH, Point, Shape};

/// Every handle that the game holds is of a body that is still in its world.
pub(super) const LIVE: &str = "the body is in the world";

/// A ball that has bounced this often in one tick waits for the next, and keeps its speed.
/// The physics needs twice as many hits to call a jam, so it never stops a ball dead.
const HITS_A_TICK: u32 = 64;

/// The layers that queries choose from. Balls meet them all.
pub(crate) mod layer {
    pub const BRICKS: u32 = 1;
    pub const WALLS: u32 = 2;
    pub const OTHERS: u32 = 4;
}

/// What a solid is to the game. It rides in the solid's tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Paddle,
    Wall,
    /// A wall out of sight below the field, which takes the balls that reach it.
    Pit,
    Brick(usize),
}

impl Part {
    pub fn of(body: Body) -> Option<Self> {
        let Body::Solid(solid) = body else { return None };
        Some(match solid.tag() {
            0 => Self::Paddle,
            1 => Self::Wall,
            2 => Self::Pit,
            tag => Self::Brick(tag as usize - 3),
        })
    }

    pub(super) fn mark(self, solid: Solid) -> Solid {
        let (tag, member) = match self {
            Self::Paddle => (0, layer::OTHERS),
            Self::Wall => (1, layer::WALLS),
            Self::Pit => (2, layer::WALLS),
            Self::Brick(slot) => (slot as u64 + 3, layer::BRICKS),
        };
        solid.tag(tag).layers(Layers { member, mask: u32::MAX })
    }
}

pub(super) fn empty_field() -> World {
    let mut world = World::with(Settings::default().balls_collide(false).hit_limit(HITS_A_TICK))
        .expect("valid settings");
    let bottom = FIELD_HEIGHT + 2 * BALL_RADIUS;
    let corners = [(0, bottom), (0, 0), (FIELD_WIDTH, 0), (FIELD_WIDTH, bottom)]
        .map(|(x, y)| Vec2::new(x, y));
    for (side, part) in [Part::Wall, Part::Wall, Part::Wall, Part::Pit].into_iter().enumerate() {
        let wall = Solid::wall(corners[side], corners[(side + 1) % 4]);
        world.add_solid(part.mark(wall)).expect("there is no ball yet");
    }
    world
}

pub(super) fn place(point: Point) -> Vec2 {
    Vec2::new(point.x, point.y)
}

pub(super) fn radians(degrees: i32) -> Scalar {
    Scalar::PI * degrees / 180
}

pub(super) fn solid(shape: Shape) -> Solid {
    match shape {
        Shape::Box { centre, width, height, angle } if angle % 90 == 0 => {
            let half =
                if angle % 180 == 0 { Vec2::new(width, height) } else { Vec2::new(height, width) }
                    / 2;
            Solid::rectangle(place(centre) - half, place(centre) + half)
        }
        Shape::Box { centre, width, height, angle } => {
            let along = Vec2::from_angle(radians(angle));
            let (a, b) = (
                along * Scalar::ratio(width.into(), 2),
                along.perpendicular() * Scalar::ratio(height.into(), 2),
            );
            Solid::polygon([a + b, b - a, -a - b, a - b].map(|corner| place(centre) + corner))
        }
        Shape::Disc { centre, radius } => Solid::peg(place(centre), radius),
        Shape::Line { from, to } => Solid::wall(place(from), place(to)),
    }
}

/// A point that is fixed to the solid, to tell how far it has moved.
pub(super) fn anchor(world: &World, solid: physics::SolidId) -> Vec2 {
    match world.solid(solid).expect(LIVE).shape {
        physics::Shape::Wall { from: at, .. }
        | physics::Shape::Rectangle { min: at, .. }
        | physics::Shape::Peg { at, .. } => at,
        physics::Shape::Polygon(corners) => corners[0],
        _ => unreachable!("the game makes no other shape"),
    }
}
