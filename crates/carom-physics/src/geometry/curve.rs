//! A thin arc of a circle, which is the one shape that is not convex.

use super::{FULL_TURN, Feature, Landing, Point, Ray, RayHit, Sweep, Unit, outline::discs_overlap};
use crate::number::wide;

/// An end is rounded to within a step of the circle. A knob of this radius closes the slit.
pub const KNOB: i64 = 1;

#[derive(Clone, Copy, Debug)]
pub struct Curve {
    pub centre: Point,
    pub radius: i64,
    /// Where it starts and ends, anticlockwise.
    pub angles: [i64; 2],
    /// From the centre to each end. A whole circle has none.
    spokes: Option<[Point; 2]>,
    /// Whether it is more than half a circle.
    major: bool,
}

impl Curve {
    pub fn new(centre: Point, radius: i64, angles: [i64; 2]) -> Self {
        let span = (angles[1] - angles[0]).rem_euclid(FULL_TURN);
        let spokes = (span != 0).then(|| angles.map(|angle| Unit::at_angle(angle).times(radius)));
        // Where rounding could put the ends either way round, they have the last word.
        let major = spokes.is_some_and(|[from, to]| match from.dot(to) < 0 {
            true => from.cross(to) < 0,
            false => 2 * span > FULL_TURN,
        });
        Self { centre, radius, angles, spokes, major }
    }

    pub fn ends(&self) -> impl Iterator<Item = Point> + Clone {
        self.spokes.into_iter().flatten().map(|spoke| self.centre + spoke)
    }

    /// The ends, and the points that lie furthest along each axis.
    pub fn extremes(&self) -> impl Iterator<Item = Point> + Clone {
        let radius = self.radius;
        let axes = [(radius, 0), (0, radius), (-radius, 0), (0, -radius)];
        let axes = axes.map(|(x, y)| Point::new(x, y)).into_iter();
        axes.filter(|&way| self.spans(way)).map(|way| self.centre + way).chain(self.ends())
    }

    /// Whether the arc lies in some direction from its centre, ends included.
    pub fn spans(&self, way: Point) -> bool {
        self.spans_by(|spoke| spoke.cross(way).signum() as i8, |spoke| spoke.dot(way) >= 0)
    }

    /// `side` says on which side of a spoke a direction lies, and `ahead` whether it is not behind.
    fn spans_by(&self, side: impl Fn(Point) -> i8, ahead: impl Fn(Point) -> bool) -> bool {
        let Some([from, to]) = self.spokes else { return true };
        match (side(from), side(to)) {
            (after, before) if self.major => after >= 0 || before <= 0,
            (0, 0) => ahead(from) || ahead(to),
            (after, before) => after >= 0 && before <= 0,
        }
    }

    /// The sine of the angle from a direction to the end that a velocity is heading for, with 62
    /// fraction bits. A quarter turn or more counts as one.
    pub fn sine_to_end(&self, from: Unit, velocity: Point) -> i64 {
        let anticlockwise = from.cross(velocity) > 0;
        let end = self.spokes.map(|spokes| Unit::of(spokes[usize::from(anticlockwise)]).as_point());
        let sine = |end| if anticlockwise { from.cross(end) } else { -from.cross(end) };
        end.filter(|&end| from.dot(end) > 0).map(sine).filter(|&sine| sine >= 0).unwrap_or(1 << 62)
    }

    /// Whether a disc overlaps the arc. Touching is not overlapping.
    pub fn overlaps(&self, centre: Point, radius: i64) -> bool {
        let (offset, inner) = (centre - self.centre, self.radius - radius);
        let in_band = discs_overlap(offset, self.radius + radius)
            && (inner < 0 || offset.length_squared() > wide::mul(inner, inner));
        (in_band && self.spans(offset))
            || self.ends().any(|end| discs_overlap(centre - end, radius + KNOB))
    }

    /// The first landing of a disc that does not overlap the arc at the start.
    pub fn meets(&self, sweep: &Sweep) -> Option<Landing> {
        let ends = self.ends().filter_map(|end| sweep.against_disc(end, KNOB));
        ends.chain(self.meets_outside(sweep)).chain(self.meets_inside(sweep)).min()
    }

    fn meets_outside(&self, sweep: &Sweep) -> Option<Landing> {
        let (offset, reach) = (sweep.from - self.centre, self.radius + sweep.radius);
        if discs_overlap(offset, reach) {
            return None;
        }
        let landing = sweep.against_disc(self.centre, self.radius)?;
        self.spans_crossing(offset, sweep.velocity, reach, -1)
            .then_some(Landing { feature: Feature::Face(0), ..landing })
    }

