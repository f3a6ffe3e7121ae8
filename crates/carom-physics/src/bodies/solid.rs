//! A solid as the engine keeps it.

use alloc::{borrow::Cow, boxed::Box};

use super::{
    Digest, Pose, half_of, limits,
    motion::Motion,
    shape::{self, form_of, shape_of},
};
use crate::{
    Error, Layers, Role, Scalar, Shape, Solid,
    geometry::{Bounds, Extent, Form, INSTANTS, Point, per_tick},
};

/// No turning solid is met from further off than this.
const WIDEST_GRAZE: i64 = 1 << 39;

#[derive(Clone)]
pub struct SolidState {
    /// Where it was added; the motion carries it from there. While it is turning this is out of
    /// date: see [`Self::form_at`].
    pub form: Form,
    pub motion: Motion,
    pub pose: Option<Box<Pose>>,
    pub role: Role,
    /// The bits of [`Scalar`]s.
    pub bounce: i64,
    pub friction: i64,
    pub layers: Layers,
    pub tag: u64,
    /// In steps per instant.
    pub kick: i64,
    pub belt: i64,
    pub half_push: Point,
    /// A hash of all but where it is and how it moves.
    constants: u64,
}

impl SolidState {
    pub fn new(solid: &Solid, now: u32) -> Result<Self, Error> {
        let form = form_of(&solid.shape)?;
        let is_wall = |part: &Form| part.run().is_some() && part.extent().radius == 0;
        if solid.role == Role::OneWay && !form.parts().iter().all(is_wall) {
            return Err(Error::OneWayShape);
        }
        if solid.belt != Scalar::ZERO && !form.parts().iter().all(|part| part.run().is_some()) {
            return Err(Error::BeltShape);
        }
        let velocity = limits::check_velocity(solid.velocity.unwrap_or_default(), "velocity")?;
        let pose = solid.pivot.map(|pivot| Pose::new(&pivot, form.clone(), now)).transpose()?;
        let mut state = Self {
            form: pose.as_ref().map_or(form, |pose| pose.form_at(now)),
            motion: Motion::new(Point::ZERO, velocity, now),
            pose: pose.map(Box::new),
            role: solid.role,
            bounce: limits::check_share(solid.bounce, "bounce")?.to_bits() as i64,
            friction: limits::check_friction(solid.friction)?.to_bits() as i64,
            layers: solid.layers,
            tag: solid.tag,
            kick: limits::check_speed(solid.kick, "kick")?,
            belt: limits::check_signed_speed(solid.belt, "belt")?,
            half_push: half_of(solid.push, "push")?,
            constants: 0,
        };
        state.hash_constants(solid.moves());
        state.resume_turn(now);
        Ok(state)
    }

    fn hash_constants(&mut self, moves: bool) {
        let digest = add_form(Digest::new(), self.unturned(), self.unturned().extent().min);
        let digest = digest.word(self.role as u64).word(moves.into()).layers(self.layers);
        // The two numbers were hashed as whole scalars.
        self.constants = (digest.word(self.tag).numbers([self.bounce, 0, self.friction, 0]))
            .added(1, [self.kick, self.belt], [0; 2])
            .added(2, [self.half_push.x, self.half_push.y], [0; 2])
            .finish();
    }

