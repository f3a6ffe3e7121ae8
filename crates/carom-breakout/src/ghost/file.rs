//! A ghost as bytes. `docs/breakout-formats.md` gives the layout.

use super::{
    Ghost, GhostError,
    envelope::{Envelope, Reader, Writer, malformed},
    pack_inputs, unpack_inputs,
};
use crate::{Difficulty, LevelSet, Outcome, Start, Summary, TICKS_PER_SECOND, game::NEWEST_RULES};

const ENVELOPE: Envelope = Envelope { mark: b"CaromGst", version: 1, max_bytes: Ghost::MAX_BYTES };
/// More than the text of the largest level.
const MAX_LEVEL_BYTES: usize = 128 << 10;
const OUTCOMES: [Outcome; 3] = [Outcome::Cleared, Outcome::Lost, Outcome::Timeout];

impl Ghost {
    /// The largest ghost file, in bytes. An hour of wholly random inputs fits.
    pub const MAX_BYTES: usize = 2 << 20;

    /// Whether the bytes start as a ghost file does. It may still be damaged.
    pub fn recognises(bytes: &[u8]) -> bool {
        bytes.starts_with(ENVELOPE.mark)
    }

    /// The ghost as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (start, summary) = (self.start, self.summary);
        let mut body = Writer::default();
        body.array(self.level.rules().to_le_bytes());
        body.array([start.difficulty as u8, start.lives]);
        body.array(start.seed.to_le_bytes());
        body.array(start.score.to_le_bytes());
        body.array([summary.outcome as u8]);
        body.array(summary.ticks.to_le_bytes());
        body.array(summary.score.to_le_bytes());
        body.array(summary.hash.to_le_bytes());
        body.block(self.name.as_bytes());
        body.levels(&LevelSet::new("", vec![self.level.clone()]));
        body.block(&pack_inputs(&self.inputs));
        self.checks.iter().for_each(|check| body.array(check.to_le_bytes()));
        ENVELOPE.seal(&body)
    }

    /// Reads a ghost file, without replaying it. Trust its result only after [`Self::verify`].
    ///
    /// # Errors
    /// If it is cut, changed, too new or past a limit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, GhostError> {
        let mut body = ENVELOPE.open(bytes)?;
        let rules = match u16::from_le_bytes(body.array()?) {
            0 => return Err(malformed("rules versions start at 1")),
            known @ 1..=NEWEST_RULES => known,
            newer => return Err(GhostError::NewerRules(newer)),
        };
        let (start, summary) = (read_start(&mut body)?, read_summary(&mut body)?);
        let name = str::from_utf8(body.block()?)
            .ok()
            .filter(|name| name.chars().count() <= Self::MAX_NAME);
        let name = name
            .ok_or_else(|| malformed("its player's name is too long, or is not text"))?
            .to_owned();
        let [level] = (body.levels(MAX_LEVEL_BYTES)?.levels.try_into())
            .map_err(|_| malformed("it holds more than one level"))?;
        if level.rules() != rules {
            return Err(malformed("its level is not played by its rules"));
        }
        let inputs = unpack_inputs(body.block()?, summary.ticks as usize)?;
        let checks =
            (0..summary.ticks / TICKS_PER_SECOND).map(|_| body.array().map(u16::from_le_bytes));
        let checks = checks.collect::<Result<_, _>>()?;
        body.finish()?;
        Ok(Self { level, start, name, inputs, checks, summary })
    }
}

fn read_start(body: &mut Reader) -> Result<Start, GhostError> {
    let [difficulty, lives] = body.array()?;
    let difficulty = Difficulty::ALL.get(usize::from(difficulty));
    Ok(Start {
        difficulty: *difficulty.ok_or_else(|| malformed("its difficulty is unknown"))?,
        lives,
        seed: u64::from_le_bytes(body.array()?),
        score: u64::from_le_bytes(body.array()?),
    })
}

fn read_summary(body: &mut Reader) -> Result<Summary, GhostError> {
    let [outcome] = body.array()?;
    Ok(Summary {
        outcome: *OUTCOMES
            .get(usize::from(outcome))
            .ok_or_else(|| malformed("its outcome is unknown"))?,
        ticks: u32::from_le_bytes(body.array()?),
        score: u64::from_le_bytes(body.array()?),
        hash: u64::from_le_bytes(body.array()?),
    })
}
