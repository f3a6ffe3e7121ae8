//! When a ball meets a solid that is turning.
//!
//! Seen from the solid, the ball flies on a curve whose acceleration has a bound. So from its gap
//! and its rate of closing, a parabola says for how long it is surely clear. Time moves on by that,
//! over and over, until the ball is not surely clear for one more instant.
//!
//! A ball that skims the surface would make those steps very short. So a slow graze within 2^-24 of
//! the solid's reach, plus 2^-32, is a meeting too, and the ball then leaves at a least speed.

use alloc::boxed::Box;

use crate::{
    bodies::{BallState, Pose, SolidState},
    geometry::{
        Curve, Feature, Form, GAP_ERROR, Gap, INSTANTS, Landing, Point, Unit, VELOCITY_SHIFT,
        radians, scale,
    },
    number::wide,
};

/// No rate of closing is wrong by as many steps per instant as this.
const RATE_ERROR: i64 = 8;
/// With that error, a narrower gap would take thousands of steps a tick to prove clear.
const LEAST_GRAZE: i64 = 1 << 14;

/// A ball as a turning solid sees it at one instant.
pub struct View<'a> {
    unturned: &'a Form,
    /// Stands in for that, in the rare view that turns the solid and not the ball.
    turned: Option<Box<Form>>,
    pub centre: Point,
    /// Takes a direction from here to the world.
    pub rotation: Unit,
    /// In the world, the velocity of the solid where the ball's centre is.
    pub surface: Point,
}

/// Bounds on how a ball moves, as a turning solid sees it, for the rest of a tick.
#[derive(Clone, Copy)]
pub struct Swing {
    /// In steps per instant.
    pub speed: i64,
    /// In steps a tick, each tick. Below 2^69.
    pub acceleration: i128,
    /// The gap below which a slow graze is a meeting.
    pub graze: i64,
}

impl<'a> View<'a> {
    #[inline]
    pub fn new(ball: &BallState, solid: &SolidState, pose: &'a Pose, instant: u32) -> Self {
        let arm = arm(ball, solid, pose, instant);
        let [x, y] = [-arm.y, arm.x].map(|part| Self::speed_at(pose, part));
        let surface = solid.motion.velocity + Point::new(x, y);
        // Turning the ball back could round one as small as this onto the wrong side of a wall.
        let (turned, rotation) = match ball.radius < GAP_ERROR {
            true => (Some(Box::new(pose.form_at(instant))), Unit::X),
            false => (None, pose.rotation_at(instant)),
        };
        let centre = pose.pivot + rotation.turn_back(arm);
        Self { unturned: &pose.unturned, turned, centre, rotation, surface }
    }

    /// As a solid that is not turning sees it.
    #[inline]
    pub fn still(ball: &BallState, solid: &'a SolidState, instant: u32) -> Self {
        let centre = ball.motion.at(instant) - solid.motion.at(instant);
        let (unturned, surface) = (&solid.form, solid.motion.velocity);
        Self { unturned, turned: None, centre, rotation: Unit::X, surface }
    }

    #[inline]
    pub fn parts(&self) -> &[Form] {
        self.turned.as_deref().unwrap_or(self.unturned).parts()
    }

    #[inline]
    pub fn unit_to_world(&self, unit: Unit) -> Unit {
        if self.rotation == Unit::X { unit } else { self.rotation.turn_unit(unit) }
    }

    #[inline]
    pub fn unit_from_world(&self, unit: Unit) -> Unit {
        Unit { y: -self.rotation.y, ..self.rotation }.turn_unit(unit)
    }

    /// How fast the turn moves a point at some distance from the pivot, anticlockwise.
    #[inline]
    pub fn speed_at(pose: &Pose, distance: i64) -> i64 {
        scale(radians(pose.rate), distance)
    }
}

impl Swing {
    #[inline]
    pub fn new(ball: &BallState, solid: &SolidState, pose: &Pose, instant: u32) -> Self {
        let speed = (ball.motion.velocity - solid.motion.velocity).size();
        let arm = arm(ball, solid, pose, instant).size() / 2 + (speed << (VELOCITY_SHIFT - 1)) + 1;
        let rate = radians(pose.rate).abs() + 1;
        let sweep = 2 * scale(rate, arm) + 2;
        Self {
            speed: speed + sweep,
            // The centripetal part and Coriolis's.
            acceleration: (wide::mul(rate, sweep + 2 * speed) >> (62 - 2 * VELOCITY_SHIFT)) + 1,
            graze: ((pose.reach + ball.radius) >> 24) + LEAST_GRAZE,
        }
    }

    /// The speed, in steps per instant, at which a ball gets clear of the graze.
    pub fn least_leaving(&self) -> i64 {
        (self.acceleration.saturating_mul(8 * i128::from(self.graze)).isqrt() >> VELOCITY_SHIFT)
            as i64
            + 4 * GAP_ERROR
    }

    /// For how many instants, up to `most`, a gap that opens at some rate is sure to last.
    fn lasts(&self, width: i64, rate: i64, most: u32) -> u32 {
        let (width, rate) = (i128::from(width - GAP_ERROR - 1), i128::from(rate - RATE_ERROR));
        let (time, fall) = (i128::from(most), self.acceleration / 2 + 1);
        if width + rate < fall >> (2 * VELOCITY_SHIFT) {
            return 0;
        }
        let whole_fall = ((fall >> VELOCITY_SHIFT) + 1).wrapping_mul(time * time) >> VELOCITY_SHIFT;
        if width + rate.wrapping_mul(time) > whole_fall {
            return most;
        }
        // The later root of the parabola, in ticks, with each term cut to 61 bits on the safe side.
        let terms = [width, rate << VELOCITY_SHIFT, fall];
        let size = terms.iter().fold(0, |size, term| size | term.unsigned_abs());
        let [width, rate, fall] =
            terms.map(|it| (it >> 67u32.saturating_sub(size.leading_zeros())) as i64);
        let root =
            (wide::mul(rate, rate) + (wide::mul(fall + 1, width) << 2)).max(0).isqrt() as i64;
        let (part, whole) =
            if rate < 0 { (2 * width, root + 1 - rate) } else { (rate + root, 2 * fall + 2) };
        ((i128::from(part) << VELOCITY_SHIFT) / i128::from(whole)).clamp(1, time) as u32
    }

