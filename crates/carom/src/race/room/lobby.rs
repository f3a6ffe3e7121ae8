//! Before a race: the link, the level, and who is ready.

use carom_breakout::{Difficulty, Level, TICKS_PER_SECOND};
use carom_race::{Client, Link, MAX_PLAYERS, Member, Plan, Status};
use eframe::egui::{Painter, Rect, StrokeKind, Ui, vec2};

use super::{Bots, Wish};
use crate::{
    breakout::{choose_difficulty, hud::title_of},
    race::{
        levels,
        parts::{self, COPY, EYE, TROPHY},
    },
    shell::{LevelWanted, Settings, Shell, Sound},
    text::printable,
    ui::{
        self, Button, Cut, Icon, Page, Text, icons,
        theme::{self, GAP, ROW},
    },
};

pub const WIDTH: f32 = 1040.0;
const MINUTES: [u32; 6] = [1, 2, 3, 5, 10, 20];
const SEAT_HEIGHT: f32 = 44.0;

pub struct Lobby {
    link: Link,
    /// How many members there were, so that an arrival can be heard.
    crowd: usize,
}

/// Where each part of the lobby goes.
struct Layout {
    link: Rect,
    level: Rect,
    rules: Option<[Rect; 2]>,
    name: Rect,
    seats: Rect,
    status: Rect,
    buttons: Rect,
}

impl Layout {
    fn new(mut body: Rect, is_host: bool) -> Self {
        let narrow = ui::is_narrow(body);
        let (link, level, rules);
        if narrow {
            (link, level) = (body.cut_row(ROW), body.cut_row(76.0));
            rules = is_host.then(|| {
                [body.cut_top(46.0), body.cut_row(40.0)].map(|row| row.with_max_y(row.top() + 40.0))
            });
        } else {
            body = body.with_max_y(body.bottom().min(body.top() + 470.0));
            let (mut side, _) = (body.cut_left(body.width() * 0.42), body.cut_left(2.0 * GAP));
            level = side.cut_row(side.height() - if is_host { 2.0 * ROW + 2.0 * GAP } else { 0.0 });
            rules = is_host.then(|| [side.cut_row(ROW), side]);
            link = body.cut_row(ROW);
        }
        let (buttons, status) = (body.cut_bottom(ROW), body.cut_bottom(34.0));
        Self {
            link,
            level,
            rules,
            name: body.cut_row(if narrow { 40.0 } else { ROW }),
            seats: body,
            status,
            buttons,
        }
    }
}

impl Lobby {
    pub fn new(link: Link) -> Self {
        Self { link, crowd: usize::MAX }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        client: &mut Client,
        bots: &mut Bots,
    ) -> Option<Wish> {
        let (me, plan) = (client.me()?.clone(), client.plan()?.clone());
        if std::mem::replace(&mut self.crowd, client.members().len()) < self.crowd {
            shell.play(Sound::Good);
        }
        if let Some(level) = shell.take_level().and_then(|chosen| chosen.level) {
            choose(client, &level, plan.difficulty(), plan.ticks());
        }
        let narrow = ui::is_narrow(ui.max_rect());
        let page = Page::show(ui, "Race room", WIDTH, if narrow { ROW } else { 180.0 });
        let wants_board = parts::button("Leaderboard", TROPHY, !narrow).show(ui, page.actions);

        let layout = Layout::new(page.body, me.host);
        self.show_link(ui, shell, layout.link);
        let rules = format!("{} · {} at most", plan.difficulty().name(), time_limit(plan.ticks()));
        let (title, detail) = (title_of(plan.level()), (!me.host).then_some(rules.as_str()));
        if levels::show_chosen(ui, layout.level, &title, Some(plan.level()), detail) {
            shell.ask_for_level(LevelWanted { current: plan.level().id(), others: Vec::new() });
        }
        layout.rules.into_iter().for_each(|rows| show_rules(ui, rows, &plan, client));
        if ui::text_field(
            ui,
            layout.name,
            "Your name",
            &mut shell.settings.name,
            Settings::NAME_LENGTH,
        ) {
            client.rename(&shell.settings.player());
        }
        show_seats(ui, layout.seats, client.members(), me.id, bots);
        Text::new(status(client, &me, self.link.site().is_local()), 14.0)
            .muted()
            .centred()
            .wrap()
            .draw(ui.painter(), layout.status);
        show_buttons(ui, layout.buttons, client, &me, bots);
        if page.back { Some(Wish::Leave) } else { wants_board.then_some(Wish::Leaderboard) }
    }

