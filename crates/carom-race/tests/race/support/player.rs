//! The crate's client on a real socket, played by the bot.

use std::{
    io::ErrorKind,
    net::{SocketAddr, TcpStream},
    thread,
    time::Instant,
};

use carom_breakout::{Bot, Summary};
use carom_race::{Client, Frame, Race, Request, Site, Status};
use tungstenite::{Error, Message, WebSocket};

use super::{PATIENCE, millis};

pub struct Player {
    pub client: Client,
    pub bot: Bot,
    /// How many sockets it has opened.
    pub connections: u32,
    address: SocketAddr,
    socket: Option<WebSocket<TcpStream>>,
    epoch: Instant,
}

/// Runs the players until all of them meet the condition.
#[track_caller]
pub fn until(players: &mut [Player], condition: impl Fn(&Player) -> bool) {
    let deadline = Instant::now() + PATIENCE;
    loop {
        players.iter_mut().for_each(Player::run);
        if players.iter().all(&condition) {
            return;
        }
        let states: Vec<_> = players.iter().map(|player| player.client.status()).collect();
        assert!(Instant::now() < deadline, "the players are stuck: {states:?}");
        thread::sleep(millis(4));
    }
}

impl Player {
    /// Comes into the room that all players of a server share.
    pub fn enter(address: SocketAddr, client: Client, seed: u64) -> Self {
        let (bot, epoch) = (Bot::new(seed), Instant::now());
        let mut player = [Self { client, bot, connections: 0, address, socket: None, epoch }];
        until(&mut player, |player| player.client.me().is_some() || player.is_closed());
        let [player] = player;
        player
    }

    /// Players who have all come in, in order, and are ready to race each other.
    pub fn lineup<const N: usize>(
        addresses: [SocketAddr; N],
        plan: &carom_race::Plan,
    ) -> [Self; N] {
        let mut players = std::array::from_fn(|index| {
            let client = Client::new(&format!("P{index}")).with_plan(plan);
            Self::enter(addresses[index], client, index as u64)
        });
        players.iter_mut().for_each(|player: &mut Self| player.client.ready(N as u8));
        players
    }

    pub fn race(&self) -> &Race {
        self.client.race().unwrap()
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.client.status(), Status::Closed(_))
    }

    pub fn has_finished(&self) -> bool {
        self.client.race().is_some_and(Race::is_over)
    }

    /// Whether every game, as this player sees it, has got to this tick.
    pub fn has_seen(&self, tick: u32) -> bool {
        let race = self.client.race();
        race.is_some_and(|race| race.racers().iter().all(|racer| racer.game().tick() >= tick))
    }

    /// The names and results as this player computed them, best first.
    pub fn results(&self) -> Vec<(String, Summary)> {
        let racers = self.race().ranking().into_iter().map(|index| &self.race().racers()[index]);
        racers.map(|racer| (racer.name().to_owned(), racer.game().summary())).collect()
    }

    fn run(&mut self) {
        self.listen();
        let now = self.epoch.elapsed();
        if let Some(race) = self.client.race_mut() {
            while let Some(me) = race.me().filter(|_| race.is_due(now)) {
                race.step(self.bot.input(race.racers()[me].game()));
            }
            race.follow(now, |_, _, _| ());
        }
        while let Some(request) = self.client.poll(now) {
            match (request, &mut self.socket) {
                (Request::Connect, _) => self.connect(),
                (Request::Send(Frame::Text(text)), Some(socket)) => drop(socket.send(text.into())),
                (Request::Send(Frame::Binary(bytes)), Some(socket)) => {
                    drop(socket.send(bytes.into()))
                }
                _ => self.socket = None,
            }
        }
    }

    fn connect(&mut self) {
        let url = Site::from(self.address).room("room".parse().unwrap()).socket_url();
        let (socket, _) =
            tungstenite::client(url, TcpStream::connect(self.address).unwrap()).unwrap();
        socket.get_ref().set_nonblocking(true).unwrap();
        socket.get_ref().set_nodelay(true).unwrap();
        (self.socket, self.connections) = (Some(socket), self.connections + 1);
        self.client.opened(self.epoch.elapsed());
    }

    fn listen(&mut self) {
        while let Some(socket) = &mut self.socket {
            let (read, now) = (socket.read(), self.epoch.elapsed());
            match read {
                Ok(Message::Text(text)) => {
                    self.client.receive(&Frame::Text(text.as_str().into()), now)
                }
                Ok(Message::Binary(bytes)) => {
                    self.client.receive(&Frame::Binary(bytes.into()), now)
                }
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return,
                Err(error) => {
                    self.socket = None;
                    self.client.closed(&error.to_string(), now);
                }
            }
        }
    }
}
