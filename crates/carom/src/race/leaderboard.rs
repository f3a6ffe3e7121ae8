//! A server's best ghosts on one level, to watch, race or add to.

use carom_breakout::{Difficulty, Ghost, Level, Outcome, Recorder};
use carom_race::{Board, Entry};
use eframe::egui::{Rect, Ui, vec2};

use super::{levels, net::Fetch, parts};
use crate::{
    breakout::{
        choose_difficulty,
        hud::{clock, thousands},
        saves,
    },
    shell::{BreakoutRoute, LevelWanted, Listed, Screen, Shell, Venue},
    text::printable,
    ui::{
        self, Button, Cut, Icon, Page, Text,
        theme::{self, GAP, ROW},
    },
};

const LINE_HEIGHT: f32 = 56.0;

enum Entries {
    Loading(Fetch),
    Loaded(Vec<Entry>),
    Failed(String),
}

/// What a request other than the list's is for.
#[derive(Clone, Copy, PartialEq)]
enum Errand {
    Watch,
    Race,
    Upload,
}

pub struct Leaderboard {
    venue: Venue,
    subject: Listed,
    difficulty: Difficulty,
    entries: Entries,
    /// The player's own best on this level and difficulty.
    best: Option<Ghost>,
    errand: Option<(Errand, Fetch)>,
    /// The levels that the server has boards for, and the request for them.
    boards: Vec<Listed>,
    listing: Option<Fetch>,
}

impl Leaderboard {
    pub fn new(venue: Venue, level: &Level, difficulty: Difficulty, shell: &mut Shell) -> Self {
        let mut board = Self {
            listing: Some(Fetch::start(venue.site.boards_url(), None)),
            venue,
            subject: level.into(),
            difficulty,
            entries: Entries::Loaded(Vec::new()),
            best: None,
            errand: None,
            boards: Vec::new(),
        };
        board.load(shell);
        board
    }

    fn load(&mut self, shell: &mut Shell) {
        let url = self.venue.site.board_url(self.subject.id, self.difficulty);
        self.entries = Entries::Loading(Fetch::start(url, None));
        let level = self.subject.level.as_ref();
        self.best = level.and_then(|level| saves::best(&mut shell.store, level, self.difficulty));
    }

    fn follow_requests(&mut self, ui: &Ui, shell: &mut Shell) {
        if let Entries::Loading(fetch) = &mut self.entries
            && let Some(answer) = fetch.poll(ui.ctx())
        {
            let read =
                |body: Vec<u8>| Entry::parse_list(&body).ok_or("that is no Carom server".into());
            self.entries = answer.and_then(read).map_or_else(Entries::Failed, Entries::Loaded);
        }
        if let Some(answer) = self.listing.as_mut().and_then(|fetch| fetch.poll(ui.ctx())) {
            let listed =
                |it: Board| Listed { id: it.level, title: printable(&it.title), level: None };
            let boards = answer.ok().and_then(|body| Board::parse_list(&body)).unwrap_or_default();
            (self.boards, self.listing) = (boards.into_iter().map(listed).collect(), None);
            self.boards.sort_by_cached_key(|it| (it.title.clone(), it.id.to_string()));
            self.boards.dedup_by_key(|it| it.id);
        }
        let Some((errand, fetch)) = &mut self.errand else { return };
        let (errand, Some(answer)) = (*errand, fetch.poll(ui.ctx())) else { return };
        self.errand = None;
        if let Err(cause) = answer.and_then(|body| self.finish(errand, &body, shell)) {
            shell.warn(parts::sentence(&cause));
        }
    }

    fn finish(&mut self, errand: Errand, body: &[u8], shell: &mut Shell) -> Result<(), String> {
        match errand {
            Errand::Watch | Errand::Race => {
                let ghost = Ghost::from_bytes(body).map_err(|error| error.to_string())?;
                if ghost.level().id() == self.subject.id {
                    self.subject = ghost.level().into();
                }
                if errand == Errand::Watch {
                    shell.push(BreakoutRoute::Watch(ghost.into()));
                } else {
                    shell.push(BreakoutRoute::Against(ghost.into()));
                }
            }
            Errand::Upload => {
                shell.notify("The server has replayed your ghost and kept it");
                self.load(shell);
            }
        }
        Ok(())
    }

    fn show_subject(&mut self, ui: &Ui, shell: &mut Shell, area: Rect) {
        let Listed { title, level, .. } = &self.subject;
        if levels::show_chosen(ui, area, title, level.as_ref(), None) {
            shell.ask_for_level(LevelWanted {
                current: self.subject.id,
                others: self.boards.clone(),
            });
        }
    }

