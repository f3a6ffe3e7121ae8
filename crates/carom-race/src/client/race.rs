//! A race as one client computes it.

use std::{collections::VecDeque, time::Duration};

use carom_breakout::{Event, Game, Input, TICKS_PER_SECOND};

use super::Racer;
use crate::{
    MAX_PLAYERS, Plan, Stop,
    wire::{Batch, Lineup, Standing, rank},
};

/// Inputs are sent ten times a second.
const BATCH_TICKS: u32 = TICKS_PER_SECOND / 10;

/// A race: the player's own game, run by the clock, and the others', run as their inputs come.
///
/// On every frame, [`step`](Self::step) while a tick [`is_due`](Self::is_due), and then
/// [`follow`](Self::follow) the others.
#[derive(Debug)]
pub struct Race {
    number: u16,
    plan: Plan,
    /// When tick 0 is, in microseconds on the client's clock. It may be before that clock's zero.
    start: i64,
    racers: Vec<Racer>,
    me: Option<usize>,
    /// The player's batches that the server has not echoed, and how many of them are on their way.
    unconfirmed: VecDeque<Batch>,
    sent: Option<usize>,
    /// The tick up to which the player's inputs are in batches, or already on the server.
    batched: u32,
    /// The server's order, best first, once the race is over.
    order: Option<Vec<usize>>,
    unstored: Option<String>,
}

impl Race {
    pub(super) fn new(lineup: &Lineup, id: Option<u32>, now: Duration) -> Result<Self, String> {
        if !(1..=MAX_PLAYERS.into()).contains(&lineup.racers.len()) {
            return Err(format!("a race has 1 to {MAX_PLAYERS} players"));
        }
        let plan = lineup.plan.read()?;
        let me = lineup.racers.iter().position(|entrant| Some(entrant.member) == id);
        Ok(Self {
            number: lineup.number,
            start: micros(now) + i64::from(lineup.starts_in_ms) * 1000,
            racers: lineup.racers.iter().map(|entrant| Racer::new(entrant, &plan)).collect(),
            plan,
            me,
            unconfirmed: VecDeque::new(),
            sent: None,
            batched: me.map_or(0, |me| lineup.racers[me].ticks),
            order: None,
            unstored: None,
        })
    }

    /// Tells it from the room's other races.
    pub fn number(&self) -> u16 {
        self.number
    }

    /// What it is run on.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Its players, in the same order for every client.
    pub fn racers(&self) -> &[Racer] {
        &self.racers
    }

    /// Which of the racers is this client. A spectator is none of them.
    pub fn me(&self) -> Option<usize> {
        self.me
    }

    /// The time left before it starts.
    pub fn countdown(&self, now: Duration) -> Option<Duration> {
        let left = self.start - micros(now);
        (left > 0).then(|| Duration::from_micros(left.unsigned_abs()))
    }

    /// The time since it started.
    pub fn elapsed(&self, now: Duration) -> Duration {
        Duration::from_micros((micros(now) - self.start).max(0).unsigned_abs())
    }

    /// Whether the server has given the results, and this client has played every game out.
    pub fn is_over(&self) -> bool {
        self.order.is_some() && self.racers.iter().all(|racer| racer.backlog() == 0)
    }

    /// Why the server could not put all of the race on its leaderboard, if it could not.
    pub fn unstored(&self) -> Option<&str> {
        self.unstored.as_deref()
    }

    /// The racers by their index, best first: as the server decided, or until then, as it would
    /// if the race ended now. Clears go by their time, the rest by score, and the stopped come last.
    pub fn ranking(&self) -> Vec<usize> {
        self.order.clone().unwrap_or_else(|| {
            let result = |racer: &Racer| (racer.stop().is_some(), racer.game().summary());
            rank(&self.racers.iter().map(result).collect::<Vec<_>>())
        })
    }

