use std::fs;

use carom_laser::{Colour, Hold, Kind, Stock};

use super::*;
use crate::shell::harness::{DESKTOP, PHONE};

fn new_board(size: Vec2) -> (Harness, Lens) {
    let mut app = Harness::new(size);
    ["Lasers", "Editor", "New"].into_iter().for_each(|name| app.click(name));
    let lens = lens(&app, &Board::new(9, 9).unwrap());
    (app, lens)
}

fn put(app: &mut Harness, tool: &str, at: Pos2) {
    app.drag(app.find(tool).center(), at);
    app.wait(0.1);
}

/// What a crash would leave of the draft with this number.
pub fn on_disk(app: &Harness, number: u32) -> Board {
    let path = app.folder.path().join(format!("lasers-boards/{number}.toml"));
    Board::from_toml(&fs::read_to_string(path).unwrap()).unwrap()
}

/// A red source and a red target, which one mirror joins.
fn corner_puzzle(size: Vec2) -> (Harness, Lens) {
    let (mut app, lens) = new_board(size);
    put(&mut app, "Source", cell(lens, 0, 4));
    put(&mut app, "Target", cell(lens, 4, 0));
    (app, lens)
}

#[test]
fn every_kind_of_piece_is_placed_and_saved_at_once() {
    let (mut app, lens) = new_board(PHONE);
    app.click("green");
    let tools = ["Source", "Target", "Dark target", "Filter", "Portal", "Portal", "Portal"];
    (0..).zip(tools).for_each(|(x, tool)| put(&mut app, tool, cell(lens, x, 0)));
    put(&mut app, "Prism from the stock", cell(lens, 0, 3));
    put(&mut app, "Mounted mirror", cell(lens, 4, 3));
    app.click("Turnable");
    app.click("Wall");
    app.drag(cell(lens, 0, 8), cell(lens, 8, 8));
    app.click("Eraser");
    app.click_at(cell(lens, 4, 8));

    let board = on_disk(&app, 1);
    let piece = |x, y| board.get(Cell::new(x, y)).unwrap();
    assert_eq!(piece(3, 0).kind, Kind::Filter { colour: Colour::Green });
    assert_eq!([4, 5, 6].map(|x| piece(x, 0).kind), [1, 1, 2].map(|pair| Kind::Portal { pair }));
    assert_eq!([piece(0, 3).hold, piece(4, 3).hold], [Hold::Placed, Hold::Turnable]);
    assert_eq!((board.stock(), board.pieces().count()), (Stock::new(0, 1), 7 + 2 + 8));
}

#[test]
fn a_name_and_a_smaller_size_are_each_one_step_to_undo() {
    let (mut app, lens) = new_board(DESKTOP);
    put(&mut app, "Wall", cell(lens, 8, 8));
    app.click("Name");
    for (key, letter) in [(Key::T, "T"), (Key::Z, "z")] {
        type_keys(&mut app, &[key]);
        app.frame(0.02, vec![Event::Text(letter.into())]);
    }
    app.click("Fewer rows");
    app.expect("drops 1 piece");
    let summary = |board: Board| (board.name().to_owned(), board.rows(), board.pieces().count());
    assert_eq!(summary(on_disk(&app, 1)), ("Tz".into(), 8, 0));
    app.click("Undo");
    assert_eq!(summary(on_disk(&app, 1)), ("Tz".into(), 9, 1));
    app.click("Undo");
    assert_eq!(summary(on_disk(&app, 1)), (String::new(), 9, 1));
}

#[test]
fn the_solver_tells_no_solution_from_the_fewest_and_shows_a_shortcut() {
    let (mut app, _) = corner_puzzle(DESKTOP);
    for verdict in
        ["No solution", "Solvable with 1 piece", "Shortcut: it needs only 1 piece, not 2"]
    {
        app.click("Solve");
        wait_for(&mut app, verdict);
        if !verdict.starts_with("Shortcut") {
            app.click("More mirrors");
            assert!(!app.sees(verdict));
        }
    }
    app.click("Show shortcut");
    assert_eq!(on_disk(&app, 1).placed().total(), 0);
}

#[test]
fn a_trial_starts_without_the_designers_solution() {
    let (mut app, lens) = corner_puzzle(PHONE);
    put(&mut app, "Mirror from the stock", cell(lens, 4, 4));
    app.click("Test play");
    let lens = super::lens(&app, &on_disk(&app, 1));
    assert!(!app.sees("Solved"));
    put(&mut app, "Mirror", cell(lens, 4, 4));
    app.click("Back to the editor");
    app.expect("Setup");
}

#[test]
fn a_draft_is_there_after_a_restart_until_it_is_deleted() {
    let (app, _) = corner_puzzle(PHONE);
    let mut app = app.restart();
    ["Lasers", "Editor", "Delete board 1", "Keep", "Board 1", "Back"]
        .into_iter()
        .for_each(|name| app.click(name));
    assert_eq!(on_disk(&app, 1).pieces().count(), 2);
    ["Delete board 1", "Delete"].into_iter().for_each(|name| app.click(name));
    app.expect("are kept here");
}

#[test]
fn a_draft_that_another_copy_of_the_app_changed_is_not_overwritten() {
    let (mut app, lens) = corner_puzzle(DESKTOP);
    fs::write(app.folder.path().join("lasers-boards/1.toml"), FORK).unwrap();
    put(&mut app, "Wall", cell(lens, 8, 8));
    assert_eq!(on_disk(&app, 1).name(), "Fork");
    assert_eq!(on_disk(&app, 2).pieces().count(), 3);
}