    fn show_link(&self, ui: &Ui, shell: &mut Shell, mut area: Rect) {
        let (link, roomy) = (self.link.to_string(), area.width() > 420.0);
        let (button, _) = (area.cut_right(if roomy { 140.0 } else { ROW }), area.cut_right(8.0));
        let edge = (1.0, theme::LINE.lerp_to_gamma(theme::GOLD, 0.5));
        ui.painter().rect(area, theme::ROUND, theme::VOID, edge, StrokeKind::Inside);
        let shown = link.strip_prefix("http://").filter(|_| !roomy).unwrap_or(&link);
        let size = if roomy { 15.0 } else { 13.0 };
        Text::new(shown, size).colour(theme::GOLD).draw(ui.painter(), area.shrink2(vec2(GAP, 0.0)));
        if parts::button("Copy link", COPY, roomy).show(ui, button) {
            shell.copy(
                ui.ctx(),
                link,
                if self.link.site().is_local() {
                    "Link copied. It works on this computer only."
                } else {
                    "Link copied. Send it to your friends."
                },
            );
        }
    }
}

fn choose(client: &mut Client, level: &Level, difficulty: Difficulty, ticks: u32) {
    // Only playable levels and sound limits are offered.
    Plan::new(level.clone(), difficulty, ticks).iter().for_each(|plan| client.choose(plan));
}

fn time_limit(ticks: u32) -> String {
    match ticks.div_ceil(TICKS_PER_SECOND) {
        seconds if seconds % 60 == 0 => format!("{} min", seconds / 60),
        seconds => format!("{seconds} s"),
    }
}

fn show_rules(ui: &Ui, [first, second]: [Rect; 2], plan: &Plan, client: &mut Client) {
    let (mut difficulty, mut ticks) = (plan.difficulty(), plan.ticks());
    let mut limits = Vec::from(MINUTES.map(|minutes| minutes * 60 * TICKS_PER_SECOND));
    if let Err(place) = limits.binary_search(&ticks) {
        limits.insert(place, ticks);
    }
    let names: Vec<_> = limits.iter().copied().map(time_limit).collect();
    let options: Vec<_> = limits.into_iter().zip(names.iter().map(String::as_str)).collect();
    if choose_difficulty(ui, first, &mut difficulty)
        | ui::choice(ui, second, "Time limit", &options, &mut ticks)
    {
        choose(client, plan.level(), difficulty, ticks);
    }
}

/// The players, the seats that are free, and then the spectators.
fn show_seats(ui: &mut Ui, area: Rect, members: &[Member], me: u32, bots: &mut Bots) {
    let (players, watchers): (Vec<_>, Vec<_>) =
        members.iter().map(Some).partition(|member| member.is_some_and(|it| !it.watching));
    let (taken, most) = (players.len(), usize::from(MAX_PLAYERS));
    let shown = if area.width() < 400.0 { most.min(taken + 1) } else { most };
    let seats = [players, vec![None; shown.saturating_sub(taken)], watchers].concat();
    let show = |ui: &mut Ui, index: usize, mut cell: Rect| match seats[index] {
        Some(member) => {
            if bots.has(member.id) {
                let (name, corner) =
                    (format!("Remove {}", member.name), cell.cut_right(SEAT_HEIGHT));
                cell.cut_right(6.0);
                if Button::glyph(&name, Icon::CLOSE).accent(theme::GOLD).show(ui, corner) {
                    bots.remove(member.id);
                }
            }
            draw_member(ui.painter(), cell, member, member.id == me);
        }
        None if index == taken => {
            let add = Button::new("Add a bot").icon(icons::PLUS).accent(theme::GOLD);
            if add.enabled(bots.count() + 1 < most).show(ui, cell) {
                bots.add();
            }
        }
        None => {
            ui.painter().rect_stroke(cell, theme::ROUND, (1.0, theme::PANEL), StrokeKind::Inside);
            Text::new("Free seat", 14.0).colour(theme::LINE).centred().draw(ui.painter(), cell);
        }
    };
    ui::grid(ui, area, seats.len(), 200.0, |_| SEAT_HEIGHT, show);
}

