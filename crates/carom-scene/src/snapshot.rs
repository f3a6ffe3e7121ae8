//! A run as bytes: the engine's snapshot, behind any changes that are still to come.
//!
//! Integers are little-endian. After `CAROMRUN` come a version `u32` and a count `u32`. Each change
//! is a tick `u64`, a handle `u128`, and then a turn and two parts of a velocity, each the bits of a
//! number as an `i128`, or the least `i128` for none. The engine's snapshot follows, and then a
//! CRC-32 of all before it.

use carom_physics::{Body, Error, Scalar, Vec2, World};

use crate::{Run, change::Due};

const MAGIC: &[u8; 8] = b"CAROMRUN";
const VERSION: u32 = 1;
const NONE: Scalar = Scalar::MIN;

impl Run {
    /// The world and the changes that are still to come, but not the names of bodies. With none to
    /// come, it is just [`World::snapshot`].
    ///
    /// # Panics
    /// In the middle of a tick.
    pub fn snapshot(&self) -> Vec<u8> {
        let coming = self.changes_from(self.world().tick().saturating_add(1));
        if coming.is_empty() {
            return self.world().snapshot();
        }
        let mut bytes = MAGIC.to_vec();
        bytes.extend([VERSION, coming.len() as u32].map(u32::to_le_bytes).as_flattened());
        for Due { tick, body, turn, velocity } in coming {
            let Vec2 { x, y } = velocity.unwrap_or(Vec2::new(NONE, NONE));
            let numbers = [turn.unwrap_or(NONE), x, y].map(|it| it.to_bits().to_le_bytes());
            bytes.extend(tick.to_le_bytes().iter().chain(&body.to_bits().to_le_bytes()));
            bytes.extend(numbers.as_flattened());
        }
        bytes.extend(self.world().snapshot());
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// The run of [`Run::snapshot`] or of [`World::snapshot`]. It goes on as the original does.
    ///
    /// # Errors
    /// If the bytes are damaged, or come from a later release.
    pub fn restore(bytes: &[u8]) -> Result<Self, Error> {
        let Some(mut rest) = bytes.strip_prefix(MAGIC) else {
            return World::restore(bytes).map(Self::from);
        };
        let version = u32::from_le_bytes(take(&mut rest)?);
        if version > VERSION {
            return Err(Error::NewerSnapshot(version));
        }
        let (mut rest, sum) = rest.split_last_chunk().ok_or(Error::DamagedSnapshot)?;
        if crc32fast::hash(&bytes[..bytes.len() - sum.len()]) != u32::from_le_bytes(*sum) {
            return Err(Error::DamagedSnapshot);
        }
        let count = u32::from_le_bytes(take(&mut rest)?);
        let mut changes = (0..count).map(|_| change(&mut rest)).collect::<Result<Vec<_>, _>>()?;
        changes.sort_by_key(|change| change.tick);
        Ok(Self::resume(World::restore(rest)?, Vec::new(), changes))
    }
}

fn change(bytes: &mut &[u8]) -> Result<Due, Error> {
    let tick = u64::from_le_bytes(take(bytes)?);
    let body = Body::from_bits(u128::from_le_bytes(take(bytes)?)).ok_or(Error::DamagedSnapshot)?;
    let mut number = || -> Result<_, Error> {
        Ok(Some(Scalar::from_bits(i128::from_le_bytes(take(bytes)?))).filter(|it| *it != NONE))
    };
    let (turn, x, y) = (number()?, number()?, number()?);
    Ok(Due { tick, body, turn, velocity: x.zip(y).map(Vec2::from) })
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], Error> {
    let (first, rest) = bytes.split_first_chunk().ok_or(Error::DamagedSnapshot)?;
    *bytes = rest;
    Ok(*first)
}

#[cfg(test)]
mod tests {
    use carom_physics::{Ball, vec2};

    use super::*;
    use crate::Scene;

    const SAMPLE: &[u8] = include_bytes!("../tests/sample-v1.run");

    #[test]
    fn the_sample_turns_its_ball_after_two_ticks() {
        let mut world = World::new();
        let ball = world.add_ball(Ball::new(Vec2::ZERO, 1).velocity(Vec2::X)).unwrap();
        let change = Due { tick: 2, body: ball.into(), turn: None, velocity: Some(Vec2::Y) };
        let bytes = Run::resume(world, Vec::new(), vec![change]).snapshot();
        assert_eq!(bytes, SAMPLE);
        let mut run = Run::restore(SAMPLE).unwrap();
        (0..5).for_each(|_| _ = run.step());
        assert_eq!(run.world().ball(ball).unwrap().at, vec2!(2, 3));
    }

    #[test]
    fn any_damage_is_refused() {
        for at in 0..SAMPLE.len() {
            let mut bytes = SAMPLE.to_vec();
            bytes[at] ^= 4;
            assert!(Run::restore(&bytes).is_err() && Run::restore(&SAMPLE[..at]).is_err(), "{at}");
        }
    }

    #[test]
    fn a_run_that_is_restored_and_pulled_at_every_tick_keeps_its_changes() {
        let text = r#"format = 1
            rules = 2
            capsule = [{ from = [0, 0], to = [6, 0], radius = 0.5, pivot = [0, 0] }]
            ball = [{ at = [4, 2], radius = 1 }]
            change = [{ tick = 2, body = "capsule 1", turn = 9 }, { tick = 6, body = "ball 1", velocity = [1, 0] }]"#;
        let mut run = Scene::parse(text).unwrap().start().unwrap();
        let mut copy = run.clone();
        for tick in 1..10 {
            copy = Run::restore(&copy.snapshot()).unwrap();
            assert_eq!(std::iter::from_fn(|| copy.next_event()).collect::<Vec<_>>(), run.step());
            assert_eq!(copy.world().state_hash(), run.world().state_hash());
            assert_eq!(copy.snapshot() == run.world().snapshot(), tick >= 6);
        }
    }
}
