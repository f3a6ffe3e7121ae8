//! The parts that the worlds are built from, as the legend lists them and the editor offers them.

use carom_breakout::{Brick, Colour, Piece, Point, Shape, Turn};
use eframe::egui::{Painter, Rect, emath::TSTransform};

use super::{
    draw_piece,
    outline::{heading, outline},
};

pub struct Part {
    pub name: &'static str,
    pub description: &'static str,
    /// How far it usually reaches from its centre, and which way it usually faces.
    pub usual: (i32, i32),
    /// Makes one at a centre, with a reach and an angle.
    pub make: fn(Point, i32, i32) -> Piece,
}

const CYAN: Brick = Brick::Plain(Colour::Cyan);

pub const PARTS: [Part; 12] = [
    Part {
        name: "Loose ball",
        description: "Tumbles if freed. Get it down for points.",
        usual: (12, 0),
        make: |centre, radius, _| loose(Brick::Plain(Colour::Red), centre, radius),
    },
    Part {
        name: "Boulder",
        description: "Smashes the bricks that it falls on.",
        usual: (14, 0),
        make: |centre, radius, _| loose(Brick::Stone, centre, radius),
    },
    Part {
        name: "Kicker",
        description: Brick::Kicker.description(),
        usual: (16, 0),
        make: |centre, radius, _| Piece::new(Brick::Kicker, Shape::Disc { centre, radius }),
    },
    Part {
        name: "Lane",
        description: "A ball that meets its inside at a slant rides round it.",
        usual: (40, -90),
        make: |centre, radius, angle| Piece::new(Brick::Steel, arc(centre, radius, angle, 90, 0)),
    },
    Part {
        name: "Wind",
        description: Brick::Wind.description(),
        usual: (50, 0),
        make: |centre, reach, angle| {
            Piece::new(Brick::Wind, Shape::Box { centre, width: 2 * reach, height: 60, angle })
        },
    },
    Part {
        name: "Arm",
        description: "Turns or swings, and bats the ball away.",
        usual: (30, -30),
        make: |centre, reach, angle| spun(Brick::Steel, rod(centre, reach, angle, 6), centre),
    },
    Part {
        name: "Gear",
        description: "Its teeth throw the ball aside. A coloured one breaks.",
        usual: (32, 0),
        make: |centre, radius, _| {
            spun(
                Brick::Steel,
                Shape::Gear { centre, radius: radius.clamp(20, 120), angle: 0 },
                centre,
            )
        },
    },
    Part {
        name: "Ring",
        description: "Wait for the gap to come round.",
        usual: (40, -90),
        make: |centre, radius, angle| {
            spun(Brick::Steel, arc(centre, radius, angle, 135, 8), centre)
        },
    },
    Part {
        name: "Well",
        description: Brick::Well.description(),
        usual: (60, 0),
        make: |centre, radius, _| {
            Piece::new(Brick::Well, Shape::Disc { centre, radius: radius.max(24) })
        },
    },
    Part {
        name: "Core",
        description: Brick::Core.description(),
        usual: (22, 0),
        make: |centre, radius, _| Piece::new(Brick::Core, Shape::Disc { centre, radius }),
    },
    Part {
        name: "Rod",
        description: "A brick with round ends.",
        usual: (20, -30),
        make: |centre, reach, angle| Piece::new(CYAN, rod(centre, reach, angle, 8)),
    },
    Part {
        name: "Curve",
        description: "A brick that is bent round a circle.",
        usual: (40, -90),
        make: |centre, radius, angle| Piece::new(CYAN, arc(centre, radius, angle, 30, 16)),
    },
];

impl Part {
    /// Draws one of the usual size, made to fit an area.
    pub fn draw(&self, painter: &Painter, area: Rect) {
        let piece = (self.make)(Point::default(), self.usual.0, self.usual.1);
        let bounds = Rect::from_points(&outline(piece.shape));
        let scale = (area.size() / bounds.size()).min_elem().min(1.4);
        let view = TSTransform::new(area.center() - bounds.center() * scale, scale);
        draw_piece(painter, view, piece, 0.0);
    }
}

fn loose(brick: Brick, centre: Point, radius: i32) -> Piece {
    let mut piece = Piece::new(brick, Shape::Disc { centre, radius: radius.clamp(6, 40) });
    piece.loose = true;
    piece
}

fn spun(brick: Brick, shape: Shape, about: Point) -> Piece {
    let mut piece = Piece::new(brick, shape);
    piece.turn = Some(Turn::new(about, 360, 6));
    piece
}

fn rod(centre: Point, reach: i32, angle: i32, radius: i32) -> Shape {
    let half = (heading(angle) * reach as f32).round();
    let [from, to] =
        [-half, half].map(|it| Point::new(centre.x + it.x as i32, centre.y + it.y as i32));
    Shape::Capsule { from, to, radius }
}

/// An arc that runs so many degrees to each side of an angle.
fn arc(centre: Point, radius: i32, angle: i32, half: i32, width: i32) -> Shape {
    Shape::Arc { centre, radius: radius.max(20), from: angle - half, to: angle + half, width }
}
