//! A server's best ghosts on one level, to watch, race or add to.

use carom_breakout::{Difficulty, Ghost, Level, Outcome, Recorder};
use carom_race::{Board, Entry, Key, Receipt, Standings};
use eframe::egui::{Rect, Ui, UiBuilder, vec2};

use super::{identity, levels, net::Fetch, parts};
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
/// The lines of one page, which is what a server gives unless it is asked for fewer.
const PAGE: u32 = 100;
const NOT_CAROM: &str = "that is no Carom server";

enum Entries {
    Loading(Fetch),
    Loaded(Standings),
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
    key: Key,
    entries: Entries,
    /// How many lines lie above the page.
    offset: u32,
    bots: bool,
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
            key: identity::key_for(&venue.site, shell),
            venue,
            subject: level.into(),
            difficulty,
            entries: Entries::Loaded(Standings::default()),
            offset: 0,
            bots: false,
            best: None,
            errand: None,
            boards: Vec::new(),
        };
        board.load(shell);
        board
    }

    fn turn_to(&mut self, offset: u32, shell: &mut Shell) {
        self.offset = offset;
        self.load(shell);
    }

    fn load(&mut self, shell: &mut Shell) {
        let url = self.venue.site.board_url(self.subject.id, self.difficulty);
        let url =
            format!("{url}?offset={}&bots={}&player={}", self.offset, self.bots, self.key.tag());
        self.entries = Entries::Loading(Fetch::start(url, None));
        let level = self.subject.level.as_ref();
        self.best = level.and_then(|level| saves::best(&mut shell.store, level, self.difficulty));
    }

    fn follow_requests(&mut self, ui: &Ui, shell: &mut Shell) {
        if let Entries::Loading(fetch) = &mut self.entries
            && let Some(answer) = fetch.poll(ui.ctx())
        {
            let read = |body: Vec<u8>| {
                let mut page = Standings::parse(&body).ok_or(NOT_CAROM)?;
                // A server that does not list bots apart answers with its one list.
                page.entries.retain(|entry| entry.bot == self.bots);
                Ok(page)
            };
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
                let unkept = || format!("{NOT_CAROM}, so your ghost was not kept");
                shell.notify(match Receipt::parse(body).ok_or_else(unkept)?.known {
                    true => "The server had this game already, and it stays its first player's",
                    false => "The server has replayed your ghost and kept it",
                });
                self.bots = false;
                self.turn_to(0, shell);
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
            let is_own = it.player.as_ref().map_or(it.name == name, |tag| *tag == self.key.tag());
            is_own && best.is_some_and(|best| (it.ticks, it.score) == (best.ticks, best.score))
        };
        let is_listed = match &self.entries {
            Entries::Loaded(page) => page.entries.iter().chain(&page.around).any(is_it),
            _ => false,
        };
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
            let file =
                self.best.as_ref().map(|best| (renamed(best, &name).to_bytes(), self.key.clone()));
            self.errand = Some((Errand::Upload, Fetch::start(self.venue.site.ghosts_url(), file)));
        }
    }

    fn show_entries(&mut self, ui: &mut Ui, shell: &mut Shell, mut area: Rect) {
        let page = match &self.entries {
            Entries::Loaded(page) if !page.entries.is_empty() => page,
            // Lines may have been taken down since the page before.
            Entries::Loaded(_) if self.offset > 0 => return self.turn_to(0, shell),
            Entries::Loaded(_) if self.bots => {
                return draw_note(ui, area, "No bot has raced here yet.");
            }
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
        let (entries, tag) = (&page.entries, self.key.tag());
        let is_own = |entry: &Entry| entry.player.as_ref() == Some(&tag);
        let own = page.around.iter().find(|entry| is_own(entry));
        let turned = (page.total > 5).then(|| {
            let (row, _) = (area.cut_bottom(ROW), area.cut_bottom(GAP));
            show_pager(ui, row, page, self.offset, own)
        });
        // Each page scrolls by itself, and so starts at its top.
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(self.offset).max_rect(area));
        let show = |ui: &mut Ui, index: usize, line| {
            let entry = &entries[index];
            if let Some(errand) = show_entry(ui, line, entry, is_own(entry)) {
                let url = format!("{}/{}", self.venue.site.ghosts_url(), entry.id);
                self.errand = Some((errand, Fetch::start(url, None)));
            }
        };
        ui::grid(ui, area, entries.len(), area.width(), |_| LINE_HEIGHT, show);
        if let Some(offset) = turned.flatten() {
            self.turn_to(offset, shell);
        }
    }
}

