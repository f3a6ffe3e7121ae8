//! The rules of a room: who may do what, and when a race starts.

use std::time::Instant;

use carom_breakout::Ghost;

use super::{
    config::Config,
    heat::Heat,
    seats::{Line, LineId, Seat, Seats, text},
    store::run::Credit,
};
use crate::{
    MAX_PLAYERS, Member, Plan, StopCause,
    plan::PlanText,
    wire::{Batch, Join, PROTOCOL, Refusal, ToClient, ToServer},
};

/// A greeting whose plan has been checked.
#[derive(Clone)]
pub(super) struct Arrival {
    join: Join,
    plan: Option<Plan>,
}

impl Arrival {
    pub fn new(mut join: Join) -> Result<Self, Refusal> {
        let plan = join.plan.take().as_ref().map(read_plan).transpose()?;
        Ok(Self { join, plan })
    }
}

pub(super) enum Said {
    Message(ToServer),
    Inputs(Batch),
}

pub(super) struct Room<'a> {
    config: &'a Config,
    seats: Seats,
    plan: Plan,
    /// The race that is on, or else the last one, for those who resume after its end.
    heat: Option<Heat>,
    /// The newest member who was in the room when that race ended.
    last_witness: u32,
    /// The members as everybody was last told, and whether they may have changed since.
    announced: Vec<Member>,
    stirred: bool,
    raced_at: Instant,
}

