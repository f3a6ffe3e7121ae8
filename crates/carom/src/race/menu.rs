//! The way into races: make a room, join one, or see the leaderboard.

use carom_breakout::{Difficulty, Level, LevelSet};
use carom_race::{Code, Error, Link, Site};
use eframe::egui::{Event, Key, Rect, Ui, vec2};
use serde::{Deserialize, Serialize};

use super::{
    Reach,
    identity::KeyDialog,
    leaderboard::Leaderboard,
    net,
    parts::{self, TROPHY},
    visits,
};
use crate::{
    platform,
    shell::{RaceRoute, Route, Saved, Screen, Shell, Venue},
    ui::{
        self, Button, Cut, Icon, Page, Text,
        theme::{self, GAP, ROW},
    },
};

const CAN_HOST: bool = cfg!(not(target_arch = "wasm32"));
const LINK_HINT: &str = "Link or code";
const LONGEST_ADDRESS: usize = 300;
const CARD_HEIGHT: f32 = 164.0;
const PASTE: Icon = Icon("line -3 -7 -7 -7 -7 9 7 9 7 -7 3 -7; loop -3 -9 3 -9 3 -4 -3 -4");
const KEY: Icon = Icon("arc -4 0 4 0 360; line 0 0 9 0 9 4; line 5 0 5 3");
const JOIN: Icon = Icon("line -9 0 3 0; line -1 -4 3 0 -1 4; line 1 -8 8 -8 8 8 1 8");

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Recent {
    server: String,
}

impl Saved for Recent {
    const NAME: &str = "race";
    const FORMAT: u32 = 1;
}

pub struct Menu {
    link: String,
    /// As typed. Left empty, it means the page's server in a browser, and the app's own elsewhere.
    server: String,
    asking: bool,
    key: Option<KeyDialog>,
    /// The leaderboard that the player came here for.
    board: Option<(Box<Level>, Difficulty)>,
}

/// A leaderboard of the usual server. Without one, the menu in which a server is named.
pub fn usual_board(
    level: Box<Level>,
    difficulty: Difficulty,
    shell: &mut Shell,
) -> Box<dyn Screen> {
    let menu = Menu::new(shell);
    if let Some(Ok(site)) = menu.site() {
        return Box::new(Leaderboard::new(Venue::at(site), &level, difficulty, shell));
    }
    shell.notify("Name a server, then press Leaderboard");
    Box::new(Menu { board: Some((level, difficulty)), ..menu })
}

impl Menu {
    pub fn new(shell: &mut Shell) -> Self {
        Self {
            link: String::new(),
            server: shell.store.load::<Recent>().server,
            asking: false,
            key: None,
            board: None,
        }
    }

    /// The chosen server, unless that is the app's own.
    fn site(&self) -> Option<Result<Site, Error>> {
        let typed = Some(self.server.trim().to_owned()).filter(|typed| !typed.is_empty());
        let address = typed.or_else(|| {
            // What follows the last slash is a file or a room's code.
            platform::page_address().map(|page| match page.parse::<Link>() {
                Ok(_) => page,
                Err(_) => page[..page.rfind('/').unwrap_or(page.len())].to_owned(),
            })
        })?;
        Some(address.parse().map(|link: Link| link.site().clone()).or_else(|_| address.parse()))
    }

    fn venue(&self, reach: Reach, shell: &mut Shell) -> Option<Venue> {
        let venue = match self.site() {
            Some(site) => site.map(Venue::at).map_err(|error| error.to_string()),
            None => host(reach, shell),
        };
        venue.map_err(|cause| shell.warn(parts::sentence(&cause))).ok()
    }

    fn join(&self, shell: &mut Shell) {
        // A link may come with the message around it.
        let link = self.link.split_whitespace().find(|word| word.contains('/'));
        let code = self.link.trim_matches(|c: char| !c.is_alphanumeric()).parse::<Code>();
        match (link, code, self.site()) {
            (Some(link), ..) => super::join(shell, link),
            (None, Err(error), _) | (None, _, Some(Err(error))) => {
                shell.warn(format!("Cannot join: {error}"));
            }
            (None, Ok(code), Some(Ok(site))) => {
                shell.push(RaceRoute::Room { venue: Venue::at(site), code })
            }
            (None, Ok(_), None) => {
                shell.warn("Paste the whole link, or name the code's server below")
            }
        }
    }

    fn show_start(&mut self, ui: &Ui, shell: &mut Shell, area: Rect) {
        let blurb = "You get a link to send. Up to eight race at once, and others can watch.";
        let row = draw_card(ui, area, Icon::FLAG, "Start a race", blurb);
        let hosts = self.site().is_none();
        let name = if hosts { "Host a room" } else { "Make a room" };
        if Button::new(name).primary().accent(theme::GOLD).show(ui, row) {
            self.asking = hosts;
            if !hosts && let Some(venue) = self.venue(Reach::ThisComputer, shell) {
                make_room(venue, shell);
            }
        }
    }

