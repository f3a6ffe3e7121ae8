//! Watching a ghost.

use carom_breakout::{Ghost, GhostError, Replay};
use eframe::egui::{Key, Rect, Ui};

use super::{
    Metronome, Stage,
    hud::{Layout, clock, thousands, title_of, verdict},
    tally::Tally,
    trace::Trace,
};
use crate::{
    shell::{BreakoutRoute, Screen, Shell},
    text::printable,
    ui::{
        self, Button, Cut, Icon, Text,
        theme::{self, GAP, ROW},
    },
};

const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 0.25, 0.5];

pub struct Viewer {
    replay: Replay,
    trace: Trace,
    tally: Tally,
    stage: Stage,
    metronome: Metronome,
    paused: bool,
    speed: usize,
}

impl Viewer {
    /// Fails if the ghost does not verify.
    pub fn new(ghost: Ghost) -> Result<Self, GhostError> {
        let (stage, metronome) = Default::default();
        let replay = Replay::new(ghost)?;
        let (trace, end) = Trace::of(replay.ghost());
        Ok(Self {
            replay,
            tally: trace.tally(&end),
            trace,
            stage,
            metronome,
            paused: false,
            speed: 0,
        })
    }

    fn advance(&mut self, shell: &Shell) {
        for _ in 0..self.metronome.advance(shell.dt * SPEEDS[self.speed]) {
            let events = self.replay.step().to_vec();
            self.stage.record(self.replay.game(), &events);
        }
        self.stage.play_sounds(shell);
    }

    fn seek(&mut self, tick: u32) {
        self.replay.seek(tick);
        self.stage = Stage::default();
    }

    fn show_scrub_bar(&mut self, ui: &Ui, area: Rect) {
        let length = self.replay.ghost().summary().ticks.max(1);
        let mut share = self.replay.game().tick() as f32 / length as f32;
        if ui::scrub_bar(ui, area, "Position", &mut share) {
            self.seek((share * length as f32).round() as u32);
        }
    }

    fn show_transport(&mut self, ui: &Ui, mut row: Rect) -> Rect {
        let icon = match (self.replay.is_over(), self.paused) {
            (true, _) => Icon::RESTART,
            (_, true) => Icon::PLAY,
            _ => Icon::PAUSE,
        };
        if Button::glyph("Play or pause", icon).primary().show(ui, row.cut_left(ROW)) {
            self.paused = !self.paused && !self.replay.is_over();
            if self.replay.is_over() {
                self.seek(0);
            }
        }
        row.cut_left(GAP);
        let speed = format!("{}×", SPEEDS[self.speed]);
        if Button::new("Speed").showing(&speed).show(ui, row.cut_left(62.0)) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        row.cut_left(GAP);
        row
    }

    fn show_actions(&self, ui: &Ui, shell: &mut Shell, mut row: Rect) {
        let ghost = self.replay.ghost();
        if Button::glyph("Save ghost", Icon::EXPORT).show(ui, row.cut_right(ROW)) {
            export(ghost, shell);
        }
        row.cut_right(GAP);
        if Button::new("Race it").icon(Icon::GHOST).accent(theme::VIOLET).show(ui, row) {
            shell.push(BreakoutRoute::Against(ghost.clone().into()));
        }
    }

    fn draw_result(&self, ui: &Ui, area: Rect) {
        let (ghost, painter) = (self.replay.ghost(), ui.painter());
        let (summary, area) = (ghost.summary(), area.with_max_y(area.top() + 84.0));
        ui::panel(painter, area);
        let mut inside = area.shrink2([14.0, 10.0].into());
        let (outcome, hue) = verdict(summary.outcome);
        Text::new(printable(ghost.name()), 16.0)
            .bold()
            .colour(theme::VIOLET)
            .draw(painter, inside.cut_top(24.0));
        let outcome =
            format!("{outcome} · {} · {} points", clock(summary.ticks), thousands(summary.score));
        Text::new(outcome, 14.0).colour(hue).draw(painter, inside.cut_top(20.0));
        let figures = format!("{} with bonuses", thousands(self.tally.total()));
        Text::new(figures, 14.0).muted().draw(painter, inside);
    }
}

/// Hands the player a ghost as a file.
pub fn export(ghost: &Ghost, shell: &mut Shell) {
    let title = format!("{} {}", title_of(ghost.level()), ghost.name());
    shell.export(&title, "ghost", &ghost.to_bytes());
}

impl Screen for Viewer {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut area = ui.max_rect();
        let narrow = ui::is_narrow(area);
        let bar = area.cut_bottom(if narrow { 2.0 * (ROW + GAP) } else { ROW + GAP + 4.0 });
        let layout = Layout::new(area);
        let mut bar = bar.with_min_x(layout.field.rect.left().min(layout.figures.left()));
        bar.max.x = layout.figures.right();
        let scrub = narrow.then(|| bar.cut_row(ROW));
        let mut row = self.show_transport(ui, bar.cut_top(ROW));
        let actions = if narrow { row } else { row.cut_right(layout.figures.width().min(270.0)) };
        self.show_scrub_bar(ui, scrub.unwrap_or(row.with_max_x(row.right() - 2.0 * GAP)));
        self.show_actions(ui, shell, actions);

        let playing = !self.paused && !self.replay.is_over();
        if playing && ui.ctx().dragged_id().is_none() {
            self.advance(shell);
        }
        let game = self.replay.game();
        self.stage.animate(game, self.metronome.blend(), shell);
        if playing || !self.stage.is_still() {
            ui.ctx().request_repaint();
        }
        self.stage.draw(ui.painter(), layout.field, game);
        let caption = format!("Replay · {}", game.start().difficulty.name());
        layout.draw(ui.painter(), &caption, game, Some(self.trace.at(game.tick()).streak));
        self.draw_result(ui, layout.rivals);
        let closed = Button::glyph("Close", Icon::CLOSE).show(ui, layout.button);
        if closed || ui.input(|input| input.key_pressed(Key::Escape)) {
            shell.pop();
        }
    }
}
