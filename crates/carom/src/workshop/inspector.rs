//! What can be done to the selection, and how it moves.

use carom_breakout::{Motion, Piece, Point, Shape, Turn};
use eframe::egui::{Rect, Ui, Vec2, vec2};

use super::{
    canvas::Canvas,
    geometry::{self, pixel},
    palette::MIRROR,
    sketch::{SLOWEST_LAP, Sketch},
    tiles,
};
use crate::{
    breakout::art::{FIELD, outline::spine},
    ui::{self, Button, Icon, Text, icons, theme},
};

pub const COPY: Icon = Icon("loop -3 -3 9 -3 9 9 -3 9; line -9 4 -9 -9 4 -9");
pub const BIN: Icon =
    Icon("line -9 -5 9 -5; line -3 -5 -3 -9 3 -9 3 -5; line -6.5 -5 -5.5 9 5.5 9 6.5 -5");
const USUAL_LAP: i32 = 6;
const LAPS: [i32; 16] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 45, 60, 90, SLOWEST_LAP];

#[derive(Clone, Copy, PartialEq)]
enum Gait {
    Still,
    Slide,
    Orbit { clockwise: bool },
}

const GAITS: [(Gait, &str); 4] = [
    (Gait::Still, "Still"),
    (Gait::Slide, "Slide"),
    (Gait::Orbit { clockwise: true }, "Orbit"),
    (Gait::Orbit { clockwise: false }, "Reverse"),
];

#[derive(Clone, Copy, PartialEq)]
enum Spin {
    Rigid,
    /// By so many degrees, which are 360 one way or the other.
    Round(i32),
    Swing,
    Loose,
}

const SPINS: [(Spin, &str); 5] = [
    (Spin::Rigid, "Rigid"),
    (Spin::Round(360), "Spin"),
    (Spin::Round(-360), "Anti"),
    (Spin::Swing, "Swing"),
    (Spin::Loose, "Loose"),
];
const USUAL_SWING: i32 = 60;

