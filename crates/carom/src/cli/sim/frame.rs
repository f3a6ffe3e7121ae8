//! What `carom sim` prints.

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
};

use carom_exact::{Flight, Vector};
use carom_scene::{Kind, Run};
use serde::Serialize;

use crate::scene::{Form, Happening, Note, Point, point};

/// The state after a tick. A coordinate is a float, or the text of a fraction.
#[derive(Serialize)]
pub struct Frame<N> {
    tick: u64,
    hash: String,
    balls: Vec<Ball<N>>,
    boxes: Vec<Rectangle>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    polygons: Vec<Polygon>,
}

#[derive(Serialize)]
struct Ball<N> {
    at: [N; 2],
    velocity: [N; 2],
}

#[derive(Serialize)]
struct Rectangle {
    min: Point,
    max: Point,
}

#[derive(Serialize)]
struct Polygon {
    points: Vec<Point>,
}

#[derive(Serialize)]
struct Event {
    event: &'static str,
    tick: u64,
    time: f64,
    body: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    point: Option<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    speed: Option<f64>,
}

impl Frame<f64> {
    pub fn of_run(tick: u64, run: &Run) -> Self {
        let world = run.world();
        let corners = |kind| {
            let solids = run.solids(kind).flat_map(|(_, id)| world.solid(id));
            solids.map(|solid| Form::of(&solid.shape).extremes())
        };
        let balls = run.balls().flat_map(|id| world.ball(id));
        Self {
            tick,
            hash: format!("{:016x}", world.state_hash()),
            balls: balls.map(|b| Ball { at: point(b.at), velocity: point(b.velocity) }).collect(),
            boxes: corners(Kind::Box).map(|c| Rectangle { min: c[0], max: c[2] }).collect(),
            polygons: corners(Kind::Polygon).map(|points| Polygon { points }).collect(),
        }
    }
}

impl Frame<String> {
    pub fn of_flights(tick: u64, flights: &[Flight]) -> Self {
        let text = |vector: &Vector| [vector.x.to_string(), vector.y.to_string()];
        let ball =
            |flight: &Flight| Ball { at: text(flight.at()), velocity: text(flight.velocity()) };
        let balls: Vec<_> = flights.iter().map(ball).collect();
        // FNV-1a over the coordinates, each followed by a space.
        let numbers = balls.iter().flat_map(|ball| ball.at.iter().chain(&ball.velocity));
        let bytes = numbers.flat_map(|number| number.bytes().chain([b' ']));
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        Self { tick, hash: format!("{hash:016x}"), balls, boxes: Vec::new(), polygons: Vec::new() }
    }
}

pub struct Printer {
    pub out: BufWriter<Box<dyn Write>>,
    pub json: bool,
}

impl Printer {
    pub fn frame<N: Serialize + Number>(&mut self, frame: &Frame<N>) -> io::Result<()> {
        if self.json {
            return self.line(frame);
        }
        writeln!(self.out, "tick {}, hash {}", frame.tick, frame.hash)?;
        for (number, Ball { at, velocity }) in (1..).zip(&frame.balls) {
            writeln!(self.out, "  ball {number} at {}, velocity {}", pair(at), pair(velocity))?;
        }
        for (number, Rectangle { min, max }) in (1..).zip(&frame.boxes) {
            writeln!(self.out, "  box {number} from {} to {}", pair(min), pair(max))?;
        }
        for (number, Polygon { points }) in (1..).zip(&frame.polygons) {
            let points: Vec<_> = points.iter().map(pair).collect();
            writeln!(self.out, "  polygon {number} at {}", points.join(", "))?;
        }
        Ok(())
    }

    pub fn note(&mut self, tick: u64, note: &Note) -> io::Result<()> {
        let (event, impact) = match note.happening {
            Happening::Hit { point, speed } => ("hit", Some((point, speed))),
            Happening::Rest => return Ok(()),
            Happening::Enter => ("enter", None),
            Happening::Leave => ("leave", None),
            Happening::Held => ("held", None),
        };
        let (time, body, (point, speed)) = (note.time, note.body.to_string(), impact.unzip());
        let other = note.other.map(|other| other.to_string());
        if self.json {
            return self.line(&Event { event, tick, time, body, other, point, speed });
        }
        let place = point.map(|point| format!(" at {}", pair(&point))).unwrap_or_default();
        writeln!(self.out, "time {time:.6}: {note}{place}")
    }

    fn line(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        writeln!(self.out)
    }
}

/// A coordinate that people can read.
pub trait Number {
    fn short(&self) -> impl Display;
}

impl Number for f64 {
    fn short(&self) -> impl Display {
        // Adding zero turns -0 into 0.
        (self * 1e6).round() / 1e6 + 0.0
    }
}

impl Number for String {
    fn short(&self) -> impl Display {
        self
    }
}

fn pair<N: Number>([x, y]: &[N; 2]) -> String {
    format!("({}, {})", x.short(), y.short())
}