    /// The disc's centre leaves the circle of the two radii's difference.
    fn meets_inside(&self, sweep: &Sweep) -> Option<Landing> {
        let Sweep { velocity, span, .. } = *sweep;
        let (offset, room) = (sweep.from - self.centre, self.radius - sweep.radius);
        let beyond = |at: Point| at.length_squared() > wide::mul(room, room);
        let (square, closing) = (velocity.length_squared(), -offset.dot(velocity));
        let end = offset.after(velocity, span);
        if room < 0 || !beyond(end) || end.dot(velocity) <= 0 || (beyond(offset) && closing <= 0) {
            return None;
        }
        let root = wide::sqrt(depth(offset, velocity, room)?) as i128;
        let after = u32::try_from((closing + root) / square).ok().filter(|&after| after < span)?;
        self.spans_crossing(offset, velocity, room, 1).then(|| {
            // A path that only grazes is closing on the next instant's normal, if not on this one's.
            let ahead = offset.after(velocity, after + 1);
            let end = self.spokes.map(|spokes| spokes[usize::from(offset.cross(velocity) > 0)]);
            let normal = -end.filter(|_| !self.spans(ahead)).unwrap_or(ahead);
            Landing { after, feature: Feature::Hollow, normal, part: 0 }
        })
    }

    /// Whether the arc spans the very point at which a line enters (-1) or leaves (1) a circle
    /// about its centre. Terms are below 2^212.
    fn spans_crossing(&self, offset: Point, velocity: Point, radius: i64, way: i128) -> bool {
        let Some(depth) = self.spokes.and_then(|_| depth(offset, velocity, radius)) else {
            return self.spokes.is_none();
        };
        let sign = |of_offset: i128, of_velocity: i128| {
            let level = wide::mul_wide(of_velocity, offset.dot(velocity))
                - wide::mul_wide(of_offset, velocity.length_squared());
            wide::compare_root(way * of_velocity, depth, level) as i8
        };
        self.spans_by(
            |spoke| sign(spoke.cross(offset), spoke.cross(velocity)),
            |spoke| sign(spoke.dot(offset), spoke.dot(velocity)) >= 0,
        )
    }

    /// Where a ray first crosses the arc, to within a few steps. Next to an end counts, so that
    /// no ray slips between the arc and a wall that joins it.
    pub fn crossed_by(&self, ray: &Ray) -> Option<RayHit> {
        let (offset, whole) = (ray.from - self.centre, ray.path.length_squared());
        let root = wide::sqrt(depth(offset, ray.path, self.radius)?) as i128;
        let crossing = |way: i128| {
            let part = way * root - offset.dot(ray.path);
            let at = (whole > 0 && (0..=whole).contains(&part)).then(|| ray.at(part, whole))?;
            let outward = at - self.centre;
            let normal = if way < 0 { outward } else { -outward };
            let normal = if normal.dot(ray.path) < 0 { normal } else { -ray.path };
            (self.spans(outward) || self.ends().any(|end| discs_overlap(at - end, 8)))
                .then_some(RayHit { part, whole, normal })
        };
        crossing(-1).or_else(|| crossing(1))
    }

    /// Whether two arcs cross, to within a few steps.
    pub fn crosses(&self, other: &Self, offset: Point) -> bool {
        let between = other.centre + offset - self.centre;
        let (way, [ours, theirs]) = (Unit::of(between), [self.radius, other.radius]);
        let distance = way.dot(between);
        if distance >= ours + theirs || distance <= (ours - theirs).abs() {
            return false;
        }
        let squares = wide::mul(ours + theirs, ours - theirs) + between.length_squared();
        let along = (squares / (2 * i128::from(distance))) as i64;
        let aside = (wide::mul(ours, ours) - wide::mul(along, along)).max(0).isqrt() as i64;
        let points = [aside, -aside].map(|aside| way.turn(Point::new(along, aside)));
        points.into_iter().any(|at| self.spans(at) && other.spans(at - between))
    }
}

/// The square of half the chord that a line cuts from a circle, times that of the line's vector.
fn depth(offset: Point, along: Point, radius: i64) -> Option<ethnum::U256> {
    let aside = wide::square(offset.cross(along)).as_i256();
    (wide::mul_wide(wide::mul(radius, radius), along.length_squared()) - aside).try_into().ok()
}
