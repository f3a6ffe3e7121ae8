//! The travel nearest to a wanted one that takes a ball into none of its neighbours.
//!
//! A disc cannot meet a convex shape while `normal · (its travel - the shape's) >= -gap`, with the
//! normal and the gap taken at the start. So the safe travels are a polygon.

use crate::{
    bodies::cut,
    geometry::{Point, TOP_SPEED, Unit},
};

/// The travels whose part along `unit` is at least `least`.
#[derive(Clone, Copy)]
pub struct Plane {
    pub unit: Unit,
    pub least: i64,
}

impl Plane {
    #[inline]
    pub fn holds(&self, travel: Point) -> bool {
        self.unit.reaches(travel, self.least)
    }

    /// How far a travel falls short, with enough to spare that rounding cannot undo it.
    #[inline]
    pub fn shortfall(&self, travel: Point) -> i64 {
        self.least - self.unit.dot(travel) + if self.unit.is_axis() { 0 } else { 2 }
    }
}

/// The safe travel nearest to `wanted`. If that is over the speed limit, it wants less. No ball is
/// squirted from a narrow wedge at more than four times the speed of anything around it.
pub fn nearest_safe(mut wanted: Point, planes: &[Plane], limit: i64) -> Option<Point> {
    let pace = planes.iter().map(|plane| plane.least).fold(wanted.size(), i64::max);
    for halvings in 0..4 {
        let Some(travel) = project(wanted, planes) else { break };
        if cut(travel, limit.min(4 * pace + 16)) == travel {
            return Some(travel);
        }
        wanted = if halvings < 2 { wanted.half() } else { Point::ZERO };
    }
    planes.iter().all(|plane| plane.least <= 0).then_some(Point::ZERO)
}

/// Takes in one plane at a time. Where the answer so far breaks it, the next lies on its edge.
fn project(wanted: Point, planes: &[Plane]) -> Option<Point> {
    let mut travel = wanted;
    for (at, plane) in planes.iter().enumerate() {
        if plane.holds(travel) {
            continue;
        }
        let (foot, edge) =
            (wanted + plane.unit.times(plane.shortfall(wanted)), plane.unit.perpendicular());
        let (mut low, mut high) = (-4 * i128::from(TOP_SPEED), 4 * i128::from(TOP_SPEED));
        for earlier in &planes[..at] {
            let rate = i128::from(earlier.unit.dot(edge.as_point()));
            let need = i128::from(earlier.shortfall(foot)) << 62;
            match rate {
                1_000.. => low = low.max(need.div_euclid(rate) + i128::from(need > 0)),
                ..-1_000 => high = high.min((-need).div_euclid(-rate)),
                _ => {}
            }
        }
        travel = foot + edge.times((low <= high).then(|| 0.clamp(low, high))? as i64);
    }
    planes.iter().all(|plane| plane.holds(travel)).then_some(travel)
}
