//! Being in a room: its lobby, its races, and the connection beneath them.

mod bots;
mod lobby;
mod ranking;
mod results;
mod track;

use std::time::Duration;

use carom_race::{Client, Code, Link, Plan, Race, Status};
use eframe::egui::{Context, Ui};

use super::{
    identity,
    net::{self, Session},
    parts, visits,
};
use crate::{
    shell::{RaceRoute, Screen, Shell, Sound, Venue},
    ui::{self, Page},
};
use bots::Bots;
use lobby::Lobby;
use track::Track;

/// What a part of the room asks of the whole.
#[derive(Clone, Copy, PartialEq)]
enum Wish {
    Stay,
    Lobby,
    Leaderboard,
    /// To leave, after asking if that would close the room for others.
    Leave,
    Close,
    Reconnect,
}

pub struct Room {
    /// First, so that it says goodbye before the app's own server stops.
    session: Session,
    view: View,
}

/// All of a room's screen but its connection.
struct View {
    /// Before the venue, for the same reason.
    bots: Bots,
    venue: Venue,
    link: Link,
    lobby: Lobby,
    /// The race being shown.
    track: Option<Track>,
    /// The last race that was shown, which is not shown again.
    seen: Option<u16>,
    /// The last race that the player was told of while on another screen.
    announced: Option<u16>,
    remembered: Option<String>,
    /// Whether the player came to join others, and has found a room that did not exist.
    is_astray: bool,
    confirming: bool,
}

impl Room {
    pub fn new(venue: Venue, code: Code, shell: &mut Shell) -> Self {
        let link = venue.site.room(code.clone());
        let key = identity::key_for(&venue.site, shell);
        let mut client = Client::new(&shell.settings.player()).with_key(&key);
        if let Some(token) = net::recall_seat(&link) {
            client = client.with_token(&token);
        }
        let session = Session::open(&link, client);
        let lobby = Lobby::new(venue.public.room(code));
        let view = View {
            bots: Bots::new(link.clone(), key),
            venue,
            link,
            lobby,
            track: None,
            seen: None,
            announced: None,
            remembered: None,
            is_astray: false,
            confirming: false,
        };
        Self { session, view }
    }
}

impl Screen for Room {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let wish = self.session.with(|client, now| self.view.show(ui, shell, client, now));
        self.session
            .attend(ui.ctx(), self.view.track.as_ref().map(Track::hands).unwrap_or_default());
        match wish {
            Some(Wish::Close) => shell.pop(),
            Some(Wish::Reconnect) => {
                *self = Self::new(self.view.venue.clone(), self.view.link.code().clone(), shell);
            }
            _ => {}
        }
    }

    fn go_back(&mut self, shell: &mut Shell) {
        let wish = self.session.with(|client, _| {
            let is_asked = self.view.track.as_mut().is_some_and(|track| track.ask_to_leave(client));
            self.view.grant(if is_asked { Wish::Stay } else { Wish::Leave }, shell, client)
        });
        if wish.is_some() {
            shell.pop();
        }
    }

    /// A race does not start unseen: its racers are brought back, and anybody else is told.
    fn interrupts(&mut self, ctx: &Context, shell: &mut Shell) -> bool {
        ctx.request_repaint_after(Duration::from_millis(250));
        let view = &mut self.view;
        self.session.with(|client, _| {
            view.bots.follow(client);
            let is_news =
                |race: &&Race| ![view.seen, view.announced].contains(&Some(race.number()));
            let Some(race) = client.race().filter(is_news) else { return false };
            view.announced = Some(race.number());
            shell.play(Sound::Good);
            shell.notify(match race.me() {
                Some(_) => "Your race is starting",
                None => "A race has started in your room. Go back to watch it.",
            });
            race.me().is_some()
        })
    }
}

