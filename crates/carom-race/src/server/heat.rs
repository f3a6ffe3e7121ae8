//! One race as the server runs it: every game is played here, and no claim is trusted.

use std::time::{Duration, Instant};

use axum::{body::Bytes, extract::ws::Message};
use carom_breakout::{Ghost, Recorder, TICKS_PER_SECOND};

use super::{
    config::Limits,
    seats::{Seat, Seats, text},
    store::run::Credit,
};
use crate::{
    Plan, StopCause,
    plan::PlanText,
    wire::{Batch, Entrant, Lineup, Refusal, Standing, ToClient, rank},
};

/// A room's players send on the same beat, so a short wait lets one write carry all their batches.
const GATHER_TIME: Duration = Duration::from_millis(30);
/// The feed is kept, and sent to latecomers, in pieces of about this size.
const CHAPTER_BYTES: usize = 32 << 10;

pub(super) struct Heat {
    pub number: u16,
    plan: Plan,
    start: Instant,
    runners: Vec<Runner>,
    /// Batches that have been played but not yet relayed.
    gathered: Vec<u8>,
    relay_at: Option<Instant>,
    /// Every batch that was relayed: whole chapters, and then the one being written.
    chapters: Vec<Bytes>,
    chapter: Vec<u8>,
    results: Option<Message>,
}

struct Runner {
    member: u32,
    name: String,
    recorder: Recorder,
    time_limit: u32,
    stop: Option<StopCause>,
    /// Whether a batch of theirs is waiting to be relayed.
    is_gathered: bool,
    /// Until their game has been handed over to be stored.
    credit: Option<Credit>,
}

impl Runner {
    fn tick(&self) -> u32 {
        self.recorder.game().tick()
    }

    fn is_running(&self) -> bool {
        let has_ended = self.recorder.game().outcome().is_some() || self.tick() == self.time_limit;
        self.stop.is_none() && !has_ended
    }

    /// Plays a batch, and makes it say what really happened.
    fn play(&mut self, batch: &mut Batch) {
        for &input in &batch.inputs {
            if self.is_running() {
                self.recorder.step(input);
            }
        }
        batch.inputs.truncate((self.tick() - batch.from) as usize);
        batch.hash = self.recorder.game().hash();
    }

    fn stopped(&self, index: usize) -> Option<Message> {
        Some(text(&ToClient::Stopped { racer: index as u8, tick: self.tick(), cause: self.stop? }))
    }
}