impl<'a> Room<'a> {
    pub fn new(config: &'a Config, now: Instant) -> Self {
        Self {
            config,
            seats: Seats::default(),
            plan: Plan::default(),
            heat: None,
            last_witness: 0,
            announced: Vec::new(),
            stirred: false,
            raced_at: now,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.seats.all.is_empty()
    }

    pub fn is_racing(&self) -> bool {
        self.heat.as_ref().is_some_and(Heat::is_on)
    }

    /// Gives a connection its old seat if it has the token or the key, and otherwise a new one.
    pub fn admit(&mut self, Arrival { join, plan }: Arrival, line: Line, now: Instant) {
        self.seats.sweep(self.config.limits.seat_time, now);
        let held = join.token.as_ref().and_then(|token| self.seats.by_token(token));
        let held = held.or_else(|| self.seats.held_for(join.key.as_ref()?, join.bot));
        if held.is_none() && self.seats.host().is_none() {
            plan.into_iter().for_each(|plan| self.change_plan(plan));
        }
        let Some(index) = held.or_else(|| self.new_seat(&join, now)) else {
            return line.close(Some(Refusal::new("full", "the room is full")));
        };
        let seat = &mut self.seats.all[index];
        if let Some(old) = seat.line.replace(line) {
            old.close(Some(Refusal::new("replaced", "you have joined again from elsewhere")));
        }
        let (you, token) = (seat.id, seat.token.clone());
        seat.send(text(&ToClient::Welcome { protocol: PROTOCOL, you, token }));
        seat.send(text(&ToClient::Plan(PlanText::of(&self.plan))));
        let heat = self.heat.iter().filter(|heat| heat.is_on() || you <= self.last_witness);
        heat.flat_map(|heat| heat.story(now)).for_each(|message| seat.send(message));
        self.announced.clear();
        self.stirred = true;
    }

    /// A seat that is only being held gives way when a newcomer needs it.
    fn new_seat(&mut self, join: &Join, now: Instant) -> Option<usize> {
        let size = usize::from(MAX_PLAYERS) + self.config.limits.spectators as usize;
        let is_packed = self.seats.all.len() >= size;
        if is_packed || !(join.watching || self.seats.has_place_to_play()) {
            let is_racing = |seat: &Seat| self.heat.as_ref().is_some_and(|heat| heat.runs(seat.id));
            let is_spare = |seat: &Seat| {
                seat.line.is_none() && !is_racing(seat) && (is_packed || !seat.watching)
            };
            if let Some(spare) = self.seats.all.iter().position(is_spare) {
                self.seats.all.remove(spare);
            }
        }
        (self.seats.all.len() < size).then(|| self.seats.add(join, now))
    }

    pub fn hear(&mut self, line: LineId, said: Said, now: Instant) {
        let Some(index) = self.seats.by_line(line) else { return };
        let obeyed = match (said, &mut self.heat) {
            (Said::Inputs(batch), Some(heat)) => {
                let id = self.seats.all[index].id;
                heat.accept(id, batch, &self.config.limits, now, &mut self.seats)
            }
            (Said::Inputs(_), None) => Err(Refusal::garbage("there is no race for these inputs")),
            (Said::Message(message), _) => self.obey(index, message, now),
        };
        if let Err(refusal) = obeyed {
            self.dismiss(index, Some(refusal));
        }
    }

    /// What a member may not do is ignored: they may have been the host when they sent it.
    fn obey(&mut self, index: usize, message: ToServer, now: Instant) -> Result<(), Refusal> {
        self.stirred = true;
        let leads = self.seats.host() == Some(index) && !self.is_racing();
        let (id, has_place) = (self.seats.all[index].id, self.seats.has_place_to_play());
        let seat = &mut self.seats.all[index];
        match message {
            ToServer::Ready { players } if !seat.watching => {
                seat.quorum = Some(players.min(MAX_PLAYERS));
            }
            ToServer::Wait => seat.quorum = None,
            ToServer::Watch { watching } if watching || has_place => {
                (seat.watching, seat.quorum) = (watching, None);
            }
            ToServer::Rename { name } => {
                self.seats.all[index].name = self.seats.distinct(&name, id)
            }
            ToServer::Plan(plan) if leads => self.change_plan(read_plan(&plan)?),
            ToServer::Start if leads && self.ready().count() >= 2 => self.start(now),
            ToServer::Retire => self.retire(id),
            ToServer::Leave => self.dismiss(index, None),
            ToServer::Join(_) => return Err(Refusal::garbage("`join` comes only once")),
            _ => {}
        }
        Ok(())
    }

    fn change_plan(&mut self, plan: Plan) {
        if plan != self.plan {
            self.seats.broadcast(&text(&ToClient::Plan(PlanText::of(&plan))));
            self.seats.all.iter_mut().for_each(|seat| seat.quorum = None);
            self.plan = plan;
        }
    }

    fn retire(&mut self, id: u32) {
        if let Some(heat) = &mut self.heat {
            heat.stop_member(id, StopCause::Left, &mut self.seats);
        }
    }

    fn dismiss(&mut self, index: usize, refusal: Option<Refusal>) {
        let seat = self.seats.all.remove(index);
        self.retire(seat.id);
        seat.line.into_iter().for_each(|line| line.close(refusal.clone()));
        self.stirred = true;
    }

    pub fn relay_at(&self) -> Option<Instant> {
        self.heat.as_ref().and_then(Heat::relay_at)
    }

    pub fn relay(&mut self) {
        self.heat.iter_mut().for_each(|heat| heat.relay(&mut self.seats));
    }

    /// Applies the limits on time.
    pub fn pulse(&mut self, now: Instant) {
        let limits = &self.config.limits;
        self.stirred = true;
        self.seats.sweep(limits.seat_time, now);
        if let Some(heat) = self.heat.as_mut().filter(|heat| heat.is_on()) {
            heat.drop_stragglers(limits, now, &mut self.seats);
        } else if now - self.raced_at >= limits.room_idle {
            let reason = format!("the room has had no race for {:?}", limits.room_idle);
            self.close(&Refusal::new("idle", reason));
        }
    }

    pub fn close(&mut self, refusal: &Refusal) {
        for line in self.seats.all.drain(..).filter_map(|seat| seat.line) {
            line.close(Some(refusal.clone()));
        }
    }

    /// Each game that has been played to its end, once. `even_unfinished` gives the rest too.
    pub fn take_games(&mut self, even_unfinished: bool) -> impl Iterator<Item = (Ghost, Credit)> {
        self.heat.iter_mut().flat_map(move |heat| heat.take_games(even_unfinished))
    }

    pub fn awaits_results(&self) -> bool {
        self.heat.as_ref().is_some_and(Heat::awaits_results)
    }

    pub fn conclude(&mut self, unstored: Option<String>, now: Instant) {
        if let Some(heat) = &mut self.heat {
            heat.conclude(unstored, &mut self.seats);
        }
        self.last_witness = self.seats.all.last().map_or(0, |seat| seat.id);
        (self.raced_at, self.stirred) = (now, true);
    }

    /// Starts a race if all are ready, and tells everybody of any change among the members.
    pub fn settle(&mut self, now: Instant) {
        if !std::mem::take(&mut self.stirred) {
            return;
        }
        let players = self.seats.all.iter().filter(|seat| seat.is_player()).count();
        let willing = self.ready().filter(|seat| seat.quorum <= Some(players as u8)).count();
        if willing == players && players > 0 && !self.is_racing() {
            self.start(now);
        }
        let members = self.seats.members();
        if members != self.announced {
            self.seats.broadcast(&text(&ToClient::Members { members: members.clone() }));
            self.announced = members;
        }
    }

    fn ready(&self) -> impl Iterator<Item = &Seat> {
        self.seats.all.iter().filter(|seat| seat.is_player() && seat.quorum.is_some())
    }

    fn start(&mut self, now: Instant) {
        let number = self.heat.as_ref().map_or(1, |last| last.number.wrapping_add(1));
        let heat = Heat::new(number, &self.plan, self.ready(), now + self.config.countdown);
        heat.story(now).for_each(|message| self.seats.broadcast(&message));
        self.seats.all.iter_mut().for_each(|seat| seat.quorum = None);
        self.heat = Some(heat);
    }
}

fn read_plan(plan: &PlanText) -> Result<Plan, Refusal> {
    plan.read().map_err(|reason| Refusal::new("bad_plan", reason))
}
