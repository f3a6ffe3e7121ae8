//! The colours of each world.

use carom_breakout::{Brick, World};
use eframe::egui::Color32;

use crate::ui::theme;

const STONE: Color32 = Color32::from_rgb(168, 146, 128);
const SILVER: Color32 = Color32::from_rgb(206, 219, 255);
const MINT: Color32 = Color32::from_rgb(110, 255, 220);
const LIME: Color32 = Color32::from_rgb(182, 240, 80);

/// What a world's walls, steel and plain bricks look like. Every brick keeps the colour of its name.
#[derive(Clone, Copy)]
pub struct Palette {
    pub wall: Color32,
    steel: Color32,
    plain: [Color32; 8],
}

/// Each is the wall, the steel, and then red to pink.
#[rustfmt::skip]
const WORLDS: [[u32; 10]; 6] = [
    [0xf0a050, 0xb98c66, 0xff5a4e, 0xff9838, 0xffd84e, 0x94dc4c, 0x62dcc4, 0x6c9cf4, 0xb87ce8, 0xff86a8],
    [0xff5cc0, 0xa890dc, 0xff3c64, 0xff8a2c, 0xffe83c, 0x3cf58c, 0x30e8ff, 0x5478ff, 0xb45cff, 0xff52d0],
    [0x38dcc8, 0x8cc4c0, 0xff5860, 0xff9450, 0xffe060, 0x40f0a0, 0x48ecf8, 0x4898ff, 0xac80ff, 0xff70c0],
    [0xa8dcff, 0x94b0d4, 0xff5474, 0xffa058, 0xffe878, 0x50f4a8, 0x70e8ff, 0x5c98ff, 0xac88ff, 0xff88d8],
    [0xff7028, 0xc49c58, 0xff4830, 0xff8420, 0xffc838, 0x84cc70, 0x58ccc8, 0x6894d8, 0xa880d0, 0xf0789c],
    [0x8c70ff, 0x8488cc, 0xff4c7c, 0xff9458, 0xffe070, 0x48f0c0, 0x40d4ff, 0x5c70ff, 0xa868ff, 0xf060f0],
];

impl Palette {
    /// The colours of a piece that is in no world, as in a list of kinds.
    pub const PLAIN: Self = Self {
        wall: theme::BLUE,
        steel: Color32::from_rgb(118, 134, 178),
        plain: [
            theme::RED,
            theme::ORANGE,
            theme::GOLD,
            theme::GREEN,
            theme::CYAN,
            theme::BLUE,
            theme::VIOLET,
            theme::PINK,
        ],
    };

    pub fn of(world: World) -> Self {
        let [wall, steel, plain @ ..] = WORLDS[world as usize % WORLDS.len()].map(rgb);
        Self { wall, steel, plain }
    }

    pub fn hue(&self, brick: Brick) -> Color32 {
        match brick {
            Brick::Plain(colour) | Brick::Grown(colour) => self.plain[colour as usize],
            Brick::Strong(_) | Brick::Hidden | Brick::Wind => SILVER,
            Brick::Healing(_) => MINT,
            Brick::Bomb => theme::ORANGE,
            Brick::Seed => LIME,
            Brick::Stone => STONE,
            Brick::Chaos | Brick::Well => theme::VIOLET,
            Brick::Bumper => theme::PINK,
            Brick::Kicker => theme::GOLD,
            Brick::Core => theme::RED,
            _ => self.steel,
        }
    }
}

/// A colour written as `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color32 {
    let [_, r, g, b] = hex.to_be_bytes();
    Color32::from_rgb(r, g, b)
}
