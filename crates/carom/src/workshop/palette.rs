//! The tools, the bricks and the bonuses to choose from.

use carom_breakout::{Bonus, Brick, Piece, Shape};
use eframe::egui::{Painter, Rect, Sense, StrokeKind, Ui, emath::TSTransform, vec2};

use super::{
    canvas::{Canvas, Tool},
    geometry::{CELL, Snap},
    sketch::Ink,
    tiles,
};
use crate::{
    breakout::art,
    ui::{self, Button, Cut, Icon, Text, theme},
};

pub const MIRROR: Icon = Icon("line 0 -10 0 10; fill -3 -6 -3 6 -10 6; loop 3.5 -5 10 5.5 3.5 5.5");
const SNAP: Icon =
    Icon("line -9 -4 9 -4; line -9 4 9 4; line -4 -9 -4 9; line 4 -9 4 9; disc 4 4 3");
const ZOOM: Icon = Icon("ring -2 -2 6.5; line 3 3 9 9; line -5 -2 1 -2; line -2 -5 -2 1");

/// Shows the six tools, the mirror and the snap, in a row or a column.
pub fn show_tools(ui: &Ui, area: Rect, canvas: &mut Canvas) {
    let slots = match area.width() > area.height() {
        true => tiles::<8, 1>(area)[0],
        false => tiles::<1, 8>(area).map(|[slot]| slot),
    };
    let in_hand = if canvas.tool == Tool::Stamp { Tool::Brush } else { canvas.tool };
    for ((tool, name, icon, _), slot) in Tool::BAR.into_iter().zip(slots) {
        let button = Button::glyph(name, icon).captioned(tool.word());
        if button.selected(tool == in_hand).unfocusable().show(ui, slot) {
            canvas.take_up(tool);
        }
    }
    canvas.sketch.mirror ^= switch("Mirror (M)", MIRROR, canvas.sketch.mirror).show(ui, slots[6]);
    if switch("Snap (S)", SNAP, canvas.snap == Snap::ON).show(ui, slots[7]) {
        canvas.toggle_snap();
    }
}

pub fn show_zoom(ui: &Ui, area: Rect, canvas: &mut Canvas) {
    if switch("Zoom (+ and -)", ZOOM, canvas.camera.is_zoomed()).show(ui, area) {
        canvas.toggle_zoom();
    }
}

fn switch(name: &str, icon: Icon, on: bool) -> Button<'_> {
    let word = name.split(' ').next().unwrap_or(name);
    Button::glyph(name, icon).captioned(word).accent(theme::VIOLET).selected(on).unfocusable()
}

pub fn bricks() -> Vec<Ink> {
    Brick::ALL.iter().copied().filter(|brick| !brick.is_air()).map(Ink::Brick).collect()
}

pub fn bonuses() -> Vec<Ink> {
    Bonus::ALL.iter().copied().map(Some).chain([None]).map(Ink::Bonus).collect()
}

/// Shows inks to pick from. Gives the one that the player is looking at.
pub fn show_inks(ui: &Ui, area: Rect, inks: &[Ink], canvas: &mut Canvas) -> Option<Ink> {
    let (picked, mut noticed) = (canvas.inks(), None);
    for (&ink, &slot) in inks.iter().zip(tiles::<8, 4>(area).as_flattened()) {
        let touch = ui::touch(ui, slot, &caption(ink).0, Sense::click());
        touch.draw_card(ui.painter(), theme::CYAN);
        draw_ink(ui.painter(), slot, ink);
        if picked.contains(&ink) {
            ui.painter().rect_stroke(slot, theme::ROUND, (2.0, theme::INK), StrokeKind::Inside);
        }
        if touch.clicked() {
            canvas.pick(ink);
            touch.response.surrender_focus();
        }
        if touch.heat > 0.5 {
            noticed = Some(ink);
        }
    }
    noticed
}

/// Shows the parts to pick from. Gives the one that the player is looking at.
pub fn show_parts(ui: &Ui, area: Rect, canvas: &mut Canvas) -> Option<&'static art::Part> {
    let mut noticed = None;
    for (index, (part, &slot)) in
        art::PARTS.iter().zip(tiles::<4, 3>(area).as_flattened()).enumerate()
    {
        let (touch, mut inside) =
            (ui::touch(ui, slot, part.name, Sense::click()), slot.shrink(3.0));
        touch.draw_card(ui.painter(), theme::CYAN);
        Text::new(part.name, 11.0).centred().draw(ui.painter(), inside.cut_bottom(13.0));
        part.draw(ui.painter(), inside.shrink2(vec2(10.0, 3.0)));
        if canvas.tool == Tool::Part(index) {
            ui.painter().rect_stroke(slot, theme::ROUND, (2.0, theme::INK), StrokeKind::Inside);
        }
        if touch.clicked() {
            canvas.take_up(Tool::Part(index));
            touch.response.surrender_focus();
        }
        noticed = noticed.or((touch.heat > 0.5).then_some(part));
    }
    noticed
}

fn draw_ink(painter: &Painter, slot: Rect, ink: Ink) {
    match ink {
        Ink::Brick(brick) => {
            let scale = ((slot.width() - 10.0) / CELL.x).min(1.0);
            let view = TSTransform::new(slot.center().to_vec2() - CELL * scale / 2.0, scale);
            art::draw_piece(painter, view, Piece::new(brick, Shape::cell(0, 0)), 0.0);
        }
        Ink::Bonus(Some(bonus)) => art::draw_bonus(painter, bonus, slot.center(), 17.0),
        _ => Icon::CLOSE.draw(painter, slot.center(), 16.0, theme::MUTED),
    }
}

/// An ink's name, and what it does.
pub fn caption(ink: Ink) -> (String, &'static str) {
    match ink {
        Ink::Brick(brick) => (brick_name(brick), brick.description()),
        Ink::Bonus(Some(bonus)) => (bonus.name().into(), bonus.description()),
        _ => ("No bonus".into(), "The brick drops nothing."),
    }
}

pub fn brick_name(brick: Brick) -> String {
    match brick {
        Brick::Plain(colour) => format!("{colour:?}"),
        Brick::Grown(colour) => format!("Grown {}", format!("{colour:?}").to_lowercase()),
        Brick::Strong(hits) | Brick::Healing(hits) => format!("{} {}", brick.name(), hits.count()),
        _ => brick.name().into(),
    }
}