    fn show_join(&mut self, ui: &mut Ui, shell: &mut Shell, area: Rect) {
        let blurb = "Paste the link that a friend sent you, or type its code.";
        let mut row = draw_card(ui, area, JOIN, "Join a race", blurb);
        let (button, _) = (row.cut_right(76.0), row.cut_right(8.0));
        if let Some(text) = pasted(ui).filter(|_| ui.is_enabled()) {
            self.link = text.trim().chars().take(LONGEST_ADDRESS).collect();
        }
        let was_typing = ui.memory(|memory| memory.has_focus(ui.make_persistent_id(LINK_HINT)));
        ui::text_field(ui, row, LINK_HINT, &mut self.link, LONGEST_ADDRESS);
        if self.link.trim().is_empty() {
            if parts::button("Paste", PASTE, false).show(ui, button) {
                platform::request_paste(ui.ctx());
            }
        } else if Button::new("Join").primary().accent(theme::GOLD).show(ui, button)
            || was_typing && ui.input(|input| input.key_pressed(Key::Enter))
        {
            self.join(shell);
        }
    }

    fn show_server(&mut self, ui: &mut Ui, shell: &mut Shell, mut left: Rect, right: Rect) {
        Text::caption("Server").draw(ui.painter(), left.cut_top(24.0));
        let hint =
            if CAN_HOST { "This computer, or an address" } else { "This site, or an address" };
        ui::text_field(ui, left, hint, &mut self.server, LONGEST_ADDRESS);
        let button = Button::new("Leaderboard").icon(TROPHY).accent(theme::GOLD);
        if button.show(ui, right.with_min_y(right.bottom() - ROW))
            && let Some(venue) = self.venue(Reach::ThisComputer, shell)
        {
            let first =
                || (LevelSet::built_in().levels[0].clone().into(), shell.settings.difficulty);
            let (level, difficulty) = self.board.clone().unwrap_or_else(first);
            shell.push(RaceRoute::Leaderboard { venue, level, difficulty });
        }
    }

    fn show_question(&mut self, ui: &Ui, shell: &mut Shell) {
        let words = "To let friends in, Carom must accept connections from other devices. \
            Anyone who can reach this computer could then use the server, until you leave the room.";
        // The first has the focus, and a stray Enter must not open a port.
        let answers = [
            ("This computer only", Some(Reach::ThisComputer)),
            ("Open to my network", Some(Reach::Network)),
            ("Cancel", None),
        ];
        let Some(answer) = parts::ask(ui, "Who may join?", words, &answers) else { return };
        self.asking = false;
        if let Some(venue) = answer.and_then(|reach| self.venue(reach, shell)) {
            make_room(venue, shell);
        }
    }
}

impl Screen for Menu {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let asking = self.asking;
        let narrow = ui::is_narrow(ui.max_rect());
        let page_ui = &mut ui::beneath(ui, asking || self.key.is_some());
        let Page { back, mut body, actions, .. } =
            Page::show(page_ui, "Race friends", 900.0, if narrow { ROW } else { 150.0 });
        let wants_key = parts::button("Your key", KEY, !narrow).show(page_ui, actions);
        let [start, join, server, board] = if ui::is_narrow(body) {
            [CARD_HEIGHT, CARD_HEIGHT, 24.0 + ROW, ROW].map(|height| body.cut_row(height))
        } else {
            parts::draw_banner(page_ui.painter(), body.cut_row((body.height() - 300.0).min(280.0)));
            let [start, join] = ui::split(body.cut_row(CARD_HEIGHT + GAP));
            let [server, board] = ui::split(body.cut_row(24.0 + ROW));
            [start, join, server, board]
        };
        self.show_start(page_ui, shell, start);
        self.show_join(page_ui, shell, join);
        self.show_server(page_ui, shell, server, board);
        if asking {
            self.show_question(ui, shell);
        } else if let Some(mut dialog) = self.key.take() {
            self.key = dialog.show(ui, shell).then_some(dialog);
        } else if wants_key {
            self.key = Some(KeyDialog::default());
        } else if back {
            shell.pop();
        }
    }

    fn bookmark(&self, _: &Route) -> Option<Route> {
        Some(RaceRoute::Menu.into())
    }

    fn leave(&mut self, shell: &mut Shell) {
        if shell.store.load::<Recent>().server != self.server {
            shell.store.save(&Recent { server: self.server.clone() });
        }
    }
}

fn make_room(venue: Venue, shell: &mut Shell) {
    let code = Code::from_random(net::random());
    visits::enter(&mut shell.store, &venue.site.room(code.clone()));
    shell.push(RaceRoute::Room { venue, code });
}

/// Draws a card's heading and words, and gives the row for its controls.
fn draw_card(ui: &Ui, area: Rect, icon: Icon, heading: &str, blurb: &str) -> Rect {
    let (painter, mut inside) = (ui.painter(), area.shrink(16.0));
    ui::panel(painter, area);
    let (row, mut top) = (inside.cut_bottom(ROW), inside.cut_top(30.0));
    icon.draw(painter, top.cut_left(36.0).center() - vec2(6.0, 0.0), 22.0, theme::GOLD);
    Text::new(heading, 21.0).bold().draw(painter, top);
    Text::new(blurb, 14.0).muted().wrap().draw(painter, inside.shrink2(vec2(0.0, 6.0)));
    row
}

/// A paste that no text field takes.
fn pasted(ui: &Ui) -> Option<String> {
    let text =
        |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
    (!ui.ctx().text_edit_focused()).then(|| ui.input(|input| input.events.iter().find_map(text)))?
}

#[cfg(not(target_arch = "wasm32"))]
use super::hosting::host;

#[cfg(target_arch = "wasm32")]
fn host(_: Reach, _: &mut Shell) -> Result<Venue, String> {
    Err("a browser cannot host: name a server".into())
}
