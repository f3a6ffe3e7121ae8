//! Cards that cover a screen until they are answered.

use eframe::egui::{Color32, Key, Rect, StrokeKind, Ui, UiBuilder, Vec2, vec2};

use super::{
    Button, Cut, Glow, Text, light, split,
    theme::{self, GAP, ROW},
};

/// Dims the screen and draws a card of at most `size` on it. Gives the room inside the card.
///
/// Whatever lies beneath must be left out or shown in [`beneath`], or the keys would still reach it.
pub fn dialog(ui: &Ui, size: Vec2, accent: Color32) -> Rect {
    let painter = ui.painter();
    painter.rect_filled(ui.ctx().viewport_rect(), 0.0, theme::VOID.gamma_multiply(0.72));
    let card = ui.max_rect().shrink(GAP).centred(size);
    let mut glow = Glow::default();
    glow.around(card, 16.0, 60.0, light(accent, 0.2));
    glow.draw(painter);
    let edge = (1.0, theme::LINE.lerp_to_gamma(accent, 0.5));
    painter.rect(card, 16.0, theme::NIGHT, edge, StrokeKind::Inside);
    card.shrink(20.0)
}

/// The screen beneath a dialog, which must not answer to input while that is open.
pub fn beneath(ui: &mut Ui, is_covered: bool) -> Ui {
    let builder = UiBuilder::new().id_salt("beneath").max_rect(ui.max_rect());
    ui.new_child(if is_covered { builder.disabled() } else { builder })
}

/// Asks whether to do what cannot be undone, and gives the answer once there is one.
pub fn confirm(ui: &Ui, question: &str, verb: &str) -> Option<bool> {
    let mut inside = dialog(ui, vec2(340.0, 170.0), theme::RED);
    let [keep, agree] = split(inside.cut_bottom(ROW));
    Text::new(question, 18.0).bold().centred().wrap().draw(ui.painter(), inside);
    let kept = Button::new("Keep").primary().show(ui, keep)
        || ui.input(|input| input.key_pressed(Key::Escape));
    let agreed = Button::new(verb).accent(theme::RED).show(ui, agree);
    (kept || agreed).then_some(agreed)
}
