//! Where a ray meets a shape.
//!
//! Whether it meets a face depends only on which side of the ray each end lies. Two faces that
//! share a corner ask the same question of it, so no ray can pass between them.

use core::{cmp::Ordering, hint::select_unpredictable};

use super::{
    Outline, Point,
    outline::{Face, Faces},
};
use crate::number::wide;

/// The segment from `from` to `from + path`, both ends included.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub from: Point,
    pub path: Point,
}

/// A hit at `part / whole` of the way along a ray.
#[derive(Clone, Copy, Debug)]
pub struct RayHit {
    pub part: i128,
    pub whole: i128,
    /// Points back toward the ray's side, at any length.
    pub normal: Point,
}

impl RayHit {
    /// Nearer hits first, exactly.
    pub fn order(&self, other: &Self) -> Ordering {
        let by_distance =
            wide::mul_wide(self.part, other.whole).cmp(&wide::mul_wide(other.part, self.whole));
        by_distance.then(self.normal.rank().cmp(&other.normal.rank()))
    }
}

impl Ray {
    /// The point at `part / whole` of the way, to within a few steps.
    #[inline]
    pub fn at(&self, part: i128, whole: i128) -> Point {
        let fraction = wide::fraction(part, whole) as i64;
        let scale = |path: i64| wide::shift_rounded(wide::mul(path, fraction), 62) as i64;
        self.from + Point::new(scale(self.path.x), scale(self.path.y))
    }

    /// Where the ray enters a shape. One that starts inside misses.
    #[inline]
    pub fn against(&self, outline: &Outline) -> Option<RayHit> {
        match &outline.faces {
            Faces::Peg([centre]) => self.against_disc(centre.start, outline.radius()),
            _ if outline.radius() > 0 => self.against_rounded(outline),
            Faces::Wall([face, _]) => self.against_wall(face.start, face.edge),
            Faces::Polygon(faces) => {
                faces.iter().find_map(|face| self.against_face(face.start, face.edge))
            }
        }
    }

    /// The discs at the corners are whole, so they cover any slit that rounding leaves beside a face.
    fn against_rounded(&self, outline: &Outline) -> Option<RayHit> {
        if outline.overlaps(self.from, 0) {
            return None;
        }
        let side = |face: &Face| {
            let whole = face.edge.cross(self.path);
            let part = face.height(self.from) - face.clearance(outline.radius());
            let at = (whole > 0 && (0..=whole).contains(&part)).then(|| self.at(part, whole))?;
            let over = (0..=face.edge.length_squared()).contains(&face.along(at));
            over.then(|| RayHit { part, whole, normal: face.normal() })
        };
        let hits = |face: &Face| [side(face), self.against_disc(face.start, outline.radius())];
        outline.faces.iter().flat_map(hits).flatten().min_by(RayHit::order)
    }

    #[inline]
    pub fn against_wall(&self, start: Point, edge: Point) -> Option<RayHit> {
        match edge.cross(self.path) {
            0 => self.against_end(start, edge),
            turn => {
                let (start, edge) =
                    select_unpredictable(turn > 0, (start, edge), (start + edge, -edge));
                self.against_face(start, edge)
            }
        }
    }

    /// The hit is exact, and its distance is good to 2^-62 of the path. Terms are below 2^251.
    pub fn against_disc(&self, centre: Point, radius: i64) -> Option<RayHit> {
        let offset = self.from - centre;
        let (closing, whole) = (-offset.dot(self.path), self.path.length_squared());
        let radius_squared = wide::mul(radius, radius);
        if closing <= 0 || offset.length_squared() < radius_squared {
            return None;
        }
        let aside = wide::square(offset.cross(self.path)).as_i256();
        let depth = wide::mul_wide(radius_squared, whole) - aside;
        let part = closing - wide::sqrt(depth.try_into().ok()?) as i128;
        (part <= whole).then(|| {
            let outward = self.at(part, whole) - centre;
            let normal = if outward.dot(self.path) < 0 { outward } else { -self.path };
            RayHit { part, whole, normal }
        })
    }

    #[inline]
    fn against_face(&self, start: Point, edge: Point) -> Option<RayHit> {
        let whole = edge.cross(self.path);
        if whole <= 0 {
            return None;
        }
        let offset = self.from - start;
        let part = offset.cross(edge);
        ((0..=whole).contains(&offset.cross(self.path)) && (0..=whole).contains(&part))
            .then(|| RayHit { part, whole, normal: edge.outward() })
    }

    /// A ray in line with a wall stops at the first point that they share.
    fn against_end(&self, start: Point, edge: Point) -> Option<RayHit> {
        let (whole, offset) = (self.path.length_squared(), start - self.from);
        let [a, b] = [offset, start + edge - self.from].map(|end| end.dot(self.path));
        (whole > 0 && offset.cross(edge) == 0 && a.max(b) >= 0 && a.min(b) <= whole)
            .then(|| RayHit { part: a.min(b).max(0), whole, normal: -self.path })
    }
}
