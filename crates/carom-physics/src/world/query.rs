//! Ray casts, disc sweeps and overlap queries.

use alloc::vec::Vec;
use core::{cmp::Ordering, fmt};

use super::World;
use crate::{
    Body, Error, Scalar, Shape, Vec2,
    bodies::{
        BallState, Key, SolidState, form_of,
        limits::{check_position, check_radius},
    },
    broad::SlimWall,
    geometry::{Beam, Bounds, INSTANTS, Landing, Point, Ray, RayHit, Sweep, discs_overlap},
    number::wide,
};

/// Where a ray or a swept disc first meets a body.
#[derive(Clone, Copy)]
pub struct Cast {
    body: Body,
    ray: Ray,
    hit: RayHit,
}

impl Cast {
    /// What was met.
    pub fn body(&self) -> Body {
        self.body
    }

    /// How far along the path it was met, from 0 to 1.
    pub fn fraction(&self) -> Scalar {
        Scalar::from_bits(wide::shift_rounded(
            wide::fraction(self.hit.part, self.hit.whole).into(),
            16,
        ))
    }

    /// Where the ray meets it, or where the disc's centre is when it does.
    ///
    /// A disc at this point overlaps nothing that it swept against. A ray's point is rounded to
    /// within 1e-13, perhaps to the far side, so step back along the normal before casting on.
    pub fn point(&self) -> Vec2 {
        self.ray.at(self.hit.part, self.hit.whole).to_position()
    }

    /// The direction out of the body at that point, of length 1.
    pub fn normal(&self) -> Vec2 {
        self.hit.normal.to_unit()
    }
}

impl fmt::Debug for Cast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cast")
            .field("body", &self.body)
            .field("fraction", &self.fraction())
            .field("point", &self.point())
            .field("normal", &self.normal())
            .finish()
    }
}

