//! Prints frames and events, as JSON or for people.

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
};

use carom_physics::Rules;
use carom_scene::{Name, Run};
use serde::Serialize;

use super::frame::{Ball, Frame, Pose, Rules2};
use crate::scene::{Happening, Note, Point};

pub struct Printer {
    pub out: BufWriter<Box<dyn Write>>,
    pub json: bool,
}

#[derive(Serialize)]
struct Event {
    event: &'static str,
    tick: u64,
    time: f64,
    body: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<String>,
    #[serde(flatten)]
    impact: Option<Impact>,
}

#[derive(Serialize)]
struct Impact {
    point: Point,
    speed: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    impulse: Option<f64>,
}

impl Printer {
    pub fn frame<N: Serialize + Number>(&mut self, frame: &Frame<N>) -> io::Result<()> {
        if self.json {
            return self.line(frame);
        }
        writeln!(self.out, "tick {}, hash {}", frame.tick, frame.hash)?;
        for (number, Ball { at, velocity, more }) in (1..).zip(&frame.balls) {
            write!(self.out, "  ball {number} at {}, velocity {}", pair(at), pair(velocity))?;
            if let Some(Rules2 { radius, spin, asleep }) = more {
                let asleep = if *asleep { ", asleep" } else { "" };
                write!(self.out, ", radius {}, spin {}{asleep}", radius.short(), spin.short())?;
            }
            writeln!(self.out)?;
        }
        for (kind, _, poses) in &frame.lists {
            for (index, pose) in poses.iter().enumerate() {
                writeln!(self.out, "  {} {}", Name { kind: *kind, index }, in_words(pose))?;
            }
        }
        Ok(())
    }

    /// Call it at the end of the note's tick.
    pub fn note(&mut self, run: &Run, note: &Note) -> io::Result<()> {
        let (event, impact) = match note.happening {
            Happening::Hit { point, speed, impulse } => {
                let impulse = (run.world().settings().rules != Rules::One).then_some(impulse);
                ("hit", Some(Impact { point, speed, impulse }))
            }
            Happening::Rest => return Ok(()),
            Happening::Enter => ("enter", None),
            Happening::Leave => ("leave", None),
            Happening::Held => ("held", None),
            Happening::Touch => ("touch", None),
            Happening::Part => ("part", None),
            Happening::Sleep => ("sleep", None),
            Happening::Wake => ("wake", None),
        };
        let (tick, time) = (run.world().tick(), note.time);
        if self.json {
            let [body, other] = note.names(run);
            return self.line(&Event { event, tick, time, body, other, impact });
        }
        let place = impact.map(|impact| format!(" at {}", pair(&impact.point))).unwrap_or_default();
        writeln!(self.out, "time {time:.6}: {}{place}", note.in_words(run))
    }

    fn line(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        writeln!(self.out)
    }
}

fn in_words(pose: &Pose) -> String {
    match pose {
        Pose::Box { min: from, max: to } | Pose::Capsule { from, to } => {
            format!("from {} to {}", pair(from), pair(to))
        }
        Pose::Polygon { points } | Pose::Wall { path: points } => {
            format!("at {}", points.iter().map(pair).collect::<Vec<_>>().join(", "))
        }
        Pose::Peg { at } => format!("at {}", pair(at)),
        Pose::Arc { at, from, to } => {
            format!("at {}, from {}° to {}°", pair(at), from.short(), to.short())
        }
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