/// A slider's name, and the time in a piece that it sets.
type Clock = (&'static str, fn(&mut Piece) -> Option<&mut i32>);

const CLOCKS: [Clock; 2] = [("One lap", geometry::lap), ("One turn", geometry::turn_time)];

type Action = (&'static str, &'static str, Icon, fn(&mut Canvas));

const ACTIONS: [Action; 5] = [
    ("Turn left (Q)", "Left", Icon::RESTART, |canvas| canvas.turn(-1)),
    ("Turn right (E)", "Right", icons::TURN, |canvas| canvas.turn(1)),
    ("Flip to the other side (F)", "Flip", MIRROR, |canvas| canvas.rework(geometry::mirrored)),
    ("Duplicate (D)", "Copy", COPY, Canvas::duplicate),
    ("Delete (Del)", "Delete", BIN, Canvas::delete),
];

/// Says whether a slider moved, so that all of its drag can be undone at once.
pub fn show(ui: &Ui, area: Rect, canvas: &mut Canvas) -> bool {
    let Some(mut first) = canvas.sketch.chosen_pieces().next() else {
        ui::panel(ui.painter(), area);
        let words = "Select a brick, a bumper or a wall to turn it, copy it or set it moving.";
        Text::new(words, 14.0).muted().centred().wrap().draw(ui.painter(), area.shrink(20.0));
        return false;
    };
    let [[actions], [gaits], [spins], [pace]] = tiles(area);
    for ((name, word, icon, act), slot) in ACTIONS.into_iter().zip(tiles::<5, 1>(actions)[0]) {
        if Button::glyph(name, icon).captioned(word).show(ui, slot) {
            act(canvas);
        }
    }
    let lap = geometry::lap(&mut first).copied();
    for ((gait, name), slot) in GAITS.into_iter().zip(tiles::<4, 1>(gaits)[0]) {
        let button = Button::new(name).accent(theme::GOLD).selected(gait == gait_of(first));
        if button.show(ui, slot) {
            set_gait(canvas, gait, lap.unwrap_or(USUAL_LAP));
        }
    }
    for ((spin, name), slot) in SPINS.into_iter().zip(tiles::<5, 1>(spins)[0]) {
        let button = Button::new(name).accent(theme::ORANGE).selected(spin == spin_of(first));
        if button.show(ui, slot) {
            set_spin(canvas, spin, first.turn.map_or(USUAL_LAP, |turn| turn.seconds));
        }
    }
    let running: Vec<_> =
        CLOCKS.into_iter().filter_map(|clock| Some((clock, *clock.1(&mut first)?))).collect();
    if running.is_empty() {
        let words = match first.shape {
            Shape::Line { .. } => "Drag the white grips to move its ends.",
            Shape::Disc { .. } | Shape::Gear { .. } => "Drag the white grip to size it.",
            Shape::Box { .. } => "Drag the white grips to size it, the blue one to turn it.",
            _ => "Drag the white grips to move its ends and to size it.",
        };
        Text::new(words, 13.0).muted().centred().wrap().draw(ui.painter(), pace);
    }
    let slots = if running.len() == 2 { tiles::<2, 1>(pace)[0] } else { [pace; 2] };
    let mut moved = false;
    for ((clock, seconds), slot) in running.into_iter().zip(slots) {
        moved |= show_clock(ui, slot, canvas, clock, seconds);
    }
    moved
}

fn show_clock(ui: &Ui, area: Rect, canvas: &mut Canvas, (name, time): Clock, seconds: i32) -> bool {
    let last = (LAPS.len() - 1) as f32;
    let mut share = LAPS.partition_point(|&lap| lap < seconds) as f32 / last;
    let moved = if area.width() > 200.0 {
        ui::slider(ui, area, name, &mut share, &format!("{seconds} s"))
    } else {
        let moved = ui::scrub_bar(ui, area, name, &mut share);
        let below = area.with_min_y(area.bottom() - 15.0);
        Text::new(format!("{name}: {seconds} s"), 11.0).centred().draw(ui.painter(), below);
        moved
    };
    if moved {
        canvas.rework(|mut piece| {
            if let Some(lap) = time(&mut piece) {
                *lap = LAPS[(share * last).round() as usize];
            }
            piece
        });
    }
    moved
}

fn spin_of(piece: Piece) -> Spin {
    match piece.turn {
        Some(turn) if turn.is_whole() => Spin::Round(turn.degrees),
        Some(_) => Spin::Swing,
        None if piece.loose => Spin::Loose,
        None => Spin::Rigid,
    }
}

/// Several pieces turn as one, about their middle. One that swings alone hangs from an end.
fn set_spin(canvas: &mut Canvas, spin: Spin, seconds: i32) {
    let (hub, only) = (canvas.sketch.hub(), canvas.sketch.only().map(|piece| piece.shape));
    let end = only
        .filter(|it| spin == Spin::Swing && !matches!(it, Shape::Arc { .. }))
        .map(|it| spine(it).0);
    canvas.rework(|mut piece| {
        let about = piece.turn.map_or(pixel(end.unwrap_or(hub)), |turn| turn.about);
        piece.turn = match spin {
            _ if spin == spin_of(piece) => piece.turn,
            Spin::Round(degrees) => Some(Turn::new(about, degrees, seconds)),
            Spin::Swing => Some(Turn::new(about, USUAL_SWING, seconds)),
            Spin::Rigid | Spin::Loose => None,
        };
        piece.loose = spin == Spin::Loose;
        piece.motion = piece.motion.filter(|_| !piece.loose);
        piece
    });
}

fn gait_of(piece: Piece) -> Gait {
    match piece.motion {
        Some(Motion::Slide { .. }) => Gait::Slide,
        Some(Motion::Orbit { clockwise, .. }) => Gait::Orbit { clockwise },
        _ => Gait::Still,
    }
}

/// Sets the selection moving, on the longest of a few tracks for which there is room.
fn set_gait(canvas: &mut Canvas, gait: Gait, seconds: i32) {
    let sketch = canvas.sketch.clone();
    let inward = (FIELD / 2.0 - sketch.middle().to_vec2()).x.signum();
    let ways = [vec2(inward, 0.0), Vec2::UP, Vec2::DOWN];
    let arms = [40.0, 20.0, 10.0].into_iter().flat_map(|length| ways.map(|way| way * length));
    // Several pieces make a wheel about their own middle.
    let hub = (sketch.chosen.len() > 1 && gait != Gait::Slide).then_some(Vec2::ZERO);
    canvas.adopt(hub.into_iter().chain(arms).map(|arm| {
        sketch.reworked(|mut piece| {
            piece.motion = motion(&sketch, piece, gait, arm, seconds);
            piece.loose &= piece.motion.is_none();
            Some(piece)
        })
    }));
}

fn motion(sketch: &Sketch, piece: Piece, gait: Gait, arm: Vec2, seconds: i32) -> Option<Motion> {
    let by: Point = pixel((3.0 * arm).to_pos2());
    match (gait, piece.motion) {
        (Gait::Still, _) => None,
        (Gait::Slide, Some(Motion::Slide { .. })) => piece.motion,
        (Gait::Slide, _) => Some(Motion::Slide { by, seconds }),
        (Gait::Orbit { clockwise }, Some(Motion::Orbit { around, seconds, .. })) => {
            Some(Motion::Orbit { around, seconds, clockwise })
        }
        (Gait::Orbit { clockwise }, _) => {
            Some(Motion::Orbit { around: pixel(sketch.middle() + arm), seconds, clockwise })
        }
    }
}