impl Heat {
    pub fn new<'a>(
        number: u16,
        plan: &Plan,
        seats: impl Iterator<Item = &'a Seat>,
        start: Instant,
    ) -> Self {
        let recorder = Recorder::new(plan.level(), plan.start());
        let runner = |seat: &Seat| Runner {
            member: seat.id,
            name: seat.name.clone(),
            recorder: recorder.clone(),
            time_limit: plan.ticks(),
            stop: None,
            is_gathered: false,
            credit: Some(Credit { key: seat.key.clone(), live: true, bot: seat.bot }),
        };
        let runners: Vec<_> = seats.map(runner).collect();
        tracing::info!(
            number,
            players = runners.len(),
            level = plan.level().title(),
            "race starts"
        );
        Self {
            number,
            plan: plan.clone(),
            start,
            runners,
            gathered: Vec::new(),
            relay_at: None,
            chapters: Vec::new(),
            chapter: Vec::new(),
            results: None,
        }
    }

    pub fn is_on(&self) -> bool {
        self.results.is_none()
    }

    /// Whether this member's game is still going.
    pub fn runs(&self, member: u32) -> bool {
        self.running(member).is_some()
    }

    fn running(&self, member: u32) -> Option<usize> {
        self.runners.iter().position(|runner| runner.member == member && runner.is_running())
    }

    /// The messages that bring a client up to now.
    pub fn story(&self, now: Instant) -> impl Iterator<Item = Message> {
        let millis = |time: Duration| time.as_millis().try_into().unwrap_or(i32::MAX);
        let entrant = |runner: &Runner| Entrant {
            member: runner.member,
            name: runner.name.clone(),
            ticks: runner.tick(),
        };
        let lineup = Lineup {
            number: self.number,
            plan: PlanText::of(&self.plan),
            starts_in_ms: millis(self.start - now) - millis(now - self.start),
            racers: self.runners.iter().map(entrant).collect(),
        };
        let feed = self.chapters.iter().cloned().chain([self.chapter.clone().into()]);
        std::iter::once(text(&ToClient::Race(lineup)))
            .chain(feed.filter(|chapter| !chapter.is_empty()).map(Message::Binary))
            .chain(
                self.runners.iter().enumerate().filter_map(|(index, runner)| runner.stopped(index)),
            )
            .chain(self.results.clone())
    }

    /// Plays a member's inputs and relays them. Those that come after their game are ignored.
    pub fn accept(
        &mut self,
        member: u32,
        mut batch: Batch,
        limits: &Limits,
        now: Instant,
        seats: &mut Seats,
    ) -> Result<(), Refusal> {
        let Some(index) = self.running(member).filter(|_| batch.race == self.number) else {
            return Ok(());
        };
        let (tick, claimed) = (self.runners[index].tick(), batch.hash);
        if batch.from != tick || usize::from(batch.racer) != index {
            return Err(Refusal::garbage(format_args!(
                "racer {index} is to send from tick {tick}"
            )));
        } else if self.due(batch.end()) > now + limits.ahead {
            self.stop(index, StopCause::Ahead, seats);
            return Ok(());
        }
        self.runners[index].play(&mut batch);
        self.gathered.extend(batch.to_bytes());
        self.runners[index].is_gathered = true;
        self.relay_at.get_or_insert(now + GATHER_TIME);
        if batch.hash != claimed {
            self.stop(index, StopCause::Mismatch, seats);
        } else if self.runners.iter().all(|runner| runner.is_gathered || !runner.is_running()) {
            self.relay(seats);
        }
        Ok(())
    }

    /// When the clock reaches a tick.
    fn due(&self, tick: u32) -> Instant {
        self.start + Duration::from_secs(tick.into()) / TICKS_PER_SECOND
    }

    /// When the batches in hand must be relayed.
    pub fn relay_at(&self) -> Option<Instant> {
        self.relay_at
    }

    /// Call before any other news of the race, which must not overtake the inputs.
    pub fn relay(&mut self, seats: &mut Seats) {
        if self.relay_at.take().is_none() {
            return;
        }
        self.runners.iter_mut().for_each(|runner| runner.is_gathered = false);
        self.chapter.extend(&self.gathered);
        if self.chapter.len() >= CHAPTER_BYTES {
            self.chapters.push(Bytes::copy_from_slice(&self.chapter));
            self.chapter.clear();
        }
        seats.broadcast(&Message::binary(std::mem::take(&mut self.gathered)));
    }

    pub fn drop_stragglers(&mut self, limits: &Limits, now: Instant, seats: &mut Seats) {
        for index in 0..self.runners.len() {
            let runner = &self.runners[index];
            if runner.is_running() && self.due(runner.tick()) + limits.behind < now {
                self.stop(index, StopCause::Behind, seats);
            }
        }
    }

    pub fn stop_member(&mut self, member: u32, cause: StopCause, seats: &mut Seats) {
        if let Some(index) = self.running(member) {
            self.stop(index, cause, seats);
        }
    }

    fn stop(&mut self, index: usize, cause: StopCause, seats: &mut Seats) {
        self.relay(seats);
        let runner = &mut self.runners[index];
        runner.stop = Some(cause);
        tracing::info!(name = runner.name, tick = runner.tick(), ?cause, "stopped a game");
        runner.stopped(index).iter().for_each(|message| seats.broadcast(message));
    }

    /// Each game that has been played to its end, once. `even_unfinished` gives the rest too.
    pub fn take_games(&mut self, even_unfinished: bool) -> impl Iterator<Item = (Ghost, Credit)> {
        self.runners.iter_mut().filter_map(move |runner| {
            let is_due = !runner.is_running() || even_unfinished && runner.tick() > 0;
            let credit = runner.credit.take_if(|_| is_due && runner.stop.is_none())?;
            Some((runner.recorder.ghost(&runner.name), credit))
        })
    }

    pub fn awaits_results(&self) -> bool {
        self.is_on() && !self.runners.iter().any(Runner::is_running)
    }

    /// Ranks by ticks and score, whenever the inputs came. Those who were stopped come last.
    pub fn conclude(&mut self, unstored: Option<String>, seats: &mut Seats) {
        self.relay(seats);
        let result = |runner: &Runner| (runner.stop.is_some(), runner.recorder.game().summary());
        let results: Vec<_> = self.runners.iter().map(result).collect();
        let standings = rank(&results).into_iter().map(|racer| {
            let (_, summary) = results[racer];
            Standing {
                racer: racer as u8,
                outcome: summary.outcome.to_string(),
                ticks: summary.ticks,
                score: summary.score,
                hash: format!("{:016x}", summary.hash),
            }
        });
        tracing::info!(number = self.number, "race is over");
        seats.broadcast(
            self.results
                .insert(text(&ToClient::Results { standings: standings.collect(), unstored })),
        );
    }
}
