//! The shape of a solid, and each question that is asked of one.

use alloc::{sync::Arc, vec::Vec};
use core::slice;

use super::{Bounds, Curve, FULL_TURN, Landing, Outline, Point, Ray, RayHit, Sweep, Unit, curve};

#[derive(Clone, Debug)]
pub enum Form {
    Convex(Outline),
    Curve(Curve),
    /// Parts that are not groups themselves.
    Group(Arc<[Form]>, Extent),
}

/// The box of a form's corners, and how far the form stands out from them.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub min: Point,
    pub max: Point,
    pub radius: i64,
}

impl Extent {
    /// Needs at least one corner.
    pub fn of(corners: impl Iterator<Item = Point> + Clone, radius: i64) -> Self {
        let end = |pick| corners.clone().reduce(pick).expect("a shape has a corner");
        let picks: [fn(Point, Point) -> Point; 2] = [Point::least, Point::greatest];
        let [min, max] = picks.map(end);
        Self { min, max, radius }
    }

    /// Holds the shape at every offset from `from` to `to`.
    #[inline]
    pub fn bounds(&self, from: Point, to: Point) -> Bounds {
        Bounds::around(self.min + from.least(to), self.max + from.greatest(to), self.radius)
    }
}

impl Form {
    /// Needs at least one part.
    pub fn group(parts: Vec<Self>) -> Self {
        let corners = parts.iter().map(Self::extent).flat_map(|extent| [extent.min, extent.max]);
        let radius = parts.iter().map(|part| part.extent().radius).max().unwrap_or(0);
        let extent = Extent::of(corners, radius);
        Self::Group(parts.into(), extent)
    }

    #[inline]
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Group(parts, _) => parts,
            _ => slice::from_ref(self),
        }
    }

    #[inline]
    pub fn extent(&self) -> Extent {
        match self {
            Self::Convex(Outline { extent, .. }) | Self::Group(_, extent) => *extent,
            Self::Curve(curve) => Extent::of(curve.extremes(), curve::KNOB),
        }
    }

    /// As [`Self::extent`], but with the whole circle of each arc.
    pub fn whole_extent(&self) -> Extent {
        let corners = |part: &Self| match *part {
            Self::Curve(Curve { centre, radius, .. }) => {
                [centre - Point::new(radius, radius), centre + Point::new(radius, radius)]
            }
            _ => [part.extent().min, part.extent().max],
        };
        Extent::of(self.parts().iter().flat_map(corners), self.extent().radius)
    }

    /// No corner is further than this from a point.
    pub fn reach_from(&self, pivot: Point) -> i64 {
        let distance = |at: Point| (at - pivot).length_squared().isqrt() as i64 + 1;
        match self {
            Self::Convex(outline) => outline.faces.iter().map(|face| distance(face.start)).max(),
            Self::Curve(curve) => Some(distance(curve.centre).saturating_add(curve.radius)),
            Self::Group(parts, _) => parts.iter().map(|part| part.reach_from(pivot)).max(),
        }
        .unwrap_or(0)
    }

    /// The form turned about a point, with each corner rounded.
    pub fn turned(&self, pivot: Point, angle: i64) -> Self {
        self.turned_by(pivot, angle.rem_euclid(FULL_TURN), Unit::at_angle(angle))
    }

    fn turned_by(&self, pivot: Point, angle: i64, rotation: Unit) -> Self {
        let turn = |at: Point| pivot + rotation.turn(at - pivot);
        match self {
            _ if angle == 0 => self.clone(),
            Self::Convex(outline) => Self::Convex(outline.moved(turn)),
            Self::Curve(Curve { centre, radius, angles: [from, to], .. }) => {
                let start = (from + angle).rem_euclid(FULL_TURN);
                let span = (to - from - 1).rem_euclid(FULL_TURN) + 1;
                Self::Curve(Curve::new(turn(*centre), *radius, [start, start + span]))
            }
            Self::Group(parts, _) => Self::group(
                parts.iter().map(|part| part.turned_by(pivot, angle, rotation)).collect(),
            ),
        }
    }

    /// Whether a disc overlaps the form. Touching is not overlapping.
    #[inline]
    pub fn overlaps(&self, centre: Point, radius: i64) -> bool {
        match self {
            Self::Convex(outline) => outline.overlaps(centre, radius),
            Self::Curve(curve) => curve.overlaps(centre, radius),
            Self::Group(parts, _) => parts.iter().any(|part| part.overlaps(centre, radius)),
        }
    }

    /// Whether another form, moved by `offset`, overlaps this one.
    pub fn overlaps_form(&self, other: &Self, offset: Point) -> bool {
        match (self, other) {
            (Self::Group(parts, _), _) => {
                parts.iter().any(|part| part.overlaps_form(other, offset))
            }
            (_, Self::Group(..)) | (Self::Curve(_), Self::Convex(_)) => {
                other.overlaps_form(self, -offset)
            }
            (Self::Convex(a), Self::Convex(b)) => a.overlaps_outline(b, offset),
            (Self::Convex(outline), Self::Curve(curve)) => outline.overlaps_curve(curve, offset),
            (Self::Curve(a), Self::Curve(b)) => a.crosses(b, offset),
        }
    }

    /// The first landing of a disc that does not overlap the form at the start.
    #[inline]
    pub fn meets(&self, sweep: &Sweep) -> Option<Landing> {
        match self {
            Self::Convex(outline) => sweep.against(outline),
            Self::Curve(curve) => curve.meets(sweep),
            Self::Group(parts, _) => {
                let meets =
                    |(part, form): (u16, &Self)| Some(Landing { part, ..form.meets(sweep)? });
                (0..).zip(&parts[..]).filter_map(meets).min()
            }
        }
    }

    /// Where a ray enters a part for which `counts` says so. It misses a part that it starts inside.
    #[inline]
    pub fn crossed_by(&self, ray: &Ray, counts: impl Fn(&Self, &RayHit) -> bool) -> Option<RayHit> {
        let hit = |part: &Self| match part {
            Self::Convex(outline) => ray.against(outline),
            Self::Curve(curve) => curve.crossed_by(ray),
            Self::Group(..) => None,
        };
        let hits = self.parts().iter().filter_map(|part| hit(part).filter(|hit| counts(part, hit)));
        hits.min_by(RayHit::order)
    }

    /// From the start of a wall or capsule to its end.
    pub fn run(&self) -> Option<Point> {
        match self {
            Self::Convex(outline) if outline.faces.len() == 2 => Some(outline.faces[0].edge),
            _ => None,
        }
    }
}
