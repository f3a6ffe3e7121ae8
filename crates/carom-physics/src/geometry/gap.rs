//! How far a disc is from a shape, and which way.
//!
//! These answers are rounded, so they only propose motion. The sweeps have the last word.

use super::{Curve, Feature, Form, Outline, Point, Unit, curve::KNOB};
use crate::number::wide;

/// No gap is wrong by as many steps as this, even on a shape that has been turned.
pub const GAP_ERROR: i64 = 256;

/// The way from a disc to one feature of a shape.
#[derive(Clone, Copy)]
pub struct Gap {
    pub width: i64,
    /// From the shape toward the disc.
    pub unit: Unit,
    pub feature: Feature,
    /// Tells apart the two ends of an arc.
    pub end: u16,
}

impl Gap {
    /// From a point with a radius, given the offset of the disc's centre and both radii.
    #[inline]
    pub fn of_discs(offset: Point, reach: i64) -> Self {
        let unit = Unit::of(offset);
        Self { width: unit.dot(offset) - reach, unit, feature: Feature::Corner, end: 0 }
    }
}

impl Form {
    /// Visits the features of one part that a disc could come to lie against: the nearest, or
    /// both ends of an arc.
    #[inline]
    pub fn gaps(&self, centre: Point, radius: i64, mut visit: impl FnMut(Gap)) {
        match self {
            Self::Convex(outline) => visit(outline.gap(centre, radius)),
            Self::Curve(curve) if curve.spans(centre - curve.centre) => {
                visit(curve.gap_to_circle(centre, radius));
            }
            Self::Curve(curve) => (0..).zip(curve.ends()).for_each(|(end, at)| {
                visit(Gap { end, ..Gap::of_discs(centre - at, radius + KNOB) });
            }),
            Self::Group(..) => unreachable!("a part is not a group"),
        }
    }

    /// A quick test that one part is further from a point than some distance. It may miss that.
    #[inline]
    pub fn is_beyond(&self, at: Point, distance: i64) -> bool {
        match self {
            Self::Convex(outline) => {
                let (extent, distance) =
                    (outline.extent, distance.saturating_add(outline.radius()));
                let outside = (extent.min - at).greatest(at - extent.max);
                outside.x.max(outside.y) > distance
                    || outline
                        .faces
                        .iter()
                        .any(|face| face.height(at) > face.clearance_range(distance)[1])
            }
            Self::Curve(Curve { centre, radius, .. }) => {
                let square = (at - *centre).length_squared();
                let [inner, outer] = [radius - distance, radius.saturating_add(distance)];
                square > wide::mul(outer, outer) || (inner > 0 && square < wide::mul(inner, inner))
            }
            Self::Group(..) => false,
        }
    }
}

impl Outline {
    fn gap(&self, centre: Point, radius: i64) -> Gap {
        let reach = radius + self.radius();
        let over = self.faces.iter().find(|face| {
            face.height(centre) > 0
                && (0..=face.edge.length_squared()).contains(&face.along(centre))
        });
        if let Some(face) = over {
            let unit = Unit::of(face.normal());
            let width = unit.dot(centre - face.start) - reach;
            return Gap { width, unit, feature: Feature::Face(0), end: 0 };
        }
        let offsets = self.faces.iter().map(|face| centre - face.start);
        let nearest = offsets.min_by_key(|offset| (offset.length_squared(), offset.rank()));
        Gap::of_discs(nearest.expect("a shape has a corner"), reach)
    }
}

impl Curve {
    /// As if the arc were a whole circle.
    pub fn gap_to_circle(&self, centre: Point, radius: i64) -> Gap {
        let Gap { width, mut unit, .. } = Gap::of_discs(centre - self.centre, self.radius);
        // From the very centre all of it is as near, but not every direction leads to it.
        if let Some(end) = self.ends().next().filter(|_| centre == self.centre) {
            unit = Unit::of(end - centre);
        }
        let (unit, feature) =
            if width < 0 { (-unit, Feature::Hollow) } else { (unit, Feature::Face(0)) };
        Gap { width: width.abs() - radius, unit, feature, end: 0 }
    }
}
