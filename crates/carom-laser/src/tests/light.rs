//! The rules of light, one at a time.

use super::drawn;
use crate::{Beam, Board, Cell, Colour::*, Direction::*, Facing, Kind, Light, Mix, Move};

fn beam(light: &Light, (x, y): (u8, u8), aim: crate::Direction) -> Option<&Beam> {
    light.beams().iter().find(|beam| beam.from == Cell::new(x, y) && beam.aim == aim)
}

fn gets(light: &Light, x: u8, y: u8) -> Mix {
    light.received(Cell::new(x, y))
}

#[test]
fn self_infliction_step_by_step() {
    let mut board = Board::from_toml(include_str!("boards/self-infliction-before.toml")).unwrap();
    let before = board.light();
    assert!(before.solved());
    let kind = Kind::Mirror { faces: NE.into() };
    let back = board.apply(Move::Turn { at: Cell::new(1, 7), kind }).unwrap();
    let after = board.light();

    // 1. Green goes up into the prism that was splitting red, which turns dead white.
    let green = beam(&after, (6, 7), W).unwrap();
    assert_eq!((green.colour, green.to, green.declined), (Green, Some(Cell::new(1, 3)), false));
    assert_eq!(after.dead(), [Cell::new(1, 3)]);
    // 2. The prism that was making purple loses its red, and splits blue.
    assert_eq!(gets(&after, 3, 0), Blue.into());
    // 3. That blue reaches the prism splitting yellow, on a circle that leads back to itself.
    let blue = beam(&after, (3, 3), E).unwrap();
    assert_eq!((blue.colour, blue.to), (Blue, Some(Cell::new(6, 3))));
    let corners: Vec<_> = after.circle(&board, blue).iter().map(|(at, ..)| (at.x, at.y)).collect();
    assert_eq!(corners, [(3, 3), (6, 3), (6, 7), (1, 7), (1, 3)]);
    // 4. So it is declined, the yellow stays, and turning the mirror back restores all.
    assert!(blue.declined);
    assert_eq!(gets(&after, 6, 0), Yellow.into());
    board.apply(back).unwrap();
    assert_eq!(board.light(), before);
}

#[test]
fn a_mirror_turns_a_beam_every_way_but_straight_on() {
    for heading in crate::Direction::ALL {
        assert_eq!(Facing::all().filter(|faces| faces.reflect(heading).is_some()).count(), 7);
        for onward in crate::Direction::ALL {
            let reflected = Facing::between(heading, onward).and_then(|f| f.reflect(heading));
            assert_eq!(reflected, (onward != heading).then_some(onward));
        }
    }
    assert_eq!(Facing::from(N).reflect(E), None, "a beam along the glass is absorbed");
}

#[test]
fn a_pair_splits_with_the_earlier_primary_first() {
    for (pair, first, second) in [("O", Red, Yellow), ("G", Yellow, Blue), ("P", Red, Blue)] {
        let light = drawn(&format!("{pair}>E P:S,E # \n . # .")).light();
        assert_eq!([gets(&light, 1, 1), gets(&light, 2, 0)], [first.into(), second.into()]);
    }
}

#[test]
fn two_beams_of_one_colour_leave_by_the_first_output_alone() {
    let light = drawn(". (r) . \n R>E P:N,S R>W \n . (-) .").light();
    assert!(light.solved());
}

#[test]
fn a_target_wants_exactly_its_colour() {
    assert!(drawn("R>E (o) Y>W").light().solved());
    assert!(drawn("R>E (o) O>W").light().solved());
    assert!(!drawn("R>E (r) Y>W").light().solved());
    assert!(!drawn("R>E (o) .").light().solved());
    assert!(!drawn("R>E . .").light().solved(), "a board with no target is never solved");
}

#[test]
fn a_dark_target_is_met_only_by_no_light() {
    assert_eq!(drawn("R>E (-)").light().unmet(), [Cell::new(1, 0)]);
    assert!(drawn("R>E [b] (-)").light().solved());
}

#[test]
fn a_filter_passes_what_it_shares_with_the_beam() {
    let light = drawn("O>E . [g] . (y) \n B>E . [o] . .").light();
    let [passed, stopped] = light.beams() else { panic!() };
    assert_eq!((passed.colour, passed.arrives), (Orange, Yellow));
    assert_eq!(passed.legs.iter().map(|leg| leg.colour).collect::<Vec<_>>(), [Orange, Yellow]);
    assert_eq!(stopped.to, Some(Cell::new(2, 1)));
    assert!(light.solved());
}

#[test]
fn a_portal_keeps_the_direction_and_a_lone_one_absorbs() {
    assert!(drawn("R>SE . @1 . \n . @1 . (r)").light().solved());
    assert_eq!(drawn("R>E @1 (r)").light().beams()[0].to, Some(Cell::new(1, 0)));
}

#[test]
fn a_wire_runs_through_portals_and_filters_to_close_a_circle() {
    let board = drawn(". . R>S . \n @1 [o] P:E,S @1 \n . . (r) .");
    let light = board.light();
    let round = beam(&light, (2, 1), E).unwrap();
    assert!(round.declined && light.solved());
    assert_eq!(light.circle(&board, round).len(), 3);
    assert_eq!(light.circle(&board, &light.beams()[0]), []);
}

#[test]
fn legs_list_the_cells_that_they_enter() {
    let light = drawn(". . . \n R>E . M:NW").light();
    let cells = light.beams()[0].legs.iter().flat_map(|leg| leg.cells()).map(|at| (at.x, at.y));
    assert_eq!(cells.collect::<Vec<_>>(), [(1, 1), (2, 1), (2, 0)]);
}

#[test]
fn new_pieces_aim_by_the_beam_that_they_land_on() {
    let light = drawn(". . . \n . . R>W").light();
    assert_eq!(light.new_prism(Cell::new(1, 1)), Kind::Prism { aim: [SW, NW] });
    assert_eq!(light.new_prism(Cell::new(1, 0)), Kind::Prism { aim: [NW, NE] });
    assert_eq!(light.new_mirror(Cell::new(1, 1)), Kind::Mirror { faces: SE.into() });
}

#[test]
fn sight_lines_run_back_off_mirrors_and_stop_at_filters_of_the_wrong_colour() {
    let board = drawn("(r) . M:SW \n [b] # . \n . # .");
    let lines = board.light().sight_lines(&board, Cell::new(0, 0));
    let empty = lines.iter().flat_map(|leg| leg.cells()).filter(|&at| board.get(at).is_none());
    assert_eq!(empty.map(|at| (at.x, at.y)).collect::<Vec<_>>(), [(1, 0), (2, 1), (2, 2)]);
}
