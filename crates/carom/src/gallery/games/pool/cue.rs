//! Aim, power and spin.

use carom_physics::Ball;
use eframe::egui::{Align2, Key, Rect, Sense, Ui, vec2};

use super::RADIUS;
use crate::{
    gallery::games::{Hands, hands::Source, scalar, vector},
    scene::{Point, towards},
    ui::{
        Cut, Text, light,
        theme::{self, GAP},
        touch,
    },
};

/// The height of the controls.
pub const HEIGHT: f32 = 72.0;
/// The softest and the hardest shot, in centimetres a tick.
const SPEED: [f64; 2] = [0.3, 13.0];
/// How far the mouse pulls back for the hardest shot.
const FULL_PULL: f64 = 50.0;
/// Letting go with less power than this takes the shot back.
const LEAST_POWER: f64 = 0.02;
/// A tip half a radius off centre, the most that holds, gives a rim this much of the ball's speed.
const MOST_SPIN: f64 = 1.25;

#[derive(Default)]
pub struct Cue {
    /// In radians.
    pub aim: f64,
    /// From 0 to 1.
    pub power: f64,
    /// Where the tip meets the ball, within a unit circle: to the right, and up.
    tip: Point,
    /// The power of a shot that was let go, until a tick plays it.
    released: Option<f64>,
    /// How long an aiming key has been held. It starts slowly, for fine work.
    key_seconds: f64,
}

impl Cue {
    /// `white` is where the cue ball is, if it can be struck.
    pub fn steer(&mut self, ui: &Ui, mut controls: Rect, hands: &Hands, white: Option<Point>) {
        self.spin_control(ui, controls.cut_left(HEIGHT), hands);
        controls.cut_left(GAP);
        let slid = self.power_bar(ui, controls);
        let Some(white) = white else {
            self.power = 0.0;
            return;
        };
        let turn = hands.axis(Key::ArrowRight, Key::ArrowLeft);
        self.key_seconds = if turn == 0.0 { 0.0 } else { self.key_seconds + hands.dt };
        self.aim += turn * hands.dt * (0.03 + 1.5 * self.key_seconds.powi(2)).min(1.5);
        let (pointed, pulled) = match hands.presses.first() {
            None => (hands.hover.filter(|_| self.power == 0.0), None),
            Some(press) if matches!(press.source, Source::Finger(_)) => (Some(press.at), None),
            Some(press) => {
                let way = towards([0.0; 2], 1.0, self.aim);
                let back: f64 = [0, 1].map(|k| (press.from[k] - press.at[k]) * way[k]).iter().sum();
                (None, Some(back / FULL_PULL))
            }
        };
        if let Some([x, y]) = pointed {
            self.aim = (y - white[1]).atan2(x - white[0]);
        }
        let charged = hands.hold(&[Key::Space]).then_some(self.power + hands.dt / 1.4);
        match slid.or(pulled).or(charged) {
            Some(power) => self.power = power.clamp(0.0, 1.0),
            None if self.power > LEAST_POWER => {
                self.released = Some(std::mem::take(&mut self.power))
            }
            None => self.power = 0.0,
        }
    }

    /// The cue ball as it leaves the tip, if a shot is due.
    pub fn strike(&mut self, ball: Ball) -> Option<Ball> {
        let speed = SPEED[0] + (SPEED[1] - SPEED[0]) * self.released.take()?.powf(1.7);
        let [side, top] = std::mem::take(&mut self.tip).map(|part| part * MOST_SPIN * speed);
        let along = |speed| vector(towards([0.0; 2], speed, self.aim));
        Some(ball.velocity(along(speed)).roll(along(top)).spin(scalar(side / RADIUS)))
    }

    fn spin_control(&mut self, ui: &Ui, area: Rect, hands: &Hands) {
        let (touch, painter) = (touch(ui, area, "Spin", Sense::DRAG), ui.painter());
        let (centre, radius) = (area.center(), area.width() / 2.0 - 8.0);
        let reach = radius * 0.7;
        let keyed = [hands.axis(Key::A, Key::D), hands.axis(Key::S, Key::W)];
        let [x, y] = match touch.response.interact_pointer_pos() {
            Some(at) => [at.x - centre.x, centre.y - at.y].map(|part| f64::from(part / reach)),
            None => [0, 1].map(|k| self.tip[k] + 2.0 * keyed[k] * hands.dt),
        };
        self.tip = [x, y].map(|part| part / x.hypot(y).max(1.0));
        touch.draw_card(painter, theme::GREEN);
        painter.circle_filled(centre, radius, theme::INK);
        painter.hline(centre.x - reach..=centre.x + reach, centre.y, (1.0, theme::MUTED));
        painter.vline(centre.x, centre.y - reach..=centre.y + reach, (1.0, theme::MUTED));
        let tip = centre + vec2(self.tip[0] as f32, -self.tip[1] as f32) * reach;
        painter.circle_filled(tip, 6.0, theme::RED);
    }

    /// Gives the power that the player is holding it at.
    fn power_bar(&self, ui: &Ui, area: Rect) -> Option<f64> {
        let (touch, painter) = (touch(ui, area, "Power", Sense::DRAG), ui.painter());
        touch.draw_card(painter, theme::GREEN);
        let mut room = area.shrink2(vec2(GAP + 4.0, GAP));
        let words = room.cut_top(18.0);
        Text::caption("Power").draw(painter, words);
        Text::new(format!("{:.0}%", self.power * 100.0), 14.0)
            .bold()
            .align(Align2::RIGHT_CENTER)
            .draw(painter, words);
        let rail = room.cut_bottom(16.0);
        let filled = rail.with_max_x(rail.left() + rail.width() * self.power as f32);
        let colour = theme::GREEN.lerp_to_gamma(theme::RED, self.power as f32);
        painter.rect_filled(rail, 8.0, theme::VOID);
        painter.rect_filled(filled, 8.0, light(colour, 0.8));
        painter.circle_filled(filled.right_center(), 10.0, colour);
        let at = touch.response.interact_pointer_pos()?;
        touch
            .response
            .is_pointer_button_down_on()
            .then(|| f64::from((at.x - rail.left()) / rail.width()))
    }
}
