//! The state after a tick, as `carom sim` prints it.

use carom_exact::{Flight, Vector};
use carom_physics::{Rules, Shape, Solid, SolidId};
use carom_scene::{Kind, Name, Run, Scene};
use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::scene::{Point, point};

/// The kinds of solid that are printed, with the key of each list.
const LISTS: [(Kind, &str); 7] = [
    (Kind::Box, "boxes"),
    (Kind::Polygon, "polygons"),
    (Kind::Wall, "walls"),
    (Kind::Peg, "pegs"),
    (Kind::Capsule, "capsules"),
    (Kind::Arc, "arcs"),
    (Kind::Flipper, "flippers"),
];

/// A ball's coordinate is a float, or the text of a fraction.
pub struct Frame<N> {
    pub tick: u64,
    pub hash: String,
    pub balls: Vec<Ball<N>>,
    pub lists: Vec<(Kind, &'static str, Vec<Pose>)>,
}

#[derive(Serialize)]
pub struct Ball<N> {
    pub at: [N; 2],
    pub velocity: [N; 2],
    #[serde(flatten)]
    pub more: Option<Rules2>,
}

#[derive(Serialize)]
pub struct Rules2 {
    pub radius: f64,
    pub spin: f64,
    pub asleep: bool,
}

/// A solid as it stands.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Pose {
    Box { min: Point, max: Point },
    Polygon { points: Vec<Point> },
    Wall { path: Vec<Point> },
    Peg { at: Point },
    Capsule { from: Point, to: Point },
    Arc { at: Point, from: f64, to: f64 },
}

impl Frame<f64> {
    pub fn of_run(scene: &Scene, run: &Run) -> Self {
        let (world, is_newer) = (run.world(), run.world().settings().rules != Rules::One);
        let balls = run.balls().flat_map(|id| world.ball(id)).map(|ball| {
            let (radius, spin) = (ball.radius.to_f64(), ball.spin.to_f64());
            let more = is_newer.then_some(Rules2 { radius, spin, asleep: ball.asleep });
            Ball { at: point(ball.at), velocity: point(ball.velocity), more }
        });
        let shown = |&(kind, _): &(Kind, &str)| match kind {
            Kind::Box => true,
            Kind::Polygon => run.solids(kind).next().is_some(),
            _ => {
                is_newer
                    && run
                        .solids(kind)
                        .flat_map(|(_, id)| world.solid(id))
                        .any(|it| it.velocity.is_some())
            }
        };
        let lists = LISTS.into_iter().filter(shown);
        Self {
            tick: world.tick(),
            hash: format!("{:016x}", world.state_hash()),
            balls: balls.collect(),
            lists: lists.map(|(kind, key)| (kind, key, poses(scene, run, kind))).collect(),
        }
    }
}

fn poses(scene: &Scene, run: &Run, kind: Kind) -> Vec<Pose> {
    let solids: Vec<_> = run.solids(kind).collect();
    let pose = |parts: &[(Name, SolidId)]| {
        let (name, _) = parts[0];
        let solids = parts.iter().flat_map(|(_, id)| run.world().solid(*id));
        Pose::of(
            &solids.flat_map(|solid| shapes(&solid)).collect::<Vec<_>>(),
            scene.is_closed(name),
        )
    };
    solids.chunk_by(|a, b| a.0 == b.0).filter_map(pose).collect()
}

fn shapes(solid: &Solid) -> Vec<Shape> {
    match solid.posed() {
        Shape::Group(shapes) => shapes,
        shape => vec![shape],
    }
}

impl Pose {
    /// From all the shapes of one entry of a scene.
    fn of(shapes: &[Shape], closed: bool) -> Option<Self> {
        Some(match *shapes {
            [Shape::Rectangle { min, max }] => Self::Box { min: point(min), max: point(max) },
            [Shape::Polygon(ref corners)] => {
                Self::Polygon { points: corners.iter().copied().map(point).collect() }
            }
            [Shape::Peg { at, .. }] => Self::Peg { at: point(at) },
            [Shape::Capsule { from, to, .. }]
            | [Shape::Peg { at: from, .. }, Shape::Peg { at: to, .. }, ..] => {
                Self::Capsule { from: point(from), to: point(to) }
            }
            [Shape::Arc { at, from, to, .. }] => {
                Self::Arc { at: point(at), from: from.to_f64(), to: to.to_f64() }
            }
            [.., Shape::Wall { to: end, .. }] => {
                let starts = shapes.iter().filter_map(|side| match side {
                    Shape::Wall { from, .. } => Some(*from),
                    _ => None,
                });
                Self::Wall { path: starts.chain((!closed).then_some(end)).map(point).collect() }
            }
            _ => return None,
        })
    }
}

impl Frame<String> {
    pub fn of_flights(tick: u64, flights: &[Flight]) -> Self {
        let text = |vector: &Vector| [vector.x.to_string(), vector.y.to_string()];
        let ball = |flight: &Flight| Ball {
            at: text(flight.at()),
            velocity: text(flight.velocity()),
            more: None,
        };
        let balls: Vec<_> = flights.iter().map(ball).collect();
        // FNV-1a over the coordinates, each followed by a space.
        let numbers = balls.iter().flat_map(|ball| ball.at.iter().chain(&ball.velocity));
        let bytes = numbers.flat_map(|number| number.bytes().chain([b' ']));
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        Self {
            tick,
            hash: format!("{hash:016x}"),
            balls,
            lists: vec![(Kind::Box, "boxes", Vec::new())],
        }
    }
}

impl<N: Serialize> Serialize for Frame<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("tick", &self.tick)?;
        object.serialize_entry("hash", &self.hash)?;
        object.serialize_entry("balls", &self.balls)?;
        self.lists.iter().try_for_each(|(_, key, poses)| object.serialize_entry(key, poses))?;
        object.end()
    }
}