/// A body near a path, and where it is.
enum Target<'a> {
    Ball(&'a BallState, Point),
    Solid(&'a SolidState, Point),
}

impl World {
    /// The first body, on a layer in `mask`, that the segment from `from` to `to` meets.
    ///
    /// Touching counts, at both ends too, so a ray never slips through a shared corner. It ignores
    /// sensors, fields, the back of one-way walls, and any body that it starts inside.
    ///
    /// # Errors
    /// If a point is out of range.
    #[doc(alias("b2World_CastRayClosest", "raycast"))]
    pub fn cast_ray(&self, from: Vec2, to: Vec2, mask: u32) -> Result<Option<Cast>, Error> {
        self.ray(from, to, mask, None)
    }

    /// As [`World::cast_ray`], but it leaves out one body, such as the ball that casts it.
    ///
    /// # Errors
    /// If a point is out of range, or the body has been removed.
    pub fn cast_ray_past(
        &self,
        from: Vec2,
        to: Vec2,
        mask: u32,
        body: impl Into<Body>,
    ) -> Result<Option<Cast>, Error> {
        self.ray(from, to, mask, Some(self.state.key(body.into())?))
    }

    fn ray(
        &self,
        from: Vec2,
        to: Vec2,
        mask: u32,
        past: Option<Key>,
    ) -> Result<Option<Cast>, Error> {
        let (from, to) = (check_position(from)?, check_position(to)?);
        let ray = Ray { from, path: to - from };
        let end = |hit: &RayHit| (hit.part, hit.whole);
        let meet = |key| match self.slim_wall(key) {
            _ if Some(key) == past => None,
            Some(wall) if wall.member & mask == 0 => None,
            Some(wall) => ray.against_wall(wall.start, wall.edge),
            None => match self.target(key, mask)? {
                Target::Ball(ball, at) => ray.against_disc(at, ball.radius),
                Target::Solid(solid, at) => solid
                    .form_at(self.state.now)
                    .crossed_by(&Ray { from: from - at, ..ray }, |part, hit| {
                        solid.blocks(part, hit.normal, ray.path)
                    }),
            },
        };
        let first = self.first_along(ray, 0, mask, RayHit::order, end, meet);
        let body = |key| match self.slim_wall(key) {
            Some(wall) => self.state.solid_id_with(key, wall.tag).into(),
            None => self.state.body(key),
        };
        Ok(first.map(|(hit, key)| Cast { body: body(key), ray, hit }))
    }

    #[inline]
    fn slim_wall(&self, key: Key) -> Option<&SlimWall> {
        let Key::Fixed(index) = key else { return None };
        self.state.fixed_index.wall(index)
    }

    /// The first body, on a layer in `mask`, that a disc would hit on its way from `from` to `to`,
    /// if all else stood still. It is found just as a ball's hit is, with the path as one tick.
    ///
    /// Touching is not a hit. It ignores sensors, fields, the back of one-way walls, and any body that it
    /// overlaps at the start.
    ///
    /// # Errors
    /// If a point or the radius is out of range.
    #[doc(alias("b2World_CastShape", "cast_shape"))]
    pub fn sweep_disc(
        &self,
        from: Vec2,
        to: Vec2,
        radius: impl Into<Scalar>,
        mask: u32,
    ) -> Result<Option<Cast>, Error> {
        self.sweep([from, to], radius.into(), mask, None)
    }

    /// As [`World::sweep_disc`], but it leaves out one body, such as the ball that casts it.
    ///
    /// # Errors
    /// If a point or the radius is out of range, or the body has been removed.
    pub fn sweep_disc_past(
        &self,
        from: Vec2,
        to: Vec2,
        radius: impl Into<Scalar>,
        mask: u32,
        body: impl Into<Body>,
    ) -> Result<Option<Cast>, Error> {
        self.sweep([from, to], radius.into(), mask, Some(self.state.key(body.into())?))
    }

    fn sweep(
        &self,
        [from, to]: [Vec2; 2],
        radius: Scalar,
        mask: u32,
        past: Option<Key>,
    ) -> Result<Option<Cast>, Error> {
        let (start, radius) = (check_position(from)?, check_radius(radius)?.max(1));
        let velocity = Point::velocity((check_position(to)? - start).to_position());
        let sweep = Sweep { from: start, velocity, radius, span: INSTANTS };
        let ray = Ray { from: start, path: Point::ZERO.after(velocity, INSTANTS) };
        let end = |landing: &Landing| (i128::from(landing.after) + 1, INSTANTS.into());
        let meet = |key| match self.target(key, mask)? {
            _ if Some(key) == past => None,
            Target::Ball(ball, at) if discs_overlap(start - at, radius + ball.radius) => None,
            Target::Ball(ball, at) => sweep.against_disc(at, ball.radius),
            Target::Solid(solid, at) => {
                let (form, sweep) =
                    (solid.form_at(self.state.now), Sweep { from: start - at, ..sweep });
                let landings = form.parts().iter().filter_map(|part| {
                    part.meets(&sweep)
                        .filter(|landing| solid.blocks(part, landing.normal, velocity))
                });
                landings.min().filter(|_| !form.overlaps(sweep.from, radius))
            }
        };
        let first = self.first_along(ray, radius, mask, Landing::cmp, end, meet);
        Ok(first.map(|(Landing { after, normal, .. }, key)| {
            let hit = RayHit { part: after.into(), whole: INSTANTS.into(), normal };
            Cast { body: self.state.body(key), ray, hit }
        }))
    }

    /// Every body on a layer in `mask`, sensors and fields too, that overlaps a shape. Touching is not
    /// overlapping. A peg of radius 0 asks about a point.
    ///
    /// The order of the answer does not depend on that in which the bodies were added.
    ///
    /// # Errors
    /// If the shape is not valid, or is out of range.
    #[doc(alias("b2World_OverlapShape", "intersect_shape", "intersect_point"))]
    pub fn overlapping(&self, shape: &Shape, mask: u32) -> Result<Vec<Body>, Error> {
        let form = form_of(shape)?;
        Ok(self.all_within(form.extent().bounds(Point::ZERO, Point::ZERO), mask, |target| {
            match target {
                Target::Ball(ball, at) => form.overlaps(at, ball.radius),
                Target::Solid(solid, at) => form.overlaps_form(&solid.form_at(self.state.now), at),
            }
        }))
    }

    #[inline]
    fn target(&self, key: Key, mask: u32) -> Option<Target<'_>> {
        let now = self.state.now;
        if let Key::Ball(index) = key {
            let ball = &self.state.balls[index];
            (ball.layers.member & mask != 0).then(|| Target::Ball(ball, ball.motion.at(now)))
        } else {
            let solid = self.state.solid(key);
            (solid.layers.member & mask != 0).then(|| Target::Solid(solid, solid.motion.at(now)))
        }
    }

    fn all_within(
        &self,
        bounds: Bounds,
        mask: u32,
        overlaps: impl Fn(Target) -> bool,
    ) -> Vec<Body> {
        let mut found = Vec::new();
        let mut offer = |key| {
            if self.target(key, mask).is_some_and(&overlaps) {
                found.push((self.state.rank(key, self.state.now), key));
            }
        };
        self.state.visit_solids(&bounds, &mut offer);
        self.planner.visit_balls(&self.state, &bounds, |index| offer(Key::Ball(index)));
        found.sort_unstable_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, key)| self.state.body(key)).collect()
    }

    /// The first of the hits along a path. `end` gives the share of it that is still worth searching after one.
    #[inline]
    fn first_along<H: Copy>(
        &self,
        ray: Ray,
        radius: i64,
        mask: u32,
        order: impl Fn(&H, &H) -> Ordering,
        end: impl Fn(&H) -> (i128, i128),
        meet: impl Fn(Key) -> Option<H>,
    ) -> Option<(H, Key)> {
        let state = &self.state;
        let mut first: Option<(H, Key)> = None;
        let mut offer = |key: Key, beam: &mut Beam| {
            let Some(hit) = meet(key) else { return };
            let rank = |key| state.rank(key, state.now);
            if first.is_none_or(|(best, other)| {
                order(&hit, &best).then_with(|| rank(key).cmp(&rank(other))).is_lt()
            }) {
                first = Some((hit, key));
                let (part, whole) = end(&hit);
                beam.shorten(part, whole);
            }
        };
        let mut beam = Beam::new(ray.from, ray.from + ray.path, radius);
        state.fixed_index.cast(&mut beam, |index, beam| offer(Key::Fixed(index), beam));
        state.mover_index.cast(&mut beam, |index, beam| offer(Key::Mover(index), beam));
        if state.ball_layers.member & mask != 0 {
            self.planner.visit_balls(
                state,
                &Bounds::around(ray.from, ray.from + ray.path, radius),
                |index| {
                    if beam.enters(&state.balls[index].path(state.now, state.now)).1 {
                        offer(Key::Ball(index), &mut beam);
                    }
                },
            );
        }
        first
    }
}
