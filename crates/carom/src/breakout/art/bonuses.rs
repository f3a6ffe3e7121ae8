//! Falling items. Shape as well as colour tells good from bad.

use carom_breakout::{Bonus, Nature};
use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use crate::ui::{Glow, Icon, Text, light, theme};

pub fn bonus_hue(bonus: Bonus) -> Color32 {
    match bonus.nature() {
        _ if bonus.points().is_some() || bonus == Bonus::GoldShower => theme::GOLD,
        Nature::Good => theme::GREEN,
        Nature::Neutral => theme::CYAN,
        Nature::Bad => theme::RED,
    }
}

/// Draws an item that is `height` tall and 1.9 times as wide.
pub fn draw_bonus(painter: &Painter, bonus: Bonus, centre: Pos2, height: f32) {
    let (hue, body) = (bonus_hue(bonus), Rect::from_center_size(centre, vec2(1.9, 1.0) * height));
    let mut glow = Glow::default();
    glow.around(body, height / 2.0, height * 0.6, light(hue, 0.4));
    glow.draw(painter);
    let (fill, edge) = (theme::VOID.lerp_to_gamma(hue, 0.16), Stroke::new(height / 14.0, hue));
    let rounded = |round: f32| painter.rect(body, height * round, fill, edge, StrokeKind::Middle);
    match bonus.nature() {
        Nature::Good => rounded(0.5),
        Nature::Neutral => rounded(0.1),
        Nature::Bad => {
            let barbs =
                [[0.18, 0.0], [0.82, 0.0], [1.04, 0.5], [0.82, 1.0], [0.18, 1.0], [-0.04, 0.5]];
            painter.add(Shape::convex_polygon(
                barbs.map(|at| body.lerp_inside(at)).into(),
                fill,
                edge,
            ))
        }
    };
    let ink = hue.lerp_to_gamma(theme::INK, 0.55);
    if let Some(points) = bonus.points() {
        let label = if points < 1000 { points.to_string() } else { format!("{}K", points / 1000) };
        Text::new(label, (height * 0.68).round()).bold().colour(ink).centred().draw(painter, body);
    } else {
        icon(bonus).draw(painter, centre, height * 0.76, ink);
    }
}

/// Items are wide, so these may reach to 16 on either side.
fn icon(bonus: Bonus) -> Icon {
    Icon(match bonus {
        Bonus::GoldShower => {
            "disc -10 2 3.5; disc 0 6 3.5; disc 10 1 3.5; line -10 -9 -10 -4; line 0 -7 0 0; \
             line 10 -9 10 -5"
        }
        Bonus::Widen => "line -9 0 9 0; fill -17 0 -8 -7 -8 7; fill 17 0 8 7 8 -7",
        Bonus::Narrow => {
            "line -16 0 -8 0; line 8 0 16 0; fill -1 0 -10 7 -10 -7; fill 1 0 10 -7 10 7"
        }
        Bonus::ExtraLife => "disc -4.5 -3.5 5; disc 4.5 -3.5 5; fill -8.4 -0.3 0 -3 8.4 -0.3 0 9.5",
        Bonus::Sticky => {
            "disc 0 -4 4.5; fill -13 1 13 1 13 4 -13 4; line -8 4 -8 8; line 1 4 1 10; line 8 4 8 7"
        }
        Bonus::EnergyBall => "fill 4 -10 1 2 -7 2; fill -4 10 -1 -2 7 -2",
        Bonus::ExtraBall => "disc 6 0 6; line -14 0 -4 0; line -9 -5 -9 5",
        Bonus::Floor => "line -14 8 14 8; line -10 -6 -2 4 3 -2; disc 6.5 -6 3.5",
        Bonus::Gun => {
            "ring 0 0 6.5; disc 0 0 1.8; line -11 0 -5 0; line 5 0 11 0; line 0 -10 0 -5; line 0 5 0 10"
        }
        Bonus::Slow => {
            "ring -3 -1 7; ring -3 -1 2.5; line -14 8 7 8 10 4 10 -3; line 7 -8 10 -3 13 -8"
        }
        Bonus::Fast => "line -11 -7 -4 0 -11 7; line -3 -7 4 0 -3 7; line 5 -7 12 0 5 7",
        Bonus::Joker => {
            "loop -8 8 -11 -3 -4 1 0 -7 4 1 11 -3 8 8; disc -12 -5 2.2; disc 0 -8 2.2; disc 12 -5 2.2"
        }
        Bonus::ExplosiveBall => "disc -3 2 7.5; line 1 -3 5 -7; line 8 -6 12 -4; line 8 -9 12 -10",
        Bonus::GoodMagnet => {
            "arc -5 1 6 0 180; line -11 1 -11 -8; line 1 1 1 -8; line 6 0 15 0; line 10.5 -4.5 10.5 4.5"
        }
        Bonus::BadMagnet => "arc -5 1 6 0 180; line -11 1 -11 -8; line 1 1 1 -8; line 6 0 14 0",
        Bonus::ExtraTime => "ring -6 0 8; line -6 -5 -6 0 -2 2; line 6 0 16 0; line 11 -5 11 5",
        Bonus::Cancel => "ring 0 0 8.5; line -6 6 6 -6",
        Bonus::Freeze => {
            "line 0 -10 0 10; line -8.7 -5 8.7 5; line -8.7 5 8.7 -5; loop 0 -6 5.2 -3 5.2 3 0 6 -5.2 3 -5.2 -3"
        }
        Bonus::Darkness => "arc 0 -9 13 30 150; line -7 2 -10 7; line 0 4 0 9; line 7 2 10 7",
        Bonus::Chaos => "line -14 5 -8 -7 -3 7 3 -4 7 3 12 -6; line 7 -7 13 -8 14 -2",
        Bonus::Phantom => Icon::GHOST.0,
        Bonus::WeakBall => "ring 0 0 8.5; line 2 -8 -3 -2 3 2 -2 8",
        _ => Icon::HELP.0,
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_two_bonuses_look_alike() {
        let face = |&bonus: &Bonus| bonus.points().ok_or(icon(bonus).0);
        assert_eq!(Bonus::ALL.iter().map(face).collect::<BTreeSet<_>>().len(), 29);
    }
}
