//! A board and its light as an SVG picture. Each cell is 100 units wide, centred on a multiple of 100.

use carom_laser::{Beam, Board, Cell, Colour, Direction, Hold, Kind, Leg, Light, Piece};

use super::picture::initial;
use crate::text::printable;

const FIELD: &str = "#0b0e1a";
const STEEL: &str = "#566084";
const GLASS: &str = "#e8edff";

pub fn svg(board: &Board, light: &Light) -> String {
    let (width, height) = (100 * u32::from(board.columns()), 100 * u32::from(board.rows()));
    let area = format!(r#"x="-50" y="-50" width="{width}" height="{height}""#);
    let mut text = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="-50 -50 {width} {height}" fill="none" stroke-width="6" stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif" font-size="34" font-weight="bold" text-anchor="middle">
<title>{}</title>
<pattern id="grid" x="-50" y="-50" width="100" height="100" patternUnits="userSpaceOnUse"><circle cx="50" cy="50" r="3" fill="#2a3150"/></pattern>
<rect {area} fill="{FIELD}"/><rect {area} fill="url(#grid)"/>
"##,
        width / 2,
        height / 2,
        escaped(board.name()),
    );
    text.extend(light.beams().iter().map(beam));
    for (at, piece) in board.pieces() {
        text += &in_cell(at, 0.0, &shape(at, piece, light));
    }
    text + "</svg>\n"
}

fn escaped(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn paint(colour: Colour) -> &'static str {
    ["#ff4d5e", "#ffe14d", "#4d9bff", "#ff9a3d", "#4de38a", "#c36bff"][colour as usize]
}

/// Puts a shape that is drawn round the origin, pointing north, in a cell.
fn in_cell(at: Cell, degrees: f32, shape: &str) -> String {
    let (x, y) = (100 * u32::from(at.x), 100 * u32::from(at.y));
    format!("<g transform=\"translate({x} {y}) rotate({degrees})\">{shape}</g>\n")
}

fn degrees(direction: Direction) -> f32 {
    45.0 * f32::from(direction as u8)
}

fn turned(degrees: f32, shape: &str) -> String {
    format!(r#"<g transform="rotate({degrees})">{shape}</g>"#)
}

fn beam(beam: &Beam) -> String {
    let leg = |(index, leg): (usize, &Leg)| {
        let cell = if (leg.heading as u8).is_multiple_of(2) { 100.0 } else { 141.42 };
        let stopped = beam.declined && index + 1 == beam.legs.len();
        let length = cell * f32::from(leg.steps) - if stopped { 56.0 } else { 0.0 };
        let bar = if stopped { "m-16 0h32" } else { "" };
        let dashes = if beam.declined { r#" stroke-dasharray="8 12""# } else { "" };
        let line = format!(r#"d="M0 0V-{length:.0}{bar}" stroke="{}""#, paint(leg.colour));
        let glowing =
            format!(r#"<path {line} stroke-width="22" opacity=".2"/><path {line}{dashes}/>"#);
        in_cell(leg.from, degrees(leg.heading), &glowing)
    };
    beam.legs.iter().enumerate().map(leg).collect()
}

fn shape(at: Cell, piece: Piece, light: &Light) -> String {
    let label = |text: &str, ink: &str| format!(r#"<text y="12" fill="{ink}">{text}</text>"#);
    let letter = |colour| initial(colour).to_uppercase();
    let ring = |fill: &str, ink: &str| format!(r#"<circle r="30" fill="{fill}" stroke="{ink}"/>"#);
    let met = !light.unmet().contains(&at);
    let body = match piece.kind {
        Kind::Source { colour, aim } => {
            let nozzle =
                format!(r#"<path d="M-26 26V-16L0-42L26-16V26Z" fill="{}"/>"#, paint(colour));
            turned(degrees(aim), &nozzle) + &label(&letter(colour), FIELD)
        }
        Kind::Target { colour } => {
            let (fill, ink) = if met { (paint(colour), FIELD) } else { (FIELD, paint(colour)) };
            ring(fill, paint(colour)) + &label(&letter(colour), ink)
        }
        Kind::DarkTarget => ring(if met { FIELD } else { GLASS }, STEEL) + &label("×", STEEL),
        Kind::Mirror { faces } => turned(
            22.5 * f32::from(faces.sixteenths()),
            &format!(
                r#"<path d="M-32 9H32" stroke="{STEEL}" stroke-width="14"/><path d="M-36 0H36" stroke="{GLASS}"/>"#
            ),
        ),
        Kind::Prism { aim } => prism(aim, light.dead().contains(&at)),
        Kind::Filter { colour } => {
            let ink = paint(colour);
            format!(
                r#"<path d="M-30-30H30V30H-30Z" fill="{FIELD}" fill-opacity=".8" stroke="{ink}"/>"#
            ) + &label(&letter(colour), ink)
        }
        Kind::Portal { pair } => {
            format!(r#"<circle r="32" fill="{FIELD}" stroke="{GLASS}" stroke-dasharray="10 15"/>"#)
                + &label(&pair.to_string(), GLASS)
        }
        Kind::Switch { colour, key } => {
            let ink = paint(colour);
            let (fill, text) =
                if light.thrown().contains(&at) { (ink, FIELD) } else { (FIELD, ink) };
            format!(r#"<path d="M-20-35H20L40 0L20 35H-20L-40 0Z" fill="{fill}" stroke="{ink}"/>"#)
                + &label(&format!("{}{key}", letter(colour)), text)
        }
        Kind::Door { key, .. } => {
            let (fill, dashes) =
                if light.is_open(piece.kind) { ("none", "0 20 40 20") } else { (STEEL, "none") };
            format!(
                r#"<path d="M0-40H40V40H-40V-40Z" fill="{fill}" stroke="{GLASS}" stroke-dasharray="{dashes}"/>"#
            ) + &label(&key.to_string(), GLASS)
        }
        _ => r##"<rect x="-44" y="-44" width="88" height="88" rx="12" fill="#2a3150"/>"##.into(),
    };
    let plate = format!(r#"<circle r="46" stroke="{STEEL}" stroke-width="2"/>"#);
    if piece.hold == Hold::Fixed { body } else { plate + &body }
}

/// The first output has a solid arrow, and the second a hollow one.
fn prism(aim: [Direction; 2], dead: bool) -> String {
    let arrows = aim.into_iter().zip([GLASS, FIELD]).map(|(aim, fill)| {
        let arrow = format!(
            r#"<path d="M-9-30L0-45L9-30Z" fill="{fill}" stroke="{GLASS}" stroke-width="3"/>"#
        );
        turned(degrees(aim), &arrow)
    });
    let (fill, cross) = if dead { (GLASS, "M-9-9L9 9M9-9L-9 9") } else { (FIELD, "") };
    let glass = format!(
        r#"<path d="M0-26L26 0L0 26L-26 0Z" fill="{fill}" stroke="{GLASS}"/><path d="M0 0{cross}" stroke="{FIELD}"/>"#
    );
    arrows.chain([glass]).collect()
}
