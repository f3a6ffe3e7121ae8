//! How the parts of the game stand in the physics world.

use carom_physics::{
    self as physics, Body, Layers, Pivot, Rules, Scalar, Settings, Solid, Vec2, World,
};

use super::{loose, rebound::KICK};
use crate::{BALL_RADIUS, Brick, FIELD_HEIGHT, FIELD_WIDTH, Piece, Shape, level::heading};

/// Every handle that the game holds is of a body that is still in its world.
pub(super) const LIVE: &str = "the body is in the world";

/// A ball that has bounced this often in one tick waits for the next, and keeps its speed.
/// The physics needs twice as many hits to call a jam, so it never stops a ball dead.
const HITS_A_TICK: u32 = 64;

/// The layers that queries choose from, and that say what meets what.
pub(crate) mod layer {
    pub const BRICKS: u32 = 1;
    pub const WALLS: u32 = 2;
    /// The paddle.
    pub const OTHERS: u32 = 4;
    /// The player's balls, which meet the three above.
    pub const BALLS: u32 = 8;
    /// The field that pulls on loose balls.
    pub const GRAVITY: u32 = 16;
}

/// What a body is to the game, unless it is the player's ball. It rides in the body's tag.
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
        Some(match body.tag() {
            0 if matches!(body, Body::Ball(_)) => return None,
            0 => Self::Paddle,
            1 => Self::Wall,
            2 => Self::Pit,
            tag => Self::Brick(tag as usize - 3),
        })
    }

    pub(super) fn mark(self, solid: Solid) -> Solid {
        let (tag, member) = self.marks();
        solid.tag(tag).layers(Layers { member, mask: u32::MAX })
    }

    /// Its tag and its layer.
    pub(super) fn marks(self) -> (u64, u32) {
        match self {
            Self::Paddle => (0, layer::OTHERS),
            Self::Wall => (1, layer::WALLS),
            Self::Pit => (2, layer::WALLS),
            Self::Brick(slot) => (slot as u64 + 3, layer::BRICKS),
        }
    }
}

pub(super) fn empty_field(rules: u16, has_loose: bool) -> World {
    let settings = Settings::default().balls_collide(has_loose).hit_limit(HITS_A_TICK);
    let rules = if rules == 1 { Rules::One } else { Rules::Two };
    let mut world = World::with(settings.rules(rules)).expect("valid settings");
    if has_loose {
        world.add_solid(loose::gravity()).expect("there is no ball yet");
    }
    let bottom = FIELD_HEIGHT + 2 * BALL_RADIUS;
    let corners = [(0, bottom), (0, 0), (FIELD_WIDTH, 0), (FIELD_WIDTH, bottom)]
        .map(|(x, y)| Vec2::new(x, y));
    for (side, part) in [Part::Wall, Part::Wall, Part::Wall, Part::Pit].into_iter().enumerate() {
        let wall = Solid::wall(corners[side], corners[(side + 1) % 4]);
        world.add_solid(part.mark(wall)).expect("there is no ball yet");
    }
    world
}

pub(super) fn radians(degrees: i32) -> Scalar {
    Scalar::PI * degrees / 180
}

/// The solid for a piece. That of a well or a wind meets nothing, and only keeps its place.
pub(super) fn solid_for(piece: &Piece, slot: usize) -> Solid {
    let mut solid = Part::Brick(slot).mark(solid(piece.shape));
    if piece.brick.is_air() {
        solid = solid.layers(Layers::NONE);
    } else if piece.brick == Brick::Kicker {
        solid = solid.kick(KICK);
    }
    match (piece.turn, piece.motion) {
        (Some(turn), _) => solid.pivot(Pivot::new(turn.about.place())),
        (None, Some(_)) => solid.moving(Vec2::ZERO),
        (None, None) => solid,
    }
}

pub(super) fn solid(shape: Shape) -> Solid {
    match shape {
        Shape::Box { centre, width, height, angle } if angle % 90 == 0 => {
            let half =
                if angle % 180 == 0 { Vec2::new(width, height) } else { Vec2::new(height, width) }
                    / 2;
            Solid::rectangle(centre.place() - half, centre.place() + half)
        }
        Shape::Box { centre, width, height, angle } => {
            let along = Vec2::from_angle(radians(angle));
            let (a, b) = (
                along * Scalar::ratio(width.into(), 2),
                along.perpendicular() * Scalar::ratio(height.into(), 2),
            );
            Solid::polygon([a + b, b - a, -a - b, a - b].map(|corner| centre.place() + corner))
        }
        Shape::Disc { centre, radius } => Solid::peg(centre.place(), radius),
        Shape::Line { from, to } => Solid::wall(from.place(), to.place()),
        Shape::Capsule { from, to, radius } => Solid::capsule(from.place(), to.place(), radius),
        Shape::Arc { centre, radius, from, to, width: 0 } => {
            Solid::arc(centre.place(), radius, from, to)
        }
        Shape::Arc { centre, radius, from, to, width } => {
            let radii = [-width, width].map(|side| Scalar::from(2 * radius + side) / 2);
            let sides = radii.map(|radius| Solid::arc(centre.place(), radius, from, to).shape);
            let ends = [from, to].into_iter().filter(|_| to - from < 360).map(|angle| {
                let [inner, outer] = radii.map(|radius| centre.place() + heading(angle) * radius);
                Solid::wall(inner, outer).shape
            });
            Solid::group(sides.into_iter().chain(ends))
        }
        Shape::Gear { centre, .. } => {
            let (hub, teeth) = shape.teeth().expect("it is a gear");
            let teeth = teeth.map(|corners| Solid::polygon(corners).shape);
            Solid::group([Solid::peg(centre.place(), hub).shape].into_iter().chain(teeth))
        }
    }
}

/// A point that is fixed to the solid, to tell how far it has moved.
pub(super) fn anchor(world: &World, solid: physics::SolidId) -> Vec2 {
    let solid = world.solid(solid).expect(LIVE);
    solid.pivot.map_or_else(|| corner(&solid.shape), |pivot| pivot.at)
}

fn corner(shape: &physics::Shape) -> Vec2 {
    match shape {
        physics::Shape::Wall { from: at, .. }
        | physics::Shape::Rectangle { min: at, .. }
        | physics::Shape::Capsule { from: at, .. }
        | physics::Shape::Arc { at, .. }
        | physics::Shape::Peg { at, .. } => *at,
        physics::Shape::Group(shapes) => corner(&shapes[0]),
        physics::Shape::Polygon(corners) => corners[0],
        _ => unreachable!("the game makes no other shape"),
    }
}
