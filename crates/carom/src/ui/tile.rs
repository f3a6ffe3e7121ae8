//! The cards that lead to a game's modes.

use eframe::egui::{Color32, Rect, Sense, Ui, vec2};

use super::{Cut, Icon, Text, Touch, touch};

pub fn is_tile_wide(area: Rect) -> bool {
    area.width() > 170.0
}

/// A card with an icon, a name and a detail: a row if it is wide, else stacked.
pub fn tile(ui: &Ui, area: Rect, icon: Icon, hue: Color32, [name, detail]: [&str; 2]) -> Touch {
    let (touch, painter) = (touch(ui, area, name, Sense::click()), ui.painter());
    touch.draw_card(painter, hue);
    let (name, detail) = (Text::new(name, 17.0).bold(), Text::new(detail, 13.0).muted());
    let mut rest = area;
    let (badge, name, detail) = if is_tile_wide(area) {
        (rest.cut_left(62.0), name, detail)
    } else {
        (rest.cut_top(34.0).translate(vec2(0.0, 4.0)), name.centred(), detail.centred())
    };
    icon.draw(painter, badge.center(), 22.0, hue);
    let mut words = rest.centred(vec2(rest.width() - 6.0, 40.0));
    name.draw(painter, words.cut_top(22.0));
    detail.draw(painter, words.cut_top(16.0));
    touch
}