    /// The first thing about it, if any, that rules 1 does not have.
    pub fn novelty(&self) -> Option<&'static str> {
        let is_field = self.role == Role::Field || self.half_push != Point::ZERO;
        let differs = [self.pose.is_some(), self.kick != 0, self.belt != 0, is_field];
        let at = differs.into_iter().position(|new| new);
        at.map(|at| ["a pivot", "a kick", "a belt", "a field"][at]).or(shape::novelty(&self.form))
    }

    pub fn describe(&self, moves: bool, now: u32) -> Solid {
        let Self { role, layers, tag, .. } = *self;
        Solid {
            shape: shape_of(self.unturned(), self.motion.at(now)),
            velocity: moves.then(|| self.motion.intent().to_velocity()),
            role,
            bounce: Scalar::from_bits(self.bounce.into()),
            friction: Scalar::from_bits(self.friction.into()),
            layers,
            tag,
            pivot: self.pose.as_ref().map(|pose| pose.describe(self.motion.at(now), now)),
            kick: per_tick(self.kick),
            belt: per_tick(self.belt),
            push: (self.half_push + self.half_push).to_velocity(),
        }
    }

    pub fn posed(&self, now: u32) -> Shape {
        shape_of(&self.form_at(now), self.motion.at(now))
    }

    fn unturned(&self) -> &Form {
        self.pose.as_ref().map_or(&self.form, |pose| &pose.unturned)
    }

    /// Its pose, while that is changing.
    #[inline]
    pub fn turning(&self) -> Option<&Pose> {
        self.pose.as_deref().filter(|pose| pose.rate != 0)
    }

    #[inline]
    pub fn is_still(&self) -> bool {
        self.motion.velocity == Point::ZERO && self.turning().is_none()
    }

    /// The form as it stands at an instant, but for the motion.
    #[inline]
    pub fn form_at(&self, instant: u32) -> Cow<'_, Form> {
        self.turning().map_or(Cow::Borrowed(&self.form), |pose| Cow::Owned(pose.form_at(instant)))
    }

    /// What must stay within range: its corners, or the circle that they sweep.
    #[inline]
    pub fn extent(&self) -> Extent {
        match (&self.pose, &self.form) {
            (Some(pose), _) => pose.extent(),
            (None, Form::Convex(outline)) => outline.extent,
            (None, form) => form.whole_extent(),
        }
    }

    /// Holds the solid for the rest of the tick.
    #[inline]
    pub fn path(&self, now: u32) -> Bounds {
        let swept = |pose: &Pose| {
            let extent = pose.extent();
            Extent { radius: extent.radius + WIDEST_GRAZE, ..extent }
        };
        let extent = self.turning().map_or_else(|| self.form.extent(), swept);
        extent.bounds(self.motion.at(now), self.motion.at(INSTANTS))
    }

    /// Takes up its turn anew, after a change, a hold or a stop.
    pub fn resume_turn(&mut self, now: u32) {
        let Some(pose) = &mut self.pose else { return };
        let turned = pose.rate != 0;
        pose.resume(now, self.motion.is_held());
        if turned && pose.rate == 0 {
            self.form = pose.form_at(now);
        }
    }

    #[inline]
    pub fn end_tick(&mut self) {
        self.motion.end_tick();
        self.resume_turn(INSTANTS);
        self.pose.iter_mut().for_each(|pose| pose.end_tick());
    }

    /// Whether one of its parts stops something that meets it at `normal`, heading along `motion`.
    #[inline]
    pub fn blocks(&self, part: &Form, normal: Point, motion: Point) -> bool {
        match self.role {
            Role::Blocking => true,
            Role::Sensor | Role::Field => false,
            Role::OneWay => part.run().is_some_and(|run| {
                let front = (-run).outward();
                normal.dot(front) > 0 && motion.dot(front) < 0
            }),
        }
    }

    pub fn overlaps(&self, centre: Point, radius: i64, instant: u32) -> bool {
        self.form_at(instant).overlaps(centre - self.motion.at(instant), radius)
    }

    /// The point of it by which ties are broken.
    pub fn corner_at(&self, instant: u32) -> Point {
        self.unturned().extent().min + self.motion.at(instant)
    }

    pub fn fingerprint(&self, now: u32) -> u64 {
        let released = self.motion.fingerprint(self.constants, self.unturned().extent().min, now);
        let Some(pose) = &self.pose else { return released };
        let digest = Digest::resume(released).point(pose.pivot + self.motion.at(now));
        (digest.numbers([pose.angle_at(now), pose.turn]))
            .added(1, pose.stops.unwrap_or([1, 0]), [1, 0])
            .finish()
    }
}

/// Takes in a form, but not where it is: `origin` is a point that moves with it.
fn add_form(digest: Digest, form: &Form, origin: Point) -> Digest {
    match form {
        Form::Convex(outline) => {
            let edges = outline.faces.iter().fold(digest, |digest, face| digest.point(face.edge));
            edges.word(outline.radius() as u64)
        }
        Form::Curve(curve) => digest.numbers(curve.angles).word(curve.radius as u64),
        Form::Group(parts, _) => parts.iter().fold(digest, |digest, part| {
            add_form(digest.point(part.extent().min - origin), part, origin)
        }),
    }
}
