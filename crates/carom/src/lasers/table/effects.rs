//! Sparks and sounds for what happens on the board.

use carom_laser::{Board, Cell, Kind, Light};
use eframe::egui::{Color32, Ui};

use crate::{
    lasers::art::{Lens, Shine, hue},
    shell::{Shell, Sound, Tone, Wave},
    ui::{Particles, theme},
};

/// Cells a second, of the shapes that ride the beams.
const FLOW_SPEED: f32 = 0.7;
/// The light comes to rest this long after the last input, so that thinking costs no battery.
const RESTLESS_SECONDS: f32 = 20.0;
const SURGE_SECONDS: f32 = 1.4;
/// Ripples for more changes than this at once would say nothing.
const MOST_RIPPLES: usize = 24;

#[derive(Default)]
pub struct Effects {
    pub(super) particles: Particles,
    pub(super) shine: Shine,
    idle: f32,
    /// Targets that will burst, each after so many seconds.
    fuses: Vec<(f32, Cell, Color32)>,
}

impl Effects {
    pub(super) fn advance(&mut self, ui: &Ui, shell: &Shell) {
        if shell.settings.reduced_motion {
            *self = Self::default();
            return;
        }
        let stirred = ui.input(|input| !input.events.is_empty());
        self.idle = if stirred { 0.0 } else { self.idle + shell.dt };
        let pace = (RESTLESS_SECONDS - self.idle).clamp(0.0, 1.0) + 5.0 * self.shine.surge;
        self.shine.flow = (self.shine.flow + shell.dt * FLOW_SPEED * pace) % 2.0;
        self.shine.surge = (self.shine.surge - shell.dt / SURGE_SECONDS).max(0.0);
        self.fuses.iter_mut().for_each(|fuse| fuse.0 -= shell.dt);
        for (_, at, tint) in self.fuses.extract_if(.., |fuse| fuse.0 <= 0.0) {
            self.particles.burst(Lens::spot(at), 56, 1.3, tint);
            self.particles.ripple(Lens::spot(at), 2.6, tint);
        }
        self.particles.advance(shell.dt);
        if (pace > 0.0 && shell.focused) || !self.particles.is_empty() || !self.fuses.is_empty() {
            ui.ctx().request_repaint();
        }
    }

    /// Marks the change from one picture to the next.
    pub(super) fn notice(&mut self, shell: &Shell, old: (&Board, &Light), new: (&Board, &Light)) {
        let mut tones = vec![handling(old.0.pieces().count(), new.0.pieces().count())];
        let met = old.1.unmet().iter().filter(|at| new.1.unmet().binary_search(at).is_err());
        let met: Vec<_> = met.filter_map(|&at| Some((at, tint(new.0.get(at)?.kind)?))).collect();
        met.iter().take(MOST_RIPPLES).for_each(|&(at, tint)| self.flash(at, tint));
        if !met.is_empty() {
            // The fewer targets are left, the higher the note.
            tones.push(Tone::note(10 - new.1.unmet().len().min(6) as u8, 0.5).gain(0.7));
        }
        if new.1.dead().len() > old.1.dead().len() {
            tones.push(Tone::new(Wave::Reed, 170.0, 0.3).slide_to(70.0).gain(0.5));
            tones.push(Tone::new(Wave::Noise, 2500.0, 0.12).gain(0.3));
        }
        let doors =
            new.0.pieces().filter(|(_, it)| old.1.is_open(it.kind) != new.1.is_open(it.kind));
        let doors: Vec<_> = doors.take(MOST_RIPPLES).collect();
        doors.iter().for_each(|&(at, _)| self.flash(at, theme::MUTED));
        if let Some((_, door)) = doors.first() {
            let [from, to] = if new.1.is_open(door.kind) { [130.0, 260.0] } else { [260.0, 110.0] };
            tones.push(Tone::new(Wave::Reed, from, 0.16).slide_to(to).gain(0.4));
        }
        shell.play_tones(&tones);
    }

    /// From 1 at the moment of solving down to 0.
    pub fn surge(&self) -> f32 {
        self.shine.surge
    }

    /// Draws the eye to a cell.
    pub fn flash(&mut self, at: Cell, tint: Color32) {
        self.particles.ripple(Lens::spot(at), 1.2, tint);
        self.particles.burst(Lens::spot(at), 10, 0.7, tint);
    }

    /// The light surges, and the targets burst one after another.
    pub fn celebrate(&mut self, shell: &Shell, board: &Board) {
        let targets = board.pieces().filter_map(|(at, piece)| Some((at, tint(piece.kind)?)));
        let fuse = |(index, (at, tint))| (index as f32 * 0.11, at, tint);
        self.fuses = targets.take(MOST_RIPPLES).enumerate().map(fuse).collect();
        self.shine.surge = 1.0;
        shell.play(Sound::Win);
    }
}

fn tint(target: Kind) -> Option<Color32> {
    Some(target.wants()?.colour().map_or(theme::MUTED, hue))
}

/// A clink for a piece put down, a lower one for a piece taken up, and a tick for anything else.
fn handling(pieces_before: usize, pieces_after: usize) -> Tone {
    match pieces_after.cmp(&pieces_before) {
        std::cmp::Ordering::Greater => Tone::new(Wave::Bell, 620.0, 0.1).slide_to(880.0).gain(0.45),
        std::cmp::Ordering::Less => Tone::new(Wave::Bell, 520.0, 0.1).slide_to(330.0).gain(0.45),
        std::cmp::Ordering::Equal => Tone::new(Wave::Bell, 1320.0, 0.03).gain(0.25),
    }
}
