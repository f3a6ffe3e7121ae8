//! One player's game within a race.

use std::collections::VecDeque;

use carom_breakout::{Event, Game, Ghost, Input, Recorder, TICKS_PER_SECOND};

use crate::{
    Plan, Stop,
    wire::{Batch, Entrant},
};

/// A game is shown with at most this many of its inputs in hand, to ride out jitter.
const RESERVE: u32 = TICKS_PER_SECOND * 3 / 10;
/// The most ticks that one call replays.
const STRIDE: u32 = 10 * TICKS_PER_SECOND;

/// One player's game within a [`Race`](crate::Race), as this client has computed it.
#[derive(Debug)]
pub struct Racer {
    member: u32,
    name: String,
    recorder: Recorder,
    time_limit: u32,
    /// Every input known so far. The game has played the first of them.
    inputs: Vec<Input>,
    /// The server's hashes at ticks that the game has yet to reach.
    checks: VecDeque<(u32, u64)>,
    /// How far behind the clock the game is shown.
    delay: u32,
    stop: Option<Stop>,
    mismatch: Option<u32>,
}

impl Racer {
    pub(super) fn new(entrant: &Entrant, plan: &Plan) -> Self {
        Self {
            member: entrant.member,
            name: entrant.name.clone(),
            recorder: Recorder::new(plan.level(), plan.start()),
            time_limit: plan.ticks(),
            inputs: Vec::new(),
            checks: VecDeque::new(),
            delay: 0,
            stop: None,
            mismatch: None,
        }
    }

    /// Their [`Member::id`](crate::Member::id).
    pub fn member(&self) -> u32 {
        self.member
    }

    /// Their name, which is anyone's text.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Their game, as far as this client has played it.
    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    /// The same game as a ghost.
    pub fn ghost(&self) -> Ghost {
        self.recorder.ghost(&self.name)
    }

    /// Whether their game has ended: by the rules, at the time limit, or by a [`Stop`].
    pub fn is_done(&self) -> bool {
        let last = self.stop.map_or(self.time_limit, |stop| stop.tick);
        self.game().outcome().is_some() || self.game().tick() >= last
    }

    /// Why the server ended their game, if it did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// The first checked tick at which this client's copy of the game differed from the server's.
    pub fn mismatch(&self) -> Option<u32> {
        self.mismatch
    }

    pub(super) fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    fn known(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// How many known inputs are still to be played.
    pub(super) fn backlog(&self) -> u32 {
        if self.is_done() { 0 } else { self.known() - self.game().tick() }
    }

    pub(super) fn play(&mut self, input: Input) -> Vec<Event> {
        self.inputs.push(input);
        self.recorder.step(input).to_vec()
    }

    /// A resumed connection is sent the race from its start, so a known batch is no fault.
    pub(super) fn receive(&mut self, batch: &Batch) -> Result<(), String> {
        if batch.end() <= self.known() {
            return Ok(());
        } else if batch.from != self.known() || batch.end() > self.time_limit {
            return Err(format!("it sent inputs from tick {}, out of turn", batch.from));
        }
        self.inputs.extend(&batch.inputs);
        self.checks.push_back((batch.end(), batch.hash));
        Ok(())
    }

    /// The tick to show. The delay grows whenever inputs run out, and shrinks while they pile up.
    pub(super) fn paced(&mut self, clock: u32) -> u32 {
        let spare = self.known().saturating_sub(clock.saturating_sub(self.delay));
        let eased = self.delay.saturating_sub(spare.saturating_sub(RESERVE).div_ceil(4));
        self.delay = eased.max(clock.saturating_sub(self.known()));
        clock.saturating_sub(self.delay)
    }

    pub(super) fn replay(&mut self, until: u32, mut watch: impl FnMut(&Game, &[Event])) {
        let until = until.min(self.game().tick() + STRIDE);
        while self.game().tick() < until && self.backlog() > 0 {
            let events = self.recorder.step(self.inputs[self.game().tick() as usize]).to_vec();
            watch(self.game(), &events);
            let tick = self.game().tick();
            let check = self.checks.pop_front_if(|&mut (at, _)| at == tick);
            if check.is_some_and(|(_, hash)| hash != self.game().hash()) {
                self.mismatch.get_or_insert(tick);
            }
        }
    }

    /// The player's own game may be past the stop. It is then replayed up to it.
    pub(super) fn cut(&mut self, stop: Stop) {
        self.stop = Some(stop);
        self.inputs.truncate(stop.tick as usize);
        if self.game().tick() > stop.tick {
            self.recorder = Recorder::new(self.game().level(), self.game().start());
            for &input in &self.inputs {
                self.recorder.step(input);
            }
        }
    }
}
