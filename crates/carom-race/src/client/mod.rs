//! One player's view of a room, with no I/O and no clock of its own.

mod line;
mod race;
mod racer;

use std::time::Duration;

use carom_breakout::RULES_VERSION;

use line::Line;
pub use line::{Request, Status};
pub use race::Race;
pub use racer::Racer;

use crate::{
    Frame, Key, Member, Plan, Stop,
    plan::PlanText,
    wire::{Batch, Join, Lineup, PROTOCOL, ToClient, ToServer, to_json},
};

/// One member of a room. It keeps the lobby and the race, and connects again when it is cut off.
///
/// Tell it what the socket did with [`opened`](Self::opened), [`receive`](Self::receive) and
/// [`closed`](Self::closed). After those, after any other change and several times a second, carry
/// out what [`poll`](Self::poll) asks. Every `now` is the time since one fixed moment.
#[derive(Debug)]
pub struct Client {
    join: Join,
    line: Line,
    id: Option<u32>,
    members: Vec<Member>,
    plan: Option<Plan>,
    race: Option<Race>,
}

impl Client {
    /// A player of this name.
    pub fn new(name: &str) -> Self {
        let join = Join {
            protocol: PROTOCOL,
            rules: RULES_VERSION,
            name: name.to_owned(),
            watching: false,
            token: None,
            plan: None,
            key: None,
            bot: false,
        };
        Self { join, line: Line::default(), id: None, members: Vec::new(), plan: None, race: None }
    }

    /// Brings a plan, which the room takes if nobody else is there.
    #[must_use]
    pub fn with_plan(mut self, plan: &Plan) -> Self {
        self.join.plan = Some(PlanText::of(plan));
        self
    }

    /// Takes over the seat, and any game, of the client that had this [`token`](Self::token).
    #[must_use]
    pub fn with_token(mut self, token: &str) -> Self {
        self.join.token = Some(token.to_owned());
        self
    }

    /// Has the player's games listed as this key's. It also takes back a seat that is being held.
    #[must_use]
    pub fn with_key(mut self, key: &Key) -> Self {
        self.join.key = Some(key.clone());
        self
    }

    /// Says that a program plays, so that its games are listed apart from people's.
    #[must_use]
    pub fn by_bot(mut self) -> Self {
        self.join.bot = true;
        self
    }

    /// The secret that proves whose seat this is.
    pub fn token(&self) -> Option<&str> {
        self.join.token.as_deref()
    }

    /// The state of the connection.
    pub fn status(&self) -> &Status {
        self.line.status()
    }

    /// Everybody in the room, in order of arrival.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// This client's own member, once it is in the room.
    pub fn me(&self) -> Option<&Member> {
        self.members.iter().find(|member| Some(member.id) == self.id)
    }

    /// What the next race will be run on.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    /// The race that is on, or else the last one that this client saw.
    pub fn race(&self) -> Option<&Race> {
        self.race.as_ref()
    }

    /// The same race, to play it.
    pub fn race_mut(&mut self) -> Option<&mut Race> {
        self.race.as_mut()
    }

    /// Agrees to race once every player is ready and there are at least this many.
    pub fn ready(&mut self, players: u8) {
        self.say(&ToServer::Ready { players });
    }

    /// Takes back [`ready`](Self::ready).
    pub fn wait(&mut self) {
        self.say(&ToServer::Wait);
    }

    /// Becomes a spectator, or a player again if there is a seat.
    pub fn watch(&mut self, watching: bool) {
        self.join.watching = watching;
        self.say(&ToServer::Watch { watching });
    }

    /// Changes the player's name, from the next race on.
    pub fn rename(&mut self, name: &str) {
        name.clone_into(&mut self.join.name);
        self.say(&ToServer::Rename { name: name.to_owned() });
    }

    /// As the host, sets the next race. Everybody must then get ready again.
    pub fn choose(&mut self, plan: &Plan) {
        self.say(&ToServer::Plan(PlanText::of(plan)));
    }

    /// As the host, starts a race of those who are ready, if they are two or more.
    pub fn start(&mut self) {
        self.say(&ToServer::Start);
    }

    /// Gives up this race, and stays in the room.
    pub fn retire(&mut self) {
        self.say(&ToServer::Retire);
    }

    /// Gives up the seat, and closes for good.
    pub fn leave(&mut self) {
        self.say(&ToServer::Leave);
        self.line.finish("you left the room");
    }

    /// The next thing to do with the socket, if there is one.
    pub fn poll(&mut self, now: Duration) -> Option<Request> {
        if let Some(batch) = self.race.as_mut().and_then(Race::next_unsent) {
            self.line.send(Frame::Binary(batch.to_bytes()));
        }
        self.line.poll(now)
    }

    /// The socket has opened.
    pub fn opened(&mut self, now: Duration) {
        self.line.opened(Frame::Text(to_json(&ToServer::Join(self.join.clone()))), now);
    }

    /// The socket has closed, or could not be opened.
    pub fn closed(&mut self, reason: &str, now: Duration) {
        self.race.iter_mut().for_each(Race::hold);
        self.line.closed(reason, now);
    }

    /// A message has come.
    pub fn receive(&mut self, frame: &Frame, now: Duration) {
        if !self.line.hear(now) {
            return;
        }
        let understood = match frame {
            Frame::Text(text) => (serde_json::from_str(text).map_err(|error| error.to_string()))
                .and_then(|message| self.follow(message, now)),
            Frame::Binary(bytes) => Batch::read_all(bytes).try_for_each(|batch| {
                let batch = batch.ok_or("its inputs are damaged")?;
                self.race.iter_mut().try_for_each(|race| race.receive(&batch))
            }),
        };
        if let Err(cause) = understood {
            self.line.finish(&format!("cannot understand the server: {cause}"));
        }
    }

    fn follow(&mut self, message: ToClient, now: Duration) -> Result<(), String> {
        match message {
            ToClient::Welcome { you, token, .. } => self.take_seat(you, token),
            ToClient::Members { members } => self.members = members,
            ToClient::Plan(plan) => {
                self.plan = Some(plan.read()?);
                // Should the room be gone after a cut, it is made again as it was.
                self.join.plan = Some(plan);
            }
            ToClient::Race(lineup) => self.line_up(&lineup, now)?,
            ToClient::Stopped { racer, tick, cause } => {
                self.race.iter_mut().for_each(|race| race.stop(racer, Stop { tick, cause }));
            }
            ToClient::Results { standings, unstored } => {
                self.race.iter_mut().for_each(|race| race.conclude(&standings, unstored.clone()));
            }
            ToClient::Refused(refusal) if refusal.retry => self.line.give_up(&refusal.reason, now),
            ToClient::Refused(refusal) => self.line.finish(&refusal.reason),
            ToClient::Beat | ToClient::Unknown => {}
        }
        Ok(())
    }

    fn take_seat(&mut self, id: u32, token: String) {
        if self.join.token.as_ref() != Some(&token) {
            self.race = None;
        }
        self.race.iter_mut().for_each(Race::hold);
        (self.id, self.join.token) = (Some(id), Some(token));
        self.line.welcomed();
    }

    fn line_up(&mut self, lineup: &Lineup, now: Duration) -> Result<(), String> {
        let race = match self.race.take() {
            Some(race) if race.number() == lineup.number => race,
            _ => Race::new(lineup, self.id, now)?,
        };
        self.race.insert(race).resume(lineup);
        Ok(())
    }

    fn say(&mut self, message: &ToServer) {
        self.line.send(Frame::Text(to_json(message)));
    }
}
