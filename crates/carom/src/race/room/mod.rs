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
    net::{self, Session},
    parts,
};
use crate::{
    shell::{RaceRoute, Screen, Shell, Venue},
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
    remembered: Option<String>,
    confirming: bool,
}

impl Room {
    pub fn new(venue: Venue, code: Code, shell: &Shell) -> Self {
        let link = venue.site.room(code.clone());
        let mut client = Client::new(&shell.settings.player());
        if let Some(token) = net::recall_seat(&link) {
            client = client.with_token(&token);
        }
        let session = Session::open(&link, client);
        let lobby = Lobby::new(venue.public.room(code));
        let view = View {
            bots: Bots::new(link.clone()),
            venue,
            link,
            lobby,
            track: None,
            seen: None,
            remembered: None,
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

    /// A race does not start unseen.
    fn interrupts(&mut self, ctx: &Context, _: &mut Shell) -> bool {
        ctx.request_repaint_after(Duration::from_millis(250));
        let number = self.session.with(|client, _| client.race().map(Race::number));
        number.is_some() && number != self.view.seen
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
        self.bots.follow(client.me().is_some_and(|me| me.ready));
        // Results that have come stay up, though the server may have gone since.
        let has_results = self.track.is_some() && client.race().is_some_and(Race::is_over);
        let closed = match client.status() {
            Status::Closed(reason) if !has_results => Some(parts::sentence(reason)),
            _ => None,
        };
        let scene = &mut ui::beneath(ui, closed.is_some() || self.confirming);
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
            self.seen = None;
            if self.track.take().is_some() {
                shell.warn("The server no longer had your race");
            }
        }
        let number = client.race().map(Race::number);
        if number != self.seen {
            (self.seen, self.track) = (number, client.race().map(Track::new));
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
        self.confirming = false;
        match wish {
            Wish::Stay => {}
            Wish::Lobby => self.track = None,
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
