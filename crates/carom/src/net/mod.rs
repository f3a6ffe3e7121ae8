//! Carries a race client's messages and the leaderboard's requests. Each half has the same names.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod native;

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use carom_breakout::{Bot, Input};
use carom_race::{Client, Frame, Link, Request};
use web_time::Instant;

#[cfg(target_arch = "wasm32")]
use browser as half;
#[cfg(feature = "window")]
pub use half::Fetch;
pub use half::{random, recall_seat, remember_seat};
#[cfg(not(target_arch = "wasm32"))]
use native as half;

/// How often a client is polled when nothing happens.
const PULSE: Duration = Duration::from_millis(100);
const REQUEST_TIME: Duration = Duration::from_secs(40);
/// With no frame for this long, the window is taken to be hidden.
const UNATTENDED: Duration = Duration::from_millis(500);

/// The body of a successful HTTP request, or else why it failed.
type Answer = Result<Vec<u8>, String>;

/// A ghost file, and the key of its player.
type Upload = (Vec<u8>, carom_race::Key);

/// A place in a room. It is kept up whether or not frames are drawn, and given up when dropped.
pub struct Session {
    state: Shared,
    driver: half::Driver,
}

impl Session {
    pub fn open(link: &Link, client: Client) -> Self {
        let state = State { client, epoch: Instant::now(), hands: None, bot: None, wake: None };
        let state = Shared(Arc::new(Mutex::new(state)));
        Self { driver: half::Driver::start(link.socket_url(), state.clone()), state }
    }

    /// Lends out the client and the time, and then sends whatever came of it.
    pub fn with<T>(&self, act: impl FnOnce(&mut Client, Duration) -> T) -> T {
        let mut state = self.state.lock();
        let now = state.now();
        let result = act(&mut state.client, now);
        drop(state);
        self.driver.wake();
        result
    }

    /// Call on every frame: news then wakes the window, and `hands` play on if no frame follows.
    #[cfg(feature = "window")]
    pub fn attend(&self, window: &eframe::egui::Context, hands: Input) {
        let mut state = self.state.lock();
        state.hands = Some((hands, state.now()));
        let window = window.clone();
        state.wake.get_or_insert_with(|| Box::new(move || window.request_repaint()));
    }

    /// Has a bot play every race from now on, with no need of frames.
    pub fn hand_over(&self, bot: Bot) {
        self.state.lock().bot = Some(bot);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.with(|client, _| client.leave());
    }
}

#[derive(Clone)]
struct Shared(Arc<Mutex<State>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct State {
    client: Client,
    epoch: Instant,
    /// Where a person left the paddle, and when.
    hands: Option<(Input, Duration)>,
    bot: Option<Bot>,
    wake: Option<Box<dyn Fn() + Send>>,
}

/// What a socket did.
enum News {
    Opened,
    Received(Frame),
    Closed(String),
}

impl State {
    fn now(&self) -> Duration {
        self.epoch.elapsed()
    }

    fn hear(&mut self, news: News) {
        let now = self.now();
        match news {
            News::Opened => self.client.opened(now),
            News::Received(frame) => self.client.receive(&frame, now),
            News::Closed(reason) => self.client.closed(&reason, now),
        }
        self.wake.iter().for_each(|wake| wake());
    }

    fn poll(&mut self) -> Option<Request> {
        let now = self.now();
        // A race never pauses: while no frames come, the paddle stays where it was left.
        if let (Some((input, at)), Some(race)) = (self.hands, self.client.race_mut()) {
            while now > at + UNATTENDED && race.is_due(now) {
                race.step(input);
            }
        }
        if let (Some(bot), Some(race)) = (&mut self.bot, self.client.race_mut()) {
            while let Some(me) = race.me().filter(|_| race.is_due(now)) {
                race.step(bot.input(race.racers()[me].game()));
            }
            race.follow(now, |_, _, _| ());
        }
        self.client.poll(now)
    }
}

/// The reason in a server's refusal of a request.
fn complaint(status: u16, body: &[u8]) -> String {
    let body: serde_json::Value = serde_json::from_slice(body).unwrap_or_default();
    let unknown = || format!("that is no Carom server, or it is down (HTTP status {status})");
    body["error"].as_str().map_or_else(unknown, str::to_owned)
}