    fn show_upload(&mut self, ui: &Ui, shell: &Shell, area: Rect) {
        let (best, name) = (self.best.as_ref().map(Ghost::summary), shell.settings.player());
        let is_it = |it: &Entry| {
            it.name == name
                && best.is_some_and(|best| (it.ticks, it.score) == (best.ticks, best.score))
        };
        let is_listed = matches!(&self.entries, Entries::Loaded(all) if all.iter().any(is_it));
        let label = match best {
            _ if is_listed => "Your best is on the board".into(),
            Some(best) if best.outcome == Outcome::Cleared => {
                format!("Upload my best: {}", clock(best.ticks))
            }
            Some(best) => format!("Upload my best: {} points", thousands(best.score)),
            None => "No ghost of yours to upload".into(),
        };
        let button = Button::new("Upload").showing(&label).icon(Icon::UP).accent(theme::GOLD);
        if button.enabled(best.is_some() && !is_listed && self.errand.is_none()).show(ui, area) {
            let file = self.best.as_ref().map(|best| renamed(best, &name).to_bytes());
            self.errand = Some((Errand::Upload, Fetch::start(self.venue.site.ghosts_url(), file)));
        }
    }

    fn show_entries(&mut self, ui: &mut Ui, shell: &mut Shell, area: Rect) {
        let entries = match &self.entries {
            Entries::Loaded(entries) if !entries.is_empty() => entries,
            Entries::Loaded(_) => {
                return draw_note(
                    ui,
                    area,
                    "Nobody has set a time here yet. Race this level, or upload your best.",
                );
            }
            Entries::Loading(_) => {
                return parts::show_waiting(ui, area, "Loading", shell.settings.reduced_motion);
            }
            Entries::Failed(cause) => {
                draw_note(ui, area, &parts::sentence(cause));
                let below = area.centred(vec2(180.0, ROW)).translate(vec2(0.0, 90.0));
                if Button::new("Try again").icon(Icon::RESTART).show(ui, below) {
                    self.load(shell);
                }
                return;
            }
        };
        ui::grid(
            ui,
            area,
            entries.len(),
            area.width(),
            |_| LINE_HEIGHT,
            |ui, place, line| {
                if let Some(errand) = show_entry(ui, line, place, &entries[place]) {
                    let url = format!("{}/{}", self.venue.site.ghosts_url(), entries[place].id);
                    self.errand = Some((errand, Fetch::start(url, None)));
                }
            },
        );
    }
}

impl Screen for Leaderboard {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.follow_requests(ui, shell);
        let Page { back, mut body, .. } = Page::show(ui, "Leaderboard", 1000.0, 0.0);
        let [subject, difficulty, upload] = if ui::is_narrow(body) {
            let upload = body.cut_bottom(ROW + GAP).with_min_y(body.bottom() + GAP);
            [body.cut_row(76.0), body.cut_row(ROW), upload]
        } else {
            let (mut side, _) = (body.cut_left(300.0), body.cut_left(2.0 * GAP));
            [(side.height() - 2.0 * (ROW + GAP)).min(310.0), ROW, ROW]
                .map(|height| side.cut_row(height))
        };
        self.show_subject(ui, shell, subject);
        if choose_difficulty(ui, difficulty, &mut self.difficulty) {
            self.load(shell);
        }
        self.show_upload(ui, shell, upload);
        self.show_entries(ui, shell, body);
        ui::focus_first(ui, levels::CHANGE);
        if back {
            shell.pop();
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        if let Some(chosen) = shell.take_level() {
            self.subject = chosen;
        }
        self.load(shell);
    }
}

/// A best may have been set before the player chose their name.
fn renamed(ghost: &Ghost, name: &str) -> Ghost {
    Recorder::resume(ghost).map_or_else(|_| ghost.clone(), |game| game.ghost(name))
}

fn draw_note(ui: &Ui, area: Rect, words: &str) {
    ui::panel(ui.painter(), area);
    let mut middle = area.shrink(2.0 * GAP).centred(vec2(360.0, 120.0));
    parts::TROPHY.draw(ui.painter(), middle.cut_top(56.0).center(), 44.0, theme::LINE);
    Text::new(words, 15.0).muted().centred().wrap().draw(ui.painter(), middle);
}

fn show_entry(ui: &Ui, area: Rect, place: usize, entry: &Entry) -> Option<Errand> {
    let (painter, mut row, number) = (ui.painter(), area.shrink(7.0), place + 1);
    ui::panel(painter, area);
    Text::new(number.to_string(), 19.0)
        .bold()
        .colour(parts::medal(place))
        .centred()
        .draw(painter, row.cut_left(38.0));
    let mut chosen = None;
    for (verb, icon, errand) in
        [("Race", Icon::FLAG, Errand::Race), ("Watch", Icon::PLAY, Errand::Watch)]
    {
        let name = format!("{verb} place {number}");
        let button = parts::button(&name, icon, false);
        let (button, width) =
            if area.width() > 560.0 { (button.showing(verb), 104.0) } else { (button, 42.0) };
        if button.show(ui, row.cut_right(width)) {
            chosen = Some(errand);
        }
        row.cut_right(7.0);
    }
    if entry.live {
        parts::draw_badge(
            painter,
            &mut row,
            if area.width() > 560.0 { "Played live" } else { "Live" },
            theme::GREEN,
        );
    }
    Text::new(printable(&entry.name), 16.0).bold().draw(painter, row.cut_top(23.0));
    let result = if entry.cleared { clock(entry.ticks) } else { "Not cleared".into() };
    Text::new(format!("{result} · {}", thousands(entry.score)), 13.0).muted().draw(painter, row);
    chosen
}
