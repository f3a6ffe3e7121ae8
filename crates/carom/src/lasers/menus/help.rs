//! The pieces, the colours and the controls, on one page.

use carom_laser::{Colour, Direction, Hold, Kind, Piece};
use eframe::egui::{Key, Painter, Rect, Ui, Vec2, vec2};

use crate::{
    lasers::{art, parts},
    shell::{Screen, Shell},
    ui::{
        self, Cut, Page, Text,
        theme::{self, GAP},
    },
};

const HEADING: f32 = 34.0;
const PIECE_ROW: f32 = 64.0;
const KEY_ROW: f32 = 24.0;
const COLOUR_KEY: f32 = 130.0;

/// The first so many need no keyboard.
const GESTURES: usize = 6;
const CONTROLS: [(&str, &str); 19] = [
    ("Drag from the stock", "Place a piece"),
    ("Drag a piece", "Move or remove it"),
    ("Drag its knob", "Aim the light"),
    ("Tap it again", "Turn one step"),
    ("Tap a target", "Show its sight lines"),
    ("Pinch, or scroll", "Zoom a large board"),
    ("Arrows", "Choose a cell"),
    ("M, P", "Place a mirror, a prism"),
    ("Q, E", "Turn"),
    ("A, S and D, F", "Aim output 1 and 2"),
    ("W", "Swap the outputs"),
    ("Shift + arrows", "Move a piece"),
    ("X, or right click", "Remove"),
    ("Z, Y, R", "Undo, redo, reset"),
    ("C", "Pencil a mark"),
    ("K, B", "Keep a position, return"),
    ("Escape", "Put a tool down"),
    ("H", "Hints"),
    ("N", "Skip to the next"),
];

pub struct Help;

fn pieces() -> [(Piece, &'static str); 10] {
    let fixed = |kind| Piece::new(kind, Hold::Fixed);
    let mirror = Kind::Mirror { faces: Direction::NW.into() };
    let prism = Kind::Prism { aim: [Direction::NE, Direction::SE] };
    [
        (
            fixed(Kind::Target { colour: Colour::Green }),
            "Light every target in exactly its colour. Beams that end on it mix.",
        ),
        (
            Piece::new(mirror, Hold::Placed),
            "A mirror reflects on its bright side. Pieces on a pink disc are yours to move.",
        ),
        (
            Piece::new(prism, Hold::Placed),
            "A prism splits one beam. The part that is first of red, yellow, blue takes the solid arrow.",
        ),
        (
            fixed(prism),
            "Two beams or more mix, and leave by the solid arrow. White kills the prism.",
        ),
        (
            Piece::new(mirror, Hold::Turnable),
            "A piece on a turntable turns, but stays put. A bolted one does neither.",
        ),
        (
            fixed(Kind::Filter { colour: Colour::Orange }),
            "A filter lets through only the primaries that it shows.",
        ),
        (fixed(Kind::Portal { pair: 1 }), "Light goes into a portal and on from its twin."),
        (fixed(Kind::DarkTarget), "A moon must stay dark."),
        (
            fixed(Kind::Switch { colour: Colour::Red, key: 1 }),
            "A switch is thrown while it is lit in exactly its colour. It is no target.",
        ),
        (
            fixed(Kind::Door { key: 1, open: false }),
            "A thrown switch opens the shut doors with its number, and shuts the open ones.",
        ),
    ]
}

fn draw_pieces(painter: &Painter, area: &mut Rect) {
    Text::caption("Pieces").draw(painter, area.cut_top(HEADING));
    let mut row = |words: &str| {
        let mut row = area.cut_top(PIECE_ROW);
        let picture = row.cut_left(52.0).center();
        row.cut_left(GAP);
        Text::new(words, if row.width() < 340.0 { 14.0 } else { 15.0 }).wrap().draw(painter, row);
        picture
    };
    for (piece, words) in pieces() {
        art::draw_loose(painter, row(words), 52.0, piece);
    }
    let words = "A beam that would undo its own cause is turned away. Tap it to see the circle.";
    art::draw_no_entry(painter, row(words), 80.0, Vec2::X);
}

fn draw_keys(painter: &Painter, area: &mut Rect, controls: &[(&str, &str)]) {
    Text::caption("Colours").draw(painter, area.cut_top(HEADING));
    parts::draw_colour_key(painter, area.cut_top(COLOUR_KEY).with_max_x(area.left() + 210.0));
    Text::caption("Controls").draw(painter, area.cut_top(HEADING));
    for &(control, effect) in controls {
        let mut row = area.cut_top(KEY_ROW);
        Text::new(control, 14.0).bold().colour(theme::PINK).draw(painter, row.cut_left(160.0));
        Text::new(effect, 14.0).draw(painter, row);
    }
}

impl Screen for Help {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = Page::show(ui, "How to play", 900.0, 0.0);
        let left = HEADING + (pieces().len() + 1) as f32 * PIECE_ROW;
        let controls = if ui::by_touch(ui.ctx()) { &CONTROLS[..GESTURES] } else { &CONTROLS[..] };
        let right = 2.0 * HEADING + COLOUR_KEY + controls.len() as f32 * KEY_ROW;
        let narrow = ui::is_narrow(page.body);
        ui::scroll(
            ui,
            page.body,
            if narrow { left + right } else { left.max(right) },
            |ui, mut area| {
                let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
                ui.scroll_with_delta(vec2(
                    0.0,
                    80.0 * (presses(Key::ArrowUp) - presses(Key::ArrowDown)),
                ));
                if narrow {
                    draw_pieces(ui.painter(), &mut area);
                } else {
                    draw_pieces(ui.painter(), &mut area.cut_left(area.width() - 390.0));
                    area.cut_left(50.0);
                }
                draw_keys(ui.painter(), &mut area, controls);
            },
        );
        if page.back {
            shell.pop();
        }
    }
}