/// Gives the offset of a page that was asked for.
fn show_pager(
    ui: &Ui,
    mut row: Rect,
    page: &Standings,
    offset: u32,
    own: Option<&Entry>,
) -> Option<u32> {
    let (end, mut wanted) = (offset.saturating_add(page.entries.len() as u32), None);
    if let Some(own) = own {
        let label = format!("You: {}", thousands(own.rank.into()));
        let (area, _) = (row.cut_right(124.0), row.cut_right(8.0));
        if Button::new("Find me").showing(&label).accent(theme::CYAN).show(ui, area) {
            wanted = page.around.first().map(|first| first.rank.saturating_sub(1));
        }
    }
    for (name, icon, area, to) in [
        (
            "Page before",
            Icon::BACK,
            row.cut_left(ROW),
            (offset > 0).then(|| offset.saturating_sub(PAGE)),
        ),
        ("Next page", Icon::NEXT, row.cut_right(ROW), (end < page.total).then_some(end)),
    ] {
        if parts::button(name, icon, false).enabled(to.is_some()).show(ui, area) {
            wanted = to;
        }
    }
    let [first, last, total] = [offset + 1, end, page.total].map(|count| thousands(count.into()));
    let words = format!("{first} to {last} of {total}");
    Text::new(words, 13.0).muted().centred().wrap().draw(ui.painter(), row);
    wanted
}

impl Screen for Leaderboard {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.follow_requests(ui, shell);
        let Page { back, mut body, actions, .. } = Page::show(ui, "Leaderboard", 1000.0, 76.0);
        if Button::new("Bots").selected(self.bots).accent(theme::GOLD).show(ui, actions) {
            self.bots ^= true;
            self.turn_to(0, shell);
        }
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
            self.turn_to(0, shell);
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
            (self.subject, self.offset) = (chosen, 0);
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

fn show_entry(ui: &Ui, area: Rect, entry: &Entry, is_own: bool) -> Option<Errand> {
    let (painter, mut row, number) = (ui.painter(), area.shrink(7.0), entry.rank.to_string());
    ui::panel(painter, area);
    if is_own {
        painter.rect_filled(area, theme::ROUND, ui::light(theme::CYAN, 0.1));
    }
    let (size, width) =
        if number.len() < 4 { (19.0, 42.0) } else { (14.0, 8.0 + 9.0 * number.len() as f32) };
    Text::new(&number, size)
        .bold()
        .colour(parts::medal(entry.rank.saturating_sub(1) as usize))
        .centred()
        .draw(painter, row.cut_left(width));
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
    let (name, top) =
        (printable(&entry.name) + if is_own { " (you)" } else { "" }, row.cut_top(23.0));
    let covered = Text::new(name, 16.0).bold().draw(painter, top);
    // The tag tells two players of one name apart.
    if let Some(tag) = entry.player.as_deref().filter(|_| top.right() - covered.right() > 44.0) {
        Text::new(printable(tag), 11.0)
            .muted()
            .draw(painter, top.with_min_x(covered.right() + 8.0));
    }
    let result = if entry.cleared { clock(entry.ticks) } else { "Not cleared".into() };
    Text::new(format!("{result} · {}", thousands(entry.score)), 13.0).muted().draw(painter, row);
    chosen
}
