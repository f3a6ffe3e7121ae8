//! How a solid stands about its pivot. That is a pure function of one integer angle, so no number
//! of turns can bend it.

use super::limits;
use crate::{
    Error, Pivot, Scalar,
    geometry::{Extent, FULL_TURN, Form, GAP_ERROR, INSTANTS, Point, Unit, per_tick},
};

#[derive(Clone)]
pub struct Pose {
    /// The form at an angle of 0.
    pub unturned: Form,
    /// Where it was added, as the form is.
    pub pivot: Point,
    /// No corner is further than this from the pivot, at any angle.
    pub reach: i64,
    pub stops: Option<[i64; 2]>,
    /// What the game asked for, in steps of an angle each instant.
    pub turn: i64,
    /// What it is doing: that, the last bit of the way to a stop, or nothing.
    pub rate: i64,
    /// The instant at which that began, and the angle and rotation then.
    since: u32,
    angle: i64,
    rotation: Unit,
}

impl Pose {
    /// A pose that stands still until it is [resumed](Self::resume).
    pub fn new(pivot: &Pivot, unturned: Form, now: u32) -> Result<Self, Error> {
        let (at, angle) = (limits::check_position(pivot.at)?, limits::check_angle(pivot.angle)?);
        let reach = unturned.reach_from(at).saturating_add(GAP_ERROR);
        limits::check_circle(at, reach, "swing of a turning solid")?;
        let stops = |[least, most]: [Scalar; 2]| {
            limits::check_stops(angle, [limits::check_angle(least)?, limits::check_angle(most)?])
        };
        Ok(Self {
            unturned,
            pivot: at,
            reach,
            stops: pivot.stops.map(stops).transpose()?,
            turn: limits::check_turn(pivot.turn)?,
            rate: 0,
            since: now,
            angle,
            rotation: Unit::at_angle(angle),
        })
    }

    pub fn describe(&self, offset: Point, now: u32) -> Pivot {
        let degrees = |angle: i64| Scalar::from_bits(angle.into());
        Pivot {
            at: (self.pivot + offset).to_position(),
            angle: degrees(self.angle_at(now)),
            turn: per_tick(self.turn),
            stops: self.stops.map(|stops| stops.map(degrees)),
        }
    }

    #[inline]
    pub fn angle_at(&self, instant: u32) -> i64 {
        let angle = self.angle + self.rate * (i64::from(instant) - i64::from(self.since));
        if self.stops.is_some() { angle } else { angle.rem_euclid(FULL_TURN) }
    }

    #[inline]
    pub fn rotation_at(&self, instant: u32) -> Unit {
        if instant == self.since { self.rotation } else { Unit::at_angle(self.angle_at(instant)) }
    }

    pub fn form_at(&self, instant: u32) -> Form {
        self.unturned.turned(self.pivot, self.angle_at(instant))
    }

    /// Holds the solid at every angle.
    #[inline]
    pub fn extent(&self) -> Extent {
        let corner = Point::new(self.reach, self.reach);
        Extent { min: self.pivot - corner, max: self.pivot + corner, ..self.unturned.extent() }
    }

    /// Goes on from an instant as fast as it may, unless it is held.
    pub fn resume(&mut self, now: u32, held: bool) {
        if self.rate != 0 {
            (self.angle, self.rotation) = (self.angle_at(now), self.rotation_at(now));
        }
        let room = self.stops.map_or([i64::MIN, i64::MAX], |stops| stops.map(|at| at - self.angle));
        self.rate = if held { 0 } else { self.turn.clamp(room[0], room[1]) };
        self.since = now;
    }

    /// Needs to have been resumed at the end of the tick.
    pub fn end_tick(&mut self) {
        self.since = 0;
    }

    /// The instant after which its present rate would take it past a stop.
    #[inline]
    pub fn stops_at(&self) -> Option<u32> {
        let stop = self.stops?[usize::from(self.rate > 0)];
        let instant = i64::from(self.since) + (stop - self.angle).checked_div(self.rate)?;
        (instant < INSTANTS.into()).then_some(instant as u32)
    }
}