    fn is_graze(&self, width: i64, rate: i64) -> bool {
        let limit = || self.acceleration.saturating_mul(2 * i128::from(self.graze));
        width < self.graze
            && (rate.abs() <= 2 * RATE_ERROR
                || wide::mul(rate, rate) < limit() >> (2 * VELOCITY_SHIFT))
    }

    /// Inside an arc the surface comes round to meet the ball, which is one more acceleration.
    pub fn within(self, room: i64) -> Self {
        let bend =
            wide::mul(self.speed, self.speed).saturating_mul(1 << 40) / i128::from(room.max(1));
        Self { acceleration: self.acceleration.saturating_add(bend).min(1 << 100), ..self }
    }
}

fn arm(ball: &BallState, solid: &SolidState, pose: &Pose, instant: u32) -> Point {
    ball.motion.at(instant) - solid.motion.at(instant) - pose.pivot
}

/// The first landing, with `after` counted from the start of the tick, and whether it blocks.
///
/// The search starts where either last changed course, so it is the same whenever it is asked.
pub fn meeting(
    ball: &BallState,
    solid: &SolidState,
    pose: &Pose,
    until: u32,
) -> Option<(Landing, bool)> {
    let start = ball.motion.since.max(solid.motion.since);
    let (swing, first) =
        (Swing::new(ball, solid, pose, start), View::new(ball, solid, pose, start));
    let range = wide::mul(swing.speed, (INSTANTS - start).into()) + i128::from(ball.radius);
    let range = (range + i128::from(swing.graze)).min(1 << 62) as i64;
    let near = (0..).zip(first.parts()).filter(|(_, part)| !part.is_beyond(first.centre, range));
    let landings = near.filter_map(|(part, _): (u16, _)| {
        let (mut instant, mut later) = (start, None);
        while instant < until {
            let view = later.as_ref().unwrap_or(&first);
            let (form, left) = (&view.parts()[usize::from(part)], INSTANTS - instant);
            let velocity = view.rotation.turn_back(ball.motion.velocity - view.surface);
            match clear_time(form, view.centre, velocity, ball.radius, &swing, left) {
                Ok(instants) => instant += instants,
                Err(Gap { unit, feature, .. }) => {
                    // A graze on the front of a one-way wall may not be closing, and must hold.
                    let heading =
                        if feature == Feature::Corner { velocity } else { -unit.as_point() };
                    let blocks = solid.blocks(form, unit.as_point(), heading);
                    let normal = view.unit_to_world(unit).as_point();
                    return Some((Landing { after: instant, feature, normal, part }, blocks));
                }
            }
            later = (instant < until).then(|| View::new(ball, solid, pose, instant));
        }
        None
    });
    landings.min_by_key(|(landing, _)| *landing)
}

/// For how many instants a ball is sure to be clear of one part, or else the gap at which it lands.
fn clear_time(
    form: &Form,
    centre: Point,
    velocity: Point,
    radius: i64,
    swing: &Swing,
    most: u32,
) -> Result<u32, Gap> {
    let judge = |gap: Gap| {
        let (mut width, mut rate, mut swing) = (gap.width, gap.unit.dot(velocity), *swing);
        if let (Form::Curve(curve), Feature::Hollow) = (form, gap.feature) {
            // This is the room's square less that of the distance from the centre, over twice the room.
            let room = (curve.radius - radius).max(1);
            let share =
                |whole: i64| (wide::mul(whole, gap.width.clamp(0, room)) / i128::from(room)) as i64;
            (width, rate, swing) =
                (width - share(width) / 2 - 1, rate - share(rate), swing.within(room));
        }
        let instants = swing.lasts(width, rate, most);
        if instants == 0 || swing.is_graze(gap.width, rate) { Err(gap) } else { Ok(instants) }
    };
    let (mut time, mut nearest) = (Ok(most), None::<Gap>);
    form.gaps(centre, radius, |gap| {
        time = time.and_then(|least| Ok(least.min(judge(gap)?)));
        nearest = nearest.filter(|nearest| nearest.width <= gap.width).or(Some(gap));
    });
    match (form, nearest) {
        // The ends of an arc are no bound on the rest of it. That is clear until the ball can have
        // come round past an end, or for as long as the whole circle is.
        (Form::Curve(curve), Some(end)) if end.feature == Feature::Corner => {
            let to_span = (distance_to_span(curve, centre) - GAP_ERROR).max(0) / swing.speed;
            let to_circle = judge(curve.gap_to_circle(centre, radius)).unwrap_or(0);
            let rest = to_circle.max(to_span.min(most.into()) as u32);
            time.and_then(|time| if rest > 0 { Ok(time.min(rest)) } else { Err(end) })
        }
        _ => time,
    }
}

/// How far a point is from the wedge of an arc that does not span it.
fn distance_to_span(curve: &Curve, at: Point) -> i64 {
    let offset = at - curve.centre;
    let to_spoke = |end: Point| {
        let spoke = Unit::of(end - curve.centre);
        if spoke.dot(offset) < 0 { offset.length() } else { spoke.cross(offset).abs() }
    };
    curve.ends().map(to_spoke).min().unwrap_or(0)
}
