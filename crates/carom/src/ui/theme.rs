//! The palette, the typeface and the scale of the interface.

use std::sync::Arc;

use eframe::egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, Theme, Vec2,
};

/// The darkest colour: playing fields, and text on bright fills.
pub const VOID: Color32 = Color32::from_rgb(5, 7, 17);
/// The window behind everything.
pub const NIGHT: Color32 = Color32::from_rgb(10, 13, 30);
/// Cards and buttons.
pub const PANEL: Color32 = Color32::from_rgb(19, 25, 51);
/// Borders and rules.
pub const LINE: Color32 = Color32::from_rgb(46, 57, 102);
/// Secondary text.
pub const MUTED: Color32 = Color32::from_rgb(141, 154, 200);
/// Text.
pub const INK: Color32 = Color32::from_rgb(235, 241, 255);

/// The accent: the player, and whatever to press next.
pub const CYAN: Color32 = Color32::from_rgb(56, 224, 255);
pub const BLUE: Color32 = Color32::from_rgb(77, 132, 255);
pub const VIOLET: Color32 = Color32::from_rgb(170, 118, 255);
pub const PINK: Color32 = Color32::from_rgb(255, 96, 200);
pub const RED: Color32 = Color32::from_rgb(255, 79, 104);
pub const ORANGE: Color32 = Color32::from_rgb(255, 148, 61);
pub const GOLD: Color32 = Color32::from_rgb(255, 214, 82);
pub const GREEN: Color32 = Color32::from_rgb(74, 235, 149);

/// The corner radius of cards and buttons.
pub const ROUND: f32 = 10.0;
/// The space between neighbours.
pub const GAP: f32 = 12.0;
/// The height of a button or a row, enough for a finger.
pub const ROW: f32 = 46.0;
/// The least side of anything to press.
pub const THUMB: f32 = 40.0;

const BOLD: &str = "Oxanium Bold";

/// The typeface at a size.
pub fn font(size: f32, bold: bool) -> FontId {
    FontId::new(size, if bold { FontFamily::Name(BOLD.into()) } else { FontFamily::Proportional })
}

pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        style.animation_time = 0.12;
        style.visuals.override_text_color = Some(INK);
        style.visuals.extreme_bg_color = VOID;
        style.visuals.selection.bg_fill = BLUE.gamma_multiply(0.5);
        style.visuals.text_cursor.stroke = Stroke::new(2.0, CYAN);
        style.visuals.window_fill = PANEL;
        style.visuals.window_stroke = Stroke::new(1.0, LINE);
        style.visuals.widgets.inactive.fg_stroke.color = MUTED;
        style.spacing.scroll.bar_width = 6.0;
        style.spacing.scroll.dormant_handle_opacity = 0.4;
    });
}

/// The zoom at which a window has room for every screen, and no screen is lost in it.
pub fn zoom_for(window: Vec2) -> f32 {
    let fit = |width: f32, height: f32| (window.x / width).min(window.y / height);
    let (least, most) = if window.x < window.y {
        (fit(360.0, 640.0), fit(600.0, 960.0))
    } else {
        (fit(800.0, 500.0), fit(1280.0, 800.0))
    };
    // Whole twentieths, so that dragging a window's edge does not redraw the fonts each frame.
    ((least.min(1.0) * most.max(1.0) * 20.0 + 0.01).floor() / 20.0).max(0.25)
}

/// Oxanium. The letters that it lacks come from egui's fonts and then the system's on a desktop,
/// and in a page from the browser, which spares their download.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallback = fonts.families[&FontFamily::Proportional].clone();
    let faces: [(_, _, &[u8]); 2] = [
        ("Oxanium", FontFamily::Proportional, include_bytes!("../../assets/Oxanium-Medium.ttf")),
        (BOLD, FontFamily::Name(BOLD.into()), include_bytes!("../../assets/Oxanium-Bold.ttf")),
    ];
    for (name, family, bytes) in faces {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [vec![name.into()], fallback.clone()].concat());
    }
    fonts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zoom_suits_phones_and_large_screens() {
        let zooms = [(360.0, 640.0), (640.0, 360.0), (1280.0, 800.0), (3840.0, 2160.0)];
        assert_eq!(zooms.map(|size| zoom_for(size.into())), [1.0, 0.7, 1.0, 2.7]);
    }
}
