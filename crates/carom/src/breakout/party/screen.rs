//! A party between its turns: the level, the standings, and who is next.

use std::cmp::Reverse;

use carom_breakout::LevelSet;
use eframe::egui::{Rect, StrokeKind, Ui, vec2};

use super::{HUES, Party, setup::Setup};
use crate::{
    breakout::{
        chosen,
        hud::{clock, thousands, title_of},
        play::Play,
        saves,
    },
    shell::{BreakoutRoute, LevelWanted, Screen, Shell},
    ui::{
        self, Button, Cut, Icon, Page, Text, icons,
        theme::{self, GAP, ROW},
    },
};

pub struct PartyScreen {
    party: Party,
    /// The form for a new party.
    setup: Option<Setup>,
}

impl PartyScreen {
    /// Shows the party that is under way, or else the form for one on this set.
    pub fn new(set: LevelSet, shell: &mut Shell) -> Self {
        let party = Party { set: set.into(), ..shell.store.load() };
        let is_under_way = party.level().is_some() && !party.is_over();
        Self { setup: (!is_under_way).then(|| Setup::new(&party)), party }
    }

    pub fn under_way(party: Party) -> Self {
        Self { party, setup: None }
    }

    fn show_party(&mut self, ui: &Ui, shell: &mut Shell, mut body: Rect) {
        let party = &self.party;
        let Some(level) = party.level() else { return };
        let narrow = ui::is_narrow(body);
        let hue = if party.is_round_over() { theme::GOLD } else { HUES[party.player()] };
        let round = format!(
            "Round {} of {} · {}",
            party.round + 1,
            party.rounds.len(),
            party.difficulty.name()
        );
        Text::caption(&round).draw(ui.painter(), body.cut_top(18.0));
        Text::new(party.news(), 26.0).bold().colour(hue).draw(ui.painter(), body.cut_row(38.0));
        let card = if narrow {
            body.cut_row(76.0)
        } else {
            let (mut side, _) = (body.cut_left(320.0), body.cut_left(2.0 * GAP));
            side.cut_top(side.height().min(330.0))
        };
        let is_fixed = party.turns().count() > 0 || party.begun.is_some();
        let detail = is_fixed.then_some("The same for everyone");
        if chosen::show_chosen(ui, card, &title_of(level), Some(level), detail) {
            shell.ask_for_level(LevelWanted { current: level.id(), others: Vec::new() });
        }
        let mut players: Vec<_> = (0..party.players()).collect();
        players.sort_by_key(|&player| Reverse(party.points(player)));
        players
            .into_iter()
            .for_each(|player| self.show_player(ui, shell, body.cut_row(56.0), player));
        self.show_way_on(ui, shell, body.cut_top(ROW));
    }

    fn show_player(&self, ui: &Ui, shell: &mut Shell, line: Rect, player: usize) {
        let (party, painter, mut row) = (&self.party, ui.painter(), line.shrink(7.0));
        let (hue, is_next) = (HUES[player], !party.is_round_over() && party.player() == player);
        ui::panel(painter, line);
        if is_next {
            painter.rect_stroke(line, theme::ROUND, (1.5, hue), StrokeKind::Inside);
        }
        let ghost = party.turns().find(|&(other, _)| other == player).map(|(_, ghost)| ghost);
        let name = format!("Watch player {}", player + 1);
        let watch = Button::glyph(&name, Icon::PLAY).accent(hue).enabled(ghost.is_some());
        if let (true, Some(ghost)) = (watch.show(ui, row.cut_right(42.0)), ghost) {
            shell.push(BreakoutRoute::Watch(ghost.clone().into()));
        }
        let points = Text::new(party.points(player).to_string(), 24.0).bold().centred();
        points.draw(painter, row.cut_right(52.0));
        Icon::GHOST.draw(painter, row.cut_left(42.0).center() - vec2(3.0, 0.0), 22.0, hue);
        Text::new(party.name(player), 16.0).bold().colour(hue).draw(painter, row.cut_top(23.0));
        let result = match ghost.map(|ghost| (saves::clear_time(ghost), ghost.summary().score)) {
            Some((Some(time), _)) => format!("Cleared in {}", clock(time)),
            Some((None, score)) => format!("Not cleared · {}", thousands(score)),
            None => if is_next { "Up next" } else { "Waiting" }.into(),
        };
        Text::new(result, 13.0).muted().draw(painter, row);
    }

    fn show_way_on(&mut self, ui: &Ui, shell: &mut Shell, row: Rect) {
        let party = &mut self.party;
        if party.is_over() {
            if Button::new("Play again").icon(Icon::RESTART).primary().show(ui, row) {
                self.setup = Some(Setup::new(party));
            }
        } else if party.is_round_over() {
            if Button::new("Next round").icon(Icon::NEXT).primary().show(ui, row) {
                party.round += 1;
                shell.store.save(party);
            }
        } else {
            let verb = if party.begun.is_some() { "Go on" } else { "Play" };
            let label = format!("{verb}, {}", party.name(party.player()));
            let button = Button::new("Take turn").showing(&label).icon(Icon::PLAY).primary();
            if button.accent(HUES[party.player()]).show(ui, row)
                && let Some(play) = Play::turn(party.clone(), shell)
            {
                shell.swap(play);
            }
        }
    }
}

impl Screen for PartyScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = Page::show(ui, "Party", 920.0, 130.0);
        match &mut self.setup {
            Some(setup) => {
                if let Some(party) = setup.show(ui, page.body, &self.party.set, shell) {
                    shell.store.save(&party);
                    *self = Self::under_way(party);
                }
            }
            None => {
                if Button::new("New party").icon(icons::PLUS).show(ui, page.actions) {
                    self.setup = Some(Setup::new(&self.party));
                }
                self.show_party(ui, shell, page.body);
            }
        }
        if page.back {
            shell.pop();
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        let level = shell.take_level().and_then(|listed| listed.level);
        if let (Some(level), Some(round)) = (level, self.party.rounds.get_mut(self.party.round)) {
            *round.level = level;
            shell.store.save(&self.party);
        }
    }
}