#[test]
fn a_saved_file_holds_the_puzzle_and_opens_as_a_code_to_edit() {
    let (mut app, lens) = corner_puzzle(DESKTOP);
    put(&mut app, "Mirror from the stock", cell(lens, 4, 4));
    app.click("Save file");
    let text = fs::read_to_string(app.folder.path().join("exports/Untitled-board.toml")).unwrap();
    assert_eq!(Board::from_toml(&text).unwrap(), on_disk(&app, 1).cleared());
    app.click("Share");
    app.expect("Code copied");

    let mut friend = Harness::new(DESKTOP);
    friend.frame(0.02, vec![Event::Paste(crate::share::pack(&text).unwrap())]);
    friend.wait(0.5);
    friend.click("Edit");
    friend.click("More prisms");
    assert_eq!(on_disk(&friend, 1).stock(), Stock::new(1, 1));
}

#[test]
fn the_palette_is_reached_by_keyboard_and_hands_the_keys_back_to_the_board() {
    let (mut app, _) = new_board(DESKTOP);
    // Past Back and Test play, to the first tool.
    type_keys(&mut app, &[Key::Tab, Key::Tab, Key::Tab, Key::Enter]);
    type_keys(&mut app, &[Key::ArrowLeft, Key::Space, Key::E]);
    let source = Kind::Source { colour: Colour::Red, aim: Direction::SE };
    assert_eq!(on_disk(&app, 1).get(Cell::new(3, 4)).map(|piece| piece.kind), Some(source));
    assert_eq!(on_disk(&app, 1).pieces().count(), 1, "Enter chose the tool, and did no more");
}

fn exported(app: &mut Harness) -> Board {
    app.click("Save file");
    let text = fs::read_to_string(app.folder.path().join("exports/Untitled-board.toml")).unwrap();
    Board::from_toml(&text).unwrap()
}

#[test]
fn switches_and_doors_get_their_colour_key_and_start() {
    let (mut app, lens) = new_board(PHONE);
    ["Switch", "Dark", "Eraser", "Turns"].into_iter().for_each(|label| app.expect(label));
    ["blue", "Next key"].into_iter().for_each(|name| app.click(name));
    put(&mut app, "Switch", cell(lens, 1, 1));
    put(&mut app, "Door", cell(lens, 5, 5));
    ["Starts open", "Next key"].into_iter().for_each(|name| app.click(name));
    let kinds: Vec<_> = on_disk(&app, 1).pieces().map(|(_, piece)| piece.kind).collect();
    assert_eq!(
        kinds,
        [Kind::Switch { colour: Colour::Blue, key: 2 }, Kind::Door { key: 3, open: true }]
    );
}

#[test]
fn escape_leaves_a_field_or_drops_the_tool_before_it_leaves_the_editor() {
    let (mut app, lens) = corner_puzzle(DESKTOP);
    for taken in ["Name", "Wall"] {
        app.click(taken);
        app.press(Key::Escape);
        app.click_at(cell(lens, 8, 8));
        assert_eq!(on_disk(&app, 1).pieces().count(), 2);
    }
    app.press(Key::Escape);
    app.expect("Your boards");
}

#[test]
fn a_piece_put_on_the_solvers_picture_goes_into_the_draft() {
    let (mut app, lens) = corner_puzzle(DESKTOP);
    ["More mirrors", "Solve"].into_iter().for_each(|name| app.click(name));
    wait_for(&mut app, "Solvable with 1 piece");
    app.click("Show solution");
    put(&mut app, "Wall", cell(lens, 7, 8));
    let draft = on_disk(&app, 1);
    assert_eq!(draft.get(Cell::new(7, 8)).map(|piece| piece.kind), Some(Kind::Wall));
    assert_eq!((draft.placed().total(), draft.stock().total()), (0, 1));
}

#[test]
fn the_solver_counts_solutions_and_idle_pieces() {
    let (mut app, lens) = corner_puzzle(DESKTOP);
    put(&mut app, "Filter", cell(lens, 0, 8));
    ["More mirrors", "Solve"].into_iter().for_each(|name| app.click(name));
    wait_for(&mut app, "2 solutions. 1 marked piece plays no part");
}

#[test]
fn the_stock_follows_the_pink_pieces_down_unless_it_has_some_to_spare() {
    let (mut app, lens) = new_board(DESKTOP);
    (0..3).for_each(|x| put(&mut app, "Mirror from the stock", cell(lens, 3 * x, 0)));
    app.click("Eraser");
    app.click_at(cell(lens, 0, 0));
    assert_eq!(on_disk(&app, 1).stock(), Stock::new(2, 0));
    app.click("More mirrors");
    app.click_at(cell(lens, 3, 0));
    assert_eq!(on_disk(&app, 1).stock(), Stock::new(3, 0));
}

#[test]
fn turnable_pieces_that_were_laid_out_solved_leave_turned_away() {
    let (mut app, lens) = corner_puzzle(DESKTOP);
    put(&mut app, "Mounted mirror", cell(lens, 4, 4));
    app.click("Turnable");
    assert!(on_disk(&app, 1).light().solved() && !exported(&mut app).light().solved());
    assert!(!app.sees("This board"));
}

#[test]
fn a_board_that_would_let_its_player_down_leaves_with_a_warning() {
    let (mut app, lens) = new_board(DESKTOP);
    for (tool, x, y, warning) in [
        ("Source", 0, 4, "has no target"),
        ("Target", 4, 0, "has no solution"),
        ("Mounted mirror", 4, 4, "is solved before any move"),
    ] {
        put(&mut app, tool, cell(lens, x, y));
        app.click("Share");
        app.expect(warning);
    }
}