    /// Whether the clock calls for another tick of the player's own game.
    pub fn is_due(&self, now: Duration) -> bool {
        self.playing().is_some_and(|me| self.racers[me].game().tick() < self.clock(now))
    }

    /// Plays one tick of the player's own game, if that is still going.
    pub fn step(&mut self, input: Input) -> Vec<Event> {
        let Some(me) = self.playing() else { return Vec::new() };
        let racer = &mut self.racers[me];
        let events = racer.play(input);
        let tick = racer.game().tick();
        if tick - self.batched >= BATCH_TICKS || racer.is_done() {
            let (from, hash) = (self.batched, racer.game().hash());
            let inputs = racer.inputs()[from as usize..].to_vec();
            self.unconfirmed.push_back(Batch {
                race: self.number,
                racer: me as u8,
                from,
                hash,
                inputs,
            });
            self.batched = tick;
        }
        events
    }

    /// Plays the others' games on, a little behind their inputs so that they move evenly.
    ///
    /// `watch` is given the racer's index, game and events after each tick. The work of one call
    /// is bounded, so somebody who arrives late catches up over several.
    pub fn follow(&mut self, now: Duration, mut watch: impl FnMut(usize, &Game, &[Event])) {
        let clock = self.clock(now);
        for (index, racer) in self.racers.iter_mut().enumerate() {
            let hurry = self.order.is_some() || self.me == Some(index);
            let until = if hurry { u32::MAX } else { racer.paced(clock) };
            racer.replay(until, |game, events| watch(index, game, events));
        }
    }

    fn clock(&self, now: Duration) -> u32 {
        let ticks = self.elapsed(now).as_micros() * u128::from(TICKS_PER_SECOND) / 1_000_000;
        ticks.try_into().unwrap_or(u32::MAX)
    }

    /// The player's index while they have a game to play. One taken over must first catch up.
    fn playing(&self) -> Option<usize> {
        self.me.filter(|&me| {
            let racer = &self.racers[me];
            !racer.is_done() && racer.backlog() == 0 && racer.game().tick() >= self.batched
        })
    }

    /// Sends nothing more until the server says how much it has.
    pub(super) fn hold(&mut self) {
        self.sent = None;
    }

    pub(super) fn resume(&mut self, lineup: &Lineup) {
        let entrant = self.me.and_then(|me| lineup.racers.get(me));
        self.sent = Some(0);
        self.confirm(entrant.map_or(0, |entrant| entrant.ticks));
    }

    pub(super) fn next_unsent(&mut self) -> Option<&Batch> {
        let sent = self.sent.as_mut()?;
        self.unconfirmed.get(*sent).inspect(|_| *sent += 1)
    }

    fn confirm(&mut self, tick: u32) {
        while self.unconfirmed.pop_front_if(|batch| batch.end() <= tick).is_some() {
            self.sent = self.sent.map(|sent| sent.saturating_sub(1));
        }
    }

    pub(super) fn receive(&mut self, batch: &Batch) -> Result<(), String> {
        if batch.race != self.number {
            return Ok(());
        }
        let index = usize::from(batch.racer);
        if self.me == Some(index) {
            self.confirm(batch.end());
        }
        self.racers.get_mut(index).ok_or("it sent the inputs of nobody")?.receive(batch)
    }

    pub(super) fn stop(&mut self, index: u8, stop: Stop) {
        if let Some(racer) = self.racers.get_mut(usize::from(index)) {
            racer.cut(stop);
        }
        if self.me == Some(index.into()) {
            self.confirm(u32::MAX);
        }
    }

    pub(super) fn conclude(&mut self, standings: &[Standing], unstored: Option<String>) {
        let mut order: Vec<_> = (0..self.racers.len()).collect();
        order.sort_by_key(|&index| standings.iter().position(|of| usize::from(of.racer) == index));
        (self.order, self.unstored) = (Some(order), unstored);
    }
}

fn micros(time: Duration) -> i64 {
    time.as_micros() as i64
}
