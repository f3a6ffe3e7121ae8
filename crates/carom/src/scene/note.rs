//! An event, with its time and the places of its bodies.

use carom_physics::{Body, Event, World};
use carom_scene::Run;

use super::{Place, Point, point};

/// Something that happened within a tick.
#[derive(Clone, Copy)]
pub struct Note {
    /// In ticks from the start.
    pub time: f64,
    pub happening: Happening,
    pub body: Body,
    pub other: Option<Body>,
    /// Each body that may change course here, and its place.
    pub turns: [Option<(Body, Place)>; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Happening {
    Hit {
        point: Point,
        speed: f64,
        impulse: f64,
    },
    /// A hit with no rebound.
    Rest,
    Enter,
    Leave,
    Held,
    Touch,
    Part,
    Sleep,
    Wake,
}

impl Note {
    /// Call it while the world answers the event.
    pub fn of(world: &World, event: &Event) -> Option<Self> {
        let (happening, body, other): (_, Body, _) = match *event {
            Event::Hit(hit) if hit.is_resting() => {
                (Happening::Rest, hit.ball().into(), Some(hit.other()))
            }
            Event::Hit(hit) => {
                let (speed, impulse) = (hit.speed().to_f64(), hit.impulse().to_f64());
                let happening = Happening::Hit { point: point(hit.point()), speed, impulse };
                (happening, hit.ball().into(), Some(hit.other()))
            }
            Event::Enter { ball, sensor, .. } => {
                (Happening::Enter, ball.into(), Some(sensor.into()))
            }
            Event::Leave { ball, sensor, .. } => {
                (Happening::Leave, ball.into(), Some(sensor.into()))
            }
            Event::Held { body, .. } => (Happening::Held, body, None),
            Event::Touch { ball, other, .. } => (Happening::Touch, ball.into(), Some(other)),
            Event::Part { ball, other, .. } => (Happening::Part, ball.into(), Some(other)),
            Event::Sleep { ball, .. } => (Happening::Sleep, ball.into(), None),
            Event::Wake { ball, .. } => (Happening::Wake, ball.into(), None),
            _ => return None,
        };
        let other_ball = other.filter(|other| matches!(other, Body::Ball(_)));
        let turns = [Some(body), other_ball].map(|body| body.zip(Place::of(world, body?)));
        let time = world.tick() as f64 + world.time_in_tick().to_f64();
        Some(Self { time, happening, body, other, turns })
    }

    /// What the scene calls its body, and the other if there is one.
    pub fn names(&self, run: &Run) -> [Option<String>; 2] {
        [Some(self.body), self.other].map(|body| Some(run.name(body?)?.to_string()))
    }

    /// As in `ball 1 hits wall 2`.
    pub fn in_words(&self, run: &Run) -> String {
        let verb = match self.happening {
            Happening::Hit { .. } => "hits",
            Happening::Rest => "rests on",
            Happening::Enter => "enters",
            Happening::Leave => "leaves",
            Happening::Held => "is held",
            Happening::Touch => "touches",
            Happening::Part => "parts from",
            Happening::Sleep => "falls asleep",
            Happening::Wake => "wakes",
        };
        let [body, other] = self.names(run);
        [body, Some(verb.into()), other].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
