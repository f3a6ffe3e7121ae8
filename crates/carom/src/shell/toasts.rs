//! Passing messages, above every screen.

use std::time::Duration;

use eframe::egui::{Context, Id, LayerId, Order, Rect, StrokeKind, pos2, vec2};

use crate::{
    text::printable,
    ui::{Icon, Page, ease, theme},
};

const MOST_SHOWN: usize = 3;
const FADE_SECONDS: f32 = 0.25;

#[derive(Default)]
pub struct Toasts(Vec<Toast>);

struct Toast {
    message: String,
    failed: bool,
    shown_at: Option<f64>,
}

impl Toast {
    /// The seconds since it came, and until it goes: long enough to read it.
    fn times(&mut self, now: f64) -> (f32, f32) {
        let age = (now - *self.shown_at.get_or_insert(now)) as f32;
        (age, if self.failed { 5.0 } else { 2.0 } + self.message.len() as f32 * 0.04 - age)
    }
}

impl Toasts {
    pub fn add(&mut self, message: &str, failed: bool) {
        let message: String = printable(message).chars().take(300).collect();
        self.0.retain(|toast| toast.message != message);
        self.0.push(Toast { message, failed, shown_at: None });
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }

    pub fn show(&mut self, ctx: &Context) {
        let (window, now) = (ctx.content_rect(), ctx.time());
        let free = Page::take_free_room(ctx);
        // A game has a header of its own, which only a wide window leaves room in.
        let is_crowded = free.is_none() && window.width() < 1100.0;
        let mut top = window.top()
            + theme::GAP
            + if is_crowded { theme::ROW + 2.0 * theme::GAP } else { 0.0 };
        self.0.retain_mut(|toast| toast.times(now).1 > 0.0);
        for toast in &mut self.0 {
            let (age, left) = toast.times(now);
            let rest = if age < FADE_SECONDS { 0.0 } else { (left - FADE_SECONDS).max(0.0) };
            ctx.request_repaint_after(Duration::from_secs_f32(rest));
            let shown = ease(age.min(left) / FADE_SECONDS);
            let mut painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::unique("toasts")));
            painter.set_opacity(shown);
            let (font, width) = (theme::font(15.0, false), window.width().min(640.0) - 90.0);
            let text = painter.layout(toast.message.clone(), font, theme::INK, width);
            let size = text.size() + vec2(62.0, 28.0);
            let left = window.center().x - size.x / 2.0;
            if let Some(free) = free.filter(|it| left < it.left() || it.right() < left + size.x) {
                top = top.max(free.bottom() + theme::GAP);
            }
            let card = Rect::from_min_size(pos2(left, top), size);
            let (icon, hue) =
                if toast.failed { (Icon::CLOSE, theme::RED) } else { (Icon::CHECK, theme::GREEN) };
            painter.rect(card, theme::ROUND, theme::PANEL, (1.0, hue), StrokeKind::Inside);
            icon.draw(&painter, card.left_center() + vec2(23.0, 0.0), 16.0, hue);
            painter.galley(card.min + vec2(44.0, 15.0), text, theme::INK);
            top += (size.y + 8.0) * shown;
        }
    }
}