impl View {
    fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        client: &mut Client,
        now: Duration,
    ) -> Option<Wish> {
        self.follow(shell, client);
        self.bots.follow(client);
        let is_astray = self.is_astray && client.members().len() == 1;
        // Results that have come stay up, though the server may have gone since.
        let has_results = self.track.is_some() && client.race().is_some_and(Race::is_over);
        let closed = match client.status() {
            Status::Closed(reason) if !has_results => Some(parts::sentence(reason)),
            _ => None,
        };
        let scene = &mut ui::beneath(ui, closed.is_some() || self.confirming || is_astray);
        let wish = match &mut self.track {
            Some(track) => track.show(scene, shell, client, now),
            None if client.me().is_some() => self.lobby.show(scene, shell, client, &mut self.bots),
            None => self.show_connecting(scene, shell, closed.is_none()),
        };
        let wish = if let Some(reason) = closed {
            let headline = if client.me().is_some() { "Disconnected" } else { "Cannot join" };
            parts::ask(
                ui,
                headline,
                &reason,
                &[("Try again", Wish::Reconnect), ("Leave", Wish::Close)],
            )
        } else if self.confirming {
            let words = "The room is on this computer, so leaving closes it for everybody.";
            parts::ask(
                ui,
                "Close the room?",
                words,
                &[("Close it", Wish::Close), ("Stay", Wish::Stay)],
            )
        } else if is_astray {
            let words = format!(
                "There was no room {}, so this one is new. Check the code, or wait for your friends.",
                self.link.code()
            );
            let answers = [("Wait here", Wish::Stay), ("Leave", Wish::Close)];
            parts::ask(ui, "Nobody is here", &words, &answers)
        } else {
            wish
        };
        ui.ctx().request_repaint_after(if wish.is_some() {
            Duration::ZERO
        } else {
            Duration::from_secs(1)
        });
        self.grant(wish?, shell, client)
    }

    /// Notes the seat for a reload, and brings up each new race.
    fn follow(&mut self, shell: &mut Shell, client: &Client) {
        if client.token() != self.remembered.as_deref() {
            self.remembered = client.token().map(Into::into);
            net::remember_seat(&self.link, client.token());
            // A new seat may be in a new room, which counts its races afresh.
            self.seen = client.token().and_then(|it| visits::closed_results(&mut shell.store, it));
            self.announced = None;
            self.is_astray =
                self.venue.server.is_none() && visits::enter(&mut shell.store, &self.link);
            if self.track.take().is_some() {
                shell.warn("The server no longer had your race");
            }
        }
        // Whoever makes a room is its first member.
        self.is_astray &= client.members().iter().all(|member| member.id == 1);
        if let Some(race) = client.race().filter(|race| Some(race.number()) != self.seen) {
            (self.seen, self.track) = (Some(race.number()), Some(Track::new(race)));
        }
    }

    fn show_connecting(&self, ui: &Ui, shell: &Shell, is_trying: bool) -> Option<Wish> {
        let page = Page::show(ui, "Race room", lobby::WIDTH, 0.0);
        if is_trying {
            let words = format!("Connecting to {}", self.link.site());
            parts::show_waiting(ui, page.body, &words, shell.settings.reduced_motion);
        }
        page.back.then_some(Wish::Close)
    }

    /// Hands back the wishes that end this connection.
    fn grant(&mut self, wish: Wish, shell: &mut Shell, client: &mut Client) -> Option<Wish> {
        (self.confirming, self.is_astray) = (false, false);
        match wish {
            Wish::Stay => {}
            Wish::Lobby => {
                self.track = None;
                visits::close_results(&mut shell.store, client.token()?, self.seen?);
            }
            Wish::Leaderboard => {
                // A race must not start behind another screen.
                client.wait();
                let raced: Option<&Plan> =
                    client.race().filter(|_| self.track.is_some()).map(Race::plan);
                let plan = raced.or(client.plan())?;
                let (level, difficulty) = (plan.level().clone().into(), plan.difficulty());
                shell.push(RaceRoute::Leaderboard { venue: self.venue.clone(), level, difficulty });
            }
            Wish::Leave
                if self.venue.server.is_some()
                    && client.members().len() > 1 + self.bots.count() =>
            {
                self.confirming = true;
            }
            Wish::Leave => return Some(Wish::Close),
            Wish::Close | Wish::Reconnect => return Some(wish),
        }
        None
    }
}

impl Drop for View {
    fn drop(&mut self) {
        net::remember_seat(&self.link, None);
    }
}
