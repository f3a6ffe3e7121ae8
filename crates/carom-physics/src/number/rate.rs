//! Seconds, for those who think in them.

use core::ops::{Div, Mul};

use super::Scalar;

/// So many ticks a second. It turns values in seconds into the engine's, which are in ticks.
///
/// ```
/// use carom_physics::{Ball, Settings, TickRate, World, num, vec2};
///
/// const RATE: TickRate = TickRate::new(50);
/// let mut world = World::with(Settings::default().gravity(RATE.acceleration(vec2!(0, -10))))?;
/// let ball = world.add_ball(Ball::new(vec2!(0, 0), 1).velocity(RATE.per_tick(vec2!(3, 20))))?;
/// (0..RATE.ticks(2)).for_each(|_| _ = world.step());
/// let ball = world.ball(ball)?;
/// assert_eq!(format!("{:.2}", ball.at), "(6.00, 20.00)");
/// assert_eq!(RATE.per_second(ball.velocity).length().round(), 3);
/// # Ok::<(), carom_physics::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "timestep", alias = "dt", alias = "hertz")]
pub struct TickRate(u32);

impl TickRate {
    /// # Panics
    /// If the rate is 0.
    pub const fn new(ticks_a_second: u32) -> Self {
        assert!(ticks_a_second > 0, "a tick rate must be above 0");
        Self(ticks_a_second)
    }

    /// A velocity, speed, spin or turn a second, as one a tick.
    pub fn per_tick<T: Div<Scalar>>(self, per_second: T) -> T::Output {
        per_second / self.scalar()
    }

    /// A velocity, speed, spin or turn a tick, as one a second.
    pub fn per_second<T: Mul<Scalar>>(self, per_tick: T) -> T::Output {
        per_tick * self.scalar()
    }

    /// Gravity, a field's push or a cloth's loss in units a second each second, as units a tick
    /// each tick.
    pub fn acceleration<T: Div<Scalar>>(self, per_second_squared: T) -> T::Output {
        per_second_squared / (self.scalar() * self.scalar())
    }

    /// The [drag](field@crate::Ball::drag) that takes this share of a ball's velocity, from 0 to 1,
    /// in a second.
    pub fn drag(self, share_a_second: impl Into<Scalar>) -> Scalar {
        let kept = Scalar::ONE - share_a_second.into();
        let after_a_second = |drag: i128| {
            let factor = Scalar::ONE - Scalar::from_bits(drag);
            let square = |power, bit: u32| match self.0 >> bit & 1 {
                0 => power * power,
                _ => power * power * factor,
            };
            (0..u32::BITS).rev().fold(Scalar::ONE, square)
        };
        let (mut enough, mut too_much) = (0, Scalar::ONE.to_bits() + 1);
        while too_much - enough > 1 {
            let middle = i128::midpoint(enough, too_much);
            *(if after_a_second(middle) >= kept { &mut enough } else { &mut too_much }) = middle;
        }
        Scalar::from_bits(enough)
    }

    /// The nearest number of ticks to a time in seconds. A time below 0 is none.
    pub fn ticks(self, seconds: impl Into<Scalar>) -> u64 {
        (seconds.into() * self.scalar()).round().clamp(0, u64::MAX.into()) as u64
    }

    /// How long some ticks last, in seconds.
    pub fn seconds(self, ticks: u64) -> Scalar {
        Scalar::from_bits(i128::from(ticks) * Scalar::ONE.to_bits()) / self.scalar()
    }

    fn scalar(self) -> Scalar {
        Scalar::from_int(self.0.into())
    }
}
