//! The built-in levels are shown a world at a time.

use std::ops::Range;

use carom_breakout::World;
use eframe::egui::{Rect, Sense, StrokeKind, Ui, vec2};

use super::records::Records;
use crate::{
    breakout::{
        art::{Field, Palette},
        medal::Medal,
    },
    ui::{
        self, Cut, Text,
        theme::{self, GAP},
    },
};

const HEADING: f32 = 34.0;

/// Where a world's levels lie in the campaign.
pub fn range_of(world: World) -> Range<usize> {
    let before = World::ALL.iter().take_while(|&&other| other != world);
    let first = before.map(|other| other.levels().len()).sum();
    first..first + world.levels().len()
}

pub fn holding(index: usize) -> World {
    let mut worlds = World::ALL.iter().copied();
    worlds.find(|&world| range_of(world).contains(&index)).unwrap_or(World::ALL[0])
}

pub fn height(body: Rect) -> f32 {
    match (ui::is_narrow(body), body.height() < 420.0) {
        (true, _) => HEADING + 60.0,
        // On its side, a phone has room for the tabs alone.
        (_, true) => 50.0,
        _ => HEADING + 84.0,
    }
}

/// Shows a tab for each world, and what the chosen one is about.
pub fn show(ui: &Ui, mut area: Rect, chosen: &mut World, records: &Records) {
    let (narrow, painter) = (ui::is_narrow(area), ui.painter());
    let words = if narrow { HEADING + 12.0 } else { HEADING };
    let heading = (area.height() > 2.0 * HEADING).then(|| area.cut_bottom(words));
    let gap = if narrow { 6.0 } else { GAP };
    let pitch = (area.width() + gap) / World::ALL.len() as f32;
    for (number, &world) in (1..).zip(World::ALL) {
        let tab = area.cut_left(pitch).with_max_x(area.left() - gap);
        let label = if narrow { format!("{number}") } else { world.name().into() };
        if show_tab(ui, tab, world, label, world == *chosen, records) {
            *chosen = world;
            ui.ctx().request_repaint();
        }
    }
    let Some(mut heading) = heading.map(|it| it.translate(vec2(2.0, 6.0))) else { return };
    let name = Text::new(chosen.name(), 19.0).bold().colour(Palette::of(*chosen).wall);
    let name = name.draw(painter, if narrow { heading.cut_top(24.0) } else { heading });
    heading.cut_left(if narrow { 0.0 } else { name.width() + GAP });
    Text::new(chosen.idea(), 14.0).muted().draw(painter, heading);
}

fn show_tab(
    ui: &Ui,
    area: Rect,
    world: World,
    label: String,
    is_chosen: bool,
    records: &Records,
) -> bool {
    let (touch, painter) = (ui::touch(ui, area, world.name(), Sense::click()), ui.painter());
    let hue = Palette::of(world).wall;
    touch.draw_card(painter, hue);
    let mut inside = area.shrink(4.0);
    let mut view = painter.clone();
    view.multiply_opacity(if is_chosen { 1.0 } else { 0.55 + 0.35 * touch.heat });
    Field::draw_postcard(&view, inside, world);
    if is_chosen {
        painter.rect_stroke(area, theme::ROUND, (2.0, hue), StrokeKind::Inside);
    }
    let is_wide = area.width() > 80.0;
    let mut pips = inside
        .cut_bottom(if is_wide { 16.0 } else { 10.0 })
        .shrink2(vec2(if is_wide { 8.0 } else { 1.0 }, 0.0));
    let pitch = pips.width() / range_of(world).len() as f32;
    for index in range_of(world) {
        let cleared = records.is_clear(index).then_some(theme::GREEN);
        let won = records.medal(index).map(Medal::hue).or(cleared);
        let pip =
            pips.cut_left(pitch).centred(vec2(pitch * 0.75, if won.is_some() { 6.0 } else { 3.0 }));
        painter.rect_filled(pip, 2.0, won.unwrap_or(theme::MUTED.gamma_multiply(0.5)));
    }
    Text::new(label, 19.0).bold().centred().draw(painter, inside);
    touch.clicked()
}
