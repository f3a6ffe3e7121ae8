//! Hands the stage's answer to the balls, keeps its impulses for the next tick, and tells the game
//! what began and ended.

use core::mem;

use super::Stage;
use crate::{
    Event,
    bodies::{Key, Lasting, Rest, Sleep},
    geometry::{Point, per_tick},
    respond::{Flight, Footing},
    state::State,
};

impl Stage {
    pub(super) fn record(&mut self, state: &mut State) {
        self.keep_contacts(state);
        self.tell_partings(state);
        mem::swap(&mut state.bodies.contacts, &mut self.contacts);
        for rank in 0..self.members.len() {
            self.set_course(state, rank);
        }
    }

    fn keep_contacts(&mut self, state: &mut State) {
        self.contacts.reset(state.balls.places());
        self.kept.clear();
        self.kept.reserve(4 * self.members.len());
        self.kept.resize(state.contacts.iter().len(), false);
        self.members.iter_mut().for_each(|member| member.settled = false);
        for (link, row) in self.links.iter().zip(&self.solver.rows) {
            if row.push.0 == 0 && !(link.lasting.is_some() && link.close) {
                continue;
            }
            let (ball, mut stopped) = (self.members[link.ends[0] as usize].index, false);
            for end in link.ends {
                if let Some(member) = self.members.get_mut(end as usize) {
                    (member.settled, stopped) = (true, stopped || member.stopped);
                }
            }
            link.lasting.iter().for_each(|&at| self.kept[at as usize] = true);
            if link.lasting.is_none()
                && [&state.contacts, &self.contacts]
                    .iter()
                    .all(|it| it.find(ball, link.other, None).is_none())
            {
                let (other, speed) = (state.body(link.other), per_tick(link.closing.max(0)));
                state.notify(Event::Touch { ball: state.ball_id(ball), other, speed });
            }
            // The impulses of a crush would grow without end, and outlast it.
            let crushed = stopped && self.groups.of(link.ends[0]).driven;
            let [push, drag] = if crushed { [0; 2] } else { [row.push.0, row.drag.0] };
            self.contacts.push(Lasting {
                ball,
                other: link.other,
                feature: link.feature,
                push,
                drag,
            });
        }
        if self.members.len() < state.balls.count() {
            for (&contact, kept) in state.contacts.iter().zip(&mut self.kept) {
                if self.ranks[contact.ball as usize] == u32::MAX {
                    self.contacts.push(contact);
                    *kept = true;
                }
            }
        }
    }

    fn tell_partings(&mut self, state: &mut State) {
        let rank = |key: Key| key.ball().map_or(u32::MAX, |ball| self.ranks[ball as usize]);
        let old = state.contacts.iter().zip(&self.kept).filter(|(_, kept)| !**kept);
        let ended = old.filter(|(it, _)| self.contacts.find(it.ball, it.other, None).is_none());
        self.partings.clear();
        self.partings.reserve(self.members.len());
        self.partings.extend(ended.map(|(contact, _)| {
            match [Key::Ball(contact.ball), contact.other] {
                [ball, other] if rank(other) < rank(ball) => [other, ball],
                pair => pair,
            }
        }));
        self.partings.sort_unstable_by(|a, b| {
            let by_identity = || state.rank(a[1], 0).cmp(&state.rank(b[1], 0));
            a.map(rank).cmp(&b.map(rank)).then_with(by_identity)
        });
        self.partings.dedup();
        for &[ball, other] in &self.partings {
            state.notify(Event::Part {
                ball: state.ball_id(ball.index()),
                other: state.body(other),
            });
        }
    }

    fn set_course(&mut self, state: &mut State, rank: usize) {
        let (member, body) = (&self.members[rank], &self.solver.bodies[rank]);
        let (index, group) = (member.index, self.groups.of(rank as u32));
        let ball = &mut state.bodies.balls[index];
        ball.rest.settled = member.settled;
        if group.calm {
            ball.motion.velocity = Point::ZERO;
            (ball.spin.rim, ball.spin.roll) = (0, Point::ZERO);
            ball.rest = Rest { sleep: Sleep::Asleep, settled: member.settled, ..Rest::default() };
            state.flights[index as usize] = Flight::default();
            return state.notify(Event::Sleep { ball: state.ball_id(index) });
        }
        let pinned = member.stopped && group.driven;
        let (travel, end) =
            (self.travels[rank], if pinned { Point::ZERO } else { ball.cut(body.velocity()) });
        ball.motion.velocity = travel;
        ball.spin.set_rim(body.now[2].0);
        let flight = &mut state.flights[index as usize];
        (flight.carry, flight.borne) = (end - travel, member.pressed.0 > 0);
        flight.footing = match group.driven && flight.borne {
            _ if pinned => Footing::Pinned,
            true => Footing::Driven,
            false => Footing::Loose,
        };
        flight.slipping = member.pressed.0 <= 1 && end.size() > member.start.size() + 4;
    }
}
