//! Controls that hold a value. Each says whether the value changed.

use eframe::egui::{
    Align2, EventFilter, Frame, Key, PointerButton, Pos2, Rect, Sense, StrokeKind, TextEdit, Ui,
    lerp, pos2, vec2,
};

use super::{Cut, Glow, Icon, Text, Touch, button::attend, by_touch, light, theme, touch};

/// A row with a label and a switch.
pub fn toggle(ui: &Ui, area: Rect, label: &str, on: &mut bool) -> bool {
    let (touch, mut rest) = row(ui, area, label, Sense::click());
    *on ^= touch.clicked();
    let shift = ui.ctx().animate_bool(touch.response.id.with("on"), *on);
    let track = rest.cut_right(44.0).centred(vec2(44.0, 24.0));
    ui.painter().rect_filled(track, 12.0, theme::LINE.lerp_to_gamma(theme::CYAN, shift));
    let knob = pos2(lerp(track.left() + 12.0..=track.right() - 12.0, shift), track.center().y);
    ui.painter().circle_filled(knob, 8.0, theme::MUTED.lerp_to_gamma(theme::VOID, shift));
    touch.clicked()
}

/// A row with a label, a slider for a `value` from 0 to 1, and that value as the player reads it.
pub fn slider(ui: &Ui, area: Rect, label: &str, value: &mut f32, reading: &str) -> bool {
    let (touch, mut rest) = row(ui, area, label, Sense::click());
    Text::new(reading, 14.0).muted().right().draw(ui.painter(), rest.cut_right(52.0));
    slide(ui, &touch, rest, value)
}

/// A slider with no label, for a place in time.
pub fn scrub_bar(ui: &Ui, area: Rect, name: &str, value: &mut f32) -> bool {
    let touch = touch(ui, area, name, Sense::click());
    touch.draw_card(ui.painter(), theme::CYAN);
    slide(ui, &touch, area.shrink2(vec2(16.0, 0.0)), value)
}

fn slide(ui: &Ui, touch: &Touch, room: Rect, value: &mut f32) -> bool {
    let track = room.centred(vec2(room.width() - 8.0, 5.0));
    let old = *value;
    *value += 0.05 * arrows(ui, touch) as f32;
    let is_on_track = |at: Pos2| track.x_range().expand(24.0).contains(at.x);
    // A quick drag from the track is past its end before a frame sees it there.
    let began_on_track = ui.input(|input| input.pointer.press_origin().is_some_and(is_on_track));
    if let Some(at) = grip(ui, touch).filter(|&at| began_on_track || is_on_track(at)) {
        *value = (at.x - track.left()) / track.width();
    }
    *value = value.clamp(0.0, 1.0);
    let knob = pos2(lerp(track.x_range(), *value), track.center().y);
    ui.painter().rect_filled(track, 3.0, theme::LINE);
    ui.painter().rect_filled(track.with_max_x(knob.x), 3.0, theme::CYAN);
    let mut glow = Glow::default();
    glow.dot(knob, 22.0, light(theme::CYAN, 0.7));
    glow.draw(ui.painter());
    ui.painter().circle_filled(knob, 8.0, theme::INK);
    *value != old
}

/// Where a slider is tapped or dragged. A finger that goes up or down is scrolling the page.
fn grip(ui: &Ui, Touch { response, .. }: &Touch) -> Option<Pos2> {
    let (origin, at) =
        ui.input(|input| (input.pointer.press_origin(), input.pointer.interact_pos()));
    if let Some(origin) =
        origin.filter(|&it| response.enabled() && response.interact_rect.contains(it))
    {
        let moved = (at? - origin).abs();
        if moved.x > 5.0 && (moved.x > moved.y || !by_touch(ui.ctx())) {
            ui.ctx().set_dragged_id(response.id);
        }
    }
    let is_let_go = ui.ctx().drag_stopped_id() == Some(response.id);
    let is_tapped = response.clicked_by(PointerButton::Primary);
    at.filter(|_| is_tapped || is_let_go || ui.ctx().is_being_dragged(response.id))
}

/// A row with a label that steps through `options`.
fn stepper(ui: &Ui, area: Rect, label: &str, options: &[&str], chosen: &mut usize) -> bool {
    let (touch, mut rest) = row(ui, area, label, Sense::click());
    let mut field = rest.cut_right(rest.width().min(170.0));
    let mut step = arrows(ui, &touch);
    if touch.clicked() {
        let back = field.with_max_x(field.left() + field.width() / 3.0).expand(theme::GAP);
        let pointer = touch.response.interact_pointer_pos();
        step = if pointer.is_some_and(|at| back.contains(at)) { -1 } else { 1 };
    }
    *chosen = (*chosen as isize + step).rem_euclid(options.len() as isize) as usize;
    Icon::BACK.draw(ui.painter(), field.cut_left(16.0).center(), 14.0, theme::CYAN);
    Icon::NEXT.draw(ui.painter(), field.cut_right(16.0).center(), 14.0, theme::CYAN);
    Text::new(options[*chosen], 16.0).bold().centred().draw(ui.painter(), field);
    step != 0
}

/// A [`stepper`] through named values.
pub fn choice<T: Copy + PartialEq>(
    ui: &Ui,
    area: Rect,
    label: &str,
    options: &[(T, &str)],
    value: &mut T,
) -> bool {
    let names: Vec<&str> = options.iter().map(|&(_, name)| name).collect();
    let mut chosen = options.iter().position(|(option, _)| option == value).unwrap_or(0);
    let changed = stepper(ui, area, label, &names, &mut chosen);
    *value = options[chosen].0;
    changed
}

/// A line of editable text of at most `limit` characters, showing `hint` while empty.
pub fn text_field(ui: &mut Ui, area: Rect, hint: &str, text: &mut String, limit: usize) -> bool {
    let id = ui.make_persistent_id(hint);
    let edge = if ui.memory(|memory| memory.has_focus(id)) { theme::CYAN } else { theme::LINE };
    ui.painter().rect(area, theme::ROUND, theme::VOID, (1.0, edge), StrokeKind::Inside);
    let inside = area.shrink2(vec2(14.0, 0.0));
    if text.is_empty() {
        Text::new(hint, 16.0).muted().draw(ui.painter(), inside);
    }
    let edit = TextEdit::singleline(text)
        .id(id)
        .frame(Frame::NONE)
        .font(theme::font(16.0, false))
        .align(Align2::LEFT_CENTER)
        .char_limit(limit);
    let response = ui.place(inside.translate(vec2(0.0, 1.5)), edit);
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(hint));
    attend(ui, id, area);
    response.changed()
}

/// Draws a labelled row, and gives the room beside the label.
fn row(ui: &Ui, area: Rect, label: &str, sense: Sense) -> (Touch, Rect) {
    let touch = touch(ui, area, label, sense);
    touch.draw_card(ui.painter(), theme::CYAN);
    let inside = area.shrink2(vec2(14.0, 0.0));
    let label = Text::new(label, 16.0).draw(ui.painter(), inside);
    (touch, inside.with_min_x((label.right() + theme::GAP).max(inside.lerp_inside([0.38, 0.0]).x)))
}

/// How far the left and right arrows moved a focused control.
fn arrows(ui: &Ui, touch: &Touch) -> isize {
    let id = touch.response.id;
    if !ui.memory(|memory| memory.has_focus(id)) {
        return 0;
    }
    let filter = EventFilter { horizontal_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
    ui.input(|input| {
        input.num_presses(Key::ArrowRight) as isize - input.num_presses(Key::ArrowLeft) as isize
    })
}