fn draw_member(painter: &Painter, area: Rect, member: &Member, is_me: bool) {
    let edge = if member.ready { theme::GREEN.gamma_multiply(0.7) } else { theme::LINE };
    painter.rect(area, theme::ROUND, theme::PANEL, (1.0, edge), StrokeKind::Inside);
    let (mut row, dim) = (area.shrink2(vec2(8.0, 0.0)), member.away || member.watching);
    let hue = if dim { theme::MUTED } else { parts::hue(member.id, is_me) };
    let icon = if member.watching { EYE } else { Icon::GHOST };
    icon.draw(painter, row.cut_left(32.0).center() - vec2(2.0, 0.0), 17.0, hue);
    let badges = [
        (member.away, "Away", theme::ORANGE),
        (member.ready && !member.away, "Ready", theme::GREEN),
        (member.host, "Host", theme::GOLD),
        (member.bot && !member.name.starts_with("Bot"), "Bot", theme::VIOLET),
    ];
    for (_, word, hue) in badges.into_iter().filter(|&(applies, ..)| applies) {
        parts::draw_badge(painter, &mut row, word, hue);
    }
    let name = printable(&member.name) + if is_me { " (you)" } else { "" };
    Text::new(name, 15.0)
        .bold()
        .colour(if dim { theme::MUTED } else { theme::INK })
        .draw(painter, row);
}

/// How many players are here, and how many of them are ready.
fn readiness(client: &Client) -> (usize, usize) {
    let players = client.members().iter().filter(|member| !member.watching && !member.away);
    (players.clone().count(), players.filter(|member| member.ready).count())
}

fn status(client: &Client, me: &Member, is_local: bool) -> String {
    match readiness(client) {
        _ if client.status() == &Status::Reconnecting => {
            "The connection was lost. Reconnecting…".into()
        }
        (0 | 1, _) if me.watching => "You will watch the next race. A race needs two.".into(),
        _ if me.watching => "You will watch the next race.".into(),
        (1, _) if is_local => "Only this computer can join. A race needs two.".into(),
        (1, _) => "Send the link to a friend. A race needs two.".into(),
        (players, ready) if players == ready => "Waiting for more players.".into(),
        (players, ready) => format!("{ready} of {players} ready. It starts when all are."),
    }
}

fn show_buttons(ui: &Ui, mut row: Rect, client: &mut Client, me: &Member, bots: &mut Bots) {
    let (side, _) = (row.cut_left(row.width() * 0.4), row.cut_left(GAP));
    let (players, ready) = readiness(client);
    let seated = client.members().iter().filter(|member| !member.watching).count();
    if me.host && me.ready && (2..players).contains(&ready) {
        if Button::new("Start now").accent(theme::GOLD).show(ui, side) {
            client.start();
        }
    } else {
        let watch = Button::new("Only watch").selected(me.watching).accent(theme::GOLD);
        if watch.enabled(!me.watching || seated < MAX_PLAYERS.into()).show(ui, side) {
            client.watch(!me.watching);
        }
    }
    if bots.have_raced && bots.count() > 1 {
        let again = Button::new("Start the bots").icon(Icon::PLAY).primary().accent(theme::GOLD);
        bots.have_raced = !again.show(ui, row);
        return;
    }
    let button = Button::new("Ready").enabled(!me.watching);
    let button =
        if me.ready { button.showing("Not ready") } else { button.icon(Icon::CHECK).primary() };
    if button.accent(theme::GOLD).show(ui, row) {
        if me.ready { client.wait() } else { client.ready(2) }
    }
}
